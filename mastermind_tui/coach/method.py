"""The method: three rules that a player can keep in mind, and the guesses that keep them."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple, Self

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.facts import Fact, Group, most_copies

FEW = 12  # codes: as many as a player can list and compare
NEW_NUMBERS = 2  # in a guess; more would leave too little room to test the old ones


class Habit(Enum):
    """A rule of the method, by its name. Each is kept on top of the first."""

    FIT = "Make it fit"
    NEW = "Try new numbers"
    APART = "Tell them apart"

    @property
    def rule(self) -> str:
        return _RULES[self]


_RULES = {
    Habit.FIT: "Play a code that would give every guess so far its counts.",
    Habit.NEW: "Open with several different numbers. Then bring in two untried ones at a time, "
    "with few repeats.",
    Habit.APART: "With twelve codes or fewer left, play the one that gets the most different "
    "answers from the others.",
}


class Variety(NamedTuple):
    """What `Try new numbers` counts in a guess."""

    new: int
    different: int

    @classmethod
    def of(cls, guess: Code, rules: Rules, turns: Iterable[Turn]) -> Self:
        return cls(len(set(guess).intersection(untried(rules, turns))), len(set(guess)))


def deciding_habit(rules: Rules, turns: Sequence[Turn]) -> Habit:
    """The rule that chooses among the codes that fit."""
    codes = codes_of(rules).fitting(turns).bit_count()
    if codes <= 2 or len(turns) + 1 == rules.guesses:
        return Habit.FIT  # any that fits is as good as another
    return Habit.APART if turns and codes <= FEW else Habit.NEW


def method_guess(rules: Rules, turns: Sequence[Turn]) -> Code:
    """The lowest of the guesses that keep the whole method."""
    return codes_of(rules).lowest(keeping(deciding_habit(rules, turns), rules, turns))


def keeping(habit: Habit, rules: Rules, turns: Sequence[Turn]) -> int:
    """The guesses that fit and keep a rule, as a set of `codes_of(rules)`."""
    codes = codes_of(rules)
    fitting = codes.fitting(turns)
    if habit is Habit.NEW:
        fresh = _nearest(rules, fitting, untried(rules, turns), NEW_NUMBERS) if turns else fitting
        different = _well_mixed(rules) if turns else _opening_numbers(rules)
        return _evenest(rules, _nearest(rules, fresh, rules.numbers, different))
    if habit is Habit.APART and fitting.bit_count() <= FEW:
        left = list(codes.each(fitting))
        most = max(answers(code, left) for code in left)
        return sum(codes.only(code) for code in left if answers(code, left) == most)
    return fitting


def untried(rules: Rules, turns: Iterable[Turn]) -> list[int]:
    tried = {number for turn in turns for number in turn.guess}
    return [number for number in rules.numbers if number not in tried]


def answers(guess: Code, codes: Iterable[Code]) -> int:
    """How many different answers the guess gets from these codes."""
    return len({score(code, guess) for code in codes})


def _opening_numbers(rules: Rules) -> int:
    """How many different numbers to open with: one is doubled, if the code is long and may be."""
    return rules.length - 1 if rules.repeats and rules.length > 3 else rules.length


def _well_mixed(rules: Rules) -> int:
    """How many different numbers a later guess should have. Most long codes have a double."""
    return rules.length - 1 if rules.repeats and rules.length > 4 else rules.length


def _evenest(rules: Rules, among: int) -> int:
    """The codes with the fewest copies of their commonest number."""
    for copies in range(most_copies(rules), 1, -1):
        too_many = [Fact(number, copies=copies) for number in rules.numbers]
        among = codes_of(rules).having(among, Group.exactly(0, too_many)) or among
    return among


def _nearest(rules: Rules, among: int, numbers: Iterable[int], wanted: int) -> int:
    """The codes that have `wanted` of these numbers, or as near as any has."""
    return codes_of(rules).nearest(among, [Fact(number) for number in numbers], wanted)
