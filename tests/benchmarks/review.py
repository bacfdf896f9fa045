"""Reviews: what they teach simulated players, and how fast; and `solve` at its largest."""

import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from statistics import mean, median, quantiles
from typing import NamedTuple

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.reviewer import report as review
from mastermind_tui.coach.solving import ScoredRows
from mastermind_tui.game.dice import dice
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.scoring import Feedback, Turn, score
from mastermind_tui.game.state import Game
from mastermind_tui.solver.position import Position
from tests.benchmarks import players
from tests.benchmarks.measure import report
from tests.support.terminal import GAME

LARGEST = Rules(6, 99, 9)
# The rules, the games to play, and the goal for the slowest review in milliseconds.
BOARDS = [(PRESETS["classic"], 120, 1000), (PRESETS["super"], 30, 2000), (Rules(6, 12, 9), 9, 5000)]

GAMES = 300  # for each simulated player
LUCK_GOAL = 0.2  # guesses

# A child's peak memory starts at its parent's size, so a small, fresh process runs the command.
MEASURE_COMMAND = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], capture_output=True, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


class Expected(NamedTuple):
    """A simulated player's figures today. The games are seeded, so they have no noise."""

    luck: float  # The size of its average luck, in guesses.
    unblamed: float | None = None  # The percent of games whose costly misfits go without blame.
    unblamed_goal: float | None = None


PLAYERS = {
    players.perfect: Expected(luck=0.01),
    players.by_the_method: Expected(luck=0.1),
    players.by_knuths_rule: Expected(luck=0.05),
    players.fitting: Expected(luck=0.06),
    players.slipping: Expected(luck=0, unblamed=4.9, unblamed_goal=10),
    players.one_at_a_time: Expected(luck=0.05, unblamed=0, unblamed_goal=5),
    players.number_by_number: Expected(luck=0.12, unblamed=0, unblamed_goal=5),
    players.forgetful: Expected(luck=0.02, unblamed=0, unblamed_goal=5),
}


class Performance(NamedTuple):
    """A simulated player's averages."""

    guesses: float
    skill: float


def run():
    _lessons()
    dice.seed(0)
    for rules, games, goal in BOARDS:
        _reviews(rules, games, goal)
    _silly_games()
    _ten_symbols()
    _conflicts()


def _lessons():
    performances = [_performance_of(player, expected) for player, expected in PLAYERS.items()]
    # Averages that are closer than a tenth of a guess are within the noise of so few games.
    pairs = [
        (better, worse)
        for better, worse in combinations(sorted(performances), 2)
        if worse.guesses - better.guesses > 0.1
    ]
    wrong = sum(better.skill <= worse.skill for better, worse in pairs)
    report("pairs of players that skill ranks wrongly", wrong, "", 0, f"of {len(pairs)}", today=0)


def _performance_of(player, expected):
    """Reviews a simulated player's classic games, and reports on its luck and on what is blamed."""
    rules = PRESETS["classic"]
    dice.seed(0)
    games = [players.played_by(player, rules) for _ in range(GAMES)]
    reviews = [review(rules, game.turns) for game in games]
    unhurried = replace(rules, guesses=99)  # A true average is not cut off at ten.
    guesses = mean(len(players.played_by(player, unhurried).turns) for _ in range(5 * GAMES))
    skill = mean(each.skill for each in reviews)

    # Over many games luck evens out, unless the account passes waste off as luck.
    luck = round(abs(mean(each.account.amount(each.account.luck) for each in reviews)), 2)
    detail = f"{guesses:.2f} guesses, skill {skill:.1f}"
    report(f"average luck: {player.__name__}", luck, "", LUCK_GOAL, detail, today=expected.luck)
    if expected.unblamed_goal:
        _blame_for_misfits(reviews, expected)
    if player is players.by_knuths_rule:
        blamed = 100 * mean(bool(each.judgements[0].habit) for each in reviews)
        report("games by Knuth's rule that blame 1122", blamed, "%", 0, today=0)
    return Performance(guesses, skill)


