import threading

import pytest

from mastermind_tui.game import wording
from mastermind_tui.game.scoring import score
from mastermind_tui.solver import hints, interrupt
from mastermind_tui.ui.screens.review import ReviewPage
from tests.support.games import code
from tests.support.player import CLASSIC_1215, playing


@pytest.fixture
def slow_hint(monkeypatch):
    """Holds every hint back until the event is set."""
    go, real = threading.Event(), hints.hint

    def hint(*arguments, **options):
        while not go.wait(0.005):
            interrupt.poll()
        return real(*arguments, **options)

    monkeypatch.setattr(hints, "hint", hint)
    yield go
    go.set()


async def test_a_hint_is_a_deduction_and_then_the_best_guess(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3344\n")
        assert not store.unfinished()[0].helped
        await player.click("Hint")
        await player.sees("there is no 3 or 4")
        assert player.row == "[·] · · ·"
        await player.press("h")
        await player.sees("Best guess: 1215 (proven). It leaves at most 4 of 20 codes")
        assert (player.row, "8 guesses left" in player.text) == ("1 2 1 5", True)
        assert store.unfinished()[0].helped


async def test_typing_never_waits_and_a_stale_hint_never_shows(slow_hint):
    async with playing(CLASSIC_1215) as player:
        await player.type("hh1122\n")
        slow_hint.set()
        await player.until(lambda: not player.app.workers)
        assert "3 numbers correct, 1 number in correct position" in player.text
        assert player.row == "[·] · · ·"


async def test_a_late_hint_does_not_overwrite_typing(slow_hint):
    async with playing(CLASSIC_1215) as player:
        await player.type("hh66")
        slow_hint.set()
        await player.sees("Best guess: 1123")
        assert player.row == "6 6 [·] ·"


async def test_quitting_interrupts_the_solver(slow_hint):
    async with playing(CLASSIC_1215) as player:
        await player.type("hq")
    async with playing(CLASSIC_1215) as player:  # its one thread is free again
        await player.press("c")
        await player.sees("1,296 codes still fit")


async def test_the_game_outlives_a_failing_coach(monkeypatch):
    monkeypatch.setattr(hints, "hint", lambda *_, **__: 1 / 0)
    async with playing(CLASSIC_1215) as player:
        await player.type("h1")
        await player.sees("The coach failed: ZeroDivisionError")
        assert player.row == "1 [·] · ·"


@pytest.mark.parametrize(
    ("size", "possible"), [((80, 24), "1 · 2 · · 5 6"), ((34, 16), "1:256 2:256 3:156 4:156")]
)
async def test_the_coach_panel_follows_the_game_and_the_row(size, possible):
    async with playing("--preset classic --code 2551", size) as player:
        assert "fit" not in player.text
        await player.type("c1122\n3344\n")
        await player.sees("24 codes still fit")
        assert possible in player.text
        await player.type("23")
        assert "Row contradicts guess" in player.text
        assert "2 (3344)." in player.text
        await player.press("backspace", "6", "6", "1")
        assert "Row fits all the" in player.text
        await player.press("c")
        assert "fit" not in player.text


async def test_the_coach_does_not_follow_into_the_next_game(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("c1215\nr1111\n")
        assert "still fit" not in player.text
    assert store.finished()[-1].helped


async def test_the_review_explains_each_guess():
    async with playing(CLASSIC_1215, size=(80, 50)) as player:
        await player.type("1122\n3344\n1216\n1211\n1215\n")
        await player.click("Review")
        await player.sees("The code could first be known after guess 4.")
        assert "Guess 1 1 1 2 2 ● ◐ ◐ ○ Good Codes 1,296 → 36 that fit ━" in player.text
        assert "Best was 1123. Yours cost 0.06 guesses on average (proven)." in player.text
        assert "Luck Very lucky: it left 36 codes" in player.text
        await player.press("escape")
        assert "Play again" in player.text


async def test_a_review_that_arrives_while_its_page_closes_is_dropped(monkeypatch):
    go = threading.Event()
    monkeypatch.setattr("mastermind_tui.solver.review.review", lambda *_: go.wait(30) and [])

    async def finish_the_review(_):
        go.set()
        await player.until(lambda: worker.is_finished)

    # The page's children have gone by the time that this runs.
    monkeypatch.setattr(ReviewPage, "on_unmount", finish_the_review, raising=False)
    async with playing(CLASSIC_1215) as player:
        await player.type("1215\nv")
        [worker] = player.app.workers
        await player.press("escape")
        assert player.app.failure is None


async def computers_guess(player, number):
    await player.until(lambda: f" {number} " in player.lines[player.find("Answer")[1]][:12])
    return code(player.lines[player.find("Answer")[1]].split()[1:5])


async def test_the_computer_breaks_a_code_by_keys_and_clicks():
    async with playing() as player:
        await player.press("right", "b")
        await player.sees("Answer")
        for number in range(1, 7):
            feedback = score(code("6524"), await computers_guess(player, number))
            if number % 2:
                await player.type("{}{}\n".format(*feedback))
            else:
                await player.click(player.find(str(feedback.in_position), "In position"))
                await player.click(player.find(str(feedback.correct), "Correct"))
                await player.click("Answer")
            if feedback.in_position == 4:
                break
        await player.sees(f"The computer broke your code in {wording.count(number, 'guess')}.")


async def test_the_computer_refuses_what_cannot_be_and_takes_an_answer_back():
    async with playing() as player:
        await player.press("right", "b")
        for keys, reason in [
            ("5", "'5' is not a count here: use 0 to 4."),
            ("1\n", "Say how many numbers are in position."),
            ("2\n", "correct includes the numbers in position"),
            ("43\n", "can score guess 1 (1123: 4 correct, 3 in position)"),
            ("43\n21\n", "can score guess 1"),
            ("00\n00\n", "guess 1 (1123: 0 correct, 0 in position) and guess 2"),
            ("u", "10 guesses left"),
        ]:
            await player.type(keys)
            await player.sees(reason)
        assert await computers_guess(player, 1) == code("1123")
