"""The sceptic is only worth having if it refuses bad arguments."""

from dataclasses import replace

import pytest

from mastermind_tui.coach.hints.thread import Step, thread
from mastermind_tui.game.marks.facts import with_implied
from mastermind_tui.game.marks.signs import Findings
from tests.reasoning.reader import Reader
from tests.support.games import CLASSIC, clues, cross

TURNS = clues("1122=0,0 3445=3,1 3446=3,0")
NO_ONES = "Guess 1 has none correct, so there is no 1 or 2."
SWAP = "With a 5 instead of a 6, guess 2 has as many correct as guess 3"


def test_it_follows_a_good_argument():
    reader = Reader(CLASSIC, TURNS)
    differ = "Guesses 2 and 3 differ only in position 4, and guess 2 has one more in position."
    reader.listen([NO_ONES, f"{differ} So position 4 is 5.", f"{SWAP}. So there is a 6."])
    assert {(1 in code, code[3], 6 in code) for code in reader.proved} == {(False, 5, True)}


@pytest.mark.parametrize(
    "lines",
    [
        ["Guess 2 has three correct, so there is no 1."],
        ["Guess 1 has none correct, so there is no 3."],
        ["Guess 1 has one correct, so there is no 1."],
        ["Guess 1 has none correct."],
        ["Guess 1 has none correct, so the code is odd."],
        ["You know that there is no 1. Guess 1 has none correct, so there is no 2."],
        ["Guess 1 has none correct, so there is no 1. The code is 3456."],
        ["Say position 1 is 3. But guess 2 has one in position.", "Take it back: there is no 3."],
        ["Say position 1 is 3.", "Take it back: position 1 is not 3."],
        ["Say position 1 is not 3."],
        ["Only 3 is left for position 1."],
        ["Nothing more is needed, so fill up with 3, 4, 5 and 6."],
        ["Only 3345 and 3455 can give guess 2 its counts."],
        ["With a 6 instead of a 5, guess 2 has as many correct as guess 3, so there is a 4."],
        [
            "Guess 2 has three correct, which must include a 4.",
            "Say there is a 3. Guess 2 has three correct. Say they are a 3 and two 4s.",
            NO_ONES,
            "Guess 2 has three correct, so there is no 5.",
        ],
    ],
)
def test_it_refuses_a_bad_argument(lines):
    with pytest.raises(AssertionError):
        Reader(CLASSIC, TURNS).listen(lines)


@pytest.mark.parametrize(
    "fault",
    [
        {"question": "Guess 1 has none correct, so there is no 1. What else?"},
        {"question": "Guess 1 has one correct. What does that rule out?"},
        {"rows": frozenset()},
        {"findings": Findings(with_implied(CLASSIC, [cross(1), cross(2), cross(3, 1)]))},
        {"findings": Findings(frozenset([cross(1)]))},
    ],
)
def test_it_refuses_a_bad_screen(fault):
    step = thread(CLASSIC, TURNS)[0]
    Reader(CLASSIC, TURNS).watch([step])
    with pytest.raises(AssertionError):
        Reader(CLASSIC, TURNS).watch([replace(step, **fault)])


def test_it_cannot_see_a_fact_that_no_chip_shows():
    turns = clues("1123=0,0 4222=1,0 5222=1,0")
    known = with_implied(CLASSIC, [cross(1), cross(2), cross(3), cross(4, 1), cross(5, 1)])
    step = Step("", "Only <6> is left for position 1.", frozenset(), Findings(known))
    recalled = replace(step, words=f"You know that position 1 is not <4> or <5>. {step.words}")
    Reader(CLASSIC, turns, known).watch([recalled])
    with pytest.raises(AssertionError):
        Reader(CLASSIC, turns, known).watch([step])
