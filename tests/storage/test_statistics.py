from datetime import date

from mastermind_tui.game.daily import daily_game
from mastermind_tui.storage.statistics import statistics
from tests.support.games import HARD, QUICK, game_of, played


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
    assert dict(record.figures) == {
        "Played": "5",
        "Won": "4 (80%)",
        "Average guesses": "2.00",
        "Streak": "1",
        "Best streak": "3",
        "With help": "1 played, 1 won",
    }
    assert record.bars(5) == [(1, "██", "", 1), (2, "██", "░░", 2), (3, "██", "", 1)]


def test_what_counts_and_where(store):
    store.save(game_of("1215", "1122"))
    store.save(game_of("1215", "1215", counted=False))
    store.save(game_of("1215", "1122").resign())
    store.save(game_of("1215", "1215", HARD))
    store.save(solved(daily_game()))
    records = {record.name: (record.played, record.won) for record in statistics(store.database)}
    assert records == {"Classic": (1, 0), "Classic, hard": (1, 1), "Daily": (1, 1)}


def test_the_daily_streak_is_of_days_in_a_row(store, set_clock):
    for day in (1, 2, 3, 5, 6):
        set_clock(f"2026-03-0{day}T12:00")
        store.save(solved(daily_game()))
    assert streaks(store) == (2, 3)
    store.save(solved(daily_game(date(2026, 3, 4))))
    store.save(played(daily_game(date(2026, 2, 1)), "1111").resign())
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
