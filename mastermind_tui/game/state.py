"""One game, frozen: a move makes a new state."""

import os
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import Enum, auto
from typing import Self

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


@dataclass(frozen=True)
class Game:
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
        return GameKind.CHALLENGE if self.id.startswith(CHALLENGE) else GameKind.RANDOM

    @property
    def is_puzzle(self) -> bool:
        """Whether every row but the last was given."""
        return self.posted or self.grade is not None

    @property
    def level(self) -> Level:
        """The board and the grade of a graded puzzle. Any other game has no level to ask for."""
        if self.grade is None:
            raise ValueError("only a graded puzzle has a level")
        return Level(self.rules.length, self.rules.symbols, self.grade)

    @property
    def title(self) -> str:
        """What was played, whoever set the code: `Classic`, `Daily 2026-03-01`, `Puzzle, easy`."""
        match self.kind:
            case GameKind.LADDER_PUZZLE:
                return self.level.name
            case GameKind.DAILY:
                return wording.with_mode(f"Daily {self.day}", self.rules)
        return wording.rules_name(self.rules)

    def caption(self, *, brief: bool = False) -> str:
        """The title for its own player, such as `Challenge`. `brief` leaves custom rules out."""
        match self.kind:
            case GameKind.LADDER_PUZZLE:
                return f"Level {self.level.number}, {self.grade}"
            case GameKind.FRIEND:
                return wording.with_mode("Friend's code", self.rules)
            case GameKind.CHALLENGE:
                return wording.with_mode("Challenge", self.rules)
            case GameKind.RANDOM if brief and not self.rules.preset:
                return wording.with_mode("Custom", self.rules)
        return self.title

    @property
    def progress(self) -> str:
        """`guess 3 of 10`, `won in 4` or `lost`; for a puzzle, `unsolved`, `solved` or `missed`."""
        if self.is_puzzle:
            return "solved" if self.won else "missed" if self.over else "unsolved"
        if not self.over:
            return f"guess {len(self.turns) + 1} of {self.rules.guesses}"
        return f"won in {len(self.turns)}" if self.won else "lost"

    @property
    def result(self) -> str:
        """The won or lost sentence of a game that is over."""
        if self.is_puzzle:
            return wording.SOLVED if self.won else self._missed_puzzle()
        used = len(self.turns)
        return wording.won(used) if self.won else wording.lost(used, self.code)

    @property
    def interchangeable(self) -> bool:
        """Whether Restart may replace it unasked, since its code is random and has had no guess."""
        return self.kind is GameKind.RANDOM and not self.turns

    def play(self, guess: Code) -> Self:
        if self.over:
            raise Refusal("The game is over.")
        if self.rules.hard and (number := first_contradiction(guess, self.turns)):
            earlier = wording.numbered_turn(number, self.turns[number - 1])
            raise Refusal(f"Hard mode: {wording.digits(guess)} contradicts {earlier}.")
        return replace(self, turns=(*self.turns, Turn(guess, score(self.code, guess))))

    def resign(self) -> Self:
        return self if self.over else replace(self, resigned=True)

    def reconciled_with(self, stored: Self) -> Self:
        """Merges this game with what another window has stored. The stored guesses win."""
        extends_stored = not stored.turns or (
            self.rules == stored.rules and self.turns[: len(stored.turns)] == stored.turns
        )
        game = replace(
            self if extends_stored else stored,
            helped=self.helped or stored.helped,
            started=stored.started,
        )
        # Dropping a game that has had no guess here must not forfeit it where it has.
        return game.resign() if self.resigned and (self.turns or not stored.turns) else game

    def _missed_puzzle(self) -> str:
        row = self.turns[-1].guess
        if self.resigned or not (number := first_contradiction(row, self.turns[:-1])):
            return wording.code_pattern(self.code)
        why = wording.difference(row, number, self.turns[number - 1])
        return f"If {wording.digits(row)} were the code, {why}. {wording.code_pattern(self.code)}"
