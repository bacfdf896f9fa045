"""A hint as a thread: the steps from the rows to a guess. It never sees the code.

A thread is usually a *proof* of the one code that is left, or a *building* of a row that fits. A
building proves what is easy, and simply chooses the rest.
"""

import logging
from collections.abc import Iterator, Sequence

from mastermind_tui.coach.hints.building import building
from mastermind_tui.coach.hints.dead_ends import dead_ends
from mastermind_tui.coach.hints.doubt import doubt_about, warranted
from mastermind_tui.coach.method import FEW, Habit, Method
from mastermind_tui.game.ladder import GRADES
from mastermind_tui.game.marks.facts import Fact, closure, placings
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

_STEPS_A_POSITION = 3  # So in a game, a thread on the classic board has at most twelve steps.
_EFFORT_OF_TWO_EASY_DEDUCTIONS = 28  # In building a row, anything harder is chosen, not proved.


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

    A player needs only a row that fits. So if a proof would be long, the thread builds a row
    instead. And if the `earlier` steps named all the codes that fitted, it goes on from those.
    `prove` turns off both of these shortcuts. Given a puzzle's `grade`, the thread uses no kind of
    argument that is above that grade.
    """
    planner = _planner_for(rules, turns, grade)
    threads = _Threads(planner, Method(rules, tuple(turns)), known, row)
    named_codes = () if prove else _last_named_codes(earlier)
    last_true_thread = []
    for steps in threads.fullest_first(named_codes, prove=prove):
        if _is_true(planner, known, steps):
            if prove or len(steps) <= _STEPS_A_POSITION * rules.length:
                return steps
            last_true_thread = steps
    return last_true_thread  # No thread is short enough, and the last one is the shortest.


def _planner_for(rules: Rules, turns: Sequence[Turn], grade: str | None) -> Planner:
    """A planner that keeps to the puzzle's grade, unless the puzzle needs harder arguments."""
    tier = Tier(GRADES.index(grade)) if grade else Tier.SUPPOSING
    planner = Planner(rules, turns, tier)
    if tier < Tier.SUPPOSING and not planner.settle(given=frozenset()):
        return Planner(rules, turns)  # An earlier release has graded this puzzle too low.
    return planner


def _last_named_codes(earlier: Sequence[Step]) -> Sequence[Code]:
    """The codes that fitted when a hint last named them all."""
    for step in reversed(earlier):
        if step.candidates:
            return step.candidates
    return ()


