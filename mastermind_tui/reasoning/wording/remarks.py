"""What a hint says apart from its deductions: reminders, openings and endings.

The game teaches a *method* of three rules for choosing a guess. A `rule` here is the name of one of
those rules, such as "Try new numbers". A code *fits* if it would give every guess its counts.
"""

from collections.abc import Mapping, Sequence

from mastermind_tui.game.marks.facts import Fact, places_in
from mastermind_tui.game.rules import Code
from mastermind_tui.game.text.markup import a_chip, chips
from mastermind_tui.game.text.wording import so_many
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.deduction import Clue
from mastermind_tui.reasoning.phrases import codes, placed, statement
from mastermind_tui.reasoning.wording import Wording

CAN_STILL_FIT = Wording("Your row can still fit.")
SUPPOSE_YOUR_ROW = Wording("Say your row is right.")
ALL_SETTLED = Wording("Every position is settled.")
NO_PROOF = Wording("Only one code fits, but no short proof was found. Build it instead.")
FAR_DEAD_END = Wording("No code that fits can be made from your row, though that is slow to show.")


def recalled_facts(facts: Sequence[Fact], *, is_sure: bool) -> str:
    """Reminds the reader of facts: "You know that there is no 4."

    Unless `is_sure` is true, the sentence begins with "So far," instead.
    """
    opening = "You know that" if is_sure else "So far,"
    return f"{opening} {statement(facts)}."


def recalled_bars(bars: Mapping[Fact, Clue]) -> str:
    """Reminds the reader of the guesses that keep numbers out of positions.

    A *bar* is a fact that a number is not in some position, and `bars` maps each bar to the clue
    that proves it. If the bars are all about one number, or all about one position, they are
    stated: "Guess 3 has none in position, so position 4 is not 6." Otherwise stating them would
    take too long, so only the guesses are named: "Remember that guess 3 has none in position."
    """
    clues = set(bars.values())
    if any(clue.in_position for clue in clues):  # Such a guess has its count used up already.
        verb_phrase = "can have no more"
    else:
        verb_phrase = "have none" if len(clues) > 1 else "has none"
    clause = f"{phrases.guesses([clue.ordinal for clue in clues])} {verb_phrase} in position"
    numbers = {bar.number for bar in bars}
    if len(numbers) == 1 or len(places_in(bars)) == 1:
        return phrases.sentences(f"{clause}, so {statement(list(bars))}")
    return f"Remember that {clause}."


def opening(rule: str, guess: Code) -> Wording:
    """Proposes the first guess of a game, and says how many different numbers it has.

    "<Rule>: nothing is known yet, so open with three different numbers. Try 1123."
    """
    has_one_position = len(guess) == 1
    mix_phrase = "any number" if has_one_position else so_many(len(set(guess)), "different number")
    return Wording(f"{rule}: nothing is known yet, so open with {mix_phrase}. Try {chips(*guess)}.")


def fill_up(numbers: Sequence[int], rule: str | None) -> Wording:
    """Proposes numbers for the gaps that remain in a row once every guess's counts are explained.

    "Nothing more is needed, so fill up with 5 and 6."

    `rule` is the rule that chose the numbers, or None if no rule did.
    """
    reason = f"{rule}:" if rule else "Nothing more is needed, so"
    fillers = phrases.listed_or_plural(numbers) if len(numbers) > 1 else a_chip(numbers[0])
    return Wording(f"{reason} fill up with {fillers}.", "What could fill up the row?")


def the_code_is(code: Code) -> Wording:
    return Wording(f"The code is {chips(*code)}.", is_brief=True)


def try_guess(guess: Code) -> Wording:
    return Wording(f"Try {chips(*guess)}.", is_brief=True)


