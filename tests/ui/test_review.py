import re
import threading

import pytest

from mastermind_tui.coach.method import Method
from mastermind_tui.game.dice import dice
from mastermind_tui.game.text.wording import digits
from mastermind_tui.storage.statistics import statistics
from mastermind_tui.ui.review.screen import ReviewScreen
from tests.support.games import QUICK, game_of
from tests.support.player import CLASSIC_1215, PHONE, playing

WON_IN_FOUR = ("--preset classic --code 4365", "1122\n3445\n3446\n4365\n")


async def test_it_opens_on_the_account_and_the_costliest_guess_and_steps_through_the_rest():
    async with playing(WON_IN_FOUR[0]) as player:
        await player.type(WON_IN_FOUR[1])
        await player.click("Review")
        await player.sees("Make it fit: guess 3 could not be the code")
        assert "0.2 Make it fit" in player.text_of("AccountBar")
        assert player.text_of("GuessDetail").startswith("Guess 3 Weak Make it fit. If 3446 were")
        assert (player.lit_rows, "4346" in player.text) == ([3], False)
        assert player.played(2) == "3● 4● 4● 5○ ● ◐ ◐ ○ 3✓ 3>1 Best"
        await player.click("Better")
        assert "Better was 4346" in player.text_of("GuessDetail")
        later = player.find("Later")
        await player.click(later)
        assert ("Codes that fitted: 4365 4635" in player.text, player.find("Later")) == (
            True,
            later,
        )
        await player.click("Earlier")
        await player.press("down")
        assert ("Guess 2 Best" in player.text, "Try again" in player.text) == (True, False)
        assert player.played(2) == "3 4 4 5 ● ◐ ◐ ○ 3 1 Best"
        await player.click("Good")
        assert ("Guess 1 Good" in player.text, "Best was" in player.text) == (True, False)
        assert "Try again" in player.text
        await player.press("g")
        assert "Best was 1123" in player.text
        await player.click("Back")
        assert "Random code" in player.text


async def test_the_verdicts_beside_the_rows_are_quiet_but_for_the_chosen_guess():
    async with playing(WON_IN_FOUR[0]) as player:
        await player.type("1122\n3445\n3446\n4465\n4365\nv")
        await player.sees("Guess 4 Mistake")
        good, weak, mistake = (
            player.ink_at(player.find(verdict, "○")) for verdict in ("Good", "Weak", "Mistake")
        )
        assert good == weak != mistake


async def test_the_better_guess_is_kept_back_until_it_has_been_looked_for():
    async with playing(WON_IN_FOUR[0], (150, 46)) as player:
        await player.type("1122\n3445\n3446\n4465\n4365\nv")
        await player.sees("Guess 4 Mistake")
        assert not any(
            secret in player.text for secret in ("Better was", "Best was", "Codes that fitted")
        )
        await player.press("down", "enter", "escape")
        assert "Better was" not in player.text
        await player.type("\n1111\n")
        await player.sees("Not yet")
        await player.press("escape")
        await player.sees("Better was 4346")
        assert player.text_of("GuessDetail").startswith("Guess 3")
        await player.press("up")
        assert "Best was" not in player.text


async def test_on_a_phone_the_lesson_comes_first_and_all_else_by_taps():
    async with playing(WON_IN_FOUR[0], PHONE) as player:
        await player.type("1122\n3445\n3446\n1345\n4365\nv")
        await player.sees("Make it fit: guesses 3 and 4 could not be the code.")
        assert ("Perfect play" in player.text, player.lit_rows) == (True, [4])
        await player.click(player.find("Guesses", "Back"))
        assert "Guess 4 Mistake" in player.text
        await player.click(player.find("Better", "Hint"))
        await player.sees("Codes that fitted: 4365 4635")
        for page in "could not be the code", "Random code":
            await player.click("Back")
            assert page in player.text


async def test_in_the_smallest_window_all_can_be_read_by_taps(store):
    store.save(game_of("4456", "1111 1123 2356").resign())
    async with playing(size=(34, 12)) as player:
        await player.type("s1")
        await player.sees("broke this rule, but giving up cost more.")
        await player.until(lambda: "Down" in player.text)
        await player.click("Down")
        assert "7.7 giving up Perfect play takes 4.3 guesses." in player.text
        await player.click(player.find("Better", "Hint"))
        await player.until(lambda: "Better was 4523" in player.text and "Later" in player.text)
        await player.click("Down")
        assert "Your guess left" in player.text


async def test_a_game_that_was_given_up_is_not_called_lost(store):
    store.save(game_of("4456", "1123").resign())
    async with playing() as player:
        await player.press("s")
        await player.sees("Given up")
        await player.press("1")
        await player.sees("Classic, given up")
        assert "lost" not in player.text.lower()


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_trying_again_judges_at_once_and_changes_nothing(store, size):
    dice.seed(0)
    store.save(game := game_of("4365", "1122 3445 3446 4365"))
    before = statistics(store.database)
    async with playing(size=size) as player:
        await player.type("s1")
        await player.think()
        await player.click("Try again")
        shown = player.app.screen.model.game
        assert shown.turns != game.turns[:2]
        assert [turn.feedback for turn in shown.turns] == [turn.feedback for turn in game.turns[:2]]
        await player.type(f"{digits(shown.turns[1].guess)}\n")
        await player.sees("were the code, guess 2 would have")
        assert (player.lit_rows, "than your guess 3" in player.text) == ([2], True)
        await player.type(f"{digits(Method(shown.rules, shown.turns).guess)}\n")
        await player.sees("Yes. It fits")
        await player.click("Go on")
        assert player.screen == "ReviewScreen"
    assert (store.latest_finished(), store.unfinished(), statistics(store.database)) == (
        [game],
        [],
        before,
    )


@pytest.mark.parametrize(
    ("game", "named"),
    [
        (game_of("4516", "1123 4456 4435 4516"), "Better was 2456"),
        (game_of("163", "123 124 153", QUICK), "134 , a probe"),  # Guess 2 was Good.
    ],
)
async def test_trying_again_accepts_the_guess_that_better_has_named(store, game, named):
    store.save(game)
    async with playing() as player:
        await player.type("s1")
        await player.think()
        await player.press("g")
        await player.sees(named)
        await player.press("enter")
        await player.type(re.search(r"\d+", named)[0] + "\n")
        await player.sees("Yes.")


async def test_each_guess_shows_what_could_have_been_known_before_it():
    async with playing("--preset classic --code 6231") as player:
        await player.type("3462\n6524\n2326\n6132\n6123\n6231\nv")
        await player.think()
        for _ in range(6):
            await player.press("up")
        await player.press("down", "h")
        await player.sees("before guess 5")
        await player.type("h" * 30)
        await player.sees("code is 6231")
        await player.press("escape", "g")
        await player.sees("Best was 6231")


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
