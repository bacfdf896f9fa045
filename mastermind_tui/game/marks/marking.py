"""The player's marks. Only the marks themselves are stored, and the rest is derived from them.

A *mark* is a fact that the player has set down: a *tick* says that a number is in the code or in a
position, and a *cross* says that it is not. A *chip* is one number of a played guess.

A `Picture` is all that decides which peg each chip shows. *Check* is the aid that treats the typed
row as the code, and compares the pegs that each guess would then earn with its real counts.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from mastermind_tui.game.marks.facts import (
    Fact,
    implied,
    placings,
    position_facts_of,
    strongest,
    with_implied,
)
from mastermind_tui.game.marks.signs import Findings, Picture
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Cells


class Mark(NamedTuple):
    """A fact that the player has marked on the board.

    The fact "there is a 4" puts a tick on only one of the two 4s in the guess 3344. `chip` says
    which 4 gets the tick: it is the position, from 0, of the chip that was clicked.
    """

    fact: Fact
    chip: int | None = None


Marks = tuple[Mark, ...]  # The oldest comes first.


def in_force(rules: Rules, marks: Marks) -> Marks:
    """The marks that still apply, oldest first. A later mark overrides any that it contradicts."""
    known: set[Fact] = set()
    latest_first = []
    for mark in reversed(marks):
        consequences = implied(rules, mark.fact)
        is_overridden = any(fact.opposite in known for fact in consequences)
        if not is_overridden:
            known.update(consequences)
            latest_first.append(mark)
    return tuple(reversed(latest_first))


@lru_cache(maxsize=8)
def known_from(rules: Rules, marks: Marks) -> frozenset[Fact]:
    """Every fact that the marks in force state or imply, directly or by elimination."""
    known = set(with_implied(rules, (mark.fact for mark in in_force(rules, marks))))
    for number in rules.numbers:
        known.update(_by_elimination(rules, number, known))
    return frozenset(known)


def _by_elimination(rules: Rules, number: int, known: set[Fact]) -> list[Fact]:
    """The facts about this number that follow from what is crossed out.

    An unticked number that is crossed out in every position is not in the code. A ticked number is
    in any position where all the other numbers are crossed out.
    """
    open_position_facts = [
        fact for fact in position_facts_of(rules, number) if fact.opposite not in known
    ]
    is_ticked = Fact(number) in known
    if is_ticked:
        return [fact for fact in open_position_facts if _are_rivals_crossed_out(rules, fact, known)]
    if open_position_facts:
        return []
    return list(implied(rules, Fact(number, is_positive=False)))


def _are_rivals_crossed_out(rules: Rules, placing: Fact, known: set[Fact]) -> bool:
    """Whether every number but the placing's own is crossed out in the placing's position."""
    rivals = (number for number in rules.numbers if number != placing.number)
    return all(Fact(rival, placing.place, is_positive=False) in known for rival in rivals)


def clicked_chips(marks: Marks) -> frozenset[Fact]:
    """The chips that were ticked by a click. Each is given as `Fact(number, place)`."""
    return frozenset(Fact(mark.fact.number, mark.chip) for mark in marks if mark.chip is not None)


def without(marks: Marks, facts: Iterable[Fact]) -> Marks:
    """The marks, less those that state any of these facts."""
    unwanted = set(facts)
    return tuple(mark for mark in marks if mark.fact not in unwanted)


def including(rules: Rules, marks: Marks, facts: frozenset[Fact]) -> Marks:
    """The marks, plus the fewest new marks that are needed to state these facts too."""
    unstated_facts = facts - known_from(rules, marks)
    # The order of a set can vary between runs. Sorting gives the new marks a fixed order.
    new_facts = sorted(strongest(rules, unstated_facts), key=str)
    # An overridden mark may state one of the new facts already. It is removed to avoid a duplicate.
    return without(marks, new_facts) + tuple(Mark(fact) for fact in new_facts)


def marked(rules: Rules, marks: Marks) -> Picture:
    """The picture that shows only the player's marks, as it is when Check is off."""
    known = known_from(rules, marks)
    return Picture(Findings(known), favoured=clicked_chips(marks), marks=known)


def tried(rules: Rules, cells: Cells, marks: Marks = ()) -> Picture:
    """The picture of Check: what each played chip would earn, if the code had these cells."""
    if None in cells:
        supposed_facts = _supposed_by_part_of_a_row(rules, cells, marks)
    else:
        supposed_facts = _supposed_by_a_full_row(rules, cells)
    return Picture(
        Findings(supposed_facts),
        tallied=True,  # Each count is shown beside what the signs add up to.
        supposing=any(cells),  # Once a number is typed, the chips with no sign are dimmed.
        favoured=clicked_chips(marks),  # Of two equal chips, the clicked one gets the tick.
        marks=known_from(rules, marks),
    )


def _supposed_by_a_full_row(rules: Rules, cells: Cells) -> frozenset[Fact]:
    """The facts that are true if the code is exactly this row.

    Each number of the row is in its position, and no number has more copies than the row has. A
    full row says everything about the code, so the marks are not needed.
    """
    extra_copy_facts = (Fact(number, copies=cells.count(number) + 1) for number in rules.numbers)
    no_extra_copy_facts = [fact.opposite for fact in extra_copy_facts]
    return with_implied(rules, [*placings(cells), *no_extra_copy_facts])


def _supposed_by_part_of_a_row(rules: Rules, cells: Cells, marks: Marks) -> frozenset[Fact]:
    """The facts that Check supposes for a row with gaps, from the marks and the typed numbers.

    The typed numbers are treated as the newest marks, so they override any marks that they
    contradict. Each typed number is also supposed to be absent from all the other positions, unless
    the marks say that the code has more copies of that number than were typed.
    """
    typed_facts = placings(cells)
    known = known_from(rules, marks + tuple(Mark(fact) for fact in typed_facts))
    nowhere_else_facts: set[Fact] = set()
    for number in {fact.number for fact in typed_facts}:
        has_more_than_typed = Fact(number, copies=cells.count(number) + 1) in known
        if has_more_than_typed:
            continue
        for place in range(rules.length):
            is_typed_or_marked_here = Fact(number, place) in known
            if not is_typed_or_marked_here:
                nowhere_else_facts.add(Fact(number, place, is_positive=False))
    return known | nowhere_else_facts
