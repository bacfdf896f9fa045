"""Spans and lines, and the few ways in which they are arranged."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content


class Target(NamedTuple):
    """What the pointer can do to a span. Actions are Textual's, run on the screen."""

    click: str
    right_click: str | None = None
    gives: int | None = None  # the number that a drag from here carries
    place: int | None = None  # the place that a drop here paints


class Span(NamedTuple):
    text: str
    role: str = "text"  # a key of `Look.styles`
    target: Target | None = None
    edge: bool = False  # drawn in the role's fill colour, to make a chip taller
    on_panel: bool = False


Line = list[Span]


def width_of(line: Line) -> int:
    return sum(cell_len(span.text) for span in line)


def space(width: int = 1) -> Span:
    return Span(" " * width)


def button(label: str, action: str, role: str = "button") -> Span:
    return Span(f" {label} ", role, Target(action))


def joined(spans: Iterable[Span], gap: int = 1) -> Line:
    return [part for span in spans for part in (space(gap), span)][1:]


def padded(line: Line, width: int) -> Line:
    return [*line, space(width - width_of(line))]


def centred(line: Line, width: int) -> Line:
    return [space((width - width_of(line)) // 2), *line]


def spread(left: Line, right: Line, width: int) -> Line:
    return [*padded(left, width - width_of(right)), *right]


def first_fitting(choices: Sequence[Line], width: int) -> Line:
    """The first line that fits, or else the last."""
    return next((line for line in choices if width_of(line) <= width), choices[-1])


def wrapped(text: str, width: int, role: str = "text") -> list[Line]:
    return [[Span(line.plain.rstrip(), role)] for line in Content(text).wrap(max(width, 1))]


def labelled(label: Span, column: int, text: str, width: int) -> list[Line]:
    """A label, with its text wrapped in a column beside it."""
    first, *rest = wrapped(text, width - column) or [[]]
    return [[*padded([label], column), *first], *([space(column), *line] for line in rest)]


def centred_text(text: str, width: int, role: str = "text") -> list[Line]:
    return [centred(line, width) for line in wrapped(text, width, role)]


def at_least(lines: list[Line], height: int) -> list[Line]:
    return lines + [[] for _ in range(height - len(lines))]


def thick(line: Line) -> list[Line]:
    """The line between two lines of half blocks, so that its filled spans stand twice as tall."""
    above, below = (
        [span._replace(text=half * cell_len(span.text), edge=True) for span in line]
        for half in "▄▀"
    )
    return [above, line, below]


def stacked(blocks: Iterable[list[Line]], gap: int = 1) -> list[Line]:
    """The blocks that have any lines, with blank lines between them."""
    return [line for block in blocks if block for line in (*at_least([], gap), *block)][gap:]


def on_panel(line: Line, width: int) -> Line:
    return [Span(*span[:4], on_panel=True) for span in padded(line, width)]


def overlaid(line: Line, column: int, top: Span) -> Line:
    """The line with a span drawn over it. Every character must be one cell wide."""
    line = padded(line, column + len(top.text))
    cells = [span._replace(text=character) for span in line for character in span.text]
    for index, character in enumerate(top.text, column):
        cells[index] = cells[index]._replace(text=character, role=top.role, edge=False)
    return cells


def flowed(items: Iterable[Line], width: int) -> list[Line]:
    """The items side by side, on as many lines as they need."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1]) + 1 + width_of(item) <= width:
            lines[-1] += [space(), *item]
        else:
            lines.append(list(item))
    return lines
