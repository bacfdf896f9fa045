"""Reads and writes the file of saved games, and repairs the file if it is damaged.

A failure is reported to the player, and never stops the game. A "window" is one running copy of the
program, and several windows may use the file at once.
"""

import os
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from mastermind_tui.storage.connection import (
    SQLITE_FAILURES,
    connect,
    copy_database,
    error_code,
    is_damage,
)
from mastermind_tui.storage.migration import Unsupported, migrate
from mastermind_tui.storage.salvage import salvage

T = TypeVar("T")
Transaction = Callable[[sqlite3.Connection], T]  # A function that runs statements.

_FILE_NAME = "games.sqlite3"
_NO_HOME = "~"  # A path starts with this if no home folder could be put in its place.
# These are the seconds to wait for another window to finish writing. After a failure the wait is
# short, so that a file which stays locked does not hold up every move.
_TIMEOUT = 5.0
_TIMEOUT_AFTER_TROUBLE = 0.1
_CODES_OF_UNWRITABLE_DISK = (
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
)


class _Unusable(Exception):
    """The file cannot be used, for the reason given."""


_TROUBLES = (*SQLITE_FAILURES, OSError, Unsupported, _Unusable)


def default_path() -> Path:
    """The path of the file: in MASTERMIND_TUI_HOME if set, or else in the user's data folder."""
    if home := os.environ.get("MASTERMIND_TUI_HOME"):
        return Path(home).absolute() / _FILE_NAME
    try:
        return platformdirs.user_data_path("mastermind-tui", appauthor=False) / _FILE_NAME
    except RuntimeError:
        # If the user has no home folder, newer versions of platformdirs raise this error, while
        # older versions return a path that starts with `~`. Returning such a path here too means
        # that `Database` has only one case to detect and report.
        return Path(_NO_HOME, _FILE_NAME)


