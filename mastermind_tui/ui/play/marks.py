"""The grid of marks, which shows the numbers that each position may hold.

The grid lets the player make marks with the keyboard. To *step* a mark is to change it to the next
of its states: unmarked, crossed out, or ticked. A *fact* is a claim that a position holds a number,
or that the code has the number somewhere. Ticking a square states its fact, and crossing it out
states the opposite.
"""

from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.geometry import Region
from textual.widget import Widget

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import known_from
from mastermind_tui.game.marks.signs import Sign
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_number
from mastermind_tui.ui.widgets.drawing import STEP_OF_BUTTON, Drawing
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.widgets.pieces import signed_chip
from mastermind_tui.ui.widgets.spans import Line, Span, space

_WHOLE_CODE = 0  # This is the first column. Column N is about position N, counted from 1.
_WHOLE_CODE_HEADING = "all"
_DIVIDER = Span("│", "$faint")
_BRACKETED_WIDTH = 3  # This is the width of a number in the cursor's brackets.
_SIGNED_WIDTH = 2  # This is the width of a number with its sign.
_DIGIT_WIDTH = 1  # This is the width of a number on its own.
_MARGIN = 1  # This is the width of the gap between the board and the grid.
_WIDEST_GAP = 2  # The most lines between one number and the next.


class _Square(NamedTuple):
    """One square of the grid. It stands for a number in one position, or anywhere in the code."""

    column: int
    number: int
    takes_double_clicks: bool = True  # Two quick clicks step the mark twice.

    @property
    def fact(self) -> Fact:
        if self.column == _WHOLE_CODE:
            return Fact(self.number)
        return Fact(self.number, place=self.column - 1)


class _Widths(NamedTuple):
    """The width of each part of a line of the grid."""

    indent: int
    whole_code: int  # The first square, under the heading "all".
    position: int  # Each of the other squares.

    @classmethod
    def within(cls, width: int, length: int) -> "_Widths":
        """Shares out this width among the squares for a code of this length."""
        room = width - len(_DIVIDER.text)
        position_width = _position_width(room, length)
        left_over = room - position_width * length
        # The first square is as wide as the others, and holds the brackets, if that much is left.
        wanted_for_whole_code = max(position_width, _BRACKETED_WIDTH)
        whole_code_width = min(wanted_for_whole_code, left_over)
        spare = left_over - whole_code_width
        indent = (spare + 1) // 2  # The grid is centred, with any odd spare column on its left.
        return cls(indent=indent, whole_code=whole_code_width, position=position_width)


def _position_width(room: int, length: int) -> int:
    """The width of each position's square, if all the squares of a line share `room` columns."""
    equal_share = room // (length + 1)  # The first square, for the whole code, has a share too.
    wanted_width = max(equal_share, _BRACKETED_WIDTH)
    kept_for_first_square = _MARGIN + _BRACKETED_WIDTH
    available_width = (room - kept_for_first_square) // length
    if available_width >= _SIGNED_WIDTH:
        return min(wanted_width, available_width)
    # The signs would not fit, as with the longest code on a phone, so the first square gives way.
    return (room - _DIGIT_WIDTH) // length


