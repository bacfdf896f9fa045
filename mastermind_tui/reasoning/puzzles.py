"""Puzzles: a few scored rows that only one code fits.

One set of random rows in twenty makes a good hard puzzle, and waiting for it can take a second.
So `make_stock` finds puzzles ahead of time, and each new one is one of those in disguise.
"""

import json
import random
from collections.abc import Sequence
from pathlib import Path

from mastermind_tui.game.rules import PRESETS, Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import GRADES, Game
from mastermind_tui.reasoning.solution import Solution
from mastermind_tui.reasoning.tallies.tally import Level

STOCK = Path(__file__).with_name("stock.json")  # by grade: the code, then the rows
BOARD = PRESETS["classic"]
_STEPS = {"easy": range(3, 7), "medium": range(4, 8), "hard": range(5, 9)}


def new_puzzle(grade: str) -> Game:
    stock = json.loads(STOCK.read_text(encoding="utf-8"))[grade]
    while True:
        code, *rows = _disguised([tuple(map(int, row)) for row in random.choice(stock).split()])
        random.shuffle(rows)
        turns = tuple(Turn(row, score(code, row)) for row in rows)
        # A disguise changes which of two equal steps is found first, and so at times the solution.
        if earns(grade, code, turns):
            return Game(Rules(BOARD.length, len(turns) + 1), code, turns=turns, grade=grade)


def earns(grade: str, code: Code, turns: Sequence[Turn]) -> bool:
    """Whether the grade's rules are needed, and give a solution of a fitting length."""
    level, solution = Level(GRADES.index(grade)), Solution(BOARD, turns, code)
    return solution.needs(level) and len(solution.steps(level)) in _STEPS[grade]


def _disguised(rows: Sequence[Code]) -> list[Code]:
    """With the numbers renamed and the positions reordered, which changes no count."""
    names = random.sample(BOARD.numbers, BOARD.symbols)
    places = random.sample(range(BOARD.length), BOARD.length)
    return [tuple(names[row[place] - 1] for place in places) for row in rows]
