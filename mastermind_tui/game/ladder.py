"""The ladder of puzzles: nine levels, and where a player's results put them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from mastermind_tui.game.rules import PRESETS, Rules

# A grade is a puzzle's difficulty, as commands and saved games write it. The player reads the
# name of the hardest kind of argument that the puzzle needs.
_ARGUMENT_OF_GRADE = {"easy": "counting", "medium": "combining", "hard": "supposing"}
GRADES = tuple(_ARGUMENT_OF_GRADE)


class Level(NamedTuple):
    """A board and a grade. On every level, the code may repeat a number."""

    length: int
    symbols: int
    grade: str

    @property
    def rules(self) -> Rules:
        """The rules of its board, with the one guess that a puzzle allows."""
        return Rules(self.length, guesses=1, symbols=self.symbols)

    @property
    def number(self) -> int:
        """Its place on the ladder, from 1 at the foot."""
        return LEVELS.index(self) + 1

    @property
    def argument(self) -> str:
        """What its puzzles need: `counting`, `combining` or `supposing`."""
        return _ARGUMENT_OF_GRADE[self.grade]

    @property
    def title(self) -> str:
        """What the player reads: `Level 4, counting`."""
        return f"Level {self.number}, {self.argument}"

    @property
    def name(self) -> str:
        """What programs read: `Puzzle 3x6, easy`, or `Puzzle, easy` on the classic board."""
        if self == classic_level(self.grade):
            return f"Puzzle, {self.grade}"
        return f"Puzzle {self.length}x{self.symbols}, {self.grade}"


# The levels are in the order of their measured work, which docs/benchmarks.md gives. Any
# supposition makes headway, while the two rows to combine must be found, so combining comes later.
LEVELS = (
    Level(3, 6, "easy"),
    Level(4, 6, "easy"),
    Level(5, 8, "easy"),
    Level(3, 6, "hard"),
    Level(3, 6, "medium"),
    Level(4, 6, "hard"),
    Level(4, 6, "medium"),
    Level(5, 8, "hard"),
    Level(5, 8, "medium"),
)
_TOP = len(LEVELS)

# The first ladder had the same levels in this order. Results that were earned on it are still
# counted by it, so that no player's level falls.
_FIRST_LADDER = (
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
    """The level with this grade on the board of the classic game."""
    classic = PRESETS["classic"]
    return Level(classic.length, classic.symbols, grade)


class Result(NamedTuple):
    """How one puzzle of the ladder ended."""

    level: Level
    solved: bool
    helped: bool
    under_first_ladder: bool = False  # It was earned before the levels had today's order.

    @property
    def solved_without_help(self) -> bool:
        return self.solved and not self.helped


@dataclass(frozen=True)
class Standing:
    """Where a player is on the ladder.

    Two puzzles solved in a row go up and a miss goes down, which settles near 70% solved.
    """

    number: int = 1  # The level that the player is on.
    best: int = 0  # The highest level solved without help, or 0 if there is none.
    run: int = 0  # The puzzles solved in a row without help since the level last changed.
    needed: int = 1  # The run that goes up. One is enough until the first miss.
    top_run: int = 0  # The puzzles of the top level solved in a row without help.
    best_top_run: int = 0

    @property
    def level(self) -> Level:
        return LEVELS[self.number - 1]

    @property
    def at_top(self) -> bool:
        return self.number == _TOP

    @property
    def outlook(self) -> str:
        """What it takes to go up or, at the top, how the run stands."""
        if self.at_top:
            return self._outlook_at_top()
        if self.run:
            return "Solve one more without help to go up."
        if self.needed == 1:
            return "Solve one without help to go up."
        return "Solve two in a row without help to go up."

    def after(self, result: Result) -> Self:
        """The standing after one more puzzle, which may be of any level."""
        if not result.solved:
            return self._after_missing(result.level)
        if result.helped:
            return self.with_run_ended()
        return self._after_solving(result.level)

    def with_run_ended(self) -> Self:
        return replace(self, run=0, top_run=0)

    def _after_missing(self, level: Level) -> Self:
        standing = replace(self.with_run_ended(), needed=2)
        if level.number > self.number:  # Trying a higher level must not cost the player one.
            return standing
        return replace(standing, number=max(self.number - 1, 1))

    def _after_solving(self, level: Level) -> Self:
        standing = replace(self, best=max(self.best, level.number))
        if level.number < self.number:  # An easier puzzle is no reason to go up.
            return standing
        if level.number == _TOP:
            top_run = self.top_run + 1
            best_top_run = max(self.best_top_run, top_run)
            standing = replace(standing, top_run=top_run, best_top_run=best_top_run)
        if self.run + 1 < self.needed:
            return replace(standing, run=self.run + 1)
        return replace(standing, number=min(level.number + 1, _TOP), run=0)

    def _outlook_at_top(self) -> str:
        if not self.best_top_run:
            return "How many can you solve in a row without help?"
        if not self.top_run:
            return f"Your best run is {self.best_top_run} in a row without help."
        run = f"Your run is {self.top_run} in a row without help"
        if self.top_run == self.best_top_run:
            return f"{run}, your best so far."
        return f"{run}. Your best is {self.best_top_run}."


class LadderMove(NamedTuple):
    """What one result did to a player's standing."""

    before: Standing
    after: Standing

    @property
    def reached_top(self) -> bool:
        return self.after.at_top and not self.before.at_top

    @property
    def sentence(self) -> str:
        """Where it leaves the player: `Up to level 4. Solve one without help to go up.`"""
        run = self.after.top_run
        if self.before.at_top and run and run == self.before.top_run:
            return f"{self._change()} Your run is still {run}: only level {_TOP} adds to it."
        return f"{self._change()} {self.after.outlook}"

    def _change(self) -> str:
        number = self.after.number
        if self.reached_top:
            return "You have reached the top!"
        if self.after.at_top:
            return "You stay at the top."
        if number > self.before.number:
            return f"Up to level {number}."
        if number < self.before.number:
            return f"Down to level {number}."
        return f"You stay on level {number}."


def latest_move(results: Sequence[Result]) -> LadderMove:
    """What the last of these results did. They come oldest first."""
    return LadderMove(before=standing_after(results[:-1]), after=standing_after(results))


def standing_after(results: Sequence[Result]) -> Standing:
    """Where these results put a player. They come oldest first."""
    standing = _carried_over([result for result in results if result.under_first_ladder])
    for result in results:
        if not result.under_first_ladder:
            standing = standing.after(result)
    return standing


def _carried_over(results: Sequence[Result]) -> Standing:
    """The standing that results on the first ladder are worth on today's.

    The player keeps the number of their level and of their best. The best rises if a level that
    they solved now has a higher number.
    """
    earned = _standing_on_first_ladder(results)
    solved = [result.level.number for result in results if result.solved_without_help]
    return replace(earned, best=max([earned.best, *solved]))


def _standing_on_first_ladder(results: Iterable[Result]) -> Standing:
    """The standing as the first ladder counted it, with that ladder's numbers."""
    standing = Standing()
    for result in results:
        # Today's level with the number that this one had then stands in for it.
        stand_in = LEVELS[_FIRST_LADDER.index(result.level)]
        if not result.solved and stand_in.number > standing.number:
            # A miss above the player's level did not count as their first miss.
            standing = standing.with_run_ended()
        else:
            standing = standing.after(result._replace(level=stand_in))
    return standing
