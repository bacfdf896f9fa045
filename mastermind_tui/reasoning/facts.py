"""What can be said of a code, and what goes without saying once it is."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, Self

from mastermind_tui.game.notes import Mark, Notes, everywhere, rivals
from mastermind_tui.game.rules import Code, Rules


class Fact(NamedTuple):
    """A number stands in a place or, with no place, is in the code at least so many times."""

    number: int
    place: int | None = None
    copies: int = 1
    holds: bool = True  # if not, the fact is that this is not so

    @property
    def opposite(self) -> "Fact":
        return Fact(self.number, self.place, self.copies, not self.holds)


class Group(NamedTuple):
    """So many of these facts hold, though nothing says which."""

    facts: tuple[Fact, ...]
    amounts: range

    @classmethod
    def exactly(cls, amount: int, facts: Iterable[Fact]) -> Self:
        return cls(tuple(facts), range(amount, amount + 1))


def most_copies(rules: Rules) -> int:
    return rules.length if rules.repeats else 1


def placings(row: Code) -> list[Fact]:
    """What each number of a row claims by being in position."""
    return [Fact(number, place) for place, number in enumerate(row)]


def contents(rules: Rules, row: Code) -> list[Fact]:
    """What each number of a row claims by being correct: a second 4 claims two copies."""
    return [
        Fact(number, copies=copies)
        for number, amount in Counter(row).items()
        for copies in range(1, min(amount, most_copies(rules)) + 1)
    ]


def copies_of(rules: Rules, number: int) -> list[Fact]:
    return [Fact(number, copies=copies) for copies in range(1, most_copies(rules) + 1)]


def places_of(rules: Rules, number: int) -> list[Fact]:
    return [Fact(number, place) for place in range(rules.length)]


def places_in(facts: Iterable[Fact]) -> list[int]:
    return sorted({fact.place for fact in facts if fact.place is not None})


@cache
def implied(rules: Rules, fact: Fact) -> tuple[Fact, ...]:
    """The fact itself, and all that a reader takes from it without being told."""
    number, place, copies, holds = fact
    if place is not None:
        rivals = (Fact(other, place, holds=False) for other in rules.numbers if other != number)
        return (fact, Fact(number), *rivals) if holds else (fact,)
    if holds:
        return tuple(copies_of(rules, number)[:copies])
    denied = copies_of(rules, number)[copies - 1 :]
    if copies == 1:
        denied += places_of(rules, number)
    return tuple(each.opposite for each in denied)


def strongest(rules: Rules, facts: Iterable[Fact]) -> list[Fact]:
    """Without the facts that others imply."""
    distinct = dict.fromkeys(facts)
    weaker = {each for fact in distinct for each in implied(rules, fact) if each != fact}
    return [fact for fact in distinct if fact not in weaker]


def closure(rules: Rules, facts: Iterable[Fact]) -> set[Fact]:
    """The facts, with all that they imply."""
    return {each for fact in facts for each in implied(rules, fact)}


def marks(rules: Rules, facts: Iterable[Fact]) -> Notes:
    """What these facts put into the notes: a cross, or a tick for a number in the code."""
    return frozenset(
        mark
        for fact in closure(rules, facts)
        if claim(mark := Mark(fact.place, fact.number)) == fact
    )


def claim(mark: Mark) -> Fact:
    """What a mark in the notes says."""
    return Fact(mark.number, mark.place, holds=mark.place is None)


def noted(rules: Rules, notes: Notes) -> set[Fact]:
    """The facts that can be read off the notes at a glance."""
    numbers, places = rules.numbers, range(rules.length)
    absent = (Fact(n, holds=False) for n in numbers if everywhere(n, rules.length) <= notes)
    placed = (
        Fact(n, place) for n in numbers for place in places if rivals(place, n, rules) <= notes
    )
    return closure(rules, (*map(claim, notes), *absent, *placed))
