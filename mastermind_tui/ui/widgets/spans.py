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
    target: Hashable = None  # What the pointer finds here.
    is_edge: bool = False  # An edge shows only the style's fill, and so makes a chip taller.


Line = list[Span]


class Pitch(IntEnum):
    """The lines from one row of chips to the next, which decide how tall a chip is."""

    PACKED = 1  # Chips are one line high, and the rows touch.
    SPACED = 2  # Chips are one line high, with a blank line between the rows.
    THICK = 3  # Chips have half a line more above and below, so they are nearly square.
    THICKEST = 4  # Chips are three lines high, with a blank line between the rows.


def width_of(line: Line) -> int:
    return sum(len(span.text) for span in line)


def span_at(line: Line, column: int) -> Span | None:
    """The span that covers a column, if the line reaches it."""
    start = 0
    for span in line:
        end = start + len(span.text)
        if start <= column < end:
            return span
        start = end
    return None


def space(width: int = 1) -> Span:
    return Span(" " * width)


def blank(lines: int) -> list[Line]:
    return [[] for _ in range(lines)]


def padded(line: Line, width: int) -> Line:
    """The line, with spaces after it if it is shorter than the width."""
    return [*line, space(width - width_of(line))]


def spaced(spans: Iterable[Span], gap: int) -> Line:
    """The spans with gaps between them. A tap on a gap counts for the span before it."""
    line: Line = []
    for span in spans:
        if line:
            line.append(Span(" " * gap, target=line[-1].target))
        line.append(span)
    return line


def with_target(line: Line, target: Hashable) -> Line:
    """The line as one thing to point at."""
    return [Span(span.text, span.style, target) for span in line]


def thick(chips: Line, pitch: int, flat: Sequence[Span] = ()) -> list[Line]:
    """The lines that draw chips as tall as the pitch allows. What is `flat` follows, one line high.

    At the pitch `THICK`, two chips and a flat word are drawn as:

        ▄▄▄ ▄▄▄
         1   2  word
        ▀▀▀ ▀▀▀
    """
    middle = [*chips, *flat]
    if pitch < Pitch.THICK:
        return [middle]
    if pitch == Pitch.THICK:
        return [_edge(chips, LOWER_HALF_BLOCK), middle, _edge(chips, UPPER_HALF_BLOCK)]
    whole_line = _edge(chips, " ")
    return [[], whole_line, middle, whole_line]


def _edge(chips: Line, character: str) -> Line:
    """The line that stands above or below the chips, drawn in one character."""
    return [
        Span(character * len(span.text), span.style, span.target, is_edge=True) for span in chips
    ]


def overlaid(line: Line, column: int, top: Span) -> Line:
    """The line with a span drawn over it. A click there still reaches what is underneath."""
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
