"""Sets of codes as the bits of an integer. They say what is true, and never why."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.facts import Fact, Group, contents, copies_of, places_of, placings


class Codes:
    """The sets of codes of one board. Bit n of a set stands for `rules.numbered_code(n)`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._size: int = rules.symbols**rules.length
        self._rows: int = (1 << self._size) - 1
        self.all: int = self._rows  # less those with repeats, where a code has none
        self._where: dict[Fact, int] = {}
        for number in rules.numbers:
            places = places_of(rules, number)
            for place, fact in enumerate(places):
                self._where[fact] = self._placed(number, place)
            at_least = self._at_least(places, rules.length + 1)
            self._where |= {fact: at_least[fact.copies] for fact in copies_of(rules, number)}
            if not rules.repeats:
                self.all &= self._rows ^ at_least[2]

    def having(self, codes: int, claim: Fact | Group) -> int:
        """Those of the codes of which the claim is true."""
        if isinstance(claim, Fact):
            return codes & self._true_of(claim)
        at_least = self._at_least(claim.facts, claim.amounts.stop)
        return codes & (at_least[claim.amounts.start] ^ at_least[claim.amounts.stop])

    def prove(self, codes: int, claim: Fact | Group) -> bool:
        return self.having(codes, claim) == codes

    def fitting(self, turns: Iterable[Turn]) -> int:
        codes = self.all
        for guess, (correct, in_position) in turns:
            if codes.bit_count() == 1:
                break  # true feedback cannot rule out the last one
            codes = self.having(codes, Group.exactly(correct, contents(self._rules, guess)))
            codes = self.having(codes, Group.exactly(in_position, placings(guess)))
        return codes

    def nearest(self, codes: int, facts: Sequence[Fact], wanted: int) -> int:
        """Those of which `wanted` of the facts hold, or as near as of any; on a tie, more."""
        amounts = sorted(range(len(facts) + 1), key=lambda amount: (abs(amount - wanted), -amount))
        return next(filter(None, (self.having(codes, Group.exactly(n, facts)) for n in amounts)))

    def only(self, code: Code) -> int:
        """The set of this one code."""
        return 1 << self._rules.number_of(code)

    def lowest(self, codes: int) -> Code:
        return next(self.each(codes))

    def each(self, codes: int) -> Iterator[Code]:
        """The codes of a set, lowest first."""
        bits = f"{codes:b}"[::-1]
        return (self._rules.numbered_code(bit.start()) for bit in re.finditer("1", bits))

    def _true_of(self, fact: Fact) -> int:
        return self._where[fact] if fact.holds else self._rows ^ self._where[fact.opposite]

    def _placed(self, number: int, place: int) -> int:
        symbols = self._rules.symbols
        run = symbols ** (self._rules.length - 1 - place)
        period = "0" * run * (symbols - number) + "1" * run + "0" * run * (number - 1)
        return int(period * (self._size // len(period)), 2)

    def _at_least(self, facts: Iterable[Fact], most: int) -> list[int]:
        """For each amount up to `most`, the rows of which at least so many of the facts hold."""
        at_least = [self._rows] + [0] * most
        for true in map(self._true_of, facts):
            for amount in range(most, 0, -1):
                at_least[amount] |= at_least[amount - 1] & true
        return at_least


def codes_of(rules: Rules) -> Codes:
    return _codes_of_board(replace(rules, guesses=1, hard=False))


_codes_of_board = lru_cache(maxsize=4)(Codes)
