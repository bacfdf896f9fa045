"""A widget that is drawn line by line.

The board could be built from one widget for each chip, but it would paint several times slower.
"""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from mastermind_tui.ui.widgets.spans import (
    LOWER_HALF_BLOCK,
    UPPER_HALF_BLOCK,
    Line,
    Span,
    span_at,
)

LEFT_BUTTON = 1
RIGHT_BUTTON = 3
# A click can step through values, such as numbers. The left button goes forward, the right back.
STEP_OF_BUTTON = {LEFT_BUTTON: 1, RIGHT_BUTTON: -1}


class _Sizes(NamedTuple):
    """The sizes on which a drawing depends."""

    widget: Size
    window: Size


class Drawing(Widget):
    """Shows the lines that `draw` returns, and highlights what the pointer is on.

    A span of text can be clicked if it has a *target*, a value that identifies what was clicked.
    """

    _lines: list[Line] = []
    _drawn_for: _Sizes | None = None  # The sizes for which `_lines` was drawn, or None if stale.
    _pointer: Offset | None = None
    _hovered_target: Hashable = None  # The target under the pointer.

    def draw(self) -> list[Line]:
        raise NotImplementedError

    def redraw(self) -> None:
        """Draws the lines again, and repaints those that have changed.

        The lines are drawn now rather than at the next paint. A click may arrive before that paint,
        and its target must be looked up in the new lines.
        """
        old_lines = self._lines
        self._drawn_for = None  # This makes `_current_lines` draw them afresh.
        new_lines = self._current_lines()
        if len(new_lines) != len(old_lines):
            self.refresh()
        else:
            changed_ys = [y for y, line in enumerate(new_lines) if line != old_lines[y]]
            if changed_ys:
                self.refresh(*(Region(0, y, self.size.width, 1) for y in changed_ys))
        self._point_at(self._pointer)  # Something else may be under the pointer now.

    def target_at(self, offset: Offset) -> Hashable:
        """The target of the span at this offset in the widget, or None if it has none."""
        x, y = offset - self.gutter.top_left
        span = span_at(self._line(y), x)
        return None if span is None else span.target

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(event.offset)

    def on_leave(self) -> None:
        self._point_at(None)

    def render_line(self, y: int) -> Strip:
        widget_style = self.visual_style
        segments = [self._segment(span, widget_style) for span in self._line(y) if span.text]
        return Strip(segments).adjust_cell_length(self.size.width, widget_style.rich_style)

    def _segment(self, span: Span, widget_style: Style) -> Segment:
        """A span as Rich paints it, over the widget's own style."""
        style = widget_style + Style.parse(span.style)
        is_hovered = span.target is not None and span.target == self._hovered_target
        # The gap after a chip shares the chip's target, but should not be highlighted with the
        # chip. A gap can be recognised by its having no style.
        if is_hovered and span.style:
            style += Style.parse("$hover")
        if span.is_edge:
            return _edge_segment(span.text, style, widget_style)
        return Segment(span.text, style.rich_style)

    def _point_at(self, offset: Offset | None) -> None:
        """Records where the pointer is, and repaints if it is now on a different target."""
        self._pointer = offset
        target = None if offset is None else self.target_at(offset)
        if target != self._hovered_target:
            self._hovered_target = target
            self.refresh()

    def _line(self, y: int) -> Line:
        lines = self._current_lines()
        return lines[y] if 0 <= y < len(lines) else []

    def _current_lines(self) -> list[Line]:
        """The lines as last drawn, or drawn anew if they are out of date."""
        sizes = _Sizes(self.size, self.app.size)
        if sizes != self._drawn_for:
            self._drawn_for = sizes
            self._lines = self.draw() if self.size else []
        return self._lines


@lru_cache(maxsize=256)
def _edge_segment(blocks: str, chip_style: Style, widget_style: Style) -> Segment:
    """Paints the top or bottom edge of a chip in the chip's background colour.

    `blocks` is a run of lower half blocks, of upper half blocks, or of spaces for whole cells.
    """
    # A reversed style swaps its two colours, so its fill is the foreground.
    fill = chip_style.foreground if chip_style.reverse else chip_style.background
    has_fill = chip_style.reverse or fill != widget_style.background
    if not has_fill:  # This is the edge of a label or a gap, which stays blank.
        return Segment(" " * len(blocks), widget_style.rich_style)
    if blocks.startswith(LOWER_HALF_BLOCK):
        fill_style = widget_style + Style(foreground=fill, reverse=False)
        return Segment(blocks, fill_style.rich_style)
    # Many fonts leave a hairline above an upper half block. So a lower half block is drawn instead,
    # with its colours reversed, which puts the fill in the upper half of the cell. A space with its
    # colours reversed fills the whole cell.
    reversed_style = widget_style + Style(foreground=fill, reverse=True)
    return Segment(blocks.replace(UPPER_HALF_BLOCK, LOWER_HALF_BLOCK), reversed_style.rich_style)
