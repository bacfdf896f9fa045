"""An exercise is a position and a task. A drill sets a run of them, in a game that it holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from mastermind_tui.coach.check import Assessment
from mastermind_tui.coach.hints.hinter import Runner, at_once
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Mark, known_from
from mastermind_tui.game.model.notice import Checked, Marked
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import PRESETS, Code
from mastermind_tui.game.scoring import Cells
from mastermind_tui.game.state import Game, Origin


class Aid(Enum):
    """How much help an exercise gives."""

    NONE = auto()
    HINTS = auto()  # Hints can be asked for, but not Check.
    ON_REQUEST = auto()  # Hints and Check can be asked for, as in a game.
    CHECK = auto()  # It opens with Check on.
    THREAD = auto()  # It opens on the first step of a hint, and tells each step without asking.


class MarkingTask(NamedTuple):
    """A task that is answered by marking chips or, in plain mode, by naming their numbers."""

    wanted: tuple[Fact, ...]
    objection: Callable[[Fact], str | None]  # It says why a mark is wrong, if it is.


@dataclass(frozen=True, eq=False)
class Exercise:
    """A position and a task.

    The task is to make a guess if `assess` is set, or to mark chips if `marking` is set. With
    neither, the exercise is only there to be read.
    """

    game: Game  # As it stands before the guess.
    instruction: str
    assess: Callable[[Game, Code], Assessment] | None = None
    marking: MarkingTask | None = None
    spoken: str = ""  # The instruction for plain mode, if the usual one needs a screen.
    aid: Aid = Aid.ON_REQUEST
    row: Cells | None = None  # What the active row holds at the start.
    marks: tuple[Fact, ...] = ()  # What is marked at the start.
    shown: Checked | None = None  # A row that is tried on the played chips at the start.
    plays_on: bool = False  # Whether a right guess leads straight on, without a verdict.
    label: str = ""  # A name such as "An example". Exercises without one are numbered.
    origin: Origin | None = None  # The stored game and guess that the position comes from.

    @property
    def asks_nothing(self) -> bool:
        return self.assess is None and self.marking is None

    @property
    def offers_hints(self) -> bool:
        return self.aid is not Aid.NONE

    @property
    def offers_check(self) -> bool:
        return self.aid not in (Aid.NONE, Aid.HINTS)


def _forget(origin: Origin, was_right: bool) -> None:
    """Does nothing. It is the default `remember`, for drills whose results are not stored."""


class Drill:
    """A run of exercises. It assesses each answer, and goes from one exercise to the next."""

    def __init__(
        self,
        title: str,
        exercises: Sequence[Exercise] = (),
        farewell: str = "",
        remember: Callable[[Origin, bool], None] = _forget,
    ) -> None:
        """A drill without exercises shows a placeholder until `deal` supplies them.

        The `farewell` follows the last verdict, and may contain the fields `{right}` and `{tried}`.
        `remember` is told how the first try went, for each position that comes from a stored game.
        """
        self.title = title
        self.farewell = farewell
        self._remember = remember
        self.first_tries: dict[Exercise, bool] = {}  # Whether each was right at once, and unaided.
        self.play = GameModel(Game.deal(PRESETS["classic"]))
        self.deal(exercises or [Exercise(self.play.game, "Looking through your games…")])
        self.waiting = not exercises
        self.play.subscribe(self._watch_marks)

    @property
    def exercise(self) -> Exercise:
        return self._exercises[self._index]

    @property
    def progress(self) -> str:
        """Which exercise this is: `2 of 3`, or its label."""
        numbered = [exercise for exercise in self._exercises if not exercise.label]
        if self.exercise.label or len(numbered) < 2:
            return self.exercise.label
        return f"{numbered.index(self.exercise) + 1} of {len(numbered)}"

    @property
    def passed(self) -> bool:
        """Whether this exercise is done, so that Enter goes on."""
        if self.waiting:
            return False
        return self.exercise.asks_nothing or self.play.draft.cells == self._right_answer

    @property
    def finished(self) -> bool:
        return self.passed and self.exercise is self._exercises[-1]

    def deal(self, exercises: Sequence[Exercise]) -> None:
        """Starts on the first of these exercises."""
        self._exercises = exercises
        self.waiting = False
        self._begin(0)

    def enter(self, run: Runner = at_once) -> None:
        """Hands in the row for assessment or, if the exercise is passed, goes on to the next."""
        exercise = self.exercise
        if self.finished:
            return
        if self.passed:
            self._go_on()
        elif exercise.marking:
            self.play.refuse("The marks come first.")
        elif exercise.assess:
            self._hand_in_row(exercise.assess, run)

    def _hand_in_row(self, assess: Callable[[Game, Code], Assessment], run: Runner) -> None:
        try:
            guess = self.play.draft.guess()
        except Refusal as refusal:
            self.play.refuse(str(refusal))
            return
        exercise = self.exercise
        self.play.put_row(Draft(guess, cursor=0))  # A wrong row can be typed over at once.
        work = partial(assess, exercise.game, guess)
        run(work, partial(self._give_verdict, exercise, guess))

    def name_numbers(self, numbers: Sequence[int]) -> None:
        """Answers a marking task by naming its numbers, as plain mode does.

        A right answer goes on to the next exercise. A wrong one raises a `Refusal` that says why.
        """
        task = self.exercise.marking
        assert task
        wanted = {fact.number for fact in task.wanted}
        for number in numbers:
            if number not in wanted:
                raise Refusal(task.objection(Fact(number)))
        if set(numbers) != wanted:
            raise Refusal("That is not all of them: name them all at once.")
        self._go_on()

    def _go_on(self) -> None:
        self._begin(self._index + 1)

    def _begin(self, index: int) -> None:
        self._index = index
        self._right_answer: Code | None = None  # The player's last guess, if it was right.
        exercise = self.exercise
        self.play.start(
            exercise.game,
            draft=Draft.of(exercise.row) if exercise.row else None,
            marks=tuple(Mark(fact) for fact in exercise.marks),
            notice=exercise.shown,
            checking=exercise.aid is Aid.CHECK,
        )

    def _watch_marks(self) -> None:
        """In a marking task, takes a wrong mark back, and goes on once the right ones are made."""
        task = self.exercise.marking
        notice = self.play.notice
        if task is None or not isinstance(notice, Marked) or self.play.undone:
            return
        # A click that took a mark off is judged by the number that was clicked.
        mark = notice.mark or Fact(notice.clicked.number)
        objection = task.objection(mark)
        if objection:
            self.play.undo()
            self.play.refuse(objection)
        elif known_from(self.play.rules, self.play.marks).issuperset(task.wanted):
            self._go_on()

    def _give_verdict(self, exercise: Exercise, guess: Code, assessment: Assessment) -> None:
        """Records the assessment and shows it, unless the row or the exercise has changed since."""
        has_moved_on = exercise is not self.exercise or guess != self.play.draft.cells
        if has_moved_on:
            return
        if exercise not in self.first_tries:
            self._count_first_try(assessment.right and not self.play.game.helped)
        self._right_answer = guess if assessment.right else None
        if assessment.right and exercise.plays_on:
            self._go_on()
            return
        opening = "Yes." if assessment.right else "Not yet."
        verdict = f"{opening} {assessment.reason}"
        if self.finished and self.farewell:
            verdict += " " + self._farewell_with_score()
        self.play.show(Checked(verdict, guess))

    def _count_first_try(self, was_right: bool) -> None:
        self.first_tries[self.exercise] = was_right
        if origin := self.exercise.origin:
            self._remember(origin, was_right)

    def _farewell_with_score(self) -> str:
        right = [exercise for exercise, was_right in self.first_tries.items() if was_right]
        return self.farewell.format(right=len(right), tried=len(self.first_tries))
