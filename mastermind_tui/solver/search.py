"""The exact search for the best guess, by branch and bound.

A guess splits the codes that fit into *classes*, one for each feedback. It costs one guess for each
code, plus the cost of the best guess in each class, and so on down. Trying every guess at every
step would take for ever, so the search keeps two numbers:

- the *limit* is the cost of the best guess so far, which another must beat;
- a *floor* is a lower bound on a cost, found by counting alone (see `least_cost`).

A guess is dropped as soon as the floors of its classes add up to the limit. The guesses that look
cheapest are tried first, so that the limit falls early. The floors depend on the *branching*, which
is the most classes that any later guess could make.

For example, say that 1111, 1112 and 1113 fit, and 1111 is tried first. It wins at once or leaves
the other two in one class, which takes 1 + 2 more guesses. So its cost is 3 + 3 = 6, and that is
now the limit. 1112 and 1113 make no more classes, so their floors are 6 too. A guess that cannot be
the code has a floor of 3 + 1 + 1 + 1 = 6, even if it tells all three apart. No floor is under the
limit, so 1111 is proven best without another guess being searched.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mastermind_tui.game.rules import Code
from mastermind_tui.solver.cost import LOSS, Choice, Costs, least_cost, least_costs, ranking_costs
from mastermind_tui.solver.effort import Effort, OutOfEffort
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import Ints, count_outcomes
from mastermind_tui.solver.symmetry import representatives

_UNBOUNDED = LOSS << 24  # more than any cost
# Below this rank (see `_ranks`), a guess rules out no code and cannot win.
_LOWEST_USEFUL_RANK = 3

# Guesses are sorted one batch at a time, since most searches end within the first batch.
_SMALLEST_BATCH = 32
_FIRST_BATCH_DIVISOR = 128  # The size of the first batch is the number of guesses divided by this.
_BATCH_GROWTH = 8

# With fewer codes than this, finding equivalent guesses takes more time than it saves.
_FEWEST_CODES_FOR_SYMMETRY = 12
# With more guesses than this, combining rows of the table one by one is quicker than copying them.
_MOST_GUESSES_TO_COPY = 10_000


class _Node(NamedTuple):
    """A position within the search.

    The search keeps a table of outcomes, with a row for each code and a column for each guess. A
    node refers to codes by their rows, and to guesses by their columns.
    """

    rows: tuple[int, ...]  # the codes that fit
    left: int  # how many guesses may still be made
    columns: Ints | None  # the guesses that hard mode allows, or None outside hard mode
    played: tuple[int, ...]  # the guesses made since the root

    @property
    def key(self) -> Hashable:
        """Nodes with the same key have the same cost."""
        allowed = None if self.columns is None else self.columns.tobytes()
        return self.rows, self.left, allowed


@dataclass(slots=True)
class _Best:
    """The best guess so far at a node. Until there is one, the cost is the limit to beat."""

    cost: int
    column: int | None = None


class _ClassCounts(NamedTuple):
    """How many classes each of a node's guesses makes. A win counts as a class."""

    by_guess: NDArray[np.uint8]
    most: int  # the highest count in `by_guess`
    possible_winners: Ints  # the indexes, in `by_guess`, of the guesses that could be the code


