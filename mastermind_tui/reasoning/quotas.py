"""Expresses each direct argument as quotas: at most, or at least, so many facts are true.

Most quotas count the facts that would earn a guess its pegs. For 4415 these are its `contents`
(a 4, a second 4, a 1, a 5) and its `placings` (4 in position 1, 4 in position 2, and so on).
A *chip* is one number of a guess, so 4415 has four chips. A *clue* is a played guess with its two
counts, *correct* and *in position*. A *tier* says how hard an argument is to see.

`Quota(..., facts, most=2)` says that at most two of the facts are true of the code, and
`Quota.at_least` is its counterpart. An exact count usually sets both quotas. A quota's `Argument`
names the kind of reason that a hint gives when it uses the quota.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations

from mastermind_tui.game.marks.facts import (
    Fact,
    contents,
    copy_facts_of,
    most_copies,
    placings,
    position_facts_of,
)
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.deduction import Argument, Clue, Tier
from mastermind_tui.reasoning.quota import Quota, opposites

# Only this many of the latest clues are combined with one another. Combining every clue of a long
# game would take seconds.
CLUES_COMBINED = 10
_MOST_ADDED_UP = 3  # A person would not add up the counts of more guesses than this.
_MOST_DIFFERENCES = 2  # A person would not compare guesses that differ in more chips than this.


def quotas_of(rules: Rules, clues: Sequence[Clue], tier: Tier) -> list[Quota]:
    """The quotas that the clues set, by every direct argument up to this tier."""
    quotas = list(_of_any_code(rules))
    for clue in clues:
        quotas += _of_counts(rules, clue)
    if tier >= Tier.COMBINING:
        # A guess with none correct only rules its numbers out, so combining it adds nothing.
        clues_with_some_correct = [clue for clue in clues if clue.correct]
        latest_clues = clues_with_some_correct[-CLUES_COMBINED:]
        quotas += _of_equal_counts(rules, latest_clues)
        quotas += _of_the_rest(rules, latest_clues)
        quotas += _of_overlaps(rules, latest_clues)
        quotas += _of_comparisons(rules, latest_clues)
    return quotas


def outside(rules: Rules, clues: Sequence[Clue]) -> list[Fact]:
    """The copies of numbers that the code could have, but that no guess would count as correct.

    Each copy is a fact, such as "there is a third 1". If 1123 has three correct, the result is
    every copy of 4, 5 and 6, the third and later 1s, and the second and later 2s and 3s. If it has
    only one correct, the code cannot have two 1s, let alone a third, so no 1 is in the result.
    """
    facts = []
    for number in rules.numbers:
        if any(_counts_every_copy(clue, number) for clue in clues):
            continue
        most_in_a_guess = max((clue.guess.count(number) for clue in clues), default=0)
        facts += [fact for fact in copy_facts_of(rules, number) if fact.copies > most_in_a_guess]
    return facts


def _counts_every_copy(clue: Clue, number: int) -> bool:
    """Whether the guess is sure to have counted every copy of this number that the code has.

    If 1112 has two correct, the code has at most two 1s, or the count would be higher. The guess
    has three 1s, so it has counted them all.
    """
    return clue.guess.count(number) > clue.correct


def shared(rules: Rules, first: Clue, second: Clue) -> list[Fact]:
    """The copies of numbers that both guesses have. For 1123 and 1145, a 1 and a second 1."""
    second_facts = contents(rules, second.guess)
    return [fact for fact in contents(rules, first.guess) if fact in second_facts]


def only_in(these: Sequence[Fact], others: Sequence[Fact]) -> list[Fact]:
    """The facts in `these` that are not in `others`, in their original order."""
    return [fact for fact in these if fact not in others]


@lru_cache(maxsize=4)
def _of_any_code(rules: Rules) -> tuple[Quota, ...]:
    """The quotas that hold for every code, and so need no clue."""
    # A code holds no more numbers than it has positions.
    copy_facts = [fact for number in rules.numbers for fact in copy_facts_of(rules, number)]
    quotas = [Quota(rules, Argument.REST_MET, [], copy_facts, most=rules.length)]
    # Each position holds a number.
    for place in range(rules.length):
        facts_here = [Fact(number, place) for number in rules.numbers]
        quotas.append(Quota.at_least(rules, Argument.LAST_NUMBER, [], facts_here, least=1))
    for number in rules.numbers:
        quotas += _of_copies(rules, number)
    return tuple(quotas)


def _of_copies(rules: Rules, number: int) -> Iterator[Quota]:
    """The quotas that say a number fills exactly as many positions as the code has copies of it.

    A quota needs a fixed total, so the rule is restated as follows. Say that the rules allow up to
    four 6s. A code with one 6 has a 6 in one position, and lacks three copies: the second, third
    and fourth. A code with two 6s fills two positions, and lacks two copies. The positions filled
    and the copies lacking always add up to four.
    """
    filled_position_facts = position_facts_of(rules, number)
    lacking_copy_facts = opposites(copy_facts_of(rules, number))
    facts = [*filled_position_facts, *lacking_copy_facts]
    total = most_copies(rules)
    # "At most" keeps the number out of more positions once all its copies are placed.
    yield Quota(rules, Argument.COPIES, [], facts, most=total)
    # "At least" puts a known copy into the last position that is open to it.
    yield Quota.at_least(rules, Argument.LAST_POSITION, [], facts, least=total)


def _of_counts(rules: Rules, clue: Clue) -> Iterator[Quota]:
    """The quotas that the two counts of one guess set.

    A count is exact, so it sets both an "at most" and an "at least". A count of zero needs no "at
    least". A guess with none correct needs no quota on positions, as all its numbers are out.
    """
    content_facts = contents(rules, clue.guess)
    position_facts = placings(clue.guess)
    yield Quota(rules, Argument.CORRECT_MET, [clue], content_facts, most=clue.correct)
    if clue.correct:
        yield Quota.at_least(
            rules, Argument.CORRECT_NEEDED, [clue], content_facts, least=clue.correct
        )
        yield Quota(rules, Argument.PLACED_MET, [clue], position_facts, most=clue.in_position)
    if clue.in_position:
        yield Quota.at_least(
            rules, Argument.PLACED_NEEDED, [clue], position_facts, least=clue.in_position
        )


def _of_equal_counts(rules: Rules, clues: Sequence[Clue]) -> Iterator[Quota]:
    """The quotas of each guess whose two counts are equal.

    Such a guess has no correct number in a wrong position.
    """
    for clue in clues:
        if clue.correct == clue.in_position:
            for number in sorted(set(clue.guess)):
                yield _none_misplaced(rules, clue, number)
                yield from _clashes(rules, clue, number, clues)


def _none_misplaced(rules: Rules, clue: Clue, number: int) -> Quota:
    """The quota on one number of a guess that has no correct number in a wrong position.

    Say that the guess has one 4. The facts "the guess's 4 is not in position" and "the code has a
    4" cannot both be true, since the 4 would then be correct but misplaced. So at most one is true.
    Each further 4 of the guess adds another such pair of facts, and raises the limit by one.
    """
    position_facts = _placings_of_number(clue, number)
    not_in_position_facts = opposites(position_facts)
    in_the_code_facts = copy_facts_of(rules, number)[: len(position_facts)]
    facts = [*not_in_position_facts, *in_the_code_facts]
    return Quota(rules, Argument.NONE_MISPLACED, [clue], facts, most=len(position_facts))


def _clashes(rules: Rules, clue: Clue, number: int, clues: Sequence[Clue]) -> Iterator[Quota]:
    """The quotas that rule out one number of a guess that has no number in a wrong position.

    If the code had the number, it would stand in one of the places where this guess has it. Any
    other guess with the number in all those places would then have one in position. So if such a
    guess has none in position, the number is out.
    """
    position_facts = _placings_of_number(clue, number)
    for other in clues:
        has_it_in_same_places = all(fact.is_true_of(other.guess) for fact in position_facts)
        if has_it_in_same_places and other.in_position == 0:
            yield Quota(rules, Argument.CLASH, [clue, other], [Fact(number)], most=0)


def _placings_of_number(clue: Clue, number: int) -> list[Fact]:
    """The facts that put the number where the guess has it, such as "position 2 is 4"."""
    return [fact for fact in placings(clue.guess) if fact.number == number]


def _of_the_rest(rules: Rules, clues: Sequence[Clue]) -> Iterator[Quota]:
    """The quotas on the part of the code that a group of guesses does not account for.

    If the guesses have no number in common, their counts of correct can be added up. If the total
    is three in a code of four, for example, exactly one number of the code lies outside all the
    guesses.
    """
    for size in range(1, _MOST_ADDED_UP + 1):
        for group in combinations(clues, size):
            if _have_nothing_in_common(group):
                outside_facts = outside(rules, group)
                room = rules.length - sum(clue.correct for clue in group)
                yield Quota(rules, Argument.REST_MET, group, outside_facts, most=room)
                yield Quota.at_least(rules, Argument.REST_NEEDED, group, outside_facts, least=room)


def _have_nothing_in_common(clues: Sequence[Clue]) -> bool:
    pairs = combinations(clues, 2)
    return all(set(first.guess).isdisjoint(second.guess) for first, second in pairs)


def _of_overlaps(rules: Rules, clues: Sequence[Clue]) -> Iterator[Quota]:
    """A quota for each pair of guesses whose counts of correct add up to more than the length.

    Say that two guesses have six correct between them, in a code of four. At least two numbers of
    the code must then be counted by both guesses. If the guesses share three numbers, one shared
    number is spare. The quota says that no more than the spare numbers can be used up.
    """
    for first, second in combinations(clues, 2):
        overlap_count = first.correct + second.correct - rules.length
        if overlap_count > 0:
            pair = [first, second]
            shared_facts = shared(rules, first, second)
            spare_count = len(shared_facts) - overlap_count
            # A shared number that is not in the code uses up one spare.
            shared_but_out_facts = opposites(shared_facts)
            # So does a number of the code that neither guess has. The same total must then come
            # from fewer numbers of the code, so one more of them has to be counted twice.
            outside_facts = outside(rules, pair)
            facts = [*shared_but_out_facts, *outside_facts]
            yield Quota(rules, Argument.OVERLAP, pair, facts, most=spare_count)


def _of_comparisons(rules: Rules, clues: Sequence[Clue]) -> Iterator[Quota]:
    """The quotas that come from comparing each guess with every guess that scored no higher.

    A difference between two guesses' counts can come only from the chips that they do not share.
    """
    for better, worse in permutations(clues, 2):
        if better.correct >= worse.correct:
            yield from _comparing_numbers(rules, better, worse)
        if better.in_position >= worse.in_position:
            yield from _comparing_positions(rules, better, worse)


def _comparing_numbers(rules: Rules, better: Clue, worse: Clue) -> Iterator[Quota]:
    """Yields one quota if the two guesses have nearly the same numbers, and otherwise nothing.

    For example, if replacing a 6 by a 5 gives one more correct, then the 5 is in the code and the 6
    is out.
    """
    better_facts = contents(rules, better.guess)
    worse_facts = contents(rules, worse.guess)
    gained = only_in(better_facts, worse_facts)
    lost = only_in(worse_facts, better_facts)
    margin = better.correct - worse.correct
    # A hint has wording for only two cases: a single number was replaced, or each of the new
    # numbers raised the count by one.
    is_easy_to_say = len(gained) == 1 or len(gained) == margin
    if is_easy_to_say and _is_small_change(better_facts, gained, lost):
        pair = [better, worse]
        yield _of_a_swap(rules, Argument.OTHER_NUMBERS, pair, gained, lost, margin=margin)


def _comparing_positions(rules: Rules, better: Clue, worse: Clue) -> Iterator[Quota]:
    """Yields one quota if the two guesses agree in nearly every position, and otherwise nothing.

    For example, if the guesses differ only in position 4, and one guess has more in position, then
    that guess has the right number in position 4.
    """
    better_facts = placings(better.guess)
    worse_facts = placings(worse.guess)
    gained = only_in(better_facts, worse_facts)
    lost = only_in(worse_facts, better_facts)
    margin = better.in_position - worse.in_position
    if _is_small_change(better_facts, gained, lost):
        pair = [better, worse]
        yield _of_a_swap(rules, Argument.OTHER_POSITIONS, pair, gained, lost, margin=margin)


def _of_a_swap(
    rules: Rules,
    argument: Argument,
    pair: Sequence[Clue],
    gained: Sequence[Fact],
    lost: Sequence[Fact],
    *,
    margin: int,
) -> Quota:
    """The quota that compares two guesses, of which the better scored `margin` more.

    The `gained` facts would earn a peg only for the better guess, and the `lost` facts only for the
    worse guess. At best the margin is `len(gained)`. It falls short of that by one for each gained
    fact that is false, and for each lost fact that is true.

    The shortfall is exact, but only "at most" is set. That is the half that a hint has words for:
    once the shortfall is explained, the other gained facts are true and the other lost ones false.
    """
    shortfall = len(gained) - margin
    causes_of_shortfall = [*opposites(gained), *lost]
    return Quota(rules, argument, pair, causes_of_shortfall, most=shortfall)


def _is_small_change(
    better_facts: Sequence[Fact], gained: Sequence[Fact], lost: Sequence[Fact]
) -> bool:
    """Whether two guesses differ by a swap of one or two facts, and still have a fact in common.

    `better_facts` is all the facts of the guess that scored better. `gained` is the facts that only
    that guess has, and `lost` is the facts that only the worse guess has.
    """
    # The lengths can differ if the code has no repeats, as a repeated chip then has no fact.
    is_swap = len(gained) == len(lost)
    is_small = 1 <= len(gained) <= _MOST_DIFFERENCES
    has_fact_in_common = len(gained) < len(better_facts)
    return is_swap and is_small and has_fact_in_common
