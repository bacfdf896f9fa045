"""Sets of codes, each held as the bits of one integer. They tell what is true, but not why.

With two positions and the numbers 1 and 2, bits 0 to 3 stand for 11, 12, 21 and 22. The codes that
begin with 1 are then 0b0011, those that have a 2 are 0b1110, and `&` finds the one code in both.

A *row* here is any sequence of numbers of the right length, and each row has a bit. A *code* is a
row that the rules allow. The two differ only if the rules forbid repeats.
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
        self._row_count: int = rules.symbols**rules.length
        self._every_row: int = (1 << self._row_count) - 1
        self._rows_with: dict[Fact, int] = {}  # For each fact, the rows of which it is true.
        for number in rules.numbers:
            self._record_facts_about(number)
        self.all: int = self._allowed_rows()  # This is the set of all the codes.

    @cached_property
    def rising(self) -> int:
        """The codes whose numbers never fall, such as 1224.

        Where positions do not matter, 1224 stands for every code that has those four numbers.
        """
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
        exactly = at_least[amount] ^ at_least[amount + 1]  # This takes away the rows with more.
        return codes & exactly

    def with_most(self, codes: int, facts: Sequence[Fact], enough: int) -> int:
        """Those of the codes that make the most facts true. More than `enough` is no better."""
        for rows in reversed(self._rows_with_at_least(facts, up_to=enough)):
            if best := codes & rows:
                return best
        return codes  # Only an empty set of codes gets this far.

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

    def _allowed_rows(self) -> int:
        """Every row or, if the rules forbid repeats, the rows that have no number twice."""
        allowed = self._every_row
        if not self._rules.repeats:
            for number in self._rules.numbers:
                at_least = self._rows_with_at_least(places_of(self._rules, number), up_to=2)
                allowed &= ~at_least[2]
        return allowed

    def _record_facts_about(self, number: int) -> None:
        """Records which rows have this number in each place, and which have so many copies."""
        places = places_of(self._rules, number)
        for place, fact in enumerate(places):
            self._record(fact, self._rows_with_number_at(number, place))
        # A row has two 4s if it has a 4 in at least two places.
        at_least = self._rows_with_at_least(places, up_to=self._rules.length)
        for fact in copies_of(self._rules, number):
            self._record(fact, at_least[fact.copies])

    def _record(self, fact: Fact, rows: int) -> None:
        """Records that the fact is true of these rows, and its opposite of all the others."""
        self._rows_with[fact] = rows
        self._rows_with[fact.opposite] = self._every_row ^ rows

    def _rows_with_number_at(self, number: int, place: int) -> int:
        """The rows that have this number in this place.

        Rows are numbered as an odometer counts: 11, 12, 13, 21, 22 and so on. So a place shows each
        number for a run of rows, and starts again after the last number. This writes the bits of
        one such cycle as text, highest first, and repeats the text to cover every row.
        """
        symbols = self._rules.symbols
        places_to_the_right = self._rules.length - 1 - place
        run = symbols**places_to_the_right
        higher_numbers = "0" * run * (symbols - number)
        lower_numbers = "0" * run * (number - 1)
        cycle = higher_numbers + "1" * run + lower_numbers
        return int(cycle * (self._row_count // len(cycle)), base=2)

    def _rows_with_at_least(self, facts: Iterable[Fact], up_to: int) -> list[int]:
        """A list whose item n is the set of rows that make at least n of the facts true."""
        at_least = [self._every_row] + [0] * up_to
        for fact in facts:
            # Each row of which this fact is true moves up by one. The highest amount comes first,
            # so that no row moves up twice for the same fact.
            for amount in range(up_to, 0, -1):
                at_least[amount] |= at_least[amount - 1] & self._rows_with[fact]
        return at_least


@lru_cache(maxsize=4)
def _fitting(code_sets: Codes, turns: tuple[Turn, ...]) -> int:
    """The codes that fit the turns.

    It calls itself on all but the last turn. A review asks about one more turn each time, so that
    call is usually answered from the cache.
    """
    if not turns:
        return code_sets.all
    codes = _fitting(code_sets, turns[:-1])
    if codes.bit_count() <= 1:
        return codes  # True feedback cannot rule out the last code.
    return code_sets.scoring(codes, turns[-1])


def codes_of(rules: Rules) -> Codes:
    """The sets of codes for these rules.

    The number of guesses and hard mode do not affect which codes there are. Both are set to fixed
    values, so that games which differ only in those share one cached object.
    """
    return _codes_of_board(replace(rules, guesses=1, hard=False))


@lru_cache(maxsize=4)
def _codes_of_board(rules: Rules) -> Codes:
    return Codes(rules)
