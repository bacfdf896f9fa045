"""What the review says of one guess."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.review.report import Judgement, Verdict
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.pieces import illustrated
from mastermind_tui.ui.widgets.spans import Span, as_content
from mastermind_tui.ui.window import window_of

_INVITATION = "Try again to find a better guess, or press Better."
_VERDICT_STYLES = {
    Verdict.GOOD: "$primary",
    Verdict.WEAK: "$warning",
    Verdict.MISTAKE: "$error",
    Verdict.BLUNDER: "$error reverse",
}


class GuessDetail(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        super().__init__(Static())

    def show(self, number: int, judgement: Judgement, *, secretive: bool) -> None:
        """If `secretive`, nothing gives the better guess away."""
        window = window_of(self)
        rule = Span(f"  {judgement.habit.value}" if judgement.habit else "", "bold")
        remedy = illustrated(judgement.remedy, rounded=window.wide)
        codes = f"Codes that fitted: {' '.join(map(wording.digits, judgement.codes))}"
        paragraphs = (
            as_content([Span(f"Guess {number}  ", "bold"), verdict_of(judgement.verdict), rule]),
            illustrated(f"{judgement.reason} {judgement.price}", rounded=window.wide),
            Content.styled(_INVITATION, "$muted") if secretive else remedy,
            Content.styled(codes * (len(judgement.codes) > 1 and not secretive), "$muted"),
            Content.styled(judgement.narrowing, "$muted"),
        )
        between = Content("\n\n" if window.tall else "\n")
        self.query_one(Static).update(between.join(filter(None, paragraphs)))


def verdict_of(verdict: Verdict, *, brief: bool = False) -> Span:
    name = verdict.removeprefix("about ") if brief else verdict
    return Span(name.capitalize(), f"bold {_VERDICT_STYLES.get(verdict, '$success')}")
