from random import Random
from statistics import mean

import pytest

from mastermind_tui.game.ladder import LEVELS, Result, Standing, standing_after


def climb(outcomes):
    """The level after each puzzle of the player's own level: solved, helped or missed."""
    standing, levels = Standing(), ""
    for outcome in outcomes:
        standing = standing.after(Result(standing.level, outcome != "x", outcome == "h"))
        levels += str(standing.number)
    return levels


@pytest.mark.parametrize(
    ("outcomes", "levels"),
    [
        ("sssssssss", "234567899"),
        ("ssxssss", "2322334"),
        ("xxss", "1112"),
        ("sxshss", "211112"),
        ("hs", "12"),
        ("sssxsxss", "23433223"),
    ],
)
def test_two_in_a_row_go_up_or_one_until_the_first_miss_and_a_miss_goes_down(outcomes, levels):
    assert climb(outcomes) == levels


def test_a_level_that_was_picked_can_raise_the_player_but_an_easier_one_cannot():
    def at(number, solved=True, helped=False):
        return Result(LEVELS[number - 1], solved, helped)

    assert standing_after([at(5)]) == Standing(number=6, best=5)
    assert standing_after([at(5), at(1), at(9, solved=False), at(8, helped=True)]).number == 6
    assert standing_after([at(5), at(1, solved=False)]).number == 5


def test_it_settles_near_seven_solved_in_ten():
    chance, standing, solved = Random(0), Standing(), []
    for _ in range(4000):
        solved.append(chance.random() < 1.15 - 0.09 * standing.number)
        standing = standing.after(Result(standing.level, solved[-1], False))
    assert mean(solved) == pytest.approx(0.7, abs=0.03)
