"""The rules that set a row's counts against each other, or against the length of the code."""

from collections.abc import Iterator, Mapping, Sequence

from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.wording import listing
from mastermind_tui.reasoning.facts import (
    Fact,
    Group,
    contents,
    copies_of,
    places_in,
    places_of,
    placings,
)
from mastermind_tui.reasoning.phrases import (
    WORDS,
    a,
    all_of,
    cells,
    counted,
    guesses,
    is_or_are,
    numbers,
    the,
    times,
)
from mastermind_tui.reasoning.tally import Inference, Leftover, Level, Tally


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
        # Filling only repeats what `Copies` says, with no need of the row.
        return (each for each in super().inferences(known) if not self.fills(each))

    def reason(self, inference: Inference) -> str:
        rule = self._rule(f"in {guesses(self.rows)}")
        if any(fact.holds for fact in inference.facts):
            return f"{rule}, and that includes {self._found(inference)}"
        wrong = places_in(inference.premises)
        return f"{rule}, and {cells(self._row, wrong)} {is_or_are(len(wrong))} not"

    def objection(self, inference: Inference) -> str:
        misplaced = f"{a(self._number)} in {guesses(self.rows)} would be in the wrong place"
        return f"{misplaced}, yet {self._rule('there')}"

    def _rule(self, where: str) -> str:
        which = all_of(self._correct) if self._correct > 1 else "the one"
        return f"{which} correct {where} {is_or_are(self._correct)} in position"

    def _found(self, inference: Inference) -> str:
        copies = max((fact.copies for fact in inference.premises), default=1)
        if copies > 1:
            return f"{self._number} {times(copies)}"
        return a(self._number) if self._row.count(self._number) > 1 else f"the {self._number}"


class NowhereElse(Tally):
    """In such a row, a number of which the code has no more than the row is nowhere else."""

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
        has = f"{guesses(self.rows)} has only {WORDS[self._correct]} correct"
        them, those = ("it is", "that one") if self._correct == 1 else ("they are", "among them")
        which = listing(sorted({fact.number for fact in inference.facts}), "or")
        each = "Any" if self.rules.repeats else "With no repeats, any"
        return f"{has}, and {them} in position. {each} {which} in the code would be {those}"

    def conclusion(self, facts: Sequence[Fact]) -> str:
        which = sorted({fact.number for fact in facts})
        if len(which) == 1 or len(facts) <= 2:
            return super().conclusion(facts)
        return f"{listing(which, 'and')} can only stand where {guesses(self.rows)} has them"


class Rest(Tally):
    """What rows with no number in common did not find makes up the rest of the code."""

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
                return f"with {numbers(premises)} there is room for only {counted(amount, 'other')}"
            return f"the code is full with {numbers(premises)}"
        if not premises:
            return self._outside()
        more = f" and {WORDS[amount]} more" if amount else ""
        return f"{self._outside()}: {the(premises)}{more}"

    def objection(self, inference: Inference) -> str:
        if self.fills(inference):
            parts = the(inference.premises)
            if self.rows:
                parts = f"the {self._correct()} plus {parts} from outside {self._them()}"
            return f"{parts} would make {WORDS[self.rules.length + 1]} numbers"
        left = self.left(inference)
        needs = f"the code needs {counted(self.total, 'number')}"
        if self.rows:
            needs += f" from outside {guesses(self.rows)}"
        if not left:
            return f"{needs}, and none is left"
        return f"{needs}, and only {the(left)} {is_or_are(len(left))} left"

    def leftover(self, known: Mapping[Fact, int]) -> Leftover | None:
        held, failed, undecided = self.split(known)
        if not self.rows or held or not 0 < self.total < len(undecided):
            return None
        possible = {fact.number for fact in undecided}
        if self.rules.repeats and not self._is_narrow(possible):
            return None
        # Limits that would not change the conclusion are left out, which saves proving them.
        if len(possible & self._tried) > 1:
            possible |= self._tried
        premises = tuple(fact for fact in failed if fact.number not in possible)
        left = tuple(fact for fact in self.facts if fact.number in possible)
        if self.rules.repeats:
            which = "each of those" if self.total > 1 else "that number"
            any_copy = len(possible & self._tried) > 1
            supply = "another copy of a correct one" if any_copy else self._supply(left, "or")
            conclusion = f"{which} is {supply}"
        else:
            amount = WORDS[self.total]
            conclusion = f"{amount} of {numbers(left)} {is_or_are(self.total)} in the code"
        return Leftover(premises, Group.exactly(self.total, left), self._outside(), conclusion)

    def _is_narrow(self, possible: set[int]) -> bool:
        """Only extra copies, or a choice of two numbers. A wider one only restates the count."""
        return possible <= self._tried or (possible.isdisjoint(self._tried) and len(possible) <= 2)

    def _full(self) -> str:
        if len(self.rows) == 1:
            return f"{guesses(self.rows)} has {all_of(self._found)} correct"
        return (
            f"{guesses(self.rows)} share no number and have {WORDS[self._found]} correct "
            "between them, which fills the code"
        )

    def _outside(self) -> str:
        """The link from the rows' counts to numbers that the rows do not have."""
        apart = ", which share no number" * (len(self.rows) > 1)
        return (
            f"with {self._correct()}{apart}, the code has exactly "
            f"{counted(self.total, 'number')} from outside {self._them()}"
        )

    def _correct(self) -> str:
        where = "across" if len(self.rows) > 1 else "in"
        return f"{WORDS[self._found]} correct {where} {guesses(self.rows)}"

    def _them(self) -> str:
        return "them" if len(self.rows) > 1 else "it"

    def _supply(self, facts: Sequence[Fact], conjunction: str = "and") -> str:
        """Where the rest of the code can come from."""
        left = {fact.number for fact in facts}
        names = [str(number) for number in sorted(left - self._tried)]
        if again := sorted(left & self._tried):
            names.append(f"an extra {listing(again, 'or')}")
        return listing(names, conjunction)
