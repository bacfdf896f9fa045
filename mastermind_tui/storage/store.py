"""Saves and finds games, settings and results for the front ends. Statistics are elsewhere.

Every change goes into the backlog, where it waits if the file cannot be written. The queries that
the player needs in order to go on playing therefore look at both the file and the backlog.

A game is "played out" if it has ended with at least one guess. A "challenge" is a game that is
shared so that others can try the same code. The "ladder" is the series of puzzle levels.
"""

from collections.abc import Mapping
from dataclasses import astuple, replace
from functools import partial
from typing import Any

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.ladder import LEVELS, Level, Result
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import PRESETS, Rules
from mastermind_tui.game.state import Game, Origin
from mastermind_tui.game.text import wording
from mastermind_tui.storage import practice
from mastermind_tui.storage.backlog import Backlog, GameChange, MarkChanges
from mastermind_tui.storage.conditions import (
    HAS_LEVEL,
    HAS_RULES,
    IS_DAILY_GAME,
    IS_LADDER_PUZZLE,
    IS_ORDINARY_GAME,
    IS_PUZZLE,
    IS_UNDER_WAY,
    IS_WORTH_CONTINUING,
    LEVEL,
    WAS_PLAYED_OUT,
)
from mastermind_tui.storage.database import Database, default_path
from mastermind_tui.storage.game_rows import Saved, read_games
from mastermind_tui.storage.setting_names import LESSON_PREFIX
from mastermind_tui.storage.statistics import Record

_MOST_LISTED = 20  # By default, a query reads at most this many games from the file.


