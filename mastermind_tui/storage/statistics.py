"""Statistics, derived from the stored games each time that they are asked for.

The queries use these columns of the table of games. `made` is the number of guesses made. `sound`
is true if the row's values make sense as a game, and is false for a damaged row. `day` is the date
of a daily game or daily puzzle, and `grade` is the difficulty of a puzzle.

A "daily" is the daily game or the daily puzzle. The "ladder" is the series of puzzle levels, each
of which is a size of board and a grade. A "posted" puzzle is one that the player brought.
"""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from mastermind_tui.game import clock
from mastermind_tui.game.ladder import LEVELS, Level
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording
from mastermind_tui.storage.conditions import (
    COUNTS_IN_STATISTICS,
    HAS_KNOWN_GRADE,
    HAS_LEVEL,
    HAS_RULES,
    IS_DAILY_GAME,
    IS_DAILY_PUZZLE,
    IS_LADDER_PUZZLE,
    IS_ORDINARY_GAME,
    IS_WORTH_CONTINUING,
    LEVEL,
    RULES,
)
from mastermind_tui.storage.connection import check_integrity
from mastermind_tui.storage.database import Database
from mastermind_tui.storage.game_rows import ROW_ERRORS
from mastermind_tui.storage.setting_names import RULE_NAMES
from mastermind_tui.storage.streaks import DayResult, best_streak, current_streak, outcomes_of_days

NO_GAMES = "No finished games yet. Break a code or two, and your record will grow here."

_MOST_GAMES_ALWAYS_CHECKED = 20_000  # Checking this many games for damage takes about 150 ms.


class DailyStatus(NamedTuple):
    """How today's daily game or daily puzzle stands, and the streak of days."""

    today: Literal["begun", "won", "lost"] | None
    streak: int


_NEVER_PLAYED = DailyStatus(today=None, streak=0)


@dataclass
class Record:
    """The results under one set of rules, on one level of the ladder, or in one of the dailies."""

    rules: Rules | None  # The daily puzzle has none, since its board changes from day to day.
    daily: bool = False  # This is true for the daily game, but not for the daily puzzle.
    daily_puzzle: bool = False
    level: Level | None = None
    played: int = 0
    played_with_help: int = 0
    # These map a number of guesses to how many games were won in that many guesses. A solved puzzle
    # counts as won in one guess.
    wins: Counter[int] = field(default_factory=Counter)
    wins_with_help: Counter[int] = field(default_factory=Counter)
    streak: int = 0
    best_streak: int = 0

    @property
    def name(self) -> str:
        """The name in `stats --json`: `Classic`, `Daily`, `Daily puzzle` or `Puzzle, easy`."""
        if self.level is not None:
            return self.level.name
        if self.rules is None:
            return "Daily puzzle"
        return "Daily" if self.daily else wording.rules_name(self.rules)

    @property
    def title(self) -> str:
        """The heading for the player: the name or, for a level, `Puzzle, level 3, counting`."""
        return f"Puzzle, {self.level.title.lower()}" if self.level else self.name

    @property
    def of_puzzles(self) -> bool:
        return self.daily_puzzle or self.level is not None

    @property
    def won(self) -> int:
        return self.wins.total()

    @property
    def average_guesses(self) -> float | None:
        """The average number of guesses in the games that were won, if any were."""
        guess_total = sum(guess_count * win_count for guess_count, win_count in self.wins.items())
        return guess_total / self.won if self.won else None

    def add_games(self, game_count: int, guess_count: int, *, won: bool, helped: bool) -> None:
        """Add `game_count` games that each took `guess_count` guesses and had the same result."""
        self.played += game_count
        if helped:
            self.played_with_help += game_count
        if won:
            # A puzzle's given rows are stored as guesses, but the player makes only one guess.
            own_guess_count = 1 if self.of_puzzles else guess_count
            self.wins[own_guess_count] += game_count
            if helped:
                self.wins_with_help[own_guess_count] += game_count


def statistics(database: Database) -> list[Record]:
    """Every record that has a game in it, the most played first."""
    records = database.read(lambda connection: _Queries(connection, database).records()) or []
    in_use = [record for record in records if record.played]
    return sorted(in_use, key=lambda record: record.played, reverse=True)


