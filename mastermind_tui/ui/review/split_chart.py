"""The chart of how a guess splits the codes that fit."""

import math
from collections.abc import Sequence
from itertools import zip_longest

from mastermind_tui.coach.review.report import Split
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Feedback
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.pieces import chips, gauge
from mastermind_tui.ui.widgets.spans import Line, Span, blank, padded, width_of


class SplitChart(Drawing):
    """For a guess or two, side by side: a bar for each answer, as long as its codes are many."""

    _guesses: Sequence[tuple[str, Code, Split]] = ()
    _got: Feedback | None = None

    def show(self, guesses: Sequence[tuple[str, Code, Split]], got: Feedback) -> None:
        """Each guess has a name and a split. `got` is the answer to the first."""
        self._guesses, self._got = guesses, got
        bars = max((len(split) for _, _, split in guesses), default=0)
        self.styles.max_height = bars and 2 + 2 * bars
        self.redraw()

    def draw(self) -> list[Line]:
        if not self._guesses:
            return []
        width = self.size.width // len(self._guesses)
        most = max(split[0][1] for _, _, split in self._guesses)
        columns = [
            self._column(*guess, width - 2, most, got=None if index else self._got)
            for index, guess in enumerate(self._guesses)
        ]
        return [
            [span for part in parts for span in padded(part or [], width)]
            for parts in zip_longest(*columns)
        ]

    def _column(
        self, name: str, guess: Code, split: Split, width: int, most: int, got: Feedback | None
    ) -> list[Line]:
        length, height = len(guess), self.size.height
        most_bars = max(len(other) for *_, other in self._guesses)  # The columns stay level.
        title = [Span(f"{name} ", "$muted")]
        chip = 3 if width_of(title) + 3 * length <= width else 1
        lines = [
            [*title, *chips(guess, chip, gap=0)],
            *blank(1 if height > 9 or height > most_bars + 1 else 0),
        ]
        shown = list(split)
        if len(shown) > (room := height - len(lines)):
            mine = [entry for entry in split[room - 1 :] if entry[0] == got]
            shown = [*split[: max(room - 1 - len(mine), 0)], *mine]
        peg = 3 if width >= 9 * length else 2 if width >= 6 * length else 1
        longest = max(width - peg * length - len(f"  {most:,}"), 1)
        apart = height > 2 * most_bars
        for feedback, codes in shown:
            bar, count = "━" * math.ceil(longest * codes / most), f" {codes:,}"
            measure = Span(f" {bar}{count}", "$muted")
            if feedback == got:
                measure = Span(f" {_marked(bar, count, width - peg * length)}", "bold $primary")
            pegs = gauge(feedback, length, peg)
            if not apart:  # Filled pegs on neighbouring lines would run together.
                pegs = [Span(each.text, "" if feedback == got else "$muted") for each in pegs]
            lines += [[*pegs, measure], *blank(apart)]
        if len(shown) < len(split):
            lines.append([Span(f"and {len(split) - len(shown)} more", "$muted")])
        return lines


def _marked(bar: str, count: str, room: int) -> str:
    """The bar of the player's own answer, with `you got` after it or, with no room, inside it."""
    if len(after := f"{bar}{count} you got") <= room:
        return after
    return (
        "you got".center(len(bar), "━") + count if len(bar) > len("you got") else f"{bar}{count}‹"
    )
