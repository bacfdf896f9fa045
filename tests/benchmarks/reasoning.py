"""The thread of hints, and puzzles."""

import random
import subprocess
import sys
import time
from collections import defaultdict
from statistics import mean, median, quantiles

from mastermind_tui.coach.hints.thread import next_step, thread
from mastermind_tui.game.notes import NO_NOTES
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import GRADES, Game
from mastermind_tui.reasoning.chain import chain_of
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
    _strength("classic, all codes", CLASSIC, _fitting(CLASSIC, ()), 4.55)
    _strength("super, 1,000 codes", SUPER, random.sample(_fitting(SUPER, ()), 1000), 5.8)
    classic = [_beginners_positions(CLASSIC) for _ in range(500)]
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
    report(f"the thread's guess on {name}", round(mean(needed), 3), "", goal, "guesses on average")
    report("  worst case", max(needed), "", rules.guesses)


def _guesses_needed(rules, codes, turns):
    guess, groups = thread(rules, turns)[-1].guess, defaultdict(list)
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


def _late_threads(positions):
    steps, missed, by_trial = [], 0, 0
    for turns in positions:
        told = thread(CLASSIC, turns)
        steps.append(len(told))
        missed += [told[-1].guess] != _fitting(CLASSIC, turns)
        by_trial += chain_of(CLASSIC, turns).by_trial
    report("one code left: threads that miss it", missed, "", 0, f"of {len(positions)}")
    report("  that go by sets, not by argument", round(100 * by_trial / len(steps), 1), "%", 10)
    report("  median steps", median(steps), "", 5)
    report("  steps of nine in ten", quantiles(steps, n=10)[-1], "", 9, f"at most {max(steps)}")


def _step_times(board, rules, games, slowest, usual=None):
    """The first step of a thread, which plans it all, and so is the slowest."""
    times = []
    for turns in (turns for positions in games for turns in positions):
        chain_of.cache_clear()
        times.append(_timed(next_step, rules, turns, NO_NOTES, ()))
    report(f"median first step on {board}", median(times), "ms", usual)
    report(f"slowest first step on {board}", max(times), "ms", slowest, f"of {len(times)}")


def _puzzle_times():
    for grade in GRADES:
        times = [_timed(new_puzzle, grade) for _ in range(200)]
        report(f"slowest new puzzle, {grade}", max(times), "ms", 500, f"median {median(times):g}")
    times = [float(subprocess.check_output([sys.executable, "-c", FIRST_PUZZLE])) for _ in range(9)]
    report("slowest first puzzle, with its imports", round(max(times)), "ms", 500)
