"""Gathers whatever rows SQL can still read from a damaged file, into a new database.

A scan of a table stops at the first damage. Rows beyond it can still be looked up by their rowid,
SQLite's own key for a row, and a new scan can start from there. Say that the page with rows 41 to
80 is lost. The first scan gives 1 to 40, looking up 41 to 80 fails, and a scan from 81 gives the
rest. Each table also has an index of its keys, which tells what the table ought to have held.

The "format" of a file is the version of the game's tables that it has.
"""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mastermind_tui.storage.connection import SQLITE_FAILURES, connect
from mastermind_tui.storage.header import HEADER_SIZE, stopgap_header
from mastermind_tui.storage.migration import format_of_tables, migrate, stored_columns

_PADDED_BYTES = 2**27  # A file of this size would hold some 400,000 games.
_HIGHEST_ROWID = 2**31  # This is far more writes than a lifetime of play makes.
# The search for rows beyond the damage lengthens its step by 1 for every so many missed rowids.
_MISSES_PER_LONGER_STEP = 1000

_Values = tuple[object, ...]  # One result of a query.


class Rescued(NamedTuple):
    game_count: int  # This is how many games were kept.
    has_every_game: bool  # It is true only if no game can have been lost.
    # These are the names of the lost settings, or None if it is not known which were lost.
    lost_settings: set[str] | None


class _Scan(NamedTuple):
    """The results of a query, as far as it got."""

    results: list[_Values]
    reached_end: bool


def rescue(damaged: bytes, new: sqlite3.Connection) -> Rescued:
    """Copy the readable rows of a damaged file into the empty database `new`.

    `damaged` is the content of the file. `new` is given the same format as the damaged file for the
    copy, and is upgraded to the current format afterwards.
    """
    with _opened_leniently(damaged) as old:
        migrate(new, to_format=_likely_format(old))
        games_scan = _copy_table("games", old, new)
        settings_scan = _copy_table("settings", old, new)
        # SQLite answers these two queries from the indexes alone, so they can list the keys of rows
        # that are lost from the tables.
        ids_scan = _scan(old, "SELECT id FROM games")
        names_scan = _scan(old, "SELECT name FROM settings")
    migrate(new)
    # The column `sound` is true for a row whose values make sense as a game.
    [kept_count] = new.execute("SELECT count(*) FROM games WHERE sound").fetchone()
    # Damage may have shortened either the table or its index, so the longer of the two gives the
    # best estimate of how many games the file held.
    original_count = max(len(games_scan.results), len(ids_scan.results))
    return Rescued(
        game_count=kept_count,
        has_every_game=games_scan.reached_end and kept_count >= original_count,
        lost_settings=_lost_settings(new, table=settings_scan, index=names_scan),
    )


