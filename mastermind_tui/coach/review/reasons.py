"""The sentences on one guess: why it got its verdict, and what a better one would have gained."""

from typing import NamedTuple

from mastermind_tui.coach.check import check
from mastermind_tui.coach.method import Habit, Variety
from mastermind_tui.coach.review.amounts import in_guesses, percents
from mastermind_tui.coach.review.repairs import Better
from mastermind_tui.coach.review.report import Verdict
from mastermind_tui.coach.review.verdicts import decided_by_chance, verdict
from mastermind_tui.game.rules import Code
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.wording import so_many, spelled
from mastermind_tui.solver.comparison import Comparison
from mastermind_tui.solver.position import Position


class Explanation(NamedTuple):
    reason: str
    remedy: str | None = None
    broken: frozenset[int] = frozenset()


class _Contrast(NamedTuple):
    fault: str  # of the player's guess, as a sentence
    virtue: str  # of the better one, as what follows "it"
    broken: frozenset[int] = frozenset()


def explain(comparison: Comparison, better: Better | None, alphabet: Alphabet) -> Explanation:
    if not better:
        return Explanation(_merit(comparison))
    fault, virtue, broken = _contrast(comparison.position, comparison.turn.guess, better, alphabet)
    remedy = f"Better was {alphabet.spell(better.guess)}: it {virtue}. {_gain(comparison, better)}"
    return Explanation(f"{fault} {_price(comparison)}", remedy, broken)


def _merit(comparison: Comparison) -> str:
    position, guess = comparison.position, comparison.turn.guess
    codes, most = len(position.codes), position.most_left(guess)
    if codes == 1:
        return "It was the only code that still fitted."
    if position.left == 1:
        return f"On the last guess, each of the {_codes(position)} that fitted was as good as any."
    leaves = f"leaves at most {spelled(most)} of the {_codes(position)}"
    if most == 1:
        leaves = f"tells {'the' if codes == 2 else 'all'} {_codes(position)} apart"
    if not position.fits(guess):
        why = "" if position.rules.allows(guess) else " which has no repeats,"
        return f"It could not be the code,{why} but it was a fine probe: it {leaves}."
    if verdict(comparison) is Verdict.GOOD:
        return f"It was close to the best: it {leaves}."
    if verdict(comparison) is Verdict.ABOUT_AS_GOOD:
        return f"It is too close to the coach's guess to call: it {leaves}."
    praise = "No guess was better" if comparison.proven else "The coach knows no better guess"
    return f"{praise}: it {leaves}."


def _contrast(position: Position, guess: Code, better: Better, alphabet: Alphabet) -> _Contrast:
    if better.habit is Habit.NEW:
        return _variety(position, guess, better.guess)
    if better.habit is Habit.APART:
        return _answers(position, guess, better.guess)
    if better.habit is Habit.FIT:
        return _fit(position, guess, alphabet)
    # Not fitting is no fault here: the better guess may not fit either.
    fault, virtue, _ = _groups(position, guess, better.guess)
    if not position.fits(better.guess):
        virtue = f"is a probe that cannot win, but {virtue}"
    elif not position.rules.allows(guess):
        fault = f"The code has no repeats. {fault}"
    return _Contrast(fault, virtue)


def _fit(position: Position, guess: Code, alphabet: Alphabet) -> _Contrast:
    fault, _, broken = check(position.rules, position.turns, guess, alphabet.spell)
    for number, turn in enumerate(position.turns, 1):
        if turn.guess == guess:
            fault = f"It was the same as guess {number}, so it could tell you nothing new."
            broken = frozenset({number})
            break
    if len(position.codes) == 1:
        virtue = "was the only code that still fitted"
    elif broken:
        virtue = "fits every earlier guess"
    else:
        virtue = "has no repeats, and could be the code"
    return _Contrast(fault, virtue, broken)


