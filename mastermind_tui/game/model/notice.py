"""The notices that `GameModel` can show in place of the counts of the latest guess.

A chip is one number of a played guess. A mark is a fact about the code that the player has set
down, by clicking a chip or a square of the grid of numbers and positions.
"""

from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells


class News(NamedTuple):
    """Words that stay until the row or the marks change."""

    text: str


class Marked(NamedTuple):
    """The player has just clicked a chip or a square of the grid, to change its mark."""

    # The number that was clicked, with its place if the click was about one position.
    clicked: Fact
    mark: Fact | None  # The mark that the click made, or None if it took a mark off.


class Thinking:
    """The coach is working out an answer.

    The answer is shown only if this very instance is still the model's notice when the answer
    arrives, which means that the player has done nothing in the meantime.
    """


class Checked(NamedTuple):
    """A full row is tried as the code, on the played chips."""

    text: str
    row: Code


class Doubt(NamedTuple):
    """A warning about marks that the played guesses do not prove."""

    text: str
    marks: tuple[Fact, ...]
    # The numbers, from 1, of the guesses that contradict the marks.
    rows: frozenset[int] = frozenset()


class Hint(NamedTuple):
    """One step of a hint, as its question or as its answer."""

    text: str
    rows: frozenset[int]  # The numbers, from 1, of the guesses that the step is about.
    findings: Findings  # The facts that the hint has proved or supposed so far.
    number: int  # Which step of the hint this is, out of `steps` in all.
    steps: int
    proposal: Cells | None = None  # The row that the hint suggests. Only the last step has one.


Notice = News | Marked | Thinking | Checked | Doubt | Hint | None
