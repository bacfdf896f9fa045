import re
import textwrap
from dataclasses import replace
from decimal import Decimal
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_tui.coach.ask import judge, report_on
from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.progress import by_cost, trend
from mastermind_tui.coach.review.report import Part
from mastermind_tui.coach.review.reviewer import report
from mastermind_tui.game.dice import dice
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import contradictions
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import chips, in_words
from mastermind_tui.solver.comparison import comparisons
from mastermind_tui.solver.interrupt import Interrupted, interrupted_when
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best
from tests.benchmarks.players import by_the_method, fitting, forgetful, perfect, played_by
from tests.reasoning.reader import all_codes
from tests.support.games import CLASSIC, HARD, QUICK, SUPER, clues, code, game_of

# Gambles and safe boards, small and large. The last three are estimated.
BOARDS = [QUICK, replace(QUICK, guesses=4), Rules(1, 4), Rules(2, 1), Rules(3, 8, 5), CLASSIC]
BOARDS += [replace(CLASSIC, guesses=5), Rules(4, 4, 8), Rules(5, 2, 8), Rules(5, 8, 5)]
FIT, NEW, APART = Habit


def named_in(reason):
    lists = re.findall(r"[Gg]uess(?:es)? (\d+(?:(?:, | and )\d+)*)", reason)
    return {int(number) for number in re.findall(r"\d+", " ".join(lists))}


def reported(secret, guesses, rules=CLASSIC, **options):
    game = game_of(secret, guesses, rules)
    return report(rules, game.turns, **options)


def coached(game):
    while not game.over:
        game = game.play(best(Position.of(game.rules, game.turns)).guess)
    return game


def sum_of(found):
    """The account in one line, as it is told."""
    account = found.account
    terms = (f"{'+' if n > 0 else '-'} {account.told(cause)}" for cause, n in account.parts.items())
    return f"{' '.join(terms)[2:]} = {account.outcome}"


def any_row(position):
    return position.space.code(dice.choice(position.guesses))


def erratic(position):
    return dice.choice([any_row, fitting, fitting, perfect])(position)


def any_game(seed):
    """The rules, the turns and the review of a game that is won, lost, given up or under way."""
    dice.seed(seed)
    turns = played_by(erratic, rules := dice.choice(BOARDS)).turns
    if dice.random() < 0.4:
        turns = turns[: dice.randint(1, len(turns))]
    return rules, turns, report(rules, turns, under_way=dice.random() < 0.5)


@settings(max_examples=80)
@given(st.integers(0, 10**6))
def test_the_parts_as_they_are_told_add_up_to_the_game(seed):
    rules, turns, found = any_game(seed)
    *parts, total = (
        Decimal(figure.replace(" ", "")) for figure in re.findall(r"(?:- )?[\d.]+", sum_of(found))
    )
    account, won = found.account, turns[-1].wins
    assert sum(parts) == total
    assert min(account.losses.values()) >= 0
    if not account.under_way:
        in_guesses = len(turns) if won else rules.guesses + 3
        assert total == (100 * won if account.gamble else in_guesses)
    if account.gamble:
        assert account.lost <= account.perfect


@settings(max_examples=80)
@given(st.integers(0, 10**6))
def test_any_review_agrees_with_itself(seed):
    rules, turns, found = any_game(seed)
    account, verdicts = found.account, {each.verdict for each in found.judgements}
    gave_up = not (turns[-1].wins or len(turns) == rules.guesses or account.under_way)
    assert (found.skill == 100) == (verdicts <= {"best", "about as good"} and not gave_up)
    assert 0 <= found.skill <= 100
    assert found.skill >= 90 or not found.lesson.startswith(("Well played", "Perfect"))
    assert account.luck < 0 or "luck" not in found.lesson
    assert found.habit or sum(map(found.guesses_lost_to, Habit)) < 0.25
    assert len(textwrap.wrap(found.lesson, 32)) <= 4
    assert judge(rules, turns).verdict == found.judgements[-1].verdict
    for made, each in enumerate(found.judgements):
        assert bool(each.better) == bool(each.remedy) >= (not each.verdict.passes)
        assert named_in(each.reason) == each.broken
        assert not re.search(r" 0\.[01] guesses", each.price + found.lesson)
        if each.habit:
            assert chips(*each.better) in each.remedy
            assert chips(*each.better) not in each.reason
            assert not contradictions(each.better, turns[:made])


