"""Chooses a guess: the best, by the cheapest method that will do, or Knuth's."""

from collections.abc import Callable, Iterator

import numpy as np

from mastermind_tui.game.rules import Code
from mastermind_tui.solver import book
from mastermind_tui.solver.cost import Choice, least_cost
from mastermind_tui.solver.estimate import estimate, estimated_cost
from mastermind_tui.solver.interrupt import poll, tell_progress
from mastermind_tui.solver.naming import Naming
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search, proven_best
from mastermind_tui.solver.symmetry import distinct_guesses

Strategy = Callable[[Position], Choice]

# Limits for boards that are too large to be searched to the end.
_EFFORT = 30_000
_LARGEST_TABLE = 1_500_000  # pairs of code and guess
_LARGEST_FULL_WIDTH = 20_000
_MOST_CODES = 400
_WIDTH = 3  # guesses tried in each position after the first

_GUESSES_AT_ONCE = 50_000  # The class sizes of a million guesses would take 200 MB.
_PAIRS_AT_ONCE = 30_000_000  # between two reports of progress


def best(position: Position) -> Choice:
    """The guess likeliest to break the code in time, and among those the quickest on average."""
    return best_with(book.entries(), position)


def best_with(entries: book.Entries, position: Position) -> Choice:
    """The best guess, given these entries of a book."""
    poll()
    small = position.space.is_small
    if not small and (obvious := _obvious(position)):
        return obvious
    # Samples and limits depend on names, so only in one naming do equal positions fare equally.
    naming = Naming.standard(position)
    standard = naming.apply(position)
    answer = book.look_up(entries, standard)
    if small and not answer:
        return _obvious(position) or proven_best(position)
    answer = answer or _limited_search(standard) or estimate(standard)
    return answer._replace(guess=naming.restore(answer.guess))


def knuth(position: Position) -> Choice:
    """Knuth's rule: the smallest largest class; then a possible code; then the lowest."""
    guesses = position.codes if len(position.codes) <= 2 else distinct_guesses(position)
    ranks = []
    step = min(_GUESSES_AT_ONCE, _PAIRS_AT_ONCE // len(position.codes))
    for start in range(0, len(guesses), step):
        if start:
            tell_progress(start, len(guesses))
        some = guesses[start : start + step]
        sizes = position.space.class_sizes(some, position.codes)
        largest, could_win = sizes.max(axis=1), sizes[:, -1]
        ranks.append(2 * largest - could_win)
    guess = position.space.code(guesses[np.argmin(np.concatenate(ranks))])
    return Choice(guess, estimated_cost(position, guess), proven=False)


STRATEGIES: dict[str, Strategy] = {"best": best, "knuth": knuth}


def _obvious(position: Position) -> Choice | None:
    """A guess that needs no search: any code on the last turn, or one that tells the rest apart."""
    space, codes = position.space, position.codes
    if position.left == 1:
        choices = codes
    elif len(codes) <= space.win:
        choices = codes[space.class_sizes(codes, codes).max(axis=1) == 1]
    else:
        return None
    cost = least_cost(len(codes), position.left, 1, len(codes), 1)
    return Choice(space.code(choices[0]), cost, proven=True) if len(choices) else None


def _limited_search(position: Position) -> Choice | None:
    codes = len(position.codes)
    pairs = codes * len(position.guesses)
    if codes > _MOST_CODES or pairs > _LARGEST_TABLE:
        return None
    return Search(position, _EFFORT, _WIDTH if pairs > _LARGEST_FULL_WIDTH else None).best()


def play_all(position: Position, strategy: Strategy) -> Iterator[tuple[Code, list[Code]]]:
    """Each code that fits, with the guesses made against it. Games share their common start."""
    guesses = [turn.guess for turn in position.turns]
    if position.left and len(position.codes) > 1:
        for after in position.replies(strategy(position).guess):
            yield from play_all(after, strategy)
        return
    for code in map(position.space.code, position.codes):
        one_more = position.left and code not in guesses
        yield code, [*guesses, code] if one_more else guesses
