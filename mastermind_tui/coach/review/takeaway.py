"""The lesson of a game: the rule that cost the most, or why there is none."""

from collections.abc import Sequence

from mastermind_tui.coach.review.amounts import in_guesses
from mastermind_tui.coach.review.report import Judgement
from mastermind_tui.coach.review.verdicts import decided_by_chance
from mastermind_tui.game.text import wording
from mastermind_tui.reasoning.phrases import guesses
from mastermind_tui.solver.comparison import Comparison, chance_kept

_MOST_NAMED = 9  # guesses: as many as the end dialog has room for


def lesson(culprits: Sequence[Comparison], costliest: Comparison, judged: Judgement) -> str:
    """For the guesses that broke one rule or, with no rule, for all that had a cost."""
    numbers = [comparison.number for comparison in culprits]
    named = guesses(numbers) if len(numbers) <= _MOST_NAMED else f"{len(numbers)} guesses"
    named, loss = named.capitalize(), _loss(culprits)
    if judged.habit:
        return f"{judged.habit.value}. {named} broke this rule, and cost {loss}."
    fits = costliest.position.fits
    if judged.better and fits(judged.turn.guess) and not fits(judged.better):
        loss += ": a probe would have told more"
    return f"No rule was to blame. {named} cost {loss}."


def praise(game: Sequence[Comparison], *, gave_up: bool, lost: bool) -> str:
    """For a game in which no guess had a cost that matters."""
    faultless = not any(comparison.gap for comparison in game)
    if gave_up:
        return "Giving up was your only real mistake: the code could still be broken."
    if lost:
        return f"That was bad luck: you played {'perfectly' if faultless else 'well'}."
    if not faultless:
        return "Well played: every guess was the best, or close to it."
    if all(comparison.proven for comparison in game):
        return "Perfect play: you found the best guess every time."
    return "You played as well as the coach, on every guess."


def _loss(culprits: Sequence[Comparison]) -> str:
    gaps = [comparison.gap for comparison in culprits]
    if not all(map(decided_by_chance, gaps)):
        by_chance = any(map(decided_by_chance, gaps))
        return in_guesses(sum(gap.cost if by_chance else gap.guesses for gap in gaps))
    kept = chance_kept(gaps)
    if not kept:
        return "your chance to win"
    exact = all(comparison.exact for comparison in culprits)
    return f"{wording.percent(1 - kept) if exact else 'some'} of your chance to win"
