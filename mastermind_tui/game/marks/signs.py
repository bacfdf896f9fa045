"""The one picture of what is known: each played chip shows the peg that it earns."""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, closure, most_copies
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Cells, Feedback, Turn


class Sign(Enum):
    """What a played chip earns: one of the three pegs, or a tick if only its position is open."""

    NO_PEG = "○"
    CORRECT = "✓"
    WRONG_POSITION = "◐"
    IN_POSITION = "●"


EARNING = frozenset(Sign) - {Sign.NO_PEG}

Signs = tuple[Sign | None, ...]  # A chip of which nothing is known has no sign.


class Findings(NamedTuple):
    """The facts that the board shows. Each set includes all that its facts imply."""

    sure: frozenset[Fact] = frozenset()
    assumed: frozenset[Fact] = frozenset()

    @property
    def facts(self) -> frozenset[Fact]:
        return self.sure | self.assumed

    def row(self, length: int) -> Cells:
        """The code as far as these facts place its numbers."""
        placed = {fact.place: fact.number for fact in self.facts if fact.holds}
        return tuple(map(placed.get, range(length)))


class Picture(NamedTuple):
    """The signs and tallies that are drawn on the played rows."""

    findings: Findings = Findings()
    tallied: bool = False  # Each count is set against what the signs add up to.
    supposing: bool = False  # Chips with no sign are dimmed while a row or a hint is followed.
    favoured: frozenset[Fact] = frozenset()
    marks: frozenset[Fact] = frozenset()  # What is marked or proved, whatever row is being tried.

    def signs(self, rules: Rules, turn: Turn) -> Signs:
        """Once a tally has all its correct chips, the others of that row earn no peg."""
        signs = signs_of(rules, turn.guess, self.findings.facts, self.favoured)
        is_met = self.tallied and tally(signs).correct == turn.feedback.correct
        return tuple(sign or Sign.NO_PEG for sign in signs) if is_met else signs

    def broken(self, rules: Rules, turn: Turn) -> tuple[bool, ...]:
        """For each count: whether it is exceeded or, with every position filled, not reached."""
        is_full = None not in self.findings.row(rules.length)
        counts = zip(tally(self.signs(rules, turn)), turn.feedback, strict=True)
        return tuple(found != had if is_full else found > had for found, had in counts)

    def broken_rows(self, rules: Rules, turns: Iterable[Turn]) -> list[int]:
        return [number for number, turn in enumerate(turns, 1) if any(self.broken(rules, turn))]


def tally(signs: Signs) -> Feedback:
    """The counts that these signs add up to."""
    return Feedback(sum(sign in EARNING for sign in signs), signs.count(Sign.IN_POSITION))


@lru_cache(maxsize=256)  # One key asks for the signs of a row several times.
def signs_of(
    rules: Rules, guess: Code, facts: frozenset[Fact], favoured: frozenset[Fact] = frozenset()
) -> Signs:
    """The sign of each chip of a guess. As in scoring, a number of the code earns one peg.

    If one 4 is known and the guess has two, the chip that may be in position gets the sign.
    A `favoured` chip, such as one that the player has clicked, comes before that.
    """

    def claim(here: Fact) -> tuple[bool, bool, bool]:
        return here in facts, here in favoured, here.opposite not in facts

    signs: dict[int | None, Sign] = {}
    for number in set(guess):
        least, most = _copies(rules, number, facts)
        twins = [Fact(number, place) for place, each in enumerate(guess) if each == number]
        for rank, here in enumerate(sorted(twins, key=claim, reverse=True)):
            if here in facts:
                signs[here.place] = Sign.IN_POSITION
            elif rank < least:
                signs[here.place] = Sign.WRONG_POSITION if here.opposite in facts else Sign.CORRECT
            elif rank >= most:
                signs[here.place] = Sign.NO_PEG
    return tuple(map(signs.get, range(len(guess))))


def on_show(rules: Rules, guesses: Iterable[Code], facts: frozenset[Fact]) -> frozenset[Fact]:
    """Those of the facts that a player can read off the board while a hint is open.

    The active row shows the placed numbers, the palette those that are out, and the chips the rest.
    """
    seen = [fact for fact in facts if fact.holds and fact.place is not None]
    seen += [Fact(number, holds=False) for number in rules.numbers]
    for guess in guesses:
        chips = list(zip(guess, signs_of(rules, guess, facts), strict=True))
        for place, (number, sign) in enumerate(chips):
            copies = sum(each == number and other in EARNING for each, other in chips)
            if sign is Sign.NO_PEG:
                seen.append(Fact(number, copies=copies + 1, holds=False))
            elif sign:
                seen.append(Fact(number, copies=copies))
            if sign is Sign.WRONG_POSITION:
                seen.append(Fact(number, place, holds=False))
    return closure(rules, facts.intersection(seen))


@lru_cache(maxsize=32)
def _copies(rules: Rules, number: int, facts: frozenset[Fact]) -> tuple[int, int]:
    """How often the code has the number: at least, and at most."""
    amounts = range(1, rules.length + 1)
    placed = sum(Fact(number, place) in facts for place in range(rules.length))
    least = max([placed, *(n for n in amounts if Fact(number, copies=n) in facts)])
    denied = (n - 1 for n in amounts if Fact(number, copies=n, holds=False) in facts)
    return least, min(denied, default=most_copies(rules))
