"""What the model of play may have to say in place of the latest counts."""

from dataclasses import dataclass

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells


@dataclass(frozen=True)
class News:
    """Words that stay while the player types, until the row is full."""

    text: str
    rows: frozenset[int] = frozenset()  # The guesses that it is about, counted from 1.


@dataclass(frozen=True)
class Marked:
    """The mark that the player has just made, so that its meaning can be told."""

    mark: Fact


class Thinking:
    """The coach is at work. It drops its answer if this very notice has gone by then."""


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
    proposal: Cells | None = None  # The row in which the last step ends.


Notice = News | Marked | Thinking | Checked | Doubt | Hint | None
