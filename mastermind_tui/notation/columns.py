"""Decides which columns of a table hold the guesses and the turns.

A name alone may not tell: `attempt` holds guesses in one table, and runs 1, 2, 3 in another.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from mastermind_tui.game.text import wording
from mastermind_tui.notation.header import Column, TableHeader
from mastermind_tui.notation.records import TableRecord

# These are the names of a column that numbers the turns, the likeliest first. A heading may add a
# word for number, as `Turn no.` does. The empty name matches a heading that is only such a word.
_TURN_NAMES = ("turn", "move", "guess", "try", "attempt", "go", "", "row", "step", "round")
_WORD_FOR_NUMBER = re.compile(r"[ _]?(?:#|\bn\b|no\.?|nr\.?|num|number)$")  # `Turn no.`, `#`
_TURN_NUMBER = re.compile(r"(?:#|[^\W\d]+ #?)?(?P<turn>[0-9]{1,2})(?:[.)]|\.0|st|nd|rd|th)?")
_HIGHEST_DIGIT = 9


def guess_columns(
    header: TableHeader, records: Sequence[TableRecord], *, allows_one_symbol: bool
) -> list[Column]:
    """The columns that hold the guesses: a single column, or one for each position.

    Refuses a table in which two different columns could hold them.
    """
    candidates = header.guesses
    if not allows_one_symbol:  # If a guess may be one symbol, 1, 2, 3 may well be guesses.
        candidates = [column for column in candidates if not _numbers_the_turns(column, records)]
    called_guess = [column for column in candidates if column.name == "guess"]
    if called_guess:  # In a table that has a `guess`, a column named `code` holds the secret.
        return [only_column(header, called_guess, "the guesses")]
    if candidates:
        # The columns for positions are a rival too, and the first one stands for them all.
        rivals = candidates + header.positions[:1]
        return [only_column(header, rivals, "the guesses")]
    if header.positions:
        return header.positions
    # This column seems to number the turns, so its first cell will be refused as no guess.
    return header.guesses[:1]


def only_column(header: TableHeader, columns: list[Column], contents: str) -> Column:
    """The only column in the list. Refuses a list of several, and names them.

    `contents` says what the column should hold, such as "the guesses".
    """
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
            bare_name = _WORD_FOR_NUMBER.sub("", column.name)
            if bare_name == name and any(turn_in(record.cell(column)) for record in records):
                return column
    return None


def unnamed_turn_column(header: TableHeader, records: Sequence[TableRecord]) -> Column | None:
    """A column of turn numbers that has no heading and stands before all that have one."""
    for column in takewhile(lambda each: not each.name, header.columns):
        if all(turn_in(record.cell(column)) is not None for record in records):
            return column
    return None


def turn_in(cell: str) -> int | None:
    """The number in a cell such as `2`, `#2`, `2nd` or `Turn 2`."""
    found = _TURN_NUMBER.fullmatch(cell)
    return int(found["turn"]) if found else None


def _numbers_the_turns(column: Column, records: Sequence[TableRecord]) -> bool:
    """Whether every cell of the column is a number that is low enough to be a turn."""
    cells = [record.cell(column) for record in records]
    if any(cell.startswith("0") and cell != "0" for cell in cells):
        return False  # `04` is a guess.
    # One digit is too short for a guess, so it is taken for a turn even in a shorter table.
    highest_turn = max(len(records), _HIGHEST_DIGIT)
    return all(turn is not None and turn <= highest_turn for turn in map(turn_in, cells))
