import time
from datetime import date

import pytest

from mastermind_tui.game.daily import daily_game
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.state import Game
from mastermind_tui.storage.statistics import (
    daily_puzzle_status,
    daily_status,
    record_of,
    statistics,
)
from tests.storage.helpers import posted_puzzle, puzzle_of, window
from tests.support.games import CLASSIC, HARD, QUICK, game_of, played


def solved(game):
    return game.play(game.code)


def streaks(store):
    [record] = statistics(store.database)
    return record.streak, record.best_streak


def test_a_record_is_derived_from_the_games(store):
    for guesses in ("123", "111 123", "111 222 123", "111 222 333"):
        store.save(game_of("123", guesses, QUICK))
    store.save(game_of("123", "111 123", QUICK, helped=True))
    [record] = statistics(store.database)
    assert (record.played, record.won, record.average_guesses) == (5, 4, 2)
    assert (record.streak, record.best_streak, record.played_with_help) == (1, 3, 1)
    assert (record.wins, record.wins_with_help) == ({1: 1, 2: 2, 3: 1}, {2: 1})


def test_what_counts_and_where(store):
    store.save(game_of("1215", "1122"))
    store.save(game_of("1215", "1215", counted=False))
    store.save(game_of("1215", "1122").resign())
    store.save(game_of("1215", "1215", HARD))
    store.save(solved(daily_game()))
    records = {record.name: (record.played, record.won) for record in statistics(store.database)}
    assert records == {"Classic": (1, 0), "Classic, hard": (1, 1), "Daily": (1, 1)}


@pytest.mark.parametrize("daily", [daily_game, daily_puzzle])
def test_a_daily_streak_is_of_days_in_a_row(store, set_clock, daily):
    for day in (1, 2, 3, 5, 6):
        set_clock(f"2026-03-0{day}T12:00")
        store.save(solved(daily()))
    assert streaks(store) == (2, 3)
    store.save(solved(daily(date(2026, 3, 4))))
    earlier = daily(date(2026, 2, 1))
    store.save(earlier.play((1,) * earlier.rules.length).resign())
    set_clock("2026-03-07T23:00")
    assert streaks(store) == (2, 3)
    set_clock("2026-03-08T00:00")
    assert streaks(store) == (0, 3)


def test_a_daily_belongs_to_the_day_on_which_it_began(store, set_clock):
    set_clock("2026-03-01T23:59")
    late = daily_game()
    set_clock("2026-03-02T00:05")
    store.save(solved(late))
    assert streaks(store) == (1, 1)
    store.save(played(daily_game(), "1111").resign())
    assert streaks(store) == (0, 1)


def test_a_clock_set_back_does_not_reorder_games(store, monkeypatch):
    store.save(game_of("1215", "1122").resign())
    an_hour_ago = time.time() - 3600
    monkeypatch.setattr(time, "time", lambda: an_hour_ago)
    store.save(game_of("1215", "1215"))
    store.save(last := game_of("3456", "3456"))
    assert (streaks(store), store.last_finished()) == ((2, 2), last)


def test_a_daily_played_with_the_clock_ahead_does_not_pin_the_streak(store, set_clock):
    for day in ("03-01", "09-09", "03-02", "03-03"):
        set_clock(f"2026-{day}T12:00")
        store.save(solved(daily_game()))
    assert streaks(store) == (3, 3)
    set_clock("2026-03-05T12:00")
    assert streaks(store) == (0, 3)


def test_the_status_of_the_daily(store, set_clock):
    set_clock("2026-03-01T12:00")
    assert daily_status(store.database) == (None, 0)
    store.save(solved(daily_game()))
    assert daily_status(store.database) == ("won", 1)
    set_clock("2026-03-02T12:00")
    model, _ = window(daily_game())
    assert daily_status(store.database) == (None, 1)
    model.submit_text("1111")
    assert daily_status(store.database) == ("begun", 1)
    model.give_up()
    assert daily_status(store.database) == ("lost", 0)


def test_puzzles_have_a_record_for_each_grade_and_enter_no_other(store):
    for answer in ("1211", "1215", "1215"):
        store.save(played(puzzle_of(), answer))
    store.save(played(puzzle_of(rows="1122 3344 5566 1216"), "1215"))
    store.save(puzzle_of(grade="hard").resign())
    store.save(puzzle_of(grade="medium"))
    store.save(played(puzzle_of("121", "112 334"), "121"))
    assert sorted((r.name, r.played, r.wins, r.streak) for r in statistics(store.database)) == [
        ("Puzzle 3x6, easy", 1, {1: 1}, 1),
        ("Puzzle, easy", 4, {1: 3}, 3),
        ("Puzzle, hard", 1, {}, 0),
    ]


def test_the_record_that_a_game_counts_in(store):
    games = {
        "Classic": game_of("1215", "1215"),
        "Classic, hard": game_of("1215", "1215", HARD),
        "Daily": solved(daily_game(hard=True)),
        "Puzzle, easy": solved(puzzle_of()),
        "Daily puzzle": solved(daily_puzzle()),
    }
    assert record_of(store.database, games["Classic"]) is None
    for game in games.values():
        store.save(game)
    records = {record.name: record for record in statistics(store.database)}
    assert {name: record_of(store.database, game) for name, game in games.items()} == records
    assert record_of(store.database, game_of("1215", "1215", counted=False)) is None


def test_the_two_dailies_keep_apart(store, set_clock):
    def statuses():
        return daily_status(store.database), daily_puzzle_status(store.database)

    set_clock("2026-03-01T12:00")
    store.save(solved(daily_puzzle()))
    assert statuses() == ((None, 0), ("won", 1))
    set_clock("2026-03-02T12:00")
    store.save(solved(daily_game()))
    assert statuses() == (("won", 1), (None, 1))
    model, _ = window(daily_puzzle())
    assert statuses() == (("won", 1), ("begun", 1))
    model.give_up()
    assert statuses() == (("won", 1), ("lost", 0))
    daily_puzzles, daily_games = statistics(store.database)
    assert (daily_puzzles.played, daily_puzzles.wins, daily_puzzles.best_streak) == (2, {1: 1}, 1)
    assert [game.day for game in store.latest_finished(daily_games)] == [date(2026, 3, 2)]
    assert store.latest_finished(daily_puzzles) == []


def test_a_daily_puzzle_counts_once_and_leaves_the_ladder_alone(store):
    store.save(daily_puzzle().resign())
    store.save(solved(daily_puzzle()))
    assert [(r.name, r.played, r.won) for r in statistics(store.database)] == [
        ("Daily puzzle", 1, 0)
    ]
    assert (store.puzzle_results(), store.last_finished()) == ([], None)


def test_a_posted_puzzle_counts_nowhere_even_under_classic_rules(store):
    nine_rows = [(1, 1, 2, 2)] * 9
    store.save(puzzle := solved(Game.puzzle(CLASSIC, (1, 2, 1, 5), nine_rows)))
    store.save(solved(posted_puzzle()))
    assert puzzle.rules == CLASSIC
    assert (statistics(store.database), store.puzzle_results()) == ([], [])
    assert (store.latest_finished(), store.has_finished_classic()) == ([], False)
    store.save(game := game_of("1215", "1215"))
    [classic] = statistics(store.database)
    assert (classic.played, store.latest_finished(classic)) == (1, [game])
    assert (record_of(store.database, puzzle), store.database.take_news()) == (None, [])
