"""List and test: name the few cases that one guess leaves, and strike them off by the others.

A *case* is a code or, where positions are left aside, a set of numbers in rising order. For
example, the list "only 5114 and 6115 can now give guess 2 its counts" is followed by the test
"guess 3 has one in position, but would get two from 6115, so the code is 5114".

An `int` that holds cases is a set of them, with a bit for each, as `reasoning.codes` describes.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, contents, copies_of, placings
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import score
from mastermind_tui.reasoning import effort
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Argument, Clue, Deduction, effort_of
from mastermind_tui.reasoning.ledger import Ledger
from mastermind_tui.reasoning.quota import opposites
from mastermind_tui.reasoning.quotas import CLUES_COMBINED

_FEWEST_CASES = 2
_MOST_CASES = 4
_MOST_TRIED = 12  # A person makes the list from one count, and will not go through more than this.


class _Allowed(NamedTuple):
    """The cases that would give a guess its count of correct, its count in position, and both."""

    by_correct: int
    by_position: int
    by_both: int


class Lister:
    """Finds lists of codes or, with `of_sets`, lists of sets of numbers."""

    def __init__(self, rules: Rules, clues: Sequence[Clue], *, of_sets: bool) -> None:
        self._rules = rules
        self._clues = clues
        self._of_sets = of_sets
        self._code_sets = codes_of(rules)
        self._every_case = self._code_sets.rising if of_sets else self._code_sets.all
        latest = clues[-CLUES_COMBINED:]
        self._allowed = {clue: self._allowed_by(clue) for clue in latest if clue.correct}
        self._misfits = 0  # These cases would give one of those guesses a wrong count of correct.
        for allowed in self._allowed.values():
            self._misfits |= self._every_case ^ allowed.by_correct

    def tests(self, ledger: Ledger) -> Iterator[Deduction]:
        """A test for each clue that leaves few enough cases, if the test shows something new."""
        if self._of_sets:
            facts = [fact for fact in ledger.proofs if fact.place is None]
            possible = self._code_sets.having(self._every_case, *facts)
        else:
            facts = list(ledger.proofs)
            possible = ledger.codes
        for clue, allowed in self._allowed.items():
            if not self._is_worth_listing(possible & allowed.by_both):
                continue
            if listing := self._listing(ledger, clue, facts):
                test = tested(self._rules, self._clues, listing)
                if self._is_of_use(test, ledger, possible):
                    yield test

    def _allowed_by(self, clue: Clue) -> _Allowed:
        """The cases that each count of a guess allows. A set has no positions to get wrong."""
        numbers = contents(self._rules, clue.guess)
        by_correct = self._code_sets.with_exactly(self._every_case, numbers, clue.correct)
        by_position = self._every_case
        if not self._of_sets:
            places = placings(clue.guess)
            by_position = self._code_sets.with_exactly(self._every_case, places, clue.in_position)
        return _Allowed(by_correct, by_position, by_correct & by_position)

    def _is_worth_listing(self, cases: int) -> bool:
        """Whether the cases are few. A list of sets also needs a case that can be struck off."""
        if cases.bit_count() > _MOST_CASES:
            return False
        return not self._of_sets or bool(cases & self._misfits)

    def _is_of_use(self, test: Deduction, ledger: Ledger, possible: int) -> bool:
        """Whether the test moves the proof on. `possible` is the cases that the ledger allows."""
        if test.is_dead_end:
            return True
        # A list uses only some of the ledger's facts, so it may keep cases that others rule out.
        leaves_a_possible_case = any(
            possible & self._code_sets.only(case) for case in survivors(test)
        )
        if not leaves_a_possible_case:
            return False
        if self._of_sets:
            return any(fact not in ledger.proofs for fact in test.conclusions)
        return True

    def _listing(self, ledger: Ledger, clue: Clue, facts: Sequence[Fact]) -> Deduction | None:
        """Lists the cases that this clue leaves, using the facts that are easiest to prove.

        Returns None if there are too few cases to make a list, or too many to go through.
        """
        allowed = self._allowed[clue]
        at_hand = self._facts_at_hand(ledger, facts, allowed.by_both)
        possible = self._code_sets.having(self._every_case, *at_hand)
        cases = tuple(self._code_sets.each(possible & allowed.by_both))
        # A person goes through the cases that one count allows, and picks the count with fewer.
        tried = min(
            (possible & allowed.by_correct).bit_count(),
            (possible & allowed.by_position).bit_count(),
        )
        if len(cases) < _FEWEST_CASES or tried > _MOST_TRIED:
            return None
        plainest_first = sorted(at_hand, key=_obscurity)
        premises = self._fewest_to_narrow(plainest_first, allowed.by_both, down_to=len(cases))
        writing = effort.OF_A_LIST + effort.OF_A_CASE * len(cases)
        recalling = effort.LIST_PREMISE_FACTOR * effort.of_recalling(premises)
        argument = Argument.LIST_SETS if self._of_sets else Argument.LIST_CODES
        return Deduction(
            argument, (clue,), premises, effort=tried + writing + recalling, cases=cases
        )

    def _facts_at_hand(self, ledger: Ledger, facts: Sequence[Fact], cases: int) -> list[Fact]:
        """The easiest facts that cut the cases down to a short list.

        Any other fact that gets proved on the way to those is included, since it costs nothing.
        """
        easiest_first = sorted(facts, key=lambda fact: effort_of(ledger.proofs[fact]))
        needed = self._fewest_to_narrow(easiest_first, cases, down_to=_MOST_CASES)
        deductions = set(ledger.proof_of(needed))
        return [fact for fact in facts if deductions.issuperset(ledger.proofs[fact])]

    def _fewest_to_narrow(
        self, facts: Sequence[Fact], cases: int, *, down_to: int
    ) -> tuple[Fact, ...]:
        """Just enough of the facts to leave at most `down_to` cases, preferring earlier facts.

        It goes back from the last fact to the first. A fact is kept only if too many cases would
        be left by all the facts before it, together with the later facts that have been kept.
        """
        left_before = self._cases_left_before_each(facts, cases)
        kept: list[Fact] = []
        left_by_kept = cases
        for fact in reversed(left_before):
            left_without_it = left_before[fact] & left_by_kept
            if left_without_it.bit_count() > down_to:
                kept.insert(0, fact)
                left_by_kept = self._code_sets.having(left_by_kept, fact)
        return tuple(kept)

    def _cases_left_before_each(self, facts: Sequence[Fact], cases: int) -> dict[Fact, int]:
        """Applies the facts in order, and returns the cases that were left just before each one.

        A fact that rules out no further case is left out.
        """
        left_before = {}
        left = cases
        for fact in facts:
            fewer = self._code_sets.having(left, fact)
            if fewer != left:
                left_before[fact] = left
                left = fewer
        return left_before


def tested(rules: Rules, clues: Sequence[Clue], listing: Deduction) -> Deduction:
    """Tests a list: strikes off each case that fails a clue, and concludes what the rest agree on.

    The clue that strikes off the most is always taken next, so that few clues are needed.
    """
    is_of_sets = listing.argument is Argument.LIST_SETS
    argument = Argument.TEST_SETS if is_of_sets else Argument.TEST_CODES
    left = list(listing.cases)
    used = []
    while True:
        left_by = {clue: passing(argument, left, clue) for clue in clues}
        strictest = min(clues, key=lambda clue: len(left_by[clue]))
        if left_by[strictest] == left:
            break
        left = left_by[strictest]
        used.append(strictest)
    return Deduction(
        argument,
        clues=tuple(used),
        premises=listing.premises,
        conclusions=_true_of_all(rules, left, is_of_sets=is_of_sets),
        effort=listing.effort + effort.OF_TESTING_BY_A_CLUE * len(used),
        cases=listing.cases,
        inside=(listing,),
    )


def passing(test: Argument, cases: Sequence[Code], clue: Clue) -> list[Code]:
    """The cases that would give the guess its counts. A set is judged only by the correct count."""
    if test is Argument.TEST_SETS:
        return [case for case in cases if score(case, clue.guess).correct == clue.correct]
    return [case for case in cases if clue.allows(case)]


def survivors(test: Deduction) -> list[Code]:
    """The cases that a test does not strike off."""
    cases = list(test.cases)
    for clue in test.clues:
        cases = passing(test.argument, cases, clue)
    return cases


def without_ruled_out(listing: Deduction, known: Iterable[Fact]) -> Deduction:
    """The list less each case that a known fact rules out. Those facts join its premises."""
    if listing.argument is Argument.LIST_SETS:
        known = [fact for fact in known if fact.place is None]
    cases = list(listing.cases)
    premises = list(listing.premises)
    in_a_fixed_order = sorted(known, key=str)  # Ties must be broken the same way on every run.
    for fact in sorted(in_a_fixed_order, key=_obscurity):
        if not all(fact.is_true_of(case) for case in cases):
            cases = [case for case in cases if fact.is_true_of(case)]
            premises.append(fact)
    return replace(listing, cases=tuple(cases), premises=tuple(premises))


def _true_of_all(rules: Rules, cases: Sequence[Code], *, is_of_sets: bool) -> tuple[Fact, ...]:
    """What the cases agree on: where numbers stand or, for sets, how many of each there are."""
    if not cases:
        return ()
    if is_of_sets:
        copies = [fact for number in rules.numbers for fact in copies_of(rules, number)]
        facts = [*copies, *opposites(copies)]
    else:
        facts = placings(cases[0])
    return tuple(fact for fact in facts if all(fact.is_true_of(case) for case in cases))


def _obscurity(fact: Fact) -> tuple[int, int]:
    """A sort key that puts first the premises that are easiest to read, and then that say most.

    "Position 2 is 4" is first, and "position 2 is not 4" is last. Between them come "two 4s", "a
    4", "no 4" and "no second 4", in that order.
    """
    if fact.place is not None:
        return (0, 0) if fact.holds else (3, 0)
    if fact.holds:
        return (1, -fact.copies)
    return (2, fact.copies)
