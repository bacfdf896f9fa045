"""The easiest proof of each fact that the quotas reach.

This is Dijkstra's search, with facts for places and effort for distance. Each quota that can
deduce something offers a proof: the proofs of its premises, and then its own deduction. The
easiest offer is entered, which may wake other quotas to make offers. That goes on until none is
left, or until a quota is broken.

Say that 1122 has none correct, and 1134 has two. With nothing known, the first guess offers "there
is no 1 or 2", at an effort of 12. Entering that wakes the second, which needs two of its numbers
and has only two left. It offers "the code has a 3 and a 4" at 13, or 25 with the proof before it.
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
    """A proof that waits to be entered. The easiest sorts first, and then the oldest."""

    effort: int
    serial: int
    proof: Chain


class Ledger:
    """All that follows from some facts, each with its proof. It never changes once it is made."""

    def __init__(self, rules: Rules, quotas: Sequence[Quota], known: Iterable[Fact]) -> None:
        self._rules = rules
        self._board = codes_of(rules)
        self._quotas_counting: dict[Fact, list[Quota]] = defaultdict(list)
        for quota in quotas:
            for fact in quota.facts:
                self._quotas_counting[fact].append(quota)
        # The facts are sorted, since the same rows must give the same proof on every run.
        self.proofs: dict[Fact, Chain] = dict.fromkeys(sorted(known, key=str), ())
        self.codes = self._board.having(self._board.all, *self.proofs)  # These have all the facts.
        self.refutation: Chain = ()  # If the facts break a quota, this is the easiest way.
        self._follow(quotas)

    def after(self, deduction: Deduction) -> Self:
        """A new ledger with one more deduction, and all that follows from it."""
        ledger = copy(self)
        ledger.proofs = dict(self.proofs)
        woken = ledger._enter(self.leading_to(deduction), known=set(self.proofs))
        ledger._follow(woken)
        return ledger

    def proof_of(self, facts: Iterable[Fact]) -> Chain:
        """The proofs of these facts, one after another, with no deduction twice."""
        deductions = (deduction for fact in facts for deduction in self.proofs[fact])
        return tuple(dict.fromkeys(deductions))

    def leading_to(self, deduction: Deduction) -> Chain:
        """The proof of a deduction's premises, and then the deduction."""
        return (*self.proof_of(deduction.premises), deduction)

    def easiest(self, goals: Iterable[Fact]) -> Chain:
        """The proof of the easiest goal that follows and was not known, if there is one."""
        proofs = [self.proofs[goal] for goal in goals if self.proofs.get(goal)]
        return min(proofs, key=effort_of, default=())

    def _follow(self, woken: Sequence[Quota]) -> None:
        """Enters all that follows, easiest first, starting from what these quotas deduce."""
        known = set(self.proofs)
        offers: list[_Offer] = []
        serials = count()
        while not self.refutation:
            for quota in woken:
                if deduction := quota.deduce(known):
                    proof = self.leading_to(deduction)
                    heappush(offers, _Offer(effort_of(proof), next(serials), proof))
            if not offers:
                return
            woken = self._enter(heappop(offers).proof, known)

    def _enter(self, proof: Chain, known: set[Fact]) -> list[Quota]:
        """Records what a proof concludes, in `known` too. Returns the quotas that this wakes."""
        last = proof[-1]
        if last.is_dead_end:
            self.refutation = proof
            return []
        conclusions = [fact for fact in last.conclusions if fact not in known]
        if any(fact.opposite in known for fact in conclusions):
            return []  # The quota that this breaks will say so itself.
        self.codes = self._board.having(self.codes, *conclusions)
        woken: list[Quota] = []
        for conclusion in conclusions:
            for fact in implied(self._rules, conclusion):
                if fact not in known:
                    known.add(fact)
                    self.proofs[fact] = proof
                    woken += self._quotas_counting[fact]
        return list(dict.fromkeys(woken))
