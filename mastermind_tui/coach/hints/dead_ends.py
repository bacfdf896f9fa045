"""Hints for a typed row that no fitting code can complete.

A *thread* is the list of steps of one hint. These threads show what the row contradicts, and say
which number to take back. The *suspects* are the typed numbers that the contradiction rests on, and
that therefore cannot all stay. The *culprit* is the suspect that the thread takes back.

A *clue* is a played guess with its counts, and a *teller* collects the steps of a thread in words.
`typed` has one fact for each typed number, such as "position 1 is 3". `start` has the facts that
the board shows: the `sure` ones come from the player's marks, and the `assumed` ones from the row.
"""

from collections.abc import Iterator, Sequence

from mastermind_tui.game.marks.facts import Fact, placings, with_implied
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import score
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.deduction import Argument, Clue, Deduction
from mastermind_tui.reasoning.planner import Planner
from mastermind_tui.reasoning.steps import Step, Teller
from mastermind_tui.reasoning.wording import remarks


def dead_ends(planner: Planner, start: Findings, typed: Sequence[Fact]) -> Iterator[list[Step]]:
    """Yields up to two threads for the caller to choose from.

    The first thread proves that the row cannot fit, and is yielded only if a proof is found. The
    second thread is short, and says that the row cannot fit without proving it.
    """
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
    """Tells how the row contradicts a mark or a count, and returns the suspects.

    If no proof of a contradiction is found, nothing is told and the result is empty.
    """
    for fact in typed:
        if fact.opposite in start.sure:
            _tell_broken_mark(teller, start, fact)
            return [fact]

    row = tuple(fact.number for fact in typed)
    is_full_and_legal = planner.rules.allows(row)
    if is_full_and_legal:
        return _tell_wrong_count(planner, teller, row)
    return _tell_proof(planner, teller, start, typed)


def _tell_wrong_count(planner: Planner, teller: Teller, row: Code) -> list[Fact]:
    """Tells which guess would get a wrong count from this full row, and returns the suspects."""
    broken_clue = next(clue for clue in planner.clues if not clue.allows(row))
    typed = tuple(placings(row))
    teller.tell([Deduction(Argument.TEST_CODES, (broken_clue,), premises=typed, cases=(row,))])
    return _behind_wrong_count(row, broken_clue)


def _tell_proof(
    planner: Planner, teller: Teller, start: Findings, typed: Sequence[Fact]
) -> list[Fact]:
    """Tells a proof that the row cannot fit, if one is found, and returns the suspects."""
    proof = planner.settle(start.facts)  # No code fits the row, so any proof ends in a dead end.
    if not proof:
        return []
    teller.tell(proof)
    # The sure facts come from the marks, and the assumed facts come from the typed row.
    only_from_typed_row = start.assumed - start.sure
    premises_from_row = teller.premises & only_from_typed_row
    return _fewest_implying(planner.rules, typed, premises_from_row)


def _tell_broken_mark(teller: Teller, start: Findings, typed_fact: Fact) -> None:
    """Tells that a typed number contradicts one of the player's marks.

    If both "there is no 5" and "position 2 is not 5" are marked, the first is named, since it says
    more.
    """
    absence_fact = Fact(typed_fact.number, is_positive=False)
    mark = absence_fact if absence_fact in start.sure else typed_fact.opposite
    teller.say(remarks.against(mark), premises=[typed_fact])


def _behind_wrong_count(row: Code, clue: Clue) -> list[Fact]:
    """The suspects in a full row that would give the clue's guess a wrong count.

    At least one suspect must change to put the count right. If both counts are wrong, only the
    count of correct is considered.
    """
    counts_from_row = score(row, clue.guess)
    typed = placings(row)
    if counts_from_row.correct > clue.correct:
        # To lose a peg, the row must replace a number that it shares with the guess.
        return [fact for fact in typed if fact.number in clue.guess]
    if counts_from_row.correct < clue.correct:
        # To gain a peg, the row must replace a number that it has more often than the guess does.
        return [fact for fact in typed if row.count(fact.number) > clue.guess.count(fact.number)]
    in_position = [fact for fact in typed if fact.is_true_of(clue.guess)]
    out_of_position = [fact for fact in typed if fact not in in_position]
    return in_position if counts_from_row.in_position > clue.in_position else out_of_position


def _fewest_implying(rules: Rules, typed: Sequence[Fact], premises: set[Fact]) -> list[Fact]:
    """Just enough of the typed numbers to imply all the premises.

    Each number is dropped in turn, from the left, if the remaining numbers still imply the
    premises.
    """
    suspects = list(typed)
    for fact in typed:
        others = [suspect for suspect in suspects if suspect != fact]
        if premises <= with_implied(rules, others):
            suspects = others
    return suspects


def _taking_back(
    planner: Planner, teller: Teller, typed: Sequence[Fact], suspects: Sequence[Fact]
) -> list[Step]:
    """Ends the thread by taking back the culprit, and returns the thread's steps.

    The last step proposes the typed row with a gap in place of the culprit.
    """
    culprit = _culprit(planner, typed, suspects)
    kept = [fact for fact in typed if fact != culprit]
    rest_can_fit = bool(planner.fitting_with(kept))
    teller.assumed = with_implied(planner.rules, kept)
    teller.say(remarks.take_out(culprit, suspects, typed, is_enough=rest_can_fit))
    row_without_culprit = Findings(teller.assumed).row(planner.rules.length)
    return teller.steps(row_without_culprit)


def _culprit(planner: Planner, typed: Sequence[Fact], suspects: Sequence[Fact]) -> Fact:
    """Chooses the suspect to take back, so that as much of the row as possible can stay.

    The nearest codes are the fitting codes that agree with the typed row in the most positions. The
    culprit is the last suspect that at least one of the nearest codes does not have.
    """
    code_sets = codes_of(planner.rules)
    fitting = planner.fitting_with(facts=())  # These are all the codes that fit.
    nearest_codes = code_sets.with_enough_or_closest(fitting, typed, enough=len(typed))
    dispensable = [fact for fact in suspects if not code_sets.all_have(nearest_codes, fact)]
    return dispensable[-1]
