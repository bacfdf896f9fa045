"""The one judge of a guess, for the review, the exercises and the statistics alike.

The method says which rule a guess breaks, and which is the nearest guess that keeps them all. The
solver only measures what that repair gains. If it chose the repair, every rule would seem to work.
"""

from bisect import bisect_left
from typing import NamedTuple

from mastermind_tui.coach.method import FEW, Habit, Method
from mastermind_tui.coach.review.report import Judgement, Split, Verdict
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, contradictions
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.wording import so_many, spelled
from mastermind_tui.solver.comparison import Comparison, Gap, comparisons, remembering
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import FEEDBACKS
from mastermind_tui.solver.strategy import best

_VERDICTS = (Verdict.GOOD, Verdict.WEAK, Verdict.MISTAKE, Verdict.BLUNDER)
# The most that each of those but the last may lose, in either measure. The first is a trifle.
_GUESSES_LOST = (0.1, 0.4, 0.8)
_SHARE_OF_CHANCE_LOST = (0.03, 0.1, 0.35)
_PROBE = "a guess that cannot be the code, but tells you more"


class Ruling(NamedTuple):
    judgement: Judgement
    gain: Gap  # What the repair gains. It is nothing unless a rule is blamed.


def judge_last(rules: Rules, turns: tuple[Turn, ...]) -> Judgement:
    [last] = comparisons(rules, turns, remembering(best), first=len(turns))
    return judge(last).judgement


def judge(comparison: Comparison, alphabet: Alphabet = NUMBERS) -> Ruling:
    """Blames a rule if the guess breaks it, and the repair gains more than a trifle."""
    position, guess = comparison.position, comparison.turn.guess
    method = Method(position.rules, position.turns)
    broken, near_best = method.broken_by(guess), not _severity(comparison.gap)
    better, gain = None if near_best else comparison.coach.guess, Gap()
    if broken and not near_best:
        repair = method.repair(guess)
        if _severity(found := comparison.gain_of(repair)):
            better, gain = repair, found
    if gain and better:
        reason = method.fault(guess, alphabet)
        remedy = f"Better was {alphabet.spell(better)}: it {method.virtue(better)}."
    else:
        reason = _merit(comparison, method, alphabet)
        remedy = _remark(position, better, alphabet) if better else ""
    judgement = Judgement(
        turn=comparison.turn,
        verdict=_verdict(comparison, gain),
        habit=broken if gain else None,
        near_best=near_best,
        reason=reason,
        broken=frozenset(contradictions(guess, position.turns)),
        better=better,
        remedy=remedy,
        before=len(position.codes),
        after=len(comparison.after.codes),
        split=_split(position, guess),
        better_split=_split(position, better) if better else (),
        codes=tuple(position.listed(FEW)),
    )
    return Ruling(judgement, gain)


def decided_by_chance(gap: Gap) -> bool:
    """Whether the chance to win is the measure by which a guess lost more."""
    return _severity(Gap(share_of_chance=gap.share_of_chance)) == _severity(gap)


def _severity(gap: Gap) -> int:
    """The index of the verdict for such a loss, by the worse measure. A trifle is 0."""
    return max(
        bisect_left(_GUESSES_LOST, round(gap.guesses, 2)),
        bisect_left(_SHARE_OF_CHANCE_LOST, gap.share_of_chance),
    )


def _verdict(comparison: Comparison, gain: Gap) -> Verdict:
    if comparison.gap:
        return _VERDICTS[_severity(gain)]
    return Verdict.BEST if comparison.exact or comparison.splits_alike else Verdict.ABOUT_AS_GOOD


def _merit(comparison: Comparison, method: Method, alphabet: Alphabet) -> str:
    """The reason for the verdict on a guess that no rule is blamed for."""
    position, guess, gap = comparison.position, comparison.turn.guess, comparison.gap
    codes, most = so_many(method.size, "code"), position.most_left(guess)
    broken = method.broken_by(guess)
    leaves = f"leaves at most {spelled(most)} of the {codes}"
    if most == 1:
        leaves = f"tells the {codes} apart"
    if broken is Habit.FIT:
        fault = method.fault(guess, alphabet)
        if _severity(gap):
            return f"{fault} But the nearest guess by the method does little better."
        return f"{fault} But it was a fine probe, played for what it tells: it {leaves}."
    if method.size == 1:
        return "It was the only code that still fitted."
    if position.left == 1:
        return f"On the last guess, each of the {codes} that fitted was as good as any."
    if _severity(gap):
        return f"It {'did about as well as' if broken else 'kept'} the method: it {leaves}."
    if _verdict(comparison, Gap()) is not Verdict.BEST:
        return f"It was close to the best: it {leaves}."
    praise = "No guess was better" if comparison.proven else "The coach knows no better guess"
    return f"{praise}: it {leaves}."


def _remark(position: Position, better: Code, alphabet: Alphabet) -> str:
    """Names a guess that does better than the method asks of a player."""
    why = "which leaves less to do" if position.fits(better) else f"a probe: {_PROBE}"
    return f"Beyond the method, better still was {alphabet.spell(better)}, {why}."


def _split(position: Position, guess: Code) -> Split:
    sizes = zip(FEEDBACKS, position.class_sizes(guess).tolist(), strict=False)
    groups = [(feedback, size) for feedback, size in sizes if size]
    return tuple(sorted(groups, key=lambda group: -group[1]))
