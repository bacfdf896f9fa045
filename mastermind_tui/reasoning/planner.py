"""Chooses how to prove the code, or that a row cannot be finished.

The planner knows which codes fit, and so knows where it is going. Its work is to find a way there
that is easy to follow. It goes in stages. At each one, a ledger holds all that follows directly
from what has been shown, and the planner does two things:

- It looks for an *ending*: the ledger has the whole code or a dead end, or a short list of codes
  settles the matter. Each ending that it finds makes one whole proof.
- It moves on to the next stage. If it has no whole proof yet, it takes a *detour*: it tests a list
  of sets of numbers, or it supposes a fact that it knows to be false and follows the supposition
  to a dead end. If it already has a whole proof, it proves the easiest remaining position
  instead, in case the next stage has an easier ending.

When it cannot move on, the easiest of the whole proofs wins.

The *goals* are the facts that place each number of the code. There are no goals when the aim is a
*dead end*, which is a contradiction. An *idea* is a fact that might be supposed. A *chain* is a
series of deductions, and its *effort* scores how hard it is to follow. A *tier* is a class of
arguments: counting is the easiest, then combining, and then supposing.

Take the turns 4415=2,1 1412=3,2 1265=3,1, each written as guess=correct,in position. The first
ledger shows that the code has a 1 and a 2 but no 3, and it has no ending. The best detour is to
suppose a 5, which soon leaves no code, so there is no 5. The next ledger then finds the 4, and has
an ending: only four codes can give the second guess its counts, and the first guess strikes off all
but 1426.
"""

from collections.abc import Iterable, Sequence
from math import log2
from typing import NamedTuple

from mastermind_tui.game.marks.facts import (
    Fact,
    copy_facts_of,
    implied,
    placings,
    position_facts_of,
)
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning import effort
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import (
    Argument,
    Chain,
    Deduction,
    Tier,
    clues_of,
    effort_of,
    facts_of,
    premises_of,
)
from mastermind_tui.reasoning.ledger import Ledger
from mastermind_tui.reasoning.lists import Lister
from mastermind_tui.reasoning.pruning import pruned
from mastermind_tui.reasoning.quotas import quotas_of

# One unit of *work* is one search for an ending. The limits are on work rather than on time, so
# that a slow machine finds the same proof as a fast one.
_THOROUGH_WORK = 200  # Below this much work, any "say there is a 5" may have detours inside it.
_MOST_WORK = 600  # After this much, the planner supposes nothing more.
_NO_NESTING = 0  # As a limit on work, this allows no detour inside a supposition.


class _FalseIdeas(NamedTuple):
    """Facts that a person might suppose, and that the planner knows to be false."""

    presence_facts: list[Fact]  # These say that a number is in the code.
    detail_facts: list[Fact]  # These say that a number is repeated, or where it stands.


