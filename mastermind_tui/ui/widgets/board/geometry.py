"""How large the board is drawn: the roomiest scale at which it fits whole."""

from functools import lru_cache
from typing import NamedTuple

from mastermind_tui.game.rules import Rules

TRAY_LINES = 3


class Counts(NamedTuple):
    """The two columns of counts and their labels, both flush with the board's right edge."""

    columns: str
    labels: str


_ROOMY = Counts("     {}          {}     ", "correct  in position")
_SNUG = Counts("  {}         {}     ", "correct  in position")
_TIGHT = Counts(" {}   {} ", "correct  pos.")
_BARE = Counts(" {} {}", "")


class Scale(NamedTuple):
    chip: int  # columns, as are the next three
    gap: int
    peg: int
    label: int  # for the number of a row
    lines: int  # for a row
    counts: Counts


_SCALES = (
    Scale(chip=13, gap=2, peg=7, label=5, lines=4, counts=_ROOMY),
    Scale(chip=9, gap=2, peg=5, label=5, lines=4, counts=_ROOMY),
    Scale(chip=9, gap=2, peg=5, label=5, lines=3, counts=_ROOMY),
    Scale(chip=7, gap=1, peg=5, label=4, lines=3, counts=_SNUG),
    Scale(chip=5, gap=1, peg=3, label=4, lines=3, counts=_SNUG),
    Scale(chip=7, gap=1, peg=5, label=4, lines=1, counts=_ROOMY),
    Scale(chip=5, gap=1, peg=3, label=4, lines=1, counts=_ROOMY),
    Scale(chip=5, gap=1, peg=3, label=4, lines=1, counts=_SNUG),
    Scale(chip=3, gap=1, peg=3, label=4, lines=1, counts=_SNUG),
    Scale(chip=3, gap=1, peg=2, label=4, lines=1, counts=_SNUG),
    Scale(chip=3, gap=1, peg=3, label=3, lines=1, counts=_TIGHT),
    Scale(chip=3, gap=1, peg=2, label=3, lines=1, counts=_TIGHT),
    Scale(chip=3, gap=0, peg=2, label=3, lines=1, counts=_TIGHT),
    Scale(chip=3, gap=0, peg=1, label=2, lines=1, counts=_TIGHT),
    # These are only needed on a phone, beside a panel.
    Scale(chip=3, gap=0, peg=1, label=3, lines=1, counts=_BARE),
    Scale(chip=2, gap=0, peg=1, label=3, lines=1, counts=_BARE),
    Scale(chip=1, gap=0, peg=1, label=3, lines=1, counts=_BARE),
)


class Geometry(NamedTuple):
    rules: Rules
    scale: Scale
    room: int  # columns available
    usual_height: int  # lines available, unless a long message has taken some

    @property
    def gauge_column(self) -> int:
        chip, gap = self.scale.chip, self.scale.gap
        margin = max(gap, 1) if chip != 2 else 0
        return self.scale.label + self.rules.length * (chip + gap) - gap + margin

    @property
    def aside_width(self) -> int:
        """The columns after the pegs, for the counts or for the check of a row."""
        return len(self.scale.counts.columns.format(0, 0))

    @property
    def rows_width(self) -> int:
        return self.gauge_column + self.rules.length * self.scale.peg + self.aside_width

    @property
    def width(self) -> int:
        """The width of the rows, or of the palette if that is wider."""
        palette = self.scale.label + 4 * self.rules.symbols + len(" Del  ")
        return min(max(self.rows_width, palette), self.room)

    @property
    def full_height(self) -> int:
        """The height with a gap after every row, a frame round the palette, and the labels."""
        return (self.rules.guesses + 1) * max(self.scale.lines, 2) + TRAY_LINES + 1


@lru_cache(maxsize=8)
def geometry_for(rules: Rules, width: int, height: int) -> Geometry:
    choices = [Geometry(rules, scale, width, height) for scale in _SCALES]
    fitting = (
        choice
        for choice in choices
        if choice.rows_width <= width and (choice.scale.lines == 1 or choice.full_height <= height)
    )
    return next(fitting, choices[-1])
