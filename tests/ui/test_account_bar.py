from dataclasses import replace
from itertools import groupby, product

import pytest

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.review.account import CAUSES
from mastermind_tui.coach.review.amounts import perfect_play
from mastermind_tui.game.rules import Rules
from mastermind_tui.ui.review.account_bar import AccountBar, account_lines
from mastermind_tui.ui.review.textures import TEXTURES
from tests.support.games import QUICK, game_of
from tests.support.player import playing

LUCKY = game_of("4365", "1122 3445 3446 4365")
GAMBLE = game_of("163", "123 124 153", QUICK)
LONG_SHOT = game_of("1234", "1235", Rules(4, 1))


def drawn(account, width):
    """The lines as a terminal without colour shows them."""

    def shown(span):
        return "█" * len(span.text) if "reverse" in span.style else span.text

    return ["".join(map(shown, line)) for line in account_lines(account, width)]


def test_the_bar_shows_only_the_waste_and_small_waste_looks_small():
    assert drawn(report_on(LUCKY).account, 76) == [
        "██░░" + "─" * 20 + "  Perfect play takes 4.3 guesses.  Luck: good.",
        "Guesses wasted:  ▇ 0.2 Make it fit  ░ 0.1 finer points",
    ]


def test_on_a_gamble_the_waste_is_a_share_of_the_chance():
    assert drawn(report_on(GAMBLE).account, 32) == [
        "░" * 12 + "─" * 20,
        "Chance wasted:",
        "░ 34% finer points",
        "Perfect play wins 38% of games.",
        "Luck: bad.",
    ]


def test_a_faultless_game_has_no_bar():
    assert drawn(report_on(game_of("1123", "1123")).account, 76) == [
        "You wasted nothing.  Perfect play takes 4.3 guesses.  Luck: very good."
    ]


def test_no_two_causes_share_a_glyph():
    glyphs = "".join(texture.glyphs for texture in TEXTURES.values())
    assert len(set(glyphs)) == len(glyphs)


@pytest.mark.parametrize(("game", "most"), [(LUCKY, 105), (GAMBLE, 7), (LONG_SHOT, 1)])
def test_any_account_is_whole_at_any_width(game, most):
    for waste, width in product(product((0, most), repeat=5), (31, 33, 40, 55, 75, 76, 110)):
        account = replace(report_on(game).account, waste=dict(zip(CAUSES, waste, strict=True)))
        lines = drawn(account, width)
        assert max(map(len, lines)) <= width
        assert perfect_play(account) in " ".join(lines)
        assert all(cause.value in " ".join(lines) for cause in account.causes)
        if account.wasted:
            runs = [glyph for glyph, _ in groupby(lines[0].split()[0].rstrip("─"))]
            assert runs == [TEXTURES[cause].glyphs[-1] for cause in account.causes]


async def test_the_review_shows_it_and_its_height_follows_the_window(store):
    store.save(LUCKY)
    async with playing() as player:
        await player.type("s1")
        await player.sees("Guesses wasted")
        assert player.app.screen.query_one(AccountBar).size.height == 2
        await player.resize(34, 20)
        await player.sees("Luck: good.")
        assert player.app.screen.query_one(AccountBar).size.height == 6
