"""The text of every screen. After a deliberate change: `make test ARGS=--snapshot-update`."""

import pytest

from mastermind_tui.game.dice import dice
from tests.support.games import game_of
from tests.support.player import CLASSIC_1215, PHONE, playing

THREE_GUESSES = "1122\n3344\n5566\n"
WON = f"{THREE_GUESSES}1215\n"
KEYS = {
    "setup": "n",
    "daily": "nd",
    "friend": "nf",
    "board": THREE_GUESSES,
    "marks": f"{THREE_GUESSES}m34",
    "check": f"{THREE_GUESSES}c12",
    "hint": f"{THREE_GUESSES}hh",
    "give up": "1122\nr",
    "end": WON,
    "share": f"{WON}f",
    "review": f"{WON}v",
    "statistics": f"{WON}s",
    "help": "?",
    "computer breaks": "nb",
    "ladder": "np",
    "learn": "nl",
    "lesson 1": "nl1",
    "lesson 3": "nl3",
    "practice": "nl6",
}


@pytest.mark.parametrize("size", [(80, 24), PHONE], ids=["80x24", "34x16"])
@pytest.mark.parametrize("screen", KEYS)
async def test_screen(screen, size, snapshot, set_clock, store):
    dice.seed(0)
    set_clock("2026-03-01T12:00:00")
    store.save(game_of("3532", "1122 3344 5566 1234 3136 3532"))
    async with playing(CLASSIC_1215, size) as player:
        await player.type(KEYS[screen])
        await player.think()
        assert "\n".join(line.rstrip() for line in player.lines) == snapshot
