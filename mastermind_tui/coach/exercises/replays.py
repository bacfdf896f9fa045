"""Positions from a player's own games: to try again, to have explained, and to practise."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, islice

from mastermind_tui.coach import ask
from mastermind_tui.coach.exercises.drill import Drill, Exercise
from mastermind_tui.coach.exercises.grading import by_fit, by_method, exercise_in
from mastermind_tui.coach.exercises.positions import fresh_exercise, in_disguise
from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.progress import by_cost
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.scoring import score
from mastermind_tui.game.state import Game

_POSITIONS = 5  # in one round of practice
_MOST_PUZZLES = 2  # among them, unless there are too few slips


def try_again(game: Game, guess: int) -> Drill:
    """The position before the guess with this number."""
    task = f"Do better than your guess {guess}. This changes nothing in your record."
    return Drill("Try again", [Exercise(_before(game, guess), task, by_method)])


def what_was_known(game: Game, guess: int) -> Drill:
    steps = Exercise(_before(game, guess), "", by_method, explained=True)
    return Drill(f"Known before guess {guess}", [steps])


def solution(puzzle: Game) -> Drill:
    given = _before(puzzle, puzzle.rules.guesses)
    return Drill("Solution", [Exercise(given, "", by_fit, explained=True)])


def practice(games: Sequence[Game], missed_puzzles: Sequence[Game]) -> list[Exercise]:
    """Five different positions in disguise, the costliest rule first. Games come latest first."""
    reports = {game: ask.report_on(game) for game in games if game.counted}
    worst, *others = by_cost(list(reports.values()))
    made_up = (fresh_exercise(worst, min(level, 2)) for level in count())
    slips = chain(
        _slips(worst, reports) or islice(made_up, 1), *(_slips(each, reports) for each in others)
    )
    puzzles = [*map(_puzzle, missed_puzzles[:_POSITIONS])]
    first = islice(_different(slips), _POSITIONS - len(puzzles[:_MOST_PUZZLES]))
    return list(islice(_different(chain(first, puzzles, made_up)), _POSITIONS))


def _slips(habit: Habit, reports: Mapping[Game, Report]) -> list[Exercise]:
    """Where a rule was blamed. Each game's first slip comes first, as its position is simpler."""
    ranked: list[tuple[int, Game]] = []
    for game, report in reports.items():
        blamed = (n for n, each in enumerate(report.judgements, 1) if each.habit is habit)
        # An empty board has nothing to fit.
        ranked += enumerate(_before(game, n) for n in blamed if n > 1 or habit is not Habit.FIT)
    ranked.sort(key=lambda slip: slip[0])
    return [exercise_in(habit, in_disguise(position)) for _, position in ranked]


def _different(exercises: Iterator[Exercise]) -> Iterator[Exercise]:
    seen = set()
    for exercise in exercises:
        if (shape := _shape(exercise.game)) not in seen:
            seen.add(shape)
            yield exercise


def _shape(game: Game) -> Hashable:
    """What no disguise changes: each row's counts, its repeats, and how like the others it is."""
    rows = {turn.guess for turn in game.turns}
    return frozenset(
        (feedback, len(set(guess)), *sorted(score(guess, other) for other in rows))
        for guess, feedback in game.turns
    )


def _puzzle(puzzle: Game) -> Exercise:
    given = in_disguise(_before(puzzle, puzzle.rules.guesses))
    return Exercise(given, "A puzzle that you missed, in disguise: only one code fits.", by_fit)


def _before(game: Game, guess: int) -> Game:
    return replace(game, turns=game.turns[: guess - 1], resigned=False)
