"""What the review says of one guess."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.review.report import Judgement
from mastermind_tui.game.text import wording
from mastermind_tui.ui.review.guess_list import played_row, verdict_of
from mastermind_tui.ui.widgets.pieces import illustrated
from mastermind_tui.ui.widgets.spans import Span, as_content
from mastermind_tui.ui.window import window_of

_INVITATION = "Try again to find a better guess, or press Better."
_MOST_BROKEN_ROWS = 2  # A reason spells out no more than this.


class GuessDetail(VerticalScroll, can_focus=False):
    """The words on one guess, and its chart. Only a tall window shows both at once."""

    DEFAULT_CSS = """
    GuessDetail {
        #row, #bars { display: none; }
        #caption, #left { color: $muted; }
    }
    .-narrow GuessDetail #row, .-tall GuessDetail #bars { display: block; }
    .-high GuessDetail #words Static, .-tall GuessDetail #bars > * { margin-top: 1; }
    .-bars GuessDetail {
        #words { display: none; }
        #bars { display: block; }
    }
    """
    SCOPED_CSS = False

    def compose(self) -> ComposeResult:
        yield Static(id="verdict")
        with VerticalGroup(id="words"):
            yield from (Static(id=name) for name in ("row", "reason", "remedy", "codes", "left"))

    def show(self, judgements: Sequence[Judgement], number: int, *, secretive: bool) -> None:
        """If `secretive`, nothing gives the better guess away."""
        judgement, window = judgements[number - 1], window_of(self)
        rule = Span(f"  {judgement.habit.value}" if judgement.habit else "", "bold")
        title = [Span(f"Guess {number}  ", "bold"), verdict_of(judgement), rule]
        self._update("verdict", as_content(title))
        named = [number, *sorted(judgement.broken)[:_MOST_BROKEN_ROWS][::-1]]
        rows = (played_row(n, judgements[n - 1].turn, window, lit=n != number) for n in named)
        self._update("row", as_content(*rows))
        self._update("reason", illustrated(f"{judgement.reason} {judgement.price}", rounded=False))
        self._update(
            "remedy", Content.styled(_INVITATION, "$muted") if secretive else _remedy(judgement)
        )
        self._update("codes", "" if secretive else _codes(judgement))
        self._update("left", judgement.narrowing)

    def _update(self, name: str, text: Content | str) -> None:
        part = self.query_one(f"#{name}", Static)
        part.update(text)
        part.styles.display = None if text else "none"


def _remedy(judgement: Judgement) -> Content:
    return illustrated(judgement.remedy, rounded=False)


def _codes(judgement: Judgement) -> Content:
    if len(judgement.codes) < 2:
        return Content()
    return Content.assemble(
        ("Codes that fitted: ", "$muted"), " ".join(map(wording.digits, judgement.codes))
    )
