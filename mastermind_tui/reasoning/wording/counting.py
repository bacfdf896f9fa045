"""Words for the arguments that read one count of one guess, or no guess at all."""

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
    therefore,
)


def correct_met(rules: Rules, deduction: Deduction) -> Wording:
    """`Guess 2 has only one correct, and you have a 3. So there is no 4 or 5.`"""
    [clue] = deduction.clues
    count = has_correct(clue, verb="has only" if clue.correct else "has")
    if deduction.is_dead_end:
        return _too_many(deduction, count)
    found = affirmed(deduction.premises)
    # A count of two allows no third 5, whether or not a first 5 has been found.
    has_room = len(found) < clue.correct
    numbers_involved = {fact.number for fact in (*found, *deduction.conclusions)}
    is_count_enough = has_room and len(numbers_involved) == 1
    reason = count if is_count_enough else count + and_you_have(found)
    question = asking(reason, "What does that rule out?")
    return Wording(therefore(rules, reason, deduction), question, named=found)


def correct_needed(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """`Guess 2 has two correct, which can now only be the 4 and 6`, or `must include a 4`."""
    [clue] = deduction.clues
    numbers = contents(rules, clue.guess)
    count = has_correct(clue)
    if len(numbers) < rules.length:  # The guess repeats a number, which the code cannot.
        count = f"with no repeats in the code, {count}"
    left = still_possible(numbers, deduction)
    if deduction.is_dead_end:
        return _too_few(deduction, count, left, if_none="all its numbers are out")
    different_numbers = {fact.number for fact in left}
    if len(left) > clue.correct and len(different_numbers) > 1:
        certain = phrases.amounts(strongest(rules, deduction.conclusions))
        answer = phrases.sentences(f"{count}, which must include {certain}")
        return Wording(answer, asking(count, "What must be among them?"))
    return _needs_all_that_is_left(rules, deduction, count, left[: clue.correct], known)


def too_many_in_position(deduction: Deduction) -> Wording:
    """`But guess 2 has none in position, and the 4 in position 4 would make one.`"""
    [clue] = deduction.clues
    count = has_in_position(clue, verb="has only" if clue.in_position else "has")
    return _too_many(deduction, count)


def placed_needed(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """`Guess 2 has one in position, which can now only be the 6 in position 1.`"""
    [clue] = deduction.clues
    left = still_possible(placings(clue.guess), deduction)
    count = has_in_position(clue)
    if deduction.is_dead_end:
        return _too_few(deduction, count, left, if_none="each of its numbers is now out of place")
    return _needs_all_that_is_left(rules, deduction, count, left, known)


def last_number(deduction: Deduction) -> Wording:
    """`Only 4 is left for position 2.`"""
    position = phrases.positions(places_in(deduction.premises))
    question = f"What is left for {position}?"
    if deduction.is_dead_end:
        return Wording(f"But no number is left for {position}.", question)
    number = deduction.conclusions[0].number
    return Wording(f"Only {chips(number)} is left for {position}.", question)


def last_position(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """`The 6 can now only go in position 2, so there is exactly one 6.`"""
    number = deduction.premises[0].number
    possible = still_possible(places_of(rules, number), deduction)
    one_too_many = Fact(number, copies=len(possible) + 1)
    if deduction.is_dead_end:
        which = f"the {phrases.nth(one_too_many)}"
        return Wording(f"But {which} has nowhere to go.", f"Where can {which} go?")
    if not affirmed(deduction.conclusions):
        which = phrases.a_copy(one_too_many)
        answer = therefore(rules, f"{which} would have nowhere to go", deduction)
        return Wording(answer, f"Where could {which} go?")

    new = [fact for fact in possible if fact not in known]
    the = "the" if new == possible else "the other"
    which = f"{the} {phrases.in_order([fact.number for fact in new])}"
    clause = f"{which} can now only go in {phrases.positions(places_in(new))}"
    if not all(fact.holds for fact in deduction.conclusions):
        exact_amount = [Fact(number, copies=len(possible)), one_too_many.opposite]
        clause += f", so {phrases.statement(exact_amount)}"
    return Wording(phrases.sentences(clause), f"Where can {which} go?")


def too_many_copies(rules: Rules, deduction: Deduction) -> Wording:
    """`But the 1s in positions 1 and 3 would be too many.`"""
    found = affirmed(deduction.premises)
    reason = f"{phrases.placed(found)} would be too many"
    if not rules.repeats:
        reason = f"the code has no repeats, so {reason}"
    question = f"How many {chips(deduction.premises[0].number)}s can the code have?"
    return Wording(f"But {reason}.", question, named=found)


def _too_many(deduction: Deduction, count: str) -> Wording:
    """The dead end of a count that the premises exceed."""
    [clue] = deduction.clues
    found = affirmed(deduction.premises)
    reason = f"{count}, and {chips_of(clue, found)} would make {spelled(len(found))}"
    return objection(deduction, reason, named=found)


def _too_few(deduction: Deduction, count: str, left: Sequence[Fact], *, if_none: str) -> Wording:
    """The dead end of a count that needs more chips than can still earn it."""
    [clue] = deduction.clues
    if not left:
        return objection(deduction, f"{count}, and {if_none}")
    verb = "are" if len(left) > 1 else "is"
    return objection(deduction, f"{count}, and only {chips_of(clue, left)} {verb} left")


def _needs_all_that_is_left(
    rules: Rules, deduction: Deduction, count: str, left: Sequence[Fact], known: Set[Fact]
) -> Wording:
    """For a count that needs every chip that can still earn it. Some may be known already."""
    [clue] = deduction.clues
    if not deduction.premises:
        question = asking(count, "What does that tell you?")
        return Wording(therefore(rules, count, deduction), question)
    found = [fact for fact in left if fact in known]
    new = [fact for fact in left if fact not in known]
    can_only_be = f"can now only be {chips_of(clue, new)}"
    if found:
        lead = count + and_you_have(found)
        subject = "the others" if len(new) > 1 else "the other"
        answer = phrases.sentences(lead, f"{subject} {can_only_be}")
    else:
        lead = count
        subject = "they" if len(new) > 1 else "it"
        answer = phrases.sentences(f"{count}, which {can_only_be}")
    return Wording(answer, asking(lead, f"Which can {subject} be?"))
