"""What each rule of the method has cost a player over several games."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.state import Game

LATEST = 10  # games that stand for how someone plays now
_TRIFLE = 0.1  # guesses a game


class Trend(StrEnum):
    BETTER = "better"
    SAME = "steady"
    WORSE = "worse"


class Change(NamedTuple):
    """The guesses that a rule cost in the average game, to a tenth: lately, and before that."""

    habit: Habit
    now: float
    before: float | None  # None if there were no earlier games

    @property
    def trend(self) -> Trend | None:
        if self.before is None:
            return None
        if round(abs(self.now - self.before), 1) <= _TRIFLE:
            return Trend.SAME
        return Trend.BETTER if self.now < self.before else Trend.WORSE


class Progress:
    """A player's latest games against the ones before, from their reports, the latest first."""

    def __init__(self, reports: Sequence[Report]) -> None:
        self._latest, self._before = reports[:LATEST], reports[LATEST : 2 * LATEST]

    @property
    def changes(self) -> list[Change]:
        """One for each rule, once there is a game."""
        now, before = costs_per_game(self._latest), costs_per_game(self._before)
        return [
            Change(habit, round(now[habit], 1), round(before[habit], 1) if self._before else None)
            for habit in Habit
            if self._latest
        ]

    @property
    def to_practise(self) -> Habit | None:
        return worst(costs_per_game(self._latest)) if self._latest else None

    @property
    def span(self) -> str:
        """The games that the figures are of, in words."""
        latest, before = len(self._latest), len(self._before)
        if before:
            return f"last {latest} against {before} before"
        return f"in the last {latest} games" if latest > 1 else "in the last game"


def left_out(game: Game) -> str | None:
    """Why a game says nothing of how its player plays, if it does not."""
    if not game.counted:
        return "not counted"
    return "with help" if game.helped else None


def costs_per_game(reports: Sequence[Report]) -> dict[Habit, float]:
    """The guesses that each rule cost in the average game."""
    games = len(reports) or 1
    return {habit: sum(report.costs[habit] for report in reports) / games for habit in Habit}


def worst(costs: Mapping[Habit, float]) -> Habit:
    """The rule that cost the most; on a tie, the earliest."""
    return max(Habit, key=costs.__getitem__)
