"""The course and Practice in plain mode, with the same lessons as the full-screen game.

A "drill" is the run of exercises that makes up a lesson or Practice. `drill.play` is the model of
the game on its board, and that model's "notice" is what the coach last said. A drill's "farewell"
is its closing sentence.
"""

from mastermind_tui.cli.output import Failure
from mastermind_tui.cli.plain.asides import Asides
from mastermind_tui.cli.plain.choices import choose
from mastermind_tui.cli.plain.game import HOW_TO_CHECK_A_PART, is_a_word
from mastermind_tui.cli.plain.voice import Voice, spaced
from mastermind_tui.cli.prompt import Prompt
from mastermind_tui.coach.check import on_part
from mastermind_tui.coach.exercises.course import (
    LESSONS,
    PRACTICE_ABOUT,
    Lesson,
    drill_of,
    first_to_do,
    lesson_after,
)
from mastermind_tui.coach.exercises.drill import Drill, Exercise
from mastermind_tui.coach.exercises.practice import (
    GAMES_TO_PRACTISE,
    SCORE,
    PracticeRecord,
    practice,
)
from mastermind_tui.game.model.notice import Checked
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_numbers, words
from mastermind_tui.storage.store import Store

_LESSON_NUMBERED = {str(number): lesson for number, lesson in enumerate(LESSONS, 1)}
# In the menu, the numbers for Practice and for a classic game follow those of the lessons.
_PRACTICE = str(len(LESSONS) + 1)
_CLASSIC = str(len(LESSONS) + 2)
_VOICE = Voice.SPOKEN


class _Left(Exception):
    """The player typed `back`, to leave a lesson."""


def take_course(prompt: Prompt, store: Store) -> None:
    """Runs the lessons or Practice as the player chooses, until they choose a classic game."""
    _tell_contents(store.lessons_done())
    suggested_choice = _number_of(first_to_do(store.lessons_done())) or _PRACTICE
    answers = [*_LESSON_NUMBERED, _PRACTICE, _CLASSIC, "list", "help", "?"]
    while True:
        offer = f"a number from 1 to {_CLASSIC}, list or quit"
        choice = choose(prompt, offer, answers, default=suggested_choice)
        if choice == _CLASSIC:
            return
        if choice == _PRACTICE:
            _work_through(_practice_drill(store), prompt)
            suggested_choice = _CLASSIC
        elif lesson := _LESSON_NUMBERED.get(choice):
            drill = drill_of(lesson, store.lessons_done(), tick=store.remember_lesson)
            _work_through(drill, prompt)
            if drill.finished:
                suggested_choice = (
                    _number_of(lesson_after(lesson, store.lessons_done())) or _CLASSIC
                )
        else:  # The choice is `list`, `help` or `?`.
            _tell_contents(store.lessons_done())


def _number_of(lesson: Lesson | None) -> str | None:
    """The number that the player types to choose the lesson, or None if `lesson` is None."""
    return str(LESSONS.index(lesson) + 1) if lesson else None


def _tell_contents(done_keys: set[str]) -> None:
    finished_lessons = [lesson for lesson in LESSONS if lesson.key in done_keys]
    print(f"The course: {len(finished_lessons)} of {len(LESSONS)} lessons done.")
    for number, lesson in _LESSON_NUMBERED.items():
        about = "Done." if lesson in finished_lessons else lesson.about
        print(f"{number}. {lesson.title}. {about}")
    print(f"{_PRACTICE}. Practice. {PRACTICE_ABOUT}")
    print(f"{_CLASSIC}. Play classic.")


def _practice_drill(store: Store) -> Drill:
    games = store.latest_finished(most=GAMES_TO_PRACTISE)
    exercises = practice(games, PracticeRecord(store.to_practise(), store.practised()))
    return Drill("Practice", exercises, SCORE, remember=store.remember_practice)


def _work_through(drill: Drill, prompt: Prompt) -> None:
    """Runs the drill to its end, or until the player types `back`."""
    print(f"{drill.title}. Type help at any time, or back to leave.")
    try:
        _Sitting(drill, prompt).run()
    except _Left:
        pass
    except Failure:
        raise Failure(f"the input ended before {drill.title} did.") from None


