"""The rows of the board, other than the played ones, and the palette."""

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.signs import Picture
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.board.geometry import Geometry
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene, Spot
from mastermind_tui.ui.widgets.pieces import LIT, chip, gauge, small_chip
from mastermind_tui.ui.widgets.spans import (
    Line,
    Span,
    padded,
    space,
    spaced,
    thick,
    width_of,
    with_target,
)

_BLANK_CELL = "$foreground on $button"
_CURSOR = "$background on $foreground"
_ERASE = Span(" Del", "$muted", Spot(BoardPart.ERASE))
_ROUNDED_TOOL = 4  # columns: `▐1▌` and a space.
_CENTRED_TOOL = 3  # columns: a digit with a space on each side.


def labelled(geometry: Geometry, label: Span, chips: list[Span]) -> Line:
    """A row from the board's left edge up to where the pegs begin: its label, and its chips."""
    scale = geometry.scale
    # A space parts the label from the chips, if there is room. A label that is too long loses
    # its first characters.
    text = label.text + " " if len(label.text) < scale.label else label.text
    text = text.rjust(scale.label)[-scale.label :]
    return [
        space(geometry.indent),
        Span(text, label.style),
        *spaced(chips, scale.gap),
        space(scale.margin),
    ]


def code_row(geometry: Geometry, uncovered: tuple[int, ...]) -> list[Line]:
    """The first numbers of the code, and a cover on each of the rest."""
    width = geometry.scale.chip
    chips = [chip(number, width) for number in uncovered]
    cover = Span("?".center(width), _BLANK_CELL)
    covers = [cover] * (geometry.rules.length - len(uncovered))
    return thick(labelled(geometry, Span(""), chips + covers), geometry.pitch)


def empty_row(geometry: Geometry, number: int) -> Line:
    """A guess that is still to come."""
    hole = Span("•".center(geometry.scale.chip), "$faint")
    return labelled(geometry, Span(str(number), "$faint"), [hole] * geometry.rules.length)


def more_rows(geometry: Geometry, amount: int, direction: int) -> Line:
    """A marker for played rows that are out of view. The direction is -1 above, and 1 below."""
    arrow = "▲" if direction < 0 else "▼"
    marker = Span(f"{arrow} {amount} more", "$primary", Spot(BoardPart.SCROLL, direction))
    return [space(geometry.chips_start), marker]


def active_row(geometry: Geometry, scene: Scene) -> list[Line]:
    """The row that is being filled in or scored, with its button."""
    assert scene.draft
    label = Span(str(len(scene.turns) + 1), "bold $primary")
    places = range(scene.rules.length)
    cells = [_cell(scene, scene.draft, place, geometry.scale.chip) for place in places]
    line = labelled(geometry, label, cells)
    pegs = _pegs_being_given(geometry, scene)
    button = _button(geometry, scene, room=geometry.size.width - width_of(line + pegs))
    if pegs:  # Pegs are one line high, and so is a button beside them.
        return thick(line, geometry.pitch, flat=[*pegs, button])
    return thick([*line, button], geometry.pitch)


def _cell(scene: Scene, draft: Draft, place: int, width: int) -> Span:
    """One cell of the active row: `4`, or `·` if it is empty, in brackets at the cursor."""
    number = draft.cells[place]
    has_cursor = scene.cursor and not scene.building and place == draft.cursor
    face = wording.digit(number) if number else "·"
    if has_cursor:
        face = f"[{face}]"[:width]
    if number:
        is_assumed = scene.building and Fact(number, place) not in scene.picture.findings.sure
        style = f"$assumed-{number}" if is_assumed else f"$chip-{number}"
    else:
        style = _CURSOR if has_cursor else _BLANK_CELL
    return Span(face.center(width), style, Spot(BoardPart.CELL, place))


def _pegs_being_given(geometry: Geometry, scene: Scene) -> Line:
    """While the player scores the active row: its pegs so far, or holes for them."""
    scale = geometry.scale
    length = scene.rules.length
    if scene.given:
        return [*gauge(scene.given, length, scale.peg), space(scale.margin)]
    if not scene.editable:
        holes = "·".center(scale.peg) * length
        return [Span(holes, "$peg-none"), space(scale.margin)]
    return []


def _button(geometry: Geometry, scene: Scene, room: int) -> Span:
    """The active row's button, with the longest face that fits the room."""
    pegs_width = scene.rules.length * geometry.scale.peg
    faces = (f" {scene.button} ".center(pegs_width), scene.button, " Go ")
    face = next((face for face in faces if len(face) <= room), "Go")
    return Span(face, LIT if scene.ready else _BLANK_CELL, Spot(BoardPart.BUTTON))


def palette(geometry: Geometry, picture: Picture) -> Line:
    """A tool for each number. They are small, so that they do not read as one more guess."""
    numbers = geometry.rules.numbers
    scale = geometry.scale
    has_wide_cells = scale.chip > _ROUNDED_TOOL
    # Over narrow cells, the tools would look uneven unless they kept in step with them.
    best_step = scale.chip - 1 if has_wide_cells else max(scale.chip + scale.gap, _CENTRED_TOOL)
    room = geometry.size.width - len(_ERASE.text)
    step = min(best_step, room // len(numbers))  # The columns from one tool to the next.
    is_rounded = has_wide_cells and step >= _ROUNDED_TOOL

    line = [space(min(geometry.chips_start, room - step * len(numbers)))]
    for number in numbers:
        is_out = Fact(number, holds=False) in picture.marks
        tool = _tool(number, step, is_rounded=is_rounded, is_out=is_out)
        line += with_target(padded(tool, step), Spot(BoardPart.PALETTE, number=number))
    return [*line, _ERASE]


def _tool(number: int, room: int, *, is_rounded: bool, is_out: bool) -> Line:
    """A number of the palette, in at most so many columns. It fades if it is marked as out."""
    indent = space(1 if room >= _CENTRED_TOOL else 0)
    if is_out:
        return [indent, Span(wording.digit(number), "$faint")]
    if is_rounded:
        return small_chip(number)
    return [indent, chip(number, width=1)]
