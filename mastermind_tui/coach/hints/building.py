"""Builds a guess as a person would: mark what is sure, say what earned a count, and follow it.

The guess is chosen beforehand, so what is said never leads to a dead end.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb

from mastermind_tui.game.marks.facts import Fact, contents, placings
from mastermind_tui.game.rules import Code
from mastermind_tui.reasoning.deduction import Argument, Chain, Deduction, effort_of, facts_of
from mastermind_tui.reasoning.planner import Planner, needed


def building(planner: Planner, given: frozenset[Fact], guess: Code, within: int) -> Chain:
    """Meets every count. What follows with no more effort than `within` is proved, and not said."""
    rules, chain = planner.rules, list[Deduction]()

    def known() -> frozenset[Fact]:
        return given | facts_of(rules, chain)

    def follow(goals: Sequence[Fact]) -> None:
        while (proof := planner.ledger(known()).easiest(goals)) and effort_of(proof) <= within:
            chain.extend(proof)

    absent = [Fact(number, holds=False) for number in rules.numbers]
    numbers, places = contents(rules, guess), placings(guess)
    follow([*absent, *numbers, *places])
    marked = facts_of(rules, (each for each in chain if each.rows)).intersection(absent)
    for goals in numbers, places:
        while choices := list(_choices(planner, known(), guess, by_place=goals is places)):
            chain.append(min(choices, key=lambda choice: choice.effort))
            follow(goals)
    chain += _move(known(), guess)
    return needed(rules, given, chain, marked | known().intersection([*numbers, *places]))


def _choices(
    planner: Planner, known: frozenset[Fact], guess: Code, *, by_place: bool
) -> Iterator[Deduction]:
    """What to say for each count that is not yet met. Its effort is the number of choices."""
    for row in planner.rows:
        is_placed = by_place or row.correct == row.in_position
        claims = placings(row.guess) if is_placed else contents(planner.rules, row.guess)
        held = tuple(fact for fact in claims if fact in known)
        open_ = [fact for fact in claims if known.isdisjoint((fact, fact.opposite))]
        if chosen := [fact for fact in open_ if fact.is_true_of(guess)]:
            others = [fact.opposite for fact in open_ if fact not in chosen and not is_placed]
            ways = comb(len(open_), len(chosen))
            yield Deduction(Argument.SAY, (row,), held, (*chosen, *others), ways)


def _move(known: frozenset[Fact], guess: Code) -> Iterator[Deduction]:
    """Gives a position to each number that has been found, and has none yet."""
    placed = [fact for fact in placings(guess) if fact in known]
    copies, moves = Counter(fact.number for fact in placed), {}
    for fact in placings(guess):
        if fact not in known:
            copies[fact.number] += 1
            if (copy := Fact(fact.number, copies=copies[fact.number])) in known:
                moves[copy] = fact
    if moves:
        twins = (fact for fact in placed if any(fact.number == copy.number for copy in moves))
        yield Deduction(Argument.MOVE, (), (*moves, *twins), (*moves.values(),))
