"""Writes the opening book: `make book`, or `make book ARGS="5x8 5x8-hard"` for some boards."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor, as_completed
from itertools import product

from mastermind_tui.game.rules import LIMITS, PRESETS, Rules
from mastermind_tui.solver import book
from mastermind_tui.solver.book import proving, widening
from mastermind_tui.solver.cost import LOSS
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import LARGEST_SMALL_BOARD

_GUESSES = PRESETS["super"].guesses  # This is more than any board needs.
_WORKER_COUNT = 2  # Each may take 2 GB of memory.

# The book covers the large boards that have up to 50,000 possible guesses. Each is listed with the
# most guesses that a game on it may take. Without that limit, the search could lower the total by
# making a rare game longer.
_LONGEST_GAME = {
    "4x7": 6,
    "4x7-hard": 7,
    "4x7-no-repeats": 6,
    "4x7-no-repeats-hard": 6,
    "4x8": 7,
    "4x8-hard": 8,
    "4x8-no-repeats": 6,
    "4x8-no-repeats-hard": 7,
    "4x9": 7,
    "4x9-hard": 9,
    "4x9-no-repeats": 7,
    "4x9-no-repeats-hard": 7,
    "4x10": 8,
    "4x10-hard": 10,
    "4x10-no-repeats": 7,
    "4x10-no-repeats-hard": 7,
    "5x5": 6,
    "5x5-hard": 6,
    "5x5-no-repeats": 5,
    "5x5-no-repeats-hard": 6,
    "5x6": 6,
    "5x6-hard": 6,
    "5x6-no-repeats": 6,
    "5x6-no-repeats-hard": 6,
    "5x7": 7,
    "5x7-hard": 7,
    "5x7-no-repeats": 6,
    "5x7-no-repeats-hard": 7,
    "5x8": 7,
    "5x8-hard": 8,
    "5x8-no-repeats": 7,
    "5x8-no-repeats-hard": 7,
    "6x4": 6,
    "6x4-hard": 6,
    "6x5": 6,
    "6x5-hard": 7,
    "6x6": 7,
    "6x6-hard": 8,
    "6x6-no-repeats": 7,
    "6x6-no-repeats-hard": 8,
}


def boards() -> dict[str, Rules]:
    """Every board that the book covers, by its name."""
    found = {}
    for length, symbols in product(LIMITS["length"], LIMITS["symbols"]):
        for repeats, hard in product((True, False), repeat=2):
            if not repeats and length > symbols:
                continue
            rules = Rules(length, _GUESSES, symbols, repeats, hard)
            if _is_small(rules) or longest_game(rules) is not None:
                found[book.board_name(rules)] = rules
    return found


def longest_game(rules: Rules) -> int | None:
    """The most guesses that a game may take, if this is one of the book's large boards."""
    return _LONGEST_GAME.get(book.board_name(rules))


def entries(rules: Rules) -> book.Entries:
    """All that the book should hold for a board."""
    longest = longest_game(rules)
    if longest is None:
        return proving.entries(rules)
    found = widening.entries(rules, longest)
    opening = book.look_up(found, Position.of(rules))
    # A cost of LOSS or more means that some code is not broken in time.
    if opening is None or opening.cost >= LOSS:
        raise ValueError(
            f"{book.board_name(rules)}: no plan breaks every code in {longest} guesses"
        )
    return found


def main() -> None:
    chosen = _chosen_boards()
    # The slowest boards go first, so that the workers finish together.
    chosen.sort(key=lambda rules: len(Position.of(rules).codes), reverse=True)
    print(f"Boards to make: {len(chosen)}. The largest take several minutes each.", flush=True)
    with ProcessPoolExecutor(_WORKER_COUNT) as pool:
        jobs = [pool.submit(_make, rules) for rules in chosen]
        for done_count, job in enumerate(as_completed(jobs), 1):
            print(f"{done_count} of {len(jobs)}: {job.result()}", flush=True)


def _chosen_boards() -> list[Rules]:
    """The boards that the command line names, or all of them."""
    known = boards()
    parser = argparse.ArgumentParser(prog="make book", description="Writes the opening book.")
    parser.add_argument("board", nargs="*", help="such as 5x8, 5x8-hard or 4x10-no-repeats-hard")
    names = parser.parse_args().board
    for name in names:
        if name not in known:
            parser.error(
                f"the book has no board {name!r}: names are like 5x8 or 5x8-no-repeats-hard"
            )
    return [known[name] for name in names or known]


def _make(rules: Rules) -> str:
    """Write one board's file, and return a line of progress to print."""
    started = time.process_time()
    found = entries(rules)
    book.write(rules, found)
    seconds = time.process_time() - started
    return f"{book.board_name(rules)}, {len(found)} stored in {seconds:.0f} s"


def _is_small(rules: Rules) -> bool:
    possible_guess_count: int = rules.symbols**rules.length
    return possible_guess_count <= LARGEST_SMALL_BOARD


if __name__ == "__main__":
    main()
