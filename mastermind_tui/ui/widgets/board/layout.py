"""Stacks the rows in the height that there is. What matters least gives way first."""

from typing import NamedTuple

from mastermind_tui.ui.widgets.board import rows
from mastermind_tui.ui.widgets.board.geometry import TRAY_LINES, Geometry
from mastermind_tui.ui.widgets.board.motion import Frame
from mastermind_tui.ui.widgets.board.scene import Part, Scene
from mastermind_tui.ui.widgets.pieces import legend
from mastermind_tui.ui.widgets.spans import Line, Span, blank, padded, space, thick, width_of

_AIRY_HEIGHT = 16  # from which the board keeps a margin under its first row
_ROOM_FOR_LABELS = 5  # lines, beyond which a board that scrolls spares one for them
_FEWEST_EMPTY_ROWS = 2  # on a board that is too long to show them all


class View(NamedTuple):
    """How the board is being looked at."""

    height: int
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
    tall = geometry.scale.lines
    played = {
        number: thick(_played_row(scene, geometry, view, number), tall)
        for number in range(len(scene.turns), 0, -1)
    }
    palette = [rows.palette(geometry, scene.ruled_out)] if scene.editable else []
    active = []
    if scene.draft:
        active = thick(rows.active_row(geometry, scene, with_cursor=view.cursor), tall)
    height = min(view.height, geometry.full_height + 2)
    budget = _Budget(height - len(palette) - len(active) - tall * len(played))
    if budget.left >= 0:
        lines = _whole(scene, geometry, view, budget, palette, active, list(played.values()))
    else:
        room = height - len(palette) - len(active)
        shown = [played[number] for number in _worth_showing(scene, room // tall)]
        lines = [*palette, *active, *_window(geometry, shown, room, view)]
    margin = space((geometry.room - geometry.width) // 2)
    lines = [*blank((view.height - height) // 2), *([margin, *line] for line in lines)]
    return [*lines, *blank(view.height - len(lines))]


def _worth_showing(scene: Scene, room: int) -> list[int]:
    """Every row to scroll through or, if some are lit, those and the latest others that fit."""
    rows = range(len(scene.turns), 0, -1)
    if not scene.lit_rows:
        return list(rows)
    others = [number for number in rows if number not in scene.lit_rows]
    spare = max(room - len(scene.lit_rows) - (room > _ROOM_FOR_LABELS), 0)
    return sorted([*scene.lit_rows, *others[:spare]], reverse=True)


def _played_row(scene: Scene, geometry: Geometry, view: View, number: int) -> Line:
    pegs = view.frame.pegs if number == len(scene.turns) else scene.rules.length
    turn, counts = scene.turns[number - 1], view.labelled and not scene.checked
    row = rows.played_row(geometry, number, turn, pegs, copyable=scene.editable, counts=counts)
    if scene.checked:
        row = [*row, *rows.would_be(geometry, turn, scene.checked)]
    return rows.lit(geometry, row) if number in scene.lit_rows else row


def _whole(
    scene: Scene,
    geometry: Geometry,
    view: View,
    budget: _Budget,
    palette: list[Line],
    active: list[Line],
    played: list[list[Line]],
) -> list[Line]:
    """Every played row, and as much else as the budget allows."""
    tall, guesses = geometry.scale.lines, scene.rules.guesses
    code = thick(rows.code_row(geometry, (scene.code or ())[: view.frame.uncovered]), tall)
    unplayed = range(len(scene.turns) + (2 if active else 1), guesses + 1)
    fits_whole = guesses + 2 <= geometry.usual_height
    lost_to_message = geometry.usual_height - view.height
    first_claim = len(unplayed) - lost_to_message if fits_whole else _FEWEST_EMPTY_ROWS

    foot = blank(budget.take_up_to(1)) if geometry.usual_height >= _AIRY_HEIGHT else []
    has_code = budget.take(len(code))
    empty = budget.take_up_to(min(first_claim, len(unplayed)))
    has_caption = budget.take(1)
    if palette and budget.take(TRAY_LINES - 1):
        palette = rows.in_tray(palette[0])
    elif active and not palette:
        palette = blank(budget.take_up_to(1 if tall == 1 else 0))
    gaps = budget.take_up_to(len(played) - 1 if tall == 1 else 0)
    empty += budget.take_up_to(len(unplayed) - empty)
    empty_height = max(tall, 2) if budget.take(empty * (max(tall, 2) - 1)) else 1
    margin = blank(budget.take_up_to(1))

    top = [*margin, *code] if has_code else [*margin]
    top += blank(budget.left)
    for number in reversed(unplayed[:empty]):
        above = min(empty_height - 1, 1)
        top += [*blank(above), rows.empty_row(geometry, number), *blank(empty_height - 1 - above)]
    caption = _caption(scene, geometry) if view.labelled else []
    if top and not has_caption:
        top[-1] = _beside(top[-1], caption) or caption
    if view.labelled:
        top = _with_legend(geometry, top, len(margin))
    lines = [*top, *palette, *active, *([caption] if has_caption else [])]
    for index, row in enumerate(played):  # the latest rows get the gaps
        lines += [*row, []] if index < gaps else row
    return [*lines, *foot]


def _caption(scene: Scene, geometry: Geometry) -> Line:
    """What stands under the active row: the labels of the counts or, at first, what to do."""
    if scene.turns:
        return rows.count_labels(geometry)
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
    """Both on one line, if the first ends within the indent of the second. Otherwise empty."""
    if not indented:
        return line
    indent, *rest = indented
    return [*padded(line, len(indent.text)), *rest] if width_of(line) < len(indent.text) else []


def _window(geometry: Geometry, played: list[list[Line]], room: int, view: View) -> list[Line]:
    """Some of the played rows, between markers for the rest."""
    caption = [rows.count_labels(geometry)] if room > _ROOM_FOR_LABELS and view.labelled else []
    fitting = max((room - len(caption)) // geometry.scale.lines, 1)
    first = max(min(view.scroll, len(played) - fitting), 0)
    shown, below = played[first : first + fitting], len(played) - first - fitting
    if fitting > 2 and first:
        shown[0] = [rows.more_rows(geometry, first + 1, Part.SCROLL_UP)]
    if fitting > 2 and below > 0:
        shown[-1] = [rows.more_rows(geometry, below + 1, Part.SCROLL_DOWN)]
    return [*caption, *(line for row in shown for line in row)]
