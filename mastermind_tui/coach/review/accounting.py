"""Draws up the account of a game, by charging what each guess wasted to its cause.

A guess wastes its *gap*: how much worse it is than the best guess, with perfect play after both.
Say that a guess does not fit and has a gap of 0.7 guesses, and that the nearest guess that keeps
the method still has a gap of 0.2. Then the rule "Make it fit" is charged 0.5. The other 0.2 is
charged to *finer points*, the cause of any waste that no rule of the method would have saved.

Amounts are whole *steps*, such as tenths of a guess. On a *gamble*, a board that even perfect play
often loses, the steps measure chance to win and not guesses.

The *account* splits a game's result into perfect play, waste and luck. A *ruling* is the judge's
decision on one guess. An *outlook* is the chance to win from some point, and the guesses to expect.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mastermind_tui.coach.review.account import CAUSES, Account, Ending, OtherCause
from mastermind_tui.coach.review.ruling import Ruling
from mastermind_tui.solver import GUESSES_FOR_A_LOSS
from mastermind_tui.solver.comparison import Gap
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import Strategy

_SAFE_CHANCE = 0.99  # A board is a gamble if the coach's chance to win is lower than this.
_CHANCE_PER_GUESS = 0.1  # On a gamble, a wasted guess costs at least this share of the chance.
# Avoidable waste is charged at least this many steps, since one step would look too small to
# matter.
_LEAST_PRICE = 2


class Charge(NamedTuple):
    """What one guess wasted, in the account's steps."""

    to_rule: int
    to_finer_points: int


class Books(NamedTuple):
    """A game's account, and the charge for each of its guesses."""

    account: Account
    charges: list[Charge]


def draw_up(rulings: Sequence[Ruling], solve: Strategy, *, under_way: bool) -> Books:
    """The account of a game, and the charge for each guess.

    A game that is neither won nor out of guesses was given up, unless it is `under_way`.
    """
    start = rulings[0].comparison.position
    end = rulings[-1].comparison.after
    ending = _ending_at(end, under_way=under_way)
    bookkeeper = _Bookkeeper(_outlook_at(start, solve))
    charges = [bookkeeper.charge_guess(ruling) for ruling in rulings]

    result = bookkeeper.worth(_outlook_at(end, solve), guesses_made=len(rulings))
    if ending is Ending.GIVEN_UP:
        # Giving up has the same result as using all the guesses that are left, and losing.
        outlook_of_loss = Outlook(chance=0, guesses=end.left)
        result_of_loss = bookkeeper.worth(outlook_of_loss, guesses_made=len(rulings))
        bookkeeper.charge_giving_up(result_of_loss, result_of_playing_on=result)
        result = result_of_loss

    has_a_gap = any(ruling.comparison.gap for ruling in rulings)
    account = Account(
        gamble=bookkeeper.gamble,
        decimal_places=bookkeeper.decimal_places,
        perfect=bookkeeper.perfect,
        waste=bookkeeper.waste,
        result=result,
        ending=ending,
        faultless=not has_a_gap and ending is not Ending.GIVEN_UP,
    )
    return Books(account, charges)


class _Bookkeeper:
    """Turns the solver's measures into whole steps of an account, and adds up the waste."""

    def __init__(self, at_start: Outlook) -> None:
        self.gamble = at_start.chance < _SAFE_CHANCE
        percent_chance = 100 * at_start.chance
        self.decimal_places = _decimal_places_for_two_digits(percent_chance) if self.gamble else 1
        self.perfect = self.worth(at_start, guesses_made=0)
        self.waste = dict.fromkeys(CAUSES, 0)

    def worth(self, outlook: Outlook, guesses_made: int) -> int:
        """The expected result of a game, in steps, given its outlook and the guesses made.

        On a gamble it is the chance to win, so higher is better. Otherwise it is the number of
        guesses, so lower is better.
        """
        if self.gamble:
            return self._steps(100 * outlook.chance)
        penalty_for_losing = GUESSES_FOR_A_LOSS * (1 - outlook.chance)
        return self._steps(guesses_made + outlook.guesses + penalty_for_losing)

    def charge_guess(self, ruling: Ruling) -> Charge:
        """Adds what a guess wasted to the account, and returns that charge.

        A broken rule is charged the amount that keeping the rule would have saved. The rest of the
        guess's gap is charged to finer points.
        """
        best_chance = ruling.comparison.best.chance
        avoidable_steps = 0
        if ruling.avoidable:  # This is the part of the gap that the review's advice would close.
            avoidable_steps = self._price(ruling.avoidable, best_chance, at_least=_LEAST_PRICE)
        # The whole gap must cost at least as much as that part, which may have been rounded up.
        total_steps = self._price(ruling.comparison.gap, best_chance, at_least=avoidable_steps)

        to_rule = avoidable_steps if ruling.habit else 0
        to_finer_points = total_steps - to_rule
        if ruling.habit:
            self.waste[ruling.habit] += to_rule
        self.waste[OtherCause.FINER_POINTS] += to_finer_points
        return Charge(to_rule, to_finer_points)

    def charge_giving_up(self, result_of_loss: int, result_of_playing_on: int) -> None:
        """Adds what giving up wasted. On a gamble, that is all the chance that was left."""
        if self.gamble:
            self.waste[OtherCause.GIVING_UP] = self._chance_left
        else:
            self.waste[OtherCause.GIVING_UP] = result_of_loss - result_of_playing_on

    def _price(self, gap: Gap, best_chance: float, at_least: int) -> int:
        """Converts a gap to steps, charging `at_least` steps if the gap is worth fewer.

        A gap has two measures: the extra guesses, and the share that is lost of `best_chance`,
        which is the best guess's chance to win.
        """
        if self.gamble:
            return self._price_in_chance(gap, at_least)
        chance_lost = best_chance * gap.share_of_chance
        gap_in_guesses = gap.guesses + GUESSES_FOR_A_LOSS * chance_lost
        return max(self._steps(gap_in_guesses), at_least)

    def _price_in_chance(self, gap: Gap, at_least: int) -> int:
        """The price on a gamble, which is a share of the chance that has not been wasted yet.

        Even `at_least` gives way to that limit, so the waste never exceeds perfect play's chance.
        """
        share_for_extra_guesses = _CHANCE_PER_GUESS * gap.guesses
        share = max(gap.share_of_chance, share_for_extra_guesses)
        price = max(round(self._chance_left * share), at_least)
        return min(price, self._chance_left)

    @property
    def _chance_left(self) -> int:
        """On a gamble, the part of perfect play's chance that has not been wasted yet."""
        return self.perfect - sum(self.waste.values())

    def _steps(self, amount: float) -> int:
        return round(amount * 10.0**self.decimal_places)


def _decimal_places_for_two_digits(amount: float) -> int:
    """The decimal places that show two digits of an amount: none for 38, and one for 2.8."""
    digits_before_the_point = math.floor(math.log10(amount)) + 1
    return 2 - digits_before_the_point


def _ending_at(end: Position, *, under_way: bool) -> Ending:
    if end.turns[-1].wins:
        return Ending.WON
    if end.over:
        return Ending.LOST
    return Ending.UNDER_WAY if under_way else Ending.GIVEN_UP


def _outlook_at(position: Position, solve: Strategy) -> Outlook:
    """The chance to win from here with perfect play, and the guesses that it takes."""
    if position.over:
        return Outlook(chance=1 if position.turns[-1].wins else 0, guesses=0)
    return Outlook.of(solve(position).cost, len(position.codes))
