"""Sets of codes, each held as the bits of one integer. They tell what is true, but not why.

With two positions and the numbers 1 and 2, bits 0 to 3 stand for 11, 12, 21 and 22. The codes that
begin with 1 are then 0b0011, those that have a 2 are 0b1110, and `&` finds the one code in both.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement

from mastermind_tui.game.marks.facts import Fact, contents, copies_of, places_of, placings
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn


class Codes:
    """The sets of codes of one board. Bit n of a set stands for `rules.numbered_code(n)`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._size: int = rules.symbols**rules.length
        self._every_row: int = (1 << self._size) - 1  # It has repeats, even if no code has.
        self._rows_with: dict[Fact, int] = {}  # For each fact, the rows of which it is true.
        self.all: int = self._every_row
        for number in rules.numbers:
            self._index(number)

    @cached_property
    def rising(self) -> int:
        """The codes whose numbers never fall, such as 1224. Each stands for one set of numbers."""
        rising_rows = combinations_with_replacement(self._rules.numbers, self._rules.length)
        return self.all & sum(self.only(row) for row in rising_rows)

    def having(self, codes: int, *facts: Fact) -> int:
        """Those of the codes of which all the facts are true."""
        for fact in facts:
            codes &= self._rows_with[fact]
        return codes

    def prove(self, codes: int, fact: Fact) -> bool:
        """Whether the fact is true of every one of the codes."""
        return self.having(codes, fact) == codes

    def fitting(self, turns: Iterable[Turn]) -> int:
        """The codes that would give every one of these guesses its counts."""
        return _fitting(self, tuple(turns))

    def scoring(self, codes: int, turn: Turn) -> int:
        """Those of the codes that would give this guess its counts."""
        codes = self.with_exactly(codes, contents(self._rules, turn.guess), turn.feedback.correct)
        return self.with_exactly(codes, placings(turn.guess), turn.feedback.in_position)

    def with_exactly(self, codes: int, facts: Sequence[Fact], amount: int) -> int:
        """Those of the codes that make exactly so many of the facts true."""
        at_least = self._rows_with_at_least(facts, up_to=amount + 1)
        return codes & (at_least[amount] ^ at_least[amount + 1])

    def with_most(self, codes: int, facts: Sequence[Fact], enough: int) -> int:
        """Those of the codes that make `enough` of the facts true or, if none does, the most."""
        for rows in reversed(self._rows_with_at_least(facts, up_to=enough)):
            if best := codes & rows:
                return best
        return codes  # There are none.

    def only(self, code: Code) -> int:
        """The set of this one code."""
        return 1 << self._rules.number_of(code)

    def lowest(self, codes: int) -> Code:
        """The first code of a set that is not empty."""
        return next(self.each(codes))

    def each(self, codes: int) -> Iterator[Code]:
        """The codes of a set, lowest first."""
        bits_lowest_first = f"{codes:b}"[::-1]
        for set_bit in re.finditer("1", bits_lowest_first):
            yield self._rules.numbered_code(set_bit.start())

    def _index(self, number: int) -> None:
        """Records the rows of each fact about a number, and drops its repeats if none may be."""
        places = places_of(self._rules, number)
        for place, fact in enumerate(places):
            self._record(fact, self._rows_with_number_at(number, place))
        with_copies = self._rows_with_at_least(places, up_to=self._rules.length + 1)
        for fact in copies_of(self._rules, number):
            self._record(fact, with_copies[fact.copies])
        if not self._rules.repeats:
            self.all &= self._every_row ^ with_copies[2]

    def _record(self, fact: Fact, rows: int) -> None:
        self._rows_with[fact] = rows
        self._rows_with[fact.opposite] = self._every_row ^ rows

    def _rows_with_number_at(self, number: int, place: int) -> int:
        """The rows that have this number in this place.

        Rows are numbered as an odometer counts. So a place keeps each number for a run of rows,
        and then starts again. The bits of one such cycle are written out, highest first.
        """
        symbols = self._rules.symbols
        places_to_the_right = self._rules.length - 1 - place
        run = symbols**places_to_the_right
        higher_numbers = "0" * run * (symbols - number)
        lower_numbers = "0" * run * (number - 1)
        cycle = higher_numbers + "1" * run + lower_numbers
        return int(cycle * (self._size // len(cycle)), base=2)

    def _rows_with_at_least(self, facts: Iterable[Fact], up_to: int) -> list[int]:
        """A list whose item n is the set of rows that make at least n of the facts true."""
        at_least = [self._every_row] + [0] * up_to
        for fact in facts:
            # The highest amount comes first, so that no row counts this fact twice.
            for amount in range(up_to, 0, -1):
                at_least[amount] |= at_least[amount - 1] & self._rows_with[fact]
        return at_least


@lru_cache(maxsize=4)  # A review asks after each turn, and so builds on its last question.
def _fitting(board: Codes, turns: tuple[Turn, ...]) -> int:
    if not turns:
        return board.all
    codes = _fitting(board, turns[:-1])
    if codes.bit_count() <= 1:
        return codes  # True feedback cannot rule out the last code.
    return board.scoring(codes, turns[-1])


def codes_of(rules: Rules) -> Codes:
    """The sets of codes for these rules. Games that differ only in how they are played share it."""
    return _codes_of_board(replace(rules, guesses=1, hard=False))


@lru_cache(maxsize=4)
def _codes_of_board(rules: Rules) -> Codes:
    return Codes(rules)
