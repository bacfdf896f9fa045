"""Chooses the headline, which is the review's one sentence, and the guess that it is about.

The headline describes the first of these cases that applies:

    a rule was broken        Make it fit: guess 3 could not be the code, as guess 2 had shown.
    another guess failed     Guess 2 could not be the code, and told you too little.
    the game was given up    You gave up with 81 codes left and nine guesses to go.
    much was to be gained    Well played, though a probe would have beaten guess 3.
    the game was lost        Perfect play, but bad luck: guess 3 had only one chance in four.
    all was well             Well played: guess 4 was the only code that fitted all three rows.

A *probe* is a guess that cannot be the code. The sentence must be short enough for the dialog at
the end of a game. It does not say how much was wasted, because the review's account shows that.

A *ruling* is the judge's decision on one guess, and its `method` is the coach's three rules as they
applied just before that guess.

A *slip* is a guess that is blamed on a `Habit`, which is one of those rules. *Waste* is how much
worse a guess was than the best one, and is put down to *finer points* if no rule would have saved
it. The *books* hold each guess's waste, and the *account*, which totals the waste by its cause.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.account import Account, Ending, OtherCause
from mastermind_tui.coach.review.accounting import Books
from mastermind_tui.coach.review.report import Verdict
from mastermind_tui.coach.review.ruling import Ruling
from mastermind_tui.game.scoring import contradictions
from mastermind_tui.game.text.wording import listing, so_many, spelled

# A game needs at least this skill score, out of 100, for its headline to say "Well played".
_LEAST_SKILL_FOR_WELL_PLAYED = 90
_MOST_NAMED = 3  # The end dialog has room for the numbers of this many guesses.
_RARE = 12  # If no more codes fit than this, the praise says how few they were.
_FAULTS = {
    Habit.FIT: "could not be the code",
    Habit.NEW: "could have tested more of them",  # This follows "Try new numbers:".
    Habit.APART: "could have split the last few codes better",
}
_GIVING_UP_COST_MORE = "but giving up cost more"


class Headline(NamedTuple):
    sentence: str
    guess_number: int  # Which guess the sentence is about, counted from 1.
    habit: Habit | None = None  # The broken rule that the sentence names, if any.


class _Feat(NamedTuple):
    """Something that the player did well: a clause that praises it, and the guess's number."""

    clause: str
    guess_number: int


def headline_for(rulings: Sequence[Ruling], books: Books, *, helped: bool) -> Headline:
    """The first kind of headline that applies, of those listed at the top of this file."""
    account = books.account
    costliest_first = sorted(rulings, key=lambda ruling: -_charge_for(ruling, books))
    if blamed := [ruling for ruling in costliest_first if ruling.habit]:
        return _broken_rule(blamed, account)
    if failed := [ruling for ruling in costliest_first if not ruling.verdict.passes]:
        return _failed_guess(failed[0], account)
    if account.ending is Ending.GIVEN_UP:
        return _giving_up(rulings[-1])

    praise = _praise(rulings, account, helped=helped)
    # A guess that passed has `avoidable` waste if another guess was clearly better.
    if improvable := [ruling for ruling in costliest_first if ruling.avoidable]:
        return _missed_chance(improvable[0], praise)
    if account.ending is Ending.LOST:
        return _bad_luck(rulings[-1], praise)
    feat = _greatest_feat(rulings)
    return Headline(f"{praise}: {feat.clause}.", feat.guess_number)


def _charge_for(ruling: Ruling, books: Books) -> int:
    """What a guess cost by breaking a rule or, if none is blamed, by finer points."""
    charge = books.charges[ruling.number - 1]
    return charge.to_rule if ruling.habit else charge.to_finer_points


def _broken_rule(blamed: Sequence[Ruling], account: Account) -> Headline:
    """Names the rule that cost the most, and the guesses that broke it.

    `blamed` has every guess that is blamed on some rule, the costliest first. An example of the
    sentence is "Make it fit: guess 3 could not be the code, as guess 2 had shown."
    """
    broken_rules = [habit for habit in Habit if any(ruling.habit is habit for ruling in blamed)]
    habit = max(broken_rules, key=lambda rule: account.waste[rule])
    slips = [ruling for ruling in blamed if ruling.habit is habit]
    worst = slips[0]

    earlier_turns = worst.method.turns
    # This lists the earlier guesses that the worst slip does not fit, such as [2] for guess 2.
    contradicted = contradictions(worst.guess, earlier_turns)
    has_room_to_name_them = len(slips) == 1 and len(contradicted) <= _MOST_NAMED
    if account.waste[OtherCause.GIVING_UP] > account.waste[habit]:
        fault = f"broke this rule, {_GIVING_UP_COST_MORE}"
    elif contradicted and has_room_to_name_them:
        fault = f"{_FAULTS[habit]}, as {_numbered(contradicted)} had shown"
    else:
        fault = _FAULTS[habit]
    return Headline(f"{habit.value}: {_names_of_slips(slips)} {fault}.", worst.number, habit)


def _names_of_slips(slips: Sequence[Ruling]) -> str:
    """Names these guesses: `guess 3`, `guesses 2 and 3`, or `guess 4 and five others`.

    If there are too many to list, only the first of the `slips` is named.
    """
    numbers = [slip.number for slip in slips]
    if len(numbers) <= _MOST_NAMED:
        return _numbered(numbers)
    return f"guess {numbers[0]} and {spelled(len(numbers) - 1)} others"


