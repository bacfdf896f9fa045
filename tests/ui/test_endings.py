import threading

import pytest

from mastermind_tui.game.daily import daily_game
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.storage.statistics import statistics
from mastermind_tui.ui import thinking
from tests.support.games import QUICK, code, game_of
from tests.support.player import CLASSIC_1215, PHONE, playing


async def test_a_doubled_enter_does_not_skip_the_win():
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n1215\n\n\n")
        assert "You broke the code in 2 guesses! 1 2 1 5" in player.text
        await player.click("Board")
        assert player.text_of("Board").startswith("1 2 1 5 10")
        await player.click("Result")
        await player.press("right", "enter")
        assert "10 guesses left" in player.text


async def test_a_loss_is_the_first_sight_of_the_code():
    async with playing("--code 654 --guesses 2") as player:
        await player.type("111\n222")
        assert "654" not in player.text.replace(" ", "")
        await player.press("enter")
        assert "unable to break the code in 2 guesses. Code pattern is: 654." in player.text
        assert player.text.replace(" ", "").count("654") == 1
        await player.click("New")
        assert player.text_of("#sentence") == "Pattern length is 3. Maximum number of guesses is 2."


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_the_figures_come_without_moving_anything(store, size):
    store.save(game_of("1215", "1215"))
    store.save(game_of("4365", "1122 3445 3446"))
    async with playing(size=size) as player:
        await player.press("enter")
        thinking._thread.submit((coach_is_free := threading.Event()).wait, 60)
        await player.type("4365\n")
        places = [player.find(text) for text in ("You broke", "skill", "Review", "Quit")]
        assert "4 guesses skill streak Review" in player.text.replace("v R", "R")
        coach_is_free.set()
        await player.sees("4 96 2 guesses skill streak Make it fit: guess 3")
        assert [player.find(text) for text in ("You broke", "skill", "Review", "Quit")] == places


@pytest.mark.parametrize("helped", [False, True])
async def test_the_end_says_if_the_game_was_with_help(store, helped):
    store.save(game_of("1215", "1122", helped=helped))
    async with playing(size=PHONE) as player:
        await player.type("\n1215\n")
        await player.sees("You broke the code")
        assert ("With help" in player.text) == helped


async def test_the_dialog_is_painted_once_with_one_lit_button(monkeypatch):
    async with playing(CLASSIC_1215) as player:
        regions = set()

        def painted():
            regions.update(box.region for box in player.app.screen.query("Dialog") if box.region)

        monkeypatch.setattr(player.app, "post_display_hook", painted)
        await player.type("1215\n")
        await player.think()
        assert len(regions) == 1
        buttons = ("Review", "Random code", "Share", "New", "Board", "Quit")
        assert [b for b in buttons if player.fill_at(b) == player.accent] == ["Review"]
        await player.click("Quit")
        assert player.app.return_code == 0


@pytest.mark.parametrize("rules", [QUICK, *(Rules(n, 12, 9) for n in range(1, 7))], ids=str)
async def test_the_last_guess_stays_in_view(store, rules):
    store.save(Game(rules, code("654321"[: rules.length])).play((1,) * rules.length))
    async with playing() as player:
        await player.press("enter")
        board = player.app.screen.query_one("Board")
        await player.type("654321"[: rules.length] + "\n")
        lines = ("".join(span.text for span in line) for line in board.draw())
        end = board.region.x + next(line for line in lines if "●" in line).rindex("●")
        assert end < player.app.screen.query_one("Dialog").region.x


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 36), (150, 46)])
async def test_the_dialog_stands_beside_the_board_if_it_can_and_moves_it_only_if_it_must(size):
    async with playing(CLASSIC_1215, size) as player:
        await player.type("1122\n")
        board = player.app.screen.query_one("Board")
        before = board.region
        await player.type("1215\n")
        assert (board.region.size, board.region == before) == (before.size, size[0] != 100)
        dialog = player.app.screen.query_one("Dialog").region
        assert (dialog.x >= board.region.right) == (size[0] >= 100)


@pytest.mark.parametrize("size", [(80, 24), PHONE, (34, 12)])
@pytest.mark.parametrize("last", ["654", "111"])
async def test_until_classic_is_played_a_quick_game_ends_on_try_classic(size, last):
    async with playing("--preset quick --code 654", size) as player:
        await player.type(f"123\n456\n{last}\n")
        await player.think()
        assert ("loses five games in eight" in player.text) == (last != "654")
        assert player.fill_at("Try classic") == player.accent
        assert "Quit" in player.text
        await player.click("Try classic")
        assert "10 guesses left" in player.text


async def test_after_a_classic_game_a_quick_one_ends_on_its_review(store):
    store.save(game_of("1215", "1215"))
    async with playing("--preset quick --code 654") as player:
        await player.type("111\n222\n333\n")
        await player.sees("Make it fit:")
        assert (player.fill_at("Review"), "classic" in player.text) == (player.accent, False)


