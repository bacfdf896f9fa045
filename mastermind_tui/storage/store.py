"""Saving and finding games, and remembering settings."""

import sqlite3
from collections.abc import Mapping
from dataclasses import replace

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.storage.database import Database, default_path
from mastermind_tui.storage.records import Saved, from_row, to_row

_MOST_LISTED = 20


class Store:
    def __init__(self, database: Database | None = None) -> None:
        self.database = database or Database(default_path())
        self._backlog: dict[str, Saved] = {}  # games whose write failed, by ID, oldest first

    def save(self, game: Game, draft: Draft | None = None) -> Game:
        """Store a game. Returns it as it now stands, for another window may have moved first.

        Without a draft, the half-typed row that is stored stays.
        """
        earlier = self._backlog.pop(game.id, Saved(game))
        self._backlog[game.id] = Saved(game, draft or earlier.draft)
        return self.flush().get(game.id, game)

    def flush(self) -> dict[str, Game]:
        """Write the backlog, if the file allows it now. Returns what was written."""

        def work(connection: sqlite3.Connection) -> dict[str, Game]:
            return {key: self._merge(connection, *saved) for key, saved in self._backlog.items()}

        if self._backlog and (written := self.database.write(work)):
            self._backlog.clear()
            return written
        return {}

    def unfinished(self) -> list[Game]:
        """The games that can be continued, the latest first. A friend's code always can."""
        stored = self._latest("ended = 0 AND (made OR draft != '' OR NOT counted)")
        games = [game for game, _ in reversed(self._backlog.values())]
        games += [game for game, _ in stored if game.id not in self._backlog]
        return [game for game in games if not game.over]

    def finished(self) -> list[Game]:
        """The latest games that are over."""
        return [saved.game for saved in self._latest("ended = 1 AND made")]

    def current(self, game: Game) -> Saved:
        """A game as it is stored now, if it is stored."""
        stored = self._backlog.get(game.id) or (self._latest("id = ?", game.id) or [Saved(game)])[0]
        if stored.game.turns:
            return stored
        # Until its first guess, a daily may still change to or from hard mode.
        return stored._replace(game=replace(stored.game, rules=game.rules))

    def puzzle(self, game: Game) -> Game:
        """The game to open for a daily or a challenge. A challenge played again does not count."""
        if game.day:  # `current` finds it, since its ID is its day
            return game
        twins = [
            twin
            for twin, _ in self._latest("salt = ?", game.salt)
            if (twin.rules, twin.code) == (game.rules, game.code)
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

    def last_theme(self) -> str:
        return str(self._settings().get("theme"))

    def remember(self, settings: Mapping[str, int | str]) -> None:
        if settings.items() <= self._settings().items():
            return
        statement = "REPLACE INTO settings VALUES (?, ?)"
        self.database.write(lambda connection: connection.executemany(statement, settings.items()))

    def _merge(self, connection: sqlite3.Connection, game: Game, draft: Draft | None) -> Game:
        for stored, stored_draft in self._select(connection, "id = ?", game.id):
            if stored.over:
                return stored
            merged = game.reconciled_with(stored)
            if draft is None or merged.turns != game.turns:  # a stale row yields to a newer one
                draft = stored_draft or draft
            game = merged
        row = to_row(game, draft)
        columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
        connection.execute(f"REPLACE INTO games ({columns}) VALUES ({values})", row)
        return game

    def _settings(self) -> dict[str, int]:
        query = "SELECT name, value FROM settings"
        return self.database.read(lambda connection: dict(connection.execute(query))) or {}

    def _latest(self, condition: str, *values: object) -> list[Saved]:
        return self.database.read(lambda db: self._select(db, condition, *values)) or []

    def _select(
        self, connection: sqlite3.Connection, condition: str, *values: object
    ) -> list[Saved]:
        connection.row_factory = sqlite3.Row
        query = f"SELECT * FROM games WHERE {condition} ORDER BY updated DESC LIMIT {_MOST_LISTED}"
        games = []
        for row in connection.execute(query, values).fetchall():
            try:
                games.append(from_row(row))
            except (ValueError, TypeError, AttributeError, IndexError) as error:
                news = f"A game in {self.database.path} cannot be read and is passed over: {error}"
                self.database.report("unreadable", news)
        return games
