"""What a player has lost over several games, by their accounts."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from statistics import mean

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.report import Account, Report
from mastermind_tui.game.state import Game

_FEWEST_TO_COMPARE = 4  # games
_GOOD_GAMES = 3  # After so many with Check, the player can try going without.


def by_cost(reports: Collection[Report]) -> list[Habit]:
    """The rules, from the one that cost the most in these games."""
    return sorted(Habit, key=lambda habit: -sum(each.guesses_lost_to(habit) for each in reports))


def trend(accounts: Sequence[Account]) -> str:
    """Compares the later half of one board's games with the earlier. The latest comes first."""
    lost, figure = [account.lost for account in accounts], accounts[0].figure
    unit = "chance" if accounts[0].gamble else "guesses"
    if not any(lost):
        return "Nothing lost in any game."
    if len(lost) < _FEWEST_TO_COMPARE:
        return f"{figure(round(mean(lost)))} {unit} lost a game so far."
    now, before = round(mean(lost[: len(lost) // 2])), round(mean(lost[len(lost) // 2 :]))
    change = f"{'down' if now < before else 'up'} from {figure(before)}"
    return f"Lately {figure(now)} {unit} lost a game, {'as before' if now == before else change}."


def needs_check(report: Report) -> bool:
    """Whether rows that did not fit cost a guess or more."""
    return report.guesses_lost_to(Habit.FIT) >= 1


def outgrew_check(latest: Iterable[tuple[Game, Report]]) -> bool:
    """Whether the latest few games were all won with help, and with no loss to Make it fit."""
    good = (g.won and g.helped and not r.guesses_lost_to(Habit.FIT) for g, r in latest)
    return sum(islice(good, _GOOD_GAMES)) == _GOOD_GAMES