def record_of(database: Database, game: Game) -> Record | None:
    """The record that a game belongs in. None if the game does not count or the record is empty."""
    if game.posted or not game.counted or not game.turns:
        return None
    record = database.read(lambda connection: _Queries(connection, database).record_of(game))
    return record if record is not None and record.played else None


def daily_status(database: Database) -> DailyStatus:
    """How today's daily game stands, and the player's current streak of daily games."""
    return _status(database, IS_DAILY_GAME)


def daily_puzzle_status(database: Database) -> DailyStatus:
    """How today's daily puzzle stands, and the streak. A puzzle is begun once it is opened."""
    return _status(database, IS_DAILY_PUZZLE)


def _status(database: Database, daily_condition: str) -> DailyStatus:
    status = database.read(
        lambda connection: _Queries(connection, database).status(daily_condition)
    )
    return _NEVER_PLAYED if status is None else status


class _Queries:
    """The queries behind the statistics, within one reading of the file.

    A `daily_condition` is the SQL that picks out either the daily games or the daily puzzles.
    """

    def __init__(self, connection: sqlite3.Connection, database: Database) -> None:
        self._connection = connection
        self._database = database
        self._today = clock.now().date()

    def records(self) -> list[Record]:
        records = self._checked_ordinary_records()
        self._report_unknown_grades()
        records += [self._daily_game_record(), self._daily_puzzle_record()]
        records += [self._level_record(level) for level in self._levels_played()]
        return records

    def record_of(self, game: Game) -> Record:
        if (level := game.ladder_level) is not None:
            return self._level_record(level)
        if game.kind is GameKind.DAILY:
            return self._daily_game_record()
        if game.kind is GameKind.DAILY_PUZZLE:
            return self._daily_puzzle_record()
        return self._ordinary_record(game.rules)

    def status(self, daily_condition: str) -> DailyStatus:
        """How today's daily stands. One that holds nothing worth continuing has not begun."""
        query = f"""SELECT CASE WHEN won THEN 'won' WHEN ended THEN 'lost' ELSE 'begun' END
            FROM games WHERE day = ? AND {daily_condition} AND (ended OR {IS_WORTH_CONTINUING})"""
        row = self._connection.execute(query, [self._today.isoformat()]).fetchone()
        return DailyStatus(
            today=row[0] if row else None, streak=self._days_in_a_row(daily_condition)
        )

    def _checked_ordinary_records(self) -> list[Record]:
        """The record of ordinary games under each set of rules. Raises an error on damage.

        The records are read from an index, which gives wrong answers silently if it is damaged. The
        check for damage is slow on a large file, so there it is made only if the counts disagree.
        """
        query = f"""SELECT count(*) FROM games NOT INDEXED
            WHERE {COUNTS_IN_STATISTICS} AND {IS_ORDINARY_GAME}"""
        [count_from_table] = self._connection.execute(query).fetchone()
        if count_from_table <= _MOST_GAMES_ALWAYS_CHECKED:
            check_integrity(self._connection)
        records = [self._ordinary_record(rules) for rules in self._rules_played()]
        count_from_index = sum(record.played for record in records)
        if count_from_index != count_from_table:
            check_integrity(self._connection)
        return records

    def _rules_played(self) -> list[Rules]:
        """Each set of rules under which an ordinary game has been counted."""
        query = f"""SELECT DISTINCT {RULES} FROM games
            WHERE {COUNTS_IN_STATISTICS} AND {IS_ORDINARY_GAME}"""
        rule_sets = []
        for values in self._connection.execute(query):
            try:
                rules = Rules.of(dict(zip(RULE_NAMES, values, strict=True)))
            except ROW_ERRORS:
                self._database.report_unreadable_game()
                continue
            # DISTINCT is not enough, since a damaged value can be read as equal to an intact value.
            if rules not in rule_sets:
                rule_sets.append(rules)
        return rule_sets

    def _levels_played(self) -> list[Level]:
        """The levels that have a stored puzzle. A level that does not exist comes from damage."""
        query = f"SELECT DISTINCT {LEVEL} FROM games WHERE {IS_LADDER_PUZZLE}"
        stored = set(self._connection.execute(query))
        if not stored.issubset(LEVELS):
            self._database.report_unreadable_game()
        return [level for level in LEVELS if level in stored]

    def _report_unknown_grades(self) -> None:
        """Tell the player if a puzzle has a grade that does not exist, which means damage."""
        query = f"SELECT 1 FROM games WHERE grade IS NOT NULL AND NOT {HAS_KNOWN_GRADE}"
        if self._connection.execute(query).fetchone():
            self._database.report_unreadable_game()

    def _ordinary_record(self, rules: Rules) -> Record:
        condition = f"{IS_ORDINARY_GAME} AND {HAS_RULES}"
        return self._fill_record(Record(rules), condition, astuple(rules))

    def _level_record(self, level: Level) -> Record:
        record = Record(level.rules, level=level)
        return self._fill_record(record, f"{IS_LADDER_PUZZLE} AND {HAS_LEVEL}", level)

    def _daily_game_record(self) -> Record:
        return self._fill_daily_record(Record(PRESETS["classic"], daily=True), IS_DAILY_GAME)

    def _daily_puzzle_record(self) -> Record:
        return self._fill_daily_record(Record(rules=None, daily_puzzle=True), IS_DAILY_PUZZLE)

    def _fill_record(self, record: Record, condition: str, parameters: Sequence[object]) -> Record:
        """Add the games that meet the condition to the record, set its streaks, and return it."""
        outcomes = self._add_games_to(record, condition, parameters)
        record.streak = current_streak(outcomes)
        record.best_streak = best_streak(outcomes)
        return record

    def _fill_daily_record(self, record: Record, daily_condition: str) -> Record:
        """Fill and return the record of a daily, whose streaks count days rather than games."""
        self._add_games_to(record, daily_condition, ())
        record.streak = self._days_in_a_row(daily_condition)
        # Unlike the current streak, the best streak also takes in results dated after today.
        every_day = self._days_back_from(date.max, daily_condition)
        record.best_streak = best_streak(outcomes_of_days(every_day, self._today))
        return record

    def _add_games_to(
        self, record: Record, condition: str, parameters: Sequence[object]
    ) -> list[bool]:
        """Add the games that meet the condition to the record.

        Returns whether each of them was won, latest first.
        """
        # Damage can change a value's type.
        readable_condition = "sound AND typeof(made) = 'integer'"
        # Having SQLite group the games with equal results is far faster than reading every game in
        # Python. Each group lists its rowids, so that the order of the games can be restored.
        query = f"""SELECT {readable_condition}, made, won, helped, group_concat(rowid)
            FROM games WHERE {COUNTS_IN_STATISTICS} AND {condition}
            GROUP BY made, won, helped, sound"""
        won_by_rowid: dict[int, bool] = {}
        groups = self._connection.execute(query, parameters)
        for is_readable, guess_count, won, helped, rowid_list in groups:
            if not is_readable:
                self._database.report_unreadable_game()
                continue
            rowids = list(map(int, rowid_list.split(",")))
            record.add_games(len(rowids), guess_count, won=won, helped=helped)
            won_by_rowid |= dict.fromkeys(rowids, won)
        # Rowids are in the order in which the games ended.
        return [won_by_rowid[rowid] for rowid in sorted(won_by_rowid, reverse=True)]

    def _days_in_a_row(self, daily_condition: str) -> int:
        """The current streak: how many days in a row the daily has been won, counting back.

        Results with a date after today are ignored, since they can only come from a wrong clock.
        """
        days = self._days_back_from(self._today, daily_condition)
        return current_streak(outcomes_of_days(days, self._today))

    def _days_back_from(self, last: date, daily_condition: str) -> Iterator[DayResult]:
        """The result of each daily up to the day `last`, latest first.

        A daily that was begun after its own day is left out, since it does not count in a streak.
        """
        # `started` is a date followed by a time, so `substr` cuts off the time.
        same_day_condition = "day = substr(started, 1, length(day))"
        query = f"""SELECT day, won FROM games
            WHERE {COUNTS_IN_STATISTICS} AND {daily_condition} AND sound
            AND day <= ? AND {same_day_condition}
            ORDER BY day DESC"""
        for day, won in self._connection.execute(query, [last.isoformat()]):
            try:
                yield DayResult(date.fromisoformat(day), bool(won))
            except ROW_ERRORS:
                self._database.report_unreadable_game()
