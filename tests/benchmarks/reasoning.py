"""The thread of hints, and puzzles."""

import subprocess
import sys
import time
from collections import defaultdict
from statistics import mean, median, quantiles

from mastermind_tui.coach.hints.thread import thread
from mastermind_tui.coach.method import Method
from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import LEVELS
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.puzzles import new_puzzle
from mastermind_tui.reasoning.wording.remarks import FAR_DEAD_END, NO_PROOF
from tests.benchmarks.measure import report
from tests.reasoning.guard import fail_on_false_threads
from tests.support.games import clues

CLASSIC, SUPER = PRESETS["classic"], PRESETS["super"]
LARGEST = Rules(6, 99, 10)
LOCK = "9486=2,0 1279=3,1 8512=2,0 9761=2,1"
FIRST_PUZZLE = """import time
start = time.process_time()
from mastermind_tui.game.ladder import LEVELS
from mastermind_tui.reasoning.puzzles import new_puzzle
new_puzzle(LEVELS[-1])
print(1000 * (time.process_time() - start))"""


def run():
    fail_on_false_threads()
    dice.seed(0)
    _strength("classic, all codes", CLASSIC, _fitting(CLASSIC, ()), 4.45, today=4.431, worst=6)
    _strength("super, all codes", SUPER, _fitting(SUPER, ()), 5.7, today=5.68, worst=9)
    classic = [_beginners_positions(CLASSIC) for _ in range(500)]
    positions = [turns for positions in classic for turns in positions]
    _lengths(positions)
    _from_rows(positions[::2])
    _proofs()
    _step_times("classic", CLASSIC, classic, 500, 100)
    _step_times("super", SUPER, [_beginners_positions(SUPER) for _ in range(60)], 500, 100)
    _step_times("6x10", LARGEST, [_beginners_positions(LARGEST) for _ in range(6)], 2000)
    _step_times("98 rows of 6x10", LARGEST, [[_random_rows(LARGEST)] for _ in range(8)], 2000)
    _puzzle_times()


def _timed(work, *arguments, **options):
    """In milliseconds of processor time, which other programs do not lengthen."""
    start = time.process_time()
    work(*arguments, **options)
    return round(1000 * (time.process_time() - start), 1)


def _fitting(rules, turns):
    return list(codes_of(rules).each(codes_of(rules).fitting(turns)))


def _strength(name, rules, codes, goal, *, today, worst):
    needed = list(_guesses_needed(rules, codes, ()))
    average = round(mean(needed), 3)
    report(f"the hint's guess on {name}", average, "", goal, "guesses on average", today=today)
    report("  worst case", max(needed), "", rules.guesses, today=worst)


def _guesses_needed(rules, codes, turns):
    guess, groups = Method(rules, turns).guess, defaultdict(list)
    for secret in codes:
        groups[Turn(guess, score(secret, guess))].append(secret)
    for turn, group in groups.items():
        yield from [len(turns) + 1] if turn.wins else _guesses_needed(rules, group, (*turns, turn))


def _beginners_positions(rules):
    """Of a game whose guesses fit only the last two rows, until one code is left."""
    game, positions = Game.deal(rules), []
    while not game.over:
        positions.append(game.turns)
        if codes_of(rules).fitting(game.turns).bit_count() == 1:
            break
        game = game.play(dice.choice(_fitting(rules, game.turns[-2:])))
    return positions


def _random_rows(rules):
    secret, rows = rules.draw_code(), (rules.draw_code() for _ in range(rules.guesses - 1))
    return tuple(Turn(row, score(secret, row)) for row in rows)


def _words(step):
    return len(in_words(step.words).split())


def _lengths(positions):
    threads = [[*map(_words, thread(CLASSIC, turns))] for turns in positions]
    longest = max(map(len, threads))
    report("longest hint in a classic game", longest, "", 12, f"of {len(threads)}", today=12)
    steps = [words for each in threads for words in each]
    _spread("words in a step", steps, goals=(22, 32), today=(17, 28))
    _spread("words in a thread", [*map(sum, threads)], goals=(83, 214), today=(66.5, 139))


