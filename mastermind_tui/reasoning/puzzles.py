"""The puzzles of the ladder. A puzzle is a few scored guesses that only one code fits.

The *ladder* is the series of levels. A *level* is a size of board and a *grade*, which is the
puzzle's difficulty: easy, medium or hard.

A large puzzle can take a second to find, so `make_stock` finds a stock of puzzles ahead of time.
Each new puzzle is taken from the stock and *disguised*: its numbers and positions are permuted, so
that the player does not recognise it.
"""

import json
from pathlib import Path

from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import Level
from mastermind_tui.game.puzzles import Disguise, Puzzle
from mastermind_tui.game.state import Game

STOCK = Path(__file__).with_name("stock.json")
# Each example is written as the stock writes a puzzle: the code, and then the guesses.
_EXAMPLES = {"easy": "215 444 245 316", "medium": "126 614 346 123", "hard": "364 162 355 314"}


def new_puzzle(level: Level) -> Game:
    """A random puzzle from the stock of this level, in disguise and with its rows shuffled."""
    stock = json.loads(STOCK.read_text(encoding="utf-8"))
    stock_puzzle = Puzzle.read(dice.choice(stock[shelf(level)]))
    puzzle = stock_puzzle.in_disguise(Disguise.at_random(level.rules))
    guesses = list(puzzle.guesses)
    dice.shuffle(guesses)
    return Puzzle(puzzle.code, guesses).as_game(level)


def worked_example(grade: str) -> Game:
    """A small puzzle whose short proof needs the kind of argument that defines this grade."""
    smallest_level = Level(length=3, symbols=6, grade=grade)
    return Puzzle.read(_EXAMPLES[grade]).as_game(smallest_level)


def shelf(level: Level) -> str:
    """The name under which the stock keeps the puzzles of a level: `4x6 easy`."""
    return f"{level.length}x{level.symbols} {level.grade}"
