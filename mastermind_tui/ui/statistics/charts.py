"""The charts of the statistics."""

import math
from collections.abc import Sequence

from mastermind_tui.storage.statistics import Record
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, blank, space

_EIGHTHS = " ▁▂▃▄▅▆▇"


class WinsChart(Drawing):
    """A bar for each number of guesses, as long as the wins that needed so many."""

    _record: Record | None = None

    def show(self, record: Record) -> None:
        self._record = record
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


class SkillChart(Drawing):
    """A column for each game, from 0 to 100, the latest on the right."""

    _skills: Sequence[int] = ()

    def show(self, skills: Sequence[int]) -> None:
        """The latest first."""
        self._skills = skills
        self.redraw()

    def draw(self) -> list[Line]:
        width, height = self.size
        room = width - len("100")  # the last column needs no gap after it
        skills = self._skills[: room // 2][::-1]
        pitch = min(room // max(len(skills), 1), 6)
        lines = []
        for level in reversed(range(height)):
            axis = "100" if level == height - 1 else "" if level else "0"
            line = [Span(f"{axis:>3} ", "$muted")]
            for skill in skills:
                eighths = max(round(skill * height * 8 / 100), 1) - 8 * level
                block = Span(" ", "reverse $muted")  # fonts leave hairlines between full blocks
                if eighths < 8:
                    block = Span(_EIGHTHS[max(eighths, 0)], "$muted")
                line += [*[block] * (pitch - 1), space()]
            lines.append(line)
        return lines
