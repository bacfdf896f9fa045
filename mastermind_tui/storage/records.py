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
from mastermind_tui.game.marks.marking import Mark, Marks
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
    marks: Marks = ()


def to_row(game: Game, draft: Draft | None = None, marks: Marks = ()) -> dict[str, object]:
    cells = draft.cells if draft and not game.over else ()
    return asdict(game.rules) | {
        "id": game.id,
        "code": wording.digits(game.code),
        "played": " ".join(wording.digits(turn.guess) for turn in game.turns),
        "draft": "".join(wording.digit(number) if number else "." for number in cells)
        if any(cells)
        else "",
        "marks": " ".join(map(_written, marks)),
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
    marks = tuple(dict.fromkeys(_read_marks(str(row["marks"]), rules)))
    return Saved(replace(game, resigned=bool(row["resigned"])), draft, marks)


def _written(mark: Mark) -> str:
    """A mark as it is stored: `-4`, `+44`, `+,4,` or `+4@3`. The schema explains the forms."""
    fact = mark.fact
    sign = "+" if fact.holds else "-"
    cells = wording.digit(fact.number) * fact.copies
    if fact.place is not None:
        cells = "," * fact.place + cells + ","
    chip = "" if mark.chip is None else f"@{mark.chip + 1}"
    return sign + cells + chip


def _read_marks(text: str, rules: Rules) -> Iterator[Mark]:
    """The marks that make sense, since a spoilt mark is no reason to give up its game."""
    place_of_position = {str(place + 1): place for place in range(rules.length)}
    for word in text.split():
        claim, _, position = word.partition("@")
        for fact in _facts_in(claim, rules):
            holds = claim.startswith("+")
            yield Mark(fact if holds else fact.opposite, place_of_position.get(position))


def _facts_in(claim: str, rules: Rules) -> Iterator[Fact]:
    """The facts that a stored mark is about. Those of formats 2 and 3 hold several: `-12,,5,`."""
    is_about_places = "," in claim
    for place, cell in enumerate(claim.split(",")[: rules.length]):
        for number in rules.numbers:
            copies = cell.count(wording.digit(number))
            if copies:
                yield Fact(number, place) if is_about_places else Fact(number, copies=copies)
