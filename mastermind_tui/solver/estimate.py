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

_PAIRS = 4_000_000  # The first, rough ranking scores so many pairs of guess and code.
_HEAT_CODES = 400
_FINALISTS = 64
_FINAL_CODES = 30_000
_GOLDEN = 0x9E3779B9

MOST_CODES_TO_TRY_OUT = 300
_TRYOUT_EFFORT = 25_000
_TRIED_OUT = 16  # guesses
_FOLLOW_UPS = 500  # guesses from the top of the ranking, and as many from all over the board


def estimate(position: Position) -> Choice:
    ranked = _ranked(position)
    if len(position.codes) <= MOST_CODES_TO_TRY_OUT and (answer := _tried_out(position, ranked)):
        return answer
    guess = position.space.code(ranked[0])
    return Choice(guess, estimated_cost(position, guess), proven=False)


def ranked_guesses(position: Position) -> Iterator[Code]:
    """Every guess, from the one whose classes look cheapest. It takes no samples, so is slow."""
    ranked = _cheapest_first(position, distinct_guesses(position), position.codes)
    return map(position.space.code, ranked)


def estimated_cost(position: Position, guess: Code) -> int:
    sizes = position.class_sizes(guess)[:-1]
    return len(position.codes) + likely_cost(sizes, position.left - 1, position.rules)


def _tried_out(position: Position, ranked: Ints) -> Choice | None:
    """Plays each of the top-ranked guesses to the end, with a narrow search, and picks the best."""
    scattered = _sample(position.guesses, _FOLLOW_UPS)
    guesses = _union(position, position.codes, ranked[:_FOLLOW_UPS], scattered)
    search = Search(replace(position, guesses=guesses), _TRYOUT_EFFORT, width=1)
    return search.best_of(ranked[:_TRIED_OUT])


def _ranked(position: Position) -> Ints:
    """The guesses, best first. Many are ranked on a few codes, and the best again on many."""
    codes = _sample(position.codes, _HEAT_CODES)
    entrants = _PAIRS // (len(codes) + 4 * position.space.win)
    guesses = distinct_guesses(position)
    if len(guesses) > entrants:
        # A guess that could be the code is the likeliest kind to be best.
        possible = guesses[np.isin(guesses, position.codes, kind="table")]
        guesses = _union(position, _sample(possible, entrants // 3), _sample(guesses, entrants))
    ranked = _cheapest_first(position, guesses, codes)
    final_codes = _sample(position.codes, _FINAL_CODES)
    ranked[:_FINALISTS] = _cheapest_first(position, ranked[:_FINALISTS], final_codes)
    return ranked


def _cheapest_first(position: Position, guesses: Ints, codes: Ints) -> Ints:
    sizes = position.space.class_sizes(guesses, codes)[:, :-1]
    true_sizes = np.arange(len(codes) + 1, dtype=np.int64) * len(position.codes) // len(codes)
    totals = ranking_costs(true_sizes, position.left - 1, position.rules)[sizes].sum(axis=1)
    return guesses[np.argsort(totals, kind="stable")]


def _union(position: Position, *groups: Ints) -> Ints:
    """The rows that are in any of the groups. Far quicker than `np.union1d`."""
    chosen = np.zeros(position.space.size, bool)
    chosen[np.concatenate(groups)] = True
    return np.flatnonzero(chosen)


def _sample(rows: Ints, size: int) -> Ints:
    """Some rows, scattered by the golden ratio: the same on every platform and NumPy version."""
    if len(rows) <= size:
        return rows
    fractions = np.arange(size, dtype=np.int64) * _GOLDEN % (1 << 32)
    return rows[np.sort(fractions * len(rows) >> 32)]
