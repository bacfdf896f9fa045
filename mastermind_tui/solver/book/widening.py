"""Finds the book's answers for large boards, with a wider search than a player could wait for.

The *live* solver is the one that answers a hint. From the opening down, each position is given to
the wide search, and then so is each reply to the guess that it finds. That guess is stored only if
the live solver, played against every code, would do worse. A *reply* is the position after the
guess gets one of its possible feedbacks.

For example, after 11223=4,0 on super, the live solver spends about 570 more guesses on the 161
codes that fit. The wide search finds a guess that spends about 550, so the position is stored.
The live solver plays most replies to that guess as well as the search does, so those are not.

A cost is the guesses spent on all the codes that fit, plus LOSS for each game that is too long.
LOSS is larger than any total of guesses, so `divmod(cost, LOSS)` separates the two.

Positions that differ only in the names of their numbers and the order of their places are played
alike. The book holds just one of them, which `Naming.standard` picks: the *standard* form.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Feedback, Turn
from mastermind_tui.solver import book
from mastermind_tui.solver.cost import LOSS, Choice
from mastermind_tui.solver.estimate import ranked_guesses
from mastermind_tui.solver.naming import Naming
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.search import Search
from mastermind_tui.solver.strategy import best_with

# The starting position is too large to search. Instead, the live solver plays out this many of the
# most promising first guesses.
_OPENING_COUNT = 3
# On a board with more codes than this, only the best of those first guesses is searched further.
_MOST_CODES_TO_PLAN_EVERY_OPENING = 1000

# A *light* board has few enough codes to be planned in about a minute.
_MOST_CODES_ON_A_LIGHT_BOARD = 7000

# In a later position, the search tries this many guesses, unless its effort runs out first.
_CANDIDATE_COUNT = 200
_LEAST_EFFORT = 250_000
# With this many codes or fewer, the search misses little. If it cannot beat the live solver there,
# the positions that follow are not searched.
_MOST_CODES_FOR_ONE_SEARCH = 100

# A light board gets a second plan, for a player who is allowed one guess fewer than the longest
# game, provided that the live solver then loses at most this share of the codes.
_MOST_SHARE_LOST = 0.03

# A placeholder for the counts of a guess that has not been played. It lets the guess be renamed as
# a turn would be.
_UNANSWERED = Feedback(-1, -1)


class _Breadth(NamedTuple):
    """How widely a board is searched.

    A width is how many guesses the search tries in each position that follows a candidate guess.
    """

    effort_per_code: int
    width_over_1000_codes: int
    width_over_300_codes: int
    width_otherwise: int

    def search(self, position: Position) -> Search:
        code_count = len(position.codes)
        effort = max(self.effort_per_code * code_count, _LEAST_EFFORT)
        if code_count > 1000:
            return Search(position, effort, self.width_over_1000_codes)
        if code_count > 300:
            return Search(position, effort, self.width_over_300_codes)
        return Search(position, effort, self.width_otherwise)


_USUAL = _Breadth(8000, width_over_1000_codes=8, width_over_300_codes=20, width_otherwise=40)
_THRIFTY = _USUAL._replace(effort_per_code=3000)
_WIDEST = _Breadth(16_000, width_over_1000_codes=24, width_over_300_codes=40, width_otherwise=80)


class _Plan(NamedTuple):
    """How the games from a position go."""

    guess: Code
    cost: int
    longest: int  # the guesses in the longest game, from this position on
    entries: book.Entries  # what the book must hold for the games to go this way


def entries(rules: Rules, longest: int) -> book.Entries:
    """All that the book holds for a large board, on which no game may outlast `longest` guesses.

    `rules.guesses` must be more than `longest`. A light board may also get entries for a player who
    is allowed one guess fewer than `longest`.
    """
    found = _BookPlanner(rules, longest, known={}).entries()
    code_count = len(Position.of(rules).codes)
    if code_count > _MOST_CODES_ON_A_LIGHT_BOARD:
        return found
    tighter_rules = replace(rules, guesses=longest - 1)
    planner = _BookPlanner(tighter_rules, limit=tighter_rules.guesses, known=found)
    if planner.count_lost_by_live_solver() > _MOST_SHARE_LOST * code_count:
        return found
    return _merged(planner.entries(), found)


class _BookPlanner:
    """Plans a board for one number of guesses. A game that outlasts `limit` counts as lost.

    `known` is what the book already holds, and so what the live solver may look up.
    """

    def __init__(self, rules: Rules, limit: int, known: book.Entries) -> None:
        self._start = Position.of(rules)
        self._limit = limit
        self._known = known
        self._has_guesses_to_spare = rules.guesses > limit
        self._live_plans: dict[tuple[Turn, ...], _Plan] = {}

    def count_lost_by_live_solver(self) -> int:
        """How many codes the live solver leaves unbroken after the best of the openings."""
        return self._openings()[0].cost // LOSS

    def entries(self) -> book.Entries:
        """The entries for the best plan that is found, each with the cost that it really has."""
        openings = self._openings()
        if len(self._start.codes) > _MOST_CODES_TO_PLAN_EVERY_OPENING:
            openings = openings[:1]
        plans = [self._follow(self._start, live.guess, self._improved_plan) for live in openings]
        cheapest = min(plans, key=lambda plan: plan.cost)
        found = self._with_own_entry(self._start, cheapest).entries
        whole_book = _merged(self._known, found)
        return self._recounted(self._start, found, whole_book).entries

    def _openings(self) -> list[_Plan]:
        """The live solver's play after each of the likeliest openings, cheapest first."""
        guesses = islice(_candidates(self._start), _OPENING_COUNT)
        plans = [self._follow(self._start, guess, self._live_plan) for guess in guesses]
        if self._has_guesses_to_spare:
            # The search will shorten the few games that run too long, so their penalty of LOSS
            # each is left out here.
            return sorted(plans, key=lambda plan: plan.cost % LOSS)
        return sorted(plans, key=lambda plan: plan.cost)

    def _live_plan(self, position: Position) -> _Plan:
        """How the live solver plays a position."""
        if position.turns not in self._live_plans:
            guess = best_with(self._known, position).guess
            self._live_plans[position.turns] = self._follow(position, guess, self._live_plan)
        return self._live_plans[position.turns]

    def _improved_plan(self, position: Position) -> _Plan:
        """The cheaper of the live solver's plan and the one that the wide search leads to.

        The position gets an entry only if the cheaper plan starts with a guess that the live solver
        would not make.
        """
        live = self._live_plan(position)
        if self._cannot_be_beaten(position, live):
            return live
        found = self._search(position)
        if found is None:
            found = Choice(live.guess, live.cost, proven=False)
        search_did_better = found.cost < live.cost
        if not search_did_better and len(position.codes) <= _MOST_CODES_FOR_ONE_SEARCH:
            return live
        plan = self._follow(position, found.guess, self._improved_plan)
        if plan.cost >= live.cost:
            return live
        if plan.guess == live.guess:
            return plan
        return self._with_own_entry(position, plan)

    def _cannot_be_beaten(self, position: Position, live: _Plan) -> bool:
        """Whether the live solver's guess is proven best, and its games all end in time."""
        choice = best_with(self._known, position)
        # The live solver does not know of the limit. If a game outlasts the limit, `live.cost`
        # has a LOSS for that game, which `choice.cost` lacks.
        all_end_in_time = choice.cost == live.cost
        return choice.proven and all_end_in_time

    def _search(self, position: Position) -> Choice | None:
        """The wide search's guess, unless its effort runs out before it has tried one."""
        # The standard form is searched, so that all positions that share it get the same answer.
        naming = Naming.standard(position)
        standard = naming.apply(position)
        limited = standard.with_left(self._limit - len(position.turns))
        search = _breadth(self._start).search(limited)
        found = search.best_of(islice(_candidates(limited), _CANDIDATE_COUNT))
        if found is None:
            return None
        guess_in_own_names = naming.restore(found.guess)
        return found._replace(guess=guess_in_own_names)

    def _recounted(self, position: Position, found: book.Entries, whole: book.Entries) -> _Plan:
        """Plays the position by the `whole` book, to count the costs of the `found` entries again.

        Two orders of guesses can reach the same position. An entry that was found for one order
        then also serves the other, and makes it cheaper than it was when it was first counted.
        """
        guess = best_with(whole, position).guess
        plan = self._follow(position, guess, lambda after: self._recounted(after, found, whole))
        if _standard_key(position) in found:
            return self._with_own_entry(position, plan)
        return plan

    def _follow(
        self, position: Position, guess: Code, plan_for: Callable[[Position], _Plan]
    ) -> _Plan:
        """The plan that makes this guess, and then plays each reply as `plan_for` says."""
        cost = len(position.codes)  # This guess is spent once on each code that fits.
        longest = 1
        needed_entries: book.Entries = {}
        for after in position.replies(guess):
            if after.turns[-1].wins:
                continue
            if len(after.turns) == self._limit:
                cost += LOSS * len(after.codes)
                continue
            rest = _last_guess(after) if len(after.codes) == 1 else plan_for(after)
            cost += rest.cost
            longest = max(longest, 1 + rest.longest)
            needed_entries |= rest.entries
        return _Plan(guess, cost, longest, needed_entries)

    def _with_own_entry(self, position: Position, plan: _Plan) -> _Plan:
        """The plan, with an entry for its own first guess."""
        guess = Naming.standard(position).rename(plan.guess)
        choice = Choice(guess, plan.cost, proven=False)
        if self._has_guesses_to_spare:
            # The plan serves any player who has enough guesses left for its longest game.
            entry = book.entry_of(choice, plan.longest, or_more=True)
        else:
            entry = book.entry_of(choice, position.left, or_more=False)
        return plan._replace(entries=plan.entries | {_standard_key(position): entry})


