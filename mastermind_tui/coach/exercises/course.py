"""The five lessons. The first is a guided game. The others show an idea, and set exercises.

A *drill* takes the player through a lesson's exercises. An exercise's `label` is shown in place of
its number, and `spoken` is its instruction for plain mode, which has no board. A *stage* is a level
of difficulty.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mastermind_tui.coach.check import Assessment
from mastermind_tui.coach.exercises.assessing import by_fit, by_method
from mastermind_tui.coach.exercises.drill import Aid, Drill, Exercise, MarkingTask
from mastermind_tui.coach.exercises.positions import (
    STAGES,
    classic_game,
    fresh_exercise,
    in_disguise,
)
from mastermind_tui.coach.method import Habit
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.model.notice import Checked
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import chips

PRACTICE_ABOUT = "Five positions from your own slips."


class Lesson(NamedTuple):
    key: str  # The store remembers the lesson by this name.
    title: str
    about: str
    exercises: Callable[[], list[Exercise]]


def first_to_do(done: Collection[str]) -> Lesson | None:
    """The first lesson whose key is not among those that are done."""
    return next((lesson for lesson in LESSONS if lesson.key not in done), None)


def lesson_after(lesson: Lesson, done: Collection[str]) -> Lesson | None:
    """The lesson to offer after this one, or None if there is none.

    After the last lesson, this is the first earlier lesson whose key is not in `done`.
    """
    if lesson is LESSONS[-1]:
        return first_to_do({*done, lesson.key})
    return LESSONS[LESSONS.index(lesson) + 1]


def drill_of(lesson: Lesson, done: Collection[str], tick: Callable[[str], None]) -> Drill:
    """A new drill of a lesson's exercises.

    `done` holds the keys of the lessons that are already finished. When the player finishes this
    drill, `tick` is called once with the lesson's key.
    """
    if lesson_after(lesson, done) is not None:
        farewell = "That ends the lesson."
    else:
        farewell = "That ends the course: next is a real game."
    drill = Drill(lesson.title, lesson.exercises(), farewell)

    def tick_when_finished() -> None:
        if drill.finished:
            drill.play.unsubscribe(tick_when_finished)
            tick(lesson.key)

    drill.play.subscribe(tick_when_finished)
    return drill


# Lesson 1: the pegs

_GUESS_1 = (1, 2, 3)  # It earns no peg, so the code has none of these numbers.
_RULED_OUT_FACTS = tuple(Fact(number, is_positive=False) for number in _GUESS_1)
_FIVE_IN_THE_MIDDLE = Fact(5, place=1)  # Places count from 0, so this is position 2.


def _the_pegs() -> list[Exercise]:
    start = Game(Rules(length=3, guesses=4, repeats=False), code=(6, 5, 4))
    after_one = start.play(_GUESS_1)
    after_two = after_one.play((4, 5, 6))
    after_three = after_two.play((1, 5, 2))
    guided_exercise = partial(Exercise, aid=Aid.NONE, plays_on=True)
    return [
        guided_exercise(
            start,
            "The code is three different numbers from 1 to 6. Type <1> <2> <3>, or click them in "
            "the palette, and press Enter.",
            spoken="The code is three different numbers from 1 to 6. Each guess gets two counts: "
            "how many of its numbers are correct, and how many of those are in position. "
            "Play <1,2,3>.",
            assess=partial(_exactly, _GUESS_1),
        ),
        guided_exercise(
            after_one,
            "The pegs say <○○○>: no chip earned one. Mark that on the board: click each chip of "
            "guess 1, or press m and type 123.",
            spoken="No number of guess 1 is correct. So which numbers are not in the code?",
            marking=MarkingTask(_RULED_OUT_FACTS, _objection_after_guess_1),
        ),
        guided_exercise(
            after_one,
            "Right! That leaves <4>, <5> and <6>, in some order. Play <4,5,6>.",
            assess=partial(_exactly, (4, 5, 6)),
            marks=_RULED_OUT_FACTS,
        ),
        guided_exercise(
            after_two,
            "One <●> is in position, two <◐> are not. Pegs are sorted, so any chip may have earned "
            "the <●>. To test the <5>, pad it with numbers that are out: play <1,5,2>.",
            spoken="All three are correct, and one is in position. The counts do not say which. "
            "To test the <5>, pad it with numbers that are out. Play <1,5,2>.",
            assess=partial(_exactly, (1, 5, 2)),
            marks=_RULED_OUT_FACTS,
        ),
        guided_exercise(
            after_three,
            "Which chip of guess 3 earned the <●>? Click it until it shows ●. By keys: m, then → "
            "to its position, and its number twice.",
            spoken="Which number of guess 3 is in position?",
            marking=MarkingTask((_FIVE_IN_THE_MIDDLE,), _objection_after_guess_3),
            marks=_RULED_OUT_FACTS,
        ),
        guided_exercise(
            after_three,
            "Yes! So the <5> earned the one <●> of guess 2 as well. Then where do <4> and <6> go? "
            "Play the code.",
            spoken="Yes! So the <5> is the one in position in guess 2 as well. "
            "Then where do <4> and <6> go? Play the code.",
            assess=by_fit,
            marks=(*_RULED_OUT_FACTS, _FIVE_IN_THE_MIDDLE),
        ),
        _code_shown(
            after_three.play(start.code),
            "You broke the code! Now every chip shows the peg that it earned. To play is to work "
            "that out.",
            spoken="You broke the code! To play is to work out which numbers earned the counts.",
            label="Done",
        ),
    ]


def _exactly(wanted: Code, game: Game, guess: Code) -> Assessment:
    """Passes only the `wanted` guess."""
    return Assessment(guess == wanted, f"In this lesson, play {chips(*wanted)}.")


def _objection_after_guess_1(mark: Fact) -> str | None:
    """Why this mark is wrong, or None if it crosses out a 1, 2 or 3, everywhere or in one place."""
    if mark.number not in _GUESS_1:
        return f"Not the {mark.number}: guess 1 does not have it, and so says nothing of it."
    says_it_is_in_the_code = mark.is_positive
    if says_it_is_in_the_code:
        return f"No number of guess 1 is correct, so the {mark.number} is not in the code."
    return None


def _objection_after_guess_3(mark: Fact) -> str | None:
    """Why this mark is wrong, or None if it could come from a click on the middle chip of 152.

    Even "there is no 5" is accepted, because the player must click through ○ and ✓ to reach ●.
    """
    if mark.number in _GUESS_1:
        return f"Not the {mark.number}: guess 1 showed that it is not in the code."
    if mark.number != _FIVE_IN_THE_MIDDLE.number:
        return f"Not the {mark.number}: guess 3 does not have it."
    names_another_position = mark.place is not None and mark.place != _FIVE_IN_THE_MIDDLE.place
    if names_another_position:
        return "Guess 3 has its 5 in position 2."
    return None


def _code_shown(game: Game, words: str, *, spoken: str, label: str) -> Exercise:
    """A finished game to look at, with every chip showing the peg that it earned."""
    shown = Checked(text="", row=game.code)
    return Exercise(game, words, spoken=spoken, aid=Aid.NONE, shown=shown, label=label)


# Lesson 2: repeats


def _repeats() -> list[Exercise]:
    example = classic_game(code="1215", guesses=["1111", "2222", "5522"])
    idea = _code_shown(
        example.resign(),  # The board shows the code only once the game is over.
        "Each number of the code earns one peg at most. This code has <1> twice, so only two "
        "chips of <1,1,1,1> earn one. It has one <2> and one <5>, so <5,5,2,2> gets two as well.",
        spoken="Each number of the code is counted once at most. Here the code is <1,2,1,5>. "
        "It has <1> twice, so guess 1 has only two correct. "
        "It has one <2> and one <5>, so guess 3 has two correct as well.",
        label="An example",
    )
    positions = [
        classic_game(code="1123", guesses=["1111"]),
        classic_game(code="1123", guesses=["1211"]),
        # The last guess has a double that earns one peg.
        classic_game(code="1234", guesses=["1111", "5112"]),
    ]
    task = "Mind the repeats: play a code that would give every guess its counts."
    # A disguise renames the numbers and reorders the positions, so a retaken lesson looks new.
    exercises = [Exercise(in_disguise(game), task, by_fit) for game in positions]
    return [idea, *exercises]


# Lessons 3 to 5: the rules of the method


def _make_it_fit() -> list[Exercise]:
    game = classic_game(code="2444", guesses=["1122", "2344"])
    example_with_check = partial(Exercise, game, assess=by_fit, aid=Aid.CHECK, label="With Check")
    first, second, last = (fresh_exercise(Habit.FIT, stage) for stage in STAGES)
    return [
        example_with_check(
            "Type a number. If it were in the code, the lit chips would earn a peg: ● in position, "
            "◐ wrong position, ○ none. Go on until every count has its ✓, and press Enter.",
            spoken="Build a row that would give each guess its counts. To hear how far a part of "
            "a row gets, type check and its numbers, with a dot for each gap. "
            "When every count is met, play the row.",
        ),
        example_with_check(
            "This start is a dead end: guess 1 would have too many in position. Take it back with "
            "Backspace or a tap on Del, and find a row that fits. A dot leaves a gap.",
            spoken="That start cannot fit. Change one of its numbers, fill the gap, and play.",
            row=(1, None, 4, 4),
        ),
        replace(first, aid=Aid.CHECK),
        replace(second, aid=Aid.CHECK),
        replace(
            last,
            instruction="Make it fit, without Check. A click on a chip marks it: "
            "✓ is correct, wherever it belongs.",
            spoken="Make it fit, without check.",
            aid=Aid.HINTS,
        ),
    ]


def _try_new_numbers() -> list[Exercise]:
    words = (
        "Open like <1,1,2,3>. After that, keep the numbers that the counts ask for, bring in at "
        "least two untried ones, and repeat at most one."
    )
    game = classic_game(code="2364", guesses=["1123"])
    return _example_and_exercises(Habit.NEW, words, game, good_guess=(2, 3, 4, 5))


def _tell_them_apart() -> list[Exercise]:
    words = (
        "When four codes or fewer fit, list them: here <1,6,2,4>, <4,6,2,1> and <4,6,2,4>. "
        "Play one that would get different counts from each of the others."
    )
    game = classic_game(code="4621", guesses=["2523", "6545", "2466"])
    return _example_and_exercises(Habit.APART, words, game, good_guess=(1, 6, 2, 4))


def _example_and_exercises(
    habit: Habit, words: str, game: Game, good_guess: Code
) -> list[Exercise]:
    """A lesson on one rule: an example with a good guess, and then an exercise for each stage."""
    why = by_method(game, good_guess).reason
    shown = Checked(f"Take {chips(*good_guess)}. {why}", good_guess)
    idea = Exercise(game, words, aid=Aid.NONE, row=good_guess, shown=shown, label="An example")
    return [idea, *(fresh_exercise(habit, stage) for stage in STAGES)]


LESSONS = (
    Lesson("pegs", "The pegs", "A guided game: what each peg tells you.", _the_pegs),
    Lesson("repeats", "Repeats", "How a number that comes twice is scored.", _repeats),
    Lesson("fit", Habit.FIT.value, "Build a row that could be the code.", _make_it_fit),
    Lesson("new", Habit.NEW.value, "Which of the many codes that fit to play.", _try_new_numbers),
    Lesson("apart", Habit.APART.value, "Which of the last few to play.", _tell_them_apart),
)
