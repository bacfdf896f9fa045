"""Arguments from a row whose correct numbers are all in position."""

from collections.abc import Iterator, Mapping, Sequence

from mastermind_tui.game.facts import Fact, contents, places_in, places_of, placings
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import spelled
from mastermind_tui.reasoning.phrases import a, all_of, cells, guesses, is_or_are, listed, times
from mastermind_tui.reasoning.tallies.tally import Inference, Level, Tally


class NoneMisplaced(Tally):
    """In a row whose two counts are equal, a number is in position if it is correct."""

    level = Level.COMBINING
    effort = 12

    def __init__(self, rules: Rules, row: int, turn: Turn, number: int) -> None:
        placed = [fact for fact in placings(turn.guess) if fact.number == number]
        missing = [fact.opposite for fact in contents(rules, turn.guess) if fact.number == number]
        super().__init__(rules, [*placed, *missing], len(missing), (row,))
        self._row, self._number = turn.guess, number
        self._correct = turn.feedback.correct

    def inferences(self, known: Mapping[Fact, int]) -> Iterator[Inference]:
        # That a placed number is in the code is said by `Copies` already, without this row.
        return (each for each in super().inferences(known) if not self.fills(each))

    def reason(self, inference: Inference) -> str:
        rule = self._rule(f"in {guesses(self.rows)}")
        if any(fact.holds for fact in inference.facts):
            among = "that includes" if self._correct > 1 else "it is"
            return f"{rule}, and {among} {self._found(inference)}"
        wrong = places_in(inference.premises)
        return f"{rule}, and {cells(self._row, wrong)} {is_or_are(len(wrong))} not"

    def objection(self, inference: Inference) -> str:
        misplaced = f"{a(self._number)} in {guesses(self.rows)} would be in the wrong position"
        return f"{misplaced}, yet {self._rule('there')}"

    def _rule(self, where: str) -> str:
        which = all_of(self._correct) if self._correct > 1 else "the one"
        return f"{which} correct {where} {is_or_are(self._correct)} in position"

    def _found(self, inference: Inference) -> str:
        copies = max((fact.copies for fact in inference.premises), default=1)
        if copies > 1:
            return f"{chips(self._number)} {times(copies)}"
        return (
            a(self._number) if self._row.count(self._number) > 1 else f"the {chips(self._number)}"
        )


class NowhereElse(Tally):
    """If 1122 has one correct and one in position, a 1 can only be in position 1 or 2."""

    level = Level.COMBINING
    effort = 12
    under_supposition = False

    def __init__(self, rules: Rules, row: int, turn: Turn) -> None:
        guess, (self._correct, _) = turn
        elsewhere = [
            fact
            for number in sorted(set(guess))
            if not rules.repeats or guess.count(number) > self._correct
            for fact in places_of(rules, number)
            if fact not in placings(guess)
        ]
        super().__init__(rules, elsewhere, 0, (row,))

    def reason(self, inference: Inference) -> str:
        has = f"{guesses(self.rows)} has only {spelled(self._correct)} correct"
        them, those = ("it is", "that one") if self._correct == 1 else ("they are", "among them")
        which = listed(sorted({fact.number for fact in inference.facts}), "or")
        each = "Any" if self.rules.repeats else "With no repeats, any"
        return f"{has}, and {them} in position. {each} {which} in the code would be {those}"

    def conclusion(self, facts: Sequence[Fact]) -> str:
        which = sorted({fact.number for fact in facts})
        if len(which) == 1 or len(facts) <= 2:
            return super().conclusion(facts)
        return f"{listed(which)} can only stand where {guesses(self.rows)} has them"
