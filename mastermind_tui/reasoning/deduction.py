"""A deduction as data: its argument, the clues that it reads, its premises and its conclusions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, with_implied
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, score


class Tier(IntEnum):
    """How hard an argument is to see. The tiers match the puzzle grades easy, medium and hard."""

    COUNTING = 0
    COMBINING = 1
    SUPPOSING = 2


class Argument(Enum):
    """The kinds of reason that a deduction can give. docs/hints.md has an example of each."""

    # These are the counting arguments. REST_MET and REST_NEEDED count as combining instead when
    # they use a clue.
    CORRECT_MET = auto()  # A guess's correct numbers are all found, so the rest are out.
    CORRECT_NEEDED = auto()  # A guess can get its count of correct in only one way.
    PLACED_MET = auto()  # A guess's count in position is used up, so the rest are misplaced.
    PLACED_NEEDED = auto()  # A guess can get its count in position in only one way.
    LAST_NUMBER = auto()  # Only one number is left for a position.
    LAST_POSITION = auto()  # A number has few positions left, which places or limits it.
    COPIES = auto()  # A number fills no more positions than the code has copies of it.
    REST_MET = auto()  # The numbers already accounted for leave no room for certain others.
    REST_NEEDED = auto()  # Only certain numbers are left to fill the rest of the code.
    # These are the combining arguments.
    NONE_MISPLACED = auto()  # If a guess's counts are equal, whatever is correct is in position.
    CLASH = auto()  # A number would be in position in one guess, but cannot be in another.
    OVERLAP = auto()  # Two guesses have so many correct that they must count the same numbers.
    OTHER_NUMBERS = auto()  # Two guesses have nearly the same numbers.
    OTHER_POSITIONS = auto()  # Two guesses are the same in nearly every position.
    # These are the supposing arguments, which include trying each of a few cases.
    LIST_CODES = auto()  # One guess leaves only a few codes.
    TEST_CODES = auto()  # Other guesses rule out some of the listed codes.
    LIST_SETS = auto()  # One guess leaves only a few sets of numbers, in whatever order.
    TEST_SETS = auto()  # Other guesses rule out some of the listed sets.
    SUPPOSE = auto()  # A fact is tried out.
    TAKE_BACK = auto()  # The supposed fact has led to a dead end, so its opposite is true.
    # These are used in building a row. They make a choice, and prove nothing.
    SAY = auto()  # Some numbers of a guess are chosen to have earned its count.
    MOVE = auto()  # The numbers that have been found are given positions.


# A hint gives these arguments no sentence of their own, and mentions their conclusions only when a
# later deduction needs them. Such a conclusion is either obvious (with a 4 in two positions, there
# are two 4s) or cannot be shown on the board (position 2 is not 4).
UNSAID = {Argument.PLACED_MET, Argument.COPIES}

_LISTS = {Argument.LIST_CODES, Argument.LIST_SETS}


class Clue(NamedTuple):
    """A played guess with its counts, and its place in the game, as in "guess 2"."""

    ordinal: int  # The first guess of the game is 1.
    guess: Code
    correct: int
    in_position: int

    def allows(self, code: Code) -> bool:
        """Whether the code would give this guess its counts."""
        return score(code, self.guess) == (self.correct, self.in_position)


def clues_of(turns: Sequence[Turn]) -> list[Clue]:
    """A clue for each turn, in order. A guess that was played again gets no second clue."""
    clues: dict[Turn, Clue] = {}
    for ordinal, turn in enumerate(turns, 1):
        clues.setdefault(turn, Clue(ordinal, turn.guess, *turn.feedback))
    return list(clues.values())


@dataclass(frozen=True, eq=False)
class Deduction:
    """One use of an argument: given these clues and premises, these conclusions follow."""

    argument: Argument
    clues: tuple[Clue, ...] = ()
    premises: tuple[Fact, ...] = ()
    conclusions: tuple[Fact, ...] = ()
    effort: int = 0  # This is how hard the deduction is to follow, including those `inside`.
    cases: tuple[Code, ...] = ()  # These are the codes, or sets of numbers, listed or tested.
    # These are the deductions nested in this one. TEST_CODES and TEST_SETS hold the list that is
    # tested. TAKE_BACK holds the supposition, and then the deductions that lead to the dead end.
    inside: tuple["Deduction", ...] = ()

    @property
    def is_dead_end(self) -> bool:
        """Whether the deduction shows that its premises cannot all be true.

        LIST_CODES and LIST_SETS are dead ends if they have no cases to list. Any other deduction is
        a dead end if it has no conclusions.
        """
        if self.argument in _LISTS:
            return not self.cases
        return not self.conclusions


# Deductions in order. Each rests only on what was known at the start, and on earlier deductions.
Chain = tuple[Deduction, ...]


def effort_of(chain: Iterable[Deduction]) -> int:
    return sum(deduction.effort for deduction in chain)


def facts_of(rules: Rules, chain: Iterable[Deduction]) -> frozenset[Fact]:
    """The conclusions of the deductions, and every fact that those conclusions imply."""
    return with_implied(rules, (fact for deduction in chain for fact in deduction.conclusions))


def premises_of(chain: Iterable[Deduction]) -> list[Fact]:
    """The premises of the deductions, each once, in the order of their first use."""
    return list(dict.fromkeys(fact for deduction in chain for fact in deduction.premises))
