"""Reads a guess as people write it (`1122`, `1,1,2,2`, `RROO`, `red blue`), and `--alphabet`."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple, Self

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, OutsideRules
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.reading import tidy, words

COLOURS = Alphabet("ROYGBP")
_INITIALS = {
    name: name[0].upper() for name in ("red", "orange", "yellow", "green", "blue", "purple")
}
_RANGE = re.compile(r"([^\W_])(?:-|\.\.)([^\W_])")


class Guess(NamedTuple):
    """A guess as it is written. `11 22` has two pieces and four symbols."""

    pieces: list[str]
    symbols: list[str]

    @classmethod
    def of(cls, text: str, alphabet: Alphabet | None) -> Self:
        if alphabet and alphabet.is_words:
            return cls(words(text), words(text))
        pieces = [_INITIALS.get(word.lower(), word) for word in words(text)]
        has_colour_names = pieces != words(text)
        return cls(pieces, pieces if has_colour_names else list("".join(pieces)))

    @property
    def size(self) -> int:
        """The likeliest length of the guess: 2 for `01,02`, and 4 for `11 22`."""
        padded = len(self.pieces) > 1 and all(len(piece.lstrip("0")) < 2 for piece in self.pieces)
        return len(self.pieces if padded else self.symbols)

    @property
    def shows_length(self) -> bool:
        """Whether the length is beyond doubt. `12 34` could as well be two guesses."""
        return len(self.pieces) in (1, len(self.symbols))

    @property
    def in_letters(self) -> bool:
        return "".join(self.pieces).isalpha()

    def read(self, alphabet: Alphabet, length: int) -> Code:
        # If there is a piece for each position, 12 is twelve and 01 is one.
        symbols = self.pieces if len(self.pieces) == length > 1 else self.symbols
        code = tuple(_number(symbol, place, alphabet) for place, symbol in enumerate(symbols, 1))
        if len(code) != length:
            raise Refusal(wording.wrong_length(len(code), length))
        return code


def _number(symbol: str, position: int, alphabet: Alphabet) -> int:
    if number := alphabet.number(symbol) or alphabet.number(symbol.lstrip("0") or "0"):
        return number
    if alphabet.is_numbers and len(symbol) == 1 and symbol in "123456789":
        fault = wording.out_of_range(symbol, position, len(alphabet.names))
        raise Refusal(f"{fault} If the game has more, give --symbols or --alphabet.")
    raise Refusal(
        f"{wording.quoted(symbol)} in position {position} is not one of {alphabet.symbols}: "
        "give all of the game's symbols with --alphabet."
    )


def read_alphabet(text: str, rows: str = "") -> Alphabet:
    """Reads `RGBYKW`, `r,g,b`, `0-9` or `red,green,black`.

    `up,down` could be two names or six letters. It is names if two stand side by side in the rows.
    """
    text = tidy(text)
    if (ends := _RANGE.fullmatch(text)) and ends[1] < ends[2]:
        text = "".join(map(chr, range(ord(ends[1]), ord(ends[2]) + 1)))
    elif _RANGE.search(text) and not re.fullmatch(r"\w(-\w){2,}", text):
        raise Refusal("Give one rising range, as in 0-9, or write every symbol out.")
    items = tuple(re.findall(r"[^\s,;-]+", text))
    letters, names = Alphabet("".join(items)), Alphabet(items)
    if len(items) < 2 or not names.is_words:
        return _checked(letters)
    if not any(map(all, pairwise(map(names.number, re.findall(r"\w+|[=:]", rows))))):
        with suppress(Refusal):
            return _checked(letters)
    if re.search("[,;]", text) and (spaced := re.search(r"\b\w+\s+\w+", text)):
        raise Refusal(f"{wording.quoted(spaced[0])} is two words: give each name as one.")
    return _checked(names)


def _checked(alphabet: Alphabet) -> Alphabet:
    allowed = OutsideRules.limits["symbols"]
    if len(alphabet.names) not in allowed:
        given = wording.count(len(alphabet.names), "symbol")
        raise Refusal(f"{given} given: use {allowed[0]} to {allowed[-1]} letters, digits or names.")
    for number, name in enumerate(alphabet.names, 1):
        if stray := next((each for each in name if not (each.isalpha() or each.isdecimal())), None):
            raise Refusal(f"{wording.quoted(stray)} is not a letter or a digit.")
        if alphabet.number(name) != number:
            raise Refusal(f"{wording.quoted(name)} is given twice: each symbol needs its own.")
    return alphabet
