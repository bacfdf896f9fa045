"""What the front ends ask of the solver and the reasoning.

Each function imports what it needs only when it is called. NumPy takes as long to load as the
whole game does, and a game without the coach needs none of it.
"""

from functools import lru_cache
from typing import TYPE_CHECKING

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.state import Game
from mastermind_tui.reasoning.puzzles import new_puzzle
from mastermind_tui.solver.interrupt import interrupted_when

if TYPE_CHECKING:
    from mastermind_tui.coach.review.report import Judgement, Report

__all__ = ["best_guess", "computers_move", "interrupted_when", "judge", "new_puzzle", "report_on"]


def best_guess(rules: Rules, turns: tuple[Turn, ...]) -> tuple[str, Code]:
    """The advice on the best next guess, in words, and that guess itself."""
    from mastermind_tui.coach.hints.best_guess import best_guess

    return best_guess(rules, turns)


def computers_move(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Code | None, str]:
    """The computer's next guess at the player's code, and a sentence to show with that guess.

    The guess is None once the game is over. If no code fits the counts, this raises a `Refusal`.
    """
    from mastermind_tui.coach.solving import computers_move

    return computers_move(rules, turns)


def judge(rules: Rules, turns: tuple[Turn, ...]) -> "Judgement":
    """The judgement of the last turn alone."""
    from mastermind_tui.coach.judge import judge_last

    return judge_last(rules, turns)


@lru_cache(maxsize=64)  # The end dialog, the review and the statistics ask about the same games.
def report_on(game: Game) -> "Report":
    """The review of a game that has had at least one guess."""
    from mastermind_tui.coach.review.reviewer import report

    return report(game.rules, game.turns, helped=game.helped)
