import pytest

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.reasoning.phrases import statement
from tests.reasoning.grammar import claimed
from tests.support.games import cross, tick


def at_most(copies, number):
    return Fact(number, copies=copies + 1, is_positive=False)


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ([at_most(2, 6)], "the code has at most two 6s"),
        ([cross(4), at_most(1, 3)], "there is no 4 and at most one 3"),
        (
            [at_most(1, 5), at_most(1, 6), at_most(2, 3)],
            "the code has at most two 3s, one 5 and one 6",
        ),
        ([tick(8), at_most(1, 8)], "there is exactly one 8"),
        ([tick(8), tick(10), cross(1)], "the code has an 8 and a 0 but no 1"),
        ([at_most(1, 2), tick(2, 5)], "there is at most one 2, and position 5 is 2"),
        ([cross(8, 1), cross(8, 3)], "an 8 cannot be in position 1 or 3"),
    ],
)
def test_a_statement_is_as_a_person_would_say_it(facts, words):
    assert in_words(statement(facts)) == words
    assert set(claimed(words)) == set(facts)
