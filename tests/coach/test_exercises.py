import random

import pytest

from mastermind_tui.coach.exercises.course import LESSONS
from mastermind_tui.coach.exercises.drill import Drill
from mastermind_tui.coach.exercises.grading import by_method, exercise_in
from mastermind_tui.coach.exercises.replays import practice
from mastermind_tui.coach.method import Habit, Method
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.reasoning.puzzles import new_puzzle
from mastermind_tui.solver.naming import Naming
from mastermind_tui.solver.position import Position
from tests.reasoning.reader import fitting, holds
from tests.support.games import HARD, QUICK, code, game_of

MISFIT = game_of("4365", "1123 3446 3446 4365")
STALE = game_of("2364", "1123 3332 2364")


def verdict(habit, game, guess):
    right, text, _ = exercise_in(habit, game).grade(game, code(guess))
    return f"{'Yes' if right else 'Not yet'}. {text}"


def rules_of(exercises):
    return [exercise.instruction.partition(":")[0] for exercise in exercises]


def counts(game):
    return [turn.feedback for turn in game.turns]


def work_through(drill):
    """Makes each choice of the worked position, each time after a wrong one."""
    drill.enter()
    for number in "1312":
        asked = drill.instruction
        drill.type("6")
        assert (drill.instruction, drill.refusal) == (asked, drill.prompt.objection)
        drill.type(number)
    assert all(
        holds(f, c) for f in drill.findings.sure for c in fitting(drill.rules, drill.game.turns)
    )
    drill.paste("2345")
    drill.enter()
    assert drill.passed


@pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda lesson: lesson.key)
def test_a_lesson_shows_its_idea_and_sets_three_new_exercises_that_its_hints_pass(lesson):
    random.seed(0)
    positions = set()
    for drill in (lesson.start() for _ in range(4)):
        assert (drill.progress, drill.passed) == ("An example", True)
        if lesson.key == "fit":
            work_through(drill)
        for _ in range(3):
            drill.enter()
            positions.add(drill.game.turns)
            drill.paste("".join(map(str, drill.game.turns[0].guess)))
            drill.enter()
            assert (drill.passed, 1 in drill.lit_rows) == (False, True)
            drill.paste("".join(map(str, Method(drill.rules, drill.game.turns).guess)))
            drill.enter()
            assert drill.passed, drill.shown.text
        assert drill.finished
    assert len(positions) > 9


def test_the_codes_that_an_idea_lists_are_those_that_fit():
    drill = LESSONS[-1].start()
    assert fitting(drill.rules, drill.game.turns) == {code("1624"), code("4621"), code("4624")}
    assert "1624, 4621 and 4624" in in_words(drill.instruction)


@pytest.mark.parametrize(
    ("guess", "text"),
    [
        (
            "1145",
            "Not yet. Make it fit. If <1,1,4,5> were the code, guess 1 would have two in "
            "position, not none.",
        ),
        (
            "3332",
            "Not yet. Try new numbers. It brings in no untried number, and a code that fits "
            "can have two.",
        ),
        ("4511", "Yes. It fits, and has three different numbers, two of them untried."),
        ("2364", "Yes. It fits, and has four different numbers, two of them untried."),
    ],
)
def test_verdicts_on_new_numbers(guess, text):
    assert verdict(Habit.NEW, game_of("2364", "1123"), guess) == text


def test_verdicts_on_telling_apart():
    game = game_of("4621", "2523 6545 2466")
    assert verdict(Habit.APART, game, "4624") == (
        "Not yet. Tell them apart. Three codes fit, and it would get the same counts from each of "
        "the others: <●●●○> from <1,6,2,4>; <●●●○> from <4,6,2,1>."
    )
    assert verdict(Habit.APART, game, "4621").startswith("Yes. It fits, and would get")


@pytest.mark.parametrize("lesson", LESSONS[3:], ids=lambda lesson: lesson.key)
def test_the_example_of_good_play_passes_and_is_not_blamed(lesson):
    game, _, grade, example, *_ = lesson.start().exercise
    assert (grade(game, example).right, by_method(game, example).right) == (True, True)


def test_trying_again_in_hard_mode_explains_a_row_that_does_not_fit():
    assert "If <1,1,4,5>" in by_method(game_of("2364", "1123", HARD), code("1145")).reason


def test_practice_starts_on_the_costliest_rule():
    assert rules_of(practice([STALE, MISFIT], []))[0] == "Make it fit"
    assert rules_of(practice([STALE, game_of("3456", "1111 3456")], []))[0] == "Try new numbers"


def test_each_games_first_slip_comes_before_any_second_one():
    games = [game_of("4365", "1123 1124 1125 4365"), game_of("2222", "3456 3455 3444 2222")]
    assert [len(each.game.turns) for each in practice(games, [])[:4]] == [1, 1, 2, 2]


def test_no_position_comes_twice_in_any_disguise_and_none_is_an_empty_board_to_fit():
    random.seed(0)
    same = [game_of("4365", "1123 1123 1123 4365"), game_of("1234", "6654 6654 1234")]
    dealt = practice([*same, game_of("123", "111 123", QUICK)], [])
    shapes = [
        Naming.standard(at := Position.of(e.game.rules, e.game.turns)).apply(at).telling
        for e in dealt
    ]
    assert (len(set(map(frozenset, shapes))), all(shapes)) == (5, True)


def test_its_positions_are_the_players_own_in_disguise():
    random.seed(0)
    dealt = [practice([STALE], [])[0].game for _ in range(5)]
    assert all(counts(game) == counts(STALE)[:1] for game in dealt)
    assert len({game.turns for game in dealt}) > 3


def test_missed_puzzles_are_among_them_but_do_not_crowd_out_mistakes():
    random.seed(0)
    missed = [new_puzzle("easy").resign() for _ in range(5)]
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
