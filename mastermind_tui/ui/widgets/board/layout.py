"""Stacks the rows in the height that there is. What matters least gives way first.

The active row must not move under the pointer. So all that is above it is laid out for the board's
usual height, and a long message takes its lines from what is below.
"""

from typing import NamedTuple

from mastermind_tui.ui.widgets.board import rows
from mastermind_tui.ui.widgets.board.geometry import TRAY_LINES, Geometry
from mastermind_tui.ui.widgets.board.motion import Frame
from mastermind_tui.ui.widgets.board.scene import Part, Scene
from mastermind_tui.ui.widgets.pieces import gauge, legend
from mastermind_tui.ui.widgets.spans import Line, Span, blank, padded, space, thick, width_of

# The board keeps enough lines under the active row for a message of so many characters.
_LONG_MESSAGE = 140
_FEWEST_PLAYED_ROWS = 3  # Even the active row moves, if that is the only way to show so many.
# A board that scrolls spares a line for its labels if it has more lines than this.
_ROOM_FOR_LABELS = 5
_FEWEST_EMPTY_ROWS = 2  # A board that is too long to show them all still shows so many.


class View(NamedTuple):
    """How the board is being looked at."""

    height: int
    window_width: int
    frame: Frame
    scroll: int  # played rows hidden above those that show
    cursor: bool
    labelled: bool  # with the counts and the legend


class _Budget:
    def __init__(self, lines: int) -> None:
        self.left = lines

    def take(self, lines: int) -> bool:
        enough = lines <= self.left
        self.left -= lines if enough else 0
        return enough

    def take_up_to(self, lines: int) -> int:
        taken = max(min(lines, self.left), 0)
        self.left -= taken
        return taken


