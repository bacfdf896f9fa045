"""The player's pencil marks. Only the player's own are kept, and the rest is read off them."""

from functools import lru_cache

from mastermind_tui.game.facts import Fact, implied, places_of
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Rules

# The marks, oldest first. A tick is a fact that holds, and a cross is one that does not.
Notes = tuple[Fact, ...]


@lru_cache(maxsize=4)
def noted(rules: Rules, notes: Notes) -> frozenset[Fact]:
    """All that the notes say. A mark hides any earlier one that contradicts it."""
    known: set[Fact] = set()
    for mark in reversed(notes):
        if known.isdisjoint(fact.opposite for fact in implied(rules, mark)):
            known.update(implied(rules, mark))
    for number in rules.numbers:
        places = places_of(rules, number)
        left = [fact for fact in places if fact.opposite not in known]
        if not left and Fact(number) not in known:
            known.update(implied(rules, Fact(number, holds=False)))
        # A ticked number is settled where all the others are crossed out.
        known.update([fact for fact in left if set(implied(rules, fact)) - known == {fact}])
    return frozenset(known)


def without(notes: Notes, marks: Notes) -> Notes:
    return tuple(mark for mark in notes if mark not in marks)


def with_marks(notes: Notes, marks: Notes) -> Notes:
    return without(notes, marks) + marks


def toggled(rules: Rules, notes: Notes, mark: Fact) -> Notes:
    """The notes with this mark made or, if it shows already, taken back."""
    if mark not in noted(rules, notes):
        return with_marks(notes, (mark,))
    if mark not in notes:
        raise Refusal("That follows from your other marks: take one of those back.")
    return without(notes, (mark,))
