import random
from dataclasses import replace

import pytest

from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.wording import percent
from mastermind_tui.solver.hints import fitting_codes, hint, survey
from mastermind_tui.solver.playout import play_all
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best
from tests.support.games import CLASSIC, HARD, QUICK, SUPER, clues


def test_the_first_hint_is_an_argument():
    turns = clues("3344=0,0")
    argument = "Guess 1 has none correct. So there is no 3 or 4."
    assert hint(CLASSIC, turns, again=False) == (f"{argument} Ask again for the best guess.", None)


def test_the_second_hint_is_the_best_guess_with_its_reason():
    assert hint(QUICK, (), again=True) == (
        "Best guess: 123 (proven). It leaves at most 36 of 120 codes; your chance to win is 38%.",
        (1, 2, 3),
    )
    assert "(estimated)" in hint(SUPER, (), again=True).text
    assert hint(Rules(6, 3, 9), (), again=True).text.endswith("chance to win is under 1%.")


@pytest.mark.parametrize(
    "rules", [HARD, replace(QUICK, guesses=9, hard=True), replace(SUPER, hard=True)]
)
def test_hints_obey_hard_mode(rules):
    random.seed(0)
    for _ in range(5):
        game = Game.deal(rules).play(rules.draw_code())
        while not game.over:
            game = game.play(hint(rules, game.turns, again=True).guess)
        assert game.won


def test_the_codes_that_fit_are_listed_only_when_few():
    turns = clues("123=3,1")
    assert fitting_codes(QUICK, turns, most=3) == [(1, 3, 2), (2, 1, 3), (3, 2, 1)]
    assert fitting_codes(QUICK, turns, most=2) == []


def test_the_survey():
    assert survey(CLASSIC, clues("1122=2,1")).codes == 208
    assert survey(CLASSIC, clues("1122=2,0 3344=0,0")) == (24, [[2, 5, 6]] * 2 + [[1, 5, 6]] * 2)


@pytest.mark.parametrize(
    "rules", [Rules(4, 5, 9, repeats=False), Rules(6, 6, repeats=False, hard=True), Rules(5, 5)]
)
def test_a_chance_that_is_only_estimated_is_not_shown(rules):
    assert hint(rules, (), again=True).text.endswith(" codes.")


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
    text = hint(rules, clues(turns), again=True).text
    assert "(estimated)" in text
    assert text.endswith(f"your chance to win is {percent(share)}.")
