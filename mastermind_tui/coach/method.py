"""The method: three rules that a player can keep in mind. Each is defined here and nowhere else.

A code *fits* if it would give every guess so far its counts. Sets of codes are held as the bits
of an integer, as `reasoning.codes` describes, so `&` gives the codes that two sets share.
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
_NEW_NUMBERS = 2  # The rule "Try new numbers" asks for this many untried numbers.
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

    def broken_by(self, guess: Code) -> Habit | None:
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
        nearest_in_position = self._closest_to(self._keeping_the_method, placings(guess))
        nearest = self._closest_to(nearest_in_position, contents(self.rules, guess))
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
        """Says how the guess breaks the rule that `broken_by` returns. No better guess is named."""
        match self.broken_by(guess):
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
        """Says that two, or all, of the other codes would give the guess the same counts."""
        how_many_fit = spelled(self.codes_left).capitalize()
        # There are at most three other codes. So unless all score alike, just two of them do.
        all_score_alike = self.different_counts(guess) == 1
        how_many_alike = "each" if all_score_alike else "two"
        return (
            f"{how_many_fit} codes fit, "
            f"and it would get the same counts from {how_many_alike} of the others."
        )

    def _fault_in_new_numbers(self, guess: Code) -> str:
        """Says that the guess has too few untried numbers or, failing that, too many repeats."""
        # The rule never asks for more than its own recommended guess achieves.
        recommended = self.guess
        untried_wanted = min(_NEW_NUMBERS, self._untried_in(recommended))
        different_wanted = min(self._different_if_one_repeat, len(set(recommended)))

        untried_count = self._untried_in(guess)
        if self.turns and untried_count < untried_wanted:
            brings = "only one untried number" if untried_count else "no untried number"
            return (
                f"It brings in {brings}, and a code that fits can have {spelled(untried_wanted)}."
            )
        # In a first guess every number is untried, so both demands are for different numbers.
        wanted = max(different_wanted, untried_wanted)
        tries = "one number" if len(set(guess)) == 1 else _different_numbers(guess)
        return f"It tries only {tries}, and the rule asks for {spelled(wanted)}."

    def _virtue_in_new_numbers(self, guess: Code) -> str:
        different = _different_numbers(guess)
        if not self.turns:
            return f"tries {different}"
        untried_count = self._untried_in(guess)
        are_all_untried = untried_count == len(set(guess))
        if are_all_untried and untried_count > 1:  # "All of them" needs at least two.
            return f"fits, and has {different}, all of them untried"
        if untried_count:
            return f"fits, and has {different}, {spelled(untried_count)} of them untried"
        return f"fits, and has {different}"

    @property
    def _different_if_one_repeat(self) -> int:
        """How many different numbers a code has if it has just one double, as 1123 does."""
        return self.rules.length - 1

    @cached_property
    def _keeping_the_method(self) -> int:
        """The set of the guesses that keep the whole method."""
        match self.habit:
            case Habit.FIT:
                return self._fitting
            case Habit.NEW:
                fresh = self._with_most_of(self._fitting, self.untried, _NEW_NUMBERS)
                return self._with_most_of(fresh, self.rules.numbers, self._different_if_one_repeat)
            case Habit.APART:
                most = max(self.different_counts(code) for code in self.codes)
                telling = [code for code in self.codes if self.different_counts(code) == most]
                return sum(
                    self._code_sets.only(code) for code in telling
                )  # The sum is their union.

    def _most_telling(self, candidates: int) -> Code:
        """The candidate that best tells apart the codes that fit.

        A tie goes to the candidate with the most different numbers. If too many codes fit to be
        compared, the choice is left to `_best_mixed`.
        """
        are_too_many_to_compare = not self.codes
        if are_too_many_to_compare:
            return self._best_mixed(candidates)

        def merit(code: Code) -> tuple[int, int]:
            different_numbers = len(set(code))
            return self.different_counts(code), different_numbers

        return max(self._code_sets.each(candidates), key=merit)

    def _best_mixed(self, candidates: int) -> Code:
        """The lowest of the candidates that best avoid repeats. An opening may have doubles."""
        numbers = self.rules.numbers
        # The largest repeats are avoided first: four of a kind, and then three of a kind.
        for copies in reversed(range(3, most_copies(self.rules) + 1)):
            no_number_so_often = [
                Fact(number, copies=copies, is_positive=False) for number in numbers
            ]
            candidates = self._closest_to(candidates, no_number_so_often)
        # Doubles are avoided too, except in the first guess, since most codes contain a double.
        if self.turns:
            different_if_no_repeat = self.rules.length
            candidates = self._with_most_of(candidates, numbers, different_if_no_repeat)
        return self._code_sets.lowest(candidates)

    def _closest_to(self, codes: int, facts: Sequence[Fact]) -> int:
        """The subset of `codes` that make as many of the facts true as any of them does."""
        return self._code_sets.with_enough_or_closest(codes, facts, enough=len(facts))

    def _with_most_of(self, codes: int, numbers: Sequence[int], enough: int) -> int:
        """The subset of `codes` that contain at least `enough` of these numbers.

        If no code contains that many, the result is the codes that contain the most.
        """
        has_number = [Fact(number) for number in numbers]
        return self._code_sets.with_enough_or_closest(codes, has_number, enough)

    def _untried_in(self, guess: Code) -> int:
        """How many different untried numbers the guess has."""
        return len(set(guess).intersection(self.untried))


def _different_numbers(guess: Code) -> str:
    return so_many(len(set(guess)), "different number")
