from dataclasses import replace

import pytest

from mastermind_tui.ui.drawing.spans import width_of
from mastermind_tui.ui.widgets.canvas import Canvas
from tests.support.games import SUPER, game_of
from tests.support.player import CLASSIC_1215, playing

LARGEST = "--length 6 --symbols 9 --guesses 10"


def assert_nothing_clipped(player):
    for canvas in player.app.screen.query(Canvas):
        if canvas.display:
            lines = canvas.draw(canvas.size.width)
            assert max(map(width_of, lines), default=0) <= canvas.size.width, canvas
            assert len(lines) <= canvas.size.height, canvas


@pytest.mark.parametrize(
    ("flags", "size"),
    [
        *((f"--preset {name}", (80, 24)) for name in ("quick", "classic", "super")),
        ("--preset super", (140, 50)),
        ("--preset classic", (34, 16)),
        ("--preset classic", (60, 20)),
        (LARGEST, (44, 16)),
    ],
)
async def test_the_board_is_whole_from_the_first_guess_to_the_last(flags, size):
    async with playing(f"{flags} --no-repeats", size) as player:  # so that 111… never wins
        row = "1" * player.row.count("·")
        while "Guess #" in player.text:
            assert_nothing_clipped(player)
            assert "more" not in player.text
            assert all(part in player.text for part in ("? ? ?", "Del", "◐", "Restart", "Help"))
            await player.type(f"{row}\n")
        assert "unable to break" in player.text


@pytest.mark.parametrize(
    "size", [(34, 12), (34, 16), (44, 16), (58, 20), (76, 12), (80, 24), (140, 50)]
)
async def test_no_screen_is_clipped(store, size):
    store.save(game_of("12785", "11223 12785", replace(SUPER, guesses=30), helped=True))
    for _ in range(2):
        store.save(game_of("12785", "11223", replace(SUPER, guesses=30, hard=True)))
    async with playing("--code 987654 --symbols 9 --repeats", size) as player:
        tour = "? escape s 1 escape escape b 6 5 enter n n c h h enter c 1 1 1 1 1 1 enter r n c"
        for key in [*tour.split(), *"111111", "enter", "c", "escape", "v"]:
            await player.press(key)
            await player.until(lambda: not player.app.workers)
            await player.settle()
            assert_nothing_clipped(player)
        assert "Review" in player.lines[0]


async def test_chips_are_large_and_centred_on_a_large_screen():
    async with playing(CLASSIC_1215, (140, 50)) as player:
        await player.type("1122\n")
        y = player.find("3 correct, 1 in position")[1]
        assert "▄" * 9 in player.lines[y - 1]
        assert abs(len(player.lines[y].lstrip()) - len(player.lines[y].rstrip())) <= 2


async def test_a_phone_game_by_single_taps():
    async with playing("--code 1215", (34, 16)) as player:
        await player.click("Classic")
        await player.click("Help")
        while "Computer breaks" not in player.text:
            await player.click("Down")
        await player.click("Back")
        await player.click("Start")
        for guess in ("1122", "1215"):
            for number in guess:
                await player.click(player.palette(number))
            await player.click("Guess #")
        assert "You broke the code in 2 guesses! 1 2 1 5" in player.text
        await player.click("Play again")
        assert "10 guesses left" in player.text


async def test_a_long_board_follows_the_active_row_and_scrolls_back():
    async with playing("--code 66 --guesses 99") as player:
        assert_nothing_clipped(player)
        await player.type("54\n" + "12\n" * 59)
        assert "Guess #61" in player.text
        assert_nothing_clipped(player)
        while "▼" in player.text:
            await player.click("▼")
        assert "1 5 4 ○ ○" in player.text
        await player.type("3")
        assert player.row == "3 [·]"


async def test_resizing_keeps_everything_down_to_nothing_and_back():
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n34")
        before = player.lines
        for size in [(34, 16), (140, 50)]:
            await player.resize(*size)
            assert player.row == "3 4 [·] ·"
        for size in [(33, 24), (80, 11)]:
            await player.resize(*size)
            assert player.text == "Too small. Mastermind needs 34×12."
        for size in [(1, 1), (2, 50), (80, 1), (80, 24)]:
            await player.resize(*size)
        assert player.lines == before
