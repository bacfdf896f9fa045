"""What all screens share."""

from contextlib import suppress
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Offset
from textual.screen import Screen

from mastermind_tui.ui.drawing.spans import Line, at_least, centred_text
from mastermind_tui.ui.widgets.canvas import Canvas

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


class Floor(Screen[None]):
    """Lies under all other screens and is never seen, so it need not be laid out."""

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.prevent_default()


class BaseScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    TAKES_TYPING = True
    # Here and not on the app, whose bindings a modal screen would hide.
    BINDINGS = [Binding("ctrl+c,ctrl+q", "app.quit", show=False)]
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (SMALLEST_WIDTH, "-narrow"), (76, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (SMALLEST_HEIGHT, "-short"), (22, "-tall")]

    app: "MastermindApp"

    def compose(self) -> ComposeResult:
        yield from self.content()
        yield TooSmall()

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def on_unmount(self) -> None:
        # Textual keeps the painted lines of a thousand closed widgets alive in this cache.
        with suppress(AttributeError):
            type(self._styles_cache).get_inner_outer.cache_clear()

    def action_type(self, character: str) -> None:
        """Take a character that no binding wanted."""

    def paste(self, text: str) -> None:
        """Take pasted text."""

    def carry(self, number: int | None, position: Offset) -> None:
        """Show the chip that is being dragged, or none."""
