"""Finds the rows in a text, line by line. A row is a guess and its feedback, as in `1122=1b2w`."""

import re
import shlex
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, Self

from mastermind_tui.cli.real_board.feedback import Counts, Spellings
from mastermind_tui.cli.real_board.guesses import COLOURS, Guess
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.reading import tidy, words
from mastermind_tui.game.text.wording import quoted

HOW_TO_WRITE = "Write GUESS=CORRECT,IN_POSITION, as in 1122=3,1, or with pegs, as in 1122=1b2w"
LONGEST_TEXT, _LONGEST_ROW = 20_000, 200  # characters
_MOST_ROWS, _LONGEST_CODE = LIMITS["guesses"][-1], LIMITS["length"][-1]
_MOST_BREAKS = 20  # The wordiest feedback has 15 spaces and commas.

_LABEL = re.compile(
    r"^(?:(?:guess|turn|row)\s?#?\d\d?(?:\swas\s|\s?[:.)])|guess:|\d\d?[.)]\s|#\d\d?[:.)]?\s)\s?",
    re.IGNORECASE,
)
_SIGN = re.compile(r"\s?(?:=>|-{1,3}>|[=:→])\s?")
_BREAK = re.compile(r"[\s,;|.]|$")
# With no sign after it, a guess is one word, or a list with the same separator throughout.
_UNSIGNED = re.compile(r"\W*(?:\w\w+|\w+([\s,;./|-]+)\w+(?:\1\w+)*)[)\]]?(\s?[-,;|]\s|\s?[,;|]|\s)")
# Nothing shows where these guesses end: `1 1 2 2 B` could be 1122=B or 112=2B.
_UNSPLITTABLE = re.compile(r"\d(\s)(?:\d\1)*\S|[^\W\d](\s)(?:[^\W\d]\2)*[bgrw]", re.IGNORECASE)
_DECORATION = re.compile(r"(?:```|~~~)\s?[a-z]*|[-=~*_+|:,;.\s]*")  # a fence, a rule, empty cells


class Row(NamedTuple):
    """A row as it is written. What it means depends on the other rows."""

    text: str
    labelled: bool  # whether `1.` or `Guess 1:` stands before it
    guess: Guess
    feedback: str
    counts: Counts
    bare: bool  # whether it has two counts, such as `3,1`, and nothing says what they count
    place: str = ""  # how an error about it begins, as in `line 3: `

    def counting(self, names: Iterable[str]) -> Self:
        """The row with these names for its bare counts, if it has any."""
        named = [(name, count) for name, (_, count) in zip(names, self.counts, strict=False)]
        return self._replace(counts=named, bare=False) if self.bare else self