def _spread(name, values, *, goals, today):
    """Reports the median, and what nine in ten are within. Each pair is in that order."""
    report(f"{name}: median", median(values), "", goals[0], today=today[0])
    most = f"at most {max(values)}"
    report("  nine in ten", quantiles(values, n=10)[-1], "", goals[1], most, today=today[1])


def _from_rows(positions):
    """With one to four random numbers typed."""
    threads = []
    for turns in positions:
        typed = dice.sample(range(4), dice.randint(1, 4))
        row = tuple(n if place in typed else None for place, n in enumerate(CLASSIC.draw_code()))
        threads.append(thread(CLASSIC, turns, row=row))
    report("longest hint from a typed row", max(map(len, threads)), "", 12, "steps", today=9)
    words = [_words(step) for steps in threads for step in steps]
    _spread("  words in a step", words, goals=(22, 32), today=(20, 31))
    ends = [steps for steps in threads if None in steps[-1].proposal]
    unshown = 100 * mean(FAR_DEAD_END.answer in steps[0].words for steps in ends)
    steps = f"of {len(ends)}; median {median(map(len, ends)):g} steps"
    report("  dead ends too long to show", round(unshown, 1), "%", 1, steps, today=0)


def _proofs():
    """What `explain` prints when one code is left, after guesses that fit."""
    late = [_last_position(CLASSIC) for _ in range(1000)]
    steps = [len(thread(CLASSIC, turns, prove=True)) for turns in late]
    _spread("steps in a classic proof", steps, goals=(6, 11), today=(4, 8))
    report("  most", max(steps), "", 20, f"of {len(late)}", today=20)
    hints = max(len(thread(CLASSIC, turns)) for turns in late)
    report("  longest hint there in a game", hints, "", 12, "steps", today=12)
    lock = tuple(Turn(tuple(n + 1 for n in guess), counts) for guess, counts in clues(LOCK))
    report("steps for 4291", len(thread(Rules(4, 10, 10), lock, prove=True)), "", 10, today=10)
    for board, rules, amount, slowest, unproved in (
        ("classic", CLASSIC, 1000, 500, 0),
        ("super", SUPER, 300, 500, 2),
        ("6x10", LARGEST, 30, 2000, 0),
    ):
        late = [_last_position(rules) for _ in range(amount)]
        times = [_timed(thread, rules, turns, prove=True) for turns in late]
        report(f"slowest proof on {board}", max(times), "ms", slowest, f"median {median(times):g}")
        threads = [thread(rules, turns, prove=True) for turns in late]
        missing = sum(NO_PROOF.answer in steps[0].words for steps in threads)
        steps = f"of {amount}; median {median(map(len, threads)):g} steps"
        goal = 0 if rules is CLASSIC else None
        report("  built, for want of a proof", missing, "", goal, steps, today=unproved)


def _last_position(rules):
    """The rows of a game whose guesses all fit, once they leave one code that is still unplayed."""
    game = Game.deal(rules).play(rules.draw_code())
    while not game.won and len(left := _fitting(rules, game.turns)) > 1:
        game = game.play(dice.choice(left))
    return _last_position(rules) if game.won else game.turns


def _step_times(board, rules, games, slowest, usual=None):
    """The first step of a thread, which plans it all, and so is the slowest."""
    times = []
    for turns in (turns for positions in games for turns in positions):
        times.append(_timed(thread, rules, turns))
    report(f"median first step on {board}", median(times), "ms", usual)
    report(f"slowest first step on {board}", max(times), "ms", slowest, f"of {len(times)}")


def _puzzle_times():
    times = [_timed(new_puzzle, level) for level in LEVELS for _ in range(50)]
    report("slowest new puzzle", max(times), "ms", 500, f"median {median(times):g}")
    times = [float(subprocess.check_output([sys.executable, "-c", FIRST_PUZZLE])) for _ in range(9)]
    report("slowest first puzzle, with its imports", round(max(times)), "ms", 500)
