import threading

import pytest

from mastermind_tui.storage.statistics import statistics
from mastermind_tui.ui.review.screen import ReviewScreen
from tests.support.games import game_of
from tests.support.player import CLASSIC_1215, PHONE, playing

WON_IN_FOUR = ("--preset classic --code 4365", "1122\n3445\n3446\n4365\n")


async def test_it_opens_on_the_lesson_and_its_guess_and_steps_through_the_rest():
    async with playing(WON_IN_FOUR[0]) as player:
        await player.type(WON_IN_FOUR[1])
        await player.click("Review")
        await player.think()
        assert player.text_of("Takeaway") == (
            "Make it fit. Guess 3 broke this rule, and cost 0.2 guesses. "
            "The rule: Play a code that would give every guess so far its counts. "
            "Skill 96. Play like this averages 4.6 guesses; the coach 4.3."
        )
        assert player.text_of("#verdict") == "Guess 3 Weak Make it fit"
        assert "guess 2 would have three in position" in player.text_of("#reason")
        assert ("2›" in player.text, "4346" in player.text) == (True, False)
        await player.click("Split")
        assert player.text_of("SplitChart").startswith("Yours 3 4 4 6 ●")
        await player.click("Better")
        chart = player.text_of("SplitChart")
        assert chart.startswith("Yours 3446 Better 4346")
        assert all(bar in chart for bar in ("━ 14", "━ 2 you got"))
        x, y = player.find("━ 14")
        pegs = player.lines[y].rindex("●", 0, x), y
        assert player.fill_at(pegs) == player.fill_at("How the")  # or the rows would run together
        await player.press("escape")
        assert player.text_of("#remedy").startswith("Better was 4346")
        later = player.find("Later")
        await player.click(later)
        assert (player.text_of("#codes"), player.find("Later")) == (
            "Codes that fitted: 4365 4635",
            later,
        )
        await player.click("Earlier")
        await player.press("down")
        assert player.text_of("#verdict") == "Guess 2 Best"
        assert "Try again" not in player.text
        await player.click("Good")
        assert (player.text_of("#verdict"), "Better" in player.text) == ("Guess 1 Good", False)
        await player.click("Back")
        assert "Random code" in player.text


async def test_its_list_is_the_board_with_a_verdict_beside_each_row():
    async with playing(WON_IN_FOUR[0]) as player:
        await player.type("1122\n3445\n3446\n4465\n4365\nv")
        await player.sees("3 4 4 6 ◐ ◐ ◐ ○ Weak")
        weak, mistake = (player.find(verdict, "○") for verdict in ("Weak", "Mistake"))
        assert (weak[1] - mistake[1], player.ink_at(weak) == player.ink_at(mistake)) == (2, False)


async def test_the_better_guess_is_kept_back_until_it_has_been_looked_for():
    async with playing(WON_IN_FOUR[0], (150, 46)) as player:
        await player.type("1122\n3445\n3446\n4465\n4365\nv")
        await player.sees("How the 2 codes split")
        assert not any(secret in player.text for secret in ("Better was", "Could be", "Better 4"))
        await player.press("down", "enter", "escape")
        assert "Better was" not in player.text
        await player.type("\n1111\n")
        await player.sees("Not yet")
        await player.press("escape")
        await player.sees("Better was 4346")
        assert player.text_of("#verdict").startswith("Guess 3")
        await player.press("up")
        assert "Better was" not in player.text


async def test_on_a_phone_the_lesson_comes_first_and_all_else_by_taps():
    async with playing(WON_IN_FOUR[0], PHONE) as player:
        await player.type("1122\n3445\n3446\n1345\n4365\nv")
        await player.sees("Make it fit. Guesses 3 and 4 broke this rule")
        assert "Play like this averages" in player.text
        await player.click(player.find("Guesses", "Back"))
        assert "Guess 4 Mistake" in player.text
        await player.click(player.find("Better", "Split"))
        await player.sees("Codes that fitted: 4365 4635")
        await player.click("Up")
        assert "Guess 4 Mistake" in player.text
        await player.click("Split")
        assert "How the 2 codes split" in player.text
        for page in "If 1345 were", "broke this rule", "Random code":
            await player.click("Back")
            assert page in player.text


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_trying_again_judges_at_once_and_changes_nothing(store, size):
    store.save(game := game_of("4365", "1122 3445 3446 4365"))
    before = statistics(store.database)
    async with playing(size=size) as player:
        await player.type("s1")
        await player.think()
        await player.click("Try again")
        await player.type("3446\n")
        await player.think()
        assert "Make it fit. If 3446 were the code, guess 2 would have" in player.message
        assert ("✗" in player.text, "than your guess 3" in player.text) == (True, True)
        await player.type("5343\n")
        await player.think()
        assert player.message.startswith("Yes. No guess was better")
        await player.click("Go on")
        assert player.screen == "ReviewScreen"
    assert (store.finished(), store.unfinished(), statistics(store.database)) == (
        [game],
        [],
        before,
    )


async def test_each_guess_shows_what_could_have_been_known_before_it():
    async with playing("--preset classic --code 6231") as player:
        await player.type("3462\n6524\n2326\n6132\n6123\n6231\nv")
        await player.think()
        for _ in range(6):
            await player.press("up")
        await player.press("down", "h")
        await player.sees("before guess 5")
        assert player.message.startswith("Guess 3 has none in position")
        await player.type("h" * 6)
        await player.sees("The code is 6231")
        await player.press("escape", "escape", "b")
        await player.sees("Better was 6231")


async def test_a_review_that_arrives_while_its_screen_closes_is_dropped(monkeypatch):
    go = threading.Event()

    async def finish_the_review(_):
        go.set()
        await player.until(lambda: worker.is_finished)

    # The screen's children have gone by the time that this runs.
    monkeypatch.setattr(ReviewScreen, "on_unmount", finish_the_review, raising=False)
    async with playing(CLASSIC_1215) as player:
        await player.type("1215\n")
        await player.think()
        monkeypatch.setattr("mastermind_tui.ui.review.screen.report_on", lambda _: go.wait(30))
        await player.press("v", "up")  # which does not wait for it
        [worker] = player.app.workers
        await player.press("escape")
        assert player.app.failure is None


async def test_the_bars_of_two_guesses_start_on_the_same_line():
    async with playing("--preset quick --code 462", PHONE) as player:
        await player.type("111\n222\n333\nv")
        await player.think()
        await player.press("b", "s")
        first_bars = next(line for line in player.lines if "━" in line)
        assert ["━" in half for half in (first_bars[:17], first_bars[17:])] == [True, True]


async def test_the_answer_that_came_is_named_even_on_the_longest_bar():
    async with playing("--preset classic --guesses 1 --code 3456") as player:
        await player.type("1111\nv")
        await player.think()
        await player.press("b", "s")
        assert "━you got━" in player.text_of("SplitChart")
