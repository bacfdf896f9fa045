"""The notes: a grid of the numbers that each position may hold. It is the way to mark by keys."""

from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.dom import DOMNode
from textual.geometry import Region
from textual.widget import Widget

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import known_from
from mastermind_tui.game.marks.signs import Sign
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text.reading import read_number
from mastermind_tui.ui.widgets.drawing import STEP_OF_BUTTON, Drawing
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.widgets.pieces import signed_chip
from mastermind_tui.ui.widgets.spans import Line, Span, space
from mastermind_tui.ui.window import window_of


class _Square(NamedTuple):
    column: int  # The position, from 1. Column 0 stands for all of them.
    number: int
    takes_double_clicks: bool = True  # A double click counts as two.

    @property
    def fact(self) -> Fact:
        return Fact(self.number, self.column - 1 if self.column else None)


class NotesCard(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    NotesCard { width: 1fr; max-width: 27; height: 100%; max-height: 22; }
    .-wide NotesCard { border: round $primary; border-title-style: bold; }
    .-wide.-shortest NotesCard { border: none; border-top: round $primary; }
    .-widest NotesCard { margin-left: 1; }
    """
    SCOPED_CSS = False
    BORDER_TITLE = "Your notes"

    def __init__(self, model: GameModel) -> None:
        super().__init__(NotesGrid(model))

    @staticmethod
    def width_in(screen: DOMNode) -> int:
        """The fewest columns that it needs."""
        return 14 if window_of(screen).narrow else 19


class NotesGrid(Drawing, Follower, can_focus=True):
    """The numbers run down and the positions across, as on the board."""

    DEFAULT_CSS = "NotesGrid { height: 100%; }"
    BINDINGS = [
        Binding("left", "move(-1, 0)"),
        Binding("right", "move(1, 0)"),
        Binding("up", "move(0, -1)"),
        Binding("down", "move(0, 1)"),
        Binding("space", "mark"),
        Binding("backspace,delete", "undo"),
        Binding("enter", "screen.end_notes"),
    ]

    model: GameModel

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.model, self._cursor = model, _Square(0, 1)
        self._pressed: object = None
        self.styles.min_height = model.rules.symbols + 1

    def model_changed(self) -> None:
        self.redraw()

    def draw(self) -> list[Line]:
        rules, (width, height) = self.model.rules, self.size
        cell = min((width - 2) // rules.length, max((width - 1) // (rules.length + 1), 3))
        head = min(width - 1 - cell * rules.length, max(cell, 3))
        indent, rule = space((width - 1 - head - cell * rules.length) // 2), Span("│", "$faint")
        positions = "".join(str(place + 1).center(cell) for place in range(rules.length))
        lines = [[indent, Span(f"{'all' * (head > 2):^{head}} {positions}", "$muted")]]
        gap = min((height - 1) // rules.symbols - 1, 2)
        for number in rules.numbers:
            squares = (self._square(_Square(n, number), cell) for n in range(1, rules.length + 1))
            row = [indent, self._square(_Square(0, number), head), rule, *squares]
            # The gap takes the clicks of the row below it.
            bare = [s if s is rule else Span(" " * len(s.text), "", s.target) for s in row]
            lines += [bare] * gap + [row]
        return lines

    def action_move(self, across: int, down: int) -> None:
        column = (self._cursor.column + across) % (self.model.rules.length + 1)
        number = (self._cursor.number - 1 + down) % self.model.rules.symbols + 1
        self._go_to(_Square(column, number))

    def action_mark(self, step: int = 1) -> None:
        self.model.step_square(self._cursor.fact, step)

    def action_undo(self) -> None:
        if self.model.has_marks_to_undo:
            self.model.undo()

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
        square, step = self.target_at(event.offset), STEP_OF_BUTTON.get(event.button)
        if isinstance(square, _Square) and square == self._pressed and step:
            self._cursor = square
            self.action_mark(step)

    def _go_to(self, square: _Square) -> None:
        """Keeps the cursor in view. A grid that scrolls has one line for each number."""
        self._cursor = square
        self.redraw()
        if isinstance(self.parent, Widget):
            # The heading scrolls into view with the first number.
            top = 0 if square.number == 1 else square.number
            lines = Region(0, top, 1, square.number - top + 1)
            self.parent.scroll_to_region(lines, animate=False, immediate=True)

    def _square(self, square: _Square, width: int) -> Span:
        """It has the signs of the chips, and a dot for a position that is crossed out."""
        number, marks = square.number, known_from(self.model.rules, self.model.marks)
        face, style = str(number), f"$ink-{number}" if square.column else f"bold $ink-{number}"
        if square.fact in marks:
            sign = Sign.IN_POSITION if square.column else Sign.CORRECT
            face, style, *_ = signed_chip(number, sign, width)
        elif square.fact.opposite in marks:
            face = "·" if square.column else signed_chip(number, Sign.NO_PEG, width).text
            style = "$faint"
        if square == self._cursor:
            face = f"[{face.strip()}]" if width >= len(face.strip()) + 2 else face
            style = "$lit $background on $foreground"
        return Span(face.center(width), style, square)
