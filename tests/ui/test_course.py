import pytest

from mastermind_tui.coach.method import Method
from mastermind_tui.game.dice import dice
from mastermind_tui.game.text.wording import digits
from mastermind_tui.storage.statistics import statistics
from tests.support.games import QUICK, SUPER, game_of
from tests.support.player import CLASSIC_1215, PHONE, playing


@pytest.fixture(autouse=True)
def seeded():
    dice.seed(0)


def right_answer(player):
    game = player.app.screen.model.game
    return digits(Method(game.rules, game.turns).guess)


async def enter_each(player, *texts):
    for text in texts:
        await player.type(f"{text}\n")
        await player.think()


async def tap_in(player, guess):
    for number in guess:
        await player.click(player.palette(number))
    await player.click("Guess #")
    await player.think()


async def test_the_course_by_keys_is_ticked_and_leads_into_a_classic_game(store):
    async with playing() as player:
        assert "New here?" in player.text
        await enter_each(player, "l", "123")
        await enter_each(player, "m123456")
        assert "Pegs are sorted" in player.text
        await enter_each(player, "152")
        await player.press("m", "right", "right", "5", "5")
        await player.type("654\n")
        await player.sees("You broke the code!")
        assert player.played(2).startswith("4◐ 5● 6◐")
        for title in ("Repeats", "Make it fit", "Try new numbers", "Tell them apart"):
            await player.press("enter")
            assert title in player.lines[0]
            if title == "Repeats":
                assert player.played(3).startswith("5◐ 5○ 2◐ 2○")
            if title == "Make it fit":
                await player.type("2345\n")
                await player.sees("Yes. 2345")
                await player.press("enter", "backspace", "2", "5", "enter")
                await player.sees("Yes. 2544")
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
        for place in (1, 2, 3):
            await player.click(player.chip(1, place))
        await tap_in(player, "456")
        await tap_in(player, "152")
        for _ in range(3):
            await player.click(player.chip(3, 2))
        await tap_in(player, "654")
        await player.click("Go on")
        await player.click("Go on")
        await tap_in(player, right_answer(player))
        await player.click("Go on")
        assert "2 of 3" in player.lines[0]
    async with playing() as player:
        assert "Pattern length is 3. Maximum number of guesses is 3." in player.text


@pytest.mark.parametrize("size", [(80, 24), PHONE])
async def test_a_slip_in_the_first_lesson_is_explained_and_the_question_stays_in_its_place(size):
    async with playing(size=size) as player:
        places = set()
        for keys, words, instruction in [
            ("l1666\n", "In this lesson, play 123.", "Type 1 2 3"),
            ("123\n\n", "The marks come first", "no chip earned one"),
            ("m123456\n111\n", "play 152", "Pegs are sorted"),
        ]:
            await player.type(keys)
            await player.think()
            await player.until(lambda words=words: words in player.message)
            assert instruction in player.text_of("#instruction")
            places.add(player.app.screen.query_one("#instruction").region.offset)
        assert len(places) == 1 or size == PHONE


async def test_lesson_three_takes_any_path_and_ends_without_check():
    async with playing() as player:
        await player.type("l31")
        assert ("Too many in guess 1" in player.message, player.lit_rows) == (True, [1])
        await player.press("backspace", *"2644", "enter")
        await player.sees("Yes. 2644")
        await player.press("enter")
        assert (player.row, player.lit_rows) == ("1 [·] 4 4", [1])
        await player.paste("2354")
        for checks in (True, True, False):
            await enter_each(player, "", "")
            assert ("c Check" in player.text, player.app.screen.model.checking) == (checks, checks)
            await player.type(right_answer(player))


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


async def test_typing_ahead_of_a_verdict_in_the_first_lesson_loses_no_key():
    async with playing() as player:
        await player.type("l1123\nm123456\n15")
        await player.sees("4 of 6")
        assert player.row == "1 5 [·]"


async def test_escape_closes_a_hint_before_it_leaves_a_lesson():
    async with playing() as player:
        await player.type("l4\nh")
        await player.think()
        await player.press("escape")
        assert (player.screen, "Next" in player.text) == ("ExerciseScreen", False)


async def test_a_wrong_answer_gets_its_check_and_another_try():
    async with playing() as player:
        await player.type("l4\n")
        played = digits(player.app.screen.model.game.turns[0].guess)
        await player.type(f"{played}\n")
        await player.sees(f"Not yet. Make it fit. If {played} were the code, guess 1 would have")
        assert (", not " in player.played(1), player.lit_rows, "Go on" in player.text) == (
            True,
            [1],
            False,
        )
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
    before = store.latest_finished(), statistics(store.database)
    async with playing(size=PHONE) as player:
        await player.click("Learn")
        await player.click("Practice")
        await player.sees("1 of 5")
        for number in range(1, 6):
            assert f"{number} of 5" in player.lines[0]
            await player.type(f"{right_answer(player)}\n")
            await player.sees(
                "5 of 5 right at the first try, without help" if number == 5 else "Yes. "
            )
            await player.press("enter")
        assert (player.screen, "12 guesses left" in player.text) == ("BoardScreen", True)
    assert (store.latest_finished(), statistics(store.database), store.unfinished()) == (
        *before,
        [],
    )


async def test_practice_retires_what_was_right_unaided_and_returns_to_the_game(store):
    slips = ["1123 1124", "1245 1245", "1234 1234", "1122 1122", "4456 4456"]
    games = [store.save(game_of("4365", f"{guesses} 4365")) for guesses in slips]
    async with playing(CLASSIC_1215) as player:
        await player.type("1122\n3sl")
        await player.sees("1 of 5")
        origins = []
        for number in range(5):
            origins.append(player.app.screen.drill.exercise.origin)
            await player.type("cc" * (number == 0))
            await enter_each(player, right_answer(player))
            assert ("4 of 5 right at the first try" in player.message) == (number == 4)
            await player.press("enter")
        assert (player.screen, player.row) == ("BoardScreen", "3 [·] · ·")
    assert store.practised() == {origin: origin != origins[0] for origin in origins}
    assert {game_id for game_id, _ in origins} == {game.id for game in games}


async def test_a_wrong_first_try_counts_though_the_right_one_comes_in_the_same_burst():
    async with playing() as player:
        await player.type("l4\n")
        played = digits(player.app.screen.model.game.turns[0].guess)
        await player.type(f"{played}\n{right_answer(player)}\n")
        await player.sees("Yes. ")
        assert [*player.app.screen.drill.first_tries.values()] == [False]
