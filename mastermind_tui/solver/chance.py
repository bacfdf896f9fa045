"""The chance that the coach's own play wins, where that can be known without a wait."""

from mastermind_tui.solver.cost import Choice, Outlook, least_cost
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best, play_all

_MOST_CODES_PLAYED_OUT = 50
_MOST_PAIRS_PLAYED_OUT = 1_500_000  # of code and guess


def chance_to_win(position: Position, answer: Choice) -> float | None:
    """The share of the codes that the coach breaks in time, given its answer to the position.

    None if only an estimate is at hand: one can be out by ten points.
    """
    codes = len(position.codes)
    # With two guesses left, the cost of any guess is a count of its classes.
    if answer.proven or position.left <= 2:
        return Outlook.of(answer.cost, codes).chance
    if codes > _MOST_CODES_PLAYED_OUT or codes * len(position.guesses) > _MOST_PAIRS_PLAYED_OUT:
        return None
    games = (game for after in position.replies(answer.guess) for game in play_all(after, best))
    return sum(code in guesses for code, guesses in games) / codes


def highest_chance(position: Position) -> float:
    """A chance that no play can beat."""
    codes, classes = len(position.codes), position.space.win - 1
    return Outlook.of(least_cost(codes, position.left, 1, classes, classes), codes).chance
