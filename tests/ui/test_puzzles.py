import json

import pytest

from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import GRADES, LEVELS
from mastermind_tui.game.text import wording
from mastermind_tui.reasoning.puzzles import STOCK
from mastermind_tui.storage.statistics import statistics
from mastermind_tui.ui.play.actions import GAME_ACTIONS
from tests.storage.helpers import puzzle_of
from tests.support.player import PHONE, playing

HAVE_HELP = [action for action in GAME_ACTIONS if action.help and action.name != "read_whole"]


def its_code(player):
    return wording.digits(player.app.screen.model.game.code)


def without_examples(store):
    store.remember({f"example {grade}": 1 for grade in GRADES})


async def test_the_ladder_is_climbed_by_enter_and_says_where_each_puzzle_leaves_the_player(store):
    dice.seed(0)
    without_examples(store)
    async with playing() as player:
        assert "You are on level 1 of 9" in player.text
        await player.type("p\n")
        for level, is_right, words in [
            (1, True, "Up to level 2. Solve one without help"),
            (2, True, "Up to level 3."),
            (3, False, "Down to level 2. Solve two in a row without help"),
            (2, True, "You stay on level 2. Solve one more without help"),
        ]:
            game = player.app.screen.model.game
            assert (game.ladder_level, f"Level {level}" in player.text) == (LEVELS[level - 1], True)
            await player.type(f"{wording.digits(game.code if is_right else game.turns[0].guess)}\n")
            await player.sees(words)
            await player.press("left", "right", "enter")
        await player.type("n")
        assert "You are on level 2 of 9" in player.text
        await player.type("p")
        assert player.fill_at(" 2 ") == player.accent != player.fill_at(" 3 ")
        assert player.find("★ best")[1] == player.find(" 2 ")[1]
        await player.press("up", "up", "enter")
        assert "Level 4" in player.text


@pytest.mark.parametrize("grade", GRADES)
async def test_a_new_kind_of_argument_is_shown_once_before_it_is_asked_for(grade):
    number = next(level.number for level in LEVELS if level.grade == grade)
    async with playing(size=PHONE) as player:
        await player.type(f"p{number}")
        await player.sees("An example first")
        while player.screen == "ExerciseScreen":
            await player.press("enter")
            await player.think()
        assert (f"Level {number}" in player.text, "1 guess left" in player.text) == (True, True)
        await player.type(f"{its_code(player)}\np{number}")
        assert player.screen == "BoardScreen"


async def test_hints_walk_through_the_top_level_on_a_phone_and_it_then_counts_as_helped(store):
    dice.seed(0)
    without_examples(store)
    async with playing(size=PHONE) as player:
        await player.click("Puzzle")
        await player.click(" 9 ")
        rows = range(1, len(player.app.screen.model.game.turns) + 1)
        assert all(player.played(row) for row in rows)
        await player.press("h", "right", "enter")
        while "Use it" not in player.text:
            await player.press("enter")
        await player.press("enter", "enter")
        await player.sees("You solved the puzzle!")
        assert "You stay on level 1." in player.text


def test_the_most_rows_of_any_puzzle_fit_a_phone():
    stock = json.loads(STOCK.read_text())
    assert max(len(line.split()) - 1 for lines in stock.values() for line in lines) <= 8


async def test_a_puzzle_resumes_and_a_wrong_answer_shows_the_row_it_contradicts(store):
    async with playing("--puzzle") as player:
        assert player.message.startswith("One code fits")
        await player.type("m1mq")
    [puzzle] = store.unfinished()
    async with playing() as player:
        await player.type("\nm")
        assert "1○ · · · ·" in player.text_of("MarksGrid")
        await player.type(f"m{wording.digits(puzzle.turns[0].guess)}\n")
        assert "were the code, guess 1 would have" in player.text
        await player.click("Board")
        answer = len(puzzle.turns) + 1
        assert (1 in player.lit_rows, answer in player.lit_rows) == (True, False)
        assert player.played(answer).split()[:4] == list(map(str, puzzle.turns[0].guess))
    assert [(r.name, r.played, r.won) for r in statistics(store.database)] == [
        ("Puzzle, easy", 1, 0)
    ]


