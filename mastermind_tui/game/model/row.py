"""Typing and editing the active row, for every model that has one."""

from collections.abc import Callable

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.observable import Observable
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text.reading import is_gap, is_separator, read_guess, read_number


class RowEditor(Observable):
    """Turns keys and clicks into edits of the row. A subclass says where the row is kept."""

    @property
    def rules(self) -> Rules:
        raise NotImplementedError

    @property
    def editable(self) -> bool:
        raise NotImplementedError

    @property
    def row_shown(self) -> Draft:
        """The row that the player sees. Keys and clicks edit this row."""
        raise NotImplementedError

    def _keep_row(self, draft: Draft) -> None:
        """Stores the edited row, replacing the row that was shown."""
        raise NotImplementedError

    def type(self, character: str) -> None:
        """Types a number, or a gap that leaves a cell empty. Separators like spaces are ignored."""
        if is_separator(character) and not is_gap(character):  # A key such as `.` is both.
            return
        self._edit(lambda draft: self._typed(draft, character))

    def paste(self, text: str) -> None:
        """Replaces the whole row with the guess in the text."""
        self._edit(lambda _: Draft.of(read_guess(text, self.rules)))

    def paint(self, place: int, number: int | None) -> None:
        """Puts a number into this cell or, with None, empties it."""
        self._edit(lambda draft: draft.painted(place, number))

    def cycle(self, place: int, step: int) -> None:
        """Changes a cell to the next number if `step` is 1, or to the previous number if it is -1.

        The numbers wrap around. An empty cell gets the first number when stepping forwards, and the
        last number when stepping backwards.
        """
        numbers = self.rules.numbers
        number = self.row_shown.cells[place]
        if number is None:
            self.paint(place, numbers[0] if step > 0 else numbers[-1])
        else:
            stepped_index = (numbers.index(number) + step) % len(numbers)
            self.paint(place, numbers[stepped_index])

    def erase(self) -> None:
        """Clears the latest number typed, as Backspace does."""
        self._edit(Draft.erased)

    def delete(self) -> None:
        """Clears the next number from the cursor on, as Delete does."""
        self._edit(Draft.deleted)

    def clear(self) -> None:
        self._edit(lambda _: Draft.empty(self.rules.length))

    def move(self, step: int) -> None:
        """Moves the cursor `step` cells to the right, or to the left if `step` is negative."""
        self._edit(lambda draft: draft.moved(step))

    def _edit(self, edit: Callable[[Draft], Draft]) -> None:
        """Applies the edit to the row that is shown, unless the row cannot be edited now."""
        if self.editable:
            with self._change_catching_refusals():
                self._keep_row(edit(self.row_shown))

    def _typed(self, draft: Draft, character: str) -> Draft:
        """The row after typing this character.

        Raises a `Refusal` if the character is neither a gap nor one of the game's numbers.
        """
        if is_gap(character):
            return draft.typed(None)
        # A refusal names the position, counted from 1. A cursor past the end names the last one.
        position = min(draft.cursor + 1, self.rules.length)
        return draft.typed(read_number(character, position, self.rules.symbols))
