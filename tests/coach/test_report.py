import re
import textwrap
from dataclasses import replace
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_tui.coach.ask import judge, report_on
from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.account import Ending, OtherCause
from mastermind_tui.coach.review.amounts import spoken, waste_by_cause
from mastermind_tui.coach.review.progress import by_cost, costliest_rule, outgrew_check, trend
from mastermind_tui.coach.review.reviewer import report
from mastermind_tui.game.dice import dice
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import contradictions, score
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
    """Perfect play, the waste by its cause, luck and the result, in steps."""
    account = found.account
    waste = {cause.value: account.waste[cause] for cause in account.causes}
    return account.perfect, waste, account.luck, account.result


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
def test_the_account_ends_in_the_result_of_the_game(seed):
    rules, turns, found = any_game(seed)
    account, won = found.account, turns[-1].wins
    assert min(account.waste.values()) >= 0
    if account.ending is not Ending.UNDER_WAY:
        in_guesses = len(turns) if won else rules.guesses + 3
        assert account.amount(account.result) == (100 * won if account.gamble else in_guesses)
    if account.gamble:
        assert account.wasted <= account.perfect


@settings(max_examples=80)
@given(st.integers(0, 10**6))
def test_any_review_agrees_with_itself(seed):
    rules, turns, found = any_game(seed)
    account, verdicts = found.account, {each.verdict for each in found.judgements}
    gave_up = account.ending is Ending.GIVEN_UP
    assert (found.skill == 100) == (verdicts <= {"best", "about as good"} and not gave_up)
    assert 0 <= found.skill <= 100
    praised = found.headline.startswith(("Well played", "Perfect play", "No slips"))
    assert praised == (all(verdict.passes for verdict in verdicts) and not gave_up)
    assert found.skill >= 90 or not found.headline.startswith(("Well played", "Perfect"))
    assert account.luck < 0 or "luck" not in found.headline
    assert bool(found.habit) == any(each.habit for each in found.judgements)
    assert found.main_guess in named_in(found.headline) or found.headline.startswith("You gave up")
    assert_is_one_short_sentence(found.headline)
    assert judge(rules, turns).verdict == found.judgements[-1].verdict
    prices = " ".join(each.price for each in found.judgements)
    assert ("Finer points" in prices) == (OtherCause.FINER_POINTS in account.causes)
    for made, each in enumerate(found.judgements):
        assert bool(each.better) == bool(each.remedy) == (each.verdict != "best")
        assert named_in(each.reason) == each.broken
        for better in each.better:
            assert chips(*better) in each.remedy
            assert chips(*better) not in each.reason
        if each.habit:
            assert not contradictions(each.better[0], turns[:made])


def assert_is_one_short_sentence(headline):
    """The end dialog has four lines of 26 columns for it, or three of 32."""
    assert re.fullmatch(r"[A-Z][A-Za-z0-9 ,:]+\.", headline)
    assert len(textwrap.wrap(headline, 26)) <= 4
    assert len(textwrap.wrap(headline, 32)) <= 3


@pytest.mark.parametrize(
    ("secret", "guesses", "rules", "under_way", "parts"),
    [
        ("1123", "1123", CLASSIC, False, (43, {}, 33, 10)),
        ("4456", "1123", CLASSIC, True, (43, {}, 3, 40)),
        ("4456", "1123", CLASSIC, False, (43, {"giving up": 90}, 3, 130)),
        ("123", "123", QUICK, False, (38, {}, 62, 100)),
        ("246", "123", QUICK, False, (38, {"giving up": 38}, 0, 0)),
        ("163", "123 124 153", QUICK, False, (38, {"finer points": 13}, -25, 0)),
        ("12", "34", Rules(2, 1), False, (28, {}, -28, 0)),
    ],
)
def test_the_account_of_each_kind_of_game(secret, guesses, rules, under_way, parts):
    assert sum_of(reported(secret, guesses, rules, under_way=under_way)) == parts


def test_over_all_codes_luck_evens_out():
    """Luck is the remainder, so any loss that the account missed would show up in it."""
    rules, accounts = Rules(3, 5, 4), []
    for secret in all_codes(rules):
        game = Game(rules, secret)
        while not game.over:
            lowest = Position.of(rules, game.turns[-1:]).listed(64)
            game = game.play(next(c for c in lowest if c not in {t.guess for t in game.turns}))
        accounts.append(report(rules, game.turns).account)
    assert mean(each.amount(each.wasted) for each in accounts) > 2
    assert abs(mean(each.amount(each.luck) for each in accounts)) < 0.15


