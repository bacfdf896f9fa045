"""No button's label is cut, on any screen, at any size."""

import pytest
from textual.widgets import Button

from mastermind_tui.game.dice import dice
from tests.support.games import game_of
from tests.support.player import CLASSIC_1215, playing
from tests.ui.test_every_screen import STARTS

# Labels have the least room in the smallest window of each layout.
SIZES = [(34, 12), (34, 22), (78, 12), (78, 22), (120, 38)]
# The end dialog takes what the board leaves, so its room does not grow with the window.
MORE_SIZES_AT_THE_END = [(34, 16), (80, 24), (100, 32), (120, 36)]
SITUATIONS = {screen: (CLASSIC_1215, keys) for screen, keys in STARTS.items()} | {
    "a newcomer's first end": ("--preset quick --code 123", "123\n"),
    "a lost game": ("--length 4 --guesses 1 --repeats --code 1215", "1122\n"),
    "asking before help": ("--daily", "h"),
    "a hint": (CLASSIC_1215, "1122\n3344\nh"),
    "the marks": (CLASSIC_1215, "1122\nm"),
    "a Friend with ten numbers": ("--symbols 10", "f"),
    "counts in conflict": ("--length 6 --repeats", "b65\n"),
}


def cut_labels(player):
    """The lines of labels that cannot be read whole where their buttons stand."""
    lines = player.lines
    cut = []
    for button in player.app.screen.query(Button):
        if not (button.region and button.visible):
            continue
        x, y, width, height = button.region
        shown = "\n".join(line[max(x, 0) : x + width] for line in lines[max(y, 0) : y + height])
        label = button.render().plain.splitlines()
        cut += [line.strip() for line in label if line.strip() not in shown]
    return cut


@pytest.mark.parametrize("situation", SITUATIONS)
async def test_no_label_is_cut(situation, store):
    dice.seed(0)
    for _ in range(2):  # Then the setup screen has all its buttons.
        store.save(game_of("1215", "1122"))
    flags, keys = SITUATIONS[situation]
    async with playing(flags) as player:
        await player.type(keys)
        await player.think()
        cut = {}
        sizes = SIZES + MORE_SIZES_AT_THE_END if player.screen == "EndDialog" else SIZES
        for size in sizes:
            await player.resize(*size)
            if labels := cut_labels(player):
                cut[size] = labels
        assert cut == {}
