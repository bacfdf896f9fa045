"""Threads for a typed row that cannot fit: what it breaks, and which number to take back.

The *suspects* are the typed numbers that the argument rests on, and so cannot all stay. The
*culprit* is the one of them that the thread takes back.
"""

from collections.abc import Iterator, Sequence

from mastermind_tui.game.marks.facts import Fact, closure, placings
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import score
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Argument, Clue, Deduction
from mastermind_tui.reasoning.planner import Planner
from mastermind_tui.reasoning.steps import Step, Teller
from mastermind_tui.reasoning.wording import remarks


def dead_ends(planner: Planner, start: Findings, typed: Sequence[Fact]) -> Iterator[list[Step]]:
    """A thread that shows the dead end, if one is found, and then a short one that only says so."""
    teller = Teller(planner.rules, planner.clues, start)
    teller.say(remarks.SUPPOSE_YOUR_ROW)
    suspects = _tell_dead_end(planner, teller, start, typed)
    if suspects:
        yield _taking_back(planner, teller, typed, suspects)

    teller = Teller(planner.rules, planner.clues, start)
    teller.say(remarks.FAR_DEAD_END)
    yield _taking_back(planner, teller, typed, suspects=typed)


def _tell_dead_end(
    planner: Planner, teller: Teller, start: Findings, typed: Sequence[Fact]
) -> Sequence[Fact]:
    """Tells how the row breaks a mark or a count. Returns the suspects, or none if it cannot."""
    for fact in typed:
        if fact.opposite in start.sure:
            _tell_broken_mark(teller, start, fact)
            return [fact]

    row = tuple(fact.number for fact in typed)
    if planner.rules.allows(row):  # The row is full, so it can simply be scored.
        clue = next(clue for clue in planner.clues if not clue.allows(row))
        test = Deduction(Argument.TEST_CODES, (clue,), premises=tuple(typed), cases=(row,))
        teller.tell([test])
        return _behind_wrong_count(row, clue)

    chain = planner.settle(start.facts)
    if not chain:
        return []
    teller.tell(chain)
    premises = (teller.premises & start.assumed) - start.sure
    return _fewest_implying(planner.rules, typed, premises)


def _tell_broken_mark(teller: Teller, start: Findings, typed_fact: Fact) -> None:
    """Names "there is no 5" where that is marked, since it says more than "position 2 is not 5"."""
    absent = Fact(typed_fact.number, holds=False)
    mark = absent if absent in start.sure else typed_fact.opposite
    teller.say(remarks.against(mark), premises=[typed_fact])


def _behind_wrong_count(row: Code, clue: Clue) -> list[Fact]:
    """The numbers of a full row of which one must change, to mend the first count that is wrong."""
    would_get = score(row, clue.guess)
    typed = placings(row)
    if would_get.correct > clue.correct:
        return [fact for fact in typed if fact.number in clue.guess]
    if would_get.correct < clue.correct:
        return [fact for fact in typed if row.count(fact.number) > clue.guess.count(fact.number)]
    if would_get.in_position > clue.in_position:
        return [fact for fact in typed if fact.is_true_of(clue.guess)]
    return [fact for fact in typed if not fact.is_true_of(clue.guess)]


def _fewest_implying(rules: Rules, typed: Sequence[Fact], premises: set[Fact]) -> list[Fact]:
    """The typed numbers, less each one that the premises can do without."""
    suspects = list(typed)
    for fact in typed:
        others = [suspect for suspect in suspects if suspect != fact]
        if premises <= closure(rules, others):
            suspects = others
    return suspects


def _taking_back(
    planner: Planner, teller: Teller, typed: Sequence[Fact], suspects: Sequence[Fact]
) -> list[Step]:
    """Ends the thread on the typed row without its culprit."""
    culprit = _culprit(planner, typed, suspects)
    kept = [fact for fact in typed if fact != culprit]
    is_enough = bool(planner.fitting_with(kept))
    teller.assumed = closure(planner.rules, kept)
    teller.say(remarks.take_out(culprit, suspects, typed, is_enough=is_enough))
    return teller.steps(Findings(teller.assumed).row(planner.rules.length))


def _culprit(planner: Planner, typed: Sequence[Fact], suspects: Sequence[Fact]) -> Fact:
    """The last suspect that can go while as much of the row as possible stays."""
    board = codes_of(planner.rules)
    nearest_codes = board.with_most(planner.fitting_with(()), typed, len(typed))
    dispensable = [fact for fact in suspects if not board.prove(nearest_codes, fact)]
    return dispensable[-1]
