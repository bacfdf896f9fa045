"""The tests' sceptical reader, over far more positions than the tests have time for.

Each position comes from its own seed. One that fails is printed, to be kept as a test in
tests/reasoning/test_soundness.py.
"""

from concurrent.futures import ProcessPoolExecutor
from random import Random

from mastermind_tui.coach.hints.thread import warranted
from mastermind_tui.game.marks.facts import copy_facts_of, position_facts_of
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.text.wording import digits
from tests.benchmarks.measure import report
from tests.reasoning.codes import universe
from tests.reasoning.guard import fail_on_false_threads
from tests.reasoning.reader import read

POSITIONS = 25_000  # This is for each of the two kinds of board.
BOARDS = {
    "with repeats": [
        *[PRESETS["classic"]] * 3,
        Rules(3, 20, 10),
        Rules(4, 20, 8),
        Rules(5, 20, 4),
    ],
    "without repeats": [
        PRESETS["quick"],
        Rules(3, 20, 10, repeats=False),
        Rules(4, 20, 6, repeats=False),
        Rules(4, 20, 8, repeats=False),
        Rules(4, 20, 10, repeats=False),
        Rules(5, 20, 6, repeats=False),
    ],
}


def run():
    with ProcessPoolExecutor(initializer=fail_on_false_threads) as pool:
        for kind, boards in BOARDS.items():
            seeds = range(POSITIONS)
            rules = [boards[seed % len(boards)] for seed in seeds]
            refused = 0
            for failure in pool.map(objection_to, rules, seeds, chunksize=250):
                if failure:
                    print(failure, flush=True)
                    refused += 1
            report(f"threads refused, {kind}", refused, "", 0, f"of {POSITIONS:,}", today=0)


def objection_to(rules, seed):
    """Why the sceptic, or the guard, refuses the thread of this position. It is None if neither."""
    turns, known, row, prove = position(rules, Random(seed))
    try:
        read(rules, turns, known, row, prove=prove)
    except AssertionError as error:
        rows = " ".join(f"{digits(guess)}={counts[0]},{counts[1]}" for guess, counts in turns)
        return f"{rules}, seed {seed}: {rows}, row {row}: {error}"
    return None


def position(rules, random):
    """Three in five ask for the proof of the one code left. The rest are hints during a game."""
    secret = _any_code(rules, (), random)
    turns = _turns_that_settle(rules, secret, random)
    kind = random.choice(["proof", "proof", "proof", "typed row", "marks"])
    if kind == "proof":
        return turns, frozenset(), (), True
    turns = turns[: random.randint(1, len(turns))]
    if kind == "typed row":
        row = [random.choice([None, None, right, random.choice(rules.numbers)]) for right in secret]
        return turns, frozenset(), tuple(row), False
    facts = [
        fact
        for n in rules.numbers
        for fact in (*copy_facts_of(rules, n), *position_facts_of(rules, n))
    ]
    marks = random.choices([*facts, *(fact.opposite for fact in facts)], k=12)
    return turns, warranted(rules, turns, frozenset(marks)), (), False


def _turns_that_settle(rules, secret, random):
    """Each guess fits the last row, the last two or them all, until only the secret is left."""
    turns = ()
    while universe(rules).giving(turns).sum() > 1:
        heeded = random.choice([turns[-1:], turns[-2:], turns])
        guess = _any_code(rules, heeded, random)
        if guess != secret:
            turns += (Turn(guess, score(secret, guess)),)
    return turns


def _any_code(rules, turns, random):
    board = universe(rules)
    return tuple(random.choice(board.codes[board.giving(turns)]).tolist())