@pytest.mark.parametrize(("answer", "size"), [("5255", (80, 24)), ("1111", PHONE)])
async def test_the_solution_is_stepped_through_after_a_win_or_a_miss(store, answer, size):
    store.save(puzzle_of("5255", "2323 2524 4611"))
    async with playing(size=size) as player:
        await player.type(f"\n{answer}\n")
        await player.click("Solution")
        await player.think()
        assert player.message.startswith("1 of ")
        while "Next" in player.text:
            await player.click("Next")
        await player.click("Use it")
        await player.click("Guess #")
        await player.sees("Yes. 5255 is the code")
        await player.click("Go on")
        assert player.screen == "EndDialog"
    assert [(r.played, r.played_with_help) for r in statistics(store.database)] == [(1, 0)]


async def test_a_solution_tells_without_asking_and_says_what_to_do_with_its_row(store):
    store.save(puzzle_of("5255", "2323 2524 4611"))
    async with playing() as player:
        await player.type("\n1111\nv")
        await player.think()
        steps = int(player.message.split()[2])
        for _ in range(steps):
            assert "?" not in player.message
            await player.press("enter")
        assert player.message == "Press Enter to try this row against every guess."
        await player.press("enter")
        await player.sees("Yes. 5255 is the code")


async def test_a_solution_can_be_read_whole(store):
    store.save(puzzle_of("5255", "2323 2524 4611"))
    async with playing(size=(100, 40)) as player:
        await player.type("\n1111\nv")
        await player.think()
        steps = int(player.message.split()[2])
        await player.click("Whole")
        assert all(f" {number}. " in player.text for number in range(1, steps + 1))
        assert "5255" in player.text
        await player.press("escape")
        assert player.message.startswith("1 of ")


async def test_a_missed_puzzle_says_that_it_comes_back_and_restart_goes_by_the_new_level(store):
    without_examples(store)
    async with playing() as player:
        await player.type("p\n")
        await player.type(f"{its_code(player)}\n")
        await player.press("escape", "r")
        assert player.app.screen.model.game.ladder_level == LEVELS[1]
        await player.press("r", "right", "enter")
        await player.sees("It will come back in Practice. Down to level 1.")


async def test_the_top_is_celebrated_once_and_then_counts_the_run(store):
    without_examples(store)
    async with playing() as player:
        await player.type("p8")
        for words in (
            "You have reached the top!",
            "1 in a row",
            "2 in a row without help, your best",
        ):
            await player.type(f"{its_code(player)}\n")
            await player.sees(words)
            assert ("T H E ★ T O P" in player.text) == ("reached" in words)
            await player.press("left", "right", "enter")


async def test_help_in_a_puzzle_is_about_puzzles_and_has_no_best_guess():
    async with playing("--puzzle", (150, 46)) as player:
        await player.type("?")
        assert ("name it in one" in player.text, "best guess" in player.text) == (True, False)
    async with playing("--preset classic", (150, 46)) as player:
        await player.type("?")
        assert all(f"{each.key_name} {each.help[:12]}" in player.text for each in HAVE_HELP)


@pytest.mark.parametrize("flags", ["--puzzle", "--daily-puzzle"])
async def test_a_shared_puzzle_opens_elsewhere_from_its_text(flags, monkeypatch, tmp_path):
    async with playing(flags) as player:
        puzzle = player.app.screen.model.game
        await player.type(f"{its_code(player)}\nf")
        text = player.app.clipboard
    assert wording.digits(puzzle.code) not in text.replace(str(puzzle.day), "")
    monkeypatch.setenv("MASTERMIND_TUI_HOME", str(tmp_path / "a friend"))
    async with playing() as player:
        await player.paste(text)
        await player.sees("One code fits")
        assert player.app.screen.model.game.turns == puzzle.turns


@pytest.mark.parametrize(
    ("flag", "screen"), [("--learn", "CourseScreen"), ("--ladder", "LadderScreen")]
)
async def test_a_flag_opens_the_course_or_the_ladder_over_the_setup_screen(flag, screen):
    async with playing(flag) as player:
        assert player.screen == screen
        await player.press("escape")
        assert player.screen == "SetupScreen"


async def test_a_missed_daily_puzzle_says_so_and_restart_then_opens_the_ladder():
    async with playing("--daily-puzzle") as player:
        await player.type(f"{wording.digits(player.app.screen.model.game.turns[0].guess)}\n")
        await player.sees("Missed")
        await player.press("escape", "r")
        assert player.screen == "LadderScreen"
