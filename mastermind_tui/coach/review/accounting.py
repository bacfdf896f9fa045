"""Draws up the account of a game, by charging what each guess lost to its cause."""

import math
from collections.abc import Sequence

from mastermind_tui.coach.judge import Ruling
from mastermind_tui.coach.review.report import LOSSES, Account, Part
from mastermind_tui.solver import GUESSES_PER_WIN
from mastermind_tui.solver.comparison import Gap
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import Strategy

_GAMBLE = 0.99  # A board is a gamble if the coach's chance to win is lower than this.
_CHANCE_PER_GUESS = 0.1  # On a gamble, a wasted guess costs at least this share of the chance.
_LEAST_PRICE = 2  # One step reads as a trifle, so a greater loss is never rounded down to it.

Prices = dict[int, int]  # What each better guess would have saved, by the number of the guess.


def draw_up(game: Sequence[Ruling], solve: Strategy, under_way: bool) -> tuple[Account, Prices]:
    start, end = _outlook(game[0].comparison.position, solve), game[-1].comparison.after
    gamble, won = start.chance < _GAMBLE, end.turns[-1].wins
    under_way, gave_up = under_way and not end.over, not (under_way or end.over)
    places = 1 - math.floor(math.log10(100 * start.chance)) if gamble else 1  # Two digits are told.

    def worth(outlook: Outlook, made: int) -> int:
        guesses = made + outlook.guesses + GUESSES_PER_WIN * (1 - outlook.chance)
        return round((100 * outlook.chance if gamble else guesses) * 10.0**places)

    def charge(gap: Gap, chance: float, least: int) -> int:
        if not gamble:
            lost = gap.guesses + GUESSES_PER_WIN * chance * gap.share_of_chance
            return max(round(lost * 10.0**places), least)
        # It is a share of what is left, so that luck cannot make a slip cost more than everything.
        left = perfect - sum(losses.values())
        share = max(gap.share_of_chance, _CHANCE_PER_GUESS * gap.guesses)
        return min(max(round(left * share), least), left)

    perfect, losses, prices = worth(start, 0), dict.fromkeys(LOSSES, 0), {}
    for number, (judgement, comparison, gain) in enumerate(game, 1):
        if price := charge(gain, comparison.best.chance, _LEAST_PRICE) if gain else 0:
            prices[number] = price
        losses[Part.FINER] += charge(comparison.gap, comparison.best.chance, least=price) - price
        losses[judgement.habit or Part.FINER] += price
    total = worth(Outlook(won, 0) if end.over else _outlook(end, solve), len(game))
    if gave_up:
        playing_on, total = total, worth(Outlook(chance=0, guesses=end.left), len(game))
        losses[Part.GIVING_UP] = perfect - sum(losses.values()) if gamble else total - playing_on
    faultless = not (gave_up or any(each.comparison.gap for each in game))
    return Account(gamble, places, perfect, losses, total, won, under_way, faultless), prices


def _outlook(position: Position, solve: Strategy) -> Outlook:
    return Outlook.of(solve(position).cost, len(position.codes))
