"""The base of every widget here: one widget draws many chips and finds clicks by position.

A widget for each chip would paint several times slower, and would take clicks out of order.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from mastermind_tui.game.observable import Observable
from mastermind_tui.ui.drawing.spans import Line, Span, Target
from mastermind_tui.ui.looks import Look

if TYPE_CHECKING:
    from mastermind_tui.ui.app import MastermindApp


class Canvas(Widget):
    """Shows what `draw` returns, and draws again whenever one of its models changes."""

    app: "MastermindApp"

    def __init__(self, *models: Observable) -> None:
        super().__init__()
        self._models = models
        self._lines: list[Line] = []
        self._drawn_for: tuple[Size, Size] | None = None

    def draw(self, width: int) -> list[Line]:
        raise NotImplementedError

    def on_mount(self) -> None:
        for model in self._models:
            model.subscribe(self.redraw)

    def on_unmount(self) -> None:
        for model in self._models:
            model.unsubscribe(self.redraw)

    def redraw(self) -> None:
        """Draw at once, so that the next click meets the new lines, and paint what differs."""
        before, self._drawn_for = self._lines, None
        after = self._current_lines()
        if len(after) != len(before):
            self.refresh(layout=self.styles.is_auto_height)
        elif changed := [y for y, line in enumerate(after) if line != before[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def target_at(self, screen_position: Offset) -> Target | None:
        x, y = screen_position - self.content_region.offset
        for span in self._line(y):
            if 0 <= x < cell_len(span.text):
                return span.target
            x -= cell_len(span.text)
        return None

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.draw(width))

    def render_line(self, y: int) -> Strip:
        look, base = self.app.look, self.rich_style
        segments = [_segment(span, look, base) for span in self._line(y) if span.text]
        return Strip(segments).adjust_cell_length(self.size.width, base)

    def _line(self, y: int) -> Line:
        lines = self._current_lines()
        return lines[y] if 0 <= y < len(lines) else []

    def _current_lines(self) -> list[Line]:
        sizes = self.size, self.app.size
        if sizes != self._drawn_for:
            self._drawn_for = sizes
            self._lines = self.draw(self.size.width) if self.size.width else []
        return self._lines


class Drawing(Canvas):
    """A canvas for a plain function of the width."""

    def __init__(self, draw: Callable[[int], list[Line]], *models: Observable) -> None:
        super().__init__(*models)
        self._draw = draw

    def draw(self, width: int) -> list[Line]:
        return self._draw(width)


@lru_cache(maxsize=512)
def _segment(span: Span, look: Look, base: Style) -> Segment:
    ground = base + look.styles["panel"] if span.on_panel else base
    style = look.styles[span.role]
    if not span.edge:
        return Segment(span.text, ground + style)
    if not (style.bgcolor or style.reverse):
        return Segment(" " * len(span.text), ground)
    # Many fonts leave a hairline above an upper half block, but not above a reversed lower one.
    edge = Style(color=style.bgcolor, reverse=span.text.startswith("▀"))
    return Segment("▄" * len(span.text), ground + edge)
