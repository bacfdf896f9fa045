"""Lines and rows as they are written, before anything is known of what they mean."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text.wording import quoted

# Bare counts, such as `3,1`, do not say what they count. These stand in for their names.
FIRST_BARE = "first"
SECOND_BARE = "second"


class SourceLine(NamedTuple):
    """A line of the player's text."""

    text: str
    number: int | None = None  # A text of one line needs no number.

    def refusal(self, reason: str) -> Refusal:
        """A refusal that names this line."""
        if self.number is None:
            return Refusal(reason)
        return Refusal(f"line {self.number}: {reason}")


class NamedCount(NamedTuple):
    """One part of a feedback. `1b2w` and `BWW` both have two: one `b`, and two `w`."""

    name: str
    amount: int


@dataclass(frozen=True)
class WrittenFeedback:
    """What a feedback counts. Two that count the same are equal, however they are written."""

    counts: tuple[NamedCount, ...]
    text: str = field(default="", compare=False)
    is_peg_by_peg: bool = field(default=False, compare=False)  # It is true of `BWW`.

    @property
    def names(self) -> set[str]:
        return {count.name for count in self.counts}

    @property
    def is_bare(self) -> bool:
        return FIRST_BARE in self.names


@dataclass(frozen=True)
class WrittenRow:
    """A guess and its feedback. Two rows that say the same are equal, however they are written."""

    symbols: tuple[str, ...]
    feedback: WrittenFeedback
    line: SourceLine = field(compare=False)  # Its text is that of this row alone.
    turn: int | None = field(default=None, compare=False)  # It is 2 in `Try 2: 1122=1b`.
    # Whether `=`, `:`, an arrow or a header sets the feedback apart from the guess.
    is_set_apart: bool = field(default=True, compare=False)

    def with_bare_counts_as(self, names: list[str]) -> Self:
        """The row with these two names given to its bare counts. Any other row stays as it is."""
        if not self.feedback.is_bare:
            return self
        amounts = [count.amount for count in self.feedback.counts]
        counts = tuple(map(NamedCount, names, amounts))
        return replace(self, feedback=WrittenFeedback(counts, self.feedback.text))

    def refusal(self, reason: str) -> Refusal:
        """A refusal that names this row and its line."""
        return self.line.refusal(f"{quoted(self.line.text)}: {reason}")
