"""Reviews a game: rules on each guess, draws up the account, and puts both into words.

The *account* splits the game's result into perfect play, waste and luck. The *books* hold the
account and each guess's *charge*, which is what it wasted. The *headline* sums up in one sentence.
"""

from mastermind_tui.coach.judge import rule_on
from mastermind_tui.coach.review.accounting import draw_up
from mastermind_tui.coach.review.comments import judgement_of, price_of
from mastermind_tui.coach.review.headline import headline_for
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.comparison import comparisons, remembering
from mastermind_tui.solver.strategy import best


def report(
    rules: Rules, turns: tuple[Turn, ...], *, under_way: bool = False, helped: bool = False
) -> Report:
    """Reviews a game of at least one turn.

    A game that is neither won nor out of guesses was given up, unless it is `under_way`.
    """
    solve = remembering(best)
    rulings = [rule_on(comparison) for comparison in comparisons(rules, turns, solve)]
    books = draw_up(rulings, solve, under_way=under_way)
    headline = headline_for(rulings, books, helped=helped)
    judgements = [
        judgement_of(ruling, price_of(ruling, charge, books.account))
        for ruling, charge in zip(rulings, books.charges, strict=True)
    ]
    return Report(
        judgements=tuple(judgements),
        account=books.account,
        headline=headline.sentence,
        habit=headline.habit,
        main_guess=headline.guess_number,
        proven=all(ruling.comparison.proven for ruling in rulings),
    )
