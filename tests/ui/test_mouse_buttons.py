"""Only the left button presses things. Pilot's own clicks would bypass the gate that sees to it."""

import pytest
from textual import events

from tests.support.games import game_of
from tests.support.player import CLASSIC_1215, mouse, playing

LEFT, MIDDLE, RIGHT = 1, 2, 3


def click(at, button):
    return mouse(events.MouseDown, at, button), mouse(events.MouseUp, at, button)


@pytest.mark.parametrize(
    ("keys", "text"),
    [("3344\n", "Hint"), ("3344", "Guess #"), ("3344", "Del"), ("s", "Won in 2")],
    ids=["a button", "the board's button", "the palette", "a list"],
)
async def test_only_the_left_button_presses(store, keys, text):
    store.save(game_of("1215", "1122 1215"))
    async with playing(CLASSIC_1215, (120, 36)) as player:
        await player.type(keys)
        await player.think()
        spot = player.find(text)
        before = player.lines
        for button in (MIDDLE, RIGHT):
            await player.send(*click(spot, button))
            await player.think()
            assert player.lines == before
        await player.send(*click(spot, LEFT))
        await player.think()
        assert player.lines != before


async def test_a_right_click_steps_a_cell_and_a_chip_back():
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3")
        await player.send(*click(player.cell(0), RIGHT))
        assert player.row.startswith(("2", "[2]"))
        unmarked = player.played(1)
        await player.send(*click(player.chip(1, 3), LEFT))
        assert player.played(1) != unmarked
        await player.send(*click(player.chip(1, 3), RIGHT))
        assert player.played(1) == unmarked


async def test_a_right_press_that_leaves_the_board_does_not_keep_the_mouse():
    async with playing(CLASSIC_1215) as player:
        press = mouse(events.MouseDown, player.cell(0), RIGHT)
        await player.send(press, mouse(events.MouseUp, player.find("Help"), RIGHT))
        assert (player.screen, player.app.mouse_captured) == ("BoardScreen", None)
