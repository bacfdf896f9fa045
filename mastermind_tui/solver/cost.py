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
_GUESSES_PER_LOSS = 64
_STEPS_PER_GUESS = 64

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
        unbroken, guesses = divmod(cost, LOSS)
        return cls(1 - unbroken / codes, guesses / codes)


@lru_cache(maxsize=1 << 14)
def least_cost(codes: int, left: int, wins: int, classes: int, branching: int) -> int:
    """A cost that cannot be beaten, by counting how many codes each guess could break.

    The first guess breaks `wins` codes (0 or 1) and leaves `classes` classes. The next breaks at
    most one code in each, and no class ever splits into more than `branching`.
    """
    cost = 0
    for _ in range(left):
        cost += codes
        codes -= wins
        if codes <= 0:
            return cost
        wins, classes = classes, classes * branching
    return cost + LOSS * codes


@lru_cache(maxsize=256)
def least_costs(most: int, left: int, branching: int) -> Costs:
    """`least_cost` of the best case, for each number of codes up to `most`."""
    codes = np.arange(most + 1, dtype=np.int64)
    costs, wins = np.zeros_like(codes), 1
    for _ in range(left):
        costs += codes
        codes = np.maximum(codes - wins, 0)
        wins = min(wins * branching, most)
    return costs + LOSS * codes


def likely_cost(sizes: Ints, left: int, rules: Rules) -> int:
    """The cost that good play usually reaches, over classes of these sizes."""
    unbroken, guesses = _unbroken_and_guesses(sizes, left, rules)
    return LOSS * round(float(unbroken.sum())) + round(float(guesses.sum()))


def ranking_costs(sizes: Ints, left: int, rules: Rules) -> Costs:
    """A smooth stand-in for the likely cost of each class, by which guesses are ranked."""
    unbroken, guesses = _unbroken_and_guesses(sizes, left, rules)
    # Whole numbers add up alike on every platform.
    return np.rint((_GUESSES_PER_LOSS * unbroken + guesses) * _STEPS_PER_GUESS).astype(np.int64)


def _unbroken_and_guesses(sizes: Ints, left: int, rules: Rules) -> tuple[_Floats, _Floats]:
    """The codes left unbroken and the guesses spent, for classes of each size.

    A guess divides the codes by about `split`, and the last few take two guesses. The curve is
    fitted to the totals of the boards that have been played out.
    """
    if left < 2:
        return np.maximum(sizes - left, 0.0), sizes * float(left)
    outcomes = (rules.length + 1) * (rules.length + 2) // 2 - 1
    if not rules.repeats and rules.length == rules.symbols:
        outcomes = rules.length  # Every code has the same numbers, so only places tell.
    split = outcomes**0.78
    codes = np.maximum(sizes, 1.0)
    each = 2 - 1 / codes + np.log1p((codes / split) ** 2) / (2 * np.log(split))
    reach = outcomes * split ** min(left - 2, 30)
    return sizes - sizes / (1 + (sizes / reach) ** 4) ** 0.25, sizes * np.minimum(each, left)
