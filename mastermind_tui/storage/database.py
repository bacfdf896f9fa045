"""The file, and all that can go wrong with it. Trouble is told, and never stops play."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeVar

import platformdirs

from mastermind_tui.game.text import wording
from mastermind_tui.storage.connection import SQLITE_FAILURES, connect
from mastermind_tui.storage.salvage import carry_over
from mastermind_tui.storage.schema import Unsupported, migrate

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_FILE_NAME = "games.sqlite3"
_PATIENCE = 5.0  # seconds to wait for another window's write
_PATIENCE_AFTER_TROUBLE = 0.1
# SQLITE_ERROR: our statements are sound, so it is the tables that are not as they should be.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_UNWRITABLE = (
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
)


def default_path() -> Path:
    if home := os.environ.get("MASTERMIND_TUI_HOME"):
        return Path(home).absolute() / _FILE_NAME
    return platformdirs.user_data_path("mastermind-tui", appauthor=False) / _FILE_NAME


class Database:
    """The file, connected afresh for each piece of work so that no lock or stale file is held."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Why the latest read and the latest write failed, if they did.
        self.read_trouble: str | None = None
        self.write_trouble: str | None = None
        self._told_of_senseless_game = False
        self._news: list[str] = []

    @property
    def unusable(self) -> bool:
        return bool(self.read_trouble or self.write_trouble)

    def take_news(self) -> list[str]:
        """The trouble that the player has not yet been told of."""
        news, self._news = self._news, []
        return news

    def report(self, text: str) -> None:
        """Queue the text for the player."""
        if text not in self._news:
            self._news.append(text)

    def report_senseless_game(self) -> None:
        """Tell of an unreadable game, once only, since every later read meets it again."""
        if not self._told_of_senseless_game:
            self._told_of_senseless_game = True
            self.report(f"A game in {self.path} cannot be read and is passed over.")

    def read(self, work: Work[T]) -> T | None:
        """The result of the work; None if there is no file yet, or if it cannot be read."""
        result, self.read_trouble = self._run(partial(self._read, work))
        return result

    def write(self, work: Work[T]) -> T | None:
        """The result of the work, done in one transaction; None if it could not be."""
        result, self.write_trouble = self._run(partial(self._write, work))
        if not self.write_trouble:
            self.read_trouble = None
        return result

    def _run(self, attempt: Callable[[], T]) -> tuple[T | None, str | None]:
        """The result of the attempt, or else why it failed."""
        try:
            file = self._file_identity()
            try:
                return attempt(), None
            except SQLITE_FAILURES as error:
                if _error_code(error) not in _DAMAGE:
                    raise
                if self._file_identity() == file:  # or another window has seen to it
                    self._replace_damaged(error)
                return attempt(), None
        except (*SQLITE_FAILURES, OSError, Unsupported) as error:
            cause = str(error.strerror if isinstance(error, OSError) else error)
            if cause not in (self.read_trouble, self.write_trouble):
                self.report(f"Games are not being saved in {self.path}: {cause}.")
            return None, cause

    def _read(self, work: Work[T]) -> T | None:
        if self._file_identity() is None:
            return None
        with self._connect() as connection:
            try:
                migrate(connection)
            except sqlite3.OperationalError as error:
                if _error_code(error) not in _UNWRITABLE:
                    raise
                return _on_migrated_copy(connection, work)
            with connection:
                connection.execute("BEGIN")
                return work(connection)

    def _write(self, work: Work[T]) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._file_identity() is None:
            self.path.touch()  # SQLite would not say why it cannot
        with self._connect() as connection:
            migrate(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

    def _connect(self) -> closing[sqlite3.Connection]:
        return closing(connect(self.path, _PATIENCE_AFTER_TROUBLE if self.unusable else _PATIENCE))

    def _file_identity(self) -> int | None:
        """Its inode, or None. `Path.exists` would take a forbidden file for a missing one."""
        try:
            return self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _replace_damaged(self, cause: Exception) -> None:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self.path.rename(self.path.with_name(f"{self.path.name}.damaged-{stamp}"))
        carried = 0
        try:
            carried = self._write(partial(carry_over, aside))
        finally:
            self.report(
                f"The saved games were damaged ({cause}): {wording.count(carried, 'game')} "
                f"could be carried into a new file. The old one is now {aside}."
            )


def _on_migrated_copy(connection: sqlite3.Connection, work: Work[T]) -> T:
    """Reads a file of an earlier format that cannot be written to."""
    with closing(connect(":memory:", patience=0)) as copy:
        connection.backup(copy)
        migrate(copy)
        return work(copy)


def _error_code(error: Exception) -> int:
    """SQLite's primary code. An error without one comes of decoding damaged bytes."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
