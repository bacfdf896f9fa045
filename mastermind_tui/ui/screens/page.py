"""A whole screen of reading, which scrolls if it must."""

from textual.actions import SkipAction
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.screen import Screen

from mastermind_tui.ui.keys import BACK

# With priority, or a list that has the focus would take them.
PAGE_UP = Binding("pageup", "page(-1)", "Up", key_display="PgUp", priority=True)
PAGE_DOWN = Binding("pagedown,space", "page(1)", "Down", key_display="PgDn", priority=True)


class Page(Screen[None]):
    BINDINGS = [BACK, PAGE_UP, PAGE_DOWN]

    def action_page(self, pages: int) -> None:
        text = self.query_one(VerticalScroll)
        if not text.max_scroll_y:
            raise SkipAction
        text.scroll_relative(y=pages * (text.size.height - 1), animate=False, immediate=True)
