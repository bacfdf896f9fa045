"""What the rules of the method cost in each game, how that is going, and the way to Practice."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import Static

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.progress import by_cost, losses, trend
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.state import Game
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, space, width_of

PRACTISE = Binding("p", "practise", "Practise")

_COLOURS = {Habit.FIT: "$error", Habit.NEW: "$primary", Habit.APART: "$warning"}
_EIGHTHS = " ▁▂▃▄▅▆▇"
_AXIS = 5  # columns
_WIDEST = 6  # columns for one game, with its gap


class ProgressCard(Vertical):
    DEFAULT_CSS = """
    ProgressCard {
        LossChart { height: 1fr; }
        #outlook { layout: horizontal; height: auto; }
        #trend { width: 1fr; padding-right: 1; }
    }
    .-narrow ProgressCard #outlook { layout: vertical; dock: top; }
    .-narrow ProgressCard KeyButton { width: 100%; }
    """
    SCOPED_CSS = False

    def compose(self) -> ComposeResult:
        yield LossChart()
        yield Container(Static(id="trend"), KeyButton(PRACTISE, focusable=False), id="outlook")

    def show(self, reports: Mapping[Game, Report], note: str) -> None:
        """The games come latest first. A note, if there is one, stands in place of the trend."""
        found = list(reports.values())
        gamble = any(report.gamble for report in found)
        self.border_title = f"{'Chance to win' if gamble else 'Guesses'} lost in each game"
        self.border_subtitle = "░ with help" * any(game.helped for game in reports)
        self.query_one(LossChart).show(reports, gamble=gamble)
        self.query_one("#trend", Static).update(note or trend(found))
        named = not note and any(report.habit for report in found)
        rule = f": {by_cost(found)[0].value}" if named else ""
        self.query_one(KeyButton).label = PRACTISE.description + rule
        self.query_one(KeyButton).refresh(layout=True)


class LossChart(Drawing):
    """A column for each game, the latest on the right, with a part for each rule."""

    _games: Sequence[tuple[Game, Report]] = ()
    _gamble = False

    def show(self, reports: Mapping[Game, Report], *, gamble: bool) -> None:
        self._games, self._gamble = list(reports.items()), gamble
        self.redraw()

    def draw(self) -> list[Line]:
        if not self._games:
            return []
        key, room = self._key(), self.size.width - _AXIS + 1
        games, height = self._games[: room // 2][::-1], max(self.size.height - len(key), 1)
        # The scale is never finer than this, so that small losses look small.
        top = max(100 if self._gamble else 1, *(sum(losses(each).values()) for _, each in games))
        columns = [_column(losses(each), top, height, helped=game.helped) for game, each in games]
        width = min(room // len(games), _WIDEST) - 1
        axis = {0: "0", height - 1: f"{top:.0f}%" if self._gamble else f"{top:.1f}"}
        lines = []
        for level in reversed(range(height)):
            cells = (span for column in columns for span in [*[column[level]] * width, space()])
            lines.append([Span(f"{axis.get(level, ''):>{_AXIS - 1}} ", "$muted"), *cells])
        return lines + key

    def _key(self) -> list[Line]:
        """The name of each rule that has cost something, on as few lines as it takes."""
        lines: list[Line] = [[]]
        for habit, colour in _COLOURS.items():
            if any(losses(report)[habit] for _, report in self._games):
                entry = [Span("■ ", colour), Span(f"{habit.value}  ", "$muted")]
                if width_of(lines[-1] + entry) > self.size.width + 2:
                    lines.append([])
                lines[-1] += entry
        return lines


def _column(lost: Mapping[Habit, float], top: float, height: int, *, helped: bool) -> list[Span]:
    """The cells of one game, from the bottom up. Each has the colour of the rule at its middle."""
    ends = [height * part / top for part in accumulate(lost.values())]
    cells = [space()] * height
    for level in range(height):
        if (filled := min(ends[-1] - level, 1)) > 1e-6:
            rule = next(h for h, end in zip(lost, ends, strict=True) if end > level + filled / 2)
            eighths, colour = max(round(8 * filled), 1), _COLOURS[rule]
            # A reversed space is used for a full block, since fonts leave hairlines between those.
            solid = (
                Span(_EIGHTHS[eighths], colour) if eighths < 8 else Span(" ", f"reverse {colour}")
            )
            cells[level] = Span("░", colour) if helped else solid
    return cells if ends[-1] else [Span("▁", "$faint"), *cells[1:]]
