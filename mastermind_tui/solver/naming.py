"""One standard form for all the positions that differ only in the names of places and numbers."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from math import factorial
from typing import NamedTuple, Self

import numpy as np

from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.interrupt import poll
from mastermind_tui.solver.position import Position

_Order = tuple[int, ...]
_Turns = tuple[Turn, ...]


class Naming(NamedTuple):
    """The numbers that are to be called 1, 2, 3…, and the places that are to come first to last."""

    numbers: _Order
    places: _Order

    @classmethod
    def standard(cls, position: Position) -> Self:
        """The naming that makes the guesses lowest, as 1123 for 5564, in any order of play."""
        turns = tuple(sorted(position.telling))
        ties = [(cls((), places), turns) for places in _first_orders(position)]
        # Enough for every order of the places and of three guesses. More ties than that come from
        # guesses like 1111, 2222, 3333 and 4444, where any choice will do.
        most_ties = factorial(position.rules.length) * factorial(3)
        for _ in turns:
            ties = [
                (naming.covering(turn.guess), tuple(other for other in waiting if other != turn))
                for naming, waiting, turn in cls._lowest_next(ties)[:most_ties]
            ]
        numbers, places = min(naming for naming, _ in ties)
        return cls(_with_new(numbers, position.rules.numbers), places)

    @classmethod
    def _lowest_next(cls, ties: list[tuple[Self, _Turns]]) -> list[tuple[Self, _Turns, Turn]]:
        """The pairs of a naming and a turn that is not yet named which give the lowest next row."""
        lowest = None
        found: list[tuple[Self, _Turns, Turn]] = []
        for naming, waiting in ties:
            poll()
            names = {number: name for name, number in enumerate(naming.numbers, 1)}
            for turn in waiting:
                new = names.copy()
                row = [new.setdefault(turn.guess[place], len(new) + 1) for place in naming.places]
                if lowest is None or (row, turn.feedback) < lowest:
                    lowest, found = (row, turn.feedback), []
                if (row, turn.feedback) == lowest:
                    found.append((naming, waiting, turn))
        return found

    def covering(self, guess: Code) -> Self:
        """With the next free names given to the numbers of this guess that have none."""
        in_order = [guess[place] for place in self.places]
        return type(self)(_with_new(self.numbers, in_order), self.places)

    def rename(self, guess: Code) -> Code:
        return tuple(self.numbers.index(guess[place]) + 1 for place in self.places)

    def restore(self, guess: Code) -> Code:
        """The guess that `rename` turns into this one."""
        by_place = sorted(zip(self.places, guess, strict=True))
        return tuple(self.numbers[number - 1] for _, number in by_place)

    def apply(self, position: Position) -> Position:
        """The same position under these names."""
        image = position.space.renamed(
            np.argsort(self.places).tolist(), np.argsort(self.numbers).tolist()
        )
        turns, telling = (
            tuple(Turn(self.rename(guess), feedback) for guess, feedback in each)
            for each in (position.turns, position.telling)
        )
        codes = np.sort(image[position.codes])
        guesses = np.sort(image[position.guesses]) if position.rules.hard else position.guesses
        return replace(position, turns=turns, codes=codes, guesses=guesses, telling=telling)


def standard(position: Position) -> Position:
    return Naming.standard(position).apply(position)


def _with_new(numbers: _Order, more: Iterable[int]) -> _Order:
    return tuple(dict.fromkeys((*numbers, *more)))


def _first_orders(position: Position) -> list[_Order]:
    """The orders of places that are worth trying: those that make some guess the lowest."""
    if not position.played:
        return [tuple(range(position.rules.length))]
    lowest = min(map(_lowest_of_its_kind, position.played))
    firsts = [guess for guess in position.played if _lowest_of_its_kind(guess) == lowest]
    columns = list(zip(*position.played, strict=True))
    # Orders that turn the guesses into the same rows count as one.
    orders: dict[tuple[Code, ...], _Order] = {}
    for places in sorted({places for guess in firsts for places in _lowering_orders(guess)}):
        orders.setdefault(tuple(columns[place] for place in places), places)
    return list(orders.values())


def _lowest_of_its_kind(guess: Code) -> Code:
    """The lowest guess with the same repeats: 1234 for 5362, and 1112 for 4644."""
    copies = sorted(map(guess.count, set(guess)), reverse=True)
    return tuple(number for number, times in enumerate(copies, 1) for _ in range(times))


@lru_cache(maxsize=256)
def _lowering_orders(guess: Code) -> list[_Order]:
    poll()
    lowest = _lowest_of_its_kind(guess)
    return [
        places
        for places in permutations(range(len(guess)))
        if Naming((), places).covering(guess).rename(guess) == lowest
    ]