@pytest.mark.parametrize("word", ["rygb", "red yellow", "restart", "ry", "r y"])
async def test_no_typed_word_ends_a_game(store, word):
    async with playing("--daily") as player:
        await player.type(f"1111\n{word}\n")
        assert "9 guesses left" in player.text
    assert store.latest_finished() == []


async def test_giving_up_is_deliberate_and_counts_as_a_loss(store):
    store.save(game_of("1215", "1122"))
    async with playing() as player:
        await player.type("\nr")
        assert "counts as a loss" in player.text
        await player.click("Keep playing")
        assert "9 guesses left" in player.text
        await player.click("Restart")
        await player.click(player.find("Give up", "Keep playing"))
        assert "The code was 1215." in player.text
        await player.type("12R")
        assert (player.row, player.message) == ("[·] · · ·", "A new code is hidden.")
    assert [(record.played, record.won) for record in statistics(store.database)] == [(1, 0)]
    assert store.unfinished() == []


async def test_giving_up_a_friends_code_threatens_no_loss(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\nr")
        assert "Giving up shows the code." in player.text
        await player.press("right", "enter")
    assert statistics(store.database) == []


async def test_starting_another_game_discards_none():
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n34")
        await player.click("New")
        await player.press("left", "enter", "1", "1", "1", "enter", "6", "q")
    async with playing() as player:
        assert "Enter Continue Quick: guess 2 of 3" in player.text
        await player.click("Other")
        await player.click("Continue")
        assert (player.row, "9 guesses left" in player.text) == ("3 4 [·] ·", True)


async def test_the_half_typed_row_is_stored_on_leaving_the_board(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n34n")
        assert store.current(*store.unfinished()).draft.cells == (3, 4, None, None)


@pytest.mark.parametrize(
    ("details", "offer"),
    [({"counted": False}, "Friend's code"), ({"id": "challenge 1"}, "Challenge"), ({}, "Classic")],
)
async def test_a_game_is_offered_as_what_it_is(store, details, offer):
    store.save(game_of("1215", "1122", **details))
    async with playing() as player:
        assert player.text_of("#offer") == f"{offer}: guess 2 of 10"


async def test_restart_leaves_nothing_of_a_game_without_a_guess(store):
    async with playing("--preset classic") as player:
        await player.press(*"12m3mn", "escape")
        assert player.row == "1 2 [·] ·"
        await player.type("r")
    assert store.unfinished() == []


async def test_a_friends_code_is_kept_even_untouched_and_restart_asks_first(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("red\n")
        assert [game.code for game in store.unfinished()] == [(1, 2, 1, 5)]
        await player.press("r", "right", "enter")
    assert store.unfinished() == []


async def test_the_daily_continues_and_restart_buys_no_second_try(set_clock, store):
    set_clock("2026-03-01T09:00")
    async with playing() as player:
        await player.click("Daily")
        await player.press("g")
        await player.type("1111\n")
    async with playing("--daily --hard") as player:
        assert "You began this daily without hard mode." in player.text
        assert "Daily 2026-03-01" in player.text
        assert "9 guesses left" in player.text
        await player.press("r", "tab", "enter")
        assert "Daily" not in player.text
        await player.type("ndg")
        secret = wording.digits(daily_game().code)
        assert f"unable to break the code in 1 guess. Code pattern is: {secret}." in player.text
    assert [(record.name, record.played) for record in statistics(store.database)] == [("Daily", 1)]


async def test_share_shows_a_command_that_plays_the_same_code():
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n1215\n")
        await player.click("Share")
        assert " ".join(player.app.clipboard.split()) in player.text
        flags = player.app.clipboard.partition("mastermind-tui ")[2]
    async with playing(flags) as player:
        await player.type("1215\n")
        assert "You broke the code in 1 guess!" in player.text


async def test_on_a_phone_the_end_of_a_long_shared_text_is_in_view():
    async with playing(CLASSIC_1215, PHONE) as player:
        await player.type("1111\n" * 10 + "f")
        assert "--challenge" in player.text


async def test_storage_trouble_is_told_once_as_text(home, monkeypatch):
    monkeypatch.setenv("MASTERMIND_TUI_HOME", "/dev/null/[bold]")
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3344\n")
        await player.until(lambda: "/dev/null/[bold]/games.sqlite3: Not a" in player.text)
        assert (len(player.app._notifications), player.row) == (1, "[·] · · ·")


async def test_after_the_daily_the_next_game_says_that_it_is_a_random_one():
    async with playing("--daily") as player:
        await player.type(f"{''.join(map(str, player.app.screen.model.game.code))}\n")
        assert "Play again" not in player.text
        await player.click("Random code")
        assert player.message == "A random code is hidden, under the same rules."
