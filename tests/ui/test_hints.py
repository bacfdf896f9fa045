import re
import threading

import pytest
from textual.worker import WorkerFailed

from mastermind_tui.coach import ask
from mastermind_tui.coach.hints import thread
from mastermind_tui.solver import interrupt
from tests.support.games import facts_in
from tests.support.player import CLASSIC_1215, PHONE, key_event, playing

SETTLED, ROWS = "--preset classic --code 6231", "3462\n6524\n2326\n6132\n"
SEVERAL, THEIR_ROWS = "--preset classic --code 1456", "1122\n3344\n5566\n"


@pytest.fixture
def hold_back(monkeypatch):
    """Makes a function of the coach wait until the event that this returns is set."""
    go = threading.Event()

    def hold(module, name):
        real = getattr(module, name)

        def held(*arguments, **options):
            while not go.wait(0.005):
                interrupt.poll()
            return real(*arguments, **options)

        monkeypatch.setattr(module, name, held)
        return go

    yield hold
    go.set()


@pytest.fixture
def slow_hint(hold_back):
    return hold_back(ask, "best_guess")


async def test_a_hint_asks_then_tells_and_then_gives_the_best_guess(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3344\n")
        assert not store.unfinished()[0].helped
        await player.click("Hint")
        await player.think()
        assert re.fullmatch(
            r"1 of \d Guess 2 has none correct.*\? This counts as help\.", player.message
        )
        assert (player.lit_rows, player.row, player.played(2)[:7]) == ([2], "· · · ·", "3 3 4 4")
        await player.press("enter")
        assert (player.message[-10:], player.played(2)[:11]) == ("no 3 or 4.", "3○ 3○ 4○ 4○")
        assert player.fill_at(player.find("4", "no ▐3")) == "#4cc26b"
        assert "8 left, with help" in player.text
        await player.click("Best guess")
        await player.sees("Best guess: 1215 (proven). It leaves at most 4 of 20 codes")
        assert (player.row, player.lit_rows) == ("1 2 1 5", [])
        assert store.unfinished()[0].helped


async def test_what_was_proved_stays_marked_and_the_next_hint_is_new(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3344\nhh")  # typed ahead of the hint
        await player.click("Close")
        assert (player.message[:9], player.played(2)[:5]) == ("0 numbers", "3○ 3○")
        await player.press("q")
    async with playing() as player:
        await player.type("\nh")
        await player.think()
        assert "none correct" not in player.message


@pytest.mark.parametrize("size", [PHONE, (34, 12), (150, 46)])
async def test_a_thread_is_gone_through_and_back_by_taps(size):
    async with playing(SETTLED, size) as player:
        await player.type(ROWS)
        for button in "Hint", "Next", "‹" if size[0] < 78 else "Earlier":
            await player.click(button)
            await player.think()
        assert player.message.startswith("1 of ")
        while "Next" in player.text:
            await player.click("Next")
        await player.click("Use it")
        assert player.row == "6 2 3 1"


async def test_enter_goes_through_a_thread_and_never_plays_the_row_that_it_hides():
    async with playing(SEVERAL) as player:
        await player.type(f"{THEIR_ROWS}6543hh")
        await player.think()
        await player.press("escape")
        assert player.row == "6 5 4 3"
        await player.press("h")
        while "Use it" not in player.text:
            await player.press("enter")
        await player.press("enter")
        assert (player.row.count("·"), "7 left" in player.text) == (1, True)


async def test_what_is_only_assumed_has_the_same_sign_in_another_tone():
    async with playing(SEVERAL) as player:
        await player.type(f"{THEIR_ROWS}cc1h")
        await player.think()
        assumed, first = player.fill_at(player.chip(1, 1)), player.lines
        assert (player.row, player.played(1)[:2]) == ("1 · · ·", "1●")
        await player.press("h", "left")
        assert player.lines == first
        await player.press("escape", "c")
        assert (player.played(1)[:2], player.fill_at(player.chip(1, 1)) != assumed) == ("1●", True)


async def test_a_mark_that_goes_too_far_is_mentioned_first_with_a_button():
    async with playing(CLASSIC_1215) as player:
        await player.type("3344\nm1h")
        await player.think()
        assert player.message.startswith("Your marks go too far: the code can still have a 1.")
        await player.click("Take them back")
        assert ("too far" in player.text, facts_in(player.app.screen.model.marks)) == (False, ())


async def test_on_a_small_phone_what_is_cut_off_is_reached_by_a_tap():
    async with playing("--length 6 --guesses 20 --no-repeats --code 123456", (34, 12)) as player:
        await player.type("123465\n" * 16 + "654322h")
        await player.until(lambda: "More" in player.text)
        assert "would differ too" not in player.text_of("MessageArea")
        await player.click("More")
        assert "would differ too" in player.text_of("MessageArea")


@pytest.mark.parametrize(
    ("key", "words"), [("g", "where a hint offers it"), *((key, "not a number") for key in "xuy")]
)
async def test_a_key_with_nothing_to_do_says_so(key, words):
    async with playing(CLASSIC_1215) as player:
        await player.type(key)
        assert words in player.message


async def test_typing_never_waits_and_a_stale_hint_never_shows(slow_hint):
    async with playing(CLASSIC_1215) as player:
        await player.type("hg1122\n")
        slow_hint.set()
        await player.sees("3 numbers correct, 1 number in correct position")
        assert player.row == "[·] · · ·"


async def test_a_step_that_arrives_after_the_next_guess_is_dropped(hold_back):
    go = hold_back(thread, "thread")
    async with playing(CLASSIC_1215) as player:
        await player.type("3344\nh1122\n")
        go.set()
        await player.think()
        assert player.message == "3 numbers correct, 1 number in correct position"


async def test_the_right_arrow_goes_through_a_hint_and_never_takes_its_row():
    async with playing(SEVERAL) as player:
        await player.type(f"{THEIR_ROWS}1h")
        await player.press("right")  # typed ahead of the hint
        model = player.app.screen.model
        assert model.work.hint.text == player.app.screen.hinter.steps[0].words
        await player.press(*["right"] * 2 * model.work.hint.steps)
        assert model.work.hint.proposal
        await player.press("escape")
        assert player.row == "1 [·] · ·"


async def test_a_late_hint_does_not_overwrite_typing(slow_hint):
    async with playing(CLASSIC_1215) as player:
        await player.type("hg66")
        slow_hint.set()
        await player.think()
        assert player.row == "6 6 [·] ·"


async def test_quitting_interrupts_the_solver(slow_hint):
    async with playing(CLASSIC_1215) as player:
        await player.type("hgq")
    async with playing(CLASSIC_1215) as player:  # its one thread is free again
        await player.press("h")
        await player.sees("1123")


async def test_the_game_outlives_a_failing_coach(monkeypatch):
    monkeypatch.setattr(ask, "best_guess", lambda *_: 1 / 0)
    async with playing(CLASSIC_1215) as player:
        await player.type("hg")
        await player.until(lambda: "The coach failed: ZeroDivisionError" in player.text)
        await player.type("1")
        assert player.row == "1 [·] · ·"


async def test_a_hint_shows_over_the_warning_of_a_repeated_guess():
    async with playing(CLASSIC_1215) as player:
        await player.press(*"3344", "enter", "up", "h")
        await player.think()
        assert player.message.startswith("If 3344 were the code, guess 1 would have four correct")


async def test_ctrl_c_does_not_wait_behind_a_key_that_waits_for_the_coach(hold_back):
    hold_back(thread, "thread")
    async with playing(CLASSIC_1215) as player:
        await player.type("h")
        player.app.post_message(key_event("enter"))
        await player.pilot.pause()
        await player.press("ctrl+c")
        assert player.app.return_code == 0


@pytest.mark.parametrize("size", [PHONE, (80, 24), (120, 36), (150, 46)])
@pytest.mark.parametrize("keys", [f"{ROWS}h", f"{ROWS}6123\n6231\nv"])
async def test_the_buttons_of_a_hint_stay_where_they_are(size, keys):
    async with playing(SETTLED, size) as player:
        await player.type(keys)
        await player.think()
        await player.press("h")
        await player.think()
        lines = set()
        while "Next" in player.text:
            lines.add(player.find("Next")[1])
            await player.press("enter")
        assert lines == {player.find("Use it")[1]}


async def test_a_key_edits_the_row_that_the_hint_shows_and_undo_brings_the_hint_back():
    async with playing(SEVERAL) as player:
        await player.type(f"{THEIR_ROWS}1h")
        await player.think()
        while player.row.count("·") > 2:
            await player.press("enter")
        first, second, *_ = (cell for cell in player.row.split() if cell != "·")
        hints_row = player.row
        await player.type("6")
        assert sorted(player.row.replace("[·]", "").split()) == sorted([first, second, "6"])
        await player.type("z")
        assert (player.row, "Back to the hint." in player.message) == (hints_row, True)
        await player.press("escape")
        assert player.row == "1 [·] · ·"


@pytest.mark.parametrize("keys", ["2h\n1", "hg"])
async def test_the_coachs_words_go_when_the_row_changes(keys):
    async with playing("--preset classic --code 2546") as player:
        await player.type(f"1123\n3445\n5562\nc{keys}")
        await player.think()
        await player.press("ctrl+u", "2", "1")
        assert player.message == "Too many in guess 1: take something back."


@pytest.mark.parametrize("flags", ["--daily", "--puzzle", "--challenge 15NM-71YY-18FZ"])
@pytest.mark.parametrize("key", "hc")
async def test_where_there_is_one_try_help_waits_for_a_yes(flags, key):
    async with playing(flags) as player:
        model = player.app.screen.model
        await player.type(f"{key}{key}y")
        assert "This counts as help" in player.text
        await player.press("enter")
        assert (player.screen, model.game.helped, model.checking) == ("BoardScreen", False, False)
        await player.press(key, "right", "enter")
        await player.think()
        assert model.checking if key == "c" else model.work.hint


async def test_a_failing_coach_stops_thinking_and_in_debug_shows_why(monkeypatch):
    monkeypatch.setattr(thread, "thread", lambda *_, **__: 1 / 0)
    async with playing(CLASSIC_1215) as player:
        await player.type("h")
        await player.until(lambda: "The coach failed" in player.text)
        await player.settle()
        assert "Thinking" not in player.message
    monkeypatch.setenv("TEXTUAL", "debug")
    with pytest.raises(WorkerFailed, match="ZeroDivisionError"):
        await ask_for_a_hint_until_the_app_ends()


async def ask_for_a_hint_until_the_app_ends():
    async with playing(CLASSIC_1215) as player:
        await player.type("h")
        await player.until(lambda: player.app.failure)


async def test_a_stray_letter_leaves_the_step_in_view():
    async with playing(SEVERAL) as player:
        await player.type(f"{THEIR_ROWS}cch")
        await player.think()
        step = player.message
        await player.type("x")
        assert (player.message.startswith("'x' in"), player.message.endswith(step)) == (True, True)
