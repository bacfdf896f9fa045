"""Finds guesses that must do equally well, such as 1122 and 3344 at the start, and keeps one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from mastermind_tui.game.rules import Code
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import Ints, Space

Renaming = tuple[Sequence[int], Sequence[int]]  # of places and of numbers, both from 0

_MOST_RESHUFFLES = 24  # Any more would cost more time than they save.


def distinct_guesses(position: Position) -> Ints:
    keep = representatives(position.space, position.played, position.codes, position.rules.hard)
    return position.guesses[keep[position.guesses]]


def representatives(
    space: Space, played: frozenset[Code], codes: Ints, hard: bool
) -> NDArray[np.bool_]:
    """A mask over the space: false where a lower guess splits the codes in the same way."""
    places, numbers = range(space.length), range(space.symbols)
    renamings = list(_symmetries(space.length, space.symbols, played))
    # Numbers that are in none of the codes all score alike, though hard mode tells them apart.
    present = {number - 1 for place in space.numbers_by_place(codes) for number in place}
    if not hard and len(absent := set(numbers) - present) > 1:
        renamings.append((places, [min(absent) if n in absent else n for n in numbers]))
    keep = np.ones(space.size, bool)
    for renaming in renamings:
        keep &= space.renamed(*renaming) >= space.everything
    return keep


@lru_cache(maxsize=256)
def _symmetries(length: int, symbols: int, played: frozenset[Code]) -> list[Renaming]:
    """Renamings that leave every played guess as it is."""
    unplayed = [n for n in range(symbols) if all(n + 1 not in guess for guess in played)]
    swaps: list[Renaming] = [
        (range(length), [{a: b, b: a}.get(n, n) for n in range(symbols)])
        for a, b in pairwise(unplayed)
    ]
    return swaps + list(islice(_reshuffles(length, symbols, played), _MOST_RESHUFFLES))


def _reshuffles(length: int, symbols: int, played: frozenset[Code]) -> Iterator[Renaming]:
    for places in _place_orders(length):
        renamed: dict[int, int] = {}
        if all(
            renamed.setdefault(number, guess[place]) == guess[place]
            for guess in played
            for number, place in zip(guess, places, strict=True)
        ):
            yield places, [renamed.get(n, n) - 1 for n in range(1, symbols + 1)]


@lru_cache
def _place_orders(length: int) -> list[tuple[int, ...]]:
    """Every order but the given one, those that move the fewest places first."""
    orders = permutations(range(length))
    return sorted(orders, key=lambda order: sum(i != place for i, place in enumerate(order)))[1:]
