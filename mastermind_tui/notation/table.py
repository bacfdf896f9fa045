"""Reads the rows of a table by the names of its columns. Other columns are passed over."""

import re
from collections.abc import Sequence

from mastermind_tui.game.text import wording
from mastermind_tui.game.text.wording import quoted
from mastermind_tui.notation.faults import fault_in_feedback, fault_in_symbols
from mastermind_tui.notation.grammar import Grammar
from mastermind_tui.notation.header import Column, TableHeader
from mastermind_tui.notation.records import TableRecord
from mastermind_tui.notation.written import NamedCount, WrittenFeedback, WrittenRow

# The first of these that a table has says in what order its rows were played.
_TURN_NAMES = (
    *("turn", "move", "guess #", "guess no", "guess number", "turn #", "try #", "attempt #"),
    *("guess", "try", "attempt", "#", "no", "no.", "nr", "n", "number", "row", "step", "round"),
)
_TURN_NUMBER = re.compile(r"#?(?P<turn>[0-9]{1,2})[.)]?")
_MOST_WORDS_IN_COUNT = 5  # The longest is `1 number in correct position`.


class TableReader:
    """Knows which columns hold the guess, the feedback and the turn. Refuses any doubt of that."""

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
        self._guess_columns = self._find_guess_columns()
        self._turn_column = self._find_turn_column()
        if not header.has_counts_apart and len(header.feedback) > 1:
            raise header.line.refusal(_either_column(header.feedback, "the feedback"))

    def rows(self) -> list[WrittenRow]:
        return [self._row(record) for record in self._records]

    def _find_guess_columns(self) -> list[Column]:
        """The one column of guesses, or a column for each position."""
        header = self._header
        named = [column for column in header.guesses if not self._numbers_the_turns(column)]
        # Beside a `guess`, a `code` is the secret.
        if surely := [column for column in named if column.name == "guess"]:
            candidates = surely
        else:
            candidates = named + header.positions[:1]
        if len(candidates) > 1:
            raise header.line.refusal(_either_column(candidates, "the guesses"))
        if candidates == header.positions[:1]:
            return header.positions or header.guesses[:1]
        return candidates

    def _numbers_the_turns(self, column: Column) -> bool:
        """Whether a column runs 1, 2, 3 and so on, in any order, as one called `try` may."""
        turns = [_turn_in(record.cell(column)) for record in self._records]
        is_numbering = set(turns) <= set(range(max(len(turns), 9) + 1))
        return is_numbering and not self._allows_one_symbol

    def _find_turn_column(self) -> Column | None:
        others = [column for column in self._header.columns if column not in self._guess_columns]
        for name in _TURN_NAMES:
            for column in others:
                cells = [record.cell(column) for record in self._records]
                if column.name.replace("_", " ") == name and any(map(_turn_in, cells)):
                    return column
        return None

    def _row(self, record: TableRecord) -> WrittenRow:
        for column in self._guess_columns + self._header.feedback:
            if not record.cell(column):
                raise record.refusal(_empty_cell(record, column))
        symbols = self._symbols(record)
        feedback = self._counts(record) if self._header.has_counts_apart else self._feedback(record)
        turn = _turn_in(record.cell(self._turn_column)) if self._turn_column else None
        line = record.line._replace(text=record.line.text.strip())
        return WrittenRow(symbols, feedback, line, turn)

    def _symbols(self, record: TableRecord) -> tuple[str, ...]:
        self._check_nothing_unnamed_follows(record, self._guess_columns[-1])
        text = " ".join(record.cell(column) for column in self._guess_columns)
        guesses = self._grammar.guesses_in(text)
        if len(guesses) != 1:
            fault = fault_in_symbols(text, self._grammar)
            raise record.refusal(fault or f"{quoted(text)} is not a guess.")
        symbols = guesses.pop()
        if len(text) == 1 and not self._allows_one_symbol:
            raise record.refusal(
                f"{quoted(text)} under {quoted(self._guess_columns[0].name)} is no whole guess. "
                "Put each guess in one cell, under `guess`, or give --length 1."
            )
        return symbols

    def _counts(self, record: TableRecord) -> WrittenFeedback:
        counts = []
        for column in self._header.counts:
            cell = self._grammar.cleaned(record.cell(column))
            if not re.fullmatch("[0-9]{1,2}", cell):
                raise record.refusal(f"{quoted(cell)} under {quoted(column.name)} is not a count.")
            counts.append(NamedCount(self._grammar.names.name(column.name), int(cell)))
        return WrittenFeedback(tuple(counts))

    def _feedback(self, record: TableRecord) -> WrittenFeedback:
        [column] = self._header.feedback
        self._check_nothing_unnamed_follows(record, column)
        readings = self._grammar.feedback_in(record.cell(column))
        if len(readings) != 1:
            raise record.refusal(fault_in_feedback(record.cell(column), self._grammar))
        feedback = readings.pop()
        self._check_ends_in_its_cell(feedback, record, column)
        return feedback

    def _check_nothing_unnamed_follows(self, record: TableRecord, column: Column) -> None:
        """Refuses what may be the rest of a cell, as it is under a heading that spans columns."""
        following = self._column_after(column)
        if following and not following.name and record.cell(following):
            raise record.refusal(
                f"{quoted(record.cell(following))} has no heading, and may belong to "
                f"{quoted(column.name)}. Give each column a name of its own."
            )

    def _check_ends_in_its_cell(
        self, feedback: WrittenFeedback, record: TableRecord, column: Column
    ) -> None:
        """Refuses feedback that runs into the next cell, as `1 black, 2 white` does unquoted."""
        following = self._column_after(column)
        if following is None or following in self._guess_columns:
            return
        later_words = " ".join(record.cells[following.place :]).split()
        text = record.cell(column)
        for word in later_words[:_MOST_WORDS_IN_COUNT]:
            text += f" {word}"
            for reading in self._grammar.feedback_in(text):
                is_zero_and_turn = reading.is_bare and following == self._turn_column
                if reading != feedback and not is_zero_and_turn:
                    raise record.refusal(
                        f"the feedback may run on into {quoted(following.name)}. "
                        "Write both counts in one word, as in 1b2w."
                    )

    def _column_after(self, column: Column) -> Column | None:
        later = self._header.columns[column.place + 1 :]
        return later[0] if later else None


def _turn_in(cell: str) -> int | None:
    found = _TURN_NUMBER.fullmatch(cell)
    return int(found["turn"]) if found else None


def _either_column(columns: list[Column], contents: str) -> str:
    names = wording.listing((quoted(column.name) for column in columns), "and")
    return f"The columns {names} could each hold {contents}: rename all but the one that does."


def _empty_cell(record: TableRecord, column: Column) -> str:
    fault = f"the cell under {quoted(column.name)} is empty."
    if record.line.text.lstrip().startswith("#"):
        return f"{fault} Every line under a header is a record, so move a comment above it."
    return fault
