"""The two kinds of screen that open over another: dialogs and pages."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen

from mastermind_tui.ui.drawing.spans import Line, Span
from mastermind_tui.ui.screens.base import QUIT, BaseScreen
from mastermind_tui.ui.widgets.bars import KeyBar, TitleBar
from mastermind_tui.ui.widgets.buttons import Buttons
from mastermind_tui.ui.widgets.canvas import Drawing


class _Overlay(BaseScreen):
    """A screen around one drawing, which scrolls if it must."""

    CSS_PATH = "overlays.tcss"
    TAKES_TYPING = False

    def body(self, width: int) -> list[Line]:
        raise NotImplementedError

    async def action_close(self) -> None:
        await self.app.pop_screen()

    def action_page(self, pages: int) -> None:
        self.action_scroll(pages * max(self.query_one(VerticalScroll).size.height - 1, 1))

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False, immediate=True)


class Dialog(_Overlay, ModalScreen[None]):
    """A box with a button for each binding that is shown."""

    BINDINGS = [
        Binding("right,down,tab", "select(1)", show=False),
        Binding("left,up,shift+tab", "select(-1)", show=False),
        Binding("enter,space", "press", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
    ]

    def content(self) -> ComposeResult:
        with Vertical(id="box"):
            yield VerticalScroll(Drawing(self.body), can_focus=False)
            yield Buttons()

    def action_select(self, step: int) -> None:
        self.query_one(Buttons).select(step)

    async def action_press(self) -> None:
        if action := self.query_one(Buttons).selected_action:
            await self.app.run_action(action, self)


class Page(_Overlay):
    """A whole screen of reading."""

    BINDINGS = [
        Binding("escape", "close", "Back"),
        Binding("pageup", "page(-1)", "Up"),
        Binding("pagedown,space", "page(1)", "Down"),
        Binding("up", "scroll(-1)", show=False),
        Binding("down", "scroll(1)", show=False),
        QUIT,
    ]

    def content(self) -> ComposeResult:
        yield TitleBar(lambda: ([[Span(self.title or "", "strong")]], self.sub_title or ""))
        yield VerticalScroll(Drawing(self.body), can_focus=False)
        yield KeyBar()
