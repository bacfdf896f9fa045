import pytest

from mastermind_tui.game.daily import daily_game
from tests.support.games import SUPER, game_of
from tests.support.player import PHONE, playing


async def test_it_opens_on_quick_and_enter_starts():
    async with playing() as player:
        assert player.text_of("#sentence") == "Pattern length is 3. Maximum number of guesses is 3."
        assert "wins only 45 games of 120" in player.text_of("#about")
        await player.pilot.press("enter")
        await player.settle()
        assert player.row == "[·] · ·"


async def test_each_other_preset_is_one_key_or_click_away():
    async with playing() as player:
        await player.press("left")
        assert (
            player.text_of("#sentence") == "Pattern length is 5. Maximum number of guesses is 12."
        )
        await player.click("Quick")
        await player.press("right")
        assert (
            player.text_of("#sentence") == "Pattern length is 4. Maximum number of guesses is 10."
        )


async def test_the_sentence_follows_typing_and_clicking():
    async with playing() as player:
        await player.press("5", "tab", "2", "4")
        assert (
            player.text_of("#sentence") == "Pattern length is 5. Maximum number of guesses is 24."
        )
        await player.click(player.find("−", "Pattern length"))
        await player.click(player.find("+", "Number of guesses"))
        await player.click("Hard mode")
        assert (
            player.text_of("#sentence") == "Pattern length is 4. Maximum number of guesses is 25."
        )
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
        ("", "6 down down 4", "6 numbers without repeats need at least 6 to choose from, not 4"),
        ("--code 1215", "3", "The code that was set needs a length of 4."),
    ],
)
async def test_unplayable_settings_say_why_and_do_not_start(flags, keys, reason):
    async with playing(flags) as player:
        await player.press(*keys.split(), "enter")
        assert reason in player.text_of("#sentence")
        assert "Guess #1" not in player.text


async def test_settings_and_theme_are_remembered_but_do_not_change_a_flag():
    async with playing() as player:
        await player.press("left", "t", "enter")
    async with playing() as player:
        assert (
            player.text_of("#sentence") == "Pattern length is 5. Maximum number of guesses is 12."
        )
        assert player.app.theme == "light"
    async with playing("--guesses 7") as player:
        assert player.text_of("#sentence") == "Pattern length is 5. Maximum number of guesses is 7."
    async with playing("--length 2 --guesses 7") as player:
        assert "2 numbers from 1 to 6, no repeats" in player.text


async def test_the_quieter_settings_by_clicks_and_keys():
    async with playing() as player:
        await player.click(player.find("+", "Highest number"))
        await player.click("Repeats")
        await player.press("down", "space")
        await player.click("Start")
        assert "Custom, hard 3 from 1 to 7, repeats" in player.text


async def test_the_lit_button_is_the_one_that_enter_presses():
    def lit():
        return [b for b in ("Start", "Daily") if player.fill_at(b) == player.accent]

    async with playing() as player:
        assert lit() == ["Start"]
        await player.press(*["down"] * 7)
        assert lit() == ["Daily"]
        await player.press("enter")
        assert (player.screen, "Daily" in player.text) == ("BoardScreen", True)


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_it_shows_how_the_daily_stands(store, set_clock, size):
    def win(day):
        set_clock(f"2026-03-0{day}T09:00")
        store.save(daily_game().play(daily_game().code))

    win(1)
    set_clock("2026-03-02T09:00")
    async with playing(size=size) as player:
        assert "to do, streak 1" in player.text
    win(2)
    async with playing(size=size) as player:
        assert "won, streak 2" in player.text


async def test_the_key_bar_is_clickable():
    async with playing() as player:
        await player.click("Theme")
        assert player.fill_at((0, 0)) == "#faf8f3"
        await player.click("Quit")
        assert player.app.return_code == 0


@pytest.mark.parametrize(
    "away",
    [["d"], ["p", "enter", "escape", "escape"], ["escape"]],
    ids=["daily", "puzzle", "continue"],
)
async def test_a_chosen_preset_outlasts_a_game_with_rules_of_its_own(store, away):
    store.save(game_of("1215", "1122"))
    async with playing() as player:
        await player.press("left")
        await player.press(*away, "n")
        assert (
            player.text_of("#sentence") == "Pattern length is 5. Maximum number of guesses is 12."
        )
    assert store.last_rules() == SUPER


async def test_unplayable_settings_are_not_remembered():
    async with playing() as player:
        await player.type("7dn")
        assert player.text_of("#sentence") == "Pattern length is 3. Maximum number of guesses is 3."


async def test_the_daily_is_new_after_midnight(store, set_clock, monkeypatch):
    monkeypatch.setattr("mastermind_tui.ui.setup.screen._CLOCK_SECONDS", 0.01)
    set_clock("2026-03-01T23:59:59")
    store.save((daily := daily_game()).play(daily.code))
    async with playing() as player:
        assert "Today: won, streak 1" in player.text
        set_clock("2026-03-02T00:00:01")
        await player.until(lambda: "Today: to do, streak 1" in player.text)
