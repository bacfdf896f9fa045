"""The judge's decision on one guess, from which the account and the words are both made."""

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
    # What a better guess would have gained: the repair if there is one, and otherwise the best.
    # A gain of a tenth of a guess or less counts as none.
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
