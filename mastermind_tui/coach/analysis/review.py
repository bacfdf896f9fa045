"""The review of a game: a judgement of each guess, the skill that they add up to, and a lesson."""

from collections.abc import Sequence

from mastermind_tui.coach.analysis import reasons
from mastermind_tui.coach.analysis.luck import luck_of_game, luck_sentence
from mastermind_tui.coach.analysis.verdicts import marks, verdict
from mastermind_tui.coach.report import Judgement, Report, Split, Verdict
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.solver.comparison import Comparison, comparisons, remembering
from mastermind_tui.solver.cost import Outlook
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import FEEDBACKS
from mastermind_tui.solver.strategy import Strategy, best

_MOST_LISTED = 12  # codes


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
    end, won = game[-1].after, turns[-1].wins
    to_come = _to_come(end, solve)
    forgone = 0 if under_way else to_come.guesses
    costliest = _costliest(game)
    if forgone and costliest and verdict(costliest) is Verdict.GOOD:
        costliest = None  # there is more to learn from having given up
    bad_luck = end.over and not won and costliest is None
    proven = all(comparison.proven for comparison in game)
    luck = luck_of_game(game, to_come)
    if costliest:
        lesson = reasons.lesson(costliest, alphabet)
    elif forgone:
        lesson = reasons.GAVE_UP
    elif bad_luck:
        lesson, luck = reasons.BAD_LUCK, luck or "bad"
    else:
        lesson = reasons.PERFECT if proven else reasons.AS_GOOD_AS_THE_COACH
    code = turns[-1].guess if won else code
    return Report(
        judgements=tuple(_judgement(comparison, alphabet) for comparison in game),
        skill=_skill(game, forgone),
        coach_guesses=_coach_guesses(rules, code) if code else None,
        lesson=lesson,
        costliest=costliest.number if costliest else None,
        bad_luck=bad_luck,
        luck=luck,
        proven=proven,
    )


def judge(rules: Rules, turns: tuple[Turn, ...]) -> Judgement:
    """Judges the last turn alone."""
    [last] = comparisons(rules, turns, remembering(best), first=len(turns))
    return _judgement(last, NUMBERS)


def _judgement(comparison: Comparison, alphabet: Alphabet) -> Judgement:
    position = comparison.position
    better = comparison.coach.guess if comparison.gap else None
    return Judgement(
        turn=comparison.turn,
        verdict=verdict(comparison),
        reason=reasons.reason(comparison, alphabet),
        contradicts=reasons.contradicted(comparison),
        before=len(position.codes),
        after=len(comparison.after.codes),
        split=_split(position, comparison.turn.guess),
        better=better,
        better_split=_split(position, better) if better else (),
        codes=tuple(position.listed(_MOST_LISTED)),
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


def _skill(game: Sequence[Comparison], forgone: float) -> int:
    """The average marks, with none for each guess forgone. Rounded down: 100 is faultless."""
    return int(sum(marks(comparison.gap) for comparison in game) / (len(game) + forgone))


def _costliest(game: Sequence[Comparison]) -> Comparison | None:
    def badness(comparison: Comparison) -> tuple[float, ...]:
        gap = comparison.gap
        return -marks(gap), gap.share_of_chance, round(gap.guesses, 2)

    return max((comparison for comparison in game if comparison.gap), key=badness, default=None)


def _coach_guesses(rules: Rules, code: Code) -> int | None:
    position = Position.of(rules)
    while not position.over:
        guess = best(position).guess
        position = position.after(Turn(guess, score(code, guess)))
    return len(position.turns) if position.turns[-1].wins else None