class MarksCard(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    MarksCard { width: 1fr; max-width: 27; height: 100%; max-height: 22; }
    .-wide MarksCard { border: round $primary; border-title-style: bold; }
    .-wide.-shortest MarksCard { border: none; border-top: round $primary; }
    .-widest MarksCard { margin-left: 1; }
    """
    SCOPED_CSS = False
    BORDER_TITLE = "Your marks"

    def __init__(self, model: GameModel) -> None:
        self.grid = MarksGrid(model)
        super().__init__(self.grid)


class MarksGrid(Drawing, Follower, can_focus=True):
    """The grid itself. It has a line for each number, and a column for each position."""

    DEFAULT_CSS = "MarksGrid { height: 100%; }"
    BINDINGS = [
        Binding("left", "move(-1, 0)"),
        Binding("right", "move(1, 0)"),
        Binding("up", "move(0, -1)"),
        Binding("down", "move(0, 1)"),
        Binding("space", "mark"),
        Binding("backspace,delete", "undo"),
        Binding("enter", "screen.close_grid"),
    ]
    FOCUS_ON_CLICK = False

    model: GameModel

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.model = model
        self.has_keys = True  # Whether typing goes to the grid. A click on the row sets this False.
        self._cursor = _Square(_WHOLE_CODE, number=1)
        self._pressed_target: object = None  # What was under the pointer when the button went down.
        self.styles.min_height = model.rules.symbols + 1  # One line is for the heading.

    def model_changed(self) -> None:
        self.redraw()

    def draw(self) -> list[Line]:
        rules = self.model.rules
        widths = _Widths.within(self.size.width, rules.length)
        lines_below_heading = self.size.height - 1
        lines_per_number = lines_below_heading // rules.symbols
        spare_per_number = max(lines_per_number - 1, 0)  # The number itself takes one line.
        gap = min(spare_per_number, _WIDEST_GAP)
        lines = [self._heading(widths)]
        for number in rules.numbers:
            line = self._line_of(number, widths)
            lines += [_gap_above(line)] * gap
            lines.append(line)
        return lines

    def action_move(self, across: int, down: int) -> None:
        """Moves the cursor, wrapping round at the edges of the grid."""
        rules = self.model.rules
        column_count = rules.length + 1  # One column is for the whole code.
        column = (self._cursor.column + across) % column_count
        index = (rules.numbers.index(self._cursor.number) + down) % rules.symbols
        self._go_to(_Square(column, rules.numbers[index]))

    def action_mark(self, step: int = 1) -> None:
        self.model.step_square(self._cursor.fact, step)

    def action_undo(self) -> None:
        if self.model.has_marks_to_undo:
            self.model.undo()

    def type(self, character: str) -> None:
        """Steps the mark of the typed number in the cursor's column, or refuses the key."""
        symbols = self.model.rules.symbols
        try:
            # `position` only affects the wording of the refusal, and that wording is not used.
            number = read_number(character, position=1, symbols=symbols)
        except Refusal:
            self.model.refuse(f"You can mark the numbers {wording.number_range(symbols)}.")
        else:
            self._go_to(self._cursor._replace(number=number))
            self.action_mark()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed_target = self.target_at(event.offset)

    def on_click(self, event: events.Click) -> None:
        """Steps the clicked square's mark, unless the pointer was dragged there from elsewhere."""
        square = self.target_at(event.offset)
        step = STEP_OF_BUTTON.get(event.button)
        if step is not None and isinstance(square, _Square) and square == self._pressed_target:
            self._cursor = square
            self.action_mark(step)

    def _go_to(self, square: _Square) -> None:
        """Moves the cursor to this square, and scrolls it into view.

        The grid only needs to scroll when it is very short, and a grid so short has no gaps between
        its lines. The line to scroll to is therefore simply the square's number.
        """
        self._cursor = square
        self.redraw()
        if square.number == 1:  # The heading comes into view with the first number.
            region = Region(x=0, y=0, width=1, height=2)
        else:
            region = Region(x=0, y=square.number, width=1, height=1)
        if isinstance(self.parent, Widget):
            self.parent.scroll_to_region(region, animate=False, immediate=True)

    def _heading(self, widths: _Widths) -> Line:
        """The top line: "all", and then the number of each position."""
        all_label = _WHOLE_CODE_HEADING.center(widths.whole_code)
        positions = range(1, self.model.rules.length + 1)
        position_labels = "".join(str(position).center(widths.position) for position in positions)
        after_all_label = " " * len(_DIVIDER.text) + position_labels
        # If "all" is wider than its column, it covers the start of what follows it.
        overhang = len(all_label) - widths.whole_code
        return [
            space(widths.indent),
            Span(all_label, "bold $muted"),
            Span(after_all_label[overhang:], "$muted"),
        ]

    def _line_of(self, number: int, widths: _Widths) -> Line:
        columns = range(1, self.model.rules.length + 1)
        first = self._span_of(_Square(_WHOLE_CODE, number), widths.whole_code)
        others = [self._span_of(_Square(column, number), widths.position) for column in columns]
        return [space(widths.indent), first, _DIVIDER, *others]

    def _span_of(self, square: _Square, width: int) -> Span:
        """The square at this width, lit and in brackets if the cursor is on it."""
        span = self._with_its_mark(square, width)
        if square == self._cursor and self.has_keys:
            bracketed = f"[{span.text.strip()}]"
            face = bracketed if len(bracketed) <= width else span.text
            span = Span(face, "$lit $background on $foreground")
        return Span(span.text.center(width), span.style, target=square)

    def _with_its_mark(self, square: _Square, width: int) -> Span:
        """The square's number, drawn to show what the marks say of it.

        A marked square gets the same sign as a played chip would, such as ✓ or ●. The exception is
        a number that is crossed out in one position, which is drawn as just a dot.
        """
        number = square.number
        known_facts = known_from(self.model.rules, self.model.marks)
        is_about_whole_code = square.column == _WHOLE_CODE
        if square.fact in known_facts:
            sign = Sign.CORRECT if is_about_whole_code else Sign.IN_POSITION
            return signed_chip(number, sign, width)
        if square.fact.opposite in known_facts:
            face = signed_chip(number, Sign.NO_PEG, width).text if is_about_whole_code else "·"
            return Span(face, "$faint")
        style = f"bold $ink-{number}" if is_about_whole_code else f"$ink-{number}"
        return Span(wording.digit(number), style)


def _gap_above(line: Line) -> Line:
    """A line to stand above `line`, which is blank except for the divider.

    A click on the blank line counts as a click on the square below.
    """
    return [
        span if span is _DIVIDER else Span(" " * len(span.text), "", span.target) for span in line
    ]
