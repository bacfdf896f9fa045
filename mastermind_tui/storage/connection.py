"""How SQLite is opened, and how it fails."""

import sqlite3
from pathlib import Path

# SQLite's message may quote damaged bytes, which Python then fails to decode.
SQLITE_FAILURES = (sqlite3.Error, UnicodeDecodeError)


def connect(path: Path | str, patience: float) -> sqlite3.Connection:
    """A connection that survives text which is not UTF-8, and begins no transaction unasked."""
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def error_code(error: Exception) -> int:
    """SQLite's primary code. An error without one comes of decoding damaged bytes."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def file_identity(path: Path) -> int | None:
    """Its inode, or None. `Path.exists` would take a forbidden file for a missing one."""
    try:
        return path.stat().st_ino
    except (FileNotFoundError, NotADirectoryError):
        return None
