"""The screen on which the player guesses, with Check, the marks and the hints."""

from collections.abc import Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalGroup
from textual.content import Content
from textual.geometry import Size

from mastermind_tui.coach.hints.hinter import Hinter
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.notice import Hint, Marked
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.text import wording
from mastermind_tui.ui.keys import UNDO
from mastermind_tui.ui.play.message import message
from mastermind_tui.ui.play.modes import ACTIONS, MODAL_ACTIONS, Mode, mode_of
from mastermind_tui.ui.play.notes import NotesCard, NotesGrid
from mastermind_tui.ui.screens.row_entry import MORE, RowEntryScreen
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene, game_scene
from mastermind_tui.ui.widgets.board.widget import Board
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.following import LiveText
from mastermind_tui.ui.widgets.frames import TitleBar, heading
from mastermind_tui.ui.window import window_of

HINT = Binding("h", "hint", "Hint")
CHECK = Binding("c", "check", "Check")
NOTES = Binding("m", "notes", "Notes")
_BEST_GUESS = Binding("g", "best_guess", "Best guess", tooltip="Best")
_OFFERS = (
    Binding("enter", "next_step", "Next", key_display="Enter"),
    Binding("enter", "take_row", "Use it", key_display="Enter"),
    Binding("left", "step_back", "Earlier", key_display="←", tooltip=" ‹ "),
    Binding(UNDO.key, "take_back", "Take them back", tooltip="Take back"),
    _BEST_GUESS,
    Binding("escape", "close", "Close", key_display="Esc"),
    UNDO,
    Binding("ctrl+u", "clear_marks", "Clear all", key_display="Ctrl+U"),
    Binding("escape", "end_notes", "Done", key_display="Esc"),
)
_NOTES_HELP = "A number steps through out, in and unmarked. ← → choose all positions or one."
_IDLE_KEYS = {
    _BEST_GUESS.key: "g works only where a hint offers it.",
    UNDO.key: "There is no mark to take back here.",
}


