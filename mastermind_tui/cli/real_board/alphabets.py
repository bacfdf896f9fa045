"""The alphabets of real boards: the six colours, or whatever `--alphabet` gives."""

import re

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import OutsideRules
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.reading import tidy

COLOUR_NAMES = ("red", "orange", "yellow", "green", "blue", "purple")
_RANGE = re.compile(r"([^\W_])(?:-|\.\.)([^\W_])")
COLOURS = Alphabet("".join(name[0].upper() for name in COLOUR_NAMES))


def read_alphabet(text: str) -> Alphabet:
    """From `RGBYKW`, `r,g,b` or `0-9`."""
    text = tidy(text)
    if (ends := _RANGE.fullmatch(text)) and ends[1] < ends[2]:
        text = "".join(map(chr, range(ord(ends[1]), ord(ends[2]) + 1)))
    elif _RANGE.search(text) and not re.fullmatch(r"\w(-\w){2,}", text):
        raise Refusal("Give one rising range, as in 0-9, or write every symbol out.")
    alphabet = Alphabet(re.sub(r"[\s,;-]", "", text))
    allowed = OutsideRules.limits["symbols"]
    if len(alphabet.symbols) not in allowed:
        given = wording.count(len(alphabet.symbols), "symbol")
        raise Refusal(f"{given} given: use {allowed[0]} to {allowed[-1]} letters or digits.")
    for number, symbol in enumerate(alphabet.symbols, 1):
        if not (symbol.isalpha() or symbol.isdecimal()):
            raise Refusal(f"{wording.quoted(symbol)} is not a letter or a digit.")
        if alphabet.number(symbol) != number:
            raise Refusal(f"{wording.quoted(symbol)} is given twice: each symbol needs its own.")
    return alphabet
