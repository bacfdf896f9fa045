"""Hints, reviews and `solve --all`."""

import math
import subprocess
import time
from dataclasses import replace
from itertools import product
from statistics import mean, median
from typing import NamedTuple

from mastermind_tui.coach.ask import best_guess
from mastermind_tui.coach.review import reviewer
from mastermind_tui.game.dice import dice
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.solver.position import Position
from tests.benchmarks.measure import megabytes, report, response
from tests.support.terminal import GAME, Terminal

CLASSIC = PRESETS["classic"]


class Totals(NamedTuple):
    """A board for `solve --all`, with today's figures."""

    flags: str
    broken: int  # codes
    total: int  # guesses
    longest: int  # guesses in one game
    goal: int | None = None  # for the total


BOARDS = [
    Totals("--preset classic", broken=1296, total=5625, longest=6, goal=5625),
    Totals("--guesses 5", broken=1296, total=5626, longest=5, goal=5626),
    Totals("--strategy knuth", broken=1296, total=5801, longest=5, goal=5801),
    Totals("--preset quick", broken=45, total=352, longest=3),
    Totals("--preset quick --guesses 4", broken=117, total=434, longest=4),
    Totals("--no-repeats", broken=360, total=1435, longest=5, goal=1435),
    Totals("--length 3 --symbols 9", broken=729, total=3596, longest=6, goal=3596),
    Totals("--length 6 --symbols 3", broken=729, total=2649, longest=5, goal=2649),
    Totals("--length 5 --guesses 6 --no-repeats", broken=720, total=3241, longest=6),
    Totals("--length 6 --guesses 6 --no-repeats", broken=720, total=3847, longest=6),
    Totals("--symbols 7", broken=2401, total=11_228, longest=6, goal=11_228),
    Totals("--symbols 8", broken=4096, total=20_471, longest=7, goal=20_471),
    Totals("--symbols 8 --guesses 6", broken=4096, total=20_473, longest=6),
    Totals("--symbols 10 --no-repeats", broken=5040, total=26_255, longest=7),
    Totals("--length 5 --guesses 12", broken=7776, total=36_733, longest=6, goal=36_890),
    Totals("--preset super", broken=32768, total=178_368, longest=7, goal=178_550),
    Totals("--preset super --hard", broken=32768, total=179_993, longest=8, goal=180_000),
    Totals("--length 6 --guesses 12", broken=46656, total=240_836, longest=7, goal=242_186),
]
# The large boards on which hints are timed, with the goal for the slowest in milliseconds.
LARGE = {
    PRESETS["super"]: 100,
    Rules(4, 12, 10, repeats=False): 100,
    Rules(6, 12): 100,
    Rules(6, 12, 9): 300,
    Rules(6, 12, 10): 300,
}
# The small boards that take longest to search.
SMALL = [Rules(3, 7, 9), Rules(3, 7, 9, hard=True), Rules(2, 9, 9, hard=True), Rules(5, 6, 4)]


def run():
    dice.seed(0)
    _classic()
    small = [game for rules in SMALL for game in _games(rules, 30)]
    _slowest_hint("other small boards", small, 500)
    for rules, goal in LARGE.items():
        _slowest_hint(f"{rules.length}x{rules.symbols}", _games(rules, 20), goal)
    _largest_board_memory()
    for board in BOARDS:
        _solve_all(board)


def _slowest_hint(name, games, goal):
    times = _hint_times(games)
    detail = f"median {median(times):g} of {len(times)}"
    report(f"slowest hint on {name}", max(times), "ms", goal, detail)


def _timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return round(1000 * (time.perf_counter() - start), 1)


def _games(rules, amount):
    """Games in which each guess is the hint or, as often, a random row."""
    for _ in range(amount):
        game = Game.deal(rules)
        while not game.over:
            if dice.random() < 0.5:
                game = game.play(best_guess(rules, game.turns)[1])
            elif rules.hard:
                game = game.play(dice.choice(Position.of(rules, game.turns).listed(math.inf)))
            else:
                game = game.play(rules.draw_code())
        yield game


def _hint_times(games):
    positions = {(game.rules, game.turns[:n]) for game in games for n in range(len(game.turns))}
    return [_timed(best_guess, *position) for position in positions]


def _classic():
    games = list(_games(CLASSIC, 200))
    report("median hint on classic", median(_hint_times(games)), "ms", 10)
    # The dearest positions are those that poor guesses leave just outside the book.
    poor = [(1, 1, 1, 1), (1, 1, 1, 2), (2, 2, 2, 2), (1, 1, 2, 2), (1, 2, 3, 4), (2, 1, 1, 1)]
    for first, second, guesses in product(poor, poor, (6, 7, 10)):
        for secret in ((3, 4, 5, 6), (5, 1, 6, 6), (2, 5, 3, 6), (1, 5, 3, 6)):
            game = Game(replace(CLASSIC, guesses=guesses), secret).play(first).play(second)
            games.append(game.play(first).play(second).play(secret))
    times = _hint_times(games)
    report("slowest hint on classic", max(times), "ms", 500, f"of {len(times)}")
    times = [
        _timed(reviewer.report, CLASSIC, game.turns) for game in games if game.rules == CLASSIC
    ]
    report(
        "slowest classic review",
        max(times),
        "ms",
        1000,
        f"median {median(times):g} of {len(times)}",
    )


def _largest_board_memory():
    with Terminal("--symbols 10 --code 912807 --guesses 12") as game:
        game.sees("Guess #1")
        first = response(game, "hg", "Best guess")
        for _ in range(4):
            response(game, "\rhg", "Best guess")
        peak = round(megabytes(game.process.pid, "VmHWM"))
        report("peak memory with hints on 6x10", peak, "MB", 300, f"first hint {first:.0f} ms")


def _solve_all(board):
    start = time.perf_counter()
    command = [*GAME, "solve", "--all", *board.flags.split()]
    output = subprocess.run(command, capture_output=True, text=True, check=True)
    seconds = round(time.perf_counter() - start, 1)
    broken = 0
    lengths = []
    for line in output.stdout.splitlines():
        code, *guesses = line.replace(":", "").split()
        lengths.append(len(guesses))
        if guesses[-1] == code:
            broken += 1
    assert broken == board.broken, output.stderr
    report(board.flags, seconds, "s", 45, f"{broken} broken")
    report("  worst case", max(lengths), "", None, today=board.longest)
    average = f"{mean(lengths):.4f} on average"
    report("  guesses", sum(lengths), "", board.goal, average, today=board.total)
