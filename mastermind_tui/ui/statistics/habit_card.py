"""What each rule of the method has cost lately, and the way to practise the worst."""

import math
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Static

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.progress import Change, Progress, Trend
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, blank, padded, space

PRACTISE = Binding("p", "practise", "Practise")

_NO_GAMES = "Finish a game without help, and see here what each rule costs you."
_NAMES = max(len(habit.value) for habit in Habit) + 1  # columns
_MARKS = {
    Trend.BETTER: Span("▼ ", "$success"),
    Trend.SAME: Span("= ", "$muted"),
    Trend.WORSE: Span("▲ ", "$warning"),
}


class HabitCard(Vertical):
    DEFAULT_CSS = """
    HabitCard {
        HabitChart, Static { height: 1fr; }
        Static { content-align: center middle; text-align: center; }
        KeyButton { width: 100%; }
    }
    """

    def __init__(self, *, has_games: bool) -> None:
        super().__init__()
        self._has_games = has_games

    def compose(self) -> ComposeResult:
        yield HabitChart() if self._has_games else Static(_NO_GAMES)
        yield KeyButton(PRACTISE, focusable=False)

    def show(self, progress: Progress) -> None:
        self.query_one(HabitChart).show(progress.changes, progress.to_practise)
        if habit := progress.to_practise:
            self.query_one(KeyButton).label = f"{PRACTISE.description}: {habit.value}"


class HabitChart(Drawing):
    """For each rule, a bar for the latest games over a thinner one for those before."""

    _changes: Sequence[Change] = ()
    _worst: Habit | None = None

    def show(self, changes: Sequence[Change], worst: Habit | None) -> None:
        self._changes, self._worst = changes, worst
        self.redraw()

    def draw(self) -> list[Line]:
        if not self._changes:
            return []
        height = self.size.height
        rules = [self._bars(change) for change in self._changes]
        if sum(map(len, rules)) > height:
            return [self._figures(change) for change in self._changes]
        spare = height - sum(map(len, rules))
        gap = min(spare // len(rules), 2)
        above = (spare - gap * (len(rules) - 1)) // 2
        return blank(above) + [line for rule in rules for line in rule + blank(gap)]

    def _bars(self, change: Change) -> list[Line]:
        now = [*self._title(change), self._bar("▇", change.now, "$primary"), _figure(change.now)]
        if change.before is None or not change.trend:
            return [now]
        mark = _MARKS[change.trend]
        trend = padded([space(2), mark, Span(change.trend, mark.style)], _NAMES)
        return [now, [*trend, self._bar("━", change.before, "$faint"), _was(change.before)]]

    def _figures(self, change: Change) -> Line:
        line = [*self._title(change), _figure(change.now)]
        if change.before is not None and change.trend:
            line += [_MARKS[change.trend], _was(change.before)]
        return line

    def _title(self, change: Change) -> Line:
        return padded([Span(change.habit.value, "bold" * (change.habit is self._worst))], _NAMES)

    def _bar(self, block: str, cost: float, style: str) -> Span:
        # A full bar is at least one guess, so that small costs look small.
        most = max(1, *(max(each.now, each.before or 0) for each in self._changes))
        room = self.size.width - _NAMES - len(f" {_was(most).text}")
        bar = block * math.ceil(room * cost / most)
        return Span(bar and f"{bar} ", style)


def _figure(cost: float) -> Span:
    return Span(f"{cost:.1f} ", "bold")


def _was(cost: float) -> Span:
    return Span(f"was {cost:.1f}", "$muted")
