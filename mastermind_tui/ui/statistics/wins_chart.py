"""The chart of how many guesses the wins needed."""

import math

from mastermind_tui.storage.statistics import Record
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, blank


class WinsChart(Drawing):
    """A bar for each number of guesses, as long as the wins that needed so many."""

    _record: Record | None = None

    def show(self, record: Record | None) -> None:
        self._record, helped = record, record.played_with_help if record else 0
        key = "░ " * bool(record and record.wins_with_help.total())
        self.border_subtitle = f"{key}{helped:,} played with help" * bool(helped)
        self.redraw()

    def draw(self) -> list[Line]:
        record, (width, height) = self._record, self.size
        if not record or not record.won:
            return [[Span("No wins yet.", "$muted")]]
        groups = _groups(min(record.wins), max(record.wins), height)
        wins = [sum(record.wins[n] for n in group) for group in groups]
        scale = (width - len(f"99+  {max(wins):,} ")) / max(wins)
        gap = blank(1 if 2 * len(groups) <= height else 0)
        lines = []
        for group, won in zip(groups, wins, strict=True):
            helped = sum(record.wins_with_help[n] for n in group)
            bar = [
                Span(f"{group.start:2}{'+' if len(group) > 1 else ' '} ", "$muted"),
                Span("▇" * math.ceil((won - helped) * scale), "$success"),
                Span("░" * math.ceil(helped * scale), "$success"),
                Span(f" {won:,}" if won else ""),
            ]
            lines += [*gap, bar]
        return lines


def _groups(fewest: int, most: int, bars: int) -> list[range]:
    """The numbers of guesses that each bar stands for. The last may stand for all the rest."""
    first = 1 if most <= bars else fewest
    last = min(first + bars - 1, most)
    return [*(range(guesses, guesses + 1) for guesses in range(first, last)), range(last, most + 1)]
