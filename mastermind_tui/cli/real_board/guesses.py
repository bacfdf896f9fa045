"""A guess as people write it: `1122`, `1,1,2,2`, `RROO`, `red red orange orange`."""

from typing import NamedTuple, Self

from mastermind_tui.cli.real_board.alphabets import COLOUR_NAMES
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.reading import words

HOW_TO_WRITE = (
    "Write GUESS=CORRECT,IN_POSITION, as in 1122=3,1, or with pegs, as in 1122=1b2w; "
    "--pegs names other marks."
)
_INITIALS = {name: name[0].upper() for name in COLOUR_NAMES}


class Guess(NamedTuple):
    """A guess that has been found but not yet read, since that needs the length."""

    pieces: tuple[str, ...]  # as its separators divide it
    symbols: tuple[str, ...]
    earlier: str  # the lines before its last, if they look like a guess of their own

    @classmethod
    def of(cls, text: str, alphabet: Alphabet | None) -> Self:
        earlier, _, last = text.strip().rpartition("\n")
        stands_apart = len(_split(earlier, alphabet)[1]) >= len(_split(last, alphabet)[1]) > 2
        return cls(*_split(text, alphabet), earlier.replace("\n", " ") if stands_apart else "")

    @property
    def size(self) -> int:
        """Its likeliest length: `01,02` has two symbols, and `11 22` four."""
        padded = len(self.pieces) > 1 and all(len(piece.lstrip("0")) < 2 for piece in self.pieces)
        return len(self.pieces if padded else self.symbols)

    @property
    def length(self) -> int | None:
        """None for `12 34`, which could as well be two guesses."""
        evident = len(self.pieces) in (1, len(self.symbols)) and not self.earlier
        return len(self.symbols) if evident and self.symbols else None

    def read(self, alphabet: Alphabet, length: int) -> Code:
        # In a list, 12 is twelve and 01 is one. Anywhere else, separators are stray.
        symbols = self.pieces if len(self.pieces) == length > 1 else self.symbols
        if len(symbols) > length and (alone := self.earlier or self._whole_guess(alphabet, length)):
            raise Refusal(f"{wording.quoted(alone)} has no feedback. {HOW_TO_WRITE}")
        code = tuple(_number(symbol, place, alphabet) for place, symbol in enumerate(symbols, 1))
        if len(code) != length:
            raise Refusal(wording.wrong_length(len(code), length))
        return code

    def _whole_guess(self, alphabet: Alphabet, length: int) -> str:
        """The first piece, if it is a guess by itself."""
        return self.pieces[0] if len(self.pieces[0]) == length and not alphabet.is_words else ""


def _split(text: str, alphabet: Alphabet | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The pieces and the symbols."""
    if alphabet and alphabet.is_words:
        return tuple(words(text)), tuple(words(text))
    pieces = tuple(_INITIALS.get(word.lower(), word) for word in words(text))
    return pieces, tuple("".join(pieces))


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
