"""How plain mode says a row. A screen reader would take 1215 for twelve hundred and fifteen."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells, Turn
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.markup import in_words

_LONGEST_LINE = 80
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) ")


class Voice(Enum):
    """How much is worded for a screen reader, and how much keeps the form that programs read."""

    PIPED = auto()  # Every line is as scripts expect it.
    TERMINAL = auto()  # Prompts, board and result are as scripts expect. The rest is for the ear.
    SPOKEN = auto()  # Every line is for the ear.

    @property
    def spaces_codes(self) -> bool:
        """Whether the coach's words say a code as `1 2 1 5`."""
        return self is not Voice.PIPED

    def words(self, markup: str) -> str:
        """One of the coach's sentences, with its chips and pegs in words."""
        return self.in_short_lines(in_words(markup, spaced=self.spaces_codes))

    def in_short_lines(self, text: str) -> str:
        """Breaks each long line between its sentences, so that a listener can reread it in parts.

        Piped text is returned as it is.
        """
        if self is Voice.PIPED:
            return text
        lines: list[str] = []
        for line in text.splitlines():
            lines += _BETWEEN_SENTENCES.split(line) if len(line) > _LONGEST_LINE else [line]
        return "\n".join(lines)

    def with_codes_spaced(self, sentence: str, codes: Iterable[Code]) -> str:
        """Rewrites these codes number by number, in a sentence that has no markup."""
        if not self.spaces_codes:
            return sentence
        for code in codes:
            # Skip the same digits used as a number: "guess 12", "at most 12", "12 codes", "12%".
            as_a_code = rf"(?<!guess )(?<!most )(?<![\d,]){wording.digits(code)}\b(?! codes| of |%)"
            sentence = re.sub(as_a_code, spaced(code), sentence)
        return sentence

    def played_row(self, number: int, turn: Turn) -> str:
        if self is Voice.SPOKEN:
            # Words stand between the row and its counts, or all would be one run of numbers.
            correct = wording.spelled(turn.feedback.correct)
            in_position = wording.spelled(turn.feedback.in_position)
            counts = f"{correct} correct and {in_position} in position"
            return f"Guess {number} was {spaced(turn.guess)}, with {counts}."
        guess = wording.digits(turn.guess)
        return f"Guess #{number} was {guess}: {wording.feedback(turn.feedback)}"

    def prompt_for_guess(self, number: int) -> str:
        return "Your guess:" if self is Voice.SPOKEN else f"Guess #{number}:"


def spaced(cells: Cells) -> str:
    """`1 2 1 5`, or `1 gap 4 4`."""
    return " ".join(wording.digit(number) if number else "gap" for number in cells)
