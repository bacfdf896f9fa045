"""Works out the sign on each played chip, which shows the peg that the chip is known to earn.

A *chip* is one number of a guess. A row's *tally* is the two counts that its signs add up to, and a
count of the guess is *broken* if the tally contradicts it.
"""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, most_copies, position_facts_of, with_implied
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Cells, Feedback, Turn


class Sign(Enum):
    """The peg that a played chip earns. A tick means correct, with the position still unknown."""

    NO_PEG = "○"
    CORRECT = "✓"
    WRONG_POSITION = "◐"
    IN_POSITION = "●"


EARNING = frozenset(Sign) - {Sign.NO_PEG}  # The signs of chips that count as correct.

Signs = tuple[Sign | None, ...]  # A chip of which nothing is known has no sign.


class Findings(NamedTuple):
    """The facts that the board shows. Each set also contains every fact that its members imply."""

    sure: frozenset[Fact] = frozenset()
    assumed: frozenset[Fact] = frozenset()  # What a hint only supposes.

    @property
    def facts(self) -> frozenset[Fact]:
        return self.sure | self.assumed

    def row(self, length: int) -> Cells:
        """The code as far as these facts give it, with None in each position that is unknown."""
        # A fact about the whole code lands under the key None, which is never looked up.
        number_at = {fact.place: fact.number for fact in self.facts if fact.is_positive}
        return tuple(number_at.get(place) for place in range(length))


class BrokenCounts(NamedTuple):
    """For each count of a guess, whether the signs contradict it."""

    correct: bool
    in_position: bool


class Picture(NamedTuple):
    """All that decides the signs and the tallies on the played rows."""

    findings: Findings = Findings()
    tallied: bool = False  # Whether each count is compared with what the signs add up to.
    # Whether a row or a hint is being tried as the code. If so, chips with no sign are dimmed.
    supposing: bool = False
    # When a guess repeats a number, these chips are the first to get that number's ticks.
    favoured: frozenset[Fact] = frozenset()
    # The facts that are marked or proved, without those supposed from a tried row.
    marks: frozenset[Fact] = frozenset()

    def signs(self, rules: Rules, turn: Turn) -> Signs:
        """The sign of each chip of a played row."""
        signs = signs_of(rules, turn.guess, self.findings.facts, self.favoured)
        is_correct_count_reached = tally(signs).correct == turn.feedback.correct
        if self.tallied and is_correct_count_reached:  # No peg is left for the other chips.
            return tuple(sign or Sign.NO_PEG for sign in signs)
        return signs

    def broken(self, rules: Rules, turn: Turn) -> BrokenCounts:
        """Which of the turn's two counts the signs contradict.

        While some position of the code is unknown, a count is broken only if the signs add up to
        more than the count. Once every position is known, the signs must match the count exactly.
        """
        tallied_counts = tally(self.signs(rules, turn))
        given_counts = turn.feedback
        has_unknown_position = None in self.findings.row(rules.length)
        if has_unknown_position:
            return BrokenCounts(
                tallied_counts.correct > given_counts.correct,
                tallied_counts.in_position > given_counts.in_position,
            )
        return BrokenCounts(
            tallied_counts.correct != given_counts.correct,
            tallied_counts.in_position != given_counts.in_position,
        )

    def broken_rows(self, rules: Rules, turns: Iterable[Turn]) -> list[int]:
        """The numbers, from 1, of the guesses that have a broken count."""
        return [number for number, turn in enumerate(turns, 1) if any(self.broken(rules, turn))]


def tally(signs: Signs) -> Feedback:
    """The counts that these signs add up to."""
    earning_signs = [sign for sign in signs if sign in EARNING]
    return Feedback(correct=len(earning_signs), in_position=signs.count(Sign.IN_POSITION))


@lru_cache(maxsize=256)  # A single key press asks for the signs of the same row several times.
def signs_of(
    rules: Rules, guess: Code, facts: frozenset[Fact], favoured: frozenset[Fact] = frozenset()
) -> Signs:
    """The sign that these facts give each chip of a guess."""
    sign_at: dict[int | None, Sign] = {}
    for number in set(guess):
        twins = [Fact(number, place) for place, each in enumerate(guess) if each == number]
        for chip, sign in _signs_of_twins(rules, twins, facts, favoured).items():
            sign_at[chip.place] = sign
    return tuple(sign_at.get(place) for place in range(len(guess)))


