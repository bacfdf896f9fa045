"""Statistics, derived from the stored games each time that they are asked for."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, field
from datetime import date, timedelta
from itertools import groupby
from typing import Literal, NamedTuple

from mastermind_tui.game import clock
from mastermind_tui.game.ladder import LEVELS, Level
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording
from mastermind_tui.storage.connection import check_integrity
from mastermind_tui.storage.database import Database
from mastermind_tui.storage.records import CONTINUABLE, ROW_ERRORS

NO_GAMES = "No finished games yet. Break a code or two, and your record will grow here."

RULES = "length, guesses, symbols, repeats, hard"
LEVEL = "length, symbols, grade"
_COUNTS = "ended AND counted AND made"
_ORDINARY = "day IS NULL AND grade IS NULL"
_ONE_DAY = timedelta(days=1)
_MOST_ALWAYS_CHECKED = 20_000  # games; checking so many takes about 150 ms


class DailyStatus(NamedTuple):
    today: Literal["begun", "won", "lost"] | None
    streak: int


@dataclass
class Record:
    """The results under one set of rules, of the daily, or of the puzzles of one level."""

    rules: Rules
    daily: bool = False
    played: int = 0
    played_with_help: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # by guesses needed; a puzzle takes one
    wins_with_help: Counter[int] = field(default_factory=Counter)
    streak: int = 0
    best_streak: int = 0
    level: Level | None = None

    @property
    def name(self) -> str:
        if self.level:
            return self.level.name
        return "Daily" if self.daily else wording.rules_name(self.rules)

    @property
    def won(self) -> int:
        return self.wins.total()

    @property
    def average_guesses(self) -> float | None:
        """Over the games won."""
        total = sum(guesses * games for guesses, games in self.wins.items())
        return total / self.won if self.won else None

    def count(self, games: int, guesses: int, *, won: bool, helped: bool) -> None:
        """Add so many games that all had the same result."""
        self.played += games
        self.played_with_help += games if helped else 0
        if won:
            needed = 1 if self.level else guesses
            self.wins[needed] += games
            if helped:
                self.wins_with_help[needed] += games

    def count_streaks(self, outcomes: Iterable[bool]) -> None:
        """Set the streaks from whether each game was won, oldest first."""
        streaks = [len(list(run)) if won else 0 for won, run in groupby(outcomes)] or [0]
        self.streak, self.best_streak = streaks[-1], max(streaks)


def statistics(database: Database) -> list[Record]:
    """A record for each set of rules, the daily and each level of puzzle, the most played first."""
    records = database.read(lambda connection: _Results(connection, database).records()) or []
    return sorted((record for record in records if record.played), key=lambda r: -r.played)


def record_of(database: Database, game: Game) -> Record | None:
    """The record that a game counts in, if it counts and there is one."""
    if not (game.counted and game.turns):
        return None
    record = database.read(lambda connection: _Results(connection, database).record_of(game))
    return record if record and record.played else None


def daily_status(database: Database) -> DailyStatus:
    """How today's daily stands, and the streak. Reads no further back than the streak goes."""
    status = database.read(lambda connection: _Results(connection, database).daily_status())
    return status or DailyStatus(None, 0)


