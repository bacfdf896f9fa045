"""The chart of how many guesses the wins needed."""

import math
from typing import NamedTuple

from mastermind_tui.storage.statistics import Record
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span

_UNAIDED = "▇"
_HELPED = "░"
_LABEL_WIDTH = len("99+ ")


class _Bar(NamedTuple):
    label: str  # The guesses needed: `4`, or `7+` for all the rest.
    win_count: int
    helped_win_count: int


class WinsChart(Drawing):
    """A bar for each number of guesses. Its length shows how many wins took that many."""

    _record: Record | None = None

    def show(self, record: Record) -> None:
        self._record = record
        self.border_subtitle = _note_on_help(record)
        self.redraw()

    def draw(self) -> list[Line]:
        if self._record is None or self._record.won == 0:
            return [[Span("No wins yet.", "$muted")]]
        bars = _bars(self._record, max_bar_count=self.size.height)
        greatest_win_count = max(bar.win_count for bar in bars)
        count_width = len(f" {greatest_win_count:,} ")  # The count of wins follows each bar.
        greatest_length = self.size.width - _LABEL_WIDTH - count_width
        has_room_for_blank_lines = self.size.height >= 2 * len(bars)

        lines: list[Line] = []
        for bar in bars:
            if has_room_for_blank_lines:
                lines.append([])
            length = math.ceil(greatest_length * bar.win_count / greatest_win_count)
            lines.append(_drawn(bar, length))
        return lines


def _note_on_help(record: Record) -> str:
    """The line under the chart that says how many games were played with help."""
    if not record.played_with_help:
        return ""
    note = f"{record.played_with_help:,} played with help"
    if record.wins_with_help.total():
        # The bars draw wins with help in their own glyph, so the note doubles as the chart's key.
        return f"{_HELPED} {note}"
    return note


def _bars(record: Record, max_bar_count: int) -> list[_Bar]:
    """A bar for each number of guesses up to the slowest win, but no more than `max_bar_count`.

    If that many do not fit, the bars start at the quickest win, and the last bar takes in any wins
    that are still left. Three bars for wins in 3 to 9 guesses are `3`, `4` and `5+`.
    """
    # The keys of `record.wins` are the numbers of guesses that the wins took.
    fewest_guesses = min(record.wins)
    most_guesses = max(record.wins)
    all_bars_fit = most_guesses <= max_bar_count
    first_guess_count = 1 if all_bars_fit else fewest_guesses
    last_guess_count = min(first_guess_count + max_bar_count - 1, most_guesses)
    earlier_bars = [
        _bar_for(record, fewest=guess_count, most=guess_count)
        for guess_count in range(first_guess_count, last_guess_count)
    ]
    last_bar = _bar_for(record, fewest=last_guess_count, most=most_guesses)
    return [*earlier_bars, last_bar]


def _bar_for(record: Record, fewest: int, most: int) -> _Bar:
    """The bar of the wins that needed from `fewest` to `most` guesses."""
    guess_counts = range(fewest, most + 1)
    return _Bar(
        label=f"{fewest:2}+" if most > fewest else f"{fewest:2}",
        win_count=sum(record.wins[count] for count in guess_counts),
        helped_win_count=sum(record.wins_with_help[count] for count in guess_counts),
    )


def _drawn(bar: _Bar, length: int) -> Line:
    """A bar's line of the chart: the label, a bar of `length` cells, and the number of wins.

    The wins with help are drawn at the right end of the bar, in a glyph of their own.
    """
    label = Span(bar.label.ljust(_LABEL_WIDTH), "$muted")
    if not bar.win_count:
        return [label]
    helped_cells = math.ceil(length * bar.helped_win_count / bar.win_count)
    if bar.helped_win_count < bar.win_count:
        # The wins without help keep at least one cell.
        helped_cells = min(helped_cells, length - 1)
    glyphs = _UNAIDED * (length - helped_cells) + _HELPED * helped_cells
    return [label, Span(glyphs, "$success"), Span(f" {bar.win_count:,}")]
