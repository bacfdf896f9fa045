"""The board on which the computer guesses, with the two counts to choose under it."""

from dataclasses import replace
from functools import partial

from mastermind_tui.game.breaker import QUESTIONS, BreakerModel
from mastermind_tui.game.rules import Rules
from mastermind_tui.ui.drawing import rows
from mastermind_tui.ui.drawing.board import Rows, message_lines
from mastermind_tui.ui.drawing.geometry import Geometry
from mastermind_tui.ui.drawing.spans import (
    Line,
    Span,
    button,
    centred,
    first_fitting,
    joined,
    space,
    stacked,
)
from mastermind_tui.ui.widgets.board import BoardBase

_ROWS_SHOWN = 5  # the computer seldom needs more, and fewer rows make larger chips


class BreakerBoard(BoardBase):
    def __init__(self, model: BreakerModel) -> None:
        super().__init__(model)
        self._model = model

    @property
    def rules(self) -> Rules:
        model = self._model
        shown = max(_ROWS_SHOWN, len(model.turns) + (not model.over))
        return replace(model.rules, guesses=min(model.rules.guesses, shown))

    def rows(self, geometry: Geometry) -> tuple[Line, Rows]:
        model = self._model
        drawers = [
            partial(rows.played_row, geometry, number, turn, copyable=False)
            for number, turn in enumerate(model.turns, 1)
        ]
        if model.guess:
            role = "button" if None in model.counts else "primary"
            guess = rows.guess_row(geometry, str(len(drawers) + 1), model.guess)
            send = [space(geometry.scale.margin), button("Answer", "answer", role)]
            drawers.append(partial(list, guess + send))
        # Unnumbered, since they are fewer than the guesses left.
        empty = [partial(rows.empty_row, geometry, "")] * (geometry.rules.guesses - len(drawers))
        code = rows.code_row(geometry, model.turns[-1].guess if model.broken else None)
        return code, Rows([*drawers, *empty][::-1], len(empty))

    def below(self, width: int) -> tuple[list[Line], int]:
        model = self._model
        role = "error" if model.refusal else "good" if model.over else "text"
        gap = int(self.size.height >= 20)
        questions = [] if model.over else [[self._question(index, width)] for index in (0, 1)]
        return stacked([*questions, message_lines(model.message, width, role)], gap), 4 + 2 * gap

    def _question(self, index: int, width: int) -> Line:
        model = self._model
        asked = index == model.asking
        label = Span(
            f"{'›' if asked else ' '}{QUESTIONS[index].capitalize():12}",
            "accent" if asked else "text",
        )
        counts = [
            button(
                str(n), f"count({index},{n})", "primary" if n == model.counts[index] else "button"
            )
            for n in range(model.rules.length + 1)
        ]
        return centred(first_fitting([[label, *joined(counts)], [label, *counts]], width), width)
