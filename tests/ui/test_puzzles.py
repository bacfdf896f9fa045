import random

import pytest

from mastermind_tui.game.text import wording
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.storage.statistics import statistics
from tests.storage.helpers import puzzle_of
from tests.support.player import PHONE, playing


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
            steps.append(in_words(player.app.screen.model.shown.text))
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
        assert "were the code, guess 1 would have" in player.text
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
        assert "none correct" in first
        assert "none correct" not in player.message


@pytest.mark.parametrize(("answer", "size"), [("5255", (80, 24)), ("1111", PHONE)])
async def test_the_solution_is_stepped_through_after_a_win_or_a_miss(store, answer, size):
    store.save(puzzle_of("5255", "2323 2524 4611"))
    async with playing(size=size) as player:
        await player.type(f"\n{answer}\n")
        await player.click("Solution")
        await player.think()
        assert "Guess 3 has none correct" in player.message
        for _ in range(14):
            if "Next" in player.text:
                await player.click("Next")
                await player.think()
        await player.click("Use it")
        await player.click("Guess #")
        await player.sees("Yes. 5255 is the code")
        await player.click("Go on")
        assert player.screen == "EndDialog"
    assert [(r.played, r.played_with_help) for r in statistics(store.database)] == [(1, 0)]


async def test_enter_alone_goes_through_a_solution(store):
    store.save(puzzle_of("5255", "2323 2524 4611"))
    async with playing() as player:
        await player.type("\n1111\nv")
        await player.think()
        await player.press("escape")
        for _ in range(14):
            if "Go on" not in player.text:
                await player.press("enter")
                await player.think()
                assert "Too short" not in player.text
        assert player.message.startswith("Yes. 5255 is the code")
