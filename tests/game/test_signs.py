"""The one picture: what each played chip shows, for a row that is typed and for marks."""

from dataclasses import replace
from operator import eq

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.signs import Sign, tally
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.scoring import contradictions, score
from mastermind_tui.game.state import Game
from tests.support.games import CLASSIC, QUICK, cross, facts_in, game_of, marks_of, tick

NUMBERS = st.integers(1, 4)
ROWS = st.tuples(*[NUMBERS] * 4)
CELLS = st.tuples(*[NUMBERS | st.none()] * 4)
CLICKS = st.tuples(st.integers(1, 2), st.integers(0, 3), st.sampled_from([1, -1]))


def shown(model, row=1):
    signs = model.picture.signs(model.rules, model.game.turns[row - 1])
    return "".join(sign.value if sign else "-" for sign in signs)


def checking(game, cells, notes=()):
    model = GameModel(game, marks=marks_of(*notes))
    model.set_checking(True)
    for place, number in enumerate(cells):
        model.paint(place, number)
    return model


def after(*guesses, rules=CLASSIC):
    game = Game(rules, (6, 5, 2, 1))
    for guess in guesses:
        game = game.play(guess) if guess != game.code else game
    return game


@given(ROWS, CELLS)
def test_a_typed_row_lights_what_it_would_score_and_is_flagged_only_by_counting(guess, cells):
    model = checking(after(guess), cells)
    [turn], picture = model.game.turns, model.picture
    signs, would = picture.signs(CLASSIC, turn), score(cells, guess)
    assert (tally(signs), Sign.CORRECT in signs) == (would, False)
    assert [sign is Sign.IN_POSITION for sign in signs] == [*map(eq, guess, cells)]
    too_many = any(found > had for found, had in zip(would, turn.feedback, strict=True))
    expected = [1] * too_many if None in cells else contradictions(cells, [turn])
    assert picture.broken_rows(CLASSIC, [turn]) == expected


def test_a_row_whose_correct_are_met_has_no_peg_left_for_its_other_chips():
    game = game_of("5261", "1123 4546")
    assert [shown(checking(game, (5, 2, 6, None)), row) for row in (1, 2)] == ["--◐-", "○◐○◐"]


def test_marks_count_with_a_row_until_it_is_full():
    game = game_of("5261", "1123")
    assert shown(checking(game, (None, 2, None, None), (tick(3),))) == "○○◐✓"
    assert shown(checking(game, (5, 2, 6, 1), (tick(3),))) == "◐○◐○"


def test_a_click_steps_a_chip_and_the_other_rows_follow():
    model, seen = GameModel(game_of("5261", "1234 4516")), []
    for step in (1, 1, 1, 1, -1, -1):
        model.step_chip(1, 3, step)
        seen.append((shown(model)[3], shown(model, 2)[0]))
    assert ["".join(each) for each in seen] == ["○○", "✓✓", "●✓", "--", "●✓", "✓✓"]
    assert (facts_in(model.marks), model.game.helped, model.picture.tallied) == (
        (tick(4),),
        False,
        False,
    )


def test_one_mark_ticks_one_of_two_equal_chips_and_two_marks_say_that_there_are_two():
    model = GameModel(game_of("5261", "3344 4441"))
    model.step_square(Fact(3), -1)
    assert shown(model) == "✓---"
    for _ in range(2):
        model.step_chip(1, 3, 1)
    assert (shown(model), shown(model, 2)) == ("✓--✓", "✓---")
    model.step_chip(1, 2, 1)
    assert (shown(model), facts_in(model.marks)[-1]) == (
        "✓-○✓",
        Fact(4, copies=2, is_positive=False),
    )
    model.step_chip(1, 2, 1)
    assert (shown(model), shown(model, 2).count("✓")) == ("✓-✓✓", 2)


@pytest.mark.parametrize("repeats", [True, False])
@given(guesses=st.tuples(ROWS, ROWS), clicks=st.lists(CLICKS, max_size=12))
def test_every_click_changes_the_chip_that_was_clicked(repeats, guesses, clicks):
    model = GameModel(after(*guesses, rules=replace(CLASSIC, repeats=repeats)))
    for row, place, step in clicks:
        before = shown(model, row)[place]
        model.step_chip(row, place, step)
        assert shown(model, row)[place] != before


def test_with_no_repeats_a_second_equal_chip_earns_nothing():
    model = GameModel(
        game_of("123", "445", QUICK),
        marks=marks_of(
            tick(4),
        ),
    )
    assert shown(model) == "✓○-"


def test_undo_goes_back_mark_by_mark_and_brings_back_what_was_cleared():
    model = GameModel(game_of("5261", "1234"), marks=marks_of(cross(1), tick(2), tick(3, 3)))
    model.undo()
    model.clear_marks()
    assert (facts_in(model.marks), model.can_undo) == ((), True)
    seen = []
    for _ in range(3):
        model.undo()
        seen.append(facts_in(model.marks))
    assert (seen, model.can_undo) == ([(cross(1), tick(2)), (cross(1),), ()], False)


def test_a_chip_that_is_in_position_by_elimination_can_still_be_stepped():
    notes = (*map(cross, (1, 2, 3, 5, 6)), tick(4))
    model = GameModel(game_of("4444", "4456"), marks=marks_of(*notes))
    assert shown(model) == "●●○○"
    model.step_chip(1, 0, 1)
    assert shown(model) == "--○○"


def test_cleared_marks_come_back_after_a_stray_one_and_only_once():
    model = GameModel(
        game_of("5261", "1234"),
        marks=marks_of(
            cross(1),
        ),
    )
    model.clear_marks()
    model.step_chip(1, 1, 1)
    seen = []
    for _ in range(4):
        model.undo()
        seen.append(facts_in(model.marks))
    assert seen == [(), (cross(1),), (), ()]
