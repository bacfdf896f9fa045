"""Arguments from two rows that are much alike."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mastermind_tui.game.facts import Fact, places_in
from mastermind_tui.game.rules import Code, Rules, has_repeats
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import spelled
from mastermind_tui.reasoning.phrases import (
    COUNTS_ONCE,
    guesses,
    numbers,
    positions,
)
from mastermind_tui.reasoning.tallies.tally import Inference, Level, Tally


class Side(NamedTuple):
    """One of two rows: what it claims and the other does not, and its count."""

    row: int
    guess: Code
    claims: list[Fact]
    score: int


class _Comparison(Tally):
    """If two rows have different counts, the cause is in what they do not share."""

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
        # It is hard to see that the row with the lower count must be right about something.
        argues_for_lower_row = self._gap and self.fills(inference)
        return not inference.premises or (self.is_tight(inference) and not argues_for_lower_row)

    def _sides(self, inference: Inference) -> tuple[Side, Side]:
        """The two rows, in the order in which the sentence names them."""
        if inference.premises and self.fills(inference):
            return self._worse, self._better
        return self._better, self._worse


class ByNumbers(_Comparison):
    """If 1235 has one more correct than 1234, the code has a 5 and no 4."""

    def reason(self, inference: Inference) -> str:
        reason = self._compared(*self._sides(inference))
        swapped = inference.premises and not self._gap
        return f"{reason}: both count, or neither" if swapped else reason

    def _is_plain(self, inference: Inference) -> bool:
        """A swap of one number is plain. A larger change must need no premise and no repeat."""
        if len(self._better.claims) == len(self._worse.claims) == 1:
            return True
        return not inference.premises and all(fact.copies == 1 for fact in self.facts)

    def _compared(self, ours: Side, theirs: Side) -> str:
        if not ours.claims:
            change = f"without {numbers(theirs.claims, 'or')}"
        elif not theirs.claims:
            change = f"with {numbers(ours.claims)} added"
        else:
            change = f"with {numbers(ours.claims)} instead of {numbers(theirs.claims)}"
        if not self.rules.repeats and (has_repeats(ours.guess) or has_repeats(theirs.guess)):
            change = f"{COUNTS_ONCE}. {change[0].upper() + change[1:]}"
        margin = f"{spelled(self._gap)} more correct than" if self._gap else "as many correct as"
        return f"{change}, guess {ours.row} has {margin} guess {theirs.row}"


class ByPlaces(_Comparison):
    """Two rows that are the same in all but one or two positions."""

    def reason(self, inference: Inference) -> str:
        ours, theirs = self._sides(inference)
        differ = f"{guesses(self.rows)} differ only in {positions(places_in(ours.claims))}"
        if self._gap and len(ours.claims) == 1:
            return (
                f"{differ}. With {chips(ours.claims[0].number)} there, one more is in position "
                f"than with {chips(theirs.claims[0].number)}"
            )
        if self._gap:
            reason = f"{differ}, and guess {ours.row} has {spelled(self._gap)} more in position"
        else:
            reason = f"{differ}, and both have {spelled(ours.score)} in position"
        if right := places_in(fact for fact in inference.premises if fact.holds):
            return f"{reason}, though only guess {theirs.row} is right in {positions(right)}"
        if wrong := places_in(inference.premises):
            which = "it" if self._gap else f"guess {ours.row}"
            return f"{reason}, though {which} is wrong in {positions(wrong)}"
        if 0 < self._gap < len(ours.claims):
            return f"{reason}. That could not be if guess {theirs.row} were right in either"
        return reason
