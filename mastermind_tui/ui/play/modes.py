"""The modes of the play screen, and what the player can do in each."""

from enum import Enum, auto

from mastermind_tui.game.model.notice import Checked, Doubt, Hint, Thinking
from mastermind_tui.game.model.play import GameModel


class Mode(Enum):
    ROW = auto()
    NOTES = auto()  # The grid is open, and has the keys.
    THINKING = auto()
    CHECKED = auto()  # A full row is being tried as the code.
    DOUBT = auto()  # A hint is warning of marks that go too far.
    STEP = auto()
    LAST_STEP = auto()
    PASSED = auto()  # An exercise is done, and waits for Enter.
    OVER = auto()


_TOOLS = {"hint", "check", "notes"}
ACTIONS = {
    Mode.ROW: {*_TOOLS, "undo"},
    Mode.NOTES: {*_TOOLS, "undo", "clear_marks", "end_notes"},
    Mode.THINKING: {*_TOOLS, "close"},
    Mode.CHECKED: {*_TOOLS, "best_guess", "close"},
    Mode.DOUBT: {*_TOOLS, "next_step", "take_back", "close"},
    Mode.STEP: {*_TOOLS, "next_step", "step_back", "best_guess", "close"},
    Mode.LAST_STEP: {*_TOOLS, "take_row", "step_back", "best_guess", "close"},
    Mode.PASSED: _TOOLS,
    Mode.OVER: {"result"},
}
# An action that no mode lists can be used in all of them.
MODAL_ACTIONS = frozenset[str]().union(*ACTIONS.values())


def mode_of(model: GameModel) -> Mode:
    """The mode that the model alone decides."""
    match model.notice:
        case _ if model.game.over:
            return Mode.OVER
        case Thinking():
            return Mode.THINKING
        case Checked():
            return Mode.CHECKED
        case Doubt():
            return Mode.DOUBT
        case Hint(proposal=proposal):
            return Mode.LAST_STEP if proposal else Mode.STEP
    return Mode.ROW
