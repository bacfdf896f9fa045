"""Holds the player's marks against the rows, so that a hint leans only on what is proved."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, closure
from mastermind_tui.game.model.notice import Doubt
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.wording import doubts


class _Refutation(NamedTuple):
    """A mark that is false, and the guesses that show it, counted from 1."""

    mark: Fact
    rows: list[int]


def warranted(rules: Rules, turns: Sequence[Turn], facts: frozenset[Fact]) -> frozenset[Fact]:
    """Those of the facts that the rows prove, with all that they imply."""
    board = codes_of(rules)
    fitting = board.fitting(turns)
    proved = [fact for fact in facts if board.prove(fitting, fact)]
    return closure(rules, proved)


def doubt_about(rules: Rules, turns: Sequence[Turn], marked: Sequence[Fact]) -> Doubt | None:
    """A warning about the marks that the rows do not prove, or None if they prove them all.

    A mark that the rows refute is worse than one that they leave open, so it is named first.
    """
    board = codes_of(rules)
    fitting = board.fitting(turns)
    unproved = tuple(mark for mark in marked if not board.prove(fitting, mark))
    if not unproved:
        return None
    false_marks = [mark for mark in unproved if not board.having(fitting, mark)]
    if not false_marks:
        return Doubt(doubts.too_far(unproved), unproved)
    mark, rows = _plainest_refutation(rules, turns, false_marks)
    text = doubts.refuted(mark, rows, has_others=len(unproved) > 1)
    return Doubt(text, unproved, frozenset(rows))


def _plainest_refutation(
    rules: Rules, turns: Sequence[Turn], false_marks: Sequence[Fact]
) -> _Refutation:
    """The false mark that takes the fewest guesses to refute."""
    board = codes_of(rules)
    allowed_by_row = {
        number: board.scoring(board.all, turn) for number, turn in enumerate(turns, 1)
    }
    refutations = []
    for mark in false_marks:
        codes_with_mark = board.having(board.all, mark)
        refutations.append(_Refutation(mark, _rows_against(codes_with_mark, allowed_by_row)))
    return min(refutations, key=lambda refutation: len(refutation.rows))


def _rows_against(codes: int, allowed_by_row: dict[int, int]) -> list[int]:
    """A few rows that between them rule out all these codes. Each is the one that leaves fewest."""
    rows = []
    while codes:
        left = {number: (codes & allowed).bit_count() for number, allowed in allowed_by_row.items()}
        strictest = min(left, key=lambda number: left[number])
        rows.append(strictest)
        codes &= allowed_by_row[strictest]
    return rows
