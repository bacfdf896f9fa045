"""The board's *motion*, which is the animation that follows a guess.

The guess's pegs appear one by one. If the game is over, the code is then uncovered, and if the game
is won, confetti flies.
"""

import math
import random
from typing import NamedTuple

from mastermind_tui.game.rules import PRESETS
from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.widgets.spans import Line, Span, overlaid, span_at

# These are seconds after the guess.
_PEGS_END = 0.24
_CODE_ENDS = 0.5
_CONFETTI_ENDS = 0.95

_FLAKES_PER_LINE = 4
_FLAKE_SHAPES = "*•+"
_FLAKE_COLOURS = PRESETS["classic"].numbers
# How far a flake falls, in heights of the board. Some fall out of sight.
_SHORTEST_FALL = 0.1
_LONGEST_FALL = 1.3


class Frame(NamedTuple):
    """One moment of the motion."""

    pegs_shown: int  # How many pegs of the latest guess are showing.
    numbers_uncovered: int  # How many numbers of the code are showing.
    confetti: float  # How far the confetti has flown, from 0 to 1. At 1 the confetti is gone.


def duration(scene: Scene) -> float:
    """The seconds for which the board moves after this scene's latest guess."""
    if celebrates(scene):
        return _CONFETTI_ENDS
    return _CODE_ENDS if scene.code else _PEGS_END


def celebrates(scene: Scene) -> bool:
    """Whether the scene shows a code that its latest guess has broken."""
    return bool(scene.code and scene.turns and scene.turns[-1].wins)


def frame_at(seconds: float, length: int) -> Frame:
    """What shows this many seconds after a guess, for a code of this length."""
    pegs_share = _share_done(seconds, start=0, end=_PEGS_END)
    code_share = _share_done(seconds, start=_PEGS_END, end=_CODE_ENDS)
    return Frame(
        pegs_shown=math.ceil(length * pegs_share),
        numbers_uncovered=math.ceil(length * code_share),
        confetti=_share_done(seconds, start=_PEGS_END, end=_CONFETTI_ENDS),
    )


def _share_done(now: float, start: float, end: float) -> float:
    """How much of the time from `start` to `end` has passed, from 0 to 1."""
    share = (now - start) / (end - start)
    return min(max(share, 0), 1)


def with_confetti(lines: list[Line], width: int, share_flown: float) -> list[Line]:
    """The board's lines with confetti, which bursts from the middle of the top edge.

    `share_flown` runs from 0 at the burst to 1 at the end. A flake never covers a chip or a word.
    """
    lines = list(lines)
    rng = random.Random(0)  # The seed is fixed, so that every frame has the same flakes.
    for _ in range(_FLAKES_PER_LINE * len(lines)):
        drift = rng.uniform(-width / 2, width / 2)
        fall = rng.uniform(_SHORTEST_FALL, _LONGEST_FALL) * len(lines)
        shape = rng.choice(_FLAKE_SHAPES)
        colour = rng.choice(_FLAKE_COLOURS)
        flake = Span(shape, f"bold $ink-{colour}")
        # The square root makes a flake drift sideways fast at first, and then more slowly.
        x = int(width / 2 + drift * math.sqrt(share_flown))
        y = int(fall * share_flown)
        if y < len(lines) and _is_bare(lines[y], x):
            lines[y] = overlaid(lines[y], x, flake)
    return lines


def _is_bare(line: Line, column: int) -> bool:
    """Whether a column has nothing in it, or only the faint dots of an empty row."""
    span = span_at(line, column)
    return span is None or span.style in ("", "$faint")
