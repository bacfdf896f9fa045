"""Asks before a game is given up."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from mastermind_tui.ui.keys import FOCUS_BY_ARROWS
from mastermind_tui.ui.widgets.buttons import Button
from mastermind_tui.ui.widgets.frames import Dialog


class Question(ModalScreen[bool]):
    """It has no letter keys, so that no typed word can end a game."""

    DEFAULT_CSS = """
    Question {
        Static { text-align: center; margin-bottom: 1; }
        HorizontalGroup { align-horizontal: center; }
        #give-up { margin-left: 2; }
    }
    """
    BINDINGS = [*FOCUS_BY_ARROWS, Binding("escape", "dismiss")]

    def __init__(self, consequence: str) -> None:
        super().__init__()
        self._consequence = consequence

    def compose(self) -> ComposeResult:
        with Dialog("Give up this game?"):
            yield Static(self._consequence, markup=False)
            yield HorizontalGroup(Button("Keep playing"), Button("Give up", id="give-up"))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "give-up")


def ask_to_give_up(screen: Screen[None], consequence: str, then: Callable[[], object]) -> None:
    def answered(gives_up: bool | None) -> None:
        if gives_up:
            screen.call_later(then)

    screen.app.push_screen(Question(consequence), answered)
