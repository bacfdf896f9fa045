"""Streaks: runs of games, or of days, that were all won."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

_ONE_DAY = timedelta(days=1)


class DayResult(NamedTuple):
    day: date
    won: bool


def current_streak(outcomes: Iterable[bool]) -> int:
    """The wins since the last loss. The outcomes, true for a win, come latest first."""
    return next(_streaks(outcomes))


def best_streak(outcomes: Iterable[bool]) -> int:
    return max(_streaks(outcomes))


def outcomes_of_days(results: Iterable[DayResult], today: date) -> Iterator[bool]:
    """Whether each day was won, latest first, with one loss added for each gap between days.

    The results must come latest first. Having no result for today is not a gap, since today's game
    can still be played.
    """
    later_day = today
    for day, won in results:
        has_gap_between = later_day - day > _ONE_DAY
        if has_gap_between:
            yield False
        yield won
        later_day = day


def _streaks(outcomes: Iterable[bool]) -> Iterator[int]:
    """The lengths of the runs of wins between losses: won, won, lost, lost, won gives 2, 0, 1."""
    win_count = 0
    for won in outcomes:
        if won:
            win_count += 1
        else:
            yield win_count
            win_count = 0
    yield win_count
