"""Measures each guess of a game against the coach's, both in the same way.

Where it is quick, a guess is *followed through*: its cost is the sum of the best answers to each
feedback that it could get. Elsewhere its cost is estimated from the sizes of its classes.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver import GUESSES_PER_WIN
from mastermind_tui.solver.cost import LOSS, Choice, Outlook
from mastermind_tui.solver.estimate import estimated_choice
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import Strategy

# An estimated gap of up to this much is ignored, since it may be only the estimate's error.
# Playing both guesses against every code shows a larger error in one case out of twenty.
_ERROR_IN_GUESSES = 0.07
_ERROR_IN_SHARE_OF_CHANCE = 0.1

# With few codes or few guesses left, the fitted estimate is too coarse to judge by.
_MOST_CODES_TO_FOLLOW = 60
_MOST_CODES_TO_FOLLOW_NEAR_THE_END = {1: math.inf, 2: math.inf, 3: 500}  # by guesses left
_PLENTY = 12  # Having more guesses left than this changes no answer.

Measure = Callable[[Code], Choice]  # It gives any guess in one position its cost.


@dataclass(frozen=True)
class Gap:
    """How much worse one guess is than another, by each of the two measures."""

    guesses: float = 0  # more, on average
    share_of_chance: float = 0  # lost: from a chance of 80% to one of 60% is 0.25

    @classmethod
    def between(cls, best: Outlook, chosen: Outlook) -> "Gap":
        share_lost = 1 - chosen.chance / best.chance if best.chance else 0
        more_guesses = chosen.guesses - best.guesses
        return cls(max(more_guesses, 0), max(share_lost, 0))

    def __sub__(self, other: "Gap") -> "Gap":
        guesses = self.guesses - other.guesses
        share = self.share_of_chance - other.share_of_chance
        return Gap(max(guesses, 0), max(share, 0))

    def __bool__(self) -> bool:
        return bool(self.guesses or self.share_of_chance)

    @property
    def cost(self) -> float:
        """Both measures as one, in guesses."""
        return self.guesses + GUESSES_PER_WIN * self.share_of_chance

    def beyond_error(self) -> "Gap":
        """The gap, without any measure that is small enough to be the estimate's error."""
        return Gap(
            self.guesses if self.guesses > _ERROR_IN_GUESSES else 0,
            self.share_of_chance if self.share_of_chance > _ERROR_IN_SHARE_OF_CHANCE else 0,
        )


@dataclass(frozen=True)
class Comparison:
    """The guess that a player made in a position, beside the one that the coach would make."""

    position: Position
    after: Position
    measure: Measure  # It measures any other guess in the same way as these two.
    coach: Choice
    player: Choice
    exact: bool  # Neither cost is an estimate, though a third guess may be better than both.

    @property
    def turn(self) -> Turn:
        return self.after.turns[-1]

    @property
    def proven(self) -> bool:
        """Whether both costs are exact, and no guess is better than the coach's."""
        return self.coach.proven and self.exact

    @property
    def ideal(self) -> Choice:
        """The cheaper of the two guesses; the player's, if they tie."""
        return self.player if self.player.cost <= self.coach.cost else self.coach

    @property
    def best(self) -> Outlook:
        """The outlook after the cheaper of the two guesses."""
        return Outlook.of(self.ideal.cost, len(self.position.codes))

    @property
    def gap(self) -> Gap:
        """How much worse the player's guess is than the best, as far as that is known."""
        return self._gap_at(self.player.cost)

    @property
    def splits_alike(self) -> bool:
        """Whether the guess splits the codes just as the coach's does."""
        players_sizes = self.position.class_sizes(self.turn.guess)
        coachs_sizes = self.position.class_sizes(self.coach.guess)
        return bool((players_sizes == coachs_sizes).all())

    def gap_of(self, guess: Code) -> Gap:
        """The gap that another guess would have had, but never more than the player's own."""
        other = self.coach if guess == self.coach.guess else self.measure(guess)
        cost = max(other.cost, self.ideal.cost)
        return self._gap_at(min(cost, self.player.cost))

    def _gap_at(self, cost: int) -> Gap:
        gap = Gap.between(self.best, Outlook.of(cost, len(self.position.codes)))
        return gap if self.exact else gap.beyond_error()


def remembering(strategy: Strategy) -> Strategy:
    """The strategy with a memory of its answers.

    Judging a guess already solves the next position, and a wasted guess leaves it as it was.
    """
    answers: dict[Hashable, Choice] = {}

    def solve(position: Position) -> Choice:
        playable = position.guesses.tobytes() if position.rules.hard else None
        key = (position.codes.tobytes(), playable, min(position.left, _PLENTY))
        if key not in answers:
            answers[key] = strategy(position)
        return answers[key]

    return solve


def comparisons(
    rules: Rules, turns: Iterable[Turn], solve: Strategy, first: int = 1
) -> Iterator[Comparison]:
    """A comparison for each turn, starting at guess number `first`."""
    position = Position.of(rules)
    for number, turn in enumerate(turns, 1):
        after = position.after(turn)
        if number >= first:
            yield _compare(position, after, solve)
        position = after


def _compare(position: Position, after: Position, solve: Strategy) -> Comparison:
    """Compare the guess that led from `position` to `after` with the coach's."""
    guess = after.turns[-1].guess
    coach = solve(position)
    measure = _measure_for(position, coach, solve)
    if guess == coach.guess:
        return Comparison(position, after, measure, coach, player=coach, exact=coach.proven)
    player = measure(guess)
    if coach.proven:
        return Comparison(position, after, measure, coach, player, exact=player.proven)
    # The coach's cost is some other kind of estimate, so it is measured as the player's was.
    measured = measure(coach.guess)
    coach = coach._replace(cost=measured.cost)
    exact = measured.proven and player.proven
    return Comparison(position, after, measure, coach, player, exact=exact)


def _measure_for(position: Position, coach: Choice, solve: Strategy) -> Measure:
    """How to measure the guesses in a position: by following them through, if that is quick."""
    most_codes = _MOST_CODES_TO_FOLLOW_NEAR_THE_END.get(position.left, _MOST_CODES_TO_FOLLOW)
    if coach.proven or len(position.codes) <= most_codes:
        return partial(_followed_through, position, solve=solve)
    return partial(estimated_choice, position)


def _followed_through(position: Position, guess: Code, solve: Strategy) -> Choice:
    """This guess, with its cost from the best answer to each feedback that it could get."""
    codes = len(position.codes)
    if position.left == 1:
        unbroken = codes - 1 if position.fits(guess) else codes
        return Choice(guess, codes + LOSS * unbroken, proven=True)
    answers = [solve(after) for after in position.replies(guess) if not after.over]
    cost = codes + sum(answer.cost for answer in answers)
    return Choice(guess, cost, proven=all(answer.proven for answer in answers))
