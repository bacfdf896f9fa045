"""Finds the rows in a text, line by line. A row is a guess and its counts, as in `1122=1b2w`."""

import re
import shlex
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mastermind_tui.cli.arguments import as_bad_usage
from mastermind_tui.cli.real_board.feedback import BARE, Counts, Spellings
from mastermind_tui.cli.real_board.guesses import INITIALS, Guess
from mastermind_tui.cli.real_board.table import Table
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.reading import plain_forms, tidy
from mastermind_tui.game.text.wording import quoted

HOW_TO_WRITE = "Write GUESS=CORRECT,IN_POSITION, as in 1122=3,1, or with pegs, as in 1122=1b2w"
LONGEST_TEXT, _LONGEST_ROW = 20_000, 200  # characters
_MOST_ROWS, _LONGEST_CODE = LIMITS["guesses"][-1], LIMITS["length"][-1]
_MOST_GAPS = 20  # The wordiest feedback has 15 spaces and commas.

_LETTER = r"[^\W\d]"
_TURN = rf"({_LETTER}+[\s#]+(?!0\b)|guess|turn|row)\d\d?|\d\d?(st|nd|rd|th)(\s{_LETTER}+)?"
_LABEL = rf"({_TURN})(\swas\s|\s?[:)]|\.\s)|guess:|\d\d?[.)]\s|#\d\d?[:.)]?\s"
_SIGN, _WORD = re.compile(r"=>|-{1,3}>|[=:→]"), re.compile(r"\w+")
_GAP, _END = re.compile(rf"\s?({_SIGN.pattern}|[,;|])\s?|\s"), re.compile(r"[\s,;|.]|$")
# Nothing shows where these guesses end: `1 1 2 2 B` could be 1122=B or 112=2B.
_UNSPLITTABLE = re.compile(
    r"(?i)\d(\s)(\d\1)*\S|\d,? \W?\d(,| \W)0|[a-z]( [a-z])+|[a-z]+( [a-z]+){2,}\W+[1-9]"
)
_COMMENT = re.compile(r"^#(?!\d|\S*[,;\t])|\s#\s(?!\|)")  # `#` and `#N/A` may be cells.
_DECORATION = re.compile(r"(?:```|~~~)\s?[a-z]*|[-=~*_+|:,;.\s]*")  # a fence, a rule, empty cells
_DATE = re.compile(r"\b(\d\d?[-/.]){,2}20\d\d([-/.]\d\d?){,2}(,? \d\d?:\d\d)?\b")
_LIKE_A_ROW = r"\W*(\w*|(guess|turn|row|try)\W*)\d|.*\w ?= ?\w"  # an early digit, or an `=`
_PEG = r"\b((black|white|bull|cow|exact|partial|hit|wrong)s?|miss|misses|misplaced|near|[bw])\b"
_COLUMN = r"^\W*guess (?!the)|\b(correct|position|place|colou?r|right|close|red)|[●○⚫⚪]"
_LIKE_A_HEADER = re.compile(rf"(?i){_PEG}|{_COLUMN}|{_LETTER}(,|,\D+,\s|\s?[;|/\t]\s?){_LETTER}")
_LEGEND = re.compile(rf"(?i)^[^#]*#(?>.*?{_PEG}).*({_PEG}|first)")  # such as `# black, then white`


class Row(NamedTuple):
    """A row as it is written. What it means depends on the other rows."""

    text: str
    guess: Guess
    feedback: str
    counts: Counts
    labelled: bool  # whether `1.` or `Guess 1:` stands before it
    unclear: bool = False  # whether its bare counts could as well be black, then white
    name: str = ""  # how an error names it, as in `line 3: '1122=1b'`


