"""What the review says of a game. A screen can use these records without loading NumPy.

A guess *wastes* the amount by which it is worse than the best guess. A game's *account* splits its
result into perfect play, waste and luck.
"""

from dataclasses import dataclass
from enum import StrEnum

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.account import Account, Cause
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn


class Verdict(StrEnum):
    BEST = "best"
    ABOUT_AS_GOOD = "about as good"  # The difference is within the error of an estimate.
    GOOD = "good"
    WEAK = "weak"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def passes(self) -> bool:
        return self in (Verdict.BEST, Verdict.ABOUT_AS_GOOD, Verdict.GOOD)


@dataclass(frozen=True)
class Judgement:
    """What the review says of one guess. Its sentences use the markup of `game.text.markup`."""

    turn: Turn
    verdict: Verdict
    habit: Habit | None  # The rule that is blamed, if one is.
    shortfall: float  # How many guesses worse than the best guess it is, on average.
    # Why the guess gets its verdict. No better guess is named, so the player can still try to find
    # one.
    reason: str
    broken: frozenset[int]  # The numbers of the earlier guesses that it contradicts.
    better: tuple[Code, ...]  # The guesses that the remedy names. A Best guess has none.
    remedy: str  # A sentence that names the better guesses, and says what is good about them.
    codes_before: int  # How many codes fitted before the guess.
    codes_after: int
    codes: tuple[Code, ...]  # The codes that fitted before the guess, if they were few.
    price: str = ""  # A sentence on what the guess wasted, or empty if it wasted nothing.

    @property
    def narrowing(self) -> str:
        """A sentence on how many codes the guess left.

        The result is empty if the guess won, or if it ruled out no code.
        """
        if self.turn.wins or self.codes_after == self.codes_before:
            return ""
        return f"Your guess left {self.codes_after:,} of {self.codes_before:,} codes."


@dataclass(frozen=True)
class Report:
    """What the review says of a whole game."""

    judgements: tuple[Judgement, ...]
    account: Account
    headline: str  # The review's one sentence. It is plain text, and names no better guess.
    habit: Habit | None  # The rule that the headline is about, if it is about one.
    main_guess: int  # The number of the guess that the headline is about.
    proven: bool  # If this is false, some verdicts and figures are estimates.

    @property
    def skill(self) -> int:
        return self.account.skill

    def guesses_wasted_on(self, cause: Cause) -> float:
        """How many guesses this cause wasted, such as one broken rule of the method."""
        return self.account.in_guesses(self.account.waste[cause])
