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
# A "phrase" is one or more words with single spaces between them. A wider gap ends it.
_PHRASE = re.compile(r"\S+(?: \S+)*")


class TableRecord(NamedTuple):
    line: SourceLine
    cells: list[str]
    # If a quoted cell contains line breaks, these are the record's lines after the first.
    later_lines: Sequence[SourceLine] = ()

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
    read_line_count = 0
    for cells in reader:
        # One record takes several lines if a quoted cell contains a line break.
        first_line, *later_lines = lines[read_line_count : reader.line_num]
        read_line_count = reader.line_num
        record = TableRecord(first_line, cells, later_lines)
        extra_cells = cells[len(header.columns) :]
        if any(cell.strip() for cell in extra_cells):
            raise record.refusal(
                f"it has more cells than the header's {len(header.columns)} columns. "
                f"Put quotes around a cell that holds a {header.delimiter!r}."
            )
        yield record


def _spaced_record(header: TableHeader, line: SourceLine) -> TableRecord:
    """Cuts a line into cells, in a table that has only spaces between its columns.

    The first of three methods that works is used: matching each phrase to the heading above it,
    cutting the line at its wide gaps, and cutting the line at every space.
    """
    columns = header.columns
    aligned_cells = _aligned_cells(columns, line.text)
    has_word_for_each_column = len(line.text.split()) == len(columns)
    # Under three headings, `1122  1 2` may line up as two cells, which leaves out the last count.
    # As it has a word for each column, it is better cut into words.
    may_be_chance = has_word_for_each_column and _stops_short(aligned_cells, header)
    # A line that leaves a gap under some heading was lined up on purpose.
    skips_a_column = "" in aligned_cells
    lines_up_by_chance = may_be_chance and not skips_a_column
    if aligned_cells and not lines_up_by_chance:
        return TableRecord(line, aligned_cells)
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
    ends_in_feedback = header.feedback_columns == [columns[-1]]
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
    """Whether the cells end before a column that is needed for the guess or the feedback."""
    needed_columns = header.guess_candidates + header.position_columns + header.feedback_columns
    return any(column.place >= len(cells) for column in needed_columns)


def _aligned_cells(columns: list[Column], text: str) -> list[str]:
    """Cuts a line into cells by matching each phrase to the heading above it.

    A column that the line skips gets an empty cell. The result is an empty list unless the line has
    at least two phrases, each under exactly one heading, and no two under the same heading.
    """
    cells: list[str] = []
    phrases = list(_PHRASE.finditer(text.expandtabs()))
    for phrase in phrases:
        span = range(phrase.start(), phrase.end())
        columns_above = [column for column in columns if _overlap(column.span, span)]
        if len(columns_above) != 1:
            return []
        [column] = columns_above
        if column.place < len(cells):  # An earlier phrase is under this heading too.
            return []
        skipped_count = column.place - len(cells)
        cells += [""] * skipped_count
        cells.append(phrase[0])
    return cells if len(phrases) > 1 else []


def _overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop
