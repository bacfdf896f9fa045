"""Builds a guess as a person would, by proving what is easy and choosing the rest.

A *chip* is one number of a played guess. A count of that guess is *met* once it is settled which
chips earned the count. The guess to build is picked beforehand, and every choice agrees with that
guess, so no choice leads to a dead end.

A *clue* is a played guess with its counts. A *chain* is a list of deductions, and *effort* measures
how hard they are for a person to follow.
"""

from collections import Counter
from collections.abc import Sequence
from math import comb

from mastermind_tui.game.marks.facts import Fact, contents, placings
from mastermind_tui.game.rules import Code
from mastermind_tui.reasoning.deduction import (
    Argument,
    Chain,
    Clue,
    Deduction,
    effort_of,
    facts_of,
)
from mastermind_tui.reasoning.planner import Planner
from mastermind_tui.reasoning.pruning import pruned


def building(planner: Planner, given: frozenset[Fact], guess: Code, *, most_effort: int) -> Chain:
    """The deductions and choices that lead from the given facts to the guess, meeting every count.

    A fact is proved if its proof takes no more than `most_effort`. A fact that is harder to prove
    is presented as a choice instead.
    """
    return _Builder(planner, given, guess, most_effort).build()


class _Builder:
    """Grows one chain towards one guess."""

    def __init__(
        self, planner: Planner, given: frozenset[Fact], guess: Code, most_effort: int
    ) -> None:
        self._planner = planner
        self._rules = planner.rules
        self._given = given
        self._guess = guess
        self._most_effort = most_effort
        self._chain: list[Deduction] = []
        self._known = given

    def build(self) -> Chain:
        """Proves what is easy, meets the counts, places the numbers found, and prunes the chain."""
        # An absence says "There is no 4."
        absence_facts = [Fact(number, is_positive=False) for number in self._rules.numbers]
        number_facts = contents(self._rules, self._guess)  # "There is a 3."
        place_facts = placings(self._guess)  # "Position 1 is 3."

        self._prove_what_is_easy([*absence_facts, *number_facts, *place_facts])
        # No choice has been made yet, so these absences are proved and not just supposed.
        citing_a_guess = [deduction for deduction in self._chain if deduction.clues]
        proved_absences = facts_of(self._rules, citing_a_guess).intersection(absence_facts)

        self._meet_counts(number_facts, by_place=False)
        self._meet_counts(place_facts, by_place=True)
        self._place_found_numbers()

        # Pruning keeps only the deductions that lead to a goal. The proved absences are goals too,
        # because the player will want to cross those numbers out.
        known_of_the_guess = self._known.intersection([*number_facts, *place_facts])
        goals = proved_absences | known_of_the_guess
        return pruned(self._rules, self._given, self._chain, goals)

    def _add(self, *deductions: Deduction) -> None:
        self._chain += deductions
        self._known |= facts_of(self._rules, deductions)

    def _prove_what_is_easy(self, goals: Sequence[Fact]) -> None:
        """Adds the proof of one goal after another, easiest first, until the rest are too hard."""
        while True:
            consequences = self._planner.ledger(self._known)
            proof = consequences.easiest(goals)
            if not proof or effort_of(proof) > self._most_effort:
                return
            self._add(*proof)

    def _meet_counts(self, goals: Sequence[Fact], *, by_place: bool) -> None:
        """Chooses chips until every guess's count is met.

        The counts are those in position if `by_place` is true, and otherwise those of correct. The
        count that can be met in the fewest ways is taken first. After each choice, any goals that
        have become easy are proved.
        """
        while True:
            offers = [self._choice(clue, by_place=by_place) for clue in self._planner.clues]
            choices = [choice for choice in offers if choice is not None]
            if not choices:
                return
            self._add(min(choices, key=lambda choice: choice.effort))
            self._prove_what_is_easy(goals)

    def _choice(self, clue: Clue, *, by_place: bool) -> Deduction | None:
        """Chooses the chips that earned a clue its count. Returns None if the count is met already.

        The count is the count in position if `by_place` is true, and otherwise the count of
        correct. The chosen chips are the undecided ones that agree with the guess being built. The
        effort of the choice is the number of ways to choose that many of the undecided chips.
        """
        # If the two counts are equal, every correct chip is also in position. Choosing a chip then
        # settles its position as well as its number.
        settles_places = by_place or clue.correct == clue.in_position
        # Each chip has one fact, which is true if that chip earned the count.
        chip_facts = placings(clue.guess) if settles_places else contents(self._rules, clue.guess)
        known = self._known
        found = [fact for fact in chip_facts if fact in known]
        undecided = [
            fact for fact in chip_facts if fact not in known and fact.opposite not in known
        ]
        chosen = [fact for fact in undecided if fact.is_true_of(self._guess)]
        if not chosen:
            return None
        conclusions = list(chosen)
        if not settles_places:  # The numbers that were not chosen are then out of the code.
            conclusions += [fact.opposite for fact in undecided if fact not in chosen]
        return Deduction(
            Argument.SAY,
            clues=(clue,),
            premises=tuple(found),
            conclusions=tuple(conclusions),
            effort=comb(len(undecided), len(chosen)),
        )

    def _place_found_numbers(self) -> None:
        """Gives a position to each number that is known to be in the code, and has none yet."""
        placed = [fact for fact in placings(self._guess) if fact in self._known]
        unplaced = [fact for fact in placings(self._guess) if fact not in self._known]
        copies_used = Counter(fact.number for fact in placed)
        spare_copy_facts = []  # These copies are known to be in the code, and have no position yet.
        move_facts = []  # These facts give those copies their positions.
        for fact in unplaced:
            # With one 4 placed, another position can get a 4 only if a second 4 is known.
            copies_used[fact.number] += 1
            copy_fact = Fact(fact.number, copies=copies_used[fact.number])
            if copy_fact in self._known:
                spare_copy_facts.append(copy_fact)
                move_facts.append(fact)
        if move_facts:
            moved_numbers = {fact.number for fact in move_facts}
            # The placed copies of a moved number are premises too, so that the hint can say "the
            # other 4" when one 4 has a position already.
            placed_twins = [fact for fact in placed if fact.number in moved_numbers]
            premises = (*spare_copy_facts, *placed_twins)
            self._add(Deduction(Argument.MOVE, premises=premises, conclusions=tuple(move_facts)))
