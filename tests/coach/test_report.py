import random
import re
from dataclasses import replace

import pytest

from mastermind_tui.coach.ask import judge
from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.reviewer import report
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Feedback, contradictions
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.wording import digits
from mastermind_tui.solver.comparison import comparisons
from mastermind_tui.solver.interrupt import Interrupted, interrupted_when
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best
from tests.benchmarks.players import forgetful, played_by
from tests.support.games import CLASSIC, HARD, QUICK, SUPER, clues, code, game_of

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


def test_the_lesson_is_the_rule_that_cost_most_over_the_whole_game():
    found = reported("4365", "1111 1122 3445 3446 4465 4365")
    assert [each.habit for each in found.judgements] == [NEW, FIT, None, FIT, FIT, None]
    assert found.lost_to(FIT).cost > found.lost_to(NEW).cost > found.lost_to(APART).cost == 0
    assert found.lesson.startswith("Make it fit. Guesses 2, 4 and 5 broke this rule, and cost ")
    assert (found.habit, found.judgements[found.costliest - 1].habit) == (FIT, FIT)


@pytest.mark.parametrize(
    ("secret", "guesses", "rules"),
    [("4365", "1122 1122 3445 3446 4465 4365", CLASSIC), ("246", "111 222 333", QUICK)],
)
def test_the_parts_add_up_to_the_lesson(secret, guesses, rules):
    def figure(text):
        text = text.replace("a whole guess", "1").replace("all of", "100")
        return float(re.search(r"cost \D*([\d.]*\d)", text)[1])

    found = reported(secret, guesses, rules)
    parts = [figure(each.price) for each in found.judgements if each.habit is found.habit]
    assert (len(parts) > 2, round(sum(parts), 1)) == (True, figure(found.lesson))


def test_a_guess_that_does_not_fit_gets_the_nearest_that_does():
    found = reported("4365", "1122 3445 3446 4365")
    third = found.judgements[2]
    assert [each.verdict for each in found.judgements] == ["good", "best", "weak", "best"]
    assert third.reason == "If 3446 were the code, guess 2 would have three in position, not one."
    assert third.remedy.startswith("Better was 4346: it fits")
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
    assert (found.costliest, found.skill, found.lesson[:11]) == (None, 99, "Well played")


def test_skill_says_what_it_means():
    classic, quick = reported("1111", "1111"), reported("246", "123 456", QUICK, under_way=True)
    assert classic.meaning == "Play like this averages 4.9 guesses; the coach 4.3."
    assert (quick.skill, quick.meaning) == (37, "Play like this wins 14% of games; the coach 38%.")
    assert "keeps about" in report(Rules(4, 4, 8), clues("1111=0,0"), under_way=True).meaning


def test_both_guesses_split_the_codes():
    opening = judge(CLASSIC, clues("1111=0,0"))
    assert opening.split == tuple((Feedback(n, n), [625, 500, 150, 20, 1][n]) for n in range(5))
    assert (opening.better, opening.better_split[0][1]) == (code("1123"), 276)


def test_a_gamble_is_judged_by_the_chance_to_win():
    found = reported("246", "123 123", QUICK, under_way=True)
    assert (found.gamble, found.lesson[-22:]) == (True, "of your chance to win.")


def test_an_estimated_chance_is_not_a_figure():
    found = report(Rules(4, 4, 8), clues("1111=0,0"), under_way=True)
    assert found.lesson.endswith("cost some of your chance to win.")


@pytest.mark.parametrize("opening", ["11223", "12344", "11234", "65658"])
def test_a_gap_within_the_error_names_no_better_guess(opening):
    found = reported("12785", opening, SUPER, under_way=True)
    [first] = found.judgements
    assert first.verdict in ("best", "about as good")
    assert (first.better, first.better_split, found.skill, found.proven) == (None, (), 100, False)


def test_a_renaming_of_the_coachs_guess_is_as_much_the_best():
    renamed = "".join(str(9 - number) for number in best(Position.of(SUPER)).guess)
    assert judge(SUPER, clues(f"{renamed}=0,0")).verdict == "best"
    assert judge(SUPER, clues("12345=0,0")).verdict == "about as good"


