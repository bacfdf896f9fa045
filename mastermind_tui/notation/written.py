"""Lines and rows as they are written, before anything is known of what they mean."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text.wording import quoted

# Bare counts, such as `3,1`, do not say what they count, so they get these placeholder names.
FIRST_BARE = "first"
SECOND_BARE = "second"


class SourceLine(NamedTuple):
    """A line of the player's text."""

    text: str
    # The number is None if the whole text is a single line.
    number: int | None = None

    def refusal(self, reason: str) -> Refusal:
        """A refusal that names this line."""
        if self.number is None:
            return Refusal(reason)
        return Refusal(f"line {self.number}: {reason}")


class NamedCount(NamedTuple):
    """One part of a feedback. `1b2w` and `BWW` both have the parts `("b", 1)` and `("w", 2)`."""

    name: str
    amount: int


@dataclass(frozen=True)
class WrittenFeedback:
    """The feedback of one row. Equality compares only the counts, and not their notation."""

    counts: tuple[NamedCount, ...]
    text: str = field(default="", compare=False)
    # This is true if the feedback has a character for each peg, as `BWW` does.
    is_peg_by_peg: bool = field(default=False, compare=False)

    @property
    def names(self) -> set[str]:
        return {count.name for count in self.counts}

    @property
    def is_bare(self) -> bool:
        return FIRST_BARE in self.names


@dataclass(frozen=True)
class WrittenRow:
    """A guess and its feedback. Equality compares only the symbols and the counts."""

    symbols: tuple[str, ...]
    feedback: WrittenFeedback
    # This has the number of the row's line, but only the part of its text that belongs to the row.
    line: SourceLine = field(compare=False)
    # This is the number in the row's label, such as the 2 of `Try 2: 1122=1b`.
    turn: int | None = field(default=None, compare=False)
    # This is true if `=`, `:`, an arrow or a header sets the feedback apart from the guess.
    is_set_apart: bool = field(default=True, compare=False)

    def with_bare_counts_as(self, names: list[str]) -> Self:
        """A copy of the row in which the first and second bare count have the two given names.

        A row whose feedback is not bare counts is returned unchanged.
        """
        if not self.feedback.is_bare:
            return self
        amounts = [count.amount for count in self.feedback.counts]
        counts = tuple(map(NamedCount, names, amounts))
        return replace(self, feedback=WrittenFeedback(counts, self.feedback.text))

    def refusal(self, reason: str) -> Refusal:
        """A refusal that names this row and its line."""
        return self.line.refusal(f"{quoted(self.line.text)}: {reason}")
