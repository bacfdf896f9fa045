"""Stacks the board's rows in the height available, leaving out the least important parts first.

From the top, the board has the code, the empty rows that are still to come, the palette, the
active row, the played rows with the latest first, and a caption.

A long message under the board makes the board shorter than usual, but the active row must not move
under the pointer when that happens. So everything above the active row is laid out for the board's
usual height, and the lines for the message are taken from the played rows and the caption.

A played row is *lit* if it is highlighted because the message is about it. The *foot* is the lines
under the played rows. The *frame* is the present moment of the animation that follows a guess. The
*picture* is what is known about the code, which shows as small pegs on the played chips.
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

# The board keeps enough lines free at its foot for a message of this many characters.
_LONG_MESSAGE_LENGTH = 150
_LEAST_MESSAGE_WIDTH = 34  # The message has at least this width, however narrow the board is.
_CAPTION_HEIGHT = 1
_BOTTOM_MARGIN = 1
# If the played rows scroll and have at least this many lines, one line is left for the caption.
_ROOM_FOR_CAPTION = 6
# The two markers for hidden rows need this many lines, so that one row stays in view between them.
_ROOM_FOR_MARKERS = 3
# This many played rows are kept in view, even if the active row has to move up to make room.
_FEWEST_PLAYED_ROWS = 3


class View(NamedTuple):
    """The present state of the board's widget: its height, its animation and its scrolling."""

    height: int  # It is less than the usual height while a long message shows.
    frame: Frame
    scroll: int = 0  # How many played rows are hidden above those that show.


def board_lines(scene: Scene, geometry: Geometry, view: View) -> list[Line]:
    """The whole board, in exactly as many lines as the view has."""
    upper_lines = _upper_part(scene, geometry, view)
    played_lines = _played_rows(scene, geometry, view, room=view.height - len(upper_lines))
    lines = [*upper_lines, *played_lines]
    caption = _caption(scene, geometry)
    if len(lines) < view.height:
        lines.append(caption)
    elif upper_lines and _fits_beside(lines[0], caption):
        # No line is left under the rows, so the caption shares the top line.
        lines[0] = _beside(lines[0], caption)
    return [*lines, *blank(view.height - len(lines))]


def _upper_part(scene: Scene, geometry: Geometry, view: View) -> list[Line]:
    """The lines of the active row and of everything above it.

    The topmost lines are dropped if there would otherwise be too little room for the played rows.
    """
    active_row = rows.active_row(geometry, scene) if scene.draft is not None else []
    above = _above_active_row(scene, geometry, view.frame, active_height=len(active_row))
    lines = [*above, *active_row]
    # The played rows may take every line except the active row's. They always get one line, even
    # if that cuts into the active row.
    most_room_for_played = max(view.height - len(active_row), 1)
    room_kept_for_played = min(len(scene.turns), _FEWEST_PLAYED_ROWS, most_room_for_played)
    cut_line_count = max(len(lines) + room_kept_for_played - view.height, 0)
    return lines[cut_line_count:]


class _Budget:
    """Lines that are handed out to whatever asks first."""

    def __init__(self, line_count: int) -> None:
        self.left_count = max(line_count, 0)

    def take(self, wanted_count: int) -> int:
        """Takes as many of the lines wanted as are left, and returns how many that was."""
        taken_count = max(min(wanted_count, self.left_count), 0)
        self.left_count -= taken_count
        return taken_count


class _Allotment(NamedTuple):
    """How much room each optional part of the board is given."""

    shows_code: bool
    empty_row_count: int
    top_margin: int  # lines
    gap_under_palette: int  # lines
    spare_height: int  # The lines that nothing asked for.


def _above_active_row(
    scene: Scene, geometry: Geometry, frame: Frame, active_height: int
) -> list[Line]:
    """The code, the rows to come and the palette, as far as the played rows leave room."""
    uncovered_numbers = scene.code[: frame.numbers_uncovered] if scene.code else ()
    code_row = rows.code_row(geometry, uncovered_numbers)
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
    return [*lines, *palette, *blank(allotment.gap_under_palette)]


