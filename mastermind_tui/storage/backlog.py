"""The changes that wait to be written.

Every change joins the backlog, and the whole backlog is then written in one transaction. If that
fails, as on a full disk, the changes stay here and go with the next write.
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

MarkChanges = Mapping[Mark, bool]  # Each mark that changed: true if made, false if taken back.


class GameChange(NamedTuple):
    """What one window has to store of a game. A window is one running copy of the program.

    It holds only the marks that this window changed, so as not to wipe another window's marks.
    """

    game: Game
    draft: Draft | None  # This is the half-typed row. If it is None, the stored row is kept.
    marks: MarkChanges

    def after(self, earlier: "GameChange") -> "GameChange":
        """One change that does what the earlier one and then this one would."""
        # Marks are kept oldest first, so a mark that has changed again moves to the end.
        marks = {mark: made for mark, made in earlier.marks.items() if mark not in self.marks}
        marks.update(self.marks)
        return GameChange(self.game, self.draft or earlier.draft, marks)

    def applied_to(self, saved: Saved) -> Saved:
        """The saved game with this change made, taking no account of other windows."""
        return Saved(self.game, self.draft or saved.draft, self._marks_over(saved.marks))

    def merged_with(self, stored: Saved) -> Saved:
        """Merges this change with the stored game, which another window may have played on.

        Where the two differ in their guesses, the stored guesses are kept.
        """
        game = self.game.reconciled_with(stored.game)
        is_up_to_date = game.turns == self.game.turns
        if is_up_to_date:
            return self.applied_to(stored)._replace(game=game)
        # This window's half-typed row is older than the latest guess, so a stored row comes first.
        draft = stored.draft or self.draft
        # Dropping a game before its first guess clears its marks. That must not wipe the marks of
        # the other window, where the game has had a guess.
        only_clears_marks = not self.game.turns and not any(self.marks.values())
        marks = stored.marks if only_clears_marks else self._marks_over(stored.marks)
        return Saved(game, draft, marks)

    def _marks_over(self, stored: Marks) -> Marks:
        """The stored marks, without those taken back, and with the new ones at the end."""
        untouched = tuple(mark for mark in stored if mark not in self.marks)
        made = tuple(mark for mark, is_made in self.marks.items() if is_made)
        return untouched + made


class Backlog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.changes: dict[str, GameChange] = {}  # These are by the game's ID, oldest first.
        self.settings: dict[str, int | str] = {}
        self.practice: dict[Origin, bool] = {}  # This says whether each position has retired.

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
        # Earlier writes of these games failed, and the player has played on. If another window's
        # guesses now take the place of any of theirs, the player must be told.
        left_waiting = self.games
        if change:
            self._add(change)
        if not (self.changes or self.settings or self.practice):
            return {}
        written = self._database.write(self._write_all)
        if written is None:  # The write failed, so the changes go on waiting.
            return {}
        self.changes.clear()
        self.settings.clear()
        self.practice.clear()
        for game in left_waiting:
            self._report_dropped_guesses(game, written[game.id])
        return written

    def _add(self, change: GameChange) -> None:
        """Put the change last in the backlog, combined with any earlier change of its game."""
        earlier = self.changes.pop(change.game.id, None)
        self.changes[change.game.id] = change.after(earlier) if earlier else change

    def _write_all(self, connection: sqlite3.Connection) -> dict[str, Game]:
        connection.executemany("REPLACE INTO settings VALUES (?, ?)", self.settings.items())
        written = {}
        for game_id, change in self.changes.items():
            written[game_id] = self._write_change(connection, change)
        # Results of Practice come last, since a result goes into the row of its game.
        for position, retired in self.practice.items():
            write_result(connection, position, retired=retired)
        return written

    def _write_change(self, connection: sqlite3.Connection, change: GameChange) -> Game:
        """Write the change, unless the stored game is over. Returns the game as it then stands."""
        stored = self._stored(connection, change.game.id)
        if stored and stored.game.over:
            return stored.game
        saved = change.merged_with(stored) if stored else change.applied_to(Saved(change.game))
        write_game(connection, saved)
        return saved.game

    def _stored(self, connection: sqlite3.Connection, game_id: str) -> Saved | None:
        report = self._database.report_unreadable_game
        found = read_games(connection, "id = ?", [game_id], most=1, on_unreadable=report)
        return found[0] if found else None

    def _report_dropped_guesses(self, played: Game, stored: Game) -> None:
        """Tell the player of any guesses that were played here and are not in the stored game.

        Those are the first guess at which the two games differ, and all the guesses after it.
        """
        dropped = [
            wording.digits(turn.guess)
            for count, turn in enumerate(played.turns, 1)
            if played.turns[:count] != stored.turns[:count]
        ]
        if dropped:
            self._database.report(
                f"Your game ({played.title}) moved on in another window, so "
                f"{wording.count(len(dropped), 'unsaved guess')} had to be dropped: "
                f"{wording.listing(dropped, 'and')}."
            )
