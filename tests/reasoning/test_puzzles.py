import json
import random
from functools import cache

import pytest

from mastermind_tui.coach.hints.thread import thread
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import GRADES
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.make_stock import earns, find_puzzle
from mastermind_tui.reasoning.puzzles import STOCK, new_puzzle
from tests.reasoning.reader import Reader, fitting
from tests.support.games import CLASSIC, code

every_grade = pytest.mark.parametrize("grade", GRADES)


@cache
def puzzles(grade):
    random.seed(grade)
    return [new_puzzle(grade) for _ in range(6)]


def stocked(line):
    secret, *rows = map(code, line.split())
    return secret, [Turn(row, score(secret, row)) for row in rows]


@every_grade
def test_one_code_fits_and_there_is_one_guess_to_name_it(grade):
    for game in puzzles(grade):
        assert fitting(CLASSIC, game.turns) == {game.code}
        assert (game.rules, game.grade) == (Rules(4, len(game.turns) + 1), grade)
        assert game.play(game.code).won


@every_grade
def test_every_row_of_the_stock_is_needed(grade):
    codes = codes_of(CLASSIC)
    for secret, turns in map(stocked, json.loads(STOCK.read_text())[grade]):
        assert codes.fitting(turns) == 1 << CLASSIC.number_of(secret)
        for row in turns:
            assert codes.fitting(turn for turn in turns if turn != row).bit_count() > 1


@every_grade
def test_the_stock_is_what_today_s_rules_would_find(grade):
    """If not, run `python -m mastermind_tui.reasoning.make_stock`."""
    for line in json.loads(STOCK.read_text())[grade][:6]:
        assert [other for other in GRADES if earns(other, *stocked(line))] == [grade]


def test_a_puzzle_that_is_found_earns_its_grade():
    random.seed(0)
    secret, turns = stocked(find_puzzle("easy"))
    assert fitting(CLASSIC, turns) == {secret}
    assert [grade for grade in GRADES if earns(grade, secret, turns)] == ["easy"]


def test_the_stock_is_found_from_its_seed():
    random.seed(0)
    assert find_puzzle("easy") == json.loads(STOCK.read_text())["easy"][0]


@every_grade
def test_the_steps_are_true_and_walk_to_the_code(grade):
    for game in puzzles(grade):
        steps, reader = thread(game.rules, game.turns), Reader(CLASSIC, game.turns)
        reader.read(steps)
        assert reader.left == {game.code}
        assert any("Take it back" in step.words for step in steps) == (grade == "hard")


def test_a_seed_gives_the_same_puzzle_and_no_seed_another():
    first = puzzles("hard")[0]
    random.seed("hard")
    assert new_puzzle("hard").turns == first.turns != new_puzzle("hard").turns
