"""What the review says of a game. Only filling these in needs NumPy, and showing them does not."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from mastermind_tui.coach.method import Habit
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Feedback, Turn
from mastermind_tui.solver import GUESSES_PER_WIN

# Each feedback that a guess could get, with the number of codes that give it, largest first.
Split = tuple[tuple[Feedback, int], ...]


class Verdict(StrEnum):
    BEST = "best"
    ABOUT_AS_GOOD = "about as good"  # The difference is within the error of an estimate.
    GOOD = "good"
    WEAK = "weak"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Loss(NamedTuple):
    """What breaking a rule cost. It is rounded as it is told, so that the parts add up."""

    guesses: float = 0
    percent: int = 0  # of the chance to win with which the game began

    @property
    def cost(self) -> float:
        """Both measures as one, in guesses."""
        return self.guesses + GUESSES_PER_WIN * self.percent / 100

    @classmethod
    def total(cls, losses: Iterable[Self]) -> Self:
        return cls(*map(sum, zip(*losses, strict=True)))


@dataclass(frozen=True)
class Judgement:
    turn: Turn
    verdict: Verdict
    habit: Habit | None  # The rule that is blamed, if one is.
    near_best: bool  # Whether the guess lost no more than a trifle against perfect play.
    reason: str  # It names no better guess, so that the player can look for one.
    broken: frozenset[int]  # The earlier guesses that it contradicts.
    better: Code | None
    remedy: str  # It names the better guess, and says what is good about it.
    before: int  # The number of codes that fitted.
    after: int
    split: Split
    better_split: Split
    codes: tuple[Code, ...]  # Those that fitted before the guess, if they were few.
    loss: Loss = field(default_factory=Loss)
    price: str = ""  # The loss as a sentence, unless the lesson gives that very figure.

    @property
    def narrowing(self) -> str:
        """How many codes the guess left, as a sentence, unless it won or ruled none out."""
        if self.turn.wins or self.after == self.before:
            return ""
        return f"Your guess left {self.after:,} of {self.before:,} codes."


@dataclass(frozen=True)
class Report:
    judgements: tuple[Judgement, ...]
    habit: Habit | None  # The rule that cost the most.
    lesson: str  # It names no better guess.
    costliest: int | None  # The number of the guess that shows the lesson best.
    skill: int  # From 0 to 100.
    meaning: str  # What that skill means, in a sentence.
    gamble: bool  # Whether even perfect play often loses here, so that the chance matters most.
    luck: str | None  # Very bad, bad, good or very good. None if it was ordinary.
    proven: bool

    def lost_to(self, habit: Habit) -> Loss:
        return Loss.total(each.loss for each in self.judgements if each.habit is habit)

    @property
    def first_to_miss_the_code(self) -> int | None:
        """The number of the first guess that was wrong though only one code fitted."""
        numbered = enumerate(self.judgements, 1)
        return next((n for n, each in numbered if each.before == 1 and not each.turn.wins), None)
