"""Positions from a player's own games: to try again, to have explained, and to practise."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from typing import NamedTuple

from mastermind_tui.coach import ask
from mastermind_tui.coach.exercises.drill import Aid, Drill, Exercise
from mastermind_tui.coach.exercises.grading import by_fit, by_method, exercise_in
from mastermind_tui.coach.exercises.positions import fresh_exercise, in_disguise
from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.progress import by_cost
from mastermind_tui.game.dice import dice
from mastermind_tui.game.scoring import score
from mastermind_tui.game.state import Game
from mastermind_tui.reasoning.puzzles import worked_example

_POSITIONS = 5  # in one round of practice
_MOST_PUZZLES = 2  # among them, unless there are too few slips
_NEW_ARGUMENTS = {
    "easy": "One code fits these rows. Counting finds it, one guess at a time.",
    "medium": "Some levels make you combine: set one count against another.",
    "hard": "Some levels make you suppose: say something, follow it, and take it back.",
}


def try_again(game: Game, guess: int) -> Drill:
    """The position before this guess, in disguise, since the review has shown the code."""
    task = f"Do better than your guess {guess}. The rows are in disguise."
    return Drill("Try again", [Exercise(in_disguise(_before(game, guess)), task, by_method)])


def what_was_known(game: Game, guess: int) -> Drill:
    steps = Exercise(_before(game, guess), "", by_method, aid=Aid.THREAD)
    return Drill(f"Known before guess {guess}", [steps])


def solution(puzzle: Game, title: str = "Solution", words: str = "") -> Drill:
    given = _before(puzzle, puzzle.rules.guesses)
    return Drill(title, [Exercise(given, words, by_fit, aid=Aid.THREAD)])


def example(grade: str) -> Drill:
    """A small puzzle that is worked out, to show the kind of argument that a grade needs."""
    return solution(worked_example(grade), "An example first", _NEW_ARGUMENTS[grade])


def practice(
    latest: Sequence[Game], owed: Sequence[Game], retired: Mapping[tuple[str, int], bool]
) -> list[Exercise]:
    """Five different positions in disguise, in any order. Those that were missed come back first.

    `owed` has the missed puzzles, and the games with a position that was missed in Practice.
    `retired` says of each position that has been practised whether it was right.
    """
    counted = [game for game in latest if game.counted]
    rules = by_cost([ask.report_on(game) for game in counted])
    puzzles = [_puzzle(game) for game in owed if game.is_puzzle][:_POSITIONS]
    old = (game for game in owed if not game.is_puzzle)
    missed = (slip for game in old for slip in _slips(game) if retired.get(slip.origin) is False)
    latest_slips = [slip for game in counted for slip in _slips(game)]
    new = [slip for slip in latest_slips if slip.origin not in retired]
    # The same position in another game retires with it.
    done = {_shape(slip.exercise().game) for slip in latest_slips if retired.get(slip.origin)}
    # An earlier slip has a simpler position.
    new.sort(key=lambda slip: (rules.index(slip.habit), slip.guess))
    slips = (slip.exercise() for slip in chain(missed, new))
    first = islice(_different(slips, done), _POSITIONS - len(puzzles[:_MOST_PUZZLES]))
    made_up = (fresh_exercise(rules[0], min(level, 2)) for level in count())
    dealt = list(islice(_different(chain(first, puzzles, made_up), set()), _POSITIONS))
    return dice.sample(dealt, len(dealt))


class _Slip(NamedTuple):
    """A guess for which the review blames a rule."""

    game: Game
    guess: int
    habit: Habit

    @property
    def origin(self) -> tuple[str, int]:
        return self.game.id, self.guess

    def exercise(self) -> Exercise:
        position = in_disguise(_before(self.game, self.guess))
        return exercise_in(self.habit, position)._replace(origin=self.origin)


def _slips(game: Game) -> Iterator[_Slip]:
    for number, judgement in enumerate(ask.report_on(game).judgements, 1):
        has_nothing_to_fit = number == 1 and judgement.habit is Habit.FIT
        if judgement.habit and not has_nothing_to_fit:
            yield _Slip(game, number, judgement.habit)


def _different(exercises: Iterator[Exercise], seen: set[Hashable]) -> Iterator[Exercise]:
    for exercise in exercises:
        if (shape := _shape(exercise.game)) not in seen:
            seen.add(shape)
            yield exercise


def _shape(game: Game) -> Hashable:
    """What a disguise keeps: each row's counts and repeats, and how it scores on the others."""
    rows = {turn.guess for turn in game.turns}
    return frozenset(
        (feedback, len(set(guess)), *sorted(score(guess, other) for other in rows))
        for guess, feedback in game.turns
    )


def _puzzle(puzzle: Game) -> Exercise:
    given = in_disguise(_before(puzzle, puzzle.rules.guesses))
    task = "A missed puzzle, in disguise: only one code fits."
    return Exercise(given, task, by_fit, origin=(puzzle.id, puzzle.rules.guesses))


def _before(game: Game, guess: int) -> Game:
    return replace(game, turns=game.turns[: guess - 1], resigned=False, helped=False)
