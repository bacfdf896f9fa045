"""The judge's decision on one guess. The review's figures and sentences are both based on it."""

from dataclasses import dataclass, field

from mastermind_tui.coach.method import Habit, Method
from mastermind_tui.coach.review.report import Verdict
from mastermind_tui.game.rules import Code
from mastermind_tui.solver.comparison import Comparison, Gap


@dataclass(frozen=True)
class Ruling:
    comparison: Comparison  # How the guess measures up to the best one.
    method: Method  # What the method asked of the guess.
    verdict: Verdict
    # How much the player would have gained by playing `repair` or, if there is no repair, by
    # playing the best guess. A gain of a tenth of a guess or less is recorded as no gain.
    avoidable: Gap = field(default_factory=Gap)
    habit: Habit | None = None  # The rule that is blamed, if one is.
    repair: Code | None = None  # If a rule is blamed, the nearest guess that keeps the method.
    repair_is_best: bool = False

    @property
    def guess(self) -> Code:
        return self.comparison.turn.guess

    @property
    def number(self) -> int:
        """Which guess of the game this is, from 1."""
        return len(self.method.turns) + 1

    @property
    def fits(self) -> bool:
        """Whether the guess could have been the code."""
        return self.method.fits(self.guess)
