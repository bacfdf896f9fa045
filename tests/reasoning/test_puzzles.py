import json
import random
from functools import cache

import pytest

from mastermind_tui.game.notes import NO_NOTES, Mark
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.state import GRADES
from mastermind_tui.game.text.wording import digits
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.hints import next_step
from mastermind_tui.reasoning.make_stock import find_puzzle
from mastermind_tui.reasoning.puzzles import STOCK, earns, new_puzzle
from tests.reasoning.reader import all_codes, check, check_chips, fitting
from tests.support.games import CLASSIC, clues, code

every_grade = pytest.mark.parametrize("grade", GRADES)


@cache
def puzzles(grade):
    random.seed(grade)
    return [new_puzzle(grade) for _ in range(6)]


def walk(rules, turns, known=NO_NOTES):
    while not (step := next_step(rules, turns, known)).crossed <= known:
        known |= step.crossed
        yield step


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


def test_the_stock_is_found_from_its_seed():
    random.seed(0)
    assert find_puzzle("easy") == json.loads(STOCK.read_text())["easy"][0]


@every_grade
def test_the_steps_are_true_and_walk_to_the_code(grade):
    for game in puzzles(grade):
        steps, left = list(walk(game.rules, game.turns)), all_codes(CLASSIC)
        for step in steps:
            left = check(CLASSIC, game.turns, step, left)
            check_chips(CLASSIC, step.text)
        assert left == {game.code}
        assert len(steps) <= 8
        assert steps[-1].text.endswith(f"the code is {digits(game.code)}.")
        assert any("Suppose" in step.text for step in steps) == (grade == "hard")
        known = frozenset().union(*(step.crossed for step in steps))
        assert len(known) == 20
        assert next_step(game.rules, game.turns, known) == steps[-1]


def test_a_solution_as_it_reads():
    assert [step.text for step in walk(CLASSIC, clues("2323=1,0 2524=2,0 4611=0,0"))] == [
        "Guesses 1 and 2 have none in position. "
        "So each of their numbers can be crossed out where it stands.",
        "Guess 3 has none correct. So there is no 1, 4 or 6, which leaves only 2 for position 2.",
        "You know that position 2 is 2. Guess 1 has only one correct (the 2). "
        "So there is no 3, which leaves only 5 for positions 1 and 3.",
        "You know that position 2 is 2. Guess 1 has only one correct, so there is no second 2. "
        "The only 2 is in position 2. "
        "So position 4 is not 2, which leaves only 5 there: the code is 5255.",
    ]


def test_numbers_that_a_row_lacks_are_linked_to_its_count():
    text = " ".join(step.text for step in walk(CLASSIC, clues("1525=2,1 2646=2,1 3632=3,3")))
    link = "With two correct in guess 1, the code has exactly two numbers from outside it"
    assert f"{link}: the 3 and 6. So there is no 4." in text
    assert f"{link}: the 3 and one more, so there is no second 6." in text
    assert "Guess 2 has two correct, which can now only be the 2 and 6, so" in text


def test_a_step_that_is_noted_is_passed_over_and_a_wrong_note_changes_nothing():
    game = puzzles("medium")[0]
    first, *rest = walk(game.rules, game.turns)
    assert list(walk(game.rules, game.turns, first.crossed | {Mark(0, game.code[0])})) == rest


def test_rows_with_no_short_solution_still_end_in_the_code():
    [step] = walk(CLASSIC, clues("5135=2,0 2661=3,1 1463=2,1 2312=2,1"))
    assert step.text.startswith("No short argument follows")
    assert step.text.endswith("So the code is 1652.")


def test_a_seed_gives_the_same_puzzle_and_no_seed_another():
    first = puzzles("hard")[0]
    random.seed("hard")
    assert new_puzzle("hard").turns == first.turns != new_puzzle("hard").turns