def _variety(position: Position, guess: Code, repair: Code) -> _Contrast:
    had, wanted = (Variety.of(each, position.rules, position.turns) for each in (guess, repair))
    fits = ""
    if position.turns:
        fits = "fits too, and " if position.fits(guess) else "fits, and "
    if position.turns and had.new != wanted.new:
        new, wanted_new = (so_many(each.new, "new number") for each in (had, wanted))
        fault = f"It brought in {'only ' * bool(had.new)}{new}."
        if had.new > wanted.new:
            fault = f"It brought in {new}, which left too little room to test the old ones."
        return _Contrast(fault, f"{fits}brings in {wanted_new}")
    if had.different == wanted.different:
        return _Contrast("It leaned too much on one number.", f"{fits}is more evenly mixed")
    fault = f"It tried only {so_many(had.different, 'number')}."
    if had.different > wanted.different:
        fault = "It doubled no number, though most codes do."
    return _Contrast(fault, f"{fits}tries {so_many(wanted.different, 'different number')}")


def _answers(position: Position, guess: Code, better: Code) -> _Contrast:
    had, wanted = (_groups_made(position, each) for each in (guess, better))
    gets = f"they give it only {so_many(had, 'different answer')}"
    if had == 1 + position.fits(guess):
        gets = f"it gets the same answer from all {'the others' if had == 2 else 'of them'}"
    virtue = f"gets {so_many(wanted, 'different answer')}"
    if wanted == len(position.codes):
        virtue = f"tells all {_codes(position)} apart"
    return _Contrast(f"{_codes(position).capitalize()} were left, and {gets}.", virtue)


def _groups(position: Position, guess: Code, better: Code) -> _Contrast:
    """The plainest way in which the better guess splits the codes better."""
    guesses, codes = (guess, better), _codes(position)
    most, best_most = (position.most_left(each) for each in guesses)
    groups, best_groups = (_groups_made(position, each) for each in guesses)
    usual, best_usual = (round(position.usually_left(each)) for each in guesses)
    # With two guesses left, each group is one more code that can be broken in time.
    if groups < best_groups and (position.left == 2 or most <= best_most):
        return _answers(position, guess, better)
    if most > best_most:
        leaves = f"leaves at most {so_many(best_most, 'code')}"
        return _Contrast(f"It could leave {spelled(most)} of the {codes}.", leaves)
    if usual > best_usual:
        fault = f"It usually leaves {spelled(usual)} of the {codes}."
        return _Contrast(fault, f"usually leaves {so_many(best_usual, 'code')}")
    if position.fits(better) and not position.fits(guess):
        fault = f"It splits the {codes} well, but has no chance to win at once."
        return _Contrast(fault, "splits them as well, and might win")
    fault = f"It splits the {codes} well, but into groups that are hard to finish."
    return _Contrast(fault, "leaves easier groups")


def _price(comparison: Comparison) -> str:
    """The measure that decided the verdict. An estimated chance is too rough to be a figure."""
    if not decided_by_chance(comparison.gap):
        return f"That costs {_on_average(comparison.gap.guesses)}."
    if not comparison.exact:
        return "That lowered your chance to win."
    before, after = percents(comparison.best.chance, comparison.chosen.chance)
    return f"Your chance to win fell from {before} to {after}."


def _gain(comparison: Comparison, better: Better) -> str:
    """In the same measure as the price, unless the better guess gains only in the other."""
    chosen, outlook = comparison.chosen, better.outlook
    saved = min(chosen.guesses - outlook.guesses, comparison.gap.guesses)
    if outlook.chance <= chosen.chance or (saved > 0 and not decided_by_chance(comparison.gap)):
        return f"That saves {_on_average(saved)}."
    if not comparison.exact:
        return "That gives a better chance to win."
    before, after = percents(chosen.chance, outlook.chance)
    return f"That lifts your chance to win from {before} to {after}."


def _on_average(cost: float) -> str:
    return in_guesses(cost) + ("" if round(cost, 1) == 1 else " on average")


def _codes(position: Position) -> str:
    return so_many(len(position.codes), "code")


def _groups_made(position: Position, guess: Code) -> int:
    return int((position.class_sizes(guess) > 0).sum())
