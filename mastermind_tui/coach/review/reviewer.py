"""The review of a game: the judgement of each guess, what the slips cost, and the lesson."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mastermind_tui.coach.judge import decided_by_chance, judge
from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.report import Judgement, Loss, Report
from mastermind_tui.coach.review.skill import is_gamble, luck, skill
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.reasoning.phrases import guesses
from mastermind_tui.solver.comparison import Comparison, comparisons, remembering
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.strategy import best

_MOST_NAMED = 9  # The end dialog has room for this many guesses.


def report(
    rules: Rules, turns: tuple[Turn, ...], *, under_way: bool = False, alphabet: Alphabet = NUMBERS
) -> Report:
    """Reviews a game of at least one turn. One that stops short was given up, or is `under_way`."""
    solve = remembering(best)
    game = list(comparisons(rules, turns, solve))
    judgements = list(_priced(game, alphabet))
    end, lost = game[-1].after, not turns[-1].wins and not under_way
    gave_up = lost and not end.over
    # This is what the coach could expect, if it took over where the game stopped.
    to_come = Outlook(chance=float(turns[-1].wins), guesses=0)
    if not end.over:
        to_come = Outlook.of(solve(end).cost, len(end.codes))
    figure, meaning = skill(game, forgone=to_come.guesses if gave_up else 0)

    habit, slips = _costliest_rule(judgements)
    lesson = _praise(game, judgements, gave_up=gave_up, lost=lost)
    if habit:
        named = guesses(list(slips)) if len(slips) <= _MOST_NAMED else f"{len(slips)} guesses"
        loss = _in_words(Loss.total(slips.values()), all(game[n - 1].exact for n in slips))
        lesson = f"{habit.value}. {named.capitalize()} broke this rule, and cost {loss}."
    costliest = max(slips, key=lambda number: slips[number].cost, default=None)
    if costliest and len(slips) == 1:
        judgements[costliest - 1] = replace(judgements[costliest - 1], price="")
    bad_luck = lost and not gave_up and not habit
    return Report(
        judgements=tuple(judgements),
        habit=habit,
        lesson=lesson,
        costliest=costliest,
        skill=figure,
        meaning=meaning,
        gamble=is_gamble(game),
        luck=luck(game, to_come, lost=lost) or ("bad" if bad_luck else None),
        proven=all(comparison.proven for comparison in game),
    )


def _priced(game: Sequence[Comparison], alphabet: Alphabet) -> Iterator[Judgement]:
    """The judgements, each with its loss in the measure that decided its verdict."""
    percent_left = 100
    for comparison in game:
        judgement, gain = judge(comparison, alphabet)
        if gain:
            loss = Loss(guesses=round(gain.guesses, 1))
            if decided_by_chance(gain) or (is_gamble(game) and gain.share_of_chance):
                loss = Loss(percent=round(percent_left * gain.share_of_chance))
            more = "the last " if loss.percent == percent_left else "another "
            is_more = loss.percent and comparison.exact and percent_left < 100
            price = f"That cost {more if is_more else ''}{_in_words(loss, comparison.exact)}."
            percent_left -= loss.percent
            judgement = replace(judgement, loss=loss, price=price)
        yield judgement


def _costliest_rule(judgements: Sequence[Judgement]) -> tuple[Habit | None, dict[int, Loss]]:
    """The rule that cost the most, and the loss of each guess that broke it, by its number."""
    slips = {
        habit: {n: each.loss for n, each in enumerate(judgements, 1) if each.habit is habit}
        for habit in Habit
    }
    habit = max(Habit, key=lambda each: (Loss.total(slips[each].values()).cost, len(slips[each])))
    return habit if slips[habit] else None, slips[habit]


def _in_words(loss: Loss, exact: bool) -> str:
    """An estimated chance is too rough to be given as a figure."""
    parts = []
    if loss.guesses:
        whole = round(loss.guesses, 1) == 1
        parts.append("a whole guess" if whole else f"{loss.guesses:.1f} guesses")
    if loss.percent or not parts:
        share = f"{loss.percent}%" if exact and loss.percent else "some"
        parts.append(f"{'all' if loss.percent == 100 else share} of your chance to win")
    return " and ".join(parts)


def _praise(
    game: Sequence[Comparison], judgements: Sequence[Judgement], *, gave_up: bool, lost: bool
) -> str:
    """The lesson of a game in which no rule is blamed."""
    faultless = not any(comparison.gap for comparison in game)
    if gave_up:
        return "Giving up was your only real mistake: the code could still be broken."
    if lost:
        return f"That was bad luck: you played {'perfectly' if faultless else 'well'}."
    if misfits := [n for n, each in enumerate(judgements, 1) if each.broken and not each.near_best]:
        return f"Guess {misfits[0]} did not fit, though here the method would have gained little."
    if not all(each.near_best for each in judgements):
        return "Well played: the method would have done little better."
    if not faultless:
        return "Well played: every guess was the best, or close to it."
    if all(comparison.proven for comparison in game):
        return "Perfect play: you found the best guess every time."
    return "You played as well as the coach, on every guess."
