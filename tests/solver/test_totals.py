"""The solver against every code, each game replayed through the game's own rules."""

from collections import Counter
from dataclasses import replace

import pytest

from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.solver.playout import play_all
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best, knuth
from tests.support.games import CLASSIC, HARD, QUICK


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


def test_five_places_beat_the_published_average():
    broken, total = broken_and_total(replayed(Rules(5, 12)))
    assert broken == 7776
    assert total / broken < 4.7759
