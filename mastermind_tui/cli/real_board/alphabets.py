"""The alphabets of real boards: the six colours, or whatever `--alphabet` gives."""

import re
from contextlib import suppress
from itertools import pairwise

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import OutsideRules
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.reading import tidy

COLOUR_NAMES = ("red", "orange", "yellow", "green", "blue", "purple")
_RANGE = re.compile(r"([^\W_])(?:-|\.\.)([^\W_])")
COLOURS = Alphabet("".join(name[0].upper() for name in COLOUR_NAMES))


def read_alphabet(text: str, rows: str = "") -> Alphabet:
    """From `RGBYKW`, `r,g,b`, `0-9` or `red,green,black`.

    `up,down` could be two names or six letters. It is letters unless the rows use the names.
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
    if not _is_used(names, rows):
        with suppress(Refusal):
            return _checked(letters)
    if re.search("[,;]", text) and (spaced := re.search(r"\b\w+\s+\w+", text)):
        raise Refusal(f"{wording.quoted(spaced[0])} is two words: give each name as one.")
    return _checked(names)


def _is_used(names: Alphabet, rows: str) -> bool:
    """Whether two of the names stand side by side."""
    return any(map(all, pairwise(map(names.number, re.findall(r"\w+|[=:]", rows)))))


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
