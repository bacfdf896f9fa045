import pytest

from mastermind_tui.game.rules import Rules
from mastermind_tui.solver.chance import chance_to_win
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best
from tests.support.games import clues


@pytest.mark.parametrize(("guesses", "known"), [(3, True), (4, False)])
def test_an_estimate_gives_the_chance_only_with_two_guesses_left(guesses, known):
    position = Position.of(Rules(5, guesses, 8), clues("11223=2,1"))
    answer = best(position)
    assert not answer.proven
    assert (chance_to_win(position, answer) is not None) == known
