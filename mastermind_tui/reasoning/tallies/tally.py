"""The one idea behind every argument: exactly so many of these facts hold."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import filterfalse, islice
from typing import NamedTuple

from mastermind_tui.game.facts import Fact, implied
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning import phrases


class Level(IntEnum):
    """How hard a tally is to see, in the order of the puzzles' grades."""

    COUNTING = 0
    COMBINING = 1
    SUPPOSING = 2


class Inference(NamedTuple):
    premises: tuple[Fact, ...]
    facts: tuple[Fact, ...]  # The conclusions. There are none if the premises break the tally.


class Tally(ABC):
    """Some facts, of which exactly `total` are true.

    If 1234 has one correct, one of four facts is true. Once the code is known to have a 1, the
    other three are false. Once three are known to be false, the fourth is true.
    """

    level = Level.COUNTING
    effort = 10  # How hard it is to follow, compared with the other tallies.
    under_supposition = True  # Whether a person would think of it while assuming something.

    def __init__(
        self, rules: Rules, facts: Sequence[Fact], total: int, rows: tuple[int, ...] = ()
    ) -> None:
        self.rules, self.facts, self.total, self.rows = rules, tuple(facts), total, rows
        self.opposites = tuple(fact.opposite for fact in facts)
        self._limits = (
            _Limit(rules, self.facts, self.opposites, total),
            _Limit(rules, self.opposites, self.facts, len(facts) - total),
        )

    def inferences(self, known: Mapping[Fact, int]) -> Iterator[Inference]:
        """What follows from the cheapest of the known facts, which are given with their costs."""
        found: dict[tuple[Fact, ...], list[Fact]] = {}
        for limit in self._limits:
            held = [fact for fact in limit.facts if fact in known]
            room = limit.most - len(held)
            if room >= limit.heaviest:
                continue
            held.sort(key=known.__getitem__)
            if room < 0:
                yield Inference(tuple(held[: limit.most + 1]), ())
                return
            for fact, opposite, brought in limit.heavier_than[room]:
                if fact not in known:
                    needed = max(limit.most + 1 - len(brought), 0)
                    premises = tuple(islice(filterfalse(brought.__contains__, held), needed))
                    if len(premises) == needed:
                        found.setdefault(premises, []).append(opposite)
        for premises, facts in found.items():
            if not all(fact in known for fact in facts):
                yield Inference(premises, tuple(facts))

    def fills(self, inference: Inference) -> bool:
        """Whether it argues that the count is used up, rather than that it is still short."""
        if inference.premises:
            return inference.premises[0] in self.facts
        return all(fact in self.opposites for fact in inference.facts)

    def is_tight(self, inference: Inference) -> bool:
        """Whether its premises alone use up the count, as one known 4 does for `one correct`."""
        most = self.total if self.fills(inference) else len(self.facts) - self.total
        return len(inference.premises) == most

    def left(self, inference: Inference) -> list[Fact]:
        """The facts that its premises do not deny."""
        return [fact for fact in self.facts if fact.opposite not in inference.premises]

    def effort_of(self, inference: Inference) -> int:
        """The effort of following one inference: zero if it goes without saying."""
        return self.effort

    @abstractmethod
    def reason(self, inference: Inference) -> str:
        """The clause that comes before `so`."""

    def conclusion(self, facts: Sequence[Fact]) -> str:
        """The clause that comes after `so`."""
        return phrases.statement(self.rules, facts)

    def in_one_breath(self, inference: Inference) -> str | None:
        """Reason and conclusion as one clause, for an inference too plain to need a `so`."""
        return None

    def objection(self, inference: Inference) -> str:
        """Why premises that break the tally cannot all be true: the clause after `but then`."""
        return f"the counts of {phrases.guesses(self.rows)} would be wrong"


class _Limit:
    """Half of a tally: at most so many of these facts hold."""

    def __init__(
        self, rules: Rules, facts: Sequence[Fact], opposites: Sequence[Fact], most: int
    ) -> None:
        self.facts, self.most = facts, most
        # One fact can bring others along: a second 4 counts twice, as it needs a first.
        among = frozenset(facts)
        brought = [among.intersection(implied(rules, fact)) for fact in facts]
        members = list(zip(facts, opposites, brought, strict=True))
        self.heaviest = max(map(len, brought), default=0)
        self.heavier_than = [
            [member for member in members if len(member[2]) > room] for room in range(self.heaviest)
        ]
