"""The method: three rules that a player can keep in mind. Each is defined here and nowhere else."""

from collections.abc import Sequence
from enum import Enum
from functools import cached_property

from mastermind_tui.coach.check import check
from mastermind_tui.game.marks.facts import Fact, contents, most_copies, placings
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.text.wording import so_many, spelled
from mastermind_tui.reasoning.codes import codes_of

FEW = 4  # A player can list and compare this many codes.
_NEW_NUMBERS = 2
_MOST_COMPARED = 50  # With more codes than this, looking for the most telling guess is too slow.


class Habit(Enum):
    """A rule of the method, by its name. The second and the third are kept on top of the first."""

    FIT = "Make it fit"
    NEW = "Try new numbers"
    APART = "Tell them apart"

    @property
    def rule(self) -> str:
        return _RULES[self]


_RULES = {
    Habit.FIT: "Play a code that would give every guess so far its counts.",
    Habit.NEW: "Bring in at least two untried numbers, and repeat at most one, "
    "as far as a code that fits allows.",
    Habit.APART: "With four codes or fewer left, play the one that best tells the others apart "
    "by their counts.",
}


class Method:
    """What the method asks of the next guess, after these turns."""

    def __init__(self, rules: Rules, turns: tuple[Turn, ...]) -> None:
        self.rules, self.turns = rules, turns
        self._board = codes_of(rules)
        self._fitting = self._board.fitting(turns)
        self.size = self._fitting.bit_count()
        tried = {number for turn in turns for number in turn.guess}
        self.untried = [number for number in rules.numbers if number not in tried]

    @property
    def habit(self) -> Habit:
        """The rule that chooses among the codes that fit."""
        if self.size <= 2 or len(self.turns) + 1 == self.rules.guesses:
            return Habit.FIT  # Any code that fits is as good as another.
        return Habit.APART if self.size <= FEW else Habit.NEW

    @cached_property
    def codes(self) -> list[Code]:
        """The codes that fit, lowest first, or none if they are too many to compare."""
        return list(self._board.each(self._fitting)) if self.size <= _MOST_COMPARED else []

    @cached_property
    def guess(self) -> Code:
        """The guess that a hint builds."""
        return self._most_telling(self._keeping)

    def broken_by(self, guess: Code) -> Habit | None:
        """The first rule that the guess breaks, if it breaks one."""
        only = self._board.only(guess)
        if not only & self._fitting:
            return Habit.FIT
        return None if only & self._keeping else self.habit

    def repair(self, guess: Code) -> Code:
        """The nearest guess that keeps the whole method, by positions and then by numbers."""
        nearest = self._keeping
        for facts in placings(guess), contents(self.rules, guess):
            nearest = self._board.with_most(nearest, facts, len(facts))
        return self._most_telling(nearest)

    def completion(self, facts: Sequence[Fact]) -> Code:
        """A code that fits and has these facts. It keeps the method, if any such code does."""
        among = self._board.having(self._fitting, *facts)
        return self._most_telling(among & self._keeping or among)

    def answers(self, guess: Code) -> int:
        """Into how many groups the guess would sort the other codes that fit, by their counts."""
        return len({score(code, guess) for code in self.codes if code != guess})

    def fault(self, guess: Code) -> str:
        """Says how a guess breaks the first rule that it does break. It names no better guess."""
        habit = self.broken_by(guess)
        if habit is Habit.FIT:
            return check(self.rules, self.turns, guess).reason
        if habit is Habit.APART:
            alike = "each" if self.answers(guess) == 1 else "two"
            gets = f"it would get the same counts from {alike} of the others"
            return f"{spelled(self.size).capitalize()} codes fit, and {gets}."
        new, wanted_new = self._new(guess), min(self._new(self.guess), _NEW_NUMBERS)
        if self.turns and new < wanted_new:
            brings = "only one untried number" if new else "no untried number"
            return f"It brings in {brings}, and a code that fits can have {spelled(wanted_new)}."
        wanted = max(min(len(set(self.guess)), self.rules.length - 1), wanted_new)
        has = "one number" if len(set(guess)) == 1 else _different(guess)
        return f"It tries only {has}, and a code that fits can have {spelled(wanted)}."

    def virtue(self, guess: Code) -> str:
        """Says how a guess keeps the method, in words that follow "it"."""
        if self.habit is Habit.APART:
            if self.answers(guess) == self.size - 1:
                return "fits, and would get different counts from each of the others"
            return "fits, and tells the others apart as well as any code that fits"
        if self.habit is Habit.FIT:
            return "is the only code that fits" if self.size == 1 else "could be the code"
        if not self.turns:
            return f"tries {_different(guess)}"
        untried = f", {spelled(self._new(guess))} of them untried" * bool(self._new(guess))
        return f"fits, and has {_different(guess)}{untried}"

    @cached_property
    def _keeping(self) -> int:
        """The guesses that keep the whole method, as a set of the board's codes."""
        board = self._board
        if self.habit is Habit.NEW:
            fresh = board.with_most(self._fitting, [*map(Fact, self.untried)], _NEW_NUMBERS)
            return board.with_most(fresh, [*map(Fact, self.rules.numbers)], self.rules.length - 1)
        if self.habit is Habit.APART:
            most = max(map(self.answers, self.codes))
            return sum(board.only(code) for code in self.codes if self.answers(code) == most)
        return self._fitting

    def _most_telling(self, among: int) -> Code:
        """The guess that tells the most codes apart or, if they are many, the best mixed one."""
        board, numbers = self._board, self.rules.numbers
        if self.codes:
            return max(board.each(among), key=lambda code: (self.answers(code), len(set(code))))
        for copies in range(most_copies(self.rules), 2, -1):
            fewer = [Fact(number, copies=copies, holds=False) for number in numbers]
            among = board.with_most(among, fewer, len(fewer))
        if self.turns:  # The opening keeps its double, since most codes have one.
            among = board.with_most(among, [*map(Fact, numbers)], self.rules.length)
        return board.lowest(among)

    def _new(self, guess: Code) -> int:
        return len(set(guess).intersection(self.untried))


def _different(guess: Code) -> str:
    return so_many(len(set(guess)), "different number")
