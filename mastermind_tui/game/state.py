"""One game, frozen: a move makes a new state."""

import os
import random
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import Enum, auto
from typing import Self

from mastermind_tui.game import clock
from mastermind_tui.game.ladder import Level
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, first_contradiction, score
from mastermind_tui.game.text import wording

SALT_BITS = 25
CHALLENGE = "challenge"  # The ID of a game that comes from a challenge starts with this.


class Kind(Enum):
    """The ways in which a game comes by its code."""

    RANDOM = auto()
    DAILY = auto()
    PUZZLE = auto()  # Every row but the last is given.
    CHALLENGE = auto()  # A friend sent it, and it is played for the first time.
    FRIEND = auto()  # The player may know the code, so the game does not count.


@dataclass(frozen=True)
class Game:
    rules: Rules
    code: Code = field(repr=False)
    turns: tuple[Turn, ...] = ()
    resigned: bool = False
    helped: bool = False
    counted: bool = True  # It is false if the player may have known the code.
    day: date | None = None  # It is set on a daily.
    started: datetime = field(default_factory=lambda: clock.now())
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    # It makes the challenge ID differ from that of any other game with this code.
    salt: int = field(default_factory=lambda: random.getrandbits(SALT_BITS))
    grade: str | None = None  # It is set on a puzzle.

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
    def kind(self) -> Kind:
        if self.grade:
            return Kind.PUZZLE
        if self.day:
            return Kind.DAILY
        if not self.counted:
            return Kind.FRIEND
        return Kind.CHALLENGE if self.id.startswith(CHALLENGE) else Kind.RANDOM

    @property
    def level(self) -> Level:
        """The level of a puzzle."""
        return Level(self.rules.length, self.rules.symbols, str(self.grade))

    @property
    def title(self) -> str:
        """What was played, whoever set the code: `Classic`, `Daily 2026-03-01`, `Puzzle, easy`."""
        match self.kind:
            case Kind.PUZZLE:
                return self.level.name
            case Kind.DAILY:
                return wording.with_mode(f"Daily {self.day}", self.rules)
        return wording.rules_name(self.rules)

    def caption(self, *, brief: bool = False) -> str:
        """The title for its own player, such as `Challenge`. `brief` leaves custom rules out."""
        match self.kind:
            case Kind.PUZZLE:
                return f"Level {self.level.number}, {self.grade}"
            case Kind.FRIEND:
                return wording.with_mode("Friend's code", self.rules)
            case Kind.CHALLENGE:
                return wording.with_mode("Challenge", self.rules)
            case Kind.RANDOM if brief and not self.rules.preset:
                return wording.with_mode("Custom", self.rules)
        return self.title

    @property
    def progress(self) -> str:
        """`guess 3 of 10`, `won in 4` or `lost`; for a puzzle, `unsolved`, `solved` or `missed`."""
        if self.kind is Kind.PUZZLE:
            return "solved" if self.won else "missed" if self.over else "unsolved"
        if not self.over:
            return f"guess {len(self.turns) + 1} of {self.rules.guesses}"
        return f"won in {len(self.turns)}" if self.won else "lost"

    @property
    def result(self) -> str:
        """The won or lost sentence of a game that is over."""
        if self.kind is Kind.PUZZLE:
            return wording.SOLVED if self.won else self._missed_puzzle()
        used = len(self.turns)
        return wording.won(used) if self.won else wording.lost(used, self.code)

    @property
    def interchangeable(self) -> bool:
        """Whether Restart may replace it unasked, since its code is random and has had no guess."""
        return self.kind is Kind.RANDOM and not self.turns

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
