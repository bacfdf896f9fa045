from dataclasses import replace
from datetime import date
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual.geometry import Size
from textual.widgets import Button

from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.dice import dice
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.wording import digits
from mastermind_tui.ui.widgets.board.geometry import geometry_for
from mastermind_tui.ui.widgets.board.layout import View, board_lines
from mastermind_tui.ui.widgets.board.motion import frame_at
from mastermind_tui.ui.widgets.board.scene import BoardPart, game_scene
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import width_of
from tests.support.games import CLASSIC, QUICK, SUPER, game_of
from tests.support.player import CLASSIC_1215, PHONE, playing

LARGEST = "--length 6 --symbols 9 --guesses 10"


def assert_nothing_clipped(player):
    screen = player.app.screen
    for drawing in screen.query(Drawing):
        if drawing.region:
            lines = drawing.draw()
            ends = (width_of(line) - _trailing_blanks(line) for line in lines)
            assert max(ends, default=0) <= drawing.size.width, player.lines
            assert len(lines) <= drawing.size.height, player.lines
    for button in screen.query(Button):
        if button.region and button.visible:
            assert button.region in screen.region, player.lines
            widest = max(map(len, button.render().plain.splitlines()))
            assert widest <= button.size.width, player.lines


def _trailing_blanks(line):
    text = "".join(span.text for span in line)
    return len(text) - len(text.rstrip())


@given(
    rules=st.builds(Rules, st.integers(1, 6), st.integers(1, 99), st.integers(2, 10)),
    made=st.integers(0, 98),
    width=st.integers(20, 170),
    height=st.integers(8, 60),
    squeezed=st.integers(0, 4),
)
def test_any_board_fits_and_can_be_played_by_taps(rules, made, width, height, squeezed):
    game = Game(rules, (2,) * rules.length)
    for _ in range(made % rules.guesses):
        game = game.play((1,) * rules.length)
    geometry = geometry_for(rules, len(game.turns), Size(width, height))
    view = View(min(geometry.size.height, height - squeezed), frame_at(9, rules.length))
    lines = board_lines(game_scene(GameModel(game)), geometry, view)
    assert len(lines) == view.height
    assert (
        max(width_of(line) - _trailing_blanks(line) for line in lines)
        <= geometry.size.width
        <= width
    )
    spots = {span.target for line in lines for span in line if span.target}
    parts = {spot.part for spot in spots}
    assert parts >= {BoardPart.CELL, BoardPart.BUTTON}
    assert len(game.turns) in {0, *(spot.row for spot in spots)}
    # The palette gives way only to the active row and the latest three guesses.
    if view.height > 1 + min(len(game.turns), 3):
        tools = {spot.number for spot in spots if spot.part is BoardPart.PALETTE}
        assert tools == set(rules.numbers)
        assert BoardPart.ERASE in parts


@pytest.mark.parametrize(
    ("flags", "size"),
    [
        *((f"--preset {name}", (80, 24)) for name in ("quick", "super")),
        ("--preset classic", PHONE),
        (LARGEST, (44, 16)),
    ],
)
async def test_the_board_is_whole_from_the_first_guess_to_the_last(flags, size):
    async with playing(f"{flags} --no-repeats", size) as player:  # so that 111… never wins
        row, heights = "1" * player.row.count("·"), []
        while "Guess #" in (text := player.text):
            assert_nothing_clipped(player)
            assert "more" not in text
            assert all(part in text for part in ("? ? ?", "Del", "Restart", "Help"))
            assert not heights or "correct" in player.text_of("Board")
            heights.append(player.find("Guess #")[1])
            await player.type(f"{row}\n")
        assert sum(later > y for y, later in pairwise(heights)) <= 1  # The chips step down once.
        assert "unable to break" in player.text


