"""How a click steps a played chip, or a square of the grid, from one state to the next.

Both public functions work out the marks that would give each state, and return the marks for the
next state in the cycle. A state is skipped if the player's other marks would leave the chip or
square looking the same, so that every click has a visible effect.

A *chip* is one number of a played guess, and its *sign* shows the peg that it is known to earn. The
*grid* has a *square* for each fact such as "position 2 is 4". A *mark* is a fact that the player
has set down, and a *tick* is a mark that a number is in the code.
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
    """The marks after a click on the square for this fact. `step` is 1 (forwards) or -1 (back)."""
    other_marks = without(marks, [fact, fact.opposite])
    marks_for = {
        _State.UNMARKED: other_marks,
        _State.OUT: (*other_marks, Mark(fact.opposite)),
        _State.IN: (*other_marks, Mark(fact)),
    }
    present_state = _state_of_square(rules, marks, fact)
    choices = _in_stepping_order(marks_for, present_state, step)
    return next(
        choice for choice in choices if _state_of_square(rules, choice, fact) != present_state
    )


def chip_stepped(rules: Rules, marks: Marks, guess: Code, place: int, step: int) -> Marks:
    """The marks after a click on a chip of this guess. `step` is 1 (forwards) or -1 (back).

    Chips of one guess that have the same number are called twins. If a twin of the clicked chip
    already earns a peg, the click is about a further copy of the number. In 3344, for example, once
    one 4 is ticked, a click on the other 4 is about the fact "there is a second 4".
    """
    number = guess[place]
    twin_places = _places_of_earning_twins(rules, marks, guess, place)
    copy_fact = Fact(number, copies=len(twin_places) + 1)
    position_fact = Fact(number, place)

    # Each state is built on the marks that are left once this chip's own marks are removed.
    other_marks = without(marks, [copy_fact, copy_fact.opposite, position_fact])
    other_marks = _with_twins_ticked(rules, other_marks, guess, twin_places)
    # A chip that is in position takes a peg ahead of its twins. The twins keep their pegs only if a
    # further copy of the number is marked as well.
    further_copy_marks = (Mark(copy_fact),) if twin_places else ()
    marks_for = {
        _State.UNMARKED: other_marks,
        _State.OUT: (*other_marks, Mark(copy_fact.opposite)),
        _State.IN: (*other_marks, Mark(copy_fact, chip=place)),
        _State.IN_POSITION: (*other_marks, *further_copy_marks, Mark(position_fact)),
    }
    present_state = _STATE_OF_SIGN[_signs(rules, marks, guess)[place]]
    for choice in _in_stepping_order(marks_for, present_state, step):
        if _STATE_OF_SIGN[_signs(rules, choice, guess)[place]] != present_state:
            return choice
    # No choice changed the chip. That happens when the chip's number is ticked and every other
    # number is crossed out in the chip's position, so the chip is in position by elimination. The
    # only way to change the chip is then to remove the tick from its number.
    return without(other_marks, [Fact(number)])


def _in_stepping_order(
    marks_for: dict[_State, Marks], present_state: _State, step: int
) -> Iterator[Marks]:
    """Yields the marks for each state but the present one, in the order of stepping."""
    state_count = len(marks_for)
    for click_count in range(1, state_count):
        state = _State((present_state + step * click_count) % state_count)
        yield marks_for[state]


def _state_of_square(rules: Rules, marks: Marks, fact: Fact) -> _State:
    known = known_from(rules, marks)
    if fact in known:
        return _State.IN
    return _State.OUT if fact.opposite in known else _State.UNMARKED


def _signs(rules: Rules, marks: Marks, guess: Code) -> Signs:
    return signs_of(rules, guess, known_from(rules, marks), clicked_chips(marks))


def _places_of_earning_twins(rules: Rules, marks: Marks, guess: Code, place: int) -> list[int]:
    """The places of the other chips in the guess that have this chip's number and earn a peg.

    The list is cut short if necessary, so that the rules allow one more copy for the chip itself.
    """
    signs = _signs(rules, marks, guess)
    twin_places = [other for other, number in enumerate(guess) if number == guess[place]]
    earning_places = [twin for twin in twin_places if twin != place and signs[twin] in EARNING]
    twin_limit = most_copies(rules) - 1
    return earning_places[:twin_limit]


def _with_twins_ticked(rules: Rules, marks: Marks, guess: Code, twin_places: list[int]) -> Marks:
    """The marks, changed if necessary so that the chips at `twin_places` all earn a peg.

    A twin may have earned its peg only because of a mark that the click has just removed. If any
    twin has lost its peg in that way, every twin is given a tick of its own.
    """
    signs = _signs(rules, marks, guess)
    if all(signs[twin] in EARNING for twin in twin_places):
        return marks
    # The first twin is ticked as "there is a 4", the next as "there is a second 4", and so on.
    ticks = tuple(
        Mark(Fact(guess[twin], copies=copies), chip=twin)
        for copies, twin in enumerate(twin_places, 1)
    )
    without_old_ticks = without(marks, (tick.fact for tick in ticks))
    return without_old_ticks + ticks
