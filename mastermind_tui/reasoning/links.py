"""The links of an argument, each with what it uses and what it gives, and the steps they become."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from mastermind_tui.game.facts import Fact, strongest
from mastermind_tui.game.notes import Notes
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.reasoning.phrases import sentences, statement
from mastermind_tui.reasoning.proofs import Deduction, Source
from mastermind_tui.reasoning.tallies.tally import Inference


@dataclass(frozen=True)
class Step:
    """One step of a thread, for a front end to show."""

    words: str  # With the code's numbers marked, as `game.text.markup` describes.
    rows: frozenset[int] = frozenset()  # The guesses that it is about, counted from 1.
    rests_on: tuple[Fact, ...] = ()
    facts: tuple[Fact, ...] = ()  # What it shows or, if `assumed`, what it assumes.
    assumed: bool = False  # A step that is not assumed drops all the assumptions before it.
    guess: Code | None = None  # Set on the last step.
    candidates: tuple[Code, ...] = ()  # All the codes that fit, if it names them.
    doubts: Notes = ()  # The player's marks that it warns of.


class Use(NamedTuple):
    premise: Fact  # For example, "position 1 is not 2".
    stated: Fact  # The earlier conclusion that implies it, such as "position 1 is 3".


class Clauses(NamedTuple):
    reason: str
    conclusion: str = ""  # What comes after `so`, unless the reason has said it.

    @property
    def sentences(self) -> str:
        if not self.conclusion:
            return sentences(self.reason)
        if "," in self.reason or "." in self.reason:
            return sentences(self.reason, f"so {self.conclusion}")
        return sentences(f"{self.reason}, so {self.conclusion}")


class Link(NamedTuple):
    """One inference, one assumption, or one whole dead end."""

    uses: tuple[Use, ...]
    facts: tuple[Fact, ...]
    rows: frozenset[int]
    words: Callable[[Sequence[Fact]], Clauses]  # For those of its facts that are worth saying.
    is_said: bool = False  # Whether it is itself an assumption.
    assumed: bool = False  # Whether it is one, or rests on one.
    dead_end: tuple[Step, ...] = ()  # The steps that say the opposite, and follow that to a halt.

    def step(self, rules: Rules, facts: Sequence[Fact]) -> Step:
        """The link as a step that gives these of its facts."""
        uses = () if self.dead_end else self.uses
        ways = [use.stated for use in uses], [use.premise for use in uses]
        rests_on = min((strongest(rules, way) for way in ways), key=len)
        reason, conclusion = self.words(facts)
        follows = self.assumed and not self.is_said and self.rows and facts
        words = Clauses(f"then {reason}" if follows else reason, conclusion).sentences
        return Step(words, self.rows, tuple(rests_on), tuple(facts), self.assumed)


def links_of(rules: Rules, last: Deduction) -> list[Link]:
    """The proof of a deduction. If it refutes a supposition, all that hangs on that is one link."""
    links = [
        _inference(step)
        for step in last.proof
        if step.tally and step.effort and not step.hypothetical
    ]
    return [*links, _dead_end(rules, last)] if last.hypothetical else links


def _inference(step: Deduction) -> Link:
    assert step.tally
    uses = tuple(Use(source.premise, source.stated) for source in _sources(step))
    return Link(uses, step.facts, frozenset(step.tally.rows), partial(_clauses, step))


def _clauses(step: Deduction, facts: Sequence[Fact]) -> Clauses:
    assert step.tally
    if not step.inference.facts:
        return Clauses(f"but {step.tally.objection(step.inference)}")
    inference = Inference(step.inference.premises, tuple(facts))
    if clause := step.tally.in_one_breath(inference):
        return Clauses(clause)
    return Clauses(step.tally.reason(inference), step.tally.conclusion(facts))


def _dead_end(rules: Rules, last: Deduction) -> Link:
    supposed, *chain = [s for s in last.proof if s.hypothetical and (s.effort or s is last)]
    sources = [source for step in chain for source in _sources(step)]
    idea = sentences(f"say {statement(rules, supposed.facts)}")
    steps = [Step(idea, facts=supposed.facts, assumed=True)]
    for step in chain:
        used = strongest(rules, (each.stated for each in sources if each.step is step))
        steps.append(_inference(step)._replace(assumed=True).step(rules, used))
    return Link(
        uses=tuple(
            Use(each.premise, each.stated) for each in sources if not each.step.hypothetical
        ),
        facts=last.facts,
        rows=frozenset(),
        words=lambda facts: Clauses(f"take it back: {statement(rules, facts)}"),
        dead_end=tuple(steps),
    )


def _sources(step: Deduction) -> Iterator[Source]:
    """Where the premises come from, looking through any deduction that goes without saying."""
    for source in step.sources:
        yield from [source] if source.step.effort else _sources(source.step)
