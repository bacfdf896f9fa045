"""Lists the few cases that one guess leaves, and tests them against the other guesses.

A *case* is a code or, where positions are left aside, a set of numbers in rising order. For
example, the list "only 5114 and 6115 can now give guess 2 its counts" is followed by the test
"guess 3 has one in position, but would get two from 6115, so the code is 5114".

A set of cases is held as an `int` with one bit for each case, as `reasoning.codes` describes. A
*ledger* holds the facts that are known so far, each with its proof. A *clue* is a played guess
with its counts. *Effort* scores how hard a deduction is to follow. A list or a test that leaves no
case is a *dead end*.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, contents, copy_facts_of, placings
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
# To make a list, a person goes through the cases that one of the guess's two counts allows, and
# checks each against the other count. Nobody would go through more cases than this.
_MOST_TRIED = 12


class _AllowedCases(NamedTuple):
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
        latest_clues = clues[-CLUES_COMBINED:]
        # A guess with none correct only rules its numbers out, so it needs no list.
        self._allowed = {clue: self._allowed_by(clue) for clue in latest_clues if clue.correct}
        # These cases would give at least one guess in `_allowed` the wrong count of correct.
        self._cases_failing_a_count = 0
        for allowed in self._allowed.values():
            self._cases_failing_a_count |= self._every_case & ~allowed.by_correct

    def useful_tests(self, ledger: Ledger) -> Iterator[Deduction]:
        """Lists the cases of each clue that leaves only a few, and yields the test of each list.

        A test is left out if it would not advance the proof.
        """
        if self._of_sets:
            # A set of numbers has no positions, so facts about positions do not apply to it.
            facts = [fact for fact in ledger.proofs if fact.place is None]
            left_by_ledger = self._code_sets.having(self._every_case, *facts)
        else:
            facts = list(ledger.proofs)
            left_by_ledger = ledger.codes
        for clue, allowed in self._allowed.items():
            if not self._is_worth_listing(left_by_ledger & allowed.by_both):
                continue
            listing = self._listing(ledger, clue, facts)
            if listing is not None:
                test = make_test(self._rules, self._clues, listing)
                if self._is_of_use(test, ledger, left_by_ledger):
                    yield test

    def _allowed_by(self, clue: Clue) -> _AllowedCases:
        """The cases that each count of a guess allows.

        A set of numbers has no positions, so the count in position allows every set.
        """
        content_facts = contents(self._rules, clue.guess)
        by_correct = self._code_sets.with_exactly(self._every_case, content_facts, clue.correct)
        by_position = self._every_case
        if not self._of_sets:
            position_facts = placings(clue.guess)
            by_position = self._code_sets.with_exactly(
                self._every_case, position_facts, clue.in_position
            )
        return _AllowedCases(by_correct, by_position, by_correct & by_position)

    def _is_worth_listing(self, case_bits: int) -> bool:
        """Whether the cases are few enough to list.

        Sets of numbers are worth listing only if a guess can then strike off at least one set.
        """
        if case_bits.bit_count() > _MOST_CASES:
            return False
        if self._of_sets:
            return bool(case_bits & self._cases_failing_a_count)
        return True

    def _is_of_use(self, test: Deduction, ledger: Ledger, left_by_ledger: int) -> bool:
        """Whether the test advances the proof.

        A dead end always does. Any other test must leave a case that the ledger leaves too. A test
        of sets must also conclude a new fact.
        """
        if test.is_dead_end:
            return True
        # A list is made from only some of the ledger's facts. So a case can survive the test even
        # though the ledger's other facts rule the case out.
        if not any(left_by_ledger & self._code_sets.only(case) for case in survivors(test)):
            return False
        if self._of_sets:
            return any(fact not in ledger.proofs for fact in test.conclusions)
        return True

    def _listing(self, ledger: Ledger, clue: Clue, facts: Sequence[Fact]) -> Deduction | None:
        """Lists the cases that this clue leaves, using the facts that are quickest to prove.

        Returns None if there are too few cases to make a list, or too many to go through.
        """
        allowed = self._allowed[clue]
        quick_facts = self._quickest_to_prove(ledger, facts, allowed.by_both)
        left_by_facts = self._code_sets.having(self._every_case, *quick_facts)
        cases = tuple(self._code_sets.each(left_by_facts & allowed.by_both))
        # To make the list, a person tries all the cases that one of the two counts allows,
        # choosing whichever count allows fewer.
        tried_count = min(
            (left_by_facts & allowed.by_correct).bit_count(),
            (left_by_facts & allowed.by_position).bit_count(),
        )
        if len(cases) < _FEWEST_CASES or tried_count > _MOST_TRIED:
            return None
        # The hint cites the premises, so it takes only enough readable facts to give the same list.
        readable_first = sorted(quick_facts, key=_reading_rank)
        premises = self._fewest_to_narrow(readable_first, allowed.by_both, down_to=len(cases))
        trying_effort = effort.OF_TRYING_A_CASE * tried_count
        writing_effort = effort.OF_A_LIST + effort.OF_A_CASE * len(cases)
        recalling_effort = effort.LIST_PREMISE_FACTOR * effort.of_recalling(premises)
        total_effort = trying_effort + writing_effort + recalling_effort
        argument = Argument.LIST_SETS if self._of_sets else Argument.LIST_CODES
        return Deduction(argument, (clue,), premises, effort=total_effort, cases=cases)

    def _quickest_to_prove(
        self, ledger: Ledger, facts: Sequence[Fact], case_bits: int
    ) -> list[Fact]:
        """The facts that cut the cases down to a short list with the least effort of proof.

        The result also has any other of the `facts` that the same deductions prove, since using
        such a fact takes no further proof.
        """
        quickest_first = sorted(facts, key=lambda fact: effort_of(ledger.proofs[fact]))
        needed_facts = self._fewest_to_narrow(quickest_first, case_bits, down_to=_MOST_CASES)
        deductions = set(ledger.proof_of(needed_facts))
        return [fact for fact in facts if deductions.issuperset(ledger.proofs[fact])]

    def _fewest_to_narrow(
        self, facts: Sequence[Fact], case_bits: int, *, down_to: int
    ) -> tuple[Fact, ...]:
        """Just enough of the facts to leave at most `down_to` cases, in their given order.

        Earlier facts are preferred, so it goes from last to first, and keeps a fact only if too
        many cases would be left without it.
        """
        cases_before_each = self._cases_left_before_each(facts, case_bits)
        kept_facts: list[Fact] = []
        left_by_kept_facts = case_bits
        for fact, left_by_earlier_facts in reversed(cases_before_each.items()):
            # Without this fact, there remain all the earlier facts and the later ones kept so far.
            left_without_it = left_by_earlier_facts & left_by_kept_facts
            if left_without_it.bit_count() > down_to:
                kept_facts.insert(0, fact)
                left_by_kept_facts = self._code_sets.having(left_by_kept_facts, fact)
        return tuple(kept_facts)

    def _cases_left_before_each(self, facts: Sequence[Fact], case_bits: int) -> dict[Fact, int]:
        """Applies the facts in order, and returns the cases that were left just before each one.

        A fact that rules out no further case is left out.
        """
        left_before = {}
        left = case_bits
        for fact in facts:
            fewer = self._code_sets.having(left, fact)
            if fewer != left:
                left_before[fact] = left
                left = fewer
        return left_before


def make_test(rules: Rules, clues: Sequence[Clue], listing: Deduction) -> Deduction:
    """Tests the cases of a list against the clues, and returns the test as a deduction.

    Each case that fails a clue is struck off, and the conclusions are the facts on which the
    remaining cases agree. The clue that strikes off the most cases is always taken next, so that
    few clues are needed.
    """
    is_of_sets = listing.argument is Argument.LIST_SETS
    argument = Argument.TEST_SETS if is_of_sets else Argument.TEST_CODES
    cases_left = list(listing.cases)
    clues_used = []
    while True:
        passing_each_clue = {clue: passing(argument, cases_left, clue) for clue in clues}
        strictest_clue = min(clues, key=lambda clue: len(passing_each_clue[clue]))
        if passing_each_clue[strictest_clue] == cases_left:
            break  # No clue strikes off any more cases.
        cases_left = passing_each_clue[strictest_clue]
        clues_used.append(strictest_clue)
    return Deduction(
        argument,
        clues=tuple(clues_used),
        premises=listing.premises,
        conclusions=_true_of_all(rules, cases_left, is_of_sets=is_of_sets),
        effort=listing.effort + effort.OF_TESTING_BY_A_CLUE * len(clues_used),
        cases=listing.cases,
        inside=(listing,),
    )


def passing(kind_of_test: Argument, cases: Sequence[Code], clue: Clue) -> list[Code]:
    """The cases that would give the guess its counts. A set is judged only by the correct count."""
    if kind_of_test is Argument.TEST_SETS:
        return [case for case in cases if score(case, clue.guess).correct == clue.correct]
    return [case for case in cases if clue.allows(case)]


def survivors(test: Deduction) -> list[Code]:
    """The cases that a test does not strike off."""
    cases = list(test.cases)
    for clue in test.clues:
        cases = passing(test.argument, cases, clue)
    return cases


def without_ruled_out(listing: Deduction, known: Iterable[Fact]) -> Deduction:
    """A copy of the list without the cases that the known facts rule out.

    Each fact that is used to rule out a case is added to the list's premises. The facts that are
    easiest to read are used first.
    """
    if listing.argument is Argument.LIST_SETS:
        known = [fact for fact in known if fact.place is None]  # A set has no positions.
    cases = list(listing.cases)
    premises = list(listing.premises)
    # `known` may be a set, whose order can vary from run to run. Sorting by text first makes
    # equally readable facts come in the same order every time.
    in_a_fixed_order = sorted(known, key=str)
    for fact in sorted(in_a_fixed_order, key=_reading_rank):
        agreeing_cases = [case for case in cases if fact.is_true_of(case)]
        if len(agreeing_cases) < len(cases):
            cases = agreeing_cases
            premises.append(fact)
    return replace(listing, cases=tuple(cases), premises=tuple(premises))


def _true_of_all(rules: Rules, cases: Sequence[Code], *, is_of_sets: bool) -> tuple[Fact, ...]:
    """The facts that are true of every case, or no facts if there are no cases.

    For codes, the facts say where numbers stand. For sets, they say how many copies of each number
    there are.
    """
    if not cases:
        return ()
    if is_of_sets:
        copy_facts = [fact for number in rules.numbers for fact in copy_facts_of(rules, number)]
        facts = [*copy_facts, *opposites(copy_facts)]
    else:
        facts = placings(cases[0])  # Whatever is true of all the codes is true of the first.
    return tuple(fact for fact in facts if all(fact.is_true_of(case) for case in cases))


class _Kind(IntEnum):
    """The kinds of fact, from the easiest to read to the hardest."""

    PLACED = auto()  # "Position 2 is 4."
    PRESENT = auto()  # "There is a 4", or "there are two 4s".
    ABSENT = auto()  # "There is no 4", or "there is no second 4".
    BARRED = auto()  # "Position 2 is not 4."


def _reading_rank(fact: Fact) -> tuple[_Kind, int]:
    """A sort key that puts readable facts first: by kind, and then the fact that says more."""
    if fact.place is not None:
        kind = _Kind.PLACED if fact.is_positive else _Kind.BARRED
        return (kind, 0)  # All the facts of such a kind say equally much.
    if fact.is_positive:
        return (_Kind.PRESENT, -fact.copies)  # "Two 4s" says more than "a 4".
    return (_Kind.ABSENT, fact.copies)  # "No 4" says more than "no second 4".
