"""The easiest proof of each fact that the tallies reach. This is Dijkstra's search."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from heapq import heappop, heappush
from itertools import count
from typing import Self

from mastermind_tui.game.marks.facts import Fact, implied
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Chain, Deduction, effort_of
from mastermind_tui.reasoning.tallies import Tally


class Ledger:
    """All that follows from some facts, each with its proof. It never changes once it is made."""

    def __init__(self, rules: Rules, tallies: Sequence[Tally], known: Iterable[Fact]) -> None:
        self._rules, self._board = rules, codes_of(rules)
        self._watching: dict[Fact, list[Tally]] = defaultdict(list)
        for tally in tallies:
            for fact in tally.facts:
                self._watching[fact].append(tally)
        # A set's order differs between runs, and the same rows must give the same proof.
        self.proofs: dict[Fact, Chain] = dict.fromkeys(sorted(known, key=str), ())
        self.codes = self._board.having(self._board.all, *self.proofs)  # These have all the facts.
        self.refutation: Chain = ()  # If the facts break a tally, this is the easiest way.
        self._follow(tallies)

    def after(self, deduction: Deduction) -> Self:
        """The ledger with one more deduction, and all that follows from it."""
        ledger = copy(self)
        ledger.proofs = dict(self.proofs)
        ledger._follow(ledger._enter(self.leading_to(deduction), set(self.proofs)))
        return ledger

    def proof_of(self, facts: Iterable[Fact]) -> Chain:
        return tuple(dict.fromkeys(each for fact in facts for each in self.proofs[fact]))

    def leading_to(self, deduction: Deduction) -> Chain:
        return (*self.proof_of(deduction.premises), deduction)

    def easiest(self, goals: Iterable[Fact]) -> Chain:
        """The proof of the easiest goal that follows and was not known, if there is one."""
        return min(filter(None, map(self.proofs.get, goals)), key=effort_of, default=())

    def _follow(self, woken: Sequence[Tally]) -> None:
        waiting: list[tuple[int, int, Chain]] = []
        known, order = set(self.proofs), count()
        while not self.refutation:
            for tally in woken:
                if deduction := tally.deduce(known):
                    chain = self.leading_to(deduction)
                    heappush(waiting, (effort_of(chain), next(order), chain))
            if not waiting:
                return
            woken = self._enter(heappop(waiting)[-1], known)

    def _enter(self, chain: Chain, known: set[Fact]) -> list[Tally]:
        """Takes in what a chain concludes, and says which tallies may now have more to add."""
        facts = chain[-1].facts
        if not facts:
            self.refutation = chain
        news = [fact for fact in facts if fact not in known]
        if any(fact.opposite in known for fact in news):
            return []  # The tally that this breaks will say so itself.
        self.codes = self._board.having(self.codes, *news)
        news = [each for fact in news for each in implied(self._rules, fact) if each not in known]
        known.update(news)
        self.proofs |= dict.fromkeys(news, chain)
        return list(dict.fromkeys(tally for fact in news for tally in self._watching[fact]))
