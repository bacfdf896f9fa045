"""Puts facts into words.

Amounts are spelled out, as in "two 4s", so that they are not mistaken for numbers of the code. A
*chip* is a number of a code or guess, marked up so that it is drawn as a game piece.

A fact is about a *place*, which is a position counted from 0 ("position 1 is 4"), or about a *copy*
of a number ("there is a second 4"). A negative fact says the opposite ("there is no second 4").
"""

from collections.abc import Iterable, Mapping, Sequence

from mastermind_tui.game.marks.facts import Fact, places_in
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import score
from mastermind_tui.game.text.markup import a_chip, chips, pegs
from mastermind_tui.game.text.wording import listing, plural, spelled

_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh"}
_CONJUNCTIONS = {"and", "or", "but"}


def sentences(*clauses: str) -> str:
    """Each clause as a sentence, with a capital and a full stop."""
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def joined(clauses: Sequence[str]) -> str:
    """Joins clauses with "and": `A and B`, or `A, B, and C`.

    Two clauses are joined as `A, and B` if either clause already contains "and", "or" or "but".
    """
    *earlier, last = clauses
    if not earlier:
        return last
    has_conjunction = any(word in _CONJUNCTIONS for word in " ".join(clauses).split())
    if len(earlier) == 1 and not has_conjunction:
        return f"{earlier[0]} and {last}"
    return f"{', '.join(earlier)}, and {last}"


def guesses(ordinals: Sequence[int]) -> str:
    """Names guesses by their ordinals: `guess 2`, `guesses 1 and 3`."""
    return f"{plural(len(ordinals), 'guess')} {listing(sorted(ordinals), 'and')}"


def positions(places: Sequence[int], conjunction: str = "and") -> str:
    """Names places, which are counted from 0, as `positions 1 and 3` or `position 1 or 3`."""
    noun = plural(len(places), "position") if conjunction == "and" else "position"
    counted_from_one = [place + 1 for place in sorted(places)]
    return f"{noun} {listing(counted_from_one, conjunction)}"


def codes(cases: Iterable[Code], conjunction: str = "and") -> str:
    """Lists whole codes: `1123, 4456 and 6621`."""
    return listing((chips(*case) for case in cases), conjunction)


def pegs_from(cases: Iterable[Code], guess: Code) -> str:
    """Lists the pegs that each case would give the guess: `●●○○ from 1226; ...`.

    A case that is the guess itself is left out.
    """
    answers = []
    for code in cases:
        if code != guess:
            answers.append(f"{pegs(score(code, guess), len(guess))} from {chips(*code)}")
    return "; ".join(answers)


def listed(numbers: Iterable[int], conjunction: str = "and") -> str:
    """Lists single numbers: `1, 2 and 5`."""
    return listing(map(chips, numbers), conjunction)


def listed_or_plural(numbers: Sequence[int]) -> str:
    """Lists numbers in the given order: `5 and 3`. If all are the same, it gives a plural: `4s`."""
    if len(numbers) > 1 and len(set(numbers)) == 1:
        return f"{chips(numbers[0])}s"
    return listed(numbers)


def nth_copy(fact: Fact) -> str:
    """Names the copy of a number that the fact is about: `4`, or `second 4`."""
    if fact.copies == 1:
        return chips(fact.number)
    return f"{_ORDINALS[fact.copies]} {chips(fact.number)}"


def nth_copy_with_article(fact: Fact) -> str:
    """Names a copy of a number, with its article: `a 4`, `an 8`, or `a second 8`."""
    return a_chip(fact.number) if fact.copies == 1 else f"a {nth_copy(fact)}"


def amounts(facts: Iterable[Fact], article: str = "a") -> str:
    """Says how many of each number the facts name: `a 3 and two 4s`.

    `article` is "a" or "the". Single copies are named more briefly, as the comments below show.
    """
    # Sorting puts "two 4s" after "a 4", so the larger amount overwrites the smaller.
    copies_by_number = {fact.number: fact.copies for fact in sorted(facts)}
    is_one_of_each = set(copies_by_number.values()) == {1}
    if is_one_of_each and article == "the":
        return f"the {listed(copies_by_number)}"  # "The 3 and 5", not "the 3 and the 5".
    if is_one_of_each and len(copies_by_number) > 2:
        return listed(copies_by_number)  # "1, 2 and 3", not "a 1, a 2 and a 3".
    names = [_amount(number, copies, article) for number, copies in copies_by_number.items()]
    return listing(names, "and")


