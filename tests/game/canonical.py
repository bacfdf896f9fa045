"""One form for a puzzle and all its disguises.

A disguise renames the numbers, and reorders the positions and the rows. The canonical form is the
least text that reordering can make of a puzzle, once its numbers are named in the order in which
they appear. Trying every order would be slow. So rows and positions are first sorted by what no
disguise can change, and only those that tie are tried in every order.
"""

from collections import Counter
from itertools import chain, groupby, permutations, product

from mastermind_tui.game.scoring import score


def canonical_form(code, guesses):
    """Equal for two puzzles if, and only if, one is the other in disguise."""
    uses = Counter(chain(code, *guesses))

    def row_traits(guess):
        return score(code, guess), sorted(uses[number] for number in guess)

    def place_traits(place):
        return uses[code[place]], sorted(uses[guess[place]] for guess in guesses)

    row_orders = _orders(guesses, row_traits)
    place_orders = _orders(range(len(code)), place_traits)
    return min(
        _renamed([code, *rows], places) for rows, places in product(row_orders, place_orders)
    )


def _orders(items, traits):
    """Every order of the items in which their traits are sorted."""
    ties = [permutations(tie) for _, tie in groupby(sorted(items, key=traits), key=traits)]
    return [list(chain(*order)) for order in product(*ties)]


def _renamed(rows, places):
    names = {}
    return tuple(
        tuple(names.setdefault(row[place], len(names)) for place in places) for row in rows
    )
