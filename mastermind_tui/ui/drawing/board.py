"""The whole board: its rows, scrolled if need be, on a centred panel above a message."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mastermind_tui.ui.drawing.geometry import Geometry
from mastermind_tui.ui.drawing.pieces import legend_entries, legend_line, short_legend
from mastermind_tui.ui.drawing.spans import (
    Line,
    Span,
    Target,
    at_least,
    centred,
    on_panel,
    padded,
    space,
    stacked,
    thick,
    width_of,
    wrapped,
)

_WIDEST_MESSAGE = 90


class Rows(NamedTuple):
    """The rows below the code, top first. Each is drawn only if it is in view."""

    drawers: Sequence[Callable[[], Line]]
    focus: int  # the index of the row to keep in view


def first_in_view(rows: Rows, height: int, scroll: int) -> int:
    """The top row of a scrolling board: just above the focus, so that most played rows show."""
    last = max(len(rows.drawers) - height, 0)
    following = min(max(rows.focus - (2 if height > 3 else 1), 0), last)
    return min(max(following + scroll, 0), last)


def board_lines(
    geometry: Geometry, code: Line, rows: Rows, *, height: int, roomy_height: int, scroll: int
) -> list[Line]:
    """The code, the legend and as many of the rows as fit.

    They take at most `height` lines, and spread out no further than `roomy_height`.
    """
    pitch = geometry.scale.pitch
    if height < 3:  # the palette and the active row matter more than the code's cover
        return _in_view(geometry, rows, height, scroll)
    lines = [code, *_in_view(geometry, rows, height - 1, scroll)]
    if pitch == 3 and 3 * len(lines) <= height:
        tall = [part for line in lines for part in thick(line)]
        return _with_legend(geometry, tall, [legend_entries()])
    if pitch > 1 and 2 * len(lines) - 1 <= height:
        lines = stacked([line] for line in lines)
    else:
        lines = _spread(lines, roomy_height, rows.focus)
    legends = [
        [legend_line(spaced=True)],
        [legend_line(spaced=False)],
        legend_entries(),
        legend_entries(spaced=False),
        [short_legend(" in place  ", " elsewhere  ", " none")],
        [short_legend("hit ", "near ", "no")],
    ]
    return _with_legend(geometry, lines, legends)


def framed(lines: list[Line], inner_width: int, width: int, height: int) -> list[Line]:
    """The lines centred, on a panel if there is room to pad one."""
    padding = min((width - inner_width) // 2 - 1, 3)
    if padding < 1 or height < len(lines) + 2:
        return [[space((width - inner_width) // 2), *line] for line in lines]
    panel_width = inner_width + 2 * padding
    left = space((width - panel_width) // 2)
    return [[left, *on_panel([space(padding), *line], panel_width)] for line in ([], *lines, [])]


def message_lines(text: str, width: int, role: str) -> list[Line]:
    return [centred(line, width) for line in wrapped(text, min(width - 2, _WIDEST_MESSAGE), role)]


def with_message(board: list[Line], message: list[Line], usual: int, height: int) -> list[Line]:
    """Both, centred as if the message had its usual height, so that the board stays still."""
    spare = height - len(board) - usual
    gap = min(spare // 2, 1)
    above = min((spare - gap) // 2, height - len(board) - len(message) - gap)
    if above < 0:
        above = gap = 0
    return [*at_least([], above), *board, *at_least([], gap), *message]


def _in_view(geometry: Geometry, rows: Rows, height: int, scroll: int) -> list[Line]:
    first = first_in_view(rows, height, scroll)
    lines = [draw() for draw in rows.drawers[first : first + max(height, 0)]]
    below = len(rows.drawers) - first - len(lines)
    if len(lines) > 3:
        indent = space(geometry.chips_column)
        if first:
            lines[0] = [indent, Span(f"▲ {first + 1} more", "accent", Target("page(-1)"))]
        if below:
            lines[-1] = [indent, Span(f"▼ {below + 1} more", "accent", Target("page(1)"))]
    return lines


def _spread(lines: list[Line], height: int, focus: int) -> list[Line]:
    """Packed rows, given what blank lines there is room for: first the focus, then those below.

    The rest go under the code, so that the board keeps its height as play climbs.
    """
    if (spare := height - len(lines)) <= 0:
        return lines
    start = max(focus - (spare > 2), 0)
    near = lines[start : start + spare + 1]
    unused = at_least([], spare - len(near) + 1)
    spread = [*lines[:start], *stacked([line] for line in near), *lines[start + len(near) :]]
    return [spread[0], *unused, *spread[1:]]


def _with_legend(geometry: Geometry, lines: list[Line], legends: list[list[Line]]) -> list[Line]:
    """The lines with the first legend that fits beside the code and the rows not yet played."""
    column = geometry.pegs_column
    for legend in legends:
        beside = list(zip(lines, legend, strict=False))
        if len(beside) == len(legend) and all(
            width_of(line) < column and column + width_of(entry) <= geometry.width
            for line, entry in beside
        ):
            top = [[*padded(line, column), *entry] for line, entry in beside]
            return top + lines[len(top) :]
    return lines
