"""Words for the arguments that put counts together: those of several guesses, or both of one."""

from collections.abc import Sequence, Set

from mastermind_tui.game.marks.facts import Fact, contents, places_in, placings
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text.markup import a_chip, chips
from mastermind_tui.game.text.wording import so_many, spelled
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.deduction import Argument, Clue, Deduction
from mastermind_tui.reasoning.quotas import only_in, outside, shared
from mastermind_tui.reasoning.wording import Wording
from mastermind_tui.reasoning.wording.clauses import (
    affirmed,
    and_you_have,
    asking,
    has_correct,
    its_guesses,
    objection,
    still_possible,
    therefore,
)

_COMPARE_THEM = "What do their counts tell you?"


def rest_met(rules: Rules, deduction: Deduction) -> Wording:
    """`Guess 3 has three correct, and you have a 4 besides. That fills the code, so ...`"""
    found = affirmed(deduction.premises)
    lead = _added_up(deduction) if deduction.clues else f"you have {phrases.amounts(found)}"
    taken = _total_correct(deduction) + len(found)
    if deduction.is_dead_end:
        total = f"{so_many(taken, 'number')} in a code of {spelled(rules.length)}"
        return objection(deduction, f"{lead}. That makes {total}", named=found)
    room = rules.length - taken
    if room:
        reason = f"{lead}. That leaves room for only {so_many(room, 'other number')}"
    else:
        reason = f"{lead}. That fills the code"
    question = asking(lead, "How much room does that leave?")
    return Wording(therefore(rules, reason, deduction), question, named=found)


def rest_needed(rules: Rules, deduction: Deduction) -> Wording:
    """`Guess 1 has three correct, so the code needs one more number. Nothing is left but 3 ...`"""
    lead = _added_up(deduction)
    missing = rules.length - _total_correct(deduction)
    need = f"{lead}, so the code needs {so_many(missing, 'more number')}"
    left = still_possible(outside(rules, deduction.clues), deduction)
    if deduction.is_dead_end:
        shortage = "Too few are left for that" if left else "Nothing is left for that"
        return objection(deduction, f"{need}. {shortage}")
    answer = therefore(rules, f"{need}. Nothing is left but {phrases.supply(left)}", deduction)
    return Wording(answer, asking(lead, "Where can the rest of the code come from?"))


