"""Reads the rows of a table by the names of its columns. Other columns are passed over.

A "record" is a line under the header, cut into cells. Each gives one "row": a guess and its
feedback.
"""

import re
from collections.abc import Sequence

from mastermind_tui.game.text.wording import quoted
from mastermind_tui.notation.columns import (
    guess_columns,
    only_column,
    turn_column,
    turn_in,
    unnamed_turn_column,
)
from mastermind_tui.notation.faults import fault_in_feedback, fault_in_symbols
from mastermind_tui.notation.grammar import Grammar
from mastermind_tui.notation.header import Column, TableHeader
from mastermind_tui.notation.records import TableRecord
from mastermind_tui.notation.written import NamedCount, WrittenFeedback, WrittenRow

_MOST_WORDS_IN_COUNT = 5  # The longest is `1 number in correct position`.


class TableReader:
    """Reads the records of one table. `length` is the length of the code, if a flag gives it."""

    def __init__(
        self,
        header: TableHeader,
        records: Sequence[TableRecord],
        grammar: Grammar,
        length: int | None,
    ) -> None:
        self._header = header
        self._records = records
        self._grammar = grammar
        self._allows_one_symbol = length == 1
        self._guess_columns = guess_columns(
            header, records, allows_one_symbol=self._allows_one_symbol
        )
        other_columns = [each for each in header.columns if each not in self._guess_columns]
        named_turn_column = turn_column(other_columns, records)
        self._turn_column = named_turn_column or unnamed_turn_column(header, records)

    def rows(self) -> list[WrittenRow]:
        """Reads a row from each record, in the order of the table."""
        rows = [self._row(record) for record in self._records]
        # A column named `guess` is trusted. A column with another name may have been chosen
        # wrongly.
        if rows and self._guess_columns[0].name != "guess":
            self._check_no_other_column_holds_guesses(rows)
        return rows

    def _check_no_other_column_holds_guesses(self, rows: list[WrittenRow]) -> None:
        """Refuses a table in which an unread column could also hold the guesses.

        For example, under the header `code,my guess`, the column `code` is chosen because its name
        is known. But that column holds the secret, and the guesses are under `my guess`.
        """
        columns_read = self._guess_columns + self._header.feedback_columns
        for column in self._header.columns:
            if column not in columns_read and self._holds_guesses_like(rows, column):
                chosen_name = quoted(self._guess_columns[0].name)
                other_name = quoted(column.name) if column.name else "one with no heading"
                raise self._header.line.refusal(
                    f"The columns {chosen_name} and {other_name} could each hold the guesses: "
                    "call the one that does `guess`."
                )

    def _holds_guesses_like(self, rows: list[WrittenRow], column: Column) -> bool:
        """Whether each cell of the column is a whole guess, as long as the guess of its row."""
        for record, row in zip(self._records, rows, strict=True):
            guesses = self._grammar.guesses_in(record.cell(column))
            if not any(len(guess) == len(row.symbols) for guess in guesses):
                return False
        return True

    def _row(self, record: TableRecord) -> WrittenRow:
        """Reads one record. Refuses it if a cell that is needed is empty or missing."""
        for column in self._guess_columns + self._header.feedback_columns:
            if not record.cell(column):
                raise record.refusal(_empty_cell_error(record, column))
        if self._turn_column is not None and self._turn_column.place >= len(record.cells):
            raise record.refusal("it has too few cells, so its turn may stand in the wrong column.")
        symbols = self._symbols(record)
        feedback = (
            self._feedback_from_count_columns(record)
            if self._header.has_column_for_each_count
            else self._feedback_from_one_column(record)
        )
        turn = turn_in(record.cell(self._turn_column)) if self._turn_column else None
        line = record.line._replace(text=record.line.text.strip())
        return WrittenRow(symbols, feedback, line, turn)

    def _symbols(self, record: TableRecord) -> tuple[str, ...]:
        """The symbols of a record's guess."""
        self._check_nothing_unnamed_follows(record, self._guess_columns[-1])
        text = " ".join(record.cell(column) for column in self._guess_columns)
        guesses = self._grammar.guesses_in(text)
        if len(guesses) != 1:
            fault = fault_in_symbols(text, self._grammar)
            raise record.refusal(fault or f"{quoted(text)} is not a guess.")
        symbols = guesses.pop()
        # A lone character is more likely a turn's number, or part of a guess that is spread over
        # several cells, than a whole guess.
        is_one_character = len(text) == 1
        if is_one_character and not self._allows_one_symbol:
            raise record.refusal(
                f"{quoted(text)} under {quoted(self._guess_columns[0].name)} is no whole guess. "
                "Put each guess in one cell, under `guess`, or give --length 1."
            )
        return symbols

    def _feedback_from_count_columns(self, record: TableRecord) -> WrittenFeedback:
        """A record's feedback, in a table that has a column for each count."""
        counts = []
        for column in self._header.count_columns:
            cell = self._grammar.cleaned(record.cell(column))
            if not re.fullmatch("[0-9]{1,2}", cell):
                raise record.refusal(f"{quoted(cell)} under {quoted(column.name)} is not a count.")
            counts.append(NamedCount(self._grammar.peg_names.standard_name(column.name), int(cell)))
        return WrittenFeedback(tuple(counts))

    def _feedback_from_one_column(self, record: TableRecord) -> WrittenFeedback:
        """A record's feedback, in a table that has one column for all of it."""
        column = only_column(self._header, self._header.feedback_columns, "the feedback")
        self._check_nothing_unnamed_follows(record, column)
        readings = self._grammar.feedback_in(record.cell(column))
        if len(readings) != 1:
            raise record.refusal(fault_in_feedback(record.cell(column), self._grammar))
        feedback = readings.pop()
        self._check_ends_in_its_cell(feedback, record, column)
        return feedback

    def _check_nothing_unnamed_follows(self, record: TableRecord, column: Column) -> None:
        """Refuses a record that has a filled cell with no heading just after this column.

        A heading may span several columns, so that cell may hold the rest of this column's text.
        """
        next_column = self._column_after(column)
        if next_column is not None and not next_column.name and record.cell(next_column):
            raise record.refusal(
                f"{quoted(record.cell(next_column))} has no heading, and may belong to "
                f"{quoted(column.name)}. Give each column a name of its own."
            )

    def _check_ends_in_its_cell(
        self, feedback: WrittenFeedback, record: TableRecord, column: Column
    ) -> None:
        """Refuses feedback that may continue in the next cell.

        In a CSV file, `1 black, 2 white` without quotes is split into two cells. To detect this,
        the words of the later cells are appended to the feedback one at a time. The record is
        refused if any of the longer texts is valid feedback with a different meaning.
        """
        next_column = self._column_after(column)
        if next_column is None or next_column in self._guess_columns:
            return
        later_words = " ".join(record.cells[next_column.place :]).split()
        text = record.cell(column)
        for word in later_words[:_MOST_WORDS_IN_COUNT]:
            text += f" {word}"
            for reading in self._grammar.feedback_in(text):
                # Under `result,turn`, the result `0` and the turn `2` join into the bare counts
                # `0 2`, which is no reason to refuse them.
                takes_turn_for_count = reading.is_bare and next_column == self._turn_column
                if reading != feedback and not takes_turn_for_count:
                    raise record.refusal(
                        f"the feedback may run on into {quoted(next_column.name)}. "
                        "Write both counts in one word, as in 1b2w."
                    )

    def _column_after(self, column: Column) -> Column | None:
        later = self._header.columns[column.place + 1 :]
        return later[0] if later else None


def _empty_cell_error(record: TableRecord, column: Column) -> str:
    """The error for a record whose cell in this column is empty."""
    fault = f"the cell under {quoted(column.name)} is empty."
    if record.line.text.lstrip().startswith("#"):
        return f"{fault} Every line under a header is a record, so move a comment above it."
    return fault
