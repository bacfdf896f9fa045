"""Statistics, derived from the stored games each time that they are asked for."""

import math
import sqlite3
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from mastermind_tui.game import clock, wording
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.storage.database import Database

_RULES = "length, guesses, symbols, repeats, hard"
_COUNTS = "ended AND counted AND made"
_MOST_BARS = 12  # beyond that, empty ones are left out
NO_GAMES = "No finished games yet. Break a code or two, and your record will grow here."


class Bar(NamedTuple):
    guesses: int
    alone: str
    helped: str
    wins: int


@dataclass
class Record:
    """The results under one set of rules, or of the daily."""

    rules: Rules
    daily: bool = False
    played: int = 0
    played_with_help: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # by guesses needed
    wins_with_help: Counter[int] = field(default_factory=Counter)
    streak: int = 0
    best_streak: int = 0

    @property
    def name(self) -> str:
        return "Daily" if self.daily else wording.rules_name(self.rules)

    @property
    def won(self) -> int:
        return self.wins.total()

    @property
    def average_guesses(self) -> float | None:
        """Over the games won."""
        total = sum(guesses * games for guesses, games in self.wins.items())
        return total / self.won if self.won else None

    @property
    def figures(self) -> list[tuple[str, str]]:
        """Each figure with its label, as every front end shows them."""
        average, with_help = self.average_guesses, self.wins_with_help.total()
        figures = [
            ("Played", f"{self.played:,}"),
            ("Won", f"{self.won:,} ({wording.percent(self.won / self.played)})"),
            ("Average guesses", f"{average:.2f}" if average else "-"),
            ("Streak", f"{self.streak:,}"),
            ("Best streak", f"{self.best_streak:,}"),
        ]
        if self.played_with_help:
            figures.append(("With help", f"{self.played_with_help:,} played, {with_help:,} won"))
        return figures

    @property
    def chart_title(self) -> str:
        return "Guesses needed" + " (░ with help)" * bool(self.wins_with_help.total())

    def bars(self, width: int) -> list[Bar]:
        """The chart of guesses needed, its longest bar about this wide."""

        def length(games: int) -> int:
            return math.ceil(games * (width - 1) / max(self.wins.values()))

        span = range(1, max(self.wins, default=0) + 1)
        return [
            Bar(guesses, "█" * length(wins - helped), "░" * length(helped), wins)
            for guesses in (span if len(span) <= _MOST_BARS else sorted(self.wins))
            for wins, helped in [(self.wins[guesses], self.wins_with_help[guesses])]
        ]

    def add(self, results: Iterable[tuple[int, int, int]]) -> None:
        for (guesses, won, helped), games in Counter(results).items():
            self.played += games
            self.played_with_help += games * helped
            if won:
                self.wins[guesses] += games
                self.wins_with_help[guesses] += games * helped


def statistics(database: Database) -> list[Record]:
    """A record for each set of rules, the most played first, and one for the daily."""
    records = database.read(lambda db: [*_by_rules(db), _daily(db)]) or []
    return sorted((record for record in records if record.played), key=lambda r: -r.played)


def _by_rules(connection: sqlite3.Connection) -> Iterable[Record]:
    games = f"FROM games WHERE {_COUNTS} AND day IS NULL"
    for settings in connection.execute(f"SELECT DISTINCT {_RULES} {games}").fetchall():
        query = f"SELECT made, won IS 1, helped IS 1 {games} AND ({_RULES}) = (?, ?, ?, ?, ?)"
        results = connection.execute(f"{query} ORDER BY updated", settings).fetchall()
        with suppress(ValueError):  # rules that damage has made unplayable
            record = Record(Rules.of(dict(zip(_RULES.split(", "), settings, strict=True))))
            record.add(results)
            streaks = [len(run) for run in bytes(won for _, won, _ in results).split(b"\0")]
            record.streak, record.best_streak = streaks[-1], max(streaks)
            yield record


def _daily(connection: sqlite3.Connection) -> Record:
    """The streak is of days in a row, each won on a game begun that very day."""
    games = f"FROM games WHERE {_COUNTS} AND day IS NOT NULL"
    record = Record(PRESETS["classic"], daily=True)
    record.add(connection.execute(f"SELECT made, won IS 1, helped IS 1 {games}"))
    last = date.min
    on_the_day = f"SELECT day, won {games} AND day = substr(started, 1, 10) ORDER BY day"
    for text, won in connection.execute(on_the_day):
        day = date.fromisoformat(text)
        follows = day - last == timedelta(days=1)
        record.streak = (record.streak * follows + 1) * won
        record.best_streak, last = max(record.best_streak, record.streak), day
    if clock.now().date() - last > timedelta(days=1):
        record.streak = 0
    return record
