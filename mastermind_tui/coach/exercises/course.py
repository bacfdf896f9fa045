"""The five lessons. The first is a guided game. The others show an idea, and set exercises."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mastermind_tui.coach.check import Assessment
from mastermind_tui.coach.exercises.drill import Aid, Exercise
from mastermind_tui.coach.exercises.grading import by_fit, by_method
from mastermind_tui.coach.exercises.positions import fresh_exercise, in_disguise, written_out
from mastermind_tui.coach.method import Habit
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.model.notice import Checked
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import chips

_LEVELS = range(3)
# Rows whose counts turn on repeats, each with a code. The last has a double that earns one peg.
_WITH_REPEATS = (("1123", "1111"), ("1123", "1211"), ("1234", "1111", "5112"))


class Lesson(NamedTuple):
    key: str  # The store remembers the lesson by this name.
    title: str
    about: str
    exercises: Callable[[], list[Exercise]]


def _the_pegs() -> list[Exercise]:
    start = Game(Rules(length=3, guesses=4, repeats=False), (6, 5, 4))
    first = start.play((1, 2, 3))
    second = first.play((4, 5, 6))
    third = second.play((1, 5, 2))
    out = tuple(Fact(number, holds=False) for number in (1, 2, 3))
    step = partial(Exercise, aid=Aid.NONE, plays=True)
    return [
        step(
            start,
            "The code is three different numbers from 1 to 6. Type <1> <2> <3>, or click them in "
            "the palette, and press Enter.",
            partial(_exactly, (1, 2, 3)),
        ),
        step(
            first,
            "The pegs say <○○○>: no chip earned one. Mark that on the board: click each chip of "
            "guess 1, or press m and type 123.",
            wants=out,
        ),
        step(
            first,
            "Right! That leaves <4>, <5> and <6>, in some order. Play <4,5,6>.",
            partial(_exactly, (4, 5, 6)),
            notes=out,
        ),
        step(
            second,
            "One <●> is in position, two <◐> are not. Pegs are sorted, so any chip may have earned "
            "the <●>. To test the <5>, pad it with numbers that are out: play <1,5,2>.",
            partial(_exactly, (1, 5, 2)),
            notes=out,
        ),
        step(
            third,
            "Which chip of guess 3 earned the <●>? Click it until it shows ●. By keys: m, then → "
            "to its position, and its number twice.",
            wants=(Fact(5, 1),),
            notes=out,
        ),
        step(
            third,
            "Yes! So the <5> earned the one <●> of guess 2 as well. Then where do <4> and <6> go? "
            "Play the code.",
            by_fit,
            notes=(*out, Fact(5, 1)),
        ),
        _code_shown(
            third.play(start.code),
            "You broke the code! Now every chip shows the peg that it earned. To play is to work "
            "that out.",
            "Done",
        ),
    ]


def _exactly(wanted: Code, game: Game, guess: Code) -> Assessment:
    return Assessment(guess == wanted, f"In this lesson, play {chips(*wanted)}.")


def _code_shown(game: Game, words: str, label: str) -> Exercise:
    return Exercise(game, words, aid=Aid.NONE, shown=Checked("", game.code), label=label)


def _repeats() -> list[Exercise]:
    idea = _code_shown(
        written_out("1215", "1111", "2222", "5522").resign(),
        "Each number of the code earns one peg at most. This code has <1> twice, so only two "
        "chips of <1,1,1,1> earn one. It has one <2> and one <5>, so <5,5,2,2> gets two as well.",
        "An example",
    )
    task = "Mind the repeats: play a code that would give every guess its counts."
    return [idea, *(Exercise(in_disguise(written_out(*r)), task, by_fit) for r in _WITH_REPEATS)]


def _make_it_fit() -> list[Exercise]:
    game = written_out("2444", "1122", "2344")
    step = partial(Exercise, game, grade=by_fit, aid=Aid.CHECK, label="With Check")
    *guided, last = (fresh_exercise(Habit.FIT, level) for level in _LEVELS)
    return [
        step(
            "Type a number. If it were in the code, the lit chips would earn a peg: ● in position, "
            "◐ wrong position, ○ none. Go on until every count has its ✓, and press Enter."
        ),
        step(
            "This start is a dead end: guess 1 would have too many in position. Take it back with "
            "Backspace or a tap on Del, and find a row that fits. A dot leaves a gap.",
            row=(1, None, 4, 4),
        ),
        *(exercise._replace(aid=Aid.CHECK) for exercise in guided),
        last._replace(
            instruction="Make it fit, without Check. Clicks on the chips keep your notes: "
            "✓ marks one as correct, wherever it belongs.",
            aid=Aid.HINTS,
        ),
    ]


def _rule(habit: Habit, game: Game, example: Code, words: str) -> list[Exercise]:
    shown = Checked(f"Take {chips(*example)}. {by_method(game, example).reason}", example)
    idea = Exercise(game, words, aid=Aid.NONE, row=example, shown=shown, label="An example")
    return [idea, *(fresh_exercise(habit, level) for level in _LEVELS)]


def _try_new_numbers() -> list[Exercise]:
    words = (
        "Open like <1,1,2,3>. After that, keep the numbers that the counts ask for, bring in at "
        "least two untried ones, and repeat at most one."
    )
    return _rule(Habit.NEW, written_out("2364", "1123"), (2, 3, 4, 5), words)


def _tell_them_apart() -> list[Exercise]:
    words = (
        "When four codes or fewer fit, list them: here <1,6,2,4>, <4,6,2,1> and <4,6,2,4>. "
        "Play one that would get different counts from each of the others."
    )
    return _rule(Habit.APART, written_out("4621", "2523", "6545", "2466"), (1, 6, 2, 4), words)


LESSONS = (
    Lesson("pegs", "The pegs", "A guided game: read the pegs, and mark the chips.", _the_pegs),
    Lesson("repeats", "Repeats", "How a number that comes twice is scored.", _repeats),
    Lesson("fit", Habit.FIT.value, "Build a row that could be the code.", _make_it_fit),
    Lesson("new", Habit.NEW.value, "Which of the many codes that fit to play.", _try_new_numbers),
    Lesson("apart", Habit.APART.value, "Which of the last few to play.", _tell_them_apart),
)
