"""Arguments from the numbers of the code that some rows did not find."""

from collections.abc import Mapping, Sequence

from mastermind_tui.game.facts import Fact, copies_of
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import listing, so_many, spelled
from mastermind_tui.reasoning.phrases import (
    all_of,
    guesses,
    is_or_are,
    listed,
    numbers,
    the,
)
from mastermind_tui.reasoning.tallies.tally import Inference, Level, Tally


class Rest(Tally):
    """If 1122 and 3344 have three correct between them, one number comes from outside them."""

    def __init__(self, rules: Rules, turns: Mapping[int, Turn]) -> None:
        self._found = sum(turn.feedback.correct for turn in turns.values())
        self._tried = {number for turn in turns.values() for number in turn.guess}
        unfound = {number: copies_of(rules, number) for number in rules.numbers}
        for guess, (correct, _) in turns.values():
            for number in set(guess):
                # A row that had more of a number than it had correct has found every copy.
                tried = guess.count(number)
                unfound[number] = unfound[number][tried:] if tried <= correct else []
        facts = [fact for copies in unfound.values() for fact in copies]
        super().__init__(rules, facts, rules.length - self._found, tuple(turns))
        plain = not turns or (len(turns) == 1 and not self.total)
        self.level = Level.COUNTING if plain else Level.COMBINING
        self.effort = 9 if plain else 9 + 4 * len(turns)
        self.under_supposition = len(turns) < 2

    def effort_of(self, inference: Inference) -> int:
        return self.effort if self.is_tight(inference) else self.effort + 8

    def reason(self, inference: Inference) -> str:
        premises = inference.premises
        if not self.fills(inference):
            supply = f"nothing but {self._supply(self.left(inference))} is left"
            if not self.rules.repeats:
                supply = f"with no repeats {supply}"
            return f"{self._outside()}, and {supply}" if self.rows else f"{supply} for the code"
        if not self.total:
            return self._full()
        amount = self.total - len(premises)
        if not self.rows:
            if amount:
                return f"with {numbers(premises)} there is room for only {so_many(amount, 'other')}"
            return f"the code is full with {numbers(premises)}"
        if not premises:
            return self._outside()
        more = f" and {spelled(amount)} more" if amount else ""
        return f"{self._outside()}: {the(premises)}{more}"

    def objection(self, inference: Inference) -> str:
        if self.fills(inference):
            parts = the(inference.premises)
            if self.rows:
                parts = f"the {self._correct()} plus {parts} from outside {self._them()}"
            return f"{parts} would make {spelled(self.rules.length + 1)} numbers"
        left = self.left(inference)
        needs = f"the code needs {so_many(self.total, 'number')}"
        if self.rows:
            needs += f" from outside {guesses(self.rows)}"
        if not left:
            return f"{needs}, and none is left"
        return f"{needs}, and only {the(left)} {is_or_are(len(left))} left"

    def _full(self) -> str:
        if len(self.rows) == 1:
            return f"{guesses(self.rows)} has {all_of(self._found)} correct"
        return (
            f"{guesses(self.rows)} share no number and have {spelled(self._found)} correct "
            "between them, which fills the code"
        )

    def _outside(self) -> str:
        """Says how many numbers of the code these rows have not found."""
        come = "comes" if self.total == 1 else "come"
        rest = f"{so_many(self.total, 'number')} {come} from outside {self._them()}"
        return f"with {self._correct()}, {rest}"

    def _correct(self) -> str:
        where = "across" if len(self.rows) > 1 else "in"
        return f"{spelled(self._found)} correct {where} {guesses(self.rows)}"

    def _them(self) -> str:
        return "them" if len(self.rows) > 1 else "it"

    def _supply(self, facts: Sequence[Fact], conjunction: str = "and") -> str:
        """Where the rest of the code can come from."""
        left = {fact.number for fact in facts}
        names = [chips(number) for number in sorted(left - self._tried)]
        if again := sorted(left & self._tried):
            names.append(f"an extra {listed(again, 'or')}")
        return listing(names, conjunction)
