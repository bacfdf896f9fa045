"""What each game's account says was lost, how that is going, and the way to Practice."""

import math
from collections.abc import Mapping
from itertools import accumulate, pairwise

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import Static

from mastermind_tui.coach.review.progress import by_cost, trend
from mastermind_tui.coach.review.report import LOSSES, Account, Report
from mastermind_tui.game.state import Game
from mastermind_tui.ui.review.account_bar import SAMPLE, TEXTURES, key_of
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, space, spaced

PRACTISE = Binding("l", "practise", "Practise")

_WIDEST = 6  # columns for one game, with its gap
_ONE_GUESS = 10  # steps of an account
_HELPED = "h"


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
        accounts = [report.account for report in reports.values()]
        gamble = any(account.gamble for account in accounts)
        self.border_title = f"{'Chance to win' if gamble else 'Guesses'} lost in each game"
        self.border_subtitle = f"{_HELPED} with help" * any(game.helped for game in reports)
        self.query_one(LossChart).show(reports)
        self.query_one("#trend", Static).update(note or trend(accounts))
        worst = by_cost(reports.values())[0]
        named = not note and any(account.losses[worst] for account in accounts)
        self.query_one(KeyButton).label = PRACTISE.description + f": {worst.value}" * named
        self.query_one(KeyButton).refresh(layout=True)


class LossChart(Drawing):
    """A column for each game, the latest on the right, with a part for each cause of loss."""

    _reports: Mapping[Game, Report] = {}

    def show(self, reports: Mapping[Game, Report]) -> None:
        self._reports = reports
        self.redraw()

    def draw(self) -> list[Line]:
        if not (accounts := [report.account for report in self._reports.values()]):
            return []
        latest, key = accounts[0], _key(accounts, self.size.width)
        # The scale is never finer than the whole chance or one guess, so small losses look small.
        top = latest.perfect if latest.gamble else max(_ONE_GUESS, *(a.lost for a in accounts))
        margin, height = len(latest.figure(top)), max(self.size.height - len(key), 1)
        room = self.size.width - margin
        games = list(self._reports.items())[: max(room // 2, 1)][::-1]
        width = min(room // len(games), _WIDEST) - 1
        columns = (_column(each.account, top, height, width, game.helped) for game, each in games)
        axis = {0: "0", height - 1: latest.figure(top)}
        lines = [
            [Span(f"{axis.get(level, ''):>{margin}} ", "$muted"), *spaced(cells, gap=1)]
            for level, cells in enumerate(zip(*columns, strict=True))
        ]
        return lines[::-1] + key


def _key(accounts: list[Account], width: int) -> list[Line]:
    causes = (cause for cause in LOSSES if any(account.losses[cause] for account in accounts))
    entries = [[TEXTURES[each].cell(SAMPLE), Span(f" {each.value} ", "$muted")] for each in causes]
    return key_of(entries, width)


def _column(account: Account, top: int, height: int, width: int, helped: bool) -> list[Span]:
    """One game, from the bottom up. Each cell is drawn as the cause that fills most of it."""
    ends = [height * lost / top for lost in accumulate(account.losses.values(), initial=0)]
    cells = [] if account.lost else [Span("_", "$faint")]
    for level in range(math.ceil(ends[-1])):
        shares = [min(end, level + 1) - max(start, level) for start, end in pairwise(ends)]
        cells.append(TEXTURES[LOSSES[shares.index(max(shares))]].cell(min(ends[-1] - level, 1)))
    column = [cell._replace(text=cell.text * width) for cell in cells]
    column += [space(width)] * (height - len(cells))
    if helped:  # The mark stands on the column or, if there is no room, at its foot.
        column[len(cells) % height] = Span(_HELPED.center(width), "$muted")
    return column
