"""The guesses of a reviewed game: the board again, with a verdict beside each row."""

from collections.abc import Sequence

from textual.content import Content
from textual.widget import Widget

from mastermind_tui.coach.review.report import Judgement, Verdict
from mastermind_tui.game.scoring import Turn
from mastermind_tui.ui.widgets.picker import Picker
from mastermind_tui.ui.widgets.pieces import chips, gauge
from mastermind_tui.ui.widgets.spans import Line, Span, as_content, blank, padded, space
from mastermind_tui.ui.window import Window, window_of

_VERDICT_STYLES = {
    Verdict.BEST: "$success",
    Verdict.ABOUT_AS_GOOD: "$success",
    Verdict.GOOD: "$primary",
    Verdict.WEAK: "$warning",
    Verdict.MISTAKE: "$error",
    Verdict.BLUNDER: "$error reverse",
}


class GuessList(Picker, can_focus=False):
    """As on the board, the first guess is at the bottom, and the latest get the spare lines."""

    DEFAULT_CSS = """
    GuessList {
        & > .option-list--separator { color: $surface; }
    }
    """

    def __init__(self, turns: Sequence[Turn]) -> None:
        super().__init__()
        self._turns = turns
        self._judgements: Sequence[Judgement] = ()

    @property
    def number(self) -> int:
        """The number of the chosen guess."""
        return 1 if self.highlighted is None else len(self._turns) - self.highlighted

    def choose(self, number: int) -> None:
        self.highlighted = len(self._turns) - number

    def show_verdicts(self, judgements: Sequence[Judgement]) -> None:
        """List the guesses, and light those that the chosen one contradicts."""
        self._judgements = judgements
        broken = judgements[self.number - 1].broken if judgements else frozenset()
        room = self.parent.size.height if isinstance(self.parent, Widget) else 0
        numbers = range(len(self._turns), 0, -1)
        thick = window_of(self).tall and 3 * len(numbers) <= room
        entries = (self._entry(n, lit=n in broken, thick=thick) for n in numbers)
        self.show(entries, dividers=0 if thick else min(room - len(numbers), len(numbers) - 1))

    def on_resize(self) -> None:
        self.show_verdicts(self._judgements)
        self.scroll_to_highlight()

    def _entry(self, number: int, *, lit: bool, thick: bool) -> Content:
        row = played_row(number, self._turns[number - 1], window_of(self), lit=lit)
        verdict = [verdict_of(self._judgements[number - 1])] if self._judgements else []
        row = [*row, space(2), *padded(verdict, len(Verdict.MISTAKE))]
        return as_content(*blank(thick), row, *blank(thick))


def played_row(number: int, turn: Turn, window: Window, *, lit: bool = False) -> Line:
    length = len(turn.guess)
    chip, gap, peg = (5, 1, 3) if window.huge else (3, 1, 2) if length < 5 else (3, 0, 1)
    label = Span(f"{number:2}›", "bold $primary") if lit else Span(f"{number:2} ", "$muted")
    return [label, *chips(turn.guess, chip, gap), space(2), *gauge(turn.feedback, length, peg)]


def verdict_of(judgement: Judgement) -> Span:
    return Span(judgement.verdict.capitalize(), f"bold {_VERDICT_STYLES[judgement.verdict]}")
