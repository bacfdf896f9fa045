"""The box of a dialog."""

from textual.containers import VerticalGroup


class Dialog(VerticalGroup):
    DEFAULT_CSS = """
    Dialog {
        width: 56;
        max-width: 100%;
        max-height: 100%;
        overflow-y: auto;
        scrollbar-size-vertical: 1;
        padding: 1 2;
        border: round $primary;
        border-title-style: bold;
        background: $background;
    }
    .-short Dialog, .-narrow Dialog { padding: 0 1; }
    """
    SCOPED_CSS = False

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.border_title = title
