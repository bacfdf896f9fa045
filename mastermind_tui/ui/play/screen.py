"""The screen on which the player guesses, with Check, the marks and the hints.

*Check* is the aid that tries the row against the played rows as it is typed. A *mark* is the
player's note about a number, made on a played chip or in the *grid*. The *notice* is what the coach
or the game is saying under the board. A hint is given in *steps*, and its last may propose a row.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalGroup
from textual.content import Content

from mastermind_tui.coach.hints.hinter import Hinter
from mastermind_tui.game.model.notice import Marked, Thinking
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.text import wording
from mastermind_tui.ui.actions import Action
from mastermind_tui.ui.play.actions import (
    BEST_GUESS,
    HINT,
    NEXT_STEP,
    OFFERS,
    STEP_BACK,
    Mode,
    mode_of,
)
from mastermind_tui.ui.play.marks import MarksCard
from mastermind_tui.ui.play.message import message
from mastermind_tui.ui.room import Beside
from mastermind_tui.ui.screens.row_entry import RowEntryScreen
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene, game_scene
from mastermind_tui.ui.widgets.board.widget import Board
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.following import LiveText
from mastermind_tui.ui.widgets.frames import TitleBar, heading
from mastermind_tui.ui.window import window_of

_HOW_TO_MARK = "Type a number to cross it out, and again to tick it. ← → choose the position."
_KEYS_OF_A_STEP = [*NEXT_STEP.all_keys, STEP_BACK.key, HINT.key, BEST_GUESS.key]
_TITLE_MARGINS = 2  # The columns that the title bar keeps free around its status.


class PlayScreen(RowEntryScreen):
    """The base class of the screens for a game and an exercise. Its keys are in `actions.py`."""

    DEFAULT_CSS = """
    PlayScreen {
        &.-narrow.-short.-marking MessageArea { max-height: 3; }
        &.-short #undo { display: none; }
        &.-short.-marking #undo, &.-short.-marked #undo { display: block; }
        &.-checking #check { color: $success; text-style: bold underline; }
    }
    """
    KEY_BAR: ClassVar[Sequence[Action[Any]]] = ()

    model: GameModel

    def __init__(
        self, model: GameModel, *texts: LiveText, hints_have_questions: bool = True
    ) -> None:
        """The `texts` stand above the message.

        With `hints_have_questions`, a hint puts a question to the player before each step.
        """
        self._marks_card: MarksCard | None = None  # This is None while the grid of marks is closed.
        super().__init__(model, *texts, LiveText(model, self.message, "message"))
        run_on_coach_thread = partial(think, self, on_failure=self._stop_thinking)
        self.hinter = Hinter(model, run_on_coach_thread, with_questions=hints_have_questions)

    def compose(self) -> ComposeResult:
        model = self.model
        yield TitleBar(LiveText(model, self._heading), LiveText(model, self.status, "status"))
        yield Horizontal(self.board, id="table")
        yield VerticalGroup(self.words, KeyBar(*OFFERS, id="offers"), id="below")
        yield KeyBar(*self.KEY_BAR)

    # What a subclass supplies

    def caption(self) -> str:
        raise NotImplementedError

    def status(self) -> str:
        raise NotImplementedError

    def default_message(self) -> str:
        """What the message says when there is no news."""
        raise NotImplementedError

    async def play_row(self) -> None:
        raise NotImplementedError

    # What the actions depend on

    @property
    def mode(self) -> Mode:
        if self._grid_has_keys and not self.model.game.over:
            return Mode.MARKS
        return mode_of(self.model)

    @property
    def has_grid_open(self) -> bool:
        return self._marks_card is not None

    @property
    def offers_hints(self) -> bool:
        return True

    @property
    def offers_check(self) -> bool:
        return True

    @property
    def offers_best_guess(self) -> bool:
        return self.hinter.knows_best_guess

    @property
    def is_an_explanation(self) -> bool:
        """Whether the screen exists only to show one hint step by step, as a Solution does."""
        return False

    @property
    def _grid_has_keys(self) -> bool:
        return self._marks_card is not None and self._marks_card.grid.has_keys

    # What it shows

    @property
    def beside(self) -> Beside:
        return Beside.MARKS if self.has_grid_open else Beside.NOTHING

    def scene(self) -> Scene:
        return game_scene(self.model)._replace(cursor=not self._grid_has_keys)

    def message(self) -> Content:
        default = _HOW_TO_MARK if self._grid_has_keys else self.default_message()
        return message(self.model, default, rounded=window_of(self).wide)

    def _heading(self) -> Content:
        """The caption, followed by the longest description of the rules that fits the title bar.

        For example, "4 numbers from 1 to 6, repeats allowed" loses "allowed", and then "numbers".
        """
        room = self.room.placement.column_width - len(self.status()) - _TITLE_MARGINS
        in_full = wording.code_shape(self.model.rules)
        shorter = in_full.removesuffix(" allowed")
        shortest = shorter.replace(" numbers", "")
        for description in in_full, shorter, shortest:
            content = heading(self.caption(), description)
            if len(content) < room:
                return content
        return heading(self.caption())

    def model_changed(self) -> None:
        super().model_changed()
        # A short window hides the Undo button, except in the grid or just after a mark or an undo.
        needs_undo = isinstance(self.model.notice, Marked) or self.model.undone is not None
        self.update_classes({"-checking": self.model.checking, "-marked": needs_undo})
        if self.model.game.over:
            self.action_close_grid()

    def _stop_thinking(self) -> None:
        """Takes the "Thinking…" notice away after the coach has failed."""
        if isinstance(self.model.notice, Thinking):
            self.model.close_notice()

    # Input

    @on(events.Key)
    async def _wait_for_step(self, event: events.Key) -> None:
        """Delays any key for moving through a hint until the coach has worked the hint out."""
        if self.mode is Mode.THINKING and event.key in _KEYS_OF_A_STEP:
            await thought_through(self)

    def typed(self, character: str) -> None:
        """Sends a typed character to the grid of marks if that has the keys, or else to the row."""
        if character == BEST_GUESS.key:  # The key only gets here when its action is not on offer.
            self.model.refuse("g works only where a hint offers it.")
        elif self._marks_card is not None and self._grid_has_keys:
            self._marks_card.grid.type(character)
        else:
            super().typed(character)

    @on(Board.Clicked)
    def _mark_or_return_to_row(self, event: Board.Clicked) -> None:
        """Changes the mark on a played chip that was clicked.

        A click anywhere else on the board makes the keys go to the row again, not to the grid of
        marks. The grid stays open, since closing it would move the board under the pointer.
        """
        if event.spot.part is BoardPart.PLAYED_CHIP:
            self.model.step_chip(event.spot.row, event.spot.place, event.step)
        elif self._marks_card is not None and self._grid_has_keys:
            self._marks_card.grid.has_keys = False
            self.set_focus(None)
            self.model.refresh()

    async def action_submit(self) -> None:
        """Plays the row or, while a hint is open, goes on with the hint.

        While a hint is open, the board shows the hint's row in place of the player's. A click on
        the board's button must not then play the player's row, which is out of sight.
        """
        if self.mode is Mode.LAST_STEP:
            self.action_take_row()
        elif self.mode is Mode.STEP:
            self.action_next_step()
        else:
            await self.play_row()

    def action_recall(self) -> None:
        """Copies the latest guess into the row."""
        self.model.recall()

    def action_undo(self) -> None:
        self.model.undo()
        # If Undo has reopened a hint, the grid must close, or it would take the hint's keys.
        if self.model.work.hint is not None:
            self.action_close_grid()

    def action_check(self) -> None:
        self.model.set_checking(not self.model.checking)

    def action_hint(self) -> None:
        self.action_close_grid()
        self.hinter.hint()

    def action_next_step(self) -> None:
        self.hinter.go_on()

    def action_step_back(self) -> None:
        self.hinter.go_back()

    def action_take_row(self) -> None:
        """Makes the row that the hint proposes the player's own."""
        self.model.take_hints_row()

    def action_best_guess(self) -> None:
        self.hinter.best_guess()

    def action_close(self) -> None:
        self.model.close_notice()

    def action_take_back(self) -> None:
        """Removes the marks that, as a hint has warned, do not follow from the played rows."""
        self.model.take_back_doubted_marks()

    def action_clear_marks(self) -> None:
        self.model.clear_marks()

    async def action_marks(self) -> None:
        """Opens the grid of marks, or closes it."""
        if self.has_grid_open:
            self.action_close_grid()
            return
        card = MarksCard(self.model)
        self._marks_card = card
        self.add_class("-marking")
        self.model.close_notice()
        await self.query_one("#table").mount(card)
        if card is self._marks_card:  # The player may have closed the grid during the wait.
            self.set_focus(card.grid)

    def action_close_grid(self) -> None:
        if self._marks_card is not None:
            self._marks_card.remove()
            self._marks_card = None
            self.remove_class("-marking")
            self.set_focus(None)
            self.model.refresh()
