"""Repairs a damaged file in place, so that its name, links, permissions and locks all stay.

The rows that can be read are gathered from a private copy. They then replace the contents of the
file in one SQLite transaction, so a repair that is interrupted can simply be done again.
"""

import os
import sqlite3
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import BinaryIO, NamedTuple

from mastermind_tui.game.text import wording
from mastermind_tui.storage import setting_names
from mastermind_tui.storage.connection import SQLITE_FAILURES, connect, copy_database, is_damage
from mastermind_tui.storage.header import HEADER_SIZE, stated_format, stopgap_header
from mastermind_tui.storage.migration import refuse_newer
from mastermind_tui.storage.rescue import Rescued, rescue

_TEMPORARY_DATABASE = ""  # Given an empty name, SQLite makes a database that it deletes on closing.


class Salvaged(NamedTuple):
    rescued: Rescued
    damaged_copy: Path

    @property
    def message(self) -> str:
        """The message for the player: what was kept, what was lost, and where the copy is."""
        where = f"A copy of the damaged file is in {self.damaged_copy}."
        return f"{_kept_and_lost(self.rescued)} {where}"


def salvage(path: Path, timeout: float) -> Salvaged | None:
    """Repair the file, and keep a copy of the damaged content beside it.

    Returns None, without repairing, if another running copy of the game changes the file meanwhile.
    """
    # On Unix, closing any handle of a file drops all of the process's locks on that file, including
    # SQLite's. So `file` is opened first and stays open until SQLite has finished.
    with path.open("r+b", buffering=0) as file, connect(_TEMPORARY_DATABASE) as repaired:
        damaged = file.read()
        if (file_format := stated_format(damaged)) is not None:
            refuse_newer(file_format)
        rescued = rescue(damaged, repaired)
        # SQLite is to write the repair, so the file first needs a header that SQLite accepts.
        if _header_is_refused(path, timeout):
            _write_header(file, stopgap_header(damaged))
        with connect(path, timeout) as target:
            _lock_until_closed(target)
            if _has_changed(file, damaged):
                return None
            damaged_copy = _path_for_damaged_copy(path)
            try:
                _write_durably(damaged_copy, damaged, mode=path.stat().st_mode)
                copy_database(repaired, target)
            except (*SQLITE_FAILURES, OSError):
                # The disk may be full, for example. Undo the stopgap header and delete the copy,
                # so that everything is left as it was found.
                _write_header(file, damaged[:HEADER_SIZE])
                damaged_copy.unlink(missing_ok=True)
                raise
    return Salvaged(rescued, damaged_copy)


def _path_for_damaged_copy(path: Path) -> Path:
    """A new name beside the file, such as `games.sqlite3.damaged-2026-03-03-1f2e3d4c`."""
    random_suffix = os.urandom(4).hex()
    return path.with_name(f"{path.name}.damaged-{date.today()}-{random_suffix}")


def _header_is_refused(path: Path, timeout: float) -> bool:
    """Whether the header is so damaged that SQLite will not begin to write the file."""
    with connect(path, timeout) as connection:
        try:
            connection.execute("BEGIN IMMEDIATE")
        except SQLITE_FAILURES as error:
            return is_damage(error, path)
    return False


def _write_header(file: BinaryIO, header: bytes) -> None:
    file.seek(0)
    file.write(header)


def _lock_until_closed(connection: sqlite3.Connection) -> None:
    """Lock every other program out of the file until this connection closes.

    No transaction is left open, since SQLite cannot copy a database into an open transaction.
    """
    # In the exclusive locking mode, SQLite keeps its lock after the transaction has ended.
    connection.executescript("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; ROLLBACK")
    # Another program may have put the file in write-ahead mode, which needs two more steps. First,
    # the lasting lock is not taken until the next transaction, so an empty transaction is run.
    connection.executescript("BEGIN EXCLUSIVE; ROLLBACK")
    # Second, the latest games may still be in a separate log. A checkpoint moves them to the file.
    with suppress(*SQLITE_FAILURES):
        connection.execute("PRAGMA wal_checkpoint")


def _has_changed(file: BinaryIO, content: bytes) -> bool:
    """Whether the file now differs from `content`, ignoring the header, which a repair changes."""
    file.seek(HEADER_SIZE)
    return file.read() != content[HEADER_SIZE:]


def _write_durably(path: Path, content: bytes, *, mode: int) -> None:
    """Write a new file with these permissions, and wait until it is on the disk."""
    path.touch(mode)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file)


def _kept_and_lost(rescued: Rescued) -> str:
    """A sentence on the games that were kept, and another if any settings may be lost.

    For example: "The repair kept 12 games, but some may be lost. It lost your theme."
    """
    games_in_words = wording.count(rescued.game_count, "game")
    on_lost_settings = _sentence_on_lost_settings(rescued.lost_settings)
    if not rescued.has_every_game:
        on_games = f"The repair kept {games_in_words}, but some may be lost."
        return f"{on_games} {on_lost_settings}".rstrip()
    if on_lost_settings:
        return f"The repair kept every game ({rescued.game_count:,}). {on_lost_settings}"
    return f"The repair kept {games_in_words}, and lost none."


def _sentence_on_lost_settings(lost: set[str] | None) -> str:
    """A sentence that names the lost settings, or "" if no setting was lost.

    `lost` is None if it is not known which settings were lost.
    """
    if lost is None:
        return "Your progress in the lessons, your theme and your last rules may be gone."
    if not lost:
        return ""
    return f"It lost {wording.listing(setting_names.in_words(lost), 'and')}."
