"""A puzzle's grade, and its solution in steps that a person can follow."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from mastermind_tui.game.notes import Notes
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.wording import digits
from mastermind_tui.reasoning.facts import Fact, implied, marks, places_in, placings, strongest
from mastermind_tui.reasoning.phrases import guesses, positions
from mastermind_tui.reasoning.proofs import Deduction, Prover
from mastermind_tui.reasoning.tallies import tallies
from mastermind_tui.reasoning.tallies.tally import Level
from mastermind_tui.reasoning.telling import Argument, needed, tell

_MOST_SUPPOSITIONS = 2
_ASKING = 14  # the effort of one more step, whatever it says


class _Move(NamedTuple):
    argument: Argument
    learnt: list[Fact]
    recalled: list[Fact]
    eliminated: list[Fact]  # positions that it settles by crossing out the last rival


class Solution:
    def __init__(self, rules: Rules, turns: Sequence[Turn], code: Code) -> None:
        self._rules, self._turns, self._code = rules, turns, code
        self._answer = placings(code)
        self._tallies = tallies(rules, turns)

    def needs(self, level: Level) -> bool:
        """Whether the rules below this level fall short of the code, however long one goes on."""
        if level is Level.COUNTING:
            return True
        prover = Prover(self._rules, [each for each in self._tallies if each.level < level], inf)
        return not any(all(fact in prover.costs for fact in self._answer) for _ in prover.deduce())

    def steps(self, level: Level) -> list[Argument]:
        """Short steps to the code by the rules up to this level, or none if they get stuck."""
        moves = list(self._moves(level))
        if not self._is_solved([fact for move in moves for fact in move.learnt]):
            return []
        return [move.argument for move in self._without_detours(moves)]

    def by_trial(self) -> Argument:
        """For rows that have no short solution, such as a puzzle saved by another version."""
        rows = range(1, len(self._turns) + 1)
        text = (
            f"No short argument follows, but only one code gives {guesses(rows)} their counts. "
            f"So the code is {digits(self._code)}."
        )
        return Argument(text, frozenset(rows), marks(self._rules, self._answer))

    def _moves(self, level: Level) -> Iterator[_Move]:
        prover = Prover(self._rules, [each for each in self._tallies if each.level <= level])
        suppositions = _MOST_SUPPOSITIONS if level is Level.SUPPOSING else 0
        known: list[Fact] = []
        if opening := self._opening():
            known = opening.learnt
            yield opening
        while not self._is_solved(known):
            move = self._best(prover.deduce(known), known)
            if not move and suppositions:
                suppositions -= 1
                move = self._best(self._refutations(prover), known)
            if not move:
                return
            known = strongest(self._rules, [*known, *move.learnt])
            yield move

    def _is_solved(self, known: Sequence[Fact]) -> bool:
        return all(fact in known for fact in self._answer)

    def _opening(self) -> _Move | None:
        """The rows with none in position all say the same, so they share a step."""
        rows = {
            row: guess
            for row, (guess, (correct, in_position)) in enumerate(self._turns, 1)
            if correct and not in_position
        }
        facts = [fact.opposite for guess in rows.values() for fact in placings(guess)]
        crossed = marks(self._rules, facts)
        if len(rows) < 2 or self._left_by(crossed):
            return None
        text = (
            f"{guesses(list(rows)).capitalize()} have none in position. "
            "So each of their numbers can be crossed out where it stands."
        )
        return _Move(Argument(text, frozenset(rows), crossed), facts, [], [])

    def _refutations(self, prover: Prover) -> Iterator[Deduction]:
        """Only those that settle a position or a number: one mark is not worth a supposition."""
        absent = [Fact(n, holds=False) for n in self._rules.numbers if n not in self._code]
        for fact in (*self._answer, *absent):
            if fact not in prover.costs and (step := prover.refute(fact.opposite)):
                yield step

    def _best(self, steps: Iterable[Deduction], known: list[Fact]) -> _Move | None:
        """Of the short arguments, the one that crosses out most for its cost."""
        rules = self._rules
        noted = marks(rules, known)
        gains = {step: _marks_of(rules, _certain(step)) - noted for step in steps}
        fruitful = [
            step for step, gain in gains.items() if gain - _marks_of(rules, _certain(step)[:-1])
        ]
        fruitful.sort(key=lambda step: (step.cost + _ASKING) / len(gains[step]))
        moves = (self._move(step, known) for step in fruitful)
        return next((move for move in moves if move.argument.short), None)

    def _move(self, last: Deduction, known: list[Fact]) -> _Move:
        """Each step of the proof says all that it finds, so that no later move need repeat it."""
        rules, said = self._rules, needed(last)
        learnt: list[Fact] = []
        for step in _certain(last):
            old = {each for fact in (*known, *learnt) for each in implied(rules, fact)}
            finds = [f for f in step.facts if f not in old and (f.holds or marks(rules, [f]))]
            said[step] = strongest(rules, [*said.get(step, ()), *finds])
            learnt += said[step]
        left = self._left_by(marks(rules, [*known, *learnt]))
        eliminated = [fact for fact in left if fact not in (*known, *learnt)]
        learnt += eliminated
        ending = _leaves(eliminated, places_in(said[last])) if eliminated else ""
        if self._is_solved(left):
            ending += f"{':' if eliminated else ', and'} the code is {digits(self._code)}"
        argument = Argument(tell(rules, last, said, ending), last.rows, marks(rules, learnt))
        recalled = [step.facts[0] for step in last.proof if step.recalled]
        return _Move(argument, learnt, recalled, eliminated)

    def _left_by(self, crossed: Notes) -> list[Fact]:
        """The positions in which these marks leave one number."""
        return [fact for fact in self._answer if marks(self._rules, [fact]) <= crossed]

    def _without_detours(self, moves: list[_Move]) -> list[_Move]:
        """Only the moves that settle a position, and those that a later one leans on."""
        kept: list[_Move] = []
        wanted = set(self._answer)
        rivals: Notes = frozenset()
        for move in reversed(moves):
            if wanted.intersection(move.learnt) or move.argument.crossed & rivals:
                kept.insert(0, move)
                wanted.update(move.recalled)
                rivals |= marks(self._rules, move.eliminated)
        return kept


def _certain(last: Deduction) -> list[Deduction]:
    """The steps of a proof that hold outside any supposition, and are not just recalled."""
    earlier = last.proof[:-1]
    return [*(step for step in earlier if step.tally and not step.hypothetical), last]


def _marks_of(rules: Rules, steps: Iterable[Deduction]) -> Notes:
    return marks(rules, (fact for step in steps for fact in step.facts))


def _leaves(eliminated: Sequence[Fact], places_just_named: list[int]) -> str:
    if len(eliminated) == 1 and places_in(eliminated) == places_just_named:
        return f", which leaves only {eliminated[0].number} there"
    left = (
        f"{number} for {positions(places_in(fact for fact in eliminated if fact.number == number))}"
        for number in dict.fromkeys(fact.number for fact in eliminated)
    )
    return f", which leaves only {', and only '.join(left)}"
