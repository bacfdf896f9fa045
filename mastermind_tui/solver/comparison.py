"""Measures each guess of a game against the coach's, both in the same way."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver import GUESSES_PER_WIN
from mastermind_tui.solver.cost import LOSS, Choice, Outlook
from mastermind_tui.solver.estimate import estimated_cost
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import Strategy

# An estimated gap of up to this says nothing: one in twenty is overstated by more, as playing
# both guesses out against every code shows.
_ERROR_IN_GUESSES = 0.07
_ERROR_IN_SHARE_OF_CHANCE = 0.1

# With few codes or few guesses left, the fitted estimate is too coarse to judge by.
_WORTH_FOLLOWING = 60  # codes
_WORTH_FOLLOWING_NEAR_THE_END = {1: math.inf, 2: math.inf, 3: 500}  # by guesses left
_PLENTY = 12  # Having more guesses left than this changes no answer.


@dataclass(frozen=True)
class Gap:
    """How much worse one guess is than another, by each of the two measures."""

    guesses: float = 0  # more, on average
    share_of_chance: float = 0

    @classmethod
    def between(cls, best: Outlook, chosen: Outlook) -> "Gap":
        share_lost = 1 - chosen.chance / best.chance if best.chance else 0
        return cls(max(chosen.guesses - best.guesses, 0), max(share_lost, 0))

    def __sub__(self, other: "Gap") -> "Gap":
        share = self.share_of_chance - other.share_of_chance
        return Gap(max(self.guesses - other.guesses, 0), max(share, 0))

    def __bool__(self) -> bool:
        return bool(self.guesses or self.share_of_chance)

    @property
    def cost(self) -> float:
        """Both measures as one, in guesses."""
        return self.guesses + GUESSES_PER_WIN * self.share_of_chance

    def beyond_error(self) -> "Gap":
        """The gap, or nothing if it is small enough to be the estimate's error."""
        return Gap(
            self.guesses if self.guesses > _ERROR_IN_GUESSES else 0,
            self.share_of_chance if self.share_of_chance > _ERROR_IN_SHARE_OF_CHANCE else 0,
        )


@dataclass(frozen=True)
class Comparison:
    position: Position
    after: Position
    measure: Callable[[Code], Choice]  # It measures any other guess in the same way as these two.
    coach: Choice
    player: Choice
    exact: bool  # Neither cost is an estimate, though a third guess may be better than both.

    @property
    def turn(self) -> Turn:
        return self.after.turns[-1]

    @property
    def proven(self) -> bool:
        return self.coach.proven and self.exact

    @property
    def ideal(self) -> Choice:
        """The cheaper of the two guesses; the player's, if they tie."""
        return self.player if self.player.cost <= self.coach.cost else self.coach

    @property
    def best(self) -> Outlook:
        return Outlook.of(self.ideal.cost, len(self.position.codes))

    @property
    def gap(self) -> Gap:
        """How much worse the player's guess is than the best, as far as that is known."""
        return self._gap_at(self.player.cost)

    @property
    def splits_alike(self) -> bool:
        """Whether the guess splits the codes just as the coach's does."""
        sizes = self.position.class_sizes
        return bool((sizes(self.turn.guess) == sizes(self.coach.guess)).all())

    def gap_of(self, guess: Code) -> Gap:
        """The gap that another guess would have left. A worse guess leaves the player's own."""
        cost = (self.coach if guess == self.coach.guess else self.measure(guess)).cost
        return self._gap_at(min(max(cost, self.ideal.cost), self.player.cost))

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
        key = position.codes.tobytes(), playable, min(position.left, _PLENTY)
        if key not in answers:
            answers[key] = strategy(position)
        return answers[key]

    return solve


def comparisons(
    rules: Rules, turns: Iterable[Turn], solve: Strategy, first: int = 1
) -> Iterator[Comparison]:
    """One for each turn, from the one with the number `first`."""
    position = Position.of(rules)
    for number, turn in enumerate(turns, 1):
        after = position.after(turn)
        if number >= first:
            yield Comparison(position, after, *_measured(position, turn.guess, solve))
        position = after


def _measured(
    position: Position, guess: Code, solve: Strategy
) -> tuple[Callable[[Code], Choice], Choice, Choice, bool]:
    """How to measure here, the coach's guess, the player's, and whether both costs are exact."""
    coach = solve(position)
    most = _WORTH_FOLLOWING_NEAR_THE_END.get(position.left, _WORTH_FOLLOWING)
    measure = partial(_estimated, position)
    if coach.proven or len(position.codes) <= most:
        measure = partial(_followed_through, position, solve=solve)
    if guess == coach.guess:
        return measure, coach, coach, coach.proven
    player = measure(guess)
    if coach.proven:
        return measure, coach, player, player.proven
    coach = measure(coach.guess)
    return measure, coach._replace(proven=False), player, coach.proven and player.proven


def _estimated(position: Position, guess: Code) -> Choice:
    return Choice(guess, estimated_cost(position, guess), proven=False)


def _followed_through(position: Position, guess: Code, solve: Strategy) -> Choice:
    """The cost of a guess, from the best answer to each feedback that it could get."""
    codes = len(position.codes)
    if position.left == 1:
        return Choice(guess, codes + LOSS * (codes - position.fits(guess)), proven=True)
    answers = [solve(after) for after in position.replies(guess) if not after.over]
    return Choice(guess, codes + sum(a.cost for a in answers), all(a.proven for a in answers))
