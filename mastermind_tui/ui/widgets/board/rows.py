"""Each kind of row on the board."""

from functools import lru_cache

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.signs import Findings, Picture, Sign, tally
from mastermind_tui.game.scoring import Turn
from mastermind_tui.ui.widgets.board.geometry import Geometry
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene, Spot
from mastermind_tui.ui.widgets.pieces import chip, gauge, signed_chip, small_chip
from mastermind_tui.ui.widgets.spans import Line, Span, padded, space, spaced, thick, width_of

_CELL = "$foreground on $button"
_CURSOR = "$background on $foreground"
_ERASE = Span(" Del", "$muted", Spot(BoardPart.ERASE))


def code_row(geometry: Geometry, shown: tuple[int, ...]) -> list[Line]:
    """The first numbers of the code, and a cover on the rest."""
    width = geometry.scale.chip
    covers = [Span("?".center(width), _CELL)] * (geometry.rules.length - len(shown))
    chips = [*(chip(number, width) for number in shown), *covers]
    return thick(_row(geometry, Span(""), chips), geometry.pitch)


def empty_row(geometry: Geometry, number: int) -> Line:
    hole = Span("•".center(geometry.scale.chip), "$faint")
    return _row(geometry, Span(str(number), "$faint"), [hole] * geometry.rules.length)


@lru_cache(maxsize=128)
def played_row(
    geometry: Geometry, number: int, turn: Turn, picture: Picture, pegs: int, aside: Span, lit: bool
) -> list[Line]:
    """While the pegs are being revealed only some show, and the counts come with the last."""
    rules, scale = geometry.rules, geometry.scale
    signs = picture.signs(rules, turn)
    sure = picture._replace(findings=Findings(picture.findings.sure)).signs(rules, turn)
    chips = [
        signed_chip(value, signs[place], scale.chip)._replace(
            style=_tone(value, signs[place], signs[place] == sure[place], picture),
            target=Spot(BoardPart.PLAYED_CHIP, place, value, number),
        )
        for place, value in enumerate(turn.guess)
    ]
    rest = gauge(turn.feedback, rules.length, scale.peg)[:pegs]
    if pegs == rules.length:
        counts = zip(tally(signs), turn.feedback, picture.broken(rules, turn), strict=True)
        for (found, had, is_broken), width in zip(counts, scale.counts.widths, strict=False):
            rest.append(_count(found if picture.tallied else None, had, is_broken, width))
    rest = [span._replace(target=aside.target) for span in (*rest, aside)]
    if not lit:
        return thick(_row(geometry, Span(str(number), "$muted"), chips), geometry.pitch, rest)
    label = Span(f"▌{number:{scale.label - 2 or 1}}", "bold $primary")
    lines = thick(_row(geometry, label, chips), geometry.pitch, rest)
    lines[len(lines) // 2][1:] = map(_on_band, lines[len(lines) // 2][1:])
    return lines


def _tone(number: int, sign: Sign | None, is_sure: bool, picture: Picture) -> str:
    """A chip that earns a peg stands out. What a hint only assumes is a shade less certain."""
    if sign is Sign.NO_PEG:
        return "$no-peg" if is_sure else f"$pale-{number} italic"
    if sign:
        return f"$chip-{number}" if is_sure else f"$assumed-{number}"
    return f"$pale-{number}" if picture.supposing else f"$chip-{number}"


def _count(found: int | None, had: int, is_broken: bool, width: int) -> Span:
    """A count, with its tally unless `found` is None. It takes the longest form that fits."""
    forms, style = [f"{found} of {had}", f" {found}/{had}", f" {had}"], "bold"
    if found is None:
        forms = [f" {had}".ljust(min(width, 3))]
    elif is_broken:
        forms = [f"{found}, not {had}", f" {found}{'>' if found > had else '<'}{had}", f" {had}"]
        style = "bold $error"
    elif found == had:
        forms, style = [f"  {had} ✓", f" {had}✓", f" {had}"], "bold $success"
    return Span(next(form for form in forms if len(form) <= width).center(width), style)


def _on_band(span: Span) -> Span:
    is_filled = span.style.startswith(("$chip", "$assumed", "$pale", "$no-peg", "$peg"))
    return span if is_filled else span._replace(style=f"{span.style} on $band")


def active_row(geometry: Geometry, scene: Scene) -> list[Line]:
    scale, length = geometry.scale, scene.rules.length
    cells = [_cell(scene, place, scale.chip) for place in range(length)]
    line, pegs = _row(geometry, Span(str(len(scene.turns) + 1), "bold $primary"), cells), Line()
    if scene.given:
        pegs = [*gauge(scene.given, length, scale.peg), space(scale.margin)]
    elif not scene.editable:
        pegs = [Span("·".center(scale.peg) * length, "$peg-none"), space(scale.margin)]
    room = geometry.size.width - width_of(line + pegs)
    faces = (f" {scene.button} ".center(length * scale.peg), scene.button, " Go ")
    face = next((face for face in faces if len(face) <= room), "Go")
    button = Span(
        face, "$lit $background on $primary" if scene.ready else _CELL, Spot(BoardPart.BUTTON)
    )
    if pegs:
        return thick(line, geometry.pitch, [*pegs, button])
    return thick([*line, button], geometry.pitch)


def palette(geometry: Geometry, picture: Picture) -> Line:
    """Small chips, with no row number, so that they do not read as one more guess."""
    numbers, scale = geometry.rules.numbers, geometry.scale
    room = geometry.size.width - len(_ERASE.text)
    width = min(room // len(numbers), max(scale.chip - 1, 3))
    indent = min(geometry.indent + scale.label, room - width * len(numbers))
    line = [space(indent)]
    for number in numbers:
        tool = small_chip(number) if width > 3 else [space(width // 3), chip(number, 1)]
        if Fact(number, holds=False) in picture.marks:
            tool = [Span(str(number).rjust(min(width_of(tool), 2)), "$faint")]
        line += [
            s._replace(target=Spot(BoardPart.PALETTE, number=number)) for s in padded(tool, width)
        ]
    return [*line, _ERASE]


def more_rows(geometry: Geometry, amount: int, direction: int) -> Line:
    text = f"{'▲' if direction < 0 else '▼'} {amount} more"
    indent = space(geometry.indent + geometry.scale.label)
    return [indent, Span(text, "$primary", Spot(BoardPart.SCROLL, direction))]


def _cell(scene: Scene, place: int, width: int) -> Span:
    assert scene.draft
    number, findings = scene.draft.cells[place], scene.picture.findings
    at_cursor = scene.cursor and not scene.building and place == scene.draft.cursor
    face = f"[{number or '·'}]"[:width] if at_cursor else str(number or "·")
    style = _CURSOR if at_cursor else _CELL
    if number:
        is_assumed = scene.building and Fact(number, place) not in findings.sure
        style = f"$assumed-{number}" if is_assumed else f"$chip-{number}"
    return Span(face.center(width), style, Spot(BoardPart.CELL, place))


def _row(geometry: Geometry, label: Span, cells: list[Span]) -> Line:
    """A row's number and its chips, up to where the pegs begin."""
    scale = geometry.scale
    text = label.text.rjust(scale.label - 1).ljust(scale.label)[-scale.label :]
    start = space(geometry.indent), label._replace(text=text)
    return [*start, *spaced(cells, scale.gap), space(scale.margin)]