def _is_true(planner: Planner, known: frozenset[Fact], steps: Sequence[Step]) -> bool:
    """Whether all that the steps claim to prove is true of every code that fits.

    Only a fault in the reasoning can make this false. The player is then spared the thread, and
    the error that is logged makes the tests and the benchmark fail.
    """
    code_sets = codes_of(planner.rules)
    fitting = planner.fitting_with(())
    proved = steps[-1].findings.sure - known  # The last step has every sure fact of the thread.
    unfounded = [fact for fact in proved if not code_sets.prove(fitting, fact)]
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
        self._typed = placings(row)
        self._start = Findings(
            sure=closure(self._rules, known), assumed=closure(self._rules, self._typed)
        )

    def fullest_first(self, named_codes: Sequence[Code], *, prove: bool) -> Iterator[list[Step]]:
        """Yields the threads to choose from, with the fullest argument first.

        The last is short and proves nothing, so it can serve if all the others are turned down.
        `named_codes` are the codes that fitted when a hint last named them all.
        """
        if not self._planner.fitting_with(self._typed):
            yield from dead_ends(self._planner, self._start, self._typed)
            return
        guess = self._method.completion(self._typed)
        if len(self._typed) == self._rules.length:
            yield self._verdict_on(guess)
        elif not self._planner.clues and not self._typed:
            yield _ended(self._teller(), remarks.opening(Habit.NEW.value, guess), guess)
        else:
            some_named_are_ruled_out = len(named_codes) > self._method.codes_left
            if some_named_are_ruled_out and not self._typed:
                yield self._narrowing(named_codes, guess)
            yield from self._proofs_and_buildings(guess, prove=prove)

    def _proofs_and_buildings(self, guess: Code, *, prove: bool) -> Iterator[list[Step]]:
        """Yields a proof of the code, if only one is left, and then two buildings of the guess.

        The first building proves what is easy. The second proves nothing, and so is shorter.
        """
        opening = [remarks.CAN_STILL_FIT] if self._typed else []
        if self._method.codes_left == 1:
            chain = self._planner.settle(self._start.facts)
            if chain is not None:
                yield self._proof(self._teller(*opening), chain, guess)
            if prove:  # The buildings are reached only if there was no proof that could be used.
                opening.append(remarks.NO_PROOF)
        yield self._building(self._teller(*opening), guess, _EFFORT_OF_TWO_EASY_DEDUCTIONS)
        yield self._building(self._teller(*opening), guess, most_effort=0)

    def _teller(self, *opening: Wording) -> Teller:
        """A new teller, whose thread begins with these remarks."""
        teller = Teller(self._rules, self._planner.clues, self._start)
        for remark in opening:
            teller.say(remark)
        return teller

    def _proof(self, teller: Teller, chain: Chain, code: Code) -> list[Step]:
        """The thread that tells a proof. It ends by naming the code, unless a test just has."""
        teller.tell(chain)
        if not chain:
            teller.say(remarks.ALL_SETTLED)
        has_named_the_code = bool(chain) and chain[-1].argument is Argument.TEST_CODES
        if not has_named_the_code:
            marked = [fact for fact in placings(code) if fact in self._start.sure]
            teller.say(remarks.the_code_is(code), premises=marked, is_proof=True)
        return teller.steps(code)

    def _building(self, teller: Teller, guess: Code, most_effort: int) -> list[Step]:
        """The thread that builds the guess: it meets every count, and then fills any gaps."""
        given = self._start.facts
        chain = building(self._planner, given, guess, most_effort=most_effort)
        teller.tell(chain)
        known = given | facts_of(self._rules, chain)
        gaps = [fact for fact in placings(guess) if fact not in known]
        if gaps:
            numbers = [fact.number for fact in gaps]
            rule = Habit.NEW.value if self._tries_new_numbers(guess, numbers) else None
            teller.say(remarks.fill_up(numbers, rule), gaps)
        if self._method.codes_left > FEW:
            return _ended(teller, remarks.try_guess(guess), guess)
        return self._among_few(teller, guess)

    def _tries_new_numbers(self, guess: Code, fillers: Sequence[int]) -> bool:
        """Whether the rule "Try new numbers" explains the numbers that fill the guess's gaps.

        The rule must apply now, some of those numbers must be untried, and the guess must not
        repeat any of the untried ones.
        """
        new_numbers = [number for number in fillers if number in self._method.untried]
        if self._method.habit is not Habit.NEW or not new_numbers:
            return False
        return all(guess.count(number) == 1 for number in new_numbers)

    def _among_few(self, teller: Teller, guess: Code) -> list[Step]:
        """Ends the teller's thread by proposing the guess, and naming the other codes that fit."""
        method = self._method
        tells_them_apart = method.habit is Habit.APART and not method.broken_by(guess)
        rule = Habit.APART.value if tells_them_apart else None
        return _ended(teller, remarks.among_few(guess, method.codes, rule), guess, method.codes)

    def _narrowing(self, named_codes: Sequence[Code], guess: Code) -> list[Step]:
        """The short thread that says which of the codes named by an earlier hint still fit."""
        left = self._method.codes
        # These are the guesses that rule out at least one of the named codes.
        clues = [clue for clue in self._planner.clues if not all(map(clue.allows, named_codes))]
        wording = remarks.narrowed(named_codes, left, clues)
        teller = self._teller()
        if len(left) == 1:
            teller.say(wording, placings(guess), clues=clues, is_proof=True)
            return teller.steps(guess)
        teller.say(wording, clues=clues, is_proof=True)
        return self._among_few(teller, guess)

    def _verdict_on(self, row: Code) -> list[Step]:
        """The thread for a full row that fits.

        It proposes that row or, if the row breaks a rule of the method, a better one.
        """
        teller = self._teller()
        teller.assumed = frozenset()  # The row that is proposed takes the place of the typed one.
        broken_habit = self._method.broken_by(row)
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
