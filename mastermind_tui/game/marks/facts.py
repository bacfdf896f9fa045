"""Facts about the code, such as "position 2 is 4". Marks and hints are made of them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from mastermind_tui.game.rules import Code, Rules


class Fact(NamedTuple):
    """Something that is true or false of a code.

    `Fact(4, place=0)` is "position 1 is 4". `Fact(4, copies=2)` is "the code has at least two 4s".
    A negative fact says the opposite: `Fact(4, is_positive=False)` is "there is no 4".
    """

    number: int
    place: int | None = None  # The position, from 0, or None for a fact about the whole code.
    copies: int = 1
    is_positive: bool = True

    @property
    def opposite(self) -> "Fact":
        return Fact(self.number, self.place, self.copies, not self.is_positive)

    def is_true_of(self, code: Code) -> bool:
        if self.place is None:
            return (code.count(self.number) >= self.copies) == self.is_positive
        return (code[self.place] == self.number) == self.is_positive


def most_copies(rules: Rules) -> int:
    """The greatest number of times that one number can appear in a code."""
    return rules.length if rules.repeats else 1


def placings(row: Iterable[int | None]) -> list[Fact]:
    """The facts that say where the numbers of a row are, such as "position 1 is 3".

    There is one fact for each filled cell, from left to right.
    """
    return [Fact(number, place) for place, number in enumerate(row) if number]


def contents(rules: Rules, row: Code) -> list[Fact]:
    """The facts that say which numbers a row contains, regardless of their positions.

    For the row 344 these are "there is a 3", "there is a 4" and "there is a second 4". The last is
    left out if the rules forbid repeats.
    """
    facts = []
    for number, amount in Counter(row).items():
        facts += copy_facts_of(rules, number)[:amount]
    return facts


def copy_facts_of(rules: Rules, number: int) -> list[Fact]:
    """The facts "there is a 4", "there is a second 4" and so on, as far as the rules allow."""
    return [Fact(number, copies=copies) for copies in range(1, most_copies(rules) + 1)]


def position_facts_of(rules: Rules, number: int) -> list[Fact]:
    """The facts "position 1 is 4", "position 2 is 4" and so on."""
    return [Fact(number, place) for place in range(rules.length)]


def places_in(facts: Iterable[Fact]) -> list[int]:
    """The places that these facts are about, from the left."""
    return sorted({fact.place for fact in facts if fact.place is not None})


@cache
def implied(rules: Rules, fact: Fact) -> tuple[Fact, ...]:
    """The fact itself, and all the facts that follow directly from it.

    If position 1 is 4, then there is a 4, and position 1 is not any other number. If there are two
    4s, then there is a 4. If there is no 4, then there is no second 4, and no position is 4.
    """
    if fact.place is not None:
        return _implied_by_a_place(rules, fact)
    copy_facts = copy_facts_of(rules, fact.number)
    if fact.is_positive:
        return tuple(each for each in copy_facts if each.copies <= fact.copies)
    # If one copy is absent, so is every further copy.
    denied_facts = [each for each in copy_facts if each.copies >= fact.copies]
    if fact.copies == 1:  # A number that the code lacks is in no position.
        denied_facts += position_facts_of(rules, fact.number)
    return tuple(each.opposite for each in denied_facts)


def _implied_by_a_place(rules: Rules, fact: Fact) -> tuple[Fact, ...]:
    """What `implied` returns for a fact about one position."""
    if not fact.is_positive:
        return (fact,)
    rival_facts = [Fact(other, fact.place) for other in rules.numbers if other != fact.number]
    return (fact, Fact(fact.number), *(rival.opposite for rival in rival_facts))


def strongest(rules: Rules, facts: Iterable[Fact]) -> list[Fact]:
    """The facts in their original order, without repeats or facts implied by another of them."""
    distinct_facts = list(dict.fromkeys(facts))
    weaker_facts: set[Fact] = set()
    for fact in distinct_facts:
        weaker_facts.update(each for each in implied(rules, fact) if each != fact)
    return [fact for fact in distinct_facts if fact not in weaker_facts]


def with_implied(rules: Rules, facts: Iterable[Fact]) -> frozenset[Fact]:
    """The facts, with all that they imply."""
    return frozenset(each for fact in facts for each in implied(rules, fact))
