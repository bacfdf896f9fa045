"""Where an argument would be long: going through the few cases that are left."""

from collections.abc import Callable, Sequence
from itertools import combinations, combinations_with_replacement, permutations
from typing import NamedTuple

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.text.wording import digits, listing
from mastermind_tui.reasoning.facts import Fact, contents, placings
from mastermind_tui.reasoning.links import Clauses, Link, Use
from mastermind_tui.reasoning.phrases import guesses, statement

_MOST_LISTED = 6  # cases
_MOST_NAMED = 5  # guesses


class _Shortlist(NamedTuple):
    cases: list[Code]
    rows: list[int]  # the guesses that leave them, from 1


def by_sets(rules: Rules, turns: Sequence[Turn], code: Code) -> Link:
    """Which numbers the one code that fits has, from the sets that fit the counts of correct."""
    choose = combinations_with_replacement if rules.repeats else combinations
    cases = list(choose(rules.numbers, rules.length))
    sets = _shortlist(cases, turns, _suits_correct)
    ours = digits(tuple(sorted(code)))
    which = f"the numbers are {_any_of(sets.cases)}, in some order"
    reasons = [f"going by what is correct{_in(sets.rows)}, {which}"]
    if len(sets.cases) > 1:
        reasons.append(f"only {ours} has an order that gives every guess its counts")
    absent = [Fact(number, holds=False) for number in rules.numbers if number not in code]
    limits = [Fact(n, copies=code.count(n) + 1, holds=False) for n in set(code) if rules.repeats]
    facts = (*contents(rules, code), *absent, *limits)
    conclusion = statement(rules, contents(rules, code))
    return Link((), facts, _all(turns), lambda _: Clauses(reasons, conclusion), by_sets)


def by_orders(rules: Rules, turns: Sequence[Turn], code: Code) -> Link:
    """Where its numbers stand, once they are known."""
    cases = sorted(set(permutations(code)))
    orders = _shortlist(cases, turns, _suits_in_position)
    which = f"their order is {_any_of(orders.cases)}"
    reasons = [f"going by what is in position{_in(orders.rows)}, {which}"]
    if len(orders.cases) > 1:
        reasons.append("only one of these gives every guess its counts")
    uses = tuple(Use(fact, fact) for fact in contents(rules, code))
    clauses = Clauses(reasons, statement(rules, placings(code)))
    return Link(uses, tuple(placings(code)), _all(turns), lambda _: clauses, by_orders)


def _shortlist(
    cases: list[Code], turns: Sequence[Turn], suits: Callable[[Code, Turn], bool]
) -> _Shortlist:
    """Few enough cases to list, by as few guesses as it takes: the most telling comes first."""
    rows: list[int] = []
    while len(cases) > _MOST_LISTED:
        left = {n: [case for case in cases if suits(case, turn)] for n, turn in enumerate(turns, 1)}
        row = min(left, key=lambda number: len(left[number]))
        if left[row] == cases:
            break
        cases, rows = left[row], [*rows, row]
    return _Shortlist(cases, rows)


def _suits_correct(case: Code, turn: Turn) -> bool:
    return score(case, turn.guess).correct == turn.feedback.correct


def _suits_in_position(case: Code, turn: Turn) -> bool:
    return score(case, turn.guess).in_position == turn.feedback.in_position


def _in(rows: Sequence[int]) -> str:
    return f" in {guesses(rows)}" if 0 < len(rows) <= _MOST_NAMED else ""


def _any_of(cases: Sequence[Code]) -> str:
    return listing(map(digits, cases), "or") if len(cases) <= _MOST_LISTED else "one of several"


def _all(turns: Sequence[Turn]) -> frozenset[int]:
    return frozenset(range(1, len(turns) + 1))
