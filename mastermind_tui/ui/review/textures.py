"""How each cause of waste is drawn, in the review's bar and in the chart of the statistics.

*Waste* is how much worse than perfect play a game was. Each cause has its own glyphs as well as its
own colour, so that the causes can be told apart on a terminal without colour.
"""

from collections.abc import Iterable
from typing import NamedTuple

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.account import Cause, OtherCause
from mastermind_tui.ui.widgets.spans import Line, Span, space, width_of

# A sample fills only this much of its cell, so that it does not touch the line above.
_SAMPLE_HEIGHT = 0.85
_GAP = 2  # The columns between two entries on a line.


class Texture(NamedTuple):
    glyphs: str  # They are in order, from the one that fills least of a cell to the fullest.
    colour: str

    def span(self, width: int, filled: float = 1) -> Span:
        """A run of `width` cells. `filled`, from 0 to 1, says how full each cell should look."""
        # The glyphs are ranked from 1. Even a nearly empty cell shows the first of them.
        rank = max(round(filled * len(self.glyphs)), 1)
        glyph = self.glyphs[rank - 1]
        if glyph == "█":
            # Fonts leave hairlines between full blocks, but not between reversed spaces.
            return Span(" " * width, f"reverse {self.colour}")
        return Span(glyph * width, self.colour)

    def sample(self) -> Span:
        """The one cell that stands for this texture in a key."""
        return self.span(1, _SAMPLE_HEIGHT)


TEXTURES: dict[Cause, Texture] = {
    Habit.FIT: Texture("▁▂▃▄▅▆▇█", "$error"),
    Habit.NEW: Texture("-=≡", "$primary"),
    Habit.APART: Texture("▖▌", "$warning"),
    OtherCause.FINER_POINTS: Texture(".░", "$muted"),
    OtherCause.GIVING_UP: Texture("▒▓", "$muted"),
}


def wrap_entries(entries: Iterable[Line], width: int) -> list[Line]:
    """Sets entries, such as those of a key, side by side on as many lines as they need."""
    lines: list[Line] = []
    for entry in entries:
        if lines and width_of(lines[-1]) + _GAP + width_of(entry) <= width:
            lines[-1] += [space(_GAP), *entry]
        else:
            lines.append(list(entry))
    return lines
