"""What the model of play has to say, and to show on the board, in place of the last feedback."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from mastermind_tui.game.facts import Fact
from mastermind_tui.game.notes import Notes
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells


class Findings(NamedTuple):
    """What is marked on the played chips. Each set includes all that its facts imply."""

    sure: frozenset[Fact] = frozenset()
    assumed: frozenset[Fact] = frozenset()

    def row(self, length: int) -> Cells:
        """The code as far as these facts place its numbers."""
        placed = {fact.place: fact.number for fact in self.sure | self.assumed if fact.holds}
        return tuple(map(placed.get, range(length)))


@dataclass(frozen=True)
class Notice:
    """A message that stays until the next guess: a step of a hint, a check, or plain news."""

    text: str = ""
    rows: frozenset[int] | None = None  # The guesses that it argues from, counted from 1.
    findings: Findings | None = None  # Set on a step of a hint.
    doubted: Notes = ()  # The player's marks that it warns of.
    proposal: Code | None = None  # The guess in which a hint ends.
    checked: Code | None = None  # The row that it tries as the code.
    fresh: bool = True  # Whether the player's row is unchanged since it was shown.


class Tone(Enum):
    """The kinds of message. If several apply, the first is shown."""

    REFUSAL = auto()
    REPEAT = auto()
    ARGUMENT = auto()
    NOTICE = auto()
    WIN = auto()
    ROUTINE = auto()


class Message(NamedTuple):
    text: str
    tone: Tone
