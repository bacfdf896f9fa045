"""A game as a row of the table and back: its rules, its code and its guesses, replayed."""

import sqlite3
import time
from dataclasses import asdict, replace
from datetime import date, datetime
from typing import NamedTuple

from mastermind_tui.game import wording
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.reading import read_guess, read_number
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game


class Saved(NamedTuple):
    game: Game
    draft: Draft | None = None


def to_row(game: Game, draft: Draft | None = None) -> dict[str, object]:
    cells = draft.cells if draft and not game.over else ()
    return asdict(game.rules) | {
        "id": game.id,
        "code": wording.digits(game.code),
        "played": " ".join(wording.digits(turn.guess) for turn in game.turns),
        "draft": "".join(str(number or ".") for number in cells) if any(cells) else "",
        "resigned": game.resigned,
        "helped": game.helped,
        "counted": game.counted,
        "day": game.day and game.day.isoformat(),
        "salt": game.salt,
        "started": game.started.isoformat(),
        "updated": time.time(),
    }


def from_row(row: sqlite3.Row) -> Saved:
    """May raise `ValueError`, `TypeError` or `AttributeError` if the row makes no sense."""
    rules = Rules.of(dict(row))
    game = Game(
        rules,
        read_guess(row["code"], rules),
        helped=bool(row["helped"]),
        counted=bool(row["counted"]),
        day=date.fromisoformat(row["day"]) if row["day"] else None,
        started=datetime.fromisoformat(row["started"]),
        id=row["id"],
        salt=int(row["salt"]),
    )
    if not rules.allows(game.code):
        raise ValueError("its code breaks its rules")
    for guess in row["played"].split():
        game = game.play(read_guess(guess, rules))
    cells = tuple(
        None if cell == "." else read_number(cell, place, rules.symbols)
        for place, cell in enumerate(row["draft"], 1)
    )
    draft = Draft.of(cells) if len(cells) == rules.length else None
    return Saved(replace(game, resigned=bool(row["resigned"])), draft)