class _Results:
    """The queries behind the statistics, within one reading of the file."""

    def __init__(self, connection: sqlite3.Connection, database: Database) -> None:
        self._connection, self._database = connection, database
        self._today = clock.now().date()

    def records(self) -> list[Record]:
        query = f"SELECT count(*) FROM games NOT INDEXED WHERE {_COUNTS} AND {_ORDINARY}"
        [games] = self._connection.execute(query).fetchone()
        if games <= _MOST_ALWAYS_CHECKED:
            check_integrity(self._connection)
        ordinary = [self._ordinary(rules) for rules in self._rules_played()]
        if sum(record.played for record in ordinary) != games:
            check_integrity(self._connection)
        return [*ordinary, self._daily(), *map(self._puzzles, self._levels_played())]

    def record_of(self, game: Game) -> Record:
        match game.kind:
            case GameKind.LADDER_PUZZLE:
                return self._puzzles(game.level)
            case GameKind.DAILY:
                return self._daily()
        return self._ordinary(game.rules)

    def daily_status(self) -> DailyStatus:
        query = f"""SELECT CASE WHEN won THEN 'won' WHEN ended THEN 'lost' ELSE 'begun' END
            FROM games WHERE day = ? AND (ended OR {CONTINUABLE})"""
        row = self._connection.execute(query, [self._today.isoformat()]).fetchone()
        return DailyStatus(row[0] if row else None, self._daily_streak())

    def _rules_played(self) -> list[Rules]:
        query = f"SELECT DISTINCT {RULES} FROM games WHERE {_COUNTS} AND {_ORDINARY}"
        played = []
        for settings in self._connection.execute(query):
            try:
                played.append(Rules.of(dict(zip(RULES.split(", "), settings, strict=True))))
            except ROW_ERRORS:
                self._database.report_unreadable_game()
        return list(dict.fromkeys(played))

    def _levels_played(self) -> list[Level]:
        query = f"SELECT DISTINCT {LEVEL} FROM games WHERE grade IS NOT NULL"
        stored = set(self._connection.execute(query))
        if not stored.issubset(LEVELS):
            self._database.report_unreadable_game()
        return [level for level in LEVELS if level in stored]

    def _ordinary(self, rules: Rules) -> Record:
        condition = f"{_ORDINARY} AND ({RULES}) = (?, ?, ?, ?, ?)"
        return self._counted(Record(rules), condition, astuple(rules))

    def _puzzles(self, level: Level) -> Record:
        return self._counted(Record(level.rules, level=level), f"({LEVEL}) = (?, ?, ?)", level)

    def _daily(self) -> Record:
        """The daily's record. Its streaks are of days in a row, each won on that very day."""
        record = self._counted(Record(PRESETS["classic"], daily=True), "day > ''", [])
        days_won = {day.toordinal() for day, won in self._days_back_from(date.max) if won}
        record.streak, record.best_streak = self._daily_streak(), _longest_run(days_won)
        return record

    def _daily_streak(self) -> int:
        """The days won in a row up to today. Later ones were played while the clock was wrong."""
        streak, later_day = 0, self._today
        for day, won in self._days_back_from(self._today):
            if not won or later_day - day > _ONE_DAY:
                break
            streak, later_day = streak + 1, day
        return streak

    def _days_back_from(self, last: date) -> Iterator[tuple[date, bool]]:
        query = f"""SELECT day, won FROM games WHERE {_COUNTS} AND sound
            AND day <= ? AND day = substr(started, 1, 10) ORDER BY day DESC"""
        for day, won in self._connection.execute(query, [last.isoformat()]):
            try:
                yield date.fromisoformat(day), bool(won)
            except ROW_ERRORS:
                self._database.report_unreadable_game()

    def _counted(self, record: Record, condition: str, values: Sequence[object]) -> Record:
        """The record with its games counted. SQLite groups equal results, which is far faster."""
        query = f"""SELECT sound AND typeof(made) = 'integer', made, won, helped,
            group_concat(rowid)
            FROM games WHERE {_COUNTS} AND {condition} GROUP BY made, won, helped, sound"""
        won_by_row: dict[int, bool] = {}
        for sensible, guesses, won, helped, rowids in self._connection.execute(query, values):
            if sensible:
                rows = list(map(int, rowids.split(",")))
                record.count(len(rows), guesses, won=won, helped=helped)
                won_by_row |= dict.fromkeys(rows, won)
            else:
                self._database.report_unreadable_game()
        record.count_streaks(won_by_row[row] for row in sorted(won_by_row))
        return record


def _longest_run(numbers: set[int]) -> int:
    """The length of the longest run of consecutive numbers."""
    run_ending_at: dict[int, int] = {}
    for number in sorted(numbers):
        run_ending_at[number] = run_ending_at.get(number - 1, 0) + 1
    return max(run_ending_at.values(), default=0)
