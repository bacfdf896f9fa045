"""Each released format has a fixture, written by the version that brought it."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from mastermind_tui.game.ladder import Level, Result
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Mark, known_from
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import GameKind
from mastermind_tui.storage.schema import FORMAT
from mastermind_tui.storage.statistics import statistics
from tests.storage.helpers import fixture, guesses, install, puzzle_of, run_sql, toggle, window
from tests.support.games import HARD, QUICK, SUPER, code, cross, facts_in, game_of, played, tick


def first_ladder(level, solved):
    return Result(level, solved, helped=False, under_first_ladder=True)


def assert_holds_format_1(store):
    [unfinished] = store.unfinished()
    assert (unfinished.rules, unfinished.code) == (SUPER, code("12785"))
    assert (guesses(unfinished), unfinished.counted) == ("11223", False)
    assert store.current(unfinished).draft.cells == (8, None, 7, None, None)
    daily, resigned, helped = store.latest_finished()
    assert (daily.day, daily.started.isoformat()) == (date(2026, 3, 1), "2026-03-01T23:59:00+13:00")
    assert (resigned.rules, resigned.resigned, guesses(resigned)) == (QUICK, True, "456")
    assert (helped.rules, helped.helped, helped.won, helped.salt) == (HARD, True, True, 7)
    assert (store.last_rules(), store.setting("theme")) == (Rules(2, 7, 9, False, True), "light")
    records = {r.name: (r.played, r.won, r.best_streak) for r in statistics(store.database)}
    assert records == {"Daily": (1, 1, 1), "Quick": (1, 0, 0), "Classic, hard": (1, 1, 1)}
    assert store.database.take_news() == []


def assert_holds_format_2(store):
    noted, puzzle = store.unfinished()
    assert (noted.rules, noted.turns) == (SUPER, ())
    assert set(facts_in(store.current(noted).marks)) == {cross(2, 1), cross(8, 1), cross(1, 5)}
    assert store.current(noted).draft.cells == (8, None, 7, None, None)
    assert (puzzle.grade, guesses(puzzle), puzzle.guesses_left) == ("hard", "1122 3344 1216", 1)
    assert set(facts_in(store.current(puzzle).marks)) == {cross(6, 4)}
    assert (store.last_rules(), store.setting("theme")) == (SUPER, "light")
    records = {record.name: record.won for record in statistics(store.database)}
    assert records == {"Daily": 1, "Puzzle, easy": 1}
    assert store.puzzle_results() == [first_ladder(Level(4, 6, "easy"), solved=True)]
    assert store.database.take_news() == []


def assert_holds_format_3(store):
    only_ticked, settled = store.unfinished()
    assert (only_ticked.turns, set(facts_in(store.current(only_ticked).marks))) == (
        (),
        {tick(4), tick(8)},
    )
    assert set(facts_in(store.current(settled).marks)) == {
        tick(1),
        *(cross(n, 1) for n in range(2, 7)),
    }
    assert tick(1, 1) in known_from(settled.rules, store.current(settled).marks)
    assert store.database.take_news() == []


def assert_holds_format_4(store):
    [game] = store.unfinished()
    assert facts_in(store.current(game).marks) == (
        cross(4),
        tick(4),
        tick(3, 2),
        cross(1, 4),
        cross(6, 1),
    )
    assert store.database.take_news() == []


def assert_holds_format_5(store):
    [game] = store.unfinished()
    copies = Fact(3, copies=2), Fact(4, copies=2, is_positive=False)
    assert facts_in(store.current(game).marks) == (tick(3), *copies, tick(5, 2))
    assert store.puzzle_results() == [first_ladder(Level(3, 6, "hard"), solved=False)]
    assert store.practised() == {("slips", 2): True, ("slips", 3): False, ("missed", 3): True}
    assert [game.id for game in store.to_practise()] == ["slips"]
    assert store.database.take_news() == []


def assert_holds_format_6(store):
    [game] = store.unfinished()
    assert (game.kind, game.code) == (GameKind.REPLAYED_CHALLENGE, (10, 4, 1, 9))
    assert store.current(game).draft.cells == (10, None, 1, None)
    no_second_0 = Fact(10, copies=2, is_positive=False)
    assert store.current(game).marks == (Mark(tick(4), 3), Mark(tick(10, 1)), Mark(no_second_0))
    assert store.puzzle_results() == [
        first_ladder(Level(4, 6, "easy"), solved=True),
        Result(Level(4, 6, "hard"), solved=False, helped=False),
    ]
    [posted] = store.to_practise()
    assert (posted.kind, guesses(posted)) == (GameKind.POSTED_PUZZLE, "682 614 206 738 380 062")
    [ten] = store.latest_finished()
    records = {record.name: (record.played, record.won) for record in statistics(store.database)}
    assert records == {
        ten.title: (1, 1),
        "Daily puzzle": (1, 1),
        "Puzzle, easy": (1, 1),
        "Puzzle, hard": (1, 0),
    }
    assert (store.setting("theme"), store.lessons_done()) == ("light", {"pegs"})
    assert store.database.take_news() == []


ASSERT_HOLDS = {
    1: assert_holds_format_1,
    2: assert_holds_format_2,
    3: assert_holds_format_3,
    4: assert_holds_format_4,
    5: assert_holds_format_5,
    6: assert_holds_format_6,
}
every_format = pytest.mark.parametrize("file_format", range(1, FORMAT + 1))


@every_format
def test_it_opens_whole(store, file_format):
    install(store, fixture(file_format))
    ASSERT_HOLDS[file_format](store)
    assert run_sql(store, "PRAGMA user_version") == [(FORMAT,)]


@every_format
def test_it_ends_up_with_the_tables_of_a_new_file(store, file_format):
    tables = "SELECT name, sql FROM sqlite_master ORDER BY name"
    store.save(game_of("1215", "1122"))
    new = run_sql(store, tables)
    install(store, fixture(file_format))
    store.unfinished()
    assert run_sql(store, tables) == new


@every_format
def test_a_restored_dump_opens_whole(store, home, file_format):
    install(store, fixture(file_format))
    with closing(sqlite3.connect(store.database.path)) as connection:
        dump = "\n".join(connection.iterdump())
    store.database.path.unlink()
    with closing(sqlite3.connect(store.database.path)) as connection:
        connection.executescript(dump)
    assert run_sql(store, "PRAGMA user_version") == [(0,)]
    ASSERT_HOLDS[file_format](store)
    assert list(home.iterdir()) == [store.database.path]


@every_format
def test_it_opens_whole_on_a_read_only_disk(store, monkeypatch, file_format):
    def connect(path, real=sqlite3.connect, **options):
        return real(path if path == ":memory:" else f"{path.as_uri()}?mode=ro", uri=True, **options)

    install(store, fixture(file_format))
    monkeypatch.setattr(sqlite3, "connect", connect)
    ASSERT_HOLDS[file_format](store)
    assert store.database.path.read_bytes() == fixture(file_format)


def test_it_opens_whole_with_no_room_for_the_upgrade(store, monkeypatch):
    def connect(path, real=sqlite3.connect, **options):
        connection = real(path, **options)
        if path != ":memory:":
            connection.execute("PRAGMA max_page_count = 1")  # It cannot grow.
        return connection

    install(store, fixture(5))
    run_sql(store, "VACUUM")
    before = store.database.path.read_bytes()
    monkeypatch.setattr(sqlite3, "connect", connect)
    assert_holds_format_5(store)
    assert store.database.path.read_bytes() == before


@pytest.mark.parametrize("file_format", [1, 2, 3])
def test_a_game_of_an_earlier_format_takes_new_marks_and_gives_them_back(store, file_format):
    install(store, fixture(file_format))
    game = store.unfinished()[0]
    before, (model, _) = facts_in(store.current(game).marks), window(game)
    toggle(model, tick(7, 2))
    assert facts_in(store.current(game).marks) == (*before, tick(7, 2))
    toggle(model, tick(7, 2))
    ASSERT_HOLDS[file_format](store)


def test_an_upgrade_keeps_the_order_of_play_and_tells_the_old_from_the_new(store):
    install(store, fixture(5))
    columns = ", ".join(name for _, name, *_ in run_sql(store, "PRAGMA table_info(games)"))
    rows = f"SELECT rowid, {columns} FROM games"
    before = run_sql(store, rows)
    store.last_rules()
    assert run_sql(store, rows) == before
    store.save(played(puzzle_of(), "1215"))
    assert [result.under_first_ladder for result in store.puzzle_results()] == [True, False]


def test_a_puzzle_that_ends_after_the_upgrade_counts_on_the_new_ladder(store):
    install(store, fixture(2))
    _, puzzle = store.unfinished()
    store.save(puzzle.resign())
    assert [result.under_first_ladder for result in store.puzzle_results()] == [True, False]


def test_an_upgrade_tells_a_replay_from_a_friends_code(store):
    install(store, fixture(1))
    [friends] = run_sql(store, "SELECT id FROM games WHERE NOT counted")
    run_sql(
        store,
        """INSERT INTO games SELECT 'again', length, guesses, symbols, repeats, hard, code, '', '',
            0, 0, 0, NULL, salt, started, updated FROM games WHERE helped""",
    )
    kinds = {game.id: game.kind for game in store.unfinished()}
    assert kinds == {"again": GameKind.REPLAYED_CHALLENGE, friends[0]: GameKind.FRIEND}


def test_an_upgrade_hides_no_damage(store, home):
    install(store, content := fixture(5).replace(b"slips", b"slipz", 1))
    store.last_rules()
    [copy] = home.glob("*.damaged-*")
    assert copy.read_bytes() == content
