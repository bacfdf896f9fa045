"""Puts the judge's ruling on one guess into words: the reason, the remedy and the price.

A *probe* is a guess that cannot be the code, but tells the codes that fit apart. A guess sorts
those codes into *groups*: the codes of one group would all give it the same counts.

The *method* is the three rules that the coach teaches, and a *slip* is a guess that breaks one. A
guess *wastes* the amount by which it is worse than the best guess. Waste that no rule would have
saved is put down to *finer points*. The game's *account* counts waste in *steps*, such as tenths of
a guess, and a `Charge` holds the steps that one guess wasted.
"""

from mastermind_tui.coach.method import FEW
from mastermind_tui.coach.review.account import Account
from mastermind_tui.coach.review.accounting import Charge
from mastermind_tui.coach.review.amounts import spoken
from mastermind_tui.coach.review.report import Judgement, Verdict
from mastermind_tui.coach.review.ruling import Ruling
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import contradictions
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import listing, so_many, spelled
from mastermind_tui.solver.position import Position


def judgement_of(ruling: Ruling, price: str = "") -> Judgement:
    """All that the review says of one guess. `price` is the sentence on what it wasted."""
    comparison = ruling.comparison
    position = comparison.position
    guesses_worse_than_best = comparison.gap.cost
    return Judgement(
        turn=comparison.turn,
        verdict=ruling.verdict,
        habit=ruling.habit,
        shortfall=guesses_worse_than_best,
        reason=_reason(ruling),
        broken=frozenset(contradictions(ruling.guess, position.turns)),
        better=_better_guesses(ruling),
        remedy=_remedy(ruling),
        codes_before=len(position.codes),
        codes_after=len(comparison.after.codes),
        codes=tuple(position.listed(FEW)),
        price=price,
    )


def price_of(ruling: Ruling, charge: Charge, account: Account) -> str:
    """Says what a guess wasted by breaking a rule, and what by finer points.

    For example, "That put the game at risk. Finer points cost about half a guess as well."
    """
    sentences = []
    if charge.to_rule:
        sentences.append(_price_of_slip(ruling, charge.to_rule, account))
    if charge.to_finer_points:
        besides = " as well" if charge.to_rule else ""
        sentences.append(f"Finer points cost {spoken(account, charge.to_finer_points)}{besides}.")
    return " ".join(sentences)


def _price_of_slip(ruling: Ruling, wasted_steps: int, account: Account) -> str:
    """Says what breaking a rule cost.

    Breaking a rule can cost extra guesses, or chance to win. The account counts chance on a
    *gamble*, a board that even perfect play often loses, and counts guesses on other boards. If the
    cost was only of the kind that is not counted, the sentence gives no amount.
    """
    was_last_guess = ruling.comparison.position.left == 1
    if was_last_guess:
        return "That threw away your last chance to win."
    loss_from_slip = ruling.avoidable  # This is what keeping the rule would have saved.
    lost_some_chance = loss_from_slip.share_of_chance > 0
    cost_extra_guesses = loss_from_slip.guesses > 0
    if account.gamble:
        if lost_some_chance:
            return f"That cost {spoken(account, wasted_steps)}."
        return "That did not risk the game, but it slowed you down."
    if cost_extra_guesses:
        return f"On average, that costs {spoken(account, wasted_steps)}."
    return "That put the game at risk."


def _reason(ruling: Ruling) -> str:
    """Says why the guess gets its verdict, without naming a better one."""
    if ruling.verdict.passes and ruling.fits:
        return _merit(ruling)
    # Any other guess breaks a rule, since one that keeps the method always fits and passes.
    fault = ruling.method.fault(ruling.guess)
    is_rule_to_blame = ruling.habit is not None
    if is_rule_to_blame:
        return fault
    if ruling.verdict.passes:  # It passes without fitting.
        return f"It was a good probe: it {_effect(ruling)}. It could not win, though. {fault}"
    return f"{fault} Here, though, keeping to the method would hardly have helped."


def _merit(ruling: Ruling) -> str:
    """Says what was good about a guess that fits and passes."""
    codes_left = ruling.method.codes_left
    if codes_left == 1:
        return "It was the only code that still fitted."
    if codes_left == 2:
        return "Two codes fitted, and you had no way to know which was right."
    was_last_guess = ruling.comparison.position.left == 1
    if was_last_guess:
        return f"It was your last guess, and any of the {spelled(codes_left)} codes could have won."
    was_best_clearly_better = bool(ruling.avoidable)
    if was_best_clearly_better:
        return f"It kept to the method, and {_effect(ruling)}."
    if ruling.verdict is not Verdict.BEST:
        return f"It was close to the best, and {_effect(ruling)}."
    if ruling.comparison.proven:
        return f"No guess was better. It {_effect(ruling)}."
    return f"The coach knows no better guess. It {_effect(ruling)}."


