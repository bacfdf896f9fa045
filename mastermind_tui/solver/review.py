"""Judges each guess of a game: the choice, and apart from it the luck."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.cost import LOSS, Answer, Outlook
from mastermind_tui.solver.estimate import estimated_cost
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import outcome_of
from mastermind_tui.solver.strategy import Strategy, best

_VERDICTS = ("best", "good", "weak", "mistake", "blunder")
# The most that each verdict but the last may cost.
_GUESSES_LOST = (0, 0.15, 0.4, 0.8)
_SHARE_OF_CHANCE_LOST = (0, 0.03, 0.1, 0.35)

_LUCK = ("very unlucky", "unlucky", "average", "lucky", "very lucky")
_LUCK_STEPS = (-0.75, -0.35, 0.35, 0.75)

_WORTH_FOLLOWING = 60  # codes; with so few, the fitted estimate is too coarse to judge by


class Step(NamedTuple):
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

    @property
    def verdict(self) -> str:
        share_lost = 1 - self.chosen.chance / self.best.chance if self.best.chance else 0
        guesses_lost = self.chosen.guesses - self.best.guesses
        worst = max(
            bisect_left(_SHARE_OF_CHANCE_LOST, share_lost), bisect_left(_GUESSES_LOST, guesses_lost)
        )
        return _VERDICTS[worst]


def review(rules: Rules, turns: tuple[Turn, ...]) -> list[Step]:
    return list(_steps(Position.of(rules), turns))


def _steps(position: Position, turns: tuple[Turn, ...]) -> Iterator[Step]:
    answers: dict[tuple[Turn, ...], Answer] = {}

    def solve(position: Position) -> Answer:
        """Judging one guess already solves the position in which the next was made."""
        if position.turns not in answers:
            answers[position.turns] = best(position)
        return answers[position.turns]

    for turn in turns:
        ideal, chosen = _compare(position, turn.guess, solve)
        if chosen.cost <= ideal.cost:
            ideal = chosen
        codes, after = len(position.codes), position.after(turn)
        sizes = position.class_sizes(turn.guess)
        yield Step(
            turn=turn,
            before=codes,
            after=len(after.codes),
            probe=not position.fits(turn.guess),
            best_guess=ideal.guess,
            best=Outlook.of(ideal.cost, codes),
            chosen=Outlook.of(chosen.cost, codes),
            proven=chosen.proven,
            last=position.left == 1,
            luck=_luck(sizes.tolist(), outcome_of(turn.feedback)),
            usual=float(sizes @ sizes) / codes,
        )
        position = after


def _compare(position: Position, guess: Code, solve: Strategy) -> tuple[Answer, Answer]:
    """The best guess and the player's, both measured in the same way."""
    ideal = solve(position)
    if guess == ideal.guess:
        return ideal, ideal
    if ideal.proven:
        return ideal, _followed_through(position, guess, solve)
    if len(position.codes) <= _WORTH_FOLLOWING:
        costs = [_followed_through(position, g, solve).cost for g in (ideal.guess, guess)]
    else:
        costs = [estimated_cost(position, g) for g in (ideal.guess, guess)]
    return ideal._replace(cost=costs[0]), Answer(guess, costs[1], proven=False)


def _followed_through(position: Position, guess: Code, solve: Strategy) -> Answer:
    """The cost of a guess, from the best answer to each feedback that it could get."""
    codes = len(position.codes)
    if position.left == 1:
        return Answer(guess, codes + LOSS * (codes - position.fits(guess)), proven=True)
    answers = [solve(after) for after in position.replies(guess) if not after.over]
    return Answer(guess, codes + sum(a.cost for a in answers), all(a.proven for a in answers))


def _luck(sizes: list[int], outcome: int) -> str | None:
    """By the share of codes whose feedback would have left more to do, less those leaving less."""
    if sizes[outcome] == sum(sizes):
        return None
    to_do = [*sizes[:-1], 0]  # the last outcome is the win
    worse = sum(size for size, left in zip(sizes, to_do, strict=True) if left > to_do[outcome])
    better = sum(size for size, left in zip(sizes, to_do, strict=True) if left < to_do[outcome])
    return _LUCK[bisect_left(_LUCK_STEPS, (worse - better) / sum(sizes))]
