"""One game, frozen: a move makes a new state."""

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
    FRIEND = auto()  # The player may know the code, so the game does not count.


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
    helped: bool = False
    counted: bool = True  # It is false if the player may have known the code.
    day: date | None = None  # It is set on a daily game and on a daily puzzle.
    started: datetime = field(default_factory=lambda: clock.now())
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    # It makes the challenge ID differ from that of any other game with this code.
    salt: int = field(default_factory=lambda: dice.getrandbits(SALT_BITS))
    grade: str | None = None  # It is set on a puzzle of the ladder and on a daily puzzle.
    posted: bool = False  # It is true of a puzzle whose rows the player has brought.
    replayed: bool = False  # It is true of a challenge that is played again.

    @classmethod
    def deal(cls, rules: Rules, code: Code | None = None) -> Self:
        """A new game, with a random code unless a friend has set one."""
        return cls(rules, code or rules.draw_code(), counted=code is None)

    @classmethod
    def puzzle(
        cls, board: Rules, code: Code, guesses: Sequence[Code], grade: str | None = None
    ) -> Self:
        """A new puzzle that gives these guesses, scored. Without a grade, it is a posted one."""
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
        return self.won or self.resigned or not self.guesses_left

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
        """The rows that a puzzle starts with, without the player's answer. A game has none."""
        return self.turns[: self.rules.guesses - 1] if self.is_puzzle else ()

    @property
    def ladder_level(self) -> Level | None:
        """The level of a puzzle of the ladder. No other game has one, not even a daily puzzle."""
        if self.grade is None or self.day:
            return None
        return Level(self.rules.length, self.rules.symbols, self.grade)

    @property
    def title(self) -> str:
        """What was played, whoever set the code: `Classic`, `Daily 2026-03-01`, `Posted puzzle`."""
        if level := self.ladder_level:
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
        """What its own player calls it: `Classic`, `Challenge`, `Level 4, counting`.

        A brief caption says `Custom` where a full one lists rules that no preset has.
        """
        if level := self.ladder_level:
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
        if not self.guesses_left:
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
        """Whether Restart may replace the game unasked, since it is random and has had no guess."""
        return self.kind is GameKind.RANDOM and not self.turns

    def play(self, guess: Code) -> Self:
        """The game with one more guess scored. Raises a `Refusal` if the guess is not allowed."""
        if self.over:
            raise Refusal("The game is over.")
        if self.rules.hard and (number := first_contradiction(guess, self.turns)):
            earlier = wording.numbered_turn(number, self.turns[number - 1])
            raise Refusal(f"Hard mode: {wording.digits(guess)} contradicts {earlier}.")
        turn = Turn(guess, score(self.code, guess))
        return replace(self, turns=(*self.turns, turn))

    def resign(self) -> Self:
        """The game given up, unless it is over already."""
        return self if self.over else replace(self, resigned=True)

    def reconciled_with(self, stored: Self) -> Self:
        """This game merged with what another window has stored of it.

        Where the two windows have made different guesses, the stored ones are kept.
        """
        ahead = self if self._continues(stored) else stored
        merged = replace(ahead, helped=self.helped or stored.helped, started=stored.started)
        # Dropping a game that has had no guess here must not forfeit it where it has had one.
        played_only_elsewhere = stored.turns and not self.turns
        if self.resigned and not played_only_elsewhere:
            return merged.resign()
        return merged

    def _continues(self, earlier: Self) -> bool:
        """Whether this game begins with all the guesses of the other, under the same rules."""
        if not earlier.turns:  # Until its first guess, a daily may still change to hard mode.
            return True
        return self.rules == earlier.rules and self.turns[: len(earlier.turns)] == earlier.turns

    def _puzzle_result(self) -> str:
        if self.won:
            return wording.SOLVED
        if self.guesses_left:  # It was given up, so there is no answer to find fault with.
            return wording.code_pattern(self.code)
        return f"{self._fault_of_answer()} {wording.code_pattern(self.code)}"

    def _fault_of_answer(self) -> str:
        """A sentence that says why the player's answer to a puzzle is not its code."""
        answer = self.turns[-1].guess
        written = wording.digits(answer)
        if number := first_contradiction(answer, self.given_turns):
            difference = wording.difference(answer, number, self.turns[number - 1])
            return f"If {written} were the code, {difference}."
        # Only one code fits a puzzle, so another row that fits must be one that no code may be.
        return f"{written} fits every guess, but the code has no repeats."
