"""A dialog's buttons, made from its bindings."""

import math

from mastermind_tui.ui.drawing.spans import Line, Span, Target, centred, joined, stacked
from mastermind_tui.ui.widgets.bars import key_name, shown_bindings
from mastermind_tui.ui.widgets.canvas import Canvas

_ROOMY_HEIGHT = 16


class Buttons(Canvas):
    """None is selected at first, so that a doubled Enter presses nothing."""

    _selected: int | None = None

    @property
    def selected_action(self) -> str | None:
        return None if self._selected is None else shown_bindings(self)[self._selected].action

    def select(self, step: int) -> None:
        index = 0 if self._selected is None else self._selected + step
        self._selected = index % len(shown_bindings(self))
        self.redraw()

    def draw(self, width: int) -> list[Line]:
        bindings = shown_bindings(self)
        if not bindings:
            return []
        keys = [f"{key_name(binding)}  " for binding in bindings]
        size = max(len(key + b.description) for key, b in zip(keys, bindings, strict=True)) + 2
        if 2 * size + 1 > width:  # a phone, on which the keys matter least
            keys, size = [""] * len(keys), max(len(b.description) for b in bindings)
        buttons = [
            Span(
                (key + binding.description).center(size),
                "primary" if index == self._selected else "button",
                Target(binding.action),
            )
            for index, (key, binding) in enumerate(zip(keys, bindings, strict=True))
        ]
        rows = math.ceil(len(buttons) / max((width + 1) // (size + 1), 1))
        across = math.ceil(len(buttons) / rows)
        lines = (
            joined(buttons[start : start + across]) for start in range(0, len(buttons), across)
        )
        gap = int(self.app.size.height >= _ROOMY_HEIGHT)
        return stacked(([centred(line, width)] for line in lines), gap)
