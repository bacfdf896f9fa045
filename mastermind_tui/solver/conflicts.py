"""Checks feedback that a person gave, and names the answers that cannot all be true."""

from mastermind_tui.game import wording
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.position import Position


def checked_position(rules: Rules, turns: tuple[Turn, ...]) -> Position:
    """The position after these turns, or a `Refusal` if no code fits them."""
    position = Position.of(rules, turns)
    if len(position.codes):
        return position
    conflict = dict(enumerate(turns, 1))
    for number in list(conflict):
        others = {other: turn for other, turn in conflict.items() if other != number}
        if not len(Position.of(rules, others.values()).codes):
            conflict = others
    named = wording.listing((wording.numbered_turn(*item) for item in conflict.items()), "and")
    if len(conflict) == 1:
        raise Refusal(f"No code of {wording.code_shape(rules)}, can score {named}.")
    raise Refusal(f"These answers conflict: {named}.")