@pytest.mark.parametrize(
    "rules", [QUICK, CLASSIC, HARD, SUPER, Rules(1, 2), Rules(4, 4, 9, False), Rules(3, 99, 9)]
)
def test_following_the_coach_scores_100(rules):
    random.seed(0)
    game = coached(Game.deal(rules))
    found = report(rules, game.turns)
    assert (found.skill, found.costliest) == (100, None)
    assert {each.verdict for each in found.judgements} == {"best"}


def test_a_perfect_game_that_is_lost_was_bad_luck():
    game = coached(game_of("651", rules=QUICK))
    found = report(QUICK, game.turns)
    assert (game.won, found.luck) == (False, "bad")
    assert "bad luck" in found.lesson
    assert "luck" not in reported("246", "123 123 245", QUICK).lesson


def test_luck_is_kept_out_of_skill():
    lucky, unlucky = (reported(secret, "1111", under_way=True) for secret in ("1111", "2345"))
    assert (lucky.skill, unlucky.skill, lucky.luck) == (93, 93, "very good")


def test_giving_up_is_not_skill():
    found = reported("4365", "1123")
    assert (found.skill, found.costliest) == (36, None)
    assert found.lesson.startswith("Giving up")
    assert "Giving up counts against" in found.meaning
    assert reported("4365", "1123", under_way=True).skill == 100


def test_a_lost_game_counts_the_guesses_that_were_still_needed():
    found = reported("1123", "1132 1213 " + "1132 " * 8)
    costs = sum(
        each.gap.cost
        for each in comparisons(CLASSIC, game_of("1123", "1132 1213 " + "1132 " * 8).turns, best)
    )
    assert f"averages {4.34 + costs + 2:.1f} guesses" in found.meaning  # three codes fitted


@pytest.mark.parametrize("rules", [QUICK, replace(CLASSIC, guesses=5), Rules(5, 5, 5), Rules(1, 4)])
@pytest.mark.parametrize("seed", range(3))
def test_any_game_gets_a_review_that_agrees_with_itself(rules, seed):
    random.seed(seed)
    game = Game.deal(rules)
    while not game.over:
        game = game.play(replace(rules, repeats=True).draw_code())
    found = report(rules, game.turns)
    assert 0 <= found.skill <= 100
    assert len(found.lesson) <= 120
    assert judge(rules, game.turns).verdict == found.judgements[-1].verdict
    for made, each in enumerate(found.judgements):
        assert sum(size for _, size in each.split) == each.before
        assert dict(each.split)[each.turn.feedback] == each.after
        assert bool(each.better) == bool(each.remedy) == (not each.near_best)
        assert named_in(each.reason) == each.broken
        if each.habit:
            assert digits(each.better) in each.remedy
            assert rules.length == 1 or digits(each.better) not in each.reason
            assert not contradictions(each.better, game.turns[:made])
    assert game.won or "good" not in (found.luck or "")


@pytest.mark.parametrize("seed", range(4))
def test_the_cost_of_a_rule_is_what_the_repair_gains(seed):
    random.seed(seed)
    game = played_by(forgetful, replace(CLASSIC, guesses=99))
    for made, each in enumerate(report(game.rules, game.turns).judgements):
        if each.habit:
            before = replace(game, turns=game.turns[:made])
            played, repaired = (
                list(comparisons(game.rules, before.play(guess).turns, best))[-1].chosen.guesses
                for guess in (each.turn.guess, each.better)
            )
            assert each.loss.guesses == round(played - repaired, 1)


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
    assert (last.best.chance, round(last.chosen.chance, 2)) == (1, 0.67)


def test_the_lesson_owns_up_to_a_guess_that_did_not_fit():
    found = report(CLASSIC, clues("1234=2,1 1356=3,0 3215=3,3 6215=4,4"))
    assert (found.lesson[:20], found.judgements[2].broken) == ("Guess 3 did not fit,", {1})


def test_a_cost_is_proven_only_if_all_that_follows_is(monkeypatch):
    def unsure_after_the_opening(position):
        return best(position)._replace(proven=not position.turns)

    monkeypatch.setattr("mastermind_tui.coach.review.reviewer.best", unsure_after_the_opening)
    assert not reported("1215", "1122").proven


def test_only_a_guess_that_rules_codes_out_is_told_how_many_it_left():
    said = [each.narrowing for each in reported("1215", "3344 3344 1215").judgements]
    assert said == ["Your guess left 256 of 1,296 codes.", "", ""]
