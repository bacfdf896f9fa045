"""A played row: its chips with their signs, its pegs, and its two counts.

A *sign* is the peg that one chip earns, as in `4◐`. A *tally* is what the signs of a row add up
to. With Check on, each count shows its tally too, as in `2 of 3`. The signs come from the
*picture*, which holds what is known or assumed about the code. *Check* is the aid that tries the
row being typed as the code. The *scale* gives the width of each part of a row.
"""

from functools import lru_cache
from typing import NamedTuple

from mastermind_tui.game.marks.signs import Findings, Picture, Sign, Signs, tally
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.ui.widgets.board.geometry import Geometry
from mastermind_tui.ui.widgets.board.rows import labelled
from mastermind_tui.ui.widgets.board.scene import BoardPart, Spot
from mastermind_tui.ui.widgets.pieces import gauge, signed_face
from mastermind_tui.ui.widgets.spans import Line, Span, lines_of_chips, with_target

_LIT_MARKER = "▌"
_STYLES_WITH_A_FILL = ("$chip", "$assumed", "$pale", "$no-peg", "$peg")


class PlayedRow(NamedTuple):
    """All that decides how a played row looks, at one geometry."""

    row_number: int  # The rows are counted from 1.
    turn: Turn
    picture: Picture
    pegs_shown: int  # While the pegs are being revealed, only the first few show.
    aside: Span  # A word after the counts. The pegs and the counts share its target for clicks.
    is_lit: bool  # Whether the message is about this row.


@lru_cache(maxsize=128)
def played_row_lines(geometry: Geometry, row: PlayedRow) -> list[Line]:
    """The lines that draw a played row. A lit row gets a band of colour behind its middle line."""
    signs = row.picture.signs(geometry.rules, row.turn)
    chips = labelled(geometry, _label(geometry, row), _chips(geometry, row, signs))
    lines = lines_of_chips(chips, geometry.row_height, followed_by=_result(geometry, row, signs))
    if row.is_lit:
        middle = len(lines) // 2
        indent, *rest = lines[middle]
        lines[middle] = [indent, *map(_on_band, rest)]
    return lines


def _label(geometry: Geometry, row: PlayedRow) -> Span:
    """The row's number, with a marker before it if the row is lit."""
    if not row.is_lit:
        return Span(str(row.row_number), "$muted")
    # One column is left free, to separate the label from the chips.
    width = geometry.scale.label - len(_LIT_MARKER) - 1
    return Span(_LIT_MARKER + str(row.row_number).rjust(width), "bold $primary")


def _chips(geometry: Geometry, row: PlayedRow, signs: Signs) -> list[Span]:
    """The row's chips with their signs. A sign that rests on an assumption has its own style."""
    has_assumptions = bool(row.picture.findings.assumed)
    sure_signs = _sure_signs(geometry.rules, row) if has_assumptions else signs
    chips = []
    for place, number in enumerate(row.turn.guess):
        sign = signs[place]
        face = signed_face(number, sign, geometry.scale.chip)
        style = _chip_style(number, sign, row.picture, is_sure=sign == sure_signs[place])
        spot = Spot(BoardPart.PLAYED_CHIP, place=place, number=number, row=row.row_number)
        chips.append(Span(face, style, spot))
    return chips


def _sure_signs(rules: Rules, row: PlayedRow) -> Signs:
    """The signs that the row would have without the facts that are only assumed."""
    sure_picture = row.picture._replace(findings=Findings(sure=row.picture.findings.sure))
    return sure_picture.signs(rules, row.turn)


def _chip_style(number: int, sign: Sign | None, picture: Picture, *, is_sure: bool) -> str:
    """The style of a played chip. `is_sure` is False if its sign rests on what a hint assumes."""
    if sign is Sign.NO_PEG:
        return "$no-peg" if is_sure else f"$pale-{number} italic"
    if sign is not None:
        return f"$chip-{number}" if is_sure else f"$assumed-{number}"
    # While the signs come from a row that is being checked, or from a hint, a chip with no sign is
    # faded. This makes the chips that have signs stand out.
    return f"$pale-{number}" if picture.supposing else f"$chip-{number}"


def _result(geometry: Geometry, row: PlayedRow, signs: Signs) -> Line:
    """All that follows the chips: the pegs, the counts and the aside.

    While the pegs are being revealed one by one, the counts stay hidden.
    """
    length = geometry.rules.length
    line = gauge(row.turn.feedback, length, geometry.scale.peg)[: row.pegs_shown]
    has_room_for_counts = geometry.scale.counts.width > 0
    if row.pegs_shown == length and has_room_for_counts:
        line += _counts(geometry, row, signs)
    return with_target([*line, row.aside], row.aside.target)


def _counts(geometry: Geometry, row: PlayedRow, signs: Signs) -> Line:
    """The two counts, "correct" and "in position", each with its tally if Check is on."""
    columns = geometry.scale.counts
    earned = row.turn.feedback
    is_check_on = row.picture.tallied
    if not is_check_on:
        return [
            _plain_count_span(earned.correct, columns.correct_width),
            _plain_count_span(earned.in_position, columns.in_position_width),
        ]
    tallies = tally(signs)
    correct_is_broken, in_position_is_broken = row.picture.broken(geometry.rules, row.turn)
    return [
        _count_with_tally(
            earned.correct, tallies.correct, columns.correct_width, correct_is_broken
        ),
        _count_with_tally(
            earned.in_position,
            tallies.in_position,
            columns.in_position_width,
            in_position_is_broken,
        ),
    ]


def _plain_count_span(count: int, width: int) -> Span:
    return _first_that_fits([f" {count} ", f" {count}"], width, "bold")


def _count_with_tally(count: int, tallied: int, width: int, is_broken: bool) -> Span:
    """A count with its tally: `2 of 3`, `3 ✓` or `1, not 0`. A narrow column gets a shorter form.

    `count` is what the guess really earned, and `tallied` is what the signs on its chips add up to.
    The count is *broken* if the tally is too high, or is still too low with the active row full.
    """
    if is_broken:
        relation = ">" if tallied > count else "<"
        forms = [f"{tallied}, not {count}", f" {tallied}{relation}{count}", f" {count}"]
        return _first_that_fits(forms, width, "bold $error")
    if tallied == count:
        forms = [f"  {count} ✓", f" {count}✓", f" {count}"]
        return _first_that_fits(forms, width, "bold $success")
    forms = [f"{tallied} of {count}", f" {tallied}/{count}", f" {count}"]
    return _first_that_fits(forms, width, "bold")


def _first_that_fits(forms: list[str], width: int, style: str) -> Span:
    """The first of these ways to write a count that fits the width, centred in that width."""
    text = next(form for form in forms if len(form) <= width)
    return Span(text.center(width), style)


def _on_band(span: Span) -> Span:
    """The span with a lit row's band as its background, unless it has a background of its own."""
    if span.style.startswith(_STYLES_WITH_A_FILL):
        return span
    return Span(span.text, f"{span.style} on $band", span.target)
