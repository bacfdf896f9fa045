"""Lines of styled text that a pointer can hit."""

from collections.abc import Hashable, Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from textual.content import Content

UPPER_HALF_BLOCK = "▀"
LOWER_HALF_BLOCK = "▄"


class Span(NamedTuple):
    """A run of text in one style, in which every character is one cell wide."""

    text: str
    style: str = ""  # As in Textual's markup, with the theme's variables.
    target: Hashable = None  # It identifies what was clicked. Text with no target is not clickable.
    is_edge: bool = False  # Whether the span is the top or bottom edge of a tall chip.


Line = list[Span]


class RowHeight(IntEnum):
    """The lines that a row of chips takes, with any gap. This decides how tall its chips are."""

    PACKED = 1  # Chips are one line high, and the rows touch.
    SPACED = 2  # Chips are one line high, with a blank line between the rows.
    SQUARE = 3  # Chips have half a line more above and below, so they are nearly square.
    LARGEST = 4  # Chips are three lines high, with a blank line between the rows.


def width_of(line: Line) -> int:
    return sum(len(span.text) for span in line)


def span_at(line: Line, column: int) -> Span | None:
    """The span that covers this column, or None if the column is outside the line."""
    start = 0
    for span in line:
        end = start + len(span.text)
        if start <= column < end:
            return span
        start = end
    return None


def space(width: int = 1) -> Span:
    return Span(" " * width)


def blank(line_count: int) -> list[Line]:
    return [[] for _ in range(line_count)]


def padded(line: Line, width: int) -> Line:
    """The line, with spaces after it if it is shorter than the width."""
    return [*line, space(width - width_of(line))]


def spaced(spans: Iterable[Span], gap: int) -> Line:
    """The spans with gaps between them. A click on a gap counts as one on the preceding span."""
    line: Line = []
    for span in spans:
        if line:
            line.append(Span(" " * gap, target=line[-1].target))
        line.append(span)
    return line


def with_target(line: Line, target: Hashable) -> Line:
    """The line with the same target on every span, so that all of it is one thing to click."""
    return [Span(span.text, span.style, target) for span in line]


def lines_of_chips(chips: Line, row_height: int, followed_by: Sequence[Span] = ()) -> list[Line]:
    """The lines that draw a row of chips, as tall as the row's height allows.

    The spans in `followed_by` stand after the chips, and are always one line high. In a row of
    three lines, two chips that are followed by a word are drawn as:

        ▄▄▄ ▄▄▄
         1   2  word
        ▀▀▀ ▀▀▀
    """
    middle = [*chips, *followed_by]
    if row_height < RowHeight.SQUARE:
        return [middle]
    if row_height == RowHeight.SQUARE:
        return [_edge(chips, LOWER_HALF_BLOCK), middle, _edge(chips, UPPER_HALF_BLOCK)]
    gap: Line = []
    solid_edge = _edge(chips, " ")
    return [gap, solid_edge, middle, solid_edge]


def _edge(chips: Line, character: str) -> Line:
    """The line that stands above or below the chips, drawn in one character."""
    return [
        Span(character * len(span.text), span.style, span.target, is_edge=True) for span in chips
    ]


def overlaid(line: Line, column: int, top: Span) -> Line:
    """The line with the span `top` drawn over it, starting at this column.

    The covered cells keep their targets, so a click on `top` still reaches what is underneath.
    """
    cells = _cell_by_cell(padded(line, column + len(top.text)))
    for index, character in enumerate(top.text, start=column):
        cells[index] = Span(character, top.style, cells[index].target)
    return cells


def _cell_by_cell(line: Line) -> Line:
    """The same line, with a span for each character."""
    cells: Line = []
    for span in line:
        cells += [span._replace(text=character) for character in span.text]
    return cells


def as_content(*lines: Line) -> Content:
    """The lines as text for one of Textual's widgets."""
    return Content("\n").join(_line_as_content(line) for line in lines)


def _line_as_content(line: Line) -> Content:
    styled_texts = [(span.text, span.style) for span in line]
    return Content.assemble(*styled_texts)
