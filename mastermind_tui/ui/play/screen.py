"""The screen on which the player guesses: the board, the notes and the coach."""

from collections.abc import Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget

from mastermind_tui.coach.hints.hinter import Hinter
from mastermind_tui.game.model.notice import Tone
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.text import wording
from mastermind_tui.ui.play.coach_panel import CoachPanel
from mastermind_tui.ui.play.notes import NotesGrid
from mastermind_tui.ui.screens.row_entry import RowEntryScreen
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.board.scene import Scene, game_scene
from mastermind_tui.ui.widgets.board.widget import Board
from mastermind_tui.ui.widgets.buttons import KeyBar, KeyButton
from mastermind_tui.ui.widgets.following import LiveText
from mastermind_tui.ui.widgets.frames import TitleBar, card, heading
from mastermind_tui.ui.widgets.pieces import illustrated, with_guesses_lit
from mastermind_tui.ui.window import window_of
from mastermind_tui.ui.workarounds.widgets import measure_again

NOTES = Binding("m", "notes", "Notes")
PEN = (Binding("y", "tick", "Tick"), Binding("y", "cross_out", "Cross out"))
END_NOTES = Binding("m", "end_notes", "End notes")
MORE = Binding("pagedown", "more", "More", key_display="PgDn")
HINT = Binding("h", "hint", "Hint")
COACH = Binding("c", "coach", "Coach")
# It closes the notes, or else the hint, or else the coach panel.
CLOSE = Binding("escape", "close")
_NEXT_STEP = Binding("h", "next_step", "Next")
_STEP_BACK = Binding("left", "step_back", "Earlier", key_display="←", tooltip=" ‹ ")
_USE_IT = Binding("u", "use_it", "Use it")
_NOTE_IT = Binding("x", "note_findings", "Note it")
_TAKE_BACK = Binding("x", "take_back", "Take back")
_NOTHING_TO_NOTE = Binding("x", "nothing_to_note")
_BEST_GUESS = Binding("g", "best_guess", "Best guess", tooltip="Best")
_CLOSE_HINT = Binding("escape", "close_hint", "Close", key_display="Esc")
_ON_A_STEP = (_NEXT_STEP, _USE_IT, _STEP_BACK, _NOTE_IT, _TAKE_BACK, _BEST_GUESS)
_NOTES_HELP = {
    False: "In your notes, a number crosses itself out. ← → choose all positions or one.",
    True: "Now a number ticks itself as in the code. ← → choose a position to settle.",
}
_TONE_STYLES = {
    Tone.REFUSAL: "bold $error",
    Tone.REPEAT: "bold $warning",
    Tone.WIN: "bold $success",
    Tone.ROUTINE: "",
}


