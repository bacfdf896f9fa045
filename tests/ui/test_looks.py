import colorsys
import re

import pytest
from rich.color import ColorSystem
from rich.style import Style
from rich.terminal_theme import TerminalTheme
from textual.style import Style as Paint

from tests.support.player import CLASSIC_1215, playing
from tests.support.terminal import Terminal

_XTERM = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5"
_XTERM_BRIGHT = "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
XTERM = TerminalTheme(
    (0, 0, 0),
    (255, 255, 255),
    *([tuple(bytes.fromhex(code)) for code in row.split()] for row in (_XTERM, _XTERM_BRIGHT)),
)
SYSTEMS = {
    "truecolor": ColorSystem.TRUECOLOR,
    "256": ColorSystem.EIGHT_BIT,
    "standard": ColorSystem.STANDARD,
}


def shown(colour, system):
    return colour.downgrade(SYSTEMS[system]).get_truecolor(XTERM)


def contrast(style, system):
    """The ratio that WCAG defines."""

    def luminance(colour):
        parts = (part / 255 for part in shown(colour, system))
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    darker, lighter = sorted(map(luminance, (style.color, style.bgcolor)))
    return lighter / darker


@pytest.fixture(params=SYSTEMS)
def system(request, monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", request.param)
    return request.param


def hue(colour):
    return round(360 * colorsys.rgb_to_hsv(*colour)[0])


async def test_the_chips_are_red_orange_yellow_green_blue_and_purple():
    async with playing("--length 6 --guesses 9") as player:
        await player.type("123456")
        hues = [hue(player.style_at(player.cell(place)).bgcolor.triplet) for place in range(6)]
        spans = [(345, 360), (20, 40), (45, 60), (100, 150), (205, 230), (255, 290)]
        assert all(low <= found <= high for found, (low, high) in zip(hues, spans, strict=True))


async def test_chips_differ_and_their_numbers_stand_out(system):
    async with playing("--length 5 --guesses 9 --symbols 10 --code 11111") as player:
        await player.type("12345\n67890")
        for _ in ("dark", "light"):
            cells = [player.cell(n, "●") for n in range(5)] + [player.cell(n) for n in range(5)]
            chips = [player.style_at(cell) for cell in cells]
            assert min(contrast(chip, system) for chip in chips) >= 4.5
            assert len({shown(chip.bgcolor, system) for chip in chips}) == 10
            if system == "standard":  # where a bright colour is close to the plain one
                assert len({chip.bgcolor.number % 8 for chip in chips[:6]}) == 6
            await player.press("t")


async def test_right_place_is_the_strongest_peg_and_no_match_the_faintest(system):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n")
        for _ in ("dark", "light"):
            ground = player.style_at("Del").bgcolor
            fills = [player.style_at(player.find(peg, "◐")).bgcolor for peg in "●◐○"]
            right, wrong, none = (contrast(Style(color=f, bgcolor=ground), system) for f in fills)
            assert right > wrong > none
            await player.press("t")


@pytest.mark.parametrize("size", [(34, 16), (80, 24)])
async def test_the_palette_has_chips_that_are_plainly_smaller_than_a_rows(size):
    def width(x, y):
        return sum(player.fill_at((x + n, y)) == player.fill_at((x, y)) for n in range(-2, 3))

    async with playing("--preset quick", size) as player:
        await player.type("123")
        assert player.fill_at(player.palette(2)) == player.fill_at(player.cell(1))
        assert (width(*player.palette(2)), width(*player.cell(1)) > 2) == (1, True)


async def test_chips_that_are_marked_assumed_or_waiting_can_be_read_and_told_apart(system):
    async with playing("--length 4 --guesses 9 --symbols 10") as player:
        for _ in ("dark", "light"):
            with player.app._context():
                ground = player.app.screen.board.visual_style
                for number in range(1, 11):
                    names = *(f"{tone}-{number}" for tone in ("chip", "assumed", "pale")), "no-peg"
                    tones = [(ground + Paint.parse(f"${name}")).rich_style for name in names]
                    assert len(set(tones)) == 4
                    assert min(contrast(tone, system) for tone in tones) >= 3, names
            await player.press("t")


async def test_everything_clickable_answers_the_pointer():
    async def answers(*places):
        for place in places:
            before = player.style_at(place)
            await player.hover(place)
            assert player.style_at(place) != before, place
            assert contrast(player.style_at(place), "truecolor") >= 3, place
            await player.hover((0, 0))
            assert player.style_at(place) == before, place

    async with playing("--code 1215") as player:
        await answers("Classic", "Quick", "+", "Hard mode", "Start", "Learn", "Help")
        await player.type("\n1122\n")
        await answers(player.palette(3), player.cell(1), player.chip(1, 1))
        await answers("Del", "Guess #", "Restart")
        await player.press("m")
        await answers(player.square(2, 2))


@pytest.mark.parametrize("theme", ["dark", "light"])
async def test_no_words_vanish_into_their_background(system, theme, store):
    store.remember({"theme": theme})
    async with playing("--code 1215") as player:
        for keys in ("", "f", "", "\n1122\nh", "r", "\n?", "?1215\n", "v", "", "s"):
            await (player.type(keys) if keys else player.press("escape"))
            await player.think()
            for strip in player.strips:
                for text, style, _ in strip:
                    assert not re.search(r"[a-z]", text) or contrast(style, system) >= 3.9, text


def cells_of(terminal):
    return [cell for line in terminal.screen.buffer.values() for cell in line.values()]


def test_no_color_sends_no_colour_and_loses_nothing():
    with Terminal(CLASSIC_1215, NO_COLOR="1") as terminal:
        terminal.sees("Guess #1")
        terminal.send("1122\r3")
        terminal.sees("3 [·] · · Guess #2")
        terminal.sees("1 1 2 2 ● ◐ ◐ ○")
        assert {(cell.fg, cell.bg) for cell in cells_of(terminal)} == {("default", "default")}
        assert {cell.data for cell in cells_of(terminal) if cell.reverse} >= set("123●")


def test_the_linux_console_gets_plain_colours_and_glyphs_that_it_has():
    with Terminal("--preset quick --code 132", TERM="linux") as terminal:
        terminal.sees("Guess #1")
        terminal.send("124\r")
        terminal.sees("1 2 4 @ o -")
        assert b"8;2;" not in terminal.output  # though COLORTERM promised true colour
        assert {cell.data for cell in cells_of(terminal) if not cell.data.isascii()} <= set(
            "·•│─┌┐└┘"
        )
        [right_place] = {(c.fg, c.bg) for c in cells_of(terminal) if c.data == "@"}
        assert right_place == ("black", "brightwhite")


@pytest.mark.parametrize(
    ("environment", "sent", "unsent"),
    [
        ({"TERM": "screen.xterm-256color", "STY": "1.pts-0"}, b"48;5;", b"48;2;"),
        ({"TERM": "screen-256color", "TMUX": "/tmp/socket,1,0"}, b"48;2;", b"48;5;"),
        ({"NO_COLOR": "", "COLUMNS": "30", "LINES": "9"}, b"48;2;", b"Too small"),
    ],
    ids=["GNU screen", "tmux", "exported variables"],
)
def test_misleading_variables_are_seen_through(environment, sent, unsent):
    with Terminal(CLASSIC_1215, **environment) as terminal:
        terminal.sees("q Quit")
        assert (sent in terminal.output, unsent in terminal.output) == (True, False)
