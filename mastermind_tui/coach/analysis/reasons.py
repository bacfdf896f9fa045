"""The review's sentences: why a guess got its verdict, and what to take from a game."""

from mastermind_tui.coach.analysis.verdicts import decided_by_chance, verdict
from mastermind_tui.coach.report import Verdict
from mastermind_tui.game.scoring import first_contradiction
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.solver.comparison import Comparison

BAD_LUCK = "That was bad luck: you played perfectly."
GAVE_UP = "Giving up was your only real mistake: the code could still be broken."
PERFECT = "Perfect play: you found the best guess every time."
AS_GOOD_AS_THE_COACH = "You played as well as the coach, on every guess."


def contradicted(comparison: Comparison) -> int | None:
    """The earlier guess that rules this one out as the code, if this one lost ground."""
    if not comparison.gap:
        return None
    return _repeated(comparison) or first_contradiction(
        comparison.turn.guess, comparison.position.turns
    )


def reason(comparison: Comparison, alphabet: Alphabet) -> str:
    if not comparison.gap:
        return _merit(comparison)
    return f"{_fault(comparison, alphabet)} {_price(comparison)}"


def lesson(comparison: Comparison, alphabet: Alphabet) -> str:
    """What to take from the guess that cost the most."""
    position, guess = comparison.position, comparison.turn.guess
    number, better = comparison.number, alphabet.spell(comparison.coach.guess)
    if verdict(comparison) is Verdict.GOOD:
        return f"No real mistakes. On guess {number}, {better} was a little better."
    if earlier := _repeated(comparison):
        cause = f"it was the same as guess {earlier}"
    elif len(position.codes) == 1:
        cause = f"only {better} still fitted"
    elif earlier := contradicted(comparison):
        cause = f"guess {earlier} had already ruled it out"
    elif len(set(guess)) == 1 < len(set(comparison.coach.guess)):
        cause = f"a mixed row tells you more than {wording.COUNT_WORDS[len(guess)]} of a kind"
    else:
        cause = f"{better} would have told you more"
    return f"Guess {number} cost the most: {cause}."


def _merit(comparison: Comparison) -> str:
    position, guess = comparison.position, comparison.turn.guess
    codes, most = len(position.codes), position.most_left(guess)
    if codes == 1:
        return "It was the only code that still fitted."
    if position.left == 1:
        return f"On the last guess, each of the {codes:,} codes that fitted was as good as any."
    leaves = f"leaves at most {most:,} of the {codes:,} codes"
    if most == 1:
        leaves = f"tells {'the two' if codes == 2 else f'all {codes}'} codes apart"
    if verdict(comparison) is not Verdict.BEST:
        return f"It is too close to the coach's guess to call: it {leaves}."
    if not position.fits(guess):
        return f"It could not be the code, but it was a fine probe: it {leaves}."
    praise = "No guess was better" if comparison.proven else "The coach knows no better guess"
    return f"{praise}: it {leaves}."


def _fault(comparison: Comparison, alphabet: Alphabet) -> str:
    position, guess = comparison.position, comparison.turn.guess
    if earlier := _repeated(comparison):
        return f"It was the same as guess {earlier}, so it could tell you nothing new."
    if earlier := contradicted(comparison):
        return wording.contradiction(guess, earlier, position.turns[earlier - 1], called="It")
    return _poorer_split(comparison, alphabet)


def _poorer_split(comparison: Comparison, alphabet: Alphabet) -> str:
    """The plainest way in which the coach's guess splits the codes better."""
    position, codes = comparison.position, f"{len(comparison.position.codes):,} codes"
    guesses = comparison.turn.guess, comparison.coach.guess
    name = alphabet.spell(comparison.coach.guess)
    most, best_most = (position.most_left(guess) for guess in guesses)
    groups, best_groups = (int((position.class_sizes(guess) > 0).sum()) for guess in guesses)
    usual, best_usual = (round(position.usually_left(guess)) for guess in guesses)
    # With two guesses left, each group is one more code that can be broken in time.
    if groups < best_groups and (position.left == 2 or most <= best_most):
        return f"It splits the {codes} into {groups} groups; {name} makes {best_groups}."
    if best_most == 1 < most:
        return f"It could leave {most:,} of the {codes}; {name} tells them all apart."
    if most > best_most:
        return f"It could leave {most:,} of the {codes}; {name} leaves at most {best_most:,}."
    if usual > best_usual:
        return f"It usually leaves {usual:,} of the {codes}; {name} leaves {best_usual:,}."
    return f"It splits the {codes} well, but {name} leaves groups that are easier to finish."


def _price(comparison: Comparison) -> str:
    """The measure that decided the verdict. An estimated chance is too rough to be a figure."""
    gap, best, chosen = comparison.gap, comparison.best, comparison.chosen
    if decided_by_chance(gap):
        if not comparison.exact:
            return "That lowered your chance to win."
        before, after = _percents(best.chance, chosen.chance)
        return f"Your chance to win fell from {before} to {after}."
    if round(gap.guesses, 1) == 1:
        return "That costs a whole guess."
    if gap.guesses < 0.05:
        return "That costs next to nothing."
    return f"On average, that costs about {gap.guesses:.1f} guesses."


def _percents(first: float, second: float) -> tuple[str, str]:
    plain = wording.percent(first), wording.percent(second)
    return plain if plain[0] != plain[1] else wording.percents_apart(first, second)


def _repeated(comparison: Comparison) -> int | None:
    earlier = enumerate(comparison.position.turns, 1)
    return next((n for n, turn in earlier if turn.guess == comparison.turn.guess), None)
