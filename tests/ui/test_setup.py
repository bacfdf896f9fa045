import pytest

from mastermind_tui.game.daily import daily_game
from mastermind_tui.game.daily_puzzle import daily_puzzle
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
        assert player.screen == "DailyChoice"


async def test_the_highest_number_goes_one_step_past_9_to_all_ten_digits():
    async with playing("--symbols 9", (34, 12)) as player:
        await player.click(player.find("+", "Highest number"))
        await player.press("right")
        assert player.text_of("#symbols") == "All ten digits − 0-9 +"
        await player.press("left")
        assert player.text_of("#symbols") == "Highest number − 9 +"


@pytest.mark.parametrize("typed", ["0", "10"])
async def test_ten_digits_can_be_typed(typed):
    async with playing() as player:
        await player.press("down", "down", "down", *typed)
        assert "from 0 to 9" in player.text_of("#about")
        await player.type("\n012")
        assert player.row == "0 1 2"


def won(game):
    return game.play(game.code)


@pytest.mark.parametrize(
    ("finished", "in_full", "in_short", "opened"),
    [
        ([], "Game to do, puzzle to do.", "both to do", "Daily 2026"),
        ([daily_game], "Game won, puzzle to do.", "puzzle to do", "Daily puzzle 2026"),
        ([daily_puzzle], "Game to do, puzzle solved.", "game to do", "Daily 2026"),
        ([daily_game, daily_puzzle], "Game won, puzzle solved.", "both done", "You broke the code"),
    ],
)
async def test_d_and_enter_play_the_daily_that_is_still_to_do(
    store, set_clock, finished, in_full, in_short, opened
):
    set_clock("2026-03-02T09:00")
    for daily in finished:
        store.save(won(daily()))
    async with playing(size=PHONE) as player:
        assert player.text_of("#daily") == f"Daily: {in_short}"
        await player.resize(80, 24)
        assert in_full in player.text
        await player.type("d\n")
        assert opened in player.text


async def test_each_daily_shows_its_streak_and_opens_by_a_tap(store, set_clock):
    set_clock("2026-03-01T09:00")
    store.save(won(daily_game()))
    store.save(won(daily_puzzle()))
    set_clock("2026-03-02T09:00")
    store.save(won(daily_game()))
    async with playing(size=(34, 12)) as player:
        await player.click("Daily")
        assert "Game: won, streak 2" in player.text
        assert player.fill_at("Puzzle: to do, streak 1") == player.accent
        await player.click("Puzzle")
        assert player.app.screen.model.game.id == daily_puzzle().id


async def test_the_key_bar_is_clickable():
    async with playing() as player:
        await player.click("Theme")
        assert player.fill_at((0, 0)) == "#faf8f3"
        await player.click("Quit")
        assert player.app.return_code == 0


@pytest.mark.parametrize(
    "away",
    [["d", "enter"], ["p", "enter", "escape", "escape"], ["escape"]],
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
        await player.type("7dgn")
        assert player.text_of("#sentence") == "Pattern length is 3. Maximum number of guesses is 3."


async def test_the_daily_is_new_after_midnight(store, set_clock, monkeypatch):
    monkeypatch.setattr("mastermind_tui.ui.setup.screen._CLOCK_SECONDS", 0.01)
    set_clock("2026-03-01T23:59:59")
    store.save((daily := daily_game()).play(daily.code))
    async with playing() as player:
        assert "Game won" in player.text
        set_clock("2026-03-02T00:00:01")
        await player.until(lambda: "Game to do" in player.text)