class PlayScreen(RowEntryScreen):
    DEFAULT_CSS = """
    PlayScreen {
        &.-narrow.-short.-noting MessageArea { max-height: 3; }
        &.-short #undo { display: none; }
        &.-short.-noting #undo, &.-short.-marked #undo { display: block; }
        &.-checking #check { color: $success; text-style: bold underline; }
    }
    """
    BINDINGS = [*_OFFERS, *RowEntryScreen.BINDINGS, Binding("up", "recall"), HINT, CHECK, NOTES]
    KEY_BAR: Sequence[Binding] = ()

    model: GameModel

    def __init__(self, model: GameModel, *texts: LiveText) -> None:
        """The `texts` stand above the message."""
        self._notes: NotesCard | None = None
        super().__init__(model, *texts, LiveText(model, self.message, "message"))
        self.hinter = Hinter(model, partial(think, self))

    def compose(self) -> ComposeResult:
        model = self.model
        yield TitleBar(LiveText(model, self._heading), LiveText(model, self.status, "status"))
        yield Horizontal(self.board, id="table")
        yield VerticalGroup(self.words, KeyBar(MORE, *_OFFERS, id="offers"), id="below")
        yield KeyBar(*self.KEY_BAR)

    @property
    def mode(self) -> Mode:
        mode = mode_of(self.model)
        return Mode.NOTES if self._notes and mode is not Mode.OVER else mode

    def idle_actions(self) -> dict[str, bool]:
        """For some actions of the mode: whether they have nothing to act on."""
        return {
            "undo": not self.model.has_marks_to_undo,
            "clear_marks": not self.model.marks,
            "clear": bool(self._notes),
            "best_guess": not self.hinter.knows_best_guess,
            "more": not self.words.show_vertical_scrollbar,
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_in_mode = action in ACTIONS[self.mode] or action not in MODAL_ACTIONS
        return is_in_mode and not self.idle_actions().get(action)

    def caption(self) -> str:
        raise NotImplementedError

    def status(self) -> str:
        raise NotImplementedError

    def routine(self) -> str:
        """What the message says when there is no news."""
        return ""

    async def play_row(self) -> None:
        raise NotImplementedError

    def scene(self) -> Scene:
        return game_scene(self.model)._replace(cursor=not self._notes)

    def room(self) -> Size:
        return super().room() - (NotesCard.width_in(self) if self._notes else 0, 0)

    def message(self) -> Content:
        routine = _NOTES_HELP if self._notes else self.routine()
        return message(self.model, routine, rounded=window_of(self).wide)

    def _heading(self) -> Content:
        """It tells the rules in as many words as fit."""
        shape, room = wording.code_shape(self.model.rules), self.column_width - len(self.status())
        shorter = shape.removesuffix(" allowed")
        details = shape, shorter, shorter.replace(" numbers", "")
        headings = (heading(self.caption(), detail) for detail in details)
        return next((each for each in headings if len(each) < room - 2), heading(self.caption()))

    def model_changed(self) -> None:
        super().model_changed()
        marked = isinstance(self.model.notice, Marked)
        self.update_classes({"-checking": self.model.checking, "-marked": marked})
        if self._notes and self.model.game.over:
            self.action_end_notes()

    @on(events.Key)
    async def _wait_for_step(self, event: events.Key) -> None:
        """Holds back a key that acts on a step until the coach has found that step."""
        if self.mode is Mode.THINKING and event.key in ("enter", "left", HINT.key, _BEST_GUESS.key):
            await thought_through(self)

    def typed(self, character: str) -> None:
        if character in _IDLE_KEYS:
            self.model.refuse(_IDLE_KEYS[character])
        elif self._notes:
            self._notes.query_one(NotesGrid).type(character)
        else:
            super().typed(character)

    @on(Board.Clicked)
    def _mark_or_return_to_row(self, event: Board.Clicked) -> None:
        """On a phone the notes stay open, since closing them would move the board."""
        if event.spot.part is BoardPart.PLAYED_CHIP:
            self.model.step_chip(event.spot.row, event.spot.place, event.step)
        elif not window_of(self).narrow:
            self.action_end_notes()

    async def action_submit(self) -> None:
        """The button never plays a row that a hint is covering. Like Enter, it goes on instead."""
        if self.mode is Mode.LAST_STEP:
            self.action_take_row()
        elif self.mode is Mode.STEP:
            self.action_next_step()
        else:
            await self.play_row()

    def action_recall(self) -> None:
        self.model.recall()

    def action_check(self) -> None:
        self.model.set_checking(not self.model.checking)

    def action_hint(self) -> None:
        self.action_end_notes()
        self.hinter.hint()

    def action_next_step(self) -> None:
        self.hinter.go_on()

    def action_step_back(self) -> None:
        self.hinter.go_back()

    def action_take_row(self) -> None:
        if isinstance(hint := self.model.notice, Hint) and hint.proposal:
            self.model.put_row(Draft.of(hint.proposal))

    def action_best_guess(self) -> None:
        self.hinter.best_guess()

    def action_close(self) -> None:
        self.model.show(None)

    def action_undo(self) -> None:
        self.model.undo()

    def action_take_back(self) -> None:
        self.model.take_back_doubted_marks()

    def action_clear_marks(self) -> None:
        self.model.clear_marks()

    async def action_notes(self) -> None:
        if self._notes:
            self.action_end_notes()
            return
        self._notes = NotesCard(self.model)
        self.add_class("-noting")
        self.model.show(None)
        await self.query_one("#table").mount(self._notes)
        self.set_focus(self._notes and self._notes.query_one(NotesGrid))  # They may have closed.

    def action_end_notes(self) -> None:
        if self._notes:
            self._notes.remove()
            self._notes = None
            self.remove_class("-noting").set_focus(None)
            self.model.refresh()
