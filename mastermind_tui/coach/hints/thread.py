"""Works out a hint as a *thread*: the steps that lead from the played rows to a guess.

This module never sees the secret code. A thread is usually either a *proof* of the only code that
is left, or a *building* of a row that fits. A building proves what is easy, and simply chooses the
rest. The *method* is the three rules for choosing a guess that the game teaches, and a `Habit` is
one of those rules.

A *clue* is a played guess with its counts. The *planner* finds deductions from the clues, and a
*teller* puts them into words as steps. A puzzle's *grade* is its difficulty: easy, medium or hard.
"""

import logging
import math
from collections.abc import Iterator, Sequence

from mastermind_tui.coach.hints.building import building
from mastermind_tui.coach.hints.dead_ends import dead_ends
from mastermind_tui.coach.hints.doubt import doubt_about, warranted
from mastermind_tui.coach.method import FEW, Habit, Method
from mastermind_tui.game.ladder import GRADES
from mastermind_tui.game.marks.facts import Fact, placings, with_implied
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Cells, Turn
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Argument, Chain, Tier, facts_of
from mastermind_tui.reasoning.planner import Planner
from mastermind_tui.reasoning.steps import Step, Teller, as_text
from mastermind_tui.reasoning.wording import Wording, remarks

__all__ = ["Step", "as_text", "doubt_about", "thread", "warranted"]

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # Without a handler, Python would print to the player.

_MOST_STEPS_PER_POSITION = 3  # This allows twelve steps for a code of four numbers.
_EFFORT_OF_TWO_EASY_DEDUCTIONS = 28  # A building proves only facts that are at most this hard.


def thread(
    rules: Rules,
    turns: Sequence[Turn],
    known: frozenset[Fact] = frozenset(),
    row: Cells = (),
    earlier: Sequence[Step] = (),
    *,
    prove: bool = False,
    grade: str | None = None,
) -> list[Step]:
    """The steps of a hint, from the `known` facts and the player's `row` to a proposed guess.

    In an ordinary game the player needs only a row that fits, so two shortcuts are allowed. If a
    proof would be long, the thread builds a row instead. If the `earlier` steps listed all the
    codes that then fitted, the thread just says which of those codes are left. `prove` turns off
    both shortcuts.

    If a puzzle's `grade` is given, the thread uses no kind of argument above that grade.

    As a guard against bugs in the reasoning, a thread that claims something false is skipped. If
    every thread were skipped, the result would be empty.
    """
    planner = _planner_for(rules, turns, grade)
    threads = _Threads(planner, Method(rules, tuple(turns)), known, row)
    named_codes = () if prove else _last_named_codes(earlier)
    most_steps = math.inf if prove else _MOST_STEPS_PER_POSITION * rules.length
    shortest_so_far = []
    for steps in threads.fullest_first(named_codes, prove=prove):
        if not _is_true(planner, known, steps):
            continue
        if len(steps) <= most_steps:
            return steps
        shortest_so_far = steps  # The fullest threads come first, and the shortest last.
    return shortest_so_far


def _planner_for(rules: Rules, turns: Sequence[Turn], grade: str | None) -> Planner:
    """A planner that keeps to the puzzle's grade, unless the puzzle needs harder arguments."""
    # A tier is a level of argument. The tiers are in the same order as the grades.
    highest_tier = Tier.SUPPOSING
    tier = Tier(GRADES.index(grade)) if grade else highest_tier
    planner = Planner(rules, turns, tier)
    if tier == highest_tier:
        return planner
    # A puzzle that was saved by an earlier release may be harder than its grade says.
    proof_within_grade = planner.settle(given=frozenset())
    return planner if proof_within_grade else Planner(rules, turns, highest_tier)


def _last_named_codes(earlier: Sequence[Step]) -> Sequence[Code]:
    """The codes listed by the latest step that listed every fitting code, if any step did."""
    for step in reversed(earlier):
        if step.candidates:
            return step.candidates
    return ()


