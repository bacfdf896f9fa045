"""Finds the answers, among those that a person gave, that cannot all be true."""

from dataclasses import replace

from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.position import Position


def conflict(rules: Rules, turns: tuple[Turn, ...]) -> list[int]:
    """The indexes of turns that no code fits, none of which can be left out.

    Going back from the last turn, the one that leaves no code is needed. Each pass starts from
    those found so far, and so finds one more.
    """
    needed: list[int] = []
    after_needed = Position.of(replace(rules, hard=False))
    while len(after_needed.codes):
        position, index = after_needed, len(turns)
        while len(position.codes):
            index -= 1
            position = position.after(turns[index])
        needed.append(index)
        after_needed = after_needed.after(turns[index])
    return needed
