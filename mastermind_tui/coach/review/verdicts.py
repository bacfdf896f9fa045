"""The verdict on a guess, from the ground that it lost."""

from bisect import bisect_left

from mastermind_tui.coach.review.report import Verdict
from mastermind_tui.solver.comparison import Comparison, Gap

_VERDICTS = (Verdict.BEST, Verdict.GOOD, Verdict.WEAK, Verdict.MISTAKE, Verdict.BLUNDER)
# The most that each verdict but the last may cost.
_GUESSES_LOST = (0, 0.15, 0.4, 0.8)
_SHARE_OF_CHANCE_LOST = (0, 0.03, 0.1, 0.35)
_TRIFLE = 0.1  # guesses


def verdict(comparison: Comparison) -> Verdict:
    if comparison.gap or comparison.exact or comparison.splits_alike:
        return _by_worse_measure(comparison.gap)
    return Verdict.ABOUT_AS_GOOD


def _by_worse_measure(gap: Gap) -> Verdict:
    """The verdict by the worse of the two measures."""
    return _VERDICTS[max(_by_guesses(gap), _by_chance(gap))]


def matters(gap: Gap) -> bool:
    """Whether a guess lost enough to be told of a better one."""
    return round(gap.guesses, 2) > _TRIFLE or decided_by_chance(gap)


def decided_by_chance(gap: Gap) -> bool:
    """Whether the chance lost makes the guess worse than good, and is the worse measure."""
    return _by_chance(gap) >= max(_by_guesses(gap), _VERDICTS.index(Verdict.WEAK))


def _by_guesses(gap: Gap) -> int:
    return bisect_left(_GUESSES_LOST, gap.guesses)


def _by_chance(gap: Gap) -> int:
    return bisect_left(_SHARE_OF_CHANCE_LOST, gap.share_of_chance)
