"""Turns a game into a row of the table, and back again by replaying its guesses."""

import sqlite3
import time
from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import date, datetime
from typing import NamedTuple

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.ladder import LEVELS
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Marks
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_guess, read_number

CONTINUABLE = "ended = 0 AND (made OR draft || marks != '' OR NOT counted)"
# What reading a row may raise, if it was damaged or edited by hand.
ROW_ERRORS = (ValueError, TypeError, AttributeError, LookupError, OverflowError)


class Saved(NamedTuple):
    game: Game
    draft: Draft | None = None
    notes: Marks = ()


def to_row(game: Game, draft: Draft | None = None, notes: Marks = ()) -> dict[str, object]:
    cells = draft.cells if draft and not game.over else ()
    return asdict(game.rules) | {
        "id": game.id,
        "code": wording.digits(game.code),
        "played": " ".join(wording.digits(turn.guess) for turn in game.turns),
        "draft": "".join(str(number or ".") for number in cells) if any(cells) else "",
        "marks": " ".join(map(_written, notes)),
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
    """Raises one of `ROW_ERRORS` if the row makes no sense."""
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
    if game.grade is not None and game.level not in LEVELS:
        raise ValueError("its level is unknown")
    if not rules.allows(game.code):
        raise ValueError("its code breaks its rules")
    for guess in row["played"].split():
        game = game.play(read_guess(guess, rules))
    cells = tuple(
        None if cell == "." else read_number(cell, place, rules.symbols)
        for place, cell in enumerate(row["draft"], 1)
    )
    draft = Draft.of(cells) if len(cells) == rules.length else None
    notes = tuple(dict.fromkeys(_read_marks(str(row["marks"]), rules)))
    return Saved(replace(game, resigned=bool(row["resigned"])), draft, notes)


def _written(mark: Fact) -> str:
    numbers = str(mark.number) * mark.copies
    cells = numbers if mark.place is None else f"{',' * mark.place}{numbers},"
    return f"{'+' if mark.holds else '-'}{cells}"


def _read_marks(text: str, rules: Rules) -> Iterator[Fact]:
    """The marks that make sense, since a spoilt note is no reason to give up its game."""
    for word in text.split():
        for place, cell in enumerate(word.split(",")[: rules.length]):
            for number in rules.numbers:
                if copies := cell.count(str(number)):
                    fact = Fact(number, place) if "," in word else Fact(number, copies=copies)
                    yield fact if word[0] == "+" else fact.opposite
