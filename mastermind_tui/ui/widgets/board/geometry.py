"""How large the board is drawn: the roomiest scale at which it fits whole."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from mastermind_tui.game.rules import Rules

_NARROWEST = 60  # columns. The board is at least this wide, if the window allows.
_FEWEST_EMPTY_ROWS = 2
_USUAL_GAME = 3  # Large chips are only worth starting with if they last for this many guesses.
_ROOM_FOR_ALL, _ROOM_FOR_THE_LARGEST = 16, 34  # lines


class CountColumns(NamedTuple):
    """The two columns of counts."""

    widths: tuple[int, ...]
    labels: str


_ROOMY = CountColumns((9, 11), "correct  in position")
_TIGHT = CountColumns((4, 4), "correct pos.")
_BARE = CountColumns((2, 2), "")
_NONE = CountColumns((), "")


class Scale(NamedTuple):
    """The width of each part of a row, from left to right."""

    label: int
    chip: int
    gap: int  # between chips
    margin: int  # before the pegs
    peg: int
    counts: CountColumns
    least_pitch: int = 1  # A wide chip needs this many lines to look square.

    def chips_end(self, length: int) -> int:
        return self.label + length * (self.chip + self.gap) - self.gap + self.margin

    def width(self, length: int) -> int:
        return self.chips_end(length) + length * self.peg + sum(self.counts.widths)


_SCALES = (
    Scale(5, 7, 2, 3, 3, _ROOMY, least_pitch=4),
    Scale(3, 5, 2, 2, 3, _ROOMY, least_pitch=3),
    Scale(3, 5, 1, 2, 3, _ROOMY),
    Scale(3, 5, 1, 1, 2, _ROOMY),
    Scale(3, 3, 1, 1, 2, _ROOMY),
    Scale(3, 3, 1, 1, 2, _TIGHT),
    Scale(2, 3, 1, 1, 2, _TIGHT),
    Scale(2, 3, 1, 1, 1, _TIGHT),
    Scale(2, 3, 0, 1, 1, _TIGHT),
    Scale(2, 3, 0, 0, 1, _TIGHT),
    # These are only needed on a phone, beside the notes.
    Scale(2, 2, 0, 1, 1, _BARE),
    Scale(2, 2, 0, 0, 1, _NONE),
)


class Geometry(NamedTuple):
    rules: Rules
    scale: Scale
    pitch: int  # The lines from one played row to the next. From 3 up, chips are nearly square.
    size: Size  # Its height is the usual one, which a long message may cut into.
    indent: int  # The columns before the rows, which centre them.

    @property
    def counts_start(self) -> int:
        return self.indent + self.scale.width(self.rules.length) - sum(self.scale.counts.widths)


@lru_cache(maxsize=16)
def geometry_for(
    rules: Rules, played: int, room: Size, extra: int = 0, least_height: int = 0
) -> Geometry:
    """`extra` is the columns to keep free after the counts."""
    first, last = _pitches(rules, room.height)
    scales = (scale for scale in _SCALES if scale.least_pitch <= first)
    scale = next((s for s in scales if s.width(rules.length) + extra <= room.width), _SCALES[-1])
    # The chips step down only once. After that, only the gaps between the rows may close.
    pitches = first, min(max(last, 2), first)
    pitch = next((p for p in pitches if _fits(rules, played, p, room.height)), 1)
    rows = scale.width(rules.length) + extra
    width = min(max(rows + 2, 0 if extra else _NARROWEST), room.width)
    height = min(max(first * (rules.guesses + 1) + 4 + (first < 3), least_height), room.height)
    most_pitch = 4 if scale.chip > 3 else 3
    return Geometry(rules, scale, min(pitch, most_pitch), Size(width, height), (width - rows) // 2)


def fewest_empty_rows(rules: Rules, to_come: int, height: int) -> int:
    """All the rows to come are shown, unless the window is short or the game very long."""
    shows_all = height >= max(rules.guesses + 4, _ROOM_FOR_ALL)
    return to_come if shows_all else min(to_come, _FEWEST_EMPTY_ROWS)


def _pitches(rules: Rules, height: int) -> tuple[int, int]:
    """The pitch with which a game starts, and the one to which it steps down if it runs long."""
    largest = 4 if height >= _ROOM_FOR_THE_LARGEST else 3
    last = next((p for p in range(largest, 1, -1) if _fits(rules, rules.guesses, p, height)), 1)
    larger = range(min(max(last + 1, 3), largest), last, -1)
    return next((p for p in larger if _fits(rules, _USUAL_GAME, p, height)), last), last


def _fits(rules: Rules, played: int, pitch: int, height: int) -> bool:
    """Whether the code, the palette, the labels and every row fit at this pitch."""
    played = min(played, rules.guesses - 1)  # The last guess takes the place of the active row.
    to_come = fewest_empty_rows(rules, rules.guesses - played - 1, height)
    return 2 * (pitch if pitch > 2 else 1) + to_come + pitch * played + 2 <= height
