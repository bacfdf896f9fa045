"""Where exact search is too dear: looks one guess ahead, over samples of a fixed size."""

import numpy as np

from mastermind_tui.game.rules import Code
from mastermind_tui.solver.cost import Answer, burdens, likely_cost
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import Ints
from mastermind_tui.solver.symmetry import distinct_guesses

_PAIRS = 4_000_000  # of guess and code, scored in the heats
_HEAT_CODES = 400
_FINALISTS = 64
_FINAL_CODES = 30_000
_GOLDEN = 0x9E3779B9


def estimate(position: Position) -> Answer:
    guess = ranked_guesses(position)[0]
    return Answer(guess, estimated_cost(position, guess), proven=False)


def ranked_guesses(position: Position) -> list[Code]:
    """Many guesses run in heats on a few codes, and the best of them in a final on many."""
    codes = _sample(position.codes, _HEAT_CODES)
    entrants = _PAIRS // (len(codes) + 4 * position.space.win)
    guesses = distinct_guesses(position)
    if len(guesses) > entrants:
        # A guess that could be the code is the likeliest kind to be best.
        possible = np.intersect1d(guesses, position.codes, assume_unique=True)
        guesses = np.union1d(_sample(possible, entrants // 3), _sample(guesses, entrants))
    finalists = _by_burden(position, guesses, codes)[:_FINALISTS]
    ranked = _by_burden(position, finalists, _sample(position.codes, _FINAL_CODES))
    return [position.space.code(guess) for guess in ranked]


def estimated_cost(position: Position, guess: Code) -> int:
    sizes = position.class_sizes(guess)[:-1]
    return len(position.codes) + likely_cost(sizes, position.left - 1, position.rules)


def _by_burden(position: Position, guesses: Ints, codes: Ints) -> Ints:
    sizes = position.space.class_sizes(guesses, codes)[:, :-1]
    true_sizes = np.arange(len(codes) + 1) * len(position.codes) // len(codes)
    totals = burdens(true_sizes, position.left - 1, position.rules)[sizes].sum(axis=1)
    return guesses[np.argsort(totals, kind="stable")]


def _sample(rows: Ints, size: int) -> Ints:
    """Evenly scattered by the golden ratio: the same on every platform and NumPy version."""
    if len(rows) <= size:
        return rows
    fractions = np.arange(size, dtype=np.int64) * _GOLDEN % (1 << 32)
    return rows[np.sort(fractions * len(rows) >> 32)]