@pytest.mark.parametrize("size", [(34, 12), PHONE, (80, 24), (140, 50)])
async def test_no_screen_is_clipped(store, size):
    dice.seed(0)
    store.save(game_of("12785", "11223 12785", replace(SUPER, guesses=30), helped=True))
    for _ in range(2):
        store.save(game_of("12785", "11223", replace(SUPER, guesses=30, hard=True)))
    async with playing("--code 123456 --symbols 7 --repeats", size) as player:
        tour = "? escape s 1 escape escape f escape p escape l escape b 65 enter n n 112233 enter "
        for keys in f"{tour} m m c h g enter r escape 111111 enter f escape v enter".split():
            await (player.type(keys) if keys.isdigit() else player.press(keys))
            await player.think()
            assert_nothing_clipped(player)
        assert "Try again" in player.text_of("TitleBar")


async def test_the_smallest_window_shows_a_lessons_rows_and_its_button():
    async with playing(size=(34, 12)) as player:
        await player.type("l3")
        assert all(
            part in player.text for part in ("Type a number", "Guess #", "2 3 4 4", "1 1 2 2")
        )


async def test_setup_fits_at_the_edges_of_each_layout(store):
    for _ in range(2):
        store.save(game_of("1215", "1122"))
    async with playing() as player:
        for size in product((34, 78, 120), (12, 16, 22, 23, 38)):
            await player.resize(*size)
            assert_nothing_clipped(player)
            assert not player.app.screen.max_scroll_y, player.lines


@pytest.mark.parametrize(("size", "chip"), [((120, 36), (5, 1)), ((150, 46), (7, 3))])
async def test_on_a_large_screen_the_board_is_centred_and_its_chips_outgrow_its_pegs(size, chip):
    def extent(x, y):
        """The columns and the whole lines that have the fill of this spot."""
        across = sum(fill(x + n, y) == fill(x, y) for n in range(-4, 5))
        whole = (n for n in range(-1, 2) if player.lines[y + n][x] != "▄")
        return across, sum(fill(x, y + n) == fill(x, y) for n in whole)

    def fill(*spot):
        return player.ink_at(spot) if player.style_at(spot).reverse else player.fill_at(spot)

    async with playing(CLASSIC_1215, size) as player:
        await player.type("1342\n")
        assert (extent(*player.chip(1, 2)), extent(*player.find("●"))) == (chip, (3, 1))
        parts = player.app.screen.query("TitleBar, Board, MessageArea, KeyBar")
        [(left, right)] = {(part.region.x, part.region.right) for part in parts}
        assert (abs(size[0] - right - left) <= 1, right - left < 80) == (True, True)


@pytest.mark.parametrize("rules", [CLASSIC, SUPER, QUICK, Rules(4, 99)], ids=str)
def test_the_chips_step_down_once_at_most_and_nothing_moves_sideways(rules):
    for room in product((34, 80, 150), range(8, 60)):
        game = [geometry_for(rules, played, Size(*room)) for played in range(rules.guesses + 1)]
        row_heights = [each.row_height for each in game]
        chips = {max(lines, 2) for lines in row_heights}  # From 2 to 1, only the gaps close.
        assert (len(chips) <= 2, sorted(row_heights, reverse=True)) == (True, row_heights)
        assert len({each._replace(row_height=0) for each in game}) == 1
    assert geometry_for(CLASSIC, 3, Size(80, 30 - 5)).row_height == 3
    assert [geometry_for(SUPER, n, Size(100, 30 - 5)).row_height for n in (3, 6, 11)] == [3, 2, 1]


async def test_the_legend_is_for_the_first_few_games(store):
    for games in range(4):
        async with playing(CLASSIC_1215) as player:
            assert ("no match" in player.text) == (games < 3)
        store.save(game_of("1215", "1215"))


