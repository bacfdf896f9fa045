"""A proof, told in sentences."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from mastermind_tui.game.notes import NO_NOTES, Notes
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.facts import Fact, strongest
from mastermind_tui.reasoning.phrases import statement
from mastermind_tui.reasoning.proofs import Deduction
from mastermind_tui.reasoning.tallies.tally import Inference, Leftover

_MOST_SENTENCES = 5
_MOST_CHARACTERS = 240


@dataclass(frozen=True)
class Argument:
    text: str
    rows: frozenset[int] = frozenset()  # the guesses that it names, from 1
    crossed: Notes = NO_NOTES  # what its conclusion puts into the notes

    @property
    def short(self) -> bool:
        return len(self.text) <= _MOST_CHARACTERS and self.text.count(".") <= _MOST_SENTENCES


def needed(last: Deduction) -> dict[Deduction, list[Fact]]:
    """Of each earlier step in a proof, the conclusions that a later one uses."""
    used: dict[Deduction, list[Fact]] = {step: [] for step in last.proof[:-1]}
    for step in last.proof:
        for source in step.sources:
            used[source.step].append(source.stated)
    return used


def tell(
    rules: Rules, last: Deduction, said: Mapping[Deduction, Sequence[Fact]], more: str = ""
) -> str:
    """A proof in which each step draws the conclusions given for it."""
    assert last.tally
    facts = said[last]
    if not last.inference.facts:
        ending = [f"but then {last.tally.objection(last.inference)}"]
        conclusion = statement(rules, facts)
    else:
        ending = [last.tally.reason(_narrowed(last, facts))] if last.effort else []
        conclusion = last.tally.conclusion(facts)
    return _sentences(*_lead_up(rules, last, said), *ending, f"so {conclusion}{more}")


def tell_leftover(rules: Rules, last: Deduction, leftover: Leftover) -> str:
    lead_up = _lead_up(rules, last, needed(last))
    return _sentences(*lead_up, leftover.reason, f"so {leftover.conclusion}")


def _lead_up(
    rules: Rules, last: Deduction, said: Mapping[Deduction, Sequence[Fact]]
) -> Iterator[str]:
    if recalled := [each for step in last.proof for each in step.sources if each.step.recalled]:
        # `position 1 is 3` or `position 1 is not 2`, whichever makes the shorter sentence
        ways = [each.stated for each in recalled], [each.premise for each in recalled]
        shortest = min((statement(rules, strongest(rules, facts)) for facts in ways), key=len)
        yield f"you know that {shortest}"
    # What is certain comes first, so that a supposition runs straight to its end.
    for step in sorted(last.proof[:-1], key=lambda step: step.hypothetical):
        if step.supposed:
            yield f"suppose {statement(rules, step.facts)}"
        elif step.tally and step.effort:
            facts = strongest(rules, said[step])
            yield f"{step.tally.reason(_narrowed(step, facts))}, so {step.tally.conclusion(facts)}"


def _narrowed(step: Deduction, facts: Sequence[Fact]) -> Inference:
    return Inference(step.inference.premises, tuple(facts))


def _sentences(*clauses: str) -> str:
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)
