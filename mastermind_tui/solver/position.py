"""All that the solver may know: the rules and the feedback so far, never the code.

An *outcome* is a feedback written as a small number. A guess splits the codes that fit into
*classes*, one for each outcome. A *row* is any code or guess.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.space import FEEDBACKS, Ints, Space, outcome_of, space_for


@dataclass(frozen=True, eq=False)
class Position:
    """A game so far. `codes` and `guesses` are sorted arrays of indexes into the `space`."""

    rules: Rules
    space: Space
    turns: tuple[Turn, ...]
    codes: Ints  # those that fit the feedback
    guesses: Ints  # those that may be played
    telling: tuple[Turn, ...] = ()  # the *telling* turns: those that ruled out a code or a guess

    @classmethod
    def of(cls, rules: Rules, turns: Iterable[Turn] = ()) -> Self:
        space = space_for(rules.length, rules.symbols)
        # A rule against repeats applies only to the code. A guess may always repeat a number.
        codes = space.everything if rules.repeats else space.without_repeats
        position = cls(rules, space, turns=(), codes=codes, guesses=space.everything)
        for turn in turns:
            position = position.after(turn)
        return position

    @property
    def left(self) -> int:
        """How many guesses may still be made."""
        return self.rules.guesses - len(self.turns)

    @property
    def over(self) -> bool:
        return self.left <= 0 or any(turn.wins for turn in self.turns)

    @property
    def played(self) -> frozenset[Code]:
        """The guesses played so far, except for any that ruled nothing out."""
        return frozenset(turn.guess for turn in self.telling)

    def fits(self, guess: Code) -> bool:
        """Whether this guess could be the code."""
        return self.space.index(guess) in self.codes

    def class_sizes(self, guess: Code) -> NDArray[np.int64]:
        """How many of the codes would give each outcome for this guess."""
        if guess not in self._sizes:
            outcomes = self.space.outcomes(self.space.index(guess), self.codes)
            sizes = np.bincount(outcomes, minlength=self.space.outcome_count)
            # A 32-bit Python would otherwise overflow in sums of costs.
            self._sizes[guess] = sizes.astype(np.int64)
        return self._sizes[guess]

    def most_left(self, guess: Code) -> int:
        """How many codes still fit after this guess, at worst."""
        return int(self.class_sizes(guess).max())

    def listed(self, most: int) -> list[Code]:
        """The codes that fit, lowest first, or an empty list if there are more than `most`."""
        if len(self.codes) > most:
            return []
        return [self.space.code(index) for index in self.codes]

    def with_left(self, left: int) -> Self:
        """The same position, with the rules changed so that `left` guesses remain."""
        return replace(self, rules=replace(self.rules, guesses=len(self.turns) + left))

    def after(self, turn: Turn) -> Self:
        """The position after one more turn."""
        if turn in self.turns:  # A repeated turn can rule out nothing new.
            return self._after_useless_turn(turn)
        return self._after_turn_leaving(turn, self._fitting(turn, self.codes))

    def replies(self, guess: Code) -> Iterator[Self]:
        """The position after each feedback that this guess could get."""
        outcomes = self.space.outcomes(self.space.index(guess), self.codes)
        possible_outcomes = np.flatnonzero(np.bincount(outcomes))
        for outcome in possible_outcomes:
            turn = Turn(guess, FEEDBACKS[outcome])
            yield self._after_turn_leaving(turn, self.codes[outcomes == outcome])

    @cached_property
    def _sizes(self) -> dict[Code, NDArray[np.int64]]:
        """The cache for `class_sizes`.

        It is not a dataclass field, because `replace` would then hand the same cache to a new
        position whose codes are different.
        """
        return {}

    def _fitting(self, turn: Turn, rows: Ints) -> Ints:
        """Those of the rows that would give this turn its feedback."""
        outcomes = self.space.outcomes(self.space.index(turn.guess), rows)
        fitting: Ints = rows[outcomes == outcome_of(turn.feedback)]
        return fitting

    def _after_turn_leaving(self, turn: Turn, codes: Ints) -> Self:
        """The position after a turn that leaves these codes."""
        # In hard mode, a guess must fit the feedback just as a code does.
        guesses = self._fitting(turn, self.guesses) if self.rules.hard else self.guesses
        if len(codes) == len(self.codes) and len(guesses) == len(self.guesses):
            return self._after_useless_turn(turn)
        turns = (*self.turns, turn)
        telling = (*self.telling, turn)
        return replace(self, turns=turns, codes=codes, guesses=guesses, telling=telling)

    def _after_useless_turn(self, turn: Turn) -> Self:
        """The position after a turn that ruled nothing out."""
        after = replace(self, turns=(*self.turns, turn))
        # The codes are unchanged, so the new position can share the cache of class sizes. The
        # dataclass is frozen, so the cache has to be set through `vars`.
        vars(after)["_sizes"] = self._sizes
        return after
