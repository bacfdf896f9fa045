"""What a player has lost over several games, by their accounts."""

from collections.abc import Collection, Sequence
from statistics import mean

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.report import Account, Report

_FEWEST_TO_COMPARE = 4  # games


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
