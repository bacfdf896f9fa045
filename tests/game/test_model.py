from hypothesis import given
from hypothesis import strategies as st

from mastermind_tui.game.model.play import GameModel
from tests.support.games import game_of

EDITS = st.sampled_from(
    [
        *(("type", key) for key in "1237x"),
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


def test_a_refusal_gives_way_to_the_feedback_at_the_next_key():
    model = GameModel(game_of("1215", "1122"))
    model.submit()
    assert model.shown.text == "Too short: 0 numbers given, 4 needed."
    model.type("1")
    assert model.shown.text == "3 numbers correct, 1 number in correct position"


def test_filling_the_last_cell_returns_to_the_first_gap():
    model = GameModel(game_of("1215"))
    model.move(1)
    for key in "2346":
        model.type(key)
    assert model.draft.cells == (6, 2, 3, 4)
