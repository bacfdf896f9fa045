"""How the coach's sentences hold pieces of the game, so that each front end can show its own.

`<4>` is a number of the code, `<1,4,5,6>` a whole code, and `<●◐○○>` a guess's pegs. Only the
game's own sentences are read this way, never a player's text.
"""

import re
from collections.abc import Iterator

from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Feedback, Peg
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.wording import counts

_TAKES_AN = re.compile(r"[8aefhilmnorsx]|[aeiou].+", re.IGNORECASE)  # an 8, an R, an orange
_ARTICLE = re.compile(r"\ba $", re.IGNORECASE)
_NUMBER = re.compile(r"\b[Nn]umber(?=s\b|\b(?! of ))")  # A "number of" things is an amount.


def chips(*numbers: int) -> str:
    return f"<{','.join(map(str, numbers))}>"


def pegs(feedback: Feedback, length: int) -> str:
    return f"<{''.join(peg.value for peg in feedback.pegs(length))}>"


def parts(text: str) -> Iterator[str | Code | list[Peg]]:
    """The words, numbers and pegs of a text, in order."""
    for index, part in enumerate(re.split("[<>]", text)):
        if index % 2 == 0:
            yield part
        elif part[0].isdecimal():
            yield tuple(map(int, part.split(",")))
        else:
            yield list(map(Peg, part))


def in_words(text: str, alphabet: Alphabet = NUMBERS) -> str:
    """The text as a screen reader or a file can take it, in the player's own symbols.

    Where the text says "number", a game in colours says "colour", and so on.
    """

    def noun(word: re.Match[str]) -> str:
        return alphabet.noun if word[0].islower() else alphabet.noun.capitalize()

    if alphabet.is_words:  # Its codes have commas of their own.
        text = re.sub(r"(,\d+>), (?=<)", r"\1; ", text)
    written = ""
    for part in parts(text):
        if isinstance(part, str):
            written += _NUMBER.sub(noun, part)
        elif isinstance(part, list):
            written += counts(Feedback(len(part) - part.count(Peg.WHITE), part.count(Peg.BLACK)))
        elif _ARTICLE.search(written) and _TAKES_AN.fullmatch(alphabet.spell(part)):
            written = f"{written[:-1]}n {alphabet.spell(part)}"
        else:
            written += alphabet.spell(part)
    return written
