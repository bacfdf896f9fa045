"""Repairs a damaged file in place, so that its name, links, permissions and locks all stay.

The rows that can be read are gathered from a private copy. They then replace the contents of the
file in one SQLite transaction, so a repair that is interrupted can simply be done again.
"""

import os
import sqlite3
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mastermind_tui.storage.connection import SQLITE_FAILURES, connect, is_damage
from mastermind_tui.storage.schema import format_of_tables, migrate, refuse_newer, stored_columns

Row = tuple[object, ...]

_HEADER_END = 64  # SQLite refuses no file for the part of its header after this.
_USUAL_PAGE = 4096  # bytes
_PAGE_SIZES = [(2**power).to_bytes(2) for power in range(9, 16)] + [b"\0\1"]  # The last is 65,536.
_PADDED_SIZE = 2**27  # bytes; room for some 400,000 games
_HIGHEST_ROWID = 2**31  # far more writes than a lifetime of play makes


class Salvaged(NamedTuple):
    games: int
    complete: bool  # whether those are known to be all the games that the file held
    damaged_copy: Path


def salvage(path: Path, timeout: float) -> Salvaged | None:
    """Repair the file. If another window changes it meanwhile, do nothing and return None."""
    # `file` closes last, because on Unix closing it drops the locks that SQLite holds.
    with path.open("r+b", buffering=0) as file, connect("") as rescued:
        damaged = file.read()
        # Byte 63 is the format. It is believed if at most one of the three zeros before it is lost.
        if damaged[60:63].count(0) >= 2:
            refuse_newer(int.from_bytes(damaged[63:64]))
        games, complete = _rescue(damaged, rescued)
        if _header_is_refused(path, timeout):
            file.seek(0)
            file.write(_stopgap_header(damaged))
        with connect(path, timeout) as target:
            # A backup cannot go into an open transaction, so the lock has to outlast this one.
            target.executescript("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; ROLLBACK")
            file.seek(_HEADER_END)
            if file.read() != damaged[_HEADER_END:]:
                return None
            copy = path.with_name(f"{path.name}.damaged-{date.today()}-{os.urandom(4).hex()}")
            try:
                copy.touch(path.stat().st_mode)
                with copy.open("wb") as kept:
                    kept.write(damaged)
                    kept.flush()
                    os.fsync(kept)
                rescued.backup(target)
            # The disk may be full. The file is put back as it was found.
            except (*SQLITE_FAILURES, OSError):
                file.seek(0)
                file.write(damaged[:_HEADER_END])
                copy.unlink(missing_ok=True)
                raise
    return Salvaged(games, complete, copy)


def _header_is_refused(path: Path, timeout: float) -> bool:
    with connect(path, timeout) as connection:
        try:
            connection.execute("BEGIN IMMEDIATE")
        except SQLITE_FAILURES as error:
            return is_damage(error, path)
    return False


def _stopgap_header(damaged: bytes) -> bytes:
    """A header that SQLite accepts but the game does not, so an unfinished repair is redone."""
    page_size, pages = damaged[16:18], int.from_bytes(damaged[28:32])
    # A wrong page size can look valid, so the length of the file is believed first.
    if pages * _USUAL_PAGE == len(damaged) or page_size not in _PAGE_SIZES:
        page_size = _USUAL_PAGE.to_bytes(2)
    required = b"SQLite format 3\0" + page_size + bytes([1, 1, 0, 64, 32, 32])
    return required.ljust(60, b"\0") + b"mend"  # The word stands where the format belongs.


def _rescue(damaged: bytes, new: sqlite3.Connection) -> tuple[int, bool]:
    """Fill `new` with the readable rows. Returns the number of games, and whether that is all."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "copy")
        path.write_bytes(_stopgap_header(damaged) + damaged[_HEADER_END:])
        # In a file cut short, one index that starts past the end makes every table unreadable.
        os.truncate(path, max(len(damaged), _PADDED_SIZE))
        with connect(path) as old:
            if sys.version_info >= (3, 12):  # Apple's defensive SQLite would ignore the pragma.
                old.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE, False)
            old.execute("PRAGMA writable_schema = ON")  # This skips a garbled index.
            old.execute("BEGIN")  # One lock for all the queries is faster.
            old_format = 1
            with suppress(*SQLITE_FAILURES):
                old_format = format_of_tables(old) or 1
            migrate(new, old_format)
            tables = new.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            found, complete = {table: _copy(table, old, new) for (table,) in tables}["games"]
            indexed, _ = _scan(old, "SELECT id FROM games")  # This reads the index, not the table.
    migrate(new)
    [games] = new.execute("SELECT count(*) FROM games WHERE sound").fetchone()
    return games, complete and games >= max(found, len(indexed))


def _copy(table: str, old: sqlite3.Connection, new: sqlite3.Connection) -> tuple[int, bool]:
    """Returns how many rows were found, and whether the table could be read to its end."""
    pairs: list[tuple[str, str]] = []
    with suppress(*SQLITE_FAILURES):  # Columns pair by position, since a name may be damaged.
        pairs = list(zip(stored_columns(old, table), stored_columns(new, table), strict=False))
    if not pairs:
        return 0, False
    sources = ", ".join(f"[{source}]" for source, _ in pairs)
    query = f"SELECT rowid, {sources} FROM {table} NOT INDEXED"
    rows, complete = _scan(old, query)
    if not complete:
        rows = _seek_past_damage(old, query, rows)
    targets, values = ", ".join(target for _, target in pairs), ", ".join("?" for _ in pairs)
    with new:
        new.execute("BEGIN")
        statement = f"INSERT OR IGNORE INTO {table} ({targets}) VALUES ({values})"
        new.executemany(statement, (row[1:] for row in rows))
    return len(rows), complete


def _scan(old: sqlite3.Connection, query: str, *values: int) -> tuple[list[Row], bool]:
    """The rows up to the first damage, and whether the query ran to its end."""
    rows: list[Row] = []
    try:
        rows.extend(old.execute(query, values))
    except SQLITE_FAILURES:
        with suppress(*SQLITE_FAILURES):  # Python reads a row ahead, so it drops the last good one.
            rows.extend(old.execute(f"{query} LIMIT 1 OFFSET {len(rows)}", values))
        return rows, False
    return rows, True


def _seek_past_damage(old: sqlite3.Connection, query: str, scanned: list[Row]) -> list[Row]:
    """The scanned rows, and after them those of a new scan from each rowid that finds more.

    The rowids are tried in turn, and never skipped up to one that was read: it may be damaged too.
    """
    query += " WHERE rowid >= ?"
    rows = dict.fromkeys(scanned)  # a set that keeps the order of play
    start = last_good = 0
    while start < _HIGHEST_ROWID:
        with suppress(*SQLITE_FAILURES):
            if (first := old.execute(f"{query} LIMIT 1", [start]).fetchone()) is None:
                break
            if first not in rows or first[0] == start:
                last_good = start
            if first not in rows:
                rows |= dict.fromkeys(_scan(old, query, start)[0])
        start += 1 + (start - last_good) // 1000  # The steps grow where the damage is vast.
    return list(rows)
