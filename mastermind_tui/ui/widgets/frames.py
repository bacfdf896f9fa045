"""The frames around a screen's contents: its title bar, its words, a card and a dialog."""

from typing import TypeVar

from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from mastermind_tui.ui.workarounds.widgets import measure_again

W = TypeVar("W", bound=Widget)


class TitleBar(HorizontalGroup):
    """A title on the left, which is cut short if it must be, and a status on the right."""

    DEFAULT_CSS = """
    TitleBar {
        dock: top;
        height: 1;
        padding: 0 1;
        Static { width: auto; }
        .title { width: 1fr; margin-right: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """

    def __init__(self, title: Static | str, *status: Static) -> None:
        title = Static(heading(title)) if isinstance(title, str) else title
        super().__init__(title.add_class("title"), *status)


class MessageArea(VerticalScroll, can_focus=False):
    """Words that scroll if the window is too short for them."""

    DEFAULT_CSS = "MessageArea { height: auto; max-height: 50vh; }"

    def on_mount(self) -> None:
        self.watch(self, "show_vertical_scrollbar", self.screen.refresh_bindings, init=False)

    def on_resize(self) -> None:
        measure_again(self)

    def page(self, pages: int) -> bool:
        """Returns whether there was more that way."""
        before, lines = self.scroll_y, pages * max(self.size.height - 1, 1)
        self.scroll_relative(y=lines, animate=False, immediate=True)
        return self.scroll_y != before

    def scroll_back(self) -> None:
        if self.scroll_y:
            self.scroll_home(animate=False, immediate=True)


def heading(name: str, detail: str = "") -> Content:
    return Content.assemble((name, "bold"), (f"  {detail}", "$muted")).rstrip()


def card(title: str, widget: W) -> W:
    widget.border_title = title
    return widget.add_class("card")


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
