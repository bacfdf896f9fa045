"""Words for trying things out: listing and testing cases, supposing, and choosing for a row.

A *case* is a code, or a set of numbers in any order. A *listing* names the few cases that one guess
leaves, and a *test* strikes off those that would give another guess the wrong counts.

A *chip* is one number of a guess. A *dead end* is a deduction that finds a contradiction. A
wording's `named` lists the premises that its words mention, which then need no reminder.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from mastermind_tui.game.marks.facts import places_in, strongest
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import score
from mastermind_tui.game.text.wording import so_many, spelled
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.deduction import Argument, Clue, Deduction
from mastermind_tui.reasoning.lists import passing, survivors
from mastermind_tui.reasoning.wording import Wording
from mastermind_tui.reasoning.wording.clauses import (
    and_you_have,
    asking,
    chips_of,
    conclusion,
    correct_clause,
    in_position_clause,
    its_counts,
    its_guesses,
    objection,
    positive_facts,
)


def list_of_codes(listing: Deduction) -> Wording:
    """Words a list of codes: "Only 5114 and 6115 can now give guess 2 its counts."

    A list with no codes is worded as a dead end.
    """
    verb = "can now" if listing.premises else "can"
    verb_phrase = f"{verb} give {its_guesses(listing)} its counts"
    if listing.is_dead_end:
        return objection(listing, f"no code {verb_phrase}")
    which_question = "Which are they?" if len(listing.cases) > 1 else "Which is it?"
    question = f"Only {so_many(len(listing.cases), 'code')} {verb_phrase}. {which_question}"
    return Wording(f"Only {phrases.codes(listing.cases)} {verb_phrase}.", question)


def list_of_sets(listing: Deduction) -> Wording:
    """Words a list of sets of numbers. A list with no sets is worded as a dead end.

    "Guess 1 has three correct, so the numbers are 1125 or 1256, in some order."
    """
    [clue] = listing.clues
    count_clause = correct_clause(clue)
    if listing.is_dead_end:
        return objection(listing, f"{count_clause}, and no set of numbers is left for that")
    sets_phrase = phrases.codes(listing.cases, "or")
    answer = phrases.sentences(f"{count_clause}, so the numbers are {sets_phrase}, in some order")
    return Wording(answer, asking(count_clause, "Which sets of numbers does that leave?"))


def striking_off(rules: Rules, test: Deduction) -> Wording:
    """Words a test: the cases that each guess strikes off, and then what is left.

    "Guess 3 has one in position, but would get two from 6115. So the code is 5114."
    """
    if not test.clues:  # No case needs striking off, so the result follows from the list alone.
        if test.argument is Argument.TEST_CODES:
            result = f"the code is {phrases.codes(test.cases)}"
        else:
            result = conclusion(rules, test)
        return Wording(f"So {result}.", named=test.premises, is_brief=True)

    clauses = []
    cases = list(test.cases)
    for clue in test.clues:
        passed_cases = passing(test.argument, cases, clue)
        struck_cases = [case for case in cases if case not in passed_cases]
        clauses += _striking_clauses(clue, struck_cases)
        cases = passed_cases
    if outcome := _outcome(rules, test):
        clauses.append(outcome)
    return Wording(phrases.sentences(*clauses), _which_would_pass(test), named=test.premises)


def suppose(rules: Rules, deduction: Deduction, *, is_nested: bool) -> Wording:
    """Words a supposition: "Say there is a 7."

    A supposition inside another supposition begins with "Say also that" instead.
    """
    say = "Say also that" if is_nested else "Say"
    return Wording(f"{say} {conclusion(rules, deduction)}.")


def take_back(rules: Rules, deduction: Deduction) -> Wording:
    """Words what a supposition's dead end proves: "Take it back: there is no 7."

    The premises were all mentioned on the way to the dead end. They are passed as `named`, so that
    the reader is not reminded of them again.
    """
    answer = f"Take it back: {conclusion(rules, deduction)}."
    return Wording(answer, "That is a dead end. What does it prove?", named=deduction.premises)


def say(rules: Rules, deduction: Deduction) -> Wording:
    """Words a choice of the chips that earned a guess its count.

    "Guess 2 has one correct. Say it is a 3, so there is no 4."
    """
    [clue] = deduction.clues
    found_facts = positive_facts(deduction.premises)
    chosen_facts = positive_facts(deduction.conclusions)
    is_about_positions = bool(places_in(chosen_facts))
    count_clause = in_position_clause(clue) if is_about_positions else correct_clause(clue)
    opening = count_clause + and_you_have(found_facts)
    if len(chosen_facts) > 1:
        subject = "the others" if found_facts else "they"
        choice = f"say {subject} are {chips_of(clue, chosen_facts)}"
    else:
        subject = "the other" if found_facts else "it"
        choice = f"say {subject} is {chips_of(clue, chosen_facts)}"
    ruled_out_facts = [
        fact for fact in strongest(rules, deduction.conclusions) if not fact.is_positive
    ]
    if ruled_out_facts:
        choice += f", so {phrases.statement(ruled_out_facts)}"
    question = asking(opening, f"Which could {subject} be?")
    return Wording(phrases.sentences(opening, choice), question, named=found_facts)


def move(deduction: Deduction) -> Wording:
    """Words a choice of positions for numbers that are known to be in the code.

    "Every count is met. The 4 must go where no guess has had it: say position 4."
    """
    position_facts = deduction.conclusions
    numbers_phrase = phrases.listed_or_plural([fact.number for fact in position_facts])
    # The premises include the position of any copy of a moved number that is placed already.
    has_placed_twin = any(fact.place is not None for fact in deduction.premises)
    # "The other 4" suits a single move only.
    is_the_other = has_placed_twin and len(position_facts) == 1
    subject = f"the other {numbers_phrase}" if is_the_other else f"the {numbers_phrase}"
    pronoun = "them" if len(position_facts) > 1 else "it"
    where = phrases.positions(places_in(position_facts))
    opening = "every count is met"
    answer = phrases.sentences(
        opening, f"{subject} must go where no guess has had {pronoun}: say {where}"
    )
    return Wording(answer, asking(opening, f"Where could {subject} go?"), named=deduction.premises)


def _striking_clauses(clue: Clue, struck_cases: Sequence[Code]) -> list[str]:
    """A clause for each count of the guess that the struck cases would get wrong.

    For example: "guess 3 has one in position, but would get two from 6115". A case that gets both
    counts wrong is named only for the count of correct.
    """
    # The outer key is a clause that states the guess's real count. The inner key is the wrong
    # amount that the cases would give instead.
    groups: dict[str, dict[int, list[Code]]] = defaultdict(lambda: defaultdict(list))
    for case in struck_cases:
        feedback = score(case, clue.guess)
        if feedback.correct != clue.correct:
            real_count_clause = correct_clause(clue)
            wrong_amount = feedback.correct
        else:
            real_count_clause = in_position_clause(clue)
            wrong_amount = feedback.in_position
        groups[real_count_clause][wrong_amount].append(case)
    return [
        f"{real_count_clause}, but {_would_get(cases_by_amount)}"
        for real_count_clause, cases_by_amount in groups.items()
    ]


def _would_get(cases_by_amount: Mapping[int, Sequence[Code]]) -> str:
    """Says what count each case would give: `would get none from 2136 and two from 6123`."""
    results = [
        f"{spelled(amount)} from {phrases.codes(cases, 'or')}"
        for amount, cases in cases_by_amount.items()
    ]
    return f"would get {phrases.joined(results)}"


def _outcome(rules: Rules, test: Deduction) -> str:
    """The clause that says what is left after a test, such as "so the code is 5114".

    The clause is empty if the test had a single case and struck it off, since no more needs saying.
    """
    cases_left = survivors(test)
    if not cases_left:
        return "that leaves none" if len(test.cases) > 1 else ""
    if test.argument is Argument.TEST_CODES:
        return f"so the code is {phrases.codes(cases_left)}"
    return f"that leaves {phrases.codes(cases_left, 'or')}, so {conclusion(rules, test)}"


def _which_would_pass(test: Deduction) -> str:
    """The question of a test: which of its cases would give the guesses their counts?"""
    cases_phrase = phrases.codes(test.cases)
    verb_phrase = f"give {its_guesses(test)} {its_counts(test)}"
    if len(test.cases) > 1:
        return f"Which of {cases_phrase} would {verb_phrase}?"
    return f"Would {cases_phrase} {verb_phrase}?"
