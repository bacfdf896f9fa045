from collections import Counter
from statistics import mean

import pytest

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.method import Habit
from mastermind_tui.storage.statistics import Record
from mastermind_tui.ui.messages import Practise
from mastermind_tui.ui.statistics.records import pages_of
from mastermind_tui.ui.statistics.screen import StatisticsScreen
from tests.storage.helpers import puzzle_of
from tests.support.games import CLASSIC, QUICK, game_of, played
from tests.support.player import PHONE, playing

WASTEFUL, UNMIXED = "1123 1123 1132", "1111"


def won_by(guesses, **details):
    return game_of(guesses[-4:], guesses, **details)


def practice_asked_for(player, monkeypatch):
    """The rules that the screen asks the app to open Practice on, as it asks."""
    asked, screen = [], player.app.screen
    post = screen.post_message
    monkeypatch.setattr(
        screen,
        "post_message",
        lambda sent: asked.append(sent.habit) if isinstance(sent, Practise) else post(sent),
    )
    return asked


async def test_figures_charts_and_games_to_review(store, monkeypatch):
    async with playing(size=(80, 21)) as player:
        await player.press("s")
        assert "No finished games yet." in player.text
        asked = practice_asked_for(player, monkeypatch)
        await player.click("Practise")
        assert asked == [None]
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
        await player.click("Record")
        assert "2 100 3.5" in player.text
        await player.click("Won in 4")
        assert player.screen == "ReviewScreen"


async def test_each_rule_is_set_against_the_games_before_and_the_worst_is_practised(
    store, monkeypatch
):
    unaided = [WASTEFUL] * 2 + [UNMIXED] * 10
    for guesses in unaided:
        store.save(won_by(guesses))
    store.save(won_by(WASTEFUL, helped=True))
    store.save(won_by(WASTEFUL, counted=False))
    async with playing() as player:
        await player.press("s")
        await player.sees("last 10 against 2 before")
        card = player.text_of("HabitCard").replace("━", "").replace("  ", " ")
        assert "Make it fit 0.0 ▼ better was 1.0 Try new numbers 0.5 ▲ worse was 0.0" in card
        skills = [report_on(won_by(guesses)).skill for guesses in unaided]
        assert f"{mean(skills):.0f} on average" in player.text
        assert "not counted Friend's code" in player.text
        assert "with help Classic" in player.text
        asked = practice_asked_for(player, monkeypatch)
        await player.press("p", "pagedown")
        assert player.app.focused.highlighted > 0
        await player.resize(*PHONE)
        assert "Make it fit 0.0 ▼ was 1.0" in player.text
        await player.click("Practise: Try new numbers")
        assert asked == [Habit.NEW] * 2


async def test_a_phone_opens_at_the_top_and_scrolls_by_taps_and_keys(store):
    store.save(won_by("1122 3445 3446 4365"))
    async with playing(size=PHONE) as player:
        await player.click("Stats")
        await player.sees("in the last game")
        assert "was" not in player.text
        await player.click("Down")
        await player.press("pagedown")
        assert "96 on average" in player.text
        assert "Won in 4 skill 96 Classic" in player.text
        await player.press("pageup", "pageup")
        assert "1 100 4.0 1 1 played % won average streak best" in player.text


async def test_the_grades_of_puzzle_share_a_page(store):
    for grade, guess in (("hard", "1215"), ("easy", "1215"), ("hard", "1111")):
        store.save(played(puzzle_of(grade=grade), guess))
    async with playing(size=(80, 21)) as player:
        await player.press("s")
        assert "Puzzles" in player.lines[1]
        assert "3 2 67 played won % won" in player.text
        assert "streak best Easy 1 100 1 1 Hard 2 50 0 1" in player.text_of("GradeTable")
        assert "Guesses needed" not in player.text
        assert "Finish a game without help" in player.text_of("HabitCard")


def test_the_share_won_is_never_rounded_to_all_and_hatching_is_explained_only_if_drawn():
    [page] = pages_of([Record(CLASSIC, played=101, played_with_help=1, wins=Counter({1: 100}))])
    assert (page.figures()["% won"], page.help_note()) == (">99", "1 played with help")


@pytest.mark.parametrize("size", [PHONE, (78, 12), (80, 24), (140, 12)])
async def test_long_figures_and_the_bars_are_whole_at_any_size(size):
    wins = Counter({4: 999_998})
    record = Record(CLASSIC, played=999_999, wins=wins, streak=234_567, best_streak=345_678)
    async with playing(size=size) as player:
        await player.app.push_screen(StatisticsScreen([record], []))
        await player.settle()
        assert all(figure in player.text for figure in ("999999", ">99", "234567", "345678"))
        if size != PHONE:
            assert "999,998" in player.text
