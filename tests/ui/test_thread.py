import pytest

from mastermind_tui.coach.hints.thread import thread
from mastermind_tui.game.text.markup import in_words
from tests.support.games import CLASSIC, clues, tick
from tests.support.player import CLASSIC_1215, PHONE, playing

SETTLED = "--preset classic --code 6231"
ROWS = "3462\n6524\n2326\n6132\n"
STEPS = [
    in_words(step.words) for step in thread(CLASSIC, clues("3462=3,0 6524=2,1 2326=3,0 6132=4,2"))
]
SEVERAL, THEIR_ROWS = "--preset classic --code 1456", "1122\n3344\n5566\n"


async def test_each_h_is_the_next_step_and_closing_keeps_the_place():
    async with playing(SETTLED) as player:
        await player.type(ROWS)
        for text in STEPS:
            await player.press("escape", "h")
            await player.think()
            assert player.message.replace("( ", "(").replace(" )", ")") == text
        assert "Next" not in player.text
        await player.type("u\n")
        assert "You broke the code in 5 guesses!" in player.text


@pytest.mark.parametrize("keys", ["h" * len(STEPS) + "u", "h" + "\n" * len(STEPS)])
async def test_keys_typed_ahead_each_get_their_step(keys):
    async with playing(SETTLED) as player:
        await player.type(ROWS + keys)
        assert player.app.screen.model.draft.cells == (6, 2, 3, 1)


@pytest.mark.parametrize("size", [PHONE, (34, 12), (150, 46)])
async def test_a_thread_is_gone_through_and_back_by_taps(size):
    async with playing(SETTLED, size) as player:
        await player.type(ROWS)
        earlier = "‹" if size[0] < 78 else "Earlier"
        for button in ["Hint", "Next", earlier, *["Next"] * (len(STEPS) - 1), "Use it"]:
            await player.click(button)
            await player.think()
        assert player.app.screen.model.draft.cells == (6, 2, 3, 1)


async def test_the_board_shows_what_is_assumed_and_the_row_as_it_is_built():
    async with playing(SEVERAL) as player:
        await player.type(THEIR_ROWS + "h")
        await player.sees("Say it is the first 1")
        assert (player.row, "?1● ?1 ?2 ?2" in player.text) == ("?1 · · ·", True)
        first = player.lines
        await player.press("h", "left")
        assert player.lines == first
        await player.press("escape")
        assert (player.row, "?1" in player.text) == ("[·] · · ·", False)


async def test_what_is_proved_has_no_question_mark():
    async with playing(SETTLED) as player:
        await player.type(ROWS + "hhh")
        await player.think()
        assert (player.row, "6● 5 2◐ 4" in player.text) == ("6 · · ·", True)


async def test_a_typed_row_is_neither_lost_nor_played_unseen():
    async with playing(SEVERAL) as player:
        await player.type(THEIR_ROWS + "6543hh")
        await player.think()
        await player.press("enter")
        await player.sees("Guess 2 has one correct")
        await player.press("escape")
        assert (player.row, "7 left" in player.text) == ("6 5 4 3", True)


async def test_a_row_that_is_retyped_is_checked_again():
    async with playing(SEVERAL) as player:
        await player.type(THEIR_ROWS + "6543hh")
        await player.think()
        await player.press("backspace", "3", "h")
        assert player.message.startswith("If 6543 were the code")


async def test_the_few_codes_that_are_told_apart_are_drawn_with_their_pegs():
    async with playing("--preset classic --code 4621") as player:
        await player.type("2523\n6545\n2466\n" + "h" * 12)
        await player.sees("Tell them apart: two other codes fit.")
        assert "●●●○ from 4624" in player.message
        assert player.fill_at(player.find("6", "from ▐4624")) == player.fill_at(player.find("6◐"))


async def test_what_an_earlier_guess_proved_is_not_proved_again():
    async with playing(CLASSIC_1215) as player:
        await player.type("3344\nh")
        await player.sees("Guess 1 has none correct")
        await player.type("1256\nh")
        await player.think()
        assert "Guess 1 has none correct" not in player.message


async def test_a_number_that_the_code_has_is_noted(store):
    async with playing("--preset classic --code 4455") as player:
        await player.type("4444\n5555\nhhx")
        assert {tick(4)} | {tick(5)} <= set(store.current(*store.unfinished()).notes)
        assert "4✓" in player.text_of("NotesGrid")


async def test_a_note_that_goes_too_far_is_mentioned_first_and_once_and_can_be_taken_back():
    async with playing(CLASSIC_1215) as player:
        await player.type("3344\nm1mh")
        await player.think()
        assert player.message.endswith("go too far: the code can still have a 1.")
        await player.click("Take back")
        assert "·" not in player.text_of("NotesGrid")
        await player.type("h")
        await player.sees("Guess 1 has none correct")


@pytest.mark.parametrize("size", [(80, 24), PHONE, (150, 46)])
async def test_a_full_row_is_checked_beside_each_guess_until_it_changes(size):
    async with playing("--preset classic --code 2444", size) as player:

        def aside(row):
            return "".join(player.lines[player.find(row)[1]].split("│")[0].split())[-9:]

        await player.type("1122\n2344\n2335h")
        assert "if it were the code" in player.text
        assert (aside("✓"), aside("✗"), player.lit_rows) == ("◐○○○◐○○○✓", "●●●○●●○○✗", [2])
        assert player.message == "If 2335 were the code, guess 2 would have two correct, not three."
        await player.press("backspace")
        assert ("✗" in player.text, player.message[:9]) == (False, "3 numbers")
        await player.type("4hh")
        await player.sees("Guess")


async def test_the_longest_row_is_checked_whole_on_a_phone():
    async with playing("--length 6 --guesses 9 --code 123456", PHONE) as player:
        await player.type("111111\n222222h")
        assert "●○○○○○ 0 0 ✗" in player.text
        await player.type("m")
        assert "●○○○○○0 0✗" in player.text


async def test_neither_check_nor_panel_takes_a_double_for_a_code_without_repeats():
    async with playing("--preset quick") as player:
        await player.type("c111h")
        assert player.message == "111 cannot be the code, which has no repeats."
        assert player.text_of("#check") == "Not the code: it has no repeats."


async def test_on_a_phone_what_is_cut_off_is_reached_by_a_tap():
    async with playing(SETTLED, PHONE) as player:
        await player.type(ROWS + "1234hm")
        await player.until(lambda: "More" in player.text)
        assert player.text_of("#notes-card").endswith("6 6 6 6 6")
        seen = player.text_of("#words")
        for _ in range(3):
            await player.click("More")
            seen += player.text_of("#words")
        assert "guess 4 would have three" in seen


@pytest.mark.parametrize("key", "ugxy")
async def test_a_key_of_the_coach_that_has_nothing_to_do_says_where_it_works(key):
    async with playing(CLASSIC_1215) as player:
        await player.type(key)
        assert player.message.endswith(("Press h for one.", "Press m to go there."))


async def test_enter_goes_through_a_whole_thread_and_never_plays_the_row_that_was_typed():
    async with playing(SETTLED) as player:
        await player.type(ROWS + "1111h")
        await player.think()
        await player.type("h" + "\n" * len(STEPS))
        model = player.app.screen.model
        assert (len(model.game.turns), model.draft.cells) == (4, (6, 2, 3, 1))
