"""The review's figures, for programs that were written against a release. The game asks `coach`."""

from functools import cached_property
from typing import NamedTuple

from mastermind_tui.coach.analysis.luck import luck_of
from mastermind_tui.coach.analysis.verdicts import verdict, verdict_on
from mastermind_tui.coach.report import Verdict
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.comparison import Comparison, Gap, comparisons, remembering
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.strategy import best


class _Figures(NamedTuple):
    turn: Turn
    before: int  # codes that fit
    after: int
    probe: bool  # the guess could not be the code
    best_guess: Code
    best: Outlook
    chosen: Outlook
    proven: bool
    last: bool  # no guess was left after this one
    luck: str | None  # None when only one feedback was possible
    usual: float  # codes that this guess leaves, on average


class Step(_Figures):
    """One guess of a game. Its verdict is no field, so that it unpacks as it always has."""

    @cached_property
    def verdict(self) -> Verdict:
        return verdict_on(Gap.between(self.best, self.chosen))


def review(rules: Rules, turns: tuple[Turn, ...]) -> list[Step]:
    return [_step(each) for each in comparisons(rules, turns, remembering(best))]


def _step(comparison: Comparison) -> Step:
    position, turn = comparison.position, comparison.turn
    step = Step(
        turn=turn,
        before=len(position.codes),
        after=len(comparison.after.codes),
        probe=not position.fits(turn.guess),
        best_guess=comparison.ideal.guess,
        best=comparison.best,
        chosen=comparison.chosen,
        proven=comparison.proven,
        last=position.left == 1,
        luck=luck_of(position, turn),
        usual=position.usually_left(turn.guess),
    )
    step.verdict = verdict(comparison)  # which allows for the error of an estimate
    return step
