"""Compares each guess of a game with the coach's guess, measuring both in the same way.

A guess splits the codes that fit into *classes*, one for each feedback that it could get. When time
allows, the guess is *followed through*: every class is solved, and their costs are added up.
Otherwise the guess's cost is estimated from the sizes of its classes.

A *cost* adds up the guesses spent on every code that fits, plus LOSS for each code left unbroken.
An *outlook* is the same cost as a chance to win and an average number of guesses.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver import GUESSES_FOR_A_LOSS
from mastermind_tui.solver.cost import LOSS, Choice, Outlook
from mastermind_tui.solver.estimate import estimated_choice
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import Strategy

# An estimated gap of up to this much is ignored, since it may be only the estimate's error. Checked
# by playing both guesses against every code, the error is larger in one case out of twenty.
_ERROR_IN_GUESSES = 0.07
_ERROR_IN_SHARE_OF_CHANCE = 0.1

# With few codes or few guesses left, an estimate is too coarse to judge by. So guesses are followed
# through if no more than this many codes fit.
_MOST_CODES_TO_FOLLOW = 60
_MOST_CODES_TO_FOLLOW_NEAR_THE_END = {1: math.inf, 2: math.inf, 3: 500}  # by guesses left
# Once this many guesses are left, having more does not change the best guess.
_PLENTY_OF_GUESSES = 12

# A measure belongs to one position. It takes a guess, and returns that guess with its cost.
Measure = Callable[[Code], Choice]


@dataclass(frozen=True)
class Gap:
    """How much worse one guess is than another, in guesses and in the chance to win."""

    guesses: float = 0  # How many more guesses the game takes, on average.
    # The share of the chance to win that is lost. A fall from 80% to 60% is a share of 0.25.
    share_of_chance: float = 0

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
        """The extra guesses and the lost chance, combined into one number of guesses."""
        return self.guesses + GUESSES_FOR_A_LOSS * self.share_of_chance

    def beyond_error(self) -> "Gap":
        """The gap, without any part that is small enough to be the estimate's error."""
        return Gap(
            self.guesses if self.guesses > _ERROR_IN_GUESSES else 0,
            self.share_of_chance if self.share_of_chance > _ERROR_IN_SHARE_OF_CHANCE else 0,
        )


@dataclass(frozen=True)
class Comparison:
    """The guess that a player made in a position, beside the one that the coach would make."""

    position: Position
    after: Position
    measure: Measure  # It measures any guess in the way that `coach` and `player` were measured.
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
        measured = self.coach if guess == self.coach.guess else self.measure(guess)
        # The cost is kept between that of the cheaper guess and that of the player's guess.
        cost = min(max(measured.cost, self.ideal.cost), self.player.cost)
        return self._gap_at(cost)

    def _gap_at(self, cost: int) -> Gap:
        """The gap between the cheaper of the two guesses and a guess that has this cost."""
        gap = Gap.between(self.best, Outlook.of(cost, len(self.position.codes)))
        return gap if self.exact else gap.beyond_error()


def remembering(strategy: Strategy) -> Strategy:
    """Wrap a strategy so that it solves each position only once.

    A review meets the same position repeatedly. Following a guess through solves the position that
    comes next in the game, and a guess that rules out no code leaves the same codes to solve.
    """
    answers: dict[Hashable, Choice] = {}

    def solve(position: Position) -> Choice:
        # Only hard mode restricts the guesses, so only there are they part of the key.
        guesses_key = position.guesses.tobytes() if position.rules.hard else None
        left_up_to_plenty = min(position.left, _PLENTY_OF_GUESSES)
        key = (position.codes.tobytes(), guesses_key, left_up_to_plenty)
        if key not in answers:
            answers[key] = strategy(position)
        return answers[key]

    return solve


def comparisons(
    rules: Rules, turns: Iterable[Turn], solve: Strategy, first: int = 1
) -> Iterator[Comparison]:
    """A comparison for each turn, starting at guess number `first`."""
    position = Position.of(rules)
    for guess_number, turn in enumerate(turns, 1):
        after = position.after(turn)
        if guess_number >= first:
            yield _compare(position, after, solve)
        position = after


def _compare(position: Position, after: Position, solve: Strategy) -> Comparison:
    """Compare the guess that led from `position` to `after` with the coach's.

    The comparison is exact if the costs of both guesses are proven.
    """
    guess = after.turns[-1].guess
    coach = solve(position)
    measure = _measure_for(position, coach, solve)
    if guess == coach.guess:
        return Comparison(position, after, measure, coach, player=coach, exact=coach.proven)
    player = measure(guess)
    if coach.proven:
        return Comparison(position, after, measure, coach, player, exact=player.proven)
    # The solver may have estimated the coach's cost by a different method from `measure`. To make
    # the two costs comparable, the coach's guess is measured again in the same way as the player's.
    remeasured = measure(coach.guess)
    # Only the cost is taken over, because an exact cost does not prove that the guess is the best.
    coach = coach._replace(cost=remeasured.cost)
    exact = remeasured.proven and player.proven
    return Comparison(position, after, measure, coach, player, exact=exact)


def _measure_for(position: Position, coach: Choice, solve: Strategy) -> Measure:
    """How to measure the guesses in a position: by following them through, if that is quick."""
    most_codes = _MOST_CODES_TO_FOLLOW_NEAR_THE_END.get(position.left, _MOST_CODES_TO_FOLLOW)
    # If the solver could prove its guess here, it can also solve the smaller positions that follow.
    if coach.proven or len(position.codes) <= most_codes:
        return partial(_followed_through, position, solve=solve)
    return partial(estimated_choice, position)


def _followed_through(position: Position, guess: Code, solve: Strategy) -> Choice:
    """The guess with its cost, found by solving the position after each possible feedback."""
    code_count = len(position.codes)  # This guess is spent once on each code.
    if position.left == 1:
        unbroken_count = code_count - 1 if position.fits(guess) else code_count
        return Choice(guess, code_count + LOSS * unbroken_count, proven=True)
    answers = [solve(after) for after in position.replies(guess) if not after.over]
    cost = code_count + sum(answer.cost for answer in answers)
    return Choice(guess, cost, proven=all(answer.proven for answer in answers))
