"""List and test: name the few codes or sets of numbers that one row leaves, and strike them off."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from mastermind_tui.game.marks.facts import Fact, contents, copies_of, placings
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import score
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Argument, Deduction, Row, effort_of
from mastermind_tui.reasoning.ledger import Ledger
from mastermind_tui.reasoning.tallies import ROWS_COMBINED, effort_of_recalling

_MOST_CASES = 4
_MOST_TRIED = 12  # A person makes the list from one count, and will not go through more than this.
_A_LIST, _A_CASE, _A_ROW = 8, 4, 8  # These are efforts, as in `tallies`.


class Lister:
    """Lists codes or, if it leaves the positions aside, sets of numbers in rising order."""

    def __init__(self, rules: Rules, rows: Sequence[Row], *, of_sets: bool) -> None:
        self._rules, self._rows, self._of_sets = rules, rows, of_sets
        self._board = codes_of(rules)
        self._every = self._board.rising if of_sets else self._board.all
        self._by_count = {row: self._giving(row) for row in rows[-ROWS_COMBINED:] if row.correct}
        self._passing_all = self._every
        for row in rows:
            by_correct, by_position = self._by_count.get(row) or self._giving(row)
            self._passing_all &= by_correct & by_position
        # Listing sets is worth while only if some row would strike one off.
        self._misfits = reduce(or_, (self._every ^ each for each, _ in self._by_count.values()), 0)

    def tests(self, ledger: Ledger) -> Iterator[Deduction]:
        """A test for each row that leaves few enough cases, if it shows something new."""
        facts = [fact for fact in ledger.proofs if fact.place is None or not self._of_sets]
        left = self._board.having(self._every, *facts) if self._of_sets else ledger.codes
        for row, (by_correct, by_position) in self._by_count.items():
            cases = left & by_correct & by_position
            if cases.bit_count() > _MOST_CASES or (self._of_sets and not cases & self._misfits):
                continue
            if listing := self._listing(ledger, row, facts):
                test = tested(self._rules, self._rows, listing)
                if test.facts and not cases & self._passing_all:
                    continue  # What it leaves is ruled out already, by a fact that it does not use.
                if not (self._of_sets and test.facts and set(facts).issuperset(test.facts)):
                    yield test

    def _giving(self, row: Row) -> tuple[int, int]:
        """The cases that would give the row its correct, and those that suit its other count."""
        board, every = self._board, self._every
        by_correct = board.with_exactly(every, contents(self._rules, row.guess), row.correct)
        if self._of_sets:
            return by_correct, every
        return by_correct, board.with_exactly(every, placings(row.guess), row.in_position)

    def _listing(self, ledger: Ledger, row: Row, facts: Sequence[Fact]) -> Deduction | None:
        """The list that takes the least proving. It has no case that is plainly out by then."""
        board, (by_correct, by_position) = self._board, self._by_count[row]
        allowed = by_correct & by_position
        easiest_first = sorted(facts, key=lambda fact: effort_of(ledger.proofs[fact]))
        proved = set(ledger.proof_of(self._fewest(easiest_first, allowed, _MOST_CASES)))
        at_hand = [fact for fact in facts if proved.issuperset(ledger.proofs[fact])]
        left = board.having(self._every, *at_hand)
        cases = tuple(board.each(left & allowed))
        tried = min((left & by_correct).bit_count(), (left & by_position).bit_count())
        if len(cases) < 2 or tried > _MOST_TRIED:
            return None
        premises = self._fewest(sorted(at_hand, key=_obscurity), allowed, len(cases))
        effort = _A_LIST + _A_CASE * len(cases) + tried + 2 * effort_of_recalling(premises)
        kind = Argument.LIST_SETS if self._of_sets else Argument.LIST_CODES
        return Deduction(kind, (row,), premises, effort=effort, cases=cases)

    def _fewest(self, facts: Sequence[Fact], cases: int, most: int) -> tuple[Fact, ...]:
        """Just enough of the facts to leave so few of the cases. The earlier ones are preferred."""
        narrowing, left = [], cases
        for fact in facts:
            if (fewer := self._board.having(left, fact)) != left:
                narrowing.append((fact, left))
                left = fewer
        kept: tuple[Fact, ...] = ()
        for fact, left in reversed(narrowing):
            if (left & cases).bit_count() > most:
                kept, cases = (fact, *kept), self._board.having(cases, fact)
        return kept


def tested(rules: Rules, rows: Sequence[Row], listing: Deduction) -> Deduction:
    """Strikes cases off by as few rows as it can, and concludes what the rest agree on."""
    of_sets = listing.kind is Argument.LIST_SETS
    kind = Argument.TEST_SETS if of_sets else Argument.TEST_CODES
    left, used = list(listing.cases), []
    while True:
        row = min(rows, key=lambda row: len(passing(kind, left, row)))
        if passing(kind, left, row) == left:
            break
        left = passing(kind, left, row)
        used.append(row)
    facts, effort = _agreed(rules, left, of_sets), listing.effort + _A_ROW * len(used)
    return Deduction(kind, (*used,), listing.premises, facts, effort, listing.cases, (listing,))


def _agreed(rules: Rules, cases: Sequence[Code], of_sets: bool) -> tuple[Fact, ...]:
    if not cases:
        return ()
    facts = placings(cases[0])
    if of_sets:
        facts = [fact for n in rules.numbers for fact in copies_of(rules, n)]
        facts += [fact.opposite for fact in facts]
    return tuple(fact for fact in facts if all(map(fact.is_true_of, cases)))


def without_ruled_out(listing: Deduction, known: Iterable[Fact]) -> Deduction:
    """The list less each case that a known fact rules out. Those facts join its premises."""
    if listing.kind is Argument.LIST_SETS:
        known = [fact for fact in known if fact.place is None]
    cases = list(listing.cases)
    premises = list(listing.premises)
    for fact in sorted(known, key=lambda fact: (_obscurity(fact), str(fact))):
        if not all(fact.is_true_of(case) for case in cases):
            cases = [case for case in cases if fact.is_true_of(case)]
            premises.append(fact)
    return replace(listing, cases=tuple(cases), premises=tuple(premises))


def passing(test: Argument, cases: Sequence[Code], row: Row) -> list[Code]:
    """The cases that would give the row its counts. A set of numbers has none in position."""
    counts = 1 if test is Argument.TEST_SETS else 2
    wanted = (row.correct, row.in_position)[:counts]
    return [case for case in cases if score(case, row.guess)[:counts] == wanted]


def _obscurity(fact: Fact) -> tuple[bool, bool, int]:
    """A placed number is the plainest premise, and a position that a number is not in the least."""
    is_barred = fact.place is not None and not fact.holds
    return is_barred, fact.place is None, -fact.copies if fact.holds else fact.copies
