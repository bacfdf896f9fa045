"""Stacks the board's rows in the height that there is. What matters least gives way first.

From the top, the board has the code, the empty rows that are still to come, the palette, the
active row, the played rows with the latest first, and a caption.

The active row must not move under the pointer. So all that is above it is laid out for the board's
usual height. A long message under the board takes its lines from the played rows and the caption.

A played row is *lit* if it is highlighted because the message is about it.
"""

from typing import NamedTuple

from mastermind_tui.game.marks.signs import Picture
from mastermind_tui.ui.widgets.board import rows
from mastermind_tui.ui.widgets.board.geometry import Geometry, fewest_empty_rows
from mastermind_tui.ui.widgets.board.motion import Frame
from mastermind_tui.ui.widgets.board.played_row import PlayedRow, played_row_lines
from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.widgets.pieces import legend
from mastermind_tui.ui.widgets.spans import Line, RowHeight, Span, blank, padded, space, width_of

_LONG_MESSAGE = 150  # characters. The board keeps lines at its foot for a message of this length.
_NARROWEST_MESSAGE = 34  # columns. The message keeps this width under a narrower board.
_CAPTION_AND_MARGIN = 2  # lines
_ROOM_FOR_CAPTION = 6  # lines. Rows that scroll in this many lines give one up to the caption.
_ROOM_FOR_MARKERS = 3  # lines. With fewer, the markers for hidden rows would leave no row in view.
_FEWEST_PLAYED_ROWS = 3  # Even the active row moves, if that is the only way to show this many.


class View(NamedTuple):
    """How the board is being looked at."""

    height: int  # It is less than the usual height while a long message shows.
    frame: Frame
    scroll: int = 0  # How many played rows are hidden above those that show.


def board_lines(scene: Scene, geometry: Geometry, view: View) -> list[Line]:
    """The whole board, in exactly as many lines as the view has."""
    upper = _upper_part(scene, geometry, view)
    played = _played_rows(scene, geometry, view, room=view.height - len(upper))
    lines = [*upper, *played]
    caption = _caption(scene, geometry)
    if len(lines) < view.height:
        lines.append(caption)
    elif upper and _fits_beside(lines[0], caption):
        # No line is left under the rows, so the caption shares the top line.
        lines[0] = _beside(lines[0], caption)
    return [*lines, *blank(view.height - len(lines))]


def _upper_part(scene: Scene, geometry: Geometry, view: View) -> list[Line]:
    """The active row and all above it. Its top is cut off if the played rows need the lines."""
    active_row = rows.active_row(geometry, scene) if scene.draft else []
    lines = [*_above_active_row(scene, geometry, view.frame, len(active_row)), *active_row]
    # The played rows may take every line except the active row's. They always get one line, even
    # if that cuts into the active row.
    most_for_played_rows = max(view.height - len(active_row), 1)
    kept_for_played_rows = min(len(scene.turns), _FEWEST_PLAYED_ROWS, most_for_played_rows)
    lines_to_cut = max(len(lines) + kept_for_played_rows - view.height, 0)
    return lines[lines_to_cut:]


class _Budget:
    """Lines that are handed out to whatever asks first."""

    def __init__(self, lines: int) -> None:
        self.left = max(lines, 0)

    def take(self, wanted: int) -> int:
        """Takes as many of the lines wanted as are left, and returns how many that was."""
        taken = max(min(wanted, self.left), 0)
        self.left -= taken
        return taken


class _Allotment(NamedTuple):
    """What is granted to each of the parts that the board can do without."""

    shows_code: bool
    empty_rows: int
    top_margin: int  # lines
    under_palette: int  # lines
    spare: int  # The lines that nothing asked for.


def _above_active_row(
    scene: Scene, geometry: Geometry, frame: Frame, active_height: int
) -> list[Line]:
    """The code, the rows to come and the palette, as far as the played rows leave room."""
    uncovered = scene.code[: frame.uncovered] if scene.code else ()
    code_row = rows.code_row(geometry, uncovered)
    palette = _palette_lines(scene, geometry)
    played_height = len(scene.turns) * geometry.row_height
    budget = _Budget(geometry.size.height - len(palette) - active_height - played_height)
    allotment = _allot(budget, scene, geometry, code_height=len(code_row))

    lines = blank(allotment.top_margin)
    if allotment.shows_code:
        lines += code_row
    lines += _empty_rows(scene, geometry, allotment)
    if scene.legend:
        lines = _with_legend(geometry, lines)
    return [*lines, *palette, *blank(allotment.under_palette)]


