"""Finds the book's answers for small boards, with the exact search."""

from dataclasses import replace
from itertools import count

from mastermind_tui.game.rules import LIMITS, PRESETS, Rules
from mastermind_tui.solver import book
from mastermind_tui.solver.naming import standard
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search, proven_best
from mastermind_tui.solver.symmetry import distinct_guesses

_CLASSIC = PRESETS["classic"]
_PLENTY = LIMITS["guesses"][-1] // 2  # guesses left: more than any code needs
_QUICK_EFFORT = 150_000  # about 0.15 s
# With fewer codes the search is quick on every board.
_FEWEST_CODES_AFTER_ONE_GUESS = 60
_FEWEST_CODES_LATER = 250


def entries(rules: Rules) -> book.Entries:
    """All that the book holds for a small board."""
    return {key: entry(position) for key, position in slow_positions(Position.of(rules)).items()}


def slow_positions(start: Position) -> dict[str, Position]:
    """By key, the positions to store, after any guesses that a player may make."""
    slow, seen, waiting = {}, set(), [start]
    while waiting:
        position = standard(waiting.pop())
        if (key := book.key(position)) in seen:
            continue
        seen.add(key)
        if _is_worth_storing(position):
            slow[key] = position
            waiting += _large_replies(position)
    return slow


def entry(position: Position) -> book.Entry:
    """The answers for 1, 2, 3… guesses left, until more guesses no longer help."""
    least = proven_best(_with_left(position, _PLENTY)).cost
    answers: book.Entry = {}
    for left in count(1):
        guess, cost, _ = proven_best(_with_left(position, left))
        answers |= book.entry_of(guess, cost, left, or_more=cost == least)
        if cost == least:
            break
    return answers


def _is_worth_storing(position: Position) -> bool:
    board = position.rules.length, position.rules.symbols
    if board == (_CLASSIC.length, _CLASSIC.symbols) and len(position.turns) <= 1:
        return True  # Classic is reviewed most, and a review solves every reply to the first guess.
    answer = Search(_with_left(position, _PLENTY), _QUICK_EFFORT).best()
    return not (answer and answer.proven)


def _large_replies(position: Position) -> list[Position]:
    fewest = _FEWEST_CODES_LATER if position.turns else _FEWEST_CODES_AFTER_ONE_GUESS
    if len(position.codes) < fewest:
        return []
    return [
        after
        for guess in map(position.space.code, distinct_guesses(position))
        for after in position.replies(guess)
        if fewest <= len(after.codes) < len(position.codes)
    ]


def _with_left(position: Position, left: int) -> Position:
    return replace(position, rules=replace(position.rules, guesses=len(position.turns) + left))
