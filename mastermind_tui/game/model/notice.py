"""What a model of play has to say."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from mastermind_tui.game.notes import NO_NOTES, Notes
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells


@dataclass(frozen=True)
class Notice:
    """What has been told since the last guess, in place of its feedback."""

    text: str | None = None
    row: Cells = ()  # as it stood when this was told
    argued_from: frozenset[int] | None = None  # if the text is an argument, its guesses, from 1
    conclusion: Notes = NO_NOTES  # what the text puts into the notes
    doubted: Notes = NO_NOTES  # the marks that the text warns of
    proposal: Code | None = None  # the guess that the text ends in
    checked: Code | None = None  # the row that the text tries as the code


class Tone(Enum):
    """The kinds of message, in the order in which they win."""

    REFUSAL = auto()
    REPEAT = auto()
    ARGUMENT = auto()
    NOTICE = auto()
    WIN = auto()
    ROUTINE = auto()


class Message(NamedTuple):
    text: str
    tone: Tone
