"""Builds a guess as a person would: mark what is sure, say what earned a count, and follow it.

The guess is chosen beforehand, so what is said never leads to a dead end.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb

from mastermind_tui.coach.method import Habit, Method
from mastermind_tui.game.facts import Fact, contents, copies_of, places_in, placings
from mastermind_tui.game.rules import Code
from mastermind_tui.game.text.wording import spelled
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.links import Clauses, Link, Step, Use
from mastermind_tui.reasoning.planner import Planner
from mastermind_tui.reasoning.steps import merged

_QUICK = 26  # The cost of about two easy inferences. Anything harder is said, and not proved.


def building(method: Method, known: frozenset[Fact]) -> list[Step]:
    """Steps in which each number of the method's guess is proved, assumed or filled in."""
    rules, guess = method.rules, method.guess
    planner, board = Planner(rules, method.turns, known), codes_of(rules)
    numbers, fitting = contents(rules, guess), board.fitting(method.turns)
    absent = [Fact(number, holds=False) for number in rules.numbers]
    goals = [fact for fact in (*absent, *numbers, *placings(guess)) if board.prove(fitting, fact)]
    planner.prove(goals, _QUICK)
    for facts, by_place in (numbers, False), (placings(guess), True):
        while choices := list(_choices(method, planner.known, by_place=by_place)):
            _, link = min(choices, key=lambda choice: choice[0])
            planner.add(link)
            planner.prove(facts, _QUICK)
    steps = planner.steps({*goals, *numbers, *placings(guess)})
    return merged(rules, [*steps, *_placing_the_rest(method, planner.known)])


def _choices(
    method: Method, known: frozenset[Fact], *, by_place: bool
) -> Iterator[tuple[int, Link]]:
    """For each count that is not yet accounted for: in how many ways it could be, and ours."""
    for number, (row, (correct, in_position)) in enumerate(method.turns, 1):
        claims = placings(row) if by_place else contents(method.rules, row)
        held = [fact for fact in claims if fact in known]
        open_ = [fact for fact in claims if known.isdisjoint((fact, fact.opposite))]
        if not (chosen := [fact for fact in open_ if fact.is_true_of(method.guess)]):
            continue
        ways, count = comb(len(open_), len(chosen)), spelled(len(held + chosen))
        has = f"guess {number} has {count} {'in position' if by_place else 'correct'}"
        if correct == in_position and not by_place and not held:
            has, open_ = f"{has}, and in position", open_ + placings(row)
            chosen = [fact for fact in placings(row) if fact.is_true_of(method.guess)]
        subject = "it is" if len(chosen) == 1 else "they are"
        if held:
            has = f"{has}, counting {_named(row, held)}"
            subject = "the other is" if len(chosen) == 1 else "the others are"
        words = Clauses(f"{has}. Say {subject} {_named(row, chosen)}")
        facts = tuple(fact if fact.is_true_of(method.guess) else fact.opposite for fact in open_)
        uses = tuple(Use(fact, fact) for fact in held)
        yield ways, _assumption(uses, facts, number, words)


def _assumption(uses: tuple[Use, ...], facts: tuple[Fact, ...], row: int, words: Clauses) -> Link:
    return Link(uses, facts, frozenset({row}), lambda _: words, is_said=True)


def _named(row: Code, facts: Sequence[Fact]) -> str:
    if places := places_in(facts):
        return phrases.cells(row, places)
    [first, *others] = facts
    if not others and first.copies == 1 and row.count(first.number) > 1:
        return phrases.a(first.number)
    return phrases.the(facts)


def _placing_the_rest(method: Method, known: frozenset[Fact]) -> Iterator[Step]:
    """Once every count is accounted for: moves the numbers that were found, and fills the gaps."""
    rules = method.rules
    placed = Counter(fact.number for fact in placings(method.guess) if fact in known)
    found = Counter(n for n in rules.numbers for fact in copies_of(rules, n) if fact in known)
    loose, moved, filled = found - placed, list[Fact](), list[Fact]()
    for fact in placings(method.guess):
        if fact not in known:
            (moved if loose[fact.number] > 0 else filled).append(fact)
            loose[fact.number] -= 1
    if moved:
        them = "it" if len(moved) == 1 else "them"
        names = phrases.listed(fact.number for fact in moved)
        which = (
            f"the other {names}" if len(moved) == 1 and placed[moved[0].number] else f"the {names}"
        )
        where = f"Say {phrases.positions(places_in(moved))}"
        words = phrases.sentences(f"{which} must go where no guess has had {them}", where)
        yield Step(words, facts=tuple(moved), assumed=True)
    if filled:
        yield Step(
            _filling(method, [fact.number for fact in filled]), facts=tuple(filled), assumed=True
        )


def _filling(method: Method, numbers: list[int]) -> str:
    new = [number for number in numbers if number in method.untried]
    names = phrases.listed(numbers)
    if method.habit is Habit.NEW and new and len(set(new)) == len(new):
        return f"{Habit.NEW.value}: fill up with {names}."
    return f"The counts need nothing more, so fill up with {names}."