def _palette_lines(scene: Scene, geometry: Geometry) -> list[Line]:
    """The palette's line, if there is an active row.

    The line is blank while the row cannot be edited, so that the row does not move when editing
    starts and the palette appears.
    """
    if not scene.draft:
        return []
    if not scene.editable:
        return blank(1)
    return [rows.palette(geometry, scene.picture)]


def _allot(budget: _Budget, scene: Scene, geometry: Geometry, code_height: int) -> _Allotment:
    """Shares out the budget among the board's optional parts, the most important first."""
    to_come = len(_rows_to_come(scene))
    code_lines = budget.take(code_height)
    foot_lines = budget.take(_foot_height(scene, geometry))
    empty_rows = budget.take(fewest_empty_rows(scene.rules, to_come, geometry.size.height))
    under_palette = 0
    if scene.draft and geometry.row_height == RowHeight.SPACED:
        under_palette = budget.take(1)
    # This leaves a margin under the caption. The foot needs no entry in the allotment, since it
    # gets whatever lines the other parts do not use.
    budget.take(_CAPTION_AND_MARGIN - foot_lines)
    top_margin = 0
    if geometry.row_height < RowHeight.LARGEST:  # The largest rows bring a blank line of their own.
        top_margin = budget.take(1)
    empty_rows += budget.take(to_come - empty_rows)
    return _Allotment(
        shows_code=code_lines == code_height,
        empty_rows=empty_rows,
        top_margin=top_margin,
        under_palette=under_palette,
        spare=budget.left,
    )


def _foot_height(scene: Scene, geometry: Geometry) -> int:
    """The lines to keep under the played rows: one for the caption, or more for a long message."""
    if not scene.draft:
        return 1
    message_height = _LONG_MESSAGE // max(geometry.size.width, _NARROWEST_MESSAGE)
    # The gaps between the played rows close up for a long message, so fewer lines need be kept.
    gaps = len(scene.turns) * (geometry.row_height - 1)
    return max(message_height - gaps, 1)


def _rows_to_come(scene: Scene) -> range:
    """The numbers of the guesses after the active row, or after the last one played."""
    rows_in_play = len(scene.turns) + 1 if scene.draft else len(scene.turns)
    return range(rows_in_play + 1, scene.rules.guesses + 1)


