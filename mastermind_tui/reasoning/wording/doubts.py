"""The warnings that a hint gives about the player's marks, if the guesses do not prove them.

A *mark* is a fact that the player has set down, such as "there is no 4".
"""

from collections.abc import Sequence

from mastermind_tui.game.marks.facts import Fact, places_in
from mastermind_tui.game.text.markup import a_chip
from mastermind_tui.reasoning import phrases

_MOST_NAMED = 3  # A warning names no more doubts than this.
_THERE_ARE_MORE = "Other marks go too far as well."


def refuted(mark: Fact, rows: Sequence[int], *, has_others: bool) -> str:
    """The warning that some guesses, or the rules alone, show a mark to be false.

    "Guess 2 refutes your mark that position 1 is 1."

    `rows` is the ordinals of the refuting guesses, counted from 1. If `has_others` is true, a
    second sentence says that other marks are in doubt too.
    """
    if not rows:
        subject_and_verb = "the rules of this game refute"
    elif len(rows) == 1:
        subject_and_verb = f"{phrases.guesses(rows)} refutes"
    else:
        subject_and_verb = f"{phrases.guesses(rows)} together refute"
    warning = phrases.sentences(f"{subject_and_verb} your mark that {phrases.statement([mark])}")
    return f"{warning} {_THERE_ARE_MORE}" if has_others else warning


def too_far(marks: Sequence[Fact]) -> str:
    """The warning for marks that may be true, but that nothing proves yet.

    "Your marks go too far: the code can still have a 3."
    """
    doubts = []
    for number in sorted({mark.number for mark in marks}):
        doubts += _doubts_of_one_number([mark for mark in marks if mark.number == number])
    warning = f"Your marks go too far: {phrases.joined(doubts[:_MOST_NAMED])}."
    return f"{warning} {_THERE_ARE_MORE}" if len(doubts) > _MOST_NAMED else warning


def _doubts_of_one_number(marks: Sequence[Fact]) -> list[str]:
    """Up to two clauses that doubt the marks on one number: first its crosses, then its ticks.

    A cross rules the number out of the code, or out of a position. A tick says that the number is
    in the code, or in a position. If there are crosses of both kinds, only the cross that rules the
    number out of the code is mentioned.
    """
    ticks = [mark for mark in marks if mark.is_positive]
    crosses = [mark for mark in marks if not mark.is_positive]
    copy_crosses = [mark for mark in crosses if mark.place is None]
    doubts = []
    if copy_crosses:
        # Only the strongest claim is doubted: "no 4" is chosen over "no second 4".
        boldest_cross = min(copy_crosses, key=lambda mark: mark.copies)
        # `amounts` names what the mark denies: "a 4", or "two 4s".
        doubts.append(f"the code can still have {phrases.amounts([boldest_cross])}")
    elif crosses:
        where = phrases.positions(places_in(crosses), "or")
        doubts.append(f"{a_chip(crosses[0].number)} can still be in {where}")
    if ticks:
        doubts.append(f"nothing shows that {phrases.statement(ticks)}")
    return doubts
