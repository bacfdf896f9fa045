"""New positions on the classic board, each made for one thing to learn."""

import random
from collections.abc import Callable

from mastermind_tui.coach.exercises.drill import Exercise
from mastermind_tui.coach.exercises.grading import exercise_in
from mastermind_tui.coach.method import NEW_NUMBERS, Habit, Variety, deciding_habit, keeping
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.state import Game
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.puzzles import disguised

BOARD = PRESETS["classic"]
_FEWEST_TO_FIND = 4  # codes that fit; fewer would make a puzzle of it
# Rows whose counts turn on repeats, each with a code. The last has a double that earns one peg.
_WITH_REPEATS = (("1123", "1111"), ("1123", "1211"), ("1234", "1111", "5112"))


def fresh_exercise(habit: Habit, level: int) -> Exercise:
    """An exercise in a rule. The level is from 0 to 2."""
    match habit:
        case Habit.FIT:
            game = _position(level + 1, lambda game: _left(game) >= _FEWEST_TO_FIND)
        case Habit.NEW:
            game = _position(1 + level // 2, _has_room_for_new_numbers)
        case Habit.APART:
            game = _position(3, lambda game: _left(game) == level + 3 and _has_a_wrong_choice(game))
    return exercise_in(habit, game)


def with_repeats(level: int) -> Game:
    code, *rows = disguised(BOARD, [tuple(map(int, row)) for row in _WITH_REPEATS[level]])
    game = Game(BOARD, code)
    for row in rows:
        game = game.play(row)
    return game


def _position(rows: int, suits: Callable[[Game], bool]) -> Game:
    """A game of so many guesses that each fitted and scored something."""
    codes = codes_of(BOARD)
    while True:
        game = Game.deal(BOARD)
        while len(game.turns) < rows and not game.over:
            game = game.play(random.choice(list(codes.each(codes.fitting(game.turns)))))
        if not game.over and all(turn.feedback.correct for turn in game.turns) and suits(game):
            return game


def _left(game: Game) -> int:
    return codes_of(BOARD).fitting(game.turns).bit_count()


def _has_room_for_new_numbers(game: Game) -> bool:
    guess = codes_of(BOARD).lowest(keeping(Habit.NEW, BOARD, game.turns))
    plain_case = Variety.of(guess, BOARD, game.turns) == (NEW_NUMBERS, BOARD.length)
    return plain_case and deciding_habit(BOARD, game.turns) is Habit.NEW


def _has_a_wrong_choice(game: Game) -> bool:
    return keeping(Habit.APART, BOARD, game.turns).bit_count() < _left(game)