def _last_guess(position: Position) -> _Plan:
    """The plan for a position in which only one code fits."""
    return _Plan(position.space.code(position.codes[0]), cost=1, longest=1, entries={})


def _breadth(start: Position) -> _Breadth:
    """How widely to search a board. The time goes first to a preset, which is played most."""
    if start.rules.preset:
        # In hard mode a guess limits the later guesses. The ranking ignores that, so it is less
        # reliable, and more guesses must be tried.
        return _WIDEST if start.rules.hard else _USUAL
    if len(start.codes) <= _MOST_CODES_ON_A_LIGHT_BOARD:
        return _USUAL
    return _THRIFTY


def _candidates(position: Position) -> Iterator[Code]:
    """The guesses worth trying, most promising first.

    Many first and second guesses differ only in the names of their numbers and positions, as 1122
    and 3344 do at the start. Only one of each such family is given.
    """
    if len(position.turns) > 1:
        yield from ranked_guesses(position)
        return
    seen = set()
    for guess in ranked_guesses(position):
        # A key is made from the `telling` turns, which are those that ruled something out.
        with_guess = replace(position, telling=(*position.telling, Turn(guess, _UNANSWERED)))
        key = _standard_key(with_guess)
        if key not in seen:
            seen.add(key)
            yield guess


def _standard_key(position: Position) -> str:
    """The position's key in the book, made from the turns that ruled something out."""
    return book.key(Naming.standard(position).rename_turns(position.telling))


def _merged(first: book.Entries, second: book.Entries) -> book.Entries:
    """The entries of both. A position that is in both keeps the answers of each."""
    return {key: first.get(key, {}) | second.get(key, {}) for key in first | second}
