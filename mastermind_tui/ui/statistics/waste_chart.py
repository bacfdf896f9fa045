"""The chart of what each game wasted.

A game's *account* says how much worse than perfect play it was, and for which causes. Amounts are
in whole *steps*, such as tenths of a guess. A *gamble* is a board that even perfect play often
loses, and there the steps measure chance to win instead of guesses. Each cause is drawn in its own
*texture*, which is a glyph and a colour.
"""

import math
from collections.abc import Mapping, Sequence

from mastermind_tui.coach.review.account import CAUSES, Account, Cause
from mastermind_tui.coach.review.amounts import waste_figure
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.state import Game
from mastermind_tui.ui.review.textures import TEXTURES, wrap_entries
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, space, spaced

HELPED = "h"  # This letter marks the column of a game that was played with help.

_OFF_THE_SCALE = "▲"
_GAP = 1  # This is the width of the gap between two games' columns.
_NARROWEST_COLUMN = 1
_WIDEST_COLUMN = 5
_STEPS_PER_GUESS = 10  # One guess is this many steps.


class WasteChart(Drawing):
    """A column for each game, the latest on the right, with a part for each cause of waste."""

    _reports: Mapping[Game, Report] = {}

    def show(self, reports: Mapping[Game, Report]) -> None:
        """Charts these games, which must be in order from the latest to the oldest."""
        self._reports = reports
        self.redraw()

    def draw(self) -> list[Line]:
        accounts = [report.account for report in self._reports.values()]
        if not accounts:
            return []
        key_lines = wrap_entries(_key_entries(accounts), self.size.width)
        height = max(self.size.height - len(key_lines), 1)
        full_scale = _full_scale(accounts)
        # All the accounts have the same unit, so any of them can turn steps into text, like `1.5`.
        top_label = waste_figure(accounts[0], full_scale)
        axis = _axis(top_label, height)

        axis_width = len(axis[0].text)
        columns = self._columns(full_scale, height, total_width=self.size.width - axis_width)
        cells_by_line = zip(axis, *columns, strict=True)
        lines_from_bottom = [spaced(cells, _GAP) for cells in cells_by_line]
        return [*reversed(lines_from_bottom), *key_lines]

    def _columns(self, full_scale: int, height: int, total_width: int) -> list[list[Span]]:
        """The columns of as many of the latest games as fit in `total_width`, oldest first."""
        max_game_count = max(total_width // (_NARROWEST_COLUMN + _GAP), 1)
        latest_games = list(self._reports)[:max_game_count]
        width_with_gap = total_width // len(latest_games)
        column_width = min(width_with_gap - _GAP, _WIDEST_COLUMN)
        columns = []
        for game in reversed(latest_games):
            column = _column(self._reports[game].account, full_scale, height, column_width)
            columns.append(_with_help_shown(column) if game.helped else column)
        return columns


def _key_entries(accounts: Sequence[Account]) -> list[Line]:
    """An entry of the chart's key for each cause that wasted something in any of the games."""
    entries = []
    for cause in CAUSES:
        if any(account.waste[cause] for account in accounts):
            entries.append([TEXTURES[cause].sample(), Span(f" {cause.value}", "$muted")])
    return entries


def _full_scale(accounts: Sequence[Account]) -> int:
    """The waste, in steps, that makes a column as tall as the chart.

    On a gamble this is perfect play's chance of winning, which is the most that a game can waste.
    Otherwise it is the greatest waste that is not an outlier. That is raised to one guess if it is
    less, so that small waste looks small.
    """
    if accounts[0].gamble:  # All the games have the same rules, so one account speaks for all.
        return accounts[0].perfect
    greatest_waste = _greatest_without_outliers([account.wasted for account in accounts])
    return max(greatest_waste, _STEPS_PER_GUESS)


def _greatest_without_outliers(amounts: Sequence[int]) -> int:
    """The greatest amount that is at most twice the upper quartile.

    A greater amount is an outlier: a scale that reached it would make every other column tiny.
    """
    ascending = sorted(amounts)
    last_index = len(ascending) - 1
    upper_quartile = ascending[last_index * 3 // 4]
    return max(amount for amount in amounts if amount <= 2 * upper_quartile)


def _axis(top_label: str, height: int) -> list[Span]:
    """The labels of the scale, from the bottom up."""
    labels = [""] * height
    labels[0] = "0"
    labels[-1] = top_label
    return [Span(label.rjust(len(top_label)), "$muted") for label in labels]


def _column(account: Account, full_scale: int, height: int, width: int) -> list[Span]:
    """One game's cells, from the bottom up. A column too tall for the chart ends in an arrow."""
    if account.wasted > full_scale:
        cells_under_arrow = _stack(account, height - 1, width)
        return [*cells_under_arrow, _off_the_scale(account, width)]
    filled_height = height * account.wasted / full_scale
    cells = _stack(account, filled_height, width)
    if not cells:  # Nothing was wasted, so a baseline shows that there was a game.
        cells = [Span("_" * width, "$faint")]
    return cells + [space(width)] * (height - len(cells))


def _stack(account: Account, height: float, width: int) -> list[Span]:
    """The cells of a column that is `height` lines tall, from the bottom up.

    The causes of waste share the column in proportion. A cell can show only one cause, so it shows
    the cause at its middle. The top cell may be partly filled.
    """
    cells = []
    for cells_below in range(math.ceil(height)):
        filled_share = min(height - cells_below, 1)
        middle_of_cell = cells_below + filled_share / 2
        share_below_middle = middle_of_cell / height
        cause = _cause_at(account, share_below_middle * account.wasted)
        cells.append(TEXTURES[cause].span(width, filled_share))
    return cells


def _cause_at(account: Account, steps: float) -> Cause:
    """The cause at a height of `steps`, when the causes' waste is stacked from the bottom up."""
    *lower_causes, highest_cause = account.causes
    steps_stacked = 0
    for cause in lower_causes:
        steps_stacked += account.waste[cause]
        if steps <= steps_stacked:
            return cause
    return highest_cause


def _off_the_scale(account: Account, width: int) -> Span:
    """An arrow, followed by the waste as a whole number if there is room, such as `▲7`."""
    guesses_or_percent = account.amount(account.wasted)
    text = f"{_OFF_THE_SCALE}{guesses_or_percent:.0f}"
    if len(text) > width:
        text = _OFF_THE_SCALE
    return Span(text.center(width), "bold")


def _with_help_shown(column: list[Span]) -> list[Span]:
    """The column with the `HELPED` letter in its lowest blank cell.

    If the column has no blank cell, the letter replaces the bottom cell.
    """
    width = len(column[0].text)
    blank_cell = space(width)
    index = column.index(blank_cell) if blank_cell in column else 0
    letter = Span(HELPED.center(width), "$muted")
    return [*column[:index], letter, *column[index + 1 :]]
