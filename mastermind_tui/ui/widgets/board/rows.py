"""The rows of the board, other than the played ones, and the palette.

The *active row* is the one that is being filled in or scored. The *palette* stands above it, and
has a *tool* for each number: a small chip that types the number when it is clicked. A *cell* is
one position of the active row, and a row's *label* is its number, at the left.

The *scale* gives the width of each part of a row. The *picture* holds what is known or assumed
about the code: the player's marks, and what an open hint has found.
"""

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.signs import Picture
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.board.geometry import Geometry, Scale
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene, Spot
from mastermind_tui.ui.widgets.pieces import LIT, chip, gauge, small_chip
from mastermind_tui.ui.widgets.spans import (
    Line,
    Span,
    lines_of_chips,
    padded,
    space,
    spaced,
    width_of,
    with_target,
)

_BLANK_CELL_STYLE = "$foreground on $button"
_CURSOR_STYLE = "$background on $foreground"
_ERASE = Span(" Del", "$muted", Spot(BoardPart.ERASE))
_ROUNDED_TOOL_WIDTH = 4  # columns: `▐1▌` and a space.
_CENTRED_TOOL_WIDTH = 3  # columns: a digit with a space on each side.


def labelled(geometry: Geometry, label: Span, chips: list[Span]) -> Line:
    """A row from the board's left edge up to where the pegs begin: its label, and its chips."""
    scale = geometry.scale
    text = label.text[-scale.label :]  # A label that is too long loses its first characters.
    if len(text) < scale.label:
        text += " "  # The space separates the label from the chips.
    return [
        space(geometry.indent),
        Span(text.rjust(scale.label), label.style),
        *spaced(chips, scale.gap),
        space(scale.margin),
    ]


def code_row(geometry: Geometry, uncovered_numbers: tuple[int, ...]) -> list[Line]:
    """The code's row: a chip for each number that is uncovered so far, and `?` for the rest."""
    width = geometry.scale.chip
    chips = [chip(number, width) for number in uncovered_numbers]
    cover = Span("?".center(width), _BLANK_CELL_STYLE)
    covers = [cover] * (geometry.rules.length - len(uncovered_numbers))
    line = labelled(geometry, label=Span(""), chips=chips + covers)
    return lines_of_chips(line, geometry.row_height)


def empty_row(geometry: Geometry, row_number: int) -> Line:
    """The row of a guess that is still to come."""
    hole = Span("•".center(geometry.scale.chip), "$faint")
    return labelled(geometry, Span(str(row_number), "$faint"), [hole] * geometry.rules.length)


def more_rows(geometry: Geometry, hidden_count: int, direction: int) -> Line:
    """A marker for played rows that are out of view. The direction is -1 above, and 1 below."""
    arrow = "▲" if direction < 0 else "▼"
    spot = Spot(BoardPart.SCROLL, direction=direction)
    marker = Span(f"{arrow} {hidden_count} more", "$primary", spot)
    return [space(geometry.chips_start), marker]


def active_row(geometry: Geometry, scene: Scene) -> list[Line]:
    """The row that is being filled in or scored, with its button."""
    assert scene.draft is not None
    label = Span(str(len(scene.turns) + 1), "bold $primary")
    places = range(scene.rules.length)
    cells = [_cell(scene, scene.draft, place, geometry.scale.chip) for place in places]
    line = labelled(geometry, label, cells)
    pegs = _pegs_being_given(geometry, scene)
    room_for_button = geometry.size.width - width_of(line + pegs)
    button = _button(geometry, scene, room_for_button)
    if pegs:  # Pegs are one line high, so the button beside them is too.
        return lines_of_chips(line, geometry.row_height, followed_by=[*pegs, button])
    return lines_of_chips([*line, button], geometry.row_height)  # The button is as tall as a chip.


