"""What each rule of the method has cost a player over several games."""

from collections.abc import Mapping, Sequence

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.report import Report

LATEST = 10  # games that stand for how someone plays now


def costs_per_game(reports: Sequence[Report]) -> dict[Habit, float]:
    """The guesses that each rule cost in the average game."""
    games = len(reports) or 1
    return {habit: sum(report.costs[habit] for report in reports) / games for habit in Habit}


def worst(costs: Mapping[Habit, float]) -> Habit:
    """The rule that cost the most; on a tie, the earliest."""
    return max(Habit, key=costs.__getitem__)
