"""Positions from a player's own games: to try again, to have explained, and to practise."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

from mastermind_tui.coach import ask
from mastermind_tui.coach.exercises.drill import Drill, Exercise
from mastermind_tui.coach.exercises.grading import by_fit, by_solver, exercise_in
from mastermind_tui.coach.exercises.positions import fresh_exercise, in_disguise
from mastermind_tui.coach.method import Habit, deciding_habit
from mastermind_tui.coach.review.progress import LATEST, costs_per_game, worst
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.state import Game

_POSITIONS = 5  # in one practice
_MOST_PUZZLES = 2  # among them, unless nothing else went wrong


def try_again(game: Game, guess: int) -> Drill:
    """The position before the guess with this number."""
    task = f"Do better than your guess {guess}. This changes nothing in your record."
    return Drill("Try again", [Exercise(_before(game, guess), task, by_solver)])


def what_was_known(game: Game, guess: int) -> Drill:
    steps = Exercise(_before(game, guess), "", by_solver, explained=True)
    return Drill(f"Known before guess {guess}", [steps])


def solution(puzzle: Game) -> Drill:
    given = _before(puzzle, puzzle.rules.guesses)
    return Drill("Solution", [Exercise(given, "", by_fit, explained=True)])


def practice(
    games: Sequence[Game], missed_puzzles: Sequence[Game], habit: Habit | None = None
) -> list[Exercise]:
    """Five positions in disguise, for this rule or the costliest first. Games come latest first."""
    reports = {game: ask.report_on(game) for game in games[:LATEST]}
    costs = costs_per_game(list(reports.values()))
    first = habit or worst(costs)
    order = sorted(Habit, key=lambda each: (each is not first, -costs[each]))
    mistakes = [exercise for each in order for exercise in _mistakes(each, reports)]
    room = max(_MOST_PUZZLES, _POSITIONS - len(mistakes))
    puzzles = [_puzzle(puzzle) for puzzle in missed_puzzles[:room]]
    made_up = (fresh_exercise(first, min(level, 2)) for level in count())
    own = [*mistakes[: _POSITIONS - len(puzzles)], *puzzles]
    return [*own, *islice(made_up, _POSITIONS - len(own))]


def _mistakes(habit: Habit, reports: dict[Game, Report]) -> Iterator[Exercise]:
    """Where a rule was broken: first in each game, then second. Earlier positions are simpler."""
    places = []
    for game, report in reports.items():
        broke = (n for n, each in enumerate(report.judgements, 1) if each.habit is habit)
        places += [(rank, game, number) for rank, number in enumerate(broke)]
    places.sort(key=lambda place: place[0])
    positions = {game.turns[: n - 1]: _before(game, n) for _, game, n in places}
    for position in islice(positions.values(), _POSITIONS):
        rule = habit if habit is Habit.FIT else deciding_habit(position.rules, position.turns)
        yield exercise_in(rule, in_disguise(position))


def _puzzle(puzzle: Game) -> Exercise:
    given = in_disguise(_before(puzzle, puzzle.rules.guesses))
    return Exercise(given, "A puzzle that you missed, in disguise: only one code fits.", by_fit)


def _before(game: Game, guess: int) -> Game:
    return replace(game, turns=game.turns[: guess - 1], resigned=False)
