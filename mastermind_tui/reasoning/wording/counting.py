"""Words for the arguments that read one count of one guess, or no guess at all.

Each public function words one kind of argument, which `reasoning.quotas` explains. In all of them,
`found` is the facts that the code is already known to have, and `left` is the chips of the guess
that can still earn its count. `known` is the facts that the reader already has, and that the words
should not present as new.

A *chip* is one number of a guess, so 4415 has four chips.
"""

from collections.abc import Sequence, Set

from mastermind_tui.game.marks.facts import (
    Fact,
    contents,
    places_in,
    places_of,
    placings,
    strongest,
)
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import spelled
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.deduction import Deduction
from mastermind_tui.reasoning.wording import Wording
from mastermind_tui.reasoning.wording.clauses import (
    affirmed,
    and_you_have,
    asking,
    chips_of,
    has_correct,
    has_in_position,
    objection,
    still_possible,
    the_number_in,
    therefore,
)


def correct_met(rules: Rules, deduction: Deduction) -> Wording:
    """Words the argument that a guess's count of correct is used up, so its other numbers are out.

    "Guess 2 has only one correct, and you have a 3. So there is no 4 or 5."
    """
    [clue] = deduction.clues
    count_clause = has_correct(clue, verb="has only" if clue.correct else "has")
    if deduction.is_dead_end:
        return _too_many(deduction, count_clause)
    found = affirmed(deduction.premises)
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
    numbers = contents(rules, clue.guess)
    count_clause = has_correct(clue)
    # If the rules forbid repeats, `contents` leaves out any repeated chip of the guess. The reader
    # must then be told why that chip cannot be correct.
    has_forbidden_repeat = len(numbers) < rules.length
    if has_forbidden_repeat:
        count_clause = f"with no repeats in the code, {count_clause}"
    left = still_possible(numbers, deduction)
    if deduction.is_dead_end:
        return _too_few(deduction, count_clause, left, if_none="all its numbers are out")
    different_numbers = {fact.number for fact in left}
    has_a_choice = len(left) > clue.correct and len(different_numbers) > 1
    if has_a_choice:
        certain = phrases.amounts(strongest(rules, deduction.conclusions))
        answer = phrases.sentences(f"{count_clause}, which must include {certain}")
        return Wording(answer, asking(count_clause, "What must be among them?"))
    # There is no choice here: either exactly enough chips are left, or all the chips left are the
    # same number. In both cases the first few chips are the ones that the count needs.
    needed = left[: clue.correct]
    return _needs_all_that_is_left(rules, deduction, count_clause, needed, known)


def too_many_in_position(deduction: Deduction) -> Wording:
    """Words the dead end in which a guess would have too many in position.

    "But guess 2 has none in position, and the 4 in position 4 would make one."
    """
    [clue] = deduction.clues
    count_clause = has_in_position(clue, verb="has only" if clue.in_position else "has")
    return _too_many(deduction, count_clause)


def placed_needed(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """Words the argument that a guess needs certain chips to reach its count in position.

    "Guess 2 has one in position, which can now only be the 6 in position 1."
    """
    [clue] = deduction.clues
    left = still_possible(placings(clue.guess), deduction)
    count_clause = has_in_position(clue)
    if deduction.is_dead_end:
        return _too_few(
            deduction, count_clause, left, if_none="each of its numbers is now out of place"
        )
    return _needs_all_that_is_left(rules, deduction, count_clause, left, known)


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
    most one 6."
    """
    number = the_number_in(deduction.premises)
    open_places = still_possible(places_of(rules, number), deduction)
    # This is the first copy that has no place: with one open place, it is "a second 6".
    one_too_many = Fact(number, copies=len(open_places) + 1)
    if deduction.is_dead_end:
        subject = f"the {phrases.nth(one_too_many)}"
        return Wording(f"But {subject} has nowhere to go.", f"Where can {subject} go?")
    only_limits_copies = not affirmed(deduction.conclusions)
    if only_limits_copies:
        subject = phrases.a_copy(one_too_many)
        answer = therefore(rules, f"{subject} would have nowhere to go", deduction)
        return Wording(answer, f"Where could {subject} go?")

    newly_placed = [fact for fact in open_places if fact not in known]
    has_placed_copy = any(fact in known for fact in open_places)
    article = "the other" if has_placed_copy else "the"
    subject = f"{article} {phrases.in_order([fact.number for fact in newly_placed])}"
    clause = f"{subject} can now only go in {phrases.positions(places_in(newly_placed))}"
    rules_out_more_copies = any(not fact.is_positive for fact in deduction.conclusions)
    if rules_out_more_copies:
        # Together, these two facts read as "there is exactly one 6".
        at_least = Fact(number, copies=len(open_places))
        no_more = one_too_many.opposite
        clause += f", so {phrases.statement([at_least, no_more])}"
    return Wording(phrases.sentences(clause), f"Where can {subject} go?")


def too_many_copies(rules: Rules, deduction: Deduction) -> Wording:
    """Words the dead end in which a number fills more positions than the code has copies of it.

    "But the 1s in positions 1 and 3 would be too many."
    """
    found = affirmed(deduction.premises)
    reason = f"{phrases.placed(found)} would be too many"
    if not rules.repeats:
        reason = f"the code has no repeats, so {reason}"
    number = the_number_in(deduction.premises)
    question = f"How many {chips(number)}s can the code have?"
    return Wording(f"But {reason}.", question, named=found)


def _too_many(deduction: Deduction, count_clause: str) -> Wording:
    """Words the dead end in which the premises would give a guess more than its count."""
    [clue] = deduction.clues
    found = affirmed(deduction.premises)
    reason = f"{count_clause}, and {chips_of(clue, found)} would make {spelled(len(found))}"
    return objection(deduction, reason, named=found)


def _too_few(
    deduction: Deduction, count_clause: str, left: Sequence[Fact], *, if_none: str
) -> Wording:
    """Words the dead end in which too few chips are left to earn a guess its count.

    `if_none` is the clause to use when no chip is left at all.
    """
    [clue] = deduction.clues
    if not left:
        return objection(deduction, f"{count_clause}, and {if_none}")
    verb = "are" if len(left) > 1 else "is"
    return objection(deduction, f"{count_clause}, and only {chips_of(clue, left)} {verb} left")


def _needs_all_that_is_left(
    rules: Rules, deduction: Deduction, count_clause: str, left: Sequence[Fact], known: Set[Fact]
) -> Wording:
    """Words the argument that a count needs every chip that can still earn it.

    Chips that are known already are named first: "Guess 2 has two correct, and you have a 3. The
    other can now only be the 6."
    """
    [clue] = deduction.clues
    if not deduction.premises:  # No chip has been ruled out, so the count alone is the reason.
        question = asking(count_clause, "What does that tell you?")
        return Wording(therefore(rules, count_clause, deduction), question)
    found = [fact for fact in left if fact in known]
    new = [fact for fact in left if fact not in known]
    can_only_be = f"can now only be {chips_of(clue, new)}"
    if found:
        opening = count_clause + and_you_have(found)
        subject = "the others" if len(new) > 1 else "the other"
        answer = phrases.sentences(opening, f"{subject} {can_only_be}")
    else:
        opening = count_clause
        subject = "they" if len(new) > 1 else "it"
        answer = phrases.sentences(f"{count_clause}, which {can_only_be}")
    return Wording(answer, asking(opening, f"Which can {subject} be?"))