class _Sitting:
    """One run through a drill."""

    def __init__(self, drill: Drill, prompt: Prompt) -> None:
        self._drill = drill
        self._prompt = prompt
        self._asides = Asides(drill.play, _VOICE, in_exercise=True)

    def run(self) -> None:
        """Presents each exercise of the drill in turn, until the last one is done."""
        previous = None
        while True:
            exercise = self._drill.exercise
            _tell_position(exercise, self._drill.progress, previous)
            _tell_task(exercise)
            self._ask_until_done(exercise)
            # After some right answers, the drill advances to the next exercise by itself. After the
            # others, it has to be advanced here by calling `enter`.
            if self._is_current(exercise):
                if self._drill.finished:
                    break
                self._drill.enter()
            previous = exercise
        # The drill's farewell is normally printed with the verdict on the last answer. If the last
        # exercise asks for no answer, there is no verdict, so the farewell is printed here.
        if exercise.asks_nothing:
            print(self._drill.farewell)

    def _is_current(self, exercise: Exercise) -> bool:
        return exercise is self._drill.exercise

    def _ask_until_done(self, exercise: Exercise) -> None:
        """Asks for answers until one is right. An exercise with no task only waits for Enter."""
        if exercise.asks_nothing:
            if not self._drill.finished:
                # A prompt accepts an empty line only if it has a default.
                self._next_answer("Press Enter to go on:", default="go on")
            return
        # A right answer either advances the drill, or leaves the exercise current and passed.
        while self._is_current(exercise) and not self._drill.passed:
            try:
                if exercise.marking is not None:  # The task is to name numbers, and not to guess.
                    self._name_numbers(self._next_answer("Your answer:"))
                else:
                    self._hand_in(self._next_answer("Your guess:"))
            except Refusal as refusal:
                print(refusal)

    def _next_answer(self, question: str, default: str = "") -> str:
        """Asks until the player types an answer to the exercise, and returns that line.

        If the player types a command such as `hint`, its reply is printed and the question is asked
        again. Raises `_Left` if the player types `back`.
        """
        while True:
            line = self._prompt.ask(question, str, default)
            if line == default:  # The player pressed Enter alone.
                return line
            if line.lower() == "back":
                raise _Left
            reply = self._reply_to(line)
            if reply is None:
                return line
            print(reply)

    def _reply_to(self, line: str) -> str | None:
        """The reply to a word such as `help` or `hint`, or None if the line is an answer."""
        exercise = self._drill.exercise
        if line.lower() in ("help", "?"):
            return _help(exercise)
        if Asides.asks_for_hint(line) and not exercise.offers_hints:
            return "This step has no hints."
        if Asides.asks_for_check(line) and not exercise.offers_check:
            return "This step is without check."
        if reply := self._asides.answer_to(line):
            return reply
        if is_a_word(line):
            return f"{wording.quoted(line)} means nothing here: type help to hear what does."
        return None

    def _name_numbers(self, line: str) -> None:
        """Answers the exercise with the numbers in this line, such as `123` or `1, 2 and 3`."""
        numbers_text = " ".join(word for word in words(line) if word.lower() not in ("and", "the"))
        self._drill.name_numbers(read_numbers(numbers_text, self._drill.play.rules.symbols))

    def _hand_in(self, line: str) -> None:
        """Submits the line as a guess, and prints the verdict. Raises `Refusal` for a bad guess."""
        drill = self._drill
        exercise = drill.exercise
        drill.play.paste(line)
        if drill.play.refusal:
            raise Refusal(drill.play.refusal)
        drill.enter()
        # If the drill has advanced, the notice belongs to the next exercise, and is not printed
        # here.
        if self._is_current(exercise) and isinstance(drill.play.notice, Checked):
            print(_VOICE.words(drill.play.notice.text))


def _tell_position(exercise: Exercise, progress: str, previous: Exercise | None) -> None:
    """Prints a heading and the exercise's played rows.

    If the exercise continues the game of the `previous` exercise, only the new rows are printed.
    """
    told_row_count = 0
    if previous is not None and previous.game.id == exercise.game.id:
        told_row_count = len(previous.game.turns)
    elif heading := _heading(exercise, progress):
        print(f"{heading}.")
    for number, turn in enumerate(exercise.game.turns[told_row_count:], told_row_count + 1):
        print(_VOICE.played_row(number, turn))
    # The shape of the code is stated when the player cannot know it yet. An exercise from one of
    # the player's stored games has that game's rules, and a first exercise may have no spoken
    # introduction.
    is_from_a_stored_game = exercise.origin is not None
    opens_without_introduction = previous is None and not exercise.spoken
    if is_from_a_stored_game or opens_without_introduction:
        print(f"The code is {wording.code_shape(exercise.game.rules)}.")


def _heading(exercise: Exercise, progress: str) -> str:
    """The heading to print over an exercise, or "" if it gets none.

    `progress` is the exercise's label, such as "An example", or else a count such as `2 of 3`. If
    the exercise asks for an answer, a label such as "With Check" describes the screen, and is left
    out.
    """
    has_a_task = not exercise.asks_nothing
    return "" if has_a_task and exercise.label else progress


def _tell_task(exercise: Exercise) -> None:
    """Prints the exercise's instruction, with the comment on any row that it shows.

    `exercise.spoken`, if there is one, is the instruction reworded for plain mode.
    """
    # An exercise whose row is only partly filled in demonstrates a dead end.
    if exercise.row and None in exercise.row:
        print(f"Now for a dead end, on the same guesses. Say a row starts {spaced(exercise.row)}.")
        check_of_row = on_part(exercise.game.rules, exercise.game.turns, exercise.row)
        print(_VOICE.words(check_of_row))
    print(_VOICE.words(exercise.spoken or exercise.instruction))
    if exercise.shown is not None and exercise.shown.text:
        print(_VOICE.words(exercise.shown.text))


def _help(exercise: Exercise) -> str:
    """The answer to `help`. It names the commands `rows`, `hint`, `next`, `back` and `quit`."""
    lines = [
        _VOICE.words(exercise.spoken or exercise.instruction),
        f"The code is {wording.code_shape(exercise.game.rules)}.",
        wording.COUNTS_EXPLAINED,
        "Type rows to hear the guesses again.",
    ]
    if exercise.offers_hints:
        lines.append("Type hint for a step, and next for the one after.")
    if exercise.offers_check:
        lines.append(HOW_TO_CHECK_A_PART)
    lines.append("Type back for the list of lessons, or quit.")
    return _VOICE.in_short_lines("\n".join(lines))
