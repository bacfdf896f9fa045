import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from mastermind_tui.storage.database import Database
from mastermind_tui.storage.store import Store
from tests.support.games import game_of

MANUAL = Path(__file__).parents[2] / "docs" / "data.md"


def back_up(folder):
    [program] = re.findall(r'python3 -c "(.*)"', MANUAL.read_text("utf-8"))
    return subprocess.run([sys.executable, "-c", program], cwd=folder).returncode


def test_the_manuals_backup_is_whole_after_a_crash_where_a_copy_is_not(store, home, tmp_path):
    def games_in(name):
        return Store(Database(crashed / name)).unfinished()

    store.save(game := game_of("1215", "1122"))
    with closing(sqlite3.connect(store.database.path)) as writer:
        writer.execute("PRAGMA cache_size = 1")  # so that half of the write reaches the file
        writer.execute("DELETE FROM games")
        writer.execute("INSERT INTO settings VALUES ('filler', zeroblob(200000))")
        crashed = shutil.copytree(home, tmp_path / "crashed")
    shutil.copy(crashed / "games.sqlite3", crashed / "copy.sqlite3")
    assert back_up(crashed) == 0
    [backup] = crashed.glob("backup-*")
    assert (games_in(backup.name), games_in("copy.sqlite3")) == ([game], [])


def test_without_the_games_it_fails_and_changes_nothing(store, home):
    store.save(game_of("1215", "1122"))
    assert back_up(home) == 0
    store.database.path.unlink()
    before = {file: file.read_bytes() for file in home.iterdir()}
    assert back_up(home) == 1
    assert {file: file.read_bytes() for file in home.iterdir()} == before