class PlayScreen(RowEntryScreen):
    DEFAULT_CSS = """
    PlayScreen {
        #side { width: 19; }
        #notes-card { height: 1fr; }
        NotesGrid { height: 100%; }
        #notes-card:focus-within { border: round $primary; }
        #words { height: auto; max-height: 50vh; }
        &.-narrow #side { display: none; width: 14; }
        &.-narrow.-noting #side { display: block; }
        &.-narrow.-short.-noting #words { max-height: 3; }
        &.-narrow #side .card { border: none; }
        &.-narrow KeyBar Button { padding: 0; margin-right: 1; }
        &.-huge #side { width: 30%; min-width: 40; padding-left: 1; }
        &.-wide.-cramped #side .card { border: none; border-top: round $faint; }
        CoachPanel #check { min-height: 2; }
        &.-high CoachPanel NumberGrid { margin: 1 0; }
        &.-coached #notes-card, &.-noting CoachPanel { display: none; }
        &.-noting #notes-card { display: block; }
        &.-huge.-tall #notes-card, &.-huge.-tall CoachPanel { display: block; }
        &.-narrow.-coached #side { display: block; }
        &.-narrow.-short.-coached #words { max-height: 3; }
        &.-huge.-tall #side { align-vertical: middle; }
        &.-huge.-tall #notes-card, &.-huge.-tall CoachPanel { max-height: 17; }
    }
    """
    BINDINGS = [Binding("up", "recall"), NOTES, *PEN, HINT, COACH, CLOSE]
    BINDINGS += [_USE_IT, _NOTE_IT, _TAKE_BACK, _NOTHING_TO_NOTE, _BEST_GUESS]
    BINDINGS += [_STEP_BACK, Binding("left", "move(-1)")]
    KEY_BAR: Sequence[Binding] = ()
    OFFERS: Sequence[Binding] = (MORE, *_ON_A_STEP, *PEN, END_NOTES, _CLOSE_HINT)

    model: GameModel
    noting = var(False, init=False, toggle_class="-noting")  # The keys go to the notes.
    coached = var(False, toggle_class="-coached")  # The coach panel is open.

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.model, self.hinter = model, Hinter(model, partial(think, self))
        message = LiveText(model, self.message, "message")
        self._words, self._side = (
            VerticalScroll(message, id="words", can_focus=False),
            Vertical(id="side"),
        )
        self._cut_off = False  # The message or a panel has more than shows.

    def compose(self) -> ComposeResult:
        model = self.model
        yield TitleBar(LiveText(model, self.heading), LiveText(model, self.status, "status"))
        with Horizontal(id="table"):
            yield Board(model, self.scene)
            with self._side:
                notes = VerticalScroll(NotesGrid(model), id="notes-card", can_focus=False)
                yield card("Your notes", notes)
        with VerticalGroup(id="below"):
            yield self._words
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
        left = wording.count(game.guesses_left, "guess")
        if not game.helped:
            return f"{left} left"
        return f"{left if window_of(self).huge else game.guesses_left} left, with help"

    def message(self) -> Content:
        text, tone = self.model.shown
        if tone is Tone.ARGUMENT:
            return illustrated(text, rounded=window_of(self).wide)
        if self.noting and tone in (Tone.NOTICE, Tone.ROUTINE):
            return Content.styled(_NOTES_HELP[self._notes.ticking], "$primary")
        if tone is Tone.NOTICE:
            return with_guesses_lit(text)
        return Content.styled(text, _TONE_STYLES[tone])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        model = self.model
        arguing = model.notice.rows is not None
        reading = arguing and not self.noting
        match action:
            case "hint" | "coach" | "notes":
                return not model.game.over
            case "note_findings":
                return bool(model.notice.findings and model.unnoted)
            case "take_back":
                return any(mark in model.notes for mark in model.notice.doubted)
            case "nothing_to_note":
                return arguing
            case "best_guess":
                return reading and self.hinter.knows_best_guess
            case "next_step":
                return reading and not model.notice.proposal
            case "step_back":
                on_step = reading and model.notice.findings is not None and model.notice.fresh
                return on_step and len(self.hinter.told) > 1
            case "use_it":
                return reading and model.notice.proposal not in (None, model.draft.cells)
            case "close_hint":
                return reading
            case "close":
                return arguing or self.noting or self.coached
            case "tick" | "cross_out":
                return self.noting and self._notes.ticking == (action == "cross_out")
            case "more":
                return self._cut_off
            case "end_notes":
                return self.noting
        return True

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, self._note_overflow, immediate=True)

    def on_resize(self) -> None:
        measure_again(self._words)

    def model_changed(self) -> None:
        super().model_changed()
        for button in self.query("#next, #use-it").results(KeyButton):
            button.default = self.model.following
        if self._words.scroll_y:
            self._words.scroll_home(animate=False)
        if self.model.game.over:
            self.noting = False

    @on(events.Key)
    async def _wait_for_step(self, event: events.Key) -> None:
        """Hold back a key that acts on a step until the coach has found that step."""
        is_new_guess = self.model.draft.full and self.hinter.typed_since_asking
        keys = [binding.key for binding in _ON_A_STEP] + ([] if is_new_guess else ["enter"])
        if self.hinter.finding_step and event.key in keys:
            await thought_through(self)

    def typed(self, character: str) -> None:
        """A key such as `g` gets a message on where it works, and not `is not a number`."""
        if character in (_USE_IT.key, _NOTE_IT.key, _BEST_GUESS.key):
            self.model.refuse(f"{character} works only where a hint offers it. Press h for one.")
        elif character == PEN[0].key:
            self.model.refuse(f"{character} changes the pen of your notes. Press m to go there.")
        elif self.noting:
            self._notes.type(character)
        else:
            super().typed(character)

    def on_descendant_focus(self) -> None:
        self.noting = True

    @on(Board.Picked)
    @on(Board.Placed)
    @on(Board.Cycled)
    def _return_to_row(self) -> None:
        """Give the keys back to the row after a click on the board. A phone's notes stay open."""
        if not window_of(self).narrow:
            self.noting = False

    def action_hint(self) -> None:
        self.hinter.hint()

    async def action_submit(self) -> None:
        """Enter never plays a row that a hint is covering. It goes on with the hint instead."""
        if not self.model.following:
            await self.play_row()
        elif self.model.notice.proposal:
            self.action_use_it()
        else:
            self.action_next_step()

    async def play_row(self) -> None:
        raise NotImplementedError

    def action_next_step(self) -> None:
        self.hinter.next_step()

    def action_step_back(self) -> None:
        self.hinter.step_back()

    def action_use_it(self) -> None:
        self.model.use_proposal()

    def action_best_guess(self) -> None:
        self.hinter.best_guess()

    def action_note_findings(self) -> None:
        self.model.note_findings()

    def action_nothing_to_note(self) -> None:
        self.model.refuse("This hint has nothing new for your notes.")

    def action_take_back(self) -> None:
        self.model.take_back_doubted()

    async def action_close(self) -> None:
        if self.noting:
            self.noting = False
        elif self.check_action(_CLOSE_HINT.action, ()):
            self.model.close_notice()
        else:
            await self.close_panels()

    action_close_hint = action_close

    async def action_coach(self) -> None:
        if self.coached and not self.noting:
            await self.close_panels()
            return
        self.noting = False  # The notes may be covering it.
        if not self.coached:
            self.coached = True
            self.model.accept_help()
            await self._side.mount(CoachPanel(self.model))

    async def close_panels(self) -> None:
        """Close the notes, and the coach panel, which would help in the next game unasked."""
        self.noting = False
        self.coached = False
        await self.query(CoachPanel).remove()

    def action_recall(self) -> None:
        self.model.recall()

    def action_page(self, pages: int) -> None:
        """Scroll the first thing that has more that way: the message, a panel, or the board."""
        if not self._scroll_boxes(pages):
            super().action_page(pages)

    def action_more(self) -> None:
        """Page down for a player who can only tap: after the last page comes the first again."""
        if not self._scroll_boxes(1):
            for box in self._overflowing():
                box.scroll_home(animate=False, immediate=True)

    def action_notes(self) -> None:
        self.noting = not self.noting

    action_end_notes = action_notes

    def action_tick(self) -> None:
        self._notes.ticking = not self._notes.ticking
        self._mode_changed()

    action_cross_out = action_tick

    def watch_noting(self, noting: bool) -> None:
        self._notes.reset_cursor()
        self.set_focus(self._notes if noting else None)
        self.board.shows_cursor = not noting
        self._mode_changed()

    def _overflowing(self) -> list[Widget]:
        boxes = self._words, *self._side.children
        return [box for box in boxes if box.region and box.max_scroll_y]

    def _scroll_boxes(self, pages: int) -> bool:
        for box in self._overflowing():
            if box.scroll_y < box.max_scroll_y if pages > 0 else box.scroll_y > 0:
                lines = pages * max(box.size.height - 1, 1)
                box.scroll_relative(y=lines, animate=False, immediate=True)
                return True
        return False

    def _note_overflow(self, _: object) -> None:
        cut_off = window_of(self).short and bool(self._overflowing())
        if cut_off != self._cut_off:
            self._cut_off = cut_off
            self.refresh_bindings()

    @property
    def _notes(self) -> NotesGrid:
        return self.query_one(NotesGrid)

    def _mode_changed(self) -> None:
        self.refresh_bindings()
        self.query_one("#message", LiveText).model_changed()
