"""Finding the easiest proof of each fact: Dijkstra's search, with tallies for edges."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from mastermind_tui.game.facts import Fact, implied
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.tallies.tally import Inference, Tally

# These efforts are on the scale of `Tally.effort`.
_RECALLING, _SUPPOSING = 2, 10
_A_COPY = 4  # Leaning on a fact such as `no second 4` is this much harder.


class Source(NamedTuple):
    """Where a premise comes from: an earlier step, and that conclusion of it which implies it."""

    premise: Fact
    step: "Deduction"
    stated: Fact


@dataclass(eq=False)
class Deduction:
    """One use of a tally or, with none, a fact that is recalled or supposed."""

    tally: Tally | None
    inference: Inference
    effort: int
    sources: Sequence[Source] = ()
    supposed: bool = False
    proof: list["Deduction"] = field(init=False)  # all that it rests on, in order, and then itself
    cost: int = field(init=False)
    hypothetical: bool = field(init=False)
    strain: int = field(init=False)  # the part of the cost that lies under a supposition
    # For each fact that it gives, this holds the conclusion that implies it.
    gives: dict[Fact, Fact] = field(default_factory=dict)

    def __post_init__(self) -> None:
        earlier = dict.fromkeys(step for source in self.sources for step in source.step.proof)
        self.proof = [*earlier, self]
        self.cost = sum(step.effort for step in self.proof)
        self.hypothetical = self.supposed or any(each.step.hypothetical for each in self.sources)
        self.strain = sum(step.effort for step in self.proof if step.hypothetical)

    @property
    def facts(self) -> tuple[Fact, ...]:
        """What it proves. A step that breaks a tally disproves the supposition behind it."""
        return self.inference.facts or tuple(
            step.facts[0].opposite for step in self.proof if step.supposed
        )


class Prover:
    """What has been proved so far, each fact with its cost."""

    def __init__(self, rules: Rules, tallies: Sequence[Tally]) -> None:
        self.rules, self.tallies = rules, tallies
        self.work = 0  # The tallies looked at. Unlike time, this is the same on every machine.
        self.patience = 0  # The most effort that may be spent under one supposition.
        self.costs: dict[Fact, int] = {}
        self._origins: dict[Fact, Deduction] = {}
        self._watching: dict[Fact, list[Tally]] = defaultdict(list)
        for tally in tallies:
            for fact in (*tally.facts, *tally.opposites):
                self._watching[fact].append(tally)

    def deduce(self, recalled: Iterable[Fact] = ()) -> Iterator[Deduction]:
        """Start afresh from these facts, and give each step that adds to them, easiest first."""
        self.costs, self._origins = {}, {}
        for fact in recalled:
            self._learn(Deduction(None, Inference((), (fact,)), _RECALLING))
        return self._follow(self.tallies)

    def refute(self, fact: Fact) -> Deduction | None:
        """Suppose a fact on top of what was deduced, and find the first tally that it breaks."""
        supposition = Deduction(None, Inference((), (fact,)), _SUPPOSING, supposed=True)
        return next((step for step in self._trial(supposition) if not step.inference.facts), None)

    def sequel(self, fact: Fact) -> list[Fact]:
        """What more would follow, if this fact were known too."""
        given = Deduction(None, Inference((), (fact,)), _RECALLING)
        steps = [given, *self._trial(given)]
        return [each for step in steps for each in step.gives if each not in self.costs]

    def _step(self, tally: Tally, inference: Inference) -> Deduction:
        """A step from known premises. It reuses earlier steps, to keep proofs short."""
        sources: list[Source] = []
        earlier: list[Deduction] = []
        for premise in sorted(inference.premises, key=self.costs.__getitem__, reverse=True):
            origin = next((step for step in earlier if premise in step.gives), None)
            if not origin:
                origin = self._origins[premise]
                earlier += origin.proof
            sources.append(Source(premise, origin, origin.gives[premise]))
        sources.reverse()
        effort = tally.effort_of(inference) if inference.facts else tally.effort
        further_copies = {source.stated for source in sources if source.stated.copies > 1}
        return Deduction(
            tally, inference, effort and effort + _A_COPY * len(further_copies), sources
        )

    def _trial(self, start: Deduction) -> Iterator[Deduction]:
        """What follows from one more fact, without keeping any of it."""
        fork = copy(self)
        fork.costs, fork._origins = dict(self.costs), dict(self._origins)
        for step in fork._follow(fork._learn(start), start.strain):
            self.work = fork.work
            yield step
        self.work = fork.work

    def _follow(self, woken: Iterable[Tally], strain: int = 0) -> Iterator[Deduction]:
        waiting: list[tuple[int, int, Deduction]] = []
        seen: set[tuple[Tally, tuple[Fact, ...], bool]] = set()
        order = count()
        while True:
            for tally in woken:
                if strain and not (
                    tally.under_supposition and strain + tally.effort <= self.patience
                ):
                    continue
                self.work += 1
                for inference in tally.inferences(self.costs):
                    if (key := (tally, inference.premises, not inference.facts)) not in seen:
                        seen.add(key)
                        step = self._step(tally, inference)
                        if step.strain <= self.patience:
                            heappush(waiting, (step.cost, next(order), step))
            if not waiting:
                return
            *_, step = heappop(waiting)
            woken, strain = self._learn(step), step.strain
            if woken or not step.inference.facts:
                yield step

    def _learn(self, step: Deduction) -> list[Tally]:
        """Take in a step's conclusions, and say which tallies may now have more to add."""
        facts = step.inference.facts
        if all(fact in self.costs for fact in facts):
            return []
        if any(fact.opposite in self.costs for fact in facts):
            return []  # The tally that this breaks will say so itself.
        step.gives = {each: fact for fact in facts for each in implied(self.rules, fact)}
        step.gives.update(zip(facts, facts, strict=True))
        woken: list[Tally] = []
        for fact in step.gives:
            if fact not in self.costs:
                self.costs[fact], self._origins[fact] = step.cost, step
                woken += self._watching[fact]
        return list(dict.fromkeys(woken))
