"""How plain mode words its rows and codes.

A screen reader would say the code 1215 as "twelve hundred and fifteen", so text that is meant for a
listener writes it as `1 2 1 5`.
"""

import re
from collections.abc import Iterable
from enum import Enum, auto

from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells, Turn
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.markup import in_words

_LONGEST_LINE = 80
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) ")
# The digits of a short code may also occur as an ordinary number. These patterns rule that out.
_NOT_AFTER_GUESS_OR_MOST = r"(?<!guess )(?<!most )"  # "guess 12", "at most 12"
_NOT_INSIDE_A_NUMBER = r"(?<![\d,])"  # "312", "1,120"
_NOT_BEFORE_A_UNIT = r"(?! codes| of |%)"  # "12 codes", "12 of", "12%"


class Voice(Enum):
    """How much is worded for a screen reader, and how much keeps the form that programs read."""

    # Every line has the fixed form that scripts expect.
    PIPED = auto()
    # The prompts, the board and the result have the fixed form. The rest is worded for a listener.
    TERMINAL = auto()
    # Every line is worded for a listener.
    SPOKEN = auto()

    @property
    def spaces_codes(self) -> bool:
        """Whether the coach's words say a code as `1 2 1 5`."""
        return self is not Voice.PIPED

    def words(self, markup: str) -> str:
        """Turns the markup of a coach's sentence into plain words, and breaks up any long line."""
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
        """Puts spaces between the digits of each of `codes`, wherever it occurs in the sentence.

        The sentence has no markup, so a code is found by searching for its digits. Piped text is
        returned as it is.
        """
        if not self.spaces_codes:
            return sentence
        for code in codes:
            whole_number = rf"{_NOT_INSIDE_A_NUMBER}{wording.digits(code)}\b"
            as_a_code = _NOT_AFTER_GUESS_OR_MOST + whole_number + _NOT_BEFORE_A_UNIT
            sentence = re.sub(as_a_code, spaced(code), sentence)
        return sentence

    def played_row(self, number: int, turn: Turn) -> str:
        if self is Voice.SPOKEN:
            # The counts are spelled out and introduced by "with". Otherwise a listener would hear
            # the guess and its counts as one run of numbers.
            correct_word = wording.spelled(turn.feedback.correct)
            in_position_word = wording.spelled(turn.feedback.in_position)
            counts = f"{correct_word} correct and {in_position_word} in position"
            return f"Guess {number} was {spaced(turn.guess)}, with {counts}."
        guess = wording.digits(turn.guess)
        return f"Guess #{number} was {guess}: {wording.feedback(turn.feedback)}"

    def prompt_for_guess(self, number: int) -> str:
        return "Your guess:" if self is Voice.SPOKEN else f"Guess #{number}:"


def spaced(cells: Cells) -> str:
    """The cells with spaces between them, and `gap` for an empty cell: `1 gap 4 4`."""
    return " ".join(wording.digit(number) if number else "gap" for number in cells)
