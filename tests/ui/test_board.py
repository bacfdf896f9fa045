import pytest
from textual import events

from tests.support.player import CLASSIC_1215, PHONE, key_event, mouse, playing


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("1 2", "1 2 [·] ·"),
        ("1 2 backspace", "1 [·] · ·"),
        ("1 2 3 left left delete", "1 [·] 3 ·"),
        ("1 2 3 4 left left 6", "1 2 6 [4]"),
        ("right right 5", "· · 5 [·]"),
        ("1 1 2 2 enter up", "1 1 2 2"),
        ("1 2 3 left ctrl+u", "[·] · · ·"),
        ("1 left_shift ctrl+x , ２", "1 2 [·] ·"),
    ],
)
async def test_keys(keys, row):
    async with playing(CLASSIC_1215) as player:
        await player.press(*keys.split())
        assert player.row == row


@pytest.mark.parametrize(
    ("keys", "reason", "row"),
    [
        ("1 2 7", "7 in position 3 is out of range: use 1 to 6.", "1 2 [·] ·"),
        ("1 x", "'x' in position 2 is not a number: use 1 to 6.", "1 [·] · ·"),
        ("1 2 3 4 x", "'x' in position 4 is not a number: use 1 to 6.", "1 2 3 4"),
        ("²", "'²' in position 1 is not a number: use 1 to 6.", "[·] · · ·"),
        ("1 2 3 enter", "Too short: 3 numbers given, 4 needed.", "1 2 3 [·]"),
        ("1 2 3 4 5", "Too long: 5 numbers given, 4 needed.", "1 2 3 4"),
        ("up", "There is no earlier guess to copy yet.", "[·] · · ·"),
    ],
)
async def test_refusals_are_specific_and_cost_no_guess(keys, reason, row):
    async with playing(CLASSIC_1215) as player:
        await player.press(*keys.split())
        assert reason in player.text
        assert (player.row, "10 guesses left" in player.text) == (row, True)


async def test_a_paste_fills_the_row_or_is_refused_whole():
    async with playing(CLASSIC_1215) as player:
        await player.paste("1, 2, 3, 4\n")
        await player.paste("5,[red]x,5,5")
        assert "'[red]x' in position 2 is not a number" in player.text
        assert player.row == "1 2 3 4"


async def test_a_cell_cycles_round_in_both_directions():
    async with playing(CLASSIC_1215) as player:
        seen = ""
        for button in [1] * 7 + [3] * 2:
            await player.click(player.cell(1), button)
            seen += player.row.split()[1]
        await player.click(player.cell(2), button=3)
        assert (seen, player.row) == ("123456165", "[·] 5 6 ·")


async def test_a_guess_is_five_clicks_and_a_played_chip_can_be_copied():
    async with playing(CLASSIC_1215) as player:
        for number in (3, 4, 5, 6):
            await player.click(player.palette(number))
        await player.click("Guess #1")
        await player.drag(player.chip(1, 3), player.cell(2))
        assert player.row == "[·] · 5 ·"
        await player.click(player.palette(2))
        await player.click("Del")
        assert player.row == "[·] · 5 ·"


async def test_a_dragged_chip_is_in_hand_and_paints_only_a_cell():
    async with playing(CLASSIC_1215) as player:
        chip = player.palette(4)
        await player.send(mouse(events.MouseDown, chip), mouse(events.MouseMove, (50, 8)))
        assert player.find("‹4›") == (50, 8)
        await player.send(mouse(events.MouseUp, player.cell(2)))
        assert (player.row, "‹4›" in player.text) == ("[·] · 4 ·", False)
        await player.drag(chip, (50, 8))
        await player.drag(chip, (50, 8), chip)
        assert player.row == "[·] · 4 ·"
        await player.type("123")
        await player.drag(chip, player.find("Guess #1"))
        await player.drag(chip, player.cell(0))
        assert (player.row, "10 guesses left" in player.text) == ("4 2 4 3", True)


async def test_a_key_lets_go_of_a_dragged_chip():
    async with playing(CLASSIC_1215) as player:
        await player.send(
            mouse(events.MouseDown, player.palette(4)), mouse(events.MouseMove, (50, 8))
        )
        await player.press("?", "escape")
        assert "‹4›" not in player.text


async def test_hard_mode_refuses_a_contradiction():
    async with playing("--preset classic --hard --code 1234") as player:
        await player.type("1122\n1345\n")
        assert "1345 contradicts guess 1 (1122: 2 correct, 1 in position)" in player.text
        assert (player.row, "9 guesses left" in player.text) == ("[1] 3 4 5", True)


