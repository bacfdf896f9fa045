"""What the review says of a game. `analysis` fills these in; showing them needs no NumPy."""

from dataclasses import dataclass
from enum import StrEnum

from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Feedback, Turn

# Each feedback that a guess could get, with the number of codes that give it, largest first.
Split = tuple[tuple[Feedback, int], ...]


class Verdict(StrEnum):
    BEST = "best"
    ABOUT_AS_GOOD = "about as good"  # within the error of an estimate
    GOOD = "good"
    WEAK = "weak"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Judgement:
    turn: Turn
    verdict: Verdict
    reason: str
    contradicts: int | None  # the earlier guess that the reason names
    before: int  # codes that fit
    after: int
    split: Split
    better: Code | None  # None unless a guess is known to be better
    better_split: Split
    codes: tuple[Code, ...]  # those that fitted before the guess, if few
    luck: str | None  # a sentence, where luck played a part


@dataclass(frozen=True)
class Report:
    judgements: tuple[Judgement, ...]
    skill: int  # 0 to 100
    coach_guesses: int | None  # None if the code is unknown, or the coach would not break it
    lesson: str
    costliest: int | None  # the guess that the lesson is about
    bad_luck: bool  # every guess was used and none lost ground, yet the code stands
    luck: str | None  # very bad, bad, good or very good; None if it was ordinary
    proven: bool
