"""The five lessons. After the first, each shows its idea once and then sets three exercises."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mastermind_tui.coach.exercises.drill import Drill, Exercise, Guided
from mastermind_tui.coach.exercises.grading import by_fit, exercise_in
from mastermind_tui.coach.exercises.pegs import PegsLesson
from mastermind_tui.coach.exercises.positions import fresh_exercise, with_repeats, written_out
from mastermind_tui.coach.method import Habit
from mastermind_tui.game.text.reading import read_guess

_LEVELS = range(3)
_REPEATS = "Repeats"
_DONE, _ALL_DONE = "That ends the lesson.", "That ends the course: next is a real game."


class Lesson(NamedTuple):
    key: str  # by which it is stored as done
    title: str
    about: str
    start: Callable[[], Guided]


def _repeats() -> Drill:
    idea = Exercise(
        written_out("1215", "1111", "2222", "5522").resign(),
        "Each number of the code earns one peg at most. This code has 1 twice, so 1111 gets "
        "two pegs. It has one 2 and one 5, so 5522 gets only two as well.",
    )
    task = "Mind the repeats: play a code that would give every guess its counts."
    return Drill(
        _REPEATS, [idea, *(Exercise(with_repeats(n), task, by_fit) for n in _LEVELS)], _DONE
    )


# For each rule: a position, a guess to show in it, and the idea.
_IDEAS = {
    Habit.FIT: (
        written_out("2444", "1122", "2344"),
        "1335",
        "Pretend that your row is the code, and score each guess against it. If any pegs differ, "
        "do not play it.",
    ),
    Habit.NEW: (
        written_out("2364", "1123"),
        "2345",
        "Open like 1123. After that, keep the numbers that the counts ask for, bring in two "
        "untried ones, and repeat none.",
    ),
    Habit.APART: (
        written_out("4621", "2523", "6545", "2466"),
        "1624",
        "When few codes fit, list them: here 1624, 4621 and 4624. Play one that the others "
        "would answer with different pegs.",
    ),
}


def _rule(habit: Habit) -> Drill:
    game, example, words = _IDEAS[habit]
    idea = exercise_in(habit, game)._replace(
        instruction=words, example=read_guess(example, game.rules)
    )
    exercises = [idea, *(fresh_exercise(habit, level) for level in _LEVELS)]
    return Drill(habit.value, exercises, _ALL_DONE if habit is Habit.APART else _DONE)


_ABOUT = {
    Habit.FIT: "The one rule that matters most: play what could be the code.",
    Habit.NEW: "Which of the many codes that fit to play.",
    Habit.APART: "Which of the last few to play.",
}
LESSONS = (
    Lesson("pegs", PegsLesson.title, "A guided game: read the pegs, and keep notes.", PegsLesson),
    Lesson("repeats", _REPEATS, "How a number that comes twice is scored.", _repeats),
    *(
        Lesson(habit.name.lower(), habit.value, _ABOUT[habit], partial(_rule, habit))
        for habit in Habit
    ),
)
