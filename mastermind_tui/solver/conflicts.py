"""Finds which of the feedbacks that a person gave contradict each other."""

from dataclasses import replace

from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.position import Position


def conflict(rules: Rules, turns: tuple[Turn, ...]) -> list[int]:
    """The indexes of a minimal group of turns that no code fits, in ascending order.

    The caller must know that no code fits all the turns. The group is minimal in that some code
    would fit if any one of its turns were left out.
    """
    needed_indexes: list[int] = []
    after_needed = Position.of(replace(rules, hard=False))  # Hard mode does not affect the codes.
    while len(after_needed.codes):
        index = _turn_that_leaves_no_code(after_needed, turns)
        # Some code still fitted until this turn was applied, so the turn is needed. With this turn
        # applied from the start, the next pass runs out of codes sooner, at a higher index.
        needed_indexes.append(index)
        after_needed = after_needed.after(turns[index])
    return needed_indexes


def _turn_that_leaves_no_code(position: Position, turns: tuple[Turn, ...]) -> int:
    """Apply the turns from last to first, and return the index of the one that leaves no code."""
    index = len(turns)
    while len(position.codes):
        index -= 1
        position = position.after(turns[index])
    return index
