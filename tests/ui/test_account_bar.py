from dataclasses import replace
from itertools import groupby, product

import pytest

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.review.report import LOSSES
from mastermind_tui.ui.review.account_bar import TEXTURES, AccountBar
from tests.support.games import QUICK, game_of
from tests.support.player import PHONE, playing

LUCKY = game_of("4365", "1122 3445 3446 4365")
GAMBLE = game_of("163", "123 124 153", QUICK)


def drawn(report, width):
    """The lines as a terminal without colour shows them."""
    bar = AccountBar()
    bar._report = report
    return [
        "".join("█" if "reverse" in span.style else span.text for span in line).rstrip()
        for line in bar._at_width(width)
    ]


def test_the_parts_are_to_scale_and_good_luck_is_taken_away():
    assert drawn(report_on(LUCKY), 80) == [
        "■" * 51 + "████░░ − " + "□" * 8 + " = 4 guesses",
        "■ 4.3 perfect play   ▇ +0.2 Make it fit   ░ +0.1 finer points   □ −0.6 good luck",
    ]


def test_on_a_gamble_the_losses_are_taken_away():
    assert drawn(report_on(GAMBLE), 32) == [
        "■■■■■■ − ░░░□□□□ = 0% for a loss",
        "■ 38% perfect play",
        "░ −13% finer points",
        "□ −25% bad luck",
    ]


def test_no_two_causes_share_a_glyph():
    glyphs = "".join(texture.glyphs for texture in TEXTURES.values())
    assert len(set(glyphs)) == len(glyphs)


@pytest.mark.parametrize(("game", "most"), [(LUCKY, 105), (GAMBLE, 7)])
def test_any_account_is_whole_and_short_at_any_width(game, most):
    report = report_on(game)
    for lost, width in product(product((0, most), repeat=5), (32, 33, 40, 55, 75, 76, 77, 110)):
        account = replace(report.account, losses=dict(zip(LOSSES, lost, strict=True)))
        bar, *key = drawn(replace(report, account=account), width)
        assert len(bar) == width >= max(map(len, key))
        assert 1 + len(key) <= (3 if width >= 76 else 6)
        assert all(account.told(cause) in " ".join(key) for cause in account.parts)
        runs = [glyph for glyph, _ in groupby(bar.partition(" = ")[0]) if glyph not in " +−"]
        assert runs == [TEXTURES[cause].glyphs[-1] for cause in account.parts]


async def test_the_review_shows_it_and_its_height_follows_the_window(store):
    store.save(LUCKY)
    async with playing() as player:
        await player.type("s1")
        await player.sees("= 4 guesses")
        assert player.app.screen.query_one(AccountBar).size.height == 2
        await player.resize(*PHONE)
        await player.sees("−0.6 good luck")
        assert player.app.screen.query_one(AccountBar).size.height == 5
