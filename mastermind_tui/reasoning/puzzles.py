"""Puzzles: a few scored rows that only one code fits.

A good hard puzzle can take a second to find. So `make_stock` finds puzzles ahead of time, and each
new one is one of those in disguise.
"""

import json
import random
from collections.abc import Sequence
from pathlib import Path

from mastermind_tui.game.rules import PRESETS, Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import Game

STOCK = Path(__file__).with_name("stock.json")  # by grade: the code, then the rows
BOARD = PRESETS["classic"]


def new_puzzle(grade: str) -> Game:
    stock = json.loads(STOCK.read_text(encoding="utf-8"))[grade]
    code, *rows = disguised(BOARD, [tuple(map(int, row)) for row in random.choice(stock).split()])
    random.shuffle(rows)
    turns = tuple(Turn(row, score(code, row)) for row in rows)
    return Game(Rules(BOARD.length, len(turns) + 1), code, turns=turns, grade=grade)


def disguised(rules: Rules, rows: Sequence[Code]) -> list[Code]:
    """With the numbers renamed and the positions reordered, which changes no count."""
    names = random.sample(rules.numbers, rules.symbols)
    places = random.sample(range(rules.length), rules.length)
    return [tuple(names[row[place] - 1] for place in places) for row in rows]
