"""Sets of codes, each held as the bits of one integer.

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

from mastermind_tui.game.marks.facts import (
    Fact,
    contents,
    copy_facts_of,
    placings,
    position_facts_of,
)
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn


class Codes:
    """The sets of codes of one board. Bit n of a set stands for `rules.code_at(n)`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._row_count: int = rules.symbols**rules.length
        self._every_row: int = (1 << self._row_count) - 1
        # This maps each fact to the set of rows that make the fact true.
        self._rows_with: dict[Fact, int] = {}
        for number in rules.numbers:
            self._record_facts_about(number)
        self.all: int = self._allowed_rows()  # This is the set of all the codes.

    @cached_property
    def rising(self) -> int:
        """The codes whose numbers are in ascending order, such as 1224.

        Where positions do not matter, 1224 stands for all its rearrangements, such as 4212.
        """
        rising_rows = combinations_with_replacement(self._rules.numbers, self._rules.length)
        # Each row has a bit of its own, so the sum of the rows' sets is their union.
        return self.all & sum(self.only(row) for row in rising_rows)

    def having(self, codes: int, *facts: Fact) -> int:
        """The subset of `codes` in which each code makes all the facts true."""
        for fact in facts:
            codes &= self._rows_with[fact]
        return codes

    def all_have(self, codes: int, fact: Fact) -> bool:
        """Whether the fact is true of every one of the codes."""
        return self.having(codes, fact) == codes

    def fitting(self, turns: Iterable[Turn]) -> int:
        """The codes that would give every guess its counts, given that one secret scored them."""
        return _fitting(self, tuple(turns))

    def scoring(self, codes: int, turn: Turn) -> int:
        """The subset of `codes` that would give the turn's guess the counts that it received."""
        # Each content fact that is true, such as "there is a 4", earns one correct. Each position
        # fact that is true, such as "position 2 is 4", earns one in position.
        content_facts = contents(self._rules, turn.guess)
        position_facts = placings(turn.guess)
        codes = self.with_exactly(codes, content_facts, turn.feedback.correct)
        return self.with_exactly(codes, position_facts, turn.feedback.in_position)

    def with_exactly(self, codes: int, facts: Sequence[Fact], amount: int) -> int:
        """The subset of `codes` in which each code makes exactly `amount` of the facts true."""
        rows_with_at_least = self._rows_with_at_least(facts, up_to=amount + 1)
        rows_with_too_many = rows_with_at_least[amount + 1]
        rows_with_exactly = rows_with_at_least[amount] ^ rows_with_too_many  # ^ removes a subset.
        return codes & rows_with_exactly

    def with_enough_or_closest(self, codes: int, facts: Sequence[Fact], enough: int) -> int:
        """The subset of `codes` in which each code makes at least `enough` of the facts true.

        If no code reaches `enough`, the result is the codes that come closest.
        """
        at_least = self._rows_with_at_least(facts, up_to=enough)
        for amount in range(enough, 0, -1):
            if codes_reaching_amount := codes & at_least[amount]:
                return codes_reaching_amount
        return codes  # No code makes any fact true, so all are equally close.

    def only(self, code: Code) -> int:
        """The set of this one code."""
        return 1 << self._rules.index_of(code)

    def lowest(self, codes: int) -> Code:
        """The first code of a set that is not empty."""
        return next(self.each(codes))

    def each(self, codes: int) -> Iterator[Code]:
        """The codes of a set, lowest first."""
        bits_lowest_first = f"{codes:b}"[::-1]
        for set_bit in re.finditer("1", bits_lowest_first):
            yield self._rules.code_at(set_bit.start())

    def _allowed_rows(self) -> int:
        """Every row or, if the rules forbid repeats, the rows that have no number twice."""
        allowed = self._every_row
        if not self._rules.repeats:
            for number in self._rules.numbers:
                at_least = self._rows_with_at_least(position_facts_of(self._rules, number), up_to=2)
                rows_with_it_twice = at_least[2]
                allowed &= ~rows_with_it_twice
        return allowed

    def _record_facts_about(self, number: int) -> None:
        """Records the rows for every fact about the number.

        The facts are of two kinds, such as "position 2 is 4" and "there are at least two 4s".
        """
        position_facts = position_facts_of(self._rules, number)
        for place, fact in enumerate(position_facts):
            self._record(fact, self._rows_with_number_at(number, place))
        # A row has two 4s if it has a 4 in at least two places.
        at_least = self._rows_with_at_least(position_facts, up_to=self._rules.length)
        for fact in copy_facts_of(self._rules, number):
            self._record(fact, at_least[fact.copies])

    def _record(self, fact: Fact, rows: int) -> None:
        """Records that the fact is true of these rows, and its opposite of all the others."""
        self._rows_with[fact] = rows
        self._rows_with[fact.opposite] = self._every_row ^ rows  # The ^ removes `rows`.

    def _rows_with_number_at(self, number: int, place: int) -> int:
        """The set of rows that have this number in this place.

        Rows are numbered as an odometer counts: 11, 12, 13, 21, 22 and so on. A place therefore
        keeps each number for a run of consecutive rows, and cycles through all the numbers.

        The bits of one cycle are written as a string, with "1" for the run of the wanted number and
        "0" for the other runs. Higher numbers go on the left, as they have the higher bits. The
        string is then repeated to cover every row, and read as a binary integer.
        """
        symbol_count = self._rules.symbols
        places_to_the_right = self._rules.length - 1 - place
        run_length = symbol_count**places_to_the_right
        higher_bits = "0" * run_length * (symbol_count - number)
        lower_bits = "0" * run_length * (number - 1)
        cycle = higher_bits + "1" * run_length + lower_bits
        cycle_count = self._row_count // len(cycle)
        return int(cycle * cycle_count, base=2)

    def _rows_with_at_least(self, facts: Iterable[Fact], up_to: int) -> list[int]:
        """A list whose item n is the set of rows that make at least n of the facts true.

        The list has an item for each n from 0 to `up_to`, inclusive.
        """
        at_least = [self._every_row] + [0] * up_to
        for fact in facts:
            # A row that made `amount - 1` of the earlier facts true, and makes this fact true too,
            # now reaches `amount`. The loop runs downwards so that the item it reads does not yet
            # include this fact, which would otherwise be counted twice.
            for amount in range(up_to, 0, -1):
                at_least[amount] |= at_least[amount - 1] & self._rows_with[fact]
        return at_least


@lru_cache(maxsize=4)
def _fitting(code_sets: Codes, turns: tuple[Turn, ...]) -> int:
    """The set of codes that fit the turns, provided that one secret code scored them all.

    The review of a game asks about the first turn, then the first two, and so on. The recursion
    lets each answer build on the cached answer before it.
    """
    if not turns:
        return code_sets.all
    codes = _fitting(code_sets, turns[:-1])
    if codes.bit_count() <= 1:
        return codes  # A lone code is the secret, so it fits the last turn too.
    return code_sets.scoring(codes, turns[-1])


def codes_of(rules: Rules) -> Codes:
    """The sets of codes for these rules.

    The number of guesses and hard mode do not affect which codes exist. Both settings are replaced
    by fixed values, so that games that differ only in those settings share one cached object.
    """
    return _codes_of_board(replace(rules, guesses=1, hard=False))


@lru_cache(maxsize=4)
def _codes_of_board(rules: Rules) -> Codes:
    return Codes(rules)
