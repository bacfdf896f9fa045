import re
from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mastermind_tui.coach.solving import ScoredRows
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, first_contradiction, score
from tests.support.games import CLASSIC, clues


def test_a_conflict_names_only_the_answers_in_it():
    with pytest.raises(Refusal) as refusal:
        ScoredRows(CLASSIC, clues("1122=2,1 5555=0,0 1122=0,0"))
    assert re.findall(r"guess (\d)", str(refusal.value)) == ["1", "3"]


@pytest.mark.parametrize("clue", ["1111=2,1", "1234=4,3"])
def test_an_answer_can_be_impossible_by_itself(clue):
    with pytest.raises(Refusal, match=r"No code of 4 numbers .* can score guess 1"):
        ScoredRows(CLASSIC, clues(clue))


CODES = list(product((1, 2, 3, 4), repeat=3))


def some_code_fits(turns):
    return any(first_contradiction(code, turns) is None for code in CODES)


@given(st.lists(st.tuples(*[st.sampled_from(CODES)] * 2), min_size=3, max_size=8), st.booleans())
def test_the_answers_named_conflict_and_each_is_needed(pairs, hard):
    turns = tuple(Turn(guess, score(code, guess)) for code, guess in pairs)
    assume(not some_code_fits(turns))
    with pytest.raises(Refusal) as refusal:
        ScoredRows(Rules(3, 10, 4, hard=hard), turns)
    numbers = [int(number) for number in re.findall(r"guess (\d)", str(refusal.value))]
    assert numbers == sorted(numbers)
    assert not some_code_fits([turns[number - 1] for number in numbers])
    for left_out in numbers:
        assert some_code_fits([turns[number - 1] for number in numbers if number != left_out])
