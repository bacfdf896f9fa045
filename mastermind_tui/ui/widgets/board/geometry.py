"""How large the board is drawn: the largest scale and row height at which all of it fits.

The *scale* is the width of each part of a row. It depends only on the room and the rules, so
nothing moves sideways during a game. The *row height* is the number of lines that a played row
takes, with its gap. A game starts with tall rows, which get shorter if the game runs long.

For example, a super game in 25 lines starts with rows of 3 lines, whose chips are nearly square. By
its seventh guess a row has 2 lines: one of chips and one blank. By its last guess a row has 1.

The *active row* is the one that the player is filling in. An *empty row* stands for a guess that is
still to come. An *aside* is a word after a row's counts, such as the review's verdict. The
*palette* is the line of numbers to click, and the *labels* name the two columns of counts.
"""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from mastermind_tui.game.rules import Rules
from mastermind_tui.ui.widgets.spans import RowHeight

# These are in columns.
_LEAST_WIDTH = 60  # The board is at least this wide, if the window allows.
_SIDE_MARGINS = 2
_SMALL_CHIP_WIDTH = 3

# These are in lines.
_PALETTE_AND_LABELS_HEIGHT = 2  # The palette takes a line, and so do the labels under the counts.
_TOP_AND_BOTTOM_MARGINS = 2
_ROOM_FOR_ALL_EMPTY_ROWS = 16  # A shorter board need not show every empty row.
_ROOM_FOR_LARGEST_CHIPS = 34  # A shorter board never uses the largest row height.

_CODE_AND_ACTIVE_ROWS = 2
_FEWEST_EMPTY_ROWS = 2
_USUAL_GUESSES = 3  # Large chips are only worth starting with if they last for this many guesses.
# A game may start with taller rows than would fit if every guess were played. Each key here is the
# row height at which a whole game fits. Its value lists the taller starts to try, the best first.
_LARGER_STARTS = {
    RowHeight.PACKED: (RowHeight.SQUARE, RowHeight.SPACED),
    RowHeight.SPACED: (RowHeight.SQUARE,),
    RowHeight.SQUARE: (RowHeight.LARGEST,),
    RowHeight.LARGEST: (),
}


class CountColumns(NamedTuple):
    """The two columns of counts: their widths, and the labels that stand under them."""

    correct_width: int
    in_position_width: int
    labels: str

    @property
    def width(self) -> int:
        return self.correct_width + self.in_position_width


_ROOMY = CountColumns(correct_width=9, in_position_width=11, labels="correct  in position")
_TIGHT = CountColumns(correct_width=4, in_position_width=4, labels="correct pos.")
_BARE = CountColumns(correct_width=2, in_position_width=2, labels="")
_NONE = CountColumns(correct_width=0, in_position_width=0, labels="")


class Scale(NamedTuple):
    """The width of each part of a row, from left to right."""

    label: int  # The width of the label, which shows the number of the guess.
    chip: int
    gap: int  # Between two chips.
    margin: int  # Between the chips and the pegs.
    peg: int
    counts: CountColumns
    least_row_height: RowHeight = RowHeight.PACKED  # A wide chip looks squashed in a short row.

    def width(self, length: int) -> int:
        """The width of a whole row, for a code of this length."""
        chips_width = length * self.chip + (length - 1) * self.gap
        pegs_width = length * self.peg
        return self.label + chips_width + self.margin + pegs_width + self.counts.width


# The roomiest comes first.
_SCALES = (
    Scale(
        label=5, chip=7, gap=2, margin=3, peg=3, counts=_ROOMY, least_row_height=RowHeight.LARGEST
    ),
    Scale(
        label=3, chip=5, gap=2, margin=2, peg=3, counts=_ROOMY, least_row_height=RowHeight.SQUARE
    ),
    Scale(label=3, chip=5, gap=1, margin=2, peg=3, counts=_ROOMY),
    Scale(label=3, chip=5, gap=1, margin=1, peg=2, counts=_ROOMY),
    Scale(label=3, chip=3, gap=1, margin=1, peg=2, counts=_ROOMY),
    Scale(label=3, chip=3, gap=1, margin=1, peg=2, counts=_TIGHT),
    Scale(label=2, chip=3, gap=1, margin=1, peg=2, counts=_TIGHT),
    Scale(label=2, chip=3, gap=1, margin=1, peg=1, counts=_TIGHT),
    Scale(label=2, chip=3, gap=0, margin=1, peg=1, counts=_TIGHT),
    Scale(label=2, chip=3, gap=0, margin=0, peg=1, counts=_TIGHT),
    # These are only needed on a phone: beside the grid of marks, or for the longest code.
    Scale(label=2, chip=2, gap=0, margin=1, peg=1, counts=_BARE),
    Scale(label=2, chip=2, gap=0, margin=0, peg=1, counts=_NONE),
)


class Geometry(NamedTuple):
    rules: Rules
    scale: Scale
    row_height: int  # The lines that a played row takes, with its gap.
    size: Size  # The board's usual size. A long message may take some of its lines.
    indent: int  # The blank columns that are left of the rows, to centre the rows on the board.

    @property
    def chips_start(self) -> int:
        """The column of a row's first chip."""
        return self.indent + self.scale.label

    @property
    def counts_start(self) -> int:
        return self.counts_end - self.scale.counts.width

    @property
    def counts_end(self) -> int:
        return self.indent + self.scale.width(self.rules.length)


@lru_cache(maxsize=16)
def geometry_for(
    rules: Rules, played_count: int, room: Size, aside_width: int = 0, least_height: int = 0
) -> Geometry:
    """The geometry after `played_count` guesses.

    `aside_width` columns are kept free after the counts. The board is at least `least_height` lines
    high, if the room allows.
    """
    whole_game_row_height = _row_height_for_whole_game(rules, room.height)
    first_row_height = _row_height_at_start(rules, room.height, whole_game_row_height)
    scale = _roomiest_scale(rules.length, room.width - aside_width, first_row_height)

    row_height = _row_height_now(
        rules, played_count, room.height, first_row_height, whole_game_row_height
    )
    # In the largest rows, a small chip would be taller than wide.
    if scale.chip <= _SMALL_CHIP_WIDTH:
        row_height = min(row_height, RowHeight.SQUARE)

    row_width = scale.width(rules.length) + aside_width
    width = row_width + _SIDE_MARGINS
    # A board with asides shares the window with the review's text, so it is not widened.
    if not aside_width:
        width = max(width, _LEAST_WIDTH)
    height = max(_wanted_height(rules, first_row_height), least_height)
    size = Size(min(width, room.width), min(height, room.height))
    return Geometry(rules, scale, row_height, size, indent=(size.width - row_width) // 2)


def fewest_empty_rows(rules: Rules, guesses_to_come: int, board_height: int) -> int:
    """How many empty rows must show: all of them on a board that is tall enough, or else a few."""
    packed_game_height = _row_count(rules) * RowHeight.PACKED + _PALETTE_AND_LABELS_HEIGHT
    height_with_spare_line = packed_game_height + 1
    height_to_show_all = max(height_with_spare_line, _ROOM_FOR_ALL_EMPTY_ROWS)
    if board_height >= height_to_show_all:
        return guesses_to_come
    return min(guesses_to_come, _FEWEST_EMPTY_ROWS)


def _roomiest_scale(length: int, width: int, row_height: RowHeight) -> Scale:
    """The first scale that suits the row height and fits the width, or else the tightest."""
    for scale in _SCALES:
        if scale.least_row_height <= row_height and scale.width(length) <= width:
            return scale
    return _SCALES[-1]


def _row_height_for_whole_game(rules: Rules, board_height: int) -> RowHeight:
    """The largest row height at which every guess of the game fits, or else the smallest."""
    for row_height in (RowHeight.LARGEST, RowHeight.SQUARE, RowHeight.SPACED):
        if _fits(rules, rules.guesses, row_height, board_height):
            return row_height
    return RowHeight.PACKED


def _row_height_at_start(
    rules: Rules, board_height: int, whole_game_row_height: RowHeight
) -> RowHeight:
    """The row height with which a game starts.

    Most games end early, so the rows may start taller than would fit if every guess were played.
    """
    for row_height in _LARGER_STARTS[whole_game_row_height]:
        if _fits(rules, _USUAL_GUESSES, row_height, board_height):
            return row_height
    return whole_game_row_height


def _row_height_now(
    rules: Rules,
    played_count: int,
    board_height: int,
    first_row_height: RowHeight,
    whole_game_row_height: RowHeight,
) -> RowHeight:
    """The row height after `played_count` guesses.

    The rows keep their first height while they fit, and then drop straight to the whole game's.
    If that is PACKED, they stop at SPACED on the way, to keep their gaps for as long as possible.
    """
    second_row_height = whole_game_row_height
    if whole_game_row_height is RowHeight.PACKED:
        second_row_height = RowHeight.SPACED
    for row_height in (first_row_height, second_row_height):
        if _fits(rules, played_count, row_height, board_height):
            return row_height
    return RowHeight.PACKED


def _fits(rules: Rules, played_count: int, row_height: RowHeight, board_height: int) -> bool:
    """Whether the code, the palette, the labels and the rows all fit, after `played_count` guesses.

    The largest rows also need a tall board, however few rows there are.
    """
    if row_height is RowHeight.LARGEST and board_height < _ROOM_FOR_LARGEST_CHIPS:
        return False
    # The latest row counts as the active row, even once the last guess has been played in it.
    active_row_number = min(played_count + 1, rules.guesses)
    rows_before_active = active_row_number - 1
    guesses_to_come = rules.guesses - active_row_number

    played_height = rows_before_active * row_height
    empty_height = fewest_empty_rows(rules, guesses_to_come, board_height)  # They take a line each.
    # Unlike a played row, the code and the active row have no gap if their chips are one line high.
    height_of_each = 1 if row_height < RowHeight.SQUARE else row_height
    code_and_active_height = _CODE_AND_ACTIVE_ROWS * height_of_each
    rows_height = code_and_active_height + empty_height + played_height
    return rows_height + _PALETTE_AND_LABELS_HEIGHT <= board_height


def _row_count(rules: Rules) -> int:
    """How many rows a whole board has: one for each guess, and one for the code."""
    return rules.guesses + 1


def _wanted_height(rules: Rules, row_height: RowHeight) -> int:
    """The height of a board that shows the code and every row at this row height, with margins."""
    height = _row_count(rules) * row_height + _PALETTE_AND_LABELS_HEIGHT + _TOP_AND_BOTTOM_MARGINS
    if row_height < RowHeight.SQUARE:
        height += 1  # Chips that are one line high need a blank line to part them from the palette.
    return height
