"""All that the solver may know: the rules and the feedback so far, never the code."""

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
    rules: Rules
    space: Space
    turns: tuple[Turn, ...]
    codes: Ints  # those that fit the feedback
    guesses: Ints  # those that may be played
    telling: tuple[Turn, ...] = ()  # the turns that ruled something out

    @classmethod
    def of(cls, rules: Rules, turns: Iterable[Turn] = ()) -> Self:
        space = space_for(rules.length, rules.symbols)
        codes = space.everything if rules.repeats else space.without_repeats
        position = cls(rules, space, (), codes, space.everything)
        for turn in turns:
            position = position.after(turn)
        return position

    @property
    def left(self) -> int:
        return self.rules.guesses - len(self.turns)

    @property
    def over(self) -> bool:
        return self.left <= 0 or any(turn.wins for turn in self.turns)

    @property
    def played(self) -> frozenset[Code]:
        """The guesses of the telling turns."""
        return frozenset(turn.guess for turn in self.telling)

    def fits(self, guess: Code) -> bool:
        """Whether this guess could be the code."""
        return self.space.index(guess) in self.codes

    def class_sizes(self, guess: Code) -> NDArray[np.int64]:
        """How many of the codes would give each outcome for this guess."""
        if guess not in self._sizes:
            outcomes = self.space.outcomes(self.space.index(guess), self.codes)
            sizes = np.bincount(outcomes, minlength=self.space.win + 1)
            # A 32-bit Python would otherwise overflow in sums of costs.
            self._sizes[guess] = sizes.astype(np.int64)
        return self._sizes[guess]

    def most_left(self, guess: Code) -> int:
        """The codes that a guess leaves at worst."""
        return int(self.class_sizes(guess).max())

    def listed(self, most: int) -> list[Code]:
        """The codes that fit, lowest first; none if there are more than `most`."""
        return list(map(self.space.code, self.codes)) if len(self.codes) <= most else []

    def after(self, turn: Turn) -> Self:
        if turn in self.turns:
            return self._wasted(turn)
        return self._with(turn, self._fitting(turn, self.codes))

    def replies(self, guess: Code) -> Iterator[Self]:
        """The position after each feedback that this guess could get."""
        outcomes = self.space.outcomes(self.space.index(guess), self.codes)
        for outcome in np.flatnonzero(np.bincount(outcomes)):
            yield self._with(Turn(guess, FEEDBACKS[outcome]), self.codes[outcomes == outcome])

    @cached_property
    def _sizes(self) -> dict[Code, NDArray[np.int64]]:
        """The class sizes found so far. Not a field, so that `replace` starts afresh."""
        return {}

    def _fitting(self, turn: Turn, rows: Ints) -> Ints:
        outcomes = self.space.outcomes(self.space.index(turn.guess), rows)
        fitting: Ints = rows[outcomes == outcome_of(turn.feedback)]
        return fitting

    def _with(self, turn: Turn, codes: Ints) -> Self:
        guesses = self._fitting(turn, self.guesses) if self.rules.hard else self.guesses
        if len(codes) == len(self.codes) and len(guesses) == len(self.guesses):
            return self._wasted(turn)
        turns, telling = (*self.turns, turn), (*self.telling, turn)
        return type(self)(self.rules, self.space, turns, codes, guesses, telling)

    def _wasted(self, turn: Turn) -> Self:
        """The position after a turn that told nothing new. It shares this one's arrays."""
        after = replace(self, turns=(*self.turns, turn))
        vars(after)["_sizes"] = self._sizes
        return after
