"""Finds guesses that must do equally well, such as 1122 and 3344 at the start, and keeps one.

A *renaming* moves places and exchanges numbers. A renaming that leaves every played guess unchanged
turns any next guess into an equally good guess. After 1122, for example, exchanging 3 and 4 turns
1144 into 1133, so only the lower of those two guesses needs to be tried.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mastermind_tui.game.rules import Code
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import Ints, Space

_MOST_RESHUFFLES = 24  # Any more would cost more time than they save.


class _Renaming(NamedTuple):
    """Where each place moves, and what each number becomes. Both count from 0."""

    places: Sequence[int]
    numbers: Sequence[int]


def distinct_guesses(position: Position) -> Ints:
    """The guesses that may be played, leaving out those known to be renamings of a lower guess."""
    is_distinct = representatives(
        position.space, position.played, position.codes, hard=position.rules.hard
    )
    return position.guesses[is_distinct[position.guesses]]


def representatives(
    space: Space, played: frozenset[Code], codes: Ints, *, hard: bool
) -> NDArray[np.bool_]:
    """A flag for every possible guess, by index, that says whether the guess is worth trying.

    The flag is false if a renaming turns the guess into a lower guess that is equally good.
    """
    renamings = list(_symmetries(space.length, space.symbols, played))
    # A number that is in none of the codes never scores, so all such numbers can be replaced by the
    # lowest of them. That is not done in hard mode, where the replacement could change which
    # guesses are allowed.
    absent = space.absent_numbers(codes)
    if not hard and len(absent) > 1:
        numbers = [absent[0] if number in absent else number for number in range(space.symbols)]
        renamings.append(_Renaming(range(space.length), numbers))
    is_lowest = np.ones(space.size, bool)
    for renaming in renamings:
        indexes_after = space.renamed(renaming.places, renaming.numbers)
        indexes_before = space.everything
        # A guess is dropped if this renaming turns it into a guess with a lower index.
        is_lowest &= indexes_after >= indexes_before
    return is_lowest


@lru_cache(maxsize=256)
def _symmetries(length: int, symbols: int, played: frozenset[Code]) -> list[_Renaming]:
    """Some renamings that leave every played guess as it is."""
    reshuffles = islice(_reshuffles(length, symbols, played), _MOST_RESHUFFLES)
    return [*_swaps(length, symbols, played), *reshuffles]


def _swaps(length: int, symbols: int, played: frozenset[Code]) -> Iterator[_Renaming]:
    """The renamings that exchange a number that has not been played with the next such number."""
    used = set().union(*played)
    # A guess counts its numbers from 1, but a renaming counts them from 0.
    unplayed = [number for number in range(symbols) if number + 1 not in used]
    for lower, higher in pairwise(unplayed):
        numbers = list(range(symbols))
        numbers[lower] = higher
        numbers[higher] = lower
        yield _Renaming(range(length), numbers)


def _reshuffles(length: int, symbols: int, played: frozenset[Code]) -> Iterator[_Renaming]:
    """The renamings that move places, and exchange numbers so as to restore the played guesses."""
    for places in _place_orders(length):
        new_numbers = _restoring_numbers(places, played)
        if new_numbers is not None:
            # An unplayed number stays as it is. The `- 1` is because a renaming counts from 0.
            numbers = [new_numbers.get(number, number) - 1 for number in range(1, symbols + 1)]
            yield _Renaming(places, numbers)


def _restoring_numbers(places: Sequence[int], played: frozenset[Code]) -> dict[int, int] | None:
    """The new number for each played number that restores the guesses after their places move.

    If the halves of 1122 change places, giving 2211, then 1 must become 2 and 2 must become 1. The
    result is None if some number would have to become two different numbers.
    """
    new_numbers: dict[int, int] = {}
    for guess in played:
        for number, new_place in zip(guess, places, strict=True):
            # The number lands in its new place, and must turn into what the guess had there.
            new_number = guess[new_place]
            if new_numbers.setdefault(number, new_number) != new_number:
                return None
    return new_numbers


@lru_cache
def _place_orders(length: int) -> list[tuple[int, ...]]:
    """Every order of the places but the original, sorted by how many places move, fewest first."""
    orders = sorted(permutations(range(length)), key=_moved_place_count)
    return orders[1:]


def _moved_place_count(order: tuple[int, ...]) -> int:
    return sum(1 for place, new_place in enumerate(order) if place != new_place)
