"""The guesses of a reviewed game, as a list to choose from."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.content import Content

from mastermind_tui.coach.review.report import Judgement, Verdict
from mastermind_tui.game.scoring import Turn
from mastermind_tui.ui.widgets.picker import Picker
from mastermind_tui.ui.widgets.pieces import chips, gauge
from mastermind_tui.ui.widgets.spans import Line, Span, as_content, blank, padded, space, width_of
from mastermind_tui.ui.window import Window, window_of

_VERDICT_STYLES = {
    Verdict.BEST: "$success",
    Verdict.ABOUT_AS_GOOD: "$success",
    Verdict.GOOD: "$primary",
    Verdict.WEAK: "$warning",
    Verdict.MISTAKE: "$warning",
    Verdict.BLUNDER: "$error",
}


class GuessList(Picker, can_focus=False):
    """The latest is on top, as on the board."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        super().__init__()
        self._turns = turns
        self._judgements: Sequence[Judgement] = ()

    @property
    def number(self) -> int:
        """Of the chosen guess."""
        return 1 if self.highlighted is None else len(self._turns) - self.highlighted

    def choose(self, number: int) -> None:
        self.highlighted = len(self._turns) - number

    def show_verdicts(self, judgements: Sequence[Judgement]) -> None:
        """List the guesses, and light those that the chosen one contradicts."""
        self._judgements = judgements
        broken = judgements[self.number - 1].broken if judgements else frozenset()
        judged = zip_longest(range(1, len(self._turns) + 1), judgements)
        self.show([self._entry(n, judgement, lit=n in broken) for n, judgement in judged][::-1])

    def on_resize(self) -> None:
        self.show_verdicts(self._judgements)
        self.scroll_to_highlight()

    def _entry(self, number: int, judgement: Judgement | None, *, lit: bool) -> Content:
        row = played_row(number, self._turns[number - 1], window_of(self), lit=lit)
        row, under = padded(row, len(" 1 About as good")), [space(3)]
        if judgement:
            under.append(verdict_of(judgement))
            room, left = width_of(row) - width_of(under), f"→ {judgement.after:,}"
            both = f"{judgement.before:,} {left}"
            counts = (f"{both} fit", both, left) if judgement.before > 1 else ()
            fitting = next((text for text in counts if len(text) < room), "")
            under.append(Span(fitting.rjust(room), "$muted"))
        lines = self.size.height // len(self._turns)
        return as_content(*blank(lines > 3), row, under, *blank(lines > 2))


def played_row(number: int, turn: Turn, window: Window, *, lit: bool = False) -> Line:
    length = len(turn.guess)
    chip, gap, peg = (5, 1, 3) if window.huge else (3, 1, 2) if length < 5 else (3, 0, 1)
    label = Span(f"{number:2}›", "bold $primary") if lit else Span(f"{number:2} ", "$muted")
    return [label, *chips(turn.guess, chip, gap), space(), *gauge(turn.feedback, length, peg)]


def verdict_of(judgement: Judgement) -> Span:
    return Span(judgement.verdict.capitalize(), f"bold {_VERDICT_STYLES[judgement.verdict]}")
