"""Finds the book's answers for small boards, with the exact search.

A *reply* is the position after one more guess and its feedback. A position is stored under its
*telling* turns, which are those that ruled something out. Positions that differ only in the names
of their numbers and the order of their places share one form, the *standard naming*.
"""

from itertools import count

from mastermind_tui.game.rules import LIMITS, PRESETS, Rules
from mastermind_tui.solver import book
from mastermind_tui.solver.naming import standard
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search, proven_best
from mastermind_tui.solver.symmetry import distinct_guesses

_CLASSIC = PRESETS["classic"]
_PLENTY_OF_GUESSES = LIMITS["guesses"][-1] // 2  # This is more guesses than any code needs.
_QUICK_EFFORT = 150_000  # A search of this effort takes about 0.15 s.
# In a position with fewer codes than these, the search is quick on every board.
_FEWEST_CODES_AFTER_ONE_GUESS = 60
_FEWEST_CODES_LATER = 250


def entries(rules: Rules) -> book.Entries:
    """All that the book holds for a small board."""
    positions = _slow_positions(Position.of(rules))
    return {book.key(position.telling): entry(position) for position in positions}


def entry(position: Position) -> book.Entry:
    """The answers for 1, 2, 3… guesses left, until more guesses no longer help."""
    least_cost = proven_best(position.with_left(_PLENTY_OF_GUESSES)).cost
    answers: book.Entry = {}
    for left in count(1):
        choice = proven_best(position.with_left(left))
        is_enough = choice.cost == least_cost
        answers |= book.entry_of(choice, left, or_more=is_enough)
        if is_enough:
            break
    return answers


def _slow_positions(start: Position) -> list[Position]:
    """The positions that are worth storing, whatever guesses lead to them, in standard naming."""
    slow = []
    seen = set()
    waiting = [start]
    while waiting:
        position = standard(waiting.pop())
        key = book.key(position.telling)
        if key in seen:
            continue
        seen.add(key)
        if _is_worth_storing(position):
            slow.append(position)
            waiting += _large_replies(position)
    return slow


def _is_worth_storing(position: Position) -> bool:
    """Whether a player would have to wait for the search."""
    rules = position.rules
    is_classic_size = rules.length == _CLASSIC.length and rules.symbols == _CLASSIC.symbols
    if is_classic_size and len(position.turns) <= 1:
        # Classic is reviewed most, and a review solves every reply to the first guess, so even
        # quick searches would add up to a wait.
        return True
    answer = Search(position.with_left(_PLENTY_OF_GUESSES), _QUICK_EFFORT).best()
    return answer is None or not answer.proven


def _large_replies(position: Position) -> list[Position]:
    """The positions after one more guess in which enough codes fit for the search to be slow."""
    # A reply to the starting position comes after one guess, and any other comes later.
    fewest_codes = _FEWEST_CODES_LATER if position.turns else _FEWEST_CODES_AFTER_ONE_GUESS
    if len(position.codes) < fewest_codes:
        return []
    large = []
    for guess in map(position.space.code, distinct_guesses(position)):
        for after in position.replies(guess):
            rules_out_some = len(after.codes) < len(position.codes)
            if rules_out_some and len(after.codes) >= fewest_codes:
                large.append(after)
    return large
