"""The account of a game: what perfect play expects, what the player wasted, and luck.

A game won in 7 guesses might be 4.3 for perfect play, 2.5 wasted and 0.2 of bad luck. *Waste* is
how much worse the player's guesses were than the best ones, on average. Amounts are stored as whole
*steps*, such as tenths of a guess.

A board on which even perfect play often loses is a *gamble*, and its account is kept in percent
of chance to win. A lost game of quick might be 38% for perfect play, less 13% wasted and 25% of
bad luck.
"""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from mastermind_tui.coach.method import Habit
from mastermind_tui.solver import GUESSES_FOR_A_LOSS

_FORTUNES = ("very bad", "bad", None, "good", "very good")
# Each tuple has the four amounts of luck that separate the five fortunes above. The first tuple is
# in guesses. The second is in percent of chance, and is used on a gamble.
_GUESSES_SAVED = (-1.25, -0.45, 0.45, 1.25)
_CHANCE_GAINED = (-65, -25, 25, 65)


class OtherCause(Enum):
    """A cause of waste that is not a broken rule of the method."""

    FINER_POINTS = "finer points"  # This is waste that no rule of the method would have saved.
    GIVING_UP = "giving up"


Cause = Habit | OtherCause
CAUSES: tuple[Cause, ...] = (*Habit, *OtherCause)


class Ending(Enum):
    """How the guesses under review end."""

    WON = auto()
    LOST = auto()
    GIVEN_UP = auto()
    UNDER_WAY = auto()


@dataclass(frozen=True)
class Account:
    """Perfect play, waste and luck, which add up to the result of a game.

    Amounts are stored as whole *steps*. A step is one unit of the last digit shown: with one
    decimal place, 4.3 guesses are stored as 43 steps. So the figures shown always add up exactly.
    """

    gamble: bool  # Whether the unit is percent of chance to win, and not guesses.
    decimal_places: int
    perfect: int  # What perfect play gets on average.
    waste: Mapping[Cause, int]  # The steps wasted on each of CAUSES, in that order.
    # The guesses that the game took, plus a penalty if it was lost. On a gamble, this is 100% for a
    # win and 0% for a loss. For a game that is still under way, it is the expected result.
    result: int
    ending: Ending
    # Whether every guess was as good as the best. `wasted == 0` does not show this, because a small
    # fault can round to zero steps.
    faultless: bool

    @property
    def wasted(self) -> int:
        return sum(self.waste.values())

    @property
    def causes(self) -> list[Cause]:
        """The causes that wasted at least one step, in the order of CAUSES."""
        return [cause for cause in CAUSES if self.waste[cause]]

    @property
    def luck(self) -> int:
        """How many steps better the game went than the player's guesses would go on average."""
        if self.gamble:
            expected_chance = self.perfect - self.wasted
            return self.result - expected_chance
        expected_guesses = self.perfect + self.wasted
        return expected_guesses - self.result

    @property
    def fortune(self) -> str | None:
        """The luck in words, such as `very good`, or None if it was ordinary.

        A game that was lost or given up is never called lucky.
        """
        could_be_lucky = self.ending in (Ending.WON, Ending.UNDER_WAY)
        if self.luck > 0 and not could_be_lucky:
            return None
        bounds = _CHANCE_GAINED if self.gamble else _GUESSES_SAVED
        exceeded_count = bisect_left(bounds, self.amount(self.luck))
        return _FORTUNES[exceeded_count]

    @property
    def skill(self) -> int:
        """A score from 0 to 100: the percentage of the *stake* that the player did not waste.

        The stake is the amount of waste that would score 0. On a gamble, it is perfect play's whole
        chance to win. On other boards, it is twice the guesses that perfect play takes.
        """
        if self.faultless:
            return 100
        stake = self.perfect if self.gamble else 2 * self.perfect
        kept = max(stake - self.wasted, 0)
        return min(100 * kept // stake, 99)  # Only a faultless game gets 100.

    def amount(self, steps: int) -> float:
        """Converts steps to the account's unit, which is guesses or percent."""
        return steps / 10.0**self.decimal_places

    def figure(self, steps: int) -> str:
        """Formats steps for display, as in `4.3` or `38%`."""
        digits = f"{self.amount(steps):.{self.decimal_places}f}"
        return f"{digits}%" if self.gamble else digits

    def in_guesses(self, steps: int) -> float:
        """Converts steps to guesses, even on a gamble, so that any two boards can be compared."""
        if self.gamble:  # Wasting all of perfect play's chance to win is a loss.
            return GUESSES_FOR_A_LOSS * steps / self.perfect
        return self.amount(steps)
