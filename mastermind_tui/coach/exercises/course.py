"""The five lessons. After the first, each shows its idea once and then sets three exercises."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mastermind_tui.coach.exercises.drill import Drill, Exercise, Guided, Prompt
from mastermind_tui.coach.exercises.grading import by_fit, exercise_in
from mastermind_tui.coach.exercises.pegs import PegsLesson
from mastermind_tui.coach.exercises.positions import fresh_exercise, with_repeats, written_out
from mastermind_tui.coach.method import Habit
from mastermind_tui.game.facts import Fact, closure
from mastermind_tui.game.model.notice import Findings
from mastermind_tui.game.text.reading import read_guess

_LEVELS = range(3)
_REPEATS = "Repeats"


class Lesson(NamedTuple):
    key: str  # The store remembers the lesson by this name.
    title: str
    about: str
    start: Callable[[], Guided]


def _repeats() -> Drill:
    idea = Exercise(
        written_out("1215", "1111", "2222", "5522").resign(),
        "Each number of the code earns one peg at most. This code has <1> twice, so <1,1,1,1> gets "
        "two pegs. It has one <2> and one <5>, so <5,5,2,2> gets only two as well.",
    )
    task = "Mind the repeats: play a code that would give every guess its counts."
    return Drill(_REPEATS, [idea, *(Exercise(with_repeats(n), task, by_fit) for n in _LEVELS)])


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
        "Open like <1,1,2,3>. After that, keep the numbers that the counts ask for, bring in at "
        "least two untried ones, and repeat at most one.",
    ),
    Habit.APART: (
        written_out("4621", "2523", "6545", "2466"),
        "1624",
        "When four codes or fewer fit, list them: here <1,6,2,4>, <4,6,2,1> and <4,6,2,4>. "
        "Play one that the others would answer with different pegs.",
    ),
}


def _worked_position() -> list[Exercise]:
    """Builds a row for the rows of the first idea, by way of one dead end."""
    game = _IDEAS[Habit.FIT][0]

    def facts(*said: Fact) -> frozenset[Fact]:
        return closure(game.rules, said)

    def question(text: str, assumed: frozenset[Fact], prompt: Prompt) -> Exercise:
        return Exercise(game, text, findings=Findings(assumed=assumed), prompt=prompt)

    a_one = facts(Fact(1), Fact(1, copies=2, holds=False), Fact(2, holds=False))
    the_rest = a_one | facts(Fact(3, 1), Fact(4, 2), Fact(4, 3))
    return [
        question(
            "To build a row, say what earned a count. Guess 1 has one correct: a <1> or a <2>. "
            "Nothing tells you which, so take the first. Type it.",
            facts(),
            Prompt(1, 1, "Type 1. A 2 would work out, but first see what a wrong choice does."),
        ),
        question(
            "Now follow it. With a <1> there is no <2>. Guess 2 has three in position, so which "
            "number stands in position 2?",
            a_one,
            Prompt(3, 2, "Only three chips of guess 2 are left, so all three are in position."),
        ),
        question(
            "Yes, and the last two chips stay as well. Which number is left for position 1?",
            the_rest,
            Prompt(1, 1, "You said that the code has a 1, and it has no position yet."),
        ),
        question(
            "A dead end: that <1> would be in position, and guess 1 has none. Take it back. So "
            "which number of guess 1 is correct?",
            the_rest | facts(Fact(1, 0)),
            Prompt(2, 1, "It was a 1 or a 2, and the 1 has failed."),
        ),
        Exercise(
            game,
            "Now it is sure: a <2>, and no <1>. Say which three of guess 2 are in position, fill "
            "up with a new number, and play that row.",
            by_fit,
            findings=Findings(facts(Fact(2), Fact(2, copies=2, holds=False), Fact(1, holds=False))),
        ),
    ]


def _rule(habit: Habit) -> Drill:
    game, example, words = _IDEAS[habit]
    idea = exercise_in(habit, game)._replace(
        instruction=words, example=read_guess(example, game.rules)
    )
    worked = _worked_position() if habit is Habit.FIT else []
    return Drill(habit.value, [idea, *worked, *(fresh_exercise(habit, n) for n in _LEVELS)])


_ABOUT = {
    Habit.FIT: "Check a row, and build one that could be the code.",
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