def _is_true(planner: Planner, known: frozenset[Fact], steps: Sequence[Step]) -> bool:
    """Whether all that the steps claim to prove is true of every code that fits.

    The result is false only if the reasoning has a bug. The caller then skips the thread, so that
    the player is not misled. An error is also logged, which makes the tests and the benchmark fail.
    """
    code_sets = codes_of(planner.rules)
    fitting = planner.fitting_with(facts=())  # These are all the codes that fit.
    claimed = steps[-1].findings.sure - known  # The last step has every sure fact of the thread.
    unfounded = [fact for fact in claimed if not code_sets.all_have(fitting, fact)]
    if unfounded:
        _log.error("A thread proves %s, which does not follow from %s.", unfounded, planner.clues)
    return not unfounded


class _Threads:
    """Makes the possible threads for one state of a game: its turns, marks and typed row."""

    def __init__(
        self, planner: Planner, method: Method, known: frozenset[Fact], row: Cells
    ) -> None:
        self._planner = planner
        self._method = method
        self._rules = planner.rules
        self._typed_facts = placings(row)
        self._shown_at_start = Findings(
            sure=with_implied(self._rules, known),
            assumed=with_implied(self._rules, self._typed_facts),
        )

    def fullest_first(self, named_codes: Sequence[Code], *, prove: bool) -> Iterator[list[Step]]:
        """Yields the threads to choose from, starting with the most helpful.

        Each branch below ends with a short thread that proves nothing, and so do `dead_ends` and
        `_proofs_and_buildings`. The caller can always fall back on that one. `named_codes` is the
        codes that an earlier hint listed as the only ones that fitted.
        """
        row_can_fit = bool(self._planner.fitting_with(self._typed_facts))
        if not row_can_fit:
            yield from dead_ends(self._planner, self._shown_at_start, self._typed_facts)
            return
        guess = self._method.completion(self._typed_facts)
        is_row_full = len(self._typed_facts) == self._rules.length
        is_row_empty = not self._typed_facts
        is_first_guess = not self._planner.clues
        if is_row_full:
            yield self._verdict_on(guess)  # The guess is the typed row itself.
        elif is_first_guess and is_row_empty:
            first_guess_advice = remarks.opening(Habit.NEW.value, guess)
            yield _ended(self._teller(), first_guess_advice, guess)
        else:
            some_named_are_ruled_out = len(named_codes) > self._method.codes_left
            if some_named_are_ruled_out and is_row_empty:
                yield self._narrowing(named_codes, guess)
            yield from self._proofs_and_buildings(guess, prove=prove)

    def _proofs_and_buildings(self, guess: Code, *, prove: bool) -> Iterator[list[Step]]:
        """Yields a proof of the code, if only one is left, and then two buildings of the guess.

        The first building proves what is easy. The second proves nothing, and so is shorter. The
        caller stops at the first thread that it accepts, so a building is shown only when no proof
        is. If the player asked for a proof, which is what `prove` means, the building admits this.
        """
        opening = [remarks.CAN_STILL_FIT] if self._typed_facts else []
        if self._method.codes_left == 1:
            chain = self._planner.settle(self._shown_at_start.facts)
            if chain is not None:
                yield self._proof(self._teller(*opening), chain, guess)
            if prove:
                opening.append(remarks.NO_PROOF)
        yield self._building(self._teller(*opening), guess, _EFFORT_OF_TWO_EASY_DEDUCTIONS)
        yield self._building(self._teller(*opening), guess, most_effort=0)

    def _teller(self, *opening: Wording) -> Teller:
        """A new teller, whose thread begins with these remarks."""
        teller = Teller(self._rules, self._planner.clues, self._shown_at_start)
        for remark in opening:
            teller.say(remark)
        return teller

    def _proof(self, teller: Teller, chain: Chain, code: Code) -> list[Step]:
        """The thread that tells a proof of the code.

        It ends by naming the code, unless the last deduction is a test of codes, whose own words
        already name the code.
        """
        teller.tell(chain)
        if not chain:  # The facts at the start gave the whole code, so nothing was left to prove.
            teller.say(remarks.ALL_SETTLED)
        has_named_the_code = bool(chain) and chain[-1].argument is Argument.TEST_CODES
        if not has_named_the_code:
            marked_facts = [fact for fact in placings(code) if fact in self._shown_at_start.sure]
            teller.say(remarks.the_code_is(code), premises=marked_facts, is_proof=True)
        return teller.steps(code)

    def _building(self, teller: Teller, guess: Code, most_effort: int) -> list[Step]:
        """The thread that builds the guess.

        It explains every played guess's counts, fills any positions that are still empty, and
        proposes the guess. If only a few codes fit, it also names those codes.
        """
        given = self._shown_at_start.facts
        chain = building(self._planner, given, guess, most_effort=most_effort)
        teller.tell(chain)
        known = given | facts_of(self._rules, chain)
        gap_facts = [fact for fact in placings(guess) if fact not in known]
        if gap_facts:
            fillers = [fact.number for fact in gap_facts]
            rule_to_cite = Habit.NEW.value if self._tries_new_numbers(guess, fillers) else None
            teller.say(remarks.fill_up(fillers, rule_to_cite), gap_facts)
        if self._method.codes_left > FEW:
            return _ended(teller, remarks.try_guess(guess), guess)
        return self._among_few(teller, guess)

    def _tries_new_numbers(self, guess: Code, fillers: Sequence[int]) -> bool:
        """Whether the rule "Try new numbers" explains the `fillers`, which fill the guess's gaps.

        The method must call for that rule on this turn. At least one filler must be a number that
        no guess has tried, and no untried filler may appear twice in the guess.
        """
        new_numbers = [number for number in fillers if number in self._method.untried]
        if self._method.habit is not Habit.NEW or not new_numbers:
            return False
        return all(guess.count(number) == 1 for number in new_numbers)

    def _among_few(self, teller: Teller, guess: Code) -> list[Step]:
        """Ends the teller's thread by proposing the guess, and naming the other codes that fit."""
        method = self._method
        tells_them_apart = method.habit is Habit.APART and not method.habit_broken_by(guess)
        rule_to_cite = Habit.APART.value if tells_them_apart else None
        last_words = remarks.among_few(guess, method.codes, rule_to_cite)
        return _ended(teller, last_words, guess, method.codes)

    def _narrowing(self, named_codes: Sequence[Code], guess: Code) -> list[Step]:
        """The short thread that says which of the codes named by an earlier hint still fit."""
        remaining_codes = self._method.codes
        # These are the guesses that rule out at least one of the named codes.
        clues = [clue for clue in self._planner.clues if not all(map(clue.allows, named_codes))]
        wording = remarks.narrowed(named_codes, remaining_codes, clues)
        teller = self._teller()
        if len(remaining_codes) == 1:  # The guess is the code, so the remark proves its positions.
            teller.say(wording, placings(guess), clues=clues, is_proof=True)
            return teller.steps(guess)
        teller.say(wording, clues=clues, is_proof=True)
        return self._among_few(teller, guess)

    def _verdict_on(self, row: Code) -> list[Step]:
        """The thread for a full row that fits.

        The thread proposes the same row, unless the row breaks a rule of the method. In that case
        it proposes a better row.
        """
        teller = self._teller()
        # The typed row is cleared from the assumed facts, because the proposed row may differ from
        # it, and the board must show only the proposed row.
        teller.assumed = frozenset()
        broken_habit = self._method.habit_broken_by(row)
        if broken_habit is None:
            return _ended(teller, remarks.fits(row), row)
        better = self._method.repair(row)
        fault = self._method.fault(row)
        wording = remarks.fits_but_breaks(row, rule=broken_habit.value, fault=fault, better=better)
        return _ended(teller, wording, better)


def _ended(
    teller: Teller, last_words: Wording, guess: Code, candidates: Sequence[Code] = ()
) -> list[Step]:
    """Adds a last remark that puts the guess in the row, and returns the teller's steps."""
    teller.say(last_words, placings(guess))
    return teller.steps(guess, candidates)
