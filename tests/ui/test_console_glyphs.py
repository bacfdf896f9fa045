"""The Linux console can show whatever the screens draw."""

import ast
from pathlib import Path

from rich.segment import Segment
from textual.color import Color
from textual.renderables.digits import DIGITS3X3
from textual.scrollbar import ScrollBarRender

import mastermind_tui
from mastermind_tui.game.marks.signs import Sign
from mastermind_tui.ui.workarounds.filters import ConsoleGlyphs
from tests.support.games import game_of
from tests.support.terminal import Terminal

PACKAGE = Path(mastermind_tui.__file__).parent
# What the kernel's own font has in common with the Latin and Cyrillic fonts of console-setup.
IN_EVERY_FONT = set("«»°±·×÷•←↑→↓≈≤≥─│┌┐└┘├┤┬┴┼═║█░▒■▲▼")
NEVER_DRAWN = ("cli/", "game/text/reading.py", "notation/")


def shown(text):
    [segment] = ConsoleGlyphs().apply([Segment(text)], Color(0, 0, 0))
    return segment.text


def strings_in_the_source():
    for path in PACKAGE.rglob("*.py"):
        if not path.relative_to(PACKAGE).as_posix().startswith(NEVER_DRAWN):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    yield node.value


def test_every_glyph_is_in_the_font_or_has_a_stand_in_that_is():
    textuals = [*DIGITS3X3[: 3 * len(" 0123456789+-")], *ScrollBarRender.VERTICAL_BARS]
    drawn = "".join([*strings_in_the_source(), *textuals])
    assert "●" in drawn
    assert {glyph for glyph in shown(drawn) if not glyph.isascii()} <= IN_EVERY_FONT


def test_unlike_signs_stay_unlike():
    signs = "".join(sign.value for sign in Sign) + "✗★·•░▒▓█"
    assert len(set(shown(signs))) == len(signs)


def test_an_average_keeps_its_point(store):
    store.save(game_of("1215", "1122 1215"))
    with Terminal(size=(120, 40), TERM="linux") as terminal:
        terminal.sees("Start")
        terminal.send("s")
        terminal.sees("└──•└─┘")
