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
    [program] = re.findall(r'python3 -c "(.*)"', MANUAL.read_text("utf-8"))
    subprocess.run([sys.executable, "-c", program], cwd=crashed, check=True)
    assert (games_in("backup.sqlite3"), games_in("copy.sqlite3")) == ([game], [])
