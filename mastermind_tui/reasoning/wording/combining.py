"""Words for the arguments that combine the counts of several guesses, or one guess's two counts.

Each public function words one kind of argument, which `reasoning.quotas` explains. In all of them,
`found` is the premises that say what the code has, and `opening` is a clause with which both the
question and the answer begin. `known` is the facts that the reader already has, and that the words
should not present as new. A *chip* is one number of a guess. A *bar* is a fact that a number is
not in some position, such as "position 2 is not 4".

A *dead end* is a deduction that finds a contradiction, and it is worded as an `objection`: "But
...". A wording's `named` lists the premises that its words mention, which then need no reminder.
"""

from collections.abc import Sequence, Set

from mastermind_tui.game.marks.facts import Fact, contents, places_in, placings, strongest
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text.markup import a_chip, chips
from mastermind_tui.game.text.wording import so_many, spelled
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.deduction import Argument, Clue, Deduction
from mastermind_tui.reasoning.quota import opposites
from mastermind_tui.reasoning.quotas import only_in, outside, shared
from mastermind_tui.reasoning.wording import Wording
from mastermind_tui.reasoning.wording.clauses import (
    and_you_have,
    asking,
    conclusion,
    correct_clause,
    its_guesses,
    not_denied_by_premises,
    objection,
    positive_facts,
    the_number_in,
    therefore,
)

_COMPARE_THEM = "What do their counts tell you?"


def rest_met(rules: Rules, deduction: Deduction) -> Wording:
    """Words the argument that the code has no room for certain other numbers.

    "Guess 3 has three correct, and you have a 4 besides. That fills the code, so there is no 5."
    """
    found = positive_facts(deduction.premises)
    # With no guess to add up, the found numbers alone take up the room.
    opening = (
        _added_up_clause(deduction) if deduction.clues else f"you have {phrases.amounts(found)}"
    )
    taken_count = _total_correct(deduction) + len(found)
    if deduction.is_dead_end:
        total_phrase = f"{so_many(taken_count, 'number')} in a code of {spelled(rules.length)}"
        return objection(deduction, f"{opening}. That makes {total_phrase}", named=found)
    room = rules.length - taken_count
    if room:
        reason = f"{opening}. That leaves room for only {so_many(room, 'other number')}"
    else:
        reason = f"{opening}. That fills the code"
    question = asking(opening, "How much room does that leave?")
    return Wording(therefore(rules, reason, deduction), question, named=found)


def rest_needed(rules: Rules, deduction: Deduction) -> Wording:
    """Words the argument that the rest of the code must come from the few numbers that are left.

    "Guess 1 has three correct, so the code needs one more number. Nothing is left but 3, so there
    is a 3."
    """
    opening = _added_up_clause(deduction)
    missing_count = rules.length - _total_correct(deduction)
    need_clause = f"{opening}, so the code needs {so_many(missing_count, 'more number')}"
    # These stand for the copies of numbers that no guess has counted, and no premise rules out.
    available_facts = not_denied_by_premises(outside(rules, deduction.clues), deduction)
    if deduction.is_dead_end:
        shortage = "Too few are left for that" if available_facts else "Nothing is left for that"
        return objection(deduction, f"{need_clause}. {shortage}")
    reason = f"{need_clause}. Nothing is left but {phrases.supply(available_facts)}"
    answer = therefore(rules, reason, deduction)
    return Wording(answer, asking(opening, "Where can the rest of the code come from?"))


