"""Positions for exercises. They are made at random, written out, or a real one in disguise."""

from collections.abc import Callable

from mastermind_tui.coach.exercises.drill import Exercise
from mastermind_tui.coach.exercises.grading import exercise_in
from mastermind_tui.coach.method import FEW, Habit, Method
from mastermind_tui.game.dice import dice
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.reading import read_guess
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.puzzles import BOARD, disguised


def fresh_exercise(habit: Habit, level: int) -> Exercise:
    """An exercise in a rule. The level is from 0 to 2."""
    match habit:
        case Habit.FIT:
            game = _position(level + 1, lambda method: method.size > FEW)  # Not a puzzle.
        case Habit.NEW:
            game = _position(1 + level // 2, _has_room_for_new_numbers)
        case Habit.APART:
            game = _position(3, lambda method: _has_a_wrong_choice(method, min(3 + level, FEW)))
    return exercise_in(habit, game)


def written_out(code: str, *rows: str) -> Game:
    """The classic game with this code and these guesses."""
    game = Game(BOARD, read_guess(code, BOARD))
    for row in rows:
        game = game.play(read_guess(row, BOARD))
    return game


def in_disguise(game: Game) -> Game:
    code, *rows = disguised(game.rules, [game.code, *(turn.guess for turn in game.turns)])
    turns = tuple(Turn(row, score(code, row)) for row in rows)
    return Game(game.rules, code, turns, grade=game.grade)


def _position(rows: int, suits: Callable[[Method], bool]) -> Game:
    """A game of so many guesses that each fitted and scored something."""
    codes = codes_of(BOARD)
    while True:
        game = Game.deal(BOARD)
        while len(game.turns) < rows and not game.over:
            game = game.play(dice.choice(list(codes.each(codes.fitting(game.turns)))))
        scored = all(turn.feedback.correct for turn in game.turns)
        if scored and not game.over and suits(Method(BOARD, game.turns)):
            return game


def _has_room_for_new_numbers(method: Method) -> bool:
    return method.habit is Habit.NEW and len(set(method.guess) & set(method.untried)) > 1


def _has_a_wrong_choice(method: Method, size: int) -> bool:
    return method.size == size and any(map(method.broken_by, method.codes))
