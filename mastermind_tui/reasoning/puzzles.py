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
from mastermind_tui.reasoning.chain import chain_of
from mastermind_tui.reasoning.facts import placings
from mastermind_tui.reasoning.proofs import Prover
from mastermind_tui.reasoning.tallies import tallies
from mastermind_tui.reasoning.tallies.tally import Level
from mastermind_tui.reasoning.telling import steps_of

STOCK = Path(__file__).with_name("stock.json")  # by grade: the code, then the rows
BOARD = PRESETS["classic"]
_STEPS = {"easy": range(3, 7), "medium": range(4, 8), "hard": range(5, 9)}


def new_puzzle(grade: str) -> Game:
    stock = json.loads(STOCK.read_text(encoding="utf-8"))[grade]
    while True:
        code, *rows = disguised(
            BOARD, [tuple(map(int, row)) for row in random.choice(stock).split()]
        )
        random.shuffle(rows)
        turns = tuple(Turn(row, score(code, row)) for row in rows)
        # A disguise changes which of two equal steps is found first, and so at times the solution.
        if earns(grade, code, turns):
            return Game(Rules(BOARD.length, len(turns) + 1), code, turns=turns, grade=grade)


def earns(grade: str, code: Code, turns: Sequence[Turn]) -> bool:
    """Whether the grade's rules are needed and enough, and the thread is of a fitting length."""
    if _level_needed(code, turns) != GRADES.index(grade):
        return False
    chain = chain_of(BOARD, tuple(turns))
    if any(link.supposes for link in chain.links) != (grade == "hard") or chain.by_trial:
        return False
    return len(steps_of(BOARD, chain.links, chain.goals, (), code)) in _STEPS[grade]


def _level_needed(code: Code, turns: Sequence[Turn]) -> Level:
    """The lowest level whose rules reach the code, however long one goes on."""
    every_tally = tallies(BOARD, turns)
    for level in (Level.COUNTING, Level.COMBINING):
        prover = Prover(BOARD, [each for each in every_tally if each.level <= level])
        if any(prover.costs.keys() >= set(placings(code)) for _ in prover.deduce()):
            return level
    return Level.SUPPOSING


def disguised(rules: Rules, rows: Sequence[Code]) -> list[Code]:
    """With the numbers renamed and the positions reordered, which changes no count."""
    names = random.sample(rules.numbers, rules.symbols)
    places = random.sample(range(rules.length), rules.length)
    return [tuple(names[row[place] - 1] for place in places) for row in rows]
