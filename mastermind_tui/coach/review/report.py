"""What the review says of a game. `reviewer` fills these in; showing them needs no NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from mastermind_tui.coach.method import Habit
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
    cost: float  # in guesses; 0 if too little to matter
    habit: Habit | None  # the rule that it broke, if that is the cause of the cost
    reason: str  # names no better guess, so that the player can look for one
    broken: frozenset[int]  # the earlier guesses that it contradicts, if the reason says so
    better: Code | None  # None unless the cost matters
    remedy: str | None  # names the better guess, and what it gains
    before: int  # codes that fit
    after: int
    split: Split
    better_split: Split
    codes: tuple[Code, ...]  # those that fitted before the guess, if few
    luck: str | None  # a sentence, where luck played a part


@dataclass(frozen=True)
class Report:
    judgements: tuple[Judgement, ...]
    costs: Mapping[Habit, float]  # in guesses, for every rule
    habit: Habit | None  # the rule that cost the most
    lesson: str  # names no better guess
    costliest: int | None  # the guess whose remedy goes with the lesson
    skill: int  # 0 to 100
    meaning: str  # of the skill, in a sentence
    coach_guesses: int | None  # None if the code is unknown, or the coach would not break it
    bad_luck: bool  # every guess was used and none had a cost, yet the code stands
    luck: str | None  # very bad, bad, good or very good; None if it was ordinary
    proven: bool

    @property
    def first_to_miss_the_code(self) -> int | None:
        """The number of the first guess that was wrong though only one code fitted."""
        numbered = enumerate(self.judgements, 1)
        return next((n for n, each in numbered if each.before == 1 and not each.turn.wins), None)
