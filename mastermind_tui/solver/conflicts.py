"""Finds the answers, among those that a person gave, that cannot all be true."""

from dataclasses import replace

from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.position import Position


def conflict(rules: Rules, turns: tuple[Turn, ...]) -> list[int]:
    """The indexes of some turns that no code fits together, none of which can be left out.

    Turns are added from the last one back, until no code fits. The turn that did that is needed.
    The next pass starts from the needed turns, and so finds one more, until they conflict alone.
    """
    needed: list[int] = []
    after_needed = Position.of(replace(rules, hard=False))
    while len(after_needed.codes):
        index = _turn_that_leaves_no_code(after_needed, turns)
        needed.append(index)
        after_needed = after_needed.after(turns[index])
    return needed


def _turn_that_leaves_no_code(position: Position, turns: tuple[Turn, ...]) -> int:
    """The index of the turn after which no code fits, if they are added from the last one back."""
    index = len(turns)
    while len(position.codes):
        index -= 1
        position = position.after(turns[index])
    return index
