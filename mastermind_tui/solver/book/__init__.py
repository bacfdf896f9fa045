"""The opening book, which `make book` writes: answers too slow to find while a player waits.

Each board has a file in `boards/`. Positions that differ only by renaming numbers or reordering
places, such as those after 1122=3,1 and 3443=3,1, are stored once, in a form called the *standard
naming*. The key is made of the *telling* turns, which are those that ruled something out. A
position's answers are listed by the guesses left: "5" is for exactly five, "6+" for six or more.
Such a string is the answer's *label*.
"""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from mastermind_tui.game.rules import DIGITS, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.solver.cost import LOSS, Choice
from mastermind_tui.solver.position import Position

FOLDER = Path(__file__).with_name("boards")


class StoredChoice(NamedTuple):
    """A guess and its cost, as the book writes them. The cost is split into its two parts."""

    digits: str
    unbroken_count: int  # the codes that are not broken in time
    guess_count: int  # the guesses spent on all the codes that fit

    @classmethod
    def of(cls, choice: Choice) -> Self:
        unbroken_count, guess_count = divmod(choice.cost, LOSS)
        return cls(wording.digits(choice.guess), unbroken_count, guess_count)

    def as_choice(self, *, proven: bool) -> Choice:
        guess = tuple(DIGITS.index(digit) + 1 for digit in self.digits)
        return Choice(guess, self.unbroken_count * LOSS + self.guess_count, proven)


Entry = dict[str, StoredChoice]  # the answers to one position, by the guesses left
Entries = dict[str, Entry]  # the positions of one board, by their keys


def look_up(entries: Entries, position: Position) -> Choice | None:
    """The book's answer, if it has one, to a position that is in its standard naming."""
    entry = entries.get(key(position.telling), {})
    # With three guesses left, the labels that apply are "3", "3+", "2+" and "1+", in that order.
    labels = [f"{position.left}"]
    labels += [f"{fewest}+" for fewest in range(position.left, 0, -1)]
    for label in labels:
        if label in entry:
            # The search tried every guess on a small board, but only some on a large one.
            return entry[label].as_choice(proven=position.space.is_small)
    return None


def key(turns: Iterable[Turn]) -> str:
    """The key of the position after these turns: `1122=3,1 1213=2,0`, or `start` before any."""
    rows = [
        f"{wording.digits(guess)}={feedback.correct},{feedback.in_position}"
        for guess, feedback in sorted(turns)
    ]
    return " ".join(rows) or "start"


def entry_of(choice: Choice, left: int, *, or_more: bool) -> Entry:
    """An entry with one answer, for exactly `left` guesses left or, with `or_more`, at least."""
    label = f"{left}+" if or_more else f"{left}"
    return {label: StoredChoice.of(choice)}


def board_name(rules: Rules) -> str:
    """The name of a board's file: `4x6`, or `4x6-no-repeats-hard`."""
    name = f"{rules.length}x{rules.symbols}"
    if not rules.repeats:
        name += "-no-repeats"
    if rules.hard:
        name += "-hard"
    return name


def read(rules: Rules) -> Entries:
    """All that the book holds for a board, which may be nothing."""
    return _read_file(_path(rules))


def write(rules: Rules, entries: Entries) -> None:
    """Replace a board's entries. Each gets a line of its own, so that a diff is easy to read."""
    path = _path(rules)
    if not entries:
        path.unlink(missing_ok=True)
        return
    lines = [f"{json.dumps(key)}: {json.dumps(entries[key])}" for key in sorted(entries)]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _path(rules: Rules) -> Path:
    return FOLDER / f"{board_name(rules)}.json"


@cache
def _read_file(path: Path) -> Entries:
    if not path.exists():
        return {}
    entries = {}
    for position_key, answers in json.loads(path.read_text(encoding="utf-8")).items():
        entries[position_key] = {label: StoredChoice(*fields) for label, fields in answers.items()}
    return entries
