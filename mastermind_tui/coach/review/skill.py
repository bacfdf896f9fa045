"""The skill of a game, from the summed cost of its guesses, and what it means.

The coach's average plus that sum is, on average, what the player needs, with far less noise than
the guesses used. So skill is linear in it, and every cost counts, however small.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mastermind_tui.game.text import wording
from mastermind_tui.solver.comparison import Comparison, Gap, chance_kept
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.strategy import best

_GAMBLE = 0.99  # a board on which the coach's chance to win is lower
# The cost that scores 0, in the coach's averages. A classic game hardly exceeds it, and it must
# not: a floor would flatter a player whose few bad games are very bad.
_SCALE = 2


class Skill(NamedTuple):
    figure: int  # rounded down: 100 is faultless
    meaning: str


def skill(game: Sequence[Comparison], forgone: float) -> Skill:
    """`forgone` is the guesses that the coach would still have needed, if the player gave up."""
    coach, played = game[0].best, [comparison.gap for comparison in game]
    gaps = [*played, Gap(forgone, share_of_chance=1)] if forgone else played
    if coach.chance < _GAMBLE:
        kept, cost = chance_kept(gaps), sum(gap.guesses for gap in gaps)
        exact = all(comparison.exact for comparison in game)
        meaning = _wins(coach.chance, chance_kept(played), exact)
    else:
        overrun = _overrun(game)
        kept, cost = 1, sum(gap.cost for gap in gaps) + overrun
        average = coach.guesses + sum(gap.cost for gap in played) + overrun
        meaning = f"averages {average:.1f} guesses; the coach {coach.guesses:.1f}"
    share = kept * max(1 - cost / (_SCALE * coach.guesses), 0)
    gave_up = " Giving up counts against you too." if forgone else ""
    return Skill(int(100 * share), f"Play like this {meaning}.{gave_up}")


def _overrun(game: Sequence[Comparison]) -> float:
    """The guesses still needed when none was left, as far as the player is to blame for that.

    No guess is measured beyond the limit, which would otherwise hide the cost of the worst games.
    """
    end, blame = game[-1].after, 1 - chance_kept(comparison.gap for comparison in game)
    if end.left or game[-1].turn.wins or not blame:
        return 0
    afresh = replace(end, turns=())  # the same codes, with every guess to spend again
    return blame * Outlook.of(best(afresh).cost, len(end.codes)).guesses


def _wins(chance: float, kept: float, exact: bool) -> str:
    if not exact:
        return f"keeps about {kept:.0%} of the coach's chance to win"
    return f"wins {wording.percent(chance * kept)} of games; the coach {wording.percent(chance)}"
