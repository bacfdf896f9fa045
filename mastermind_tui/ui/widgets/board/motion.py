"""What shows at each moment after a guess: its pegs, then the code, then for a win, confetti."""

import math
import random
from typing import NamedTuple

from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.widgets.spans import Line, Span, overlaid

# Seconds from the guess to the end of each.
_REVEALED, _UNCOVERED, _CELEBRATED = 0.24, 0.5, 0.95
_FLAKES_PER_LINE = 4


class Frame(NamedTuple):
    pegs: int  # how many pegs of the latest guess are showing
    uncovered: int  # how many numbers of the code are showing
    confetti: float  # how far it has flown, from 0 to 1; at 1 it is gone


def duration(scene: Scene) -> float:
    if not scene.code:
        return _REVEALED
    return _CELEBRATED if scene.turns and scene.turns[-1].wins else _UNCOVERED


def frame_at(seconds: float, length: int) -> Frame:
    def share(start: float, end: float) -> float:
        return min(max((seconds - start) / (end - start), 0), 1)

    return Frame(
        pegs=math.ceil(length * share(0, _REVEALED)),
        uncovered=math.ceil(length * share(_REVEALED, _UNCOVERED)),
        confetti=share(_REVEALED, _CELEBRATED),
    )


def with_confetti(lines: list[Line], width: int, flown: float) -> list[Line]:
    """Flakes in the chips' colours burst from the top of the board, behind all that is on it."""
    lines, chance = list(lines), random.Random(0)  # the same flakes in every frame
    for _ in range(_FLAKES_PER_LINE * len(lines)):
        spread, fall = chance.uniform(-0.5, 0.5), chance.uniform(0.1, 1.3)
        flake = Span(chance.choice("*•+"), f"bold $ink-{chance.randint(1, 6)}")
        x, y = int(width * (0.5 + spread * math.sqrt(flown))), int(len(lines) * fall * flown)
        if y < len(lines) and _is_bare(lines[y], x):
            lines[y] = overlaid(lines[y], x, flake)
    return lines


def _is_bare(line: Line, column: int) -> bool:
    for span in line:
        if column < len(span.text):
            return span.style in ("", "$faint")
        column -= len(span.text)
    return True
