"""Chooses a guess: the best, by the cheapest method that will do, or Knuth's."""

from collections.abc import Callable

import numpy as np

from mastermind_tui.solver import book
from mastermind_tui.solver.cost import Answer, least_cost
from mastermind_tui.solver.estimate import estimate, estimated_cost
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search
from mastermind_tui.solver.symmetry import distinct_guesses

Strategy = Callable[[Position], Answer]

# Limits for boards that are too large to be searched to the end.
_EFFORT = 30_000
_LARGEST_TABLE = 1_500_000  # pairs of code and guess
_LARGEST_FULL_WIDTH = 20_000
_MOST_CODES = 400
_WIDTH = 3  # guesses tried in each position after the first


def best(position: Position) -> Answer:
    """The guess likeliest to break the code in time, and among those the quickest on average."""
    return book.look_up(position) or worked_out(position)


def worked_out(position: Position) -> Answer:
    """The best guess, found without the book."""
    return _obvious(position) or _searched(position) or estimate(position)


def knuth(position: Position) -> Answer:
    """Knuth's rule: the smallest largest class; then a possible code; then the lowest."""
    guesses = position.codes if len(position.codes) <= 2 else distinct_guesses(position)
    sizes = position.space.class_sizes(guesses, position.codes)
    guess = position.space.code(guesses[np.argmin(2 * sizes.max(axis=1) - sizes[:, -1])])
    return Answer(guess, estimated_cost(position, guess), proven=False)


STRATEGIES: dict[str, Strategy] = {"best": best, "knuth": knuth}


def _obvious(position: Position) -> Answer | None:
    """Any code on the last guess, or a code that tells all the others apart."""
    space, codes = position.space, position.codes
    if position.left == 1:
        choices = codes
    elif len(codes) <= space.win:
        choices = codes[space.class_sizes(codes, codes).max(axis=1) == 1]
    else:
        return None
    cost = least_cost(len(codes), position.left, 1, len(codes), 1)
    return Answer(space.code(choices[0]), cost, proven=True) if len(choices) else None


def _searched(position: Position) -> Answer | None:
    rules, codes = position.rules, len(position.codes)
    pairs = codes * len(position.guesses)
    if rules.length <= 4 and rules.symbols <= 6:
        return Search(position).best()
    if codes > _MOST_CODES or pairs > _LARGEST_TABLE:
        return None
    return Search(position, _EFFORT, _WIDTH if pairs > _LARGEST_FULL_WIDTH else None).best()
