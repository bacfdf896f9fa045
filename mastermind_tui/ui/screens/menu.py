"""A whole screen with one list to choose from, by arrows, by a number or by a click."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.screen import Screen
from textual.widgets import OptionList, Static

from mastermind_tui.ui.actions import BACK, QUIT, Action, HasActions, bindings
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.frames import TitleBar, card
from mastermind_tui.ui.widgets.picker import Picker

_START = Action[object]("start", "enter", "Start")


class Menu(Screen[None], HasActions):
    """A subclass fills `picker`, `about` and `status`, and says what choosing an entry does."""

    DEFAULT_CSS = """
    Menu {
        align: center middle;
        #menu { width: 78; max-width: 100%; max-height: 100%; }
        Picker { height: auto; max-height: 100%; }
        #about { min-height: 2; padding: 0 1; color: $muted; }
        &.-tall #about { margin-top: 1; }
        &.-tall #menu { padding: 1 0; }
        &.-short #menu { border: none; }
        &.-narrow #quit { display: none; }
    }
    """
    ACTIONS: ClassVar[Sequence[Action[Any]]] = (_START, BACK, QUIT)
    BINDINGS = bindings(ACTIONS)

    def __init__(self, title: str, caption: str, numbers: range) -> None:
        """`numbers` gives the number that the player types for each entry, from top to bottom."""
        super().__init__()
        self._title = title
        self._caption = caption
        self._numbers = numbers
        self.picker = Picker()
        self.about = Static(id="about")  # It stands under the list.
        self.status = Static()  # It stands at the right of the title bar.

    def choose(self, number: int) -> None:
        """Starts the entry with this number."""
        raise NotImplementedError

    def highlight(self, number: int) -> None:
        """Highlights the entry with this number."""
        self.picker.highlighted = self._numbers.index(number)

    def compose(self) -> ComposeResult:
        yield TitleBar(self._title, self.status)
        yield card(self._caption, VerticalGroup(self.picker, self.about, id="menu"))
        yield KeyBar(_START, BACK, QUIT)

    def on_key(self, event: events.Key) -> None:
        """Starts the entry whose number was typed."""
        if event.key in map(str, self._numbers):
            self.highlight(int(event.key))
            self.action_start()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.choose(self._numbers[event.option_index])

    def action_start(self) -> None:
        self.picker.action_select()  # The picker then posts `OptionSelected`, as for a click.
