"""The review of a game: a judgement of each guess, the skill that they add up to, and a lesson."""

from mastermind_tui.coach.method import FEW, Habit
from mastermind_tui.coach.review.luck import luck_of_game, luck_sentence
from mastermind_tui.coach.review.reasons import explain
from mastermind_tui.coach.review.repairs import better_guess
from mastermind_tui.coach.review.report import Judgement, Report, Split
from mastermind_tui.coach.review.skill import skill
from mastermind_tui.coach.review.takeaway import lesson, praise
from mastermind_tui.coach.review.verdicts import verdict
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.solver.comparison import Comparison, comparisons, remembering
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import FEEDBACKS
from mastermind_tui.solver.strategy import Strategy, best


def report(
    rules: Rules,
    turns: tuple[Turn, ...],
    code: Code | None = None,
    *,
    under_way: bool = False,
    alphabet: Alphabet = NUMBERS,
) -> Report:
    """Reviews a game of at least one turn. One that stops short was given up, or is `under_way`."""
    solve = remembering(best)
    game = list(comparisons(rules, turns, solve))
    judgements = tuple(_judgement(comparison, alphabet) for comparison in game)
    costs = {rule: sum(each.cost for each in judgements if each.habit is rule) for rule in Habit}
    habit = max(Habit, key=costs.__getitem__) if any(costs.values()) else None
    judged = zip(game, judgements, strict=True)
    culprits = [comparison for comparison, each in judged if each.cost and each.habit is habit]
    costliest = max(culprits, key=lambda comparison: round(comparison.gap.cost, 2), default=None)

    end, won = game[-1].after, turns[-1].wins
    lost = not won and not under_way
    gave_up = lost and not end.over
    bad_luck = end.over and not won and not culprits
    to_come = _to_come(end, solve)
    figure, meaning = skill(game, forgone=to_come.guesses if gave_up else 0)
    code = turns[-1].guess if won else code
    if costliest:
        takeaway = lesson(culprits, costliest, judgements[costliest.number - 1])
    else:
        takeaway = praise(game, gave_up=gave_up, lost=lost)
    return Report(
        judgements=judgements,
        costs=costs,
        habit=habit,
        lesson=takeaway,
        costliest=costliest.number if costliest else None,
        skill=figure,
        meaning=meaning,
        coach_guesses=_coach_guesses(rules, code) if code else None,
        bad_luck=bad_luck,
        luck=luck_of_game(game, to_come, lost=lost) or ("bad" if bad_luck else None),
        proven=all(comparison.proven for comparison in game),
    )


def judge(rules: Rules, turns: tuple[Turn, ...]) -> Judgement:
    """Judges the last turn alone."""
    [last] = comparisons(rules, turns, remembering(best), first=len(turns))
    return _judgement(last, NUMBERS)


def _judgement(comparison: Comparison, alphabet: Alphabet) -> Judgement:
    position, better = comparison.position, better_guess(comparison)
    reason, remedy, broken = explain(comparison, better, alphabet)
    return Judgement(
        turn=comparison.turn,
        verdict=verdict(comparison),
        cost=comparison.gap.cost if better else 0,
        habit=better.habit if better else None,
        reason=reason,
        broken=broken,
        better=better.guess if better else None,
        remedy=remedy,
        before=len(position.codes),
        after=len(comparison.after.codes),
        split=_split(position, comparison.turn.guess),
        better_split=_split(position, better.guess) if better else (),
        codes=tuple(position.listed(FEW)),
        luck=luck_sentence(comparison),
    )


def _split(position: Position, guess: Code) -> Split:
    sizes = zip(FEEDBACKS, position.class_sizes(guess).tolist(), strict=False)
    groups = [(feedback, size) for feedback, size in sizes if size]
    return tuple(sorted(groups, key=lambda group: -group[1]))


def _to_come(end: Position, solve: Strategy) -> Outlook:
    """What the coach could expect, taking over where the game stopped."""
    if end.over:
        return Outlook(chance=float(end.turns[-1].wins), guesses=0)
    return Outlook.of(solve(end).cost, len(end.codes))


def _coach_guesses(rules: Rules, code: Code) -> int | None:
    position = Position.of(rules)
    while not position.over:
        guess = best(position).guess
        position = position.after(Turn(guess, score(code, guess)))
    return len(position.turns) if position.turns[-1].wins else None
