"""Arguments from two rows that are much alike."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mastermind_tui.game.rules import Code, Rules, has_repeats
from mastermind_tui.reasoning.facts import Fact, Group, places_in
from mastermind_tui.reasoning.phrases import (
    COUNTS_ONCE,
    WORDS,
    guesses,
    joined,
    numbers,
    positions,
    the,
)
from mastermind_tui.reasoning.tallies.tally import Inference, Leftover, Level, Tally


class Side(NamedTuple):
    """One of two rows: what it claims and the other does not, and its count."""

    row: int
    guess: Code
    claims: list[Fact]
    score: int


class _Comparison(Tally):
    """Two rows set against each other: what they do not share explains the gap in their counts."""

    level = Level.COMBINING
    under_supposition = False

    def __init__(self, rules: Rules, first: Side, second: Side) -> None:
        self._worse, self._better = sorted((first, second), key=lambda side: side.score)
        self._gap = self._better.score - self._worse.score
        facts = [*self._better.claims, *(fact.opposite for fact in self._worse.claims)]
        total = self._gap + len(self._worse.claims)
        super().__init__(rules, facts, total, (first.row, second.row))
        self.effort = 4 + 4 * len(facts)

    def inferences(self, known: Mapping[Fact, int]) -> Iterator[Inference]:
        return filter(self._is_plain, super().inferences(known))

    def effort_of(self, inference: Inference) -> int:
        return self.effort + 4 * len(inference.premises)

    def _is_plain(self, inference: Inference) -> bool:
        """Whether a person could follow the inference in one sentence."""
        upholds_the_worse = self._gap and self.fills(inference)
        return not inference.premises or (self.is_tight(inference) and not upholds_the_worse)

    def _sides(self, inference: Inference) -> tuple[Side, Side]:
        """First the row that has to make up for the premises."""
        if inference.premises and self.fills(inference):
            return self._worse, self._better
        return self._better, self._worse


class ByNumbers(_Comparison):
    def reason(self, inference: Inference) -> str:
        idle = [fact.opposite for fact in inference.premises if not fact.holds]
        lost = [fact for fact in inference.premises if fact.holds]
        despite = [f"it loses {the(lost)}"] if lost else []
        if idle:
            despite.append(f"{the(idle)} {'add' if len(idle) > 1 else 'adds'} nothing")
        reason = self._compared(*self._sides(inference))
        return f"{reason}, though {joined(despite)}" if despite else reason

    def leftover(self, known: Mapping[Fact, int]) -> Leftover | None:
        held, failed, _ = self.split(known)
        gained, lost = self._better.claims, self._worse.claims
        if held or failed:
            return None
        if 0 < self._gap < len(gained):
            group = Group(tuple(gained), range(self._gap, len(gained) + 1))
            conclusion = f"the code has {numbers(gained, 'or')}, or both"
        elif not self._gap and len(gained) == len(lost) == 1:
            group = Group.exactly(1, self.facts)
            conclusion = f"the code has both {numbers([*gained, *lost])}, or neither"
        else:
            return None
        return Leftover((), group, self._compared(self._better, self._worse), conclusion)

    def _compared(self, ours: Side, theirs: Side) -> str:
        if not ours.claims:
            change = f"without {numbers(theirs.claims, 'or')}"
        elif not theirs.claims:
            change = f"with {numbers(ours.claims)} added"
        else:
            change = f"with {numbers(ours.claims)} instead of {numbers(theirs.claims)}"
        if not self.rules.repeats and (has_repeats(ours.guess) or has_repeats(theirs.guess)):
            change = f"{COUNTS_ONCE}. {change.capitalize()}"
        margin = f"{WORDS[self._gap]} more correct than" if self._gap else "as many correct as"
        return f"{change}, guess {ours.row} has {margin} guess {theirs.row}"


class ByPlaces(_Comparison):
    def reason(self, inference: Inference) -> str:
        ours, theirs = self._sides(inference)
        differ = f"{guesses(self.rows)} differ only in {positions(places_in(ours.claims))}"
        if self._gap and len(ours.claims) == 1:
            return (
                f"{differ}. With {ours.claims[0].number} there, one more is in position "
                f"than with {theirs.claims[0].number}"
            )
        if self._gap:
            reason = f"{differ}, and guess {ours.row} has {WORDS[self._gap]} more in position"
        else:
            reason = f"{differ}, and both have {WORDS[ours.score]} in position"
        if right := places_in(fact for fact in inference.premises if fact.holds):
            return f"{reason}, though only guess {theirs.row} is right in {positions(right)}"
        if wrong := places_in(inference.premises):
            which = "it" if self._gap else f"guess {ours.row}"
            return f"{reason}, though {which} is wrong in {positions(wrong)}"
        if 0 < self._gap < len(ours.claims):
            return f"{reason}. That could not be if guess {theirs.row} were right in either"
        return reason
