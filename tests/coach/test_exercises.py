import pytest

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.exercises.assessing import by_method, by_review, exercise_in
from mastermind_tui.coach.exercises.course import LESSONS
from mastermind_tui.coach.exercises.drill import Drill
from mastermind_tui.coach.exercises.practice import PracticeRecord, practice
from mastermind_tui.coach.exercises.replays import try_again
from mastermind_tui.coach.method import Habit, Method
from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import classic_level
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.reasoning.puzzles import new_puzzle
from mastermind_tui.solver.naming import Naming
from mastermind_tui.solver.position import Position
from tests.reasoning.reader import fitting
from tests.support.games import HARD, QUICK, code, game_of

MISFIT = game_of("4365", "1123 3446 3446 4365")
STALE = game_of("2364", "1123 3332 2364")


def verdict(habit, game, guess):
    right, text = exercise_in(habit, game).assess(game, code(guess))
    return f"{'Yes' if right else 'Not yet'}. {text}"


def rules_of(exercises):
    return [exercise.instruction.partition(":")[0] for exercise in exercises]


def counts(game):
    return [turn.feedback for turn in game.turns]


def started(lesson):
    return Drill(lesson.title, lesson.exercises())


def answer(drill, guess):
    drill.play.paste("".join(map(str, guess)))
    drill.enter()


def dealt(games, owed=(), retired=None, habit=None):
    """In the order of the slips that they come from, and then the rest."""
    exercises = practice(games, PracticeRecord(owed, retired or {}), habit)
    return sorted(exercises, key=lambda each: each.origin[1] if each.origin else 100)


@pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda lesson: lesson.key)
def test_a_lesson_shows_its_idea_and_sets_three_new_exercises_that_its_hints_pass(lesson):
    dice.seed(0)
    positions = set()
    for drill in (started(lesson) for _ in range(4)):
        while drill.exercise.label:
            if not drill.passed:
                answer(drill, Method(drill.play.rules, drill.play.game.turns).guess)
            drill.enter()
        for number in (1, 2, 3):
            game = drill.play.game
            positions.add(game.turns)
            answer(drill, game.turns[0].guess)
            assert (drill.progress, drill.passed) == (f"{number} of 3", False)
            answer(drill, Method(game.rules, game.turns).guess)
            assert drill.passed, drill.play.notice
            drill.enter()
        assert drill.finished
    assert len(positions) > 9


def test_the_codes_that_an_idea_lists_are_those_that_fit():
    idea = LESSONS[-1].exercises()[0]
    game, instruction = idea.game, idea.instruction
    assert fitting(game.rules, game.turns) == {code("1624"), code("4621"), code("4624")}
    assert "1624, 4621 and 4624" in in_words(instruction)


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
        "the others. It gets <●●●○> from <1,6,2,4>; <●●●○> from <4,6,2,1>."
    )
    assert verdict(Habit.APART, game, "4621").startswith("Yes. It fits, and would get")


@pytest.mark.parametrize("lesson", LESSONS[3:], ids=lambda lesson: lesson.key)
def test_the_example_of_good_play_passes_and_is_not_blamed(lesson):
    example = lesson.exercises()[0]
    assert by_method(example.game, example.row).right


def test_trying_again_in_hard_mode_explains_a_row_that_does_not_fit():
    assert "If <1,1,4,5>" in by_method(game_of("2364", "1123", HARD), code("1145")).reason


def test_practice_takes_the_costliest_rule_first_and_only_the_earliest_slip_of_each_game():
    games = [
        game_of("4365", "1123 1124 1125 1126 2222 4365"),
        game_of("2222", "3456 3455 3444 3333 2222"),
    ]
    exercises = dealt([STALE, *games])
    origins = [each.origin for each in exercises if each.origin]
    assert sorted(origins) == sorted((game.id, 2) for game in [STALE, *games])
    assert rules_of(each for each in exercises if not each.origin) == ["Make it fit"] * 2


def test_a_position_that_was_right_retires_and_one_that_was_missed_comes_back_however_old():
    game, old = game_of("4365", "1123 1124 1125 1126 1111 2222 2221 4365"), STALE
    retired = {(game.id, 2): True, (old.id, 2): False}
    origins = {each.origin for each in dealt([game], [old], retired)}
    assert origins == {(game.id, 3), (old.id, 2), None}


def test_the_same_slips_do_not_come_in_the_same_order():
    dice.seed(0)
    games = [MISFIT, STALE]
    orders = (practice(games, PracticeRecord([], {})) for _ in range(4))
    assert len({tuple(each.origin for each in order) for order in orders}) > 1


@pytest.mark.parametrize("habit", Habit)
@pytest.mark.parametrize("games", [[MISFIT, STALE], [game_of("123", "456 456 123", QUICK)]])
def test_practice_on_a_rule_deals_only_that_rule_on_the_board_of_its_games(habit, games):
    dice.seed(0)
    owed = [new_puzzle(classic_level("easy")).resign(), STALE]
    exercises = dealt(games, owed, {(STALE.id, 2): False}, habit)
    assert set(rules_of(exercises)) == {habit.value}
    boards = {(each.game.rules.length, each.game.rules.repeats) for each in exercises}
    assert boards == {(games[0].rules.length, games[0].rules.repeats)}


