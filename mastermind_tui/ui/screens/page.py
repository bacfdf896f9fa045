"""A whole screen of reading, which scrolls if it must."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.actions import SkipAction
from textual.containers import VerticalScroll
from textual.screen import Screen

from mastermind_tui.ui.actions import BACK, Action, HasActions, bindings

# Without priority, these keys would go to any list on the screen that has the focus.
PAGE_UP = Action[object]("up", "pageup", "Up", runs="page(-1)", priority=True)
PAGE_DOWN = Action[object]("down", "pagedown,space", "Down", runs="page(1)", priority=True)


class Page(Screen[None], HasActions):
    """A screen with one scrolling text. A subclass's `ACTIONS` must repeat the actions here."""

    ACTIONS: ClassVar[Sequence[Action[Any]]] = (BACK, PAGE_UP, PAGE_DOWN)
    BINDINGS = bindings(ACTIONS)

    def action_page(self, pages: int) -> None:
        """Scrolls down by the given number of pages, or up if the number is negative."""
        scroller = self.query_one(VerticalScroll)
        if not scroller.max_scroll_y:
            # There is nothing to scroll, so let Textual pass the key on to the focused widget.
            raise SkipAction
        page_height = (
            scroller.size.height - 1
        )  # One line stays in view, to keep the reader's place.
        scroller.scroll_relative(y=pages * page_height, animate=False, immediate=True)