@pytest.mark.parametrize(
    ("secret", "guesses", "rules", "under_way", "told"),
    [
        ("1123", "1123", CLASSIC, False, "4.3 perfect play - 3.3 good luck = 1 guess"),
        ("4456", "1123", CLASSIC, True, "4.3 perfect play - 0.3 good luck = 4.0 expected"),
        (
            *("4456", "1123", CLASSIC, False),
            "4.3 perfect play + 9.0 giving up - 0.3 good luck = 13 for a loss",
        ),
        ("123", "123", QUICK, False, "38% perfect play + 62% good luck = 100% for a win"),
        ("246", "123", QUICK, False, "38% perfect play - 38% giving up = 0% for a loss"),
        (
            *("163", "123 124 153", QUICK, False),
            "38% perfect play - 13% finer points - 25% bad luck = 0% for a loss",
        ),
        ("12", "34", Rules(2, 1), False, "2.8% perfect play - 2.8% bad luck = 0% for a loss"),
    ],
)
def test_the_account_of_each_kind_of_game(secret, guesses, rules, under_way, told):
    assert sum_of(reported(secret, guesses, rules, under_way=under_way)) == told


def test_over_all_codes_luck_evens_out():
    """Luck is the remainder, so any loss that the account missed would show up in it."""
    rules, accounts = Rules(3, 5, 4), []
    for secret in all_codes(rules):
        game = Game(rules, secret)
        while not game.over:
            lowest = Position.of(rules, game.turns[-1:]).listed(64)
            game = game.play(next(c for c in lowest if c not in {t.guess for t in game.turns}))
        accounts.append(report(rules, game.turns).account)
    assert mean(each.amount(each.lost) for each in accounts) > 2
    assert abs(mean(each.amount(each.luck) for each in accounts)) < 0.15


def test_the_lesson_is_the_rule_that_cost_most_over_the_whole_game():
    found = reported("4365", "1111 1122 3445 3446 4465 4365")
    assert [each.habit for each in found.judgements] == [NEW, FIT, None, FIT, FIT, None]
    assert found.guesses_lost_to(FIT) > found.guesses_lost_to(NEW) > 0
    assert found.lesson.startswith("Make it fit. Guesses 2, 4 and 5 broke this rule, and cost ")
    assert (found.habit, found.judgements[found.costliest - 1].habit) == (FIT, FIT)


@pytest.mark.parametrize(
    ("secret", "guesses", "rules"),
    [("4365", "1122 1122 3445 3446 4465 4365", CLASSIC), ("246", "111 222 333", QUICK)],
)
def test_the_prices_add_up_to_the_lesson_and_to_its_part_of_the_account(secret, guesses, rules):
    def figure(text):
        text = text.replace("a whole guess", "1")
        return Decimal(re.search(r"cost \D*([\d.]*\d)", text)[1])

    found = reported(secret, guesses, rules)
    prices = [figure(each.price) for each in found.judgements if each.habit is found.habit]
    assert len(prices) > 2
    assert sum(prices) == figure(found.lesson) == figure(f"cost {found.account.told(found.habit)}")


@pytest.mark.parametrize(
    ("secret", "guesses", "rules", "lesson"),
    [
        ("1123", "1123", CLASSIC, "Perfect play: you found the best guess every time."),
        ("1122", "1122", CLASSIC, "Well played: every guess was the best, or close to it."),
        (
            *("4365", "1122 3445 3446 4365", CLASSIC),
            "Well played, but on average a better guess 3 saves 0.2 guesses.",
        ),
        (
            *("163", "123 124 153", QUICK),
            "As good as the method, but on average a better guess 2 saves 13 points of your "
            "38% chance.",
        ),
        ("4456", "1123", CLASSIC, "Sound play until you gave up, which cost 9.0 guesses."),
        (
            *("4456", "1111", CLASSIC),
            "Try new numbers. Guess 1 broke this rule, and cost 0.5 guesses. Giving up cost more.",
        ),
    ],
)
def test_a_game_whose_rules_cost_little_gets_praise(secret, guesses, rules, lesson):
    assert reported(secret, guesses, rules).lesson == lesson


