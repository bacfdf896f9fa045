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

# A game is "owed" if it has to come back in Practice. This is the function `is_owed` in SQL.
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
        for sign, guess in _RESULT.findall(str(text)):
            results[Origin(game_id, int(guess))] = sign == "+"
    return results


def is_owed(game: Game, results: Mapping[Origin, bool]) -> bool:
    """Whether the game has to come back in Practice. `results` are those of `read_results`.

    A game that has been practised is owed while any of its positions is missed. Any other game is
    owed only if it is a puzzle that was not solved.
    """
    own_results = [retired for position, retired in results.items() if position.game_id == game.id]
    if own_results:
        return not all(own_results)
    return game.is_puzzle and game.over and not game.won
