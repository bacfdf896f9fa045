"""Hints, reviews and `solve --all`."""

import math
import subprocess
import time
from dataclasses import replace
from itertools import product
from statistics import mean, median

from mastermind_tui.coach.ask import best_guess
from mastermind_tui.coach.review import reviewer
from mastermind_tui.game.dice import dice
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.solver.position import Position
from tests.benchmarks.measure import megabytes, report, response
from tests.support.terminal import GAME, Terminal

CLASSIC = PRESETS["classic"]
# The flags, the codes that must be broken, and the most guesses in total and in one game.
BOARDS = [
    ("--preset classic", 1296, 5625, 6),
    ("--guesses 5", 1296, 5626, 5),
    ("--strategy knuth", 1296, 5801, 5),
    ("--preset quick", 45, None, 3),
    ("--preset quick --guesses 4", 117, None, 4),
    ("--no-repeats", 360, 1435, 5),
    ("--length 3 --symbols 9", 729, 3596, 6),
    ("--length 6 --symbols 3", 729, 2649, 5),
    ("--length 5 --guesses 6 --no-repeats", 720, None, 6),
    ("--length 6 --guesses 6 --no-repeats", 720, None, 6),
    ("--symbols 7", 2401, 11_249, 6),
    ("--length 5 --guesses 12", 7776, 36890, 6),
    ("--preset super", 32768, 179_000, 7),
    ("--preset super --hard", 32768, 180_243, 8),
    ("--length 6 --guesses 12", 46656, 242_186, 7),
]
# The small boards that take longest to search.
SMALL = [Rules(3, 7, 9), Rules(3, 7, 9, hard=True), Rules(2, 9, 9, hard=True), Rules(5, 6, 4)]


def run():
    dice.seed(0)
    _classic()
    small = [game for rules in SMALL for game in _games(rules, 30)]
    _slowest_hint("other small boards", small, 500)
    for rules, goal in ((PRESETS["super"], 100), (Rules(6, 12), 100), (Rules(6, 12, 9), 300)):
        _slowest_hint(f"{rules.length}x{rules.symbols}", _games(rules, 20), goal)
    _largest_board_memory()
    for board in BOARDS:
        _solve_all(*board)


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
    with Terminal("--symbols 9 --code 912887 --guesses 12") as game:
        game.sees("Guess #1")
        first = response(game, "hg", "Best guess")
        for _ in range(4):
            response(game, "\rhg", "Best guess")
        peak = round(megabytes(game.process.pid, "VmHWM"))
        report("peak memory with hints on 6x9", peak, "MB", 300, f"first hint {first:.0f} ms")


def _solve_all(flags, broken, most_in_total, most_in_a_game):
    start = time.perf_counter()
    command = [*GAME, "solve", "--all", *flags.split()]
    output = subprocess.run(command, capture_output=True, text=True, check=True)
    seconds = round(time.perf_counter() - start, 1)
    games = [line.replace(":", "").split() for line in output.stdout.splitlines()]
    assert sum(game[0] == game[-1] for game in games) == broken, output.stderr
    lengths = [len(game) - 1 for game in games]
    report(flags, seconds, "s", 45, f"{broken} broken")
    average = f"{sum(lengths):,} in total, {mean(lengths):.4f} on average"
    report("  worst case", max(lengths), "", most_in_a_game, average)
    if most_in_total:
        report("  guesses", sum(lengths), "", most_in_total)
