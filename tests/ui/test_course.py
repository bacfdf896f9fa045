import random

import pytest

from mastermind_tui.coach.method import method_guess
from mastermind_tui.game.text.wording import digits
from mastermind_tui.storage.statistics import statistics
from tests.support.games import SUPER, game_of
from tests.support.player import CLASSIC_1215, PHONE, playing


@pytest.fixture(autouse=True)
def seeded():
    random.seed(0)


def right_answer(player):
    game = player.app.screen.model.game
    return digits(method_guess(game.rules, game.turns))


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
        await player.type("151\nm")
        await player.press("right", "5", "right", "right", "5")
        await player.type("654\n")
        assert "You broke the code in 4 guesses!" in player.text
        for title in ("Repeats", "Make it fit", "Try new numbers", "Tell them apart"):
            await player.press("enter")
            assert (title in player.lines[0], "An example" in player.lines[0]) == (True, True)
            for number in (1, 2, 3):
                await player.press("enter")
                assert f"{number} of 3" in player.lines[0]
                await player.type(f"{right_answer(player)}\n")
                await player.sees("Yes. ")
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
        await tap_in(player, "151")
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
            ("m4", "Nothing rules out 4 in position 3", "Which numbers cannot"),
            ("4h", "So cross out 1, 2 and 3", "Which numbers cannot"),
            ("123456\n151\nm", "", "Which number earned"),
        ]:
            await player.type(keys)
            assert words in player.message
            assert instruction in player.text_of("#instruction")
        await player.press("right", "5", "left", "left", "5")
        await player.type("546\n")
        await player.sees("If 546 were the code, guess 3 would have none in position, not one")
        await player.type("654\n")
        assert "You broke the code in 4 guesses!" in player.text


async def test_the_first_lessons_notes_open_whenever_they_are_asked_for():
    async with playing() as player:
        await player.type("l1123\nm123456\nm")
        assert "End notes" in player.text


async def test_escape_closes_the_coach_panel_before_it_leaves_a_lesson():
    async with playing() as player:
        await player.type("l3\nc")
        await player.press("escape")
        assert (player.screen, "still fit" in player.text) == ("ExerciseScreen", False)


async def test_a_wrong_answer_gets_its_check_and_another_try():
    async with playing() as player:
        await player.type("l3\n")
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
            await player.sees("That was the last." if number == 5 else "Yes. ")
            await player.press("enter")
        assert player.screen == "CourseScreen"
    assert (store.finished(), statistics(store.database), store.unfinished()) == (*before, [])
