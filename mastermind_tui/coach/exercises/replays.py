"""Positions from a player's own games, to try again or to have explained.

A *position* is a game as it stood before some guess. It is *disguised* by renaming its numbers and
reordering its columns. A *drill* is a run of exercises. A puzzle's *grade* is its difficulty.
"""

from dataclasses import replace
from functools import partial

from mastermind_tui.coach import ask
from mastermind_tui.coach.exercises.assessing import by_bettering, by_fit, by_review
from mastermind_tui.coach.exercises.drill import Aid, Drill, Exercise
from mastermind_tui.coach.exercises.positions import in_disguise
from mastermind_tui.game.state import Game
from mastermind_tui.reasoning.puzzles import worked_example

_NEW_ARGUMENTS = {
    "easy": "One code fits these rows. Counting finds it, one guess at a time.",
    "medium": "Some levels make you combine: set one count against another.",
    "hard": "Some levels make you suppose: say something, follow it, and take it back.",
}


def try_again(game: Game, guess: int, *, disguised: bool = True) -> Drill:
    """A drill that asks the player to improve on one guess of a finished game.

    `guess` is the number of that guess, counted from 1. The player knows the code by now, so the
    position is disguised unless `disguised` is false.
    """
    position = position_before(game, guess)
    task = f"Do better than your guess {guess}."
    if disguised:
        position = in_disguise(position)
        task += " The numbers and positions are changed, so that you cannot use the code."
    original = ask.report_on(game).judgements[guess - 1]
    # A guess that was already good must be improved on. After a poor one, any good guess passes.
    assess = partial(by_bettering, original) if original.verdict.passes else by_review
    return Drill("Try again", [Exercise(position, task, assess)])


def what_was_known(game: Game, guess: int) -> Drill:
    """A drill that shows the hint that the player could have had before this guess."""
    explanation = Exercise(position_before(game, guess), "", by_review, aid=Aid.THREAD)
    return Drill(f"Known before guess {guess}", [explanation])


def solution(puzzle: Game) -> Drill:
    """A drill that shows how the puzzle is solved, step by step."""
    return Drill("Solution", [_worked_through(puzzle, introduction="")])


def example(grade: str) -> Drill:
    """A small puzzle that is worked out, to show the kind of argument that a grade needs."""
    explanation = _worked_through(worked_example(grade), _NEW_ARGUMENTS[grade])
    return Drill("An example first", [explanation])


def position_before(game: Game, guess: int) -> Game:
    """The game as it stood before this guess, which is counted from 1."""
    return replace(game, turns=game.turns[: guess - 1], resigned=False, helped=False)


def _worked_through(puzzle: Game, introduction: str) -> Exercise:
    """An exercise that starts from the puzzle's given rows, and explains its solution."""
    last_guess_number = puzzle.rules.guesses  # The guesses before it are the puzzle's given rows.
    given = position_before(puzzle, last_guess_number)
    return Exercise(given, introduction, by_fit, aid=Aid.THREAD)
