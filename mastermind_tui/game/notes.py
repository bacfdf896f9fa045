"""The player's pencil marks, kept apart from the game."""

from typing import NamedTuple

from mastermind_tui.game.rules import Rules


class Mark(NamedTuple):
    """A number crossed out in one place or, with no place, ticked as being in the code."""

    place: int | None  # from 0
    number: int


Notes = frozenset[Mark]
NO_NOTES: Notes = frozenset()


def everywhere(number: int, length: int) -> Notes:
    """The marks that say that the code lacks a number."""
    return frozenset(Mark(place, number) for place in range(length))


def in_the_code(number: int) -> Notes:
    return frozenset({Mark(None, number)})


def rivals(place: int, number: int, rules: Rules) -> Notes:
    """The marks that leave only this number in a place."""
    return frozenset(Mark(place, other) for other in rules.numbers if other != number)


def settled(place: int, number: int, rules: Rules) -> Notes:
    """The marks that say that a number stands in a place."""
    return rivals(place, number, rules) | in_the_code(number)


def overruled(notes: Notes, marks: Notes, rules: Rules) -> Notes:
    """Those of the notes that say the opposite of these marks."""
    opposite = NO_NOTES
    for number in rules.numbers:
        absent, present = everywhere(number, rules.length), in_the_code(number)
        if absent <= marks:
            opposite |= present
        if present <= marks and absent <= notes:
            opposite |= absent
        for place in range(rules.length):
            if rivals(place, number, rules) <= marks:
                opposite |= {Mark(place, number)}
    return (notes & opposite) - marks
