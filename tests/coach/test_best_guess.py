from dataclasses import replace

import pytest

from mastermind_tui.coach.ask import best_guess
from mastermind_tui.game.dice import dice
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.wording import percent
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best, play_all
from tests.support.games import HARD, QUICK, SUPER, clues


def test_the_best_guess_comes_with_its_reason():
    assert best_guess(QUICK, ()) == (
        "Best guess: 123 (proven). It leaves at most 36 of 120 codes; your chance to win is 38%.",
        (1, 2, 3),
    )
    assert "(estimated)" in best_guess(SUPER, ())[0]
    assert best_guess(Rules(6, 3, 9), ())[0].endswith("chance to win is under 1%.")


@pytest.mark.parametrize(
    "rules", [HARD, replace(QUICK, guesses=9, hard=True), replace(SUPER, hard=True)]
)
def test_hints_obey_hard_mode(rules):
    dice.seed(0)
    for _ in range(5):
        game = Game.deal(rules).play(rules.draw_code())
        while not game.over:
            game = game.play(best_guess(rules, game.turns)[1])
        assert game.won


@pytest.mark.parametrize(
    "rules", [Rules(4, 5, 9, repeats=False), Rules(6, 6, repeats=False, hard=True), Rules(5, 5)]
)
def test_a_chance_that_is_only_estimated_is_not_shown(rules):
    assert best_guess(rules, ())[0].endswith(" codes.")


@pytest.mark.parametrize(
    ("rules", "turns"),
    [
        (Rules(5, 3, 8), "11223=2,1"),
        (Rules(5, 4, 8), "11234=4,4"),
    ],
)
def test_a_chance_beside_an_estimated_guess_is_what_the_coach_achieves(rules, turns):
    games = list(play_all(Position.of(rules, clues(turns)), best))
    share = sum(code in guesses for code, guesses in games) / len(games)
    text = best_guess(rules, clues(turns))[0]
    assert "(estimated)" in text
    assert text.endswith(f"your chance to win is {percent(share)}.")
