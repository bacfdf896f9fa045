import re
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from itertools import product

import pytest

from mastermind_tui.game import clock
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.ladder import LEVELS
from mastermind_tui.reasoning.puzzles import new_puzzle
from mastermind_tui.storage.statistics import Record
from tests.storage.helpers import puzzle_of
from tests.support.games import CLASSIC, QUICK, game_of, played
from tests.support.player import PHONE, playing

WASTEFUL, UNMIXED = "1123 1123 1132", "1111"


def won_by(guesses, **details):
    return game_of(guesses[-4:], guesses, **details)


async def test_figures_charts_and_games_to_review(store):
    async with playing(size=(77, 40)) as player:
        await player.press("s")
        assert "No finished games yet." in player.text
        store.save(game_of("123", "456", QUICK).resign())
        store.save(won_by("1123 1214 1215", helped=True))
        store.save(won_by("1122 3445 3446 4365"))
        await player.click("Back")
        await player.click("Stats")
        await player.sees("2 100 3.5 2 2 played % won average streak best")
        assert "3 ░" in player.text_of("WinsChart")
        assert "░ 1 played with help" in player.text
        assert "Won in 4 skill 96 Classic" in player.text
        await player.click(player.find("Quick", "Classic"))
        assert "1 0 - 0 0 played" in player.text
        assert "Classic" not in player.text_of("RecentGames")
        await player.click("Record")
        await player.sees("2 100 3.5")
        await player.click("Won in 4")
        assert player.screen == "ReviewScreen"


def columns(player):
    """For each game, the glyphs of its column from the bottom up. No colour is read."""
    chart = player.app.screen.query_one("WasteChart")
    lines = [line[2::2] for line in chart.draw()[:-1]][::-1]
    return [
        "".join("█" if "reverse" in cell.style else cell.text.strip()[:1] for cell in cells)
        for cells in zip(*lines, strict=True)
    ]


async def test_the_chart_has_a_column_for_each_game_and_practice_deals_its_worst_rule(store):
    for guesses in [WASTEFUL] * 6 + [UNMIXED] * 9 + ["1123"]:
        store.save(won_by(guesses))
    store.save(won_by(UNMIXED, helped=True))
    store.save(won_by(WASTEFUL, counted=False))
    for _ in range(10):
        store.save(game_of("654", "111 222 333", QUICK))
    async with playing() as player:
        await player.press("s")
        await player.sees("You now waste 0.4 guesses a game, down from 1.1.")
        assert "Guesses wasted in each game" in player.text
        assert columns(player) == [*["████░"] * 6, *["≡="] * 9, "_", "≡=h"]
        assert "not counted Friend's code" in player.text
        await player.press("right")
        await player.sees("You waste 100% of your chance, as before.")
        assert "Chance wasted in each game" in player.text
        await player.press("left")
        await player.sees("l Practise: Make it fit")  # The ten latest games alone would not say so.
        await player.press("l")
        await player.sees("1 of 5")
        assert "Make it fit:" in player.text


async def test_practise_deals_the_rule_and_the_board_that_its_tab_names(store):
    store.save(won_by(UNMIXED))
    for _ in range(2):
        store.save(game_of("654", "111 222 333", QUICK))
    async with playing() as player:
        await player.press("s")
        await player.sees("Practise: Make it fit")
        await player.press("l")
        await player.sees("Make it fit:")
        assert player.app.screen.model.game.rules.length == QUICK.length
        await player.press("escape", "right")
        await player.sees("Practise: Try new numbers")
        await player.press("l")
        await player.sees("Try new numbers:")


async def test_one_very_bad_game_goes_off_the_scale_and_does_not_flatten_the_rest(store):
    for game in won_by(WASTEFUL), game_of("4456", "1123", helped=True).resign():
        store.save(game)
    async with playing() as player:
        await player.press("s")
        await player.sees("▓ giving up")
        assert columns(player) == ["████░", "h▓▓▓▲"]
        assert "▲9" in player.text


