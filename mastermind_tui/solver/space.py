"""Numbers every row that a board allows, and scores rows against each other quickly.

A *row* is any code or guess. On the classic board, 1111 has index 0, 1112 has index 1, and 6666 has
index 1295. The solver's arrays of codes and of guesses hold these indexes.
"""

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

# A board with no more than this many rows is *small*: it can always be searched to the end.
LARGEST_SMALL_BOARD = 1296
# Scoring only this many pairs of rows at a time keeps the arrays in the processor's cache.
_PAIRS_AT_ONCE = 1 << 16

# An *outcome* is a feedback written as one small number: its index in this list. On any board, the
# highest possible outcome is the win.
FEEDBACKS = [
    Feedback(correct, in_position)
    for correct in range(LIMITS["length"].stop)
    for in_position in range(correct + 1)
]
outcome_of = FEEDBACKS.index


class Space:
    """The rows of one size of board.

    To be scored quickly, a row is kept as two masks of bits. Its *place mask* has a bit for each
    pair of a place and the number in it. Its *copy mask* has a bit for each copy of a number.

    So 1123 has the bits "first 1", "second 1", "first 2" and "first 3" in its copy mask, and 1214
    shares three of them: three numbers are correct. Their place masks share only "1 in the first
    place": one number is in position.
    """

    def __init__(self, length: int, symbols: int) -> None:
        self.length = length
        self.symbols = symbols
        self.size: int = symbols**length
        self.is_small = self.size <= LARGEST_SMALL_BOARD
        self.win = outcome_of(Feedback(length, length))
        self.outcome_count = self.win + 1
        # A guess sorts the codes into one *class* for each outcome, with two exceptions. The win is
        # not counted, and every number correct with just one out of position is impossible.
        self.most_classes = self.outcome_count - 2
        self._rules = Rules(length, guesses=1, symbols=symbols)
        # In a copy mask, each number has a field of `length` bits: 0001 means one copy, 0011 two
        # copies, and so on. `_first_copies` holds the lowest bit of each number's field.
        self._first_copies = self._masks(1 << (number * length) for number in range(symbols))
        self._copy_masks = self._all_copy_masks()
        self._place_masks = self._all_place_masks()

    @cached_property
    def everything(self) -> Ints:
        return np.arange(self.size)

    @cached_property
    def without_repeats(self) -> Ints:
        """The rows in which every number is the first copy of that number."""
        all_first_copies = np.bitwise_or.reduce(self._first_copies)
        first_copy_counts = np.bitwise_count(self._copy_masks & all_first_copies)
        return np.flatnonzero(first_copy_counts == self.length)

    def index(self, code: Code) -> int:
        return self._rules.index_of(code)

    def code(self, index: int | np.integer) -> Code:
        return self._rules.code_at(int(index))

    def absent_numbers(self, rows: Ints) -> list[int]:
        """The numbers that are in none of the rows, lowest first and counted from 0."""
        copies_seen = np.bitwise_or.reduce(self._copy_masks[rows])
        absent: list[int] = np.flatnonzero((self._first_copies & copies_seen) == 0).tolist()
        return absent

    def outcomes(self, guess: int, rows: Ints) -> Outcomes:
        """The outcome of one guess against each of the rows."""
        outcomes: Outcomes = self.table(np.array([guess]), rows)[0]
        return outcomes

    def table(self, rows: Ints, columns: Ints) -> Outcomes:
        """A table of outcomes: item [i, j] is the outcome of `rows[i]` against `columns[j]`."""
        return np.concatenate(list(self._table_slices(rows, columns)))

    def class_sizes(self, guesses: Ints, codes: Ints) -> Ints:
        """For each guess, how many of the codes give each outcome."""
        slices = self._table_slices(guesses, codes)
        return np.concatenate([count_outcomes(part, self.outcome_count) for part in slices])

    def renamed(self, places: Sequence[int], numbers: Sequence[int]) -> Ints:
        """An array that maps each row's index to the index of that row after a renaming.

        Place `p` moves to `places[p]`, and number `n` becomes `numbers[n]`. Both count from 0.
        """
        # A row's index is the row read as a number in base `symbols`, so each place adds one term.
        # Each pass adds every possible term for one place to every sum so far. The first place is
        # taken last, so that it varies slowest, as it does in the order of the indexes.
        indexes = np.zeros(1, np.intp)
        for new_place in reversed(places):
            exponent = self.length - 1 - new_place
            place_value = self.symbols**exponent
            terms = np.array(numbers) * place_value
            indexes = (terms[:, None] + indexes).ravel()
        return indexes

    def _table_slices(self, rows: Ints, columns: Ints) -> Iterator[Outcomes]:
        """The table of outcomes, a few rows at a time."""
        column_place_masks = self._place_masks
        column_copy_masks = self._copy_masks
        # Selecting every column would only make a slow copy of the masks.
        if columns is not self.everything:
            column_place_masks = column_place_masks[columns]
            column_copy_masks = column_copy_masks[columns]
        slice_size = max(_PAIRS_AT_ONCE // max(len(columns), 1), 1)
        for start in range(0, len(rows), slice_size):
            poll()
            some_rows = rows[start : start + slice_size, None]
            correct_counts = np.bitwise_count(self._copy_masks[some_rows] & column_copy_masks)
            in_position_counts = np.bitwise_count(self._place_masks[some_rows] & column_place_masks)
            # FEEDBACKS lists one feedback with 0 correct, then two with 1 correct, and so on. So
            # 1 + 2 + … + n feedbacks come before those with n correct.
            first_outcomes = correct_counts * (correct_counts + 1) // 2
            yield first_outcomes + in_position_counts

    def _all_place_masks(self) -> _Masks:
        """The place mask of every row, by index.

        Each pass extends every partial row by one place, once with each possible number.
        """
        masks = self._masks([0])
        for place in range(self.length):
            first_bit = place * self.symbols
            bits = self._masks(1 << (first_bit + number) for number in range(self.symbols))
            masks = (masks[:, None] | bits).ravel()
        return masks

    def _all_copy_masks(self) -> _Masks:
        """The copy mask of every row, by index.

        Each pass extends every partial row by one place, once with each possible number.
        """
        # For each number, this has all the bits of that number's field set.
        fields = self._first_copies * (2**self.length - 1)
        masks = self._masks([0])
        for _ in range(self.length):
            shorter = masks[:, None]  # The lines below make a column for each number to be added.
            # Adding a copy of a number turns 0011 in its field into 0111: the field is shifted
            # left, and then its lowest bit is set.
            later_copies = np.left_shift(shorter, 1) & fields
            masks = (shorter | later_copies | self._first_copies).ravel()
        return masks

    def _masks(self, values: Iterable[int]) -> _Masks:
        """An array of masks, in 32 bits where they fit, since that is faster."""
        fits_32_bits = self.length * self.symbols <= 32
        return np.array(list(values), np.uint32 if fits_32_bits else np.uint64)


def count_outcomes(table: Outcomes, outcome_count: int) -> Ints:
    """Count the outcomes in each row of a table: item [i, j] is how often row i has outcome j."""
    # Each row gets its own range of bins, so that one call counts them all.
    bin_count = len(table) * outcome_count
    first_bins = np.arange(0, bin_count, outcome_count)[:, None]
    bins = (table + first_bins).ravel("K")  # "K" keeps the order in memory, which avoids a copy.
    counts = np.bincount(bins, minlength=bin_count)
    return counts.reshape(-1, outcome_count)


space_for = lru_cache(maxsize=2)(Space)
