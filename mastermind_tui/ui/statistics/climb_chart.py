"""The climb up the ladder of puzzles."""

from collections.abc import Sequence

from mastermind_tui.game.ladder import LEVELS, Result, standing_after
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.pieces import rung
from mastermind_tui.ui.widgets.spans import Line, Span, blank, padded

_BARE = Span("·", "$faint")


class ClimbChart(Drawing):
    """A line for each level, and a mark for each of the latest puzzles, the last on the right."""

    BORDER_SUBTITLE = "✓ solved ○ helped ✗ missed"

    def __init__(self, results: Sequence[Result]) -> None:
        super().__init__()
        self._results = results

    def draw(self) -> list[Line]:
        (width, height), standing = self.size, standing_after(self._results)
        label = 24 if width > 50 else 22  # columns
        each = min(max((width - label) // max(len(self._results), 1), 1 + (width > 50)), 6)
        latest = self._results[-max((width - label) // each, 1) :]
        lines = []
        for level in reversed(LEVELS):
            marks = (_mark(result) if result.level == level else _BARE for result in latest)
            line = padded(rung(level, standing), label)
            line += [mark._replace(text=mark.text.ljust(each)) for mark in marks]
            lines += [*blank(height >= 2 * len(LEVELS)), line]
        return lines


def _mark(result: Result) -> Span:
    if not result.solved:
        return Span("✗", "bold $error")
    return Span("○", "$muted") if result.helped else Span("✓", "bold $success")
