"""Puzzles: a few scored rows that only one code fits.

A large one can take a second to find. So `make_stock` finds puzzles ahead of time, and each new
one is one of those in disguise.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import Level
from mastermind_tui.game.rules import PRESETS, Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import Game

STOCK = Path(__file__).with_name("stock.json")  # A puzzle is its code, and then its rows.
BOARD = PRESETS["classic"]
_EXAMPLES = {"easy": "215 444 245 316", "medium": "126 614 346 123", "hard": "364 162 355 314"}


def new_puzzle(level: Level) -> Game:
    stock = json.loads(STOCK.read_text(encoding="utf-8"))[shelf(level)]
    code, *rows = disguised(level.rules, _read(dice.choice(stock)))
    dice.shuffle(rows)
    return _game(level, code, *rows)


def worked_example(grade: str) -> Game:
    """A small puzzle, whose short proof turns on this grade's kind of argument."""
    return _game(Level(3, 6, grade), *_read(_EXAMPLES[grade]))


def shelf(level: Level) -> str:
    return f"{level.length}x{level.symbols} {level.grade}"


def disguised(rules: Rules, rows: Sequence[Code]) -> list[Code]:
    """With the numbers renamed and the positions reordered, which changes no count."""
    names = dice.sample(rules.numbers, rules.symbols)
    places = dice.sample(range(rules.length), rules.length)
    return [tuple(names[row[place] - 1] for place in places) for row in rows]


def _read(puzzle: str) -> list[Code]:
    return [tuple(map(int, row)) for row in puzzle.split()]


def _game(level: Level, code: Code, *rows: Code) -> Game:
    turns = tuple(Turn(row, score(code, row)) for row in rows)
    rules = Rules(level.length, len(turns) + 1, level.symbols)
    return Game(rules, code, turns=turns, grade=level.grade)