def copies_named(facts: Sequence[Fact], article: str = "a") -> str:
    """Names the copies of numbers that the facts are about: `two 3s and a second 4`.

    The facts "a 3", "a second 3" and "a second 4" give that example. The 3s are given as an
    amount, because the first 3 is among the facts. The first 4 is not, so the 4 gets an ordinal.
    """
    first_copies = {Fact(fact.number, place=None, copies=1, is_positive=True) for fact in facts}
    numbers_with_first_copy = {fact.number for fact in facts if fact in first_copies}
    amount_facts = [fact for fact in facts if fact.number in numbers_with_first_copy]
    later_copy_facts = [fact for fact in facts if fact.number not in numbers_with_first_copy]
    names = [amounts(amount_facts, article)] if amount_facts else []
    names += [nth_copy_with_article(fact) for fact in later_copy_facts]
    return joined(names)


def supply(facts: Sequence[Fact]) -> str:
    """Names the numbers that the code could still have: `5, 6 and another 1`.

    Each fact stands for one available copy of a number. "Another 1" is said if the facts include a
    later copy, such as "a second 1", but not the first.
    """
    new_numbers = [fact.number for fact in facts if fact.copies == 1]
    repeated_numbers = sorted({fact.number for fact in facts}.difference(new_numbers))
    names = [chips(number) for number in new_numbers]
    if repeated_numbers:
        names.append(f"another {listed(repeated_numbers, 'or')}")
    return listing(names, "and")


def placed(facts: Iterable[Fact]) -> str:
    """Names numbers with their positions: `the 5 and 3 in positions 1 and 4`."""
    number_at = _numbers_by_place(facts)
    return f"the {listed_or_plural(list(number_at.values()))} in {positions(list(number_at))}"


def statement(facts: Sequence[Fact]) -> str:
    """The facts as one clause: `there is a 4 but no 3, and position 1 is 1`."""
    content_facts = sorted(fact for fact in facts if fact.place is None)
    position_facts = [fact for fact in facts if fact.place is not None]
    positive_position_facts = [fact for fact in position_facts if fact.is_positive]
    negative_position_facts = [fact for fact in position_facts if not fact.is_positive]
    clauses = []
    if content_facts:
        clauses.append(_what_the_code_has(content_facts))
    if positive_position_facts:
        clauses.append(_where_numbers_are(positive_position_facts))
    clauses += _where_numbers_are_not(negative_position_facts)
    # Unlike `joined`, this puts a comma even between two short clauses.
    *earlier, last = clauses
    return f"{', '.join(earlier)}, and {last}" if earlier else last


def _amount(number: int, copies: int, article: str) -> str:
    """Names an amount of a number: `a 4`, `two 4s`. The article is used only for a single copy."""
    if copies > 1:
        return _counted(number, copies)
    return a_chip(number) if article == "a" else f"{article} {chips(number)}"


def _counted(number: int, copies: int) -> str:
    """Names so many copies of a number, always with the amount: `one 4`, `two 4s`."""
    ending = "s" if copies > 1 else ""
    return f"{spelled(copies)} {chips(number)}{ending}"


def _all_counted(copies_of_number: Mapping[int, int]) -> str:
    """Lists the amount of each number: `one 3 and two 4s`."""
    names = [_counted(number, copies) for number, copies in copies_of_number.items()]
    return listing(names, "and")


def _numbers_by_place(facts: Iterable[Fact]) -> dict[int, int]:
    """Maps each place that the facts mention to its number, ordered from left to right."""
    number_at = {fact.place: fact.number for fact in facts if fact.place is not None}
    return dict(sorted(number_at.items()))


