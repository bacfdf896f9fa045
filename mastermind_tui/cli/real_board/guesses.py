"""Reads a guess as people write it (`1122`, `1,1,2,2`, `RROO`, `red blue`), and `--alphabet`."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple, Self

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS, Code
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.reading import is_separator, tidy, words

COLOURS = Alphabet("ROYGBP")
INITIALS = {name: name[0] for name in ("red", "orange", "yellow", "green", "blue", "purple")}


class Guess(NamedTuple):
    symbols: list[str]
    shows_length: bool = True  # `12 34` does not, since it could as well be two guesses.

    @classmethod
    def of(cls, text: str, alphabet: Alphabet | None) -> Self:
        pieces = words(text)
        if alphabet and "-" in alphabet.symbols:
            return cls([p for p in re.findall(r"\w[\w-]*\b|\S", text) if not is_separator(p)])
        if alphabet and alphabet.is_words:
            return cls(pieces)
        if any(piece.lower() in INITIALS for piece in pieces):
            return cls([INITIALS.get(piece.lower(), piece) for piece in pieces])
        if len(pieces) > 2 and all(re.fullmatch("0[0-9]", piece) for piece in pieces):
            return cls([piece[1] for piece in pieces])
        if any(len(piece) > len(pieces[0]) for piece in pieces):  # `1 682` may be row number 1.
            return cls(pieces, shows_length=False)
        symbols = list("".join(pieces))
        return cls(symbols, len(pieces) in (1, len(symbols)))

    @property
    def in_letters(self) -> bool:
        return "".join(self.symbols).isalpha()

    def is_in(self, alphabet: Alphabet | None) -> bool:
        alphabet = alphabet or (COLOURS if self.in_letters else Alphabet("0123456789"))
        return bool(self.symbols) and all(map(alphabet.number, self.symbols))

    def read(self, alphabet: Alphabet, length: int) -> Code:
        code = tuple(_number(each, place, alphabet) for place, each in enumerate(self.symbols, 1))
        if len(code) != length:
            raise Refusal(wording.wrong_length(len(code), length))
        return code


def _number(symbol: str, position: int, alphabet: Alphabet) -> int:
    if number := alphabet.number(symbol):
        return number
    if alphabet.is_numbers and re.fullmatch("[1-9]", symbol):
        fault = wording.out_of_range(symbol, position, len(alphabet.names))
        raise Refusal(f"{fault} If the game has more, give --symbols or --alphabet.")
    fault = f"{wording.quoted(symbol)} in position {position} is not one of {alphabet.symbols}"
    raise Refusal(f"{fault}: give all of the game's symbols with --alphabet.")


def read_alphabet(text: str, rows: str = "") -> Alphabet:
    """Reads `RGBYKW`, `r,g,b`, `0-9` or `red,dark-blue,black`.

    `up,down` could be two names or six letters. It is names if two stand side by side in the rows.
    """
    text = tidy(text)
    if (ends := re.fullmatch(r"(\w)(?:-|\.\.)(\w)", text)) and ends[1] < ends[2]:
        text = "".join(map(chr, range(ord(ends[1]), ord(ends[2]) + 1)))
    elif re.fullmatch(r"\w(-\w){2,}", text):
        text = text.replace("-", "")
    elif re.search(r"\b\w-\w\b|\d-\d|\w\.\.\w|^\w+-[\w-]+$", text):
        raise Refusal("Give one rising range, as in 0-9, or write every symbol out, with commas.")
    items = tuple(re.findall(r"[^\s,;]+", text))
    letters, names = Alphabet("".join(items)), Alphabet(items)
    if len(items) < 2 or not names.is_words:
        return _checked(letters)
    if not any(map(all, pairwise(map(names.number, re.findall(r"\w+|[=:]", rows))))):
        with suppress(Refusal):
            return _checked(letters)
    if re.search("[,;]", text) and (spaced := re.search(r"\b\w+\s+\w+", text)):
        raise Refusal(f"{wording.quoted(spaced[0])} is two words: join them with a hyphen.")
    return _checked(names)


def _checked(alphabet: Alphabet) -> Alphabet:
    allowed = LIMITS["symbols"]
    if len(alphabet.names) not in allowed:
        given = wording.count(len(alphabet.names), "symbol")
        raise Refusal(f"{given} given: use {allowed[0]} to {allowed[-1]} letters, digits or names.")
    for number, name in enumerate(alphabet.names, 1):
        if stray := re.search(r"[^\w-]|_|\B-|-\B", name):
            raise Refusal(f"{wording.quoted(stray[0])} is not a letter or a digit.")
        if alphabet.number(name) != number:
            raise Refusal(f"{wording.quoted(name)} is given twice: each symbol needs its own.")
    return alphabet
