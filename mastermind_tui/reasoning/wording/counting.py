"""Words for the arguments that read one count of one guess, or no guess at all."""

from collections.abc import Sequence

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
    reason = count + and_you_have(found)
    question = asking(reason, "What does that rule out?")
    return Wording(therefore(rules, reason, deduction), question, named=found)


def correct_needed(rules: Rules, deduction: Deduction) -> Wording:
    """`Guess 2 has two correct, which can now only be the 4 and 6`, or `must include a 4`."""
    [clue] = deduction.clues
    numbers = contents(rules, clue.guess)
    count = has_correct(clue)
    if len(numbers) < rules.length:  # The guess repeats a number, which the code cannot.
        count = f"with no repeats in the code, {count}"
    left = still_possible(numbers, deduction)
    different_numbers = {fact.number for fact in left}
    if len(left) > clue.correct and len(different_numbers) > 1:
        certain = phrases.amounts(strongest(rules, deduction.conclusions))
        answer = phrases.sentences(f"{count}, which must include {certain}")
        return Wording(answer, asking(count, "What must be among them?"))
    return _needs_all_that_is_left(rules, deduction, count, left[: clue.correct])


def too_many_in_position(deduction: Deduction) -> Wording:
    """`But guess 2 has none in position, and the 4 in position 4 would make one.`"""
    [clue] = deduction.clues
    count = has_in_position(clue, verb="has only" if clue.in_position else "has")
    return _too_many(deduction, count)


def placed_needed(rules: Rules, deduction: Deduction) -> Wording:
    """`Guess 2 has one in position, which can now only be the 6 in position 1.`"""
    [clue] = deduction.clues
    left = still_possible(placings(clue.guess), deduction)
    return _needs_all_that_is_left(rules, deduction, has_in_position(clue), left)


def last_number(deduction: Deduction) -> Wording:
    """`Only 4 is left for position 2.`"""
    position = phrases.positions(places_in(deduction.premises))
    question = f"What is left for {position}?"
    if deduction.is_dead_end:
        return Wording(f"But no number is left for {position}.", question)
    number = deduction.conclusions[0].number
    return Wording(f"Only {chips(number)} is left for {position}.", question)


def last_position(rules: Rules, deduction: Deduction) -> Wording:
    """`The 6 can now only go in position 2, so there is no second 6.`"""
    number = deduction.premises[0].number
    open_places = places_in(still_possible(places_of(rules, number), deduction))
    one_too_many = phrases.nth(Fact(number, copies=len(open_places) + 1))
    if deduction.is_dead_end:
        answer = f"But the {one_too_many} has nowhere to go."
        return Wording(answer, f"Where can the {one_too_many} go?")
    if not affirmed(deduction.conclusions):
        answer = therefore(rules, f"a {one_too_many} would have nowhere to go", deduction)
        return Wording(answer, f"Where could a {one_too_many} go?")
    which = f"the {phrases.in_order([number] * len(open_places))}"
    clause = f"{which} can now only go in {phrases.positions(open_places)}"
    if not all(fact.holds for fact in deduction.conclusions):
        clause += f", so there is no {one_too_many}"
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


def _needs_all_that_is_left(
    rules: Rules, deduction: Deduction, count: str, left: Sequence[Fact]
) -> Wording:
    """For a count that needs every chip that can still earn it or, at a dead end, more."""
    [clue] = deduction.clues
    if deduction.is_dead_end:
        could = f"only {chips_of(clue, left)}" if left else "none of its numbers"
        return objection(deduction, f"{count}, and {could} can now be")
    if not deduction.premises:
        question = asking(count, "What does that tell you?")
        return Wording(therefore(rules, count, deduction), question)
    answer = phrases.sentences(f"{count}, which can now only be {chips_of(clue, left)}")
    question = "Which can they be?" if len(left) > 1 else "Which can it be?"
    return Wording(answer, asking(count, question))
