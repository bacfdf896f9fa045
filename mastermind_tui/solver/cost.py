"""Defines the *cost* of a guess. The best guess is the one with the lowest cost.

A cost is summed over all the codes that fit: the guesses spent on each, plus LOSS if it stays
unbroken. LOSS is larger than any sum of guesses, so leaving fewer codes unbroken always comes
first, and using fewer guesses only breaks ties.

A guess splits the codes that fit into *classes*, one for each feedback other than the win. In this
module, `left` is always the number of guesses left.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.solver.space import Ints

LOSS = 1 << 32

# In `ranking_costs`, an unbroken code counts as 64 guesses. The result is then rounded to whole
# steps, of which there are 64 to a guess.
_GUESSES_PER_LOSS = 64
_STEPS_PER_GUESS = 64

# A good guess divides the codes by about the number of feedbacks, raised to this power.
_SPLIT_EXPONENT = 0.78
_MOST_SPLITS = 30  # This many splits break any class, and a higher power could overflow.
_SHARPNESS = 4  # how abruptly codes begin to be lost, as a class outgrows the guesses left

# NumPy's default integer has 32 bits on a 32-bit Python: too few for a cost.
Costs = NDArray[np.int64]
_Floats = NDArray[np.floating]


class Choice(NamedTuple):
    """The guess that the solver chooses in a position, and what it costs."""

    guess: Code
    cost: int
    proven: bool  # If this is false, both the guess and its cost are estimates.

    @property
    def label(self) -> str:
        return "proven" if self.proven else "estimated"


class Outlook(NamedTuple):
    """A cost as two figures that a player understands."""

    chance: float  # of breaking the code in the guesses left
    guesses: float  # still to be made, on average

    @classmethod
    def of(cls, cost: int, code_count: int) -> "Outlook":
        """The outlook for a cost that is summed over `code_count` codes."""
        unbroken_count, guess_total = divmod(cost, LOSS)
        return cls(1 - unbroken_count / code_count, guess_total / code_count)


@lru_cache(maxsize=1 << 14)
def least_cost(code_count: int, left: int, wins: int, classes: int, branching: int) -> int:
    """A lower bound on the cost, found by counting how many codes each guess could break.

    The first guess breaks `wins` codes (0 or 1) and leaves `classes` classes. Each later guess
    breaks at most one code in each class, and splits a class into at most `branching` classes.

    With 10 codes, 1 win and 3 classes, all 10 codes need a first guess, 9 a second and 6 a third.
    If a class can split in two, the third guess breaks those 6, and the cost is 10 + 9 + 6.
    """
    cost = 0
    for _ in range(left):
        cost += code_count  # Every code that is still unbroken takes this guess.
        code_count -= wins
        if code_count <= 0:
            return cost
        wins = classes  # The next guess breaks one code in each class.
        classes *= branching
    return cost + LOSS * code_count


@lru_cache(maxsize=256)
def least_costs(most_codes: int, left: int, branching: int) -> Costs:
    """An array of the `least_cost` for each number of codes from 0 to `most_codes`.

    It assumes that every guess breaks one code and splits the rest into `branching` classes.
    """
    unbroken_counts = np.arange(most_codes + 1, dtype=np.int64)
    costs = np.zeros_like(unbroken_counts)
    wins = 1
    for _ in range(left):
        costs += unbroken_counts
        unbroken_counts = np.maximum(unbroken_counts - wins, 0)
        # The cap keeps `wins` from overflowing NumPy's integers.
        wins = min(wins * branching, most_codes)
    return costs + LOSS * unbroken_counts


def likely_cost(sizes: Ints, left: int, rules: Rules) -> int:
    """The cost that good play usually reaches, over classes of these sizes."""
    unbroken_count = _likely_unbroken(sizes, left, rules).sum()
    guess_total = _likely_guesses(sizes, left, rules).sum()
    return LOSS * round(float(unbroken_count)) + round(float(guess_total))


def ranking_costs(sizes: Ints, left: int, rules: Rules) -> Costs:
    """A score for each class size, used to rank guesses. Lower is better.

    It is like `likely_cost`, but an unbroken code weighs far less than LOSS. So the score rises
    smoothly with the size, and does not jump when one more code is expected to be lost.
    """
    unbroken_counts = _likely_unbroken(sizes, left, rules)
    guess_totals = _likely_guesses(sizes, left, rules)
    scores_in_guesses = _GUESSES_PER_LOSS * unbroken_counts + guess_totals
    # The scores are rounded, because sums of floats can differ between platforms, and the ranking
    # must not.
    return np.rint(scores_in_guesses * _STEPS_PER_GUESS).astype(np.int64)


def _likely_guesses(sizes: Ints, left: int, rules: Rules) -> _Floats:
    """The total number of guesses that good play spends on a class of each size.

    The formula is a curve fitted to boards that have been played out.
    """
    if left < 2:  # Every code takes the one guess that is left, if there is one.
        return sizes * float(left)
    split_factor = _usual_split(rules)
    code_counts = np.maximum(sizes, 1.0)  # An empty class must not cause a division by zero.
    # In a small class, one code takes one guess and the others take two. This is their average.
    guesses_each_if_few = 2 - 1 / code_counts
    # A large class takes one more guess for each time that it must be split to become small. This
    # curve is near 0 for few codes. For many, it is near the logarithm of
    # `code_counts / split_factor` to the base `split_factor`.
    more_splits = np.log1p((code_counts / split_factor) ** 2) / (2 * np.log(split_factor))
    guess_totals: _Floats = sizes * np.minimum(guesses_each_if_few + more_splits, left)
    return guess_totals


def _likely_unbroken(sizes: Ints, left: int, rules: Rules) -> _Floats:
    """How many codes good play leaves unbroken in a class of each size."""
    if left < 2:  # The one guess that is left, if there is one, breaks one code.
        return np.maximum(sizes - left, 0.0)
    # Two guesses can break one code for each feedback. Each further guess multiplies that number by
    # the usual split.
    further_guess_count = min(left - 2, _MOST_SPLITS)
    most_broken = _feedback_count(rules) * _usual_split(rules) ** further_guess_count
    # This is a smooth form of the smaller of `sizes` and `most_broken`.
    broken_counts = sizes / (1 + (sizes / most_broken) ** _SHARPNESS) ** (1 / _SHARPNESS)
    unbroken_counts: _Floats = sizes - broken_counts
    return unbroken_counts


def _usual_split(rules: Rules) -> float:
    """By how much a good guess divides the number of codes that fit."""
    return float(_feedback_count(rules) ** _SPLIT_EXPONENT)


def _feedback_count(rules: Rules) -> int:
    """How many different feedbacks a guess can get."""
    if not rules.repeats and rules.length == rules.symbols:
        # Every code has the same numbers, so only the count in position varies. It can be anything
        # from 0 to `length`, except `length - 1`.
        return rules.length
    # This counts the pairs in which 0 <= in position <= correct <= length.
    pair_count = (rules.length + 1) * (rules.length + 2) // 2
    return pair_count - 1  # All correct with just one out of position cannot happen.
