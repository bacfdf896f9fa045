"""What the player is working on between guesses, as one frozen value."""

from dataclasses import dataclass, replace
from typing import Self

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Marks, marked, tried
from mastermind_tui.game.marks.signs import Picture
from mastermind_tui.game.model.notice import Checked, Hint, Marked, Notice
from mastermind_tui.game.rules import Rules


@dataclass(frozen=True)
class Work:
    """The row, the marks, and the words about them. Each action makes a new one."""

    draft: Draft  # The player's own row, which a hint may be covering.
    marks: Marks = ()
    notice: Notice = None

    @property
    def hint(self) -> Hint | None:
        """The step of a hint that is open, if one is."""
        return self.notice if isinstance(self.notice, Hint) else None

    @property
    def row_shown(self) -> Draft:
        """The row that a hint is building, or else the player's own."""
        if self.hint is None:
            return self.draft
        hints_row = self.hint.findings.row(len(self.draft.cells))
        return self.draft if hints_row == self.draft.cells else Draft.of(hints_row)

    def with_row(self, draft: Draft) -> Self:
        """The work with another row. The words go, since they were about the old one."""
        return replace(self, draft=draft, notice=None)

    def with_notice(self, notice: Notice) -> Self:
        return replace(self, notice=notice)

    def has_same_content(self, other: Self) -> bool:
        """Whether the two differ at most in their words, or in where the cursor is."""
        return (
            self.draft.cells == other.draft.cells
            and self.marks == other.marks
            and self.hint == other.hint
        )

    def picture(self, rules: Rules, *, checking: bool) -> Picture:
        """What the played chips show: a hint's findings, a row that is tried, or the marks."""
        match self.notice:
            case Hint(findings=findings):
                return Picture(findings, tallied=checking, supposing=True, marks=findings.sure)
            case Checked(row=row):
                return tried(rules, row, self.marks)
            case Marked(clicked=clicked) if checking and self._row_hides(clicked):
                return tried(rules, Draft.empty(rules.length).cells, self.marks)
        if checking:
            return tried(rules, self.draft.cells, self.marks)
        return marked(rules, self.marks)

    def _row_hides(self, clicked: Fact) -> bool:
        """Whether the row decides this chip's sign under Check, so that its mark would not show."""
        cells = self.draft.cells
        is_place_filled = clicked.place is not None and cells[clicked.place] is not None
        return self.draft.full or clicked.number in cells or is_place_filled


class History:
    """The earlier states of the work, through which Undo steps back."""

    def __init__(self, states: list[Work]) -> None:
        self._states = states  # The oldest comes first.

    @classmethod
    def of_saved(cls, work: Work) -> Self:
        """A saved game has no history, so Undo takes its marks back one by one."""
        return cls([Work(work.draft, work.marks[:kept]) for kept in range(len(work.marks))])

    @property
    def latest(self) -> Work | None:
        return self._states[-1] if self._states else None

    def add(self, work: Work) -> None:
        self._states.append(work)

    def take_latest(self) -> Work:
        return self._states.pop()

    def of_marks_alone(self, work: Work) -> "History":
        """The history that is left after a guess, which cannot be undone: that of the marks."""
        states: list[Work] = []
        for earlier in [*self._states, work]:
            if not states or earlier.marks != states[-1].marks:
                states.append(Work(work.draft, earlier.marks))
        return History(states[:-1])
