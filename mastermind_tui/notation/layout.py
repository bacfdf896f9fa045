"""Decides whether a text is a table or lines of rows, and reads it accordingly.

Both kinds of text may start with titles and comments. If the next line is a header, the text is a
table, and every line under the header is a record. Otherwise the text is lines of rows, which may
have more comments among them.

A "row" is a guess with its feedback, such as `1122=1b2w`. A "title" is a line of prose above the
rows, and a "comment" starts with `#`. A "sign" is `=`, `:` or an arrow.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text.reading import plain_forms, tidy
from mastermind_tui.notation import titles
from mastermind_tui.notation.faults import fault_in
from mastermind_tui.notation.grammar import SIGN, Grammar
from mastermind_tui.notation.header import SPACES, TableHeader, read_header, read_legend
from mastermind_tui.notation.records import TableRecord, records_under
from mastermind_tui.notation.rows import MOST_ROWS, TOO_MANY_ROWS, rows_in
from mastermind_tui.notation.table import TableReader
from mastermind_tui.notation.written import SourceLine, WrittenRow

# This matches a Markdown fence, a ruled line, or a record of empty cells.
_DECORATION = re.compile(r"""(?:```|~~~)\s?[a-z]*|[-=~*_+|:,;."\s]*""")
# A leading `#` starts a comment, except in the label `#1` and the headers `#,guess` and
# `# | guess`.
_COMMENT_LINE = re.compile(r"#(?!\d|[,;\t]|\s*\|)")
_COMMENT_AFTER_ROW = re.compile(r"\s#\s")
_NUMBERED_RECORD = re.compile(r"\s*\d\d?\s[^=:]+")  # This is a turn, then no `=` or `:`.
_ENDS_IN_BARE_COUNTS = re.compile(r"\d[,/]\s?\d$")
_BULLET = re.compile(r"^(?:[-+•>]\s|\|\s?)+")


@dataclass
class Document:
    """A text, sorted into its rows and the lines that say something about them."""

    rows: list[WrittenRow] = field(default_factory=list)
    titles: list[SourceLine] = field(default_factory=list)
    comments: list[SourceLine] = field(default_factory=list)
    # These are the names that a header gives to the counts, such as `black` and `white`.
    count_names: list[str] = field(default_factory=list)


def read_document(text: str, grammar: Grammar, length: int | None) -> Document:
    """Reads a text into a document, whose rows are sorted by their turn numbers.

    `length` is the length of the code, if it is known.
    """
    reader = _DocumentReader(grammar, length)
    reader.read(_lines_with_content(text, grammar))
    document = reader.document
    _check_no_row_is_skipped(document, grammar)
    document.rows = _in_order_of_turns(document.rows)
    return document


@dataclass
class _DocumentReader:
    """Sorts the lines of a text into its `document`."""

    grammar: Grammar
    length: int | None
    document: Document = field(default_factory=Document)

    def read(self, lines: Sequence[SourceLine]) -> None:
        """Collects the titles and comments at the top, and reads the rest as a table or as rows.

        Rows may be preceded by a legend, which is a line such as `black,white` that only names
        their two counts.
        """
        for index, line in enumerate(lines):
            below = lines[index + 1 :]
            header = read_header(line, self.grammar)
            if _is_comment(line, header, below):
                self.document.comments.append(self._cleaned(line))
            elif header is not None and not _has_plain_rows_below(header, below):
                self._read_table(header, below)
                break
            elif count_names := read_legend(line, self.grammar):
                self.document.count_names = count_names
                self._read_rows(below)
                break
            elif titles.may_be_title(self._cleaned(line).text, self.grammar):
                self.document.titles.append(self._cleaned(line))
            else:
                self._read_rows(lines[index:])
                break

    def _read_table(self, header: TableHeader, lines: Sequence[SourceLine]) -> None:
        """Reads the records under a header into the document."""
        records = list(records_under(header, lines))
        if len(records) > MOST_ROWS:
            raise Refusal(TOO_MANY_ROWS)
        self.document.rows = TableReader(header, records, self.grammar, self.length).rows()
        if header.has_column_for_each_count:
            headings = [column.name for column in header.count_columns]
            standard_name = self.grammar.peg_names.standard_name
            self.document.count_names = [standard_name(heading) for heading in headings]
        for record in records:
            self._check_quotes_hide_no_row(record)

    def _check_quotes_hide_no_row(self, record: TableRecord) -> None:
        """Refuses a record whose quoted cell runs on over a line that may hold a guess."""
        for line in record.later_lines:
            if titles.may_hold_guess(line.text, self.document.rows, self.grammar):
                raise record.refusal("a quote is left open, and may hide a row below: close it.")

    def _read_rows(self, lines: Sequence[SourceLine]) -> None:
        """Reads lines of rows into the document, with their comments set aside."""
        lines_of_rows = []
        for line in map(self._cleaned, lines):
            comment_start = _start_of_comment(line.text, self.grammar)
            if comment := line.text[comment_start:].strip():
                self.document.comments.append(line._replace(text=comment))
            if text := _BULLET.sub("", line.text[:comment_start]):
                lines_of_rows.append(line._replace(text=text))
        rows = rows_in(lines_of_rows, self.grammar, self.length)
        if self.document.count_names:  # A legend above has said what counts such as `1,2` mean.
            rows = [row.with_bare_counts_as(self.document.count_names) for row in rows]
        self.document.rows = rows

    def _cleaned(self, line: SourceLine) -> SourceLine:
        return line._replace(text=self.grammar.cleaned(line.text))


def _lines_with_content(text: str, grammar: Grammar) -> list[SourceLine]:
    """Splits the text into numbered lines, leaving out those that are empty or only decoration.

    `plain_forms` replaces typographic characters in each line with their plain equivalents.
    """
    line_texts = text.splitlines()
    has_no_line_break = line_texts == [text]  # Errors in such a text need no line number.
    lines = []
    for number, written in enumerate(line_texts, 1):
        line = SourceLine(plain_forms(written), None if has_no_line_break else number)
        try:
            # `tidy` normally refuses a long line. Passing the actual length turns that limit off.
            stripped = tidy(written, longest=len(written))
        except Refusal as refusal:
            raise line.refusal(str(refusal)) from None
        if not _is_decoration(stripped, grammar):
            lines.append(line)
    return lines


def _is_decoration(text: str, grammar: Grammar) -> bool:
    """Whether a line is only decoration, such as `-----` or a Markdown fence.

    A line that can be read as pegs is not decoration. For example, `--` is two pegs if the player
    gave `--pegs +-`.
    """
    if not _DECORATION.fullmatch(text):
        return False
    return not any(feedback.counts for feedback in grammar.feedback_in(text))


def _is_comment(line: SourceLine, header: TableHeader | None, below: Sequence[SourceLine]) -> bool:
    """Whether the line is a comment. `header` is the same line read as a header, or None."""
    starts_like_comment = bool(_COMMENT_LINE.match(line.text.lstrip()))
    return starts_like_comment and not _hash_heads_the_turns(header, below)


def _hash_heads_the_turns(header: TableHeader | None, below: Sequence[SourceLine]) -> bool:
    """Whether the header's first column is named `#`, and has a turn number under it.

    An example is `# Guess Black White` over `1 1122 1 2`.
    """
    if header is None or header.columns[0].name != "#" or not below:
        return False
    return bool(_NUMBERED_RECORD.fullmatch(below[0].text))


def _has_plain_rows_below(header: TableHeader, below: Sequence[SourceLine]) -> bool:
    """Whether the lines under a header are ordinary rows, rather than the records of a table.

    They are if the header has only the guess and the feedback, and the first line below is not laid
    out like it. Under `guess,black,white`, both `1122=1,2` and `1122;1;2` are ordinary rows.
    """
    one_guess_column_then_feedback = header.guess_candidates[:1] + header.feedback_columns
    has_only_guess_and_feedback = header.columns == one_guess_column_then_feedback
    if below and has_only_guess_and_feedback:
        return not _is_laid_out_like(header, below[0].text.strip())
    return False


def _is_laid_out_like(header: TableHeader, line: str) -> bool:
    """Whether a line divides its guess from its feedback in the way that the header does.

    Under `guess,black,white`, `1122,1,2` does, but `1122=1,2` and `1122;1;2` do not.
    """
    if header.delimiter != SPACES:
        return header.delimiter in line and _starts_with_cell_of_guess(line, header.delimiter)
    if header.has_column_for_each_count:
        # Under `guess black white`, `1122 1 2` is a record, but `1122=1 2` and `1122 1,2` are not.
        return not (re.search(SIGN, line) or _ENDS_IN_BARE_COUNTS.search(line))
    # Under `guess feedback`, `1122 1b2w` is a record, but `1122=1b2w` is not.
    return _starts_with_cell_of_guess(line, SPACES)


def _starts_with_cell_of_guess(line: str, delimiter: str) -> bool:
    """Whether the first cell can be a guess alone. With a sign, as in `1122=1,2`, it cannot."""
    first_cell = line.split(delimiter)[0]
    return not re.search(SIGN, first_cell)


def _start_of_comment(text: str, grammar: Grammar) -> int:
    """The index at which a comment starts, or the length of the text if it has none."""
    if _COMMENT_LINE.match(text):
        return 0
    hash_is_a_peg = "#" in grammar.peg_names.own_pegs
    if hash_is_a_peg:
        return len(text)
    found = _COMMENT_AFTER_ROW.search(text)
    return found.start() if found else len(text)


def _check_no_row_is_skipped(document: Document, grammar: Grammar) -> None:
    """Refuses a title or a comment that may be a row, so that no guess is lost in silence."""
    for title in document.titles:
        if titles.may_hold_guess(title.text, document.rows, grammar):
            fault = fault_in(title.text, grammar)
            raise title.refusal(f"{fault} If it is a title, put # before it.")
    for comment in document.comments:
        titles.check_comment(comment, document.rows, grammar)


def _in_order_of_turns(rows: list[WrittenRow]) -> list[WrittenRow]:
    """Sorts the rows by their turn numbers, since a copied board may list the last turn first.

    Rows that are already in order are returned as they are. Otherwise every row must have a turn
    number, with no number skipped or repeated, or the rows are refused.
    """
    turn_numbers = [row.turn for row in rows if row.turn is not None]
    if turn_numbers == sorted(turn_numbers):
        return rows
    lowest = min(turn_numbers)
    consecutive_numbers = list(range(lowest, lowest + len(rows)))
    if sorted(turn_numbers) != consecutive_numbers:
        raise Refusal(
            f"The rows are numbered {', '.join(map(str, turn_numbers))}: "
            "give each its own turn, with none left out, or put them in order."
        )
    return sorted(rows, key=lambda row: row.turn or 0)  # By now, no turn is None.
