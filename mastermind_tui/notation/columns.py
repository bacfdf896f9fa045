"""Decides which columns of a table hold the guesses and the turns.

A name alone may not tell: `attempt` holds guesses in one table, and runs 1, 2, 3 in another.
"""

import re
from collections.abc import Sequence

from mastermind_tui.game.text import wording
from mastermind_tui.notation.header import Column, TableHeader
from mastermind_tui.notation.records import TableRecord

# The first of these that a table has says in what order its rows were played. Each name may
# have a word for number after it, so the empty name stands for that word alone.
_TURN_NAMES = ("turn", "move", "guess", "try", "attempt", "go", "", "row", "step", "round")
_WORD_FOR_NUMBER = re.compile(r"[ _]?(?:#|\bn\b|no\.?|nr\.?|num|number)$")  # `Turn no.`, `#`
_TURN_NUMBER = re.compile(r"(?:#|[^\W\d]+ #?)?(?P<turn>[0-9]{1,2})(?:[.)]|\.0|st|nd|rd|th)?")
_HIGHEST_DIGIT = 9


def guess_columns(
    header: TableHeader, records: Sequence[TableRecord], *, allows_one_symbol: bool
) -> list[Column]:
    """The one column of guesses, or a column for each position. Refuses if two could be it."""
    candidates = [
        column
        for column in header.guesses
        if allows_one_symbol or not _numbers_the_turns(column, records)
    ]
    called_guess = [column for column in candidates if column.name == "guess"]
    if called_guess:  # Beside a `guess`, a `code` is the secret.
        return [only_column(header, called_guess, "the guesses")]
    if candidates:
        return [only_column(header, candidates + header.positions[:1], "the guesses")]
    # With neither, the first record will be refused for its guess.
    return header.positions or header.guesses[:1]


def only_column(header: TableHeader, columns: list[Column], contents: str) -> Column:
    """The one column of the list. If it has several, the refusal names them."""
    if len(columns) > 1:
        names = wording.listing((wording.quoted(column.name) for column in columns), "and")
        raise header.line.refusal(
            f"The columns {names} could each hold {contents}: rename all but the one that does."
        )
    return columns[0]


def turn_column(columns: Sequence[Column], records: Sequence[TableRecord]) -> Column | None:
    """The one of these columns that numbers the turns, if any does."""
    named = [column for column in columns if column.name]
    for name in _TURN_NAMES:
        for column in named:
            has_name = _WORD_FOR_NUMBER.sub("", column.name) == name
            if has_name and any(turn_in(record.cell(column)) for record in records):
                return column
    return None


def turn_in(cell: str) -> int | None:
    """The number in a cell such as `2`, `#2`, `2nd` or `Turn 2`."""
    found = _TURN_NUMBER.fullmatch(cell)
    return int(found["turn"]) if found else None


def _numbers_the_turns(column: Column, records: Sequence[TableRecord]) -> bool:
    """Whether every cell is a number that is too low to be a guess of two symbols."""
    highest_turn = max(len(records), _HIGHEST_DIGIT)
    cells = [record.cell(column) for record in records]
    if any(cell.startswith("0") and cell != "0" for cell in cells):
        return False  # `04` is a guess.
    return all(turn is not None and turn <= highest_turn for turn in map(turn_in, cells))
