"""How a game's marks are written in the file: oldest first, and separated by spaces.

    -4      there is no 4                   +4      there is a 4
    -44     there is no second 4            +44     there are at least two 4s
    -,4,    position 2 is not 4             +,4,    position 2 is 4
    +4@3    there is a 4, and the tick is on the chip in position 3

A word that came from format 2 or 3 may hold several marks. `-12,,5,` crosses 1 and 2 out of
position 1, and 5 out of position 3. `+45` ticks 4 and 5.
"""

from collections.abc import Iterator

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Mark, Marks
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text import wording


def written_marks(marks: Marks) -> str:
    return " ".join(_written(mark) for mark in marks)


def read_marks(text: str, rules: Rules) -> Marks:
    """The marks that make sense, once each. A spoilt mark is no reason to give up its game."""
    marks: list[Mark] = []
    for word in text.split():
        marks.extend(_marks_in(word, rules))
    return tuple(dict.fromkeys(marks))


def _written(mark: Mark) -> str:
    fact = mark.fact
    sign = "+" if fact.holds else "-"
    cells = wording.digit(fact.number) * fact.copies
    if fact.place is not None:
        cells = "," * fact.place + cells + ","
    chip = "" if mark.chip is None else f"@{mark.chip + 1}"
    return sign + cells + chip


def _marks_in(word: str, rules: Rules) -> Iterator[Mark]:
    claim, _, position = word.partition("@")
    chip = _place_at(position, rules)
    for fact in _facts_in(claim, rules):
        yield Mark(fact if claim.startswith("+") else fact.opposite, chip)


def _place_at(position: str, rules: Rules) -> int | None:
    """The place, from 0, of a position that is written from 1. None if there is no such place."""
    places = {str(place + 1): place for place in range(rules.length)}
    return places.get(position)


def _facts_in(claim: str, rules: Rules) -> Iterator[Fact]:
    """The facts that a claim such as `-,4,` is about, whether it ticks them or crosses them out."""
    is_about_places = "," in claim
    for place, cell in enumerate(claim.split(",")[: rules.length]):
        for number in rules.numbers:
            copies = cell.count(wording.digit(number))
            if copies:
                yield Fact(number, place) if is_about_places else Fact(number, copies=copies)
