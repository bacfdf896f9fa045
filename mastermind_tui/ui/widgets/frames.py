"""The frames around a screen's contents: its title bar, its words, a card and a dialog."""

from typing import TypeVar

from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from mastermind_tui.ui.workarounds.widgets import measure_again

WidgetType = TypeVar("WidgetType", bound=Widget)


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
        # The screen offers its More button only while there is a scrollbar.
        self.watch(self, "show_vertical_scrollbar", self.screen.refresh_bindings, init=False)

    def on_resize(self) -> None:
        measure_again(self)  # The limit on this area's height may have changed with the window.

    def page(self, pages: int) -> bool:
        """Scrolls down by so many pages, or up if that is negative. Returns whether it moved."""
        before = self.scroll_y
        page_height = max(self.size.height - 1, 1)  # Pages overlap by a line, to help the reader.
        self.scroll_relative(y=pages * page_height, animate=False, immediate=True)
        return self.scroll_y != before

    def scroll_back(self) -> None:
        """Returns to the first line."""
        if self.scroll_y:
            self.scroll_home(animate=False, immediate=True)


def heading(name: str, detail: str = "") -> Content:
    """A title in bold, with any detail after it in a quieter colour."""
    return Content.assemble((name, "bold"), (f"  {detail}", "$muted")).rstrip()


def card(title: str, widget: WidgetType) -> WidgetType:
    """Gives the widget a rounded border with this title, and returns it."""
    widget.border_title = title
    return widget.add_class("card")


class Dialog(VerticalGroup):
    """The box that holds the contents of a modal screen."""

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
    SCOPED_CSS = False  # The last CSS rule starts from the screen's classes, so it is not scoped.

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.border_title = title