def _signs_of_twins(
    rules: Rules, twins: list[Fact], facts: frozenset[Fact], favoured: frozenset[Fact]
) -> dict[Fact, Sign]:
    """The signs for `twins`, the chips of one guess that have the same number.

    Each chip is given as `Fact(number, place)`, which is true if the chip is in position.

    As in scoring, each copy of the number in the code earns one peg. If the code is known to have
    one 4, only one 4 of 3344 gets a sign. The other gets "no peg" once a second 4 is ruled out.
    """

    def claim_to_a_peg(chip: Fact) -> tuple[bool, bool, bool]:
        """A sort key that is greater for a chip that has a better claim to a peg.

        A chip that is in position has the best claim, then a favoured chip, and then a chip that
        might be in position.
        """
        is_in_position = chip in facts
        may_be_in_position = chip.opposite not in facts
        return is_in_position, chip in favoured, may_be_in_position

    copy_limits = _copies_in_code(rules, twins[0].number, facts)
    ranked_chips = sorted(twins, key=claim_to_a_peg, reverse=True)
    # Each copy that the code surely has earns one peg.
    earning_chips = ranked_chips[: copy_limits.least]
    others = ranked_chips[copy_limits.least :]
    # A chip gets "wrong position" only if all the `others` are known to be out of position too.
    # Otherwise one of the `others` might be in position, and would then earn the peg instead.
    others_are_misplaced = all(chip.opposite in facts for chip in others)

    signs = {}
    for chip in earning_chips:
        if chip in facts:
            signs[chip] = Sign.IN_POSITION
        elif chip.opposite in facts and others_are_misplaced:
            signs[chip] = Sign.WRONG_POSITION
        else:
            signs[chip] = Sign.CORRECT
    # The player's marks may contradict one another, so `least` can even exceed `most`.
    has_no_further_copy = copy_limits.least >= copy_limits.most
    if has_no_further_copy:
        signs.update(dict.fromkeys(others, Sign.NO_PEG))
    return signs


class _Copies(NamedTuple):
    least: int
    most: int


@lru_cache(maxsize=32)
def _copies_in_code(rules: Rules, number: int, facts: frozenset[Fact]) -> _Copies:
    """The fewest and the most copies of this number that the code can have, given the facts."""
    amounts = range(1, rules.length + 1)
    position_facts = [fact for fact in position_facts_of(rules, number) if fact in facts]
    affirmed_amounts = [amount for amount in amounts if Fact(number, copies=amount) in facts]
    denied_amounts = [
        amount for amount in amounts if Fact(number, copies=amount, is_positive=False) in facts
    ]
    least = max([len(position_facts), *affirmed_amounts])
    # If "at least three" is denied, the code has at most two.
    most = min(denied_amounts) - 1 if denied_amounts else most_copies(rules)
    return _Copies(least, most)


def on_show(rules: Rules, guesses: Iterable[Code], facts: frozenset[Fact]) -> frozenset[Fact]:
    """The given facts that a player can read off the board during a hint, and all they imply.

    A fact can be read from the active row, from a number that is crossed out in the palette, or
    from the signs on the played chips.
    """
    active_row_facts = [fact for fact in facts if fact.is_positive and fact.place is not None]
    absence_facts = [Fact(number, is_positive=False) for number in rules.numbers]
    palette_facts = [fact for fact in absence_facts if fact in facts]
    readable_facts = active_row_facts + palette_facts
    for guess in guesses:
        readable_facts += _said_by_signs(guess, signs_of(rules, guess, facts))
    return with_implied(rules, facts.intersection(readable_facts))


def _said_by_signs(guess: Code, signs: Signs) -> list[Fact]:
    """The facts that a player can read from the signs of one guess.

    Facts of the form "position 1 is 4" are left out, because the active row already shows them.
    """
    numbers_and_signs = list(zip(guess, signs, strict=True))
    earning_numbers = [number for number, sign in numbers_and_signs if sign in EARNING]
    facts = []
    for place, (number, sign) in enumerate(numbers_and_signs):
        earning_count = earning_numbers.count(number)
        if sign is Sign.NO_PEG:  # The code has no copy beyond those that earn a peg.
            facts.append(Fact(number, copies=earning_count + 1, is_positive=False))
        elif sign in EARNING:  # The code has at least as many copies as earn a peg.
            facts.append(Fact(number, copies=earning_count))
        if sign is Sign.WRONG_POSITION:
            facts.append(Fact(number, place, is_positive=False))
    return facts
