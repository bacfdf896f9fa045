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
    (
        # For each position, the numbers crossed out, as in `12,,5,`; or empty.
        "ALTER TABLE games ADD COLUMN notes TEXT NOT NULL DEFAULT ''",
        # Set on a puzzle, whose given rows begin `played`.
        "ALTER TABLE games ADD COLUMN grade TEXT",
        # Whether the row makes sense, for the statistics: replaying every game would take seconds.
        """ALTER TABLE games ADD COLUMN sound INTEGER AS (
            typeof(code) = 'text' AND typeof(played) = 'text' AND length(code) = length
            AND symbols BETWEEN 2 AND 9 AND guesses BETWEEN 1 AND 99
            AND code || played NOT GLOB '*[^ 1-' || symbols || ']*'
            AND (played = '' OR length(played) + 1 = made * (length + 1)) AND made <= guesses
            AND typeof(started) = 'text' AND julianday(started) IS NOT NULL
            AND day IS date(day, '+0 days') AND (day IS NULL OR grade IS NULL)
        )""",
        # The order of play is no longer `updated`, which follows the clock, but the rowid: every
        # write gives its row the highest.
        "DROP INDEX games_by_time",
        "CREATE INDEX games_by_state ON games (ended)",
        "DROP INDEX results",
        """CREATE INDEX results
            ON games (length, guesses, symbols, repeats, hard, made, won, helped, sound)
            WHERE ended AND counted AND made AND day IS NULL AND grade IS NULL""",
        "CREATE INDEX puzzles ON games (grade) WHERE grade IS NOT NULL",
    ),
    (
        # The numbers ticked in the notes as being in the code, as in `45`; or empty.
        "ALTER TABLE games ADD COLUMN ticks TEXT NOT NULL DEFAULT ''",
    ),
    (
        # The player's own marks, oldest first, separated by spaces. `-` crosses out and `+` ticks.
        # `-4` is about the whole code, and `-,4,` about position 2. `ticks` is no longer used.
        "ALTER TABLE games RENAME COLUMN notes TO marks",
        """UPDATE games SET marks = '-' || marks || ' +' || ticks, ticks = ''
            WHERE marks || ticks != ''""",
    ),
    (
        # How the game's positions went in Practice, by the number of the guess, as in `+3 -5`.
        # Marks can now count copies too: `+44` is at least two 4s, and `-44` is no second 4.
        "ALTER TABLE games RENAME COLUMN ticks TO practised",
    ),
)
FORMAT = len(_STEPS)
# A column that each format brought.
_FORMAT_OF_COLUMN = {"id": 1, "grade": 2, "ticks": 3, "marks": 4, "practised": 5}


class Unsupported(Exception):
    """The file needs a later version of the game, or of SQLite."""


def migrate(connection: sqlite3.Connection, to_format: int = FORMAT) -> None:
    """Upgrade the file, all at once or not at all."""
    if sqlite3.sqlite_version_info < (3, 31):  # That version brought generated columns.
        raise Unsupported(f"SQLite 3.31 or later is needed, not {sqlite3.sqlite_version}")
    if _is_current(connection):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if _is_current(connection):  # Another window has just done this.
            return
        for step in _STEPS[format_of_tables(connection) : to_format]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {to_format}")


def stored_columns(connection: sqlite3.Connection, table: str) -> list[str]:
    """The columns of a table that are not generated."""
    return [column[1] for column in connection.execute(f"PRAGMA table_info({table})")]


def refuse_newer(stated: int) -> None:
    if stated > FORMAT:
        raise Unsupported(f"it has format {stated}, from a newer version of the game")


def _is_current(connection: sqlite3.Connection) -> bool:
    stated: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if stated > 255:  # No format will have so high a number.
        raise sqlite3.DatabaseError("the header makes no sense")
    refuse_newer(stated)
    return stated == FORMAT


def format_of_tables(connection: sqlite3.Connection) -> int:
    """The format by the columns, since a backup made with `.dump` loses `user_version`."""
    columns = stored_columns(connection, "games")
    return max((_FORMAT_OF_COLUMN.get(column, 0) for column in columns), default=0)
