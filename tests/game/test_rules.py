from collections import Counter

import pytest

from mastermind_tui.game.dice import dice
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Rules
from tests.support.games import CLASSIC, HARD, QUICK, SUPER, code, game_of


def test_the_presets():
    assert Rules(3, 3, 6, repeats=False) == QUICK
    assert Rules(4, 10, 6, repeats=True) == CLASSIC
    assert Rules(5, 12, 8, repeats=True) == SUPER


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ((7, 3), "Pattern length cannot be 7: use 1 to 6."),
        ((3, 0), "Number of guesses cannot be 0: use 1 to 99."),
        ((3, 3, 11), "Highest number cannot be 11: use 2 to 10."),
        ((6, 3, 4, False), "6 numbers without repeats need at least 6 to choose from, not 4"),
    ],
)
def test_unplayable_rules_say_what_is_allowed(settings, reason):
    with pytest.raises(Refusal, match=reason):
        Rules(*settings)


@pytest.mark.parametrize(("repeats", "codes"), [(True, 27), (False, 6)])
def test_every_allowed_code_is_drawn_equally_often(repeats, codes):
    dice.seed(1)
    rules = Rules(3, 3, 3, repeats)
    drawn = Counter(rules.draw_code() for _ in range(1000 * codes))
    assert len(drawn) == codes
    assert all(rules.allows(secret) and 880 < times < 1120 for secret, times in drawn.items())


def test_a_guess_may_repeat_when_the_code_may_not():
    assert game_of("123", "111", QUICK).turns[0].feedback == (1, 1)


def test_the_last_guess_can_still_win():
    assert game_of("123", "111 222 123", QUICK).result == "You broke the code in 3 guesses!"


def test_a_finished_game_takes_no_guess():
    with pytest.raises(Refusal, match="over"):
        game_of("123", "111 222 333 123", QUICK)


def test_hard_mode_names_the_guess_that_is_contradicted():
    game = game_of("1234", "1122", HARD)
    with pytest.raises(Refusal, match=r"1345 contradicts guess 1 \(1122: 2 correct, 1 in position"):
        game.play(code("1345"))
    assert len(game.play(code("1314")).turns) == 2


def test_the_code_stays_out_of_the_repr():
    assert "(6, 5, 4, 3)" not in repr(game_of("6543"))
