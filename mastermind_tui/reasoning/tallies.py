"""The one idea behind every direct argument: at most so many of these facts hold."""

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from itertools import combinations, permutations

from mastermind_tui.game.marks.facts import (
    Fact,
    contents,
    copies_of,
    implied,
    most_copies,
    places_of,
    placings,
)
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.deduction import UNSAID, Argument, Deduction, Row, Tier

ROWS_COMBINED = 10  # Only the latest are combined, since pairs of 98 rows would take seconds.
_MOST_DIFFERENCES = 2  # A person would not compare rows that differ in more.
_A_SENTENCE, _A_ROW = 8, 4  # These are the efforts of saying a tally, and of each row it reads.
_SPARE_ROOM = 5  # It is harder to see that a second 4 is too many than that a count is used up.
# These are hard enough as they are. They are used only when just met, and a premise costs more.
_SUBTLE = {Argument.CLASH, Argument.OVERLAP, Argument.OTHER_NUMBERS, Argument.OTHER_POSITIONS}


class Tally:
    """Some facts, of which no more than `most` are true.

    If 1234 has one correct, at most one of its four numbers is in the code. Once a 1 is known, the
    other three are out. That at least one is in makes a second tally: at most three are out.
    """

    def __init__(
        self, rules: Rules, kind: Argument, rows: Sequence[Row], facts: Sequence[Fact], most: int
    ) -> None:
        self.kind, self.rows, self.facts, self._most = kind, tuple(rows), frozenset(facts), most
        self._opposites = dict(zip(facts, _not(facts), strict=True))
        # One fact can bring others along: a second 4 counts twice, as it needs a first.
        self._brings = {fact: self.facts.intersection(implied(rules, fact)) for fact in facts}
        heaviest = max(map(len, self._brings.values()), default=0)
        self._telling = range(1) if kind in _SUBTLE else range(-len(facts), heaviest)
        self._effort = (1 if kind in UNSAID else _A_SENTENCE) + _A_ROW * len(rows)

    def deduce(self, known: Set[Fact]) -> Deduction | None:
        """What follows from the known facts, if anything new does."""
        held = self.facts & known
        room = self._most - len(held)
        if room not in self._telling:
            return None
        facts: tuple[Fact, ...] = ()
        if room >= 0:
            facts = tuple(
                opposite
                for fact, opposite in self._opposites.items()
                if len(self._brings[fact] - held) > room
            )
            if all(fact in known for fact in facts):
                return None
        premises = tuple(fact for fact in self._opposites if fact in held)
        recalling = effort_of_recalling(premises) * (5 if self.kind in _SUBTLE else 1)
        effort = self._effort + recalling + _SPARE_ROOM * (room > 0)
        return Deduction(self.kind, self.rows, premises, facts, effort)


def effort_of_recalling(premises: Sequence[Fact]) -> int:
    """Each number takes a little, and more if it is only a further copy that is out."""
    numbers = {fact.number for fact in premises}
    limited = {fact.number for fact in premises if fact.copies > 1 and not fact.holds}
    return len(numbers) + 4 * sum(Fact(number, holds=False) not in premises for number in limited)


def rows_of(turns: Sequence[Turn]) -> list[Row]:
    """The different rows, since one that is played again adds nothing."""
    return [Row(turns.index(turn) + 1, turn.guess, *turn.feedback) for turn in dict.fromkeys(turns)]


def tallies(rules: Rules, rows: Sequence[Row], tier: Tier) -> list[Tally]:
    found = [*_of_any_code(rules), *(tally for row in rows for tally in _of_row(rules, row))]
    if tier > Tier.COUNTING:
        latest = [row for row in rows if row.correct][-ROWS_COMBINED:]
        for argument in _equal_counts, _rests, _overlaps, _comparisons:
            found += argument(rules, latest)
    return found


def outside(rules: Rules, rows: Sequence[Row]) -> list[Fact]:
    """What the code could have that would be correct in none of the rows."""
    unfound = {number: copies_of(rules, number) for number in rules.numbers}
    for row in rows:
        for number in set(row.guess):
            # A row that had more of a number than it had correct has found every copy.
            tried = row.guess.count(number)
            most = tried if tried <= row.correct else rules.length
            unfound[number] = [fact for fact in unfound[number] if fact.copies > most]
    return [fact for copies in unfound.values() for fact in copies]


def shared(rules: Rules, first: Row, second: Row) -> list[Fact]:
    """What would be correct in both rows."""
    theirs = contents(rules, second.guess)
    return [fact for fact in contents(rules, first.guess) if fact in theirs]


