"""The board, with the message line under it."""

from functools import partial

from textual import events
from textual.geometry import Offset

from mastermind_tui.game.model import GameModel
from mastermind_tui.game.observable import Observable
from mastermind_tui.game.rules import Rules
from mastermind_tui.ui.drawing import rows
from mastermind_tui.ui.drawing.board import (
    Rows,
    board_lines,
    first_in_view,
    framed,
    message_lines,
    with_message,
)
from mastermind_tui.ui.drawing.geometry import Geometry, geometry_for
from mastermind_tui.ui.drawing.pieces import chip
from mastermind_tui.ui.drawing.spans import Line, at_least, overlaid
from mastermind_tui.ui.widgets.canvas import Canvas

_ONE_LINE_MESSAGES = 54  # the width from which the usual messages need no second line


class BoardBase(Canvas):
    """Sizes, scrolls and frames the rows that a subclass supplies."""

    def __init__(self, model: Observable) -> None:
        super().__init__(model)
        self._scroll = 0  # rows away from the active one
        self._page = 1

    @property
    def rules(self) -> Rules:
        raise NotImplementedError

    def rows(self, geometry: Geometry) -> tuple[Line, Rows]:
        """The code's row, and the rest."""
        raise NotImplementedError

    def below(self, width: int) -> tuple[list[Line], int]:
        """The lines under the board, and how many of them there usually are."""
        raise NotImplementedError

    def draw(self, width: int) -> list[Line]:
        height = self.size.height
        below, usual = self.below(width)
        geometry = geometry_for(self.rules, width, height - usual)
        room = max(height - max(len(below), usual), 2)
        code, rest = self.rows(geometry)
        self._page = max(room - 4, 1)
        in_view = partial(first_in_view, rest, room - 1)
        self._scroll = in_view(self._scroll) - in_view(0)
        framed_room = min(room, height - usual - 1)  # a longer message then moves nothing
        roomy = framed_room - 2 * (geometry.width + 4 <= width)  # less a panel's padding
        lines = board_lines(
            geometry, code, rest, height=room, roomy_height=roomy, scroll=self._scroll
        )
        board = framed(lines, geometry.width, width, framed_room)
        return at_least(with_message(board, below, usual, height), height)

    def redraw(self) -> None:
        self._scroll = 0  # any change of the model brings the active row back
        super().redraw()

    def page(self, pages: int) -> None:
        self._scroll_by(pages * self._page)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self._scroll_by(-1)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self._scroll_by(1)

    def _scroll_by(self, lines: int) -> None:
        self._scroll += lines
        super().redraw()


class Board(BoardBase):
    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._in_hand: tuple[int, Offset] | None = None

    @property
    def rules(self) -> Rules:
        return self._model.game.rules

    def carry(self, number: int | None, screen_position: Offset) -> None:
        """Show a dragged chip at the pointer, or none."""
        self._in_hand = (number, screen_position - self.region.offset) if number else None
        self.redraw()

    def draw(self, width: int) -> list[Line]:
        lines = super().draw(width)
        if self._in_hand and lines:
            number, position = self._in_hand
            x, y = (position - (1, 0)).clamp(max(width - 2, 1), len(lines))
            lines[y] = overlaid(lines[y], x, chip(number)._replace(text=f"‹{number}›"))
        return lines

    def rows(self, geometry: Geometry) -> tuple[Line, Rows]:
        game = self._model.game
        played = [
            partial(rows.played_row, geometry, number, turn, copyable=not game.over)
            for number, turn in enumerate(game.turns, 1)
        ]
        unplayed = range(len(played) + 1, game.rules.guesses + 1)
        empty = [partial(rows.empty_row, geometry, str(number)) for number in unplayed]
        if game.over:
            # A blank row stands in for the palette, so that nothing else moves.
            current, empty = [], [*empty, partial(list)]
        else:
            active = partial(rows.active_row, geometry, unplayed[0], self._model.draft)
            current, empty = [active, partial(rows.palette_row, geometry)], empty[1:]
        code = rows.code_row(geometry, game.code if game.over else None)
        return code, Rows([*played, *current, *empty][::-1], len(empty) + (not game.over))

    def below(self, width: int) -> tuple[list[Line], int]:
        model = self._model
        role = "error" if model.refusal else "notice" if model.notice else "text"
        if model.game.won and role == "text":
            role = "good"
        return message_lines(model.message, width, role), 1 + (width < _ONE_LINE_MESSAGES)
