"""Carries what can still be read of a damaged file into a new one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from mastermind_tui.storage.connection import SQLITE_FAILURES, connect
from mastermind_tui.storage.schema import stored_columns

_HIGHEST_ROWID = 2**31  # far more writes than a lifetime of play makes


def carry_over(damaged: Path, new: sqlite3.Connection) -> int:
    """Copy the games and the settings. Returns the number of games."""
    with closing(connect(damaged, patience=0)) as old:
        old.execute("BEGIN")  # one lock for all the rows, not one for each
        _copy("settings", old, new)
        return _copy("games", old, new)


def _copy(table: str, old: sqlite3.Connection, new: sqlite3.Connection) -> int:
    try:
        old.execute("PRAGMA writable_schema = ON")  # or a file cut short is refused outright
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
