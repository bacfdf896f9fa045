"""Turns a ready-made puzzle into a game, and disguises a puzzle so that it looks new."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import Level
from mastermind_tui.game.rules import DIGITS, Code, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording


class Disguise(NamedTuple):
    """A swapping of the numbers, and a new order for the positions.

    If the same disguise is applied to a code and to a guess, the guess gets the same counts as
    before.
    """

    new_numbers: Sequence[int]  # What 1 becomes, what 2 becomes, and so on.
    # For each new position, the old position that its number comes from, counted from 0.
    old_places: Sequence[int]

    @classmethod
    def at_random(cls, rules: Rules) -> Self:
        new_numbers = dice.sample(rules.numbers, rules.symbols)
        old_places = dice.sample(range(rules.length), rules.length)
        return cls(new_numbers, old_places)

    def applied_to(self, row: Code) -> Code:
        reordered = [row[place] for place in self.old_places]
        return tuple(self.new_numbers[number - 1] for number in reordered)


class Puzzle(NamedTuple):
    """A code, and some guesses whose counts no other code would give."""

    code: Code
    guesses: Sequence[Code]

    @classmethod
    def read(cls, line: str) -> Self:
        """Reads the code and then the guesses: `215 444 245 316`."""
        code, *guesses = [_read_row(word) for word in line.split()]
        return cls(code, guesses)

    @property
    def line(self) -> str:
        """The puzzle as `read` takes it."""
        return " ".join(wording.digits(row) for row in [self.code, *self.guesses])

    def in_disguise(self, disguise: Disguise) -> "Puzzle":
        guesses = [disguise.applied_to(guess) for guess in self.guesses]
        return Puzzle(disguise.applied_to(self.code), guesses)

    def as_game(self, level: Level) -> Game:
        """The puzzle as a game, on the level's board and with its grade, or difficulty."""
        return Game.puzzle(level.rules, self.code, self.guesses, level.grade)


def _read_row(digits: str) -> Code:
    return tuple(DIGITS.index(digit) + 1 for digit in digits)
