"""Writes the opening book: `make book`."""

from collections.abc import Iterator
from itertools import product

from mastermind_tui.game.rules import LIMITS, PRESETS, Rules
from mastermind_tui.solver import book
from mastermind_tui.solver.book import playing_out, proving
from mastermind_tui.solver.space import space_for

_LARGEST_BOARD = 50_000  # possible guesses; beyond it, playing every code takes many minutes
_GUESSES = PRESETS["super"].guesses  # more than a large board needs


def boards() -> Iterator[Rules]:
    """Every small board, and the large ones that can be played here and played out."""
    for length, symbols in product(LIMITS["length"], LIMITS["symbols"]):
        space = space_for(length, symbols)
        if space.is_small or (space.size <= _LARGEST_BOARD and symbols in LIMITS["symbols"]):
            for repeats, hard in product((True, False), repeat=2):
                if repeats or length <= symbols:
                    yield Rules(length, _GUESSES, symbols, repeats, hard)


def entries(rules: Rules) -> book.Entries:
    is_small = space_for(rules.length, rules.symbols).is_small
    return proving.entries(rules) if is_small else playing_out.entries(rules)


def main() -> None:
    found: book.Entries = {}
    for rules in boards():
        found |= entries(rules)
        print(f"{len(found)} entries after {rules}", flush=True)
    book.write(found)


if __name__ == "__main__":
    main()