def test_the_lesson_is_the_rule_that_cost_most_over_the_whole_game():
    found = reported("4365", "1111 1122 3445 3446 4465 4365")
    assert [each.habit for each in found.judgements] == [NEW, FIT, None, FIT, FIT, None]
    assert found.guesses_wasted_on(FIT) > found.guesses_wasted_on(NEW) > 0
    assert found.headline == "Make it fit: guesses 2, 4 and 5 could not be the code."
    assert (found.habit, found.judgements[found.main_guess - 1].habit) == (FIT, FIT)


@pytest.mark.parametrize(
    ("secret", "guesses", "rules", "headline"),
    [
        (
            "1123",
            "1123",
            CLASSIC,
            "Perfect play: guess 1 was the best opening, and happened to be the code.",
        ),
        (
            "1122",
            "1122",
            CLASSIC,
            "Well played: guess 1 was a sound opening, and happened to be the code.",
        ),
        (
            "2345",
            "1123 2344 2345",
            CLASSIC,
            "Well played: with six codes left, guess 3 was the best there was.",
        ),
        (
            "4516",
            "1123 4456 4435 4516",
            CLASSIC,
            "Make it fit: guess 2 could not be the code, as guess 1 had shown.",
        ),
        ("564", "123 145", QUICK, "Make it fit: guess 2 broke this rule, but giving up cost more."),
        ("163", "123 124 153", QUICK, "No slips, though a probe would have beaten guess 2."),
        ("4456", "1123", CLASSIC, "You gave up with 81 codes left and nine guesses to go."),
        ("1132", "1123 1213", CLASSIC, "You gave up with two codes left and eight guesses to go."),
        ("1111", "1111", CLASSIC, "Try new numbers: guess 1 could have tested more of them."),
        (
            "4365",
            "1123 " * 6 + "4365",
            CLASSIC,
            "Make it fit: guess 2 and four others could not be the code.",
        ),
    ],
)
def test_the_headline_of_each_kind_of_game(secret, guesses, rules, headline):
    assert reported(secret, guesses, rules).headline == headline


def test_good_games_end_in_different_sentences_and_each_is_true_of_its_guess():
    dice.seed(0)
    headlines = []
    for _ in range(20):
        turns = played_by(by_the_method, CLASSIC).turns
        found = report(CLASSIC, turns, helped=True)
        main = found.judgements[found.main_guess - 1]
        assert_is_one_short_sentence(found.headline)
        assert found.headline.startswith(("Well played, with help", "Perfect play, with help"))
        if "the best" in found.headline or "apart" in found.headline:
            assert main.verdict == "best"
        if "the only code" in found.headline:
            assert (main.codes_before, main.turn.wins) == (1, True)
        headlines.append(found.headline)
    assert max(map(headlines.count, headlines)) <= 5


def test_the_review_of_a_stored_game_knows_of_its_help():
    assert report_on(game_of("1123", "1123", helped=True)).headline.startswith(
        "Perfect play, with help"
    )


def test_waste_on_finer_points_is_told_of_its_guess_with_the_probe_that_saves_it():
    found = reported("423", "123 456 423", QUICK)
    second = found.judgements[1]
    assert waste_by_cause(found.account) == (
        "You wasted 34% of your chance on Make it fit and 32% on finer points."
    )
    assert second.price == (
        "That cost about a third of your chance. "
        "Finer points cost about a third of your chance as well."
    )
    assert second.remedy.endswith(
        "Best was <1,3,4>, a probe: a guess that cannot be the code, but would have sorted "
        "the nine codes into six groups by their counts, where yours made two."
    )
    fitted = [c for c in all_codes(QUICK) if score(c, code("123")) == (2, 2)]
    groups = [len({score(c, code(guess)) for c in fitted}) for guess in ("134", "456")]
    assert (len(fitted), groups) == (9, [6, 2])


@pytest.mark.parametrize(
    ("rules", "steps", "words"),
    [
        (CLASSIC, 1, "about a tenth of a guess"),
        (CLASSIC, 5, "about half a guess"),
        (CLASSIC, 9, "most of a guess"),
        (CLASSIC, 10, "a whole guess"),
        (CLASSIC, 25, "2.5 guesses"),
        (CLASSIC, 30, "3 guesses"),
        (QUICK, 1, "a sliver of your chance"),
        (QUICK, 19, "about half your chance"),
        (QUICK, 38, "all of your chance"),
    ],
)
def test_an_amount_is_said_as_a_person_would(rules, steps, words):
    opening = "1123"[-rules.length :]
    assert spoken(reported(opening, opening, rules).account, steps) == words


def test_harm_that_is_not_in_the_unit_of_the_account_gets_no_amount():
    slow = reported("231", "123 123 123 231", replace(QUICK, guesses=4)).judgements[1]
    assert slow.price == "That did not risk the game, but it slowed you down."
    last = reported("1123", "1132 1213 " + "1132 " * 8).judgements[-1]
    assert last.price == "That threw away your last chance to win."


