"""Hints that give the argument."""

from collections.abc import Sequence
from functools import lru_cache

from mastermind_tui.game.notes import NO_NOTES, Notes
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.advice import advice
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.offers import Offer, offers
from mastermind_tui.reasoning.solution import Solution
from mastermind_tui.reasoning.tallies.tally import Level
from mastermind_tui.reasoning.telling import Argument

__all__ = ["Argument", "next_step", "reasoned_hint"]

_REMINDERS = 3  # old facts that take turns


def reasoned_hint(rules: Rules, turns: Sequence[Turn], notes: Notes = NO_NOTES) -> Argument:
    """The easiest useful deduction that the notes lack, from the rows alone."""
    choose = _for_notes if notes else _for_memory
    offer = choose(offers(rules, turns, notes), len(turns))
    return offer.argument if offer else Argument(advice(rules, turns, notes))


def next_step(rules: Rules, turns: Sequence[Turn], known: Notes) -> Argument:
    """The first step of a puzzle's solution that has marks to add, or else the last."""
    steps = _solution(rules, tuple(turns))
    return next((step for step in steps if not step.crossed <= known), steps[-1])


def _for_notes(best_first: list[Offer], latest: int) -> Offer | None:
    """The best offer that can be noted. Any other would come back at every asking."""
    notable = (offer for offer in best_first if offer.argument.crossed)
    return next(notable, None) or _for_memory(best_first, latest)


def _for_memory(best_first: list[Offer], latest: int) -> Offer | None:
    """The offer for a player without notes: news first, and then old facts by turns."""
    news = [offer for offer in best_first if offer.new]
    recent = [offer for offer in best_first if latest in offer.argument.rows]
    if news or recent:
        return (news or recent)[0]
    if not (reminders := best_first[:_REMINDERS]):
        return None
    age = latest - max(reminders[0].argument.rows)
    return reminders[age % len(reminders)]


@lru_cache(maxsize=1)
def _solution(rules: Rules, turns: tuple[Turn, ...]) -> list[Argument]:
    code = rules.numbered_code(codes_of(rules).fitting(turns).bit_length() - 1)
    solution = Solution(rules, turns, code)
    level = next(level for level in reversed(Level) if solution.needs(level))
    return solution.steps(level) or [solution.by_trial()]
