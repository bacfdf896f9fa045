"""The exact search: branch and bound over sets of codes, trying the cheapest bounds first."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mastermind_tui.game.rules import Code
from mastermind_tui.solver.cost import LOSS, Choice, Costs, least_cost, least_costs, ranking_costs
from mastermind_tui.solver.interrupt import poll
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import Ints, count_outcomes
from mastermind_tui.solver.symmetry import representatives

_UNBOUNDED = LOSS << 24
_LOWEST_USEFUL_RANK = 3  # A guess of a lower rank teaches nothing and cannot win.
_FIRST_BATCH = 32
_WORTH_SYMMETRY = 12  # codes
_WORTH_COPYING = 10_000  # guesses

# Effort is counted in work done, not in time, so that a position always gets the same answer.
# One unit is about a microsecond.
_STEP_EFFORT = 25
_BITS_PER_EFFORT = 5000
_COUNTS_PER_EFFORT = 250


class _OutOfEffort(Exception):
    """The search has done all the work that it was allowed."""


class _Node(NamedTuple):
    rows: tuple[int, ...]  # the codes that fit, as rows of the table
    left: int
    columns: Ints | None  # in hard mode, the guesses that may be played
    played: tuple[int, ...]  # the columns guessed since the root

    @property
    def key(self) -> Hashable:
        return self.rows, self.left, None if self.columns is None else self.columns.tobytes()


class Search:
    """Searches a position. With a limit on effort or on width, the answer may be unproven."""

    def __init__(
        self, position: Position, effort: float = math.inf, width: int | None = None
    ) -> None:
        self._position, self._space, self._effort = position, position.space, effort
        self._width, self._narrowed = width, False
        self._table = self._space.table(position.codes, position.guesses)
        self._bits = (np.uint16 if self._space.win < 16 else np.uint32)(1) << self._table
        self._own_column = np.searchsorted(position.guesses, position.codes)
        self._all_columns = np.arange(len(position.guesses))
        self._floors: dict[Hashable, int] = {}  # a lower bound on the cost of each node
        self._solved: set[Hashable] = set()  # the nodes whose bound is their exact cost
        self._ranking_costs: dict[int, Costs] = {}  # by guesses left
        columns = self._all_columns if position.rules.hard else None
        rows = tuple(range(len(position.codes)))
        self._root = _Node(rows, position.left, columns, ())

    def best(self) -> Choice | None:
        """The best guess; if the effort runs out, the best so far, if any."""
        found = None
        with suppress(_OutOfEffort):
            for column, cost in self._improvements(self._root, _UNBOUNDED):
                found = Choice(self._guess(column), cost, proven=False)
            return found and found._replace(proven=not self._narrowed)
        return found

    def best_of(self, guesses: Ints) -> Choice | None:
        """The best of these guesses, tried in turn while the effort lasts."""
        found, limit, branching = None, _UNBOUNDED, self._space.win - 1
        with suppress(_OutOfEffort):
            floor = self._floor(self._root)
            for column in np.searchsorted(self._position.guesses, guesses).tolist():
                if (cost := self._cost_after(self._root, column, branching, limit)) < limit:
                    found, limit = Choice(self._guess(column), cost, proven=False), cost
                if limit <= floor:
                    break
        return found

    def _cost(self, node: _Node, limit: int) -> int:
        """The node's cost if that is under the limit. Otherwise, a lower bound that reaches it."""
        floor = self._floor(node)
        if floor < limit and node.left > 2 and node.key not in self._solved:
            costs = [cost for _, cost in self._improvements(node, limit)]
            floor = self._floors[node.key] = min(costs, default=limit)
            if costs:
                self._solved.add(node.key)
        return floor

    def _improvements(self, node: _Node, limit: int) -> Iterator[tuple[int, int]]:
        """Guesses and their costs, each better than the one before. The last is the best."""
        floor = self._floor(node)
        guesses = self._promising(node, lambda: limit)  # The lambda follows the limit as it falls.
        for tried, (column, branching) in enumerate(guesses):
            if tried == self._width and node is not self._root:
                self._narrowed = True
                return
            cost = self._cost_after(node, column, branching, limit)
            if cost < limit:
                limit = cost
                yield column, cost
                if cost <= floor:
                    return

    def _cost_after(self, node: _Node, column: int, branching: int, limit: int) -> int:
        """Like `_cost`, for one guess at the node."""
        classes, left = self._split(node, column), node.left - 1
        least = least_costs(len(self._table), left, branching).item
        total = len(node.rows) + sum(least(len(rows)) for _, rows in classes)
        allowed, played = self._allowed_after(node, column), (*node.played, column)
        # Raise every class's floor cheaply before searching any: most guesses fail at that.
        unsettled = []
        for outcome, rows in classes:
            # With so few codes or guesses, the lower bound is exact.
            if total >= limit or len(rows) <= 2 or left <= 1:
                break
            part = _Node(tuple(rows), left, allowed(outcome), played)
            floor = max(self._floor(part), least(len(rows)))
            total += floor - least(len(rows))
            unsettled.append((part, floor))
        for part, floor in unsettled:
            if total >= limit:
                break
            total += max(self._cost(part, limit - total + floor) - floor, 0)
        return total

    def _split(self, node: _Node, column: int) -> list[tuple[int, list[int]]]:
        """Each outcome of a guess but the win, with the codes that give it, largest class first."""
        self._spend(len(node.rows) // 8)
        outcomes = self._table[:, column].tobytes()
        classes = defaultdict(list)
        for row in node.rows:
            classes[outcomes[row]].append(row)
        classes.pop(self._space.win, None)
        return sorted(classes.items(), key=lambda item: -len(item[1]))

    def _allowed_after(self, node: _Node, column: int) -> Callable[[int], Ints | None]:
        """For each outcome of a guess, what hard mode then lets one play."""
        if (columns := node.columns) is None:
            return lambda _: None
        self._spend(2 * _STEP_EFFORT + len(columns) // 50)
        guesses = self._position.guesses
        outcomes = self._space.outcomes(guesses[column], guesses[columns])
        return lambda outcome: columns[outcomes == outcome]

    def _floor(self, node: _Node) -> int:
        """A lower bound from the most classes that a guess makes. Exact with two guesses left."""
        if (floor := self._floors.get(node.key)) is None:
            counts, own = self._class_counts(node)
            most, most_own = int(counts.max()), int(counts[own].max())
            codes, branching = len(node.rows), min(most, self._space.win - 1) or 1
            floor = self._floors[node.key] = min(
                least_cost(codes, node.left, 0, most, branching),
                least_cost(codes, node.left, 1, most_own - 1, branching),
            )
        return floor

    def _class_counts(self, node: _Node) -> tuple[NDArray[np.uint8], Ints]:
        """How many classes each allowed guess makes, and which of them could be the code."""
        rows = np.fromiter(node.rows, np.intp, len(node.rows))
        self._spend((len(rows) + 4) * self._bits.shape[1] // _BITS_PER_EFFORT)
        own = self._own_column[rows]
        if self._bits.shape[1] <= _WORTH_COPYING:
            seen = np.bitwise_or.reduce(self._bits.take(rows, axis=0))
        else:
            seen = np.zeros_like(self._bits[0])
            for row in node.rows:
                seen |= self._bits[row]
        if node.columns is not None:
            seen, own = seen[node.columns], np.searchsorted(node.columns, own)
        return np.bitwise_count(seen), own

    def _promising(self, node: _Node, limit: Callable[[], int]) -> Iterator[tuple[int, int]]:
        """Guesses that might beat the limit, likeliest first, with the most classes possible."""
        counts, own = self._class_counts(node)
        most = int(counts.max())
        codes, branching = len(node.rows), min(most, self._space.win - 1) or 1
        # Odd ranks are guesses that could be the code. A higher rank never has a higher floor.
        ranks = counts + counts
        ranks[own] += 1
        floors = np.full(2 * most + 2, _UNBOUNDED, np.int64)
        for rank in range(_LOWEST_USEFUL_RANK, len(floors)):
            classes, wins = divmod(rank, 2)
            floors[rank] = least_cost(codes, node.left, wins, classes - wins, branching)
        waiting = np.flatnonzero(ranks >= int(np.argmax(floors < limit())))
        columns = self._all_columns if node.columns is None else node.columns
        # With a width of one there is no second guess that could repeat the first.
        if self._width != 1 and codes >= _WORTH_SYMMETRY and len(waiting) > _FIRST_BATCH:
            waiting = waiting[self._distinct(node)[self._position.guesses[columns[waiting]]]]
        self._spend(3 * _STEP_EFFORT + len(waiting) // 100)
        waiting = waiting[np.argsort(~ranks[waiting], kind="stable")]
        size = max(_FIRST_BATCH, len(columns) // 128)
        while len(waiting := waiting[floors[ranks[waiting]] < limit()]):
            for column, floor in self._ordered(node, columns[waiting[:size]], branching, limit()):
                if floor < limit():
                    yield column, branching
            waiting, size = waiting[size:], size * 8

    def _ordered(
        self, node: _Node, columns: Ints, branching: int, limit: int
    ) -> Iterator[tuple[int, int]]:
        """Guesses with a floor under the limit, judged by their class sizes, likeliest first."""
        codes, kinds, left = len(node.rows), self._space.win + 1, node.left - 1
        self._spend(2 * _STEP_EFFORT + len(columns) * (codes + kinds) // _COUNTS_PER_EFFORT)
        sizes = count_outcomes(self._table[np.array(node.rows)[:, None], columns].T, kinds)[:, :-1]
        floors = codes + least_costs(len(self._table), left, branching)[sizes].sum(axis=1)
        if left not in self._ranking_costs:
            every_size = np.arange(len(self._table) + 1)
            self._ranking_costs[left] = ranking_costs(every_size, left, self._position.rules)
        kept = np.flatnonzero(floors < limit)
        kept = kept[np.argsort(self._ranking_costs[left][sizes[kept]].sum(axis=1), kind="stable")]
        return zip(columns[kept].tolist(), floors[kept].tolist(), strict=True)

    def _distinct(self, node: _Node) -> NDArray[np.bool_]:
        self._spend(6 * _STEP_EFFORT + self._space.size // 50)
        codes = self._position.codes[list(node.rows)]
        played = self._position.played.union(map(self._guess, node.played))
        return representatives(self._space, played, codes, self._position.rules.hard)

    def _guess(self, column: int) -> Code:
        return self._space.code(self._position.guesses[column])

    def _spend(self, effort: int) -> None:
        poll()
        self._effort -= _STEP_EFFORT + effort
        if self._effort < 0:
            raise _OutOfEffort


def proven_best(position: Position) -> Choice:
    """The best guess, however long the search takes."""
    answer = Search(position).best()
    assert answer, "a search without a limit always ends with an answer"
    return answer
