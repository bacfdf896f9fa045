"""Cuts the lines under a header into records, which have a cell for each column."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text import wording
from mastermind_tui.notation.header import SPACES, Column, TableHeader
from mastermind_tui.notation.written import SourceLine

_REMARK_NAMES = {"note", "notes", "remark", "remarks", "comment", "comments"}
_PHRASE = re.compile(r"\S+(?: \S+)*")  # These are words with single spaces between them.


class TableRecord(NamedTuple):
    line: SourceLine
    cells: list[str]
    later_lines: Sequence[SourceLine] = ()  # A cell in quotes may run on over these.

    def cell(self, column: Column) -> str:
        """The cell in a column. It is empty if the record stops short of that column."""
        return self.cells[column.place].strip() if column.place < len(self.cells) else ""

    def refusal(self, reason: str) -> Refusal:
        """A refusal that names this record and its line."""
        return self.line.refusal(f"{wording.quoted(self.line.text.strip())}: {reason}")


def records_under(header: TableHeader, lines: Sequence[SourceLine]) -> Iterator[TableRecord]:
    if header.delimiter == SPACES:
        return (_spaced_record(header, line) for line in lines)
    return _delimited_records(header, lines)


def _delimited_records(header: TableHeader, lines: Sequence[SourceLine]) -> Iterator[TableRecord]:
    """Reads the lines as CSV. Refuses a record that has a filled cell beyond the last column."""
    texts = (f"{line.text}\n" for line in lines)
    reader = csv.reader(texts, delimiter=header.delimiter, skipinitialspace=True)
    lines_read = 0
    for cells in reader:
        first, *later = lines[lines_read : reader.line_num]
        lines_read = reader.line_num
        record = TableRecord(first, cells, later)
        extra_cells = cells[len(header.columns) :]
        if any(cell.strip() for cell in extra_cells):
            raise record.refusal(
                f"it has more cells than the header's {len(header.columns)} columns. "
                f"Put quotes around a cell that holds a {header.delimiter!r}."
            )
        yield record


def _spaced_record(header: TableHeader, line: SourceLine) -> TableRecord:
    """Cuts a line into cells, in a table that has only spaces between its columns.

    It tries three ways in turn: by the headings above, at the wide gaps, and at every space.
    """
    columns = header.columns
    aligned = _aligned_cells(columns, line.text)
    has_word_for_each_column = len(line.text.split()) == len(columns)
    # `1122  1 2` may line up with two headings by chance, but has a word for each of three.
    lines_up_by_chance = has_word_for_each_column and _stops_short(aligned, header)
    if aligned and not lines_up_by_chance:
        return TableRecord(line, aligned)
    phrases = _PHRASE.findall(line.text)
    if len(phrases) == len(columns):
        return TableRecord(line, phrases)
    return _record_of_words(header, line)


def _record_of_words(header: TableHeader, line: SourceLine) -> TableRecord:
    """Cuts a line into a word for each column. Refuses a line with too few or too many.

    If the last column holds a remark or the feedback, it takes all the words that are left.
    """
    columns = header.columns
    ends_in_remark = columns[-1].name in _REMARK_NAMES
    ends_in_feedback = header.feedback == [columns[-1]]
    if ends_in_remark or ends_in_feedback:
        cells = line.text.split(maxsplit=len(columns) - 1)
    else:
        cells = line.text.split()
    record = TableRecord(line, cells)
    lacks_only_remark = ends_in_remark and len(cells) == len(columns) - 1
    if len(cells) != len(columns) and not lacks_only_remark:
        raise record.refusal(
            f"it has {wording.count(len(cells), 'cell')}, but the header has {len(columns)} "
            "columns. Line each cell up under its heading, or separate the cells with commas."
        )
    return record


def _stops_short(cells: list[str], header: TableHeader) -> bool:
    """Whether the cells are all filled, but run out before a column of the guess or feedback."""
    needed = header.guesses + header.positions + header.feedback
    return all(cells) and any(column.place >= len(cells) for column in needed)


def _aligned_cells(columns: list[Column], text: str) -> list[str]:
    """Cuts a line into cells by the heading above each phrase. A skipped column gets "".

    Returns no cells unless there are several phrases, and each is under a heading of its own.
    """
    cells: list[str] = []
    phrases = list(_PHRASE.finditer(text.expandtabs()))
    for phrase in phrases:
        span = range(phrase.start(), phrase.end())
        above = [column for column in columns if _overlap(column.span, span)]
        if len(above) != 1:
            return []
        [column] = above
        if column.place < len(cells):  # An earlier phrase is under this heading too.
            return []
        skipped_columns = column.place - len(cells)
        cells += [""] * skipped_columns
        cells.append(phrase[0])
    return cells if len(phrases) > 1 else []


def _overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop
