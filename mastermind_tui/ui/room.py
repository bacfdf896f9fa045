"""Works out the board's *room*, which is the size that it may take, and places the board.

    title
    board | beside
    words
    keys

The title, the board, the words and the keys stand in one centred column. Two things can open beside
the board: the grid of *marks*, which are the player's notes on the code, and the *end dialog*,
which gives the game's result. The board then moves left, but only if they would not fit otherwise.
The keys never move.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from textual.dom import DOMNode
from textual.geometry import Size

from mastermind_tui.game.rules import LIMITS
from mastermind_tui.ui.widgets.board.geometry import Geometry
from mastermind_tui.ui.window import Window, window_of

_BAR_LINES = 2  # The title and the keys take a line each.
# If more than `_ROOMY_DIALOG` columns are free beside the board, the end dialog leaves a gap of
# `_DIALOG_GAP` columns between itself and the board.
_ROOMY_DIALOG = 38
_DIALOG_GAP = 2
_COLUMNS_OF_COUNTS = 19  # The counts, such as `2 correct`, are the right-hand part of the board.

REVIEW_SHEET = Size(116, 42)  # The largest size of the panel that holds the review.
_REVIEW_MARGINS = 2  # The sheet has a margin of one cell on each side.
_REVIEW_DETAIL_COLUMNS = 32  # The words about one guess stand beside the board.
_REVIEW_HEADLINE_LINES = 4  # The review's opening sentence, the bar under it, and a gap.
_TALL_REVIEW_HEADLINE_LINES = 5  # A tall window adds a gap above the bar.
_FEWEST_LINES_IN_REVIEW = 3


class Under(Enum):
    """What stands under the board, besides the message."""

    NOTHING = auto()
    INSTRUCTION = auto()
    COUNT_BUTTONS = auto()


class Beside(Enum):
    NOTHING = auto()
    MARKS = auto()
    END_DIALOG = auto()


class Placement(NamedTuple):
    top: int  # The lines above the title.
    title_left: int
    column_left: int
    column_width: int  # The board's width while nothing stands beside it.
    board_left: int
    board_height: int
    # The lines under the board. Their number is the same for any message, so that the buttons
    # there do not move when the message changes.
    lines_for_words: int


class Room:
    """The room that the board has in the present window.

    `geometry_in` takes a size, and returns the geometry that the board would have in that size.
    """

    def __init__(
        self, screen: DOMNode, geometry_in: Callable[[Size], Geometry], under: Under, beside: Beside
    ) -> None:
        self._window = window_of(screen)
        self._size = screen.app.size
        self._geometry_in = geometry_in
        self._beside = beside
        lines_under_board = _lines_for_message(self._window) + _lines_for(under, self._window)
        lines_for_board = max(self._size.height - _BAR_LINES - lines_under_board, 0)
        # This is the board's room while nothing stands beside it.
        self._full_width_room = Size(self._size.width, lines_for_board)

    @property
    def for_board(self) -> Size:
        """The size that the board may take while the message has its usual length."""
        return self._full_width_room - Size(width=self._width_reserved_beside(), height=0)

    @property
    def placement(self) -> Placement:
        """Where the board and its column stand.

        The column is centred. The board stands in it, and moves left only as far as it must to
        clear whatever is open beside it.
        """
        room = self.for_board
        board_size = self._geometry_in(room).size

        # The column is as wide as the board would be with nothing beside it.
        column_width = self._geometry_in(self._full_width_room).size.width
        column_left = max(self._size.width - column_width, 0) // 2
        rightmost_board_left = max(room.width - board_size.width, 0)
        board_left = min(column_left, rightmost_board_left)
        # The end dialog takes the window's whole height, so the title moves aside with the board.
        title_left = board_left if self._beside is Beside.END_DIALOG else column_left

        # Half of the lines that the board leaves unused go above the column, and half below.
        unused_lines = max(room.height - board_size.height, 0)
        margin_lines = unused_lines // 2
        column_height = self._size.height - 2 * margin_lines
        return Placement(
            top=margin_lines,
            title_left=title_left,
            column_left=column_left,
            column_width=column_width,
            board_left=board_left,
            board_height=board_size.height,
            lines_for_words=column_height - _BAR_LINES - board_size.height,
        )

    @property
    def dialog_left(self) -> int:
        """The column at which the end dialog starts.

        The dialog stands beside the board if it fits there. Otherwise it covers the board's counts,
        but leaves the pegs in view. In a narrow window it covers the whole board.
        """
        if self._window.narrow:
            return 0
        geometry = self._geometry_in(self.for_board)
        board_left = self.placement.board_left
        board_right = board_left + geometry.size.width
        spare_columns = self._size.width - board_right
        if spare_columns > _ROOMY_DIALOG:
            return board_right + _DIALOG_GAP
        dialog_width = _columns_for_dialog(self._window)
        if spare_columns >= dialog_width:
            return board_right
        start_of_counts = board_left + geometry.counts_start
        rightmost_start_that_fits = self._size.width - dialog_width
        return min(start_of_counts, rightmost_start_that_fits)

    def _width_reserved_beside(self) -> int:
        """How many of the window's columns are kept for whatever is open beside the board."""
        if self._beside is Beside.NOTHING:
            return 0
        geometry = self._geometry_in(self._full_width_room)
        if self._beside is Beside.MARKS:
            return _columns_for_marks(self._window, geometry.rules.length)
        if self._window.narrow:  # In a narrow window, the end dialog covers the board instead.
            return 0
        spare_columns = self._size.width - geometry.size.width
        dialog_width = _columns_for_dialog(self._window)
        if spare_columns >= dialog_width:
            return dialog_width
        # The end dialog will cover the board's counts, so only the rest of the dialog needs room.
        return dialog_width - _COLUMNS_OF_COUNTS


