"""How kind the feedback was, whatever the guesses were worth."""

from collections.abc import Sequence

from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.comparison import GUESSES_PER_WIN, Comparison
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import outcome_of


def kindness(position: Position, turn: Turn) -> float | None:
    """The share of codes whose feedback would have left more to do, less those leaving less.

    None if only one feedback was possible.
    """
    sizes, outcome = position.class_sizes(turn.guess).tolist(), outcome_of(turn.feedback)
    if sizes[outcome] == sum(sizes):
        return None
    to_do = [*sizes[:-1], 0]  # the last outcome is the win
    worse = sum(size for size, left in zip(sizes, to_do, strict=True) if left > to_do[outcome])
    better = sum(size for size, left in zip(sizes, to_do, strict=True) if left < to_do[outcome])
    return float((worse - better) / sum(sizes))


def guesses_saved(game: Sequence[Comparison], to_come: Outlook) -> float:
    """How much better the game went than such guesses usually go."""
    guesses_due = game[0].best.guesses + sum(c.chosen.guesses - c.best.guesses for c in game)
    chance_due = game[0].best.chance + sum(c.chosen.chance - c.best.chance for c in game)
    saved = guesses_due - (len(game) + to_come.guesses)
    return saved + GUESSES_PER_WIN * (to_come.chance - chance_due)
