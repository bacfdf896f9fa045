"""The verdict on a guess, from the ground that it lost."""

from bisect import bisect_left

from mastermind_tui.coach.report import Verdict
from mastermind_tui.solver.comparison import Comparison, Gap

_VERDICTS = (Verdict.BEST, Verdict.GOOD, Verdict.WEAK, Verdict.MISTAKE, Verdict.BLUNDER)
# The most that each verdict but the last may cost, and the marks for a guess that costs that.
_GUESSES_LOST = (0, 0.15, 0.4, 0.8)
_SHARE_OF_CHANCE_LOST = (0, 0.03, 0.1, 0.35)
_MARKS = (100, 75, 40, 0)


def verdict(comparison: Comparison) -> Verdict:
    if comparison.gap or comparison.exact or comparison.splits_alike:
        return verdict_on(comparison.gap)
    return Verdict.ABOUT_AS_GOOD


def verdict_on(gap: Gap) -> Verdict:
    """The verdict by the worse of the two measures."""
    by_guesses = bisect_left(_GUESSES_LOST, gap.guesses)
    by_chance = bisect_left(_SHARE_OF_CHANCE_LOST, gap.share_of_chance)
    return _VERDICTS[max(by_guesses, by_chance)]


def marks(gap: Gap) -> float:
    """From 100 for no gap down to 0 for a blunder."""
    return min(
        _marks(gap.guesses, _GUESSES_LOST), _marks(gap.share_of_chance, _SHARE_OF_CHANCE_LOST)
    )


def decided_by_chance(gap: Gap) -> bool:
    return gap.share_of_chance > 0 and marks(gap) == marks(Gap(0, gap.share_of_chance))


def _marks(lost: float, steps: tuple[float, ...]) -> float:
    """The marks for a loss, in a straight line between those of the verdicts."""
    step = bisect_left(steps, lost)
    if step in (0, len(steps)):
        return _MARKS[min(step, len(steps) - 1)]
    way = (lost - steps[step - 1]) / (steps[step] - steps[step - 1])
    return _MARKS[step - 1] + way * (_MARKS[step] - _MARKS[step - 1])
