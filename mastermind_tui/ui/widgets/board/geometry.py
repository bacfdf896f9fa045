"""How large the board is drawn: the roomiest scale and pitch at which it fits whole.

The *scale* is the width of each part of a row. It depends only on the room and the rules, so
nothing moves sideways during a game. The *pitch* is the number of lines from one played row to the
next. A game starts at a generous pitch, and steps down if it runs long.

For example, a super game in 25 lines starts at a pitch of 3, with chips that are nearly square.
By its seventh guess it is at 2, with flat chips, and by its last at 1, with no gaps between rows.
"""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from mastermind_tui.game.rules import Rules
from mastermind_tui.ui.widgets.spans import Pitch

# These are in columns.
_LEAST_WIDTH = 60  # The board is at least this wide, if the window allows.
_SIDE_MARGINS = 2
_SMALL_CHIP = 3

# These are in lines.
_PALETTE_AND_LABELS = 2
_TOP_AND_BOTTOM_MARGINS = 2
_ROOM_FOR_ALL_EMPTY_ROWS = 16
_ROOM_FOR_THICKEST_CHIPS = 34
_CODE_PALETTE_AND_LABELS = 3

_FEWEST_EMPTY_ROWS = 2
_USUAL_GUESSES = 3  # Large chips are only worth starting with if they last for this many guesses.
# For the pitch at which a whole game fits: the larger ones at which it may start, the best first.
_LARGER_STARTS = {
    Pitch.PACKED: (Pitch.THICK, Pitch.SPACED),
    Pitch.SPACED: (Pitch.THICK,),
    Pitch.THICK: (Pitch.THICKEST,),
    Pitch.THICKEST: (),
}


class CountColumns(NamedTuple):
    """The two columns of counts: their widths, and the labels that stand under them."""

    correct: int
    in_position: int
    labels: str

    @property
    def width(self) -> int:
        return self.correct + self.in_position


_ROOMY = CountColumns(correct=9, in_position=11, labels="correct  in position")
_TIGHT = CountColumns(correct=4, in_position=4, labels="correct pos.")
_BARE = CountColumns(correct=2, in_position=2, labels="")
_NONE = CountColumns(correct=0, in_position=0, labels="")


class Scale(NamedTuple):
    """The width of each part of a row, from left to right."""

    label: int  # The number of the guess.
    chip: int
    gap: int  # Between two chips.
    margin: int  # Between the chips and the pegs.
    peg: int
    counts: CountColumns
    least_pitch: Pitch = Pitch.PACKED  # A wide chip needs this pitch to look square.

    def width(self, length: int) -> int:
        """The width of a whole row, for a code of this length."""
        chips = length * self.chip + (length - 1) * self.gap
        pegs = length * self.peg
        return self.label + chips + self.margin + pegs + self.counts.width


# The roomiest comes first.
_SCALES = (
    Scale(label=5, chip=7, gap=2, margin=3, peg=3, counts=_ROOMY, least_pitch=Pitch.THICKEST),
    Scale(label=3, chip=5, gap=2, margin=2, peg=3, counts=_ROOMY, least_pitch=Pitch.THICK),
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
    pitch: int  # The lines from one played row to the next.
    size: Size  # Its height is the usual one, which a long message may cut into.
    indent: int  # The columns before the rows, which centre them.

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
    rules: Rules, played: int, room: Size, aside_width: int = 0, least_height: int = 0
) -> Geometry:
    """The geometry after so many guesses. `aside_width` columns are kept free after the counts."""
    whole_game_pitch = _whole_game_pitch(rules, room.height)
    first_pitch = _first_pitch(rules, room.height, whole_game_pitch)
    scale = _roomiest_scale(rules.length, room.width - aside_width, first_pitch)

    pitch = _pitch_now(rules, played, room.height, first_pitch, whole_game_pitch)
    if scale.chip <= _SMALL_CHIP:  # The thickest pitch would make it taller than it is wide.
        pitch = min(pitch, Pitch.THICK)

    row_width = scale.width(rules.length) + aside_width
    width = row_width + _SIDE_MARGINS
    if not aside_width:  # Rows with asides share the screen, and take only what they need.
        width = max(width, _LEAST_WIDTH)
    height = max(_wanted_height(rules, first_pitch), least_height)
    size = Size(min(width, room.width), min(height, room.height))
    return Geometry(rules, scale, pitch, size, indent=(size.width - row_width) // 2)


def fewest_empty_rows(rules: Rules, to_come: int, height: int) -> int:
    """How many of the rows to come must show: all, unless the board is short or the game long."""
    every_row = rules.guesses + _CODE_PALETTE_AND_LABELS
    if height >= _ROOM_FOR_ALL_EMPTY_ROWS and height > every_row:
        return to_come
    return min(to_come, _FEWEST_EMPTY_ROWS)


def _roomiest_scale(length: int, width: int, pitch: Pitch) -> Scale:
    """The first scale that suits the pitch and fits the width, or else the tightest."""
    for scale in _SCALES:
        if scale.least_pitch <= pitch and scale.width(length) <= width:
            return scale
    return _SCALES[-1]


def _whole_game_pitch(rules: Rules, height: int) -> Pitch:
    """The largest pitch at which every guess of the game fits, or else the smallest pitch."""
    for pitch in (Pitch.THICKEST, Pitch.THICK, Pitch.SPACED):
        if _fits(rules, rules.guesses, pitch, height):
            return pitch
    return Pitch.PACKED


def _first_pitch(rules: Rules, height: int, whole_game_pitch: Pitch) -> Pitch:
    """The pitch at which a game starts: a larger one, if that lasts for a usual game."""
    for pitch in _LARGER_STARTS[whole_game_pitch]:
        if _fits(rules, _USUAL_GUESSES, pitch, height):
            return pitch
    return whole_game_pitch


def _pitch_now(rules: Rules, played: int, height: int, first: Pitch, whole_game: Pitch) -> Pitch:
    """The chips get smaller only once. After that, only the gaps between the rows may close."""
    if _fits(rules, played, first, height):
        return first
    second = max(whole_game, Pitch.SPACED)
    if _fits(rules, played, second, height):
        return second
    return Pitch.PACKED


def _fits(rules: Rules, played: int, pitch: Pitch, height: int) -> bool:
    """Whether the code, the palette, the labels and the rows all fit, after so many guesses."""
    if pitch is Pitch.THICKEST and height < _ROOM_FOR_THICKEST_CHIPS:
        return False
    played = min(played, rules.guesses - 1)  # The last guess takes the place of the active row.
    to_come = rules.guesses - played - 1
    empty_rows = fewest_empty_rows(rules, to_come, height)
    code_row = active_row = pitch if pitch >= Pitch.THICK else 1
    return code_row + empty_rows + active_row + played * pitch + _PALETTE_AND_LABELS <= height


def _wanted_height(rules: Rules, pitch: Pitch) -> int:
    """The height that shows the code and every row at this pitch, with margins."""
    rows = rules.guesses + 1  # The code has a row too.
    height = rows * pitch + _PALETTE_AND_LABELS + _TOP_AND_BOTTOM_MARGINS
    if pitch < Pitch.THICK:
        height += 1  # Flat chips need a blank line to keep the palette off the active row.
    return height
