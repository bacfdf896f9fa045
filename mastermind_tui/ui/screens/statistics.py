"""The player's record under each set of rules, and the recent games."""

from itertools import zip_longest

from textual.binding import Binding

from mastermind_tui.game.state import Game
from mastermind_tui.storage.statistics import NO_GAMES, Record
from mastermind_tui.ui.drawing.spans import (
    Line,
    Span,
    Target,
    button,
    first_fitting,
    padded,
    stacked,
    wrapped,
)
from mastermind_tui.ui.screens.overlays import Page
from mastermind_tui.ui.screens.review import ReviewPage

_RECENT = 9  # one for each number key
_FIGURES_WIDTH = 40
_NONE_COUNTED = "No game counts yet: a code set with --code, or played before, does not."


class StatisticsPage(Page):
    TITLE = "Statistics"
    BINDINGS = [
        Binding("s,enter", "close", show=False),
        *(Binding(str(n), f"review({n})", show=False) for n in range(1, _RECENT + 1)),
    ]

    def __init__(self, records: list[Record], recent: list[Game]) -> None:
        super().__init__()
        self._records, self._recent = records, recent[:_RECENT]

    def body(self, width: int) -> list[Line]:
        records = [_record(record, width) for record in self._records]
        nothing = wrapped(_NONE_COUNTED if self._recent else NO_GAMES, width)
        return stacked([*(records or [nothing]), self._recent_games(width)])

    async def action_review(self, number: int) -> None:
        if number <= len(self._recent):
            await self.app.push_screen(ReviewPage(self._recent[number - 1]))

    def _recent_games(self, width: int) -> list[Line]:
        lines = [_recent_game(number, game, width) for number, game in enumerate(self._recent, 1)]
        return lines and wrapped("Recent games: review one by its number", width, "accent") + lines


def _record(record: Record, width: int) -> list[Line]:
    figures = [[Span(label.ljust(16), "muted"), Span(value)] for label, value in record.figures]
    heading = wrapped(record.name, width, "accent")
    if width < _FIGURES_WIDTH + 24:
        return heading + figures + _chart(record, width)
    pairs = zip_longest(figures, _chart(record, width - _FIGURES_WIDTH), fillvalue=[Span("")])
    return heading + [padded(left, _FIGURES_WIDTH) + right for left, right in pairs]


def _chart(record: Record, width: int) -> list[Line]:
    bars = [
        [
            Span(f"{bar.guesses:2} ", "muted"),
            Span(bar.alone, "good"),
            Span(bar.helped, "muted"),
            Span(f" {bar.wins:,}"),
        ]
        for bar in record.bars(width - 10)
    ]
    return bars and [[Span(record.chart_title, "muted")], *bars]


def _recent_game(number: int, game: Game, width: int) -> Line:
    action = f"review({number})"
    notes = ", with help" * game.helped + ", not counted" * (not game.counted)
    texts = (
        f"{game.started:%Y-%m-%d %H:%M}  {game.title}: {game.progress}{notes}",
        f"{game.title}: {game.progress}{notes}",
        f"{game.title}: {game.progress}",
        f"{game.started:%Y-%m-%d}: {game.progress}",
    )
    choices = [[button(str(number), action), Span(f" {t}", "text", Target(action))] for t in texts]
    return first_fitting(choices, width)
