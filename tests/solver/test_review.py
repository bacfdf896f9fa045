"""`review` is kept for programs that were written against a release."""

import random

import pytest

from mastermind_tui.coach.analysis.review import report
from mastermind_tui.solver.review import review
from tests.support.games import CLASSIC, SUPER, game_of


def reviewed(secret, guesses, rules=CLASSIC):
    return review(rules, game_of(secret, guesses, rules).turns)


@pytest.mark.parametrize(
    ("opening", "total"),
    [("1111", 6318), ("1112", 5791), ("1122", 5702), ("1234", 5673), ("6455", 5625)],
)
def test_openings_cost_their_known_totals(opening, total):
    [step] = reviewed("2643", opening)
    assert step.chosen.guesses * 1296 == pytest.approx(total)
    assert (step.best.guesses * 1296, step.proven) == (pytest.approx(5625), True)


def test_a_step_has_its_released_figures():
    step = reviewed("4421", "1122 3344 1415")[-1]
    assert (len(step), step.probe, step.verdict, step.before) == (11, True, "best", 12)
    assert [reviewed(code, "1111")[0].luck for code in ("1111", "2222")] == [
        "very lucky",
        "unlucky",
    ]


def test_its_verdicts_are_those_that_the_player_sees():
    random.seed(0)
    game = game_of("12785", "12345", SUPER)
    for _ in range(4):
        game = game.play(SUPER.draw_code())
    seen = [judgement.verdict for judgement in report(SUPER, game.turns).judgements]
    assert [step.verdict for step in review(SUPER, game.turns)] == seen
    assert "about as good" in seen
