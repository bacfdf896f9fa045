"""The two strategies for choosing a guess: `best` and `knuth`.

`best` takes its guess from the opening book, a search or an estimate, as the position requires.
A guess splits the codes that fit into *classes*, one for each feedback. A position's *standard
naming* is the one form shared by all positions that differ only in the names of their numbers and
the order of their places.
"""

from collections.abc import Callable, Iterator

import numpy as np

from mastermind_tui.game.rules import Code
from mastermind_tui.solver import book
from mastermind_tui.solver.cost import Choice, least_cost
from mastermind_tui.solver.estimate import estimate, estimated_choice
from mastermind_tui.solver.interrupt import poll, tell_progress
from mastermind_tui.solver.naming import Naming
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search, proven_best
from mastermind_tui.solver.symmetry import distinct_guesses

Strategy = Callable[[Position], Choice]

# Limits for boards that are too large to be searched to the end.
_EFFORT = 30_000
_LARGEST_TABLE = 1_500_000  # pairs of code and guess
_LARGEST_TABLE_AT_FULL_WIDTH = 20_000
_MOST_CODES = 400
_WIDTH = 3  # guesses tried in each position after the first

# Knuth's rule sizes the classes of its guesses in batches.
_GUESSES_AT_ONCE = 50_000  # The class sizes of a million guesses would take 200 MB.
_PAIRS_AT_ONCE = 30_000_000  # Progress is reported after this many pairs of guess and code.


def best(position: Position) -> Choice:
    """The guess likeliest to break the code in time, and among those the quickest on average."""
    return best_with(book.read(position.rules), position)


def best_with(entries: book.Entries, position: Position) -> Choice:
    """Like `best`, but using the given entries in place of the stored opening book."""
    poll()
    if position.space.is_small:
        return _best_on_small_board(entries, position)
    return _best_on_large_board(entries, position)


def knuth(position: Position) -> Choice:
    """Knuth's rule: the guess whose largest class is smallest.

    In a tie it prefers a guess that could be the code, and then the lowest.
    """
    # With one or two codes left, no guess can beat guessing one of them.
    guesses = position.codes if len(position.codes) <= 2 else distinct_guesses(position)
    batch_size = min(_GUESSES_AT_ONCE, _PAIRS_AT_ONCE // len(position.codes))
    ranks_by_batch = []
    for start in range(0, len(guesses), batch_size):
        # Nothing is reported before the first batch, so quick work shows no progress.
        if start:
            tell_progress(start, len(guesses))
        sizes = position.space.class_sizes(guesses[start : start + batch_size], position.codes)
        largest_sizes = sizes.max(axis=1)
        win_counts = sizes[:, position.space.win]
        # A win count is 1 if the guess could be the code, and otherwise 0. The size is doubled so
        # that a win only decides between guesses whose largest classes are equal.
        ranks_by_batch.append(2 * largest_sizes - win_counts)
    chosen = guesses[np.argmin(np.concatenate(ranks_by_batch))]
    return estimated_choice(position, position.space.code(chosen))


STRATEGIES: dict[str, Strategy] = {"best": best, "knuth": knuth}


def play_all(position: Position, strategy: Strategy) -> Iterator[tuple[Code, list[Code]]]:
    """Play the strategy against every code that fits, and yield each code with its guesses.

    The guesses include those already played. Games that begin alike are played together, so each
    position is solved only once.
    """
    may_guess_again = position.left > 0
    if may_guess_again and len(position.codes) > 1:
        for after in position.replies(strategy(position).guess):
            yield from play_all(after, strategy)
        return
    # Either the guesses have run out, or only one code fits.
    guesses = [turn.guess for turn in position.turns]
    for code in map(position.space.code, position.codes):
        is_unbroken = code not in guesses
        if is_unbroken and may_guess_again:
            yield code, [*guesses, code]  # It is the only code that fits, so it is guessed next.
        else:
            yield code, guesses


def _best_on_small_board(entries: book.Entries, position: Position) -> Choice:
    """The proven best guess. The book holds its positions under their standard naming."""
    naming = Naming.standard(position)
    stored = book.look_up(entries, naming.apply(position))
    if stored is not None:
        return stored._replace(guess=naming.restore(stored.guess))
    return _obvious(position) or proven_best(position)


def _best_on_large_board(entries: book.Entries, position: Position) -> Choice:
    obvious = _obvious(position)
    if obvious is not None:
        return obvious
    # An estimate or a limited search can change its answer if the numbers and places are renamed.
    # So the position is solved in its standard naming, and equivalent positions get equivalent
    # answers.
    naming = Naming.standard(position)
    standard = naming.apply(position)
    answer = book.look_up(entries, standard) or _limited_search(standard) or estimate(standard)
    return answer._replace(guess=naming.restore(answer.guess))


def _obvious(position: Position) -> Choice | None:
    """The best guess if it can be found without a search, and otherwise None.

    On the last turn, any code that fits is best. Before then, a code that fits is best if it would
    get a different feedback from each of the other codes.
    """
    space = position.space
    codes = position.codes
    most_feedbacks = space.most_classes + 1  # `most_classes` leaves out the win.
    if position.left == 1:
        best_codes = codes
    elif len(codes) <= most_feedbacks:
        largest_sizes = space.class_sizes(codes, codes).max(axis=1)
        best_codes = codes[largest_sizes == 1]
    else:
        return None  # There are too many codes for each to give a different feedback.
    if len(best_codes) == 0:
        return None
    # The guess breaks one code. The next guess, if there is one, breaks any of the others.
    cost = least_cost(len(codes), position.left, wins=1, classes=len(codes), branching=1)
    return Choice(space.code(best_codes[0]), cost, proven=True)


def _limited_search(position: Position) -> Choice | None:
    """The answer of a quick, limited search, or None if the position is too large for one."""
    code_count = len(position.codes)
    pair_count = code_count * len(position.guesses)
    if code_count > _MOST_CODES or pair_count > _LARGEST_TABLE:
        return None
    width = None if pair_count <= _LARGEST_TABLE_AT_FULL_WIDTH else _WIDTH
    return Search(position, _EFFORT, width).best()