class Database:
    """Runs transactions on the file. Each has its own connection, so no lock is held in between.

    "News" means the messages that the player has not seen yet. They are kept until a front end
    calls `take_news`.
    """

    def __init__(self, path: Path, announce: Callable[[str], None] = lambda _: None) -> None:
        self.path = path
        self.announce = announce  # This shows the player a message at once, before slow work.
        # Each of these holds the cause of a failure, or None if the latest attempt succeeded.
        self.read_trouble: str | None = None
        self.write_trouble: str | None = None
        self._repair_trouble: str | None = None
        self._has_reported_unreadable_game = False
        self._news: list[str] = []

    @property
    def unusable(self) -> bool:
        """Whether the latest read or the latest write failed."""
        return bool(self.read_trouble or self.write_trouble)

    def take_news(self) -> list[str]:
        """Return the messages that the player has not seen yet, and forget them."""
        news = self._news
        self._news = []
        return news

    def report(self, text: str) -> None:
        """Queue the text for the player."""
        if text not in self._news:
            self._news.append(text)

    def report_unreadable_game(self) -> None:
        """Tell the player that a stored game cannot be read, unless they have been told already."""
        if not self._has_reported_unreadable_game:
            self._has_reported_unreadable_game = True
            self.report(f"A game in {self.path} cannot be read and is passed over.")

    def select(self, query: str, *parameters: object) -> list[Any]:
        """Run one query and return its rows, or an empty list if the file cannot be read."""
        return self.read(lambda connection: connection.execute(query, parameters).fetchall()) or []

    def read(self, transaction: Transaction[T]) -> T | None:
        """Run a transaction that reads, and return its result.

        Returns None if the file is missing or cannot be read.
        """
        # Repairs are slow and reads are frequent, so a read does not retry a repair that failed.
        may_repair = self._repair_trouble is None
        try:
            result = self._run(partial(self._read, transaction), may_repair=may_repair)
        except _TROUBLES as error:
            self.read_trouble = self._report_trouble(error)
            return None
        self.read_trouble = None
        return result

    def write(self, transaction: Transaction[T]) -> T | None:
        """Run a transaction that writes. Returns its result, or None if it was not carried out."""
        try:
            result = self._run(partial(self._write, transaction), may_repair=True)
        except _TROUBLES as error:
            self.write_trouble = self._report_trouble(error)
            return None
        self.read_trouble = None  # A file that can be written can be read too.
        self.write_trouble = None
        return result

    def _report_trouble(self, error: Exception) -> str:
        """Tell the player of the error, and return its cause in words.

        The player is not told again if the latest read or write failed for the same cause.
        """
        cause = _cause(error)
        if cause not in (self.read_trouble, self.write_trouble):
            self.report(f"Games are not being saved in {self.path}: {cause}.")
        return cause

    def _run(self, attempt: Callable[[], T], *, may_repair: bool) -> T:
        """Call `attempt`. If the file proves damaged, repair the file and call `attempt` again.

        `may_repair` is false only after a failed repair, whose cause is then given again.
        """
        if self.path.parts[0] == _NO_HOME:
            raise _Unusable("there is no home folder, so set MASTERMIND_TUI_HOME")
        # A repair is abandoned if another window changes the file meanwhile. That window may have
        # repaired the file itself, so the loop goes back to `attempt`.
        repaired = False
        while not repaired:
            try:
                return attempt()
            except SQLITE_FAILURES as error:
                if not is_damage(error, self.path):
                    raise
                if not may_repair:
                    raise _Unusable(self._repair_trouble) from error
                repaired = self._repair(error)
        return attempt()  # If even the repaired file fails, the error goes to the caller.

    def _read(self, transaction: Transaction[T]) -> T | None:
        """Upgrade the file if need be, and run the transaction. A missing file gives None."""
        if not _exists(self.path):
            return None
        with connect(self.path, self._timeout) as connection:
            try:
                migrate(connection)
            except sqlite3.OperationalError as error:
                if error_code(error) not in _CODES_OF_UNWRITABLE_DISK:
                    raise
                return _read_upgraded_copy(connection, transaction)
            with connection:
                connection.execute("BEGIN")
                return transaction(connection)

    def _write(self, transaction: Transaction[T]) -> T:
        """Create or upgrade the file if need be, and run the transaction."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not _exists(self.path):
            # SQLite could create the file, but on failure it says only "unable to open". The
            # error from `touch` gives the cause, such as "Permission denied".
            self.path.touch()
        with connect(self.path, self._timeout) as connection:
            migrate(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return transaction(connection)

    @property
    def _timeout(self) -> float:
        return _TIMEOUT_AFTER_TROUBLE if self.unusable else _TIMEOUT

    def _repair(self, damage: Exception) -> bool:
        """Repair the file, tell the player what was kept, and return True.

        Returns False if another window changed the file before the repair could be written. Raises
        `_Unusable` if the repair fails.
        """
        if not self._repair_trouble:  # A retry of a failed repair is not announced again.
            self.announce("Repairing damaged saved games...")
        try:
            salvaged = salvage(self.path, self._timeout)
        except (*SQLITE_FAILURES, OSError) as error:
            self._repair_trouble = f"it is damaged, and cannot be repaired yet ({_cause(error)})"
            raise _Unusable(self._repair_trouble) from error
        self._repair_trouble = None
        if salvaged is None:
            return False
        self.report(f"The saved games were damaged ({damage}). {salvaged.message}")
        return True


def _exists(path: Path) -> bool:
    """Whether the file exists. Unlike `Path.exists`, it raises an error if access is denied."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def _read_upgraded_copy(connection: sqlite3.Connection, transaction: Transaction[T]) -> T:
    """Upgrade a copy of the file in memory, and run the transaction on the copy.

    This is for a file that has an old format but cannot be upgraded, as on a read-only disk.
    """
    with connect(":memory:") as copy:
        copy_database(connection, copy)
        migrate(copy)
        return transaction(copy)


def _cause(error: Exception) -> str:
    """The error in words, without the number and the path that an `OSError` would add."""
    return str(error.strerror if isinstance(error, OSError) else error)
