"""Asks yes or no before something that cannot be taken back."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from mastermind_tui.ui.actions import BACK, FOCUS_BY_ARROWS, HasActions, bindings
from mastermind_tui.ui.widgets.buttons import Button
from mastermind_tui.ui.widgets.frames import Dialog


class Question(ModalScreen[bool], HasActions):
    """A dialog that is dismissed with True if the answer is yes.

    No is the safe answer, so it has the focus, and Escape means no as well. There are no letter
    keys, so that a word typed by accident cannot answer yes.
    """

    DEFAULT_CSS = """
    Question {
        Static { text-align: center; margin-bottom: 1; }
        HorizontalGroup { align-horizontal: center; }
        #yes { margin-left: 2; }
    }
    """
    ACTIONS = (BACK, *FOCUS_BY_ARROWS)
    BINDINGS = bindings(ACTIONS)
    AUTO_FOCUS = "#no"

    def __init__(self, title: str, words: str, *, no: str, yes: str) -> None:
        """`no` and `yes` label the buttons. A phone fits at most 24 characters of both together."""
        super().__init__()
        self._title = title
        self._words = words
        self._no = no
        self._yes = yes

    def ask(self, screen: Screen[None], then: Callable[[], object]) -> None:
        """Opens over a screen, and calls `then` if the answer is yes."""

        def answered(is_yes: bool | None) -> None:
            if is_yes:
                screen.call_later(then)

        screen.app.push_screen(self, answered)

    def compose(self) -> ComposeResult:
        with Dialog(self._title):
            yield Static(self._words, markup=False)
            with HorizontalGroup():
                yield Button(self._no, id="no")
                yield Button(self._yes, id="yes")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "yes")


def ask_to_give_up(
    screen: Screen[None], consequence: str, then: Callable[[], object], what: str = "game"
) -> None:
    question = Question(f"Give up this {what}?", consequence, no="Keep playing", yes="Give up")
    question.ask(screen, then)