class RowFinder:
    def __init__(self, spellings: Spellings, alphabet: Alphabet | None) -> None:
        self._spellings, self._alphabet = spellings, alphabet

    def find(self, text: str) -> list[Row]:
        if len(text) > LONGEST_TEXT:
            raise Refusal(f"The rows have over {LONGEST_TEXT:,} characters: give just one game.")
        rows: list[Row] = []
        header = ""
        for number, written in enumerate(text.splitlines(), 1):
            place = f"line {number}: " if written != text else ""
            try:
                line = self._cleaned(written)
                if self._spellings.columns(line):
                    header = line
                elif self._is_comment(line):
                    continue
                elif rows or self._looks_like_row(line):  # Titles stand only above the rows.
                    found = islice(self._rows_in(line), _MOST_ROWS + 1)
                    rows += (self._under(header, row)._replace(place=place) for row in found)
                elif len(re.findall(r"\w[^,;|\t]*", line)) > 2:
                    header = header or line  # It has three cells, whose names we do not know.
            except Refusal as refusal:
                raise Refusal(f"{place}{refusal}") from None
            if len(rows) > _MOST_ROWS:
                raise Refusal(f"There are over {_MOST_ROWS} rows, the most that a game can have.")
        return rows

    def _cleaned(self, line: str) -> str:
        """The line with no quotes or closing comment, and one space or tab between its words."""
        line = re.sub(r'" ?[,;]', "\t", tidy(line, LONGEST_TEXT))  # A quoted cell ends here.
        line = "".join(c for c in line if c not in "\"'“”‘’" or c in self._spellings.marks)
        line = re.sub(r"\s+", lambda space: "\t" if "\t" in space[0] else " ", line).strip()
        return line if "#" in self._spellings.marks else re.sub(r"\s#\s.*", "", line)

    def _is_comment(self, line: str) -> bool:
        is_cell = re.match(r"#\S+[,;\t]", line)  # A spreadsheet writes an error as `#N/A`.
        if not line.startswith("#") or _LABEL.match(line) or is_cell:
            return bool(_DECORATION.fullmatch(line)) and not self._spellings.counts(line)
        if any(self._is_guess(row.guess) for row, _ in self._splits(line.lstrip("# \t"))):
            raise Refusal(f"{quoted(line)} looks like a row: delete the #, or the whole line.")
        return True

    def _looks_like_row(self, line: str) -> bool:
        """Whether a line is too like a row to be a title. A mistyped row must never be lost."""
        first = Guess.of("".join(words(line)[:1]), self._alphabet)
        if _LABEL.match(line) or self._is_guess(first) or re.match(r"\W*\w*\d|.*\w ?= ?\w", line):
            return True
        return any(
            self._spellings.counts(tail.rstrip(" ,;|.")) is not None
            or any(row.counts or self._is_guess(row.guess) for row, _ in self._splits(tail))
            for tail in [line, *_tails(line)]
        )

    def _is_guess(self, guess: Guess) -> bool:
        alphabet = self._alphabet or (COLOURS if guess.in_letters else Alphabet("0123456789"))
        return bool(guess.symbols) and all(map(alphabet.number, guess.symbols))

    def _under(self, header: str, row: Row) -> Row:
        """The row, with its bare counts named by the header."""
        if names := self._spellings.columns(header):
            return row.counting(names)
        if row.bare and header and not _SIGN.search(row.text):
            raise Refusal(
                f"The header {quoted(header)} does not say what {quoted(row.feedback)} counts: "
                "write guess,black,white or guess,correct,in position."
            )
        return row

    def _rows_in(self, line: str) -> Iterator[Row]:
        while line:
            if not (splits := list(self._splits(line))):
                raise Refusal(self._fault(_LABEL.sub("", line) or line))
            row, line = max(splits, key=lambda split: self._rank(*split))
            yield row

    def _rank(self, row: Row, rest: str) -> tuple[int, ...]:
        """Ranks one way to split a line into its first row and the rest. The highest is taken.

        In `1 1 2 2=0 3 3 4 4=1b` the first feedback could be `0` or `0 3`. It is `0`, because only
        then is the next guess as long as the first.
        """
        following = {(other.labelled, other.guess.size) for other, _ in self._splits(rest)}
        return (
            row.guess.size <= _LONGEST_CODE,
            not rest or (row.labelled, row.guess.size) in following,
            -len(rest),
            row.feedback[0].isdigit(),  # `R G B B 0` is RGBB=0, not RGB with 0 black pegs.
            len(row.feedback),
        )

    def _splits(self, line: str) -> Iterator[tuple[Row, str]]:
        """Every row that the line could begin with, each with the rest of the line."""
        text = _LABEL.sub("", line)
        for guess, start in self._guesses(text):
            for end in islice(_BREAK.finditer(text, start), _MOST_BREAKS):
                written, feedback = text[: end.start()], text[start : end.start()]
                if len(written) > _LONGEST_ROW or _UNSPLITTABLE.fullmatch(written):
                    continue
                if (counts := self._spellings.counts(feedback)) is not None:
                    bare = "correct" in dict(counts) and "correct" not in feedback.lower()
                    row = Row(written, text != line, guess, feedback, counts, bare)
                    yield row, text[end.start() :].lstrip(" \t,;|.")

    def _guesses(self, text: str) -> Iterator[tuple[Guess, int]]:
        """Every guess that the text could begin with, each with the index of its feedback."""
        if sign := _SIGN.search(text, 0, _LONGEST_ROW):
            guess = Guess.of(text[: sign.start()], self._alphabet)
            if guess.shows_length or guess.size <= _LONGEST_CODE:
                yield guess, sign.end()
        for gap in islice(_BREAK.finditer(text, 0, _LONGEST_ROW), _MOST_BREAKS):
            if head := _UNSIGNED.fullmatch(text, 0, gap.end()):
                guess, (inner, last) = Guess.of(head[0], self._alphabet), head.groups()
                is_list = guess.shows_length and (self._is_guess(guess) or guess.in_letters)
                if inner is None or (is_list and (last != inner or last.isspace())):
                    yield guess, gap.end()

    def _fault(self, text: str) -> str:
        """Says what is wrong with the start of a line, where no row could be found."""
        later = (
            tail
            for tail in _tails(text)
            if any(row.guess.shows_length for row, _ in self._splits(tail))
        )
        part = text.removesuffix(next(later, "")).rstrip(" \t,;|")
        guess, start = next(self._guesses(f"{part} "), (Guess([], []), 0))
        if not (self._is_guess(guess) or _SIGN.search(part)):
            return f"{quoted(part)} is not a guess with its feedback. {HOW_TO_WRITE}."
        if not (feedback := part[start:]):
            return f"{quoted(part)} has no feedback. {HOW_TO_WRITE}."
        if _UNSPLITTABLE.fullmatch(part):
            return f"{quoted(part)} does not show where the guess ends. {HOW_TO_WRITE}."
        if mark := self._spellings.unnamed_mark(feedback):
            marks = self._spellings.marks
            offer = f"If it means no match, give --pegs {shlex.quote(marks[:2] + mark)}."
            return f"{quoted(part)}: {quoted(mark)} is not in --pegs {marks}. {offer}"
        advice = f"{HOW_TO_WRITE}; --pegs names other marks."
        return f"{quoted(part)}: {quoted(feedback)} is not feedback. {advice}"


def _tails(line: str) -> list[str]:
    """The line from its second word on, from its third word on, and so forth."""
    return [line[gap.end() :] for gap in re.finditer(r"[\s,;|:=>]+", line[:_LONGEST_ROW])]