def none_misplaced(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """Words the argument about one number of a guess that has no number in a wrong position.

    If a premise says that the code has the number, the words are like: "Whatever is correct in
    guess 1 is in position, and you have a 4. So position 2 is 4."

    Otherwise the premises all say that the number is not where the guess has it. The words then
    rule out the number, or a second copy of the number.
    """
    if deduction.is_dead_end:
        return _objection_to_misplaced_number(deduction, known)
    found = positive_facts(deduction.premises)
    if not found:
        return _misplaced_so_absent(rules, deduction, known)
    [clue] = deduction.clues
    opening = _whatever_is_correct(clue) + and_you_have(found)
    question = asking(opening, "What does that settle?")
    return Wording(therefore(rules, opening, deduction), question, named=found)


def _misplaced_so_absent(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """Words the argument that a number is not in the code, since it is not where the guess has it.

    If guess 1 has its 4 in position 2: "Whatever is correct in guess 1 is in position, but position
    2 is 6. So there is no 4."
    """
    [clue] = deduction.clues
    bars = deduction.premises
    opening = _whatever_is_correct(clue)
    question = asking(opening, f"Can {a_chip(the_number_in(bars))} count?")
    if occupants := _occupants_of(bars, known):
        reason = f"{opening}, but {phrases.statement(occupants)}"
        return Wording(therefore(rules, reason, deduction), question, named=bars)
    # "Whatever is correct in guess 1 is in position, and the 4 in position 2 is not." This gives no
    # reason for the bars, so they are not passed as `named`, and the reader is reminded of them.
    verb = "are" if len(bars) > 1 else "is"
    barred_chips = phrases.placed(bars)
    reason = f"{opening}, and {barred_chips} {verb} not"
    return Wording(therefore(rules, reason, deduction), question)


def _objection_to_misplaced_number(deduction: Deduction, known: Set[Fact]) -> Wording:
    """Words the dead end in which a number is in the code, but not where the guess has it.

    "But guess 1 has none in the wrong position, and a 1 would be one, as position 2 is 6."
    Here "would be one" means that the 1 would be a number in the wrong position.
    """
    [clue] = deduction.clues
    chip = a_chip(the_number_in(deduction.premises))
    reason = f"guess {clue.ordinal} has none in the wrong position, and {chip} would be one"
    bars = [fact for fact in deduction.premises if not fact.is_positive]
    if occupants := _occupants_of(bars, known):
        reason += f", as {phrases.statement(occupants)}"
        return objection(deduction, reason, named=bars)
    return objection(deduction, reason)


def _occupants_of(bars: Sequence[Fact], known: Set[Fact]) -> list[Fact]:
    """The known facts that say which numbers stand in the places that `bars` mention.

    For "position 2 is not 4", the occupant might be "position 2 is 6". The list is empty unless an
    occupant is known for every one of the places.
    """
    places = places_in(bars)
    occupants = [fact for fact in known if fact.is_positive and fact.place in places]
    return occupants if len(occupants) == len(places) else []


def clash(rules: Rules, deduction: Deduction) -> Wording:
    """Words the argument that a number is out, because two guesses have it in the same position.

    "Whatever is correct in guess 1 is in position, and nothing in guess 2 is. Both have a 5 in
    position 2, so there is no 5."
    """
    first, second = deduction.clues  # They come in the order of the example.
    number = the_number_in(deduction.conclusions)
    # The second guess has the number in every place where the first guess has it.
    places = [place for place, each in enumerate(first.guess) if each == number]
    opening = f"{_whatever_is_correct(first)}, and nothing in guess {second.ordinal} is"
    shared_phrase = f"{chips(number)}s" if len(places) > 1 else a_chip(number)
    reason = f"{opening}. Both have {shared_phrase} in {phrases.positions(places)}"
    question = asking(opening, "What do they have in the same position?")
    return Wording(therefore(rules, reason, deduction), question)


def overlap(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """Words the argument that two guesses must both count the numbers that they share.

    "In a code of four, guesses 1 and 2 have six correct between them. They can share only the 1 and
    2. So the code has a 1 and a 2, and nothing from outside those guesses."

    A *limit* is a negative fact, such as "no 3" or "at most one 1". If few limits are new, the
    ending names each: "That leaves no room outside those guesses. So there is at most one 1."
    """
    first, second = deduction.clues
    found = positive_facts(deduction.premises)
    opening = f"in a code of {spelled(rules.length)}, {_added_up_clause(deduction)}"
    shared_facts = not_denied_by_premises(shared(rules, first, second), deduction)
    sharing_clause = f"they can share only {phrases.amounts(shared_facts, 'the')}"
    if _should_name_each_limit(rules, deduction, known):
        # Any `found` numbers lie outside both guesses, and so have taken some room already.
        room_phrase = "no more room" if found else "no room"
        limits_clause = conclusion(rules, deduction)
        ending = f"that leaves {room_phrase} outside those guesses. So {limits_clause}"
    else:
        new_facts = [fact for fact in shared_facts if fact not in known]
        ending = _overlap_summed_up(deduction, new_facts)
    answer = phrases.sentences(opening, sharing_clause, ending)
    return Wording(answer, asking(opening, "How can that be?"), named=found)


def _should_name_each_limit(rules: Rules, deduction: Deduction, known: Set[Fact]) -> bool:
    """Whether an overlap should name its new limits, such as "no 3" or "no second 1".

    The alternative is to sum them up as "nothing from outside those guesses". That is too vague for
    a single limit, and unhelpful if the reader already knew as many of its limits as are new.
    """
    new_limits = [fact for fact in strongest(rules, deduction.conclusions) if not fact.is_positive]
    if not new_limits:
        return False
    limits_in_summary = strongest(rules, opposites(outside(rules, deduction.clues)))
    old_limits = [limit for limit in limits_in_summary if limit in known]
    return len(new_limits) == 1 or len(old_limits) >= len(new_limits)


def _overlap_summed_up(deduction: Deduction, new_facts: Sequence[Fact]) -> str:
    """The last clause of an overlap, which sums up its conclusions.

    For example: "so the code has a 1 and a 2, and nothing from outside those guesses".
    """
    parts = []
    if new_facts:
        parts.append(phrases.amounts(new_facts))
    rules_out_other_numbers = any(not fact.is_positive for fact in deduction.conclusions)
    if rules_out_other_numbers:
        found = positive_facts(deduction.premises)
        nothing = "nothing else" if found else "nothing"
        parts.append(f"{nothing} from outside those guesses")
    return f"so the code has {', and '.join(parts)}"


def other_numbers(rules: Rules, deduction: Deduction) -> Wording:
    """Words the comparison of two guesses that have nearly the same numbers.

    "With a 2 instead of a 6, guess 2 has one more correct than guess 4. So there is a 2 but no 6."
    """
    better, worse = deduction.clues
    better_facts = contents(rules, better.guess)
    worse_facts = contents(rules, worse.guess)
    gained_phrase = phrases.copies_named(only_in(better_facts, worse_facts))
    lost_phrase = phrases.copies_named(only_in(worse_facts, better_facts))
    margin = better.correct - worse.correct
    margin_phrase = f"{spelled(margin)} more correct than" if margin else "as many correct as"
    comparison = f"guess {better.ordinal} has {margin_phrase} guess {worse.ordinal}"
    reason = f"with {gained_phrase} instead of {lost_phrase}, {comparison}"
    if deduction.premises:
        reason += f", and {phrases.statement(deduction.premises)}"
    question = asking(f"{its_guesses(deduction)} have nearly the same numbers", _COMPARE_THEM)
    return Wording(therefore(rules, reason, deduction), question, named=deduction.premises)


def other_positions(rules: Rules, deduction: Deduction) -> Wording:
    """Words the comparison of two guesses that are the same in nearly every position.

    "Guesses 2 and 3 differ only in position 1, and guess 2 has one more in position. So position 1
    is 5."
    """
    better, worse = deduction.clues
    places = places_in(only_in(placings(better.guess), placings(worse.guess)))
    opening = f"{its_guesses(deduction)} differ only in {phrases.positions(places)}"
    margin = better.in_position - worse.in_position
    if margin:
        reason = f"{opening}, and guess {better.ordinal} has {spelled(margin)} more in position"
    else:
        reason = f"{opening}, and both have {spelled(better.in_position)} in position"
    # A positive premise says that the worse guess is right in a place. A negative premise says that
    # the better guess is wrong in a place. The words give the positive ones if there are any.
    places_worse_is_right = places_in(fact for fact in deduction.premises if fact.is_positive)
    places_better_is_wrong = places_in(fact for fact in deduction.premises if not fact.is_positive)
    if places_worse_is_right:
        where = phrases.positions(places_worse_is_right)
        reason += f", though only guess {worse.ordinal} is right in {where}"
    elif places_better_is_wrong:
        # With a margin, the reason has just named the better guess, so "it" refers to that guess.
        subject = "it" if margin else f"guess {better.ordinal}"
        reason += f", though {subject} is wrong in {phrases.positions(places_better_is_wrong)}"
    return Wording(therefore(rules, reason, deduction), asking(opening, _COMPARE_THEM))


def _total_correct(deduction: Deduction) -> int:
    return sum(clue.correct for clue in deduction.clues)


def _added_up_clause(deduction: Deduction) -> str:
    """The clause that adds up the guesses' counts of correct, and names any other known numbers.

    For example: "with no number in common, guesses 1 and 3 have three correct between them, and you
    have a 5 besides".
    """
    if len(deduction.clues) == 1:
        clause = correct_clause(deduction.clues[0])
    else:
        total_word = spelled(_total_correct(deduction))
        clause = f"{its_guesses(deduction)} have {total_word} correct between them"
        # Only an overlap adds up guesses that share numbers.
        if deduction.argument is not Argument.OVERLAP:
            clause = f"with no number in common, {clause}"
    if found := positive_facts(deduction.premises):
        clause += f", and you have {phrases.copies_named(found)} besides"
    return clause


def _whatever_is_correct(clue: Clue) -> str:
    return f"whatever is correct in guess {clue.ordinal} is in position"
