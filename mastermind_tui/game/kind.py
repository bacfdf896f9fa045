"""The ways in which a game comes by its code."""

from enum import Enum, auto


class Kind(Enum):
    RANDOM = auto()
    DAILY = auto()
    PUZZLE = auto()  # every row but the last is given
    CHALLENGE = auto()  # sent by a friend, and played for the first time
    FRIEND = auto()  # a code that the player may know, so the game does not count