def board_lines(scene: Scene, geometry: Geometry, view: View) -> list[Line]:
    tall, active = geometry.scale.lines, []
    if scene.draft:
        active = thick(rows.active_row(geometry, scene, with_cursor=view.cursor), tall)
    above = _above(scene, geometry, view, len(active))
    least = len(active) + tall * min(len(scene.turns), _FEWEST_PLAYED_ROWS)
    above = above[max(len(above) + least - view.height, 0) :]
    room = view.height - len(above) - len(active)
    caption = _caption(scene, geometry) if view.labelled else []
    if room > tall * len(scene.turns):
        below = _spread_out(scene, geometry, view, room, caption)
    else:
        below = _window(scene, geometry, view, room)
        if len(above) > 1:  # The top line takes the caption, and gives way to that of a check.
            above[0] = _beside(above[0], caption) or (caption if scene.checked else above[0])
    margin = space((geometry.room - geometry.width) // 2)
    lines = [[margin, *line] for line in (*above, *active, *below)]
    return [*lines, *blank(view.height - len(lines))]


def _above(scene: Scene, geometry: Geometry, view: View, active_lines: int) -> list[Line]:
    """The code, the rows to come and the palette, as far as the played rows leave room."""
    tall, played = geometry.scale.lines, len(scene.turns)
    height = min(geometry.usual_height, geometry.full_height + 2)
    palette = [rows.palette(geometry, scene.findings)] if scene.draft else []
    budget = _Budget(height - len(palette) - active_lines - tall * played)
    code = thick(rows.code_row(geometry, (scene.code or ())[: view.frame.uncovered]), tall)
    unplayed = range(played + (2 if scene.draft else 1), scene.rules.guesses + 1)
    fits_whole = scene.rules.guesses + 2 <= geometry.usual_height

    has_code = budget.take(len(code))
    under = budget.take_up_to(max(_LONG_MESSAGE // view.window_width, 1) if scene.draft else 0)
    empty = budget.take_up_to(
        min(len(unplayed), len(unplayed) if fits_whole else _FEWEST_EMPTY_ROWS)
    )
    if palette and budget.take(TRAY_LINES - 1):
        palette = rows.in_tray(palette[0])
    budget.take_up_to(1 + played * (tall == 1) - under)  # These are for the caption and the gaps.
    empty += budget.take_up_to(len(unplayed) - empty)
    empty_height = max(tall, 2) if budget.take(empty * (max(tall, 2) - 1)) else 1
    margin = blank(budget.take_up_to(1))
    budget.take_up_to(1)  # This is for the margin at the foot.

    top = [*margin, *code * has_code, *blank(max(budget.left, 0))]
    for number in reversed(unplayed[:empty]):
        gap = min(empty_height - 1, 1)
        top += [*blank(gap), rows.empty_row(geometry, number), *blank(empty_height - 1 - gap)]
    if view.labelled and not scene.checked:
        top = _with_legend(geometry, top, len(margin))
    centring = blank((geometry.usual_height - height) // 2)
    return [*centring, *top, *(palette if scene.editable else blank(len(palette)))]


def _spread_out(
    scene: Scene, geometry: Geometry, view: View, room: int, caption: Line
) -> list[Line]:
    """Every played row and, under them, the caption. The latest rows get the spare lines."""
    gaps = room - 1 - len(scene.turns) if geometry.scale.lines == 1 else 0
    lines: list[Line] = []
    for index, number in enumerate(range(len(scene.turns), 0, -1)):
        has_gap = index < gaps if scene.draft or gaps >= len(scene.turns) else 0 < index <= gaps
        lines += [*blank(has_gap), *_played_row(scene, geometry, view, number)]
    return [*lines, caption]


def _worth_showing(scene: Scene, room: int) -> list[int]:
    """The rows to scroll through. If some are lit, those come first, then the latest that fit."""
    rows = range(len(scene.turns), 0, -1)
    if not scene.lit_rows or len(rows) <= room:
        return list(rows)
    others = [number for number in rows if number not in scene.lit_rows]
    spare = max(room - len(scene.lit_rows) - (room > _ROOM_FOR_LABELS), 0)
    return sorted([*scene.lit_rows, *others[:spare]], reverse=True)


def _played_row(scene: Scene, geometry: Geometry, view: View, number: int) -> list[Line]:
    turn, scale, length = scene.turns[number - 1], geometry.scale, scene.rules.length
    pegs = view.frame.pegs if number == len(scene.turns) else length
    row = rows.played_row(geometry, number, turn, scene.findings, copyable=scene.editable)
    row = [*row, *gauge(turn.feedback, length, scale.peg)[:pegs]]
    if scene.checked:
        row += rows.would_be(geometry, turn, scene.checked)
    elif view.labelled and pegs == length:
        row.append(Span(scale.counts.columns.format(*turn.feedback), "bold"))
    return thick(rows.lit(geometry, row) if number in scene.lit_rows else row, scale.lines)


def _caption(scene: Scene, geometry: Geometry) -> Line:
    """What stands under the rows: the labels of the counts or, at first, what to do."""
    if scene.turns:
        return rows.count_labels(geometry, scene)
    wordings = (scene.prompt, scene.prompt.partition(",")[0])
    text = next((text for text in wordings if len(text) <= geometry.width), "")
    return [space(min(geometry.scale.label, geometry.width - len(text))), Span(text, "$primary")]


def _with_legend(geometry: Geometry, lines: list[Line], first: int) -> list[Line]:
    """The lines with the legend beside the code, stacked or else on one line, if it fits."""
    stacked = [legend(min(geometry.scale.peg, 3), brief=brief) for brief in (False, True)]
    in_line = [[span for entry in legend(1) for span in (space(), *entry)]]
    for entries in (*stacked, in_line):
        indent = space(geometry.width - max(map(width_of, entries)))
        pairs = zip(lines[first:], entries, strict=False)
        merged = [_beside(line, [indent, *entry]) for line, entry in pairs]
        if len(merged) == len(entries) and all(merged):
            return [*lines[:first], *merged, *lines[first + len(merged) :]]
    return lines


def _beside(line: Line, indented: Line) -> Line:
    """Puts the first line into the indent of the second. The result is empty if it does not fit."""
    if not indented:
        return line
    indent, *rest = indented
    return [*padded(line, len(indent.text)), *rest] if width_of(line) < len(indent.text) else []


def _window(scene: Scene, geometry: Geometry, view: View, room: int) -> list[Line]:
    """Some of the played rows, between markers for the rest."""
    numbers = _worth_showing(scene, room // geometry.scale.lines)
    has_caption = view.labelled and len(scene.turns) > room > _ROOM_FOR_LABELS
    fitting = max((room - has_caption) // geometry.scale.lines, 1)
    first = max(min(view.scroll, len(numbers) - fitting), 0)
    shown = [_played_row(scene, geometry, view, n) for n in numbers[first : first + fitting]]
    if fitting > 2 and first:
        shown[0] = [rows.more_rows(geometry, first + 1, Part.SCROLL_UP)]
    if fitting > 2 and (below := len(numbers) - first - fitting) > 0:
        shown[-1] = [rows.more_rows(geometry, below + 1, Part.SCROLL_DOWN)]
    return [*(line for row in shown for line in row), *[_caption(scene, geometry)] * has_caption]