def apart(ours: Sequence[Fact], theirs: Sequence[Fact]) -> list[Fact]:
    return [fact for fact in ours if fact not in theirs]


@lru_cache(maxsize=4)
def _of_any_code(rules: Rules) -> list[Tally]:
    found = [Tally(rules, Argument.REST_MET, [], outside(rules, []), rules.length)]
    for place in range(rules.length):
        numbers = [Fact(number, place) for number in rules.numbers]
        found.append(_at_least(rules, Argument.LAST_NUMBER, [], numbers, 1))
    for number in rules.numbers:
        # Each copy that the code may have either stands somewhere, or is missing.
        copies = [*places_of(rules, number), *_not(copies_of(rules, number))]
        found.append(Tally(rules, Argument.COPIES, [], copies, most_copies(rules)))
        found.append(_at_least(rules, Argument.LAST_POSITION, [], copies, most_copies(rules)))
    return found


def _of_row(rules: Rules, row: Row) -> Iterator[Tally]:
    numbers, places = contents(rules, row.guess), placings(row.guess)
    yield Tally(rules, Argument.CORRECT_MET, [row], numbers, row.correct)
    if row.correct:
        yield _at_least(rules, Argument.CORRECT_NEEDED, [row], numbers, row.correct)
        yield Tally(rules, Argument.PLACED_MET, [row], places, row.in_position)
    if row.in_position:
        yield _at_least(rules, Argument.PLACED_NEEDED, [row], places, row.in_position)


def _equal_counts(rules: Rules, rows: Sequence[Row]) -> Iterator[Tally]:
    for row in (row for row in rows if row.correct == row.in_position):
        for number in sorted(set(row.guess)):
            places = [fact for fact in placings(row.guess) if fact.number == number]
            copies = copies_of(rules, number)[: len(places)]
            yield Tally(
                rules, Argument.NONE_MISPLACED, [row], [*_not(places), *copies], len(places)
            )
            for other in rows:
                if not other.in_position and not apart(places, placings(other.guess)):
                    yield Tally(rules, Argument.CLASH, [row, other], [Fact(number)], 0)


def _rests(rules: Rules, rows: Sequence[Row]) -> Iterator[Tally]:
    for size in (1, 2, 3):
        for family in combinations(rows, size):
            if all(set(a.guess).isdisjoint(b.guess) for a, b in combinations(family, 2)):
                rest, room = outside(rules, family), rules.length - sum(r.correct for r in family)
                yield Tally(rules, Argument.REST_MET, family, rest, room)
                yield _at_least(rules, Argument.REST_NEEDED, family, rest, room)


def _overlaps(rules: Rules, rows: Sequence[Row]) -> Iterator[Tally]:
    """Each correct too many is one that both rows count, and so is each number outside them."""
    for pair in combinations(rows, 2):
        both, excess = shared(rules, *pair), sum(row.correct for row in pair) - rules.length
        if excess > 0:
            facts = [*_not(both), *outside(rules, pair)]
            yield Tally(rules, Argument.OVERLAP, pair, facts, len(both) - excess)


def _comparisons(rules: Rules, rows: Sequence[Row]) -> Iterator[Tally]:
    """If a row does as well as another or better, the cause is in what they do not share."""
    for pair in permutations(rows, 2):
        better, worse = pair
        numbers = [contents(rules, row.guess) for row in pair]
        places = [placings(row.guess) for row in pair]
        for kind, (ours, theirs), lead in (
            (Argument.OTHER_NUMBERS, numbers, better.correct - worse.correct),
            (Argument.OTHER_POSITIONS, places, better.in_position - worse.in_position),
        ):
            gained, lost = apart(ours, theirs), apart(theirs, ours)
            is_alike = 0 < len(gained) == len(lost) <= _MOST_DIFFERENCES and gained != ours
            is_plain = kind is Argument.OTHER_POSITIONS or len(gained) in (1, lead)
            if is_alike and is_plain and lead >= 0:
                yield Tally(rules, kind, pair, [*_not(gained), *lost], len(gained) - lead)


def _at_least(
    rules: Rules, kind: Argument, rows: Sequence[Row], facts: Sequence[Fact], least: int
) -> Tally:
    return Tally(rules, kind, rows, _not(facts), len(facts) - least)


def _not(facts: Sequence[Fact]) -> list[Fact]:
    return [fact.opposite for fact in facts]
