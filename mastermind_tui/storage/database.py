"""Reads and writes the file. A failure becomes news for the player, and never stops the game."""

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
# These are the seconds to wait for another window's write.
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
    if home := os.environ.get("MASTERMIND_TUI_HOME"):
        return Path(home).absolute() / _FILE_NAME
    try:
        return platformdirs.user_data_path("mastermind-tui", appauthor=False) / _FILE_NAME
    # There is no home folder. Older versions of platformdirs then return a path that starts with
    # `~`. Returning such a path here too lets `Database` report both cases in one way.
    except RuntimeError:
        return Path(_NO_HOME, _FILE_NAME)


class Database:
    """Runs transactions on the file. It connects afresh for each, and so holds no lock between.

    "News" is what the player has yet to be told. It waits here until a front end takes it.
    """

    def __init__(self, path: Path, announce: Callable[[str], None] = lambda _: None) -> None:
        self.path = path
        self.announce = announce  # This shows a line at once, before a long wait.
        # These say why the latest read, write and repair failed, if they did.
        self.read_trouble: str | None = None
        self.write_trouble: str | None = None
        self._repair_trouble: str | None = None
        self._told_of_unreadable_game = False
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
        """Report an unreadable game only once, since every later read meets it again."""
        if not self._told_of_unreadable_game:
            self._told_of_unreadable_game = True
            self.report(f"A game in {self.path} cannot be read and is passed over.")

    def select(self, query: str, *parameters: object) -> list[Any]:
        """All the results of one query. There are none if the file is missing or unreadable."""
        return self.read(lambda connection: connection.execute(query, parameters).fetchall()) or []

    def read(self, transaction: Transaction[T]) -> T | None:
        """Run a transaction that reads. Returns its result, or None with no readable file."""
        # A repair that has failed is too slow to try again at every read.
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
        self.read_trouble = None
        self.write_trouble = None
        return result

    def _report_trouble(self, error: Exception) -> str:
        """Tell the player of the error, unless that trouble is known already. Returns its cause."""
        cause = _cause(error)
        if cause not in (self.read_trouble, self.write_trouble):
            self.report(f"Games are not being saved in {self.path}: {cause}.")
        return cause

    def _run(self, attempt: Callable[[], T], *, may_repair: bool) -> T:
        """Make the attempt. If it meets damage, repair the file and make the attempt once more.

        If another window changes the file during the repair, the whole process starts again.
        """
        if self.path.parts[0] == _NO_HOME:
            raise _Unusable("there is no home folder, so set MASTERMIND_TUI_HOME")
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
        return attempt()

    def _read(self, transaction: Transaction[T]) -> T | None:
        """Upgrade the file if need be, and run the transaction. Returns None with no file."""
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
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not _exists(self.path):
            self.path.touch()  # If this fails, its error names the cause, unlike SQLite's.
        with connect(self.path, self._timeout) as connection:
            migrate(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return transaction(connection)

    @property
    def _timeout(self) -> float:
        return _TIMEOUT_AFTER_TROUBLE if self.unusable else _TIMEOUT

    def _repair(self, damage: Exception) -> bool:
        """Repair the file. Returns False if another window changed it first, perhaps to mend it."""
        if not self._repair_trouble:
            self.announce("Repairing damaged saved games...")
        try:
            salvaged = salvage(self.path, self._timeout)
        except (*SQLITE_FAILURES, OSError) as error:
            self._repair_trouble = f"it is damaged, and cannot be repaired yet ({_cause(error)})"
            raise _Unusable(self._repair_trouble) from error
        self._repair_trouble = None
        if salvaged is None:
            return False
        self.report(f"The saved games were damaged ({damage}). {salvaged.account}")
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

    This is for a file of an earlier format that cannot be written, as on a read-only disk.
    """
    with connect(":memory:") as copy:
        copy_database(connection, copy)
        migrate(copy)
        return transaction(copy)


def _cause(error: Exception) -> str:
    """The error in words, without the number and the path that an `OSError` would add."""
    return str(error.strerror if isinstance(error, OSError) else error)
