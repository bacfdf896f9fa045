"""Finds a good guess in a position that is too large to search.

A guess splits the codes that fit into *classes*, one for each feedback. Guesses are ranked by the
classes that they make in a sample of the codes. If few enough codes fit, the best few guesses are
then *tried out*: each is played to the end of the game.

Arrays of codes and of guesses hold indexes, which `position.space.code` turns back into codes.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mastermind_tui.game.rules import Code
from mastermind_tui.solver.cost import Choice, likely_cost, ranking_costs
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search
from mastermind_tui.solver.space import Ints
from mastermind_tui.solver.symmetry import distinct_guesses

_ROUGH_PAIR_COUNT = 4_000_000  # The rough ranking scores about this many pairs of guess and code.
_ROUGH_SAMPLE_SIZE = 400  # The rough ranking uses a sample of this many codes.
# Adding the cost of one class to a guess's total takes as long as scoring this many pairs.
_PAIRS_PER_CLASS = 4
_FINALIST_COUNT = 64  # The final ranking sorts this many of the best guesses again.
_FINAL_SAMPLE_SIZE = 30_000  # The final ranking uses a sample of this many codes.

_MOST_CODES_TO_TRY_OUT = 300
_TRYOUT_EFFORT = 25_000
_TRYOUT_COUNT = 16
# A tryout may play this many guesses from the top of the ranking, and as many from a sample of all.
_FOLLOW_UP_COUNT = 500

# To keep fractions exact, they are held as integers, on a scale where this number stands for 1.
_WHOLE = 1 << 32
_GOLDEN_FRACTION = 0x9E3779B9  # This is 0.618… on that scale.


def estimate(position: Position) -> Choice:
    """A good guess and its likely cost, found quickly however many codes fit."""
    ranked = _ranked_on_samples(position)
    if len(position.codes) <= _MOST_CODES_TO_TRY_OUT:
        answer = _tried_out(position, ranked)
        if answer is not None:
            return answer
    return estimated_choice(position, position.space.code(ranked[0]))


def estimated_choice(position: Position, guess: Code) -> Choice:
    """This guess, with the cost that classes of its sizes usually have."""
    sizes = position.class_sizes(guess)[:-1]  # The last outcome is the win.
    cost = len(position.codes) + likely_cost(sizes, position.left - 1, position.rules)
    return Choice(guess, cost, proven=False)


def ranked_guesses(position: Position) -> Iterator[Code]:
    """The distinct guesses, lowest likely cost first. This uses every code, so it is slow."""
    ranked = _cheapest_first(position, distinct_guesses(position), position.codes)
    return map(position.space.code, ranked)


def _tried_out(position: Position, ranked: Ints) -> Choice | None:
    """The best of the top-ranked guesses, found by playing each to the end of the game.

    To save time, the later guesses come from a short list of follow-ups, and only one is tried in
    each position. The result is None if the effort runs out before the first tryout ends.
    """
    top_ranked = ranked[:_FOLLOW_UP_COUNT]
    scattered = _sample(position.guesses, _FOLLOW_UP_COUNT)
    # Every code that fits is a follow-up too, or else it could never be broken.
    follow_ups = _union(position, position.codes, top_ranked, scattered)
    search = Search(replace(position, guesses=follow_ups), _TRYOUT_EFFORT, width=1)
    return search.best_of(map(position.space.code, ranked[:_TRYOUT_COUNT]))


def _ranked_on_samples(position: Position) -> Ints:
    """Guesses, best first.

    Many guesses are ranked roughly on a small sample of the codes. The best of those guesses are
    then ranked again on a large sample.
    """
    few_codes = _sample(position.codes, _ROUGH_SAMPLE_SIZE)
    # Work is measured in pairs of guess and code. Each guess is scored against the few codes, and
    # then the costs of its classes are added up.
    class_count = position.space.outcome_count - 1  # The win leaves no class.
    pairs_per_guess = len(few_codes) + _PAIRS_PER_CLASS * class_count
    affordable_count = _ROUGH_PAIR_COUNT // pairs_per_guess
    guesses = _guesses_to_rank(position, affordable_count)
    ranked = _cheapest_first(position, guesses, few_codes)
    many_codes = _sample(position.codes, _FINAL_SAMPLE_SIZE)
    ranked[:_FINALIST_COUNT] = _cheapest_first(position, ranked[:_FINALIST_COUNT], many_codes)
    return ranked


def _guesses_to_rank(position: Position, wanted_count: int) -> Ints:
    """Every distinct guess or, if there are more than `wanted_count`, a sample of them."""
    guesses = distinct_guesses(position)
    if len(guesses) <= wanted_count:
        return guesses
    # A guess that could be the code is the likeliest to be best. So the sample is topped up with a
    # third as many guesses that could be the code.
    possible_codes = guesses[np.isin(guesses, position.codes, kind="table")]
    return _union(
        position, _sample(possible_codes, wanted_count // 3), _sample(guesses, wanted_count)
    )


def _cheapest_first(position: Position, guesses: Ints, sample: Ints) -> Ints:
    """The guesses, sorted by the likely cost of the classes that they make in a sample."""
    sizes = position.space.class_sizes(guesses, sample)[:, :-1]  # The last outcome is the win.
    # A cost is worked out once for every size that a class in the sample could have. Such a class
    # stands for a larger one among all the codes, so its size is scaled up first.
    every_size = np.arange(len(sample) + 1, dtype=np.int64)
    scaled_up = every_size * len(position.codes) // len(sample)
    cost_of_size = ranking_costs(scaled_up, position.left - 1, position.rules)
    totals = cost_of_size[sizes].sum(axis=1)
    return guesses[np.argsort(totals, kind="stable")]


def _union(position: Position, *groups: Ints) -> Ints:
    """The indexes in any of the groups, in ascending order. `np.union1d` would be far slower."""
    is_chosen = np.zeros(position.space.size, bool)
    is_chosen[np.concatenate(groups)] = True
    return np.flatnonzero(is_chosen)


def _sample(rows: Ints, size: int) -> Ints:
    """Up to `size` of the rows, spread evenly and kept in their order.

    No random generator is used, so the sample is the same on every platform and with every version
    of NumPy. The rows are taken at 0, 0.618, 0.236, 0.854… of the way along the array. Each
    fraction is the one before plus the golden ratio, with the whole part dropped.
    """
    if len(rows) <= size:
        return rows
    fractions = np.arange(size, dtype=np.int64) * _GOLDEN_FRACTION % _WHOLE
    indexes = fractions * len(rows) // _WHOLE
    return rows[np.sort(indexes)]
