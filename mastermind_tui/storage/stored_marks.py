"""How a game's marks are written in the file: oldest first, and separated by spaces.

    -4      there is no 4                   +4      there is a 4
    -44     there is no second 4            +44     there are at least two 4s
    -,4,    position 2 is not 4             +,4,    position 2 is 4
    +4@3    there is a 4, and the tick is on the chip in position 3

A "chip" is one number of a played guess, as it is drawn on the board.

Each mark is one word, except that a word written by format 2 or 3 of the file may hold several
marks. `-12,,5,` crosses 1 and 2 out of position 1, and 5 out of position 3. `+45` ticks 4 and 5.
"""

from collections.abc import Iterator

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Mark, Marks
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text import wording


def written_marks(marks: Marks) -> str:
    return " ".join(_written(mark) for mark in marks)


def read_marks(text: str, rules: Rules) -> Marks:
    """Read a game's marks, oldest first and without duplicates.

    A damaged mark is skipped, so that the game still opens.
    """
    marks: list[Mark] = []
    for word in text.split():
        marks.extend(_marks_in(word, rules))
    return tuple(dict.fromkeys(marks))


def _written(mark: Mark) -> str:
    """One mark as a word, such as `+44`, `-,4,` or `+4@3`."""
    fact = mark.fact
    sign = "+" if fact.is_positive else "-"
    digits = wording.digit(fact.number) * fact.copies
    # `place` and `chip` count from 0. A comma stands for each position before the mark's own.
    cells = digits if fact.place is None else "," * fact.place + digits + ","
    chip_suffix = "" if mark.chip is None else f"@{mark.chip + 1}"
    return sign + cells + chip_suffix


def _marks_in(word: str, rules: Rules) -> Iterator[Mark]:
    """The marks in one word. The word's "claim" is the part before any `@`."""
    claim, _, chip_position = word.partition("@")
    chip_place = _place_at(chip_position, rules)
    is_tick = claim.startswith("+")
    for fact in _facts_in(claim, rules):
        yield Mark(fact if is_tick else fact.opposite, chip_place)


def _place_at(position: str, rules: Rules) -> int | None:
    """Turn a written position, counted from 1, into an index from 0. None if it is not valid."""
    place_by_position = {str(place + 1): place for place in range(rules.length)}
    return place_by_position.get(position)


def _facts_in(claim: str, rules: Rules) -> Iterator[Fact]:
    """The facts that a claim names, ignoring its sign: `-,4,` gives "position 2 is 4".

    A claim with commas has one cell of digits for each position. A claim without commas is a single
    cell about the whole code, in which a repeated digit stands for several copies of the number.
    """
    is_about_places = "," in claim
    cells = claim.split(",")[: rules.length]  # Any cell beyond the last position is ignored.
    for place, cell in enumerate(cells):
        for number in rules.numbers:
            copy_count = cell.count(wording.digit(number))
            if copy_count:
                yield Fact(number, place) if is_about_places else Fact(number, copies=copy_count)
