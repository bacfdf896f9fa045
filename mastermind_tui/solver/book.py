"""The opening book, which `make book` writes: answers too slow to find while a player waits.

`proven` has the first two guesses on the four-place boards. Each position stands once, under
the renaming that makes its guess the lowest of its kind, with an answer for 1, 2, 3… guesses
left; the last holds for any more. `lines` has guesses, found by trial, that rescue codes which
the estimates would leave unbroken.
"""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TypedDict

from mastermind_tui.game import wording
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.cost import LOSS, Answer
from mastermind_tui.solver.estimate import estimated_cost
from mastermind_tui.solver.position import Position

PATH = Path(__file__).with_name("book.json")

Entry = list[tuple[str, int, int]]  # the guess, the codes unbroken, the guesses spent


class Book(TypedDict):
    proven: dict[str, Entry]
    lines: dict[str, str]


def key(rules: Rules, turns: Iterable[Turn]) -> str:
    board = f"{rules.length}x{rules.symbols}{' repeats' * rules.repeats}{' hard' * rules.hard}"
    return " ".join([board, *map(wording.clue, turns)])


def line_key(position: Position) -> str:
    return f"{key(position.rules, position.turns)} in {position.rules.guesses}"


def look_up(position: Position) -> Answer | None:
    if stored := _book()["lines"].get(line_key(position)):
        guess = tuple(map(int, stored))
        return Answer(guess, estimated_cost(position, guess), proven=False)
    return _proven(position) if len(position.played) <= 1 else None


def _proven(position: Position) -> Answer | None:
    rules, turns = position.rules, position.turns[:1]
    played = turns[0].guess if turns else (1,) * rules.length
    # The order of numbers and of places that turns 5362 into 1234, or 4644 into 1112.
    numbers = sorted(rules.numbers, key=lambda number: -played.count(number))
    places = sorted(range(rules.length), key=lambda place: numbers.index(played[place]))
    lowest = tuple(numbers.index(played[place]) + 1 for place in places)
    entry = _book()["proven"].get(key(rules, (turn._replace(guess=lowest) for turn in turns)))
    if entry is None:
        return None
    stored, unbroken, guesses = entry[min(position.left, len(entry)) - 1]
    guess = tuple(numbers[int(stored[places.index(place)]) - 1] for place in range(rules.length))
    return Answer(guess, unbroken * LOSS + guesses, proven=True)


@cache
def _book() -> Book:
    book: Book = json.loads(PATH.read_text(encoding="utf-8"))
    return book
