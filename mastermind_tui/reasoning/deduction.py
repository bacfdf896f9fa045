"""A deduction as data: its kind, the rows that it reads, its premises and its conclusions."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, closure
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import score


class Tier(IntEnum):
    """How hard a kind of argument is to see, in the order of the puzzles' grades."""

    COUNTING = 0
    COMBINING = 1
    SUPPOSING = 2


class Argument(Enum):
    # The tallies of counting. With rows, the two of the rest are combining.
    CORRECT_MET = auto()  # A row has all its correct, so its other numbers are out.
    CORRECT_NEEDED = auto()  # A row can get its correct in only one way.
    PLACED_MET = auto()  # These two say the same of its count in position.
    PLACED_NEEDED = auto()
    LAST_NUMBER = auto()  # A position needs a number.
    LAST_POSITION = auto()  # A number needs a position.
    COPIES = auto()  # A number fills no more positions than the code has copies of it.
    REST_MET = auto()  # The code has only so much room, beside what some rows have found.
    REST_NEEDED = auto()  # That room must be filled.
    # The tallies of combining.
    NONE_MISPLACED = auto()  # If a row's counts are equal, whatever is correct is in position.
    CLASH = auto()  # Such a row shares a column with one that has none in position.
    OVERLAP = auto()  # Two rows have more correct than the code can hold apart.
    OTHER_NUMBERS = auto()  # Two rows have nearly the same numbers.
    OTHER_POSITIONS = auto()  # Two rows are the same in nearly every position.
    # Supposing, which includes trying each of a few cases.
    LIST_CODES = auto()
    TEST_CODES = auto()
    LIST_SETS = auto()
    TEST_SETS = auto()
    SUPPOSE = auto()
    TAKE_BACK = auto()
    # Building a row, which chooses and does not prove.
    SAY = auto()
    MOVE = auto()


# These conclude only where a number is not, or that two placed 4s are two 4s. A chip has no sign
# for the one, and the other is no news. So only a deduction that needs them mentions them.
UNSAID = {Argument.PLACED_MET, Argument.COPIES}


class Row(NamedTuple):
    """A played guess with its counts."""

    number: int  # from 1
    guess: Code
    correct: int
    in_position: int

    def allows(self, code: Code) -> bool:
        return score(code, self.guess) == (self.correct, self.in_position)


@dataclass(frozen=True, eq=False)
class Deduction:
    kind: Argument
    rows: tuple[Row, ...] = ()
    premises: tuple[Fact, ...] = ()
    facts: tuple[Fact, ...] = ()  # There are none if the premises cannot all be true.
    effort: int = 0  # This is how hard it is to follow, with all that is inside it.
    cases: tuple[Code, ...] = ()  # These are the codes or sets that it lists or tests.
    # A test holds its list, and a taking back holds its dead end. They use its premises.
    inside: tuple["Deduction", ...] = ()


Chain = tuple[Deduction, ...]  # Each rests only on what is known, and on those before it.


def effort_of(chain: Iterable[Deduction]) -> int:
    return sum(deduction.effort for deduction in chain)


def facts_of(rules: Rules, chain: Iterable[Deduction]) -> frozenset[Fact]:
    return closure(rules, (fact for deduction in chain for fact in deduction.facts))
