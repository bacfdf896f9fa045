"""The thread of hints, and puzzles."""

import random
import subprocess
import sys
import time
from collections import defaultdict
from statistics import mean, median, quantiles

from mastermind_tui.coach.hints.thread import thread
from mastermind_tui.coach.method import Method
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import GRADES, Game
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.puzzles import new_puzzle
from tests.benchmarks.measure import report

CLASSIC, SUPER = PRESETS["classic"], PRESETS["super"]
FIRST_PUZZLE = """import time
start = time.perf_counter()
from mastermind_tui.reasoning.puzzles import new_puzzle
new_puzzle("hard")
print(1000 * (time.perf_counter() - start))"""


def run():
    random.seed(0)
    _strength("classic, all codes", CLASSIC, _fitting(CLASSIC, ()), 4.45)
    _strength("super, all codes", SUPER, _fitting(SUPER, ()), 5.7)
    classic = [_beginners_positions(CLASSIC) for _ in range(500)]
    _lengths([turns for positions in classic for turns in positions])
    _late_threads([turns for *_, turns in classic if len(_fitting(CLASSIC, turns)) == 1])
    _step_times("classic", CLASSIC, classic, 500, 100)
    _step_times("super", SUPER, [_beginners_positions(SUPER) for _ in range(60)], 500, 100)
    largest = Rules(6, 99, 9)
    _step_times("6x9", largest, [_beginners_positions(largest) for _ in range(6)], 2000)
    _step_times("98 rows of 6x9", largest, [[_random_rows(largest)] for _ in range(8)], 2000)
    _puzzle_times()


def _timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return round(1000 * (time.perf_counter() - start), 1)


def _fitting(rules, turns):
    return list(codes_of(rules).each(codes_of(rules).fitting(turns)))


def _strength(name, rules, codes, goal):
    needed = list(_guesses_needed(rules, codes, ()))
    report(f"the hint's guess on {name}", round(mean(needed), 3), "", goal, "guesses on average")
    report("  worst case", max(needed), "", rules.guesses)


def _guesses_needed(rules, codes, turns):
    guess, groups = Method(rules, turns).guess, defaultdict(list)
    for code in codes:
        groups[Turn(guess, score(code, guess))].append(code)
    for turn, group in groups.items():
        yield from [len(turns) + 1] if turn.wins else _guesses_needed(rules, group, (*turns, turn))


def _beginners_positions(rules):
    """Of a game whose guesses fit only the last two rows, until one code is left."""
    game, positions = Game.deal(rules), []
    while not game.over:
        positions.append(game.turns)
        if codes_of(rules).fitting(game.turns).bit_count() == 1:
            break
        game = game.play(random.choice(_fitting(rules, game.turns[-2:])))
    return positions


def _random_rows(rules):
    code, rows = rules.draw_code(), (rules.draw_code() for _ in range(rules.guesses - 1))
    return tuple(Turn(row, score(code, row)) for row in rows)


def _lengths(positions):
    threads = [
        [len(in_words(step.words).split()) for step in thread(CLASSIC, turns)]
        for turns in positions
    ]
    steps = [words for each in threads for words in each]
    for name, words, usual, most in (
        ("step", steps, 22, 32),
        ("thread", [*map(sum, threads)], 83, 214),
    ):
        report(f"words in a {name}: median", median(words), "", usual)
        report("  nine in ten", quantiles(words, n=10)[-1], "", most, f"at most {max(words)}")


def _late_threads(positions):
    threads = [thread(CLASSIC, turns) for turns in positions]
    steps = [*map(len, threads)]
    unproved = 100 * mean(bool(told[-1].candidates) for told in threads)
    report("one code left: built, not proved", round(unproved, 1), "%", 1, f"of {len(positions)}")
    report("  median steps", median(steps), "", None, f"nine in ten {quantiles(steps, n=10)[-1]:g}")


def _step_times(board, rules, games, slowest, usual=None):
    """The first step of a thread, which plans it all, and so is the slowest."""
    times = []
    for turns in (turns for positions in games for turns in positions):
        times.append(_timed(thread, rules, turns))
    report(f"median first step on {board}", median(times), "ms", usual)
    report(f"slowest first step on {board}", max(times), "ms", slowest, f"of {len(times)}")


def _puzzle_times():
    for grade in GRADES:
        times = [_timed(new_puzzle, grade) for _ in range(200)]
        report(f"slowest new puzzle, {grade}", max(times), "ms", 500, f"median {median(times):g}")
    times = [float(subprocess.check_output([sys.executable, "-c", FIRST_PUZZLE])) for _ in range(9)]
    report("slowest first puzzle, with its imports", round(max(times)), "ms", 500)
