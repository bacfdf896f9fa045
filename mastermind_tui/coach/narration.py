"""Describes a mark or an Undo in words, so that the player need not look up the board's signs.

A *mark* is a fact that the player sets down by clicking a *chip*, which is one number of a played
guess. The player's *work* is what Undo restores: the typed row, the marks, and the notice shown.
"""

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Marks
from mastermind_tui.game.model.notice import Marked
from mastermind_tui.game.model.work import Work
from mastermind_tui.game.text.markup import chips
from mastermind_tui.reasoning.phrases import statement


def of_mark(marked: Marked) -> str:
    """Describes the mark just made or removed, as in `Marked ○ no peg: there is no 3.`"""
    if marked.mark is None:
        return f"Took the mark off the {chips(marked.clicked.number)}."
    return f"Marked {_name_of(marked.mark)}: {statement([marked.mark])}."


def of_undo(undone: Work, restored: Work) -> str:
    """Describes what Undo has changed.

    `undone` is the player's row, marks and hint before the Undo, and `restored` is the same after.
    """
    if undone.marks != restored.marks:
        return _undo_of_marks(undone, restored)
    if undone.hint:
        return "Closed the hint."
    if restored.hint:
        return "Back to the hint."
    return _undo_of_row(undone, restored)


def _name_of(mark: Fact) -> str:
    if mark.place is None:
        return "✓ correct" if mark.is_positive else "○ no peg"
    return "● in position" if mark.is_positive else "out"


def _undo_of_marks(undone: Work, restored: Work) -> str:
    taken_back = _facts_only_in(undone.marks, restored.marks)
    put_back = _facts_only_in(restored.marks, undone.marks)
    was_one_click = isinstance(undone.notice, Marked)
    # One click can add several marks. The last of them is the one on the clicked chip.
    if taken_back and (was_one_click or len(taken_back) == 1):
        return f"Undid the mark: {statement(taken_back[-1:])}."
    if taken_back:
        return f"Undid {len(taken_back)} marks."
    if len(put_back) == 1:
        return f"Put back the mark: {statement(put_back)}."
    return "Put the marks back."


def _facts_only_in(marks: Marks, others: Marks) -> list[Fact]:
    """The facts of the marks that are in `marks` but not in `others`."""
    return [mark.fact for mark in marks if mark not in others]


def _undo_of_row(undone: Work, restored: Work) -> str:
    old_row = undone.draft.cells
    new_row = restored.draft.cells
    changed_places = [place for place in range(len(new_row)) if old_row[place] != new_row[place]]
    if len(changed_places) != 1:
        return "Put the row back as it was."
    [place] = changed_places
    if restored_number := new_row[place]:
        return f"Put back the {chips(restored_number)} in position {place + 1}."
    return f"Emptied position {place + 1} again."
