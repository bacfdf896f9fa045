"""How a click steps a played chip, or a square of the grid, from one state to the next.

Each function lists the marks that would give each state, and takes the next one in that cycle. A
state is skipped if other marks would hide it, so that every click changes what was clicked.
"""

from collections.abc import Iterator
from enum import IntEnum

from mastermind_tui.game.marks.facts import Fact, most_copies
from mastermind_tui.game.marks.marking import Mark, Marks, clicked_chips, known_from, without
from mastermind_tui.game.marks.signs import EARNING, Sign, Signs, signs_of
from mastermind_tui.game.rules import Code, Rules


class _State(IntEnum):
    """The states in the order of stepping. A square has only the first three."""

    UNMARKED = 0
    OUT = 1
    IN = 2
    IN_POSITION = 3


_STATE_OF_SIGN = {
    None: _State.UNMARKED,
    Sign.NO_PEG: _State.OUT,
    Sign.CORRECT: _State.IN,
    Sign.WRONG_POSITION: _State.IN,
    Sign.IN_POSITION: _State.IN_POSITION,
}


def square_stepped(rules: Rules, marks: Marks, fact: Fact, step: int) -> Marks:
    """The marks after a click on the square for this fact. `step` is 1 for on, and -1 for back."""
    others = without(marks, [fact, fact.opposite])
    marks_for = {
        _State.UNMARKED: others,
        _State.OUT: (*others, Mark(fact.opposite)),
        _State.IN: (*others, Mark(fact)),
    }
    now = _state_of_square(rules, marks, fact)
    choices = _in_stepping_order(marks_for, now, step)
    return next(choice for choice in choices if _state_of_square(rules, choice, fact) != now)


def chip_stepped(rules: Rules, marks: Marks, guess: Code, place: int, step: int) -> Marks:
    """The marks after a click on a chip of this guess. `step` is 1 for on, and -1 for back.

    Equal chips of one guess are twins. If a twin of the clicked chip earns a peg already, the
    click is about a further copy of that number in the code.
    """
    number = guess[place]
    twins = _earning_twins(rules, marks, guess, place)
    this_copy = Fact(number, copies=len(twins) + 1)
    here = Fact(number, place)

    others = without(marks, [this_copy, this_copy.opposite, here])
    others = _with_twins_ticked(rules, others, guess, twins)
    mark_of_further_copy = (Mark(this_copy),) if twins else ()
    marks_for = {
        _State.UNMARKED: others,
        _State.OUT: (*others, Mark(this_copy.opposite)),
        _State.IN: (*others, Mark(this_copy, chip=place)),
        _State.IN_POSITION: (*others, *mark_of_further_copy, Mark(here)),
    }
    now = _STATE_OF_SIGN[_signs(rules, marks, guess)[place]]
    for choice in _in_stepping_order(marks_for, now, step):
        if _STATE_OF_SIGN[_signs(rules, choice, guess)[place]] != now:
            return choice
    # No choice changed the chip. That happens when its number is ticked and every other number is
    # crossed out in its position, which puts it in position. Only removing the tick frees it.
    return without(others, [Fact(number)])


def _in_stepping_order(marks_for: dict[_State, Marks], now: _State, step: int) -> Iterator[Marks]:
    """Yields the marks for each state but the present one, in the order of stepping."""
    for steps in range(1, len(marks_for)):
        state = _State((now + step * steps) % len(marks_for))
        yield marks_for[state]


def _state_of_square(rules: Rules, marks: Marks, fact: Fact) -> _State:
    known = known_from(rules, marks)
    if fact in known:
        return _State.IN
    return _State.OUT if fact.opposite in known else _State.UNMARKED


def _signs(rules: Rules, marks: Marks, guess: Code) -> Signs:
    return signs_of(rules, guess, known_from(rules, marks), clicked_chips(marks))


def _earning_twins(rules: Rules, marks: Marks, guess: Code, place: int) -> list[int]:
    """The places of the other chips in the guess that have this chip's number and earn a peg.

    The list is cut short so that the rules always allow one more copy, for the clicked chip.
    """
    signs = _signs(rules, marks, guess)
    twins = [other for other, number in enumerate(guess) if number == guess[place]]
    earning = [twin for twin in twins if twin != place and signs[twin] in EARNING]
    return earning[: most_copies(rules) - 1]


def _with_twins_ticked(rules: Rules, marks: Marks, guess: Code, twins: list[int]) -> Marks:
    """The marks, with a tick added for each twin if any of them no longer earns a peg.

    A twin may have owed its sign to a mark that the click has just removed.
    """
    signs = _signs(rules, marks, guess)
    if all(signs[twin] in EARNING for twin in twins):
        return marks
    ticks = tuple(
        Mark(Fact(guess[twin], copies=copies), chip=twin) for copies, twin in enumerate(twins, 1)
    )
    return without(marks, (tick.fact for tick in ticks)) + ticks
