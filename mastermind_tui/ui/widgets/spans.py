"""Lines of styled text that a pointer can hit."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from textual.content import Content


class Span(NamedTuple):
    """A run of text in one style, in which every character is one cell wide."""

    text: str
    style: str = ""  # as in Textual's markup, with the theme's variables
    target: Hashable = None  # what the pointer finds here
    edge: bool = False  # drawn in the style's fill colour, to make a block taller


Line = list[Span]


def width_of(line: Line) -> int:
    return sum(len(span.text) for span in line)


def space(width: int = 1) -> Span:
    return Span(" " * width)


def blank(lines: int) -> list[Line]:
    return [[] for _ in range(lines)]


def padded(line: Line, width: int) -> Line:
    return [*line, space(width - width_of(line))]


def spaced(spans: Iterable[Span], gap: int) -> Line:
    """The spans with gaps. A tap on a gap counts for the span before it, as fingers are wide."""
    return [part for span in spans for part in (span, Span(" " * gap, "", span.target))][:-1]


def thick(line: Line, lines: int) -> list[Line]:
    """The line with taller blocks, to fill 1, 3 or 4 lines. One line's height stays as a gap."""

    def filled_with(character: str, *, edge: bool = False) -> Line:
        return [span._replace(text=character * len(span.text), edge=edge) for span in line]

    if lines < 3:
        return [line]
    if lines == 3:
        return [filled_with("▄", edge=True), line, filled_with("▀", edge=True)]
    return [filled_with(" "), line, filled_with(" "), []]


def overlaid(line: Line, column: int, top: Span) -> Line:
    """The line with a span drawn over it. A click there still reaches what is underneath."""
    line = padded(line, column + len(top.text))
    cells = [span._replace(text=character) for span in line for character in span.text]
    for index, character in enumerate(top.text, column):
        cells[index] = Span(character, top.style, cells[index].target)
    return cells


def as_content(*lines: Line) -> Content:
    """The lines as text for one of Textual's widgets."""
    return Content("\n").join(
        Content.assemble(*((span.text, span.style) for span in line)) for line in lines
    )
