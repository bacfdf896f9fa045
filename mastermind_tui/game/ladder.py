"""The ladder of puzzles: nine levels, and where a player's results put them.

A run is a streak of puzzles that were solved without help. The first ladder is the order that the
levels had in an earlier version of the game.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from mastermind_tui.game.rules import PRESETS, Rules

# A grade is a puzzle's difficulty, as it is written in commands and saved games. The player is
# shown a different word, which names the hardest kind of argument that the puzzle needs.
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
        """The name for output that programs read, such as `Puzzle 3x6, easy`.

        On the classic board the size is left out: `Puzzle, easy`.
        """
        if self == classic_level(self.grade):
            return f"Puzzle, {self.grade}"
        return f"Puzzle {self.length}x{self.symbols}, {self.grade}"


# The levels are ordered by the measured work of solving them (see docs/benchmarks.md). On each
# board, "hard" (supposing) comes before "medium" (combining). That is because any supposition leads
# somewhere, whereas the two rows to combine must first be searched for.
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
_TOP = len(LEVELS)  # This is the number of the highest level.

# An earlier version of the game had the same levels in this order. Results from that version are
# still counted in this order, so that no player's level falls because of the reordering.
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

    Solving two puzzles in a row moves the player up a level, and missing one moves them down. A
    player therefore settles at the level where they solve about 70% of the puzzles.
    """

    number: int = 1  # The level that the player is on.
    best: int = 0  # The highest level solved without help, or 0 if there is none.
    # How many puzzles were solved in a row, without help, since the level last changed.
    run: int = 0
    # How long the run must be to go up a level: 1 until the first miss, and then 2.
    needed: int = 1
    top_run: int = 0  # How many puzzles of the top level were solved in a row without help.
    best_top_run: int = 0

    @property
    def level(self) -> Level:
        return LEVELS[self.number - 1]

    @property
    def at_top(self) -> bool:
        return self.number == _TOP

    @property
    def outlook(self) -> str:
        """A sentence that says how to go up a level or, at the top, how long the run is."""
        if self.at_top:
            return self._outlook_at_top()
        if self.run == 1:  # A run of two would have taken the player up already.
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
        """Ends the run and moves down a level. From now on, going up takes two in a row."""
        standing = replace(self.with_run_ended(), needed=2)
        # Missing a puzzle above the player's level does not move the player down.
        if level.number > self.number:
            return standing
        return replace(standing, number=max(self.number - 1, 1))

    def _after_solving(self, level: Level) -> Self:
        """Adds a puzzle solved without help to the run, and moves up if the run is long enough."""
        standing = replace(self, best=max(self.best, level.number))
        if level.number < self.number:  # An easier puzzle is no reason to go up.
            return standing
        if level.number == _TOP:
            top_run = self.top_run + 1
            best_top_run = max(self.best_top_run, top_run)
            standing = replace(standing, top_run=top_run, best_top_run=best_top_run)
        run_length = self.run + 1
        if run_length < self.needed:
            return replace(standing, run=run_length)
        # The player goes to the level above the solved puzzle, even if that skips some levels.
        return replace(standing, number=min(level.number + 1, _TOP), run=0)

    def _outlook_at_top(self) -> str:
        """For example: `Your run is 2 in a row without help. Your best is 5.`"""
        if not self.best_top_run:
            return "How many can you solve in a row without help?"
        if not self.top_run:
            return f"Your best run is {self.best_top_run} in a row without help."
        run_clause = f"Your run is {self.top_run} in a row without help"
        if self.top_run == self.best_top_run:
            return f"{run_clause}, your best so far."
        return f"{run_clause}. Your best is {self.best_top_run}."


class LadderMove(NamedTuple):
    """What one result did to a player's standing."""

    before: Standing
    after: Standing

    @property
    def reached_top(self) -> bool:
        return self.after.at_top and not self.before.at_top

    @property
    def sentence(self) -> str:
        """The move and the outlook in words: `Up to level 4. Solve one without help to go up.`"""
        run_length = self.before.top_run
        was_on_a_run_at_top = self.before.at_top and run_length > 0
        # Only solving a puzzle of a lower level leaves such a run as it was.
        if was_on_a_run_at_top and self.after.top_run == run_length:
            reminder = f"Your run is still {run_length}: only level {_TOP} adds to it."
            return f"{self._level_sentence()} {reminder}"
        return f"{self._level_sentence()} {self.after.outlook}"

    def _level_sentence(self) -> str:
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
    """The change of standing caused by the last result. `results` must be oldest first."""
    return LadderMove(before=standing_after(results[:-1]), after=standing_after(results))


def standing_after(results: Sequence[Result]) -> Standing:
    """The player's standing after all these results, which must be oldest first."""
    old_results = [result for result in results if result.under_first_ladder]
    new_results = [result for result in results if not result.under_first_ladder]
    standing = _carried_over(old_results)
    for result in new_results:
        standing = standing.after(result)
    return standing


def _carried_over(results: Sequence[Result]) -> Standing:
    """The standing on today's ladder for these results from the first ladder.

    The player keeps the level number and the best level number that they had on the first ladder.
    The best is raised if a level that they solved has a higher number today.
    """
    old_standing = _standing_on_first_ladder(results)
    solved_level_numbers = [result.level.number for result in results if result.solved_without_help]
    return replace(old_standing, best=max([old_standing.best, *solved_level_numbers]))


def _standing_on_first_ladder(results: Iterable[Result]) -> Standing:
    """The standing as the first ladder counted it, with that ladder's numbers."""
    standing = Standing()
    for result in results:
        # `Standing.after` numbers the levels in today's order, so it is given the level that now
        # stands where this result's level stood on the first ladder.
        stand_in = LEVELS[_FIRST_LADDER.index(result.level)]
        missed_a_higher_level = not result.solved and stand_in.number > standing.number
        if missed_a_higher_level:
            # On the first ladder this only ended the run. Today it also raises `needed`.
            standing = standing.with_run_ended()
        else:
            standing = standing.after(result._replace(level=stand_in))
    return standing
