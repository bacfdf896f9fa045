"""Finds the stock of puzzles: `python -m mastermind_tui.reasoning.make_stock`."""

import json
from functools import reduce
from operator import and_

from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import GRADES, LEVELS, Level
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.text.wording import digits
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Tier
from mastermind_tui.reasoning.planner import Planner
from mastermind_tui.reasoning.puzzles import STOCK, shelf
from mastermind_tui.reasoning.steps import Teller

_EACH_LEVEL = 100
_ROWS = range(3, 8)  # Seven rows and the player's own are all that the smallest window shows.


def stock_of(level: Level, amount: int) -> list[str]:
    """The first puzzles of a level, which are the same on every run."""
    dice.seed(shelf(level))
    found: list[str] = []
    while len(found) < amount:
        code = level.rules.draw_code()
        turns = _rows_for(level.rules, code)
        if len(turns) in _ROWS and earns(level, turns):
            found.append(" ".join(map(digits, [code, *(turn.guess for turn in turns)])))
    return found


def earns(level: Level, turns: list[Turn]) -> bool:
    """Whether the grade's arguments are needed and enough, in a proof of a fitting length."""
    rules, tier = level.rules, Tier(GRADES.index(level.grade))
    if tier and Planner(rules, turns, Tier(tier - 1)).settle(frozenset()):
        return False
    planner = Planner(rules, turns, tier)
    if not (chain := planner.settle(frozenset())):
        return False
    teller = Teller(rules, planner.rows, Findings())
    teller.tell(chain)
    return rules.length + tier <= len(teller.steps(())) <= 3 * rules.length


def _rows_for(rules: Rules, code: Code) -> list[Turn]:
    """Random rows until only the code fits, less each row that the others can do without."""
    codes = codes_of(rules)
    fitting: dict[Turn, int] = {}

    def settled(without: Turn | None = None) -> bool:
        sets = (fit for turn, fit in fitting.items() if turn != without)
        return reduce(and_, sets, codes.all).bit_count() == 1

    while not settled():
        if (guess := rules.draw_code()) != code:
            turn = Turn(guess, score(code, guess))
            fitting[turn] = codes.fitting([turn])
    for turn in list(fitting):
        if settled(without=turn):
            del fitting[turn]
    return list(fitting)


if __name__ == "__main__":
    stock = {shelf(level): stock_of(level, _EACH_LEVEL) for level in sorted(LEVELS)}
    STOCK.write_text(json.dumps(stock, indent=0) + "\n", encoding="utf-8")
