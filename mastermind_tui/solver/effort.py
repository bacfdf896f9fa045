"""The work that a search may do.

Work is counted in *units* and not by the clock, so that a position gets the same answer on every
machine. One unit takes about a microsecond. Each kind of step has a fixed price, plus a price that
grows with the number of items that the step handles.

Changing a price changes the solver's estimated answers, so run `make book` after any such change.
"""

from mastermind_tui.solver.interrupt import poll

# This is the price of a few calls to NumPy, however small their arrays. A kind of step that makes
# more calls has a multiple of this as its fixed price.
_STEP = 25

# How many items one unit pays for. An *outcome* is a feedback written as a small number, and an
# *outcome bit* is the same written as one set bit. A *class* is the codes that share an outcome.
_CODES_SPLIT = 8
_GUESSES_SCORED = 50
_GUESSES_SORTED = 100
_GUESSES_RENAMED = 50
_OUTCOMES_COUNTED = 250
_OUTCOME_BITS_COMBINED = 5000

# To count classes, the search combines the outcome bits of every code and then counts the set bits.
# The counting takes as long as combining this many more codes would.
_PASSES_TO_COUNT_BITS = 4


class OutOfEffort(Exception):
    """The search has done all the work that it was allowed."""


class Effort:
    """A budget of work. Each `spend_on_` method raises `OutOfEffort` if the budget runs out."""

    def __init__(self, units: float) -> None:
        self._units = units

    def spend_on_splitting(self, code_count: int) -> None:
        self._spend(_STEP + code_count // _CODES_SPLIT)

    def spend_on_hard_mode(self, guess_count: int) -> None:
        self._spend(3 * _STEP + guess_count // _GUESSES_SCORED)

    def spend_on_counting_classes(self, code_count: int, guess_count: int) -> None:
        pass_count = code_count + _PASSES_TO_COUNT_BITS
        self._spend(_STEP + pass_count * guess_count // _OUTCOME_BITS_COMBINED)

    def spend_on_sorting(self, guess_count: int) -> None:
        self._spend(4 * _STEP + guess_count // _GUESSES_SORTED)

    def spend_on_sizing_classes(
        self, code_count: int, guess_count: int, outcome_count: int
    ) -> None:
        self._spend(3 * _STEP + guess_count * (code_count + outcome_count) // _OUTCOMES_COUNTED)

    def spend_on_symmetry(self, guess_count: int) -> None:
        self._spend(7 * _STEP + guess_count // _GUESSES_RENAMED)

    def _spend(self, units: int) -> None:
        poll()  # This raises `Interrupted` if the search is no longer wanted.
        self._units -= units
        if self._units < 0:
            raise OutOfEffort