def test_a_game_with_help_is_not_told_that_it_found_its_guesses():
    found = report_on(game_of("1123", "1123", helped=True))
    assert found.lesson == "Perfect play, with help: every guess was the best."


def test_a_loss_in_the_other_measure_says_what_it_counts_as():
    slow = reported("231", "123 123 123 231", replace(QUICK, guesses=4)).judgements[1]
    assert slow.price == "That cost time, which counts as 10 points of your 98% chance."
    last = reported("1123", "1132 1213 " + "1132 " * 8).judgements[-1]
    assert last.price.startswith("That cost a chance to win, which counts as ")


def test_a_guess_that_does_not_fit_gets_the_nearest_that_does():
    found = reported("4365", "1122 3445 3446 4365")
    third = found.judgements[2]
    assert [each.verdict for each in found.judgements] == ["good", "best", "weak", "best"]
    assert (
        in_words(third.reason)
        == "If 3446 were the code, guess 2 would have three in position, not one."
    )
    assert third.remedy.startswith("Better was <4,3,4,6>: it fits")
    assert (third.broken, third.before, third.after, third.codes) == ({2}, 40, 2, ())
    assert (found.costliest, found.proven, third.price) == (3, True, "")
    assert found.judgements[3].codes == (code("4365"), code("4635"))


def test_every_row_that_a_guess_breaks_is_named():
    last = reported("4365", "1122 3445 3446 1345").judgements[-1]
    assert (last.broken, named_in(last.reason)) == ({1, 2, 3}, {1, 2, 3})


def test_a_trifle_gets_no_advice_but_counts_in_the_skill():
    found = reported("3456", "1122", under_way=True)
    [opening] = found.judgements
    assert (opening.verdict, opening.habit, opening.better) == ("good", None, None)
    assert (found.costliest, found.skill, found.lesson[:11]) == (None, 98, "Well played")


