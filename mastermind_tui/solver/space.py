"""Every row that a board allows, numbered in ascending order, and fast scoring between them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from mastermind_tui.game.rules import LIMITS, Code, Rules
from mastermind_tui.game.scoring import Feedback
from mastermind_tui.solver.interrupt import poll

Ints = NDArray[np.intp]
Outcomes = NDArray[np.uint8]
_Masks = NDArray[np.unsignedinteger]

_LARGEST_SMALL = 1296
_PAIRS_AT_ONCE = 1 << 16  # small enough for the processor's cache

# An outcome is feedback as one small number: its index here. A board's highest is its win.
FEEDBACKS = [
    Feedback(correct, in_position)
    for correct in range(LIMITS["length"].stop)
    for in_position in range(correct + 1)
]
outcome_of = FEEDBACKS.index


class Space:
    """The rows of one size of board.

    A row is two bit masks: its (place, number) pairs, and each number's count in unary. The bits
    that two rows share are then their two counts.
    """

    def __init__(self, length: int, symbols: int) -> None:
        self.length, self.symbols = length, symbols
        self.rules = Rules(length, 1, symbols)
        self.size = symbols**length
        self.is_small = self.size <= _LARGEST_SMALL  # enough to be searched to the end
        self.win = outcome_of(Feedback(length, length))
        kind = np.uint32 if length * symbols <= 32 else np.uint64  # Half the width is faster.

        def masks(values: Iterable[int]) -> _Masks:
            return np.array(list(values), kind)

        # Each number has a field of `length` bits for its count: 0011 is two copies.
        self._ones = masks(1 << (number * length) for number in range(symbols))
        fields = self._ones * (2**length - 1)
        self._places = self._counts = masks([0])
        for place in range(length):
            pairs = masks(1 << (place * symbols + number) for number in range(symbols))
            self._places = (self._places[:, None] | pairs).ravel()
            self._counts = _one_more(self._counts[:, None], self._ones, fields).ravel()

    @cached_property
    def everything(self) -> Ints:
        return np.arange(self.size)

    @cached_property
    def without_repeats(self) -> Ints:
        different = np.bitwise_count(self._counts & self._ones.sum(dtype=self._ones.dtype))
        return np.flatnonzero(different == self.length)

    def index(self, code: Code) -> int:
        return self.rules.number_of(code)

    def code(self, index: int | np.integer) -> Code:
        return self.rules.numbered_code(int(index))

    def numbers_by_place(self, rows: Ints) -> list[list[int]]:
        """For each place, the numbers that stand there in any of the rows."""
        seen = int(np.bitwise_or.reduce(self._places[rows]))
        return [
            [number + 1 for number in range(self.symbols) if seen & (1 << (start + number))]
            for start in range(0, self.length * self.symbols, self.symbols)
        ]

    def outcomes(self, guess: int, rows: Ints) -> Outcomes:
        """The outcome of one guess against each of the rows."""
        outcomes: Outcomes = self.table(np.array([guess]), rows)[0]
        return outcomes

    def table(self, rows: Ints, columns: Ints) -> Outcomes:
        """The outcome of every row against every column."""
        return np.concatenate(list(self._table_slices(rows, columns)))

    def class_sizes(self, guesses: Ints, codes: Ints) -> Ints:
        """For each guess, how many of the codes give each outcome."""
        slices = self._table_slices(guesses, codes)
        return np.concatenate([count_outcomes(part, self.win + 1) for part in slices])

    def renamed(self, places: Sequence[int], numbers: Sequence[int]) -> Ints:
        """Where each row goes if place i moves to `places[i]` and n becomes `numbers[n]`."""
        image = np.zeros(1, np.intp)
        for place in reversed(places):
            weight = self.symbols ** (self.length - 1 - place)
            image = (np.array(numbers)[:, None] * weight + image).ravel()
        return image

    def _table_slices(self, rows: Ints, columns: Ints) -> Iterator[Outcomes]:
        places, counts = self._places, self._counts
        if columns is not self.everything:
            places, counts = places[columns], counts[columns]
        step = max(_PAIRS_AT_ONCE // max(len(columns), 1), 1)
        for start in range(0, len(rows), step):
            poll()
            some = rows[start : start + step, None]
            correct = np.bitwise_count(self._counts[some] & counts)
            in_position = np.bitwise_count(self._places[some] & places)
            with_fewer_correct = correct * (correct + 1) // 2  # the outcomes that come before
            yield with_fewer_correct + in_position


def _one_more(counts: _Masks, ones: _Masks, fields: _Masks) -> _Masks:
    """The counts of each row after adding each number: in that number's field, 0011 to 0111."""
    shifted: _Masks = np.left_shift(counts, 1) & fields
    return counts | shifted | ones


def count_outcomes(table: Outcomes, kinds: int) -> Ints:
    """For each row of a table, how often each outcome stands in it."""
    offsets = np.arange(0, len(table) * kinds, kinds)[:, None]
    return np.bincount((table + offsets).ravel("K"), minlength=len(table) * kinds).reshape(
        -1, kinds
    )


space_for = lru_cache(maxsize=2)(Space)
