"""Plans the chain of links from the rows to all that they settle."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.facts import (
    Fact,
    closure,
    copies_of,
    most_copies,
    places_of,
    strongest,
)
from mastermind_tui.reasoning.links import Link, links_of, needed, numbers_first
from mastermind_tui.reasoning.proofs import Prover
from mastermind_tui.reasoning.tallies import tallies
from mastermind_tui.reasoning.telling import steps_for, steps_of
from mastermind_tui.reasoning.trial import by_orders, by_sets

# Costs are on the scale of `Tally.effort`, and were set by reading threads.
_WORTH_IT = 40  # for one more fact, while several codes fit and no proof can finish the game
_ONE_MORE_STEP = 20
_MOST_SUPPOSITIONS = 4
_MOST_WORK = 12_000  # after which nothing more is supposed


class Chain(NamedTuple):
    links: tuple[Link, ...]
    goals: frozenset[Fact]  # what they are there to prove
    code: Code | None  # if only one fits
    by_trial: bool = False


@lru_cache(maxsize=8)
def chain_of(rules: Rules, turns: tuple[Turn, ...]) -> Chain:
    """The proof of the code, if only one fits, or else of the facts that are quick to see."""
    codes = codes_of(rules)
    fitting = codes.fitting(turns)
    planner = _Planner(rules, turns, fitting)
    if fitting.bit_count() > 1:
        planner.prove(planner.amounts, within=_WORTH_IT)
        planner.prove(planner.placed, within=_WORTH_IT)
        return planner.chain([*planner.amounts, *planner.placed])
    code = codes.lowest(fitting)
    if planner.argue():
        chain = planner.chain(planner.placed, code)
        if len(steps_of(rules, chain.links, chain.goals, (), code)) <= _longest_thread(rules):
            return chain
    planner.start_afresh()
    planner.add([by_sets(rules, turns, code)])
    if not planner.prove(planner.placed):
        planner.add([by_orders(rules, turns, code)])
    return planner.chain(planner.placed, code)._replace(by_trial=True)


def _longest_thread(rules: Rules) -> int:
    """The steps of argument that a player will sit through: a few for each position."""
    return 3 * rules.length - 2


class _Planner:
    """Proves the easiest goal that is left, takes what it has shown as known, and goes on."""

    def __init__(self, rules: Rules, turns: Sequence[Turn], fitting: int) -> None:
        self._rules = rules
        self._prover = Prover(rules, tallies(rules, turns))
        self._links: list[Link] = []
        self._known: set[Fact] = set()
        codes = codes_of(rules)

        def true(facts: Iterable[Fact]) -> list[Fact]:
            return [fact for fact in facts if codes.prove(fitting, fact)]

        cells = [fact for number in rules.numbers for fact in places_of(rules, number)]
        present = [fact for number in rules.numbers for fact in copies_of(rules, number)]
        absent = [Fact(number, holds=False) for number in rules.numbers]
        # A row of one number says just how many the code has, and half of that would read oddly.
        limits = [
            Fact(guess[0], copies=correct + 1, holds=False)
            for guess, (correct, _) in turns
            if len(set(guess)) == 1 and correct < most_copies(rules)
        ]
        self.amounts = true([*present, *absent, *limits])
        self.placed = true(cells)
        self._crossed = true(fact.opposite for fact in cells)

    def chain(self, goals: Sequence[Fact], code: Code | None = None) -> Chain:
        reached = self._known.intersection(goals)
        links = numbers_first(self._rules, needed(self._rules, self._links, reached))
        return Chain(tuple(links), frozenset(reached), code)

    def start_afresh(self) -> None:
        self._links, self._known = [], set()

    def add(self, links: Sequence[Link]) -> None:
        self._links += links
        self._known |= closure(self._rules, (fact for link in links for fact in link.facts))

    def argue(self) -> bool:
        """Go for every position, supposing something whenever nothing follows. True if it can."""
        for _ in range(_MOST_SUPPOSITIONS):
            if self.prove(self.placed):
                return True
            if not (links := self._best_supposition()):
                return False
            self.add(links)
        return self.prove(self.placed)

    def prove(self, goals: Sequence[Fact], within: float = float("inf")) -> bool:
        """Prove all the goals that follow without a supposition. True if that is all of them."""
        while wanted := set(goals) - self._known:
            told = strongest(self._rules, (fact for link in self._links for fact in link.facts))
            for step in self._prover.deduce(told):
                if step.cost > within:
                    return False
                if step.effort and wanted & step.gives.keys():
                    self.add(links_of(self._rules, step))
                    break
            else:
                return False
        return True

    def _best_supposition(self) -> list[Link]:
        """The links of the one that opens up most for its cost. A mere cross is a last resort."""
        for facts in ([*self.amounts, *self.placed], self._crossed):
            if found := list(self._suppositions(facts)):
                return min(found, key=lambda each: each[0])[1]
        return []

    def _suppositions(self, facts: Sequence[Fact]) -> Iterator[tuple[float, list[Link]]]:
        prover = self._prover
        for fact in facts:
            if prover.work > _MOST_WORK:
                return
            if fact not in prover.costs and (step := prover.refute(fact.opposite)):
                links = links_of(self._rules, step)
                if steps := steps_for(self._rules, links[-1]):
                    yield (step.cost + steps * _ONE_MORE_STEP) / len(prover.sequel(fact)), links
