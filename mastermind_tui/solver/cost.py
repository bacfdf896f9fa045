"""The one meaning of "best", as one number: fewest codes unbroken, then fewest guesses.

A cost is summed over all the codes that fit: the guesses spent on each, plus LOSS if it stays
unbroken. LOSS is larger than any sum of guesses, so the lower cost is always the better.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.solver.space import Ints

LOSS = 1 << 32

# In a ranking, a lost code weighs as much as so many guesses, and a guess is so many whole steps.
_GUESSES_PER_LOSS = 64
_STEPS_PER_GUESS = 64

# A good guess divides the codes by about the number of feedbacks, raised to this power.
_SPLIT_EXPONENT = 0.78
_MOST_SPLITS = 30  # More would break any class, and could overflow.
_SHARPNESS = 4  # how abruptly codes begin to be lost, as a class outgrows the guesses left

# NumPy's default integer has 32 bits on a 32-bit Python: too few for a cost.
Costs = NDArray[np.int64]
_Floats = NDArray[np.floating]


class Choice(NamedTuple):
    """The guess that the solver chooses in a position, and what it costs."""

    guess: Code
    cost: int
    proven: bool  # If it is not proven, both the guess and its cost are estimates.

    @property
    def label(self) -> str:
        return "proven" if self.proven else "estimated"


class Outlook(NamedTuple):
    """A cost as two figures that a player understands."""

    chance: float  # of breaking the code in the guesses left
    guesses: float  # still to be made, on average

    @classmethod
    def of(cls, cost: int, codes: int) -> "Outlook":
        """The outlook for a cost that is summed over so many codes."""
        unbroken, guesses = divmod(cost, LOSS)
        return cls(1 - unbroken / codes, guesses / codes)


@lru_cache(maxsize=1 << 14)
def least_cost(codes: int, left: int, wins: int, classes: int, branching: int) -> int:
    """A cost that cannot be beaten, by counting how many codes each guess could break.

    The first guess breaks `wins` codes (0 or 1) and leaves `classes` classes. The next breaks at
    most one code in each, and no class ever splits into more than `branching`.

    With 10 codes, 1 win and 3 classes, all 10 need a first guess, 9 a second and 6 a third. If a
    class can split in two, the third guess breaks those 6, and the cost is 10 + 9 + 6.
    """
    cost = 0
    for _ in range(left):
        cost += codes
        codes -= wins
        if codes <= 0:
            return cost
        wins = classes
        classes *= branching
    return cost + LOSS * codes


@lru_cache(maxsize=256)
def least_costs(most: int, left: int, branching: int) -> Costs:
    """For 0 to `most` codes, the `least_cost` if every guess wins and makes `branching` classes."""
    codes = np.arange(most + 1, dtype=np.int64)
    costs = np.zeros_like(codes)
    wins = 1
    for _ in range(left):
        costs += codes
        codes = np.maximum(codes - wins, 0)
        wins = min(wins * branching, most)
    return costs + LOSS * codes


def likely_cost(sizes: Ints, left: int, rules: Rules) -> int:
    """The cost that good play usually reaches, over classes of these sizes."""
    unbroken = _likely_unbroken(sizes, left, rules).sum()
    guesses = _likely_guesses(sizes, left, rules).sum()
    return LOSS * round(float(unbroken)) + round(float(guesses))


def ranking_costs(sizes: Ints, left: int, rules: Rules) -> Costs:
    """A smooth stand-in for the likely cost of each class, by which guesses are ranked."""
    unbroken = _likely_unbroken(sizes, left, rules)
    guesses = _likely_guesses(sizes, left, rules)
    # Whole numbers add up alike on every platform.
    return np.rint((_GUESSES_PER_LOSS * unbroken + guesses) * _STEPS_PER_GUESS).astype(np.int64)


def _likely_guesses(sizes: Ints, left: int, rules: Rules) -> _Floats:
    """The guesses that good play spends on a class of each size.

    The curve is fitted to the totals of boards that have been played out. A few codes take just
    under two guesses each. Many take one more for each time that they must be split.
    """
    if left < 2:
        return sizes * float(left)
    split = _usual_split(rules)
    codes = np.maximum(sizes, 1.0)
    if_few = 2 - 1 / codes
    # This is near 0 for few codes, and near the logarithm of `codes / split` for many.
    more_splits = np.log1p((codes / split) ** 2) / (2 * np.log(split))
    guesses: _Floats = sizes * np.minimum(if_few + more_splits, left)
    return guesses


def _likely_unbroken(sizes: Ints, left: int, rules: Rules) -> _Floats:
    """The codes that good play leaves unbroken in a class of each size."""
    if left < 2:
        return np.maximum(sizes - left, 0.0)
    # The last two guesses break a code for each feedback, and each earlier one multiplies that.
    most_broken = _feedbacks(rules) * _usual_split(rules) ** min(left - 2, _MOST_SPLITS)
    # This is a smooth form of the smaller of `sizes` and `most_broken`.
    broken = sizes / (1 + (sizes / most_broken) ** _SHARPNESS) ** (1 / _SHARPNESS)
    unbroken: _Floats = sizes - broken
    return unbroken


def _usual_split(rules: Rules) -> float:
    """By how much a good guess divides the number of codes that fit."""
    return float(_feedbacks(rules) ** _SPLIT_EXPONENT)


def _feedbacks(rules: Rules) -> int:
    """How many different feedbacks a guess can get."""
    if not rules.repeats and rules.length == rules.symbols:
        return rules.length  # Every code has the same numbers, so only places tell.
    pairs_of_counts = (rules.length + 1) * (rules.length + 2) // 2
    return pairs_of_counts - 1  # All correct with just one out of position cannot happen.
