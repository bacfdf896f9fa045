"""A game as a row of the table and back: its rules, its code and its guesses, replayed."""

import sqlite3
import time
from dataclasses import asdict, replace
from datetime import date, datetime
from typing import NamedTuple

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.notes import NO_NOTES, Mark, Notes
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import GRADES, Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_guess, read_number

CONTINUABLE = "ended = 0 AND (made OR draft || notes || ticks != '' OR NOT counted)"
SENSELESS = (ValueError, TypeError, AttributeError, LookupError, OverflowError)


class Saved(NamedTuple):
    game: Game
    draft: Draft | None = None


def to_row(game: Game, draft: Draft | None = None, notes: Notes = NO_NOTES) -> dict[str, object]:
    cells = draft.cells if draft and not game.over else ()
    crossed = [_marked(notes, place) for place in range(game.rules.length)]
    return asdict(game.rules) | {
        "id": game.id,
        "code": wording.digits(game.code),
        "played": " ".join(wording.digits(turn.guess) for turn in game.turns),
        "draft": "".join(str(number or ".") for number in cells) if any(cells) else "",
        "notes": ",".join(crossed) if any(crossed) else "",
        "ticks": _marked(notes, None),
        "resigned": game.resigned,
        "helped": game.helped,
        "counted": game.counted,
        "day": game.day.isoformat() if game.day else None,
        "grade": game.grade,
        "salt": game.salt,
        "started": game.started.isoformat(),
        "updated": time.time(),
    }


def from_row(row: sqlite3.Row) -> Saved:
    """Raises one of `SENSELESS` if the row makes no sense."""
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
        grade=row["grade"],
    )
    if game.grade not in (None, *GRADES):
        raise ValueError("its grade is unknown")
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


def notes_from_row(row: sqlite3.Row) -> Notes:
    """The marks that make sense: a spoilt note is no reason to give up its game."""
    rules = Rules.of(dict(row))
    by_place = str(row["notes"]).split(",")[: rules.length]
    return frozenset(
        Mark(place, number)
        for place, marked in (*enumerate(by_place), (None, str(row["ticks"])))
        for number in rules.numbers
        if str(number) in marked
    )


def _marked(notes: Notes, place: int | None) -> str:
    return wording.digits(tuple(sorted(mark.number for mark in notes if mark.place == place)))
