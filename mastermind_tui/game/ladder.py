"""The ladder of puzzles: nine levels, and where a player's results put them."""

from typing import NamedTuple

from mastermind_tui.game.rules import Rules

GRADES = ("easy", "medium", "hard")


class Level(NamedTuple):
    """A board and a grade. The code of a puzzle may always repeat a number."""

    length: int
    symbols: int
    grade: str

    @property
    def rules(self) -> Rules:
        """A puzzle allows one guess, besides the rows that it gives."""
        return Rules(self.length, 1, self.symbols)


# In the order of their measured effort, which docs/benchmarks.md gives.
LEVELS = (
    Level(3, 6, "easy"),
    Level(3, 6, "medium"),
    Level(4, 6, "easy"),
    Level(5, 8, "easy"),
    Level(3, 6, "hard"),
    Level(4, 6, "medium"),
    Level(5, 8, "medium"),
    Level(4, 6, "hard"),
    Level(5, 8, "hard"),
)
