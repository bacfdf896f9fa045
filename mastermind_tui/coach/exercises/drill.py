"""An exercise is a position, one guess, and a verdict with its reason. A drill is a run of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mastermind_tui.coach.hints.hinter import Runner, at_once
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import PRESETS, Code
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.wording import digits


class Answer(NamedTuple):
    """The verdict on a guess."""

    right: bool
    reason: str
    broken: frozenset[int] = frozenset()  # the guesses whose counts it would change


class Exercise(NamedTuple):
    game: Game  # as it stands before the guess
    instruction: str
    grade: Callable[[Game, Code], Answer] | None = None  # none if it is only to be looked at
    example: Code | None = None  # a guess that is shown with its verdict, rather than asked for
    explained: bool = False  # it opens on the first step of its thread


class Guided(GameModel):
    """A board with an instruction, which stays in view whatever is typed."""

    title: str

    @property
    def instruction(self) -> str:
        raise NotImplementedError

    @property
    def progress(self) -> str:
        raise NotImplementedError

    @property
    def passed(self) -> bool:
        """Whether Enter now goes on."""
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        """Whether nothing is left to go on to."""
        return self.passed

    def enter(self, run: Runner = at_once) -> None:
        """Answer with the row or, once it has passed, go on."""
        raise NotImplementedError

    def _handed_in(self) -> Code | None:
        """The row if it is full, left ready to be typed over."""
        with self._change():
            self.draft = Draft(guess := self.draft.guess(), cursor=0)
        return None if self.refusal else guess

    def _judge(self, answer: Answer, guess: Code, farewell: str = "") -> None:
        """Show the verdict, with the check of the row."""
        text = f"{'Yes' if answer.right else 'Not yet'}. {answer.reason} {farewell}"
        self.show_check(text.rstrip(), answer.broken, guess)


class Drill(Guided):
    def __init__(self, title: str, exercises: Sequence[Exercise] = (), farewell: str = "") -> None:
        """Without exercises, it waits for `deal`."""
        super().__init__(Game.deal(PRESETS["classic"]))
        self.title, self._exercises, self._done = title, exercises, 0
        self._farewell = farewell
        self._right: Code | None = None  # the guess that has passed
        if exercises:
            self._begin()

    @property
    def exercise(self) -> Exercise | None:
        return self._exercises[self._done] if self._exercises else None

    @property
    def editable(self) -> bool:
        return self.exercise is not None and not self.exercise.example and super().editable

    @property
    def instruction(self) -> str:
        return self.exercise.instruction if self.exercise else "Looking through your games…"

    @property
    def progress(self) -> str:
        asked = [each for each in self._exercises if each.grade and not each.example]
        if len(asked) < 2:
            return ""
        if self.exercise not in asked:
            return "An example"
        return f"{asked.index(self.exercise) + 1} of {len(asked)}"

    @property
    def passed(self) -> bool:
        if not (exercise := self.exercise):
            return False
        return not exercise.grade or bool(exercise.example) or self.draft.cells == self._right

    @property
    def finished(self) -> bool:
        return self.passed and self._done == len(self._exercises) - 1

    def deal(self, exercises: Sequence[Exercise]) -> None:
        self._exercises = exercises
        self._begin()

    def enter(self, run: Runner = at_once) -> None:
        if not self.passed:
            self._answer(run)
        elif not self.finished:
            self._done += 1
            self._begin()

    def _begin(self) -> None:
        exercise, self._right = self._exercises[self._done], None
        self.start(exercise.game, Draft.of(exercise.example) if exercise.example else None)
        if exercise.example and exercise.grade:
            answer = exercise.grade(exercise.game, exercise.example)
            text = f"Take {digits(exercise.example)}. {answer.reason}"
            self.show_check(text, answer.broken, exercise.example)

    def _answer(self, run: Runner) -> None:
        if not (self.exercise and self.exercise.grade):
            return
        grade, game = self.exercise.grade, self.exercise.game
        if guess := self._handed_in():
            run(partial(grade, game, guess), partial(self._tell_verdict, game, guess))

    def _tell_verdict(self, game: Game, guess: Code, answer: Answer) -> None:
        if (self.game.id, self.draft.cells) == (game.id, guess):
            self._right = guess if answer.right else None
            self._judge(answer, guess, self._farewell if self.finished else "")
