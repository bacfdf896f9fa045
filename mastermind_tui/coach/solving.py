"""The solver's advice for breaking a code that the program does not know.

A person supplies the feedback, so it may contain mistakes, and then no code may fit.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.solver.conflicts import conflict
from mastermind_tui.solver.interrupt import ProgressListener, followed_by, ignore_progress
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import STRATEGIES, play_all

STRATEGY_NAMES = tuple(STRATEGIES)


class Advice(NamedTuple):
    guess: Code
    label: str  # It says whether the guess is "proven" or only "estimated" to be best.


def solver_finds_a_code(rules: Rules, turns: Sequence[Turn]) -> bool:
    """Whether any code fits the turns.

    This is for commands that load the solver anyway. It saves them from also building the sets of
    codes that `posted_puzzle.any_code_fits` uses.
    """
    return len(Position.of(rules, tuple(turns)).codes) > 0


class ScoredRows:
    """The rows of a game whose code is unknown. Raises a `Refusal` if no code fits them."""

    def __init__(self, rules: Rules, turns: tuple[Turn, ...], alphabet: Alphabet = NUMBERS) -> None:
        self.rules = rules
        self.turns = turns
        self.alphabet = alphabet
        self._position = Position.of(rules, turns)
        self.code_count = len(self._position.codes)  # How many codes fit.
        self.over = self._position.over  # Whether the game is won or out of guesses.
        if self.code_count == 0:
            raise Refusal(self._conflict())

    def listed(self, most: int) -> list[Code]:
        """The codes that fit, lowest first, or an empty list if there are more than `most`."""
        return self._position.listed(most)

    def advice(
        self, strategy: str = "best", listener: ProgressListener = ignore_progress
    ) -> Advice:
        """The next guess of the named strategy. Slow work reports its progress to `listener`."""
        with followed_by(listener):
            answer = STRATEGIES[strategy](self._position)
        return Advice(answer.guess, answer.label)

    def games(self, strategy: str) -> Iterator[tuple[Code, list[Code]]]:
        """Each code that fits, with the guesses that the strategy makes against it."""
        return play_all(self._position, STRATEGIES[strategy])

    def _conflict(self) -> str:
        """The sentence that names the turns whose counts cannot all be true."""
        turn_names = [
            wording.numbered_turn(index + 1, self.turns[index], self.alphabet.spell)
            for index in conflict(self.rules, self.turns)
        ]
        if len(turn_names) == 1:
            return f"No code of {self._shape()}, can score {turn_names[0]}."
        return f"These counts conflict: {wording.listing(turn_names, 'and')}."

    def _shape(self) -> str:
        """What a code looks like, in the player's symbols: `3 letters from abc, no repeats`."""
        if self.alphabet.is_numbers:
            return wording.code_shape(self.rules)
        length = wording.count(self.rules.length, self.alphabet.noun)
        repeats = "repeats allowed" if self.rules.repeats else "no repeats"
        return f"{length} from {self.alphabet.symbols}, {repeats}"


def computers_move(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Code | None, str]:
    """The computer's next guess at a player's code, and a sentence to show with that guess.

    Once the game is over, the result is `(None, "")`. Raises a `Refusal` if the counts conflict.
    """
    rows = ScoredRows(rules, turns)
    if rows.over:
        return None, ""
    guess, proven_or_estimated = rows.advice()
    if not turns:
        return guess, f"Think of {wording.code_shape(rules)}, and score this guess."
    code_count = rows.code_count
    return guess, f"{wording.codes_fit(code_count)}. This guess is {proven_or_estimated} best."
