"""Works out the coach's chance to win from a position, when that can be done quickly.

The coach always plays the solver's `best` guess. Its chance to win is the share of the codes that
fit which it would break before the guesses run out.
"""

from mastermind_tui.solver.cost import Choice, Outlook, least_cost
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best, play_all

# A position is played out against every code only if it is within both of these limits.
_MOST_CODES_PLAYED_OUT = 50
_MOST_PAIRS_PLAYED_OUT = 1_500_000  # This limits the number of codes times the number of guesses.


def chance_to_win(position: Position, choice: Choice) -> float | None:
    """The share of the codes that the coach breaks in time, if it starts by playing `choice`.

    The chance is read from the choice's cost if that is exact. An estimate can be ten percentage
    points out, so otherwise the game is played against every code, or None is returned if that
    would be too slow.
    """
    code_count = len(position.codes)
    # With at most two guesses left, even an estimated cost gives the exact chance, because the last
    # guess breaks exactly one code for each feedback.
    if choice.proven or position.left <= 2:
        return Outlook.of(choice.cost, code_count).chance
    pair_count = code_count * len(position.guesses)
    if code_count > _MOST_CODES_PLAYED_OUT or pair_count > _MOST_PAIRS_PLAYED_OUT:
        return None
    broken_count = 0
    for after in position.replies(choice.guess):
        for code, guesses in play_all(after, best):
            if code in guesses:  # The coach guessed the code before its guesses ran out.
                broken_count += 1
    return broken_count / code_count


def highest_chance(position: Position) -> float:
    """An upper bound on the chance to win.

    It assumes that every guess could be the code, and gets as many different feedbacks as the board
    allows.
    """
    code_count = len(position.codes)
    most_classes = position.space.most_classes
    cost = least_cost(
        code_count, position.left, wins=1, classes=most_classes, branching=most_classes
    )
    return Outlook.of(cost, code_count).chance
