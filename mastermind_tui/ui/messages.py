"""What a screen can ask of the app."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from mastermind_tui.game.ladder import Level
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game

if TYPE_CHECKING:  # The setup screen must not load the coach.
    from mastermind_tui.coach.method import Habit


@dataclass
class Deal(Message):
    """Start a new game, with a random code unless a friend has set one."""

    rules: Rules
    code: Code | None = None


@dataclass
class Play(Message):
    """Open a game that is ready-made or already begun."""

    game: Game
    begun: bool = False  # Whether the player chose this very game to continue.


@dataclass
class PlayPuzzle(Message):
    level: Level


@dataclass
class LetComputerBreak(Message):
    rules: Rules


@dataclass
class Review(Message):
    game: Game


@dataclass
class Share(Message):
    text: str


@dataclass
class Challenge(Message):
    """Share a game whose code the player has set."""

    game: Game


@dataclass
class Practise(Message):
    """Open Practice with positions from these games, or from the latest games if none is given.

    A *position* is a game as it stood before some guess. A *habit* is one of the coach's rules of
    thumb.
    """

    games: Sequence[Game] = ()
    habit: "Habit | None" = None  # If a habit is given, every position trains that habit.
