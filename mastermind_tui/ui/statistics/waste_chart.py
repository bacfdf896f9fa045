"""The chart of what each game wasted.

Amounts are in the *steps* of a game's account, such as tenths of a guess. On a *gamble*, a board
that even perfect play often loses, they are chance to win.
"""

import math
from collections.abc import Mapping, Sequence

from mastermind_tui.coach.review.account import CAUSES, Account, Cause
from mastermind_tui.coach.review.amounts import waste_figure
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.state import Game
from mastermind_tui.ui.review.textures import TEXTURES, key_lines
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, space, spaced

HELPED = "h"  # It stands on the column of a game with help.

_OFF_THE_SCALE = "▲"
_GAP = 1  # between two columns
_WIDEST_COLUMN = 5
_ONE_GUESS = 10  # steps


class WasteChart(Drawing):
    """A column for each game, the latest on the right, with a part for each cause of waste."""

    _reports: Mapping[Game, Report] = {}

    def show(self, reports: Mapping[Game, Report]) -> None:
        """The games come latest first."""
        self._reports = reports
        self.redraw()

    def draw(self) -> list[Line]:
        accounts = [report.account for report in self._reports.values()]
        if not accounts:
            return []
        key = key_lines(_key_entries(accounts), self.size.width)
        height = max(self.size.height - len(key), 1)
        top = _top_of_scale(accounts)
        axis = _axis(waste_figure(accounts[0], top), height)

        room = self.size.width - len(axis[0].text)
        most_games = max(room // (1 + _GAP), 1)
        games = list(self._reports)[:most_games]
        width = min(room // len(games) - _GAP, _WIDEST_COLUMN)
        columns = [axis]
        for game in reversed(games):
            column = _column(self._reports[game].account, top, height, width)
            columns.append(_with_help_shown(column) if game.helped else column)

        bottom_up = [spaced(cells, _GAP) for cells in zip(*columns, strict=True)]
        return [*reversed(bottom_up), *key]


def _key_entries(accounts: Sequence[Account]) -> list[Line]:
    entries = []
    for cause in CAUSES:
        if any(account.waste[cause] for account in accounts):
            entries.append([TEXTURES[cause].sample(), Span(f" {cause.value}", "$muted")])
    return entries


def _top_of_scale(accounts: Sequence[Account]) -> int:
    """The waste that fills a column.

    It is the whole chance or at least one guess, so that small waste looks small. A game that is
    far worse than most is left out, since it would flatten the rest.
    """
    if accounts[0].gamble:
        return accounts[0].perfect
    wasted = sorted(account.wasted for account in accounts)
    upper_quartile = wasted[(len(wasted) - 1) * 3 // 4]
    usual = [steps for steps in wasted if steps <= 2 * upper_quartile]
    return max(_ONE_GUESS, *usual)


def _axis(top_figure: str, height: int) -> list[Span]:
    """The labels of the scale, from the bottom up."""
    labels = [""] * height
    labels[0] = "0"
    labels[-1] = top_figure
    return [Span(label.rjust(len(top_figure)), "$muted") for label in labels]


def _column(account: Account, top: int, height: int, width: int) -> list[Span]:
    """One game's cells, from the bottom up. One that is off the scale ends in its figure."""
    if account.wasted > top:
        cells = _stack(account, height - 1, width)
        return [*cells, _off_the_scale(account, width)]
    cells = _stack(account, height * account.wasted / top, width)
    if not cells:
        cells = [Span("_" * width, "$faint")]
    return cells + [space(width)] * (height - len(cells))


def _stack(account: Account, height: float, width: int) -> list[Span]:
    """All the waste in cells that are this high together. The last may be partly filled."""
    cells = []
    for level in range(math.ceil(height)):
        filled = min(height - level, 1)
        middle = (level + filled / 2) / height
        cause = _cause_at(account, middle * account.wasted)
        cells.append(TEXTURES[cause].span(width, filled))
    return cells


def _cause_at(account: Account, steps: float) -> Cause:
    """The cause that lies so many steps up, when all the causes are stacked in order."""
    *lower_causes, highest_cause = account.causes
    stacked = 0
    for cause in lower_causes:
        stacked += account.waste[cause]
        if steps <= stacked:
            return cause
    return highest_cause


def _off_the_scale(account: Account, width: int) -> Span:
    """An arrow, with the waste in whole guesses if there is room."""
    text = f"{_OFF_THE_SCALE}{account.amount(account.wasted):.0f}"
    if len(text) > width:
        text = _OFF_THE_SCALE
    return Span(text.center(width), "bold")


def _with_help_shown(column: list[Span]) -> list[Span]:
    """The column with its letter on top or, if there is no room there, at its foot."""
    width = len(column[0].text)
    level = column.index(space(width)) if space(width) in column else 0
    letter = Span(HELPED.center(width), "$muted")
    return [*column[:level], letter, *column[level + 1 :]]
