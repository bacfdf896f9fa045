"""What all screens share, and the two kinds that open over another: dialogs and pages."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.geometry import Offset
from textual.screen import ModalScreen, Screen

from mastermind_tui.ui.drawing.spans import Line, Span, at_least, centred_text
from mastermind_tui.ui.widgets.bars import KeyBar, TitleBar
from mastermind_tui.ui.widgets.buttons import Buttons
from mastermind_tui.ui.widgets.canvas import Canvas, Drawing

if TYPE_CHECKING:
    from mastermind_tui.ui.app import MastermindApp

SMALLEST_WIDTH, SMALLEST_HEIGHT = 34, 12

STATS = Binding("s", "app.statistics", "Stats", tooltip="statistics")
THEME = Binding("t", "app.toggle_theme", "Theme", tooltip="dark or light")
HELP = Binding("question_mark,f1", "app.help", "Help", tooltip="this page")
QUIT = Binding("q", "app.quit", "Quit", tooltip="quit, as does Ctrl+C")


class TooSmall(Canvas):
    """Covers the screen while the terminal is below the smallest size."""

    def draw(self, width: int) -> list[Line]:
        size = f"{SMALLEST_WIDTH}×{SMALLEST_HEIGHT}"
        lines = centred_text(f"Too small. Mastermind needs {size}.", width, "strong")
        if len(lines) > self.size.height:
            lines = centred_text(f"Needs {size}" if width > 10 else size, width, "strong")
        return at_least([], (self.size.height - len(lines)) // 2) + lines


class BaseScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (SMALLEST_WIDTH, "-narrow"), (76, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (SMALLEST_HEIGHT, "-short"), (22, "-tall")]

    app: "MastermindApp"

    def compose(self) -> ComposeResult:
        yield from self.content()
        yield TooSmall()

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def action_type(self, character: str) -> None:
        """Take a character that no binding wanted."""

    def paste(self, text: str) -> None:
        """Take pasted text."""

    def carry(self, number: int | None, position: Offset) -> None:
        """Show the chip that is being dragged, or none."""

    async def action_close(self) -> None:
        await self.app.pop_screen()


class Scrolling(BaseScreen):
    """A screen around one drawing, which scrolls if it must."""

    def body(self, width: int) -> list[Line]:
        raise NotImplementedError

    def action_page(self, pages: int) -> None:
        self.action_scroll(pages * max(self.query_one(VerticalScroll).size.height - 1, 1))

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False, immediate=True)


class Dialog(Scrolling, ModalScreen[None]):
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


class Page(Scrolling):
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
