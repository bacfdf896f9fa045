"""The header of a table, such as `turn,guess,black,white`: its columns, and what each is for."""

import csv
import re
from dataclasses import dataclass
from typing import NamedTuple

from mastermind_tui.notation.grammar import Grammar
from mastermind_tui.notation.written import SourceLine

SPACES = " "  # This is the delimiter of a table whose cells are only spaced out.
GUESS_NAMES = ("guess", "guesses", "code", "combination", "pattern", "attempt", "try")
_FEEDBACK_NAMES = ("feedback", "result", "pegs", "clue")
_DELIMITERS = ("\t", "|", ";", ",", SPACES)
# A guess may have a column for each position: `p1`, `Position 1`, or just `1`.
_POSITION_NAME = re.compile(
    r"(?:[cdgnp]|pos|position|peg|slot|hole|digit|colou?r|guess)?[ _]?(?P<position>[1-9])"
)
_SHORTEST_GUESS = 3  # A shorter heading, such as `no` or `by`, is not taken for a guess.


class Column(NamedTuple):
    name: str  # This is the heading in lower case, or "" if the column has none.
    place: int  # This is the column's index in the table, counted from 0.
    # In a table separated by spaces, this is the range of characters that the heading occupies.
    span: range = range(0)


@dataclass(frozen=True)
class TableHeader:
    line: SourceLine
    delimiter: str
    columns: list[Column]
    # These are the columns that are named after one count, such as `black` or `white`.
    count_columns: list[Column]

    @property
    def guess_candidates(self) -> list[Column]:
        """The columns whose names suggest a guess, such as `guess` or `code`."""
        return [column for column in self.columns if column.name in GUESS_NAMES]

    @property
    def position_columns(self) -> list[Column]:
        """The columns for position 1, position 2 and so on, in that order.

        The list is empty unless there are at least two, and no position is skipped or repeated.
        """
        columns = [column for column in self.columns if _position_of(column)]
        columns.sort(key=_position_of)
        positions = [_position_of(column) for column in columns]
        is_complete = positions == list(range(1, len(columns) + 1))
        return columns if is_complete and len(columns) > 1 else []

    @property
    def feedback_columns(self) -> list[Column]:
        """The columns that hold the feedback.

        If each count has a column of its own, these are the columns of the counts. Otherwise they
        are the columns with a name such as `result` or `feedback`.
        """
        if self.has_column_for_each_count:
            return self.count_columns
        return [column for column in self.columns if column.name in _FEEDBACK_NAMES]

    @property
    def has_column_for_each_count(self) -> bool:
        """Whether each count has a column of its own."""
        return len(self.count_columns) >= 2


def read_header(line: SourceLine, grammar: Grammar) -> TableHeader | None:
    """Reads the line as the header of a table, or returns None if it is not a header.

    A header has columns for both the guess and the feedback, and no heading that is itself a guess.
    The first delimiter that gives those columns is used.
    """
    cleaned_line = SourceLine(grammar.cleaned(line.text))
    if any(grammar.rows_at(cleaned_line, 0)):
        return None  # It is a row, such as `Guess = 1122  Bulls = 1  Cows = 2`.
    for delimiter in _DELIMITERS:
        columns = _columns(line.text, delimiter, grammar)
        count_columns = [column for column in columns if grammar.peg_names.is_name(column.name)]
        header = TableHeader(line, delimiter, columns, count_columns)
        if (header.guess_candidates or header.position_columns) and header.feedback_columns:
            holds_guess = any(_is_guess(column.name, grammar) for column in columns)
            return None if holds_guess else header
    return None


def read_legend(line: SourceLine, grammar: Grammar) -> list[str]:
    """The two names in a legend, or an empty list if the line is no legend.

    A legend is a line that only says what counts such as `1,2` are: `black,white` or
    `Guess (black, white)`.
    """
    words = re.sub(r"[,;|/()]", " ", grammar.cleaned(line.text)).split()
    # Splitting the words as headings keeps a name such as `in position` in one piece.
    names = [column.name for column in _spaced_columns(" ".join(words), grammar)]
    starts_with_word_for_guess = bool(names) and names[0] in GUESS_NAMES
    if starts_with_word_for_guess:
        names = names[1:]
    elif any(len(name) == 1 for name in names):
        # Without a word such as `Guess` in front, single letters such as `R G` may be a guess.
        return []
    if len(names) == 2 and all(map(grammar.peg_names.is_name, names)):
        return [grammar.peg_names.standard_name(name) for name in names]
    return []


def _position_of(column: Column) -> int:
    """The position that a column is named for, counted from 1, or else 0."""
    found = _POSITION_NAME.fullmatch(column.name)
    return int(found["position"]) if found else 0


def _columns(text: str, delimiter: str, grammar: Grammar) -> list[Column]:
    if delimiter == SPACES:
        return _spaced_columns(text, grammar)
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    names = [" ".join(grammar.cleaned(cell).lower().split()) for cell in cells]
    return [Column(name, place) for place, name in enumerate(names)]


def _spaced_columns(text: str, grammar: Grammar) -> list[Column]:
    """The columns of a header whose headings are separated only by spaces.

    Each word is a heading, except that a known name of several words, such as `in position` or
    `Guess #`, is a single heading.
    """
    known_name = f"{grammar.peg_names.any_name}|(?:guess|turn|try|attempt) #"
    end_of_word = r"(?!\S)"
    any_word = r"\S+"
    heading = f"(?:{known_name}){end_of_word}|{any_word}"
    headings = re.finditer(heading, text.expandtabs(), re.IGNORECASE)
    return [
        Column(grammar.cleaned(found[0]).lower(), place, range(*found.span()))
        for place, found in enumerate(headings)
    ]


def _is_guess(name: str, grammar: Grammar) -> bool:
    """Whether a heading is really a guess, as `1122` is in `Guess 1122 black white`."""
    if name in GUESS_NAMES:
        return False
    return any(len(guess) >= _SHORTEST_GUESS for guess in grammar.guesses_in(name))
