from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.game.ladder import LEVELS, Level, Result, Standing, latest_move, standing_after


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


def at(number, solved=True, helped=False):
    return Result(LEVELS[number - 1], solved, helped)


def test_a_level_that_was_picked_can_raise_the_player_but_an_easier_one_cannot():
    assert standing_after([at(5)]) == Standing(number=6, best=5)
    stayed = standing_after([at(5), at(1), at(9, solved=False), at(8, helped=True)])
    assert (stayed.number, stayed.best) == (6, 5)
    assert standing_after([at(5), at(1, solved=False)]).number == 5


def test_a_miss_above_the_player_s_level_is_their_first_miss():
    assert standing_after([at(9, solved=False), at(1)]).number == 1
    assert standing_after([at(9, solved=False), at(1), at(1)]).number == 2


def test_each_result_is_told_in_a_sentence_and_the_top_counts_the_run():
    story = [
        (at(7), "Up to level 8. Solve one without help to go up."),
        (at(8), "You have reached the top! How many can you solve in a row without help?"),
        (at(9), "You stay at the top. Your run is 1 in a row without help, your best so far."),
        (at(9), "You stay at the top. Your run is 2 in a row without help, your best so far."),
        (at(1), "You stay at the top. Your run is still 2: only level 9 adds to it."),
        (at(9, helped=True), "You stay at the top. Your best run is 2 in a row without help."),
        (at(9), "You stay at the top. Your run is 1 in a row without help. Your best is 2."),
        (at(9, solved=False), "Down to level 8. Solve two in a row without help to go up."),
        (at(8), "You stay on level 8. Solve one more without help to go up."),
        (at(8), "You have reached the top! Your best run is 2 in a row without help."),
    ]
    results = []
    for result, sentence in story:
        results.append(result)
        move = latest_move(results)
        assert move.sentence == sentence
        assert move.reached_top == ("reached the top" in sentence)


FIRST_LADDER = [
    Level(3, 6, "easy"),
    Level(3, 6, "medium"),
    Level(4, 6, "easy"),
    Level(5, 8, "easy"),
    Level(3, 6, "hard"),
    Level(4, 6, "medium"),
    Level(5, 8, "medium"),
    Level(4, 6, "hard"),
    Level(5, 8, "hard"),
]


def as_the_first_ladder_counted(results):
    """The level, the best, and how many more to solve, by the rules of the release that had it."""
    number, best, run, needed = 1, 0, 0, 1
    for result in results:
        played = FIRST_LADDER.index(result.level) + 1
        if not result.solved and played <= number:
            number, run, needed = max(number - 1, 1), 0, 2
        elif not result.solved or result.helped:
            run = 0
        else:
            best = max(best, played)
            if played >= number:
                run += 1
            if run >= needed:
                number, run = min(played + 1, 9), 0
    return number, best, needed - run


old_results = st.builds(
    Result,
    level=st.sampled_from(LEVELS),
    solved=st.sampled_from([True, True, False]),
    helped=st.sampled_from([False, False, True]),
    under_first_ladder=st.just(True),
)


@given(st.lists(old_results, max_size=40))
def test_no_level_or_best_falls_because_the_levels_have_a_new_order(results):
    number, best, to_go_up = as_the_first_ladder_counted(results)
    standing = standing_after(results)
    assert standing.number == number
    assert standing.best >= best
    assert standing.needed - standing.run == to_go_up
    solved = [result.level.number for result in results if result.solved_without_help]
    assert standing.best >= max(solved, default=0)


def test_new_results_go_on_from_where_the_first_ladder_left_the_player():
    old = [Result(level, True, False, under_first_ladder=True) for level in FIRST_LADDER[:4]]
    assert standing_after(old).number == 5
    assert latest_move([*old, at(5)]).sentence.startswith("Up to level 6.")


def test_it_settles_near_seven_solved_in_ten():
    chance, standing, solved = Random(0), Standing(), []
    for _ in range(4000):
        solved.append(chance.random() < 1.15 - 0.09 * standing.number)
        standing = standing.after(Result(standing.level, solved[-1], False))
    assert mean(solved) == pytest.approx(0.7, abs=0.03)
