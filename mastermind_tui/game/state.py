"""The state of one game. It is immutable, so each move returns a new `Game`.

A turn is a played guess with its counts. The ladder is the series of puzzle levels that a player
climbs, and a puzzle's grade is its difficulty. A challenge is a game that was sent as an ID.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import Enum, auto
from typing import NamedTuple, Self

from mastermind_tui.game import clock
from mastermind_tui.game.dice import dice
from mastermind_tui.game.ladder import Level
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, first_contradiction, score
from mastermind_tui.game.text import wording

SALT_BITS = 25
CHALLENGE = "challenge"  # The ID of a game that comes from a challenge starts with this.


class GameKind(Enum):
    """The ways in which a game comes by its code."""

    RANDOM = auto()
    DAILY = auto()
    LADDER_PUZZLE = auto()
    DAILY_PUZZLE = auto()
    POSTED_PUZZLE = auto()  # The player has brought its rows from elsewhere.
    CHALLENGE = auto()  # A friend sent it, and it is played for the first time.
    REPLAYED_CHALLENGE = auto()  # The player has met its code before, so it does not count.
    # A friend typed the code in. The player may know it, so the game is not counted.
    FRIEND = auto()


class Origin(NamedTuple):
    """Where a position comes from: a stored game, as it stood before one of its guesses."""

    game_id: str
    guess: int  # It is counted from 1.


@dataclass(frozen=True)
class Game:
    """A hidden code, and the guesses that have been scored against it.

    A puzzle is a game that starts with every guess made but the last.
    """

    rules: Rules
    code: Code = field(repr=False)
    turns: tuple[Turn, ...] = ()
    resigned: bool = False
    helped: bool = False  # Whether the player has used a hint, or had Check test a row.
    # Whether the game counts in the record. It does not if the player may know the code.
    counted: bool = True
    day: date | None = None  # The date of a daily game or a daily puzzle.
    started: datetime = field(default_factory=lambda: clock.now())
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    # A random number that gives two games with the same code different challenge IDs.
    salt: int = field(default_factory=lambda: dice.getrandbits(SALT_BITS))
    grade: str | None = None  # The difficulty of a puzzle of the ladder or a daily puzzle.
    posted: bool = False  # Whether this is a puzzle whose rows the player brought from elsewhere.
    replayed: bool = False  # Whether this is a challenge that is being played again.

    @classmethod
    def deal(cls, rules: Rules, code: Code | None = None) -> Self:
        """A new game, with a random code unless a friend has set one."""
        return cls(rules, code or rules.draw_code(), counted=code is None)

    @classmethod
    def puzzle(
        cls, board: Rules, code: Code, guesses: Sequence[Code], grade: str | None = None
    ) -> Self:
        """A new puzzle in which these guesses are already played, and one guess is left.

        `board` gives the length, the symbols and whether repeats are allowed. A puzzle without a
        `grade` is a posted puzzle.
        """
        rules = replace(board, guesses=len(guesses) + 1, hard=False)
        turns = tuple(Turn(guess, score(code, guess)) for guess in guesses)
        return cls(rules, code, turns=turns, grade=grade, posted=grade is None)

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].wins

    @property
    def guesses_left(self) -> int:
        return self.rules.guesses - len(self.turns)

    @property
    def over(self) -> bool:
        return self.won or self.resigned or self.guesses_left == 0

    @property
    def kind(self) -> GameKind:
        if self.posted:
            return GameKind.POSTED_PUZZLE
        if self.grade:
            return GameKind.DAILY_PUZZLE if self.day else GameKind.LADDER_PUZZLE
        if self.day:
            return GameKind.DAILY
        if self.replayed:
            return GameKind.REPLAYED_CHALLENGE
        if not self.counted:
            return GameKind.FRIEND
        if self.id.startswith(CHALLENGE):
            return GameKind.CHALLENGE
        return GameKind.RANDOM

    @property
    def is_puzzle(self) -> bool:
        """Whether it is a puzzle, in which the player makes only the last guess."""
        return self.posted or self.grade is not None

    @property
    def given_turns(self) -> tuple[Turn, ...]:
        """The rows that a puzzle starts with, without the answer. An ordinary game has none."""
        if not self.is_puzzle:
            return ()
        given_count = self.rules.guesses - 1  # The last guess is left for the player.
        return self.turns[:given_count]

    @property
    def ladder_level(self) -> Level | None:
        """The level of a puzzle of the ladder. No other game has one, not even a daily puzzle."""
        if self.grade is None or self.day:
            return None
        return Level(self.rules.length, self.rules.symbols, self.grade)

    @property
    def title(self) -> str:
        """A name for lists and sharing: `Classic`, `Daily 2026-03-01`, `Posted puzzle`.

        Unlike `caption`, the title does not say whether the code came from a friend or a challenge.
        """
        if (level := self.ladder_level) is not None:
            return f"Puzzle, {level.title.lower()}"
        match self.kind:
            case GameKind.DAILY:
                return wording.with_mode(f"Daily {self.day}", self.rules)
            case GameKind.DAILY_PUZZLE:
                return f"Daily puzzle {self.day}"
            case GameKind.POSTED_PUZZLE:
                return "Posted puzzle"
        return wording.rules_name(self.rules)

    def caption(self, *, brief: bool = False) -> str:
        """The name of the game as its own player sees it: `Classic`, `Level 4, counting`.

        If the rules of a random game match no preset, the caption lists those rules, or just says
        `Custom` if `brief` is true.
        """
        if (level := self.ladder_level) is not None:
            return level.title
        match self.kind:
            case GameKind.FRIEND:
                return wording.with_mode("Friend's code", self.rules)
            case GameKind.CHALLENGE:
                return wording.with_mode("Challenge", self.rules)
            case GameKind.REPLAYED_CHALLENGE:
                return wording.with_mode("Challenge, replayed", self.rules)
            case GameKind.RANDOM if brief and not self.rules.preset:
                return wording.with_mode("Custom", self.rules)
        return self.title

    @property
    def progress(self) -> str:
        """How it stands: `guess 3 of 10`, `won in 4`, `lost` or `given up`.

        A puzzle is `unsolved`, `solved`, `missed` or `given up`.
        """
        if self.won:
            return "solved" if self.is_puzzle else f"won in {len(self.turns)}"
        if self.guesses_left == 0:
            return "missed" if self.is_puzzle else "lost"
        if self.resigned:
            return "given up"
        if self.is_puzzle:
            return "unsolved"
        return f"guess {len(self.turns) + 1} of {self.rules.guesses}"

    @property
    def result(self) -> str:
        """What the player is told when the game is over. Unless they won, it gives the code."""
        if self.is_puzzle:
            return self._puzzle_result()
        if self.won:
            return wording.won(len(self.turns))
        return wording.lost(len(self.turns), self.code)

    @property
    def interchangeable(self) -> bool:
        """Whether this is a random game with no guess yet, so that replacing it loses nothing."""
        return self.kind is GameKind.RANDOM and not self.turns

    def play(self, guess: Code) -> Self:
        """The game with one more guess scored. Raises a `Refusal` if the guess is not allowed."""
        if self.over:
            raise Refusal("The game is over.")
        # In hard mode, a guess must be a code that would give every earlier guess its counts.
        if self.rules.hard and (ordinal := first_contradiction(guess, self.turns)):
            turn_text = wording.numbered_turn(ordinal, self.turns[ordinal - 1])
            raise Refusal(f"Hard mode: {wording.digits(guess)} contradicts {turn_text}.")
        turn = Turn(guess, score(self.code, guess))
        return replace(self, turns=(*self.turns, turn))

    def resign(self) -> Self:
        """The game given up, unless it is over already."""
        return self if self.over else replace(self, resigned=True)

    def reconciled_with(self, stored: Self) -> Self:
        """This game merged with `stored`, the version of it that another window has saved.

        The version with this game's guesses is kept if they include all the stored guesses, and
        otherwise the stored version is kept. Help in either version carries over, and so does a
        resignation in this one.
        """
        kept = self if self._continues(stored) else stored
        merged = replace(kept, helped=self.helped or stored.helped, started=stored.started)
        if stored.turns and not self.turns:
            # This window has made no guess, so giving up here must not lose the other one's game.
            return merged
        return merged.resign() if self.resigned else merged

    def _continues(self, earlier: Self) -> bool:
        """Whether this game begins with all the guesses of `earlier`, under the same rules."""
        if not earlier.turns:
            # The rules may differ, because a daily can switch to hard mode before its first guess.
            return True
        first_turns = self.turns[: len(earlier.turns)]
        return first_turns == earlier.turns and self.rules == earlier.rules

    def _puzzle_result(self) -> str:
        """Says that the puzzle is solved, or else gives the code, after any fault of the answer."""
        if self.won:
            return wording.SOLVED
        if self.guesses_left > 0:  # It was given up, so there is no answer to find fault with.
            return wording.code_pattern(self.code)
        return f"{self._fault_of_answer()} {wording.code_pattern(self.code)}"

    def _fault_of_answer(self) -> str:
        """A sentence that says why the player's answer to a puzzle is not its code.

        For example: `If 1215 were the code, guess 2 would have three correct, not one.`
        """
        answer = self.turns[-1].guess
        written = wording.digits(answer)
        if ordinal := first_contradiction(answer, self.given_turns):
            difference = wording.difference(answer, ordinal, self.turns[ordinal - 1])
            return f"If {written} were the code, {difference}."
        # The answer fits every guess, yet is not the code. Only one allowed code fits a puzzle, so
        # the answer must break the rules, and it can only do so by repeating a number.
        return f"{written} fits every guess, but the code has no repeats."
