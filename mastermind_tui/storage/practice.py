"""Stores how the positions of a game went in Practice.

A position is the board before one guess of a game. A position that the player misses comes back in
Practice. Once it is answered correctly it "retires", and is not asked again.

The results are kept in the column `practised` of the game's row. For example, `+3 -5` says that the
position before guess 3 has retired, and that the position before guess 5 was missed.
"""

import re
import sqlite3
from collections.abc import Mapping

from mastermind_tui.game.state import Game, Origin
from mastermind_tui.storage.conditions import IS_PUZZLE
from mastermind_tui.storage.database import Database

# A game is "owed" if it has to come back in Practice. This SQL makes the same test as `is_owed`.
IS_OWED = f"(practised LIKE '%-%' OR (practised = '' AND {IS_PUZZLE} AND ended AND NOT won))"

_RESULT = re.compile(r"([+-])(\d\d?)")


def write_result(connection: sqlite3.Connection, position: Origin, *, retired: bool) -> None:
    """Add the result to its game's row, in place of an earlier miss of that position."""
    miss = f"-{position.guess} "
    result = f"+{position.guess} " if retired else miss
    # This deletes the miss from the text, if it is there, and appends the result.
    statement = "UPDATE games SET practised = replace(practised, ?, '') || ? WHERE id = ?"
    connection.execute(statement, [miss, result, position.game_id])


def read_results(database: Database) -> dict[Origin, bool]:
    """For each position that has been practised, whether it has retired."""
    results = {}
    for game_id, text in database.select("SELECT id, practised FROM games WHERE practised != ''"):
        for sign, guess_number in _RESULT.findall(str(text)):
            results[Origin(game_id, int(guess_number))] = sign == "+"
    return results


def is_owed(game: Game, results: Mapping[Origin, bool]) -> bool:
    """Whether the game has to come back in Practice. `results` comes from `read_results`.

    A game that has been practised is owed until all its practised positions have retired. A game
    that has not been practised is owed only if it is a puzzle that ended unsolved.
    """
    retired_flags = [
        retired for position, retired in results.items() if position.game_id == game.id
    ]
    if retired_flags:
        return not all(retired_flags)
    return game.is_puzzle and game.over and not game.won
