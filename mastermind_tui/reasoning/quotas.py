"""Each direct argument, as the quotas that it sets: at most, or at least, so many of some facts.

Most of them count the facts that would earn a guess its pegs. For 4415 these are its `contents`
(a 4, a second 4, a 1, a 5) and its `placings` (4 in position 1, 4 in position 2, and so on).
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations

from mastermind_tui.game.marks.facts import (
    Fact,
    contents,
    copies_of,
    most_copies,
    places_of,
    placings,
)
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.deduction import Argument, Clue, Tier
from mastermind_tui.reasoning.quota import Quota, opposites

CLUES_COMBINED = 10  # Only the latest are combined, since pairs of 98 would take seconds.
_MOST_ADDED_UP = 3  # A person would not add up the counts of more guesses than this.
_MOST_DIFFERENCES = 2  # A person would not compare guesses that differ in more.


def quotas_of(rules: Rules, clues: Sequence[Clue], tier: Tier) -> list[Quota]:
    """The quotas that the clues set, by every direct argument up to this tier."""
    quotas = list(_of_any_code(rules))
    for clue in clues:
        quotas += _of_counts(rules, clue)
    if tier >= Tier.COMBINING:
        latest = [clue for clue in clues if clue.correct][-CLUES_COMBINED:]
        quotas += _of_equal_counts(rules, latest)
        quotas += _of_the_rest(rules, latest)
        quotas += _of_overlaps(rules, latest)
        quotas += _of_comparisons(rules, latest)
    return quotas


def outside(rules: Rules, clues: Sequence[Clue]) -> list[Fact]:
    """What the code could have that would be correct in none of the guesses.

    Outside 1123 with three correct are every 4, 5 and 6, a third 1, and a second 2 or 3.
    """
    facts = []
    for number in rules.numbers:
        covered = max((_copies_covered(rules, clue, number) for clue in clues), default=0)
        facts += copies_of(rules, number)[covered:]
    return facts


def _copies_covered(rules: Rules, clue: Clue, number: int) -> int:
    """How many of the code's copies of a number the guess would count as correct."""
    tried = clue.guess.count(number)
    if tried > clue.correct:
        return rules.length  # It tried more copies than it had correct, so it has missed none.
    return tried


def shared(rules: Rules, first: Clue, second: Clue) -> list[Fact]:
    """What would be correct in both guesses."""
    in_second = contents(rules, second.guess)
    return [fact for fact in contents(rules, first.guess) if fact in in_second]


def only_in(these: Sequence[Fact], others: Sequence[Fact]) -> list[Fact]:
    """These facts, less any that are among the others."""
    return [fact for fact in these if fact not in others]


@lru_cache(maxsize=4)
def _of_any_code(rules: Rules) -> tuple[Quota, ...]:
    """The quotas that need no clue: a code has only so many positions, and one number in each."""
    anything = outside(rules, [])
    quotas = [Quota(rules, Argument.REST_MET, [], anything, most=rules.length)]
    for place in range(rules.length):
        numbers_here = [Fact(number, place) for number in rules.numbers]
        quotas.append(Quota.at_least(rules, Argument.LAST_NUMBER, [], numbers_here, least=1))
    copies = most_copies(rules)
    for number in rules.numbers:
        # Each copy that the code may have either stands somewhere, or is missing.
        fates = [*places_of(rules, number), *opposites(copies_of(rules, number))]
        quotas.append(Quota(rules, Argument.COPIES, [], fates, most=copies))
        quotas.append(Quota.at_least(rules, Argument.LAST_POSITION, [], fates, least=copies))
    return tuple(quotas)


def _of_counts(rules: Rules, clue: Clue) -> Iterator[Quota]:
    """Each count of a guess is exact, so it is both an "at most" and an "at least"."""
    numbers = contents(rules, clue.guess)
    places = placings(clue.guess)
    yield Quota(rules, Argument.CORRECT_MET, [clue], numbers, most=clue.correct)
    if clue.correct:
        yield Quota.at_least(rules, Argument.CORRECT_NEEDED, [clue], numbers, least=clue.correct)
        yield Quota(rules, Argument.PLACED_MET, [clue], places, most=clue.in_position)
    if clue.in_position:
        yield Quota.at_least(rules, Argument.PLACED_NEEDED, [clue], places, least=clue.in_position)


def _of_equal_counts(rules: Rules, clues: Sequence[Clue]) -> Iterator[Quota]:
    """If the two counts of a guess are equal, each of its numbers is in position or is out."""
    for clue in clues:
        if clue.correct == clue.in_position:
            for number in sorted(set(clue.guess)):
                yield from _none_misplaced(rules, clue, number, clues)


