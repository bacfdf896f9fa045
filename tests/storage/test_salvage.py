"""A salvage that is interrupted, fails or meets another window changes nothing, and is redone."""

import errno
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mastermind_tui.storage import salvage
from mastermind_tui.storage.database import Database
from mastermind_tui.storage.records import to_row
from mastermind_tui.storage.schema import FORMAT
from mastermind_tui.storage.store import Store
from tests.storage.helpers import fixture, install, locked, run_sql
from tests.support.games import game_of
from tests.support.terminal import Terminal

GAMES, PAGE = 300, 4096


@pytest.fixture
def sound(store):
    """The bytes of a file of won games, whose last page holds none of them."""
    row = to_row(game_of("1215", "1122 1215"))
    statement = f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
    rows = [row | {"id": f"game {number}"} for number in range(GAMES)]
    store.database.write(lambda connection: connection.executemany(statement, rows))
    run_sql(store, "CREATE TABLE filler AS SELECT zeroblob(99999)")
    return store.database.path.read_bytes()


@pytest.fixture
def damaged(store, sound):
    install(store, content := sound[:-PAGE])
    return content


def games_in(store):
    return store.database.read(lambda db: db.execute("SELECT count(*) FROM games").fetchone()[0])


def files(home):
    return [file.read_bytes() for file in home.iterdir()]


def failing(error):
    def fail(*_):
        raise error

    return fail


def while_copying(monkeypatch, act):
    """Do something once, in the middle of the next salvage."""

    def rows(*arguments, real=salvage._readable_rows):
        monkeypatch.setattr(salvage, "_readable_rows", real)
        act()
        return real(*arguments)

    monkeypatch.setattr(salvage, "_readable_rows", rows)


def test_it_is_announced_first_and_after_ctrl_c_is_done_again(store, home, damaged, monkeypatch):
    said = []
    while_copying(monkeypatch, failing(KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        Store(Database(store.database.path, said.append)).last_rules()
    assert said == ["Repairing damaged saved games..."]
    assert files(home) == [damaged]
    assert (store.is_first_run(), games_in(store)) == (False, GAMES)


def test_what_a_kill_leaves_behind_is_cleared_away(store, home, damaged, monkeypatch):
    left = {}
    while_copying(monkeypatch, lambda: left.update({f: f.read_bytes() for f in home.iterdir()}))
    games_in(store)
    for file in home.iterdir():
        file.unlink()
    for file, content in left.items():
        file.write_bytes(content)
    assert (len(left), games_in(store)) == (2, GAMES)
    assert sorted(file.suffix[:8] for file in home.iterdir()) == [".damaged", ".sqlite3"]


def test_without_room_nothing_changes_and_a_later_write_tries_again(
    store, home, damaged, monkeypatch
):
    attempts = []

    def migrate(new, real=salvage.migrate):
        real(new)
        attempts.append(new.execute("PRAGMA max_page_count = 1"))

    with monkeypatch.context() as patch:
        patch.setattr(salvage, "migrate", migrate)
        store.last_rules(), store.unfinished(), store.finished()
        assert len(attempts) == 1
        store.save(game := game_of("3456", "1122"))
    assert store.database.take_news() == [
        f"Games are not being saved in {store.database.path}: it is damaged, and is left as it is "
        "until a new one can be made (database or disk is full)."
    ]
    assert files(home) == [damaged]
    [news] = store.parting_news()
    assert f"{GAMES} games could be carried" in news
    assert (games_in(store), Store().unfinished()) == (GAMES + 1, [game])


@pytest.mark.parametrize("links", [True, False], ids=["with hard links", "without"])
def test_a_swap_that_fails_changes_nothing(store, home, damaged, monkeypatch, links):
    refusal = failing(PermissionError(errno.EPERM, "Not permitted"))
    if not links:
        monkeypatch.setattr(os, "link", refusal)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refusal)
        assert (games_in(store), files(home)) == (None, [damaged])
    assert games_in(Store()) == GAMES
    assert [file.read_bytes() for file in home.glob("*.damaged-*")] == [damaged]


def test_a_locked_file_is_not_taken_for_an_empty_one(store, home, sound):
    path = store.database.path
    with locked(store), pytest.raises(sqlite3.OperationalError, match="locked"):
        salvage.salvage(path, path.stat().st_ino, patience=0)
    assert files(home) == [sound]


def test_a_guess_made_meanwhile_in_another_window_is_kept(store, sound, impatient, monkeypatch):
    other, game = Store(), game_of("3456", "1122")
    while_copying(monkeypatch, lambda: other.save(game))
    salvage.salvage(store.database.path, store.database.path.stat().st_ino, patience=0)
    other.flush()
    assert store.unfinished() == [game]


def test_of_two_windows_only_one_replaces_the_file(store, home, monkeypatch):
    install(store, b"too damaged to be locked" * 99)
    game = game_of("3456", "1122")

    def build(*arguments, real=salvage._build):
        monkeypatch.setattr(salvage, "_build", real)
        games = real(*arguments)
        Store().save(game)
        return games

    monkeypatch.setattr(salvage, "_build", build)
    assert (store.unfinished(), store.database.take_news()) == ([game], [])
    assert len(files(home)) == 2


@pytest.mark.parametrize("file_format", range(1, FORMAT + 1))
def test_every_table_and_column_of_every_format_is_carried(store, file_format):
    def rows():
        store.last_rules()  # which upgrades the file
        with closing(sqlite3.connect(store.database.path)) as connection:
            return [line for line in connection.iterdump() if line.startswith("INSERT")]

    install(store, fixture(file_format))
    upgraded = rows()
    install(store, fixture(file_format))
    assert salvage.salvage(store.database.path, store.database.path.stat().st_ino, patience=0)
    assert rows() == upgraded != []


@pytest.mark.parametrize("at_launch", [True, False], ids=["at launch", "during play"])
def test_the_full_screen_says_what_it_is_waiting_for(store, sound, at_launch):
    if at_launch:
        install(store, sound[:-PAGE])
    with Terminal() as terminal:
        if not at_launch:
            terminal.sees("Start")
            install(store, sound[:-PAGE])
            terminal.send("s")
        terminal.sees("The saved games were damaged")
        assert b"Repairing damaged saved games..." in terminal.output
        terminal.until(lambda: "Repairing" not in terminal.text)