def test_skill_is_the_share_of_the_account_that_was_not_lost():
    classic, quick = reported("1111", "1111"), reported("163", "123 124 153", QUICK)
    assert (classic.skill, quick.skill) == (100 * (86 - 5) // 86, 100 * (38 - 13) // 38)


def test_skill_ranks_players_as_their_results_do():
    dice.seed(0)
    skills = [
        mean(report(CLASSIC, played_by(player, CLASSIC).turns).skill for _ in range(12))
        for player in (perfect, by_the_method, fitting, forgetful)
    ]
    assert skills == sorted(set(skills), reverse=True)


@pytest.mark.parametrize("opening", ["11223", "12344", "11234", "65658"])
def test_a_gap_within_the_error_names_no_better_guess(opening):
    found = reported("12785", opening, SUPER, under_way=True)
    [first] = found.judgements
    assert first.verdict in ("best", "about as good")
    assert (first.better, found.skill, found.proven) == (None, 100, False)


def test_a_renaming_of_the_coachs_guess_is_as_much_the_best():
    renamed = "".join(str(9 - number) for number in best(Position.of(SUPER)).guess)
    assert judge(SUPER, clues(f"{renamed}=0,0")).verdict == "best"
    assert judge(SUPER, clues("12345=0,0")).verdict == "about as good"


@pytest.mark.parametrize(
    "rules", [QUICK, CLASSIC, HARD, SUPER, Rules(1, 2), Rules(4, 4, 9, False), Rules(3, 99, 9)]
)
def test_following_the_coach_scores_100(rules):
    dice.seed(0)
    game = coached(Game.deal(rules))
    found = report(rules, game.turns)
    assert (found.skill, found.costliest) == (100, None)
    assert {each.verdict for each in found.judgements} == {"best"}


def test_a_perfect_game_that_is_lost_was_bad_luck():
    game = coached(game_of("651", rules=QUICK))
    found = report(QUICK, game.turns)
    assert (game.won, found.account.fortune) == (False, "bad")
    assert found.lesson.startswith("Bad luck")
    assert "luck" not in reported("246", "123 123 245", QUICK).lesson


def test_luck_is_kept_out_of_skill():
    lucky, unlucky = (reported(secret, "1111", under_way=True) for secret in ("1111", "2345"))
    assert (lucky.skill, unlucky.skill, lucky.account.fortune) == (94, 94, "very good")


def test_giving_up_is_not_skill():
    assert [reported("4365", "1123", under_way=on).skill for on in (False, True)] == [1, 100]


def test_giving_up_is_not_progress():
    won, given_up = reported("1111", "1111"), reported("4456", "1123")
    accounts = [given_up.account] * 7 + [won.account] * 7
    assert trend(accounts) == "Lately 9.0 guesses lost a game, up from 0.5."
    assert given_up.guesses_lost_to(Part.GIVING_UP) == 9


def test_the_costliest_rule_goes_by_every_game_that_is_given():
    reports = [reported("1111", "1111")] * 10 + [reported("1132", "1123 1123 1132")] * 10
    assert (by_cost(reports[:10])[0], by_cost(reports)[0]) == (NEW, FIT)


@pytest.mark.parametrize("seed", range(2))
def test_a_rule_is_not_charged_with_what_its_repair_loses_beyond_a_trifle(seed):
    dice.seed(seed)
    game, due = played_by(forgetful, replace(CLASSIC, guesses=99)), 0
    found = report(game.rules, game.turns)
    for made, each in enumerate(found.judgements):
        if each.habit:
            before = replace(game, turns=game.turns[:made])
            played, repaired = (
                list(comparisons(game.rules, before.play(guess).turns, best))[-1].gap.guesses
                for guess in (each.turn.guess, each.better)
            )
            due += max(round(played - repaired * (repaired > 0.1005), 1), 0.2)
    assert sum(map(found.guesses_lost_to, Habit)) == pytest.approx(due)


def test_wasted_guesses_do_not_make_the_coach_think_again(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "mastermind_tui.coach.review.reviewer.best", lambda p: asked.append(p) or best(p)
    )
    found = report(Rules(3, 99), clues("111=0,0 " + "222=0,0 " * 60))
    assert (found.costliest, found.skill) == (3, 0)
    for_sixty = len(asked)
    asked.clear()
    report(Rules(3, 99), clues("111=0,0 222=0,0 222=0,0"))
    assert for_sixty == len(asked) < 30


def test_a_review_can_be_interrupted():
    with interrupted_when(lambda: True), pytest.raises(Interrupted):
        reported("12785", "11223", SUPER)


@pytest.mark.parametrize(
    ("opening", "verdict"),
    [("1111", "mistake"), ("1112", "weak"), ("1122", "good"), ("1234", "good"), ("6455", "best")],
)
def test_the_verdicts_on_openings(opening, verdict):
    found = reported("2643", opening)
    assert (found.judgements[0].verdict, found.proven) == (verdict, True)


def test_a_last_guess_that_cannot_win_throws_the_chance_away():
    last = reported("123", "124 135 666", QUICK).judgements[-1]
    assert (last.verdict, last.habit) == ("blunder", FIT)


def test_estimated_reviews_still_tell_good_from_bad():
    found = reported("12785", "11234 11234", SUPER)
    good, wasted = found.judgements
    assert good.verdict in ("best", "about as good")
    assert (wasted.verdict, found.proven) == ("blunder", False)


def test_with_few_codes_an_estimate_is_followed_through():
    *_, last = comparisons(
        Rules(4, 5, 8), game_of("5871", "1815 5881 5841", Rules(4, 5, 8)).turns, best
    )
    assert (last.best.chance, round(last.gap.share_of_chance, 2)) == (1, 0.33)


def test_a_cost_is_proven_only_if_all_that_follows_is(monkeypatch):
    def unsure_after_the_opening(position):
        return best(position)._replace(proven=not position.turns)

    monkeypatch.setattr("mastermind_tui.coach.review.reviewer.best", unsure_after_the_opening)
    assert not reported("1215", "1122").proven


def test_only_a_guess_that_rules_codes_out_is_told_how_many_it_left():
    said = [each.narrowing for each in reported("1215", "3344 3344 1215").judgements]
    assert said == ["Your guess left 256 of 1,296 codes.", "", ""]
