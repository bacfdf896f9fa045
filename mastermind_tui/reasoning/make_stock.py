"""Finds the stock of puzzles: `python -m mastermind_tui.reasoning.make_stock`."""

import json
import random
from functools import reduce
from operator import and_

from mastermind_tui.game.facts import placings
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import GRADES
from mastermind_tui.game.text.wording import digits
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.planner import Planner
from mastermind_tui.reasoning.proofs import Prover
from mastermind_tui.reasoning.puzzles import BOARD, STOCK
from mastermind_tui.reasoning.tallies import tallies
from mastermind_tui.reasoning.tallies.tally import Level

_EACH_GRADE = 200
_FEWEST_ROWS = 3
_STEPS = {"easy": range(4, 14), "medium": range(4, 15), "hard": range(8, 21)}


def find_puzzle(grade: str) -> str:
    while True:
        code = BOARD.draw_code()
        turns = _rows_for(code)
        if len(turns) >= _FEWEST_ROWS and earns(grade, code, turns):
            return " ".join(map(digits, [code, *(turn.guess for turn in turns)]))


def earns(grade: str, code: Code, turns: list[Turn]) -> bool:
    """Whether the grade's arguments are needed and enough, in a thread of a fitting length."""
    if _level_needed(code, turns) != GRADES.index(grade):
        return False
    planner = Planner(BOARD, turns, frozenset())
    return planner.prove_code(code) and len(planner.steps(placings(code))) in _STEPS[grade]


def _level_needed(code: Code, turns: list[Turn]) -> Level:
    """The lowest level whose arguments reach the code, however long one goes on."""
    every_tally = tallies(BOARD, turns)
    for level in (Level.COUNTING, Level.COMBINING):
        prover = Prover(BOARD, [each for each in every_tally if each.level <= level])
        if any(prover.costs.keys() >= set(placings(code)) for _ in prover.deduce()):
            return level
    return Level.SUPPOSING


def _rows_for(code: Code) -> list[Turn]:
    """Random rows until only the code fits, less each row that the others can do without."""
    codes = codes_of(BOARD)
    fitting: dict[Turn, int] = {}

    def settled(without: Turn | None = None) -> bool:
        sets = (fit for turn, fit in fitting.items() if turn != without)
        return reduce(and_, sets, codes.all).bit_count() == 1

    while not settled():
        if (guess := BOARD.draw_code()) != code:
            turn = Turn(guess, score(code, guess))
            fitting[turn] = codes.fitting([turn])
    for turn in list(fitting):
        if settled(without=turn):
            del fitting[turn]
    return list(fitting)


if __name__ == "__main__":
    random.seed(0)
    stock = {grade: [find_puzzle(grade) for _ in range(_EACH_GRADE)] for grade in GRADES}
    STOCK.write_text(json.dumps(stock, indent=0) + "\n", encoding="utf-8")
