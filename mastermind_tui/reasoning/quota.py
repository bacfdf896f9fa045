"""The one idea behind every direct argument: at most so many of these facts hold."""

from collections.abc import Sequence, Set
from typing import Self

from mastermind_tui.game.marks.facts import Fact, implied
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning import effort
from mastermind_tui.reasoning.deduction import UNSAID, Argument, Clue, Deduction

# These arguments are hard to follow, so they are used only in their simplest case: when exactly
# as many facts are known as the quota allows.
_SUBTLE = {Argument.CLASH, Argument.OVERLAP, Argument.OTHER_NUMBERS, Argument.OTHER_POSITIONS}


class Quota:
    """Some facts, of which no more than `most` are true.

    If 1234 has one correct, at most one of its four numbers is in the code. Once a 1 is known, the
    other three are out. That at least one is in makes a second quota: at most three are out.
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
        self.facts = frozenset(facts)
        self.argument = argument
        self.clues = tuple(clues)
        self._most = most
        self._is_subtle = argument in _SUBTLE
        self._opposite_of = {fact: fact.opposite for fact in facts}
        # A fact takes up room for itself, and for each other fact of the quota that it implies.
        # For example, "there is a second 4" also takes up the room of "there is a 4".
        self._implied_by = {fact: self.facts.intersection(implied(rules, fact)) for fact in facts}
        self._most_room_needed = max(map(len, self._implied_by.values()), default=0)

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
        """The quota that at least so many of the facts are true: at most the rest are false."""
        return cls(rules, argument, clues, opposites(facts), most=len(facts) - least)

    def deduce(self, known: Set[Fact]) -> Deduction | None:
        """What follows from the known facts, if anything new does.

        Each fact for which the quota has no room left is false. If the known facts are already
        too many, the deduction is a dead end.
        """
        held = self.facts & known
        room = self._most - len(held)
        if room >= self._most_room_needed:
            return None  # Any of the facts would still fit.
        if self._is_subtle and room != 0:
            return None
        if room < 0:
            return self._deduction(held, room, conclusions=())
        conclusions = tuple(
            opposite
            for fact, opposite in self._opposite_of.items()
            if len(self._implied_by[fact] - held) > room
        )
        if all(fact in known for fact in conclusions):
            return None
        return self._deduction(held, room, conclusions)

    def _deduction(self, held: Set[Fact], room: int, conclusions: tuple[Fact, ...]) -> Deduction:
        """A deduction whose premises are `held`: the quota's facts that are known to be true."""
        facts_in_order = self._opposite_of.keys()  # The wording needs a fixed order of premises.
        premises = tuple(fact for fact in facts_in_order if fact in held)
        return Deduction(
            self.argument, self.clues, premises, conclusions, effort=self._effort(premises, room)
        )

    def _effort(self, premises: Sequence[Fact], room: int) -> int:
        """How hard a deduction is to follow. `room` is how many more facts the quota allows."""
        saying = effort.OF_WHAT_GOES_UNSAID if self.argument in UNSAID else effort.OF_A_SENTENCE
        reading = effort.OF_READING_A_CLUE * len(self.clues)
        recalling = effort.of_recalling(premises)
        if self._is_subtle:
            recalling *= effort.SUBTLE_PREMISE_FACTOR
        seeing_spare_room = effort.OF_SPARE_ROOM if room > 0 else 0
        return saying + reading + recalling + seeing_spare_room


def opposites(facts: Sequence[Fact]) -> list[Fact]:
    return [fact.opposite for fact in facts]
