"""Sets of codes, each held as the bits of one integer. They tell what is true, but not why."""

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
        self._rows: int = (1 << self._size) - 1
        self.all: int = self._rows  # Rows with repeats are taken out below, if the code has none.
        self._where: dict[Fact, int] = {}
        for number in rules.numbers:
            places = places_of(rules, number)
            for place, fact in enumerate(places):
                self._where[fact] = self._placed(number, place)
            at_least = self._at_least(places, rules.length + 1)
            self._where |= {fact: at_least[fact.copies] for fact in copies_of(rules, number)}
            if not rules.repeats:
                self.all &= self._rows ^ at_least[2]
        self._where |= {fact.opposite: self._rows ^ true for fact, true in self._where.items()}

    @cached_property
    def rising(self) -> int:
        """The codes whose numbers never fall. There is one for each set of numbers."""
        sets = combinations_with_replacement(self._rules.numbers, self._rules.length)
        return self.all & sum(map(self.only, sets))

    def having(self, codes: int, *facts: Fact) -> int:
        """Those of the codes of which all the facts are true."""
        for fact in facts:
            codes &= self._where[fact]
        return codes

    def prove(self, codes: int, fact: Fact) -> bool:
        """Whether the fact is true of every one of the codes."""
        return self.having(codes, fact) == codes

    def fitting(self, turns: Iterable[Turn]) -> int:
        return _fitting(self, tuple(turns))

    def scoring(self, codes: int, turn: Turn) -> int:
        """Those of the codes that would give this guess its counts."""
        guess, (correct, in_position) = turn
        codes = self.with_exactly(codes, contents(self._rules, guess), correct)
        return self.with_exactly(codes, placings(guess), in_position)

    def with_exactly(self, codes: int, facts: Sequence[Fact], amount: int) -> int:
        """Those of the codes that make just so many of the facts true."""
        *_, enough, too_many = self._at_least(facts, amount + 1)
        return codes & (enough ^ too_many)

    def with_most(self, codes: int, facts: Sequence[Fact], enough: int) -> int:
        """Those of the codes that make `enough` of the facts true or, if none does, the most."""
        return next(filter(None, (codes & rows for rows in self._at_least(facts, enough)[::-1])))

    def only(self, code: Code) -> int:
        """The set of this one code."""
        return 1 << self._rules.number_of(code)

    def lowest(self, codes: int) -> Code:
        return next(self.each(codes))

    def each(self, codes: int) -> Iterator[Code]:
        """The codes of a set, lowest first."""
        bits = f"{codes:b}"[::-1]
        return (self._rules.numbered_code(bit.start()) for bit in re.finditer("1", bits))

    def _placed(self, number: int, place: int) -> int:
        symbols = self._rules.symbols
        run = symbols ** (self._rules.length - 1 - place)
        period = "0" * run * (symbols - number) + "1" * run + "0" * run * (number - 1)
        return int(period * (self._size // len(period)), 2)

    def _at_least(self, facts: Iterable[Fact], most: int) -> list[int]:
        """For each amount up to `most`, the rows of which at least so many of the facts hold."""
        at_least = [self._rows] + [0] * most
        for fact in facts:
            for amount in range(most, 0, -1):
                at_least[amount] |= at_least[amount - 1] & self._where[fact]
        return at_least


@lru_cache(maxsize=4)  # A review asks after each turn, and so builds on its last question.
def _fitting(board: Codes, turns: tuple[Turn, ...]) -> int:
    codes = _fitting(board, turns[:-1]) if turns else board.all
    # True feedback cannot rule out the last code.
    return board.scoring(codes, turns[-1]) if turns and codes.bit_count() > 1 else codes


def codes_of(rules: Rules) -> Codes:
    return _codes_of_board(replace(rules, guesses=1, hard=False))


_codes_of_board = lru_cache(maxsize=4)(Codes)
