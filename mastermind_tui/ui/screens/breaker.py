"""The screen on which the computer breaks the player's code."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from mastermind_tui.coach.ask import computers_move
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.breaker import QUESTIONS, Awaiting, BreakerModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.ui.keys import NEW, RESTART, UNDO
from mastermind_tui.ui.screens.help import HelpScreen
from mastermind_tui.ui.screens.question import ask_to_give_up
from mastermind_tui.ui.screens.row_entry import MORE, RowEntryScreen
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.widgets.buttons import Button, KeyBar
from mastermind_tui.ui.widgets.following import Follower, LiveText
from mastermind_tui.ui.widgets.frames import TitleBar
from mastermind_tui.ui.window import window_of
from mastermind_tui.ui.workarounds.widgets import time_now

_Move = tuple[tuple[Turn, ...], Code | None, str]  # The arguments of `BreakerModel.advance`.

_KEYS = (
    Binding("e", "change_guess", "Edit"),
    UNDO,
    RESTART,
    Binding("n", "new", "New"),
    Binding("question_mark,f1", "help", "Help", key_display="?"),
    Binding("q", "quit", "Quit"),
)
_GIVE_CODE = Binding("c", "give_code", "Check with your code", tooltip="Check")
_CORRECT = Binding("enter", "correct", "Correct it", key_display="Enter")
_CANCEL = Binding("escape", "cancel", "Cancel", key_display="Esc")
_ROWS_SHOWN = 6  # The computer seldom needs more, and fewer rows make larger chips.


class BreakerScreen(RowEntryScreen):
    DEFAULT_CSS = """
    BreakerScreen {
        #message { min-height: 2; }
        &.-shortest MessageArea { max-height: 4; }
        &.-tall CountPicker { margin: 1 0; }
        &.-wide CountPicker Button { width: 5; margin-right: 1; }
    }
    """
    BINDINGS = [*_KEYS, _GIVE_CODE, _CANCEL, Binding("escape", "new")]

    model: BreakerModel

    def __init__(self, model: BreakerModel) -> None:
        super().__init__(model, LiveText(model, self._message, "message"))
        self._refused_at = 0.0

    def compose(self) -> ComposeResult:
        model = self.model
        yield TitleBar("Computer breaks", LiveText(model, self._status, "status"))
        yield Horizontal(self.board, id="table")
        pickers = (CountPicker(model, question) for question in range(len(QUESTIONS)))
        offers = KeyBar(MORE, _GIVE_CODE, _CORRECT, _CANCEL, id="offers")
        yield VerticalGroup(VerticalGroup(*pickers, self.words), offers, id="below")
        yield KeyBar(*_KEYS)

    def on_mount(self) -> None:
        self._restart()

    @on(events.Key)
    async def _wait_for_guess(self, event: events.Key) -> None:
        await thought_through(self)
        is_answer = event.key == "enter" or event.key.isdecimal()
        # It was typed ahead, for a guess that never came.
        if is_answer and event.time < self._refused_at:
            event.stop().prevent_default()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        model = self.model
        return {
            "give_code": bool(model.checkable) and model.awaiting is Awaiting.COUNTS,
            "correct": model.awaiting is Awaiting.CORRECTION,
            "cancel": model.awaiting is not Awaiting.COUNTS,
            "more": self.words.show_vertical_scrollbar,
        }.get(action, True)

    async def action_submit(self) -> None:
        await thought_through(self)
        if turns := self.model.submit():
            self._move_after(turns)

    action_correct = action_submit

    async def action_change_guess(self) -> None:
        await thought_through(self)
        self.model.change_guess()

    async def action_undo(self) -> None:
        await thought_through(self)
        self.model.take_back()

    def action_give_code(self) -> None:
        self.model.ask_for_code()

    def action_cancel(self) -> None:
        self.model.cancel()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(scoring=True))

    async def action_restart(self) -> None:
        await self._give_up(then=self._restart)

    async def action_new(self) -> None:
        await self._give_up(then=lambda: self.app.call_later(self.app.run_action, NEW.action))

    async def action_quit(self) -> None:
        await self._give_up(then=self.app.exit)

    async def _give_up(self, then: Callable[[], object]) -> None:
        """Leave the game, but ask first if it has begun, since these games are not stored."""
        await thought_through(self)
        if self.model.turns and not self.model.over:
            ask_to_give_up(self, "It is not saved: your counts will be lost.", then)
        else:
            then()

    def _restart(self) -> None:
        self.model.reset()
        self._move_after(())

    def _move_after(self, turns: tuple[Turn, ...]) -> None:
        def show(move: _Move | Refusal) -> None:
            if isinstance(move, Refusal):
                self._refused_at = time_now()
                self.model.dispute(turns, f"{move} Score it again, or undo.")
            else:
                self.model.advance(*move)

        think(self, partial(_next_move, self.model.rules, turns), show)

    def scene(self) -> Scene:
        model = self.model
        rows = min(model.rules.guesses, max(_ROWS_SHOWN, len(model.turns) + 2))
        scene = Scene(replace(model.rules, guesses=rows), model.turns, editable=model.editable)
        match model.awaiting:
            case Awaiting.GUESS:
                return scene._replace(draft=model.draft, button="Use it", ready=model.draft.full)
            case Awaiting.CODE:
                return scene._replace(draft=model.draft, button="Check", ready=model.draft.full)
            case Awaiting.CORRECTION:
                wrong, code = frozenset(model.misscored), model.draft.guess()
                return scene._replace(turns=model.checkable, code=code, lit_rows=wrong)
        if not model.guess:
            return scene._replace(code=model.code)
        return scene._replace(
            draft=Draft.of(model.guess),
            button="Score",
            ready=model.asking is None,
            given=model.feedback_so_far,
        )

    def room(self) -> Size:
        """The buttons for the counts stand under the board too."""
        return super().room() - (0, 5 if window_of(self).tall else 2)

    def _status(self) -> str:
        left = self.model.rules.guesses - len(self.model.turns)
        return "" if self.model.over else f"{wording.count(left, 'guess')} left"

    def _message(self) -> Content:
        model = self.model
        ended = model.over and model.awaiting is Awaiting.COUNTS
        style = "bold $error" if model.refusal else "bold $success" if ended else ""
        return Content.styled(model.message, style)


def _next_move(rules: Rules, turns: tuple[Turn, ...]) -> _Move | Refusal:
    try:
        return turns, *computers_move(rules, turns)
    except Refusal as refusal:
        return refusal


class CountPicker(HorizontalGroup, Follower):
    """A button for each value of one of the two counts."""

    DEFAULT_CSS = """
    CountPicker {
        align-horizontal: center;
        Static { width: 12; }
        &.-asked Static { color: $primary; text-style: bold underline; }
    }
    """

    model: BreakerModel

    def __init__(self, model: BreakerModel, question: int) -> None:
        super().__init__()
        self.model, self._question = model, question
        self._counts = [Button(str(n), focusable=False) for n in range(model.rules.length + 1)]

    def compose(self) -> ComposeResult:
        yield Static(QUESTIONS[self._question].capitalize())
        yield from self._counts

    def model_changed(self) -> None:
        model = self.model
        self.display = model.awaiting is Awaiting.COUNTS and not model.over
        self.set_class(model.asking == self._question, "-asked")
        for count, button in enumerate(self._counts):
            button.set_class(count == model.counts[self._question], "-chosen")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        count = next(n for n, button in enumerate(self._counts) if button is event.button)
        self.model.set_count(self._question, count)
