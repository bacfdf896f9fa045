"""The player's marks. Only those that were made are kept, and the rest is read off them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from mastermind_tui.game.marks.facts import (
    Fact,
    closure,
    implied,
    most_copies,
    places_of,
    strongest,
)
from mastermind_tui.game.marks.signs import EARNING, Findings, Picture, Sign, signs_of
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Cells

T = TypeVar("T")

Marks = tuple[Fact, ...]  # The marks, oldest first.
_Marking = tuple[Marks, frozenset[Fact]]  # With the chips that are favoured over their twins.

_STATE_OF = {None: 0, Sign.NO_PEG: 1, Sign.CORRECT: 2, Sign.WRONG_POSITION: 2, Sign.IN_POSITION: 3}


@lru_cache(maxsize=8)
def noted(rules: Rules, notes: Marks) -> frozenset[Fact]:
    """All that the notes say. A mark hides any earlier one that contradicts it."""
    known: set[Fact] = set()
    for mark in reversed(notes):
        if known.isdisjoint(fact.opposite for fact in implied(rules, mark)):
            known.update(implied(rules, mark))
    for number in rules.numbers:
        places = places_of(rules, number)
        left = [fact for fact in places if fact.opposite not in known]
        if not left and Fact(number) not in known:
            known.update(implied(rules, Fact(number, holds=False)))
        # A ticked number is settled where all the others are crossed out.
        known.update([fact for fact in left if set(implied(rules, fact)) - known == {fact}])
    return frozenset(known)


def _supposed(rules: Rules, cells: Cells, notes: Marks = ()) -> frozenset[Fact]:
    """What a row says of the code, as it stands. The marks count with it until it is full."""
    placed = tuple(Fact(number, place) for place, number in enumerate(cells) if number)
    if None not in cells:
        no_more = (Fact(n, copies=cells.count(n) + 1, holds=False) for n in rules.numbers)
        return closure(rules, (*placed, *no_more))
    known = noted(rules, notes + placed)
    # A typed number is nowhere else, unless the marks say that the code has more of it.
    spent = [n for n in cells if n and Fact(n, copies=cells.count(n) + 1) not in known]
    return known | {f.opposite for n in spent for f in places_of(rules, n) if f not in known}


def tried(rules: Rules, cells: Cells, notes: Marks = ()) -> Picture:
    """The picture of Check."""
    return Picture(Findings(_supposed(rules, cells, notes)), tallied=True, supposing=any(cells))


def without(notes: Marks, marks: Marks) -> Marks:
    return tuple(mark for mark in notes if mark not in marks)


def including(rules: Rules, notes: Marks, facts: frozenset[Fact]) -> Marks:
    """The notes, with as few new marks as it takes to say these facts."""
    marks = tuple(sorted(strongest(rules, facts - noted(rules, notes)), key=str))
    return without(notes, marks) + marks


def square_stepped(rules: Rules, notes: Marks, fact: Fact, step: int) -> Marks:
    """Steps a square of the grid through crossed out, ticked and unmarked."""

    def state(marks: Marks) -> int:
        return (fact.opposite in noted(rules, marks)) + 2 * (fact in noted(rules, marks))

    rest, now = without(notes, (fact, fact.opposite)), state(notes)
    choices = [rest, (*rest, fact.opposite), (*rest, fact)]
    return next(choice for choice in _following(choices, now, step) if state(choice) != now)


def chip_stepped(rules: Rules, marks: _Marking, guess: Code, place: int, step: int) -> _Marking:
    """Steps a played chip through no peg, correct, in position and unmarked."""

    def signs(notes: Marks, favoured: frozenset[Fact]) -> Sequence[Sign | None]:
        return signs_of(rules, guess, noted(rules, notes), favoured)

    notes, favoured = marks
    number, here, before = guess[place], Fact(guess[place], place), signs(*marks)
    # If an equal chip earns a peg already, this one is about a second copy in the code.
    earning = [p for p, n in enumerate(guess) if n == number and before[p] in EARNING]
    twins = [Fact(number, p) for p in earning if p != place][: most_copies(rules) - 1]
    copy = Fact(number, copies=len(twins) + 1)
    rest = without(notes, (copy, copy.opposite, here))
    if twins:
        rest = including(rules, rest, frozenset({Fact(number, copies=len(twins))}))
    others = frozenset(fact for fact in favoured if fact.number != number).union(twins)
    choices = [
        (rest, others),
        ((*rest, copy.opposite), others),
        ((*rest, copy), others | {here}),
        ((*rest, copy, here) if twins else (*rest, here), others),
    ]
    now = _STATE_OF[before[place]]
    changes = (c for c in _following(choices, now, step) if _STATE_OF[signs(*c)[place]] != now)
    # A chip that is in position because all else is crossed out changes only with its number.
    return next(changes, (without(rest, (Fact(number),)), others))


def _following(states: Sequence[T], now: int, step: int) -> Iterator[T]:
    """The other states, in stepping order. The caller skips any that other marks would hide."""
    return (states[(now + step * n) % len(states)] for n in range(1, len(states)))
