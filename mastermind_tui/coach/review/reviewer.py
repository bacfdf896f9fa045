"""The review of a game: its judgements, and the skill and lesson that follow from its account."""

from collections.abc import Sequence
from dataclasses import replace

from mastermind_tui.coach.judge import Ruling, judge
from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.accounting import draw_up
from mastermind_tui.coach.review.report import Account, Part, Report, Verdict
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.wording import so_many
from mastermind_tui.reasoning.phrases import guesses
from mastermind_tui.solver.comparison import comparisons, remembering
from mastermind_tui.solver.strategy import best

_LITTLE = 0.25  # Rules that cost fewer guesses than this are not the lesson.
_WELL_PLAYED = 90  # That is said from this skill up.
_MOST_NAMED = 3  # The end dialog has room for this many guesses.


def report(
    rules: Rules, turns: tuple[Turn, ...], *, under_way: bool = False, helped: bool = False
) -> Report:
    """Reviews a game of at least one turn. One that stops short was given up, or is `under_way`."""
    solve = remembering(best)
    game = [judge(comparison) for comparison in comparisons(rules, turns, solve)]
    account, prices = draw_up(game, solve, under_way)
    proven = all(each.comparison.proven for each in game)
    habit, forgone = _costliest_rule(account, game), account.losses[Part.GIVING_UP]
    slips = [n for n in prices if habit and game[n - 1].judgement.habit is habit]
    costliest = max(slips or prices, key=prices.__getitem__, default=None)
    if habit:
        lesson = _blame(account, habit, slips)
    elif forgone:
        lesson = f"Sound play until you gave up, which cost {_cost(account, forgone)}."
    elif costliest:
        praise = "Well played" if account.skill >= _WELL_PLAYED else "As good as the method"
        saved = _cost(account, prices[costliest])
        lesson = f"{praise}, but on average a better guess {costliest} saves {saved}."
    else:
        lesson = _praise(account, proven=proven, helped=helped)
    if costliest and (len(slips) == 1 or not (habit or forgone)):
        del prices[costliest]  # The lesson gives that very figure.
    judgements = tuple(
        replace(each.judgement, price=_price(account, each, prices[n]) if n in prices else "")
        for n, each in enumerate(game, 1)
    )
    return Report(judgements, account, lesson, habit, costliest, proven)


def _costliest_rule(account: Account, game: Sequence[Ruling]) -> Habit | None:
    """None if the rules cost little, and no slip was worse than Weak."""
    cost = account.in_guesses(sum(account.losses[habit] for habit in Habit))
    grave = any(each.habit and each.verdict is not Verdict.WEAK for each, _, _ in game)
    return max(Habit, key=account.losses.__getitem__) if grave or cost >= _LITTLE else None


def _blame(account: Account, habit: Habit, slips: Sequence[int]) -> str:
    named = guesses(slips) if len(slips) <= _MOST_NAMED else so_many(len(slips), "guess")
    cost = _cost(account, account.losses[habit])
    more = " Giving up cost more." * (account.losses[Part.GIVING_UP] > account.losses[habit])
    return f"{habit.value}. {named.capitalize()} broke this rule, and cost {cost}.{more}"


def _praise(account: Account, *, proven: bool, helped: bool) -> str:
    """The lesson of a game in which no guess lost more than a trifle."""
    opening, deed = "Well played", "every guess was the best, or close to it"
    if account.faultless and proven:
        opening = "Perfect play"
        deed = "every guess was the best" if helped else "you found the best guess every time"
    if not (account.won or account.under_way):
        opening = "Bad luck"
    return f"{opening}{', with help' * helped}: {deed}."


def _price(account: Account, ruling: Ruling, price: int) -> str:
    """It says so if a guess lost only in the measure that the account is not kept in."""
    cost = _cost(account, price)
    if not (ruling.gain.share_of_chance if account.gamble else ruling.gain.guesses):
        cost = f"{'time' if account.gamble else 'a chance to win'}, which counts as {cost}"
    opening = "That cost" if ruling.judgement.habit else "Finer play would have saved"
    return f"{opening} {cost}."


def _cost(account: Account, steps: int) -> str:
    figure = account.figure(steps).removesuffix("%")
    if not account.gamble:
        return "a whole guess" if figure == "1.0" else f"{figure} guesses"
    points = {account.perfect: "all", 10**account.places: "a point"}.get(steps, f"{figure} points")
    return f"{points} of your {account.figure(account.perfect)} chance"
