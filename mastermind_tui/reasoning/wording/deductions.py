"""Puts any deduction into words, as a question and its answer."""

from collections.abc import Set
from typing import assert_never

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.deduction import Argument, Deduction
from mastermind_tui.reasoning.wording import Wording, combining, counting, trying


def worded(rules: Rules, deduction: Deduction, known: Set[Fact], *, is_nested: bool) -> Wording:
    """The words for a deduction. A dead end is worded as an objection: "But ...".

    `known` is the facts that the reader already has, and that the words should not present as new.
    `is_nested` says that the deduction lies inside two or more suppositions.
    """
    match deduction.argument:
        case Argument.CORRECT_MET:
            return counting.correct_met(rules, deduction)
        case Argument.CORRECT_NEEDED:
            return counting.correct_needed(rules, deduction, known)
        case Argument.PLACED_MET:  # This argument is put into words only when it is a dead end.
            return counting.too_many_in_position(deduction)
        case Argument.PLACED_NEEDED:
            return counting.placed_needed(rules, deduction, known)
        case Argument.LAST_NUMBER:
            return counting.last_number(deduction)
        case Argument.LAST_POSITION:
            return counting.last_position(rules, deduction, known)
        case Argument.COPIES:  # This argument is put into words only when it is a dead end.
            return counting.too_many_copies(rules, deduction)
        case Argument.REST_MET:
            return combining.rest_met(rules, deduction)
        case Argument.REST_NEEDED:
            return combining.rest_needed(rules, deduction)
        case Argument.NONE_MISPLACED:
            return combining.none_misplaced(rules, deduction, known)
        case Argument.CLASH:
            return combining.clash(rules, deduction)
        case Argument.OVERLAP:
            return combining.overlap(rules, deduction, known)
        case Argument.OTHER_NUMBERS:
            return combining.other_numbers(rules, deduction)
        case Argument.OTHER_POSITIONS:
            return combining.other_positions(rules, deduction)
        case Argument.LIST_CODES:
            return trying.list_of_codes(deduction)
        case Argument.LIST_SETS:
            return trying.list_of_sets(deduction)
        case Argument.TEST_CODES | Argument.TEST_SETS:
            return trying.striking_off(rules, deduction)
        case Argument.SUPPOSE:
            return trying.suppose(rules, deduction, is_nested=is_nested)
        case Argument.TAKE_BACK:
            return trying.take_back(rules, deduction)
        case Argument.SAY:
            return trying.say(rules, deduction)
        case Argument.MOVE:
            return trying.move(deduction)
        case _:
            assert_never(deduction.argument)
