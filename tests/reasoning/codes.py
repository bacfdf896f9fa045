"""Every code of a board, and which of them a claim is true of. It shares no code with the game."""

from functools import cache
from itertools import product

import numpy as np

CORRECT, IN_POSITION = 0, 1


class Universe:
    """A set of codes is an array with a truth value for each code of the board."""

    def __init__(self, rules):
        self.codes = np.array(sorted(all_codes(rules)))
        self.amounts = {number: (self.codes == number).sum(1) for number in rules.numbers}
        self.all = np.ones(len(self.codes), bool)

    def having(self, facts):
        codes = self.all
        for number, place, copies, affirmed in facts:
            if place is None:
                codes = codes & ((self.amounts[number] >= copies) == affirmed)
            else:
                codes = codes & ((self.codes[:, place] == number) == affirmed)
        return codes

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
        codes = np.sort(self.codes) if in_any_order else self.codes
        return np.any([(codes == case).all(1) for case in cases], axis=0)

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
