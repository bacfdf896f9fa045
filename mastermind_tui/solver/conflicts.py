"""Checks feedback that a person gave, and names the answers that cannot all be true."""

from dataclasses import replace

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.solver.position import Position


def checked_position(
    rules: Rules, turns: tuple[Turn, ...], alphabet: Alphabet = NUMBERS
) -> Position:
    """The position after these turns, or a `Refusal` if no code fits them."""
    position = Position.of(rules, turns)
    if len(position.codes):
        return position
    named = [
        wording.numbered_turn(index + 1, turns[index], alphabet.spell)
        for index in _conflict(rules, turns)
    ]
    if len(named) == 1:
        raise Refusal(f"No code of {_shape(rules, alphabet)}, can score {named[0]}.")
    raise Refusal(f"These answers conflict: {wording.listing(named, 'and')}.")


def _conflict(rules: Rules, turns: tuple[Turn, ...]) -> list[int]:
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


def _shape(rules: Rules, alphabet: Alphabet) -> str:
    if alphabet.is_numbers:
        return wording.code_shape(rules)
    repeats = "repeats allowed" if rules.repeats else "no repeats"
    return f"{wording.count(rules.length, 'symbol')} from {alphabet.symbols}, {repeats}"
