import json
from datetime import date
from functools import cache, reduce
from operator import and_

import pytest

from mastermind_tui.coach.hints.thread import thread
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import GRADES, LEVELS
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Tier
from mastermind_tui.reasoning.make_stock import stock_of, suits
from mastermind_tui.reasoning.planner import Planner
from mastermind_tui.reasoning.puzzles import STOCK, new_puzzle, shelf, worked_example
from tests.reasoning.reader import Reader, fitting
from tests.support.games import code

every_level = pytest.mark.parametrize("level", LEVELS, ids=shelf)
# These are words that only the arguments of each grade above easy use.
SIGNS = {
    "medium": (
        "Whatever is",
        "instead of",
        "differ only",
        "between them",
        "besides",
        "more number",
    ),
    "hard": ("Take it back", "would get"),
}


@cache
def puzzles(level):
    dice.seed(shelf(level))
    return [new_puzzle(level) for _ in range(2)]


def stock(level):
    return json.loads(STOCK.read_text())[shelf(level)]


def stocked(line):
    secret, *rows = map(code, line.split())
    return secret, [Turn(row, score(secret, row)) for row in rows]


def solution(game):
    """Its words, once a sceptic has followed them to the code."""
    steps = thread(game.rules, game.turns, prove=True, grade=game.grade)
    reader = Reader(Rules(game.rules.length, 1, game.rules.symbols), game.turns)
    reader.watch(steps)
    assert reader.proved == {game.code}
    return [step.words for step in steps]


def hardest(words):
    used = [grade for grade, signs in SIGNS.items() if any(s in " ".join(words) for s in signs)]
    return used[-1] if used else "easy"


@every_level
def test_one_code_fits_and_there_is_one_guess_to_name_it(level):
    for game in puzzles(level):
        assert fitting(level.rules, game.turns) == {game.code}
        assert game.rules == Rules(level.length, len(game.turns) + 1, level.symbols)
        assert game.grade == level.grade
        assert game.play(game.code).won


@every_level
def test_the_stock_has_no_spare_row_and_fits_the_smallest_window(level):
    codes = codes_of(level.rules)
    for secret, turns in map(stocked, stock(level)):
        sets = [codes.scoring(codes.all, turn) for turn in turns]
        assert reduce(and_, sets) == codes.only(secret)
        assert all(reduce(and_, sets[:n] + sets[n + 1 :]).bit_count() > 1 for n in range(len(sets)))
        assert len(turns) <= 7


@every_level
def test_the_stock_is_what_today_s_arguments_find_from_its_seed(level):
    """If not, run `make puzzles`."""
    assert stock_of(level, 1) == stock(level)[:1]
    _, turns = stocked(stock(level)[-1])
    earned = [grade for grade in GRADES if suits(level._replace(grade=grade), turns)]
    assert earned == [level.grade]


@every_level
def test_the_solution_is_sound_and_needs_just_the_arguments_of_its_grade(level):
    for game in puzzles(level):
        assert hardest(solution(game)) == level.grade


def test_a_week_of_daily_puzzles_is_proved_from_counting_on_monday_to_supposing_on_sunday():
    week = [daily_puzzle(date(2025, 12, day)) for day in range(22, 29)]
    grades = ["easy", "easy", "easy", "medium", "hard", "medium", "hard"]
    assert [game.grade for game in week] == grades
    assert [hardest(solution(game)) for game in week] == grades


def test_a_puzzle_that_is_graded_too_low_is_still_proved():
    game = worked_example("hard")
    too_low = thread(game.rules, game.turns, prove=True, grade="easy")
    assert [step.words for step in too_low] == solution(game)


@pytest.mark.parametrize(
    ("grade", "steps", "opening"),
    [
        ("easy", 2, "Guess 1 has none"),
        ("medium", 3, "With a <1> instead"),
        ("hard", 5, "Say there"),
    ],
)
def test_a_worked_example_is_short_and_opens_with_its_kind_of_argument(grade, steps, opening):
    game = worked_example(grade)
    words = solution(game)
    assert (game.rules, game.grade, hardest(words)) == (Rules(3, 4), grade, grade)
    assert len(words) <= steps
    assert words[0].startswith(opening)
    reaching = [tier for tier in Tier if Planner(game.rules, game.turns, tier).settle(frozenset())]
    assert reaching[0] == GRADES.index(grade)


def test_a_seed_gives_the_same_puzzle_and_no_seed_another():
    level = LEVELS[-1]
    first = puzzles(level)[0]
    dice.seed(shelf(level))
    assert new_puzzle(level).turns == first.turns != new_puzzle(level).turns
