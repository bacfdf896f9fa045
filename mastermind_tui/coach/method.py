"""The method: three rules that a player can keep in mind. Each is defined here and nowhere else.

A code *fits* if it would give every guess so far its counts. Sets of codes are held as the bits
of an integer, as `reasoning.codes` describes, so `&` gives the codes that two sets share.

A guess *tells codes apart* if they would give it different counts. The *most telling* guess is the
one that could get the most different pairs of counts from the codes that fit.
"""

from collections.abc import Sequence
from enum import Enum
from functools import cached_property

from mastermind_tui.coach.check import check
from mastermind_tui.game.marks.facts import Fact, contents, most_copies, placings
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, score
from mastermind_tui.game.text.wording import so_many, spelled
from mastermind_tui.reasoning.codes import codes_of

FEW = 4  # A player can list and compare this many codes.
_UNTRIED_COUNT_WANTED = 2  # The rule "Try new numbers" asks for this many untried numbers.
_MOST_COMPARED = 50  # With more codes than this, looking for the most telling guess is too slow.


class Habit(Enum):
    """A rule of the method. Each value is the rule's name as the player sees it.

    FIT always applies. NEW and APART choose among the codes that fit.
    """

    FIT = "Make it fit"
    NEW = "Try new numbers"
    APART = "Tell them apart"

    @property
    def rule(self) -> str:
        """The rule in one sentence."""
        return _RULES[self]


_RULES = {
    Habit.FIT: "Play a code that would give every guess so far its counts.",
    Habit.NEW: "Bring in at least two untried numbers, and repeat at most one, "
    "as far as a code that fits allows.",
    Habit.APART: "With four codes or fewer left, play the one that best tells the others apart "
    "by their counts.",
}


