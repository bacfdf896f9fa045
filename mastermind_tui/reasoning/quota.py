"""The idea behind every direct argument: "at most so many of these facts are true".

A *clue* is a played guess with its counts. A *dead end* is a deduction with no conclusions, which
shows that its premises cannot all be true. *Effort* scores how hard a deduction is to follow.
"""

from collections.abc import Sequence, Set
from typing import Self

from mastermind_tui.game.marks.facts import Fact, implied
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning import effort
from mastermind_tui.reasoning.deduction import UNSAID, Argument, Clue, Deduction

# These arguments are hard to follow, so they are used only in their simplest case. That case is
# when the facts known to be true exactly fill the quota, with no room to spare and no excess.
_SUBTLE = {Argument.CLASH, Argument.OVERLAP, Argument.OTHER_NUMBERS, Argument.OTHER_POSITIONS}


class Quota:
    """A group of facts, of which no more than `most` are true.

    If 1234 has one correct, at most one of its four numbers is in the code. Once a 1 is known to be
    in the code, the other three numbers are out. The same count also says that at least one number
    is in. That is expressed as a second quota, "at most three of the numbers are out".
    """

    def __init__(
        self,
        rules: Rules,
        argument: Argument,
        clues: Sequence[Clue],
        facts: Sequence[Fact],
        *,
        most: int,
    ) -> None:
        """`argument` is the kind of reason for the limit, and `clues` is what it reads."""
        self.facts = frozenset(facts)
        self.argument = argument
        self.clues = tuple(clues)
        self._most = most
        self._is_subtle = argument in _SUBTLE
        self._opposite_of = {fact: fact.opposite for fact in facts}
        # This maps each fact to the facts of the quota that it implies, including itself. For
        # example, "there is a second 4" implies "there is a 4", so it can use up two of the `most`.
        self._facts_implied_by = {
            fact: self.facts.intersection(implied(rules, fact)) for fact in facts
        }
        self._most_room_for_one_fact = max(map(len, self._facts_implied_by.values()), default=0)

    @classmethod
    def at_least(
        cls,
        rules: Rules,
        argument: Argument,
        clues: Sequence[Clue],
        facts: Sequence[Fact],
        *,
        least: int,
    ) -> Self:
        """Makes the quota that at least `least` of the facts are true.

        It is expressed as a limit on the opposite facts: "at least one of four is true" becomes "at
        most three of four are false".
        """
        return cls(rules, argument, clues, opposites(facts), most=len(facts) - least)

    def deduce(self, known: Set[Fact]) -> Deduction | None:
        """The deduction that follows from the known facts, or None if nothing new follows.

        The *room* is how many more of the quota's facts can be true. A fact is concluded to be
        false if it, together with the facts that it implies, would exceed the room. If the known
        facts already exceed the quota, the deduction is a dead end.
        """
        known_true = self.facts & known
        room = self._most - len(known_true)
        if room >= self._most_room_for_one_fact:
            return None  # Any of the facts would still fit.
        if self._is_subtle and room != 0:
            return None  # A subtle argument is used only when its quota is exactly full.
        if room < 0:
            return self._deduction(known_true, room, conclusions=())  # This is the dead end.
        conclusions = tuple(
            opposite
            for fact, opposite in self._opposite_of.items()
            if len(self._facts_implied_by[fact] - known_true) > room
        )
        if all(fact in known for fact in conclusions):
            return None  # Nothing is new.
        return self._deduction(known_true, room, conclusions)

    def _deduction(
        self, known_true: Set[Fact], room: int, conclusions: tuple[Fact, ...]
    ) -> Deduction:
        """Makes a deduction whose premises are the quota's facts that are `known_true`."""
        # The wording names the premises in order, but a set has no fixed order. The keys of this
        # dictionary are the quota's facts in the order in which they were given.
        facts_in_order = self._opposite_of.keys()
        premises = tuple(fact for fact in facts_in_order if fact in known_true)
        return Deduction(
            self.argument, self.clues, premises, conclusions, effort=self._effort(premises, room)
        )

    def _effort(self, premises: Sequence[Fact], room: int) -> int:
        """How hard a deduction is to follow. `room` is how many more facts the quota allows."""
        needs_sentence = self.argument not in UNSAID
        saying_effort = effort.OF_A_SENTENCE if needs_sentence else effort.OF_WHAT_GOES_UNSAID
        reading_effort = effort.OF_READING_A_CLUE * len(self.clues)
        recalling_effort = effort.of_recalling(premises)
        if self._is_subtle:
            recalling_effort *= effort.SUBTLE_PREMISE_FACTOR
        spare_room_effort = effort.OF_SPARE_ROOM if room > 0 else 0
        return saying_effort + reading_effort + recalling_effort + spare_room_effort


def opposites(facts: Sequence[Fact]) -> list[Fact]:
    return [fact.opposite for fact in facts]
