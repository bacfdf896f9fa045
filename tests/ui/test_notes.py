import re

import pytest
from textual import events

from tests.support.games import cross, tick
from tests.support.player import CLASSIC_1215, PHONE, playing


def stored_notes(store):
    return set(store.current(*store.unfinished()).notes)


async def test_by_clicks_in_one_position_or_everywhere_and_back(store):
    async with playing(CLASSIC_1215) as player:
        bright = player.ink_at(player.palette(4))
        await player.click(player.note(2, position=3))
        await player.click(player.note(4))
        assert "2 2 2 · 2 3 3 3 3 3 4 · · · ·" in player.text_of("NotesGrid")
        assert stored_notes(store) == {cross(2, 3), cross(4)}
        assert player.ink_at(player.palette(4)) != bright
        await player.click(player.note(4))
        await player.type("1")  # the keys still go to the row
        assert (stored_notes(store), player.row) == ({cross(2, 3)}, "1 [·] · ·")
        assert player.ink_at(player.palette(4)) == bright


async def test_by_keys(store):
    async with playing(CLASSIC_1215) as player:
        await player.press("m", "6", "right", "right", "1", "down", "space", "9")
        assert player.message == "The notes have the numbers 1 to 6."
        await player.press("up", "space", "left", "3", "enter", "5")
        assert stored_notes(store) == {cross(6), cross(2, 2), cross(3, 1)}
        assert player.row == "5 [·] · ·"


async def test_on_a_phone_they_open_beside_the_rows_by_a_tap(store):
    async with playing(CLASSIC_1215, PHONE) as player:
        await player.type("1122\n")
        await player.click("Notes")
        await player.click(player.note(5, position=1))
        assert "1 2 2 ●◐◐○ 3 1" in player.text
        await player.click("Notes")
        assert (stored_notes(store), player.row) == ({cross(5, 1)}, "[·] · · ·")


async def test_they_are_no_help_block_nothing_and_come_back(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("m1m1111\nq")
    async with playing() as player:
        await player.press("enter")
        assert "1 · · · ·" in player.text_of("NotesGrid")
        await player.type("1215\nr")
        assert "·" not in player.text_of("NotesGrid")
    assert [(game.won, game.helped) for game in store.finished()] == [(True, False)]


async def test_the_cursor_stays_while_another_window_has_the_focus(store):
    async with playing(CLASSIC_1215) as player:
        await player.press("m", "right", "right")
        await player.send(events.AppBlur())
        await player.send(events.AppFocus())
        await player.type("3")
        assert stored_notes(store) == {cross(3, 2)}


async def test_a_click_on_the_board_gives_the_keys_back_to_the_row(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("m")
        await player.click(player.palette(1))
        await player.type("122\n")
        assert ("9 guesses left" in player.text, stored_notes(store)) == (True, set())


async def test_they_let_go_of_the_keys_when_the_game_ends_elsewhere(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("m")
        store.save(store.unfinished()[0].play((1, 2, 1, 5)))
        await player.press("3", "tab", "enter")
        assert "You broke the code in 1 guess! 1 2 1 5" in player.text


async def test_crossing_out_everywhere_and_back_keeps_the_marks_that_were_there(store):
    async with playing(CLASSIC_1215) as player:
        await player.press("m", "right", "1", "left", "1", "1")
        assert stored_notes(store) == {cross(1, 1)}
        await player.click("End notes")
        await player.type("2")
        assert player.row == "2 [·] · ·"


async def test_a_number_is_ticked_and_a_position_settled_by_keys(store):
    async with playing(CLASSIC_1215) as player:
        await player.press("m", "5", "y", "5", "right", "1")
        assert stored_notes(store) == {cross(5), tick(5), tick(1, 1)}
        await player.press("1", "left", "5")
        assert stored_notes(store) == {cross(5)}


async def test_and_by_a_right_click_or_by_taps(store):
    async with playing(CLASSIC_1215) as player:
        await player.click(player.note(2, position=2), button=3)
        assert stored_notes(store) == {tick(2, 2)}
        await player.resize(*PHONE)
        for button in ("Notes", "Tick"):
            await player.click(button)
        await player.click(player.note(5))
        assert stored_notes(store) == {tick(2, 2), tick(5)}


@pytest.mark.parametrize(
    ("keys", "grid"),
    [
        ("m 4 y 4 4", "3 3 3 3 3 4 · · · · 5"),
        ("m y right 3 4 4", "2 · 2 2 2 3✓ 3✓ 3 3 3 4 · 4 4 4"),
        ("m y right 4 4", "3 3 3 3 3 4 4 4 4 4 5 5 5 5 5"),
        ("m y right right 3 right 3 3", "2 2 · 2 2 3✓ 3 3✓ 3 3"),
    ],
)
async def test_taking_a_mark_back_leaves_the_others(keys, grid):
    async with playing(CLASSIC_1215, (120, 24)) as player:
        await player.press(*keys.split(), "m")
        assert grid in player.text_of("NotesGrid")


async def test_a_cross_that_follows_from_another_mark_says_so(store):
    async with playing(CLASSIC_1215) as player:
        await player.press("m", "4", "right", "4")
        assert player.message.startswith("That follows from your other marks")
        assert stored_notes(store) == {cross(4)}


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_they_show_on_the_played_chips_without_colour(size, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(CLASSIC_1215, size) as player:
        await player.type("1234\n5612\n")
        keys = "m 3 y 2 5 right 1 y 5 right right right 4 m"
        await player.press(*keys.split())
        assert ("1● 2✓ 3 4×" in player.text, "5◐ 6 1✓ 2✓" in player.text) == (True, True)
        out, unmarked = (player.style_at(player.find(*at)) for at in (("3", "4×"), ("6", "5◐")))
        assert (bool(out.reverse), bool(unmarked.reverse)) == (False, True)


async def test_a_letter_gets_the_error_of_the_notes():
    async with playing(CLASSIC_1215) as player:
        await player.type("mz")
        assert player.message == "The notes have the numbers 1 to 6."


@pytest.mark.parametrize("size", [(120, 13), (140, 12), (34, 12)])
async def test_in_a_short_window_they_follow_the_number_being_marked(size):
    async with playing("--length 4 --guesses 10 --symbols 9", size) as player:
        await player.press("m", "right")
        for number in "95162":
            await player.press(number)
            assert re.search(rf"{number} *│ *\[?·", "\n".join(player.lines)), number


async def test_a_classic_game_has_all_its_notes_in_view_in_an_editors_panel():
    async with playing(CLASSIC_1215, (120, 13)) as player:
        await player.press("m")
        assert player.text_of("#notes-card").startswith("Your notes")
        assert player.text_of("#notes-card").endswith("5 5 5 5 5 6 6 6 6 6")
