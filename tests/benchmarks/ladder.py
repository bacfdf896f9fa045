"""How much work each level's puzzles are, for a simulated solver who must find every step.

The length of a Solution leaves out the search for each step, which is most of a player's work.
This solver does not know where to look. It goes round the rows and its own marks, counting, until
a whole round shows nothing new. Then it turns to the argument that the level is named for:

- To combine, it tries each way of combining on each row or pair of rows, in random order, until
  one shows something.
- To suppose, it picks an open question at random, numbers before positions, and counts on from
  there. That ends in the code, or in a contradiction, after which it knows the opposite.

Its work is how many numbers it reads. A look at a row reads that row, a look at two rows reads
both, and a look at the marks reads each number of the board once.
"""

import json
from collections import defaultdict
from datetime import date, timedelta
from itertools import combinations, pairwise
from random import Random
from statistics import mean, median, stdev
from typing import NamedTuple

from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.ladder import LEVELS
from mastermind_tui.game.marks.facts import Fact, position_facts_of, with_implied
from mastermind_tui.game.puzzles import Puzzle
from mastermind_tui.reasoning.deduction import Argument, Tier, clues_of
from mastermind_tui.reasoning.puzzles import STOCK, shelf
from mastermind_tui.reasoning.quotas import quotas_of
from tests.benchmarks.measure import report

_A_MONDAY = date(2024, 1, 1)
_TRIES = 5  # Each puzzle is solved so often, since the solver's luck varies.
# What a player can try on any row, and on any two, before knowing whether it applies to them.
_ON_ONE_ROW = (Argument.NONE_MISPLACED, Argument.REST_MET)
_ON_TWO_ROWS = (
    Argument.CLASH,
    Argument.OVERLAP,
    Argument.OTHER_NUMBERS,
    Argument.OTHER_POSITIONS,
    Argument.REST_MET,
)


class Look(NamedTuple):
    """One place to look for a step: how many numbers that reads, and the arguments found there."""

    numbers_read: int
    quotas: list


class Contradiction(Exception):
    """What was supposed cannot be true."""


class SimulatedSolver:
    def __init__(self, puzzle, chance):
        self.work = 0
        self._rules = puzzle.rules
        self._chance = chance
        self._may_suppose = puzzle.grade == "hard"
        clues = clues_of(puzzle.turns)
        self._counting = _counting_looks(self._rules, clues)
        self._combining = _combining_looks(self._rules, clues)

    def solve(self, known=frozenset()):
        """The code, from these facts on. Raises a `Contradiction` if they leave none."""
        while True:
            known = self._count(known)
            if code := self._code(known):
                return code
            if not self._may_suppose:
                known = self._combine(known)
                continue
            idea = self._open_question(known)
            try:
                return self.solve(self._with(known, [idea]))
            except Contradiction:
                known = self._with(known, [idea.opposite])

    def _count(self, known):
        """Goes round the looks until it has the code, or a whole round shows nothing."""
        looks = self._shuffled(self._counting)
        turn = fruitless = 0
        while fruitless < len(looks) and not self._code(known):
            more = self._look(looks[turn % len(looks)], known)
            fruitless = fruitless + 1 if more == known else 0
            known = more
            turn += 1
        if self._may_suppose and self._code(known):
            # A code that rests on a supposition must be checked against every row.
            for look in sorted(looks, key=_is_at_a_row):
                known = self._look(look, known)
        return known

    def _combine(self, known):
        for look in self._shuffled(self._combining):
            if (more := self._look(look, known)) != known:
                return more
        raise AssertionError("this puzzle needs more than combining")

    def _look(self, look, known):
        self.work += look.numbers_read
        for quota in look.quotas:
            if deduction := quota.deduce(known):
                if deduction.is_dead_end:
                    raise Contradiction
                known = self._with(known, deduction.conclusions)
        return known

    def _with(self, known, facts):
        new = with_implied(self._rules, facts)
        if any(fact.opposite in known for fact in new):
            raise Contradiction
        return known | new

    def _open_question(self, known):
        def is_open(fact):
            return fact not in known and fact.opposite not in known

        numbers = [Fact(number) for number in self._rules.numbers]
        open_numbers = list(filter(is_open, numbers))
        return self._chance.choice(open_numbers or list(filter(is_open, self._placings())))

    def _code(self, known):
        """The code if every position is known, and otherwise None."""
        placed = {fact.place: fact.number for fact in self._placings() if fact in known}
        if len(placed) < self._rules.length:
            return None
        return tuple(placed[place] for place in sorted(placed))

    def _placings(self):
        return [
            fact
            for number in self._rules.numbers
            for fact in position_facts_of(self._rules, number)
        ]

    def _shuffled(self, looks):
        return self._chance.sample(looks, len(looks))


def _is_at_a_row(look):
    return bool(look.quotas[0].clues)


def _counting_looks(rules, clues):
    """A look at each row, and one at the marks."""
    by_rows = defaultdict(list)
    for quota in quotas_of(rules, clues, Tier.COUNTING):
        by_rows[quota.clues].append(quota)
    return [Look(rules.length if rows else rules.symbols, found) for rows, found in by_rows.items()]


def _combining_looks(rules, clues):
    """A look for each way to combine each row or pair, though most of them cannot apply."""
    by_place = {(argument, frozenset([clue])): [] for argument in _ON_ONE_ROW for clue in clues}
    for pair in combinations(clues, 2):
        by_place |= {(argument, frozenset(pair)): [] for argument in _ON_TWO_ROWS}
    counting = len(quotas_of(rules, clues, Tier.COUNTING))
    for quota in quotas_of(rules, clues, Tier.COMBINING)[counting:]:
        # One look at the room that some rows leave shows both that it is full and that it must be.
        argument = Argument.REST_MET if quota.argument is Argument.REST_NEEDED else quota.argument
        by_place.setdefault((argument, frozenset(quota.clues)), []).append(quota)
    return [Look(rules.length * len(rows), found) for (_, rows), found in by_place.items()]


def work_of(puzzle):
    """The mean work of solving a puzzle, which is the same on every run."""
    works = []
    for seed in range(_TRIES):
        solver = SimulatedSolver(puzzle, Random(f"{puzzle.code} {seed}"))
        assert solver.solve() == puzzle.code
        works.append(solver.work)
    return mean(works)


def _report_work(name, puzzles):
    works = [work_of(puzzle) for puzzle in puzzles]
    error = stdev(works) / len(works) ** 0.5
    rows = mean(len(puzzle.turns) for puzzle in puzzles)
    detail = f"± {error:.0f} numbers read; median {median(works):.0f}; {rows:.1f} rows"
    report(f"work of {name}", round(mean(works)), "", None, detail)
    return mean(works)


def _falls(works):
    return sum(earlier > later for earlier, later in pairwise(works))


def _ladder():
    stock = json.loads(STOCK.read_text())
    works = []
    for level in LEVELS:
        puzzles = [Puzzle.read(line).as_game(level) for line in stock[shelf(level)]]
        works.append(_report_work(f"level {level.number}, {shelf(level)}", puzzles))
    report("levels easier than the one below", _falls(works), "", 0)


def _week():
    """The daily puzzles of one year, by weekday."""
    works = []
    for weekday in range(7):
        days = [_A_MONDAY + timedelta(weeks=week, days=weekday) for week in range(52)]
        works.append(_report_work(f"{days[0]:%A}'s puzzle", [daily_puzzle(day) for day in days]))
    report("weekdays easier than the day before", _falls(works), "", 0)


def run():
    _ladder()
    _week()
