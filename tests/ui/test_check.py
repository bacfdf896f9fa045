import pytest

from tests.support.games import game_of
from tests.support.player import CLASSIC_1215, PHONE, playing

CODE, ROWS = "--preset classic --code 5261", "1123\n4546\n2515\n"


async def test_each_number_lights_what_it_accounts_for_and_backspace_takes_it_back():
    async with playing(CODE) as player:
        await player.type(f"{ROWS}c")
        assert player.message == (
            "3 numbers correct, 0 numbers in correct position 2 codes still fit. "
            "This counts as help."
        )
        await player.type("52")
        two_typed = player.lines
        assert player.played(3) == "2◐ 5◐ 1 5 ◐ ◐ ◐ ○ 2 of 3 0 ✓"
        lit, waiting = (player.fill_at(player.chip(3, place)) for place in (2, 4))
        assert (lit, waiting != lit) == ("#4f97ff", True)
        await player.type("6")
        assert player.played(2) == "4○ 5◐ 4○ 6◐ ◐ ◐ ○ ○ 2 ✓ 0 ✓"
        await player.press("backspace")
        assert player.lines == two_typed
        await player.type("61")
        assert (player.message, player.lit_rows) == ("5261 fits. 2 codes still fit.", [])


async def test_too_many_is_flagged_at_once_and_too_few_only_in_a_full_row():
    async with playing(CODE) as player:
        await player.type(f"{ROWS}c1")
        assert (player.lit_rows, player.played(1)[-15:]) == ([1], "1 of 2 1, not 0")
        assert player.message == "Too many in guess 1: take something back."
        await player.press("backspace")
        await player.type("364")  # Guess 3 can no longer get its three, but that is looking ahead.
        assert (player.lit_rows, player.message) == (
            [2],
            "Too many in guess 2: take something back.",
        )
        await player.press("ctrl+u")
        await player.type("336")
        assert (player.lit_rows, player.message) == ([], "2 codes still fit.")
        await player.type("3")
        assert player.played(3).endswith("0, not 3 0 ✓")
        assert player.message == "It does not fit guesses 1, 2 and 3: take something back."


async def test_a_gap_is_typed_with_a_dot_and_a_space_is_only_a_separator():
    async with playing(CODE) as player:
        await player.type(f"{ROWS}c5 ._1")
        assert player.row == "5 [·] · 1"


@pytest.mark.parametrize(
    ("flags", "keys", "row"),
    [
        (CODE, f"{ROWS}c5421", "1◐ 1○ 2● 3○ ◐ ◐ ○ ○ 2✓ 1>0"),
        ("--length 6 --guesses 9 --code 123456", "111111\nc21", "1○ 1● 1○ 1○ 1○ 1○●○○○○○ 1✓ 1✓"),
    ],
)
async def test_it_all_shows_on_a_phone_without_colour(flags, keys, row, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(flags, PHONE) as player:
        await player.type(keys)
        assert player.played(1) == row
        earns = [bool(player.style_at(player.chip(1, place)).reverse) for place in (1, 2)]
        assert sorted(earns) == [False, True]


async def test_a_double_is_not_taken_for_a_code_without_repeats():
    async with playing("--preset quick --code 123") as player:
        await player.type("456\nc11")
        assert player.message == "The code has no repeats: take something back."
        await player.type("1h")
        assert player.message == "111 cannot be the code, which has no repeats."


async def test_it_stays_on_for_the_next_game_but_not_where_it_would_spoil_a_record(store):
    store.save(game_of("1215", "1122"))
    async with playing(CLASSIC_1215) as player:
        await player.type("c")
        assert ("Check is on" in player.message, "10 guesses left" in player.text) == (True, True)
        await player.type("1215\nr")
        assert player.app.screen.model.checking
    assert not store.latest_finished()[0].helped
    async with playing(CLASSIC_1215) as player:
        await player.type("3344\n")
        assert ("codes still fit" in player.message, "with help" in player.text) == (True, True)
        await player.type("1215\nn")
        await player.press("escape")  # This continues the game that was begun without it.
        assert ("9 guesses left" in player.text, "fit" in player.message) == (True, False)
        await player.type("nl4\n1")
        assert "fit" not in player.message
    for flags in ("--daily 2026-03-01", "--puzzle", "--challenge 15NM-71YY-18FZ"):
        async with playing(flags) as player:
            assert not player.app.screen.model.checking


async def test_the_end_offers_it_after_a_costly_game_and_later_suggests_going_without(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n1123\n1124\n1125\n1126\n1215\n")
        await player.sees("Try one with Check")
        await player.press("c")
        assert player.app.screen.model.checking
    for games in (1, 2, 3):
        async with playing(CLASSIC_1215) as player:
            await player.type("1123\n1215\n")
            await player.think()
            assert ("without Check" in player.text) == (games == 3)
            if games == 3:
                await player.click("without Check")
                assert not player.app.screen.model.checking


@pytest.mark.parametrize(
    ("flags", "keys", "words"),
    [("", "h", "If 2335 were the code, guess 2 would have two"), ("--hard", "\n", "Hard mode")],
)
async def test_h_and_a_hard_mode_refusal_show_the_picture_until_the_row_changes(flags, keys, words):
    async with playing(f"--preset classic --code 2444 {flags}") as player:
        await player.type(f"1122\n2344\n2335{keys}")
        assert player.message.startswith(words)
        assert (player.played(2), player.lit_rows) == ("2● 3● 4○ 4○ ● ● ● ○ 2, not 3 2, not 3", [2])
        await player.press("backspace")
        assert (player.played(2), player.message[:9]) == ("2 3 4 4 ● ● ● ○ 3 3", "3 numbers")


async def test_it_stays_on_when_a_daily_that_is_already_helped_is_continued():
    async with playing("--daily 2026-03-01") as player:
        await player.type("1111\nc")
        await player.press("right", "enter", "q")
    async with playing("--daily 2026-03-01") as player:
        assert "still fit" in player.message


async def test_a_mark_that_breaks_a_count_is_named_and_warned_of():
    async with playing(CLASSIC_1215) as player:
        await player.type("3344\ncm33")
        assert player.message.startswith("Marked ✓ correct: there is a 3.")
        assert "Your marks give guess 1 too many" in player.message


async def test_it_blames_the_marks_when_nothing_is_typed():
    async with playing(CLASSIC_1215) as player:
        await player.type("3344\nm33mc")
        assert "Your marks give guess 1 too many: undo one, or change it." in player.message
