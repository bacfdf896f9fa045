import pytest

from mastermind_tui.game.scoring import score
from mastermind_tui.game.text import wording
from tests.support.games import code
from tests.support.player import PHONE, playing


async def computers_guess(player):
    await player.think()
    return code(player.lines[player.find("Score", "·")[1]].split()[1:5])


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_the_computer_breaks_a_code_by_keys_and_clicks(size):
    async with playing(size=size) as player:
        await player.press("right")
        await player.click("Computer breaks")
        for number in range(1, 7):
            feedback = score(code("6524"), await computers_guess(player))
            if number != 2:
                await player.type("{}{}\n".format(*feedback))
            else:
                await player.click(player.find(str(feedback.in_position), "In position"))
                await player.click(player.find(str(feedback.correct), "Correct"))
                await player.click("Score")
            if feedback.in_position == 4:
                break
        await player.sees(f"The computer broke your code in {wording.count(number, 'guess')}.")


async def test_it_refuses_what_cannot_be_and_takes_an_answer_back():
    async with playing() as player:
        await player.press("right", "b")
        await player.think()
        for keys, reason in [
            ("5", "'5' is not a count here: use 0 to 4."),
            ("1\n", "Say how many numbers are in position."),
            ("2\n", "correct includes the numbers in position"),
            ("43\n", "can score guess 1 (1123: 4 correct, 3 in position)"),
            ("43\n21\n", "can score guess 1"),
            ("00\n00\n", "guess 1 (1123: 0 correct, 0 in position) and guess 2"),
        ]:
            await player.type(keys)
            await player.sees(reason)
        await player.click("Undo")
        assert await computers_guess(player) == code("1123")
        assert "Taken back: 0 correct, 0 in position." in player.text


async def test_the_answer_shows_as_pegs_while_it_is_given():
    async with playing() as player:
        await player.press("right", "b", "3")
        await player.sees("1 1 2 3 ◐ ◐ ◐ ○ Score")
        await player.press("1")
        assert "1 1 2 3 ● ◐ ◐ ○ Score" in player.text


async def test_it_joins_a_game_under_way():
    async with playing() as player:
        await player.press("right")
        await player.type("be1122\n21\n")
        await player.sees("208 codes still fit")
        guess = await computers_guess(player)
        await player.click(player.cell(0, "Score"))
        await player.click("Cancel")
        assert await computers_guess(player) == guess
        await player.click("Edit")
        await player.click(player.palette(6))
        await player.click("Use it")
        assert await computers_guess(player) == (6, *guess[1:])


async def test_the_real_code_shows_which_answer_was_wrong():
    async with playing() as player:
        await player.press("right")
        await player.type("be1122\n00\ne3344\n00\ne5566\n00\n")
        await player.think()
        await player.click("Check")
        await player.type("3556\n")
        assert player.message == (
            "Guess 2 should have had 1 correct, 1 in position. "
            "Guess 3 should have had 3 correct, 2 in position."
        )
        assert player.lit_rows == [2, 3]
        await player.click("Correct it")
        await player.sees("7 guesses left")
        assert "3 3 4 4 ● ○ ○ ○ 1 1" in player.text


@pytest.mark.parametrize(("key", "screen"), [("r", "BreakerScreen"), ("n", "SetupScreen")])
async def test_leaving_a_game_that_is_not_saved_is_deliberate(key, screen):
    async with playing() as player:
        await player.type(f"b11\n{key}yes\n")
        await player.sees("2 guesses left")
        await player.press(key, "right", "enter")
        await player.think()
        assert (player.screen, "2 guesses left" in player.text) == (screen, False)


async def test_its_help_explains_how_to_score():
    async with playing() as player:
        await player.press("b")
        await player.click("Help")
        assert "In position: count the numbers that" in player.text


async def test_its_help_offers_no_way_to_lose_the_game():
    async with playing() as player:
        await player.type("b21\n?ql")
        assert (player.screen, player.app.return_code) == ("HelpScreen", None)


async def test_a_count_is_not_carried_over_to_another_guess():
    async with playing() as player:
        await player.type("b3e456\n21\n")
        await player.sees("4 5 6 ● ◐ ○ 2 1")


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_the_real_code_checks_the_answers_that_beat_the_computer(size):
    async with playing(size=size) as player:
        await player.type("be123\n10\ne124\n10\ne135\n10\n")
        await player.sees("You win")
        await player.click("Check")
        await player.type("615\n")
        assert player.message == "Guess 3 should have had 2 correct, 1 in position."
        await player.click("Correct it")
        await player.sees("in 3 guesses. All the counts are right.")
        assert ("? ? ?" in player.text, "Check" in player.text) == (False, False)
        await player.type("z10\nc124\n\n")
        await player.sees("The computer broke your code in 2 guesses.")
        assert "Check" not in player.text


@pytest.mark.parametrize("size", [(80, 24), (60, 20), (34, 16)])
async def test_its_row_stays_where_it_is_when_the_palette_appears(size):
    async with playing(size=size) as player:
        await player.type("b10\n")
        await player.think()
        cell = player.cell(1, "Score")
        await player.click(cell)
        assert player.cell(1, "Use it")[1] == cell[1]


async def test_escape_leaves_it():
    async with playing() as player:
        await player.press("b", "e", "escape")
        assert player.screen == "BreakerScreen"
        await player.press("escape")
        assert player.screen == "SetupScreen"


async def test_the_smallest_window_offers_the_real_code():
    async with playing("--length 4 --repeats", (34, 12)) as player:
        await player.type("be1122\n00\ne3344\n00\ne5566\n00\n")
        await player.until(lambda: "More Check" in player.text)  # More comes after the layout.
        seen = player.text_of("MessageArea")
        await player.click("More")
        assert ("or undo" in seen, "or undo" in player.text_of("MessageArea")) == (False, True)


async def test_the_smallest_window_shows_the_row_that_is_to_be_scored_again():
    async with playing(size=(34, 12)) as player:
        await player.press("right")
        await player.type("be1122\n00\ne3344\n00\ne1111\n00\ne5566\n00\n")
        await player.until(lambda: "More Check" in player.text)
        assert await computers_guess(player) == code("5566")


async def test_it_breaks_a_code_with_a_0():
    async with playing("--length 4 --symbols 10 --no-repeats") as player:
        await player.type("be0419\n")
        await player.sees("0 4 1 9")
        await player.type("44\n")
        await player.sees("The computer broke your code in 1 guess.")
