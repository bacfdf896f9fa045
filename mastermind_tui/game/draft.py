"""The row that the player is still editing, kept apart from the game."""

from dataclasses import dataclass, replace
from typing import Self

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells
from mastermind_tui.game.text import wording


@dataclass(frozen=True)
class Draft:
    cells: Cells
    cursor: int  # It stands past the last cell only when the row is full.

    @classmethod
    def of(cls, cells: Cells) -> Self:
        """These cells, with the cursor on the first gap."""
        return cls(cells, cells.index(None) if None in cells else len(cells))

    @classmethod
    def empty(cls, length: int) -> Self:
        return cls.of((None,) * length)

    @property
    def full(self) -> bool:
        return None not in self.cells

    def guess(self) -> Code:
        numbers = tuple(number for number in self.cells if number is not None)
        if not self.full:
            raise Refusal(wording.wrong_length(len(numbers), len(self.cells)))
        return numbers

    def typed(self, number: int) -> Self:
        length = len(self.cells)
        if self.cursor == length:
            raise Refusal(wording.wrong_length(length + 1, length))
        draft = self.painted(self.cursor, number)
        return replace(draft, cursor=self.cursor + 1) if self.cursor + 1 < length else draft

    def painted(self, place: int, number: int | None) -> Self:
        return self.of((*self.cells[:place], number, *self.cells[place + 1 :]))

    def erased(self) -> Self:
        """The row without the number before the cursor or, if there is none, its last number."""
        filled = [place for place, number in enumerate(self.cells) if number] or [0]
        before = [place for place in filled if place < self.cursor]
        return self._cleared((before or filled)[-1])

    def deleted(self) -> Self:
        """The row without the next number from the cursor on or, if there is none, its last."""
        ahead = (place for place in range(self.cursor, len(self.cells)) if self.cells[place])
        return self.erased() if (place := next(ahead, None)) is None else self._cleared(place)

    def moved(self, step: int) -> Self:
        last = len(self.cells) - (not self.full)
        return replace(self, cursor=min(max(self.cursor + step, 0), last))

    def _cleared(self, place: int) -> Self:
        return replace(self.painted(place, None), cursor=place)
