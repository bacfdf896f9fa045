"""What the rules of the method have cost a player over several games."""

from collections.abc import Sequence
from statistics import mean

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.report import Report

LATEST = 10  # This many games stand for how someone plays now.
_FEWEST_TO_COMPARE = 4  # games


def losses(report: Report) -> dict[Habit, float]:
    """What each rule cost in one game: in guesses or, in a gamble, in percent of the chance."""
    lost = {habit: report.lost_to(habit) for habit in Habit}
    return {habit: loss.percent if report.gamble else loss.cost for habit, loss in lost.items()}


def by_cost(reports: Sequence[Report]) -> list[Habit]:
    """The rules, from the one that cost the most in the latest games. Reports come latest first."""
    latest = reports[:LATEST]
    return sorted(Habit, key=lambda habit: -sum(each.lost_to(habit).cost for each in latest))


def trend(reports: Sequence[Report]) -> str:
    """Compares the later half of the games with the earlier half. Reports come latest first."""
    lost = [sum(losses(report).values()) for report in reports]
    form, unit = ("{:.0f}%", "of your chance") if reports[0].gamble else ("{:.1f}", "guesses")
    if not any(lost):
        return "Nothing lost to any rule."
    if len(lost) < _FEWEST_TO_COMPARE:
        return f"{form.format(mean(lost))} {unit} lost a game so far."
    now, before = mean(lost[: len(lost) // 2]), mean(lost[len(lost) // 2 :])
    change = f"{'down' if now < before else 'up'} from {form.format(before)}"
    if form.format(now) == form.format(before):
        change = "as before"
    return f"Lately {form.format(now)} {unit} lost a game, {change}."
