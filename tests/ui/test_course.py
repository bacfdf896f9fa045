import random

import pytest

from mastermind_tui.coach.method import Method
from mastermind_tui.game.text.wording import digits
from mastermind_tui.storage.statistics import statistics
from tests.support.games import QUICK, SUPER, game_of
from tests.support.player import CLASSIC_1215, PHONE, playing


@pytest.fixture(autouse=True)
def seeded():
    random.seed(0)


def right_answer(player):
    game = player.app.screen.model.game
    return digits(Method(game.rules, game.turns).guess)


async def tap_in(player, guess):
    for number in guess:
        await player.click(player.palette(number))
    await player.click("Guess #")
    await player.think()


async def test_the_course_by_keys_is_ticked_and_leads_into_a_classic_game(store):
    async with playing() as player:
        assert "New here?" in player.text
        await player.type("l\n123\nm123m456\n")
        assert "their order says nothing about positions" in player.text
        await player.type("152\nm")
        await player.press("right", "5", "right", "right", "5")
        await player.type("654\n")
        assert "You broke the code in 4 guesses!" in player.text
        for title in ("Repeats", "Make it fit", "Try new numbers", "Tell them apart"):
            await player.press("enter")
            assert (title in player.lines[0], "An example" in player.lines[0]) == (True, True)
            if title == "Make it fit":
                await player.type("\n131")
                assert ("A dead end" in player.text, player.row) == (True, "?1 ?3 ?4 ?4")
                await player.type("22345\n")
                await player.sees("Yes. ")
            for number in (1, 2, 3):
                await player.press("enter")
                assert f"{number} of 3" in player.lines[0]
                await player.type(f"{right_answer(player)}\n")
                await player.sees("Yes. ")
        assert "That ends the course" in player.message
        assert (store.unfinished(), statistics(store.database)) == ([], [])
        await player.press("enter")
        assert "Classic" in player.lines[0]
        assert "10 guesses left" in player.lines[0]
    async with playing() as player:
        await player.press("l")
        assert ("5 of 5 done" in player.text, player.text.count("✓")) == (True, 5)


async def test_the_first_lesson_by_taps_on_a_phone_leaves_the_first_run_on_quick():
    async with playing(size=PHONE) as player:
        await player.click("Learn")
        await player.click("The pegs")
        await tap_in(player, "123")
        await player.click(player.find("Notes", "Back"))
        for number in (1, 2, 3):
            await player.click(player.note(number))
        await tap_in(player, "456")
        await tap_in(player, "152")
        await player.click(player.find("Notes", "Back"))
        for position in (1, 3):
            await player.click(player.note(5, position))
        await tap_in(player, "654")
        await player.click("Go on")
        await player.click("Go on")
        await tap_in(player, right_answer(player))
        await player.click("Go on")
        assert "2 of 3" in player.lines[0]
    async with playing() as player:
        assert "Pattern length is 3. Maximum number of guesses is 3." in player.text


async def test_a_slip_in_the_first_lesson_is_explained_and_the_instruction_stays():
    async with playing() as player:
        for keys, words, instruction in [
            ("l1666\n", "In this lesson, play 1 2 3.", "Type 1 2 3"),
            ("123\n123", "The notes come first", "Which numbers cannot"),
            ("m4", "the code can still have a 4", "Which numbers cannot"),
            ("4h", "So cross out 1, 2 and 3", "Which numbers cannot"),
            ("123456\n152\nm", "", "Which number earned"),
        ]:
            await player.type(keys)
            assert words in player.message
            assert instruction in player.text_of("#instruction")
        await player.press("right", "5", "left", "left", "5")
        await player.type("546\n")
        await player.sees("If 546 were the code, guess 3 would have none in position, not one")
        await player.type("654\n")
        assert "You broke the code in 4 guesses!" in player.text


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_the_worked_position_by_taps_on_a_palette_that_stays_put(size):
    async with playing(size=size) as player:
        await player.type("l3\n")
        spots = [player.palette(number) for number in "1312"]
        for spot in spots:
            await player.click(spot)
        assert "Now it is sure" in player.text


async def test_the_first_lesson_names_a_wrong_tick():
    async with playing() as player:
        await player.type("l1123\n")
        await player.click(player.note(2), button=3)
        assert "nothing shows that the code has a 2" in player.message


async def test_the_last_lesson_leads_to_those_that_were_skipped():
    async with playing() as player:
        await player.type("l5")
        for _ in range(3):
            await player.press("enter")
            await player.type(f"{right_answer(player)}\n")
            await player.sees("Yes. ")
        assert player.message.endswith("That ends the lesson.")
        await player.press("enter")
        assert "The pegs" in player.lines[0]


async def test_an_exercise_has_hints_but_no_best_guess():
    async with playing() as player:
        await player.type("l4\nhg")
        await player.think()
        assert "Best guess" not in player.text
        assert player.app.screen.model.draft.cells == (None,) * 4


async def test_new_here_stays_until_a_lesson_or_a_classic_game_is_done(store):
    store.save(game_of("123", "123", QUICK))
    async with playing() as player:
        assert "New here?" in player.text
        await player.type("l2")
        for _ in range(3):
            await player.press("enter")
            await player.type(f"{right_answer(player)}\n")
            await player.think()
        await player.press("escape", "escape")
        assert (player.screen, "New here?" in player.text) == ("SetupScreen", False)


async def test_the_first_lessons_notes_open_whenever_they_are_asked_for():
    async with playing() as player:
        await player.type("l1123\nm123456\nm")
        assert "End notes" in player.text


async def test_escape_closes_the_coach_panel_before_it_leaves_a_lesson():
    async with playing() as player:
        await player.type("l4\nc")
        await player.press("escape")
        assert (player.screen, "still fit" in player.text) == ("ExerciseScreen", False)


async def test_a_wrong_answer_gets_its_check_and_another_try():
    async with playing() as player:
        await player.type("l4\n")
        played = digits(player.app.screen.model.game.turns[0].guess)
        await player.type(f"{played}\n")
        await player.sees(f"Not yet. If {played} were the code, guess 1 would have")
        assert ("✗" in player.text, player.lit_rows, "Go on" in player.text) == (True, [1], False)
        await player.type(f"\n{right_answer(player)}\n")
        await player.sees("Yes. ")
        assert ("✓" in player.text, "1 of 3" in player.lines[0]) == (True, True)


async def test_learn_opens_from_help_stores_the_row_and_is_left_at_any_moment(store):
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3?")
        await player.click("l Learn")
        assert store.current(*store.unfinished()).draft.cells == (3, None, None, None)
        await player.type("1123\n")
        await player.press("escape", "escape", "escape")
        assert player.row == "3 [·] · ·"


async def test_practice_deals_five_positions_and_changes_no_record(store):
    store.save(game_of("4365", "1122 3445 3446 4365"))
    store.save(game_of("12785", "11223 11224 12785", SUPER))
    before = store.finished(), statistics(store.database)
    async with playing(size=PHONE) as player:
        await player.click("Learn")
        await player.click("Practice")
        await player.sees("Make it fit: ")
        for number in range(1, 6):
            assert f"{number} of 5" in player.lines[0]
            await player.type(f"{right_answer(player)}\n")
            await player.sees("5 of 5 right at the first try" if number == 5 else "Yes. ")
            await player.press("enter")
        assert (player.screen, "12 guesses left" in player.text) == ("BoardScreen", True)
    assert (store.finished(), statistics(store.database), store.unfinished()) == (*before, [])
