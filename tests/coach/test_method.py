from collections import defaultdict
from dataclasses import replace

import pytest

from mastermind_tui.coach.check import check
from mastermind_tui.coach.method import Habit, Method
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, score
from tests.reasoning.reader import all_codes
from tests.support.games import CLASSIC, QUICK, SUPER, clues, code, game_of


def guesses_needed(rules, codes, turns=()):
    """For each of the codes, by the method."""
    guess, groups = Method(rules, turns).guess, defaultdict(list)
    for each in codes:
        groups[Turn(guess, score(each, guess))].append(each)
    for turn, group in groups.items():
        yield from [len(turns) + 1] if turn.wins else guesses_needed(rules, group, (*turns, turn))


def test_the_method_breaks_every_classic_code_nearly_as_fast_as_the_solver():
    needed = list(guesses_needed(CLASSIC, all_codes(CLASSIC)))
    assert (len(needed), round(sum(needed) / len(needed), 2), max(needed)) == (1296, 4.43, 6)


@pytest.mark.parametrize(
    ("rules", "opening"),
    [(CLASSIC, "1123"), (SUPER, "11234"), (QUICK, "123"), (Rules(6, 9, 2), "111222")],
)
def test_openings(rules, opening):
    assert Method(rules, ()).guess == code(opening)


@pytest.mark.parametrize(
    ("rules", "rows", "habit"),
    [
        (CLASSIC, "1123=2,0", Habit.NEW),
        (CLASSIC, "1254=3,2 1514=3,1", Habit.NEW),
        (CLASSIC, "2523=1,1 6545=2,0 2466=3,0", Habit.APART),
        (CLASSIC, "4665=2,1 4416=2,0 3634=3,3", Habit.FIT),
        (QUICK, "156=1,0 241=1,0", Habit.FIT),
    ],
)
def test_which_rule_decides(rules, rows, habit):
    assert Method(rules, clues(rows)).habit is habit


@pytest.mark.parametrize(
    ("rows", "guess", "habit"),
    [
        ("", "1234", None),
        ("", "1123", None),
        ("", "1122", Habit.NEW),
        ("1123=0,0", "4456", None),
        ("1123=0,0", "4455", Habit.NEW),
        ("1123=0,0", "1456", Habit.FIT),
        ("5255=0,0", "1116", Habit.NEW),
        ("1122=0,0", "3456", None),
        ("1234=4,0", "2143", None),
    ],
)
def test_the_first_rule_that_a_guess_breaks(rows, guess, habit):
    assert Method(CLASSIC, clues(rows)).habit_broken_by(code(guess)) is habit


def test_a_check_names_every_guess_that_differs():
    turns = clues("1122=1,0 2344=3,3")
    assert check(CLASSIC, turns, code("1335")) == (
        False,
        "If <1,3,3,5> were the code, guess 1 would have one in position, not none, "
        "and guess 2 would have one correct, not three.",
    )
    assert check(CLASSIC, turns * 2, code("1335")).reason.endswith("3 and 4 would differ too.")
    assert check(CLASSIC, turns * 49, code("1335")).reason.endswith("84 more would differ too.")
    assert check(CLASSIC, turns, code("2444")) == (
        True,
        "<2,4,4,4> could be the code: it would give every guess its counts.",
    )


def test_a_check_knows_that_the_code_has_no_repeats_and_the_guess_is_still_allowed():
    turns = clues("456=0,0")
    assert (
        check(QUICK, turns, code("111")).reason
        == "<1,1,1> cannot be the code, which has no repeats."
    )
    assert "guess 1 would have one correct" in check(QUICK, turns, code("114")).reason
    assert len(game_of("123", "456 111", replace(QUICK, hard=True)).turns) == 2
