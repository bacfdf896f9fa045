"""What the review says of a game. Only filling these in needs NumPy, and showing them does not."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum

from mastermind_tui.coach.method import Habit
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.wording import count
from mastermind_tui.solver import GUESSES_PER_WIN

_FORTUNES = ("very bad", "bad", None, "good", "very good")
# These are the bounds between those, in either unit.
_GUESSES_SAVED, _CHANCE_GAINED = (-1.25, -0.45, 0.45, 1.25), (-65, -25, 25, 65)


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


class Part(Enum):
    """The parts of an account, besides the rules of the method."""

    PERFECT = "perfect play"
    FINER = "finer points"
    GIVING_UP = "giving up"
    LUCK = "luck"


Cause = Habit | Part
LOSSES: tuple[Cause, ...] = (*Habit, Part.FINER, Part.GIVING_UP)


@dataclass(frozen=True)
class Account:
    """Perfect play, the player's losses and luck, which add up to the game.

    Amounts are whole steps of the last digit that is told, so they add up as they are told.
    """

    gamble: bool  # Whether the unit is percent of chance to win, and not guesses.
    places: int  # The decimal places that are told.
    perfect: int
    losses: Mapping[Cause, int]  # It has all of LOSSES, in that order.
    total: int
    won: bool
    under_way: bool
    faultless: bool  # A fault may be too small to show in the losses.

    @property
    def lost(self) -> int:
        return sum(self.losses.values())

    @property
    def luck(self) -> int:
        """How much better the game went than such guesses go on average."""
        ahead = self.total - self.perfect if self.gamble else self.perfect - self.total
        return ahead + self.lost

    @property
    def skill(self) -> int:
        """It is 0 once the whole chance is lost, or twice the guesses that perfect play needs."""
        at_stake = self.perfect * (1 if self.gamble else 2)
        return 100 if self.faultless else min(100 * max(at_stake - self.lost, 0) // at_stake, 99)

    @property
    def parts(self) -> dict[Cause, int]:
        """Those that are not zero, with their signs. Losses add guesses, but take chance away."""
        sign = -1 if self.gamble else 1
        losses = {cause: sign * lost for cause, lost in self.losses.items()}
        parts = {Part.PERFECT: self.perfect, **losses, Part.LUCK: -sign * self.luck}
        return {cause: steps for cause, steps in parts.items() if steps}

    def told(self, cause: Cause) -> str:
        """A part in words, without its sign: `0.6 good luck`."""
        kind = ("good " if self.luck > 0 else "bad ") * (cause is Part.LUCK)
        return f"{self.figure(abs(self.parts[cause]))} {kind}{cause.value}"

    @property
    def fortune(self) -> str | None:
        """The luck in a word, unless it was ordinary. A lost game is never called lucky."""
        luck = self.luck if self.won or self.under_way else min(self.luck, 0)
        bounds = _CHANCE_GAINED if self.gamble else _GUESSES_SAVED
        return _FORTUNES[bisect_left(bounds, self.amount(luck))]

    @property
    def outcome(self) -> str:
        """What the parts add up to."""
        if self.under_way:
            return f"{self.figure(self.total)} {'from here' if self.gamble else 'expected'}"
        if self.gamble:
            return "100% for a win" if self.won else "0% for a loss"
        guesses = round(self.amount(self.total))
        return count(guesses, "guess") if self.won else f"{guesses} for a loss"

    def amount(self, steps: int) -> float:
        return steps / 10.0**self.places

    def figure(self, steps: int) -> str:
        return f"{self.amount(steps):.{self.places}f}{'%' * self.gamble}"

    def in_guesses(self, steps: int) -> float:
        """An amount in the one unit by which any two boards can be compared."""
        return GUESSES_PER_WIN * steps / self.perfect if self.gamble else self.amount(steps)


@dataclass(frozen=True)
class Judgement:
    """Codes in its sentences are marked, as `game.text.markup` describes."""

    turn: Turn
    verdict: Verdict
    habit: Habit | None  # The rule that is blamed, if one is.
    reason: str  # It names no better guess, so that the player can look for one.
    broken: frozenset[int]  # The earlier guesses that it contradicts.
    better: Code | None  # There is none if the guess is within a trifle of the best.
    remedy: str  # It names the better guess, and says what is good about it.
    before: int  # The number of codes that fitted.
    after: int
    codes: tuple[Code, ...]  # Those that fitted before the guess, if they were few.
    price: str = ""  # What the better guess would have saved, unless the lesson says so.

    @property
    def narrowing(self) -> str:
        """How many codes the guess left, as a sentence, unless it won or ruled none out."""
        if self.turn.wins or self.after == self.before:
            return ""
        return f"Your guess left {self.after:,} of {self.before:,} codes."


@dataclass(frozen=True)
class Report:
    judgements: tuple[Judgement, ...]
    account: Account
    lesson: str  # It names no better guess.
    habit: Habit | None  # The rule that the lesson is about, unless it is praise.
    costliest: int | None  # The number of the guess that shows the lesson best.
    proven: bool

    @property
    def skill(self) -> int:
        return self.account.skill

    def guesses_lost_to(self, cause: Cause) -> float:
        return self.account.in_guesses(self.account.losses[cause])
