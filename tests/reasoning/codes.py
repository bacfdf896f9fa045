"""Every code of a board, and which of them a claim is true of. It shares no code with the game."""

from functools import cache, lru_cache
from itertools import product

import numpy as np

CORRECT, IN_POSITION = 0, 1


class Universe:
    """A set of codes is an array with a truth value for each code of the board."""

    def __init__(self, rules):
        self.codes = np.array(sorted(all_codes(rules)))
        self.amounts = {number: (self.codes == number).sum(1) for number in rules.numbers}
        self.all = np.ones(len(self.codes), bool)
        # Each code as one integer, as it stands and with its numbers in rising order.
        self._weights = 100 ** np.arange(rules.length)
        self._in_order = self.codes @ self._weights
        self._in_any_order = np.sort(self.codes) @ self._weights
        self._with = cache(self._with)
        self.counts = lru_cache(maxsize=64)(self.counts)

    def having(self, facts):
        codes = self.all
        for fact in facts:
            codes = codes & self._with(fact)
        return codes

    def _with(self, fact):
        number, place, copies, affirmed = fact
        if place is None:
            return (self.amounts[number] >= copies) == affirmed
        return (self.codes[:, place] == number) == affirmed

    def counts(self, guess, kind):
        """What each code would give the guess."""
        if kind == IN_POSITION:
            return (self.codes == guess).sum(1)
        return sum(np.minimum(self.amounts[n], guess.count(n)) for n in set(guess))

    def giving(self, turns, kinds=(CORRECT, IN_POSITION)):
        codes = self.all
        for (guess, counts), kind in product(turns, kinds):
            codes = codes & (self.counts(guess, kind) == counts[kind])
        return codes

    def among(self, cases, *, in_any_order=False):
        codes = self._in_any_order if in_any_order else self._in_order
        return np.any([codes == self._weights @ case for case in cases], axis=0)

    def listed(self, codes):
        return set(map(tuple, self.codes[codes].tolist()))


universe = cache(Universe)


@cache
def all_codes(rules):
    return frozenset(filter(rules.allows, product(rules.numbers, repeat=rules.length)))


def fitting(rules, turns):
    return universe(rules).listed(universe(rules).giving(turns))


def holds(fact, code):
    number, place, copies, affirmed = fact
    return (code.count(number) >= copies if place is None else code[place] == number) == affirmed


def within(some, others):
    return not (some & ~others).any()
