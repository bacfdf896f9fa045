from collections import defaultdict
from functools import cache
from itertools import count, product

import numpy as np
import pytest

from mastermind_tui.game.dice import dice
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn, first_contradiction, score
from mastermind_tui.solver.cost import LOSS
from mastermind_tui.solver.interrupt import Interrupted, followed_by, interrupted_when
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search
from mastermind_tui.solver.space import FEEDBACKS, space_for
from mastermind_tui.solver.strategy import best, knuth
from tests.support.games import CLASSIC, SUPER, clues

cached_score = cache(score)


@cache
def brute_force(codes, guesses, left, hard):
    """The least (codes unbroken, guesses spent), trying every guess everywhere."""
    if left == 0:
        return len(codes), 0
    return min(brute_force_after(guess, codes, guesses, left, hard) for guess in guesses)


def brute_force_after(guess, codes, guesses, left, hard):
    classes = defaultdict(list)
    for secret in codes:
        if secret != guess:
            classes[cached_score(secret, guess)].append(secret)
    unbroken, spent = 0, len(codes)
    for feedback, rest in classes.items():
        allowed = guesses
        if hard:
            allowed = tuple(other for other in guesses if cached_score(other, guess) == feedback)
        more_unbroken, more_spent = brute_force(tuple(rest), allowed, left - 1, hard)
        unbroken, spent = unbroken + more_unbroken, spent + more_spent
    return unbroken, spent


def assert_optimal(rules, turns):
    rows = tuple(product(rules.numbers, repeat=rules.length))
    fitting = tuple(row for row in rows if not first_contradiction(row, turns))
    codes = tuple(filter(rules.allows, fitting))
    problem = codes, fitting if rules.hard else rows, rules.guesses - len(turns), rules.hard
    answer = best(Position.of(rules, turns))
    assert answer.proven
    assert answer.guess in problem[1]
    assert divmod(answer.cost, LOSS) == brute_force(*problem)
    assert brute_force_after(answer.guess, *problem) == brute_force(*problem)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    ("length", "symbols", "repeats"),
    [
        (1, 5, True),
        (2, 5, True),
        (2, 6, False),
        (3, 3, True),
        (3, 4, False),
        (4, 2, True),
    ],
)
def test_openings_match_brute_force(length, symbols, repeats, hard):
    for guesses in range(1, 6):
        assert_optimal(Rules(length, guesses, symbols, repeats, hard), ())


@pytest.mark.parametrize("seed", range(24))
def test_later_positions_match_brute_force(seed):
    dice.seed(seed)
    length, symbols = dice.choice([(3, 4), (2, 6), (4, 3)])
    repeats = length > symbols or seed % 3 > 0
    rules = Rules(length, dice.randint(3, 5), symbols, repeats, hard=seed % 2 == 0)
    secret, guess = rules.draw_code(), Rules(length, 1, symbols).draw_code()
    assert_optimal(rules, [Turn(guess, score(secret, guess))])


@pytest.mark.parametrize(("length", "symbols"), [(1, 2), (4, 6), (4, 8), (5, 8), (6, 10)])
def test_fast_scoring_agrees_with_the_game(length, symbols):
    space = space_for(length, symbols)
    rows = np.random.default_rng(0).integers(space.size, size=40)
    for row, outcomes in zip(rows, space.table(rows, rows), strict=True):
        expected = [score(space.code(row), space.code(other)) for other in rows]
        assert [FEEDBACKS[outcome] for outcome in outcomes] == expected


def test_a_limited_search_still_proves_small_positions():
    assert_optimal(Rules(5, 6, 2), clues("11122=4,2"))
    assert_optimal(Rules(2, 4, 8), clues("12=0,0"))


def test_a_search_cut_short_is_not_called_proven():
    position = Position.of(CLASSIC, clues("1234=2,0"))
    assert not Search(position, effort=100_000).best().proven
    assert not Search(position, width=1).best().proven
    assert Search(position, effort=10).best() is None


def test_an_answer_depends_on_the_position_alone():
    turns = clues("11223=2,1 44556=2,0")
    first = best(Position.of(SUPER, turns))
    space_for.cache_clear()
    assert best(Position.of(SUPER, turns[::-1])) == first
    assert first.label == "estimated"


@pytest.mark.parametrize("rules", [Rules(3, 10), Rules(5, 12, 9)])
def test_work_under_way_stops_when_it_is_no_longer_wanted(rules):
    times_asked = count()
    with pytest.raises(Interrupted), interrupted_when(lambda: next(times_asked) > 2):
        best(Position.of(rules))


def test_knuths_rule_tells_its_progress_only_when_it_is_slow(monkeypatch):
    position, told = Position.of(CLASSIC, clues("1234=2,0")), []
    with followed_by(lambda *progress: told.append(progress)):
        at_once = knuth(position)
        assert told == []
        monkeypatch.setattr("mastermind_tui.solver.strategy._PAIRS_AT_ONCE", 3_000)
        assert knuth(position) == at_once
    assert len(told) > 1
    assert told == sorted(told)
    assert all(0 < done < total for done, total in told)


def test_the_tenth_number_is_solved_like_any_other():
    assert_optimal(Rules(2, 4, 10), [Turn((10, 1), score((3, 10), (10, 1)))])
