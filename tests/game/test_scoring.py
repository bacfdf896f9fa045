from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.game.scoring import Feedback, Turn, first_contradiction, score
from mastermind_tui.game.text import wording
from tests.support.games import clues, code

TABLE = """1234 5555 0 0 WWWW, 1234 4321 4 0 GGGG, 1234 1324 4 2 BBGG, 1234 1552 2 1 BGWW,
1234 1334 3 3 BBBW, 1234 1122 2 1 BGWW, 1234 1111 1 1 BWWW, 1234 1234 4 4 BBBB,
1215 1122 3 1 BGGW, 1215 3344 0 0 WWWW, 1215 5566 1 0 GWWW, 1215 1125 4 2 BBGG,
1215 2115 4 2 BBGG, 1215 1215 4 4 BBBB"""


def rows(length, amount, symbols=9):
    return st.tuples(*[st.tuples(*[st.integers(1, symbols)] * length)] * amount)


def crossing_off(secret, guess):
    unmatched = list(secret)
    for number in guess:
        if number in unmatched:
            unmatched.remove(number)
    same = [place for place in range(len(secret)) if secret[place] == guess[place]]
    return len(secret) - len(unmatched), len(same)


@pytest.mark.parametrize("row", TABLE.split(","), ids=str.strip)
def test_the_feedback_table(row):
    secret, guess, correct, in_position, pegs = row.split()
    feedback = score(code(secret), code(guess))
    assert feedback == (int(correct), int(in_position))
    assert "".join(peg.name[0] for peg in feedback.pegs(4)) == pegs


def test_every_pair_on_a_small_board_scores_as_by_hand():
    for secret, guess in product(product((1, 2, 3), repeat=4), repeat=2):
        assert score(secret, guess) == crossing_off(secret, guess)


@given(st.integers(1, 6).flatmap(lambda length: rows(length, 2)))
def test_any_pair_scores_as_by_hand(pair):
    assert score(*pair) == crossing_off(*pair)


@given(rows(4, 4, symbols=4))
def test_the_code_never_contradicts_its_own_counts(four_rows):
    secret, *guesses = four_rows
    assert first_contradiction(secret, [Turn(row, score(secret, row)) for row in guesses]) is None


def test_the_first_guess_that_a_row_contradicts_is_named():
    assert first_contradiction((1, 2, 1, 3), clues("1122=3,1 3344=0,0")) == 2


def test_the_sentences_and_their_singulars():
    assert wording.feedback(Feedback(2, 1)) == "2 numbers correct, 1 number in correct position"
    assert wording.feedback(Feedback(1, 0)) == "1 number correct, 0 numbers in correct position"
    assert wording.won(1) == "You broke the code in 1 guess!"
    assert wording.won(4) == "You broke the code in 4 guesses!"
    assert wording.lost(10, code("1215")) == (
        "You were unable to break the code in 10 guesses. Code pattern is: 1215."
    )
    assert [wording.percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%", "under 1%", "50%", "over 99%", "100%",
    ]  # fmt: skip
