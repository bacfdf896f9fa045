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
    wins: int
    wins_with_help: int


class WinsChart(Drawing):
    """A bar for each number of guesses, as long as the wins that needed so many."""

    _record: Record | None = None

    def show(self, record: Record) -> None:
        self._record = record
        self.border_subtitle = _note_on_help(record)
        self.redraw()

    def draw(self) -> list[Line]:
        if not self._record or not self._record.won:
            return [[Span("No wins yet.", "$muted")]]
        bars = _bars(self._record, most_bars=self.size.height)
        most_wins = max(bar.wins for bar in bars)
        longest = self.size.width - _LABEL_WIDTH - len(f" {most_wins:,} ")
        has_room_for_gaps = 2 * len(bars) <= self.size.height

        lines: list[Line] = []
        for bar in bars:
            if has_room_for_gaps:
                lines.append([])
            lines.append(_drawn(bar, length=math.ceil(longest * bar.wins / most_wins)))
        return lines


def _note_on_help(record: Record) -> str:
    """How many games had help. It is the key to their glyph, if any of them were won."""
    if not record.played_with_help:
        return ""
    note = f"{record.played_with_help:,} played with help"
    return f"{_HELPED} {note}" if record.wins_with_help.total() else note


def _bars(record: Record, most_bars: int) -> list[_Bar]:
    """They start at one guess if there is room, and the last may stand for all the rest."""
    most_guesses = max(record.wins)
    first = 1 if most_guesses <= most_bars else min(record.wins)
    last = min(first + most_bars - 1, most_guesses)
    bars = [_bar_for(record, guesses, guesses) for guesses in range(first, last)]
    return [*bars, _bar_for(record, last, most_guesses)]


def _bar_for(record: Record, fewest: int, most: int) -> _Bar:
    """The bar of the wins that needed from `fewest` to `most` guesses."""
    needed = range(fewest, most + 1)
    return _Bar(
        label=f"{fewest:2}+" if most > fewest else f"{fewest:2}",
        wins=sum(record.wins[guesses] for guesses in needed),
        wins_with_help=sum(record.wins_with_help[guesses] for guesses in needed),
    )


def _drawn(bar: _Bar, length: int) -> Line:
    label = Span(bar.label.ljust(_LABEL_WIDTH), "$muted")
    if not bar.wins:
        return [label]
    helped = math.ceil(length * bar.wins_with_help / bar.wins)
    if bar.wins_with_help < bar.wins:
        helped = min(helped, length - 1)  # The wins without help keep at least one cell.
    glyphs = _UNAIDED * (length - helped) + _HELPED * helped
    return [label, Span(glyphs, "$success"), Span(f" {bar.wins:,}")]
