"""Opens and copies SQLite databases, and tells damage from SQLite's other errors."""

import sqlite3
from contextlib import closing
from pathlib import Path

from mastermind_tui.storage.header import forbids_writing

# SQLite's message may quote damaged bytes, which Python then fails to decode.
SQLITE_FAILURES = (sqlite3.Error, UnicodeDecodeError)

_CODES_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    # The game's SQL is valid and breaks no constraint, so these two errors mean damaged tables.
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)
_PRIMARY_CODE_BITS = 0xFF  # The higher bits of a result code only add detail.


def connect(path: Path | str, timeout: float = 0) -> closing[sqlite3.Connection]:
    """Open a connection for a `with` block, which closes it.

    The connection can read text that is not UTF-8, and begins no transaction by itself.
    """
    connection = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return closing(connection)


def copy_database(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Replace all that the target holds with a copy of the source, in one transaction."""
    source.backup(target, progress=_give_up_if_locked)


def _give_up_if_locked(status: int, _remaining_count: int, _page_count: int) -> None:
    """Stop a copy with an error if the database is locked.

    `Connection.backup` calls this after each step. A step reports a lock only after waiting for the
    connection's whole timeout, and `backup` would then retry the step for ever.
    """
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        error = sqlite3.OperationalError("database is locked")
        error.sqlite_errorcode = status
        raise error


def check_integrity(connection: sqlite3.Connection) -> None:
    """Raise an error if the file is damaged. A damaged index may otherwise give wrong answers."""
    [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError("integrity check failed")


def error_code(error: Exception) -> int:
    """SQLite's primary result code. An error that did not come from SQLite counts as damage."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & _PRIMARY_CODE_BITS


def is_damage(error: Exception, path: Path) -> bool:
    """Whether the error comes from what the file holds, rather than from a lock or the disk."""
    # SQLite reports "read-only" both for a file that really is read-only and for a file whose
    # header is damaged. The header shows which of the two has happened.
    if error_code(error) == sqlite3.SQLITE_READONLY:
        return forbids_writing(path.read_bytes())
    return error_code(error) in _CODES_OF_DAMAGE