def none_misplaced(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """`Whatever is correct in guess 1 is in position, and you have a 4. So position 2 is 4.`"""
    [clue] = deduction.clues
    if deduction.is_dead_end:
        return _one_is_misplaced(deduction, known)
    found = affirmed(deduction.premises)
    lead = _all_in_position(clue) + and_you_have(found)
    if found:
        question = asking(lead, "What does that settle?")
        return Wording(therefore(rules, lead, deduction), question, named=found)

    wrong_places = deduction.premises
    question = asking(lead, f"Can {a_chip(wrong_places[0].number)} count?")
    if rivals := _rivals(wrong_places, known):
        reason = f"{lead}, but {phrases.statement(rivals)}"
        return Wording(therefore(rules, reason, deduction), question, named=wrong_places)
    verb = "are" if len(wrong_places) > 1 else "is"
    reason = f"{lead}, and {phrases.placed(wrong_places)} {verb} not"
    return Wording(therefore(rules, reason, deduction), question)


def _one_is_misplaced(deduction: Deduction, known: Set[Fact]) -> Wording:
    """`But guess 1 has none in the wrong position, and a 1 would be one, as position 2 is 6.`"""
    [clue] = deduction.clues
    number = a_chip(deduction.premises[0].number)
    reason = f"guess {clue.number} has none in the wrong position, and {number} would be one"
    wrong_places = [fact for fact in deduction.premises if not fact.holds]
    if rivals := _rivals(wrong_places, known):
        reason += f", as {phrases.statement(rivals)}"
        return objection(deduction, reason, named=wrong_places)
    return objection(deduction, reason)


def _rivals(wrong_places: Sequence[Fact], known: Set[Fact]) -> list[Fact]:
    """The numbers that are known to stand in these places instead, if all the places are taken."""
    places = places_in(wrong_places)
    rivals = [fact for fact in known if fact.holds and fact.place in places]
    return rivals if len(rivals) == len(places) else []


def clash(rules: Rules, deduction: Deduction) -> Wording:
    """`... is in position, and nothing in guess 2 is. Both have a 5 in position 2, so ...`"""
    exact, misplaced = deduction.clues
    number = deduction.conclusions[0].number
    places = [place for place, each in enumerate(exact.guess) if each == number]
    lead = f"{_all_in_position(exact)}, and nothing in guess {misplaced.number} is"
    both_have = f"{chips(number)}s" if len(places) > 1 else a_chip(number)
    reason = f"{lead}. Both have {both_have} in {phrases.positions(places)}"
    question = asking(lead, "What do they have in the same position?")
    return Wording(therefore(rules, reason, deduction), question)


def overlap(rules: Rules, deduction: Deduction, known: Set[Fact]) -> Wording:
    """`... have six correct between them. They can share only the 1 and 2. So the code has ...`"""
    first, second = deduction.clues
    found = affirmed(deduction.premises)
    lead = f"in a code of {spelled(rules.length)}, {_added_up(deduction)}"
    in_both = still_possible(shared(rules, first, second), deduction)
    sharing = f"they can share only {phrases.amounts(in_both, 'the')}"
    news = []
    if newly_found := [fact for fact in in_both if fact not in known]:
        news.append(phrases.amounts(newly_found))
    if not all(fact.holds for fact in deduction.conclusions):
        nothing = "nothing else" if found else "nothing"
        news.append(f"{nothing} from outside those guesses")
    result = f"so the code has {', and '.join(news)}"
    answer = phrases.sentences(lead, sharing, result)
    return Wording(answer, asking(lead, "How can that be?"), named=found)


def other_numbers(rules: Rules, deduction: Deduction) -> Wording:
    """`With a 2 instead of a 6, guess 2 has one more correct than guess 4. So ...`"""
    better, worse = deduction.clues
    numbers = contents(rules, better.guess)
    other_numbers = contents(rules, worse.guess)
    gained = phrases.further(only_in(numbers, other_numbers))
    lost = phrases.further(only_in(other_numbers, numbers))
    lead = better.correct - worse.correct
    margin = f"{spelled(lead)} more correct than" if lead else "as many correct as"
    comparison = f"guess {better.number} has {margin} guess {worse.number}"
    reason = f"with {gained} instead of {lost}, {comparison}"
    if deduction.premises:
        reason += f", and {phrases.statement(deduction.premises)}"
    question = asking(f"{its_guesses(deduction)} have nearly the same numbers", _COMPARE_THEM)
    return Wording(therefore(rules, reason, deduction), question, named=deduction.premises)


def other_positions(rules: Rules, deduction: Deduction) -> Wording:
    """`Guesses 2 and 3 differ only in position 1, and guess 2 has one more in position. So ...`"""
    better, worse = deduction.clues
    places = places_in(only_in(placings(better.guess), placings(worse.guess)))
    alike = f"{its_guesses(deduction)} differ only in {phrases.positions(places)}"
    lead = better.in_position - worse.in_position
    if lead:
        reason = f"{alike}, and guess {better.number} has {spelled(lead)} more in position"
    else:
        reason = f"{alike}, and both have {spelled(better.in_position)} in position"
    if right := places_in(affirmed(deduction.premises)):
        reason += f", though only guess {worse.number} is right in {phrases.positions(right)}"
    elif wrong := places_in(deduction.premises):
        subject = "it" if lead else f"guess {better.number}"
        reason += f", though {subject} is wrong in {phrases.positions(wrong)}"
    return Wording(therefore(rules, reason, deduction), asking(alike, _COMPARE_THEM))


def _total_correct(deduction: Deduction) -> int:
    return sum(clue.correct for clue in deduction.clues)


def _added_up(deduction: Deduction) -> str:
    """`guesses 1 and 3 have three correct between them, and you have a 5 besides`."""
    if len(deduction.clues) == 1:
        clause = has_correct(deduction.clues[0])
    else:
        total = spelled(_total_correct(deduction))
        clause = f"{its_guesses(deduction)} have {total} correct between them"
        if deduction.argument is not Argument.OVERLAP:
            clause = f"with no number in common, {clause}"
    if found := affirmed(deduction.premises):
        clause += f", and you have {phrases.further(found)} besides"
    return clause


def _all_in_position(clue: Clue) -> str:
    return f"whatever is correct in guess {clue.number} is in position"
