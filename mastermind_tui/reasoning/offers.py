"""All that a hint could say in a position, and how much each would be worth."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mastermind_tui.game.notes import Notes
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.facts import Fact, Group, marks, places_in, places_of, strongest
from mastermind_tui.reasoning.proofs import BUDGET, Deduction, Prover
from mastermind_tui.reasoning.tallies import tallies
from mastermind_tui.reasoning.tallies.tally import Inference
from mastermind_tui.reasoning.telling import Argument, needed, tell, tell_leftover

# Worth is on the scale of `Tally.effort`, and was set by reading hints.
_A_MARK, _MOST_MARKS, _A_POSITION = 4, 5, 4
_A_NUMBER_FOUND, _A_GROUP, _A_LIMIT = -6, -12, -28  # none of these can be noted
_A_TURN_OF_AGE, _OLDEST = 8, 4
_LEAST_MERIT = _A_MARK - BUDGET  # one mark by the longest proof: what is worth less is not said
_AT_ONCE = 20  # the effort of two counts, or of one comparison


class Offer(NamedTuple):
    argument: Argument
    new: bool  # it did not follow before the latest guess
    merit: int


def offers(rules: Rules, turns: Sequence[Turn], notes: Notes) -> list[Offer]:
    """The short arguments whose conclusions the notes lack, best first."""
    position = _Position(rules, turns, notes)
    short = [offer for offer in (*position.facts(), *position.groups()) if offer.argument.short]
    return sorted(short, key=lambda offer: -offer.merit)


class _Position:
    def __init__(self, rules: Rules, turns: Sequence[Turn], notes: Notes) -> None:
        self._rules, self._notes, self._latest = rules, notes, len(turns)
        self._codes = codes = codes_of(rules)
        self._before = codes.fitting(turns[:-1])
        self._fitting = self._before & codes.fitting(turns[-1:])
        self._noted = codes.left_by(notes)
        self._prover = Prover(rules, tallies(rules, turns))
        self._deduced = list(self._prover.deduce())
        earlier = [tally for tally in self._prover.tallies if self._latest not in tally.rows]
        self._earlier = Prover(rules, earlier, _AT_ONCE)

    def facts(self) -> Iterator[Offer]:
        rules = self._rules
        for step, own in self._conclusions():
            if facts := self._worth_saying(step, own):
                said = facts if step.sources else self._in_full(step, facts)
                text = tell(rules, step, {**needed(step), step: said})
                argument = Argument(text, step.rows, marks(rules, said))
                notable = [fact for fact in facts if marks(rules, [fact])]
                yield from self._offer(argument, notable or facts, self._worth(facts) - step.cost)

    def groups(self) -> Iterator[Offer]:
        prover = self._prover
        for tally in prover.tallies:
            leftover = tally.leftover(prover.costs)
            if leftover and self._notes_lack(leftover.group):
                step = prover.step(tally, Inference(leftover.premises, ()))
                argument = Argument(tell_leftover(self._rules, step, leftover), step.rows)
                vagueness = 2 * min(len(leftover.group.facts), 4)
                yield from self._offer(argument, [leftover.group], _A_GROUP - vagueness - step.cost)

    def _offer(
        self, argument: Argument, claims: Sequence[Fact | Group], merit: int
    ) -> Iterator[Offer]:
        if merit < _LEAST_MERIT:
            return
        new = not all(self._codes.prove(self._before, claim) for claim in claims)
        age = 0 if new else min(1 + self._latest - max(argument.rows), _OLDEST)
        yield Offer(argument, new, merit - _A_TURN_OF_AGE * age)

    def _conclusions(self) -> Iterator[tuple[Deduction, list[Fact]]]:
        """Each deduction with the facts that are its own, the earlier rows' first."""
        for step in list(self._earlier.deduce()):
            yield step, self._easiest_by(step, self._earlier)
        for step in (*self._deduced, *self._refutations()):
            own = self._easiest_by(step, self._prover)
            yield step, [fact for fact in own if fact not in self._earlier.costs]

    def _easiest_by(self, step: Deduction, prover: Prover) -> list[Fact]:
        """The step's conclusions that have no easier proof."""
        facts = strongest(self._rules, step.facts)
        return [fact for fact in facts if prover.costs.get(fact, step.cost) >= step.cost]

    def _refutations(self) -> Iterator[Deduction]:
        """The suppositions that break a tally. Only what is false is tried."""
        for number in self._rules.numbers:
            for claim in (Fact(number), *places_of(self._rules, number)):
                for fact in (claim, claim.opposite):
                    if (
                        fact not in self._prover.costs
                        and self._codes.prove(self._fitting, fact)
                        and self._notes_lack(fact)
                        and (step := self._prover.refute(fact.opposite))
                    ):
                        yield step

    def _worth_saying(self, step: Deduction, own: Sequence[Fact]) -> list[Fact]:
        """The facts to say: not what the notes have, nor a limit as an aside."""
        rules = self._rules
        if not step.rows or sum(f.holds and f.place is None for f in step.facts) == rules.length:
            return []  # it is true of any code, or reads out a row that is all correct
        crossed = marks(rules, own)
        if crossed and crossed <= self._notes:
            return []  # the player has heard it
        found = {fact.number for fact in own if fact.holds}
        most = 1 if crossed else 2  # `no third 4` alone helps nobody
        return [f for f in own if (f.copies <= most or f.number in found) and self._notes_lack(f)]

    def _in_full(self, step: Deduction, facts: Sequence[Fact]) -> list[Fact]:
        """The facts with the marks that other rows give too, which would otherwise seem open."""
        rules, every = self._rules, strongest(self._rules, step.facts)
        return [fact for fact in every if fact in facts or marks(rules, [fact]) - self._notes]

    def _worth(self, facts: Sequence[Fact]) -> int:
        holding = [fact for fact in facts if fact.holds]
        if fresh := marks(self._rules, facts) - self._notes:
            return _A_MARK * min(len(fresh), _MOST_MARKS) + _A_POSITION * len(places_in(holding))
        return _A_NUMBER_FOUND if holding else _A_LIMIT

    def _notes_lack(self, claim: Fact | Group) -> bool:
        if isinstance(claim, Fact) and (crossed := marks(self._rules, [claim])):
            return not crossed <= self._notes
        return not self._codes.prove(self._noted, claim)