class Planner:
    """Finds proofs from the played turns, using no argument harder than the given tier."""

    def __init__(self, rules: Rules, turns: Sequence[Turn], tier: Tier = Tier.SUPPOSING) -> None:
        self.rules = rules
        self.clues = clues_of(turns)
        self._code_sets = codes_of(rules)
        self._fitting_codes = self._code_sets.fitting(turns)
        self._quotas = quotas_of(rules, self.clues, tier)
        self._may_suppose = tier is Tier.SUPPOSING
        # Listing cases belongs to the tier of supposing. Below that tier the listers are given no
        # clues, and so find nothing.
        clues_to_list = self.clues if self._may_suppose else []
        self._code_lister = Lister(rules, clues_to_list, of_sets=False)
        self._set_lister = Lister(rules, clues_to_list, of_sets=True)
        self._work_done = 0

    def fitting_with(self, facts: Iterable[Fact]) -> int:
        """The codes that fit the turns and make all these facts true, as a set of bits."""
        return self._code_sets.having(self._fitting_codes, *facts)

    def ledger(self, known: frozenset[Fact]) -> Ledger:
        """All that follows directly from the clues and these facts."""
        return Ledger(self.rules, self._quotas, known)

    def settle(self, given: frozenset[Fact]) -> Chain | None:
        """The easiest proof found of the code, starting from the given facts.

        At most one code may fit both the turns and the given facts. If no code fits, the proof ends
        in a dead end. Returns None if the proof needs arguments above the planner's tier, or if the
        search would take too long.
        """
        codes = self.fitting_with(given)
        goals = placings(self._code_sets.lowest(codes)) if codes else []
        chain_so_far = self._crossing_out(given)
        whole_proofs = []
        while True:
            ledger = self.ledger(given | facts_of(self.rules, chain_so_far))
            ending = self._ending(ledger, goals)
            if ending is not None:
                whole_proofs.append(pruned(self.rules, given, chain_so_far + ending, goals))
            # Until there is a whole proof, the way on is a detour. After that, it is to prove the
            # easiest remaining position, which may lead to an easier ending.
            if whole_proofs:
                next_chain = ledger.easiest(goals)
            else:
                next_chain = self._proved_detour(ledger, goals)
            if not next_chain:
                return min(whole_proofs, key=effort_of, default=None)
            chain_so_far += next_chain

    def _crossing_out(self, given: frozenset[Fact]) -> Chain:
        """The deductions that rule out the numbers of every guess that has none correct.

        A person would cross out those numbers before anything else, so every proof starts here.
        """
        ledger = self.ledger(given)
        absence_facts = []
        for clue in self.clues:
            if clue.correct == 0:
                absence_facts += [Fact(number, is_positive=False) for number in clue.guess]
        # If the given facts lead to a dead end, the ledger stops there, and may not have proved
        # every one of these numbers absent.
        proved_facts = [fact for fact in absence_facts if fact in ledger.proofs]
        return ledger.proof_of(proved_facts)

    def _ending(self, ledger: Ledger, goals: Sequence[Fact] = ()) -> Chain | None:
        """The easiest chain that finishes the proof without supposing, or None if there is none.

        A chain finishes the proof if it reaches a dead end, or if there are goals and it proves
        them all. Each call adds one unit to the work done.
        """
        self._work_done += 1
        if ledger.refutation:
            return ledger.refutation
        tests = list(self._code_lister.useful_tests(ledger))
        is_aim_a_dead_end = not goals
        if is_aim_a_dead_end:
            # A test of sets cannot place a number, but it can reach a dead end.
            tests += self._set_lister.useful_tests(ledger)
            tests = [test for test in tests if test.is_dead_end]
        # Each of these tests finishes the proof, by leaving only the code, or no case at all.
        endings = [ledger.leading_to(test) for test in tests]
        if goals and all(goal in ledger.proofs for goal in goals):
            endings.append(ledger.proof_of(goals))
        return min(endings, key=effort_of, default=None)

    def _proved_detour(self, ledger: Ledger, goals: Sequence[Fact]) -> Chain:
        """The proof of the best detour's premises, followed by the detour itself.

        The chain is empty if the tier forbids detours, or if no detour is found.
        """
        if not self._may_suppose:
            return ()
        detour = self._detour(ledger, goals, nest_until=_THOROUGH_WORK)
        return ledger.leading_to(detour) if detour is not None else ()

    def _detour(
        self, ledger: Ledger, goals: Sequence[Fact] = (), *, nest_until: int
    ) -> Deduction | None:
        """The most promising detour from this ledger, or None if the work runs out.

        It first tries testing sets of numbers, and supposing that a number is in the code. If
        neither gives a detour, it tries supposing repeats and positions.

        A supposition that a number is in the code may have further detours inside it, until the
        total work done reaches `nest_until`. Only the last resort, below, may go on for longer.
        """
        ideas = self._false_ideas(ledger)
        detours = list(self._set_lister.useful_tests(ledger))
        detours += self._refutations(ledger, ideas.presence_facts, nest_until=nest_until)
        if not detours:
            detours = self._refutations(ledger, ideas.detail_facts, nest_until=_NO_NESTING)
        if detours:
            return min(detours, key=lambda detour: self._estimated_effort(ledger, detour, goals))
        # As a last resort, one idea is tried again with the highest limit on work. The idea that
        # leaves the fewest codes is probably the nearest to a dead end.
        candidates = ideas.presence_facts or ideas.detail_facts
        narrowest_idea = min(candidates, key=lambda idea: _code_count_after(ledger, idea))
        return self._refutation(ledger, narrowest_idea, nest_until=_MOST_WORK)

    def _false_ideas(self, ledger: Ledger) -> _FalseIdeas:
        """The facts that are false of every code that fits, but that the ledger has not settled."""
        codes = ledger.codes & self._fitting_codes
        ideas = _FalseIdeas(presence_facts=[], detail_facts=[])
        for number in self.rules.numbers:
            for fact in (
                *copy_facts_of(self.rules, number),
                *position_facts_of(self.rules, number),
            ):
                is_settled = fact in ledger.proofs or fact.opposite in ledger.proofs
                if is_settled or self._code_sets.having(codes, fact):
                    continue  # The fact is already decided, or is true of some code that fits.
                if fact == Fact(number):  # This says only that the number is in the code.
                    ideas.presence_facts.append(fact)
                else:
                    ideas.detail_facts.append(fact)
        return ideas

    def _refutations(
        self, ledger: Ledger, ideas: Sequence[Fact], *, nest_until: int
    ) -> list[Deduction]:
        """Tries to refute each of the ideas, and returns the refutations that succeed."""
        attempts = [self._refutation(ledger, idea, nest_until=nest_until) for idea in ideas]
        return [attempt for attempt in attempts if attempt is not None]

    def _refutation(self, ledger: Ledger, idea: Fact, *, nest_until: int) -> Deduction | None:
        """Supposes an idea, follows it to a dead end, and returns a deduction that denies it.

        Detours may be taken inside the supposition, until the total work done reaches `nest_until`.
        Returns None if no dead end is found.
        """
        if self._work_done > _MOST_WORK:
            return None
        supposition = _supposing(idea)
        trial_ledger = ledger.after(supposition)
        while True:
            if chain_to_dead_end := self._ending(trial_ledger):
                return self._taking_back(ledger, supposition, chain_to_dead_end)
            if self._work_done >= nest_until:
                return None
            detour = self._detour(trial_ledger, nest_until=_NO_NESTING)
            if detour is None:
                return None
            trial_ledger = trial_ledger.after(detour)

    def _taking_back(
        self, ledger: Ledger, supposition: Deduction, chain_to_dead_end: Chain
    ) -> Deduction:
        """The deduction that a supposition is false, because it leads to a dead end.

        The result's `inside` holds the supposition, and then the deductions that lead from the
        supposition to the dead end. Facts that the ledger had proved before the supposition are not
        proved again. Any of those facts that are needed become the result's premises.
        """
        [idea] = supposition.conclusions
        known = frozenset(ledger.proofs)
        up_to_supposition = {*ledger.proof_of(known), supposition}
        consequences = [
            deduction for deduction in chain_to_dead_end if deduction not in up_to_supposition
        ]
        known_with_idea = known.union(implied(self.rules, idea))
        inside = (supposition, *pruned(self.rules, known_with_idea, consequences))
        return Deduction(
            Argument.TAKE_BACK,
            premises=tuple(fact for fact in premises_of(inside) if fact in known),
            conclusions=(idea.opposite,),
            effort=effort_of(inside),
            inside=inside,
        )

    def _estimated_effort(self, ledger: Ledger, detour: Deduction, goals: Sequence[Fact]) -> float:
        """Estimates the effort of finishing the proof by way of this detour. Lower is better."""
        way_there = ledger.leading_to(detour)
        ledger_there = ledger.after(detour)
        ending = self._ending(ledger_there, goals)
        if ending is not None:
            return effort_of({*way_there, *ending})  # A deduction in both chains counts once.
        # No ending follows the detour. The estimate assumes that each further stage halves the
        # number of codes, and that one last stage ends the proof.
        code_count = ledger_there.codes.bit_count()
        halvings = log2(code_count + 1)  # The count may be 0, which has no logarithm.
        stages_left = halvings + 1
        return effort_of(way_there) + effort.OF_HALVING_THE_CODES * stages_left


def _supposing(idea: Fact) -> Deduction:
    return Deduction(Argument.SUPPOSE, conclusions=(idea,), effort=effort.OF_A_SUPPOSITION)


def _code_count_after(ledger: Ledger, idea: Fact) -> int:
    """How many codes agree with the ledger after the idea and its consequences are added."""
    return ledger.after(_supposing(idea)).codes.bit_count()
