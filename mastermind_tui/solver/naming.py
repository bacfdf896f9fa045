"""One standard form for all the positions that differ only in the names of places and numbers.

After 5564=2,1 the game goes just as it does after 1123=2,1, with 5, 6 and 4 in the parts of 1, 2
and 3. So the book and the estimates deal only with the *standard* naming: the one in which the
guesses, taken in the best order, read lowest.

It is found one guess at a time. For each order of the places, numbers are named 1, 2, 3… as they
are met. Only the namings that give the lowest first row are kept, then those of them that give the
lowest second row, and so on. With 5564 and 4412, either can be the first row, 1123. If 5564 is,
4412 becomes 3345; if 4412 is, 5564 becomes 4415 at best. So, if their counts are the same, the
standard form is 1123 and 3345.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from math import factorial
from typing import NamedTuple

import numpy as np

from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.interrupt import poll
from mastermind_tui.solver.position import Position

_Order = tuple[int, ...]

# Namings are kept for every order of the places and of so many guesses. More ties than that come
# from guesses like 1111, 2222, 3333 and 4444, where any choice will do.
_GUESSES_IN_ANY_ORDER = 3


class Naming(NamedTuple):
    """The numbers that are to be called 1, 2, 3…, and the places that are to come first to last."""

    numbers: _Order
    places: _Order

    @staticmethod
    def standard(position: Position) -> "Naming":
        """The naming that makes the guesses lowest, in whatever order they were played."""
        turns = tuple(sorted(position.telling))
        ties = [_PartialNaming(Naming((), places), turns) for places in _first_orders(position)]
        most_ties = factorial(position.rules.length) * factorial(_GUESSES_IN_ANY_ORDER)
        for _ in turns:
            lowest = _lowest_next_rows(ties)[:most_ties]
            ties = [tie.after_naming(turn) for tie, turn in lowest]
        naming = min(tie.naming for tie in ties)
        return Naming(_with_new(naming.numbers, position.rules.numbers), naming.places)

    def covering(self, guess: Code) -> "Naming":
        """This naming, with the next free names given to the guess's numbers that have none."""
        in_order = [guess[place] for place in self.places]
        return Naming(_with_new(self.numbers, in_order), self.places)

    def rename(self, guess: Code) -> Code:
        return tuple(self.numbers.index(guess[place]) + 1 for place in self.places)

    def rename_turns(self, turns: Iterable[Turn]) -> tuple[Turn, ...]:
        return tuple(Turn(self.rename(guess), feedback) for guess, feedback in turns)

    def restore(self, guess: Code) -> Code:
        """The guess that `rename` turns into this one."""
        by_place = sorted(zip(self.places, guess, strict=True))
        return tuple(self.numbers[name - 1] for _, name in by_place)

    def apply(self, position: Position) -> Position:
        """The same position under these names."""
        # Sorting turns "which place comes first" into "where the first place goes".
        new_places = np.argsort(self.places).tolist()
        new_numbers = np.argsort(self.numbers).tolist()
        new_rows = position.space.renamed(new_places, new_numbers)
        guesses = position.guesses
        if position.rules.hard:
            guesses = np.sort(new_rows[guesses])
        return replace(
            position,
            turns=self.rename_turns(position.turns),
            telling=self.rename_turns(position.telling),
            codes=np.sort(new_rows[position.codes]),
            guesses=guesses,
        )


def standard(position: Position) -> Position:
    """The position in its standard naming."""
    return Naming.standard(position).apply(position)


class _PartialNaming(NamedTuple):
    """A naming that covers some turns, and the turns that are still waiting to be named."""

    naming: Naming
    waiting: tuple[Turn, ...]

    def after_naming(self, turn: Turn) -> "_PartialNaming":
        others = tuple(other for other in self.waiting if other != turn)
        return _PartialNaming(self.naming.covering(turn.guess), others)


def _lowest_next_rows(ties: list[_PartialNaming]) -> list[tuple[_PartialNaming, Turn]]:
    """Each pair of a naming and a waiting turn that gives the lowest possible next row."""
    lowest = None
    found = []
    for tie in ties:
        poll()
        names = {number: name for name, number in enumerate(tie.naming.numbers, 1)}
        for turn in tie.waiting:
            row = (_renamed(turn.guess, tie.naming.places, names), turn.feedback)
            if lowest is None or row < lowest:
                lowest = row
                found = [(tie, turn)]
            elif row == lowest:
                found.append((tie, turn))
    return found


def _renamed(guess: Code, places: _Order, names: dict[int, int]) -> list[int]:
    """The guess in this order of places. A number that has no name yet takes the next free one."""
    names = names.copy()
    return [names.setdefault(guess[place], len(names) + 1) for place in places]


def _with_new(numbers: _Order, more: Iterable[int]) -> _Order:
    """The numbers, followed by those of `more` that are not yet among them."""
    return tuple(dict.fromkeys((*numbers, *more)))


def _first_orders(position: Position) -> list[_Order]:
    """The orders of places that are worth trying: those that give the lowest first row."""
    played = position.played
    if not played:
        return [tuple(range(position.rules.length))]
    lowest = min(map(_lowest_of_its_kind, played))
    orders: set[_Order] = set()
    for guess in played:
        if _lowest_of_its_kind(guess) == lowest:
            orders.update(_lowering_orders(guess))
    # Orders that turn the guesses into the same rows count as one.
    columns = list(zip(*played, strict=True))
    distinct: dict[tuple[Code, ...], _Order] = {}
    for order in sorted(orders):
        reordered = tuple(columns[place] for place in order)
        distinct.setdefault(reordered, order)
    return list(distinct.values())


def _lowest_of_its_kind(guess: Code) -> Code:
    """The lowest guess with the same repeats: 1234 for 5362, and 1112 for 4644."""
    copies = sorted(map(guess.count, set(guess)), reverse=True)
    lowest = []
    for number, times in enumerate(copies, 1):
        lowest += [number] * times
    return tuple(lowest)


@lru_cache(maxsize=256)
def _lowering_orders(guess: Code) -> list[_Order]:
    """The orders of places in which the guess can be named as the lowest of its kind."""
    poll()
    lowest = list(_lowest_of_its_kind(guess))
    orders = permutations(range(len(guess)))
    return [order for order in orders if _renamed(guess, order, names={}) == lowest]