class Store:
    def __init__(self, database: Database | None = None) -> None:
        self.database = database or Database(default_path())
        self._backlog = Backlog(self.database)

    # Saving

    def save(
        self, game: Game, draft: Draft | None = None, *, marks: MarkChanges | None = None
    ) -> Game:
        """Store a game, and return the game as it is now stored.

        The result differs from `game` if another running copy of the program has played in the same
        game. If `draft` is None, the stored half-typed row is kept. `marks` maps each mark that has
        changed to True if it was made, or to False if it was taken back.
        """
        written = self._backlog.write(GameChange(game, draft, marks or {}))
        return written.get(game.id, game)

    def flush(self) -> None:
        """Write whatever is waiting, if the file allows it now."""
        self._backlog.write()

    def parting_news(self) -> list[str]:
        """Try once more to write whatever is waiting, and return the messages to show at exit."""
        self.flush()
        news = self.database.take_news()
        if unsaved := self._backlog.in_words():
            news.append(
                f"Changes to {wording.listing(unsaved, 'and')} could not be saved in "
                f"{self.database.path}: {self.database.write_trouble}."
            )
        return news

    # Games to play

    def unfinished(self) -> list[Game]:
        """The 20 latest games that can be continued, the latest first."""
        return self._under_way(IS_WORTH_CONTINUING)

    def current(self, game: Game) -> Saved:
        """The latest stored state of a game, with its half-typed row and its marks.

        A game that has never been stored is returned as it is.
        """
        found = self._read_saved("id = ?", game.id)
        saved = found[0] if found else Saved(game)
        change = self._backlog.changes.get(game.id)
        if change is not None:
            saved = change.applied_to(saved)
        if not saved.game.turns:
            # The player may reopen a daily game with hard mode switched on or off, as long as no
            # guess has been made. So the rules that were asked for replace the stored rules.
            return saved._replace(game=replace(saved.game, rules=game.rules))
        return saved

    def game_to_open(self, new: Game) -> Game:
        """The game to open when the player asks for the puzzle or challenge `new`.

        If the same challenge, or a puzzle of the same level, is under way, that game is returned. A
        daily, or a puzzle that the player brought (`posted`), is returned unchanged. Such a game
        has the same ID every time, so `current` will find any stored progress by that ID.
        """
        if new.day or new.posted:
            return new
        if (level := new.ladder_level) is not None:
            under_way = self._under_way(f"{IS_LADDER_PUZZLE} AND {HAS_LEVEL}", *level)
            # The level is tested again because `_under_way` does not filter the backlog's games.
            return next((game for game in under_way if game.ladder_level == level), new)
        return self._challenge_to_open(new)

    def _challenge_to_open(self, new: Game) -> Game:
        """The game to open for a challenge, which depends on whether it has been played before.

        An unplayed challenge opens as `new`, and one that is under way is continued. A finished
        one opens as a replay, which does not count in the statistics.
        """
        # The salt is a random number that is dealt with a game and copied into its challenge, so
        # searching by salt finds any earlier game of this challenge.
        candidates = self._with_backlog(self._games("salt = ?", new.salt))
        earlier = [game for game in candidates if _is_same_challenge(game, new)]
        if not earlier:
            return new
        replay = Game(new.rules, new.code, salt=new.salt, counted=False, replayed=True)
        return next((game for game in earlier if not game.over), replay)

    # Games that are over

    def latest_finished(self, record: Record | None = None, most: int = _MOST_LISTED) -> list[Game]:
        """The latest games that were played out, latest first and no more than `most`.

        If a record from the statistics is given, only games of that record's kind are returned,
        such as daily games or games under one set of rules. Puzzles are never returned.
        """
        if record is None:
            return self._games(f"{WAS_PLAYED_OUT} AND NOT {IS_PUZZLE}", most=most)
        if record.daily:
            return self._games(f"{WAS_PLAYED_OUT} AND {IS_DAILY_GAME}", most=most)
        if record.of_puzzles or record.rules is None:  # Only the daily puzzle has no rules.
            return []
        condition = f"{WAS_PLAYED_OUT} AND {IS_ORDINARY_GAME} AND {HAS_RULES}"
        return self._games(condition, *astuple(record.rules), most=most)

    def last_finished(self) -> Game | None:
        """The one game that was played out most recently, leaving puzzles aside."""
        games = self.latest_finished(most=1)
        return games[0] if games else None

    def has_finished_classic(self) -> bool:
        """Whether the player has played out a classic game. Hard mode and daily games count."""
        classic = PRESETS["classic"]
        query = f"""SELECT 1 FROM games WHERE {WAS_PLAYED_OUT} AND NOT {IS_PUZZLE}
            AND (length, guesses, symbols, repeats) = (?, ?, ?, ?) LIMIT 1"""
        parameters = (classic.length, classic.guesses, classic.symbols, classic.repeats)
        return bool(self.database.select(query, *parameters))

    def has_played_fewer_than(self, game_count: int) -> bool:
        """Whether fewer than `game_count` games and puzzles have been played out."""
        query = f"SELECT 1 FROM games WHERE {WAS_PLAYED_OUT} LIMIT ?"
        return len(self.database.select(query, game_count)) < game_count

    def puzzle_results(self) -> list[Result]:
        """How each puzzle of the ladder ended, oldest first."""
        results = self._stored_puzzle_results()
        for game in self._backlog.games:
            if game.over and game.ladder_level is not None:
                results.append(Result(game.ladder_level, solved=game.won, helped=game.helped))
        # A damaged row may name a level that does not exist.
        return [result for result in results if result.level in LEVELS]

    def _stored_puzzle_results(self) -> list[Result]:
        """The results that are in the file, oldest first.

        The column `sound` is false for a damaged row. `under_first_ladder` marks a puzzle that was
        played when the levels had a different order.
        """
        # A `+` stops SQLite from using a column's index, so it uses the far smaller one of puzzles.
        query = f"""SELECT {LEVEL}, won, helped, under_first_ladder FROM games
            WHERE {IS_LADDER_PUZZLE} AND +ended AND sound ORDER BY +rowid"""
        results = []
        for *level_fields, won, helped, under_first_ladder in self.database.select(query):
            result = Result(
                Level(*level_fields),
                solved=bool(won),
                helped=bool(helped),
                under_first_ladder=bool(under_first_ladder),
            )
            results.append(result)
        return results

    # Practice

    def practised(self) -> dict[Origin, bool]:
        """Map each position that has been practised to whether it has retired.

        A position retires when it is answered correctly, and then does not come back in Practice.
        """
        return practice.read_results(self.database) | self._backlog.practice

    def to_practise(self) -> list[Game]:
        """The games that come back in Practice: missed puzzles, and games with missed positions."""
        # The SQL condition `IS_OWED` sees only results that have been written. A game whose result
        # is still in the backlog is fetched by its ID, and `is_owed` then tests every game.
        waiting_ids = [position.game_id for position in self._backlog.practice]
        placeholders = ", ".join("?" for _ in waiting_ids)
        stored = self._games(f"{practice.IS_OWED} OR id IN ({placeholders})", *waiting_ids)
        results = self.practised()
        return [game for game in self._with_backlog(stored) if practice.is_owed(game, results)]

    def remember_practice(self, position: Origin, retired: bool) -> None:
        """Store a result of Practice. `retired` says that the position was answered correctly."""
        self._backlog.practice[position] = retired
        self.flush()

    # Settings

    def setting(self, name: str) -> object:
        return self._settings().get(name)

    def last_rules(self) -> Rules:
        """The rules that the player chose last, or Quick if no valid rules are stored."""
        try:
            return Rules.of(self._settings())
        except (KeyError, Refusal):
            return PRESETS["quick"]

    def lessons_done(self) -> set[str]:
        """The keys of the lessons that the player has done."""
        names = [str(name) for name in self._settings()]
        lesson_names = [name for name in names if name.startswith(LESSON_PREFIX)]
        return {name.removeprefix(LESSON_PREFIX) for name in lesson_names}

    def remember_lesson(self, key: str) -> None:
        self.remember({LESSON_PREFIX + key: 1})

    def remember(self, settings: Mapping[str, int | str]) -> None:
        """Store the settings, unless they are stored already."""
        known = self._settings()
        if any(known.get(name) != value for name, value in settings.items()):
            self._backlog.settings.update(settings)
            self.flush()

    def _settings(self) -> dict[str, Any]:
        stored = dict(self.database.select("SELECT name, value FROM settings"))
        return stored | self._backlog.settings

    # Finding games

    def _under_way(self, condition: str, *parameters: object) -> list[Game]:
        """The unfinished games that meet the SQL condition, latest first.

        SQL cannot test the backlog, so the backlog's unfinished games are all included.
        """
        stored = self._games(f"{IS_UNDER_WAY} AND {condition}", *parameters)
        return [game for game in self._with_backlog(stored) if not game.over]

    def _with_backlog(self, stored: list[Game]) -> list[Game]:
        """All the games in the backlog, latest first, and then the rest of the stored ones."""
        others = [game for game in stored if game.id not in self._backlog.changes]
        return [*reversed(self._backlog.games), *others]

    def _games(self, condition: str, *parameters: object, most: int = _MOST_LISTED) -> list[Game]:
        return [saved.game for saved in self._read_saved(condition, *parameters, most=most)]

    def _read_saved(
        self, condition: str, *parameters: object, most: int = _MOST_LISTED
    ) -> list[Saved]:
        """The latest stored games that meet the condition, latest first."""
        read = partial(
            read_games,
            condition=condition,
            parameters=parameters,
            most=most,
            on_unreadable=self.database.report_unreadable_game,
        )
        return self.database.read(read) or []


def _is_same_challenge(game: Game, other: Game) -> bool:
    return game.salt == other.salt and game.rules == other.rules and game.code == other.code
