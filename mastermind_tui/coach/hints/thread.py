"""A hint as a thread: the steps from the rows to a guess. It never sees the code."""

import logging
from collections.abc import Iterator, Sequence, Set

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
from mastermind_tui.reasoning.wording import Words, remarks

__all__ = ["Step", "as_text", "doubt_about", "thread", "warranted"]

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # Without a handler, Python would print to the player.

_STEPS_A_POSITION = 3  # So in a game, a thread on the classic board has at most twelve steps.
_QUICK = 28  # This is the effort of two easy deductions. In building, anything harder is said.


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
    """The steps from what is known, and from the player's row, to the row that it proposes.

    A player needs only a row that fits, so a long proof gives way to building one, unless `prove`
    is set. Given a puzzle's `grade`, it uses no kind of argument that is above that grade.
    """
    planner = Planner(rules, turns, Tier(GRADES.index(grade or GRADES[-1])))
    if grade in GRADES[:-1] and not planner.settle(frozenset()):
        planner = Planner(rules, turns)  # An earlier release has graded this puzzle too low.
    threads = _Threads(planner, Method(rules, tuple(turns)), known, row)
    told = next((step.candidates for step in reversed(earlier) if step.candidates), ())
    choices = threads.best_first(() if prove else told, prove=prove)
    for steps in (each for each in choices if _is_true(planner, known, each)):
        if prove or len(steps) <= _STEPS_A_POSITION * rules.length:
            break
    return steps


def _is_true(planner: Planner, known: frozenset[Fact], steps: Sequence[Step]) -> bool:
    """Whether all that the steps claim to prove is true of every code that fits.

    Only a fault in the reasoning can make this false. The player is then spared the thread, and
    the error that is logged makes the tests and the benchmark fail.
    """
    board = codes_of(planner.rules)
    fitting = planner.fitting_with(())
    proved = steps[-1].findings.sure - known  # What is sure stays so, up to the last step.
    false = [fact for fact in proved if not board.prove(fitting, fact)]
    if false:
        _log.error("A thread proves %s, which does not follow from %s.", false, planner.rows)
    return not false


class _Threads:
    """The ways to go on from one position, with what is known and what is typed."""

    def __init__(self, planner: Planner, method: Method, known: Set[Fact], row: Cells) -> None:
        self._planner, self._method, self._rules = planner, method, planner.rules
        self._typed = placings(row)
        self._start = Findings(closure(self._rules, known), closure(self._rules, self._typed))

    def best_first(self, told: Sequence[Code], *, prove: bool) -> Iterator[list[Step]]:
        """Threads to choose from. The last is always short, and each before it shows more."""
        method, typed = self._method, self._typed
        if not self._planner.fitting_with(typed):
            yield from dead_ends(self._planner, self._start, typed)
            return
        guess = method.completion(typed)
        if len(typed) == self._rules.length:
            yield self._verdict(guess)
        elif not method.turns and not typed:
            yield _ended(self._teller(), remarks.opening(Habit.NEW.value, guess), guess)
        else:
            if len(told) > method.size and not typed:
                yield self._narrowed(told, guess)
            opening = [remarks.CAN_STILL_FIT] if typed else []
            if method.size == 1 and (chain := self._planner.settle(self._start.facts)) is not None:
                yield self._proof(self._teller(*opening), chain, guess)
            opening += [remarks.NO_PROOF] if prove and method.size == 1 else []
            for within in _QUICK, 0:
                yield self._building(self._teller(*opening), guess, within)

    def _teller(self, *opening: Words) -> Teller:
        teller = Teller(self._rules, self._planner.rows, self._start)
        for words in opening:
            teller.say(words)
        return teller

    def _proof(self, teller: Teller, chain: Chain, code: Code) -> list[Step]:
        teller.tell(chain)
        if not chain:
            teller.say(remarks.ALL_SETTLED)
        if not chain or chain[-1].kind is not Argument.TEST_CODES:
            marked = [fact for fact in placings(code) if fact in self._start.sure]
            teller.say(remarks.ending(code, is_proved=True), premises=marked, is_sure=True)
        return teller.steps(code)

    def _building(self, teller: Teller, guess: Code, within: int) -> list[Step]:
        method, given = self._method, self._start.facts
        teller.tell(chain := building(self._planner, given, guess, within))
        known = given | facts_of(self._rules, chain)
        if gaps := [fact for fact in placings(guess) if fact not in known]:
            numbers = [fact.number for fact in gaps]
            new = {guess.count(number) for number in numbers if number in method.untried}
            is_new = method.habit is Habit.NEW and new == {1}  # A double is not trying new numbers.
            teller.say(remarks.fill_up(numbers, Habit.NEW.value if is_new else None), gaps)
        if method.size > FEW:
            return _ended(teller, remarks.ending(guess, is_proved=False), guess)
        return self._among_few(teller, guess)

    def _among_few(self, teller: Teller, guess: Code) -> list[Step]:
        method = self._method
        is_chosen = method.habit is Habit.APART and not method.broken_by(guess)
        words = remarks.among_few(guess, method.codes, Habit.APART.value if is_chosen else None)
        return _ended(teller, words, guess, method.codes)

    def _narrowed(self, told: Sequence[Code], guess: Code) -> list[Step]:
        """The short way, after a hint has named every code that fitted."""
        left, teller = self._method.codes, self._teller()
        rows = [row for row in self._planner.rows if not all(map(row.allows, told))]
        facts = placings(guess) if len(left) == 1 else ()
        teller.say(remarks.narrowed(told, left, rows), facts, rows=rows, is_sure=True)
        return teller.steps(guess) if facts else self._among_few(teller, guess)

    def _verdict(self, row: Code) -> list[Step]:
        method, teller = self._method, self._teller()
        habit, guess = method.broken_by(row), method.repair(row)
        teller.assumed = frozenset()
        words = remarks.fits(row, guess, habit and habit.value, method.fault(row) if habit else "")
        return _ended(teller, words, guess)


def _ended(teller: Teller, words: Words, guess: Code, codes: Sequence[Code] = ()) -> list[Step]:
    teller.say(words, placings(guess))
    return teller.steps(guess, codes)
