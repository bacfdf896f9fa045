"""Exercises, each a position with a task, and the drill that takes a player through them.

A *position* is a game as it stands before a guess. A *chip* is one number of a played guess, and a
*mark* is a fact that the player sets down by clicking one. *Plain mode* has only lines of text.
"""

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
    CHECK = auto()  # The exercise opens with Check on.
    # The exercise opens with a hint that gives each step's answer without asking a question first.
    THREAD = auto()


class MarkingTask(NamedTuple):
    """A task that is answered by marking chips or, in plain mode, by naming their numbers."""

    wanted: tuple[Fact, ...]
    # This returns why a mark is wrong, or None if the mark is acceptable.
    objection: Callable[[Fact], str | None]


@dataclass(frozen=True, eq=False)
class Exercise:
    """A position and a task.

    The task is to make a guess if `assess` is set, or to mark chips if `marking` is set. With
    neither, the exercise is only there to be read.
    """

    game: Game  # The game as it stands before the player's guess.
    instruction: str
    assess: Callable[[Game, Code], Assessment] | None = None
    marking: MarkingTask | None = None
    # The instruction for plain mode, if `instruction` refers to things on the screen.
    spoken: str = ""
    aid: Aid = Aid.ON_REQUEST
    row: Cells | None = None  # What the active row holds at the start.
    marks: tuple[Fact, ...] = ()  # What is marked at the start.
    shown: Checked | None = None  # A row that is tried on the played chips at the start.
    # Whether a right guess opens the next exercise at once, with no verdict.
    plays_on: bool = False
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
        """Starts on the first exercise or, if there are none, shows a placeholder until `deal`.

        `farewell` is appended to the verdict on the last exercise, and may contain the format
        fields `{right}` and `{tried}`. `remember` is called after the first try at each exercise
        that has an `origin`, with that origin and whether the try was right.
        """
        self.title = title
        self.farewell = farewell
        self._remember = remember
        # For each exercise tried so far, whether the first try was right and made without help.
        self.first_tries: dict[Exercise, bool] = {}
        self.play = GameModel(Game.deal(PRESETS["classic"]))
        self.deal(exercises or [Exercise(self.play.game, "Looking through your games…")])
        self.waiting = not exercises  # Whether the placeholder is showing.
        self.play.subscribe(self._watch_marks)

    @property
    def exercise(self) -> Exercise:
        return self._exercises[self._index]

    @property
    def progress(self) -> str:
        """Which exercise this is: its label, or `2 of 3`.

        Only exercises without a label are numbered. If the drill has just one such exercise, its
        progress is the empty string.
        """
        if self.exercise.label:
            return self.exercise.label
        numbered = [exercise for exercise in self._exercises if not exercise.label]
        if len(numbered) == 1:
            return ""
        return f"{numbered.index(self.exercise) + 1} of {len(numbered)}"

    @property
    def passed(self) -> bool:
        """Whether the current exercise is done, so that Enter goes on to the next exercise."""
        if self.waiting:
            return False
        row_holds_right_answer = self.play.draft.cells == self._right_answer
        return self.exercise.asks_nothing or row_holds_right_answer

    @property
    def finished(self) -> bool:
        return self.passed and self.exercise is self._exercises[-1]

    def deal(self, exercises: Sequence[Exercise]) -> None:
        """Starts on the first of these exercises."""
        self._exercises = exercises
        self.waiting = False
        self._begin(0)

    def enter(self, run: Runner = at_once) -> None:
        """Submits the row for assessment or, if the exercise is passed, opens the next exercise.

        `run` is called with the job of assessing the row, and with a callback for the result. A
        front end can pass a `run` that does the job in the background.
        """
        exercise = self.exercise
        if self.finished:
            return
        if self.passed:
            self._go_on()
        elif exercise.marking is not None:
            self.play.refuse("The marks come first.")
        elif exercise.assess is not None:
            self._hand_in_row(exercise.assess, run)

    def _hand_in_row(self, assess: Callable[[Game, Code], Assessment], run: Runner) -> None:
        try:
            guess = self.play.draft.guess()
        except Refusal as refusal:
            self.play.refuse(str(refusal))
            return
        exercise = self.exercise
        # The cursor goes to the start, so that a wrong row can be typed over at once.
        self.play.put_row(Draft(guess, cursor=0))
        assess_guess = partial(assess, exercise.game, guess)
        give_verdict = partial(self._give_verdict, exercise, guess)
        run(assess_guess, give_verdict)

    def name_numbers(self, numbers: Sequence[int]) -> None:
        """Answers a marking task by naming its numbers, as plain mode does.

        A right answer goes on to the next exercise. A wrong one raises a `Refusal` that says why.
        """
        task = self.exercise.marking
        assert task is not None
        wanted_numbers = {fact.number for fact in task.wanted}
        for number in numbers:
            if number not in wanted_numbers:
                raise Refusal(task.objection(Fact(number)))
        if set(numbers) != wanted_numbers:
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
        """In a marking task, undoes a wrong mark, and goes on once all the wanted marks are made.

        This is called after every change to the play model.
        """
        task = self.exercise.marking
        notice = self.play.notice
        if task is None or not isinstance(notice, Marked):
            return
        if self.play.undone:  # Undo has restored the notice of a click that was judged already.
            return
        # A click that removed a mark has no `mark`, so the clicked number is judged instead.
        mark = notice.mark or Fact(notice.clicked.number)
        objection = task.objection(mark)
        if objection:
            self.play.undo()
            self.play.refuse(objection)
            return
        facts_from_marks = known_from(self.play.rules, self.play.marks)
        if facts_from_marks.issuperset(task.wanted):
            self._go_on()

    def _give_verdict(self, exercise: Exercise, guess: Code, assessment: Assessment) -> None:
        """Records the assessment of a guess, and shows it or goes on to the next exercise.

        The assessment may have run in the background. It is ignored if the player has changed the
        row or left the exercise in the meantime.
        """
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
        origin = self.exercise.origin
        if origin is not None:
            self._remember(origin, was_right)

    def _farewell_with_score(self) -> str:
        right_count = sum(self.first_tries.values())
        return self.farewell.format(right=right_count, tried=len(self.first_tries))
