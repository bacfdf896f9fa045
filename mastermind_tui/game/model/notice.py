"""What the model of play may have to say in place of the latest counts."""

from dataclasses import dataclass

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells


@dataclass(frozen=True)
class News:
    """Words that stay until the row or the marks change."""

    text: str


@dataclass(frozen=True)
class Marked:
    """The player has just stepped a chip or a square."""

    clicked: Fact  # The clicked number and, for a chip or a position's square, its place.
    mark: Fact | None  # The mark that the click made, or None if it took a mark off.


class Thinking:
    """The coach is at work. Its answer is shown only if this same object is still the notice."""


@dataclass(frozen=True)
class Checked:
    """A full row is tried as the code, on the played chips."""

    text: str
    row: Code


@dataclass(frozen=True)
class Doubt:
    """A warning about marks that go further than the rows do."""

    text: str
    marks: tuple[Fact, ...]
    rows: frozenset[int] = frozenset()  # The guesses that refute them, counted from 1.


@dataclass(frozen=True)
class Hint:
    """One step of a hint, as its question or as its answer."""

    text: str
    rows: frozenset[int]
    findings: Findings
    number: int  # It is step `number` of `steps`.
    steps: int
    proposal: Cells | None = None  # The row to take. Only the last step has one.


Notice = News | Marked | Thinking | Checked | Doubt | Hint | None
