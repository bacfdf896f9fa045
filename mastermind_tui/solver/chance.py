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
    broken = 0
    for after in position.replies(answer.guess):
        for code, guesses in play_all(after, best):
            if code in guesses:
                broken += 1
    return broken / codes


def highest_chance(position: Position) -> float:
    """A chance that no play can beat: the one if every guess made as many classes as any can."""
    codes = len(position.codes)
    classes = position.space.most_classes
    cost = least_cost(codes, position.left, wins=1, classes=classes, branching=classes)
    return Outlook.of(cost, codes).chance
