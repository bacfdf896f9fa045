"""Judges a guess. The review, the exercises and the statistics all use this same judgement.

The solver measures a guess's *gap*: how much worse it is than the best guess. A guess passes if
it keeps the *method*, which is the three rules that the coach teaches. It also passes if its gap is
a *trifle*: a tenth of a guess at most.

A guess that fails is *repaired*: it is replaced by the most similar guess that keeps the method.
The broken rule is blamed if the repair closes more than a trifle of the gap. The solver measures
the repair but does not choose it. The solver would always find a strong guess, and the rule would
then get credit for a gain that came from the solver's skill.
"""

from mastermind_tui.coach.method import Method
from mastermind_tui.coach.review.comments import judgement_of
from mastermind_tui.coach.review.report import Judgement, Verdict
from mastermind_tui.coach.review.ruling import Ruling
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.comparison import Comparison, Gap, comparisons, remembering
from mastermind_tui.solver.strategy import best

# This is the widest gap, in guesses, that earns each verdict. Any wider gap is a blunder. Gaps are
# rounded to three places, so 0.449 means "under 0.45".
_WIDEST_GAPS = {Verdict.GOOD: 0.1, Verdict.WEAK: 0.449, Verdict.MISTAKE: 0.849}


def judge_last(rules: Rules, turns: tuple[Turn, ...]) -> Judgement:
    """The judgement of the last turn alone. It does not say what the guess wasted."""
    [last] = comparisons(rules, turns, remembering(best), first=len(turns))
    return judgement_of(rule_on(last))


def rule_on(comparison: Comparison) -> Ruling:
    """Decides the verdict on a guess, and which rule is to blame for it, if any."""
    method = Method(comparison.position.rules, comparison.position.turns)
    guess = comparison.turn.guess
    gap = comparison.gap
    if _is_trifle(gap):
        return Ruling(comparison, method, _verdict_on_trifle(comparison))

    broken_rule = method.habit_broken_by(guess)
    if broken_rule is None:  # A guess that keeps the method passes, however wide its gap.
        return Ruling(comparison, method, Verdict.GOOD, avoidable=gap)

    repair = method.repair(guess)
    gap_of_repair = comparison.gap_of(repair)
    repair_is_best = not gap_of_repair  # A gap of zero is false.
    # If the repair is within a trifle of the best guess, it counts as closing the whole gap.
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
        repair_is_best=repair_is_best,
    )


def _verdict_on(gap: Gap) -> Verdict:
    """The verdict that a gap earns. Its `cost` is in guesses, and includes lost chance to win."""
    gap_in_guesses = round(gap.cost, 3)  # Float error must not push 0.1 over its bound.
    for verdict, widest in _WIDEST_GAPS.items():
        if gap_in_guesses <= widest:
            return verdict
    return Verdict.BLUNDER


def _is_trifle(gap: Gap) -> bool:
    """Whether the gap is a tenth of a guess or less."""
    return _verdict_on(gap) is Verdict.GOOD


def _verdict_on_trifle(comparison: Comparison) -> Verdict:
    """The verdict on a guess whose gap is a trifle or zero."""
    if comparison.gap:  # A gap of zero is false.
        return Verdict.GOOD
    # No gap was found, but an estimate can hide a small gap. So the guess is called best only if
    # its cost is exact, or if it splits the codes in the same way as the coach's guess.
    if comparison.exact or comparison.splits_alike:
        return Verdict.BEST
    return Verdict.ABOUT_AS_GOOD
