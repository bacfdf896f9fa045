"""The screen on which the computer breaks the player's code.

The player scores each of the computer's guesses with two "counts": how many numbers are correct,
and how many are in position. A *turn* is a guess with its counts, and the *draft* is the row that
the player is typing.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.ask import computers_move
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.breaker import Awaiting, BreakerModel, CountName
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


class _Move(NamedTuple):
    """What the computer makes of the counts so far."""

    guess: Code | None  # There is none once the game is over.
    remark: str  # What it knows, such as how many codes still fit.


def _can_give_code(screen: "BreakerScreen") -> bool:
    """Whether the player may type in the real code, to have the counts checked against it."""
    return screen.model.awaiting is Awaiting.COUNTS and bool(screen.model.turns_to_check)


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
    when=_can_give_code,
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
# The board draws at least this many rows. The computer seldom needs more, and a board with few rows
# has room for larger chips.
_FEWEST_ROWS = 6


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
        super().__init__(model, LiveText(model, self._message, id="message"))
        # This is when the computer last refused the counts, on the clock that stamps key events.
        self._refused_at = 0.0

    def compose(self) -> ComposeResult:
        yield TitleBar("Computer breaks", LiveText(self.model, self._status, id="status"))
        yield Horizontal(self.board, id="table")
        with VerticalGroup(id="below"):
            with VerticalGroup():
                for name in CountName:
                    yield CountPicker(self.model, name)
                yield self.words
            yield KeyBar(*_OFFERS, id="offers")
        yield KeyBar(*_KEY_BAR)

    def on_mount(self) -> None:
        self._restart()

    @on(events.Key)
    async def _wait_for_guess(self, event: events.Key) -> None:
        """Holds a key back until the computer has moved.

        A quick player may start typing the counts for the next guess before that guess is shown.
        But the computer may refuse the previous counts and make no new guess. The digits and Enter
        that were typed ahead then have no guess to score, so they are dropped.
        """
        await thought_through(self)  # This returns once the computer has finished thinking.
        is_part_of_counts = event.key == "enter" or event.key.isdecimal()
        was_typed_before_refusal = event.time < self._refused_at
        if is_part_of_counts and was_typed_before_refusal:
            event.stop()
            event.prevent_default()

    async def action_submit(self) -> None:
        """Submits the player's input. After new or corrected counts, the computer moves."""
        await thought_through(self)
        new_turns = self.model.submit()
        if new_turns:
            self._move_after(new_turns)

    async def action_change_guess(self) -> None:
        """Opens the computer's guess for editing, once the computer has finished thinking."""
        await thought_through(self)
        self.model.change_guess()

    async def action_undo(self) -> None:
        """Takes the latest counts back, once the computer has finished thinking."""
        await thought_through(self)
        self.model.take_back()

    def action_give_code(self) -> None:
        self.model.ask_for_code()

    def action_cancel(self) -> None:
        self.model.cancel()

    def action_help(self) -> None:
        typing = {"two counts": "correct, then in position; or click them"}
        key_card = keys_card(typing, [_SEND, _EDIT, _UNDO, _GIVE_CODE])
        rule_cards = [HelpCard("Rules", _HOW_TO_SCORE), example_card()]
        self.app.push_screen(
            HelpScreen("How to score", rule_cards, [key_card], game_is_saved=False)
        )

    async def action_restart(self) -> None:
        await self._give_up(then=self._restart)

    async def action_new(self) -> None:
        await self._give_up(then=self._open_setup)

    async def action_quit(self) -> None:
        await self._give_up(then=self.app.exit)

    async def _give_up(self, then: Callable[[], object]) -> None:
        """Leaves the game by calling `then`.

        These games are not saved, so the player is asked to confirm if the game is under way.
        """
        await thought_through(self)
        if self.model.turns and not self.model.over:
            ask_to_give_up(self, "It is not saved: your counts will be lost.", then)
        else:
            then()

    def _open_setup(self) -> None:
        # The app's New action closes this screen and waits until it has closed. The screen cannot
        # close while one of its own handlers is running, so the app runs the action later.
        self.app.call_later(self.app.run_action, NEW.runs)

    def _restart(self) -> None:
        self.model.reset()
        self._move_after(turns=())

    def _move_after(self, turns: tuple[Turn, ...]) -> None:
        """Has the computer think about these turns, and shows its move when that comes."""
        find_move = partial(_next_move, self.model.rules, turns)
        think(self, find_move, deliver=partial(self._show_move, turns))

    def _show_move(self, turns: tuple[Turn, ...], reply: _Move | Refusal) -> None:
        """Shows the computer's reply to these turns: its move, or why it refuses the counts."""
        if isinstance(reply, Refusal):
            self._refused_at = time_now()
            self.model.dispute(turns, reason=f"{reply} Score it again, or undo.")
        else:
            self.model.advance(turns, reply.guess, reply.remark)

    def scene(self) -> Scene:
        """What the board shows, which depends on what the player is being asked for."""
        model = self.model
        scene = Scene(self._rules_as_drawn(), model.turns, editable=model.editable)
        match model.awaiting:
            case Awaiting.GUESS:  # The player is changing the computer's guess.
                return scene._replace(draft=model.draft, button="Use it", ready=model.draft.full)
            case Awaiting.CODE:  # The player is typing the real code, to check the counts.
                return scene._replace(draft=model.draft, button="Check", ready=model.draft.full)
            case Awaiting.CORRECTION:  # That check has found rows whose counts were wrong.
                return scene._replace(
                    turns=model.turns_to_check,
                    code=model.draft.guess(),  # The draft still holds the real code, as typed.
                    lit_rows=frozenset(model.corrections),
                )
            case Awaiting.COUNTS if model.guess:
                has_both_counts = model.count_asked_for is None
                return scene._replace(
                    draft=Draft.of(model.guess),
                    button="Score",
                    ready=has_both_counts,
                    given=model.feedback_so_far,
                )
            case Awaiting.COUNTS:  # The game is over, or the first guess has not come yet.
                return scene._replace(code=model.code)

    def _rules_as_drawn(self) -> Rules:
        """The rules with a lower limit on guesses, so that the board draws fewer empty rows."""
        rules = self.model.rules
        row_being_scored = len(self.model.turns) + 1
        first_empty_row = row_being_scored + 1
        wanted_row_count = max(first_empty_row, _FEWEST_ROWS)
        return replace(rules, guesses=min(wanted_row_count, rules.guesses))

    def _status(self) -> str:
        if self.model.over:
            return ""
        guesses_left = self.model.rules.guesses - len(self.model.turns)
        return f"{wording.count(guesses_left, 'guess')} left"

    def _message(self) -> Content:
        """The message under the board, styled as an error for a refusal or as a final result."""
        model = self.model
        if model.refusal:
            return Content.styled(model.message, "bold $error")
        # `Awaiting.COUNTS` is the model's resting state, even when the game is over. In any other
        # state, the message asks for something, such as the real code.
        shows_result = model.over and model.awaiting is Awaiting.COUNTS
        if shows_result:
            return Content.styled(model.message, "bold $success")
        return Content(model.message)


def _next_move(rules: Rules, turns: tuple[Turn, ...]) -> _Move | Refusal:
    """The computer's move. If no code fits the turns, it is a refusal that names the conflict.

    The refusal is returned and not raised, since `think` reports any exception as a failure.
    """
    try:
        guess, remark = computers_move(rules, turns)
    except Refusal as refusal:
        return refusal
    return _Move(guess, remark)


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

    def __init__(self, model: BreakerModel, count_name: CountName) -> None:
        super().__init__()
        self.model = model
        self._count_name = count_name
        counts = range(model.rules.length + 1)
        self._buttons = [Button(str(count), focusable=False) for count in counts]

    def compose(self) -> ComposeResult:
        yield Static(self._count_name.value.capitalize())
        yield from self._buttons

    def model_changed(self) -> None:
        model = self.model
        self.display = model.awaiting is Awaiting.COUNTS and not model.over
        self.set_class(model.count_asked_for is self._count_name, "-asked")
        chosen_count = model.counts.get(self._count_name)
        for count, button in enumerate(self._buttons):
            button.set_class(count == chosen_count, "-chosen")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        count = int(str(event.button.label))
        self.model.set_count(self._count_name, count)
