"""The daily puzzle: the same for everyone on a date, from easy on Monday to hardest on Sunday.

The file beside this one has a list of puzzles for each weekday, and no puzzle in it is another in
disguise. Each week takes the next of every list, and a hash of the date disguises it. A change to
that file, or to how this one chooses and disguises, would change the puzzles of past days.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mastermind_tui.game.daily import digest, playable_day
from mastermind_tui.game.ladder import Level
from mastermind_tui.game.puzzles import Disguise, Puzzle
from mastermind_tui.game.state import Game

_FILE = Path(__file__).with_name("daily_puzzles.json")


class _Weekday(NamedTuple):
    name: str
    level: Level


_WEEK = (
    _Weekday("Monday", Level(3, 6, "easy")),
    _Weekday("Tuesday", Level(4, 6, "easy")),
    _Weekday("Wednesday", Level(5, 8, "easy")),
    _Weekday("Thursday", Level(4, 6, "medium")),
    _Weekday("Friday", Level(4, 6, "hard")),
    _Weekday("Saturday", Level(5, 8, "medium")),
    _Weekday("Sunday", Level(5, 8, "hard")),
)


def daily_puzzle(day: date | None = None) -> Game:
    """The puzzle of a day, today's unless given. Its ID holds the day, so it is stored once."""
    day = playable_day(day)
    weekday = _WEEK[day.weekday()]
    lines = _lines_by_weekday()[weekday.name]
    week = day.toordinal() // len(_WEEK)
    puzzle = Puzzle.read(lines[week % len(lines)])
    disguise = _disguise_of(day, weekday.level)
    game = puzzle.in_disguise(disguise).as_game(weekday.level)
    return replace(game, day=day, id=f"daily puzzle {day}")


@cache
def _lines_by_weekday() -> dict[str, list[str]]:
    lines: dict[str, list[str]] = json.loads(_FILE.read_text(encoding="utf-8"))
    return lines


def _disguise_of(day: date, level: Level) -> Disguise:
    names = _shuffled(level.rules.numbers, seed=f"{day} number")
    places = _shuffled(range(level.length), seed=f"{day} place")
    return Disguise(names, places)


def _shuffled(items: Iterable[int], seed: str) -> list[int]:
    """The items in an order that the seed decides, in every version of Python."""
    return sorted(items, key=lambda item: digest(f"mastermind-tui daily puzzle {seed} {item}"))
