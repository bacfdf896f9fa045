import threading

import pytest

from mastermind_tui.coach import ask
from mastermind_tui.coach.hints import hinter
from mastermind_tui.solver import interrupt
from tests.support.player import CLASSIC_1215, PHONE, key_event, playing


@pytest.fixture
def hold_back(monkeypatch):
    """Makes a function of the coach wait until the event that this returns is set."""
    go = threading.Event()

    def hold(module, name):
        real = getattr(module, name)

        def held(*arguments):
            while not go.wait(0.005):
                interrupt.poll()
            return real(*arguments)

        monkeypatch.setattr(module, name, held)
        return go

    yield hold
    go.set()


@pytest.fixture
def slow_hint(hold_back):
    return hold_back(ask, "best_guess")


async def test_a_hint_lights_its_rows_and_argues_and_then_gives_the_best_guess(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3344\n")
        assert not store.unfinished()[0].helped
        await player.click("Hint")
        await player.think()
        assert player.message == "Guess 2 has none correct, so there is no 3 or 4."
        assert (player.lit_rows, player.row) == ([2], "· · · ·")
        assert player.fill_at(player.find("4", "so there")) == "#4cc26b"
        assert "8 left, with help" in player.text
        await player.click("Best guess")
        await player.sees("Best guess: 1215 (proven). It leaves at most 4 of 20 codes")
        assert (player.row, player.lit_rows) == ("1 2 1 5", [])
        assert store.unfinished()[0].helped


async def test_a_conclusion_goes_into_the_notes_and_the_next_hint_is_new(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3344\nhx")  # typed ahead of the hint
        assert "3 · · · · 4 · · · ·" in player.text_of("NotesGrid")
        assert "Note it" not in player.text
        await player.press("h")
        await player.think()
        assert "none correct" not in player.message
        await player.click("Close")
        assert (player.message[:9], player.lit_rows) == ("0 numbers", [])


@pytest.mark.parametrize("keys", ["hx", "3344\nhxx"])
async def test_x_says_so_when_the_hint_has_nothing_to_note(keys):
    async with playing(CLASSIC_1215) as player:
        await player.type(keys)
        assert player.message == "This hint has nothing new for your notes."


async def test_on_a_phone_a_hint_is_noted_by_taps(store):
    async with playing(CLASSIC_1215, PHONE) as player:
        await player.type("3344\n")
        await player.click("Hint")
        await player.think()
        await player.click("Note it")
        assert "(1) (2) 3 4 (5) (6) Del" in player.text


async def test_typing_never_waits_and_a_stale_hint_never_shows(slow_hint):
    async with playing(CLASSIC_1215) as player:
        await player.type("hg1122\n")
        slow_hint.set()
        await player.sees("3 numbers correct, 1 number in correct position")
        assert player.row == "[·] · · ·"


async def test_a_step_that_arrives_after_the_next_guess_is_dropped(hold_back):
    go = hold_back(hinter, "thread")
    async with playing(CLASSIC_1215) as player:
        await player.type("3344\nh1122\n")
        go.set()
        await player.think()
        assert player.message == "3 numbers correct, 1 number in correct position"


async def test_a_late_hint_does_not_overwrite_typing(slow_hint):
    async with playing(CLASSIC_1215) as player:
        await player.type("hg66")
        slow_hint.set()
        await player.sees("Best guess: 1123")
        assert player.row == "6 6 [·] ·"


async def test_quitting_interrupts_the_solver(slow_hint):
    async with playing(CLASSIC_1215) as player:
        await player.type("hgq")
    async with playing(CLASSIC_1215) as player:  # its one thread is free again
        await player.press("c")
        await player.think()
        assert player.text_of("#fit") == "1,296 codes still fit"


async def test_the_game_outlives_a_failing_coach(monkeypatch):
    monkeypatch.setattr(ask, "best_guess", lambda *_: 1 / 0)
    async with playing(CLASSIC_1215) as player:
        await player.type("hg1")
        await player.until(lambda: "The coach failed: ZeroDivisionError" in player.text)
        assert player.row == "1 [·] · ·"


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_the_coach_panel_follows_the_game_and_the_row(size):
    async with playing("--preset classic --code 2551", size) as player:
        await player.click("Coach")
        await player.type("1122\n3344\n")
        await player.think()
        assert player.text_of("CoachPanel").removeprefix("Coach ") == (
            "24 codes still fit 1 2 3 4 1 · · 1 1 2 2 2 · · 3 · · · · 4 · · · · 5 5 5 5 5 6 6 6 6 6"
        )
        await player.type("23")
        assert player.text_of("#check") == "Not the code: see guess 2."
        await player.press("backspace", "6", "6", "1")
        assert player.text_of("#check") == "Could be the code."
        await player.press("enter")
        await player.think()
        assert "2551" in player.text_of("#listed")
        await player.press("c")
        assert "fit" not in player.text


async def test_the_coach_does_not_follow_into_the_next_game(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("c1215\nr1111\n")
        assert "still fit" not in player.text
    assert store.finished()[-1].helped


async def test_a_hint_shows_over_the_warning_of_a_repeated_guess():
    async with playing(CLASSIC_1215) as player:
        await player.press(*"3344", "enter", "up", "h")
        await player.think()
        assert player.message.startswith("If 3344 were the code, guess 1 would have four correct")


async def test_ctrl_c_does_not_wait_behind_a_key_that_waits_for_the_coach(hold_back):
    hold_back(hinter, "thread")
    async with playing(CLASSIC_1215) as player:
        await player.type("h")
        player.app.post_message(key_event("x"))
        await player.pilot.pause()
        await player.press("ctrl+c")
        assert player.app.return_code == 0


async def test_the_end_of_the_coach_panel_is_reached_by_keys_in_a_short_window():
    async with playing("--preset classic --code 2551", (140, 12)) as player:
        await player.type("1122\n3344\n2661\nc")
        await player.think()
        assert "2551" not in player.text
        await player.press("pagedown")
        assert "2551" in player.text
