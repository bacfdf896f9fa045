"""Every action of the play screen: its keys, its labels, its help, and when it applies.

If several actions share a key, the key runs the first of those actions that can be used.

An *explanation* is a screen that only shows one hint, step by step, such as a puzzle's Solution.
The *offers* are the actions whose buttons stand under the message.
"""

from enum import Enum, auto
from typing import Any, Protocol

from mastermind_tui.game.model.notice import Checked, Doubt, Hint, Thinking
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.ui.actions import NEW, QUIT, STATS, THEME, Action
from mastermind_tui.ui.screens.row_entry import MORE, ROW_ACTIONS


class Mode(Enum):
    """The play screen is in one of these at a time."""

    ROW = auto()
    MARKS = auto()  # The grid of marks has the keys.
    THINKING = auto()
    CHECKED = auto()  # A full row is being tried as the code.
    DOUBT = auto()  # A hint is warning that some marks do not follow from the played rows.
    STEP = auto()  # A hint is open.
    LAST_STEP = auto()  # A hint is open, and proposes a row.
    PASSED = auto()  # An exercise is done, and waits for Enter.
    OVER = auto()


def mode_of(model: GameModel) -> Mode:
    """The mode that follows from the model. A screen may override it with MARKS or PASSED."""
    if model.game.over:
        return Mode.OVER
    match model.notice:
        case Thinking():
            return Mode.THINKING
        case Checked():
            return Mode.CHECKED
        case Doubt():
            return Mode.DOUBT
        case Hint(proposal=proposal):
            return Mode.LAST_STEP if proposal else Mode.STEP
    return Mode.ROW


class PlayState(Protocol):
    """What the conditions below ask of the screen."""

    model: GameModel

    @property
    def mode(self) -> Mode: ...
    @property
    def has_grid_open(self) -> bool: ...
    @property
    def offers_hints(self) -> bool: ...
    @property
    def offers_check(self) -> bool: ...
    @property
    def offers_best_guess(self) -> bool: ...
    @property
    def is_an_explanation(self) -> bool: ...


_HINT_MODES = (Mode.STEP, Mode.LAST_STEP)
_COACH_MODES = (Mode.THINKING, Mode.CHECKED, Mode.DOUBT, *_HINT_MODES)
_RESTING_MODES = (Mode.ROW, Mode.PASSED, Mode.OVER)


def _is_under_way(play: PlayState) -> bool:
    return play.mode is not Mode.OVER


def _can_leave(play: PlayState) -> bool:
    """Whether Escape leaves the exercise now, rather than closing the grid of marks or a hint."""
    if play.has_grid_open:
        return False
    if play.is_an_explanation:  # It is nothing but a hint, so its hint is never closed alone.
        return True
    return play.mode in _RESTING_MODES


# The tools
HINT = Action[PlayState](
    "hint",
    "h",
    "Hint",
    help="a hint, from your row; Enter goes on, and ← back",
    when=lambda play: play.offers_hints and _is_under_way(play),
)
CHECK = Action[PlayState](
    "check",
    "c",
    "Check",
    help="Check: as you type, the played chips show what they would earn",
    when=lambda play: play.offers_check and _is_under_way(play),
)
MARKS = Action[PlayState]("marks", "m", "Marks", help="your marks, by keys", when=_is_under_way)

