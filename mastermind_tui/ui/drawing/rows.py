"""Each kind of row on the board, as one line."""

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn
from mastermind_tui.ui.drawing.geometry import Geometry
from mastermind_tui.ui.drawing.pieces import chip, chips, pegs
from mastermind_tui.ui.drawing.spans import Line, Span, Target, button, space


def code_row(geometry: Geometry, code: Code | None) -> Line:
    """The code, or its cover."""
    if code:
        return guess_row(geometry, "", code)
    cover = Span("?".center(geometry.scale.chip), "cell")
    return _row(geometry, Span(""), [cover] * geometry.rules.length)


def empty_row(geometry: Geometry, label: str) -> Line:
    # Rows that touch would merge into bars if their holes were filled.
    role = "muted" if geometry.scale.pitch == 1 else "hole"
    hole = Span("∙".center(geometry.scale.chip), role)
    return _row(geometry, Span(label, "muted"), [hole] * geometry.rules.length)


def guess_row(geometry: Geometry, label: str, guess: Code) -> Line:
    scale = geometry.scale
    return [
        Span(label.rjust(2), "accent"),
        space(scale.margin),
        *chips(guess, scale.chip, scale.gap),
    ]


def played_row(geometry: Geometry, number: int, turn: Turn, *, copyable: bool) -> Line:
    scale = geometry.scale
    cells = [
        chip(value, scale.chip, Target(f"paint({place},{value})") if copyable else None)
        for place, value in enumerate(turn.guess)
    ]
    return [
        *_row(geometry, Span(str(number), "muted"), cells),
        space(scale.margin),
        *pegs(turn.feedback, len(turn.guess), spaced=scale.spaced_pegs),
        space(scale.margin),
        Span(geometry.counts.format(*turn.feedback)),
    ]


def active_row(geometry: Geometry, number: int, draft: Draft) -> Line:
    cells = [
        _cell(place, value, geometry.scale.chip, at_cursor=place == draft.cursor)
        for place, value in enumerate(draft.cells)
    ]
    return [
        *_row(geometry, Span(str(number), "accent"), cells),
        space(geometry.scale.margin),
        button(f"Guess #{number}", "submit", "primary" if draft.full else "button"),
    ]


def palette_row(geometry: Geometry) -> Line:
    width = geometry.scale.palette_chip
    numbers = [chip(n, width, Target(f"type('{n}')", gives=n)) for n in geometry.rules.numbers]
    erase = Span("Del".center(geometry.scale.chip), "button", Target("erase"))
    return _row(geometry, Span("+", "muted"), [*numbers, erase])


def _cell(place: int, value: int | None, width: int, *, at_cursor: bool) -> Span:
    face = str(value or "·")
    role = f"chip{value}" if value else "cursor" if at_cursor else "cell"
    target = Target(f"cycle({place},1)", right_click=f"cycle({place},-1)", place=place)
    return Span((f"[{face}]" if at_cursor else face).center(width), role, target)


def _row(geometry: Geometry, label: Span, cells: list[Span]) -> Line:
    # A gap takes the clicks of the chip before it, since a finger is wider than a column.
    parts = [
        part
        for cell in cells
        for part in (cell, Span(" " * geometry.scale.gap, target=cell.target))
    ]
    return [label._replace(text=label.text.rjust(2)), space(geometry.scale.margin), *parts[:-1]]
