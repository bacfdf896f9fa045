"""An exercise is a position and a task. A drill sets a run of them in a game that it holds."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from mastermind_tui.coach.check import Assessment
from mastermind_tui.coach.hints.hinter import Runner, at_once
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Mark, known_from
from mastermind_tui.game.model.notice import Checked
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import PRESETS, Code
from mastermind_tui.game.scoring import Cells
from mastermind_tui.game.state import Game


class Aid(Enum):
    """How much help an exercise gives."""

    NONE = auto()
    HINTS = auto()
    ON_REQUEST = auto()  # Hints and Check can be asked for, as in a game.
    CHECK = auto()  # It opens with Check on.
    THREAD = auto()  # It opens on the first step of its thread.


class Exercise(NamedTuple):
    """It asks for a guess if it has a `grade`, and for marks if it `wants` some."""

    game: Game  # As it stands before the guess.
    instruction: str
    grade: Callable[[Game, Code], Assessment] | None = None
    wants: tuple[Fact, ...] = ()
    aid: Aid = Aid.ON_REQUEST
    row: Cells | None = None  # What the active row holds at the start.
    notes: tuple[Fact, ...] = ()
    shown: Checked | None = None  # A row whose picture it opens on.
    plays: bool = False  # A right guess leads straight to the next exercise, which has it played.
    label: str = ""  # What the title bar calls it, if it is not one of those that are numbered.
    origin: tuple[str, int] | None = None  # The stored game and the guess that it comes from.


class Drill:
    def __init__(
        self,
        title: str,
        exercises: Sequence[Exercise] = (),
        farewell: str = "",  # It follows the last verdict, and may say `{right}` of `{tried}`.
        remember: Callable[[str, int, bool], None] = lambda *_: None,
    ) -> None:
        """Without exercises, it waits for `deal`. It has `remember` store each first try."""
        self.title, self.farewell, self._remember = title, farewell, remember
        self.play = GameModel(Game.deal(PRESETS["classic"]))
        self.first_tries: dict[Exercise, bool] = {}  # Whether each was right at once, and unaided.
        self.deal(exercises or [Exercise(self.play.game, "Looking through your games…")])
        self.waiting = not exercises
        self.play.subscribe(self._watch_marks)

    @property
    def exercise(self) -> Exercise:
        return self._exercises[self._done]

    @property
    def progress(self) -> str:
        numbered = [each for each in self._exercises if not each.label]
        if self.exercise.label or len(numbered) < 2:
            return self.exercise.label
        return f"{numbered.index(self.exercise) + 1} of {len(numbered)}"

    @property
    def passed(self) -> bool:
        """Whether Enter now goes on."""
        asks_nothing = not (self.waiting or self.exercise.grade or self.exercise.wants)
        return asks_nothing or self.play.draft.cells == self._right

    @property
    def finished(self) -> bool:
        return self.passed and self._done == len(self._exercises) - 1

    def deal(self, exercises: Sequence[Exercise]) -> None:
        self._exercises, self.waiting = exercises, False
        self._begin(0)

    def enter(self, run: Runner = at_once) -> None:
        """Hands in the row or, once it has passed, goes on."""
        exercise, play = self.exercise, self.play
        if self.passed and not self.finished:
            self._begin(self._done + 1)
        elif exercise.wants:
            play.refuse("The marks come first.")
        elif exercise.grade and not self.passed:
            try:
                guess = play.draft.guess()
            except Refusal as refusal:
                play.refuse(str(refusal))
                return
            play.put_row(Draft(guess, cursor=0))  # A wrong row can be typed over at once.
            run(partial(exercise.grade, exercise.game, guess), partial(self._tell, exercise, guess))

    def _begin(self, number: int) -> None:
        self._done, self._right = number, Cells()
        game, row, notes = self.exercise.game, self.exercise.row, self.exercise.notes
        self.play.start(
            game,
            Draft.of(row) if row else None,
            tuple(map(Mark, notes)),
            self.exercise.shown,
            checking=self.exercise.aid is Aid.CHECK,
        )

    def _watch_marks(self) -> None:
        wanted = self.exercise.wants
        if wanted and known_from(self.play.rules, self.play.marks).issuperset(wanted):
            self._begin(self._done + 1)

    def _tell(self, exercise: Exercise, guess: Code, grade: Assessment) -> None:
        if exercise is not self.exercise or guess != self.play.draft.cells:
            return
        if exercise not in self.first_tries:
            self.first_tries[exercise] = grade.right and not self.play.game.helped
            if exercise.origin:
                self._remember(*exercise.origin, self.first_tries[exercise])
        self._right = guess if grade.right else ()
        if exercise.plays and grade.right:
            self._begin(self._done + 1)
            return
        tries = self.first_tries.values()
        farewell = self.farewell.format(right=sum(tries), tried=len(tries)) * self.finished
        verdict = f"{'Yes' if grade.right else 'Not yet'}. {grade.reason} {farewell}"
        self.play.show(Checked(verdict.rstrip(), guess))
