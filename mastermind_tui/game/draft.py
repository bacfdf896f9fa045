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
    cursor: int  # The cursor can be past the last cell only when the row is full.
    # The places that were set since the player last moved the cursor, oldest first. Backspace
    # clears them in reverse order.
    trail: tuple[int, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, cells: Cells) -> Self:
        """These cells, with the cursor on the first gap, or past the end if there is no gap."""
        cursor = cells.index(None) if None in cells else len(cells)
        return cls(cells, cursor)

    @classmethod
    def empty(cls, length: int) -> Self:
        return cls.of((None,) * length)

    @property
    def full(self) -> bool:
        return None not in self.cells

    def guess(self) -> Code:
        """The row as a guess. It is refused if it has gaps."""
        numbers = tuple(number for number in self.cells if number is not None)
        if not self.full:
            raise Refusal(wording.wrong_length(len(numbers), len(self.cells)))
        return numbers

    def typed(self, number: int | None) -> Self:
        """The row with a number, or a gap for None, typed at the cursor, and the cursor moved on.

        Typing into an empty cell moves the cursor to the next empty cell on the right, and typing
        over a number moves it to the very next cell.
        """
        length = len(self.cells)
        if self.cursor == length:  # The row is full, so this key is one too many.
            raise Refusal(wording.wrong_length(given=length + 1, needed=length))
        next_places = list(range(self.cursor + 1, length))
        if self.cells[self.cursor] is None:
            next_places = [place for place in next_places if self.cells[place] is None]
        draft = self.painted(self.cursor, number)
        if not next_places:
            return draft  # Its cursor is on the first gap, or past the end if there is no gap.
        return replace(draft, cursor=next_places[0])

    def painted(self, place: int, number: int | None) -> Self:
        """The row with a number or a gap in this place, and the cursor on the first gap."""
        draft = self.of(self._cells_with(place, number))
        return replace(draft, trail=(*self._trail_without(place), place))

    def erased(self) -> Self:
        """The row after Backspace, which clears the last place in the `trail`.

        If the trail is empty, Backspace clears the nearest number to the left of the cursor. If
        there is no number on the left, it clears the last number in the row.
        """
        if self.trail:
            return self._cleared(self.trail[-1])
        filled_places = self._filled_places()
        places_on_left = [place for place in filled_places if place < self.cursor]
        if places_on_left:
            return self._cleared(places_on_left[-1])
        if filled_places:
            return self._cleared(filled_places[-1])
        return self._cleared(0)  # The row is empty, so this only moves the cursor to the start.

    def deleted(self) -> Self:
        """The row after Delete, which clears the first number at or to the right of the cursor.

        If there is no such number, Delete acts like Backspace.
        """
        places_on_right = [place for place in self._filled_places() if place >= self.cursor]
        return self._cleared(places_on_right[0]) if places_on_right else self.erased()

    def moved(self, step: int) -> Self:
        """The row with the cursor moved `step` cells to the right, or to the left if negative."""
        # The cursor may go past the last cell only if the row is full.
        rightmost = len(self.cells) if self.full else len(self.cells) - 1
        cursor = min(max(self.cursor + step, 0), rightmost)
        return replace(self, cursor=cursor, trail=())

    def _filled_places(self) -> list[int]:
        return [place for place, number in enumerate(self.cells) if number is not None]

    def _cleared(self, place: int) -> Self:
        """The row with a gap in this place, and the cursor on that gap."""
        cells = self._cells_with(place, None)
        return replace(self, cells=cells, cursor=place, trail=self._trail_without(place))

    def _cells_with(self, place: int, number: int | None) -> Cells:
        return (*self.cells[:place], number, *self.cells[place + 1 :])

    def _trail_without(self, place: int) -> tuple[int, ...]:
        return tuple(other for other in self.trail if other != place)
