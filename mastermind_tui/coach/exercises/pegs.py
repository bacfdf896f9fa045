"""The first lesson: a game that says what to do next, and waits until it is done."""

from collections.abc import Callable
from typing import NamedTuple

from mastermind_tui.coach.exercises.drill import Guided
from mastermind_tui.coach.exercises.grading import by_fit
from mastermind_tui.coach.hints.hinter import Runner, at_once
from mastermind_tui.coach.hints.thread import warning
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.facts import Fact
from mastermind_tui.game.model.notice import Notice
from mastermind_tui.game.notes import noted
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import in_words

_RULES = Rules(length=3, guesses=4, repeats=False)
_CODE = (6, 5, 4)


class Task(NamedTuple):
    """Either a guess to play or marks to make."""

    text: str
    hint: str
    guess: Code | None = None
    marks: frozenset[Fact] = frozenset()
    rows: frozenset[int] = frozenset()


_TASKS = (
    Task(
        "The code is three different numbers from 1 to 6. Type <1> <2> <3>, or click them in the "
        "palette, and press Enter.",
        "Type <1>, <2> and <3>, and press Enter or click the button beside the row.",
        guess=(1, 2, 3),
    ),
    Task(
        "The pegs answer <○○○>, no match at all. Which numbers cannot be in the code? "
        "Cross them out in your Notes: press m and type them, or click.",
        "Guess 1 has none correct. So cross out <1>, <2> and <3> in every position.",
        marks=frozenset(Fact(number, holds=False) for number in (1, 2, 3)),
        rows=frozenset({1}),
    ),
    Task(
        "Right! That leaves <4>, <5> and <6>, in some order. Play <4,5,6>.",
        "Type <4>, <5> and <6>, and press Enter.",
        guess=(4, 5, 6),
    ),
    Task(
        "One <●> is in position, two <◐> are not. Pegs are sorted, so their order says "
        "nothing about positions: any number may have earned the <●>. To test the <5>, pad it "
        "with two numbers that are out: play <1,5,2>.",
        "There is no <1> or <2>, so only <5> can score. Type <1,5,2>, and press Enter.",
        guess=(1, 5, 2),
        rows=frozenset({2}),
    ),
    Task(
        "Which number earned that <●>, and where? Cross it out in the other two positions: "
        "press m, use → and type it, or click.",
        "There is no <1> or <2>, so the <●> is for <5>. Cross out <5> in positions 1 and 3.",
        marks=frozenset(Fact(5, place, holds=False) for place in (0, 2)),
        rows=frozenset({1, 3}),
    ),
    Task(
        "Yes! And guess 2 had only one number in position, which you have found. "
        "So where do <4> and <6> go? Play the code.",
        "In guess 2 only <5> was in position. So <4> and <6> swap.",
        guess=_CODE,
        rows=frozenset({2, 3}),
    ),
)
_NOTES_FIRST = "The notes come first: press m, or click Notes."
_FAREWELL = "That is the whole game: guess, read the pegs, cross out, and guess again."


class PegsLesson(Guided):
    title = "The pegs"

    def __init__(self) -> None:
        super().__init__(Game.deal(_RULES, _CODE))
        self._done = 0

    @property
    def task(self) -> Task | None:
        return None if self.game.over else _TASKS[self._done]

    @property
    def instruction(self) -> str:
        return self.task.text if self.task else f"{self.game.result} {_FAREWELL}"

    @property
    def progress(self) -> str:
        return f"{self._done + 1} of {len(_TASKS)}" if self.task else "Done"

    @property
    def passed(self) -> bool:
        return self.game.over

    @property
    def lit_rows(self) -> frozenset[int]:
        return super().lit_rows if self.notice.checked or not self.task else self.task.rows

    def enter(self, run: Runner = at_once) -> None:
        """Play the row if the task asks for it. Any other costs nothing."""
        if not (task := self.task):
            return
        if task.guess is None:
            self.refuse(_NOTES_FIRST)
        elif not (row := self._handed_in()):
            return
        elif row != task.guess:
            self._turn_down(row, task.guess)
        else:
            self.submit()
            self._next_task()

    def toggle_mark(self, mark: Fact) -> None:
        super().toggle_mark(mark)
        if doubt := warning(self.rules, self.game.turns, self.notes):
            self.refuse(f"{in_words(doubt.words)} Take that mark back.")
        elif self._has_the_marks:
            self._next_task()

    def give_hint(self) -> None:
        if task := self.task:
            self.show(Notice(task.hint, task.rows))

    @property
    def _has_the_marks(self) -> bool:
        marks = self.task.marks if self.task else None
        return bool(marks and marks <= noted(self.rules, self.notes))

    def _edit(self, edit: Callable[[Draft], Draft]) -> None:
        """While marks are asked for, numbers meant for the notes must not pile up in the row."""
        if self.task and self.task.guess is None:
            self.refuse(_NOTES_FIRST)
        else:
            super()._edit(edit)

    def _turn_down(self, row: Code, wanted: Code) -> None:
        if wanted == _CODE:
            self._show_grade(by_fit(self.game, row), row)
        else:
            self.clear()
            self.refuse(f"In this lesson, play {' '.join(map(str, wanted))}.")

    def _next_task(self) -> None:
        self._done += 1
        if self._has_the_marks:  # The player was ahead of the lesson.
            self._next_task()
        self.close_notice()
