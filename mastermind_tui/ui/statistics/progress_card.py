"""A card with a chart of what each game wasted, a sentence on the trend, and a Practise button.

A game's *waste* is how much worse than perfect play it was. A report's *account* holds that waste.
"""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.widgets import Static

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.state import Game
from mastermind_tui.ui.actions import Action
from mastermind_tui.ui.statistics.waste_chart import HELPED, WasteChart
from mastermind_tui.ui.widgets.buttons import KeyButton

PRACTISE = Action[object]("practise", "l", "Practise")


class ProgressCard(Vertical):
    DEFAULT_CSS = """
    ProgressCard {
        WasteChart { height: 1fr; }
        #outlook { layout: horizontal; height: auto; }
        #trend { width: 1fr; padding-right: 1; }
    }
    .-narrow ProgressCard #outlook { layout: vertical; dock: top; }
    .-narrow ProgressCard KeyButton { width: 100%; }
    """
    SCOPED_CSS = False

    def compose(self) -> ComposeResult:
        yield WasteChart()
        yield Container(Static(id="trend"), KeyButton(PRACTISE, focusable=False), id="outlook")

    def show(self, reports: Mapping[Game, Report], sentence: str, habit: Habit | None) -> None:
        """Fills the card.

        `reports` has the coach's report on each game, latest first. `sentence` describes the trend.
        `habit` is the rule of thumb that the Practise button names, if there is one.
        """
        # A gamble is a board that even perfect play often loses. On such a board, waste is measured
        # in lost chance of winning instead of in guesses.
        is_gamble = any(report.account.gamble for report in reports.values())
        unit = "Chance" if is_gamble else "Guesses"
        self.border_title = f"{unit} wasted in each game"
        any_helped = any(game.helped for game in reports)
        self.border_subtitle = f"{HELPED} with help" if any_helped else ""
        self.query_one(WasteChart).show(reports)
        self.query_one("#trend", Static).update(sentence)
        button = self.query_one(KeyButton)
        button.label = f"{PRACTISE.label}: {habit.value}" if habit else PRACTISE.label
        button.refresh(layout=True)
