"""The luck of a guess and of a game, in words."""

from bisect import bisect_left
from collections.abc import Sequence

from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.solver.comparison import Comparison
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.luck import guesses_saved, kindness
from mastermind_tui.solver.position import Position

_OF_A_GUESS = ("very unlucky", "unlucky", "average", "lucky", "very lucky")
_KINDNESS_STEPS = (-0.75, -0.35, 0.35, 0.75)
_WORTH_TELLING = 1.4  # times as many codes as usual, or as few
_OF_A_GAME = ("very bad", "bad", None, "good", "very good")
_GUESSES_SAVED_STEPS = (-1.3, -0.5, 0.5, 1.3)


def luck_of(position: Position, turn: Turn) -> str | None:
    """A word for the luck of a guess; None if only one feedback was possible."""
    kind = kindness(position, turn)
    return None if kind is None else _OF_A_GUESS[bisect_left(_KINDNESS_STEPS, kind)]


def luck_sentence(comparison: Comparison) -> str | None:
    position, turn = comparison.position, comparison.turn
    luck, shot = luck_of(position, turn), f"1 in {len(position.codes):,} shot"
    if luck is None:
        return None
    if turn.wins:
        return f"{luck.capitalize()}: a {shot} came off."
    if position.left == 1:
        return f"A {shot} missed." if position.fits(turn.guess) else None
    left, usual = len(comparison.after.codes), round(position.usually_left(turn.guess))
    more, fewer = (left, usual) if luck.endswith("unlucky") else (usual, left)
    if luck == "average" or more < fewer * _WORTH_TELLING:
        return None
    codes = wording.count(left, "code")
    return f"{luck.capitalize()}: it left {codes}, where it usually leaves {usual:,}."


def luck_of_game(game: Sequence[Comparison], to_come: Outlook, *, lost: bool) -> str | None:
    """A word for the luck of a game; None if it was ordinary, or too little to save it."""
    saved = guesses_saved(game, to_come)
    return _OF_A_GAME[bisect_left(_GUESSES_SAVED_STEPS, min(saved, 0) if lost else saved)]
