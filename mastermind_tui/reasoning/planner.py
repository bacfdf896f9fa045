"""Chooses how to prove the code, or that a row cannot be finished."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from math import log2

from mastermind_tui.game.marks.facts import Fact, copies_of, implied, places_of, placings
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Argument, Chain, Deduction, Tier, effort_of, facts_of
from mastermind_tui.reasoning.ledger import Ledger
from mastermind_tui.reasoning.lists import Lister
from mastermind_tui.reasoning.tallies import rows_of, tallies

_A_DEAD_END = 20  # This is the effort of saying something, and of taking it back.
_A_HALVING = 60  # This is a guess at the effort that it will take to halve the codes left.
# Work is counted in ledgers and not in time, so that a thread is the same on every machine.
_THOROUGH_WORK, _MOST_WORK = 200, 600


class Planner:
    """Finds arguments from some rows, with no kind that is above its tier."""

    def __init__(self, rules: Rules, turns: Sequence[Turn], tier: Tier = Tier.SUPPOSING) -> None:
        self.rules, self.rows, self._board = rules, rows_of(turns), codes_of(rules)
        self._fitting = self._board.fitting(turns)
        self._tallies, self._work = tallies(rules, self.rows, tier), 0
        self._may_suppose = tier is Tier.SUPPOSING
        listed = self.rows if self._may_suppose else []
        self._codes, self._sets = (Lister(rules, listed, of_sets=each) for each in (False, True))

    def fitting_with(self, facts: Iterable[Fact]) -> int:
        """The set of the codes that fit the rows, and have these facts."""
        return self._board.having(self._fitting, *facts)

    def ledger(self, known: frozenset[Fact]) -> Ledger:
        return Ledger(self.rules, self._tallies, known)

    def settle(self, given: frozenset[Fact]) -> Chain | None:
        """The way from these facts to the one code that they leave or, if none, to a dead end.

        It proves one position at a time, and at each stage looks for a short cut to the end.
        There is no way if the tier is too low, or if the search would take too long.
        """
        left = self.fitting_with(given)
        goals = placings(self._board.lowest(left)) if left else []
        # Anyone begins by crossing out the rows with none correct.
        blank = [Fact(n, holds=False) for row in self.rows if not row.correct for n in row.guess]
        ledger = self.ledger(given)
        so_far = ledger.proof_of(fact for fact in blank if fact in ledger.proofs)
        ways = []
        while True:
            ledger = self.ledger(given | facts_of(self.rules, so_far))
            if (ending := self._ending(ledger, goals)) is not None:
                ways.append(needed(self.rules, given, so_far + ending, goals))
            if ways:
                onward = ledger.easiest(goals)
            else:
                detour = self._detour(ledger, goals, is_thorough=True)
                onward = ledger.leading_to(detour) if detour else ()
            if not onward:
                return min(ways, key=effort_of, default=None)
            so_far += onward

    def _ending(self, ledger: Ledger, goals: Sequence[Fact] = ()) -> Chain | None:
        """The easiest way to the goals or to a dead end, if there is one with no supposing."""
        self._work += 1
        if ledger.refutation:
            return ledger.refutation
        tests = list(self._codes.tests(ledger))
        if not goals:
            # A test that leaves a case standing is no dead end, even under a false supposition.
            tests = [test for test in (*tests, *self._sets.tests(ledger)) if not test.facts]
        endings = [ledger.leading_to(test) for test in tests]
        if goals and all(goal in ledger.proofs for goal in goals):
            endings.append(ledger.proof_of(goals))
        return min(endings, key=effort_of, default=None)

    def _detour(
        self, ledger: Ledger, goals: Sequence[Fact] = (), *, is_thorough: bool = False
    ) -> Deduction | None:
        """The most promising thing to try where nothing follows. Numbers come before positions.

        A thorough search follows each number to its end, even through further suppositions.
        """
        if not self._may_suppose:
            return None
        numbers, others = self._false_ideas(ledger)
        detours = [*self._sets.tests(ledger), *self._dead_ends(ledger, numbers, is_thorough)]
        if detours := detours or self._dead_ends(ledger, others):
            return min(detours, key=lambda detour: self._outlook(ledger, detour, goals))
        boldest = min(numbers or others, key=lambda f: ledger.after(_idea(f)).codes.bit_count())
        return self._dead_end(ledger, boldest, _MOST_WORK)

    def _false_ideas(self, ledger: Ledger) -> tuple[list[Fact], list[Fact]]:
        """What a person might suppose in vain: that a number is in, or twice, or in a position."""
        rules, left = self.rules, ledger.codes & self._fitting
        ideas = [
            fact
            for number in rules.numbers
            for fact in (*copies_of(rules, number), *places_of(rules, number))
            if ledger.proofs.keys().isdisjoint((fact, fact.opposite))
            and not self._board.having(left, fact)
        ]
        numbers = [fact for fact in ideas if fact == Fact(fact.number)]
        return numbers, [fact for fact in ideas if fact not in numbers]

    def _dead_ends(
        self, ledger: Ledger, ideas: Sequence[Fact], is_thorough: bool = False
    ) -> list[Deduction]:
        patience = _THOROUGH_WORK if is_thorough else 0
        return list(filter(None, (self._dead_end(ledger, idea, patience) for idea in ideas)))

    def _dead_end(self, ledger: Ledger, fact: Fact, patience: int) -> Deduction | None:
        """Supposes a fact and follows it. Until so much work is done, it may suppose again."""
        if self._work > _MOST_WORK:
            return None
        rules, idea = self.rules, _idea(fact)
        trial = ledger.after(idea)
        while not (refutation := self._ending(trial)):
            if self._work >= patience or not (detour := self._detour(trial)):
                return None
            trial = trial.after(detour)
        known, before = frozenset(ledger.proofs), {idea, *ledger.proof_of(ledger.proofs)}
        chain = [each for each in refutation if each not in before]
        inside = idea, *needed(rules, known.union(implied(rules, fact)), chain)
        premises = dict.fromkeys(f for each in inside for f in each.premises if f in known)
        facts, effort = (fact.opposite,), effort_of(inside)
        return Deduction(Argument.TAKE_BACK, (), tuple(premises), facts, effort, inside=inside)

    def _outlook(self, ledger: Ledger, detour: Deduction, goals: Sequence[Fact]) -> float:
        """The effort of getting to the end by this detour, as far as that can be foreseen."""
        chain, after = ledger.leading_to(detour), ledger.after(detour)
        if (ending := self._ending(after, goals)) is not None:
            return effort_of({*chain, *ending})
        return effort_of(chain) + _A_HALVING * log2(2 + 2 * after.codes.bit_count())


def needed(
    rules: Rules, known: frozenset[Fact], chain: Sequence[Deduction], goals: Collection[Fact] = ()
) -> Chain:
    """The chain without each deduction, and each lesser fact, that the rest can do without."""
    gives = {each: facts_of(rules, [each]) for each in chain}

    def is_sound(rest: Sequence[Deduction]) -> bool:
        facts = set(known)
        for each in rest:
            if not facts.issuperset(each.premises):
                return False
            facts |= gives[each]
        return facts.issuperset(goals)

    for spare in reversed(chain):
        if spare.facts and is_sound(rest := [each for each in chain if each is not spare]):
            chain = rest
    used = {*goals, *(fact for each in chain for fact in each.premises)} - known
    trimmed = []
    for each in chain:
        facts = [fact for fact in each.facts if fact not in known]
        if each.kind is not Argument.OVERLAP:  # That says "nothing from outside" for all its facts.
            facts = [f for f in facts if _is_plain(f) or used.intersection(implied(rules, f))]
        trimmed.append(replace(each, facts=tuple(facts)))
        known |= facts_of(rules, trimmed[-1:])
        used -= known
    return tuple(trimmed)


def _is_plain(fact: Fact) -> bool:
    """Whether a player would mark it anyway: a number is in, or out, or stands somewhere."""
    return fact.holds or (fact.place is None and fact.copies == 1)


def _idea(fact: Fact) -> Deduction:
    return Deduction(Argument.SUPPOSE, facts=(fact,), effort=_A_DEAD_END)
