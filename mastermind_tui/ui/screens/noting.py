"""A board on which the player guesses, beside the player's own notes."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget

from mastermind_tui.game.model import GameModel
from mastermind_tui.game.model.notice import Tone
from mastermind_tui.game.text import wording
from mastermind_tui.ui.screens.row_entry import RowEntryScreen
from mastermind_tui.ui.widgets.board.scene import Scene, game_scene
from mastermind_tui.ui.widgets.board.widget import Board
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.following import LiveText
from mastermind_tui.ui.widgets.frames import TitleBar, card, heading
from mastermind_tui.ui.widgets.notes import NotesGrid
from mastermind_tui.ui.widgets.pieces import illustrated, with_guesses_lit
from mastermind_tui.ui.window import window_of
from mastermind_tui.ui.workarounds.widgets import measure_again

NOTES = Binding("m", "notes", "Notes")
PEN = (Binding("y", "tick", "Tick"), Binding("y", "cross_out", "Cross out"))
END_NOTES = Binding("m", "end_notes", "End notes")
MORE = Binding("pagedown", "more", "More", key_display="PgDn")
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


class NotingScreen(RowEntryScreen):
    DEFAULT_CSS = """
    NotingScreen {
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
    }
    """
    BINDINGS = [Binding("up", "recall"), NOTES, *PEN]
    OTHER_LINES = 5  # besides the board's: the title, the message and the keys
    KEY_BAR: Sequence[Binding] = ()
    OFFERS: Sequence[Binding] = ()

    model: GameModel
    noting = var(False, init=False, toggle_class="-noting")  # the keys go to the notes

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.model = model
        message = LiveText(model, self.message, "message")
        self._words, self._side = (
            VerticalScroll(message, id="words", can_focus=False),
            Vertical(id="side"),
        )
        self._cut_off = False  # the message or a panel has more than shows

    def compose(self) -> ComposeResult:
        model = self.model
        yield TitleBar(LiveText(model, self.heading), LiveText(model, self.status, "status"))
        with Horizontal(id="table"):
            yield Board(model, self.scene, self.OTHER_LINES)
            with self._side:
                notes = VerticalScroll(NotesGrid(model), id="notes-card", can_focus=False)
                yield card("Your notes", notes)
                yield from self.panels()
        with VerticalGroup(id="below"):
            yield self._words
            yield KeyBar(*self.OFFERS, id="offers")
        yield KeyBar(*self.KEY_BAR)

    def panels(self) -> ComposeResult:
        """What stands under the notes."""
        return ()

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
        match action:
            case "notes":
                return not self.model.game.over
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
        if self._words.scroll_y:
            self._words.scroll_home(animate=False)
        if self.model.game.over:
            self.noting = False

    def typed(self, character: str) -> None:
        if self.noting:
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

    def action_recall(self) -> None:
        self.model.recall()

    def action_page(self, pages: int) -> None:
        """Scroll the first thing that has more that way: the message, a panel, or the board."""
        if not self._scroll_boxes(pages):
            super().action_page(pages)

    def action_more(self) -> None:
        """The same for taps, round and round."""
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
