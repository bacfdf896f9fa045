"""Words for the arguments that read one count of one guess, or no guess at all.

Each public function words one kind of argument, which `reasoning.quotas` explains. In all of them,
`found` is the facts that the code is already known to have, and `left_facts` has a fact for each
chip of the guess that can still earn its count. `known` is the facts that the reader already has,
and that the words should not present as new.

A *chip* is one number of a guess, so 4415 has four chips. A *dead end* is a deduction that finds a
contradiction, and it is worded as an `objection`: "But ...". A wording's `named` lists the premises
that its words mention, which then need no reminder.
"""

from collections.abc import Sequence, Set

from mastermind_tui.game.marks.facts import (
    Fact,
    contents,
    places_in,
    placings,
    position_facts_of,
    strongest,
)
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import spelled
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.deduction import Deduction
from mastermind_tui.reasoning.wording import Wording
from mastermind_tui.reasoning.wording.clauses import (
    and_you_have,
    asking,
    chips_of,
    correct_clause,
    in_position_clause,
    not_denied_by_premises,
    objection,
    positive_facts,
    the_number_in,
    therefore,
)


def correct_met(rules: Rules, deduction: Deduction) -> Wording:
    """Words the argument that a guess's count of correct is used up, so its other numbers are out.

    "Guess 2 has only one correct, and you have a 3. So there is no 4 or 5."
    """
    [clue] = deduction.clues
    count_clause = correct_clause(clue, verb="has only" if clue.correct else "has")
    if deduction.is_dead_end:
        return _too_many(deduction, count_clause)
    found = positive_facts(deduction.premises)
    numbers_involved = {fact.number for fact in (*found, *deduction.conclusions)}
    # Two correct in 5551 rules out a third 5 by itself, so "and you have a 5" would add nothing.
    is_count_whole_reason = len(numbers_involved) == 1 and len(found) < clue.correct
    reason = count_clause if is_count_whole_reason else count_clause + and_you_have(found)
    question = asking(reason, "What does that rule out?")
    return Wording(therefore(rules, reason, deduction), question, named=found)


