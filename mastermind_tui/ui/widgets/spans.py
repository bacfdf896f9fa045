"""Lines of styled text that a pointer can hit."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from textual.content import Content


class Span(NamedTuple):
    """A run of text in one style, in which every character is one cell wide."""

    text: str
    style: str = ""  # As in Textual's markup, with the theme's variables.
    target: Hashable = None  # What the pointer finds here.
    edge: bool = False  # It only has the style's fill, to make a block taller.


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


def thick(line: Line, pitch: int, flat: Iterable[Span] = ()) -> list[Line]:
    """The line with blocks that are a line lower than the pitch. What is `flat` follows them."""

    def edge(character: str) -> Line:
        return [span._replace(text=character * len(span.text), edge=True) for span in line]

    if pitch < 3:
        return [[*line, *flat]]
    if pitch == 3:
        return [edge("▄"), [*line, *flat], edge("▀")]
    return [[], edge(" "), [*line, *flat], edge(" ")]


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
