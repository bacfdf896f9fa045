"""How a guess is scored, and whether a row agrees with earlier scores."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from mastermind_tui.game.rules import Code

Cells = tuple[int | None, ...]  # A row that may have gaps.


class Peg(Enum):
    """A feedback peg. Each value has its own shape, so that pegs can be read without colour."""

    BLACK = "●"
    GRAY = "◐"
    WHITE = "○"


class Feedback(NamedTuple):
    """The two counts that a guess gets."""

    correct: int  # This includes the numbers that are in position.
    in_position: int

    def pegs(self, length: int) -> list[Peg]:
        return (
            [Peg.BLACK] * self.in_position
            + [Peg.GRAY] * (self.correct - self.in_position)
            + [Peg.WHITE] * (length - self.correct)
        )


class Turn(NamedTuple):
    """A played guess, with its counts."""

    guess: Code
    feedback: Feedback

    @property
    def wins(self) -> bool:
        return self.feedback.in_position == len(self.guess)


def score(code: Cells, guess: Code) -> Feedback:
    """The feedback for a guess. An empty cell in the code matches nothing."""
    return Feedback(
        correct=sum(min(code.count(number), guess.count(number)) for number in set(guess)),
        in_position=sum(hidden == guessed for hidden, guessed in zip(code, guess, strict=True)),
    )


def contradictions(row: Cells, turns: Sequence[Turn]) -> list[int]:
    """The guesses, counted from 1, whose counts would differ if this row were the code."""
    return [
        ordinal for ordinal, (guess, counts) in enumerate(turns, 1) if score(row, guess) != counts
    ]


def first_contradiction(cells: Cells, turns: Sequence[Turn]) -> int | None:
    """The first of the `contradictions`, if there are any."""
    return next(iter(contradictions(cells, turns)), None)
