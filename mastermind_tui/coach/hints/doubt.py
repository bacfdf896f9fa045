"""Checks the player's marks against the played rows, so that a hint uses only proved marks.

A *mark* is a fact about the code that the player has set down, such as "there is no 3".
A set of codes is held as an `int` with one bit for each code, as `reasoning.codes` describes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, with_implied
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
    code_sets = codes_of(rules)
    fitting = code_sets.fitting(turns)
    proved = [fact for fact in facts if code_sets.all_have(fitting, fact)]
    return with_implied(rules, proved)


def doubt_about(rules: Rules, turns: Sequence[Turn], marked: Sequence[Fact]) -> Doubt | None:
    """A warning about the marks that the rows do not prove, or None if every mark is proved.

    If the rows show some mark to be false, the warning names one false mark. Otherwise it names the
    marks that may be true but are not proved yet.
    """
    code_sets = codes_of(rules)
    fitting = code_sets.fitting(turns)
    unproved = tuple(mark for mark in marked if not code_sets.all_have(fitting, mark))
    if not unproved:
        return None
    false_marks = [mark for mark in unproved if not code_sets.having(fitting, mark)]
    if not false_marks:
        return Doubt(doubts.too_far(unproved), unproved)
    mark, rows = _plainest_refutation(rules, turns, false_marks)
    text = doubts.refuted(mark, rows, has_others=len(unproved) > 1)
    return Doubt(text, unproved, frozenset(rows))


def _plainest_refutation(
    rules: Rules, turns: Sequence[Turn], false_marks: Sequence[Fact]
) -> _Refutation:
    """The false mark that takes the fewest guesses to refute, together with those guesses."""
    code_sets = codes_of(rules)
    allowed_by_row = {
        ordinal: code_sets.scoring(code_sets.all, turn) for ordinal, turn in enumerate(turns, 1)
    }
    refutations = []
    for mark in false_marks:
        codes_with_mark = code_sets.having(code_sets.all, mark)
        refutations.append(_Refutation(mark, _rows_against(codes_with_mark, allowed_by_row)))
    return min(refutations, key=lambda refutation: len(refutation.rows))


def _rows_against(codes: int, allowed_by_row: dict[int, int]) -> list[int]:
    """The ordinals of a few rows that together rule out all these codes.

    `allowed_by_row` maps each row's ordinal to the set of codes that the row allows. Rows are
    picked one at a time, always taking the row that leaves the fewest codes.
    """
    rows = []
    while codes:
        count_left_by_row = {
            ordinal: (codes & allowed).bit_count() for ordinal, allowed in allowed_by_row.items()
        }
        strictest = min(count_left_by_row, key=lambda ordinal: count_left_by_row[ordinal])
        rows.append(strictest)
        codes &= allowed_by_row[strictest]
    return rows
