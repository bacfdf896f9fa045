"""Finds where each row of a game begins and ends, however the shell has split it.

Only a short stretch after the start of a row is ever looked at, so the work is linear.
"""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from mastermind_tui.cli.real_board.guesses import HOW_TO_WRITE, Guess
from mastermind_tui.cli.real_board.spellings import Counts, Spellings, are_bare, without_styles
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.reading import tidy

LONGEST_TEXT = 20_000  # characters
MOST_ROWS = LIMITS["guesses"][-1]
_LONGEST_ROW = 200  # characters
_MOST_BREAKS = 20  # in one feedback; the wordiest has 15
_LONGEST_CODE = LIMITS["length"][-1]

_SIGN = r"(?:=>|(?<!-)-+>|[=:→])"
_HEADING = re.compile(r"\b(?:guess|turn|row)\s?#?[0-9]{1,2}(?:\swas\s|\s?[:.)])", re.I)
_UP_TO_FEEDBACK = re.compile(rf" ?({_SIGN}) ?")
_BREAK = re.compile("[,;. ]|$")
_BETWEEN_ROWS = re.compile(rf"(?! ?{_SIGN})(?:[,;. ]+|$)")
_LIST = re.compile(r"[(\[]?\w+( |[,;./-] ?)\w+(?:\1\w+)*+[)\]]?")
_LINE_WITH_A_LIST = re.compile(rf"\n\w([ ,;-]+)\w(?:\1\w)+\s?{_SIGN}")
# Nothing shows where these guesses end: 1 1 2 2 is not 11=2,2, and 1 1 2 2 B may be 112=2b.
_ENDLESS_LIST = re.compile(r"(?:[0-9] )+\S|(?:[^\W\d] )+[bgrw]", re.I)


class Row(NamedTuple):
    """A row that has been found but not yet read, since that needs all the others."""

    text: str
    guess: Guess
    counts: Counts
    bare: bool  # its counts do not say what they count


class BadRow(Refusal):
    def __init__(self, text: str, reason: str) -> None:
        super().__init__(f"{wording.quoted(text)}: {reason}")


class _Cut(NamedTuple):
    """One way to cut a row from the text."""

    row: Row
    guess: slice
    feedback: str
    numbered: bool
    end: int  # where the next row would begin


