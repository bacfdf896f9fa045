"""The row that the player is still editing, kept apart from the game."""

from dataclasses import dataclass, field, replace
from typing import Self

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells
from mastermind_tui.game.text import wording


@dataclass(frozen=True)
class Draft:
    cells: Cells
    cursor: int  # It stands past the last cell only when the row is full.
    # The cells in the order in which they were set, since the cursor was last moved by hand.
    trail: tuple[int, ...] = field(default=(), compare=False)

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

    def typed(self, number: int | None) -> Self:
        """Puts a number or a gap at the cursor. It moves from gap to gap, unless it types over."""
        length = len(self.cells)
        if self.cursor == length:
            raise Refusal(wording.wrong_length(length + 1, length))
        draft, skips_filled = self.painted(self.cursor, number), not self.cells[self.cursor]
        ahead = (p for p in range(self.cursor + 1, length) if not (skips_filled and self.cells[p]))
        return replace(draft, cursor=next(ahead, draft.cursor))

    def painted(self, place: int, number: int | None) -> Self:
        cells = (*self.cells[:place], number, *self.cells[place + 1 :])
        return replace(self.of(cells), trail=(*self._trail_without(place), place))

    def erased(self) -> Self:
        """Backspace takes back what was set last. After an arrow key, it erases leftwards."""
        filled = [place for place, number in enumerate(self.cells) if number] or [0]
        before = [place for place in filled if place < self.cursor]
        return self._cleared((self.trail or before or filled)[-1])

    def deleted(self) -> Self:
        """Delete erases rightwards. With nothing there, it acts as Backspace."""
        ahead = (place for place in range(self.cursor, len(self.cells)) if self.cells[place])
        return self.erased() if (place := next(ahead, None)) is None else self._cleared(place)

    def moved(self, step: int) -> Self:
        last = len(self.cells) - (not self.full)
        return replace(self, cursor=min(max(self.cursor + step, 0), last), trail=())

    def _cleared(self, place: int) -> Self:
        return replace(self.painted(place, None), cursor=place, trail=self._trail_without(place))

    def _trail_without(self, place: int) -> tuple[int, ...]:
        return tuple(other for other in self.trail if other != place)
