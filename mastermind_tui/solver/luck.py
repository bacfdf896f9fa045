"""How kind the feedback was, whatever the guesses were worth."""

from bisect import bisect_left
from collections.abc import Sequence

from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.solver.comparison import Comparison
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import outcome_of

_OF_A_GUESS = ("very unlucky", "unlucky", "average", "lucky", "very lucky")
_RANK_STEPS = (-0.75, -0.35, 0.35, 0.75)
_WORTH_TELLING = 1.4  # times as many codes as usual, or as few
_OF_A_GAME = ("very bad", "bad", None, "good", "very good")
_GUESSES_SAVED_STEPS = (-1.3, -0.5, 0.5, 1.3)
_GUESSES_PER_WIN = 2  # what an unlikely win, or an unlikely loss, is worth in luck


def luck_of(position: Position, turn: Turn) -> str | None:
    """By the share of codes whose feedback would have left more to do, less those leaving less."""
    sizes, outcome = position.class_sizes(turn.guess).tolist(), outcome_of(turn.feedback)
    if sizes[outcome] == sum(sizes):
        return None
    to_do = [*sizes[:-1], 0]  # the last outcome is the win
    worse = sum(size for size, left in zip(sizes, to_do, strict=True) if left > to_do[outcome])
    better = sum(size for size, left in zip(sizes, to_do, strict=True) if left < to_do[outcome])
    return _OF_A_GUESS[bisect_left(_RANK_STEPS, (worse - better) / sum(sizes))]


def codes_usually_left(position: Position, guess: Code) -> float:
    """The codes that a guess leaves, on average."""
    sizes = position.class_sizes(guess).tolist()
    return float(sum(size * size for size in sizes) / sum(sizes))


def luck_sentence(comparison: Comparison) -> str | None:
    position, turn = comparison.position, comparison.turn
    luck, shot = luck_of(position, turn), f"1 in {len(position.codes):,} shot"
    if luck is None:
        return None
    if turn.wins:
        return f"{luck.capitalize()}: a {shot} came off."
    if position.left == 1:
        return f"A {shot} missed." if position.fits(turn.guess) else None
    left, usual = len(comparison.after.codes), round(codes_usually_left(position, turn.guess))
    more, fewer = (left, usual) if luck.endswith("unlucky") else (usual, left)
    if luck == "average" or more < fewer * _WORTH_TELLING:
        return None
    codes = wording.count(left, "code")
    return f"{luck.capitalize()}: it left {codes}, where it usually leaves {usual:,}."


def luck_of_game(game: Sequence[Comparison], to_come: Outlook) -> str | None:
    """How much better the game went than such guesses usually go."""
    guesses_due = game[0].best.guesses + sum(c.chosen.guesses - c.best.guesses for c in game)
    chance_due = game[0].best.chance + sum(c.chosen.chance - c.best.chance for c in game)
    saved = guesses_due - (len(game) + to_come.guesses)
    saved += _GUESSES_PER_WIN * (to_come.chance - chance_due)
    return _OF_A_GAME[bisect_left(_GUESSES_SAVED_STEPS, saved)]
