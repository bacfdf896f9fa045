import pytest
from textual import events

from mastermind_tui.coach.method import Method
from tests.support.player import CLASSIC_1215, key_event, mouse, playing


def click(at, time=0.0):
    """As it comes from the terminal, which Pilot's clicks do not."""
    both = [mouse(events.MouseDown, at), mouse(events.MouseUp, at)]
    for event in both:
        event.time = time
    return both


@pytest.mark.parametrize(
    ("keys", "button"),
    [
        ("?", "Back"),
        ("", "Help"),
        ("1215\n", "Random code"),
        ("3344\n", "Hint"),
        ("3344\nh", "Next"),
        ("3344\n", "Marks"),
        ("3344\n", "Check"),
        ("m12", "Undo"),
        ("1111hh", "Guess #"),
        ("nb10\n10\n", "Undo"),
        ("nb10", "Score"),
    ],
)
async def test_a_double_click_on_a_button_is_one_click(keys, button):
    async with playing(CLASSIC_1215) as player:
        await player.type(keys)
        await player.think()
        x, y = player.find(button)
        await player.send(*click((x, y)))
        await player.think()
        after_one = player.lines
        for again in (click((x, y), 0.1), click((x + 1, y), 0.2)):
            await player.send(*again)
            await player.think()
            assert (player.lines, player.app.return_code) == (after_one, None)


async def test_a_second_click_counts_if_it_is_slow_or_elsewhere_or_follows_a_key():
    async with playing(CLASSIC_1215) as player:
        help_ = player.find("Help")
        await player.send(*click(help_))
        await player.send(*click(player.find("Back")))
        assert player.screen == "BoardScreen"
        await player.send(*click(help_), key_event("escape"), *click(help_))
        assert player.screen == "HelpScreen"
        back = player.find("Back")
        await player.send(*click(back), *click(back, 0.6))
        assert "Check is on" in player.message  # Its button is where Back was.


async def test_quick_clicks_on_what_stays_all_count():
    async with playing() as player:
        plus = player.find("+", "Number of guesses")
        await player.send(*click(plus), *click(plus), key_event("enter"))
        cell = player.cell(0)
        await player.send(*click(cell), *click(cell), *click(cell))
        assert (player.row[0], "5 guesses left" in player.text) == ("3", True)
        spots = [player.palette(2)] * 2 + [player.find("Del")] * 3
        await player.send(*(event for at in spots for event in click(at)))
        assert player.row == "[·] · ·"
        await player.type("111\n")
        await player.send(*click(player.chip(1, 1)), *click(player.chip(1, 1)))
        assert player.played(1).startswith("1✓")


async def test_a_button_whose_meaning_has_changed_drops_the_second_click():
    async with playing() as player:
        await player.type("l4\n")
        game = player.app.screen.model.game
        await player.paste("".join(map(str, Method(game.rules, game.turns).guess)))
        button = player.find("Guess #")
        await player.send(*click(button))
        await player.sees("Yes. ")
        await player.send(*click(button, 0.1))
        assert ("Yes. " in player.text, "1 of 3" in player.text) == (True, True)


async def test_a_double_click_does_not_submit_the_next_row():
    async with playing("--length 4 --guesses 20 --code 1215", (34, 12)) as player:
        await player.type("1111\n" * 9 + "2222")
        button = player.find("Guess #")
        await player.send(*click(button), *click(button, 0.1))
        assert (player.find("Guess #")[1], player.message[:8]) == (button[1], "1 number")
