import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.game.model.play import GameModel
from tests.support.games import game_of

EDITS = st.sampled_from(
    [
        *(("type", key) for key in "1237x."),
        *(("move", step) for step in (-1, 1)),
        *(("cycle", place, step) for place in range(4) for step in (-1, 1)),
        *((name,) for name in ("erase", "delete", "recall")),
        ("paste", "1 2 3 4"),
        ("paste", "12"),
    ]
)


@given(st.lists(EDITS, max_size=30))
def test_editing_costs_no_guess_and_keeps_the_cursor_where_it_shows(edits):
    model = GameModel(game := game_of("1215", "1122"))
    for name, *arguments in edits:
        getattr(model, name)(*arguments)
        assert model.game is game
        assert 0 <= model.draft.cursor < 4 + model.draft.full


def test_subscribers_hear_of_each_change_in_order_until_they_leave():
    model, heard = GameModel(game_of("1215")), []

    def first():
        heard.append(("first", model.draft.cells[0]))

    model.subscribe(first)
    model.subscribe(lambda: heard.append(("second", model.refusal is not None)))
    model.type("3")
    model.unsubscribe(first)
    model.type("9")
    assert heard == [("first", 3), ("second", False), ("second", True)]


def test_a_refusal_goes_at_the_next_key():
    model = GameModel(game_of("1215", "1122"))
    model.submit()
    assert model.refusal == "Too short: 0 numbers given, 4 needed."
    model.type("1")
    assert model.refusal is None


@pytest.mark.parametrize("keys", ["1..5", "1__5", "1 · · 5"])
def test_a_dot_leaves_a_gap_and_backspace_takes_back_what_was_typed_last(keys):
    model = GameModel(game_of("1215"))
    for key in keys:
        model.type(key)
    assert (model.draft.cells, model.draft.cursor) == ((1, None, None, 5), 1)
    model.type("3")
    model.erase()
    model.erase()
    assert (model.draft.cells, model.draft.cursor) == ((1, None, None, None), 3)


def test_check_is_help_from_the_moment_that_it_shows_something():
    model = GameModel(game_of("1215"))
    model.set_checking(True)
    model.type("1")
    assert not model.game.helped
    model.submit_text("1122")
    assert model.game.helped


def test_filling_the_last_cell_returns_to_the_first_gap():
    model = GameModel(game_of("1215"))
    model.move(1)
    for key in "2346":
        model.type(key)
    assert model.draft.cells == (6, 2, 3, 4)


def test_the_gaps_are_filled_without_typing_over_what_was_supposed():
    model = GameModel(game_of("1215"))
    for key in "1.3.24":
        model.type(key)
    assert (model.draft.cells, model.draft.cursor) == ((1, 2, 3, 4), 4)
