"""The skill and the luck of a game, both measured against perfect play.

Adding what each guess lost to the coach's average gives the guesses that such play needs on
average. That is far steadier than the guesses that one game took, so skill is based on it.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mastermind_tui.game.text import wording
from mastermind_tui.solver import GUESSES_PER_WIN
from mastermind_tui.solver.comparison import Comparison, Gap, chance_kept
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.strategy import best

_GAMBLE = 0.99  # A board is a gamble if the coach's chance to win is lower than this.
# Skill is 0 once the guesses lost reach this many times the coach's average. It is high enough
# that few classic games reach it, since a floor would flatter a player with some very bad games.
_SCALE = 2
_LUCK = ("very bad", "bad", None, "good", "very good")
_GUESSES_SAVED = (-1.3, -0.5, 0.5, 1.3)  # The bounds between those.


class Skill(NamedTuple):
    figure: int  # It is rounded down, so that only faultless play gets 100.
    meaning: str


def skill(game: Sequence[Comparison], forgone: float) -> Skill:
    """`forgone` is the guesses that the coach would still have needed, if the player gave up."""
    coach, played = game[0].best, [comparison.gap for comparison in game]
    gaps = [*played, Gap(forgone, share_of_chance=1)] if forgone else played
    if is_gamble(game):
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


def is_gamble(game: Sequence[Comparison]) -> bool:
    return game[0].best.chance < _GAMBLE


def luck(game: Sequence[Comparison], to_come: Outlook, *, lost: bool) -> str | None:
    """How much better the game went than such guesses usually go. A lost game had no good luck."""
    guesses_due = game[0].best.guesses + sum(c.chosen.guesses - c.best.guesses for c in game)
    chance_due = game[0].best.chance + sum(c.chosen.chance - c.best.chance for c in game)
    saved = guesses_due - (len(game) + to_come.guesses)
    saved += GUESSES_PER_WIN * (to_come.chance - chance_due)
    return _LUCK[bisect_left(_GUESSES_SAVED, min(saved, 0) if lost else saved)]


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
