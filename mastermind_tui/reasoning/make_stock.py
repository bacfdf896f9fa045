"""Finds the stock of puzzles: `python -m mastermind_tui.reasoning.make_stock`.

It draws a code, adds random rows until no other code fits, and drops each row that is not needed.
The puzzle is kept if its proof is as hard as the level's grade, and has a suitable length.

A *level* is a size of board and a *grade*: easy, medium or hard. Each grade has a *tier*, which is
the hardest kind of argument that its proofs need: counting, combining or supposing. A *step* is one
question and answer of the hint that tells a proof.
"""

import json
from collections.abc import Iterable, Sequence

from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import GRADES, LEVELS, Level
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.puzzles import Puzzle
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Tier
from mastermind_tui.reasoning.planner import Planner
from mastermind_tui.reasoning.puzzles import STOCK, shelf
from mastermind_tui.reasoning.steps import Teller

_PUZZLES_PER_LEVEL = 100
# A puzzle has from three to seven rows. The smallest window has room for only seven played rows and
# the row that the player types.
_ROW_COUNTS = range(3, 8)
_MOST_STEPS_PER_POSITION = 3


def main() -> None:
    stock = {shelf(level): stock_of(level, _PUZZLES_PER_LEVEL) for level in sorted(LEVELS)}
    STOCK.write_text(json.dumps(stock, indent=0) + "\n", encoding="utf-8")


def stock_of(level: Level, amount: int) -> list[str]:
    """Finds `amount` puzzles of a level, and returns each as a line of text.

    The dice are seeded with the level's name, so every run finds the same puzzles.
    """
    dice.seed(shelf(level))
    lines: list[str] = []
    while len(lines) < amount:
        code = level.rules.draw_code()
        turns = _turns_for(level.rules, code)
        if len(turns) in _ROW_COUNTS and suits(level, turns):
            guesses = [turn.guess for turn in turns]
            lines.append(Puzzle(code, guesses).line)
    return lines


def suits(level: Level, turns: Sequence[Turn]) -> bool:
    """Whether the puzzle has the level's grade, and a proof with a suitable number of steps."""
    if not has_grade(level, turns):
        return False
    tier = _tier_of(level)
    # A short proof makes a dull puzzle. The tier's value adds one step if medium, and two if hard.
    fewest_steps = level.length + tier.value
    most_steps = level.length * _MOST_STEPS_PER_POSITION
    return fewest_steps <= _proof_step_count(level.rules, turns, tier) <= most_steps


def has_grade(level: Level, turns: Sequence[Turn]) -> bool:
    """Whether the arguments of the level's grade prove the code, and easier ones do not."""
    tier = _tier_of(level)
    if tier > Tier.COUNTING:
        easier_tier = Tier(tier - 1)
        if _can_prove(level.rules, turns, easier_tier):
            return False
    return _can_prove(level.rules, turns, tier)


def _tier_of(level: Level) -> Tier:
    """The hardest kind of argument that the level's puzzles need."""
    return Tier(GRADES.index(level.grade))


def _can_prove(rules: Rules, turns: Sequence[Turn], tier: Tier) -> bool:
    proof = Planner(rules, turns, tier).settle(given=frozenset())
    return bool(proof)


def _proof_step_count(rules: Rules, turns: Sequence[Turn], tier: Tier) -> int:
    """How many steps it takes to tell the proof of the code."""
    planner = Planner(rules, turns, tier)
    proof = planner.settle(given=frozenset()) or ()
    blank_board = Findings()
    teller = Teller(rules, planner.clues, start=blank_board)
    teller.tell(proof)
    return len(teller.steps(proposal=()))


def _turns_for(rules: Rules, code: Code) -> list[Turn]:
    """Random scored guesses that leave only this code, with no guess that could be left out."""
    turns: list[Turn] = []
    while not _leave_one_code(rules, turns):
        guess = rules.draw_code()
        turn = Turn(guess, score(code, guess))
        if not turn.wins and turn not in turns:
            turns.append(turn)
    for candidate in list(turns):
        others = [turn for turn in turns if turn != candidate]
        if _leave_one_code(rules, others):
            turns = others
    return turns


def _leave_one_code(rules: Rules, turns: Iterable[Turn]) -> bool:
    return codes_of(rules).fitting(turns).bit_count() == 1


if __name__ == "__main__":
    main()
