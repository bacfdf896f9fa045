"""Each kind of row on the board."""

from functools import lru_cache

from mastermind_tui.game.facts import Fact
from mastermind_tui.game.model.notice import Findings
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.ui.widgets.board.geometry import Geometry
from mastermind_tui.ui.widgets.board.marks import ASSUMED, marked_chip
from mastermind_tui.ui.widgets.board.scene import Part, Scene, Spot
from mastermind_tui.ui.widgets.pieces import chip, gauge
from mastermind_tui.ui.widgets.spans import Line, Span, padded, space, spaced, width_of

_CELL = "$foreground on $button"
_CURSOR = "$background on $foreground"


def code_row(geometry: Geometry, shown: tuple[int, ...]) -> Line:
    """The first numbers of the code, and a cover on the rest."""
    width = geometry.scale.chip
    covers = [Span("?".center(width), _CELL)] * (geometry.rules.length - len(shown))
    return _row(geometry, Span(""), [*(chip(number, width) for number in shown), *covers])


def empty_row(geometry: Geometry, number: int) -> Line:
    hole = Span("•".center(geometry.scale.chip), "$faint")
    return _row(geometry, Span(str(number), "$faint"), [hole] * geometry.rules.length)


@lru_cache(maxsize=128)
def played_row(
    geometry: Geometry, number: int, turn: Turn, findings: Findings, *, copyable: bool
) -> Line:
    """The number of a guess and its chips, up to where the pegs begin."""
    cells = [
        marked_chip(turn.guess, place, findings, geometry.scale.chip)._replace(
            target=Spot(Part.PLAYED_CHIP, place, value, number) if copyable else None
        )
        for place, value in enumerate(turn.guess)
    ]
    return padded(_row(geometry, Span(str(number), "$muted"), cells), geometry.gauge_column)


def would_be(geometry: Geometry, turn: Turn, code: Code) -> Line:
    """The pegs that a played guess would get from this code or, with no room, their counts."""
    feedback, length, room = score(code, turn.guess), geometry.rules.length, geometry.aside_width
    line = [Span("{} {}".format(*feedback), "bold")]
    if peg := min((room - 3) // length, geometry.scale.peg):
        line = [*gauge(feedback, length, peg), space()]
    width = min(max(room - 1 - width_of(line), 1), 3)
    mark = Span("✗".center(width), "$lit $background on $error")
    if feedback == turn.feedback:
        mark = Span("✓".center(width), "bold $success")
    return [space(room - width_of(line) - width), *line, mark]


def lit(geometry: Geometry, row: Line) -> Line:
    """A played row on a band, with a marker that shows where colour does not."""
    label, *rest = padded(row, geometry.rows_width)
    marked = Span(f"▌{label.text[1:]}" if label.text[0] == " " else label.text, "bold $primary")
    return [
        span
        if span.style.startswith(("$chip", "$peg", "$lit"))
        else span._replace(style=f"{span.style} on $band")
        for span in (marked, *rest)
    ]


def count_labels(geometry: Geometry, scene: Scene) -> Line:
    label = Span(geometry.scale.counts.labels, "$muted")
    if scene.checked:
        label = Span("if it were the code", "bold $primary")
    return [space(geometry.rows_width - len(label.text)), label]


def active_row(geometry: Geometry, scene: Scene, *, with_cursor: bool) -> Line:
    assert scene.draft
    scale, cursor = geometry.scale, scene.draft.cursor if with_cursor else None
    cells = [
        _cell(place, number, scale.chip, at_cursor=place == cursor)
        for place, number in enumerate(scene.draft.cells)
    ]
    if scene.building:
        cells = [_built_cell(place, scene, scale.chip) for place in range(len(cells))]
    label = Span(str(len(scene.turns) + 1), "bold $primary")
    line = padded(_row(geometry, label, cells), geometry.gauge_column)
    gauge_width = len(cells) * scale.peg
    if scene.answer:
        line += [*gauge(scene.answer, len(cells), scale.peg), space(scale.gap)]
    elif not scene.editable:
        line += [Span("·".center(scale.peg) * len(cells), "$peg-none"), space(scale.gap)]
    room = geometry.room - width_of(line)
    faces = (f" {scene.button} ".center(gauge_width), scene.button, " Go ")
    face = next((face for face in faces if len(face) <= room), "Go")
    style = "$lit $background on $primary" if scene.ready else _CELL
    return [*line, Span(face, style, Spot(Part.BUTTON, label=scene.button))]


def palette(geometry: Geometry, findings: Findings) -> Line:
    """The numbers to choose from, in brackets: chips would read as one more guess."""
    symbols, indent = geometry.rules.symbols, max(geometry.scale.label - 1, 1)
    room = geometry.width - indent - len(" Del │")
    width = min(room // symbols, max(geometry.scale.chip - 2, 4))

    def tool(number: int) -> Span:
        dimmed = Fact(number, holds=False) in findings.sure
        face = str(number) if dimmed or width < 3 else f"({number})"
        style = "$faint" if dimmed else f"bold $ink-{number}"
        return Span(face.center(width), style, Spot(Part.PALETTE, number=number))

    erase = Span(" Del ", "$muted", Spot(Part.ERASE))
    return [space(indent), *map(tool, geometry.rules.numbers), erase]


def in_tray(palette: Line) -> list[Line]:
    """The palette with a frame, which takes the clicks of whatever it is next to."""
    indent, *tools = palette

    def framed(left: str, middle: Line, right: str) -> Line:
        return [Span(indent.text[1:] + left, "$faint"), *middle, Span(right, "$faint")]

    rim = [Span("─" * len(tool.text), "$faint", tool.target) for tool in tools]
    return [framed("╭", rim, "╮"), framed("│", tools, "│"), framed("╰", rim, "╯")]


def more_rows(geometry: Geometry, amount: int, part: Part) -> Line:
    arrow = "▲" if part is Part.SCROLL_UP else "▼"
    return [space(geometry.scale.label), Span(f"{arrow} {amount} more", "$primary", Spot(part))]


def _cell(place: int, number: int | None, width: int, *, at_cursor: bool) -> Span:
    face = str(number or "·")
    if at_cursor and width > 1:
        face = f"[{face}]"[:width]
    style = _CURSOR if at_cursor else _CELL
    if number:
        style = chip(number).style
    return Span(face.center(width), style, Spot(Part.CELL, place))


def _built_cell(place: int, scene: Scene, width: int) -> Span:
    """A cell of the row that a hint builds. It is no chip, as the player did not put it there."""
    face, style = "·", _CELL
    if number := scene.findings.row(scene.rules.length)[place]:
        doubt = " " if Fact(number, place) in scene.findings.sure else ASSUMED
        face = f"{doubt}{number} " if width > 2 else str(number)
        style = f"bold $ink-{number} on $band"
    return Span(face.center(width), style, Spot(Part.CELL, place))


def _row(geometry: Geometry, label: Span, cells: list[Span]) -> Line:
    width = geometry.scale.label
    text = label.text.rjust(max(width - 1, 2)).ljust(width)
    return [label._replace(text=text), *spaced(cells, geometry.scale.gap)]
