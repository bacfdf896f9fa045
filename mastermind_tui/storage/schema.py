"""The format of the file. A released format is never edited: add a step to `_STEPS`."""

import sqlite3

# Step N takes a file from format N to N + 1; the format is SQLite's `user_version`.
_STEPS = (
    (
        """CREATE TABLE games (
            id TEXT NOT NULL UNIQUE,
            length INTEGER NOT NULL,
            guesses INTEGER NOT NULL,
            symbols INTEGER NOT NULL,
            repeats INTEGER NOT NULL,
            hard INTEGER NOT NULL,
            code TEXT NOT NULL,
            played TEXT NOT NULL,  -- the guesses, separated by spaces
            draft TEXT NOT NULL,   -- the half-typed row, with . for a gap; or empty
            resigned INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            counted INTEGER NOT NULL,
            day TEXT,              -- the date of a daily
            salt INTEGER NOT NULL,
            started TEXT NOT NULL, -- ISO 8601, in local time with its offset
            updated REAL NOT NULL, -- seconds since 1970; for a game that is over, its end
            made INTEGER AS ((length(played) + 1) / (length + 1)),
            won INTEGER AS (substr(played, -length) = code),
            ended INTEGER AS (won OR resigned OR made = guesses)
        )""",
        "CREATE INDEX games_by_time ON games (ended, updated)",
        "CREATE INDEX games_by_salt ON games (salt)",
        """CREATE INDEX results
            ON games (length, guesses, symbols, repeats, hard, updated, made, won, helped)
            WHERE ended AND counted AND made AND day IS NULL""",
        "CREATE INDEX dailies ON games (day) WHERE day IS NOT NULL",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL)",
    ),
)
FORMAT = len(_STEPS)


class Unsupported(Exception):
    """The file needs a later version of the game, or of SQLite."""


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the file to the current format, all at once or not at all."""
    if sqlite3.sqlite_version_info < (3, 31):  # the first with generated columns
        raise Unsupported(f"SQLite 3.31 or later is needed, not {sqlite3.sqlite_version}")
    if _format(connection) == FORMAT:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock: another window may have just done this.
        for step in _STEPS[_format(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {FORMAT}")


def _format(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise Unsupported(f"it has format {found}, from a newer version of the game")
    return max(found, 0)
