"""How the game opens SQLite, and how SQLite fails."""

import sqlite3
from contextlib import closing
from pathlib import Path

# SQLite's message may quote damaged bytes, which Python then fails to decode.
SQLITE_FAILURES = (sqlite3.Error, UnicodeDecodeError)
# SQLITE_ERROR is among these because our statements are valid, so the tables must be at fault.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def connect(path: Path | str, timeout: float = 0) -> closing[sqlite3.Connection]:
    """A connection that can read text which is not UTF-8, and begins no transaction by itself."""
    connection = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return closing(connection)


def check_integrity(connection: sqlite3.Connection) -> None:
    """Look for damage, since a damaged index may give wrong answers and no error."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("integrity check failed")


def error_code(error: Exception) -> int:
    """SQLite's primary result code. An error that did not come from SQLite counts as damage."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def is_damage(error: Exception, path: Path) -> bool:
    if error_code(error) == sqlite3.SQLITE_READONLY:
        return path.read_bytes()[18:19] > b"\2"  # Such a value in the header forbids writing.
    return error_code(error) in _DAMAGE
