"""The coach never rejects its own advice, under any rules."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_tui.coach import ask
from mastermind_tui.coach.exercises.assessing import by_fit, by_method, by_review, exercise_in
from mastermind_tui.coach.exercises.positions import in_disguise
from mastermind_tui.coach.hints.thread import thread
from mastermind_tui.coach.method import Habit, Method
from mastermind_tui.game.dice import dice
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import contradictions, score
from mastermind_tui.game.state import Game
from mastermind_tui.solver.comparison import comparisons
from mastermind_tui.solver.strategy import best
from tests.reasoning.reader import fitting
from tests.support.games import CLASSIC, HARD, QUICK, clues, code, game_of


def position_of(seed, most_codes=531_441):
    """A game under any legal rules that is not over, and a guess that may be played in it."""
    dice.seed(seed)
    length, symbols = dice.randint(1, 6), dice.randint(2, 9)
    while symbols**length > most_codes:
        length -= 1
    repeats = length > symbols or dice.random() < 0.6
    rules = Rules(length, dice.choice([2, 3, 4, 6, 10, 99]), symbols, repeats, dice.random() < 0.2)

    def any_guess(game):
        guess = replace(rules, repeats=True).draw_code()
        must_fit = rules.hard or dice.random() < 0.5
        return Method(rules, game.turns).repair(guess) if must_fit and game.turns else guess

    game = Game.deal(rules)
    for _ in range(dice.randint(0, 4)):
        if not (after := game.play(any_guess(game))).over:
            game = after
    return game, any_guess(game)


def judged(game, guess):
    return ask.judge(game.rules, game.play(guess).turns)


def assert_passes_everywhere(game, guess):
    assert judged(game, guess).habit is None
    assert judged(game, guess).verdict.passes
    assert by_review(game, guess).right


@settings(max_examples=40)
@given(st.integers(0, 10**6))
def test_whatever_the_coach_offers_passes_and_is_not_blamed(seed):
    game, guess = position_of(seed)
    hinted, found = thread(game.rules, game.turns)[-1].proposal, judged(game, guess)
    for offered in (hinted, *found.better):
        assert_passes_everywhere(game, offered)
    assert by_fit(game, hinted).right
    assert not found.habit or by_fit(game, found.better[0]).right


@settings(max_examples=30)
@given(st.integers(0, 10**6))
def test_the_solvers_best_guess_is_never_blamed(seed):
    game, _ = position_of(seed)
    assert_passes_everywhere(game, ask.best_guess(game.rules, game.turns)[1])


@settings(max_examples=60)
@given(st.integers(0, 10**6))
def test_a_blamed_guess_never_passes_the_exercise_that_is_made_from_it(seed):
    game, guess = position_of(seed, most_codes=10_000)
    if habit := judged(game, guess).habit:
        disguised = in_disguise(game.play(guess))
        *turns, (same_guess, _) = disguised.turns
        exercise = exercise_in(habit, replace(disguised, turns=tuple(turns)))
        assert not exercise.assess(exercise.game, same_guess).right


@given(st.integers(0, 10**6))
def test_one_test_passes_a_guess_in_the_review_and_in_an_exercise(seed):
    game, guess = position_of(seed, most_codes=1296)
    *_, last = comparisons(game.rules, game.play(guess).turns, best)
    broken = Method(game.rules, game.turns).habit_broken_by(guess)
    passes = not broken or round(last.gap.cost, 3) <= 0.1
    found, grade = judged(game, guess), by_review(game, guess)
    assert (found.verdict.passes, grade.right) == (passes, passes)
    assert found.habit in (None, None if passes else broken)
    assert passes or broken.value in grade.reason


def test_a_misfit_that_is_no_fine_probe_fails_everywhere():
    game, guess = game_of("6626", "3422"), code("5413")
    assert (judged(game, guess).verdict, judged(game, guess).habit) == ("weak", Habit.FIT)
    assert by_method(game, guess).reason.startswith("Make it fit. If <5,4,1,3> were the code")


def test_a_good_probe_passes_the_review_but_not_an_exercise_in_a_rule():
    game, probe = game_of("4421", "1122 3344"), code("1415")
    assert by_review(game, probe).right
    assert not by_method(game, probe).right
    assert not by_fit(game, probe).right
    assert not by_review(replace(game, rules=HARD), probe).right


def test_a_rule_is_not_blamed_for_what_the_method_would_have_lost_too():
    found = ask.judge(QUICK, clues("123=2,2 145=1,1"))
    assert (found.verdict.passes, found.habit, found.broken) == (False, None, {1})
    assert found.reason.endswith("keeping to the method would hardly have helped.")


def test_a_guess_that_keeps_the_method_is_graded_without_numpy():
    program = """import sys
