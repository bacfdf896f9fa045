"""An exercise is a position, one guess, and a verdict with its reason. A drill is a run of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mastermind_tui.coach.hints.hinter import Runner, at_once
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.notice import Findings, Notice
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import PRESETS, Code
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import chips


class Grade(NamedTuple):
    """The verdict on a guess."""

    right: bool
    reason: str
    broken: frozenset[int] = frozenset()  # The guesses whose counts it would change.


class Prompt(NamedTuple):
    """One number that the player is asked for, in a position that is worked step by step."""

    number: int
    row: int  # The guess that the question is about.
    objection: str  # Shown for any other number.


class Exercise(NamedTuple):
    game: Game  # As it stands before the guess.
    instruction: str
    grade: Callable[[Game, Code], Grade] | None = None  # Without one, no guess is asked for.
    example: Code | None = None  # A guess that is shown with its verdict, and not asked for.
    explained: bool = False  # Whether it opens on the first step of its thread.
    findings: Findings | None = None  # Marked on the board from the start.
    prompt: Prompt | None = None


class Guided(GameModel):
    """The model of a lesson or an exercise: a game with an instruction that stays in view."""

    title: str
    farewell = ""  # Said after the last verdict.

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
        """The row, or None if it is not full. The cursor goes back, for typing over it."""
        with self._change():
            self.draft = Draft(guess := self.draft.guess(), cursor=0)
        return None if self.refusal else guess

    def _show_grade(self, grade: Grade, guess: Code, farewell: str = "") -> None:
        """Show the verdict, with the check of the row."""
        text = f"{'Yes' if grade.right else 'Not yet'}. {grade.reason} {farewell}"
        self.show(Notice(text.rstrip(), grade.broken, checked=guess))


class Drill(Guided):
    def __init__(self, title: str, exercises: Sequence[Exercise] = ()) -> None:
        """Without exercises, it waits for `deal`."""
        super().__init__(Game.deal(PRESETS["classic"]))
        self.title, self._exercises, self._done = title, exercises, 0
        self._right: Code | None = None  # The guess that has passed.
        self.first_tries: dict[int, bool] = {}  # For each exercise tried, whether that was right.
        if exercises:
            self._begin()

    @property
    def exercise(self) -> Exercise | None:
        return self._exercises[self._done] if self._exercises else None

    @property
    def prompt(self) -> Prompt | None:
        return self.exercise.prompt if self.exercise else None

    @property
    def editable(self) -> bool:
        return self.exercise is not None and not self.exercise.example and super().editable

    @property
    def findings(self) -> Findings:
        given = self.exercise and self.exercise.findings
        return given if given and not (self.notes or self.notice.findings) else super().findings

    @property
    def lit_rows(self) -> frozenset[int]:
        return frozenset({self.prompt.row}) if self.prompt else super().lit_rows

    @property
    def instruction(self) -> str:
        return self.exercise.instruction if self.exercise else "Looking through your games…"

    @property
    def progress(self) -> str:
        asked = [
            each for each in self._exercises if each.grade and not (each.example or each.findings)
        ]
        if len(asked) < 2 or not self.exercise:
            return ""
        if self.exercise not in asked:
            return "Step by step" if self.exercise.findings else "An example"
        return f"{asked.index(self.exercise) + 1} of {len(asked)}"

    @property
    def passed(self) -> bool:
        if not (exercise := self.exercise) or exercise.prompt:
            return False
        return not exercise.grade or bool(exercise.example) or self.draft.cells == self._right

    @property
    def finished(self) -> bool:
        return self.passed and self._done == len(self._exercises) - 1

    def deal(self, exercises: Sequence[Exercise]) -> None:
        self._exercises = exercises
        self._begin()

    def type(self, character: str) -> None:
        if self.prompt and character == str(self.prompt.number):
            self._go_on()
        else:
            super().type(character)

    def enter(self, run: Runner = at_once) -> None:
        if self.prompt:
            self.refuse("Type one number, or click it in the palette.")
        elif not self.passed:
            self._answer(run)
        elif not self.finished:
            self._go_on()

    def _edit(self, edit: Callable[[Draft], Draft]) -> None:
        if self.prompt:
            self.refuse(self.prompt.objection)
        else:
            super()._edit(edit)

    def _go_on(self) -> None:
        self._done += 1
        self._begin()

    def _begin(self) -> None:
        exercise, self._right = self._exercises[self._done], None
        self.start(exercise.game, Draft.of(exercise.example) if exercise.example else None)
        if exercise.example and exercise.grade:
            grade = exercise.grade(exercise.game, exercise.example)
            text = f"Take {chips(*exercise.example)}. {grade.reason}"
            self.show(Notice(text, grade.broken, checked=exercise.example))

    def _answer(self, run: Runner) -> None:
        if not (self.exercise and self.exercise.grade):
            return
        grade, game = self.exercise.grade, self.exercise.game
        if guess := self._handed_in():
            run(partial(grade, game, guess), partial(self._tell_verdict, game, guess))

    def _tell_verdict(self, game: Game, guess: Code, grade: Grade) -> None:
        if (self.game.id, self.draft.cells) == (game.id, guess):
            self._right = guess if grade.right else None
            self.first_tries.setdefault(self._done, grade.right)
            self._show_grade(grade, guess, self._last_words() if self.finished else "")

    def _last_words(self) -> str:
        return self.farewell


class Practice(Drill):
    def _last_words(self) -> str:
        right = f"{sum(self.first_tries.values())} of {len(self.first_tries)}"
        return f"You had {right} right at the first try. Next is a game."