def _what_the_code_has(facts: Sequence[Fact]) -> str:
    """The clause for facts about which numbers are in the code, and how often.

    It may be as short as `there is no 3`, or as long as `the code has a 2 and exactly two 4s but no
    3 and at most one 6`.
    """
    required_copies = _copies_required(facts)
    allowed_copies = _copies_allowed(facts)
    # If a number's two bounds meet, it is named once, as "exactly two 4s", and not for each bound.
    exact_copies = {
        number: copies
        for number, copies in required_copies.items()
        if allowed_copies.get(number) == copies
    }
    copy_limits = {
        number: copies for number, copies in allowed_copies.items() if number not in exact_copies
    }
    at_least_facts = [
        fact for fact in facts if fact.is_positive and fact.number not in exact_copies
    ]
    halves = []
    if required_copies:
        halves.append(_what_is_there(at_least_facts, exact_copies))
    if copy_limits:
        halves.append(_what_is_not_there(copy_limits))
    # "There is" would be ungrammatical before a plural: "a 2 and a 4", or "at most two 4s".
    present_count = sum(required_copies.values())
    limit_count = sum(copy_limits.values())
    is_plural = present_count > 1 or limit_count > 1
    opening = "the code has" if is_plural else "there is"
    return f"{opening} {' but '.join(halves)}"


def _copies_required(facts: Iterable[Fact]) -> dict[int, int]:
    """Maps each number that the facts put in the code to the fewest copies that it can have."""
    fewest_by_number: dict[int, int] = {}
    for fact in facts:
        if fact.is_positive:
            fewest_by_number[fact.number] = max(fact.copies, fewest_by_number.get(fact.number, 0))
    return fewest_by_number


def _copies_allowed(facts: Iterable[Fact]) -> dict[int, int]:
    """Maps each number that the facts limit to the most copies that it can have.

    For example, "no third 6" allows two copies, and "no 6" allows none.
    """
    limits: dict[int, int] = {}
    for fact in facts:
        if not fact.is_positive:
            allowed_count = fact.copies - 1
            limits[fact.number] = min(allowed_count, limits.get(fact.number, allowed_count))
    return limits


def _what_is_there(at_least_facts: Sequence[Fact], exact_copies: Mapping[int, int]) -> str:
    """Names the numbers that the code has: `a 2 and exactly two 4s`."""
    parts = []
    if at_least_facts:
        parts.append(amounts(at_least_facts))
    if exact_copies:
        parts.append(f"exactly {_all_counted(exact_copies)}")
    return joined(parts)


def _what_is_not_there(copy_limits: Mapping[int, int]) -> str:
    """Names the limits on numbers, given the most copies of each: `no 3 and at most one 6`."""
    absent_numbers = [number for number, copies in copy_limits.items() if copies == 0]
    limit_by_number = {number: copies for number, copies in copy_limits.items() if copies > 0}
    parts = []
    if absent_numbers:
        parts.append(f"no {listed(absent_numbers, 'or')}")
    if limit_by_number:
        parts.append(f"at most {_all_counted(limit_by_number)}")
    return joined(parts)


def _where_numbers_are(facts: Sequence[Fact]) -> str:
    """The clause for numbers that are placed: `positions 1 and 2 are 4 and 3`."""
    number_at = _numbers_by_place(facts)
    verb = "is" if len(number_at) == 1 else "are"
    return f"{positions(list(number_at))} {verb} {listed_or_plural(list(number_at.values()))}"


def _where_numbers_are_not(facts: Sequence[Fact]) -> list[str]:
    """The clauses that say where numbers are not.

    There is either a clause for each number, `a 6 cannot be in position 3 or 4`, or a clause for
    each position, `position 4 is not 1 or 3`, whichever makes fewer clauses.
    """
    numbers = sorted({fact.number for fact in facts})
    places = places_in(facts)
    clauses = []
    if len(numbers) < len(places):
        for number in numbers:
            barred_places = places_in(fact for fact in facts if fact.number == number)
            clauses.append(f"{a_chip(number)} cannot be in {positions(barred_places, 'or')}")
    else:
        for place in places:
            barred_numbers = sorted(fact.number for fact in facts if fact.place == place)
            clauses.append(f"{positions([place])} is not {listed(barred_numbers, 'or')}")
    return clauses
