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
        """Whether the two have the same numbers in the row, the same marks and the same hint."""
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
                # Check an empty row for now, so that the player sees the new mark.
                return tried(rules, Draft.empty(rules.length).cells, self.marks)
        if checking:
            return tried(rules, self.draft.cells, self.marks)
        return marked(rules, self.marks)

    def _row_hides(self, clicked: Fact) -> bool:
        """Whether Check would draw this chip from the typed row, and so hide the mark on it."""
        cells = self.draft.cells
        is_place_filled = clicked.place is not None and cells[clicked.place] is not None
        return self.draft.full or clicked.number in cells or is_place_filled


class History:
    """The earlier states of the work, through which Undo steps back."""

    def __init__(self, states: list[Work]) -> None:
        self._states = states  # The oldest comes first.

    @classmethod
    def of_saved(cls, work: Work) -> Self:
        """A history for saved work, in which Undo takes the marks back one by one.

        The real history is not saved with a game.
        """
        return cls([Work(work.draft, work.marks[:kept]) for kept in range(len(work.marks))])

    @property
    def latest(self) -> Work | None:
        return self._states[-1] if self._states else None

    def add(self, work: Work) -> None:
        self._states.append(work)

    def take_latest(self) -> Work:
        return self._states.pop()

    def of_marks_alone(self, work: Work) -> "History":
        """The history to keep after a guess: only the states in which the marks changed.

        A guess cannot be undone, so every state gets the row of `work`, which is the present state.
        """
        states: list[Work] = []
        for earlier in [*self._states, work]:
            if not states or earlier.marks != states[-1].marks:
                states.append(Work(work.draft, earlier.marks))
        return History(states[:-1])  # The last state has the present marks, so it is not history.
