"""A grid of the numbers that each position may still hold, and the player's notes made on one."""

from collections.abc import Callable
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.reactive import var
from textual.widget import Widget

from mastermind_tui.game.facts import Fact
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.notes import noted
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text.reading import read_number
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.widgets.spans import Line, Span, blank, space

_WIDEST_CELL = 7
_RIGHT_BUTTON = 3


class _Square(NamedTuple):
    column: int  # the position, from 1; 0 stands for all of them
    number: int

    @property
    def fact(self) -> Fact:
        """What a tick in this square says. A cross says the opposite."""
        return Fact(self.number, self.column - 1 if self.column else None)


class NumberGrid(Drawing, Follower):
    """A grid with the numbers down and the positions across, as on the board."""

    DEFAULT_CSS = """
    NumberGrid {
        height: auto;
    }
    """
    CORNER = ""

    model: GameModel

    def __init__(self, model: GameModel, marked: Callable[[], frozenset[Fact]]) -> None:
        super().__init__()
        self.model, self._marked = model, marked

    def model_changed(self) -> None:
        self.redraw()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.model.rules.symbols + 1

    def draw(self) -> list[Line]:
        """If there are spare lines, the rows spread out and the columns get a caption."""
        rules, (width, height) = self.model.rules, self.size
        cell = min(
            (width - 2) // rules.length, max((width - 1) // (rules.length + 1), 3), _WIDEST_CELL
        )
        label = min(width - 1 - cell * rules.length, max(cell, 3))
        indent, rule = space((width - 1 - label - cell * rules.length) // 2), Span("│", "$faint")
        positions = "".join(str(place + 1).center(cell) for place in range(rules.length))
        corner = self.CORNER if len(self.CORNER) <= label else ""
        lines = [[indent, Span(f"{corner:^{label}} {positions}", "$muted")]]
        if height > rules.symbols + 1:
            lines.insert(
                0, [indent, space(label + 1), Span("position".center(len(positions)), "$muted")]
            )
        gap = min((height - len(lines)) // rules.symbols - 1, 2)
        for number in rules.numbers:
            squares = (self._square(_Square(n, number), cell) for n in range(1, rules.length + 1))
            row = [indent, self._square(_Square(0, number), label), rule, *squares]
            # The gap takes the clicks of the row below it.
            bare = [
                span if span is rule else Span(" " * len(span.text), "", span.target)
                for span in row
            ]
            lines += [bare] * gap + [row]
        return blank((height - len(lines)) // 3) + lines

    def _square(self, square: _Square, width: int) -> Span:
        number = square.number
        if square.fact.opposite in self._marked():
            return Span(("·" if square.column else str(number)).center(width), "$faint")
        if square.fact in self._marked():
            return Span(f"{number}✓"[:width].rjust(min(width, 3)).center(width), f"$chip-{number}")
        style = f"$ink-{number}" if square.column else f"bold $ink-{number}"
        return Span(str(number).center(width), style)


class NotesGrid(NumberGrid, can_focus=True):
    """While it has the focus, a number is crossed out or ticked in the cursor's column."""

    CORNER = "all"
    FOCUS_ON_CLICK = False
    BINDINGS = [
        Binding("left", "move(-1, 0)"),
        Binding("right", "move(1, 0)"),
        Binding("up", "move(0, -1)"),
        Binding("down", "move(0, 1)"),
        Binding("space", "mark"),
        Binding("enter", "screen.notes"),
    ]

    ticking = var(False)  # The pen ticks what is in the code, rather than crossing out.

    def __init__(self, model: GameModel) -> None:
        super().__init__(model, lambda: noted(model.rules, model.notes))
        self._cursor = _Square(0, 1)
        self._pressed: object = None

    def model_changed(self) -> None:
        # In Practice, the board may change from one position to the next.
        self.styles.min_height = self.model.rules.symbols + 1
        super().model_changed()

    def allow_focus(self) -> bool:
        return self.model.editable

    def reset_cursor(self) -> None:
        self._cursor, self.ticking = _Square(0, 1), False

    def action_move(self, across: int, down: int) -> None:
        rules, (column, number) = self.model.rules, self._cursor
        self._go_to(
            _Square((column + across) % (rules.length + 1), (number - 1 + down) % rules.symbols + 1)
        )

    def action_mark(self, other_pen: bool = False) -> None:
        fact = self._cursor.fact
        self.model.toggle_mark(fact if self.ticking != other_pen else fact.opposite)

    def type(self, character: str) -> None:
        try:
            number = read_number(character, 1, self.model.rules.symbols)
        except Refusal:
            self.model.refuse(f"The notes have the numbers 1 to {self.model.rules.symbols}.")
        else:
            self._go_to(self._cursor._replace(number=number))
            self.action_mark()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self.target_at(event.offset)

    def on_click(self, event: events.Click) -> None:
        if isinstance(square := self.target_at(event.offset), _Square) and square == self._pressed:
            self._cursor = square
            self.action_mark(other_pen=event.button == _RIGHT_BUTTON)

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        self.redraw()

    def _go_to(self, square: _Square) -> None:
        """Move the cursor, and keep it in view. A grid that scrolls has a line for each number."""
        self._cursor = square
        self.redraw()
        if isinstance(self.parent, Widget):
            # The heading scrolls into view with the first number.
            top = 0 if square.number == 1 else square.number
            lines = Region(0, top, 1, square.number - top + 1)
            self.parent.scroll_to_region(lines, animate=False, immediate=True)

    def _square(self, square: _Square, width: int) -> Span:
        text, style, *_ = super()._square(square, width)
        if self.has_focus and square == self._cursor:
            face = f"[{text.strip()}]" if width >= len(text.strip()) + 2 else text
            text, style = face.center(width), "$lit $background on $foreground"
        return Span(text, style, square)
