"""The daily puzzle: the same for everyone on a date, from easy on Monday to hardest on Sunday.

`daily_puzzles.json` has a list of puzzles for each weekday, and no two of its puzzles are disguised
versions of each other. Each week uses the next puzzle in each list, in a disguise that is derived
from the date. Changing that file, or the way this module chooses and disguises a puzzle, would
change the puzzles of past days.

A disguise swaps the numbers and reorders the positions. A level is a board and a difficulty.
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
    """The puzzle for this day, or for today if no day is given.

    The game's ID is made from the date, so opening a day again does not store a second game.
    """
    day = playable_day(day)
    weekday = _WEEK[day.weekday()]
    lines = _lines_by_weekday()[weekday.name]
    week_number = day.toordinal() // len(_WEEK)
    puzzle = Puzzle.read(lines[week_number % len(lines)])
    disguise = _disguise_of(day, weekday.level)
    game = puzzle.in_disguise(disguise).as_game(weekday.level)
    return replace(game, day=day, id=f"daily puzzle {day}")


@cache
def _lines_by_weekday() -> dict[str, list[str]]:
    """Each weekday's puzzles. A line is one puzzle, written as its code and then its guesses."""
    lines: dict[str, list[str]] = json.loads(_FILE.read_text(encoding="utf-8"))
    return lines


def _disguise_of(day: date, level: Level) -> Disguise:
    new_numbers = _shuffled(level.rules.numbers, seed=f"{day} number")
    old_places = _shuffled(range(level.length), seed=f"{day} place")
    return Disguise(new_numbers, old_places)


def _shuffled(items: Iterable[int], seed: str) -> list[int]:
    """The items in an order that depends only on the seed.

    A hash is used because the results of `random.shuffle` may change between Python versions.
    """
    return sorted(items, key=lambda item: digest(f"mastermind-tui daily puzzle {seed} {item}"))
