"""Typing and editing the active row, for every model that has one."""

from collections.abc import Callable

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.observable import Observable
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text.reading import is_separator, read_guess, read_number


class RowEditor(Observable):
    draft: Draft

    @property
    def rules(self) -> Rules:
        raise NotImplementedError

    @property
    def editable(self) -> bool:
        raise NotImplementedError

    def type(self, character: str) -> None:
        if is_separator(character):
            return
        position, symbols = min(self.draft.cursor + 1, self.rules.length), self.rules.symbols
        self._edit(lambda draft: draft.typed(read_number(character, position, symbols)))

    def paste(self, text: str) -> None:
        self._edit(lambda _: Draft.of(read_guess(text, self.rules)))

    def paint(self, place: int, number: int | None) -> None:
        self._edit(lambda draft: draft.painted(place, number))

    def cycle(self, place: int, step: int) -> None:
        """Step a cell to the next number, or the one before. After the last comes the first."""
        number = self.draft.cells[place] or (0 if step > 0 else 1)
        self.paint(place, (number - 1 + step) % self.rules.symbols + 1)

    def erase(self) -> None:
        self._edit(Draft.erased)

    def delete(self) -> None:
        self._edit(Draft.deleted)

    def clear(self) -> None:
        self._edit(lambda _: Draft.empty(self.rules.length))

    def move(self, step: int) -> None:
        self._edit(lambda draft: draft.moved(step))

    def _edit(self, edit: Callable[[Draft], Draft]) -> None:
        if self.editable:
            with self._change():
                before, self.draft = self.draft, edit(self.draft)
                if self.draft.cells != before.cells:
                    self._row_changed()

    def _row_changed(self) -> None:
        """Lets a subclass drop what it had said about the row before the change."""
