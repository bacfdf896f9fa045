"""Stacks the rows in the height that there is. What matters least gives way first.

The active row must not move under the pointer. So all that is above it is laid out for the board's
usual height, and a long message takes its lines from what is below.
"""

from typing import NamedTuple

from mastermind_tui.game.marks.signs import Picture
from mastermind_tui.ui.widgets.board import rows
from mastermind_tui.ui.widgets.board.geometry import Geometry, fewest_empty_rows
from mastermind_tui.ui.widgets.board.motion import Frame
from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.widgets.pieces import legend
from mastermind_tui.ui.widgets.spans import Line, Span, blank, padded, space, width_of

_LONG_MESSAGE = 150  # characters. The board keeps lines at its foot for a message of this length.
_PHONE = 34  # columns. The message is this wide even if the notes have made the board narrower.
_ROOM_FOR_LABELS = 5  # A board that scrolls spares a line for its labels if it has more than this.
_FEWEST_PLAYED_ROWS = 3  # Even the active row moves, if that is the only way to show this many.


class View(NamedTuple):
    """How the board is being looked at."""

    height: int
    frame: Frame
    scroll: int = 0  # The played rows that are hidden above those that show.


class _Budget:
    def __init__(self, lines: int) -> None:
        self.left = lines

    def take(self, lines: int) -> int:
        """As many of the lines as are left."""
        taken = max(min(lines, self.left), 0)
        self.left -= taken
        return taken


def board_lines(scene: Scene, geometry: Geometry, view: View) -> list[Line]:
    active = rows.active_row(geometry, scene) if scene.draft else []
    upper = [*_above(scene, geometry, view, len(active)), *active]
    least = min(len(scene.turns), _FEWEST_PLAYED_ROWS)
    upper = upper[max(len(upper) + least - view.height, 0) :]
    lower = _played_rows(scene, geometry, view, room=view.height - len(upper))
    lines, caption = upper + lower, _caption(scene, geometry)
    if len(lines) < view.height:
        lines.append(caption)
    elif upper:
        lines[0] = _beside(lines[0], caption) or lines[0]
    return [*lines, *blank(view.height - len(lines))]


def _above(scene: Scene, geometry: Geometry, view: View, active_lines: int) -> list[Line]:
    """The code, the rows to come and the palette, as far as the played rows leave room."""
    pitch, played, (width, height) = geometry.pitch, len(scene.turns), geometry.size
    palette = [rows.palette(geometry, scene.picture) if scene.editable else []] * bool(scene.draft)
    code = rows.code_row(geometry, (scene.code or ())[: view.frame.uncovered])
    to_come = range(played + 1 + bool(scene.draft), scene.rules.guesses + 1)

    budget = _Budget(height - len(palette) - active_lines - pitch * played)
    code = code * (budget.take(len(code)) == len(code))
    # A long message first closes the gaps between the played rows, and then needs the foot.
    message = _LONG_MESSAGE // max(width, _PHONE) if scene.draft else 0
    foot = budget.take(max(message - played * (pitch - 1), 1))
    empty = budget.take(fewest_empty_rows(scene.rules, len(to_come), height))
    if pitch == 2:
        palette += blank(budget.take(len(palette)))
    budget.take(2 - foot)  # This is the margin under the labels.
    top = blank(budget.take(1 if pitch < 4 else 0))
    empty += budget.take(len(to_come) - empty)
    gap = min(budget.left // max(empty, 1), pitch - 1)
    spare = budget.left - gap * empty
    under = 0 if gap else spare // 2  # Rows with no gaps stand midway, clear of the palette.
    top += [*code, *blank(spare - under)]
    for number in reversed(to_come[:empty]):
        top += [*blank(gap // 2), rows.empty_row(geometry, number), *blank(gap - gap // 2)]
    return [*(_with_legend(geometry, top) if scene.legend else top), *blank(under), *palette]


def _played_rows(scene: Scene, geometry: Geometry, view: View, room: int) -> list[Line]:
    """All of them, evenly spaced, or else some between markers for the rest."""
    numbers = list(range(len(scene.turns), 0, -1))
    pitch = max(min(geometry.pitch, room // max(len(numbers), 1)), 1)

    def drawn(number: int) -> list[Line]:
        picture = scene.picture if scene.pictured is None or number <= scene.pictured else Picture()
        pegs = view.frame.pegs if number == len(scene.turns) else scene.rules.length
        aside = scene.asides[number - 1] if scene.asides else Span("")
        at_pitch, lit = geometry._replace(pitch=pitch), number in scene.lit_rows
        row = rows.played_row(at_pitch, number, scene.turns[number - 1], picture, pegs, aside, lit)
        return [*blank(pitch - len(row)), *row]

    if len(numbers) <= room:
        return [line for number in numbers for line in drawn(number)]
    room -= room > _ROOM_FOR_LABELS
    if scene.lit_rows:  # Those come first, and then the latest that fit.
        others = [number for number in numbers if number not in scene.lit_rows]
        numbers = sorted([*scene.lit_rows, *others[: max(room - len(scene.lit_rows), 0)]])[::-1]
    first = max(min(view.scroll, len(numbers) - room), 0)
    lines = [line for number in numbers[first : first + room] for line in drawn(number)]
    if room > 2 and first:
        lines[0] = rows.more_rows(geometry, first + 1, -1)
    if room > 2 and (below := len(numbers) - first - room) > 0:
        lines[-1] = rows.more_rows(geometry, below + 1, 1)
    return lines


def _caption(scene: Scene, geometry: Geometry) -> Line:
    """What stands under the rows: the labels of the counts or, at first, what to do."""
    if scene.turns:
        labels, end = geometry.scale.counts.labels, geometry.scale.width(geometry.rules.length)
        return [space(geometry.indent + end - len(labels)), Span(labels, "$muted")]
    width, wordings = geometry.size.width, (scene.prompt, scene.prompt.partition(",")[0])
    text = next((text for text in wordings if len(text) <= width), "")
    indent = min(geometry.indent + geometry.scale.label, width - len(text))
    return [space(indent), Span(text, "$primary")]


def _with_legend(geometry: Geometry, lines: list[Line]) -> list[Line]:
    """The legend stands beside the code, if there is room."""
    first = min(max(len(lines) - 3, 0), 1)
    for entries in (legend(geometry.scale.peg), legend(1, brief=True)):
        end = geometry.indent + geometry.scale.width(geometry.rules.length)
        indent = space(end - max(map(width_of, entries)))
        pairs = zip(lines[first:], entries, strict=False)
        merged = [_beside(line, [indent, *entry]) for line, entry in pairs]
        if len(merged) == len(entries) and all(merged):
            return [*lines[:first], *merged, *lines[first + len(merged) :]]
    return lines


def _beside(line: Line, indented: Line) -> Line:
    """Puts the first line into the indent of the second. The result is empty if it does not fit."""
    indent, *rest = indented
    return [*padded(line, len(indent.text)), *rest] if width_of(line) <= len(indent.text) else []
