"""The changes that are waiting to be written to the file of saved games.

Every change joins the backlog, and the whole backlog is then written in one transaction. If the
write fails, as on a full disk, the changes stay in the backlog until a later write succeeds.

A "window" is one running copy of the program. Several windows may use the file at once, and may
even have the same game open. A "mark" is a tick or a cross that the player has put on a number.
"""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.marking import Mark, Marks
from mastermind_tui.game.state import Game, Origin
from mastermind_tui.game.text import wording
from mastermind_tui.storage.database import Database
from mastermind_tui.storage.game_rows import Saved, read_games, write_game
from mastermind_tui.storage.practice import write_result

# This maps each mark that changed to True if it was made, or to False if it was taken back.
MarkChanges = Mapping[Mark, bool]


class GameChange(NamedTuple):
    """A change that this window has made to one game.

    `marks` holds only the marks that this window changed. Storing all of this window's marks would
    wipe out any that another window has made in the same game.
    """

    game: Game
    draft: Draft | None  # This is the half-typed row. If it is None, the stored row is kept.
    marks: MarkChanges

    def after(self, earlier: "GameChange") -> "GameChange":
        """Combine an earlier change of the same game and this change into a single change."""
        # Marks are kept oldest first, so a mark that has changed again moves to the end.
        marks = {mark: is_made for mark, is_made in earlier.marks.items() if mark not in self.marks}
        marks.update(self.marks)
        return GameChange(self.game, self.draft or earlier.draft, marks)

    def applied_to(self, saved: Saved) -> Saved:
        """The saved game with this change made, taking no account of other windows."""
        return Saved(self.game, self.draft or saved.draft, self._updated_marks(saved.marks))

    def merged_with(self, stored: Saved) -> Saved:
        """Merge this change with the stored game, in which another window may have made guesses.

        If the two windows have made different guesses, the stored guesses are kept.
        """
        merged_game = self.game.reconciled_with(stored.game)
        updated_marks = self._updated_marks(stored.marks)
        if merged_game.turns == self.game.turns:  # This window has seen every guess.
            return Saved(merged_game, self.draft or stored.draft, updated_marks)
        # Another window has made a guess that this window has not seen. This window's half-typed
        # row is therefore out of date, and is used only if no row is stored.
        draft = stored.draft or self.draft
        # Abandoning a game before its first guess takes back all its marks. That must not wipe out
        # the marks of the other window, which is still playing.
        makes_a_mark = any(self.marks.values())
        was_played_here = bool(self.game.turns) or makes_a_mark
        return Saved(merged_game, draft, updated_marks if was_played_here else stored.marks)

    def _updated_marks(self, stored: Marks) -> Marks:
        """The stored marks, without those taken back, and with the new ones at the end."""
        untouched = tuple(mark for mark in stored if mark not in self.marks)
        made = tuple(mark for mark, is_made in self.marks.items() if is_made)
        return untouched + made


class Backlog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.changes: dict[str, GameChange] = {}  # The keys are game IDs, oldest change first.
        self.settings: dict[str, int | str] = {}
        # This maps each position that was tried in Practice to whether it has "retired", which
        # means that it was answered correctly and will not be asked again.
        self.practice: dict[Origin, bool] = {}

    @property
    def games(self) -> list[Game]:
        """The games that have a change waiting, oldest first."""
        return [change.game for change in self.changes.values()]

    def in_words(self) -> list[str]:
        """What is waiting, if anything: `2 games`, `your settings`."""
        parts = []
        if self.changes:
            parts.append(wording.count(len(self.changes), "game"))
        if self.practice:
            parts.append("your results in Practice")
        if self.settings:
            parts.append("your settings")
        return parts

    def write(self, change: GameChange | None = None) -> dict[str, Game]:
        """Add the change, if one is given, and try to write everything.

        Returns the games that were written, by their IDs, as they now stand in the file.
        """
        games_from_failed_writes = self.games
        if change is not None:
            self._add(change)
        if not (self.changes or self.settings or self.practice):
            return {}
        written = self._database.write(self._write_all)
        if written is None:  # The write failed, so the changes go on waiting.
            return {}
        self.changes.clear()
        self.settings.clear()
        self.practice.clear()
        # While these games were waiting, another window may have stored different guesses in them.
        for game in games_from_failed_writes:
            self._report_dropped_guesses(game, written[game.id])
        return written

    def _add(self, change: GameChange) -> None:
        """Put the change last in the backlog, combined with any earlier change of its game."""
        earlier = self.changes.pop(change.game.id, None)
        self.changes[change.game.id] = change if earlier is None else change.after(earlier)

    def _write_all(self, connection: sqlite3.Connection) -> dict[str, Game]:
        """Write the settings, games and Practice results. Returns the stored games by their IDs."""
        connection.executemany("REPLACE INTO settings VALUES (?, ?)", self.settings.items())
        written = {}
        for game_id, change in self.changes.items():
            written[game_id] = self._write_change(connection, change)
        # A Practice result is stored in the row of its game, so the games must be written first.
        for position, retired in self.practice.items():
            write_result(connection, position, retired=retired)
        return written

    def _write_change(self, connection: sqlite3.Connection, change: GameChange) -> Game:
        """Write the change, unless the stored game is over. Returns the game as it then stands."""
        stored = self._stored(connection, change.game.id)
        if stored is None:
            saved = change.applied_to(Saved(change.game))
        elif stored.game.over:
            return stored.game
        else:
            saved = change.merged_with(stored)
        write_game(connection, saved)
        return saved.game

    def _stored(self, connection: sqlite3.Connection, game_id: str) -> Saved | None:
        report = self._database.report_unreadable_game
        found = read_games(connection, "id = ?", [game_id], most=1, on_unreadable=report)
        return found[0] if found else None

    def _report_dropped_guesses(self, played: Game, stored: Game) -> None:
        """Tell the player of any guesses that were played here and are not in the stored game.

        The dropped guesses are the first one that differs from the stored game, and all later ones.
        """
        dropped = [
            wording.digits(turn.guess)
            for guess_number, turn in enumerate(played.turns, 1)
            if played.turns[:guess_number] != stored.turns[:guess_number]
        ]
        if dropped:
            self._database.report(
                f"Your game ({played.title}) moved on in another window, so "
                f"{wording.count(len(dropped), 'unsaved guess')} had to be dropped: "
                f"{wording.listing(dropped, 'and')}."
            )
