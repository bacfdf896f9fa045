"""Gives one standard form to all the positions that differ only in how things are named.

A *naming* puts the places in a new order, and gives each number a new name. For example, the game
goes the same way after 5564=2,1 as after 1123=2,1: just call 5, 6 and 4 by the names 1, 2 and 3.
So the book and the estimates need to deal with only one naming of a position, the *standard* one.
It is the naming under which the guesses read lowest, when they may be listed in any order.

The standard naming is found one guess at a time. For each order of the places, numbers are named
1, 2, 3… as they are met. Only the namings that give the lowest first guess are kept, then only
those that also give the lowest second guess, and so on.

Say that 5564 and 4412 were played and got the same feedback. Either can be listed first, as 1123.
If 5564 is first, 4412 becomes 3345. If 4412 is first, 5564 becomes 4415 at best. Since 3345 is
lower, the standard form is 1123 and 3345.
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

# This limits how many tied namings are kept. Only guesses like 1111, 2222, 3333 and 4444 go over
# the limit, and for those any of the tied namings will do.
_GUESSES_IN_ANY_ORDER = 3


class Naming(NamedTuple):
    """New names for the numbers, and a new order for the places."""

    numbers: _Order  # The original numbers that are renamed to 1, 2, 3 and so on.
    places: _Order  # The original places, counted from 0, in their new order.

    @staticmethod
    def standard(position: Position) -> "Naming":
        """The naming that makes the guesses lowest, in whatever order they were played."""
        turns = tuple(sorted(position.telling))  # A "telling" turn is one that ruled something out.
        place_orders = _place_orders_to_try(position)
        ties = [_PartialNaming(Naming((), places), turns) for places in place_orders]
        # There is room for every order of the places, combined with every order of a few guesses.
        most_ties = factorial(position.rules.length) * factorial(_GUESSES_IN_ANY_ORDER)
        # Each pass names one more turn, and keeps only the namings that tie for lowest.
        for _ in turns:
            lowest_pairs = _lowest_next_turns(ties)[:most_ties]
            ties = [tie.after_naming(turn) for tie, turn in lowest_pairs]
        naming = min(tie.naming for tie in ties)  # Any would do, so long as it is always the same.
        # Numbers that were never played take the remaining names.
        return Naming(_extended(naming.numbers, position.rules.numbers), naming.places)

    def covering(self, guess: Code) -> "Naming":
        """This naming, extended so that every number in the guess has a name."""
        reordered_guess = [guess[place] for place in self.places]
        return Naming(_extended(self.numbers, reordered_guess), self.places)

    def rename(self, guess: Code) -> Code:
        """The guess with its places in their new order, and its numbers under their new names."""
        return tuple(self.numbers.index(guess[place]) + 1 for place in self.places)

    def rename_turns(self, turns: Iterable[Turn]) -> tuple[Turn, ...]:
        return tuple(Turn(self.rename(guess), feedback) for guess, feedback in turns)

    def restore(self, guess: Code) -> Code:
        """Undo `rename`: turn a renamed guess back into the original guess."""
        name_at_original_place = dict(zip(self.places, guess, strict=True))
        names = [name_at_original_place[place] for place in range(len(guess))]
        return tuple(self.numbers[name - 1] for name in names)  # Names count from 1.

    def apply(self, position: Position) -> Position:
        """The same position under these names. Its `telling` turns ruled something out."""
        # `self.places` gives the old place for each new place, but `Space.renamed` needs the new
        # place for each old place. `argsort` makes that inversion, and does the same for the
        # numbers.
        new_places = np.argsort(self.places).tolist()
        new_numbers = np.argsort(self.numbers).tolist()
        # Codes and guesses are held as indexes. This array maps each old index to its new one.
        renamed_index = position.space.renamed(new_places, new_numbers)
        guesses = position.guesses
        # Outside hard mode every guess may be played, so renaming leaves the guesses the same.
        if position.rules.hard:
            guesses = np.sort(renamed_index[guesses])
        return replace(
            position,
            turns=self.rename_turns(position.turns),
            telling=self.rename_turns(position.telling),
            codes=np.sort(renamed_index[position.codes]),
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


def _lowest_next_turns(ties: list[_PartialNaming]) -> list[tuple[_PartialNaming, Turn]]:
    """Find which waiting turn reads lowest when it is named next, under any of the tied namings.

    The result has every pair of a naming and a turn that achieves that lowest reading.
    """
    lowest = None
    found = []
    for tie in ties:
        poll()
        names = {number: name for name, number in enumerate(tie.naming.numbers, 1)}
        for turn in tie.waiting:
            renamed_turn = (_named_as_met(turn.guess, tie.naming.places, names), turn.feedback)
            if lowest is None or renamed_turn < lowest:
                lowest = renamed_turn
                found = [(tie, turn)]
            elif renamed_turn == lowest:
                found.append((tie, turn))
    return found


def _named_as_met(guess: Code, places: _Order, names: dict[int, int]) -> list[int]:
    """The guess with its places in the given order, and its numbers replaced by their `names`.

    A number that is not in `names` takes the next free name. The caller's dict is not changed.
    """
    names = names.copy()
    return [names.setdefault(guess[place], len(names) + 1) for place in places]


def _extended(numbers: _Order, more: Iterable[int]) -> _Order:
    """The numbers, followed by those of `more` that are not yet among them."""
    return tuple(dict.fromkeys((*numbers, *more)))


def _place_orders_to_try(position: Position) -> list[_Order]:
    """The orders of the places that could belong to the standard naming.

    The standard naming makes its first guess as low as possible. So an order is worth trying only
    if it lets some played guess read as low as any played guess can.
    """
    played = position.played
    if not played:
        return [tuple(range(position.rules.length))]
    lowest_first_guess = min(map(_lowest_of_its_kind, played))
    orders: set[_Order] = set()
    for guess in played:
        if _lowest_of_its_kind(guess) == lowest_first_guess:
            orders.update(_lowering_orders(guess))
    return _distinct_orders(orders, played)


def _distinct_orders(orders: Iterable[_Order], played: Iterable[Code]) -> list[_Order]:
    """The orders, keeping only the lowest of any that rearrange the played guesses alike.

    For example, if 1123 is the only guess, swapping the first two places changes nothing.
    """
    numbers_by_place = list(zip(*played, strict=True))
    distinct: dict[tuple[Code, ...], _Order] = {}
    for order in sorted(orders):
        reordered = tuple(numbers_by_place[place] for place in order)
        distinct.setdefault(reordered, order)
    return list(distinct.values())


def _lowest_of_its_kind(guess: Code) -> Code:
    """The lowest guess with the same repeats: 1234 for 5362, and 1112 for 4644."""
    copy_counts = sorted(map(guess.count, set(guess)), reverse=True)
    lowest = []
    for number, copy_count in enumerate(copy_counts, 1):
        lowest += [number] * copy_count
    return tuple(lowest)


@lru_cache(maxsize=256)
def _lowering_orders(guess: Code) -> list[_Order]:
    """The orders of places in which the guess can be named as the lowest of its kind."""
    poll()
    lowest = list(_lowest_of_its_kind(guess))
    orders = permutations(range(len(guess)))
    return [order for order in orders if _named_as_met(guess, order, names={}) == lowest]