class Method:
    """What the method asks of the next guess, after these turns."""

    def __init__(self, rules: Rules, turns: tuple[Turn, ...]) -> None:
        self.rules = rules
        self.turns = turns
        self._code_sets = codes_of(rules)
        self._fitting = self._code_sets.fitting(turns)
        self.codes_left = self._fitting.bit_count()  # How many codes fit.
        tried: set[int] = set()
        for turn in turns:
            tried.update(turn.guess)
        self.untried = [number for number in rules.numbers if number not in tried]

    @property
    def habit(self) -> Habit:
        """The rule that decides which of the codes that fit should be played now."""
        is_last_guess = len(self.turns) + 1 == self.rules.guesses
        if self.codes_left <= 2 or is_last_guess:
            return Habit.FIT  # Any code that fits is as good as another.
        return Habit.APART if self.codes_left <= FEW else Habit.NEW

    @cached_property
    def codes(self) -> list[Code]:
        """The codes that fit, lowest first, or an empty list if there are too many to compare."""
        if self.codes_left > _MOST_COMPARED:
            return []
        return list(self._code_sets.each(self._fitting))

    @cached_property
    def guess(self) -> Code:
        """The guess that the method recommends, and that a hint builds."""
        return self._most_telling(self._keeping_the_method)

    def fits(self, guess: Code) -> bool:
        """Whether the guess could be the code."""
        return bool(self._code_sets.only(guess) & self._fitting)

    def habit_broken_by(self, guess: Code) -> Habit | None:
        """The first rule that the guess breaks, if it breaks one."""
        if not self.fits(guess):
            return Habit.FIT
        keeps_the_method = self._code_sets.only(guess) & self._keeping_the_method
        return None if keeps_the_method else self.habit

    def repair(self, guess: Code) -> Code:
        """The guess that keeps the whole method and is most like the given guess.

        It keeps as many numbers as possible in their positions. Among such guesses, it shares as
        many numbers as possible with the given guess.
        """
        place_facts = placings(guess)  # "Position 1 is 3."
        number_facts = contents(self.rules, guess)  # "There is a 3."
        nearest_in_position = self._closest_to(self._keeping_the_method, place_facts)
        nearest = self._closest_to(nearest_in_position, number_facts)
        return self._most_telling(nearest)

    def completion(self, facts: Sequence[Fact]) -> Code:
        """A code that fits and agrees with the facts, preferably one that keeps the method."""
        agreeing = self._code_sets.having(self._fitting, *facts)
        preferred = agreeing & self._keeping_the_method
        return self._most_telling(preferred or agreeing)

    def different_counts(self, guess: Code) -> int:
        """How many different pairs of counts the guess could get from the other codes that fit."""
        return len({score(code, guess) for code in self.codes if code != guess})

    def fault(self, guess: Code) -> str:
        """Says how the guess breaks the first rule that it breaks. No better guess is named."""
        match self.habit_broken_by(guess):
            case Habit.FIT:
                return check(self.rules, self.turns, guess).reason
            case Habit.APART:
                return self._fault_in_telling_apart(guess)
            case _:
                return self._fault_in_new_numbers(guess)

    def virtue(self, guess: Code) -> str:
        """Says how a guess keeps the method, in words that follow "it"."""
        match self.habit:
            case Habit.FIT if self.codes_left == 1:
                return "is the only code that fits"
            case Habit.FIT:
                return "could be the code"
            case Habit.APART if self._tells_all_apart(guess):
                return "fits, and would get different counts from each of the others"
            case Habit.APART:
                return "fits, and tells the others apart as well as any code that fits"
            case _:
                return self._virtue_in_new_numbers(guess)

    def _tells_all_apart(self, guess: Code) -> bool:
        other_code_count = self.codes_left - 1  # The guess is itself one of the codes that fit.
        return self.different_counts(guess) == other_code_count

    def _fault_in_telling_apart(self, guess: Code) -> str:
        """Says that two, or all, of the other codes would give the guess the same counts.

        For example, "Four codes fit, and it would get the same counts from two of the others."
        """
        how_many_fit = spelled(self.codes_left).capitalize()
        # There are at most three other codes. So unless all score alike, just two of them do.
        all_score_alike = self.different_counts(guess) == 1
        how_many_alike = "each" if all_score_alike else "two"
        return (
            f"{how_many_fit} codes fit, "
            f"and it would get the same counts from {how_many_alike} of the others."
        )

    def _fault_in_new_numbers(self, guess: Code) -> str:
        """Says that the guess has too few untried numbers or, failing that, too many repeats.

        For example, "It brings in no untried number, and a code that fits can have two." Or, for
        repeats, "It tries only two different numbers, and the rule asks for three."
        """
        # The rule never asks for more than its own recommended guess achieves.
        recommended = self.guess
        wanted_untried_count = min(_UNTRIED_COUNT_WANTED, self._untried_count(recommended))
        wanted_distinct_count = min(self._distinct_count_with_one_repeat, len(set(recommended)))

        untried_count = self._untried_count(guess)
        if self.turns and untried_count < wanted_untried_count:
            brings = "only one untried number" if untried_count else "no untried number"
            can_have = spelled(wanted_untried_count)
            return f"It brings in {brings}, and a code that fits can have {can_have}."
        # In a first guess every number is untried, so both demands are for different numbers.
        wanted_count = max(wanted_distinct_count, wanted_untried_count)
        tries = "one number" if len(set(guess)) == 1 else _variety_in_words(guess)
        return f"It tries only {tries}, and the rule asks for {spelled(wanted_count)}."

    def _virtue_in_new_numbers(self, guess: Code) -> str:
        """For example, "fits, and has four different numbers, two of them untried"."""
        variety = _variety_in_words(guess)
        if not self.turns:
            return f"tries {variety}"
        untried_count = self._untried_count(guess)
        are_all_untried = untried_count == len(set(guess))
        if are_all_untried and untried_count > 1:  # "All of them" needs at least two.
            return f"fits, and has {variety}, all of them untried"
        if untried_count:
            return f"fits, and has {variety}, {spelled(untried_count)} of them untried"
        return f"fits, and has {variety}"

    @property
    def _distinct_count_with_one_repeat(self) -> int:
        """How many different numbers a code has if it has just one double, as 1123 does."""
        return self.rules.length - 1

    @cached_property
    def _keeping_the_method(self) -> int:
        """The set of the guesses that keep the whole method."""
        match self.habit:
            case Habit.FIT:
                return self._fitting
            case Habit.NEW:
                with_new_numbers = self._preferring_untried_numbers(self._fitting)
                return self._preferring_at_most_one_repeat(with_new_numbers)
            case Habit.APART:
                return self._best_at_telling_apart()

    def _best_at_telling_apart(self) -> int:
        """The set of the codes that fit and that tie for telling the others apart best."""
        highest_count = max(self.different_counts(code) for code in self.codes)
        best_codes = [code for code in self.codes if self.different_counts(code) == highest_count]
        return sum(self._code_sets.only(code) for code in best_codes)  # The sum is their union.

    def _most_telling(self, candidates: int) -> Code:
        """The candidate that best tells apart the codes that fit.

        A tie goes to the candidate with the most different numbers. If too many codes fit to be
        compared, the choice is left to `_best_mixed`.
        """
        are_too_many_to_compare = not self.codes
        if are_too_many_to_compare:
            return self._best_mixed(candidates)

        def merit(code: Code) -> tuple[int, int]:
            distinct_number_count = len(set(code))
            return self.different_counts(code), distinct_number_count

        return max(self._code_sets.each(candidates), key=merit)

    def _best_mixed(self, candidates: int) -> Code:
        """The lowest of the candidates that best avoid repeats. An opening may have doubles."""
        numbers = self.rules.numbers
        # The largest repeats are avoided first: four of a kind, and then three of a kind.
        for copies in reversed(range(3, most_copies(self.rules) + 1)):
            not_so_often_facts = [
                Fact(number, copies=copies, is_positive=False) for number in numbers
            ]
            candidates = self._closest_to(candidates, not_so_often_facts)
        # Doubles are avoided too, except in the first guess, since most codes contain a double.
        if self.turns:
            candidates = self._preferring_no_repeat(candidates)
        return self._code_sets.lowest(candidates)

    def _closest_to(self, code_bits: int, facts: Sequence[Fact]) -> int:
        """The subset of `code_bits` that make as many of the facts true as any of them does."""
        return self._code_sets.with_enough_or_closest(code_bits, facts, enough=len(facts))

    def _preferring_untried_numbers(self, code_bits: int) -> int:
        """The subset of `code_bits` with at least two untried numbers, or else with the most."""
        return self._with_enough_or_most_of(code_bits, self.untried, _UNTRIED_COUNT_WANTED)

    def _preferring_at_most_one_repeat(self, code_bits: int) -> int:
        """The subset of `code_bits` with at most one repeat, or else with the fewest repeats."""
        enough = self._distinct_count_with_one_repeat
        return self._with_enough_or_most_of(code_bits, self.rules.numbers, enough)

    def _preferring_no_repeat(self, code_bits: int) -> int:
        """The subset of `code_bits` with no repeat, or else with the fewest repeats."""
        return self._with_enough_or_most_of(code_bits, self.rules.numbers, enough=self.rules.length)

    def _with_enough_or_most_of(self, code_bits: int, numbers: Sequence[int], enough: int) -> int:
        """The subset of `code_bits` that contain at least `enough` of these numbers.

        If no code contains that many, the result is the codes that contain the most.
        """
        number_facts = [Fact(number) for number in numbers]
        return self._code_sets.with_enough_or_closest(code_bits, number_facts, enough)

    def _untried_count(self, guess: Code) -> int:
        """How many different untried numbers the guess has."""
        return len(set(guess).intersection(self.untried))


def _variety_in_words(guess: Code) -> str:
    """Says how many different numbers the guess has, as in "three different numbers"."""
    return so_many(len(set(guess)), "different number")