def _numbered(numbers: Sequence[int]) -> str:
    """Names the guesses with these numbers: `guess 3`, or `guesses 2 and 3`."""
    noun = "guess" if len(numbers) == 1 else "guesses"
    return f"{noun} {listing(sorted(numbers), 'and')}"


def _failed_guess(ruling: Ruling, account: Account) -> Headline:
    """Names a guess that failed, though keeping the method would hardly have helped."""
    if account.waste[OtherCause.GIVING_UP] > account.waste[OtherCause.FINER_POINTS]:
        fault = f"told you too little, {_GIVING_UP_COST_MORE}"
    elif ruling.fits:
        fault = "told you less than it could have"
    else:
        fault = "could not be the code, and told you too little"
    return Headline(f"Guess {ruling.number} {fault}.", ruling.number)


def _giving_up(last: Ruling) -> Headline:
    """Says how many codes and guesses were left when the player gave up."""
    end = last.comparison.after
    if len(end.codes) == 1:
        sentence = f"You gave up when guess {last.number} had left only one code."
    else:
        so_many_codes = so_many(len(end.codes), "code")
        sentence = f"You gave up with {so_many_codes} left and {so_many(end.left, 'guess')} to go."
    return Headline(sentence, last.number)


def _praise(rulings: Sequence[Ruling], account: Account, *, helped: bool) -> str:
    """The first words of the headline of a game in which every guess passed."""
    are_all_proven = all(ruling.comparison.proven for ruling in rulings)
    if account.skill < _LEAST_SKILL_FOR_WELL_PLAYED:
        praise = "No slips"
    elif account.faultless and are_all_proven:
        praise = "Perfect play"
    else:
        praise = "Well played"
    return f"{praise}, with help" if helped else praise


def _missed_chance(ruling: Ruling, praise: str) -> Headline:
    """Points to a guess that kept the method, where another was clearly better."""
    best = ruling.comparison.coach.guess
    better = "another code" if ruling.method.fits(best) else "a probe"
    sentence = f"{praise}, though {better} would have beaten guess {ruling.number}."
    return Headline(sentence, ruling.number)


def _bad_luck(last: Ruling, praise: str) -> Headline:
    odds = f"one chance in {spelled(last.method.codes_left)}"
    return Headline(f"{praise}, but bad luck: guess {last.number} had only {odds}.", last.number)


def _greatest_feat(rulings: Sequence[Ruling]) -> _Feat:
    """The thing most worth praising, in a game whose every guess was close to the best."""
    opening, *later = rulings
    best_choices = [ruling for ruling in later if _was_best_of_a_real_choice(ruling)]
    if probes := [ruling for ruling in best_choices if not ruling.fits]:
        number = probes[0].number
        return _Feat(f"guess {number} could not win, but it was the best probe there was", number)
    if best_choices:
        return _best_found(best_choices[0])
    if fitting := [ruling for ruling in later if ruling.fits]:
        # Each row leaves fewer codes, so the last guess that fitted was the hardest to find.
        return _made_to_fit(fitting[-1])
    return _sound_opening(opening)


def _was_best_of_a_real_choice(ruling: Ruling) -> bool:
    """Whether the guess was judged Best at a point where the choice of code mattered.

    The method asks only for `Habit.FIT` when any code that fits is as good as any other.
    """
    return ruling.verdict is Verdict.BEST and ruling.method.habit is not Habit.FIT


def _best_found(ruling: Ruling) -> _Feat:
    """Praises a guess for being the best one."""
    so_many_codes = so_many(ruling.method.codes_left, "code")
    tells_all_apart = ruling.comparison.position.most_left(ruling.guess) == 1
    if tells_all_apart:
        clause = f"guess {ruling.number} told the last {so_many_codes} apart"
    elif ruling.comparison.proven:
        clause = f"with {so_many_codes} left, guess {ruling.number} was the best there was"
    else:
        clause = f"with {so_many_codes} left, guess {ruling.number} matched the coach"
    return _Feat(clause, ruling.number)


def _made_to_fit(ruling: Ruling) -> _Feat:
    """Praises a guess for fitting all the earlier rows. If few codes fitted, it says how few."""
    earlier_rows = _all_rows(len(ruling.method.turns))
    codes_left = ruling.method.codes_left
    if codes_left == 1:
        feat = f"was the only code that fitted {earlier_rows}"
    elif codes_left <= _RARE:
        feat = f"was one of only {spelled(codes_left)} codes that fitted {earlier_rows}"
    else:
        feat = f"fitted {earlier_rows}"
    return _Feat(f"guess {ruling.number} {feat}", ruling.number)


def _all_rows(row_count: int) -> str:
    if row_count == 1:
        return "the first row"
    return "both rows" if row_count == 2 else f"all {spelled(row_count)} rows"


def _sound_opening(ruling: Ruling) -> _Feat:
    """Praises the first guess: `guess 1 was a sound opening, and happened to be the code`."""
    quality = "the best" if ruling.verdict is Verdict.BEST else "a sound"
    luck = ", and happened to be the code" if ruling.comparison.turn.wins else ""
    return _Feat(f"guess 1 was {quality} opening{luck}", ruling.number)
