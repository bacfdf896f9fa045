"""Finds out which format a file has, and upgrades it.

A "format" is a version of the game's tables. The formats are numbered from 1.
"""

import sqlite3

from mastermind_tui.storage.connection import check_integrity
from mastermind_tui.storage.schema import FORMAT, FORMAT_OF_COLUMN, STEPS

_OLDEST_SQLITE = (3, 31)  # That version brought generated columns.
_HIGHEST_CREDIBLE_FORMAT = 255


class Unsupported(Exception):
    """The file needs a later version of the game, or of SQLite."""


def migrate(connection: sqlite3.Connection, to_format: int = FORMAT) -> None:
    """Upgrade the file, all at once or not at all."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise Unsupported(f"SQLite 3.31 or later is needed, not {sqlite3.sqlite_version}")
    if _is_current(connection):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Another running copy of the game may have upgraded the file while we waited for the lock.
        if _is_current(connection):
            return
        # Some steps copy the games to a new table and drop the old table. If the old table were
        # damaged, games could be lost in the copy and no sign of the damage would remain.
        check_integrity(connection)
        from_format = format_of_tables(connection)
        for step in STEPS[from_format:to_format]:  # STEPS[n] upgrades format n to the next.
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {to_format}")


def format_of_tables(connection: sqlite3.Connection) -> int:
    """The file's format, judged by the columns of its table of games. An empty file gives 0.

    The header also states the format, but a file that was restored from a backup made with SQLite's
    `.dump` command has 0 there.
    """
    columns = stored_columns(connection, "games")
    return max((FORMAT_OF_COLUMN.get(column, 0) for column in columns), default=0)


def stored_columns(connection: sqlite3.Connection, table: str) -> list[str]:
    """The names of a table's columns in their order, without those that are generated."""
    return [name for _, name, *_ in connection.execute(f"PRAGMA table_info({table})")]


def refuse_newer(stated_format: int) -> None:
    """Raise `Unsupported` if the format is newer than this version of the game knows."""
    if stated_format > FORMAT:
        raise Unsupported(f"it has format {stated_format}, from a newer version of the game")


def _is_current(connection: sqlite3.Connection) -> bool:
    """Whether the header states the current format.

    Raises `Unsupported` if the stated format is newer, and `DatabaseError` if the number is so high
    that the header must be damaged.
    """
    stated_format: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if stated_format > _HIGHEST_CREDIBLE_FORMAT:
        raise sqlite3.DatabaseError("the header makes no sense")
    refuse_newer(stated_format)
    return stated_format == FORMAT
