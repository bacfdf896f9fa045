"""The symbols in which a game played elsewhere is written."""

from dataclasses import dataclass

from mastermind_tui.game.rules import Code


@dataclass(frozen=True)
class Alphabet:
    symbols: str  # the first stands for the number 1

    @property
    def is_numbers(self) -> bool:
        """Whether these are the game's own symbols, from 1 up."""
        return NUMBERS.symbols.startswith(self.symbols)

    def spell(self, code: Code) -> str:
        return "".join(self.symbols[number - 1] for number in code)

    def number(self, symbol: str) -> int | None:
        """The number that a symbol stands for, in either case."""
        known = [each.casefold() for each in self.symbols]
        return known.index(symbol.casefold()) + 1 if symbol.casefold() in known else None


NUMBERS = Alphabet("123456789")
