"""The work that a search may do.

It is counted in steps and not in time, so that a position gets the same answer on every machine.
One unit is about a microsecond. Each kind of step has a fixed price, plus one unit for every so
many items that it handles. Changing a price changes estimated answers, so run `make book` after.
"""

from mastermind_tui.solver.interrupt import poll

_STEP = 25  # the price of a few calls to NumPy, however small their arrays

# How many items one unit pays for.
_CODES_SPLIT = 8
_GUESSES_SCORED = 50
_GUESSES_SORTED = 100
_GUESSES_RENAMED = 50
_OUTCOMES_COUNTED = 250
_OUTCOME_BITS_COMBINED = 5000

_PASSES_TO_COUNT_BITS = 4  # Counting the combined bits is as slow as combining so many more codes.


class OutOfEffort(Exception):
    """The search has done all the work that it was allowed."""


class Effort:
    """A budget of work. Any step raises `OutOfEffort` if it overdraws that."""

    def __init__(self, units: float) -> None:
        self._units = units

    def spend_on_splitting(self, codes: int) -> None:
        self._spend(_STEP + codes // _CODES_SPLIT)

    def spend_on_hard_mode(self, guesses: int) -> None:
        self._spend(3 * _STEP + guesses // _GUESSES_SCORED)

    def spend_on_counting_classes(self, codes: int, guesses: int) -> None:
        self._spend(_STEP + (codes + _PASSES_TO_COUNT_BITS) * guesses // _OUTCOME_BITS_COMBINED)

    def spend_on_sorting(self, guesses: int) -> None:
        self._spend(4 * _STEP + guesses // _GUESSES_SORTED)

    def spend_on_sizing_classes(self, codes: int, guesses: int, outcomes: int) -> None:
        self._spend(3 * _STEP + guesses * (codes + outcomes) // _OUTCOMES_COUNTED)

    def spend_on_symmetry(self, guesses: int) -> None:
        self._spend(7 * _STEP + guesses // _GUESSES_RENAMED)

    def _spend(self, units: int) -> None:
        poll()
        self._units -= units
        if self._units < 0:
            raise OutOfEffort
