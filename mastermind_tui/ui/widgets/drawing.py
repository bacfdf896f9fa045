"""A widget drawn line by line. A widget for each chip would paint several times slower."""

from collections.abc import Hashable
from functools import lru_cache

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from mastermind_tui.ui.widgets.spans import Line, Span

STEP_OF_BUTTON = {1: 1, 3: -1}  # A left click steps on, and a right click steps back.


class Drawing(Widget):
    """Shows what `draw` returns, and lights whatever target the pointer is on."""

    _lines: list[Line] = []
    _drawn_for: tuple[Size, Size] | None = None
    _pointer: Offset | None = None
    _hovered: Hashable = None

    def draw(self) -> list[Line]:
        raise NotImplementedError

    def redraw(self) -> None:
        """Draw at once, so that the next click meets the new lines, and paint what differs."""
        before, self._drawn_for = self._lines, None
        after = self._current_lines()
        if len(after) != len(before):
            self.refresh()
        elif changed := [y for y, line in enumerate(after) if line != before[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))
        self._point_at(self._pointer)

    def target_at(self, offset: Offset) -> Hashable:
        x, y = offset - self.gutter.top_left
        for span in self._line(y):
            if 0 <= x < len(span.text):
                return span.target
            x -= len(span.text)
        return None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(event.offset)

    def on_leave(self) -> None:
        self._point_at(None)

    def render_line(self, y: int) -> Strip:
        ground = self.visual_style
        segments = [self._segment(span, ground) for span in self._line(y) if span.text]
        return Strip(segments).adjust_cell_length(self.size.width, ground.rich_style)

    def _segment(self, span: Span, ground: Style) -> Segment:
        style = ground + Style.parse(span.style)
        if span.style and span.target is not None and span.target == self._hovered:
            style += Style.parse("$hover")
        if span.edge:
            return _edge(span.text, style, ground)
        return Segment(span.text, style.rich_style)

    def _point_at(self, offset: Offset | None) -> None:
        self._pointer = offset
        target = None if offset is None else self.target_at(offset)
        if target != self._hovered:
            self._hovered = target
            self.refresh()

    def _line(self, y: int) -> Line:
        lines = self._current_lines()
        return lines[y] if 0 <= y < len(lines) else []

    def _current_lines(self) -> list[Line]:
        if (sizes := (self.size, self.app.size)) != self._drawn_for:
            self._drawn_for = sizes
            self._lines = self.draw() if self.size else []
        return self._lines


@lru_cache(maxsize=256)
def _edge(blocks: str, style: Style, ground: Style) -> Segment:
    fill = style.foreground if style.reverse else style.background
    if fill == ground.background and not style.reverse:
        return Segment(" " * len(blocks), ground.rich_style)
    # Many fonts leave a hairline above an upper half block, but not above a reversed lower one.
    edge = Style(foreground=fill, reverse=not blocks.startswith("▄"))
    return Segment(blocks.replace("▀", "▄"), (ground + edge).rich_style)