class RowFinder:
    def __init__(self, spellings: Spellings, alphabet: Alphabet | None) -> None:
        self._spellings, self._alphabet = spellings, alphabet
        self._symbol = "|".join(alphabet.names if alphabet else [*INITIALS, *INITIALS.values()])
        self._label = re.compile(rf"(?i)^(?!({self._symbol}){{3,6}}\s)({_LABEL})\s?")
        self._titles: dict[str, str] = {}  # by their places, such as `line 1`
        self._table: Table | None = None

    def find(self, text: str) -> list[Row]:
        if len(text) > LONGEST_TEXT:
            raise Refusal(f"The rows have over {LONGEST_TEXT:,} characters: give just one game.")
        rows: list[Row] = []
        lines = plain_forms(text).splitlines()
        headers = list(filter(_LEGEND.search, lines))  # These may say what bare counts are.
        for number, written in enumerate(lines, 1):
            with as_bad_usage(place := f"line {number}" if "\n" in text or lines[1:] else ""):
                line = self._cleaned(written)
                table = Table.under(written, self._spellings.any_name) if line else None
                if table and not self._holds_guess(line.lower(), 3 if table.guess else 2):
                    self._table = table
                elif line and (rows or self._table or self._is_like_row(line)):
                    line = self._cleaned(self._table.row(written)) if self._table else line
                    found = islice(self._rows_in(line), _MOST_ROWS + 1)
                    rows += (self._checked(row, place, headers) for row in found)
                elif line:
                    self._titles[place] = written.strip()
                    headers += filter(_LIKE_A_HEADER.search, [line])
                if len(rows) > _MOST_ROWS:
                    raise Refusal(f"There are over {_MOST_ROWS} rows, more than a game can have.")
        length = min([3, *(len(row.guess.symbols) for row in rows)])
        in_digits = rows and "".join(rows[0].guess.symbols).isdecimal()  # Then Bob is no guess.
        for place, title in self._titles.items():
            if self._holds_guess(re.sub(_LETTER, "_", title) if in_digits else title, length):
                with as_bad_usage(place):
                    raise Refusal(f"{self._fault(title)} If it is a title, put # before it.")
        return rows

    def _cleaned(self, line: str) -> str:
        """The line with no quotes, comment or decoration, and one space between its words."""
        marks = self._spellings.marks
        line = re.sub(r'"(?=[,;])', " ", tidy(line, LONGEST_TEXT))  # A quoted cell ends here.
        line = "".join(c for c in line if c not in "\"'“”‘’" or c in marks)
        line = re.sub(r"\s+", lambda space: "\t" if "\t" in space[0] else " ", line).strip()
        text = line if "#" in marks and line[:1] != "#" else _COMMENT.split(line)[0]
        comment = line[len(text) :].replace("#", " ", 1)
        hidden = (row for tail in _tails(comment)[:_MOST_GAPS] for row, _ in self._splits(tail))
        if any(row.guess.is_in(self._alphabet) for row in hidden):
            raise Refusal(f"{quoted(line)} looks like a row: delete the #, or all after it.")
        return "" if _DECORATION.fullmatch(text) and not self._spellings.counts(text) else text

    def _holds_guess(self, line: str, length: int) -> bool:
        """Whether so many digits, symbols or capitals stand side by side."""
        line = line if "0" in self._symbol else _DATE.sub("", line)  # With a 0, 2024 is a guess.
        letters = rf"\b(((?i:{self._symbol})|[A-Z])\W*){{{length},6}}\b"
        return bool(re.search(rf"(\d\W*){{{length}}}|{letters}", line))

    def _is_like_row(self, line: str) -> bool:
        ends = any(self._spellings.counts(tail) is not None for tail in _tails(line.rstrip(",;|.")))
        begins = re.match(rf"(?i)\W*({self._symbol}){{1,6}}\b|{_LIKE_A_ROW}", _DATE.sub("", line))
        return bool(begins) or ends or any(self._splits(line))

    def _checked(self, row: Row, place: str, headers: list[str]) -> Row:
        """The row with its name, and with its bare counts as the header names them."""
        counts, is_bare = row.counts, BARE[0] in dict(row.counts)
        if is_bare and self._table and len(names := self._table.counts) == 2:
            counts = list(zip(map(self._spellings.name, names), dict(counts).values(), strict=True))
        elif is_bare and headers:
            fault = f"The header {quoted(headers[0])} does not say what the two counts are"
            raise Refusal(f"{fault}: write guess,black,white or guess,correct,in position.")
        self._spellings.check_colours(counts)
        may_be_table = (self._titles or self._table) and not _SIGN.search(row.text)
        is_usual = re.search("[,/]", row.feedback) and not may_be_table
        unclear = any(map(dict(counts).get, BARE)) and not is_usual
        name = f"{place}: {quoted(row.text)}".removeprefix(": ")
        return row._replace(counts=counts, unclear=unclear, name=name)

    def _rows_in(self, line: str) -> Iterator[Row]:
        while line:
            if not (splits := list(self._splits(line))):
                raise Refusal(self._fault(line))
            row, line = max(splits, key=lambda split: self._rank(*split))
            yield row

    def _rank(self, row: Row, rest: str) -> tuple[int, ...]:
        """The best split leaves a row like its own: `1 2=0 3 4=1b` begins with 12=0, not 12=0,3."""
        following = {(other.labelled, len(other.guess.symbols)) for other, _ in self._splits(rest)}
        is_alike = not rest or (row.labelled, len(row.guess.symbols)) in following
        return is_alike, -len(rest), row.feedback[0].isdigit(), len(row.feedback)

    def _splits(self, line: str) -> Iterator[tuple[Row, str]]:
        """Every row that the line could begin with, each with the rest of the line."""
        text = self._label.sub("", line)
        for guess, start in self._guesses(text):
            for end in islice(_END.finditer(text, start), _MOST_GAPS):
                written, rest = text[: end.start()], text[end.start() :]
                counts = self._spellings.counts(written[start:])
                if counts is None or written[_LONGEST_ROW:] or _UNSPLITTABLE.fullmatch(written):
                    continue
                before, after = _WORD.split(_SIGN.sub("", text[:start])), _WORD.split(rest, 1)
                if not set(before[-1] + after[0]) & set(self._spellings.marks):  # No mark is lost.
                    row = Row(written, guess, written[start:], counts, labelled=text != line)
                    yield row, rest.lstrip(" \t,;|.")

    def _guesses(self, text: str) -> Iterator[tuple[Guess, int]]:
        """Every guess that the text could begin with, each with the index of its feedback."""
        for gap in islice(_GAP.finditer(text, 0, _LONGEST_ROW), _MOST_GAPS):
            guess = Guess.of(head := text[: gap.start()], self._alphabet)
            if _SIGN.search(gap[0]):
                if guess.shows_length or len("".join(guess.symbols)) <= _LONGEST_CODE:
                    yield guess, gap.end()
                return
            # With no sign after it, a guess is one word, or a list with one separator throughout.
            between = set(re.findall(r"\b\W+\b", head)) - set("".join(guess.symbols))
            is_list = guess.shows_length and len(guess.symbols) <= _LONGEST_CODE
            is_list &= len(between) == 1 and (gap[0].isspace() or gap[0] not in between)
            is_known = guess.is_in(self._alphabet) or guess.in_letters
            if (is_list and is_known) or (not between and re.search(r"\w\w", head)):
                yield guess, gap.end()

    def _fault(self, line: str) -> str:
        """Says what is wrong with the start of a line, where no row could be found."""
        text = self._label.sub("", line) or line
        later = (t for t in _tails(text) if any(r.guess.shows_length for r, _ in self._splits(t)))
        part = text.removesuffix(next(later, "")).rstrip(" \t,;|")
        *_, (guess, start) = (Guess([]), 0), *self._guesses(f"{part} ")
        if _UNSPLITTABLE.fullmatch(part):
            return f"{quoted(part)} does not show where the guess ends. {HOW_TO_WRITE}."
        if not (guess.is_in(self._alphabet) or _SIGN.search(part)):
            return f"{quoted(part)} is not a guess with its counts. {HOW_TO_WRITE}."
        if not (feedback := part[start:]):
            return f"{quoted(part)} has no counts. {HOW_TO_WRITE}."
        if re.search(r"[,;]\d[,;]$|[,;]{2}\d$", text):
            return f"{quoted(text)} has an empty count: write 0 for none."
        if mark := self._spellings.unnamed_mark(feedback):
            offer = f"give --pegs {shlex.quote(self._spellings.marks[:2] + mark)}"
            return f"{quoted(part)}: {quoted(mark)} is not in --pegs. If it is no match, {offer}."
        advice = f"{HOW_TO_WRITE}; --pegs names other marks."
        return f"{quoted(part)}: {quoted(feedback)} is not counts or pegs. {advice}"


def _tails(line: str) -> list[str]:
    """The line from its second word on, from its third word on, and so forth."""
    return [line[gap.end() :] for gap in _GAP.finditer(line, 0, _LONGEST_ROW)]
