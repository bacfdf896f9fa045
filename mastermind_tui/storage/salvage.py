"""Replaces a damaged file with a new one that holds what can still be read of it.

The new file is built beside the old and swapped in last, so a salvage that is interrupted or fails
has changed nothing, and can simply be done again.
"""

import glob
import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from mastermind_tui.storage.connection import SQLITE_FAILURES, connect, error_code, file_identity
from mastermind_tui.storage.schema import migrate, stored_columns

_HIGHEST_ROWID = 2**31  # far more writes than a lifetime of play makes


class Salvaged(NamedTuple):
    games: int
    old_file: Path


def salvage(path: Path, identity: int | None, patience: float) -> Salvaged | None:
    """Replace the damaged file that has this identity. None if another window has done so."""
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    new, aside = (path.with_name(f"{path.name}.{kind}-{stamp}") for kind in ("new", "damaged"))
    with closing(connect(path, patience)) as old:
        _lock(old)
        if file_identity(path) != identity:
            return None
        for leftover in path.parent.glob(f"{glob.escape(path.name)}.new-*"):  # from a kill
            leftover.unlink(missing_ok=True)
        try:
            games = _build(new, old)
            if file_identity(path) != identity:  # it was too damaged to be locked
                return None
            if sys.platform == "win32":  # which replaces no file that is open
                old.close()
            _swap(path, new, aside)
        finally:
            new.unlink(missing_ok=True)
    return Salvaged(games, aside)


def _lock(old: sqlite3.Connection) -> None:
    """Keep other windows from writing what would be left behind, if the damage lets them write."""
    try:
        old.execute("PRAGMA writable_schema = ON")  # or a file cut short is refused outright
        old.execute("PRAGMA journal_mode = MEMORY")  # a journal would pass for the new file's
        old.execute("BEGIN IMMEDIATE")
    except SQLITE_FAILURES as error:
        if error_code(error) == sqlite3.SQLITE_BUSY:
            raise
        with suppress(*SQLITE_FAILURES):
            old.execute("BEGIN")  # one lock for all the rows, not one for each


def _build(path: Path, old: sqlite3.Connection) -> int:
    """Make a file with the readable rows of every table. Returns the number of games."""
    path.touch()  # SQLite would not say why it cannot
    with closing(connect(path, patience=0)) as new:
        new.execute("PRAGMA journal_mode = MEMORY")  # an unfinished file is never used
        migrate(new)
        tables = new.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        with new:
            new.execute("BEGIN")
            return {table: _copy(table, old, new) for (table,) in tables}["games"]


def _swap(path: Path, new: Path, aside: Path) -> None:
    """Keep the old file by a second name: with no file in place, a launch would start afresh."""
    try:
        try:
            os.link(path, aside)
        except OSError:  # not every file system has links
            shutil.copyfile(path, aside)
        new.replace(path)
    except OSError:
        aside.unlink(missing_ok=True)
        raise


def _copy(table: str, old: sqlite3.Connection, new: sqlite3.Connection) -> int:
    try:
        columns = set(stored_columns(old, table)) & set(stored_columns(new, table))
    except SQLITE_FAILURES:
        return 0
    if not columns:
        return 0
    names, values = ", ".join(columns), ", ".join("?" for _ in columns)
    statement = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({values})"
    return new.executemany(statement, _readable_rows(old, table, names)).rowcount


def _readable_rows(old: sqlite3.Connection, table: str, names: str) -> Iterator[list[object]]:
    """The rows that can be read, each sought afresh: a scan would end at the first bad page."""
    query = f"SELECT rowid, {names} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted, skipped = 1, 0
    while wanted + skipped < _HIGHEST_ROWID:
        try:
            row = old.execute(query, [wanted + skipped]).fetchone()
        except SQLITE_FAILURES:
            skipped += 1 + skipped // 1000  # in longer strides once the damage proves vast
            continue
        if row is None:
            return
        rowid, *values = row
        yield values
        wanted, skipped = max(rowid, wanted + skipped) + 1, 0
