"""Saving and finding games, and remembering settings."""

import re
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from dataclasses import astuple, replace
from typing import Any, NamedTuple

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.ladder import LEVELS, Level, Result
from mastermind_tui.game.marks.marking import Mark, Marks
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording
from mastermind_tui.storage.database import Database, default_path
from mastermind_tui.storage.records import (
    CONTINUABLE,
    ROW_ERRORS,
    Saved,
    from_row,
    to_row,
)
from mastermind_tui.storage.statistics import LEVEL, RULES, Record

_MOST_LISTED = 20
_LESSON = "lesson "  # A lesson that is done is stored as a setting whose name starts with this.


class _Change(NamedTuple):
    """What a window has to store of one game."""

    game: Game
    draft: Draft | None = None
    marks: Mapping[Mark, bool] = {}  # The marks that changed, each with whether it is now made.

    def applied_to(self, marks: Marks) -> Marks:
        made = tuple(mark for mark, is_made in self.marks.items() if is_made)
        untouched = tuple(mark for mark in marks if mark not in self.marks)
        return untouched + made


class Store:
    def __init__(self, database: Database | None = None) -> None:
        self.database = database or Database(default_path())
        self._backlog: dict[str, _Change] = {}  # games whose write failed, by ID, oldest first
        self._unsaved_settings: dict[str, int | str] = {}

    def save(
        self, game: Game, draft: Draft | None = None, *, marks: Mapping[Mark, bool] | None = None
    ) -> Game:
        """Store a game. Returns it as it now stands, for another window may have moved first.

        Without a draft, the half-typed row that is stored stays. `marks` are those that have
        changed, each with whether it is now made; so no window wipes another's marks.
        """
        waiting = self._waiting_games()
        earlier = self._backlog.pop(game.id, _Change(game))
        marks = marks or {}
        all_marks = {mark: made for mark, made in earlier.marks.items() if mark not in marks}
        all_marks.update(marks)  # The latest change of a mark decides its place in the order.
        self._backlog[game.id] = _Change(game, draft or earlier.draft, all_marks)
        return self._write_backlog(waiting).get(game.id, game)

    def flush(self) -> dict[str, Game]:
        """Write the backlog, if the file allows it now. Returns what was written."""
        return self._write_backlog(self._waiting_games())

    def parting_news(self) -> list[str]:
        """What must be said at exit, after a last try at writing whatever is unsaved."""
        self.flush()
        news = self.database.take_news()
        lost = [wording.count(len(self._backlog), "game")] if self._backlog else []
        if self._unsaved_settings:
            lost.append("your settings")
        if lost:
            path, cause = self.database.path, self.database.write_trouble
            news.append(f"Changes to {' and '.join(lost)} could not be saved in {path}: {cause}.")
        return news

    def has_finished_classic(self) -> bool:
        """Whether a game under classic rules, such as a daily, has been played to its end."""
        rules = "(length, guesses, symbols, repeats) = (?, ?, ?, ?)"
        query = f"SELECT 1 FROM games WHERE ended AND made AND grade IS NULL AND {rules}"
        classic = astuple(PRESETS["classic"])[:4]
        return bool(self.database.read(lambda db: db.execute(query, classic).fetchone()))

    def has_ended_fewer_than(self, games: int) -> bool:
        query = "SELECT 1 FROM games WHERE ended = 1 LIMIT 1 OFFSET ?"
        return not self.database.read(lambda db: db.execute(query, [games - 1]).fetchone())

    def unfinished(self) -> list[Game]:
        """The games that can be continued, the latest first."""
        return self._unfinished(CONTINUABLE)

    def latest_finished(self, record: Record | None = None) -> list[Game]:
        """The latest games that are over, perhaps of one record. Puzzles are not among them."""
        condition, values = "ended = 1 AND made AND grade IS NULL", tuple[object, ...]()
        if record and record.daily:
            condition += " AND day IS NOT NULL"
        elif record:
            condition += f" AND day IS NULL AND ({RULES}) = (?, ?, ?, ?, ?)"
            values = astuple(record.rules)
        return [stored.game for stored in self._latest(condition, *values)]

    def puzzle_results(self) -> list[Result]:
        """Oldest first, with those that are still waiting to be written."""
        query = f"""SELECT {LEVEL}, won, helped FROM games
            WHERE grade IS NOT NULL AND +ended AND sound ORDER BY +rowid"""
        rows = self.database.read(lambda db: db.execute(query).fetchall()) or []
        results = [Result(Level(*level), bool(won), bool(helped)) for *level, won, helped in rows]
        results += [Result(g.level, g.won, g.helped) for g in self._waiting_games() if g.over]
        return [result for result in results if result.level in LEVELS]

    def to_practise(self) -> list[Game]:
        """The missed puzzles that have not retired, and games with a slip missed in Practice."""
        missed = "grade IS NOT NULL AND ended AND NOT won AND practised = ''"
        return [stored.game for stored in self._latest(f"practised LIKE '%-%' OR {missed}")]

    def practised(self) -> dict[tuple[str, int], bool]:
        """By the ID of a game and the number of a guess: whether that position has retired."""
        query = "SELECT id, practised FROM games WHERE practised != ''"
        rows = self.database.read(lambda db: db.execute(query).fetchall()) or []
        return {
            (game, int(guess)): sign == "+"
            for game, results in rows
            for sign, guess in re.findall(r"([+-])(\d\d?)", str(results))
        }

    def remember_practice(self, game: str, guess: int, retired: bool) -> None:
        change = "UPDATE games SET practised = replace(practised, ?, '') || ? WHERE id = ?"
        values = f"-{guess} ", f"{'+' if retired else '-'}{guess} ", game
        self.database.write(lambda db: db.execute(change, values).rowcount)

    def last_finished(self) -> Game | None:
        return next(iter(self.latest_finished()), None)

    def current(self, game: Game) -> Saved:
        """A game as it is stored now, if it is stored."""
        stored = next(iter(self._latest("id = ?", game.id)), Saved(game))
        if change := self._backlog.get(game.id):
            stored = Saved(
                change.game, change.draft or stored.draft, change.applied_to(stored.marks)
            )
        if stored.game.turns:
            return stored
        # Until its first guess, a daily may still change to or from hard mode.
        return stored._replace(game=replace(stored.game, rules=game.rules))

    def game_to_open(self, game: Game) -> Game:
        """For a new daily, challenge or puzzle: the one that is under way instead, if there is one.

        A challenge that is played again does not count.
        """
        if game.kind is GameKind.DAILY:  # `current` finds it, since its ID is its day.
            return game
        if game.is_puzzle:
            under_way = self._unfinished(f"ended = 0 AND ({LEVEL}) = (?, ?, ?)", *game.level)
            return next((other for other in under_way if other.level == game.level), game)
        stored = [stored.game for stored in self._latest("salt = ?", game.salt)]
        twins = [
            twin
            for twin in self._with_backlog(stored)
            if (twin.salt, twin.rules, twin.code) == (game.salt, game.rules, game.code)
        ]
        if not twins:
            return game
        again = replace(Game.deal(game.rules, game.code), salt=game.salt)
        return next((twin for twin in twins if not twin.over), again)

    def last_rules(self) -> Rules:
        try:
            return Rules.of(self._settings())
        except (KeyError, Refusal):
            return PRESETS["quick"]

    def setting(self, name: str) -> object:
        return self._settings().get(name)

    def lessons_done(self) -> set[str]:
        return {
            name.removeprefix(_LESSON) for name in self._settings() if str(name).startswith(_LESSON)
        }

    def remember_lesson(self, key: str) -> None:
        self.remember({_LESSON + key: 1})

    def remember(self, settings: Mapping[str, int | str]) -> None:
        if not settings.items() <= self._settings().items():
            self._unsaved_settings.update(settings)
            self.flush()

    def _waiting_games(self) -> list[Game]:
        return [change.game for change in self._backlog.values()]

    def _write_backlog(self, waiting: list[Game]) -> dict[str, Game]:
        """Write what is unsaved and return it, telling of any waiting guess that is dropped."""

        def work(connection: sqlite3.Connection) -> dict[str, Game]:
            settings = self._unsaved_settings.items()
            connection.executemany("REPLACE INTO settings VALUES (?, ?)", settings)
            return {key: self._merge(connection, change) for key, change in self._backlog.items()}

        if not (self._backlog or self._unsaved_settings):
            return {}
        if (written := self.database.write(work)) is None:
            return {}
        self._backlog.clear()
        self._unsaved_settings.clear()
        for game in waiting:
            self._report_dropped_guesses(game, written[game.id])
        return written

    def _report_dropped_guesses(self, played: Game, stored: Game) -> None:
        dropped = [
            wording.digits(turn.guess)
            for count, turn in enumerate(played.turns, 1)
            if played.turns[:count] != stored.turns[:count]
        ]
        if dropped:
            self.database.report(
                f"Your game ({played.title}) moved on in another window, so "
                f"{wording.count(len(dropped), 'unsaved guess')} had to be dropped: "
                f"{wording.listing(dropped, 'and')}."
            )

    def _merge(self, connection: sqlite3.Connection, change: _Change) -> Game:
        game, draft, marks = change.game, change.draft, change.applied_to(())
        for stored in self._select(connection, "id = ?", game.id):
            if stored.game.over:
                return stored.game
            merged = game.reconciled_with(stored.game)
            # A row that was typed before the latest guess gives way to the stored one.
            if draft is None or merged.turns != game.turns:
                draft = stored.draft or draft
            # Dropping a game with no guess clears its marks, but not if it has had one elsewhere.
            cleared = merged.turns and not game.turns and not marks
            game, marks = merged, stored.marks if cleared else change.applied_to(stored.marks)
        row = to_row(game, draft, marks)
        columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
        connection.execute(f"REPLACE INTO games ({columns}) VALUES ({values})", row)
        return game

    def _settings(self) -> dict[str, Any]:
        query = "SELECT name, value FROM settings"
        stored = self.database.read(lambda connection: dict(connection.execute(query))) or {}
        return stored | self._unsaved_settings

    def _unfinished(self, condition: str, *values: object) -> list[Game]:
        stored = [stored.game for stored in self._latest(condition, *values)]
        return [game for game in self._with_backlog(stored) if not game.over]

    def _with_backlog(self, stored: list[Game]) -> list[Game]:
        others = [game for game in stored if game.id not in self._backlog]
        return [*reversed(self._waiting_games()), *others]

    def _latest(self, condition: str, *values: object) -> list[Saved]:
        return self.database.read(lambda db: self._select(db, condition, *values)) or []

    def _select(
        self, connection: sqlite3.Connection, condition: str, *values: object
    ) -> list[Saved]:
        connection.row_factory = sqlite3.Row
        query = f"SELECT * FROM games WHERE {condition} ORDER BY rowid DESC"
        games: list[Saved] = []
        with closing(connection.execute(query, values)) as rows:
            for row in rows:
                try:
                    games.append(from_row(row))
                except ROW_ERRORS:
                    self.database.report_unreadable_game()
                if len(games) == _MOST_LISTED:
                    break
        return games