def room_in_review(screen: DOMNode) -> Size:
    """The room that the review leaves for its board."""
    window = window_of(screen)
    size = screen.app.size
    if window.narrow:  # The board is above the words, and takes just under a third of the height.
        columns = size.width
        lines = size.height // 3 - 1
    else:  # The board is on the sheet, under the headline and beside the words.
        sheet_width = min(size.width - _REVIEW_MARGINS, REVIEW_SHEET.width)
        columns = sheet_width - _REVIEW_DETAIL_COLUMNS
        lines = _lines_under_review_headline(window, size.height)
    return Size(columns, max(lines, _FEWEST_LINES_IN_REVIEW))


def _lines_under_review_headline(window: Window, window_height: int) -> int:
    """The lines left on the review's panel (the *sheet*) under its opening sentence and bar."""
    lines_between_bars = window_height - _BAR_LINES
    if window.short:  # The sheet has no margins above and below.
        return lines_between_bars - _REVIEW_HEADLINE_LINES
    sheet_height = min(lines_between_bars - _REVIEW_MARGINS, REVIEW_SHEET.height)
    return sheet_height - _TALL_REVIEW_HEADLINE_LINES


def _lines_for_message(window: Window) -> int:
    if window.taller:
        return 5
    return 3 if window.tall else 2


def _lines_for(under: Under, window: Window) -> int:
    """The lines kept for what stands under the board. A taller window gives it more space."""
    match under:
        case Under.NOTHING:
            return 0
        case Under.INSTRUCTION if window.shortest:
            return 1
        case Under.INSTRUCTION:
            return 4 if window.tall else 3
        case Under.COUNT_BUTTONS:
            return 5 if window.tall else 2


def _columns_for_dialog(window: Window) -> int:
    """The least width of the end dialog. In the shortest window it is wider, to save lines."""
    return 36 if window.shortest else 28


def _columns_for_marks(window: Window, code_length: int) -> int:
    """The width of the grid of marks."""
    if window.wide:
        return 19
    # On a phone, the board for the longest code fits only if the grid gives up one column.
    greatest_length = max(LIMITS["length"])
    return 14 if code_length == greatest_length else 15