def find_rows(text: str, spellings: Spellings, alphabet: Alphabet | None = None) -> list[Row]:
    """The rows in a text, which has a line for each argument."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"The rows have over {LONGEST_TEXT:,} characters: give just one game.")
    lines = (" ".join(filter(None, map(_tidy, line.split()))) for line in text.splitlines())
    lines = (line.strip() for line in _HEADING.sub("\n", "\n".join(lines)).splitlines())
    rows = list(islice(_Text("\n".join(filter(None, lines)), spellings, alphabet), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise Refusal(f"There are over {MOST_ROWS} rows, the most that a game can have.")
    return rows


class _Text:
    """Lines with single spaces, and the rows in them."""

    def __init__(self, lines: str, spellings: Spellings, alphabet: Alphabet | None) -> None:
        self._lines, self._text = lines, lines.replace("\n", " ")
        self._spellings, self._alphabet = spellings, alphabet
        self._cuts = cache(self._find_cuts)

    def __iter__(self) -> Iterator[Row]:
        start, number = 0, 1
        while start < len(self._text):
            if not (cuts := self._cuts(start, number)):
                raise BadRow(self._unread(start), HOW_TO_WRITE)
            best = max(cuts, key=partial(self._merit, number))
            yield best.row
            start, number = best.end, number + 1

    def _merit(self, number: int, cut: _Cut) -> tuple[int, ...]:
        """Highest for a cut that a row like it follows; then for one that keeps to the lines."""
        following = self._cuts(cut.end, number + 1) if cut.end < len(self._text) else [cut]
        return (
            any(other.row.guess.size == cut.row.guess.size for other in following),
            any(other.numbered == cut.numbered for other in following),
            cut.end == len(self._text) or self._lines[cut.end - 1] == "\n",
            "\n" not in self._lines[cut.guess],
            cut.end,
            cut.feedback[0].isdigit(),  # R G B B 0 is not RGB with no black pegs
            len(cut.feedback),
        )

    def _find_cuts(self, start: int, number: int) -> list[_Cut]:
        """Each way to cut a row from here: at a sign, or else at a space."""
        numbered = re.compile(rf"#?{number}[.)] ").match(self._text, start)
        start = numbered.end() if numbered else start
        cuts_at = partial(self._cuts_at, start, numbered=bool(numbered))
        signed = next(filter(None, (list(cuts_at(gap)) for gap in self._signs(start))), [])
        if signed and signed[0].row.guess.size <= _LONGEST_CODE:
            return signed
        spaced = (cut for gap in self._spaces(start) for cut in cuts_at(gap))
        return [cut for cut in spaced if not _ENDLESS_LIST.fullmatch(cut.row.text)] or signed

    def _signs(self, start: int) -> Iterator[range]:
        """The signs that could end the guess. Only `->` could also be a separator within it."""
        signs = _UP_TO_FEEDBACK.finditer(self._text, start, start + _LONGEST_ROW)
        for sign in islice(signs, _LONGEST_CODE):
            yield range(*sign.span())
            if not sign[1].endswith("->"):
                return

    def _spaces(self, start: int) -> Iterator[range]:
        """The spaces that could end the guess: it is one word, or a list of symbols."""
        spaces = re.compile(" ").finditer(self._text, start, start + _LONGEST_ROW)
        for space in islice(spaces, _LONGEST_CODE + 1):
            guess = self._text[start : space.start()].removesuffix(" -")
            if re.fullmatch(r"\w\w+", guess) or self._is_list(guess):
                yield range(start + len(guess), space.end())

    def _is_list(self, text: str) -> bool:
        """Whether it is single symbols, with one and the same separator between them."""
        if not _LIST.fullmatch(text):
            return False
        pieces = Guess.of(text, self._alphabet).pieces
        if self._alphabet:
            return all(map(self._alphabet.number, pieces))
        symbols = "".join(pieces)
        return len(symbols) == len(pieces) and (symbols.isdigit() or symbols.isalpha())

    def _cuts_at(self, start: int, gap: range, *, numbered: bool) -> Iterator[_Cut]:
        """A cut for each feedback that could follow this gap after the guess."""
        where = slice(start, gap.start)
        guess = Guess.of(self._lines[where], self._alphabet)
        last = min(start + _LONGEST_ROW, len(self._text))
        if next_row := _LINE_WITH_A_LIST.search(self._lines, gap.start, last):
            last = next_row.start()  # or the 0 of 1122=0 could take the 3 of 3,3,4,4
        breaks = _BREAK.finditer(self._text, gap.stop, last)
        for end in (each.start() for each in islice(breaks, _MOST_BREAKS)):
            found = self._spellings.pattern.fullmatch(self._text, gap.stop, end)
            if found and (between := _BETWEEN_ROWS.match(self._text, end)):
                feedback = found["feedback"]
                counts = self._spellings.counts(feedback)
                row = Row(self._text[start:end], guess, counts, are_bare(counts, feedback))
                yield _Cut(row, where, feedback, numbered, between.end())

    def _unread(self, start: int) -> str:
        """What to quote of a row that cannot be cut: its line, or up to the word after its sign."""
        lines = self._lines[start : start + _LONGEST_ROW].splitlines()
        text = lines[0] if " " in lines[0] else " ".join(lines)  # the shell may have split it
        signed = re.match(rf".*?{_SIGN} ?\S*", text)
        return signed[0] if signed else text


def _tidy(word: str) -> str:
    try:
        return without_styles(tidy(word))
    except Refusal as refusal:
        raise BadRow(word, str(refusal)) from None
