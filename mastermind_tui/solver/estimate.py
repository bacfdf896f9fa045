"""For boards too large to search: ranks guesses on samples, and plays out the best few."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mastermind_tui.game.rules import Code
from mastermind_tui.solver.cost import Choice, likely_cost, ranking_costs
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search
from mastermind_tui.solver.space import Ints
from mastermind_tui.solver.symmetry import distinct_guesses

# The rough ranking scores about so many pairs of guess and code, on a sample of so many codes.
_ROUGH_PAIRS = 4_000_000
_ROUGH_CODES = 400
_PAIRS_PER_OUTCOME = 4  # Adding up a guess's classes is as slow as scoring so many pairs for each.
# The final ranking sorts so many of the best guesses again, on a larger sample.
_FINALISTS = 64
_FINAL_CODES = 30_000

_MOST_CODES_TO_TRY_OUT = 300
_TRYOUT_EFFORT = 25_000
_GUESSES_TRIED_OUT = 16
_FOLLOW_UPS = 500  # guesses from the top of the ranking, and as many from all over the board

_FRACTION_BITS = 32
_GOLDEN_FRACTION = 0x9E3779B9  # 0.618…, in so many bits


def estimate(position: Position) -> Choice:
    """A good guess and its likely cost, found quickly however many codes fit."""
    ranked = _ranked_on_samples(position)
    if len(position.codes) <= _MOST_CODES_TO_TRY_OUT:
        answer = _tried_out(position, ranked)
        if answer:
            return answer
    return estimated_choice(position, position.space.code(ranked[0]))


def estimated_choice(position: Position, guess: Code) -> Choice:
    """This guess, with the cost that classes of its sizes usually have."""
    sizes = position.class_sizes(guess)[:-1]  # The last outcome is the win.
    cost = len(position.codes) + likely_cost(sizes, position.left - 1, position.rules)
    return Choice(guess, cost, proven=False)


def ranked_guesses(position: Position) -> Iterator[Code]:
    """The guesses, from the one whose classes look cheapest. It takes no samples, so is slow."""
    ranked = _cheapest_first(position, distinct_guesses(position), position.codes)
    return map(position.space.code, ranked)


def _tried_out(position: Position, ranked: Ints) -> Choice | None:
    """The best of the top-ranked guesses, when each is played to the end by a narrow search."""
    scattered = _sample(position.guesses, _FOLLOW_UPS)
    follow_ups = _union(position, position.codes, ranked[:_FOLLOW_UPS], scattered)
    search = Search(replace(position, guesses=follow_ups), _TRYOUT_EFFORT, width=1)
    return search.best_of(map(position.space.code, ranked[:_GUESSES_TRIED_OUT]))


def _ranked_on_samples(position: Position) -> Ints:
    """Guesses, best first. Many are ranked on a few codes, and the best of them again on many."""
    few_codes = _sample(position.codes, _ROUGH_CODES)
    pairs_per_guess = len(few_codes) + _PAIRS_PER_OUTCOME * position.space.win
    guesses = _guesses_to_rank(position, _ROUGH_PAIRS // pairs_per_guess)
    ranked = _cheapest_first(position, guesses, few_codes)
    many_codes = _sample(position.codes, _FINAL_CODES)
    ranked[:_FINALISTS] = _cheapest_first(position, ranked[:_FINALISTS], many_codes)
    return ranked


def _guesses_to_rank(position: Position, amount: int) -> Ints:
    """Every distinct guess or, if there are more than `amount`, a sample of them."""
    guesses = distinct_guesses(position)
    if len(guesses) <= amount:
        return guesses
    # A guess that could be the code is the likeliest kind to be best, so a third more are those.
    could_win = guesses[np.isin(guesses, position.codes, kind="table")]
    return _union(position, _sample(could_win, amount // 3), _sample(guesses, amount))


def _cheapest_first(position: Position, guesses: Ints, sample: Ints) -> Ints:
    """The guesses, sorted by the likely cost of the classes that they make in a sample."""
    sizes = position.space.class_sizes(guesses, sample)[:, :-1]  # The last outcome is the win.
    # A class in the sample stands for a larger one among all the codes.
    sizes_in_sample = np.arange(len(sample) + 1, dtype=np.int64)
    true_sizes = sizes_in_sample * len(position.codes) // len(sample)
    cost_of_size = ranking_costs(true_sizes, position.left - 1, position.rules)
    totals = cost_of_size[sizes].sum(axis=1)
    return guesses[np.argsort(totals, kind="stable")]


def _union(position: Position, *groups: Ints) -> Ints:
    """The rows that are in any of the groups. This is far quicker than `np.union1d`."""
    chosen = np.zeros(position.space.size, bool)
    chosen[np.concatenate(groups)] = True
    return np.flatnonzero(chosen)


def _sample(rows: Ints, size: int) -> Ints:
    """Up to `size` of the rows, the same on every platform and with every version of NumPy.

    They stand at 0, 0.618, 0.236, 0.854… of the way along: steps of the golden ratio spread evenly.
    """
    if len(rows) <= size:
        return rows
    fractions = np.arange(size, dtype=np.int64) * _GOLDEN_FRACTION % (1 << _FRACTION_BITS)
    indexes = (fractions * len(rows)) >> _FRACTION_BITS
    return rows[np.sort(indexes)]
