"""Sums up what a player has wasted over several games, using the review of each game.

*Waste* is how much worse the player's guesses were than the best ones. A game's *account* measures
it in guesses. On a *gamble*, a board that even perfect play often loses, waste is instead a share
of "your chance", which is the chance to win that perfect play has.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from statistics import mean

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.account import Account
from mastermind_tui.coach.review.amounts import waste_figure
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.state import Game

_FEWEST_TO_COMPARE = 4  # Fewer games than this show no trend.
# After this many good games in a row with the Check aid, the player can try playing without it.
_GOOD_GAME_COUNT = 3


def by_cost(reports: Collection[Report]) -> list[Habit]:
    """The rules of the method, with the one that cost the most in these games first."""

    def cost_of(habit: Habit) -> float:
        return sum(report.guesses_wasted_on(habit) for report in reports)

    return sorted(Habit, key=cost_of, reverse=True)


def costliest_rule(reports: Collection[Report]) -> Habit | None:
    """The rule that cost the most in these games, or None if no rule cost anything."""
    habit = by_cost(reports)[0]
    return habit if any(report.guesses_wasted_on(habit) for report in reports) else None


def trend(accounts: Sequence[Account]) -> str:
    """A sentence that compares the waste in the later half of the games with the earlier half.

    The accounts must all be of one board, with the latest game first. If there are too few games to
    compare, the sentence gives only their average.

    For example, "You now waste 0.4 guesses a game, down from 0.9."
    """
    if all(account.faultless for account in accounts):
        return "Every guess so far was as good as the coach's."
    unit = "of your chance" if accounts[0].gamble else "guesses a game"
    if len(accounts) < _FEWEST_TO_COMPARE:
        return f"So far you waste {_average_figure(accounts)} {unit}."

    half = len(accounts) // 2
    later = accounts[:half]
    earlier = accounts[half:]
    later_figure = _average_figure(later)
    earlier_figure = _average_figure(earlier)
    if later_figure == earlier_figure:
        return f"You waste {later_figure} {unit}, as before."
    direction = "down" if _average_waste(later) < _average_waste(earlier) else "up"
    return f"You now waste {later_figure} {unit}, {direction} from {earlier_figure}."


def _average_waste(accounts: Sequence[Account]) -> float:
    return mean(account.wasted for account in accounts)


def _average_figure(accounts: Sequence[Account]) -> str:
    """The average waste as it is shown: `0.4` for guesses or, on a gamble, `34%`."""
    account_for_unit = accounts[0]  # The accounts are of one board, so they share a unit.
    return waste_figure(account_for_unit, _average_waste(accounts))


def needs_check(report: Report) -> bool:
    """Whether to suggest the Check aid: rows that did not fit wasted at least one guess."""
    return report.guesses_wasted_on(Habit.FIT) >= 1


def outgrew_check(latest: Iterable[tuple[Game, Report]]) -> bool:
    """Whether to suggest playing without the Check aid.

    That is so if each of the latest few games was won with help, and wasted nothing on rows that
    did not fit. A game records only that it was helped, so hints count as well as Check. `latest`
    must have the latest game first.
    """
    good_game_count = 0
    for game, report in islice(latest, _GOOD_GAME_COUNT):
        if game.won and game.helped and not report.guesses_wasted_on(Habit.FIT):
            good_game_count += 1
    return good_game_count == _GOOD_GAME_COUNT
