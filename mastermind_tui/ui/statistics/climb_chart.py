"""The climb up the ladder, which is the series of puzzle levels.

The player's *standing* is their present level and their best one. A *rung* is a level's label.
"""

from collections.abc import Sequence

from mastermind_tui.game.ladder import LEVELS, Level, Result, standing_after
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.pieces import rung
from mastermind_tui.ui.widgets.spans import Line, Span, padded, space, width_of
from mastermind_tui.ui.window import window_of

_GAP_AFTER_LABEL = 1
_WIDEST_COLUMN = 6  # This is the greatest width of a puzzle's column, including its gap.


class ClimbChart(Drawing):
    """A chart with a line for each level and a column for each recent puzzle, oldest first."""

    BORDER_SUBTITLE = "✓ solved ○ helped ✗ missed"

    def __init__(self, results: Sequence[Result]) -> None:
        """The results come oldest first."""
        super().__init__()
        self._results = results

    def draw(self) -> list[Line]:
        standing = standing_after(self._results)
        labels = {level: rung(level, standing) for level in LEVELS}
        label_width = max(map(width_of, labels.values())) + _GAP_AFTER_LABEL
        width_for_columns = self.size.width - label_width
        column_width = self._column_width(width_for_columns)
        max_column_count = max(width_for_columns // column_width, 1)
        latest_results = self._results[-max_column_count:]
        gap_after_point = space(column_width - 1)  # The point itself takes one cell.
        has_room_for_blank_lines = self.size.height >= 2 * len(LEVELS)

        lines: list[Line] = []
        for level in reversed(LEVELS):
            line = padded(labels[level], label_width)
            for result in latest_results:
                line += [_point(result, level), gap_after_point]
            if has_room_for_blank_lines:
                lines.append([])
            lines.append(line)
        return lines

    def _column_width(self, total_width: int) -> int:
        """The width of one puzzle's column and its gap, when the puzzles share `total_width`."""
        least_width = 1 if window_of(self).narrow else 2  # A width of 1 leaves no gap.
        fair_share = total_width // max(len(self._results), 1)
        return min(max(fair_share, least_width), _WIDEST_COLUMN)


def _point(result: Result, level: Level) -> Span:
    """What a puzzle's column shows on the line of this level."""
    if result.level != level:
        return Span("·", "$faint")
    if not result.solved:
        return Span("✗", "bold $error")
    if result.helped:
        return Span("○", "$muted")
    return Span("✓", "bold $success")
