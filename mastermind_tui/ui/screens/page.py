"""A whole screen of reading, which scrolls if it must."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.actions import SkipAction
from textual.containers import VerticalScroll
from textual.screen import Screen

from mastermind_tui.ui.actions import BACK, Action, HasActions, bindings

# These have priority, or a list that has the focus would take their keys.
PAGE_UP = Action[object]("up", "pageup", "Up", runs="page(-1)", priority=True)
PAGE_DOWN = Action[object]("down", "pagedown,space", "Down", runs="page(1)", priority=True)


class Page(Screen[None], HasActions):
    """A screen with one scrolling text. A subclass lists these actions again beside its own."""

    ACTIONS: ClassVar[Sequence[Action[Any]]] = (BACK, PAGE_UP, PAGE_DOWN)
    BINDINGS = bindings(ACTIONS)

    def action_page(self, pages: int) -> None:
        """Scrolls down by so many pages, or up if the number is negative."""
        text = self.query_one(VerticalScroll)
        if not text.max_scroll_y:
            raise SkipAction  # With nothing to scroll, Textual passes the key on to any list.
        page_height = text.size.height - 1  # One line stays in view, to keep the reader's place.
        text.scroll_relative(y=pages * page_height, animate=False, immediate=True)
