"""A row of headline numbers, as large as the room allows and never cut short.

A *record* sums up the games of one kind. The *ladder* is the series of puzzle levels, and the
player's *standing* is where they are on it.
"""

from collections.abc import Mapping, Sequence

from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import Digits, Static

from mastermind_tui.game.ladder import Result, standing_after
from mastermind_tui.game.text import wording
from mastermind_tui.storage.statistics import Record
from mastermind_tui.ui.window import window_of

_DIGIT_WIDTH = 3  # The columns that one large digit takes.
_GAP_AFTER_LARGE = 3
_GAP_AFTER_PLAIN = 1


class Figure(VerticalGroup):
    """A number above its name.

    The number is held both in large digits and as plain text, and the CSS displays one of the two.
    """

    def __init__(self, name: str, value: str) -> None:
        super().__init__(
            Digits(value), Static(value, classes="plain"), Static(name, classes="name")
        )
        self.large_width = _DIGIT_WIDTH * len(value) + _GAP_AFTER_LARGE
        self.plain_width = max(len(name), len(value)) + _GAP_AFTER_PLAIN


class Figures(HorizontalGroup):
    """The figures are large if they fit. Otherwise they are plain, on two lines if need be."""

    DEFAULT_CSS = """
    Figures {
        Figure { width: 1fr; border-left: solid $faint; }
        Figure:first-child { border-left: none; }
        Digits, Static { width: 100%; text-align: center; text-wrap: nowrap; }
        Digits, .plain { color: $primary; }
        .plain { text-style: bold; }
        .name { color: $muted; }
        Digits, &.-large .plain { display: none; }
        &.-large Digits { display: block; }
        &.-large Figure, &.-wrapped Figure { border-left: none; }
        &.-wrapped { layout: grid; grid-size: 3; grid-rows: 2; }
    }
    """

    _figures: Sequence[Figure] = ()

    async def show(self, values: Mapping[str, str]) -> None:
        """Shows each value over its name, in place of those that were there."""
        self._figures = [Figure(name, value) for name, value in values.items()]
        self._choose_size()
        async with self.batch():
            await self.remove_children()
            await self.mount_all(self._figures)

    def on_resize(self) -> None:
        self._choose_size()

    def _choose_size(self) -> None:
        """Makes the figures large if they fit, and wraps them if even plain ones do not fit."""
        window = window_of(self)
        # Before the first layout, the row has no size of its own.
        available_width = self.size.width or self.app.size.width
        large_width = sum(figure.large_width for figure in self._figures)
        plain_width = sum(figure.plain_width for figure in self._figures)
        is_large = window.wide and window.tall and large_width <= available_width
        self.update_classes({"-large": is_large, "-wrapped": plain_width > available_width})
        for figure in self._figures:
            figure.styles.min_width = figure.large_width if is_large else figure.plain_width


def figures_of_games(record: Record) -> dict[str, str]:
    average = record.average_guesses
    return {
        "played": str(record.played),
        "% won": _percentage(record.won, record.played),
        "average": f"{average:.1f}" if average else "-",
        "streak": str(record.streak),
        "best": str(record.best_streak),
    }


def figures_of_daily_puzzle(record: Record) -> dict[str, str]:
    return {
        "played": str(record.played),
        "% solved": _percentage(record.won, record.played),
        "with help": str(record.played_with_help),
        "streak": str(record.streak),
        "best": str(record.best_streak),
    }


def figures_of_ladder(results: Sequence[Result]) -> dict[str, str]:
    """The figures for the ladder, by name.

    A *run* is a number of top-level puzzles solved in a row. Its figures are shown only to a player
    who is at the top level, or has had a run there before.
    """
    standing = standing_after(results)
    solved_results = [result for result in results if result.solved]
    figures = {
        "level": str(standing.number),
        "best": str(standing.best or "-"),  # This is the highest level solved without help.
        "played": str(len(results)),
        "% solved": _percentage(len(solved_results), len(results)),
    }
    has_had_a_run = standing.best_top_run > 0
    if standing.at_top or has_had_a_run:
        figures["run at top"] = str(standing.top_run)
        figures["best run"] = str(standing.best_top_run)
    return figures


def _percentage(part: int, whole: int) -> str:
    """A percentage without the % sign, such as `75`. Almost none is `<1`, and almost all `>99`."""
    percent_text = wording.percent(part / whole)
    return percent_text.replace("under ", "<").replace("over ", ">").removesuffix("%")