def correct_needed(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """Words the argument that a guess needs certain numbers to reach its count of correct.

    "Guess 2 has two correct, which can now only be the 4 and 6." If there is still a choice, only
    the certain part is named: "Guess 2 has two correct, which must include a 4."
    """
    [clue] = deduction.clues
    content_facts = contents(rules, clue.guess)
    count_clause = correct_clause(clue)
    # If the rules forbid repeats, `contents` leaves out any repeated chip of the guess. The reader
    # must then be told why that chip cannot be correct.
    has_forbidden_repeat = len(content_facts) < rules.length
    if has_forbidden_repeat:
        count_clause = f"with no repeats in the code, {count_clause}"
    left_facts = not_denied_by_premises(content_facts, deduction)
    if deduction.is_dead_end:
        return _too_few(deduction, count_clause, left_facts, if_none="all its numbers are out")
    different_numbers = {fact.number for fact in left_facts}
    has_a_choice = len(left_facts) > clue.correct and len(different_numbers) > 1
    if has_a_choice:
        certain_phrase = phrases.amounts(strongest(rules, deduction.conclusions))
        answer = phrases.sentences(f"{count_clause}, which must include {certain_phrase}")
        return Wording(answer, asking(count_clause, "What must be among them?"))
    # There is no choice here: either exactly enough chips are left, or all the chips left are the
    # same number. In both cases the first few chips are the ones that the count needs.
    needed_facts = left_facts[: clue.correct]
    return _needs_all_that_is_left(rules, deduction, count_clause, needed_facts, known)


def too_many_in_position(deduction: Deduction) -> Wording:
    """Words the dead end in which a guess would have too many in position.

    "But guess 2 has none in position, and the 4 in position 4 would make one."
    """
    [clue] = deduction.clues
    count_clause = in_position_clause(clue, verb="has only" if clue.in_position else "has")
    return _too_many(deduction, count_clause)


def placed_needed(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """Words the argument that a guess needs certain chips to reach its count in position.

    "Guess 2 has one in position, which can now only be the 6 in position 1."
    """
    [clue] = deduction.clues
    left_facts = not_denied_by_premises(placings(clue.guess), deduction)
    count_clause = in_position_clause(clue)
    if deduction.is_dead_end:
        return _too_few(
            deduction, count_clause, left_facts, if_none="each of its numbers is now out of place"
        )
    return _needs_all_that_is_left(rules, deduction, count_clause, left_facts, known)


def last_number(deduction: Deduction) -> Wording:
    """Words the argument that only one number is left for a position, or that none is.

    The premises all rule numbers out of that one position. "Only 4 is left for position 2."
    """
    position = phrases.positions(places_in(deduction.premises))
    question = f"What is left for {position}?"
    if deduction.is_dead_end:
        return Wording(f"But no number is left for {position}.", question)
    number = the_number_in(deduction.conclusions)
    return Wording(f"Only {chips(number)} is left for {position}.", question)


def last_position(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """Words the argument that a number has few positions left.

    Usually that places the number: "The 6 can now only go in position 2, so there is exactly one
    6." Sometimes it only limits the copies: "A second 6 would have nowhere to go, so there is at
    most one 6." In a dead end, no position is left: "But the 6 has nowhere to go."
    """
    number = the_number_in(deduction.premises)
    # These include any position that is already known to hold the number.
    possible_placings = not_denied_by_premises(position_facts_of(rules, number), deduction)
    # This is the first copy that has no place: with one possible place, it is "a second 6".
    excess_copy = Fact(number, copies=len(possible_placings) + 1)
    if deduction.is_dead_end:
        subject = f"the {phrases.nth_copy(excess_copy)}"
        return Wording(f"But {subject} has nowhere to go.", f"Where can {subject} go?")
    only_limits_copies = not positive_facts(deduction.conclusions)
    if only_limits_copies:
        subject = phrases.nth_copy_with_article(excess_copy)
        answer = therefore(rules, f"{subject} would have nowhere to go", deduction)
        return Wording(answer, f"Where could {subject} go?")

    new_facts = [fact for fact in possible_placings if fact not in known]
    has_placed_copy = any(fact in known for fact in possible_placings)
    article = "the other" if has_placed_copy else "the"
    copies_to_place = phrases.listed_or_plural([number] * len(new_facts))  # This is `6` or `6s`.
    subject = f"{article} {copies_to_place}"
    clause = f"{subject} can now only go in {phrases.positions(places_in(new_facts))}"
    rules_out_more_copies = any(not fact.is_positive for fact in deduction.conclusions)
    if rules_out_more_copies:
        # Together, these two facts read as "there is exactly one 6".
        at_least_fact = Fact(number, copies=len(possible_placings))
        no_more_fact = excess_copy.opposite
        clause += f", so {phrases.statement([at_least_fact, no_more_fact])}"
    return Wording(phrases.sentences(clause), f"Where can {subject} go?")


def too_many_copies(rules: Rules, deduction: Deduction) -> Wording:
    """Words the dead end in which a number fills more positions than the code has copies of it.

    "But the 1s in positions 1 and 3 would be too many."
    """
    found = positive_facts(deduction.premises)
    reason = f"{phrases.placed(found)} would be too many"
    if not rules.repeats:
        reason = f"the code has no repeats, so {reason}"
    number = the_number_in(deduction.premises)
    question = f"How many {chips(number)}s can the code have?"
    return Wording(f"But {reason}.", question, named=found)


def _too_many(deduction: Deduction, count_clause: str) -> Wording:
    """Words the dead end in which the premises would give a guess more than its count.

    "But guess 2 has only one correct, and the 3 and 4 would make two."
    """
    [clue] = deduction.clues
    found = positive_facts(deduction.premises)
    reason = f"{count_clause}, and {chips_of(clue, found)} would make {spelled(len(found))}"
    return objection(deduction, reason, named=found)


def _too_few(
    deduction: Deduction, count_clause: str, left_facts: Sequence[Fact], *, if_none: str
) -> Wording:
    """Words the dead end in which too few chips are left to earn a guess its count.

    "But guess 2 has two correct, and only the 4 is left."

    `if_none` is the clause to use when no chip is left at all.
    """
    [clue] = deduction.clues
    if not left_facts:
        return objection(deduction, f"{count_clause}, and {if_none}")
    verb = "are" if len(left_facts) > 1 else "is"
    reason = f"{count_clause}, and only {chips_of(clue, left_facts)} {verb} left"
    return objection(deduction, reason)


def _needs_all_that_is_left(
    rules: Rules,
    deduction: Deduction,
    count_clause: str,
    left_facts: Sequence[Fact],
    known: Set[Fact],
) -> Wording:
    """Words the argument that a count needs every chip that can still earn it.

    Chips that are known already are named first: "Guess 2 has two correct, and you have a 3. The
    other can now only be the 6."
    """
    [clue] = deduction.clues
    if not deduction.premises:  # No chip has been ruled out, so the count alone is the reason.
        question = asking(count_clause, "What does that tell you?")
        return Wording(therefore(rules, count_clause, deduction), question)
    found = [fact for fact in left_facts if fact in known]
    new_facts = [fact for fact in left_facts if fact not in known]
    verb_phrase = f"can now only be {chips_of(clue, new_facts)}"
    if found:
        opening = count_clause + and_you_have(found)
        subject = "the others" if len(new_facts) > 1 else "the other"
        answer = phrases.sentences(opening, f"{subject} {verb_phrase}")
    else:
        opening = count_clause
        subject = "they" if len(new_facts) > 1 else "it"
        answer = phrases.sentences(f"{count_clause}, which {verb_phrase}")
    return Wording(answer, asking(opening, f"Which can {subject} be?"))
