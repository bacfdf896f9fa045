from mastermind_tui.game.daily import daily_game
from mastermind_tui.storage.statistics import statistics
from tests.support.games import game_of
from tests.support.player import CLASSIC_1215, playing


async def test_a_doubled_enter_does_not_skip_the_win():
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n1215\n\n\n")
        assert "You broke the code in 2 guesses! 1 2 1 5" in player.text
        await player.click("View the board")
        assert "? ?" not in player.text
        assert "1 2 1 5 ● right place" in player.text
        await player.press("enter", "right", "enter")
        assert "10 guesses left" in player.text


async def test_a_loss_is_the_first_sight_of_the_code():
    async with playing("--code 654 --guesses 2") as player:
        await player.type("111\n222")
        assert "654" not in player.text.replace(" ", "")
        await player.press("enter")
        assert "unable to break the code in 2 guesses. Code pattern is: 654. 6 5 4" in player.text
        await player.click("Change settings")
        assert "Pattern length is 3. Maximum number of guesses is 2." in player.text


async def test_quit_from_the_modal():
    async with playing(CLASSIC_1215) as player:
        await player.type("1215\n")
        await player.click("Quit")
        assert player.app.return_code == 0


async def test_restart_asks_only_when_guesses_would_be_lost(store):
    store.save(game_of("1215", "1122"))
    async with playing() as player:
        await player.type("\nr")
        assert "Give up this game?" in player.text
        await player.type("\nn")
        assert "9 guesses left" in player.text
        await player.click("Restart")
        await player.click("y  Restart")
        assert "The code was 1215." in player.text
        await player.type("12R")
        assert (player.row, "A new code is hidden." in player.text) == ("[·] · · ·", True)
    assert [(record.played, record.won) for record in statistics(store.database)] == [(1, 0)]
    assert store.unfinished() == []


async def test_starting_another_game_discards_none():
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n34n")
        await player.press("left", "enter", "1", "1", "1", "enter", "6", "q")
    async with playing() as player:
        assert "Other (1/2) Quick: guess 2 of 3" in player.text
        await player.type("o\n")
        assert (player.row, "9 guesses left" in player.text) == ("3 4 [·] ·", True)


async def test_restart_leaves_nothing_of_a_game_without_a_guess(store):
    async with playing("--preset classic") as player:
        await player.type("12nc")
        assert player.row == "1 2 [·] ·"
        await player.type("r")
    assert store.unfinished() == []


async def test_a_friends_code_can_be_continued_even_untouched(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("nc")
        assert [game.code for game in store.unfinished()] == [(1, 2, 1, 5)]
        await player.type("r")
    assert store.unfinished() == []


async def test_the_first_arrow_never_selects_quit():
    async with playing(CLASSIC_1215) as player:
        await player.type("1215\n")
        await player.press("up", "enter")
        assert "10 guesses left" in player.text


async def test_on_a_phone_a_tap_reaches_the_end_of_the_shared_text():
    async with playing(CLASSIC_1215, (34, 16)) as player:
        await player.type("1111\n" * 10 + "c")
        await player.click("More")
        assert "--challenge" in player.text


async def test_the_daily_continues_and_restart_buys_no_second_try(set_clock, store):
    set_clock("2026-03-01T09:00")
    async with playing() as player:
        await player.click("Daily")
        await player.type("1111\n")
    async with playing("--daily --hard") as player:
        assert "You began this daily without hard mode." in player.text
        assert "Daily 2026-03-01" in player.text
        assert "9 guesses left" in player.text
        await player.type("ry")
        assert "Daily" not in player.text
        await player.type("nd")
        secret = "".join(map(str, daily_game().code))
        assert f"unable to break the code in 1 guess. Code pattern is: {secret}." in player.text
    assert [(record.name, record.played) for record in statistics(store.database)] == [("Daily", 1)]


async def test_share_copies_and_shows_a_command_that_plays_the_same_code():
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n1215\n")
        await player.click("Share")
        assert " ".join(player.app.clipboard.split()) in player.text
        flags = player.app.clipboard.partition("mastermind-tui ")[2]
    async with playing(flags) as player:
        await player.type("1215\n")
        assert "You broke the code in 1 guess!" in player.text


async def test_statistics_open_a_recent_game_in_the_review(store):
    async with playing() as player:
        await player.press("s")
        assert "No finished games yet." in player.text
        store.save(game_of("1215", "1122 1215", helped=True))
        await player.press("escape")
        await player.click("Stats")
        assert "Classic Played 1" in player.text
        assert "With help 1 played, 1 won" in player.text
        await player.click("won in 2")
        await player.sees("1,296 → 36")


async def test_storage_trouble_is_told_once_as_text(home, monkeypatch):
    monkeypatch.setenv("MASTERMIND_TUI_HOME", "/dev/null/[bold]")
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3344\n")
        await player.sees("/dev/null/[bold]/games.sqlite3: Not a directory")
        assert (len(player.app._notifications), player.row) == (1, "[·] · · ·")
