"""The head of the review: the lesson of the game, its rule, and its account."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.review.report import Report
from mastermind_tui.ui.review.account_bar import AccountBar
from mastermind_tui.ui.widgets.pieces import with_guesses_lit


class Takeaway(VerticalGroup):
    def compose(self) -> ComposeResult:
        yield Static("Reviewing your guesses…", id="lesson")
        yield Static(id="rule")
        yield AccountBar()

    def show(self, report: Report) -> None:
        lesson, rule = self.query(Static)
        lesson.update(lesson_of(report))
        rule.update(f"The rule: {report.habit.rule}" if report.habit else "")
        rule.display = bool(report.habit)
        self.query_one(AccountBar).show(report)


def lesson_of(report: Report) -> Content:
    """The lesson, which starts with the name of its rule if it has one."""
    name = f"{report.habit.value}." if report.habit else ""
    return with_guesses_lit(report.lesson).stylize("bold $foreground", 0, len(name))
