"""A deduction as data: its argument, the clues that it reads, its premises and its conclusions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, closure
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, score


class Tier(IntEnum):
    """How hard an argument is to see, in the order of the puzzles' grades."""

    COUNTING = 0
    COMBINING = 1
    SUPPOSING = 2


class Argument(Enum):
    """The kinds of reason that a deduction can give. docs/hints.md has an example of each."""

    # Counting. REST_MET and REST_NEEDED belong to the tier of combining when they read a clue.
    CORRECT_MET = auto()  # A guess has all its correct numbers, so its others are out.
    CORRECT_NEEDED = auto()  # A guess can get its count of correct in only one way.
    PLACED_MET = auto()  # A guess has all its numbers in position, so its others are misplaced.
    PLACED_NEEDED = auto()  # A guess can get its count in position in only one way.
    LAST_NUMBER = auto()  # A position needs a number.
    LAST_POSITION = auto()  # A number needs a position.
    COPIES = auto()  # A number fills no more positions than the code has copies of it.
    REST_MET = auto()  # The code has only so much room, beside what some guesses have found.
    REST_NEEDED = auto()  # The room beside what some guesses have found must be filled.
    # Combining.
    NONE_MISPLACED = auto()  # If a guess's counts are equal, whatever is correct is in position.
    CLASH = auto()  # A guess with equal counts shares a chip with one that has none in position.
    OVERLAP = auto()  # Two guesses have more correct than the code can hold apart.
    OTHER_NUMBERS = auto()  # Two guesses have nearly the same numbers.
    OTHER_POSITIONS = auto()  # Two guesses are the same in nearly every position.
    # Supposing, which includes trying each of a few cases.
    LIST_CODES = auto()  # One guess leaves only a few codes.
    TEST_CODES = auto()  # Other guesses strike some of those off.
    LIST_SETS = auto()  # One guess leaves only a few sets of numbers, in whatever order.
    TEST_SETS = auto()  # Other guesses strike some of those off.
    SUPPOSE = auto()  # A fact is tried out.
    TAKE_BACK = auto()  # The supposed fact has led to a dead end, so its opposite is true.
    # Building a row, which chooses and does not prove.
    SAY = auto()  # Some numbers of a guess are chosen to have earned its count.
    MOVE = auto()  # The numbers that have been found are given positions.


# These arguments get no sentence of their own. They conclude that a number is not in a position,
# which the board cannot show, or something obvious: with a 4 in two positions, there are two 4s.
# Their conclusions are mentioned only when a later deduction needs them.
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
    """A clue for each different turn. A guess that is played again adds nothing."""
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
    effort: int = 0  # This is how hard it is to follow, with all that is inside it.
    cases: tuple[Code, ...] = ()  # These are the codes or sets that it lists or tests.
    # A test holds the list that it tests. TAKE_BACK holds the supposition, and then the
    # deductions that lead from there to the dead end.
    inside: tuple["Deduction", ...] = ()

    @property
    def is_dead_end(self) -> bool:
        """Whether the deduction shows that its premises cannot all be true.

        A list shows that by having no cases, and any other deduction by having no conclusions.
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
    return closure(rules, (fact for deduction in chain for fact in deduction.conclusions))


def premises_of(chain: Iterable[Deduction]) -> list[Fact]:
    """The premises of the deductions, each once, in the order of their first use."""
    return list(dict.fromkeys(fact for deduction in chain for fact in deduction.premises))
