"""The opening book, which `make book` writes: answers too slow to find while a player waits.

A position stands once, in its standard naming. Its answers are listed by the guesses left: "5" is
for exactly five, and "6+" for six or more.
"""

import json
from functools import cache
from pathlib import Path

from mastermind_tui.game.rules import Code
from mastermind_tui.solver.cost import LOSS, Choice
from mastermind_tui.solver.position import Position

PATH = Path(__file__).with_name("book.json")

# By guesses left: the guess, the codes that stay unbroken, and the guesses spent on all codes.
Entry = dict[str, tuple[str, int, int]]
Entries = dict[str, Entry]  # by the key of the position


def look_up(entries: Entries, position: Position) -> Choice | None:
    """The answer to a position that is in its standard naming."""
    entry = entries.get(key(position), {})
    for left in (f"{position.left}", *(f"{least}+" for least in range(position.left, 0, -1))):
        if left in entry:
            digits, unbroken, guesses = entry[left]
            guess = tuple(int(digit, 16) for digit in digits)
            return Choice(guess, unbroken * LOSS + guesses, proven=position.space.is_small)
    return None


def key(position: Position) -> str:
    """`4x6 repeats 1122=3,1`."""
    rules = position.rules
    words = [f"{rules.length}x{rules.symbols}"]
    words += [setting for setting in ("repeats", "hard") if getattr(rules, setting)]
    for guess, (correct, in_position) in sorted(position.telling):
        words.append(f"{_digits(guess)}={correct},{in_position}")
    return " ".join(words)


def entry_of(guess: Code, cost: int, left: int, *, or_more: bool) -> Entry:
    return {f"{left}+" if or_more else f"{left}": (_digits(guess), *divmod(cost, LOSS))}


@cache
def entries() -> Entries:
    stored: Entries = json.loads(PATH.read_text(encoding="utf-8"))
    return stored


def write(entries: Entries) -> None:
    """Write the book, one entry to a line so that a change to it reads well."""
    lines = (f"{json.dumps(key)}: {json.dumps(entries[key])}" for key in sorted(entries))
    PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _digits(guess: Code) -> str:
    """The guess in hexadecimal, so that the tenth symbol takes one digit too."""
    return "".join(f"{number:x}" for number in guess)