async def test_equal_counts_get_equal_bars_however_many_had_help(store):
    for guesses, helped in product(("1215", "1123 1215", "1123 1214 1215"), (0, 1, 2)):
        store.save(won_by(guesses, helped=helped < len(guesses.split()) - 1))
    async with playing(size=(81, 24)) as player:
        await player.press("s")
        bars = [line[1].text for line in player.app.screen.query_one("WinsChart").draw() if line]
        assert len({len(bar) for bar in bars}) == 1
        assert len(set(bars)) == 3


async def test_a_phone_opens_at_the_top_and_scrolls_by_taps_and_keys(store):
    store.save(won_by("1122 3445 3446 4365"))
    async with playing(size=PHONE) as player:
        await player.click("Stats")
        await player.sees("So far you waste 0.3 guesses a game.")
        await player.click("Down")
        await player.press("pagedown")
        assert "Won in 4 skill 96 Classic" in player.text
        await player.press("pageup", "pageup")
        assert "1 100 4.0 1 1 played % won average streak best" in player.text


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_the_ladder_has_one_tab_that_shows_the_climb(store, size):
    for secret, guess, helped in (
        ("121", "121", False),
        ("121", "121", True),
        ("121", "111", False),
    ):
        store.save(replace(played(puzzle_of(secret, "112 334"), guess), helped=helped))
    async with playing(size=size) as player:
        await player.press("s")
        assert "Ladder" in player.lines[1]
        assert "level best played % solved" in player.text
        assert "1 3×6 counting ★ best✓○✗".replace(" ", "") in player.text.replace(" ", "")
        assert ("Guesses needed" in player.text, "Practise" in player.text) == (False, False)


@pytest.mark.parametrize("size", [(80, 21), PHONE])
async def test_at_the_top_of_the_ladder_the_run_is_a_sixth_figure(store, size):
    for level in [*LEVELS, LEVELS[-1], LEVELS[-1]]:
        puzzle = new_puzzle(level)
        store.save(puzzle.play(puzzle.code))
    async with playing(size=size) as player:
        await player.press("s")
        await player.sees("run at top best run")
        assert re.findall(r"\d+", player.text_of("Figures")) == ["9", "9", "11", "100", "3", "3"]


async def test_the_daily_puzzle_has_a_record_and_a_streak_of_its_own(store):
    store.save(won_by("1215"))
    for days_ago in 3, 1, 0:
        then = clock.now() - timedelta(days=days_ago)
        puzzle = replace(daily_puzzle(then.date()), started=then)
        store.save(puzzle.play(puzzle.code))
    async with playing(size=(77, 24)) as player:
        await player.press("s")
        assert "Daily puzzle" in player.lines[1]
        await player.sees("3 100 0 2 2 played % solved with help streak best")
        assert "Guesses needed" not in player.text
        await player.press("right")
        await player.sees("Guesses needed")
        assert "days in a row" not in player.text


async def test_the_share_won_is_never_rounded_to_all_and_hatching_is_explained_only_if_drawn(store):
    store.save(game_of("1215", "1111", helped=True).resign())
    for _ in range(100):
        store.save(won_by("1215"))
    async with playing(size=(77, 40)) as player:
        await player.press("s")
        assert (">99" in player.text, "1 played with help" in player.text) == (True, True)
        assert "░ 1 played" not in player.text


@pytest.mark.parametrize("size", [PHONE, (78, 12), (80, 24), (140, 12)])
async def test_long_figures_and_the_bars_are_whole_at_any_size(size, store, monkeypatch):
    wins = Counter({4: 999_998})
    record = Record(CLASSIC, played=999_999, wins=wins, streak=234_567, best_streak=345_678)
    monkeypatch.setattr("mastermind_tui.ui.statistics.screen.statistics", lambda _: [record])
    store.save(won_by("1215"))
    async with playing(size=size) as player:
        await player.press("s")
        assert all(figure in player.text for figure in ("999999", ">99", "234567", "345678"))
        await player.press("pagedown", "pagedown")
        if size != PHONE:
            assert "999,998" in player.text
