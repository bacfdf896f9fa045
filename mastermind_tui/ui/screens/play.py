"""A board on which the player guesses, with notes, hints and the coach panel."""

from collections.abc import Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.reactive import var

from mastermind_tui.coach.hints import give_hint
from mastermind_tui.game.kind import Kind
from mastermind_tui.game.model import GameModel
from mastermind_tui.game.model.notice import Tone
from mastermind_tui.game.text import wording
from mastermind_tui.ui.screens.row_entry import RowEntryScreen
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.board.scene import Scene, game_scene
from mastermind_tui.ui.widgets.board.widget import Board
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.coach import CoachPanel
from mastermind_tui.ui.widgets.following import LiveText
from mastermind_tui.ui.widgets.frames import TitleBar, card, heading
from mastermind_tui.ui.widgets.notes import NotesGrid
from mastermind_tui.ui.widgets.pieces import illustrated, with_guesses_lit
from mastermind_tui.ui.window import window_of
from mastermind_tui.ui.workarounds.widgets import measure_again

HINT = Binding("h", "hint", "Hint")
NOTES = Binding("m", "notes", "Notes")
COACH = Binding("c", "coach", "Coach")
_NOTE_IT = Binding("x", "note_conclusion", "Note it")
_NOTHING_TO_NOTE = Binding("x", "nothing_to_note")
_BEST_GUESS = Binding("h", "best_guess", "Best guess")
_NEXT_STEP = Binding("h", "next_step", "Next step")
END_NOTES = Binding("m", "end_notes", "End notes")
CLOSE = Binding("escape", "close")  # the notes, or else the hint
_CLOSE_HINT = Binding("escape", "close_hint", "Close", key_display="Esc")
_NOTES_HELP = "In your notes, a number crosses itself out. ← → choose all positions or one."
_TONE_STYLES = {
    Tone.REFUSAL: "bold $error",
    Tone.REPEAT: "bold $warning",
    Tone.WIN: "bold $success",
    Tone.ROUTINE: "",
}
_OTHER_LINES = 5  # the title, the message and the keys