def test_a_guess_that_does_not_fit_gets_the_nearest_that_does():
    found = reported("4365", "1122 3445 3446 4365")
    third = found.judgements[2]
    assert [each.verdict for each in found.judgements] == ["good", "best", "weak", "best"]
    assert (
        in_words(third.reason)
        == "If 3446 were the code, guess 2 would have three in position, not one."
    )
    assert third.remedy.startswith("Better was <4,3,4,6>: it fits")
    assert (third.broken, third.codes_before, third.codes_after, third.codes) == ({2}, 40, 2, ())
    assert (found.main_guess, found.proven) == (3, True)
    assert third.price.startswith("On average, that costs about a fifth of a guess.")
    assert found.judgements[3].codes == (code("4365"), code("4635"))


def test_every_row_that_a_guess_breaks_is_named():
    last = reported("4365", "1122 3445 3446 1345").judgements[-1]
    assert (last.broken, named_in(last.reason)) == ({1, 2, 3}, {1, 2, 3})


def test_a_trifle_names_the_best_guess_and_counts_in_the_skill():
    found = reported("3456", "1122", under_way=True)
    [opening] = found.judgements
    assert (opening.verdict, opening.habit, opening.better) == ("good", None, (code("1123"),))
    assert (found.skill, found.headline[:11]) == (98, "Well played")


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
def test_a_gap_within_the_error_claims_no_better_guess(opening):
    found = reported("12785", opening, SUPER, under_way=True)
    [first] = found.judgements
    assert first.verdict in ("best", "about as good")
    assert (first.shortfall, found.skill, found.proven) == (0, 100, False)
    assert not first.remedy or first.remedy.startswith("The coach would have played")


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
    assert found.skill == 100
    assert {each.verdict for each in found.judgements} == {"best"}


def test_a_perfect_game_that_is_lost_was_bad_luck():
    game = coached(game_of("651", rules=QUICK))
    found = report(QUICK, game.turns)
    assert (game.won, found.account.fortune) == (False, "bad")
    assert found.headline.startswith("Perfect play, but bad luck: guess 3 had only one chance in ")
    assert "luck" not in reported("246", "123 123 245", QUICK).headline


def test_luck_is_kept_out_of_skill():
    lucky, unlucky = (reported(secret, "1111", under_way=True) for secret in ("1111", "2345"))
    assert (lucky.skill, unlucky.skill, lucky.account.fortune) == (94, 94, "very good")


def test_giving_up_is_not_skill():
    assert [reported("4365", "1123", under_way=on).skill for on in (False, True)] == [1, 100]


def test_giving_up_is_not_progress():
    won, given_up = reported("1111", "1111"), reported("4456", "1123")
    accounts = [given_up.account] * 7 + [won.account] * 7
    assert trend(accounts) == "You now waste 9.0 guesses a game, up from 0.5."
    assert given_up.guesses_wasted_on(OtherCause.GIVING_UP) == 9


def test_the_costliest_rule_goes_by_every_game_that_is_given():
    reports = [reported("1111", "1111")] * 10 + [reported("1132", "1123 1123 1132")] * 10
    assert (by_cost(reports[:10])[0], by_cost(reports)[0]) == (NEW, FIT)
    assert (costliest_rule(reports), costliest_rule([reported("1123", "1123")])) == (FIT, None)


def test_the_trend_of_perfect_play_does_not_deny_a_lost_game():
    lost = report_on(coached(game_of("651", rules=QUICK))).account
    careless = reported("163", "123 124 153", QUICK).account
    assert trend([lost]) == "Every guess so far was as good as the coach's."
    assert trend([lost, careless]) == "So far you waste 17% of your chance."
    assert trend([lost, careless] * 2) == "You waste 17% of your chance, as before."


def test_check_is_outgrown_after_three_games_won_with_help_in_which_every_row_fitted():
    def outgrown(*games):
        return outgrew_check((game, report_on(game)) for game in games)

    good = game_of("1123", "1123", helped=True)
    unaided = game_of("1123", "1123")
    misfit = game_of("1132", "1123 1123 1132", helped=True)
    given_up = game_of("1132", "1123", helped=True).resign()
    assert outgrown(good, good, good, misfit)
    assert not outgrown(good, good)
    for other in unaided, misfit, given_up:
        assert not outgrown(good, good, other, good)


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
                for guess in (each.turn.guess, each.better[0])
            )
            due += max(round(played - repaired * (repaired > 0.1005), 1), 0.2)
    assert sum(map(found.guesses_wasted_on, Habit)) == pytest.approx(due)


def test_wasted_guesses_do_not_make_the_coach_think_again(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "mastermind_tui.coach.review.reviewer.best", lambda p: asked.append(p) or best(p)
    )
    found = report(Rules(3, 99), clues("111=0,0 " + "222=0,0 " * 60))
    assert (found.main_guess, found.skill) == (3, 0)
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
