"""Reads a table by the names of its columns, as in `turn,guess,black,white`."""

import csv
import re
from typing import NamedTuple, Self

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text.wording import quoted

# The first of these names wins, since beside a `guess` column, `try` numbers the rounds.
_GUESS_COLUMNS = ("guess", "guesses", "code", "combination", "pattern", "attempt", "try")
_FEEDBACK_COLUMNS = ("feedback", "result", "pegs", "clue")
# Without quotes, feedback such as `1 black, 2 white` or `B,W` runs into the next cell.
_SPILL = re.compile(r"(?i)[^\"\t|;]*,\s*(\d ?[a-z]+, ?\d ?[a-z]|[a-z], ?[a-z]\b)")


class Table(NamedTuple):
    delimiter: str
    columns: list[str]
    guess: str  # the name of the column of guesses, or "" under a header such as `black,white`
    counts: list[str]  # the names of the two columns of counts, or of the one of feedback

    @classmethod
    def under(cls, header: str, any_count: str) -> Self | None:
        """The table that this line heads, if it names the counts. `any_count` matches a name."""
        header = header.lower().rstrip("\t|;, ")
        delimiter = next((each for each in "\t|;," if each in header), ",")
        columns = [cell.strip("*`") for cell in _cells(header, delimiter)]
        words = re.findall(rf"(?:{any_count})(?!\w)|\w+", header)
        # `Guess (black, white)` and `Turn Guess Black White` have a word for each column.
        if len(columns) < len(words) <= 3 or re.fullmatch(r"([^\W\d]|[ .])+", header):
            delimiter, columns = " ", words
        guess = next((each for each in _GUESS_COLUMNS if columns.count(each) == 1), "")
        counts = [each for each in columns if re.fullmatch(any_count, each)]
        feedback = [each for each in columns if each in _FEEDBACK_COLUMNS and delimiter != " "]
        if guess and (len(counts) == 2 or (len(feedback) == 1 and not counts)):
            return cls(delimiter, columns, guess, counts or feedback)
        is_pair = counts == columns and len(counts) == 2 and min(map(len, counts)) > 1
        return cls(delimiter, columns, "", counts) if is_pair else None

    def row(self, line: str) -> str:
        """The line with its guess first and no other column, as in `1122=1,2`."""
        cells = _cells(line, self.delimiter)
        cell, wanted = dict(zip(self.columns, cells, strict=False)), [self.guess, *self.counts]
        if len(cells) == 1 or not self.guess or (self.columns == wanted and all(cell.values())):
            return line
        if empty := [name for name in wanted if not cell.get(name)]:
            raise Refusal(f"{quoted(line)}: the cell under {quoted(empty[0])} is empty.")
        if self.counts[1:] and (odd := [cell[n] for n in self.counts if not cell[n].isdecimal()]):
            raise Refusal(f"{quoted(line)}: {quoted(odd[0])} is not a count.")
        spills = any(cells[len(self.columns) :]) or line.count('"') % 2 or _SPILL.match(line)
        if spills or len(cell[self.guess]) == 1:  # One symbol is a round, or a part of a guess.
            raise Refusal(f"{quoted(line)} needs one cell for each column, and its guess in one.")
        return f"{cell[self.guess]}={','.join(cell[name] for name in self.counts)}"


def _cells(line: str, delimiter: str) -> list[str]:
    line = " ".join(line.split()) if delimiter == " " else line.lstrip(" ").removeprefix("|")
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]
