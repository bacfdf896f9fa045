from itertools import pairwise

import pytest

from mastermind_tui.coach.pasted import game_from_paste
from mastermind_tui.game.challenge import challenge_id
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import DIGITS, Rules
from mastermind_tui.game.share import puzzle_share_text, share_text
from mastermind_tui.game.state import Game
from tests.support.games import game_of
from tests.support.player import PHONE, playing

SHARED = game_of("4365", "1122 4365")
LOCK = Game.puzzle(
    Rules(3, 1, symbols=10), (10, 4, 2), [(6, 8, 2), (6, 1, 4), (2, 10, 6), (7, 3, 8), (3, 8, 10)]
)


async def test_a_code_is_set_unseen_and_the_keyboard_handed_over(store):
    async with playing() as player:
        await player.click("Friend")
        await player.type("654")
        assert (player.text_of("#code"), "654" in player.text) == ("•••", False)
        await player.type("\n654\n")
        assert "You broke the code in 1 guess!" in player.text
    assert not store.latest_finished()[0].counted


async def test_by_taps_a_code_becomes_a_challenge_that_does_not_count_for_its_setter(store):
    async with playing(size=PHONE) as player:
        await player.click("Friend")
        for key in ("6", "1", "Del", "5", "4"):
            await player.click(player.find(key, "Del"))
        await player.click("Get challenge")
        flags = player.app.clipboard.partition("mastermind-tui ")[2]
        assert flags in player.text
        await player.click("Back")
        await player.click("Hand over")
        assert "Friend's code" in player.text
        await player.type("654\n")
    async with playing(flags) as player:
        await player.type("654\n")
        assert "You broke the code in 1 guess!" in player.text
    assert [game.counted for game in store.latest_finished()] == [False, False]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [("65\n", "Too short"), ("655\n", "no repeats"), ("q11\n", "'q' in position 1")],
)
async def test_a_code_that_the_rules_forbid_is_refused(keys, reason):
    async with playing() as player:
        await player.type(f"f{keys}")
        assert reason in player.text_of("#problem")


@pytest.mark.parametrize("opening", ["f", ""], ids=["in the dialog", "on setup"])
@pytest.mark.parametrize("text", [challenge_id(SHARED), share_text(SHARED, 90)], ids=["ID", "text"])
async def test_a_pasted_challenge_plays(opening, text):
    async with playing() as player:
        await player.type(opening)
        await player.paste(text)
        await player.type("4365\n")
        assert "You broke the code in 1 guess!" in player.text


async def test_a_typed_challenge_is_checked():
    async with playing() as player:
        await player.type("f")
        await player.click("Paste it")
        await player.type(f"{challenge_id(SHARED)[:-1]}\n")
        assert "characters" in player.text_of("#problem")
        await player.type(f"{challenge_id(SHARED)[-1]}\n")
        assert "10 guesses left" in player.text


@pytest.mark.parametrize("size", [(34, 12), PHONE, (80, 12)])
async def test_the_shared_text_says_how_to_select_it(size):
    async with playing("--length 1 --guesses 9 --code 1", size) as player:
        await player.type("2\n" * 6 + "1\nf")
        assert all(part in player.text for part in ("Shift+drag", "--challenge", "Back"))


async def test_an_id_that_is_typed_as_the_dialog_opens_finds_its_field():
    async with playing() as player:
        await player.type(f"f{challenge_id(SHARED)}")
        assert challenge_id(SHARED) in player.text
        await player.press("enter")
        assert ("Challenge" in player.text, "10 guesses left" in player.text) == (True, True)


@pytest.mark.parametrize(
    "keys", ["1882\n18827", "1882\n18827\n", "18827q18827\n", "-18827\n", "18827,1,2,3,4\n"]
)
async def test_a_mistyped_code_is_never_shown(keys):
    async with playing() as player:
        await player.press("left")
        await player.type(f"f{keys}")
        assert player.screen == "FriendDialog"
        assert "188" not in player.text


async def test_a_pasted_code_is_never_shown():
    async with playing() as player:
        await player.type("f")
        await player.paste("1882 18827\n")
        assert player.text_of("#code") == "•" * 10


async def test_a_mistyped_id_in_the_field_for_the_code_is_sent_to_its_own():
    async with playing() as player:
        await player.type("fABCD-EFGH-JKM\n")
        assert "Type an ID below" in player.text_of("#problem")


@pytest.mark.parametrize("symbols", [6, 8, 10])
async def test_on_a_phone_the_pad_has_every_number_evenly_spaced(symbols):
    async with playing(f"--symbols {symbols}", PHONE) as player:
        await player.type("f")
        columns = [player.find(digit, "Del")[0] for digit in DIGITS[:symbols]]
        assert len({right - left for left, right in pairwise(columns)}) == 1
        code = f"12{DIGITS[symbols - 1]}"
        for digit in code:
            await player.click(player.find(digit, "Del"))
        await player.type(f"\n{code}\n")
        assert "You broke the code in 1 guess!" in player.text


@pytest.mark.parametrize("opening", ["f", ""], ids=["in the dialog", "on setup"])
@pytest.mark.parametrize(
    "text",
    [
        "682=1b 614=1w 206=2w 738=0 380=1w",
        "682 1 1\n614 1 0\n206 2 0\n738 0 0\n380 1 0\n",
        puzzle_share_text(LOCK.play(LOCK.code)),
    ],
    ids=["rows", "rows with no letter", "share text"],
)
async def test_a_pasted_puzzle_opens_on_the_board(opening, text):
    async with playing() as player:
        await player.type(opening)
        await player.paste(text)
        await player.type("042\n")
        await player.sees("You solved the puzzle!")


@pytest.mark.parametrize("opening", ["f", ""], ids=["in the dialog", "on setup"])
async def test_rows_that_several_codes_fit_are_refused_in_full_on_a_phone(opening):
    rows = "1122=1b 3344=1w"
    with pytest.raises(Refusal) as refusal:
        game_from_paste(rows)
    async with playing(size=(34, 12)) as player:
        await player.type(opening)
        await player.paste(rows)
        await player.until(lambda: str(refusal.value) in player.text)
