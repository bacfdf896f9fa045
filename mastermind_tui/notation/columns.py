"""Decides which columns of a table hold the guesses and the turn numbers.

The heading alone may not be enough: a column named `attempt` holds guesses in one table, and the
numbers 1, 2, 3 in another. A "record" is a line under the header, cut into cells.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from mastermind_tui.game.text import wording
from mastermind_tui.notation.header import Column, TableHeader
from mastermind_tui.notation.patterns import LETTER
from mastermind_tui.notation.records import TableRecord

# These are the names of a column that numbers the turns, the likeliest first. They are compared
# with a heading after any word for "number" is removed from its end, so `Turn no.` matches "turn",
# and `No.` or `#` matches the empty name.
_TURN_NAMES = ("turn", "move", "guess", "try", "attempt", "go", "", "row", "step", "round")
_WORD_FOR_NUMBER = re.compile(r"[ _]?(?:#|\bn\b|no\.?|nr\.?|num|number)$")  # `Turn no.`, `#`
_BEFORE_TURN = rf"#|{LETTER}+ #?"  # `#2`, `Turn 2`, `Turn #2`
_AFTER_TURN = r"[.)]|\.0|st|nd|rd|th"  # `2.`, `2)`, `2.0`, `2nd`
_TURN_NUMBER = re.compile(f"(?:{_BEFORE_TURN})?(?P<turn>[0-9][0-9]?)(?:{_AFTER_TURN})?")
_HIGHEST_DIGIT = 9


def guess_columns(
    header: TableHeader, records: Sequence[TableRecord], *, allows_one_symbol: bool
) -> list[Column]:
    """The columns that hold the guesses: a single column, or one for each position.

    Refuses a table in which two different columns could hold them.
    """
    candidates = header.guess_candidates
    # A column of small numbers such as 1, 2, 3 is ruled out, because it numbers the turns. But if a
    # guess may be a single symbol, those numbers could be the guesses.
    if not allows_one_symbol:
        candidates = [column for column in candidates if not _numbers_the_turns(column, records)]
    columns_named_guess = [column for column in candidates if column.name == "guess"]
    if columns_named_guess:  # Beside a `guess`, a column named `code` holds the secret.
        return [only_column(header, columns_named_guess, "the guesses")]
    if candidates:
        # Columns such as `p1` to `p4` could hold the guesses too. The first stands for them all.
        rivals = candidates + header.position_columns[:1]
        return [only_column(header, rivals, "the guesses")]
    if header.position_columns:
        return header.position_columns
    # Only columns that number the turns are left. The first is returned, so that the player is told
    # that its first cell is not a guess.
    return header.guess_candidates[:1]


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
    """The column that numbers the turns, or None if none of these columns does.

    Its heading must be in `_TURN_NAMES`, and at least one of its cells must hold a turn above 0. If
    several columns qualify, the one whose name comes first in `_TURN_NAMES` is chosen.
    """
    # The empty name in `_TURN_NAMES` is for a heading such as `No.`, and not for a missing heading.
    with_heading = [column for column in columns if column.name]
    for name in _TURN_NAMES:
        for column in with_heading:
            stem = _WORD_FOR_NUMBER.sub("", column.name)
            if stem == name and any(turn_in(record.cell(column)) for record in records):
                return column
    return None


def unnamed_turn_column(header: TableHeader, records: Sequence[TableRecord]) -> Column | None:
    """A column with no heading that holds a turn number in every record, or None.

    Only the columns to the left of the first heading are considered.
    """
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
        # A turn number has no leading zero, so a cell such as `04` is a guess.
        return False
    # A turn number is normally at most the number of records. But a single digit is too short to be
    # a guess, so any number up to 9 counts as a turn, even in a table with fewer records.
    highest_turn = max(len(records), _HIGHEST_DIGIT)
    return all(turn is not None and turn <= highest_turn for turn in map(turn_in, cells))
