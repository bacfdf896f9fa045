"""Positions in which a thread once went wrong, and the guard against any that are not yet known."""

import pytest

from mastermind_tui.coach.hints.thread import thread
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.deduction import Argument, Deduction
from mastermind_tui.reasoning.planner import Planner
from tests.reasoning import guard
from tests.reasoning.reader import holds, read, texts
from tests.support.games import CLASSIC, QUICK, clues, code, cross, game_of

ONCE_FALSE = "2545=3,1 6552=3,0 3443=1,1 4431=1,1"


def no_repeats(length, symbols):
    return Rules(length, 10, symbols, repeats=False)


@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        (CLASSIC, ONCE_FALSE),
        (CLASSIC, "3412=3,0 2234=2,1 2146=3,2 2645=2,1"),
        (no_repeats(4, 6), "2146=3,1 4163=3,1 2413=3,1 2146=3,1 1643=3,0 3124=3,0"),
        (no_repeats(4, 8), "5372=3,0 3751=3,0 7213=3,2"),
        (no_repeats(4, 8), "6842=2,0 4578=3,1 2587=2,1 4157=3,1"),
        (no_repeats(4, 8), "6375=3,0 1763=3,0 5136=3,2"),
    ],
)
def test_a_list_that_leaves_a_code_is_no_dead_end(rules, rows):
    read(rules, clues(rows), prove=True)


@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        (CLASSIC, "3635=2,0 5344=2,2 2144=1,1 5546=2,2"),
        (CLASSIC, "6633=2,1 3535=1,0 1263=3,0 6341=3,3 6342=2,2"),
        (QUICK, "462=2,1 456=2,1 425=2,0"),
        (QUICK, "412=1,0 136=1,1 546=1,0"),
        (no_repeats(4, 8), "2365=2,0 5837=3,0 6578=3,2 7528=2,1"),
        (no_repeats(4, 9), "6274=2,0 5412=3,1 2915=3,3 7915=3,2"),
        (no_repeats(5, 6), "46125=5,2 26415=5,1 41265=5,2"),
    ],
)
def test_a_list_names_no_code_that_is_already_ruled_out(rules, rows):
    read(rules, clues(rows), prove=True)


def test_what_is_found_inside_a_supposition_goes_with_it():
    rows = clues("9856=2,1 6972=2,1 3058=2,1 4732=2,1 8369=2,0")
    turns = [turn._replace(guess=tuple(n % 10 + 1 for n in turn.guess)) for turn in rows]
    steps = read(no_repeats(4, 10), turns, prove=True)
    assert Fact(8, place=1) not in steps[-2].findings.sure


def test_a_dead_end_says_why_it_takes_back_that_number():
    turns = game_of("1162", "2152 2246 3311").turns
    assert texts(read(CLASSIC, turns, row=(1, 6, None, None)))[-1] == (
        "The 1 and 6 in positions 1 and 2 cannot both stay. "
        "Your row can still fit without the 6 in position 2, so take that back."
    )


def test_a_dead_end_blames_each_number_that_its_words_lean_on():
    turns = clues("41365=4,3 41352=4,1 12365=4,2")
    steps = read(no_repeats(5, 6), turns, row=(5, 2, None, 6, None))
    assert texts(steps)[-1].startswith("Your numbers cannot all stay.")


def test_what_a_dead_end_has_hidden_from_the_board_is_recalled():
    read(Rules(5, 10, 4), clues("24231=3,1 22444=1,1 31141=4,3 11144=3,3"), prove=True)


def test_a_full_code_can_follow_a_count_in_one_step():
    rules = no_repeats(4, 8)
    known = frozenset([cross(3, 3), cross(4, 1), cross(1, 3)])
    steps = read(rules, clues("5314=2,0 6148=2,1 6835=2,0 7163=2,1"), known)
    assert "in position 3. You have 2, 3, 4 and 6. That fills the code" in " ".join(texts(steps))


@pytest.fixture
def false_proof(monkeypatch):
    """Makes the planner prove that there is no 4."""

    def settle(planner, given):
        return (Deduction(Argument.TAKE_BACK, conclusions=(Fact(4, is_positive=False),)),)

    monkeypatch.setattr(Planner, "settle", settle)


@pytest.mark.parametrize("prove", [False, True])
def test_a_false_proof_gives_way_to_building_a_row(false_proof, monkeypatch, caplog, prove):
    monkeypatch.setattr(guard.LOG, "handlers", [])
    steps = thread(CLASSIC, clues(ONCE_FALSE), prove=prove)
    assert steps[-1].proposal == code("5465")
    assert all(holds(fact, code("5465")) for step in steps for fact in step.findings.sure)
    assert "does not follow" in caplog.text


def test_a_false_proof_fails_any_other_test(false_proof):
    with pytest.raises(AssertionError, match="does not follow"):
        thread(CLASSIC, clues(ONCE_FALSE))