def test_practice_has_positions_even_for_a_board_that_is_too_small_for_the_rule():
    games = [game_of("1", "2 2 1", Rules(1, 5, 2))]
    assert rules_of(dealt(games, habit=Habit.APART)) == ["Tell them apart"] * 5


def test_a_rules_own_exercise_asks_for_the_rule_where_try_again_lets_a_trifle_pass():
    game = game_of("2364", "1123")
    trifles = [
        guess
        for guess in map(code, ["2234", "2334", "2241", "3314", "2214", "3314", "2341", "4231"])
        if Method(game.rules, game.turns).habit_broken_by(guess) and by_review(game, guess).right
    ]
    assert trifles
    assert not any(exercise_in(Habit.NEW, game).assess(game, guess).right for guess in trifles)


@pytest.mark.parametrize(
    "game",
    [MISFIT, STALE, game_of("4516", "1123 4456 4435 4516"), game_of("1215", "1122 3344 5566 1215")],
)
def test_try_again_takes_the_better_guess_that_the_review_names_and_not_the_old_one(game):
    named = [(n, each) for n, each in enumerate(report_on(game).judgements, 1) if each.better]
    assert named
    for number, judgement in named:
        drill = try_again(game, number, disguised=False)
        answer(drill, judgement.turn.guess)
        assert not drill.passed
        for better in judgement.better:
            drill = try_again(game, number, disguised=False)
            answer(drill, better)
            assert drill.passed, drill.play.notice


def test_try_again_says_when_its_rows_are_in_disguise():
    assert "numbers and positions are changed" in try_again(MISFIT, 3).exercise.instruction
    assert "changed" not in try_again(MISFIT, 3, disguised=False).exercise.instruction


def test_in_the_first_lesson_a_wrong_mark_is_taken_back_with_the_reason():
    drill = started(LESSONS[0])
    answer(drill, code("123"))
    drill.play.step_square(Fact(4), 1)
    assert (drill.play.refusal[:9], drill.play.marks) == ("Not the 4", ())
    drill.name_numbers(code("321"))
    for guess in "456", "152":
        answer(drill, code(guess))
    before = drill.play.marks
    drill.play.step_chip(3, 0, 1)
    assert drill.play.refusal == "Not the 1: guess 1 showed that it is not in the code."
    assert (drill.play.marks, drill.progress) == (before, "5 of 6")
    for _ in range(3):
        drill.play.step_chip(3, 1, 1)
    assert drill.progress == "6 of 6"


def test_no_position_comes_twice_in_any_disguise_and_none_is_an_empty_board_to_fit():
    dice.seed(0)
    same = [game_of("4365", "1123 1123 1123 4365"), game_of("1234", "6654 6654 1234")]
    exercises = dealt([*same, game_of("123", "111 123", QUICK)])
    shapes = [
        Naming.standard(at := Position.of(e.game.rules, e.game.turns)).apply(at).telling
        for e in exercises
    ]
    assert (len(set(map(frozenset, shapes))), all(shapes)) == (5, True)


def test_its_positions_are_the_players_own_in_disguise():
    dice.seed(0)
    games = [dealt([STALE])[0].game for _ in range(5)]
    assert all(counts(game) == counts(STALE)[:1] for game in games)
    assert len({game.turns for game in games}) > 3


def test_missed_puzzles_are_among_them_but_do_not_crowd_out_mistakes():
    dice.seed(0)
    missed = [new_puzzle(classic_level("easy")).resign() for _ in range(5)]
    bad = [MISFIT, STALE, game_of("4365", "1123 1124 4365"), game_of("2222", "3456 3455 2222")]
    puzzles = [each.game for each in dealt(bad, missed) if "puzzle" in each.instruction]
    assert len(puzzles) == 2
    assert all(fitting(game.rules, game.turns) == {game.code} for game in puzzles)


def test_with_too_few_games_it_makes_positions_for_the_weakest_rule():
    assert rules_of(dealt([])) == ["Make it fit"] * 5
    assert rules_of(dealt([STALE])) == ["Try new numbers"] * 5


def test_a_verdict_that_comes_while_the_row_is_typed_over_loses_no_key():
    drill, late = Drill("", [exercise_in(Habit.FIT, game_of("2364", "1123"))]), []
    drill.play.paste("1145")
    drill.enter(lambda work, deliver: late.append(lambda: deliver(work())))
    drill.play.type("1")
    late.pop()()
    for number in "256":
        drill.play.type(number)
    assert drill.play.draft.cells == code("1256")


def test_a_position_retires_from_every_game_that_has_it():
    games = [game_of("3456", "1111 3456") for _ in range(3)]
    [origin] = {each.origin for each in dealt(games)} - {None}
    assert {each.origin for each in dealt(games, retired={origin: True})} == {None}
