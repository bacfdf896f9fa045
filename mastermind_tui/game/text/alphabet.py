"""The symbols in which a game played elsewhere is written."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mastermind_tui.game.rules import DIGITS, Code

_COLOUR_NAMES = {
    *("red", "orange", "yellow", "green", "blue", "purple", "black", "white"),
    *("brown", "pink", "gray", "grey", "violet", "cyan", "magenta", "gold", "silver"),
}
_COLOUR_INITIALS = set("ROYGBPKW")  # K is for black.


@dataclass(frozen=True)
class Alphabet:
    """The symbols that stand for the numbers 1, 2, 3 and so on: characters or whole words."""

    names: Sequence[str]

    @property
    def symbols(self) -> str:
        """All the symbols in one string, as `--alphabet` takes them: `RGB` or `red,green`."""
        return self._joined(self.names)

    @property
    def is_numbers(self) -> bool:
        """Whether the symbols are the game's own digits in their usual order, such as `123456`."""
        return NUMBERS.symbols.startswith(self.symbols)

    @property
    def is_words(self) -> bool:
        """Whether any symbol is longer than one character."""
        return any(len(name) > 1 for name in self.names)

    @property
    def noun(self) -> str:
        """What a player calls one of these symbols."""
        if self.is_numbers:
            return "number"
        if self.is_words:
            are_colours = all(name.lower() in _COLOUR_NAMES for name in self.names)
            return "colour" if are_colours else "symbol"
        if all(initial in _COLOUR_INITIALS for initial in self.symbols.upper()):
            return "colour"
        if self.symbols.isalpha():
            return "letter"
        # Digits that are not the game's own, such as `012345`, are not called numbers.
        return "digit" if self.symbols.isdecimal() else "symbol"

    def spell(self, code: Code) -> str:
        """Writes a code in these symbols, without spaces: `RRBG` or `red,red,blue,green`."""
        return self._joined(self.names[number - 1] for number in code)

    def number(self, symbol: str) -> int | None:
        """The number that a symbol stands for, ignoring case, or None if the symbol is unknown."""
        for number, name in enumerate(self.names, 1):
            if name.casefold() == symbol.casefold():
                return number
        return None

    def _joined(self, names: Iterable[str]) -> str:
        separator = "," if self.is_words else ""
        return separator.join(names)


NUMBERS = Alphabet(DIGITS)
