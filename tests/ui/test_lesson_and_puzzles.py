import random

import pytest

from mastermind_tui.game.text import wording
from mastermind_tui.storage.statistics import statistics
from tests.storage.helpers import puzzle_of
from tests.support.player import CLASSIC_1215, PHONE, playing


async def test_the_lesson_by_keys_counts_for_nothing(home):
    async with playing() as player:
        assert "New here?" in player.text
        await player.type("l123\nm123m456\n")
        assert "their order says nothing about positions" in player.message
        await player.type("151\nm")
        await player.press("right", "5", "right", "right", "5")
        await player.type("654\n")
        assert player.message.startswith("You broke the code in 4 guesses!")
        assert not home.exists()
        await player.click("Play classic")
        assert "10 guesses left" in player.text


async def test_the_lesson_by_taps_on_a_phone():
    async def play(guess):
        for number in guess:
            await player.click(player.palette(number))
        await player.click("Guess #")

    async with playing(size=PHONE) as player:
        await player.click("Learn")
        await play("123")
        await player.click(player.find("Notes", "Leave"))
        for number in (1, 2, 3):
            await player.click(player.note(number))
        await play("456")
        await play("151")
        await player.click(player.find("Notes", "Leave"))
        for position in (1, 3):
            await player.click(player.note(5, position))
        await play("654")
        assert player.message.startswith("You broke the code in 4 guesses!")


async def test_a_slip_in_the_lesson_is_explained_and_costs_nothing():
    async with playing() as player:
        for keys, words in [
            ("l666\n", "In this lesson, play 1 2 3."),
            ("123\n456\n", "The notes come first."),
            ("m4", "Nothing rules out 4 in position 3"),
            ("4h", "So cross out 1, 2 and 3"),
            ("123456\n151\nm", "Which number earned"),
        ]:
            await player.type(keys)
            assert words in player.message
        await player.press("right", "5", "left", "left", "5")
        await player.type("546\n")
        assert "546 could not be the code: guess 3 had one in position" in player.message
        assert "Guess #4" in player.text


async def test_the_lesson_opens_from_help_and_is_left_at_any_moment():
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3?")
        await player.click("l Learn")
        await player.type("123\n")
        await player.click("Leave")
        await player.press("escape")
        assert player.row == "3 [·] · ·"


@pytest.mark.parametrize("grade", ["easy", "hard"])
async def test_hints_walk_through_a_puzzle_to_its_code(store, grade):
    random.seed(grade)
    async with playing(size=PHONE) as player:
        await player.click("Puzzle")
        await player.click(grade.title())
        [puzzle] = store.unfinished()
        answer, steps = wording.digits(puzzle.code), []
        while not steps or answer not in steps[-1]:
            await player.press("h")
            await player.think()
            steps.append(player.app.screen.model.message)
            assert len(set(steps)) == len(steps)
        await player.type(f"{answer}\n")
        await player.sees("You solved the puzzle!")
        assert "1 1 solved streak" in player.text
        await player.click("Play again")
        assert (f"Puzzle, {grade}" in player.text, "1 guess left" in player.text) == (True, True)


async def test_a_puzzle_resumes_and_a_wrong_answer_shows_the_row_it_contradicts(store):
    async with playing("--puzzle") as player:
        assert player.message.startswith("Exactly one code fits")
        await player.type("m1mq")
    [puzzle] = store.unfinished()
    async with playing() as player:
        await player.press("enter")
        assert "1 · · · ·" in player.text_of("NotesGrid")
        await player.type(f"{wording.digits(puzzle.turns[0].guess)}\n")
        assert "could not be the code: guess 1 had" in player.text
        await player.click("Board")
        assert player.lit_rows == [1]
    assert [(r.name, r.played, r.won) for r in statistics(store.database)] == [
        ("Puzzle, easy", 1, 0)
    ]


async def test_a_puzzles_hints_pass_over_what_the_notes_have(store):
    store.save(puzzle_of("5255", "2323 2524 4611"))
    async with playing() as player:
        await player.type("\nh")
        await player.think()
        first = player.message
        await player.type("xq")
    async with playing() as player:
        await player.type("\nh")
        await player.think()
        assert "So " in first
        assert "So " in player.message != first