def _effect(ruling: Ruling) -> str:
    """Says what the guess was sure to do, in words that follow "it"."""
    so_many_codes = so_many(ruling.method.codes_left, "code")
    most_left = ruling.comparison.position.most_left(ruling.guess)
    if most_left == 1:
        return f"told the {so_many_codes} apart"
    return f"was sure to leave at most {spelled(most_left)} of the {so_many_codes}"


def _better_guesses(ruling: Ruling) -> tuple[Code, ...]:
    """The guesses to recommend: the repair, if there is one, and then the best guess.

    The *repair* is the nearest guess that keeps the method. If the repair is as good as the best
    guess, only the repair is recommended.
    """
    best = ruling.comparison.coach.guess
    if ruling.verdict is Verdict.BEST:
        return ()
    if ruling.repair is None:
        return (best,)
    return (ruling.repair,) if ruling.repair_is_best else (ruling.repair, best)


def _remedy(ruling: Ruling) -> str:
    """Names the nearest guess that keeps the method, if a rule is blamed, and the best guess.

    For example, "Better was 1234: it could be the code. Best was 1344: it would have told …"
    """
    if ruling.verdict is Verdict.BEST:
        return ""
    if ruling.verdict is Verdict.ABOUT_AS_GOOD:
        return f"The coach would have played {chips(*ruling.comparison.coach.guess)}."
    if ruling.repair is None:
        return _naming_the_best(ruling)
    repair_and_why = f"{chips(*ruling.repair)}: it {ruling.method.virtue(ruling.repair)}."
    if not ruling.repair_is_best:
        return f"Better was {repair_and_why} {_naming_the_best(ruling)}"
    # The repair is as good as the coach's guess, but is called the best only if that is proven.
    rank = "Best" if ruling.comparison.proven else "Better"
    return f"{rank} was {repair_and_why}"


def _naming_the_best(ruling: Ruling) -> str:
    """Names the best guess, and says why it is better than the player's guess.

    For example, "Best was 1344: it could have won on the spot."
    """
    best = ruling.comparison.coach.guess
    best_was = "Best was" if ruling.comparison.coach.proven else "The coach's choice was"
    advantage = _advantage(ruling, best)
    if ruling.method.fits(best):
        return f"{best_was} {chips(*best)}: it {advantage}."
    probe = f"{chips(*best)}, a probe: a guess that cannot be the code"
    return f"{best_was} {probe}, but {advantage}."


def _advantage(ruling: Ruling, best: Code) -> str:
    """Says what the best guess does that the player's does not, in words that follow "it"."""
    position = ruling.comparison.position
    so_many_codes = so_many(ruling.method.codes_left, "code")
    most_left = position.most_left(best)  # This is the size of the largest group.
    your_most_left = position.most_left(ruling.guess)
    if most_left == 1 and your_most_left > 1:
        return f"would have told {_all_of(position)} apart"

    group_count = _group_count(position, best)
    your_group_count = _group_count(position, ruling.guess)
    if group_count > your_group_count:
        so_many_groups = f"{spelled(group_count)} groups"
        sorted_them = f"would have sorted the {so_many_codes} into {so_many_groups} by their counts"
        return f"{sorted_them}, where yours made {spelled(your_group_count)}"
    if most_left < your_most_left:
        left_them = f"would have left at most {spelled(most_left)} of the {so_many_codes}"
        return f"{left_them}, where yours could leave {spelled(your_most_left)}"
    if ruling.method.fits(best) and not ruling.fits:
        return "could have won on the spot"
    return "would have left codes that are easier to tell apart"


def _all_of(position: Position) -> str:
    """Lists the codes that fit if they are few, and otherwise counts them: `all nine codes`."""
    if few_codes := position.listed(FEW):
        return listing((chips(*code) for code in few_codes), "and")
    return f"all {so_many(len(position.codes), 'code')}"


def _group_count(position: Position, guess: Code) -> int:
    """How many groups the guess sorts the codes into."""
    group_sizes = position.class_sizes(guess)  # Each pair of counts has a size, which may be 0.
    return sum(1 for size in group_sizes if size > 0)
