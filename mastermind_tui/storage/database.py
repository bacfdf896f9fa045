"""Reads and writes the file. A failure becomes news for the player, and never stops the game."""

import os
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import platformdirs

from mastermind_tui.game.text import wording
from mastermind_tui.storage.connection import SQLITE_FAILURES, connect, error_code, is_damage
from mastermind_tui.storage.salvage import salvage
from mastermind_tui.storage.schema import Unsupported, migrate

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_FILE_NAME = "games.sqlite3"
_TIMEOUT = 5.0  # seconds to wait for another window's write
_TIMEOUT_AFTER_TROUBLE = 0.1
_UNWRITABLE = (
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
)


def default_path() -> Path:
    if home := os.environ.get("MASTERMIND_TUI_HOME"):
        return Path(home).absolute() / _FILE_NAME
    try:
        return platformdirs.user_data_path("mastermind-tui", appauthor=False) / _FILE_NAME
    # There is no home folder. Older versions of platformdirs leave the ~ in, so this does too.
    except RuntimeError:
        return Path("~", _FILE_NAME)


class _Unusable(Exception):
    """The file cannot be used, for the reason given."""


class Database:
    """Connects afresh for each read or write, so it holds no lock while the player thinks."""

    def __init__(self, path: Path, announce: Callable[[str], None] = lambda _: None) -> None:
        self.path = path
        self.announce = announce  # This shows a line at once, before a long wait.
        # Why the latest read and the latest write failed, if they did.
        self.read_trouble: str | None = None
        self.write_trouble: str | None = None
        self._repair_trouble: str | None = None  # why the latest repair failed, if it did
        self._told_of_unreadable_game = False
        self._news: list[str] = []

    @property
    def unusable(self) -> bool:
        return bool(self.read_trouble or self.write_trouble)

    def take_news(self) -> list[str]:
        """The messages that the player has not seen yet."""
        news, self._news = self._news, []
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
            if self.path.parts[0] == "~":
                raise _Unusable("there is no home folder, so set MASTERMIND_TUI_HOME")
            while True:
                try:
                    return attempt(), None
                except SQLITE_FAILURES as error:
                    if not is_damage(error, self.path):
                        raise
                    if self._repair_trouble and not writing:  # A repair is too slow for every read.
                        return None, self._repair_trouble
                    if self._repair(error):
                        return attempt(), None
        except (*SQLITE_FAILURES, OSError, Unsupported, _Unusable) as error:
            cause = _cause(error)
            if cause not in (self.read_trouble, self.write_trouble):
                self.report(f"Games are not being saved in {self.path}: {cause}.")
            return None, cause

    def _read(self, work: Work[T]) -> T | None:
        if not _exists(self.path):
            return None
        with connect(self.path, self._timeout) as connection:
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
        if not _exists(self.path):
            self.path.touch()  # If this fails, its error names the cause, unlike SQLite's.
        with connect(self.path, self._timeout) as connection:
            migrate(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

    @property
    def _timeout(self) -> float:
        return _TIMEOUT_AFTER_TROUBLE if self.unusable else _TIMEOUT

    def _repair(self, damage: Exception) -> bool:
        """Returns False if another window changed the file first, and perhaps repaired it."""
        if not self._repair_trouble:
            self.announce("Repairing damaged saved games...")
        try:
            salvaged = salvage(self.path, self._timeout)
        except (*SQLITE_FAILURES, OSError) as error:
            self._repair_trouble = f"it is damaged, and cannot be repaired yet ({_cause(error)})"
            raise _Unusable(self._repair_trouble) from error
        self._repair_trouble = None
        if salvaged:
            self.report(
                f"The saved games were damaged ({damage}). The repair kept "
                f"{wording.count(salvaged.games, 'game')}, "
                f"{'and lost none' if salvaged.complete else 'but some may be lost'}. "
                f"A copy of the damaged file is in {salvaged.damaged_copy}."
            )
        return salvaged is not None


def _exists(path: Path) -> bool:
    """Unlike `Path.exists`, this does not take a forbidden file for a missing one."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def _on_migrated_copy(connection: sqlite3.Connection, work: Work[T]) -> T:
    """Read a file of an earlier format that cannot be upgraded, as on a read-only disk."""
    with connect(":memory:") as copy:
        connection.backup(copy)
        migrate(copy)
        return work(copy)


def _cause(error: Exception) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)
