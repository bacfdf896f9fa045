import re

import pytest
from rich.color import ColorSystem
from rich.terminal_theme import TerminalTheme

from mastermind_tui.ui.looks import THEMES, looks_for
from tests.support.player import playing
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


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("system", SYSTEMS)
def test_chips_differ_and_their_numbers_stand_out(system, theme):
    chips = [looks_for(system)[theme].styles[f"chip{number}"] for number in range(1, 10)]
    assert min(contrast(chip, system) for chip in chips) >= 4.5
    assert len({shown(chip.bgcolor, system) for chip in chips}) == 9


@pytest.mark.parametrize("system", ["truecolor", "256", "standard"])
async def test_no_text_vanishes_into_its_background(system, monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", system)
    async with playing("--code 1215") as player:
        for keys in ("", "\n1122\nc", "r", "n?", "?1215\n", "c", "") * 2:
            await (player.type(keys) if keys else player.press("escape", "t"))
            for strip in player.strips:
                for text, style, _ in strip:
                    assert not re.search(r"\w", text) or contrast(style, system) >= 3.9, text


def test_no_color_sends_no_colour_and_loses_nothing():
    with Terminal("--preset classic --code 1215", NO_COLOR="1") as terminal:
        terminal.sees("Guess #1")
        terminal.send("1122\r3")
        terminal.sees("3 [·] · · Guess #2 1 1 1 2 2 ● ◐ ◐ ○")
        cells = [cell for line in terminal.screen.buffer.values() for cell in line.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