# What is offered under the message
NEXT_STEP = Action[PlayState](
    "next_step", "enter,right", "Next", when=lambda play: play.mode in (Mode.DOUBT, Mode.STEP)
)
_TAKE_ROW = Action[PlayState](
    "take_row", "enter", "Use it", when=lambda play: play.mode is Mode.LAST_STEP
)
STEP_BACK = Action[PlayState](
    "step_back", "left", "Earlier", short_label=" ‹ ", when=lambda play: play.mode in _HINT_MODES
)
_READ_WHOLE = Action[PlayState](
    "read_whole",
    "w",
    "Whole",
    help="read all the steps on one page",
    when=lambda play: play.is_an_explanation and play.mode in _HINT_MODES,
)
_TAKE_BACK = Action[PlayState](
    "take_back",
    "z",
    "Take them back",
    short_label="Take back",
    when=lambda play: play.mode is Mode.DOUBT,
)
BEST_GUESS = Action[PlayState](
    "best_guess",
    "g",
    "Best guess",
    short_label="Best",
    help="in a hint: the best guess",
    when=lambda play: play.offers_best_guess and play.mode in (Mode.CHECKED, *_HINT_MODES),
)
_CLOSE = Action[PlayState](
    "close",
    "escape",
    "Close",
    when=lambda play: play.mode in _COACH_MODES and not play.is_an_explanation,
)
_UNDO = Action[PlayState](
    "undo",
    "z",
    "Undo",
    help="undo a mark, or a change to the row",
    when=_is_under_way,
    # The button shows only for marks, since the Del button already takes back what is typed.
    has_button=lambda play: play.mode in (Mode.ROW, Mode.MARKS) and play.model.has_marks_to_undo,
)
_CLEAR_MARKS = Action[PlayState](
    "clear_marks",
    "ctrl+u",
    "Clear all",
    when=lambda play: play.mode is Mode.MARKS,
    has_button=lambda play: bool(play.model.marks),
)
_CLOSE_GRID = Action[PlayState](
    "close_grid",
    "escape",
    "Done",
    when=lambda play: play.has_grid_open and play.mode not in _COACH_MODES,
)
OFFERS: tuple[Action[Any], ...] = (
    MORE,
    NEXT_STEP,
    _TAKE_ROW,
    STEP_BACK,
    _READ_WHOLE,
    _TAKE_BACK,
    BEST_GUESS,
    _CLOSE,
    _UNDO,
    _CLEAR_MARKS,
    _CLOSE_GRID,
)

# The row
_SUBMIT = Action[PlayState]("submit", "enter", help="play the row")
_RECALL = Action[PlayState]("recall", "up", help="copy the last guess")

# The ways out
HELP = Action[PlayState]("help", "question_mark,f1", "Help")
_RESULT = Action[PlayState]("result", "enter", "Result", when=lambda play: play.mode is Mode.OVER)
_RESTART = Action[PlayState]("restart", "r", "Restart", help="give up, or go on to the next")
_GO_ON = Action[PlayState](
    "go_on", "enter", "Go on", runs="submit", when=lambda play: play.mode is Mode.OVER
)
_BACK = Action[PlayState]("back", "escape", "Back", runs="dismiss", when=_can_leave)

_ON_EVERY_BOARD = (*OFFERS, _SUBMIT, *ROW_ACTIONS, _RECALL, CHECK, HINT, MARKS, HELP)

GAME_ACTIONS = (_RESULT, *_ON_EVERY_BOARD, _RESTART, NEW, STATS, THEME, QUIT)
GAME_KEY_BAR = (_RESULT, HINT, CHECK, MARKS, _RESTART, NEW, HELP, QUIT)
EXERCISE_ACTIONS = (_GO_ON, *_ON_EVERY_BOARD, _BACK, THEME, QUIT)
EXERCISE_KEY_BAR = (_GO_ON, HINT, CHECK, MARKS, _BACK, HELP, QUIT)


def for_help(
    actions: tuple[Action[Any], ...], *, offers_best_guess: bool, is_an_explanation: bool = False
) -> list[Action[Any]]:
    """The actions that the help screen lists, in its order.

    The actions that every board always has come first. The actions that are offered under the
    message come next, and then the rest.
    """
    absent = []
    if not offers_best_guess:
        absent.append(BEST_GUESS)
    if not is_an_explanation:
        absent.append(_READ_WHOLE)
    listed = [action for action in actions if action.help and action not in absent]
    permanent = [action for action in listed if action in _ON_EVERY_BOARD and action not in OFFERS]
    offered = [action for action in listed if action in OFFERS]
    others = [action for action in listed if action not in _ON_EVERY_BOARD]
    return permanent + offered + others
