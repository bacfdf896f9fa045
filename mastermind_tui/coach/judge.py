"""The one judge of a guess, for the review, the exercises and the statistics alike.

The solver measures a guess's *gap*: how much worse it is than the best guess. A guess passes if
it keeps the method, or if its gap is a *trifle*, a tenth of a guess at most.

A guess that fails is *repaired*: the method changes it as little as it takes to keep the rules.
The broken rule is blamed if the repair closes more than a trifle of the gap. The solver only
measures the repair. If it chose the repair too, every rule would seem to work.
"""

from mastermind_tui.coach.method import Method
from mastermind_tui.coach.review.comments import judgement_of
from mastermind_tui.coach.review.report import Judgement, Verdict
from mastermind_tui.coach.review.ruling import Ruling
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.comparison import Comparison, Gap, comparisons, remembering
from mastermind_tui.solver.strategy import best

# Each verdict is given to a gap of up to so many guesses. A wider gap is a blunder.
_WIDEST_GAPS = {Verdict.GOOD: 0.1, Verdict.WEAK: 0.449, Verdict.MISTAKE: 0.849}


def judge_last(rules: Rules, turns: tuple[Turn, ...]) -> Judgement:
    """The judgement of the last turn alone. It leaves out what the guess wasted."""
    [last] = comparisons(rules, turns, remembering(best), first=len(turns))
    return judgement_of(rule_on(last))


def rule_on(comparison: Comparison) -> Ruling:
    """Decides the verdict on a guess, and which rule is to blame for it, if any."""
    method = Method(comparison.position.rules, comparison.position.turns)
    guess = comparison.turn.guess
    gap = comparison.gap
    if _is_trifle(gap):
        return Ruling(comparison, method, _verdict_on_trifle(comparison))

    broken_rule = method.broken_by(guess)
    if not broken_rule:
        return Ruling(comparison, method, Verdict.GOOD, avoidable=gap)

    repair = method.repair(guess)
    gap_of_repair = comparison.gap_of(repair)
    # A repair that is as good as the best, but for a trifle, gains the whole gap.
    gain = gap if _is_trifle(gap_of_repair) else gap - gap_of_repair
    if _is_trifle(gain):
        # The rule is not to blame, since keeping it would have wasted about as much.
        return Ruling(comparison, method, _verdict_on(gap), avoidable=gap)
    return Ruling(
        comparison,
        method,
        _verdict_on(gain),
        avoidable=gain,
        habit=broken_rule,
        repair=repair,
        repair_is_best=not gap_of_repair,
    )


def _verdict_on(gap: Gap) -> Verdict:
    guesses = round(gap.cost, 3)  # A gap of just a tenth must not fail by a rounding error.
    for verdict, widest in _WIDEST_GAPS.items():
        if guesses <= widest:
            return verdict
    return Verdict.BLUNDER


def _is_trifle(gap: Gap) -> bool:
    return _verdict_on(gap).passes


def _verdict_on_trifle(comparison: Comparison) -> Verdict:
    """The verdict on a guess whose gap is a trifle, or nothing at all."""
    if comparison.gap:
        return Verdict.GOOD
    # An estimate cannot show that a guess is best, unless it splits the codes as the best does.
    if comparison.exact or comparison.splits_alike:
        return Verdict.BEST
    return Verdict.ABOUT_AS_GOOD