def _cell(scene: Scene, draft: Draft, place: int, width: int) -> Span:
    """One cell of the active row.

    The cell shows its number, or `·` if it is empty. The cell at the cursor is put in brackets.
    """
    number = draft.cells[place]
    has_cursor = scene.cursor and not scene.has_open_hint and place == draft.cursor
    face = wording.digit(number) if number else "·"
    if has_cursor:
        face = f"[{face}]"[:width]  # The narrowest cell loses its closing bracket.
    if number:
        # An open hint fills in the row, and may put in a number that is assumed but not proved.
        proved_facts = scene.picture.findings.sure
        is_assumed = scene.has_open_hint and Fact(number, place) not in proved_facts
        style = f"$assumed-{number}" if is_assumed else f"$chip-{number}"
    else:
        style = _CURSOR_STYLE if has_cursor else _BLANK_CELL_STYLE
    return Span(face.center(width), style, Spot(BoardPart.CELL, place))


def _pegs_being_given(geometry: Geometry, scene: Scene) -> Line:
    """The pegs that the player has given the active row so far, or holes if there are none yet.

    The player only gives pegs in the game in which the computer guesses.
    """
    scale = geometry.scale
    length = scene.rules.length
    given_counts = scene.given
    if given_counts is not None:
        return [*gauge(given_counts, length, scale.peg), space(scale.margin)]
    if scene.editable:  # The row is being filled in, not scored.
        return []
    holes = "·".center(scale.peg) * length
    return [Span(holes, "$peg-none"), space(scale.margin)]


def _button(geometry: Geometry, scene: Scene, room: int) -> Span:
    """The active row's button, with the longest text that fits in `room` columns."""
    pegs_width = scene.rules.length * geometry.scale.peg
    padded_text = f" {scene.button} ".center(pegs_width)
    texts = (padded_text, scene.button, " Go ")
    text = next((text for text in texts if len(text) <= room), "Go")
    return Span(text, LIT if scene.ready else _BLANK_CELL_STYLE, Spot(BoardPart.BUTTON))


def palette(geometry: Geometry, picture: Picture) -> Line:
    """The line of tools, and Del. The tools are small, so that they do not look like a guess."""
    numbers = geometry.rules.numbers
    room = geometry.size.width - len(_ERASE.text)
    tool_width = min(_best_tool_width(geometry.scale), room // len(numbers))
    is_rounded = _has_wide_cells(geometry.scale) and tool_width >= _ROUNDED_TOOL_WIDTH

    # The tools start above the first chip, or further left if they need the room.
    largest_indent = room - tool_width * len(numbers)
    indent = min(geometry.chips_start, largest_indent)
    line = [space(indent)]
    for number in numbers:
        is_ruled_out = Fact(number, is_positive=False) in picture.marks
        tool = _tool(number, tool_width, is_rounded=is_rounded, is_ruled_out=is_ruled_out)
        line += with_target(padded(tool, tool_width), Spot(BoardPart.PALETTE, number=number))
    return [*line, _ERASE]


def _best_tool_width(scale: Scale) -> int:
    """The width of a tool and the gap after it, on a board that has plenty of room."""
    if _has_wide_cells(scale):
        return scale.chip - 1  # A tool is a little smaller than a cell.
    # Narrow cells are about as wide as the tools, so any offset between the two would look untidy.
    # Each tool therefore takes the width of a cell and its gap, and stands right above a cell.
    return max(scale.chip + scale.gap, _CENTRED_TOOL_WIDTH)


def _has_wide_cells(scale: Scale) -> bool:
    """Whether a cell is wider than a rounded tool, so that the two cannot be confused."""
    return scale.chip > _ROUNDED_TOOL_WIDTH


def _tool(number: int, room: int, *, is_rounded: bool, is_ruled_out: bool) -> Line:
    """One number of the palette, in at most `room` columns. A number that is ruled out is faint."""
    # A lone digit is centred if there is room.
    indent = space(1 if room >= _CENTRED_TOOL_WIDTH else 0)
    if is_ruled_out:
        return [indent, Span(wording.digit(number), "$faint")]
    if is_rounded:
        return small_chip(number)
    return [indent, chip(number, width=1)]