def _none_misplaced(
    rules: Rules, exact: Clue, number: int, clues: Sequence[Clue]
) -> Iterator[Quota]:
    """The quotas on one number of a guess that has nothing in a wrong position."""
    places = [fact for fact in placings(exact.guess) if fact.number == number]
    copies = copies_of(rules, number)[: len(places)]
    # Each copy that the code has uses up one chip, and so does each chip that is not in position.
    uses = [*opposites(places), *copies]
    yield Quota(rules, Argument.NONE_MISPLACED, [exact], uses, most=len(places))
    for other in clues:
        has_it_in_same_places = all(fact.is_true_of(other.guess) for fact in places)
        if has_it_in_same_places and not other.in_position:
            yield Quota(rules, Argument.CLASH, [exact, other], [Fact(number)], most=0)


def _of_the_rest(rules: Rules, clues: Sequence[Clue]) -> Iterator[Quota]:
    """The counts of guesses with no number in common add up. The rest of the code is outside."""
    for size in range(1, _MOST_ADDED_UP + 1):
        for group in combinations(clues, size):
            if _have_nothing_in_common(group):
                rest = outside(rules, group)
                room = rules.length - sum(clue.correct for clue in group)
                yield Quota(rules, Argument.REST_MET, group, rest, most=room)
                yield Quota.at_least(rules, Argument.REST_NEEDED, group, rest, least=room)


def _have_nothing_in_common(clues: Sequence[Clue]) -> bool:
    pairs = combinations(clues, 2)
    return all(set(first.guess).isdisjoint(second.guess) for first, second in pairs)


def _of_overlaps(rules: Rules, clues: Sequence[Clue]) -> Iterator[Quota]:
    """Two guesses with six correct in a code of four must both count two of its numbers.

    If they share three numbers, that leaves one to spare. It is used up by a shared number that
    is out, and also by a number of the code that is outside both guesses.
    """
    for first, second in combinations(clues, 2):
        counted_twice = first.correct + second.correct - rules.length
        if counted_twice > 0:
            pair = [first, second]
            in_both = shared(rules, first, second)
            uses = [*opposites(in_both), *outside(rules, pair)]
            yield Quota(rules, Argument.OVERLAP, pair, uses, most=len(in_both) - counted_twice)


def _of_comparisons(rules: Rules, clues: Sequence[Clue]) -> Iterator[Quota]:
    """If a guess does as well as another or better, the cause is in what they do not share."""
    for better, worse in permutations(clues, 2):
        if better.correct >= worse.correct:
            yield from _comparing_numbers(rules, better, worse)
        if better.in_position >= worse.in_position:
            yield from _comparing_positions(rules, better, worse)


def _comparing_numbers(rules: Rules, better: Clue, worse: Clue) -> Iterator[Quota]:
    """With a 5 instead of a 6, a guess has one more correct: so the 5 is in, and the 6 is out."""
    numbers = contents(rules, better.guess)
    other_numbers = contents(rules, worse.guess)
    gained = only_in(numbers, other_numbers)
    lost = only_in(other_numbers, numbers)
    lead = better.correct - worse.correct
    is_easy_to_say = len(gained) == 1 or len(gained) == lead
    if is_easy_to_say and _is_small_change(numbers, gained, lost):
        setbacks = [*opposites(gained), *lost]
        most = len(gained) - lead
        yield Quota(rules, Argument.OTHER_NUMBERS, [better, worse], setbacks, most=most)


def _comparing_positions(rules: Rules, better: Clue, worse: Clue) -> Iterator[Quota]:
    """Of two guesses that differ only in position 4, the one with more in position is right."""
    places = placings(better.guess)
    other_places = placings(worse.guess)
    gained = only_in(places, other_places)
    lost = only_in(other_places, places)
    lead = better.in_position - worse.in_position
    if _is_small_change(places, gained, lost):
        setbacks = [*opposites(gained), *lost]
        most = len(gained) - lead
        yield Quota(rules, Argument.OTHER_POSITIONS, [better, worse], setbacks, most=most)


def _is_small_change(whole: Sequence[Fact], gained: Sequence[Fact], lost: Sequence[Fact]) -> bool:
    """Whether one or two facts of a guess, but not all of them, have taken the place of others."""
    is_swap = len(gained) == len(lost)
    return is_swap and 0 < len(gained) <= _MOST_DIFFERENCES and len(gained) < len(whole)
