"""The solver against every code, each game replayed through the game's own rules."""

from collections import Counter
from dataclasses import replace

import pytest

from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.solver.comparison import comparisons
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best, knuth, play_all
from tests.support.games import CLASSIC, HARD, QUICK, code, game_of


def replayed(rules, strategy=best):
    games, choices = [], {}
    for secret, guesses in play_all(Position.of(rules), strategy):
        game = Game(rules, secret)
        for guess in guesses:
            # The same feedback always brings the same guess, so the code was not peeked at.
            assert choices.setdefault(game.turns, guess) == guess
            game = game.play(guess)
        assert game.over
        games.append(game)
    assert len({game.code for game in games}) == len(games)
    return games


def broken_and_total(games):
    return sum(game.won for game in games), sum(len(game.turns) for game in games)


@pytest.mark.parametrize(
    ("rules", "broken", "total"),
    [
        (CLASSIC, 1296, 5625),
        (replace(CLASSIC, guesses=5), 1296, 5626),
        (HARD, 1296, 5660),
        *((Rules(n, 10), 6**n, total) for n, total in enumerate((21, 132, 854), 1)),
        (Rules(1, 10, repeats=False), 6, 21),
        (Rules(2, 10, repeats=False), 30, 103),
        (Rules(3, 10, repeats=False), 120, 436),
        (Rules(4, 10, repeats=False), 360, 1435),
    ],
)
def test_optimal_totals(rules, broken, total):
    assert broken_and_total(replayed(rules)) == (broken, total)


@pytest.mark.parametrize(("guesses", "broken"), list(enumerate((1, 9, 45, 117, 120), 1)))
def test_the_most_quick_games_are_won(guesses, broken):
    assert broken_and_total(replayed(replace(QUICK, guesses=guesses)))[0] == broken


def test_knuths_own_figures():
    lengths = Counter(len(game.turns) for game in replayed(CLASSIC, knuth))
    assert lengths == {1: 1, 2: 6, 3: 62, 4: 533, 5: 694}


@pytest.mark.parametrize("length", [5, 6])
def test_six_guesses_break_every_code_without_repeats(length):
    assert broken_and_total(replayed(Rules(length, 6, repeats=False)))[0] == 720


@pytest.mark.parametrize("opening", ["112345", "635261"])
def test_they_do_so_after_the_same_opening_under_other_names(opening):
    start = Position.of(Rules(6, 6, repeats=False))
    games = [game for after in start.replies(code(opening)) for game in play_all(after, best)]
    assert sum(secret in guesses for secret, guesses in games) == 720


@pytest.mark.parametrize(
    ("length", "symbols", "total"), [(3, 8, 2359), (3, 9, 3596), (6, 3, 2649), (5, 4, 3954)]
)
def test_boards_of_up_to_1296_guesses_are_played_optimally(length, symbols, total):
    rules = Rules(length, 12, symbols)
    assert best(Position.of(rules))[1:] == (total, True)
    assert broken_and_total(replayed(rules)) == (symbols**length, total)


@pytest.mark.parametrize(("symbols", "total"), [(7, 11_228), (8, 20_471)])
def test_four_places_reach_the_published_optimum_without_claiming_a_proof(symbols, total):
    rules = Rules(4, 10, symbols)
    assert broken_and_total(replayed(rules)) == (symbols**4, total)
    assert not best(Position.of(rules)).proven


def test_six_guesses_break_every_code_of_four_from_eight():
    assert broken_and_total(replayed(Rules(4, 6, 8)))[0] == 4096


def test_five_places_beat_the_published_average():
    broken, total = broken_and_total(replayed(Rules(5, 12)))
    assert broken == 7776
    assert total == best(Position.of(Rules(5, 12))).cost
    assert total / broken < 4.7716


@pytest.mark.parametrize(
    ("opening", "total"),
    [("1111", 6318), ("1112", 5791), ("1122", 5702), ("1234", 5673), ("6455", 5625)],
)
def test_openings_cost_their_published_totals(opening, total):
    [first] = comparisons(CLASSIC, game_of("2643", opening).turns, best)
    assert first.player.cost == total
    assert (first.best.guesses * 1296, first.proven) == (pytest.approx(5625), True)
