import random
import re
from dataclasses import replace

import pytest

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.reviewer import judge, report
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Feedback, contradictions
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.wording import digits
from mastermind_tui.solver.comparison import comparisons
from mastermind_tui.solver.interrupt import Interrupted, interrupted_when
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best
from tests.benchmarks.players import played_by, slipping
from tests.support.games import CLASSIC, HARD, QUICK, SUPER, clues, code, game_of

FIT, NEW, APART = Habit


def named_in(reason):
    lists = re.findall(r"[Gg]uess(?:es)? (\d+(?:(?:, | and )\d+)*)", reason)
    return {int(number) for number in re.findall(r"\d+", " ".join(lists))}


def reported(secret, guesses, rules=CLASSIC, **options):
    game = game_of(secret, guesses, rules)
    return report(rules, game.turns, game.code, **options)


def coached(game):
    while not game.over:
        game = game.play(best(Position.of(game.rules, game.turns)).guess)
    return game


def test_the_lesson_is_the_rule_that_cost_most_over_the_whole_game():
    found = reported("4365", "1111 1122 3445 3446 4465 4365")
    first, *_ = found.judgements
    assert [each.habit for each in found.judgements] == [NEW, FIT, None, FIT, FIT, None]
    assert found.costs[FIT] > found.costs[NEW] == first.cost > found.costs[APART] == 0
    assert found.lesson.startswith("Make it fit. Guesses 2, 4 and 5 broke this rule, and cost ")
    assert (found.habit, found.judgements[found.costliest - 1].habit) == (FIT, FIT)


def test_a_guess_that_does_not_fit_gets_the_nearest_that_does():
    found = reported("4365", "1122 3445 3446 4365")
    third = found.judgements[2]
    assert [each.verdict for each in found.judgements] == ["good", "best", "weak", "best"]
    assert third.reason == (
        "If 3446 were the code, guess 2 would have three in position, not one. "
        "That costs 0.2 guesses on average."
    )
    assert third.remedy == (
        "Better was 4346: it fits every earlier guess. That saves 0.2 guesses on average."
    )
    assert (third.broken, third.before, third.after, third.codes) == ({2}, 40, 2, ())
    assert (found.costliest, found.proven) == (3, True)
    assert found.judgements[3].codes == (code("4365"), code("4635"))


def test_every_row_that_a_guess_breaks_is_named():
    last = reported("4365", "1122 3445 3446 1345").judgements[-1]
    assert (last.broken, named_in(last.reason)) == ({1, 2, 3}, {1, 2, 3})


@pytest.mark.parametrize(
    ("rows", "habit", "reason", "remedy"),
    [
        ("1111=0,0", NEW, "It tried only one number.", "1123: it tries three different numbers."),
        ("1123=1,0 3333=1,1", FIT, "guess 1 would have one in position", "fits every earlier"),
        ("1123=2,0 3331=0,0", NEW, "It brought in no new numbers.", "fits too, and brings in two"),
        (
            "4335=1,1 2636=1,0 4424=1,1 1525=3,3 5525=2,2",
            APART,
            "the same answer from all the others",
            "tells all three codes apart",
        ),
    ],
)
def test_each_rule_has_its_own_words(rows, habit, reason, remedy):
    judged = judge(CLASSIC, clues(rows))
    assert judged.habit is habit
    assert reason in judged.reason
    assert remedy in judged.remedy


def test_no_rule_is_named_where_only_a_probe_does_much_better():
    found = report(CLASSIC, clues("1122=1,0 2344=3,3 2334=3,3"), under_way=True)
    assert (found.habit, found.costliest, set(found.costs.values())) == (None, 3, {0})
    assert "a probe would have told more" in found.lesson
    assert "is a probe" in found.judgements[2].remedy


def test_a_trifle_gets_no_advice_but_counts_in_the_skill():
    found = reported("3456", "1122", under_way=True)
    [opening] = found.judgements
    assert (opening.verdict, opening.cost, opening.better, opening.remedy) == (
        "good",
        0,
        None,
        None,
    )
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


def test_a_good_probe_is_praised_and_not_blamed():
    probe = reported("4421", "1122 3344 1415").judgements[-1]
    assert (probe.verdict, probe.broken, probe.better) == ("best", set(), None)
    assert "probe" in probe.reason


def test_a_repeated_guess_is_called_that():
    again = judge(CLASSIC, clues("1122=0,0 3344=1,0 3344=1,0"))
    assert (again.verdict, again.broken, again.luck) == ("blunder", {2}, None)
    assert again.reason.startswith("It was the same as guess 2")


def test_only_the_measure_that_decided_is_told():
    second = reported("246", "123 456", QUICK).judgements[1]
    assert second.reason.endswith("Your chance to win fell from 22% to 8%.")
    assert "average" not in second.reason


def test_an_estimated_chance_is_not_a_figure():
    opening = judge(Rules(4, 4, 8), clues("1111=0,0"))
    assert opening.reason.endswith("That lowered your chance to win.")
    assert "%" not in opening.reason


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
    found = report(rules, game.turns, game.code)
    assert (found.skill, found.costliest, found.bad_luck) == (100, None, not game.won)
    assert found.coach_guesses == (len(game.turns) if game.won else None)
    assert {each.verdict for each in found.judgements} == {"best"}