def _palette_lines(scene: Scene, geometry: Geometry) -> list[Line]:
    """The palette's line, if there is an active row.

    The line is blank while the row cannot be edited, so that the row does not move when editing
    starts and the palette appears.
    """
    if scene.draft is None:
        return []
    if not scene.editable:
        return blank(1)
    return [rows.palette(geometry, scene.picture)]


def _allot(budget: _Budget, scene: Scene, geometry: Geometry, code_height: int) -> _Allotment:
    """Shares out the budget among the board's optional parts, the most important first.

    The foot's share is taken but not returned, since any lines that are not drawn end up there.
    """
    guesses_to_come = len(_rows_to_come(scene))
    least_empty_count = fewest_empty_rows(scene.rules, guesses_to_come, geometry.size.height)

    granted_code_height = budget.take(code_height)
    granted_foot_height = budget.take(_foot_height(scene, geometry))
    empty_row_count = budget.take(least_empty_count)
    gap_under_palette = 0
    # Only spaced rows need a gap added here. Taller rows bring their own, and packed ones touch.
    if scene.draft is not None and geometry.row_height == RowHeight.SPACED:
        gap_under_palette = budget.take(1)
    foot_height_with_margin = _CAPTION_HEIGHT + _BOTTOM_MARGIN
    if granted_foot_height < foot_height_with_margin:
        budget.take(foot_height_with_margin - granted_foot_height)
    top_margin = 0
    if geometry.row_height < RowHeight.LARGEST:  # The largest rows bring a blank line of their own.
        top_margin = budget.take(1)
    empty_row_count += budget.take(guesses_to_come - empty_row_count)
    return _Allotment(
        shows_code=granted_code_height == code_height,
        empty_row_count=empty_row_count,
        top_margin=top_margin,
        gap_under_palette=gap_under_palette,
        spare_height=budget.left_count,
    )


def _foot_height(scene: Scene, geometry: Geometry) -> int:
    """The lines to keep under the played rows: one for the caption, or more for a long message."""
    if scene.draft is None:  # There is no active row that a long message could move.
        return _CAPTION_HEIGHT
    message_height = _LONG_MESSAGE_LENGTH // max(geometry.size.width, _LEAST_MESSAGE_WIDTH)
    # While a long message shows, the played rows can be packed. That supplies some of the message's
    # lines, so only the remainder has to be kept free.
    saved_by_each_row = geometry.row_height - RowHeight.PACKED
    return max(message_height - len(scene.turns) * saved_by_each_row, _CAPTION_HEIGHT)


def _rows_to_come(scene: Scene) -> range:
    """The numbers of the rows after the active row, or after the played rows if none is active."""
    return range(scene.rows_in_play + 1, scene.rules.guesses + 1)