async def test_played_rows_climb_with_their_pegs_and_counts_in_labelled_columns():
    async with playing(CLASSIC_1215) as player:
        assert "Type or click 4 numbers, then Enter" in player.text
        await player.type("1122\n3344\n")
        assert player.text_of("Board").endswith(
            "1 2 3 4 5 6 Del 3 [·] · · · Guess #3 "
            "2 3 3 4 4 ○ ○ ○ ○ 0 0 1 1 1 2 2 ● ◐ ◐ ○ 3 1 correct in position"
        )
        assert player.message == "0 numbers correct, 0 numbers in correct position"
        assert all(
            words in player.text for words in ("● in position", "◐ wrong position", "○ no match")
        )
        row, labels = (player.lines[player.find(text)[1]] for text in ("● ", "correct  in"))
        under = [row[labels.index(word) :][: len(word)] for word in ("correct", "in position")]
        assert [text.strip(" ○") for text in under] == ["3", "1"]


@pytest.mark.parametrize("size", [(80, 24), (60, 20), (44, 16), PHONE, (140, 14), (150, 46)])
async def test_the_active_row_stays_where_it_is_until_a_guess_is_played(size):
    async with playing(CLASSIC_1215, size) as player:
        await player.type("1122\n3344\n5566\n1234")
        cell = player.cell(2)
        await player.type("h")
        for _ in range(3):
            assert player.cell(2) == cell
            await player.click(cell)
        assert player.row == "1 2 6 4"
        for key in "hhhx":
            await player.press(key)
            await player.think()
            assert player.find("Guess #")[1] == cell[1]


@pytest.mark.parametrize("key", ["delete", "backspace", None])
async def test_del_clears_a_later_cell_if_no_other_is_filled(key):
    async with playing(CLASSIC_1215) as player:
        await player.click(player.cell(2))
        await (player.press(key) if key else player.click("Del"))
        assert "1" not in player.row


async def test_a_repeated_guess_is_pointed_out_and_can_still_be_played():
    async with playing(CLASSIC_1215) as player:
        await player.type("1111\n3344\n334")
        assert player.lit_rows == []
        await player.type("4")
        assert (player.message, player.lit_rows) == ("Same as guess 2", [2])
        await player.press("enter")
        assert "7 guesses left" in player.text


async def test_a_press_on_one_screen_never_completes_on_another(store):
    async with playing("--preset classic --symbols 9") as player:
        await player.send(mouse(events.MouseDown, player.palette(9)), *map(key_event, "ndg"))
        await player.send(
            *(mouse(kind, player.cell(0)) for kind in (events.MouseMove, events.MouseUp))
        )
        assert ("Daily" in player.text, player.row) == (True, "[·] · · ·")
        await player.send(mouse(events.MouseDown, player.palette(3)))
        await player.press("?", "escape")
        await player.send(mouse(events.MouseUp, player.palette(3)))
        assert player.row == "[·] · · ·"


async def test_the_wheel_and_the_page_keys_scroll_a_long_board():
    async with playing("--code 66 --guesses 99") as player:
        await player.type("54\n" + "12\n" * 39)
        assert ("▲" in player.text, "▼ 25 more" in player.text) == (False, True)
        await player.send(*(mouse(events.MouseScrollDown, (20, 10), 0) for _ in range(3)))
        assert "▼ 22 more" in player.text
        await player.send(mouse(events.MouseScrollUp, (20, 10), 0))
        assert "▼ 23 more" in player.text
        await player.press(*["pagedown"] * 9)
        assert "1 5 4 ○ ○" in player.text
        await player.press("pageup")
        assert "1 5 4 ○ ○" not in player.text
        await player.click("▼")
        await player.click("▲")
        assert "1 5 4 ○ ○" not in player.text
        await player.type("3")
        assert (player.row, "▲" in player.text) == ("3 [·]", False)


async def test_help_opens_by_key_and_button_and_keeps_the_row():
    async with playing(CLASSIC_1215) as player:
        await player.type("12?")
        assert "1 5 5 2 ● ◐ ○ ○" in player.text
        await player.click("PgDn")
        assert "Make it fit" in player.text
        await player.click("PgUp")
        assert "The computer hides" in player.text
        await player.press("escape")
        await player.click("Help")
        await player.click("Back")
        assert player.row == "1 2 [·] ·"
