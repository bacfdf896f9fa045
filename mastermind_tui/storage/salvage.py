"""Repairs a damaged file in place, so that its name, links, permissions and locks all stay.

The rows that can be read are gathered from a private copy. They then replace the contents of the
file in one SQLite transaction, so a repair that is interrupted can simply be done again.
"""

import os
import sqlite3
from contextlib import suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, NamedTuple

from mastermind_tui.storage.connection import DAMAGE, SQLITE_FAILURES, connect, error_code
from mastermind_tui.storage.schema import format_of_tables, migrate, refuse_newer, stored_columns

Row = tuple[object, ...]

# SQLite refuses a whole file for a fault in these fields of its header, listed here by offset.
_VALID_HEADER = {
    0: b"SQLite format 3\0",
    18: bytes([1, 1]),  # The file uses a rollback journal.
    21: bytes([64, 32, 32]),  # These never vary.
    28: bytes(4),  # the number of pages; with 0, SQLite goes by the length of the file
}
_HEADER_END = 32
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
        if (stated := int.from_bytes(damaged[60:64])) < 2**16:  # A higher user_version is damage.
            refuse_newer(stated)
        games, complete = _rescue(damaged, rescued)
        if _header_is_refused(path, timeout):
            _mend_header(file)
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
            # The disk may be full. Everything is left as it was found.
            except (*SQLITE_FAILURES, OSError):
                file.seek(0)
                file.write(damaged[:_HEADER_END])
                copy.unlink(missing_ok=True)
                raise
    return Salvaged(games, complete, copy)


def _header_is_refused(path: Path, timeout: float) -> bool:
    with connect(path, timeout) as connection:
        try:
            connection.execute("PRAGMA user_version")
        except SQLITE_FAILURES as error:
            return error_code(error) in DAMAGE
    return False


def _mend_header(file: BinaryIO) -> None:
    """Make SQLite accept the file. This needs no lock, as it does a healthy file no harm."""
    file.seek(16)
    page_size = {} if file.read(2) in _PAGE_SIZES else {16: (4096).to_bytes(2)}
    for offset, field in (_VALID_HEADER | page_size).items():
        file.seek(offset)
        file.write(field)


def _rescue(damaged: bytes, new: sqlite3.Connection) -> tuple[int, bool]:
    """Fill `new` with the readable rows. Returns the number of games, and whether that is all."""
    with TemporaryDirectory() as folder:
        with (path := Path(folder, "copy")).open("w+b") as file:
            file.write(damaged)
            _mend_header(file)
            # In a file cut short, one index that starts past the end makes every table unreadable.
            file.truncate(max(len(damaged), _PADDED_SIZE))
        with connect(path) as old:
            # Where it is allowed, this skips a garbled index.
            old.execute("PRAGMA writable_schema = ON")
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
    try:
        # Columns are paired by position, since the damage may be in a name.
        pairs = list(zip(stored_columns(old, table), stored_columns(new, table), strict=False))
    except SQLITE_FAILURES:
        pairs = []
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
        with suppress(*SQLITE_FAILURES):  # Python reads a row ahead, and so drops the last good one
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