def among_few(guess: Code, fitting: Sequence[Code], rule: str | None) -> Wording:
    """Proposes the guess when only a few codes fit, and names the others.

    "Only 1226 and 1262 fit. Either is as good, so try 1226."

    If a `rule` chose the guess, the words show which pegs each other code would give it: "<Rule>:
    two other codes fit, and 1226 would get <pegs> from 1262; <pegs> from 2126. None of them ..."
    """
    guess_text = chips(*guess)
    other_codes = [code for code in fitting if code != guess]
    if not other_codes:
        return Wording(f"No other row gives every guess its counts. The code is {guess_text}.")
    if not rule:
        reassurance = "Each is as likely" if len(other_codes) > 1 else "Either is as good"
        return Wording(f"Only {codes(fitting)} fit. {reassurance}, so try {guess_text}.")
    count_clause = f"{so_many(len(other_codes), 'other code')} fit"
    pegs_clause = f"{guess_text} would get {phrases.pegs_from(other_codes, guess)}"
    advice = f"None of them would tell you more, so try {guess_text}."
    return Wording(f"{rule}: {count_clause}, and {pegs_clause}. {advice}")


def narrowed(named: Sequence[Code], left: Sequence[Code], clues: Sequence[Clue]) -> Wording:
    """Says which of the codes that an earlier hint `named` are still `left`.

    "By guess 4, it was not 1226, so it is 1262."

    `clues` is the guesses that have ruled out the rest of the named codes.
    """
    ruled_out_codes = [code for code in named if code not in left]
    answer = f"it was not {codes(ruled_out_codes, 'or')}, so it is {codes(left, 'or')}"
    played_codes = {clue.guess for clue in clues}
    # The player saw a played code fail, but needs a reason for any other code that is ruled out.
    if any(code not in played_codes for code in ruled_out_codes):
        answer = f"by {phrases.guesses([clue.ordinal for clue in clues])}, {answer}"
    question = f"Only {codes(named)} were left. Which of them can it still be?"
    return Wording(phrases.sentences(answer), question)


def fits(row: Code) -> Wording:
    """Approves a full row that fits, and that breaks no rule of the method."""
    return Wording(f"Your {chips(*row)} gives every guess its counts. Try {chips(*row)}.")


def fits_but_breaks(row: Code, *, rule: str, fault: str, better: Code) -> Wording:
    """Proposes a better row in place of a row that fits but breaks a rule of the method.

    `fault` is a sentence that says how the row breaks the rule.
    """
    praise = f"Your {chips(*row)} gives every guess its counts."
    return Wording(f"{praise} But remember the rule {rule}. {fault} Try {chips(*better)}.")


def against(known: Fact) -> Wording:
    """Objects that the typed row goes against a fact that is marked or proved."""
    answer = f"But you know that {statement([known])}."
    return Wording(answer, "Does it agree with what you know?")


def take_out(
    culprit: Fact, suspects: Sequence[Fact], typed: Sequence[Fact], *, is_enough: bool
) -> Wording:
    """Says which number of a typed row to take back, and why.

    "The 1 and 2 in positions 1 and 3 cannot both stay. Your row can still fit without the 2 in
    position 3, so take that back."

    The `suspects` are the typed numbers that cannot all stay, and the `culprit` is the suspect to
    take back. `is_enough` is whether the row without the culprit can be completed to a code that
    fits.
    """
    culprit_phrase = placed([culprit])
    if len(typed) == 1:
        clauses = [f"take back {culprit_phrase}"]
    elif len(suspects) == 1:
        clauses = [f"that comes from {culprit_phrase}, so take it back"]
    else:
        if is_enough:
            why_this_one = f"your row can still fit without {culprit_phrase}"
        else:
            why_this_one = f"the nearest code that fits does without {culprit_phrase}"
        clauses = [_cannot_stay(suspects, typed), f"{why_this_one}, so take that back"]
    if not is_enough:
        clauses.append("that alone will not be enough")
    return Wording(phrases.sentences(*clauses), "Which number would you take back?")


def _cannot_stay(suspects: Sequence[Fact], typed: Sequence[Fact]) -> str:
    """The clause that says the suspects cannot all stay in the row."""
    if len(suspects) == 2:
        return f"{placed(suspects)} cannot both stay"
    if len(suspects) == len(typed):
        return "your numbers cannot all stay"
    return f"{placed(suspects)} cannot all stay"
