"""The ladder of puzzles: nine levels, and where a player's results put them."""

from collections.abc import Iterable
from functools import reduce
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

    @property
    def number(self) -> int:
        """Its place on the ladder, from 1 at the foot."""
        return LEVELS.index(self) + 1

    @property
    def name(self) -> str:
        """`Puzzle, easy` on the classic board, and `Puzzle 3x6, easy` on another."""
        board = "" if self == classic_level(self.grade) else f" {self.length}x{self.symbols}"
        return f"Puzzle{board}, {self.grade}"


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


def classic_level(grade: str) -> Level:
    return Level(4, 6, grade)


class Result(NamedTuple):
    level: Level
    solved: bool
    helped: bool


class Standing(NamedTuple):
    """Two solved in a row go up and a miss goes down, which settles near 70% solved."""

    number: int = 1  # The level that the player is on.
    best: int = 0  # The highest level solved without help.
    run: int = 0  # The puzzles solved in a row since the level last changed.
    needed: int = 1  # The run that goes up. One is enough until the first miss.

    @property
    def level(self) -> Level:
        return LEVELS[self.number - 1]

    @property
    def outlook(self) -> str:
        """What it takes to go up, as a sentence."""
        if self.number == len(LEVELS):
            return "This is the top: a miss goes down."
        more = "two in a row" if self.needed - self.run > 1 else "one more" if self.run else "one"
        return f"Solve {more} without help to go up."

    def after(self, result: Result) -> "Standing":
        """Solving a lower level raises nobody, and missing a higher one lowers nobody."""
        played = result.level.number
        if not result.solved and played <= self.number:
            return self._replace(number=max(self.number - 1, 1), run=0, needed=2)
        if not result.solved or result.helped:
            return self._replace(run=0)
        now = self._replace(best=max(self.best, played), run=self.run + (played >= self.number))
        if now.run < now.needed:
            return now
        return now._replace(number=min(played + 1, len(LEVELS)), run=0)


def standing_after(results: Iterable[Result]) -> Standing:
    """The results come oldest first."""
    return reduce(Standing.after, results, Standing())
