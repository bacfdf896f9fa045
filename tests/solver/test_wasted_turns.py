from dataclasses import replace
from itertools import islice, permutations

import pytest

from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Feedback, Turn
from mastermind_tui.solver import book
from mastermind_tui.solver.interrupt import Interrupted, interrupted_when
from mastermind_tui.solver.naming import Naming
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best
from tests.support.games import CLASSIC, HARD, clues


def test_turns_that_told_nothing_only_use_up_guesses():
    turns = [Turn(guess, Feedback(0, 0)) for guess in islice(permutations(range(1, 7)), 97)]
    position = Position.of(Rules(6, 99, 9), turns)
    assert (position.telling, position.left) == ((turns[0],), 2)
    assert best(position) == best(Position.of(Rules(6, 3, 9), turns[:1]))


@pytest.mark.parametrize("rules", [CLASSIC, HARD])
@pytest.mark.parametrize("wasted", ["1122=0,0", "2211=0,0"])
def test_a_wasted_turn_takes_no_memory_and_stays_in_the_book(rules, wasted):
    before = Position.of(rules, clues("1122=0,0"))
    after = before.after(*clues(wasted))
    assert after.codes is before.codes
    assert after.guesses is before.guesses
    assert book.key(after.telling) == book.key(before.telling)


def test_in_hard_mode_a_turn_that_rules_out_only_guesses_is_telling():
    rules, turns = Rules(3, 9, 3, repeats=False), clues("111=1,1")
    assert Position.of(rules, turns).telling == ()
    assert Position.of(replace(rules, hard=True), turns).telling == turns


def test_finding_the_standard_form_can_be_interrupted():
    position = Position.of(CLASSIC, clues("1234=2,0"))
    with pytest.raises(Interrupted), interrupted_when(lambda: True):
        Naming.standard(position)
