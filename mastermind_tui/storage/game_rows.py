"""Turns a game into a row of the table, and back again by replaying its guesses.

A puzzle's "grade" is its difficulty. Its "level" on the ladder of puzzles is its grade together
with the size of its board.
"""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict, replace
from datetime import date, datetime
from typing import NamedTuple

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.ladder import GRADES, LEVELS
from mastermind_tui.game.marks.marking import Marks
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_guess, read_number
from mastermind_tui.storage.stored_marks import read_marks, written_marks

# Reading a row may raise any of these, if it was damaged or edited by hand.
ROW_ERRORS = (ValueError, TypeError, AttributeError, LookupError, OverflowError)

_GAP = "."  # This stands for an empty cell of the half-typed row.


class Saved(NamedTuple):
    """A game, with the player's half-typed row and marks."""

    game: Game
    draft: Draft | None = None
    marks: Marks = ()


def write_game(connection: sqlite3.Connection, saved: Saved) -> None:
    """Store the game, replacing any stored game that has the same ID.

    The new row gets the highest rowid, so `read_games` treats the game as the latest.
    """
    row = to_row(saved.game, saved.draft, saved.marks)
    columns = ", ".join(row)
    placeholders = ", ".join(f":{column}" for column in row)
    connection.execute(f"REPLACE INTO games ({columns}) VALUES ({placeholders})", row)


def read_games(
    connection: sqlite3.Connection,
    condition: str,
    parameters: Sequence[object],
    *,
    most: int,
    on_unreadable: Callable[[], None],
) -> list[Saved]:
    """The latest games that meet an SQL condition, latest first, and no more than `most`.

    A row that cannot be read as a game is skipped, and `on_unreadable` is called for it.
    """
    query = f"SELECT * FROM games WHERE {condition} ORDER BY rowid DESC"
    games: list[Saved] = []
    connection.row_factory = sqlite3.Row
    with closing(connection.execute(query, parameters)) as rows:
        for row in rows:
            try:
                games.append(_from_row(row))
            except ROW_ERRORS:
                on_unreadable()
            if len(games) == most:
                break
    return games


def to_row(game: Game, draft: Draft | None = None, marks: Marks = ()) -> dict[str, object]:
    """The game's values, by the names of their columns."""
    return asdict(game.rules) | {
        "id": game.id,
        "code": wording.digits(game.code),
        "played": " ".join(wording.digits(turn.guess) for turn in game.turns),
        "draft": "" if game.over else _written_draft(draft),
        "marks": written_marks(marks),
        "resigned": game.resigned,
        "helped": game.helped,
        "counted": game.counted,
        "posted": game.posted,
        "replayed": game.replayed,
        "day": game.day.isoformat() if game.day else None,
        "grade": game.grade,
        "salt": game.salt,
        "started": game.started.isoformat(),
        "updated": time.time(),
    }


def _from_row(row: sqlite3.Row) -> Saved:
    """The game that a row holds. It raises one of `ROW_ERRORS` if the row makes no sense."""
    game = _unplayed_game(row)
    _check_could_be_dealt(game)
    for guess in row["played"].split():
        game = game.play(read_guess(guess, game.rules))
    return Saved(
        replace(game, resigned=bool(row["resigned"])),
        _read_draft(row["draft"], game.rules),
        read_marks(str(row["marks"]), game.rules),
    )


def _unplayed_game(row: sqlite3.Row) -> Game:
    """The game that a row holds, as it was before its first guess."""
    rules = Rules.of(dict(row))
    return Game(
        rules,
        read_guess(row["code"], rules),
        helped=bool(row["helped"]),
        counted=bool(row["counted"]),
        day=date.fromisoformat(row["day"]) if row["day"] else None,
        started=datetime.fromisoformat(row["started"]),
        id=row["id"],
        salt=int(row["salt"]),
        grade=row["grade"],
        posted=bool(row["posted"]),
        replayed=bool(row["replayed"]),
    )


def _check_could_be_dealt(game: Game) -> None:
    """Raise a `ValueError` if no version of the program could have dealt this game."""
    if not game.rules.allows(game.code):
        raise ValueError("its code breaks its rules")
    if game.grade is not None and game.grade not in GRADES:
        raise ValueError("its grade is unknown")
    if game.ladder_level and game.ladder_level not in LEVELS:
        raise ValueError("its level is unknown")
    # A posted puzzle is one that the player brought, so it is neither a daily nor on the ladder.
    if game.posted and (game.day or game.grade):
        raise ValueError("a posted puzzle has no day and no grade")


def _written_draft(draft: Draft | None) -> str:
    """The half-typed row, as in `8.7..`. It is empty if no cell is filled."""
    if draft is None or not any(draft.cells):
        return ""
    return "".join(wording.digit(number) if number else _GAP for number in draft.cells)


def _read_draft(text: str, rules: Rules) -> Draft | None:
    """Read a half-typed row such as `8.7..`. Returns None if it is not as long as the code."""
    cells = tuple(
        None if digit == _GAP else read_number(digit, position, rules.symbols)
        for position, digit in enumerate(text, 1)
    )
    return Draft.of(cells) if len(cells) == rules.length else None