def _empty_rows(scene: Scene, geometry: Geometry, allotment: _Allotment) -> list[Line]:
    """The lines of the empty rows, with the spare lines spread between and around the rows.

    The row with the highest number comes first, since it stands at the top.
    """
    row_count = allotment.empty_row_count
    spare_for_each_row = allotment.spare_height // max(row_count, 1)
    widest_gap = geometry.row_height - 1  # With its one line, the row is as tall as a played row.
    gap = min(spare_for_each_row, widest_gap)
    left_over_height = allotment.spare_height - gap * row_count
    # The lines that are left over go above the rows. But rows with no gaps would then touch the
    # palette, so in that case half of the lines go below.
    bottom_margin = left_over_height // 2 if gap == 0 else 0
    top_margin = left_over_height - bottom_margin

    lines = blank(top_margin)
    row_numbers = _rows_to_come(scene)[:row_count]
    for row_number in reversed(row_numbers):
        lines += blank(gap // 2)  # Each row stands in the middle of its gap.
        lines.append(rows.empty_row(geometry, row_number))
        lines += blank(gap - gap // 2)
    return lines + blank(bottom_margin)


def _played_rows(scene: Scene, geometry: Geometry, view: View, room: int) -> list[Line]:
    """The played rows in at most `room` lines, the latest first.

    If the rows do not fit at their usual height, they are made shorter. If they do not fit even at
    one line each, they scroll.
    """
    row_count = len(scene.turns)
    if not row_count:
        return []
    if row_count > room:
        return _scrolling_rows(scene, geometry._replace(row_height=RowHeight.PACKED), view, room)
    largest_row_height = room // row_count
    geometry = geometry._replace(row_height=min(geometry.row_height, largest_row_height))
    lines: list[Line] = []
    for row_number in range(row_count, 0, -1):
        row = played_row_lines(geometry, _played_row(scene, row_number, view.frame))
        lines += blank(geometry.row_height - len(row))  # This is the gap above a spaced row.
        lines += row
    return lines


def _scrolling_rows(scene: Scene, geometry: Geometry, view: View, room: int) -> list[Line]:
    """As many played rows as fit in `room` lines, at one line each, the latest first.

    A marker such as `▼ 3 more` stands for the rows that are hidden above or below.
    """
    if room >= _ROOM_FOR_CAPTION:
        room -= _CAPTION_HEIGHT
    row_numbers = _rows_to_scroll_through(scene, room)
    hidden_count = max(len(row_numbers) - room, 0)
    hidden_above_count = min(max(view.scroll, 0), hidden_count)
    hidden_below_count = hidden_count - hidden_above_count

    lines: list[Line] = []
    for row_number in row_numbers[hidden_above_count : hidden_above_count + room]:
        lines += played_row_lines(geometry, _played_row(scene, row_number, view.frame))
    if room >= _ROOM_FOR_MARKERS:
        # A marker takes the place of a row, and so hides one more.
        if hidden_above_count:
            lines[0] = rows.more_rows(geometry, hidden_above_count + 1, direction=-1)
        if hidden_below_count:
            lines[-1] = rows.more_rows(geometry, hidden_below_count + 1, direction=1)
    return lines


def _rows_to_scroll_through(scene: Scene, room: int) -> list[int]:
    """The numbers of the played rows that can be scrolled to, the latest first.

    Normally the list has every played row. But lit rows must be in view. So while any row is lit,
    the list has only the lit rows, and as many of the latest unlit rows as fit in the room.
    """
    row_numbers = list(range(len(scene.turns), 0, -1))
    if not scene.lit_rows:
        return row_numbers
    unlit_rows = [row_number for row_number in row_numbers if row_number not in scene.lit_rows]
    room_for_unlit = max(room - len(scene.lit_rows), 0)
    return sorted([*scene.lit_rows, *unlit_rows[:room_for_unlit]], reverse=True)


def _played_row(scene: Scene, row_number: int, frame: Frame) -> PlayedRow:
    """What one played row shows. The rows are counted from 1."""
    last_row_with_picture = scene.last_row_with_picture
    shows_picture = last_row_with_picture is None or row_number <= last_row_with_picture
    is_latest = row_number == len(scene.turns)
    return PlayedRow(
        row_number=row_number,
        turn=scene.turns[row_number - 1],
        picture=scene.picture if shows_picture else Picture(),
        pegs_shown=frame.pegs_shown if is_latest else scene.rules.length,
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
    """Returns `lines`, the top lines of the board, with the legend of the pegs on their right.

    The full legend is tried first, and then the brief one. If neither fits, no legend is added.
    """
    full_legend = legend(geometry.scale.peg)
    brief_legend = legend(width=1, brief=True)
    for entries in (full_legend, brief_legend):
        joined = _with_entries_beside(lines, entries, right_edge=geometry.counts_end)
        if joined is not None:
            return joined
    return lines


def _with_entries_beside(
    lines: list[Line], entries: list[Line], right_edge: int
) -> list[Line] | None:
    """The lines with a legend's entries against the right edge, or None if they do not fit."""
    if len(lines) < len(entries):
        return None
    top_margin = 1 if len(lines) > len(entries) else 0
    indent = space(right_edge - max(map(width_of, entries)))
    joined = list(lines)
    for y, entry in enumerate(entries, start=top_margin):
        indented = [indent, *entry]
        if not _fits_beside(lines[y], indented):
            return None
        joined[y] = _beside(lines[y], indented)
    return joined


def _fits_beside(line: Line, indented: Line) -> bool:
    """Whether `line` is no wider than the span of spaces with which `indented` starts."""
    indent = indented[0]
    return width_of(line) <= len(indent.text)


def _beside(line: Line, indented: Line) -> Line:
    """Joins two lines into one, by putting `line` in place of the indent of `indented`."""
    indent, *rest = indented
    return [*padded(line, len(indent.text)), *rest]