def _empty_rows(scene: Scene, geometry: Geometry, allotment: _Allotment) -> list[Line]:
    """The next rows to come, with the spare lines spread between and around them."""
    spare_for_each_row = allotment.spare // max(allotment.empty_rows, 1)
    gap = min(spare_for_each_row, geometry.row_height - 1)  # No row gets taller than a played one.
    left_over = allotment.spare - gap * allotment.empty_rows
    # The lines that are left over go above the rows. But rows with no gaps would then touch the
    # palette, so in that case half of the lines go below.
    lines_below = 0 if gap else left_over // 2
    lines_above = left_over - lines_below

    lines = blank(lines_above)
    row_numbers = _rows_to_come(scene)[: allotment.empty_rows]
    for row_number in reversed(row_numbers):
        lines += blank(gap // 2)
        lines.append(rows.empty_row(geometry, row_number))
        lines += blank(gap - gap // 2)
    return lines + blank(lines_below)


def _played_rows(scene: Scene, geometry: Geometry, view: View, room: int) -> list[Line]:
    """The played rows in at most `room` lines, the latest first.

    If the room is short, the rows get shorter. They scroll only if there is not a line for each.
    """
    played = len(scene.turns)
    if not played:
        return []
    if played > room:
        return _scrolling_rows(scene, geometry._replace(row_height=RowHeight.PACKED), view, room)
    geometry = geometry._replace(row_height=min(geometry.row_height, room // played))
    lines: list[Line] = []
    for row_number in range(played, 0, -1):
        row = played_row_lines(geometry, _played_row(scene, row_number, view.frame))
        lines += blank(geometry.row_height - len(row))
        lines += row
    return lines


def _scrolling_rows(scene: Scene, geometry: Geometry, view: View, room: int) -> list[Line]:
    """Some of the played rows, a line each, between markers such as `▼ 3 more` for the rest."""
    if room >= _ROOM_FOR_CAPTION:
        room -= 1  # This line is left for the caption.
    row_numbers = _rows_to_scroll_through(scene, room)
    hidden = max(len(row_numbers) - room, 0)
    hidden_above = min(max(view.scroll, 0), hidden)
    hidden_below = hidden - hidden_above

    lines: list[Line] = []
    for row_number in row_numbers[hidden_above : hidden_above + room]:
        lines += played_row_lines(geometry, _played_row(scene, row_number, view.frame))
    if room >= _ROOM_FOR_MARKERS:
        # A marker takes the place of a row, and so hides one more.
        if hidden_above:
            lines[0] = rows.more_rows(geometry, hidden_above + 1, direction=-1)
        if hidden_below:
            lines[-1] = rows.more_rows(geometry, hidden_below + 1, direction=1)
    return lines


def _rows_to_scroll_through(scene: Scene, room: int) -> list[int]:
    """The numbers of the played rows that can be scrolled to, the latest first.

    As a rule that is all of them. But lit rows must be in view, so while any row is lit, the list
    has only the lit rows and as many of the latest others as fit in the room.
    """
    row_numbers = list(range(len(scene.turns), 0, -1))
    if not scene.lit_rows:
        return row_numbers
    unlit = [row_number for row_number in row_numbers if row_number not in scene.lit_rows]
    room_for_unlit = max(room - len(scene.lit_rows), 0)
    return sorted([*scene.lit_rows, *unlit[:room_for_unlit]], reverse=True)


def _played_row(scene: Scene, row_number: int, frame: Frame) -> PlayedRow:
    """What one played row shows. The rows are counted from 1."""
    last_with_picture = scene.last_row_with_picture
    shows_picture = last_with_picture is None or row_number <= last_with_picture
    is_latest = row_number == len(scene.turns)
    return PlayedRow(
        row_number=row_number,
        turn=scene.turns[row_number - 1],
        picture=scene.picture if shows_picture else Picture(),
        pegs_shown=frame.pegs if is_latest else scene.rules.length,
        aside=scene.asides[row_number - 1] if scene.asides else Span(""),
        is_lit=row_number in scene.lit_rows,
    )


def _caption(scene: Scene, geometry: Geometry) -> Line:
    """The line under the rows: the labels of the counts or, before any guess, the prompt."""
    if scene.turns:
        labels = geometry.scale.counts.labels
        return [space(geometry.counts_end - len(labels)), Span(labels, "$muted")]
    prompt = _shortened(scene.prompt, geometry.size.width)
    indent = min(geometry.chips_start, geometry.size.width - len(prompt))
    return [space(indent), Span(prompt, "$primary")]


def _shortened(prompt: str, width: int) -> str:
    """The prompt if it fits, or else its words up to the comma, or else nothing."""
    first_words = prompt.partition(",")[0]
    for text in (prompt, first_words):
        if len(text) <= width:
            return text
    return ""


def _with_legend(geometry: Geometry, lines: list[Line]) -> list[Line]:
    """The top lines of the board, with the legend on their right if there is room for it."""
    full_legend = legend(geometry.scale.peg)
    brief_legend = legend(width=1, brief=True)
    for entries in (full_legend, brief_legend):
        start = 1 if len(lines) > len(entries) else 0  # A line to spare is a margin above it.
        end = start + len(entries)
        if end > len(lines):
            continue
        indent = space(geometry.counts_end - max(map(width_of, entries)))
        indented_entries = [[indent, *entry] for entry in entries]
        pairs = list(zip(lines[start:end], indented_entries, strict=True))
        if all(_fits_beside(line, entry) for line, entry in pairs):
            joined = [_beside(line, entry) for line, entry in pairs]
            return [*lines[:start], *joined, *lines[end:]]
    return lines


def _fits_beside(line: Line, indented: Line) -> bool:
    """Whether `line` fits into the indent of `indented`, whose first span is all spaces."""
    indent = indented[0]
    return width_of(line) <= len(indent.text)


def _beside(line: Line, indented: Line) -> Line:
    """Joins two lines into one, by putting `line` in place of the indent of `indented`."""
    indent, *rest = indented
    return [*padded(line, len(indent.text)), *rest]
