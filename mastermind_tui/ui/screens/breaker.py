"""The screen on which the computer breaks the player's code."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.ask import computers_move
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.breaker import QUESTIONS, Awaiting, BreakerModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.ui.actions import NEW, THEME, Action, bindings
from mastermind_tui.ui.room import Under
from mastermind_tui.ui.screens.help import HelpCard, HelpScreen, example_card, keys_card
from mastermind_tui.ui.screens.question import ask_to_give_up
from mastermind_tui.ui.screens.row_entry import MORE, ROW_ACTIONS, RowEntryScreen
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.widgets.buttons import Button, KeyBar
from mastermind_tui.ui.widgets.following import Follower, LiveText
from mastermind_tui.ui.widgets.frames import TitleBar
from mastermind_tui.ui.workarounds.widgets import time_now

_Move = tuple[tuple[Turn, ...], Code | None, str]  # The arguments of `BreakerModel.advance`.

_BreakerAction = Action["BreakerScreen"]
_EDIT = _BreakerAction(
    "change_guess",
    "e",
    "Edit",
    help="change the guess to the one really played; or click its cells",
)
_UNDO = _BreakerAction("undo", "z", "Undo", help="take the latest counts back")
_RESTART = _BreakerAction("restart", "r", "Restart")
_NEW = _BreakerAction("new", "n,escape", "New")
_HELP = _BreakerAction("help", "question_mark,f1", "Help")
_QUIT = _BreakerAction("quit", "q", "Quit")
_SEND = _BreakerAction("submit", "enter", help="send the counts")
_GIVE_CODE = _BreakerAction(
    "give_code",
    "c",
    "Check with your code",
    short_label="Check",
    help="when counts conflict or you win, give the real code to check them",
    when=lambda screen: bool(screen.model.checkable) and screen.model.awaiting is Awaiting.COUNTS,
)
_CORRECT = _BreakerAction(
    "correct",
    "enter",
    "Correct it",
    runs="submit",
    when=lambda screen: screen.model.awaiting is Awaiting.CORRECTION,
)
_CANCEL = _BreakerAction(
    "cancel", "escape", "Cancel", when=lambda screen: screen.model.awaiting is not Awaiting.COUNTS
)
_OFFERS = (MORE, _GIVE_CODE, _CORRECT, _CANCEL)
_KEY_BAR = (_EDIT, _UNDO, _RESTART, _NEW, _HELP, _QUIT)
_HOW_TO_SCORE = (
    "Think of a code, and score each guess against it.\n\n"
    "In position: count the numbers that stand in the same position as in your code.\n"
    "Correct: add those that your code has elsewhere. Each number of the code counts once.\n\n"
    "With a real board, in position is the black key pegs, and correct is black and white together."
)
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
    ACTIONS = (*_OFFERS, _SEND, *_KEY_BAR, *ROW_ACTIONS, THEME)
    BINDINGS = bindings(ACTIONS)
    UNDER = Under.COUNT_BUTTONS

    model: BreakerModel

    def __init__(self, model: BreakerModel) -> None:
        super().__init__(model, LiveText(model, self._message, "message"))
        self._refused_at = 0.0

    def compose(self) -> ComposeResult:
        model = self.model
        yield TitleBar("Computer breaks", LiveText(model, self._status, "status"))
        yield Horizontal(self.board, id="table")
        pickers = (CountPicker(model, question) for question in range(len(QUESTIONS)))
        offers = KeyBar(*_OFFERS, id="offers")
        yield VerticalGroup(VerticalGroup(*pickers, self.words), offers, id="below")
        yield KeyBar(*_KEY_BAR)

    def on_mount(self) -> None:
        self._restart()

    @on(events.Key)
    async def _wait_for_guess(self, event: events.Key) -> None:
        await thought_through(self)
        is_answer = event.key == "enter" or event.key.isdecimal()
        # It was typed ahead, for a guess that never came.
        if is_answer and event.time < self._refused_at:
            event.stop().prevent_default()

    async def action_submit(self) -> None:
        await thought_through(self)
        if turns := self.model.submit():
            self._move_after(turns)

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
        typing = {"two counts": "correct, then in position; or click them"}
        keys = keys_card(typing, [_SEND, _EDIT, _UNDO, _GIVE_CODE])
        rules = [HelpCard("Rules", _HOW_TO_SCORE), example_card()]
        self.app.push_screen(HelpScreen("How to score", rules, [keys], game_is_saved=False))

    async def action_restart(self) -> None:
        await self._give_up(then=self._restart)

    async def action_new(self) -> None:
        await self._give_up(then=lambda: self.app.call_later(self.app.run_action, NEW.runs))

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
