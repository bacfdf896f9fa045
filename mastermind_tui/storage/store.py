"""Saves and finds games, settings and results for the front ends. Statistics are elsewhere.

Changes go through the backlog, where they wait if they cannot be written. Queries that are needed
to go on playing look at both the file and the backlog.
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

_MOST_LISTED = 20  # A list takes no more games than this from the file, unless it is told to.


class Store:
    def __init__(self, database: Database | None = None) -> None:
        self.database = database or Database(default_path())
        self._backlog = Backlog(self.database)

    # Saving

    def save(
        self, game: Game, draft: Draft | None = None, *, marks: MarkChanges | None = None
    ) -> Game:
        """Store a game. Returns it as it now stands, for another window may have moved first.

        Without a draft, the half-typed row that is stored stays. `marks` are those that have
        changed, each with whether it is now made.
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
        found = self._saved("id = ?", game.id)
        saved = found[0] if found else Saved(game)
        if change := self._backlog.changes.get(game.id):
            saved = change.applied_to(saved)
        if not saved.game.turns:
            # Until its first guess, a daily may still change to or from hard mode.
            return saved._replace(game=replace(saved.game, rules=game.rules))
        return saved

    def game_to_open(self, new: Game) -> Game:
        """The game to open when the player asks for the puzzle or challenge `new`.

        If the same challenge, or a puzzle of the same level, is under way, that game is returned.
        A daily or a posted puzzle needs no search: its ID never varies, so `current` finds it.
        """
        if new.day or new.posted:
            return new
        if level := new.ladder_level:
            under_way = self._under_way(f"{IS_LADDER_PUZZLE} AND {HAS_LEVEL}", *level)
            return next((game for game in under_way if game.ladder_level == level), new)
        return self._challenge_to_open(new)

    def _challenge_to_open(self, new: Game) -> Game:
        """The game to open for a challenge, which depends on whether it has been played before.

        An unplayed challenge opens as `new`, and one that is under way is continued. A finished
        one opens as a replay, which does not count in the statistics.
        """
        candidates = self._with_backlog(self._games("salt = ?", new.salt))
        earlier = [game for game in candidates if _is_same_challenge(game, new)]
        if not earlier:
            return new
        replay = Game(new.rules, new.code, salt=new.salt, counted=False, replayed=True)
        return next((game for game in earlier if not game.over), replay)

    # Games that are over

    def latest_finished(self, record: Record | None = None, most: int = _MOST_LISTED) -> list[Game]:
        """The latest games that were played out, latest first and at most `most`, 20 by default.

        With a record, only the games under its rules are returned. Puzzles are never returned.
        """
        if record is None:
            return self._games(f"{WAS_PLAYED_OUT} AND NOT {IS_PUZZLE}", most=most)
        if record.daily:
            return self._games(f"{WAS_PLAYED_OUT} AND {IS_DAILY_GAME}", most=most)
        if record.of_puzzles or record.rules is None:
            return []
        condition = f"{WAS_PLAYED_OUT} AND {IS_ORDINARY_GAME} AND {HAS_RULES}"
        return self._games(condition, *astuple(record.rules), most=most)

    def last_finished(self) -> Game | None:
        games = self.latest_finished(most=1)
        return games[0] if games else None

    def has_finished_classic(self) -> bool:
        """Whether a game under classic rules, hard or not, has been played out. A daily is one."""
        classic = PRESETS["classic"]
        query = f"""SELECT 1 FROM games WHERE {WAS_PLAYED_OUT} AND NOT {IS_PUZZLE}
            AND (length, guesses, symbols, repeats) = (?, ?, ?, ?) LIMIT 1"""
        rules = (classic.length, classic.guesses, classic.symbols, classic.repeats)
        return bool(self.database.select(query, *rules))

    def has_played_fewer_than(self, games: int) -> bool:
        """Whether fewer than so many games and puzzles have been played out."""
        query = f"SELECT 1 FROM games WHERE {WAS_PLAYED_OUT} LIMIT ?"
        return len(self.database.select(query, games)) < games

    def puzzle_results(self) -> list[Result]:
        """How each puzzle of the ladder ended, oldest first."""
        # A plus sign stops SQLite from using a column's index, so it uses the index of puzzles.
        query = f"""SELECT {LEVEL}, won, helped, under_first_ladder FROM games
            WHERE {IS_LADDER_PUZZLE} AND +ended AND sound ORDER BY +rowid"""
        results = []
        for *level, won, helped, under_first_ladder in self.database.select(query):
            result = Result(
                Level(*level),
                solved=bool(won),
                helped=bool(helped),
                under_first_ladder=bool(under_first_ladder),
            )
            results.append(result)
        for game in self._backlog.games:
            if game.over and game.ladder_level:
                results.append(Result(game.ladder_level, solved=game.won, helped=game.helped))
        return [result for result in results if result.level in LEVELS]

    # Practice

    def practised(self) -> dict[Origin, bool]:
        """For each position that has been practised, whether a right answer has retired it."""
        return practice.read_results(self.database) | self._backlog.practice

    def to_practise(self) -> list[Game]:
        """The games that come back in Practice: missed puzzles, and any with a missed position."""
        # The file does not know of results in the backlog, so their games are fetched by ID.
        waiting_ids = [position.game_id for position in self._backlog.practice]
        placeholders = ", ".join("?" for _ in waiting_ids)
        stored = self._games(f"{practice.IS_OWED} OR id IN ({placeholders})", *waiting_ids)
        results = self.practised()
        return [game for game in self._with_backlog(stored) if practice.is_owed(game, results)]

    def remember_practice(self, position: Origin, retired: bool) -> None:
        self._backlog.practice[position] = retired
        self.flush()

    # Settings

    def setting(self, name: str) -> object:
        return self._settings().get(name)

    def last_rules(self) -> Rules:
        try:
            return Rules.of(self._settings())
        except (KeyError, Refusal):
            return PRESETS["quick"]

    def lessons_done(self) -> set[str]:
        """The keys of the lessons that the player has done."""
        names = [str(name) for name in self._settings()]
        lessons = [name for name in names if name.startswith(LESSON_PREFIX)]
        return {name.removeprefix(LESSON_PREFIX) for name in lessons}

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
        """Unfinished games: all those in the backlog, and stored ones that meet the condition."""
        stored = self._games(f"{IS_UNDER_WAY} AND {condition}", *parameters)
        return [game for game in self._with_backlog(stored) if not game.over]

    def _with_backlog(self, stored: list[Game]) -> list[Game]:
        """All the games in the backlog, latest first, and then the rest of the stored ones."""
        others = [game for game in stored if game.id not in self._backlog.changes]
        return [*reversed(self._backlog.games), *others]

    def _games(self, condition: str, *parameters: object, most: int = _MOST_LISTED) -> list[Game]:
        return [saved.game for saved in self._saved(condition, *parameters, most=most)]

    def _saved(self, condition: str, *parameters: object, most: int = _MOST_LISTED) -> list[Saved]:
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
