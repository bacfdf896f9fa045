"""The file, and all that can go wrong with it. Trouble is told, and never stops play."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeVar

import platformdirs

from mastermind_tui.game.text import wording
from mastermind_tui.storage.connection import SQLITE_FAILURES, connect, error_code, file_identity
from mastermind_tui.storage.salvage import salvage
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


class _Unsalvaged(Exception):
    """The file is damaged, and could not be replaced."""


class Database:
    """The file, connected afresh for each piece of work so that no lock or stale file is held."""

    def __init__(self, path: Path, announce: Callable[[str], None] = lambda _: None) -> None:
        self.path = path
        self.announce = announce  # says at once what a long wait is for; news comes only after it
        # Why the latest read and the latest write failed, if they did.
        self.read_trouble: str | None = None
        self.write_trouble: str | None = None
        self._failed_salvage: str | None = None  # why, likewise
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
        result, self.write_trouble = self._run(partial(self._write, work), writing=True)
        if not self.write_trouble:
            self.read_trouble = None
        return result

    def _run(
        self, attempt: Callable[[], T], *, writing: bool = False
    ) -> tuple[T | None, str | None]:
        """The result of the attempt, or else why it failed."""
        try:
            file = file_identity(self.path)
            try:
                return attempt(), None
            except SQLITE_FAILURES as error:
                if file_identity(self.path) == file:  # or another window has just replaced it
                    if error_code(error) not in _DAMAGE:
                        raise
                    if self._failed_salvage and not writing:  # too slow to try for every read
                        return None, self._failed_salvage
                    self._replace_damaged(file, error)
                return attempt(), None
        except (*SQLITE_FAILURES, OSError, Unsupported, _Unsalvaged) as error:
            cause = _cause(error)
            if cause not in (self.read_trouble, self.write_trouble):
                self.report(f"Games are not being saved in {self.path}: {cause}.")
            return None, cause

    def _read(self, work: Work[T]) -> T | None:
        if file_identity(self.path) is None:
            return None
        with self._connect() as connection:
            try:
                migrate(connection)
            except sqlite3.OperationalError as error:
                if error_code(error) not in _UNWRITABLE:
                    raise
                return _on_migrated_copy(connection, work)
            with connection:
                connection.execute("BEGIN")
                return work(connection)

    def _write(self, work: Work[T]) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if file_identity(self.path) is None:
            self.path.touch()  # SQLite would not say why it cannot
        with self._connect() as connection:
            migrate(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

    def _connect(self) -> closing[sqlite3.Connection]:
        return closing(connect(self.path, self._patience))

    @property
    def _patience(self) -> float:
        return _PATIENCE_AFTER_TROUBLE if self.unusable else _PATIENCE

    def _replace_damaged(self, file: int | None, damage: Exception) -> None:
        if not self._failed_salvage:
            self.announce("Repairing damaged saved games...")
        try:
            salvaged = salvage(self.path, file, self._patience)
        except (*SQLITE_FAILURES, OSError) as error:
            if file_identity(self.path) != file:  # another window has seen to it
                return
            self._failed_salvage = (
                f"it is damaged, and is left as it is until a new one can be made ({_cause(error)})"
            )
            raise _Unsalvaged(self._failed_salvage) from error
        self._failed_salvage = None
        if salvaged:
            self.report(
                f"The saved games were damaged ({damage}): {wording.count(salvaged.games, 'game')} "
                f"could be carried into a new file. The old one is now {salvaged.old_file}."
            )


def _on_migrated_copy(connection: sqlite3.Connection, work: Work[T]) -> T:
    """Reads a file of an earlier format that cannot be written to."""
    with closing(connect(":memory:", patience=0)) as copy:
        connection.backup(copy)
        migrate(copy)
        return work(copy)


def _cause(error: Exception) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)
