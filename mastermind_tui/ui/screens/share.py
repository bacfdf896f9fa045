"""Shows a text for the player to copy by hand, since not every terminal has a clipboard."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Center, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from mastermind_tui.ui.actions import BACK, QUIT, HasActions, bindings
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.frames import Dialog

_BACK = replace(BACK, keys="escape,enter")
_HOW_TO_COPY = (
    "On your clipboard if the terminal allows it. If not, Shift+drag selects it "
    "(Mac: Fn or Option). It is also printed when you quit."
)


class ShareDialog(ModalScreen[None], HasActions):
    """Shows a text to send. It hides the game behind it, so a screenshot gives no code away."""

    DEFAULT_CSS = """
    ShareDialog {
        VerticalScroll { height: auto; max-height: 60vh; margin: 1 0; }
        #how-to-copy { color: $primary; }
        &.-short VerticalScroll { max-height: 50vh; margin: 0; }
        &.-shortest.-narrow VerticalScroll { max-height: 4; }
    }
    """
    ACTIONS = (_BACK, QUIT)
    BINDINGS = bindings(ACTIONS)
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, text: str) -> None:
        super().__init__(classes="-opaque")
        self._text = text

    def on_mount(self) -> None:
        # The text may end in a command for the friend to run, so scroll to the end.
        self.query_one(VerticalScroll).anchor()

    def compose(self) -> ComposeResult:
        with Dialog("Share"):
            yield Static(_HOW_TO_COPY, id="how-to-copy")
            yield VerticalScroll(Static(self._text, markup=False))
            back = KeyButton(_BACK, focusable=False)
            back.default = True
            yield Center(back)