class Search:
    """A search for the best guess in one position.

    `effort` limits the total work. `width` limits how many guesses are tried in each later
    position, though not in the starting one. If either cuts the search short, the answer is not
    proven.
    """

    def __init__(
        self, position: Position, effort: float = math.inf, width: int | None = None
    ) -> None:
        self._position = position
        self._space = position.space
        self._effort = Effort(effort)
        self._width = width
        self._was_narrowed = False

        # The table has a row for each code and a column for each guess, and holds their outcome:
        # the feedback, written as a small number.
        self._table = self._space.table(position.codes, position.guesses)
        self._largest_class = len(position.codes)  # No class can hold more codes than now fit.
        # `_outcome_bits` is the same table with each outcome written as a single set bit. The
        # bitwise OR of some rows then shows which outcomes each guess can get from those codes.
        fits_16_bits = self._space.outcome_count <= 16  # The smaller type is quicker.
        one = np.uint16(1) if fits_16_bits else np.uint32(1)
        self._outcome_bits = one << self._table
        # Every code can also be played as a guess, so each row has a matching column.
        self._column_of_row = np.searchsorted(position.guesses, position.codes)
        self._all_columns = np.arange(len(position.guesses))

        self._floors: dict[Hashable, int] = {}  # by the key of a node
        self._solved: set[Hashable] = set()  # the nodes whose floor is their exact cost
        self._ranking_costs: dict[int, Costs] = {}  # by guesses left
        self._root = _Node(
            rows=tuple(range(len(position.codes))),
            left=position.left,
            columns=self._all_columns if position.rules.hard else None,
            played=(),
        )

    def best(self) -> Choice | None:
        """The best guess. If the effort runs out, this is the best found so far, or None."""
        best = _Best(_UNBOUNDED)
        try:
            self._improve(self._root, best)
        except OutOfEffort:
            return self._choice(best, proven=False)
        return self._choice(best, proven=not self._was_narrowed)

    def best_of(self, guesses: Iterable[Code]) -> Choice | None:
        """The best of these guesses, which are tried in turn while the effort lasts."""
        best = _Best(_UNBOUNDED)
        with suppress(OutOfEffort):
            floor = self._floor(self._root)
            for guess in guesses:
                self._try(self._root, self._column(guess), self._space.most_classes, best)
                if best.cost <= floor:  # No other guess can do better.
                    break
        return self._choice(best, proven=False)

    def _cost(self, node: _Node, limit: int) -> int:
        """The node's exact cost if it is under the limit, or else a floor of at least the limit."""
        floor = self._floor(node)
        # The floor is the exact cost if at most two guesses are left, or if the node is solved.
        if floor >= limit or node.left <= 2 or node.key in self._solved:
            return floor
        best = _Best(limit)
        self._improve(node, best)
        # If no guess beat the limit, `best.cost` is still the limit, now known to be a floor.
        self._floors[node.key] = best.cost
        if best.column is not None:
            self._solved.add(node.key)
        return best.cost

    def _improve(self, node: _Node, best: _Best) -> None:
        """Try each of the node's guesses that might beat `best`, and update `best` in place."""
        floor = self._floor(node)
        counts = self._class_counts(node)
        branching = self._branching(counts)
        for tried_count, column in enumerate(self._promising(node, counts, branching, best)):
            if tried_count == self._width and node is not self._root:  # The root may try all.
                self._was_narrowed = True
                return
            self._try(node, column, branching, best)
            if best.cost <= floor:  # No other guess can do better.
                return

    def _try(self, node: _Node, column: int, branching: int, best: _Best) -> None:
        """Search one guess, and record it in `best` if it is cheaper than the best so far."""
        cost = self._cost_of_guess(node, column, branching, best.cost)
        if cost < best.cost:
            best.cost = cost
            best.column = column

    def _cost_of_guess(self, node: _Node, column: int, branching: int, limit: int) -> int:
        """The guess's exact cost if it is under the limit, or else a floor of at least the limit.

        The total starts as one guess for each code, plus a rough floor for each class, based on its
        size alone. Two passes then raise the total, and stop as soon as it reaches the limit.
        """
        classes = self._split(node, column)
        left = node.left - 1
        floors_by_size = least_costs(self._largest_class, left, branching)
        # `item(size)` is like `[size]`, but gives a Python int, which is quicker to add up.
        total = len(node.rows) + sum(floors_by_size.item(len(rows)) for _, rows in classes)
        outcomes_of_allowed = self._outcomes_of_allowed(node, column)

        # The first pass tries for a higher floor for each class, which rules out most guesses.
        unsettled = []
        for outcome, rows in classes:
            if total >= limit:
                break
            # With at most two codes or one guess left, the rough floor is already the exact cost.
            # The classes come largest first, so the same is true of all the remaining classes.
            if len(rows) <= 2 or left <= 1:
                break
            allowed = None
            if node.columns is not None:  # In hard mode, later guesses must fit this outcome too.
                allowed = node.columns[outcomes_of_allowed == outcome]
            child = _Node(tuple(rows), left, allowed, (*node.played, column))
            rough_floor = floors_by_size.item(len(rows))
            floor = max(self._floor(child), rough_floor)
            total += floor - rough_floor
            unsettled.append((child, floor))

        # The second pass replaces each floor with the exact cost, by searching the class.
        for child, floor in unsettled:
            if total >= limit:
                break
            rest_of_total = total - floor
            limit_for_class = limit - rest_of_total
            class_cost = self._cost(child, limit_for_class)
            # If the class reached its limit, `class_cost` is only a floor. The higher is kept.
            total = rest_of_total + max(class_cost, floor)
        return total

    def _split(self, node: _Node, column: int) -> list[tuple[int, list[int]]]:
        """The guess's classes as (outcome, rows) pairs, largest first. The win is left out."""
        self._effort.spend_on_splitting(len(node.rows))
        outcomes = self._table[:, column].tobytes()  # Bytes are quicker to index than an array.
        classes = defaultdict(list)
        for row in node.rows:
            classes[outcomes[row]].append(row)
        classes.pop(self._space.win, None)
        return sorted(classes.items(), key=lambda item: -len(item[1]))

    def _outcomes_of_allowed(self, node: _Node, column: int) -> NDArray[np.uint8] | None:
        """In hard mode, the outcome of this guess against each guess that the node allows."""
        if node.columns is None:
            return None
        self._effort.spend_on_hard_mode(len(node.columns))
        guesses = self._position.guesses
        return self._space.outcomes(guesses[column], guesses[node.columns])

    def _floor(self, node: _Node) -> int:
        """A floor for the node, based on the most classes that any of its guesses makes.

        With two guesses left, this floor is the exact cost.
        """
        floor = self._floors.get(node.key)
        if floor is None:
            counts = self._class_counts(node)
            branching = self._branching(counts)
            code_count = len(node.rows)
            floor_if_cannot_win = least_cost(
                code_count, node.left, wins=0, classes=counts.most, branching=branching
            )
            # `by_guess` counts the win as a class, but `least_cost` does not.
            most_classes_beside_a_win = int(counts.by_guess[counts.possible_winners].max()) - 1
            floor_if_could_win = least_cost(
                code_count,
                node.left,
                wins=1,
                classes=most_classes_beside_a_win,
                branching=branching,
            )
            floor = min(floor_if_cannot_win, floor_if_could_win)
            self._floors[node.key] = floor
        return floor

    def _branching(self, counts: _ClassCounts) -> int:
        """A bound on the classes of any later guess, since fewer codes never make more classes."""
        # `counts.most` may include the win, which `most_classes` leaves out.
        return min(counts.most, self._space.most_classes)

    def _class_counts(self, node: _Node) -> _ClassCounts:
        """Count the classes that each of the node's guesses makes, and spend the effort for it."""
        rows = np.fromiter(node.rows, np.intp, len(node.rows))
        guess_count = len(self._all_columns)
        self._effort.spend_on_counting_classes(len(rows), guess_count)
        if guess_count <= _MOST_GUESSES_TO_COPY:
            outcomes_seen = np.bitwise_or.reduce(self._outcome_bits.take(rows, axis=0))
        else:
            outcomes_seen = np.zeros_like(self._outcome_bits[0])
            for row in node.rows:
                outcomes_seen |= self._outcome_bits[row]
        possible_winners = self._column_of_row[rows]
        if node.columns is not None:  # In hard mode, only the allowed guesses are kept.
            outcomes_seen = outcomes_seen[node.columns]
            possible_winners = np.searchsorted(node.columns, possible_winners)
        by_guess = np.bitwise_count(outcomes_seen)
        return _ClassCounts(by_guess, int(by_guess.max()), possible_winners)

    def _promising(
        self, node: _Node, counts: _ClassCounts, branching: int, best: _Best
    ) -> Iterator[int]:
        """Yield the column of each guess whose floor is under `best.cost`, most promising first.

        The caller lowers `best.cost` as it tries the guesses, so each floor is checked again just
        before its guess is yielded.
        """
        columns = self._all_columns if node.columns is None else node.columns
        ranks = _ranks(counts)  # A higher rank means more classes, and never a higher floor.
        floor_of_rank = _floors_by_rank(node, counts.most, branching)
        lowest_hopeful_rank = int(np.argmax(floor_of_rank < best.cost))  # This is the first True.
        waiting = np.flatnonzero(ranks >= lowest_hopeful_rank)  # These are indexes in `columns`.
        if self._is_worth_thinning(node, len(waiting)):
            waiting = waiting[self._distinct_flags(node, columns[waiting])]
        self._effort.spend_on_sorting(len(waiting))
        # The ranks are unsigned, so it is `~` rather than `-` that puts the highest first.
        waiting = waiting[np.argsort(~ranks[waiting], kind="stable")]

        # Sorting by likely cost is slower, so it is done for one batch of guesses at a time.
        batch_size = max(_SMALLEST_BATCH, len(columns) // _FIRST_BATCH_DIVISOR)
        while True:
            waiting_floors = floor_of_rank[ranks[waiting]]
            waiting = waiting[waiting_floors < best.cost]
            if len(waiting) == 0:
                return
            batch = columns[waiting[:batch_size]]
            for column, floor in self._cheapest_looking_first(node, batch, branching, best.cost):
                if floor < best.cost:
                    yield column
            waiting = waiting[batch_size:]
            batch_size *= _BATCH_GROWTH

    def _cheapest_looking_first(
        self, node: _Node, columns: Ints, branching: int, limit: int
    ) -> Iterator[tuple[int, int]]:
        """A (column, floor) pair for each of these guesses whose floor is under the limit.

        The pairs are sorted by the guess's likely cost, lowest first. Both the floor and the likely
        cost are worked out from the sizes of the guess's classes.
        """
        code_count = len(node.rows)
        left = node.left - 1
        outcome_count = self._space.outcome_count
        self._effort.spend_on_sizing_classes(code_count, len(columns), outcome_count)
        rows = np.array(node.rows)[:, None]
        outcomes_by_guess = self._table[rows, columns].T
        # `sizes` has the class sizes of each guess. The last outcome, the win, is left out.
        sizes = count_outcomes(outcomes_by_guess, outcome_count)[:, :-1]

        floors_by_size = least_costs(self._largest_class, left, branching)
        floors = code_count + floors_by_size[sizes].sum(axis=1)
        kept = np.flatnonzero(floors < limit)

        likely_costs_by_size = self._ranking_costs_with(left)
        likely_costs = likely_costs_by_size[sizes[kept]].sum(axis=1)
        kept = kept[np.argsort(likely_costs, kind="stable")]
        return zip(columns[kept].tolist(), floors[kept].tolist(), strict=True)

    def _ranking_costs_with(self, left: int) -> Costs:
        """The likely cost of a class of each size, when `left` guesses remain."""
        if left not in self._ranking_costs:
            every_size = np.arange(self._largest_class + 1)
            self._ranking_costs[left] = ranking_costs(every_size, left, self._position.rules)
        return self._ranking_costs[left]

    def _is_worth_thinning(self, node: _Node, guess_count: int) -> bool:
        """Whether it would save time to drop the guesses that are equivalent to another guess."""
        if self._width == 1:
            return False  # Only one guess is tried at a node, so no work could be duplicated.
        return len(node.rows) >= _FEWEST_CODES_FOR_SYMMETRY and guess_count > _SMALLEST_BATCH

    def _distinct_flags(self, node: _Node, columns: Ints) -> NDArray[np.bool_]:
        """A flag for each guess, false if symmetry makes the guess equivalent to a lower one."""
        self._effort.spend_on_symmetry(self._space.size)
        codes = self._position.codes[list(node.rows)]
        played = self._position.played.union(map(self._guess, node.played))
        is_distinct = representatives(self._space, played, codes, hard=self._position.rules.hard)
        return is_distinct[self._position.guesses[columns]]

    def _choice(self, best: _Best, *, proven: bool) -> Choice | None:
        if best.column is None:
            return None
        return Choice(self._guess(best.column), best.cost, proven)

    def _guess(self, column: int) -> Code:
        return self._space.code(self._position.guesses[column])

    def _column(self, guess: Code) -> int:
        return int(np.searchsorted(self._position.guesses, self._space.index(guess)))


def proven_best(position: Position) -> Choice:
    """The best guess, however long the search takes."""
    answer = Search(position).best()
    assert answer is not None, "a search without a limit always ends with an answer"
    return answer


def _ranks(counts: _ClassCounts) -> NDArray[np.uint8]:
    """Each guess's *rank*: two for each class, counting a win, and one more if it could win."""
    ranks = counts.by_guess + counts.by_guess  # This is quicker than multiplying by 2.
    ranks[counts.possible_winners] += 1
    return ranks


def _floors_by_rank(node: _Node, most_classes: int, branching: int) -> Costs:
    """The floor of a guess of each rank, up to the highest that the node can have."""
    highest_rank = 2 * most_classes + 1
    floors = np.full(highest_rank + 1, _UNBOUNDED, np.int64)
    for rank in range(_LOWEST_USEFUL_RANK, highest_rank + 1):
        count_with_win, win_count = divmod(rank, 2)  # This undoes the sum in `_ranks`.
        class_count = count_with_win - win_count
        floors[rank] = least_cost(len(node.rows), node.left, win_count, class_count, branching)
    return floors
