"""The better guess for one that cost something, and the rule of the method that explains the cost.

A repair is the nearest guess that keeps a rule. The solver only measures it: had it a say in the
choice, every rule would seem to work.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mastermind_tui.coach.method import (
    FEW,
    Habit,
    Variety,
    answers,
    deciding_habit,
    keeping,
)
from mastermind_tui.coach.review.verdicts import matters
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.facts import contents, placings
from mastermind_tui.solver.comparison import Comparison
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.position import Position

_ENOUGH = 0.5  # of the cost, to be recovered


class Better(NamedTuple):
    guess: Code
    outlook: Outlook
    habit: Habit | None  # the rule that it keeps and the player's guess broke


def better_guess(comparison: Comparison) -> Better | None:
    """A repair if one works, or else the plainest guess that does. None if the cost is a trifle."""
    if not matters(comparison.gap):
        return None
    tried = {comparison.turn.guess}
    for guess, habit in _candidates(comparison):
        if guess in tried:
            continue
        tried.add(guess)
        outlook = comparison.outlook_after(guess)
        left = comparison.gap_to(outlook)
        recovered = round(1 - left.cost / comparison.gap.cost, 6)  # exactly half is common
        if recovered >= _ENOUGH and (habit or not matters(left)):
            return Better(guess, outlook, habit)
    return Better(comparison.coach.guess, comparison.best, None)


def _candidates(comparison: Comparison) -> Iterator[tuple[Code, Habit | None]]:
    """The repairs, each with the rule that it would blame, and then the method's own guess."""
    position, guess = comparison.position, comparison.turn.guess
    rules, fits = position.rules, position.fits(guess)
    habit, fitting, kept = _method(rules, position.telling)
    if position.left == 1:
        habit, kept = Habit.FIT, fitting
    lowest = codes_of(rules).lowest
    if not fits:
        nearest = _nearest(rules, fitting, guess)
        yield lowest(nearest & kept or nearest), Habit.FIT
    repair = lowest(_nearest(rules, kept, guess))
    # A guess that failed only to fit is not blamed for the other rule, which its repair keeps too.
    yield repair, habit if fits or _falls_short(habit, position, guess, repair) else Habit.FIT
    yield lowest(kept), None


@lru_cache(maxsize=1)  # wasted guesses leave the position as it was
def _method(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Habit, int, int]:
    """The deciding rule, the codes that fit, and those of them that keep it."""
    habit = deciding_habit(rules, turns)
    return habit, keeping(Habit.FIT, rules, turns), keeping(habit, rules, turns)


@lru_cache(maxsize=2)  # a guess that is played again has the same two repairs
def _nearest(rules: Rules, among: int, guess: Code) -> int:
    """The codes that keep the most of the guess in position, and then the most of its numbers."""
    for facts in placings(guess), contents(rules, guess):
        among = codes_of(rules).nearest(among, facts, len(facts))
    return among


def _falls_short(habit: Habit, position: Position, guess: Code, repair: Code) -> bool:
    """Whether the guess does worse than its repair by what this rule counts."""
    if habit is Habit.APART:
        codes = position.listed(FEW)
        return answers(guess, codes) < answers(repair, codes)
    had, wanted = (Variety.of(each, position.rules, position.turns) for each in (guess, repair))
    return had < wanted
