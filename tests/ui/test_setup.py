import pytest

from tests.support.player import playing


async def test_it_opens_on_quick_and_enter_starts():
    async with playing() as player:
        assert "Pattern length is 3. Maximum number of guesses is 3." in player.text
        assert "wins only 45 games of 120" in player.text
        await player.pilot.press("enter")
        await player.sees("Guess #1")
        assert player.row == "[·] · ·"


async def test_each_other_preset_is_one_key_or_click_away():
    async with playing() as player:
        await player.press("left")
        assert "Pattern length is 5. Maximum number of guesses is 12." in player.text
        await player.click("Quick")
        await player.press("right")
        assert "Pattern length is 4. Maximum number of guesses is 10." in player.text


async def test_the_sentence_follows_typing_and_clicking():
    async with playing() as player:
        await player.press("5", "tab", "2", "4")
        assert "Pattern length is 5. Maximum number of guesses is 24." in player.text
        await player.click(player.find("−", "Pattern length"))
        await player.click(player.find("+", "Number of guesses"))
        await player.click(player.find("yes", "Hard mode"))
        assert "Pattern length is 4. Maximum number of guesses is 25." in player.text
        await player.click("Start")
        assert "Custom, hard" in player.text
        assert "25 guesses left" in player.text


@pytest.mark.parametrize(
    ("flags", "keys", "reason"),
    [
        ("", "7", "Pattern length cannot be 7: use 1 to 6."),
        ("", "down down 0", "Number of guesses cannot be 0: use 1 to 99."),
        ("", "down down backspace", "Number of guesses cannot be 0: use 1 to 99."),
        ("", "down down 1 0 0", "Number of guesses cannot be 100: use 1 to 99."),
        ("", "6 down down 4", "6 numbers without repeats need at least 6 symbols, not 4"),
        ("--code 1215", "3", "The code that was set needs a length of 4."),
    ],
)
async def test_unplayable_settings_say_why_and_do_not_start(flags, keys, reason):
    async with playing(flags) as player:
        await player.press(*keys.split(), "enter")
        assert reason in player.text
        assert "Guess #1" not in player.text


async def test_settings_and_theme_are_remembered_but_do_not_change_a_flag():
    async with playing() as player:
        await player.press("left", "t", "enter")
    async with playing() as player:
        assert "Pattern length is 5. Maximum number of guesses is 12." in player.text
        assert player.app.theme == "light"
    async with playing("--guesses 7") as player:
        assert "Pattern length is 5. Maximum number of guesses is 7." in player.text
    async with playing("--length 2 --guesses 7") as player:
        assert "2 numbers from 1 to 6, no repeats" in player.text