from mastermind_tui.coach.exercises.assessing import by_fit, by_method
from tests.support.games import code, game_of
for grade in by_fit, by_method:
    print(grade(game_of("2364", "1123"), code("4511")).right, "numpy" in sys.modules)"""
    assert (
        subprocess.check_output([sys.executable, "-c", program]).split() == [b"True", b"False"] * 2
    )


@given(st.integers(0, 10**6))
def test_the_rules_and_their_reasons_hold_against_a_list_of_all_codes(seed):
    game, guess = position_of(seed, most_codes=1296)
    method, left = Method(game.rules, game.turns), fitting(game.rules, game.turns)
    untried = set(game.rules.numbers).difference(*(turn.guess for turn in game.turns))

    def merit(row):
        if len(left) <= 2 or game.guesses_left == 1:
            return 0
        if len(left) <= 4:
            return len({score(other, row) for other in left - {row}})
        return min(len(untried & set(row)), 2), min(len(set(row)), len(row) - 1)

    keeping = (
        {row for row in left if merit(row) == max(map(merit, left))} if len(left) < 200 else None
    )
    if keeping:
        assert {row for row in left | {guess} if not method.habit_broken_by(row)} == keeping
        nearest = max(score(row, guess).in_position for row in keeping)
        assert score(method.repair(guess), guess).in_position == nearest
    found = judged(game, guess)
    assert found.broken == set(contradictions(guess, game.turns))
    assert (guess not in left) == ("were the code" in found.reason or "cannot be" in found.reason)


@pytest.mark.parametrize(
    ("secret", "guesses"),
    [("1431", "5232 5615 3331 1562 1431"), ("3532", "1122 3344 5566 1234 3136")],
)
def test_each_better_guess_of_a_review_passes_when_it_is_tried(secret, guesses):
    game = game_of(secret, guesses)
    offered = [
        (made, better)
        for made, each in enumerate(ask.report_on(game).judgements)
        for better in each.better
    ]
    assert offered
    for made, better in offered:
        assert_passes_everywhere(replace(game, turns=game.turns[:made]), better)


def test_three_untried_numbers_are_not_too_many():
    assert_passes_everywhere(game_of("4566", "1123"), code("4456"))
    assert_passes_everywhere(game_of("5436", "1122"), code("3456"))


def test_a_quick_game_by_the_hints_alone_has_no_weak_guess():
    game = game_of("124", rules=QUICK)
    while not game.over:
        assert_passes_everywhere(game, guess := Method(QUICK, game.turns).guess)
        game = game.play(guess)


def test_a_guess_that_does_not_fit_is_told_so_even_where_it_cost_nothing():
    probe = ask.judge(CLASSIC, game_of("4421", "1122 3344 1415").turns)
    assert (probe.verdict, probe.habit, probe.broken) == ("best", None, {2})
    assert "If <1,4,1,5> were the code, guess 2 would have" in probe.reason
    assert probe.reason.startswith("It was a good probe")


def test_a_better_probe_is_only_a_remark_that_says_what_a_probe_is():
    found = ask.judge(CLASSIC, clues("1122=1,0 2344=3,3 2345=3,3"))
    assert (found.verdict, found.habit) == ("good", None)
    assert "a probe: a guess that cannot be the code, but would have " in found.remedy


@pytest.mark.parametrize(
    ("rows", "habit", "reason", "remedy"),
    [
        ("1111=0,0", Habit.NEW, "It tries only one number", "<1,1,2,3>: it tries three"),
        ("1123=1,0 3333=1,1", Habit.FIT, "guess 1 would have one in position", "it fits, and has"),
        ("1123=2,0 3331=0,0", Habit.NEW, "It brings in no untried number", "two of them untried"),
        (
            "4335=1,1 2636=1,0 4424=1,1 1525=3,3 5525=2,2",
            Habit.APART,
            "Three codes fit, and it would get the same counts from each of the others.",
            "different counts from each of the others",
        ),
    ],
)
def test_each_rule_has_its_own_words(rows, habit, reason, remedy):
    found = ask.judge(CLASSIC, clues(rows))
    assert (found.habit, reason in found.reason, remedy in found.remedy) == (habit, True, True)