@contextmanager
def _opened_leniently(damaged: bytes) -> Iterator[sqlite3.Connection]:
    """Open a temporary copy of the file, set up so that SQLite overlooks all the damage it can."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "copy")
        path.write_bytes(stopgap_header(damaged) + damaged[HEADER_SIZE:])
        # Pad the copy with zeros, in case the file was cut short. SQLite refuses to read any table
        # if the schema names an index that starts beyond the end of the file.
        os.truncate(path, max(len(damaged), _PADDED_BYTES))
        with connect(path) as connection:
            # Apple's SQLite starts in "defensive" mode, which would ignore the pragma below.
            # Python can turn that mode off only from version 3.12.
            if sys.version_info >= (3, 12):
                connection.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE, False)
            # With this pragma, SQLite skips a garbled definition in the schema instead of failing.
            connection.execute("PRAGMA writable_schema = ON")
            connection.execute("BEGIN")  # One lock for all the queries is faster.
            yield connection


def _likely_format(old: sqlite3.Connection) -> int:
    """The format of the damaged file, or the first format if its columns do not tell."""
    try:
        return format_of_tables(old) or 1
    except SQLITE_FAILURES:
        return 1


def _lost_settings(new: sqlite3.Connection, *, table: _Scan, index: _Scan) -> set[str] | None:
    """The names of the settings that did not reach `new`, or None if they cannot be known.

    `table` is the scan of the damaged table of settings, and `index` the scan of its names.
    """
    kept_names = {name for (name,) in new.execute("SELECT name FROM settings")}
    if index.reached_end:
        return {str(name) for (name,) in index.results} - kept_names
    # The index is damaged, so lost settings cannot be named. The table may show that none is lost.
    is_whole_table_kept = table.reached_end and len(kept_names) == len(table.results)
    return set() if is_whole_table_kept else None


def _copy_table(table: str, old: sqlite3.Connection, new: sqlite3.Connection) -> _Scan:
    """Copy a table's readable rows from `old` to `new` in their order, and return those rows."""
    try:
        old_columns = stored_columns(old, table)
    except SQLITE_FAILURES:
        old_columns = []
    # Old and new columns are paired by position, since an old column's name may be damaged.
    pairs = list(zip(old_columns, stored_columns(new, table), strict=False))
    if not pairs:  # The definition of the old table is lost, so no row can be read.
        return _Scan([], reached_end=False)
    sources = ", ".join(f"[{source}]" for source, _ in pairs)
    targets = ", ".join(target for _, target in pairs)
    placeholders = ", ".join("?" for _ in pairs)

    # The rowid is not copied, but `_read_all` needs it to find its way past any damage.
    found = _read_all(old, f"SELECT rowid, {sources} FROM {table} NOT INDEXED")
    with new:
        new.execute("BEGIN")
        statement = f"INSERT OR IGNORE INTO {table} ({targets}) VALUES ({placeholders})"
        new.executemany(statement, (values for _rowid, *values in found.results))
    return found


def _read_all(old: sqlite3.Connection, query: str) -> _Scan:
    """All the results of a query that can be read: those before any damage, and those beyond."""
    scan = _scan(old, query)
    if scan.reached_end:
        return scan
    return _Scan(_seek_past_damage(old, query, scan.results), reached_end=False)


def _scan(old: sqlite3.Connection, query: str, *parameters: int) -> _Scan:
    """Run a query, and keep its results up to the first damage."""
    results: list[_Values] = []
    try:
        results.extend(old.execute(query, parameters))  # On an error, the earlier rows stay.
    except SQLITE_FAILURES:
        # Python's sqlite3 fetches the next row before it returns the current row. When that fetch
        # fails, the last good row is never returned, so it is fetched here on its own.
        with suppress(*SQLITE_FAILURES):
            results.extend(old.execute(f"{query} LIMIT 1 OFFSET {len(results)}", parameters))
        return _Scan(results, reached_end=False)
    return _Scan(results, reached_end=True)


def _seek_past_damage(old: sqlite3.Connection, query: str, scanned: list[_Values]) -> list[_Values]:
    """The results that were already `scanned`, followed by the results beyond the damage.

    Rowids are looked up in turn, and a new scan starts wherever a lookup finds a new row. The first
    column of the query must be the rowid.
    """
    query_from_rowid = f"{query} WHERE rowid >= ?"
    found = dict.fromkeys(scanned)  # The dictionary serves as a set that keeps its order.
    rowid = 0  # The last rowid in `scanned` is no safe start, since damage may have raised it.
    gap_start = 0  # This is the latest rowid at which a row turned up.
    while rowid < _HIGHEST_ROWID:
        with suppress(*SQLITE_FAILURES):  # A lookup fails if it lands in the damage.
            row = old.execute(f"{query_from_rowid} LIMIT 1", [rowid]).fetchone()
            if row is None:  # The table ends before this rowid.
                break
            is_new_row = row not in found
            if is_new_row:
                scan = _scan(old, query_from_rowid, rowid)
                found |= dict.fromkeys(scan.results)
            is_at_this_rowid = row[0] == rowid
            if is_new_row or is_at_this_rowid:
                gap_start = rowid
        # The step grows with the gap, so that a long gap is crossed quickly.
        gap = rowid - gap_start
        rowid += 1 + gap // _MISSES_PER_LONGER_STEP
    return list(found)
