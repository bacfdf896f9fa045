"""Reads the rows of a game played elsewhere, as people write them."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mastermind_tui.cli.real_board.alphabets import COLOUR_NAMES
from mastermind_tui.cli.real_board.key_pegs import FEEDBACK, bare_counts_as_pegs, read_feedback
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS, Code
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.reading import split_row, tidy, words

_HOW_TO_WRITE = "Write GUESS=CORRECT,IN_POSITION, as in 1122=3,1, or with pegs, as in 1122=1b2w."
_SIGN = r"(?:=>|-+>|[=:→])"
_HEADING = re.compile(r"\b(?:guess|turn|row) ?#?[0-9]{1,2}(?: was | ?[:.)] ?)", re.I)
_COLOUR = re.compile(rf"\b(?:{'|'.join(COLOUR_NAMES)})\b", re.I)
# Feedback may stand in brackets, and be told again in the other form, as `solve` tells it.
_ANSWER = (
    rf"[(\[]?(?P<feedback>(?a:{FEEDBACK}))[)\]]?(?: \([0-9] black, [0-9] white\))?"
    rf"(?! ?{_SIGN})(?:[,;. ]+|$)"
)
_ROW = re.compile(rf"(?P<guess>[^=:→]*?) ?{_SIGN} ?{_ANSWER}", re.I)
_ROW_WITHOUT_SIGN = re.compile(rf"(?P<guess>\w\w+) (?:- )?{_ANSWER}", re.I)


class Row(NamedTuple):
    """A row that has been found but not yet read, since that needs the alphabet and the length."""

    text: str
    pieces: tuple[str, ...]  # of the guess, as its separators divide it
    feedback: str

    @property
    def symbols(self) -> str:
        return "".join(self.pieces)

    @property
    def length(self) -> int | None:
        """None for `12 34`, which could as well be two guesses."""
        evident = len(self.pieces) in (1, len(self.symbols))
        return len(self.symbols) if evident and self.symbols else None


class BadRow(Refusal):
    def __init__(self, text: str, reason: str) -> None:
        super().__init__(f"{wording.quoted(text)}: {reason}")


def find_rows(arguments: Sequence[str]) -> list[Row]:
    """The rows in some arguments, however the shell has split them."""
    text = _HEADING.sub("", " ".join(filter(None, map(_tidy, " ".join(arguments).split()))))
    pattern = _ROW if re.search(_SIGN, text) else _ROW_WITHOUT_SIGN
    rows: list[Row] = []
    while text or (arguments and not rows):
        text = re.sub(rf"^#?{len(rows) + 1}[.)] ", "", text)
        if not (match := pattern.match(text)):
            raise BadRow(_first_row(text), _HOW_TO_WRITE)
        rows.append(Row(match[0].rstrip(",;. "), _pieces(match["guess"]), match["feedback"]))
        text = text[match.end() :]
    return rows


def length_of(rows: Sequence[Row]) -> int | None:
    """The length of most of the guesses, of those that a code can have."""
    lengths = Counter(row.length for row in rows if row.length in LIMITS["length"])
    return max(lengths, key=lengths.__getitem__, default=None)


def in_letters(rows: Sequence[Row]) -> bool:
    return "".join(row.symbols for row in rows).isalpha()


def read_turns(rows: Sequence[Row], alphabet: Alphabet, length: int) -> tuple[Turn, ...]:
    turns = []
    for row in rows:
        try:
            turns.append(Turn(_guess(row, alphabet, length), read_feedback(row.feedback, length)))
        except Refusal as refusal:
            raise BadRow(row.text, str(refusal)) from None
    return tuple(turns)


def read_as_pegs(rows: Sequence[Row], alphabet: Alphabet, length: int) -> tuple[Turn, ...] | None:
    """The turns if two bare counts are black and white pegs, unless that cannot be either."""
    named = [row._replace(feedback=bare_counts_as_pegs(row.feedback)) for row in rows]
    try:
        return read_turns(named, alphabet, length)
    except Refusal:
        return None


def _tidy(word: str) -> str:
    try:
        return tidy(word)
    except Refusal as refusal:
        raise BadRow(word, str(refusal)) from None


def _first_row(text: str) -> str:
    """Up to the end of the word after the first sign."""
    match = re.match(rf".*?{_SIGN} ?\S*", text)
    return match[0] if match else text


def _pieces(guess: str) -> tuple[str, ...]:
    return tuple(words(_COLOUR.sub(lambda colour: colour[0][0], guess)))


def _guess(row: Row, alphabet: Alphabet, length: int) -> Code:
    symbols = split_row(" ".join(row.pieces), length)
    if len(symbols) > length == len(row.pieces[0]) and len(row.pieces) > 1:
        raise Refusal(f"{wording.quoted(row.pieces[0])} has no feedback. {_HOW_TO_WRITE}")
    guess = tuple(_number(symbol, place, alphabet) for place, symbol in enumerate(symbols, 1))
    if len(guess) != length:
        raise Refusal(wording.wrong_length(len(guess), length))
    return guess


def _number(symbol: str, position: int, alphabet: Alphabet) -> int:
    if number := alphabet.number(symbol.lstrip("0") or "0"):
        return number
    if alphabet.is_numbers and re.fullmatch("[1-9]", symbol):
        fault = wording.out_of_range(symbol, position, len(alphabet.symbols))
        raise Refusal(f"{fault} If the game has more, give --symbols or --alphabet.")
    raise Refusal(
        f"{wording.quoted(symbol)} in position {position} is not one of {alphabet.symbols}: "
        "give all of the game's symbols with --alphabet."
    )
