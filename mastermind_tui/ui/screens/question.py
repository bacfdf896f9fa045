"""A dialog that asks the player to choose."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from mastermind_tui.ui.keys import FOCUS_BY_ARROWS
from mastermind_tui.ui.widgets.buttons import Button
from mastermind_tui.ui.widgets.frames import Dialog

_GIVE_UP = "Give up"


class Question(ModalScreen[str | None]):
    """Dismisses with the answer, or None for Escape. It has no letter keys, for safety."""

    DEFAULT_CSS = """
    Question {
        Static { text-align: center; margin-bottom: 1; }
        HorizontalGroup { align-horizontal: center; }
        Button { margin-right: 2; }
        &.-narrow Button { margin-right: 1; }
        &.-narrow Button:last-child, Button:last-child { margin: 0; }
    }
    """
    BINDINGS = [*FOCUS_BY_ARROWS, Binding("escape", "dismiss")]

    def __init__(self, title: str, text: str, answers: Sequence[str]) -> None:
        super().__init__()
        self._title, self._text, self._answers = title, text, answers

    def compose(self) -> ComposeResult:
        with Dialog(self._title):
            yield Static(self._text, markup=False)
            yield HorizontalGroup(*(Button(answer, name=answer) for answer in self._answers))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.name)


def ask_to_give_up(screen: Screen[None], consequence: str, then: Callable[[], object]) -> None:
    def answered(answer: str | None) -> None:
        if answer == _GIVE_UP:
            screen.call_later(then)

    question = Question("Give up this game?", consequence, ["Keep playing", _GIVE_UP])
    screen.app.push_screen(question, answered)