class PlayScreen(RowEntryScreen):
    DEFAULT_CSS = """
    PlayScreen {
        #side { width: 19; }
        #notes-card { height: 1fr; }
        NotesGrid { height: 100%; }
        #notes-card:focus-within { border: round $primary; }
        #words { height: auto; max-height: 50vh; }
        CoachPanel #check { min-height: 2; }
        &.-high CoachPanel NumberGrid { margin: 1 0; }
        &.-coached #notes-card, &.-noting CoachPanel { display: none; }
        &.-noting #notes-card { display: block; }
        &.-huge.-tall #notes-card, &.-huge.-tall CoachPanel { display: block; }
        &.-narrow #side { display: none; width: 14; }
        &.-narrow.-noting #side, &.-narrow.-coached #side { display: block; }
        &.-narrow #side .card { border: none; }
        &.-narrow KeyBar Button { padding: 0; margin-right: 1; }
        &.-narrow #offers Button { padding: 0 1; }
        &.-huge #side { width: 40; padding-left: 1; }
    }
    """
    BINDINGS = [Binding("up", "recall"), HINT, NOTES, COACH, _NOTE_IT, _NOTHING_TO_NOTE, CLOSE]
    KEY_BAR: Sequence[Binding] = ()
    OFFERS: Sequence[Binding] = (_NOTE_IT, _BEST_GUESS, _NEXT_STEP, END_NOTES, _CLOSE_HINT)

    model: GameModel
    noting = var(False, init=False, toggle_class="-noting")  # the keys go to the notes
    coached = var(False, toggle_class="-coached")  # the coach panel is open

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.model = model

    def compose(self) -> ComposeResult:
        model = self.model
        yield TitleBar(LiveText(model, self.heading), LiveText(model, self.status, "status"))
        with Horizontal(id="table"):
            yield Board(model, self.scene, _OTHER_LINES)
            with Vertical(id="side"):
                notes = VerticalScroll(NotesGrid(model), id="notes-card", can_focus=False)
                yield card("Your notes", notes)
        with VerticalGroup(id="below"):
            yield VerticalScroll(
                LiveText(model, self.message, "message"), id="words", can_focus=False
            )
            yield KeyBar(*self.OFFERS, id="offers")
        yield KeyBar(*self.KEY_BAR)

    def scene(self) -> Scene:
        return game_scene(self.model)

    def heading(self) -> Content:
        game = self.model.game
        name = game.caption(brief=True)
        if window_of(self).narrow:
            return heading(name)
        shape = wording.code_shape(game.rules)
        full = heading("Mastermind", f"{name}: {shape}")
        fits = len(full) + len(self.status()) + 3 <= self.app.size.width
        return full if fits else heading(name, shape)

    def status(self) -> str:
        game = self.model.game
        if game.over:
            return game.progress.capitalize()
        return f"{wording.count(game.guesses_left, 'guess')} left"

    def message(self) -> Content:
        text, tone = self.model.shown
        if tone is Tone.ARGUMENT:
            return illustrated(text, rounded=window_of(self).wide)
        if self.noting and tone in (Tone.NOTICE, Tone.ROUTINE):
            return Content.styled(_NOTES_HELP, "$primary")
        if tone is Tone.NOTICE:
            return with_guesses_lit(text)
        return Content.styled(text, _TONE_STYLES[tone])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        model = self.model
        arguing, noting = model.argued_from is not None, self.noting
        match action:
            case "hint" | "notes" | "coach":
                return not model.game.over
            case "note_conclusion":
                return not model.conclusion <= model.notes
            case "nothing_to_note":
                return model.hint_asked or bool(model.conclusion)
            case "best_guess":
                return (
                    arguing and model.hint_asked and not (model.game.kind is Kind.PUZZLE or noting)
                )
            case "next_step":
                unsolved = len(model.concluded) < model.rules.length * (model.rules.symbols - 1)
                return arguing and unsolved and model.game.kind is Kind.PUZZLE and not noting
            case "end_notes":
                return noting
            case "close_hint":
                return arguing and not noting
            case "close":
                return arguing or noting
        return True

    @on(events.Key)
    async def _wait_for_hint(self, event: events.Key) -> None:
        if event.key == _NOTE_IT.key and self.model.hint_asked:  # it may be typed ahead of its hint
            await thought_through(self)

    def on_resize(self) -> None:
        measure_again(self.query_one("#words"))

    def model_changed(self) -> None:
        super().model_changed()
        if (words := self.query_one("#words")).scroll_y:
            words.scroll_home(animate=False)
        if self.model.game.over:
            self.noting = False

    def on_descendant_focus(self) -> None:
        self.noting = True

    @on(Board.Picked)
    @on(Board.Placed)
    @on(Board.Cycled)
    def _return_to_row(self) -> None:
        """Give the keys back to the row after a click on the board. A phone's notes stay open."""
        if not window_of(self).narrow:
            self.noting = False

    def action_recall(self) -> None:
        self.model.recall()

    def action_page(self, pages: int) -> None:
        words = self.query_one("#words", VerticalScroll)
        if words.max_scroll_y:
            words.scroll_relative(y=pages * words.size.height, animate=False)
        else:
            super().action_page(pages)

    def action_notes(self) -> None:
        self.noting = not self.noting

    def action_note_conclusion(self) -> None:
        self.model.note_conclusion()

    def action_nothing_to_note(self) -> None:
        self.model.refuse("This hint has nothing new to cross out in your notes.")

    def action_close(self) -> None:
        if self.noting:
            self.noting = False
        else:
            self.model.close_notice()

    action_end_notes = action_close_hint = action_close

    def action_hint(self) -> None:
        give_hint(self.model, partial(think, self))

    action_best_guess = action_next_step = action_hint

    async def action_coach(self) -> None:
        if self.coached and not self.noting:
            await self.close_panels()
            return
        self.noting = False  # the notes may be covering it
        if not self.coached:
            self.coached = True
            self.model.accept_help()
            await self.query_one("#side").mount(CoachPanel(self.model))

    async def close_panels(self) -> None:
        """Close the notes, and the coach panel, which would help in the next game unasked."""
        self.noting = False
        self.coached = False
        await self.query(CoachPanel).remove()

    def watch_noting(self, noting: bool) -> None:
        notes = self.query_one(NotesGrid)
        notes.reset_cursor()
        self.set_focus(notes if noting else None)
        self.board.shows_cursor = not noting
        self.refresh_bindings()
        self.query_one("#message", LiveText).model_changed()
