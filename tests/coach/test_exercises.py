import random

import pytest

from mastermind_tui.coach.exercises.course import LESSONS
from mastermind_tui.coach.exercises.drill import Drill
from mastermind_tui.coach.exercises.grading import by_solver, exercise_in
from mastermind_tui.coach.exercises.replays import practice
from mastermind_tui.coach.method import Habit, method_guess
from tests.reasoning.reader import fitting
from tests.storage.helpers import puzzle_of
from tests.support.games import HARD, code, game_of

MISFIT = game_of("4365", "1123 3446 3446 4365")
STALE = game_of("2364", "1123 3332 2364")


def verdict(habit, game, guess):
    right, text, _ = exercise_in(habit, game).grade(game, code(guess))
    return f"{'Yes' if right else 'Not yet'}. {text}"


def rules_of(exercises):
    return [exercise.instruction.partition(":")[0] for exercise in exercises]


def counts(game):
    return [turn.feedback for turn in game.turns]


@pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda lesson: lesson.key)
def test_a_lesson_shows_its_idea_and_sets_three_new_exercises_that_its_hints_pass(lesson):
    random.seed(0)
    positions = set()
    for drill in (lesson.start() for _ in range(4)):
        assert (drill.progress, drill.passed) == ("An example", True)
        for _ in range(3):
            drill.enter()
            positions.add(drill.game.turns)
            drill.paste("".join(map(str, drill.game.turns[0].guess)))
            drill.enter()
            assert (drill.passed, 1 in drill.lit_rows) == (False, True)
            drill.paste("".join(map(str, method_guess(drill.rules, drill.game.turns))))
            drill.enter()
            assert drill.passed, drill.shown.text
        assert drill.finished
    assert len(positions) > 9


def test_the_codes_that_an_idea_lists_are_those_that_fit():
    drill = LESSONS[-1].start()
    assert fitting(drill.rules, drill.game.turns) == {code("1624"), code("4621"), code("4624")}
    assert "1624, 4621 and 4624" in drill.instruction


@pytest.mark.parametrize(
    ("guess", "text"),
    [
        ("1145", "Not yet. If 1145 were the code, guess 1 would have two in position, not none."),
        ("3332", "Not yet. It fits, but has no untried number. Untried: 4, 5 and 6."),
        ("2344", "Not yet. It fits, but has one untried number. Untried: 4, 5 and 6."),
        ("4511", "Not yet. It has only three different numbers, and could have four."),
        ("2364", "Yes. It fits every guess, and brings in 4 and 6."),
    ],
)
def test_verdicts_on_new_numbers(guess, text):
    assert verdict(Habit.NEW, game_of("2364", "1123"), guess) == text


def test_verdicts_on_telling_apart():
    game = game_of("4621", "2523 6545 2466")
    assert verdict(Habit.APART, game, "4624") == (
        "Not yet. 1624 and 4621 would answer it alike: ●●●○. Another code tells more of them apart."
    )
    assert verdict(Habit.APART, game, "4621").startswith("Yes. It gets ●●◐◐ from 1624 and ●●●○")


def test_trying_again_in_hard_mode_explains_a_row_that_does_not_fit():
    assert by_solver(game_of("2364", "1123", HARD), code("1145")).reason.startswith("If 1145")


def test_practice_starts_on_the_costliest_habit_or_the_one_asked_for():
    assert rules_of(practice([STALE, MISFIT], []))[:2] == ["Make it fit", "Try new numbers"]
    assert rules_of(practice([STALE, MISFIT], [], Habit.NEW))[0] == "Try new numbers"


def test_its_positions_are_the_players_own_in_disguise():
    random.seed(0)
    dealt = [practice([STALE], [])[0].game for _ in range(5)]
    assert all(counts(game) == counts(STALE)[:1] for game in dealt)
    assert len({game.turns for game in dealt}) > 3


def test_missed_puzzles_are_among_them_but_do_not_crowd_out_mistakes():
    missed = [puzzle_of("5255", "2323 2524 4611").play(code("1111")) for _ in range(5)]
    bad = game_of("4365", "1123 1124 1125 1126 1111 2222 4365")
    puzzles = [each.game for each in practice([bad], missed) if "puzzle" in each.instruction]
    assert len(puzzles) == 2
    assert all(fitting(game.rules, game.turns) == {game.code} for game in puzzles)


def test_with_too_few_games_it_makes_positions_for_the_weakest_rule():
    assert rules_of(practice([], [])) == ["Make it fit"] * 5
    assert rules_of(practice([STALE], [])) == ["Try new numbers"] * 5


def test_a_verdict_that_comes_while_the_row_is_typed_over_loses_no_key():
    drill, late = Drill("", [exercise_in(Habit.FIT, game_of("2364", "1123"))]), []
    drill.paste("1145")
    drill.enter(lambda work, deliver: late.append(lambda: deliver(work())))
    drill.type("1")
    late.pop()()
    for number in "256":
        drill.type(number)
    assert drill.draft.cells == code("1256")
