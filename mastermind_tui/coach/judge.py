"""The one judge of a guess, for the review, the exercises and the statistics alike.

A guess passes if it keeps the method or is within a trifle of the best. Otherwise the method
repairs it, and the solver only measures what that gains. If the solver chose the repair, every
rule would seem to work.
"""

from bisect import bisect_left
from typing import NamedTuple

from mastermind_tui.coach.method import FEW, Habit, Method
from mastermind_tui.coach.review.report import Judgement, Verdict
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, contradictions
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import so_many, spelled
from mastermind_tui.solver.comparison import Comparison, Gap, comparisons, remembering
from mastermind_tui.solver.strategy import best

_VERDICTS = (Verdict.GOOD, Verdict.WEAK, Verdict.MISTAKE, Verdict.BLUNDER)
_GUESSES_LOST = (0.1, 0.449, 0.849)  # The bounds between those. The first is a trifle.


class Ruling(NamedTuple):
    judgement: Judgement
    comparison: Comparison
    gain: Gap  # What the better guess gains, if one is named.


def judge_last(rules: Rules, turns: tuple[Turn, ...]) -> Judgement:
    [last] = comparisons(rules, turns, remembering(best), first=len(turns))
    return judge(last).judgement


def judge(comparison: Comparison) -> Ruling:
    position, guess, gap = comparison.position, comparison.turn.guess, comparison.gap
    method = Method(position.rules, position.turns)
    better, gain = (comparison.coach.guess, gap) if _matters(gap) else (None, Gap())
    slip, blamed = method.broken_by(guess) if better else None, None
    if slip:
        repair = method.repair(guess)
        # A rule is not to blame for what the method itself would have lost.
        unavoidable = comparison.gap_of(repair)
        if _matters(saved := gap - unavoidable if _matters(unavoidable) else gap):
            blamed, better, gain = slip, repair, saved
    verdict = _verdict_on(gain) if slip else _passing_verdict(comparison)
    judgement = Judgement(
        turn=comparison.turn,
        verdict=verdict,
        habit=blamed,
        reason=method.fault(guess) if blamed else _reason(comparison, method, verdict),
        broken=frozenset(contradictions(guess, position.turns)),
        better=better,
        remedy=_remedy(better, method, blamed) if better else "",
        before=len(position.codes),
        after=len(comparison.after.codes),
        codes=tuple(position.listed(FEW)),
    )
    return Ruling(judgement, comparison, gain)


def _verdict_on(loss: Gap) -> Verdict:
    return _VERDICTS[bisect_left(_GUESSES_LOST, round(loss.cost, 3))]


def _matters(loss: Gap) -> bool:
    """Whether it is more than a trifle."""
    return not _verdict_on(loss).passes


def _passing_verdict(comparison: Comparison) -> Verdict:
    if comparison.gap:
        return Verdict.GOOD
    return Verdict.BEST if comparison.exact or comparison.splits_alike else Verdict.ABOUT_AS_GOOD


def _reason(comparison: Comparison, method: Method, verdict: Verdict) -> str:
    """The reason for the verdict on a guess that no rule is blamed for."""
    position, guess = comparison.position, comparison.turn.guess
    codes, most = so_many(method.size, "code"), position.most_left(guess)
    effect = f"leaves at most {spelled(most)} of the {codes}"
    if most == 1:
        effect = f"tells the {codes} apart"
    if not verdict.passes:
        return f"{method.fault(guess)} But here the method would have done little better."
    if method.broken_by(guess) is Habit.FIT:
        return f"{method.fault(guess)} But it was a fine probe: it {effect}."
    if method.size == 1:
        return "It was the only code that still fitted."
    if position.left == 1:
        return f"On the last guess, each of the {codes} that fitted was as good as any."
    if _matters(comparison.gap):
        return f"It kept the method: it {effect}."
    if verdict is not Verdict.BEST:
        return f"It was close to the best: it {effect}."
    praise = "No guess was better" if comparison.proven else "The coach knows no better guess"
    return f"{praise}: it {effect}."


def _remedy(better: Code, method: Method, blamed: Habit | None) -> str:
    if blamed:
        return f"Better was {chips(*better)}: it {method.virtue(better)}."
    why = "which leaves less to do"
    if method.broken_by(better) is Habit.FIT:
        why = "a probe: a guess that cannot be the code, but tells you more"
    return f"Beyond the method, better was {chips(*better)}, {why}."
