import re

import pytest
from textual import events

from tests.support.games import cross, facts_in, tick
from tests.support.player import CLASSIC_1215, PHONE, playing


def stored_marks(store):
    return set(facts_in(store.current(*store.unfinished()).marks))


async def test_a_click_marks_a_chip_and_says_what_that_means_and_a_drag_copies_it(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("3344\n1234\n")
        bright, seen = player.style_at(player.palette(3)), []
        for button in (1, 1, 1, 3):
            await player.click(player.chip(2, 3), button)
            seen.append((player.played(1)[:5], player.message, player.style_at(player.palette(3))))
        assert [each[:2] for each in seen] == [
            ("3○ 3○", "Marked ○ no peg: there is no 3."),
            ("3✓ 3 ", "Marked ✓ correct: there is a 3."),
            ("3✓ 3 ", "Marked ● in position: position 3 is 3."),
            ("3✓ 3 ", "Marked ✓ correct: there is a 3."),
        ]
        assert [each[2] == bright for each in seen] == [False, True, True, True]
        await player.drag(player.chip(1, 4), player.cell(1))
        assert (player.row, stored_marks(store)) == ("[·] 4 · ·", {tick(3)})
        assert (" of " in player.played(1), "8 guesses left" in player.text) == (False, True)


async def test_marks_that_count_copies_come_back():
    async with playing(CLASSIC_1215) as player:
        await player.type("3344\n")
        for place in (1, 1, 2, 2, 3, 3, 4):
            await player.click(player.chip(1, place))
    async with playing() as player:
        await player.press("enter")
        assert player.played(1).startswith("3✓ 3✓ 4✓ 4○")


async def test_z_takes_back_mark_after_mark_and_the_grid_clears_them_all(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("m1234mzz")
        assert stored_marks(store) == {cross(1), cross(2)}
        await player.click("Marks")
        await player.click("Clear all")
        assert stored_marks(store) == set()
        await player.type("zmzzz")
        assert (player.message, "Undo" in player.text) == (
            "There is nothing to undo.",
            False,
        )


async def test_the_grid_opens_only_on_request_and_its_squares_step_by_clicks(store):
    async with playing(CLASSIC_1215, (120, 36)) as player:
        cell = player.cell(0)
        assert "Your marks" not in player.text
        await player.type("m")
        await player.click(player.square(2, position=3))
        await player.click(player.square(4))
        await player.click(player.square(5, position=1), button=3)
        assert "2 · 2 · 2 3 · 3 3 3 4○ · · · · 5✓ [5●] 5 5 5" in player.text_of("MarksGrid")
        assert stored_marks(store) == {cross(2, 3), cross(4), tick(5, 1)}
        assert player.cell(0) == cell


async def test_by_keys(store):
    async with playing(CLASSIC_1215) as player:
        await player.press("m", "6", "right", "right", "1", "down", "space", "9")
        assert player.message == "You can mark the numbers 1 to 6."
        await player.press(
            "up",
            "space",
            "backspace",
            "backspace",
            "backspace",
            "down",
            "space",
            "left",
            "3",
            "enter",
            "5",
        )
        assert stored_marks(store) == {cross(6), cross(2, 2), cross(3, 1)}
        assert player.row == "5 [·] · ·"


async def test_on_a_phone_they_open_beside_the_rows_by_a_tap(store):
    async with playing(CLASSIC_1215, PHONE) as player:
        await player.type("1122\n")
        await player.click("Marks")
        await player.click(player.square(5, position=1))
        assert "1 1 2 2 ●◐◐○ 3 1" in player.text
        await player.click("Marks")
        assert (stored_marks(store), player.row) == ({cross(5, 1)}, "[·] · · ·")


async def test_they_are_no_help_block_nothing_and_come_back(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("m1m1111\nq")
    async with playing() as player:
        await player.type("\nm")
        assert "1○ · · · ·" in player.text_of("MarksGrid")
        await player.type("m1215\nrm")
        assert "·" not in player.text_of("MarksGrid")
    assert [(game.won, game.helped) for game in store.latest_finished()] == [(True, False)]


async def test_the_cursor_stays_while_another_window_has_the_focus(store):
    async with playing(CLASSIC_1215) as player:
        await player.press("m", "right", "right")
        await player.send(events.AppBlur())
        await player.send(events.AppFocus())
        await player.type("3")
        assert stored_marks(store) == {cross(3, 2)}


async def test_a_click_on_the_row_takes_the_keys_back(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("m")
        await player.click(player.palette(1))
        await player.type("122\n")
        assert ("9 guesses left" in player.text, stored_marks(store)) == (True, set())


async def test_they_let_go_of_the_keys_when_the_game_ends_elsewhere(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("m")
        store.save(store.unfinished()[0].play((1, 2, 1, 5)))
        await player.press("3", "tab", "enter")
        assert "You broke the code in 1 guess! 1 2 1 5" in player.text


async def test_crossing_out_everywhere_and_back_keeps_the_marks_that_were_there(store):
    async with playing(CLASSIC_1215) as player:
        await player.press("m", "right", "1", "left", "1", "1", "1")
        assert stored_marks(store) == {cross(1, 1)}
        await player.click("Done")
        await player.type("2")
        assert player.row == "2 [·] · ·"


@pytest.mark.parametrize(
    ("keys", "marks"),
    [
        ("5 5 right 1 1", {tick(5), tick(1, 1)}),
        ("5 5 5 right 1 1 1", set()),
        ("4 right 4", {cross(4), tick(4, 1)}),
        ("4 right 4 4", {cross(4)}),
        ("right 3 3 4 4", {tick(3, 1)}),
    ],
)
async def test_a_number_steps_through_its_states_and_leaves_the_other_marks(store, keys, marks):
    async with playing(CLASSIC_1215) as player:
        await player.press("m", *keys.split())
        assert stored_marks(store) == marks


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_they_show_on_the_played_chips_without_colour(size, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(CLASSIC_1215, size) as player:
        await player.type("1234\n5612\n")
        await player.press(*"m32255", "right", *"11", *["right"] * 3, *"4m")
        assert (player.played(1)[:10], player.played(2)[:10]) == ("1● 2✓ 3○ 4", "5◐ 6 1✓ 2✓")
        out, unmarked = (player.style_at(player.chip(1, place)) for place in (3, 4))
        assert (bool(out.reverse), bool(unmarked.reverse)) == (False, True)


async def test_a_letter_gets_the_error_of_the_marks():
    async with playing(CLASSIC_1215) as player:
        await player.type("mx")
        assert player.message == "You can mark the numbers 1 to 6."


@pytest.mark.parametrize("size", [(120, 13), (140, 12), (34, 12)])
async def test_in_a_short_window_they_follow_the_number_being_marked(size):
    async with playing("--length 4 --guesses 10 --symbols 9", size) as player:
        await player.press("m", "right")
        for number in "95162":
            await player.press(number)
            assert re.search(rf"{number} *│ *\[?·", "\n".join(player.lines)), number


async def test_a_classic_game_has_all_its_marks_in_view_in_an_editors_panel():
    async with playing(CLASSIC_1215, (120, 13)) as player:
        await player.press("m")
        assert player.text_of("MarksCard").startswith("Your marks")
        assert player.text_of("MarksCard").endswith("5 5 5 5 5 6 6 6 6 6")


async def test_clearing_the_marks_twice_leaves_the_row():
    async with playing(CLASSIC_1215) as player:
        await player.press(*"34m5", "ctrl+u", "ctrl+u", "backspace", "backspace", "backspace", "m")
        assert player.row == "3 4 [·] ·"


async def test_nothing_moves_under_the_pointer_while_the_grid_is_open():
    async with playing(CLASSIC_1215) as player:
        button = player.find("Marks")
        await player.click(button)
        four = player.palette(4)
        for _ in range(2):
            await player.click(four)
        assert (player.row, player.find("Marks")) == ("4 4 [·] ·", button)


@pytest.mark.parametrize("length", [4, 5, 6])
async def test_on_a_phone_the_first_column_has_its_heading(length):
    async with playing(f"--length {length} --guesses 9", PHONE) as player:
        await player.type("m")
        assert player.text_of("MarksGrid").startswith("all")


@pytest.mark.parametrize("flags", ["--length 4", "--length 5", "--length 4 --symbols 10"])
async def test_on_a_phone_the_grid_stands_clear_of_the_board(flags):
    async with playing(f"{flags} --guesses 9", PHONE) as player:
        await player.type("m4")
        region = player.app.screen.query_one("MarksGrid").region
        lines = [player.lines[y][region.x : region.right] for y in region.line_range]
        assert {line[0] for line in lines} == {" "}
        assert lines[0].split()[:2] == ["all", "1"]
        assert lines[4].split("│")[0].endswith("  4○")


async def test_the_tenth_number_is_marked_as_0(store):
    async with playing("--symbols 10 --length 4 --guesses 9") as player:
        await player.type("m0m")
        await player.click(player.palette(0))
        assert (stored_marks(store), player.row) == ({cross(10)}, "0 [·] · ·")
