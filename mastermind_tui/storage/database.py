"""The file, and all that can go wrong with it. Trouble is told once and never stops play."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import platformdirs

from mastermind_tui.storage.schema import Unsupported, migrate

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_FILE_NAME = "games.sqlite3"
_PATIENCE = 5.0  # seconds to wait for another window's write
_PATIENCE_AFTER_TROUBLE = 0.1
# SQLITE_ERROR: our statements are sound, so it is the tables that are not as they should be.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def default_path() -> Path:
    if home := os.environ.get("MASTERMIND_TUI_HOME"):
        return Path(home).absolute() / _FILE_NAME
    return platformdirs.user_data_path("mastermind-tui", appauthor=False) / _FILE_NAME


class Database:
    """Connects afresh for each piece of work, so that no window holds a lock or a stale file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.unusable = False  # since some work failed, until a write succeeds
        self._told: set[str] = set()
        self._news: list[str] = []

    def take_news(self) -> list[str]:
        """The trouble that the player has not yet been told of."""
        news, self._news = self._news, []
        return news

    def report(self, kind: str, text: str) -> None:
        """Queue the text for the player, unless this kind of trouble has been told."""
        if kind not in self._told:
            self._told.add(kind)
            self._news.append(text)

    def read(self, work: Work[T]) -> T | None:
        """The result of the work; None if there is no file yet, or if it cannot be read."""
        return self._run(work, writing=False)

    def write(self, work: Work[T]) -> T | None:
        """The result of the work, done in one transaction; None if it could not be."""
        return self._run(work, writing=True)

    def _run(self, work: Work[T], *, writing: bool) -> T | None:
        try:
            file = self._file_identity()
            try:
                return self._attempt(work, writing=writing)
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if not _is_damage(error):
                    raise
                if self._file_identity() == file:  # or another window has seen to it
                    self._set_aside(error)
                return self._attempt(work, writing=writing)
        except (sqlite3.Error, UnicodeDecodeError, OSError, Unsupported) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            self.unusable = True
            self.report(str(cause), f"Games are not being saved in {self.path}: {cause}.")
            return None

    def _attempt(self, work: Work[T], *, writing: bool) -> T | None:
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch()  # SQLite would not say why it cannot
        elif not self.path.exists():
            return None
        patience = _PATIENCE_AFTER_TROUBLE if self.unusable else _PATIENCE
        with closing(
            sqlite3.connect(self.path, timeout=patience, isolation_level=None)
        ) as connection:
            connection.text_factory = lambda data: data.decode(errors="replace")
            migrate(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                result = work(connection)
        self.unusable = self.unusable and not writing
        return result

    def _file_identity(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _set_aside(self, cause: Exception) -> None:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self.path.rename(self.path.with_name(f"{self.path.name}.damaged-{stamp}"))
        self.report("damaged", f"The saved games were damaged ({cause}) and are now in {aside}.")


def _is_damage(error: Exception) -> bool:
    # SQLite's message may quote damaged bytes, which Python then fails to decode.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE
