"""Arguments from one of the two counts of one row."""

from abc import abstractmethod
from collections.abc import Sequence

from mastermind_tui.game.facts import (
    Fact,
    contents,
    implied,
    places_in,
    placings,
)
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import spelled
from mastermind_tui.reasoning.phrases import (
    COUNTS_ONCE,
    ORDINALS,
    all_of,
    cells,
    numbers,
    the,
)
from mastermind_tui.reasoning.tallies.tally import Inference, Tally


class _RowCount(Tally):
    """One of the two counts of a guess."""

    def __init__(self, rules: Rules, facts: Sequence[Fact], total: int, row: int, of: str) -> None:
        super().__init__(rules, facts, total, (row,))
        self._guess, self._of = f"guess {row}", of
        self._count = f"{spelled(total)} {of}"

    def objection(self, inference: Inference) -> str:
        if self.fills(inference):
            found = inference.premises
            would = f"would have {spelled(len(found))} {self._of} ({self._named(found)})"
        elif left := self.left(inference):
            would = f"could have only {spelled(len(left))} {self._of} ({self._named(left)})"
        else:
            would = f"would have none {self._of}"
        return f"{self._guess} {would}, not {spelled(self.total)}"

    @abstractmethod
    def _named(self, facts: Sequence[Fact]) -> str:
        """The numbers of the guess that these facts are about."""


class Correct(_RowCount):
    """So many numbers of a guess are in the code."""

    def __init__(self, rules: Rules, row: int, turn: Turn) -> None:
        super().__init__(rules, contents(rules, turn.guess), turn.feedback.correct, row, "correct")
        self._counts_once = len(self.facts) < rules.length
        self.effort = 10 if self.total else 7

    def effort_of(self, inference: Inference) -> int:
        return self.effort if self.is_tight(inference) else self.effort + 2

    def reason(self, inference: Inference) -> str:
        if self.fills(inference):
            return self._has_only(inference.premises) + self._excess(inference)
        if self.total == self.rules.length:
            return f"{self._guess} has {all_of(self.total)} correct"
        needs = self._needs(inference)
        return f"{COUNTS_ONCE}, and {needs}" if self._counts_once else needs

    def in_one_breath(self, inference: Inference) -> str | None:
        """`Guess 2 has one correct, which can now only be the 4` needs no conclusion after it."""
        forced = inference.premises and len(self.left(inference)) == self.total
        plain = forced and not self.fills(inference) and self.total < self.rules.length
        return self.reason(inference) if plain and all(f.holds for f in inference.facts) else None

    def left(self, inference: Inference) -> list[Fact]:
        denied = {each for fact in inference.premises for each in implied(self.rules, fact)}
        return [fact for fact in self.facts if fact.opposite not in denied]

    def _named(self, facts: Sequence[Fact]) -> str:
        return the(facts)

    def _needs(self, inference: Inference) -> str:
        """Why the count cannot be reached without the conclusion."""
        has, left = f"{self._guess} has {self._count}", self.left(inference)
        if len(left) == self.total:
            return f"{has}, which can now only be {the(left)}" if inference.premises else has
        *lesser, needed = sorted(fact for fact in inference.facts if fact.holds)
        if all(fact.number == needed.number for fact in left):
            alone = f", and only its copies of {chips(needed.number)} are left"
            return has + alone if inference.premises else has
        if any(fact.number != needed.number for fact in lesser):
            return f"{has}, which is all but {spelled(len(left) - self.total)} of {numbers(left)}"
        others = [f for f in left if f.number != needed.number or f.copies < needed.copies]
        make = "makes" if len(others) == 1 else "make"
        reason = f"{has}, and {the(others)} {make} only {spelled(len(others))}"
        if excess := [fact for fact in inference.facts if not fact.holds]:
            reason += f". {self._too_many(min(excess)).capitalize()}"
        return reason

    def _excess(self, inference: Inference) -> str:
        """Says why one more copy would be too many, unless the count makes that obvious."""
        first, *others = inference.facts
        if not inference.premises or self.is_tight(inference) or others:
            return ""
        return f", and {self._too_many(first)}"

    def _too_many(self, fact: Fact) -> str:
        copy = f"a {ORDINALS[fact.copies]} {chips(fact.number)}"
        return f"{copy} would make {spelled(self.total + 1)}"

    def _has_only(self, held: Sequence[Fact]) -> str:
        if not held:
            few = 0 < 2 * self.total <= self.rules.length
            return f"{self._guess} has {'only ' * few}{self._count}"
        if len(held) == self.total:
            return f"{self._guess} has only {self._count} ({the(held)})"
        return f"{self._guess} has {self._count}, counting {the(held)}"


class InPosition(_RowCount):
    """So many numbers of a guess stand where the code has them."""

    def __init__(self, rules: Rules, row: int, turn: Turn) -> None:
        super().__init__(rules, placings(turn.guess), turn.feedback.in_position, row, "in position")
        self._row = turn.guess
        self.effort = 11 if self.total else 8

    def reason(self, inference: Inference) -> str:
        if not inference.premises:
            return f"{self._guess} has {self._count}"
        if self.fills(inference):
            return f"{self._guess} has only {self._count} ({self._named(inference.premises)})"
        left, wrong = places_in(self.left(inference)), places_in(inference.premises)
        if len(wrong) == 1 < len(left):
            which = cells(self._row, wrong)
            return f"{self._guess} has {self._count}, and {which} is not one of them"
        return f"{self._guess} has {self._count}, which can now only be {cells(self._row, left)}"

    def conclusion(self, facts: Sequence[Fact]) -> str:
        if not self.total and len(facts) > 1:
            return "each of its numbers is wrong where it stands"
        return super().conclusion(facts)

    def _named(self, facts: Sequence[Fact]) -> str:
        return cells(self._row, places_in(facts))
