"""Chooses what to prove next: always the easiest of the goals that are left."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import inf

from mastermind_tui.game.facts import Fact, closure, copies_of, places_of, placings, strongest
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.links import Link, Step, links_of
from mastermind_tui.reasoning.proofs import Prover
from mastermind_tui.reasoning.steps import steps_of
from mastermind_tui.reasoning.tallies import tallies

# A supposition is followed for about three easy inferences or, if none breaks so soon, for nine.
_PATIENCES = (46, 110)
_MOST_WORK = 12_000  # After looking at so many tallies, the planner supposes nothing more.


class Planner:
    """Gathers the links of an argument. What each link gives is known from then on."""

    def __init__(self, rules: Rules, turns: Sequence[Turn], given: frozenset[Fact]) -> None:
        self._rules, self._given, self.known = rules, given, given
        self._prover = Prover(rules, tallies(rules, turns))
        self._links: list[Link] = []

    def steps(self, goals: Collection[Fact]) -> list[Step]:
        return steps_of(self._rules, self._links, goals, self._given)

    def add(self, *links: Link) -> None:
        """A link is assumed if it rests on an assumption. The sure ones are told first."""
        for link in links:
            sure = [each for each in self._links if not each.assumed]
            facts = self._given | closure(self._rules, (f for each in sure for f in each.facts))
            if link.is_said or any(use.stated not in facts for use in link.uses):
                self._links.append(link._replace(assumed=True))
            else:
                self._links.insert(len(sure), link)
            self.known |= closure(self._rules, link.facts)

    def prove(self, goals: Iterable[Fact], within: float = inf) -> bool:
        """Prove each goal that follows at this cost or less. Returns whether that is all."""
        wanted = set(goals)
        while wanted := wanted - self.known:
            # A set's order differs between runs, and the same rows must give the same thread.
            known = strongest(self._rules, sorted(self.known, key=str))
            for step in self._prover.deduce(known):
                if step.cost > within:
                    return False
                if step.effort and wanted & step.gives.keys():
                    self.add(*links_of(self._rules, step))
                    break
            else:
                return False
        return True

    def prove_code(self, code: Code) -> bool:
        """Prove the only code that fits. Where nothing follows, take a dead end and come back."""
        while not self.prove(placings(code)):
            if not (links := self._best_dead_end(code)):
                return False
            self.add(*links)
        return True

    def _best_dead_end(self, code: Code) -> list[Link]:
        """The proof of the one that opens up the most for its cost."""
        rules = self._rules
        facts = [
            fact for n in rules.numbers for fact in (*copies_of(rules, n), *places_of(rules, n))
        ]
        true = [fact if fact.is_true_of(code) else fact.opposite for fact in facts]
        # Learning that a number is not in one position, or not there twice, is a last resort.
        telling = [f for f in true if f.holds or (f.place is None and f.copies == 1)]
        for patience in _PATIENCES:
            self._prover.patience = patience
            for goals in telling, [fact for fact in true if fact not in telling]:
                if found := list(self._dead_ends(goals)):
                    return min(found, key=lambda each: each[0])[1]
        return []

    def _dead_ends(self, goals: Sequence[Fact]) -> Iterator[tuple[float, list[Link]]]:
        prover = self._prover
        for fact in goals:
            if prover.work > _MOST_WORK:
                return
            if fact not in prover.costs and (step := prover.refute(fact.opposite)):
                yield step.cost / len(prover.sequel(fact)), links_of(self._rules, step)
