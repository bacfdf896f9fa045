"""How large the board is drawn: the roomiest scale at which it fits whole."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from mastermind_tui.game.rules import Rules

_COUNTS = ("{} correct, {} in position", "{} correct {} in pos", "{} ok {} pos", "{}/{}")
_LEGEND_WIDTH = 46
_BUTTON_WIDTH = len(" Guess #99 ")


class Scale(NamedTuple):
    chip: int  # columns
    gap: int
    pitch: int  # lines for each row: 3 for tall chips, 2 with a blank line between, or at least 1
    shortest_counts: int  # index into _COUNTS

    @property
    def palette_chip(self) -> int:
        return max(self.chip - 2, 3)

    @property
    def spaced_pegs(self) -> bool:
        return self.chip > 3

    @property
    def margin(self) -> int:
        """Columns between the parts of a row."""
        return 2 if self.chip > 3 else 1


_SCALES = (
    Scale(chip=9, gap=2, pitch=3, shortest_counts=0),
    Scale(chip=7, gap=1, pitch=3, shortest_counts=0),
    Scale(chip=5, gap=1, pitch=2, shortest_counts=2),
    Scale(chip=3, gap=1, pitch=2, shortest_counts=2),
    Scale(chip=5, gap=1, pitch=1, shortest_counts=2),
    Scale(chip=3, gap=1, pitch=1, shortest_counts=2),
    Scale(chip=3, gap=0, pitch=1, shortest_counts=3),
)


@dataclass(frozen=True)
class Geometry:
    rules: Rules
    scale: Scale
    room: int  # columns available

    @property
    def chips_column(self) -> int:
        return 2 + self.scale.margin

    @property
    def pegs_column(self) -> int:
        chip, gap = self.scale.chip, self.scale.gap
        return self.chips_column + self.rules.length * (chip + gap) - gap + self.scale.margin

    @property
    def counts(self) -> str:
        """The fullest wording of the two counts that fits."""
        choices = _COUNTS[: self.scale.shortest_counts + 1]
        return next((text for text in choices if self._width_with(text) <= self.room), choices[-1])

    @property
    def width(self) -> int:
        rows, with_legend = self._width_with(self.counts), self.pegs_column + _LEGEND_WIDTH
        one_line_legend = self.scale.pitch < 3 and with_legend + 2 <= self.room
        return max(rows, with_legend) if one_line_legend else rows

    @property
    def height(self) -> int:
        slots = self.rules.guesses + 2  # with the code and the palette
        # Spaced rows look cramped without a margin, and packed ones spread out by themselves.
        return slots * self.scale.pitch + 2 * (self.scale.pitch == 2)

    def _width_with(self, counts: str) -> int:
        rules, scale = self.rules, self.scale
        pegs = 2 * rules.length + 1 if scale.spaced_pegs else rules.length
        feedback = pegs + scale.margin + len(counts.format(0, 0))
        palette = rules.symbols * (scale.palette_chip + scale.gap) + scale.chip
        return max(self.pegs_column + max(feedback, _BUTTON_WIDTH), self.chips_column + palette)


@lru_cache(maxsize=8)
def geometry_for(rules: Rules, width: int, height: int) -> Geometry:
    """The roomiest geometry that fits. Failing that, one of single lines, which will scroll."""
    choices = [Geometry(rules, scale, width) for scale in _SCALES]
    narrow_enough = [choice for choice in choices if choice.width <= width] or choices[-1:]
    return next(
        choice for choice in narrow_enough if choice.height <= height or choice.scale.pitch == 1
    )
