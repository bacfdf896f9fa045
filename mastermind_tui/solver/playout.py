"""Plays a strategy against every code."""

from collections.abc import Iterator

from mastermind_tui.game.rules import Code
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import Strategy


def play_all(position: Position, strategy: Strategy) -> Iterator[tuple[Code, list[Code]]]:
    """Each code that fits, with the guesses made against it. Games share their common start."""
    guesses = [turn.guess for turn in position.turns]
    if position.left and len(position.codes) > 1:
        for after in position.replies(strategy(position).guess):
            yield from play_all(after, strategy)
        return
    for code in map(position.space.code, position.codes):
        one_more = position.left and code not in guesses
        yield code, [*guesses, code] if one_more else guesses
