import pytest
from textual import events

from mastermind_tui.ui.widgets.board import motion
from mastermind_tui.ui.widgets.board.widget import Board
from tests.support.player import CLASSIC_1215, mouse, playing


@pytest.fixture
def slow_motion(monkeypatch):
    """So slow that only a key can end it while a test lasts."""
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "full")
    for moment in ("_PEGS_END", "_CODE_ENDS", "_CONFETTI_ENDS"):
        monkeypatch.setattr(motion, moment, getattr(motion, moment) * 10_000)


def test_the_pegs_come_first_then_the_code_and_all_is_over_within_a_second():
    frames = [motion.frame_at(seconds, 4) for seconds in (0, 0.1, 0.3, 0.6, 1)]
    assert [frame[:2] for frame in frames] == [(0, 0), (2, 0), (4, 1), (4, 4), (4, 4)]
    assert [0 < frame.confetti < 1 for frame in frames] == [False, False, True, True, False]


async def test_typing_never_waits_for_the_reveal_and_skips_it(slow_motion):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n")
        assert "● ◐ ◐ ○" not in player.text
        await player.type("3")
        assert ("● ◐ ◐ ○ 3 1" in player.text, player.row) == (True, "3 [·] · ·")


@pytest.mark.parametrize("skip", ["enter", "5", "click"])
async def test_a_win_has_its_moment_which_any_input_skips(slow_motion, skip):
    async with playing(CLASSIC_1215) as player:
        board = player.app.screen.query_one(Board)
        await player.type("1215\n")
        assert not player.app.screen.query_one("Dialog").visible
        if skip == "click":
            await player.send(
                *(mouse(kind, (52, 15)) for kind in (events.MouseDown, events.MouseUp))
            )
        else:
            await player.press(skip)
        assert ("Random code" in player.text, board.motion_left) == (True, 0)


async def test_a_key_during_the_moment_is_not_lost(slow_motion):
    async with playing(CLASSIC_1215) as player:
        await player.type("1215\nv")
        assert player.screen == "ReviewScreen"


async def test_confetti_flies_and_then_the_dialog_shows_by_itself(monkeypatch):
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "full")
    async with playing(CLASSIC_1215) as player:
        board = player.app.screen.query_one(Board)
        await player.type("1215\n")
        await player.until(lambda: "Random code" in player.text)

        def drawn_at(seconds):
            board.since_guess = seconds
            return "".join(span.text for line in board.draw() for span in line)

        assert ["*" in drawn_at(seconds) for seconds in (0.1, 0.6, 1)] == [False, True, False]
