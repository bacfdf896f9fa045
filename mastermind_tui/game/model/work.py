"""What the player is working on between guesses, as one frozen value.

A chip is one number of a played guess, and a mark is a fact about the code that the player has set
down. A notice is what the coach or the game says about the row or the marks. Check is the aid that
tries the typed row as the code: each chip then shows the peg that it would earn.
"""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Marks, marked, tried
from mastermind_tui.game.marks.signs import Picture
from mastermind_tui.game.model.notice import Checked, Hint, Marked, Notice
from mastermind_tui.game.rules import Rules


@dataclass(frozen=True)
class Work:
    """The row being typed, the marks, and the notice about them. Each action makes a new `Work`."""

    draft: Draft  # The player's own row. An open hint may show another row in its place.
    marks: Marks = ()
    notice: Notice = None

    @property
    def hint(self) -> Hint | None:
        """The step of a hint that is open, if one is."""
        return self.notice if isinstance(self.notice, Hint) else None

    @property
    def row_shown(self) -> Draft:
        """The row that an open hint is building, or the player's own row if no hint is open."""
        if self.hint is None:
            return self.draft
        hint_cells = self.hint.findings.row(len(self.draft.cells))
        if hint_cells == self.draft.cells:
            return self.draft  # The numbers are the same, so the player's cursor is kept.
        return Draft.of(hint_cells)

    def with_row(self, draft: Draft) -> Self:
        """The work with another row, and without the notice, which was about the old row."""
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
        """What to show on the played chips. `checking` says whether Check is on.

        A hint shows its findings, which are the facts that it has proved or supposed. A `Checked`
        notice shows its own row tried as the code. Otherwise the chips show the typed row tried as
        the code if Check is on, and the player's marks if Check is off.
        """
        match self.notice:
            case Hint(findings=findings):
                return Picture(findings, tallied=checking, supposing=True, marks=findings.sure)
            case Checked(row=row):
                return tried(rules, row, self.marks)
            case Marked(clicked=clicked) if checking and self._row_hides_mark_on(clicked):
                # An empty row is tried instead, so that the mark that was just made can be seen.
                empty_row = Draft.empty(rules.length).cells
                return tried(rules, empty_row, self.marks)
        if checking:
            return tried(rules, self.draft.cells, self.marks)
        return marked(rules, self.marks)

    def _row_hides_mark_on(self, clicked: Fact) -> bool:
        """Whether trying the typed row with Check would hide the mark on the clicked chip.

        The typed row takes priority over the marks. The row decides what the chip shows if the row
        is full, contains the chip's number, or has a number in the chip's position.
        """
        cells = self.draft.cells
        is_place_filled = clicked.place is not None and cells[clicked.place] is not None
        return self.draft.full or clicked.number in cells or is_place_filled


class History:
    """The earlier states of the work, through which Undo steps back."""

    def __init__(self, states: list[Work]) -> None:
        self._states = states  # The oldest comes first.

    @classmethod
    def of_saved(cls, work: Work) -> Self:
        """A history for work that was loaded from a saved game.

        The real history is not saved, so a substitute is made in which each Undo removes one mark,
        the newest first.
        """
        earlier_mark_sets = [work.marks[:mark_count] for mark_count in range(len(work.marks))]
        return cls([Work(work.draft, marks) for marks in earlier_mark_sets])

    @property
    def latest(self) -> Work | None:
        return self._states[-1] if self._states else None

    def add(self, work: Work) -> None:
        self._states.append(work)

    def take_latest(self) -> Work:
        return self._states.pop()

    def without_row_edits(self, present: Work) -> "History":
        """A copy of this history in which Undo changes only the marks, and never the row.

        This is the history to keep after a guess, because a guess cannot be undone. Every state in
        the copy has the same row as `present`, the work as it stands now.
        """
        marks_over_time = [state.marks for state in [*self._states, present]]
        # An edit of the row leaves the same marks twice running, and `groupby` keeps them once.
        *earlier_mark_sets, _present_marks = [marks for marks, _ in groupby(marks_over_time)]
        return History([Work(present.draft, marks) for marks in earlier_mark_sets])
