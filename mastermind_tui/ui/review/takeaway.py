"""The head of the review: its one sentence, and the bar of what the game wasted.

The report's *account* gives the waste, which is how much worse than perfect play the game was.
"""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.review.report import Report
from mastermind_tui.ui.review.account_bar import AccountBar
from mastermind_tui.ui.widgets.pieces import with_guesses_lit


class Takeaway(VerticalScroll, can_focus=False):
    DEFAULT_CSS = "Takeaway { height: auto; }"

    def compose(self) -> ComposeResult:
        yield Static("Reviewing your guesses…", id="headline")
        yield AccountBar()

    def show(self, report: Report) -> None:
        self.query_one("#headline", Static).update(headline_of(report))
        self.query_one(AccountBar).show(report.account)


def headline_of(report: Report) -> Content:
    """The review's one sentence. If it has a colon, the words up to the colon are in bold."""
    headline = with_guesses_lit(report.headline)
    heading, colon, _ = report.headline.partition(":")
    if not colon:
        return headline
    return headline.stylize("bold $foreground", 0, len(heading + colon))
