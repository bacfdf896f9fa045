"""How the positions of a game went in Practice.

A position is the board before one guess of a game. It retires once it is answered rightly, and
comes back while it is missed. The game's row keeps the results, by the number of the guess:
`+3 -5` says that the position before guess 3 has retired, and the one before guess 5 was missed.
"""

import re
import sqlite3
from collections.abc import Mapping

from mastermind_tui.game.state import Game, Origin
from mastermind_tui.storage.conditions import IS_PUZZLE
from mastermind_tui.storage.database import Database

# This is `is_owed` in SQL.
IS_OWED = f"(practised LIKE '%-%' OR (practised = '' AND {IS_PUZZLE} AND ended AND NOT won))"

_RESULT = re.compile(r"([+-])(\d\d?)")


def write_result(connection: sqlite3.Connection, position: Origin, *, retired: bool) -> None:
    """Add the result to its game's row, in place of an earlier miss of that position."""
    miss = f"-{position.guess} "
    result = f"+{position.guess} " if retired else miss
    statement = "UPDATE games SET practised = replace(practised, ?, '') || ? WHERE id = ?"
    connection.execute(statement, [miss, result, position.game_id])


def read_results(database: Database) -> dict[Origin, bool]:
    """Whether each position that has been practised has retired."""
    results = {}
    for game_id, text in database.select("SELECT id, practised FROM games WHERE practised != ''"):
        for sign, guess in _RESULT.findall(str(text)):
            results[Origin(game_id, int(guess))] = sign == "+"
    return results


def is_owed(game: Game, results: Mapping[Origin, bool]) -> bool:
    """Whether the game has a position missed in Practice, or is a missed puzzle yet to go there."""
    have_retired = [retired for position, retired in results.items() if position.game_id == game.id]
    if have_retired:
        return not all(have_retired)
    return game.is_puzzle and game.over and not game.won