def test_a_perfect_game_that_is_lost_was_bad_luck():
    game = coached(game_of("651", rules=QUICK))
    found = report(QUICK, game.turns, game.code)
    assert (game.won, found.bad_luck, found.luck) == (False, True, "bad")
    assert "bad luck" in found.lesson
    assert not reported("246", "123 456 245", QUICK).bad_luck


def test_luck_is_kept_out_of_skill():
    lucky, unlucky = (reported(secret, "1111", under_way=True) for secret in ("1111", "2345"))
    assert (lucky.skill, unlucky.skill, lucky.luck) == (93, 93, "very good")
    assert lucky.judgements[0].luck == "Very lucky: a 1 in 1,296 shot came off."


def test_giving_up_is_not_skill():
    found = reported("4365", "1123")
    assert (found.skill, found.bad_luck, found.costliest) == (36, False, None)
    assert found.lesson.startswith("Giving up")
    assert "Giving up counts against" in found.meaning
    assert reported("4365", "1123", under_way=True).skill == 100


def test_a_lost_game_counts_the_guesses_that_were_still_needed():
    found = reported("1123", "1132 1213 " + "1132 " * 8)
    costs = sum(each.cost for each in found.judgements)
    assert f"averages {4.34 + costs + 2:.1f} guesses" in found.meaning  # three codes fitted


def test_the_coach_needs_the_code():
    assert report(CLASSIC, clues("1122=0,0")).coach_guesses is None
    assert report(CLASSIC, clues("1122=0,0 1123=1,0"), code("3456")).coach_guesses >= 2
    assert report(CLASSIC, clues("1123=4,4")).coach_guesses == 1


@pytest.mark.parametrize("rules", [QUICK, replace(CLASSIC, guesses=5), Rules(5, 5, 5), Rules(1, 4)])
@pytest.mark.parametrize("seed", range(3))
def test_any_game_gets_a_review_that_agrees_with_itself(rules, seed):
    random.seed(seed)
    game = Game.deal(rules)
    while not game.over:
        game = game.play(replace(rules, repeats=True).draw_code())
    found = report(rules, game.turns, game.code)
    assert 0 <= found.skill <= 100
    assert len(found.lesson) <= 120
    assert judge(rules, game.turns).verdict == found.judgements[-1].verdict
    for made, each in enumerate(found.judgements):
        assert sum(size for _, size in each.split) == each.before
        assert dict(each.split)[each.turn.feedback] == each.after
        assert bool(each.better) == bool(each.cost) == bool(each.remedy)
        assert each.better or each.verdict in ("best", "about as good", "good")
        assert named_in(each.reason) == each.broken
        if each.better:
            assert each.cost > 0.06
            assert digits(each.better) in each.remedy
            assert rules.length == 1 or digits(each.better) not in each.reason
        if each.habit or each.broken:
            assert rules.allows(each.better)
            assert not contradictions(each.better, game.turns[:made])
    assert game.won or "good" not in (found.luck or "")


@pytest.mark.parametrize("seed", range(6))
def test_a_named_rule_recovers_half_of_the_cost(seed):
    random.seed(seed)
    game = played_by(slipping, CLASSIC)
    for made, each in enumerate(report(CLASSIC, game.turns).judgements):
        if each.habit:
            repaired = replace(game, turns=game.turns[:made]).play(each.better)
            *_, step = comparisons(CLASSIC, repaired.turns, best)
            assert step.chosen.guesses - step.best.guesses <= each.cost / 2 + 1e-6


def test_wasted_guesses_do_not_make_the_coach_think_again(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "mastermind_tui.coach.review.reviewer.best", lambda p: asked.append(p) or best(p)
    )
    found = report(Rules(3, 99), clues("111=0,0 " + "222=0,0 " * 60))
    assert (found.costliest, found.skill) == (3, 0)
    assert len(asked) < 20


def test_a_review_can_be_interrupted():
    with interrupted_when(lambda: True), pytest.raises(Interrupted):
        reported("12785", "11223", SUPER)


@pytest.mark.parametrize(
    ("opening", "verdict"),
    [("1111", "mistake"), ("1112", "good"), ("1122", "good"), ("1234", "good"), ("6455", "best")],
)
def test_the_verdicts_on_openings(opening, verdict):
    found = reported("2643", opening)
    assert (found.judgements[0].verdict, found.proven) == (verdict, True)


def test_a_last_guess_that_cannot_win_throws_the_chance_away():
    last = reported("123", "124 135 666", QUICK).judgements[-1]
    assert (last.verdict, last.reason.endswith("to 0%.")) == ("blunder", True)


def test_estimated_reviews_still_tell_good_from_bad():
    found = reported("12785", "11234 11234", SUPER)
    good, wasted = found.judgements
    assert good.verdict in ("best", "about as good")
    assert (wasted.verdict, wasted.luck, found.proven) == ("blunder", None, False)


def test_with_few_codes_an_estimate_is_followed_through():
    last = reported("5871", "1815 5881 5841", Rules(4, 5, 8)).judgements[-1]
    assert (last.verdict, last.reason.endswith("from 100% to 67%.")) == ("mistake", True)


def test_a_cost_is_proven_only_if_all_that_follows_is(monkeypatch):
    def unsure_after_the_opening(position):
        return best(position)._replace(proven=not position.turns)

    monkeypatch.setattr("mastermind_tui.coach.review.reviewer.best", unsure_after_the_opening)
    assert not reported("1215", "1122").proven
