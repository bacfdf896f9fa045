from random import Random

import pytest
from textual import events
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Input

from mastermind_tui.game.dice import dice
from tests.support.player import CLASSIC_1215, PHONE, key_event, mouse, playing

KEYS = [*"112233445567890x. +-?hhhggccrnsvdbzztmmeplf", *["enter"] * 8, *["escape"] * 3]
KEYS += ["backspace", "delete", "left", "right", "up", "down", "tab", "pageup", "pagedown"]
SIZES = [(1, 1), (5, 30), (90, 3), (34, 12), (34, 16), (50, 30), (80, 24), (80, 24), (140, 50)]
STARTS = {
    "SetupScreen": "n",
    "BoardScreen": "1122\nc",
    "Question": "1122\nr",
    "EndDialog": "1215\n",
    "ShareDialog": "1215\nf",
    "ReviewScreen": "1215\nv",
    "StatisticsScreen": "1215\ns",
    "HelpScreen": "?",
    "BreakerScreen": "nb",
    "ExerciseScreen": "1111\n1215\nv\n",
    "CourseScreen": "nl",
    "LadderScreen": "np",
    "PracticeScreen": "nl6",
    "FriendDialog": "nf",
    "DailyChoice": "nd",
}


def random_inputs(chance, size):
    for _ in range(40):
        roll, here = chance.random(), (chance.randrange(size[0]), chance.randrange(size[1]))
        if roll < 0.7:
            yield key_event(chance.choice(KEYS))
        elif roll < 0.85:
            button = chance.choice([1, 1, 1, 2, 3])
            yield from (mouse(kind, here, button) for kind in (events.MouseDown, events.MouseUp))
        elif roll < 0.94:
            kinds = [events.MouseDown, events.MouseMove, events.MouseUp, events.MouseScrollDown]
            yield mouse(chance.choice(kinds), here)
        elif roll < 0.96:
            yield events.Paste(chance.choice(["1234", "[/]", "\x1b[2J", "漢字", "9" * 2000, ""]))
        else:
            size = Size(*chance.choice(SIZES))
            yield events.Resize(size, size)


@pytest.mark.parametrize("screen", STARTS)
async def test_every_screen_can_be_quit_and_survives_random_input(screen, monkeypatch):
    dice.seed(screen)
    async with playing(CLASSIC_1215) as player:
        quits = []
        monkeypatch.setattr(player.app, "exit", lambda: quits.append(player.screen))
        await player.type(STARTS[screen])
        keys = ["ctrl+c"] if screen in ("Question", "FriendDialog") else ["q", "ctrl+c"]
        await player.press(*keys)
        assert quits == [screen] * len(keys)
        await player.send(*random_inputs(Random(screen), (80, 24)))
        assert player.app.failure is None
        assert not player.app._notifications


@pytest.mark.parametrize("screen", STARTS)
async def test_a_resized_screen_is_as_if_opened_at_that_size(screen, monkeypatch, tmp_path):
    async def lines(*sizes):
        dice.seed(screen)
        monkeypatch.setenv("MASTERMIND_TUI_HOME", str(tmp_path / str(len(sizes))))
        async with playing(CLASSIC_1215, sizes[0]) as player:
            await player.type(STARTS[screen])
            await player.think()
            for size in sizes[1:]:
                await player.resize(*size)
            return player.lines

    assert await lines((140, 50), PHONE) == await lines(PHONE)


async def test_a_stock_modal_gets_its_keys_and_ctrl_c():
    class Stock(ModalScreen):
        def compose(self):
            yield Input()

    async with playing() as player:
        await player.app.push_screen(Stock())
        await player.type("Ab 1")
        assert player.app.screen.query_one(Input).value == "Ab 1"
        await player.press("ctrl+c")
        assert player.app.return_code == 0
