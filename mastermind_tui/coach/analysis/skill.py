"""The skill of a game, from the summed cost of its guesses, and what it means.

The coach's average plus that sum is, on average, what the player needs, with far less noise than
the guesses used. So skill is linear in it, and every cost counts, however small.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mastermind_tui.coach.analysis.amounts import in_guesses
from mastermind_tui.game.text import wording
from mastermind_tui.solver.comparison import Comparison

_GAMBLE = 0.99  # a board on which the coach's chance to win is lower


class Skill(NamedTuple):
    figure: int  # rounded down: 100 is faultless
    meaning: str


def skill(game: Sequence[Comparison], forgone: float) -> Skill:
    """`forgone` is the guesses that the coach would still have needed, if the player gave up."""
    coach, gaps = game[0].best, [comparison.gap for comparison in game]
    if coach.chance < _GAMBLE:
        kept = math.prod(1 - gap.share_of_chance for gap in gaps)
        cost = sum(gap.guesses for gap in gaps)
        meaning = _wins(coach.chance, kept, all(comparison.exact for comparison in game))
    else:
        kept, cost = 1, sum(gap.cost for gap in gaps)
        meaning = f"averages {coach.guesses + cost:.1f} guesses; the coach {coach.guesses:.1f}"
    share = kept * max(1 - (cost + forgone) / coach.guesses, 0)
    gave_up = f" Giving up counts as losing {in_guesses(forgone)}." if forgone else ""
    return Skill(int(100 * share), f"Play like this {meaning}.{gave_up}")


def _wins(chance: float, kept: float, exact: bool) -> str:
    if not exact:
        return f"keeps about {kept:.0%} of the coach's chance to win"
    return f"wins {wording.percent(chance * kept)} of games; the coach {wording.percent(chance)}"
