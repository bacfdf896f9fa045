"""Decides once whether a text is a table or rows, and reads it as that.

Either may start with titles and comments. It is a table if a header follows those. Every line
under a header is then a record, while rows may have comments among them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text.reading import plain_forms, tidy
from mastermind_tui.notation import titles
from mastermind_tui.notation.faults import fault_in
from mastermind_tui.notation.grammar import SIGN, Grammar
from mastermind_tui.notation.header import SPACES, TableHeader, read_header, read_legend
from mastermind_tui.notation.records import records_under
from mastermind_tui.notation.rows import MOST_ROWS, TOO_MANY_ROWS, rows_in
from mastermind_tui.notation.table import TableReader
from mastermind_tui.notation.written import SourceLine, WrittenRow

# A Markdown fence, a ruled line, or a record of empty cells.
_DECORATION = re.compile(r"""(?:```|~~~)\s?[a-z]*|[-=~*_+|:,;."\s]*""")
# `#1` numbers a row, and `#,guess` and `# | guess` start a header.
_COMMENT_LINE = re.compile(r"#(?!\d|[,;\t]|\s*\|)")
_COMMENT_AFTER_ROW = re.compile(r"\s#\s")
_NUMBERED_RECORD = re.compile(r"\s*\d\d?\s[^=:]+")
_BULLET = re.compile(r"^(?:[-+•>]\s|\|\s?)+")


@dataclass
class Document:
    """A text, sorted into its rows and the lines that say something about them."""

    rows: list[WrittenRow] = field(default_factory=list)
    titles: list[SourceLine] = field(default_factory=list)
    comments: list[SourceLine] = field(default_factory=list)
    count_names: list[str] = field(default_factory=list)  # These are given by a header.


def read_document(text: str, grammar: Grammar, length: int | None) -> Document:
    """The rows of a text, in the order of their turns. `length` is the code's, if it is known."""
    document = Document()
    lines = _lines_with_content(text, grammar)
    for index, line in enumerate(lines):
        below = lines[index + 1 :]
        if _COMMENT_LINE.match(line.text.lstrip()) and not _heads_turns(line, below, grammar):
            document.comments.append(_cleaned(line, grammar))
        elif (header := read_header(line, grammar)) and not _heads_rows(header, below):
            _read_table(document, header, below, grammar, length)
            break
        elif legend := read_legend(line, grammar):
            document.count_names = legend
            _read_rows(document, below, grammar, length)
            break
        elif titles.may_be_title(grammar.cleaned(line.text), grammar):
            document.titles.append(_cleaned(line, grammar))
        else:
            _read_rows(document, lines[index:], grammar, length)
            break
    _check_lines_passed_over(document, grammar)
    document.rows = _in_order_of_turns(document.rows)
    return document


def _lines_with_content(text: str, grammar: Grammar) -> list[SourceLine]:
    texts = text.splitlines()
    is_one_line = texts == [text]
    lines = []
    for number, written in enumerate(texts, 1):
        line = SourceLine(plain_forms(written), None if is_one_line else number)
        try:
            stripped = tidy(written, longest=len(written))
        except Refusal as refusal:
            raise line.refusal(str(refusal)) from None
        if not _is_decoration(stripped, grammar):
            lines.append(line)
    return lines


def _is_decoration(text: str, grammar: Grammar) -> bool:
    """Whether a line says nothing. With `--pegs +-`, a line such as `--` is pegs."""
    if not _DECORATION.fullmatch(text):
        return False
    return not any(feedback.counts for feedback in grammar.feedback_in(text))


def _heads_turns(line: SourceLine, below: Sequence[SourceLine], grammar: Grammar) -> bool:
    """Whether a `#` starts no comment, but heads a column of numbers: `# Guess Black White`."""
    if not below or not _NUMBERED_RECORD.fullmatch(below[0].text):
        return False
    header = read_header(line, grammar)
    return header is not None and header.columns[0].name == "#"


def _heads_rows(header: TableHeader, below: Sequence[SourceLine]) -> bool:
    """Whether a header of nothing but guess and feedback stands over rows such as `1122=1,2`."""
    if not below or header.columns != header.guesses[:1] + header.feedback:
        return False
    first = below[0].text
    if header.delimiter == SPACES and header.has_counts_apart:
        return bool(re.search(rf"{SIGN}|\d[,/]\s?\d\s*$", first))
    first_cell, *other_cells = first.strip().split(header.delimiter)
    is_delimited = bool(other_cells) or header.delimiter == SPACES
    return not is_delimited or bool(re.search(SIGN, first_cell))


def _read_table(
    document: Document,
    header: TableHeader,
    lines: Sequence[SourceLine],
    grammar: Grammar,
    length: int | None,
) -> None:
    records = list(records_under(header, lines))
    if len(records) > MOST_ROWS:
        raise Refusal(TOO_MANY_ROWS)
    document.rows = TableReader(header, records, grammar, length).rows()
    if header.has_counts_apart:
        document.count_names = [grammar.names.name(column.name) for column in header.counts]
    for record in records:
        if any(
            titles.may_hold_guess(line.text, document.rows, grammar) for line in record.later_lines
        ):
            raise record.refusal("a quote is left open here, and may hide a row below: close it.")


def _read_rows(
    document: Document, lines: Sequence[SourceLine], grammar: Grammar, length: int | None
) -> None:
    lines_of_rows = []
    for written in lines:
        line = _cleaned(written, grammar)
        comment_start = _start_of_comment(line.text, grammar)
        if comment := line.text[comment_start:].strip():
            document.comments.append(line._replace(text=comment))
        if rows_text := _BULLET.sub("", line.text[:comment_start]):
            lines_of_rows.append(line._replace(text=rows_text))
    for row in rows_in(lines_of_rows, grammar, length):
        if row.feedback.is_bare and document.count_names:
            document.rows.append(replace(row, feedback=row.feedback.named(document.count_names)))
        else:
            document.rows.append(row)


def _start_of_comment(text: str, grammar: Grammar) -> int:
    """The index at which a comment starts, or the length of the text if it has none."""
    if _COMMENT_LINE.match(text):
        return 0
    found = _COMMENT_AFTER_ROW.search(text)
    return found.start() if found and "#" not in grammar.names.own_pegs else len(text)


def _check_lines_passed_over(document: Document, grammar: Grammar) -> None:
    for title in document.titles:
        if titles.may_hold_guess(title.text, document.rows, grammar):
            fault = fault_in(title.text, grammar)
            raise title.refusal(f"{fault} If it is a title, put # before it.")
    for comment in document.comments:
        titles.check_comment(comment, document.rows, grammar)


def _in_order_of_turns(rows: list[WrittenRow]) -> list[WrittenRow]:
    """The rows by their numbers, since a board that is copied from the top runs 3, 2, 1."""
    turns = [row.turn for row in rows if row.turn is not None]
    if turns == sorted(turns):
        return rows
    consecutive = list(range(min(turns), min(turns) + len(rows)))
    if sorted(turns) != consecutive:
        raise Refusal(
            f"The rows are numbered {', '.join(map(str, turns))}: "
            "give each its own turn, with none left out, or put them in order."
        )
    return sorted(rows, key=lambda row: row.turn or 0)


def _cleaned(line: SourceLine, grammar: Grammar) -> SourceLine:
    return line._replace(text=grammar.cleaned(line.text))