def _blame_for_misfits(reviews, expected):
    """If no game has a costly misfit, the goal is missed too."""
    costly = [each for each in reviews if any(map(_is_costly_misfit, each.judgements))]
    blamed = sum(bool(each.guesses_wasted_on(Habit.FIT)) for each in costly)
    unblamed = round(100 - 100 * blamed / max(len(costly), 1), 1)
    name = "  costly misfits with no rule blamed"
    detail = f"of {len(costly)} games"
    report(name, unblamed, "%", expected.unblamed_goal, detail, today=expected.unblamed)


def _is_costly_misfit(judgement):
    return bool(judgement.broken) and not judgement.verdict.passes


def _milliseconds(work, *arguments):
    start = time.process_time()
    with suppress(Refusal):
        work(*arguments)
    return round(1000 * (time.process_time() - start))


def _game(rules, carelessness):
    """Each guess is a code that fits or, with the chance given, any row."""
    game = Game.deal(rules)
    while not game.over:
        position = Position.of(rules, game.turns)
        rows = position.guesses if dice.random() < carelessness else position.codes
        game = game.play(position.space.code(dice.choice(rows)))
    return game


def _reviews(rules, amount, goal):
    times, skills = [], []
    for carelessness in (0, 0.5, 0.9):
        games = [_game(rules, carelessness) for _ in range(amount // 3)]
        found = []
        for game in games:
            start = time.process_time()
            found.append(review(rules, game.turns).skill)
            times.append(round(1000 * (time.process_time() - start)))
        skills.append("/".join(f"{skill:.0f}" for skill in quantiles(found, method="inclusive")))
    detail = f"median {median(times):g} of {len(times)}; skill quartiles {', '.join(skills)}"
    report(f"slowest review on {rules.length}x{rules.symbols}", max(times), "ms", goal, detail)


def _silly_games():
    """Rows of 1s, 2s and 3s against a code that has none."""
    for rules, goal in ((Rules(4, 99), 1000), (LARGEST, 5000)):
        code = (4, 5, 6, 4, 5, 6)[: rules.length]
        rows = [(1,) * rules.length, *(Rules(rules.length, 1, 3).draw_code() for _ in range(98))]
        turns = tuple(Turn(row, score(code, row)) for row in rows)
        name = f"review of 99 silly guesses on {rules.length}x{rules.symbols}"
        report(name, _milliseconds(review, rules, turns), "ms", goal)


def _ten_symbols():
    seconds, peaks = [], []
    for rows in ("", "001122=2,1", "000000=0,0", "012345=3,1 667788=2,0 103968=4,1"):
        command = [*GAME, "solve", "--alphabet", "0123456789", "--length", "6", *rows.split()]
        measured = subprocess.check_output([sys.executable, "-c", MEASURE_COMMAND, *command])
        elapsed, kilobytes = map(float, measured.split())
        seconds.append(round(elapsed, 2))
        peaks.append(round(kilobytes / 1024))
    report("slowest solve on 6x10", max(seconds), "s", 2, "with launch")
    report("peak memory of solve on 6x10", max(peaks), "MB", 400, today=88, noise=1)


def _conflicts():
    """One wrong answer: first, in the middle or last, among rows that tell much or little."""
    code, times = (9, 8, 7, 6, 5, 5), []
    for symbols in (2, 9):
        for wrong in (0, 50, 98):
            rows = [Rules(6, 1, symbols).draw_code() for _ in range(99)]
            turns = [Turn(row, score(code, row)) for row in rows]
            turns[wrong] = Turn(rows[wrong], Feedback(5, 4))
            assert not len(Position.of(LARGEST, turns).codes)
            times.append(_milliseconds(ScoredRows, LARGEST, tuple(turns)))
    report("slowest conflict among 99 rows on 6x9", max(times), "ms", 1000)