async def test_a_phone_game_by_single_taps():
    async with playing("--code 1215", PHONE) as player:
        await player.click("Classic")
        await player.click("Help")
        for _ in range(8):
            await player.click("Down")
        assert "Tell them apart" in player.text
        await player.click("Back")
        await player.click("Start")
        for guess in ("1122", "1215"):
            for number in guess:
                await player.click(player.palette(number))
            await player.click("Guess #")
        assert "You broke the code in 2 guesses! 1 2 1 5" in player.text
        await player.click("Random code")
        assert "10 guesses left" in player.text


async def test_resizing_keeps_everything_down_to_nothing_and_back():
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n34")
        before = player.lines
        for size in [PHONE, (140, 50)]:
            await player.resize(*size)
            assert player.row == "3 4 [·] ·"
            assert_nothing_clipped(player)
        for size in [(33, 24), (80, 11)]:
            await player.resize(*size)
            assert player.text == "Too small. Mastermind needs 34×12."
        for size in [(1, 1), (2, 50), (80, 1), (80, 24)]:
            await player.resize(*size)
        assert player.lines == before


async def test_behind_the_cover_nothing_plays_but_the_game_can_be_quit(store):
    async with playing(CLASSIC_1215, (100, 10)) as player:
        await player.type("1122\nc?")
        await player.paste("3344")
        await player.resize(80, 24)
        assert (player.row, store.unfinished()[0].helped) == ("[·] · · ·", False)
        await player.resize(100, 10)
        await player.press("q")
        assert player.app.return_code == 0


@pytest.mark.parametrize("keys", ["f", "b11\n"], ids=["text", "an unsaved game"])
async def test_behind_the_cover_only_ctrl_c_quits_where_q_would_type_or_ask(keys):
    async with playing() as player:
        await player.type(keys)
        await player.think()
        before = player.lines
        await player.resize(20, 24)
        await player.press("q")
        await player.resize(80, 24)
        assert player.lines == before
        await player.resize(20, 24)
        await player.press("ctrl+c")
        assert player.app.return_code == 0


async def test_the_cover_comes_to_rest_in_the_narrowest_windows():
    async with playing(CLASSIC_1215) as player:
        layouts = []
        player.app.screen.screen_layout_refresh_signal.subscribe(player.app, layouts.append)
        for width in range(2, 6):
            await player.resize(width, 12)
            for _ in range(10):
                layouts.clear()
                await player.settle()
                if not layouts:
                    break
            assert not layouts


@pytest.mark.parametrize("preset", ["quick", "classic", "super"])
async def test_on_a_phone_the_palette_keeps_in_step_with_the_cells(preset):
    async with playing(f"--preset {preset}", PHONE) as player:
        await player.type("111")
        tools = [player.palette(number)[0] for number in (1, 2, 3)]
        assert tools == [player.cell(place)[0] for place in range(3)]


@pytest.mark.parametrize(("code", "size"), [("0419", PHONE), ("041987", (34, 12))])
async def test_the_tenth_number_is_0_and_has_its_place_on_a_phone(code, size):
    flags = f"--symbols 10 --no-repeats --length {len(code)} --guesses 10 --code {code}"
    async with playing(flags, size) as player:
        assert "1 2 3 4 5 6 7 8 9 0 Del" in player.text
        await player.drag(player.palette(0), player.cell(1))
        await player.click(player.palette(0))
        assert player.row.startswith("0 0 [·]")
        await player.type(f"{code[2:]}\n")
        assert player.played(1).startswith("0 0 1 9")
        assert_nothing_clipped(player)


async def test_the_end_dialog_leaves_the_title_of_a_wide_board_whole():
    async with playing("--daily-puzzle 2026-03-01", size=(120, 36)) as player:
        await player.type(digits(daily_puzzle(date(2026, 3, 1)).code) + "\n")
        await player.sees("You solved the puzzle!")
        board_screen = player.app.screen_stack[-2]
        title, board = board_screen.query_one("TitleBar"), board_screen.query_one("Board")
        await player.until(lambda: board.region.x < (120 - board.region.width) // 2)
        assert title.region.right <= board.region.right
