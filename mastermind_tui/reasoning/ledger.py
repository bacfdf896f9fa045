"""Finds the easiest proof of each fact that can be deduced from the quotas.

A *quota* says that at most so many of some facts are true. Once enough of those facts are known,
the quota deduces that the others are false. If too many are known, the quota is *broken*, and its
deduction is a dead end. A *proof* is a chain of deductions, and its *effort* scores how hard it is
to follow.

This is Dijkstra's search, with facts for places and effort for distance. Each quota that can deduce
something *offers* a proof: the proofs of its premises, and then its own deduction. The easiest
offer is *entered* in the ledger. Each new fact *wakes* the quotas that count it, which may then
make offers of their own. That goes on until no offer is left, or a dead end is entered.

Say that 1122 has none correct, and 1134 has two. With nothing known, the first guess offers "there
is no 1 or 2", at an effort of 12. Entering that proof wakes a quota of the second guess, which
needs two correct numbers and has only the 3 and 4 left. Deducing "the code has a 3 and a 4" takes
an effort of 13, so the whole proof is offered at 12 + 13 = 25.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, Self

from mastermind_tui.game.marks.facts import Fact, implied
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Chain, Deduction, effort_of
from mastermind_tui.reasoning.quota import Quota


class _Offer(NamedTuple):
    """A proof that waits to be entered. Offers sort by effort, and the older one wins a tie."""

    effort: int
    serial: int
    proof: Chain


class Ledger:
    """All that follows from some facts, with a proof of each. A ledger never changes once made."""

    def __init__(self, rules: Rules, quotas: Sequence[Quota], known: Iterable[Fact]) -> None:
        """Starts from the `known` facts, and enters everything that the quotas can then deduce."""
        self._rules = rules
        self._code_sets = codes_of(rules)
        # This maps each fact to the quotas that count the fact, and so are woken by it.
        self._quotas_counting: dict[Fact, list[Quota]] = defaultdict(list)
        for quota in quotas:
            for fact in quota.facts:
                self._quotas_counting[fact].append(quota)
        # The order of the facts decides ties between equally easy proofs. A set's order can vary,
        # so sorting keeps the hints the same on every run.
        known_in_order = sorted(known, key=str)
        # This maps each fact to its proof. A fact that is known from the start has an empty proof.
        self.proofs: dict[Fact, Chain] = dict.fromkeys(known_in_order, ())
        # These are the codes that agree with all the ledger's facts, as a set of bits.
        self.codes = self._code_sets.having(self._code_sets.all, *self.proofs)
        self.refutation: Chain = ()  # This is the easiest proof of a dead end, if there is one.
        self._follow(quotas)

    def after(self, deduction: Deduction) -> Self:
        """A copy of this ledger, extended by the deduction and by all that follows from it."""
        ledger = copy(self)
        ledger.proofs = dict(self.proofs)
        proof = self.leading_to(deduction)
        woken_quotas = ledger._enter(proof, known=set(self.proofs))
        ledger._follow(woken_quotas)
        return ledger

    def proof_of(self, facts: Iterable[Fact]) -> Chain:
        """The proofs of these facts, one after another, with no deduction twice."""
        deductions = (deduction for fact in facts for deduction in self.proofs[fact])
        return tuple(dict.fromkeys(deductions))

    def leading_to(self, deduction: Deduction) -> Chain:
        """The proof of a deduction's premises, and then the deduction."""
        return (*self.proof_of(deduction.premises), deduction)

    def easiest(self, goals: Iterable[Fact]) -> Chain:
        """The easiest proof of any one of the goals, or an empty chain if there is none.

        A goal that was known from the start has an empty proof, and is passed over.
        """
        proofs = [self.proofs[goal] for goal in goals if self.proofs.get(goal)]
        return min(proofs, key=effort_of, default=())

    def _follow(self, woken_quotas: Sequence[Quota]) -> None:
        """Collects offers from the woken quotas, enters the easiest offer, and repeats.

        It stops when no offer is left, or when a dead end has been entered.
        """
        known = set(self.proofs)
        offers: list[_Offer] = []
        serials = count()
        while not self.refutation:
            for quota in woken_quotas:
                if deduction := quota.deduce(known):
                    proof = self.leading_to(deduction)
                    heappush(offers, _Offer(effort_of(proof), next(serials), proof))
            if not offers:
                return
            easiest_offer = heappop(offers)
            woken_quotas = self._enter(easiest_offer.proof, known)

    def _enter(self, proof: Chain, known: set[Fact]) -> list[Quota]:
        """Enters a proof in the ledger, and returns the quotas that count any of its new facts.

        The caller keeps the ledger's facts in the set `known`, so the new facts are added to that
        set too. A proof that ends in a dead end is stored as the ledger's refutation instead.
        """
        last_deduction = proof[-1]
        if last_deduction.is_dead_end:
            self.refutation = proof
            return []
        conclusions = [fact for fact in last_deduction.conclusions if fact not in known]
        if any(fact.opposite in known for fact in conclusions):
            # This proof contradicts a known fact without saying why, so it is dropped. The same
            # contradiction breaks some quota, which will offer a proper dead end.
            return []
        self.codes = self._code_sets.having(self.codes, *conclusions)
        woken_quotas: list[Quota] = []
        for conclusion in conclusions:
            for fact in implied(self._rules, conclusion):
                if fact not in known:
                    known.add(fact)
                    self.proofs[fact] = proof
                    woken_quotas += self._quotas_counting[fact]
        return list(dict.fromkeys(woken_quotas))
