"""Learn: the five lessons, ticked as they are done, and Practice."""

from textual.content import Content
from textual.widgets import OptionList

from mastermind_tui.coach.exercises.course import LESSONS
from mastermind_tui.coach.exercises.drill import Drill
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.learn.exercise import ExerciseScreen
from mastermind_tui.ui.messages import Deal, Practise
from mastermind_tui.ui.screens.menu import Menu
from mastermind_tui.ui.window import window_of

_TITLES = 21  # columns
_PRACTICE, _CLASSIC = len(LESSONS), len(LESSONS) + 1
_COURSE_OVER = "That ends the course: next is a real game."
_ENTRIES = (
    *((lesson.title, lesson.about) for lesson in LESSONS),
    ("Practice", "Five positions from your own slips."),
    ("Play classic", "A real game. Its review says what to practise."),
)


class CourseScreen(Menu):
    DEFAULT_CSS = """
    CourseScreen.-wide.-tall #about { display: none; }
    CourseScreen.-widest.-tallest #menu { width: 116; padding: 2 6; }
    """

    def __init__(self, store: Store) -> None:
        super().__init__("Learn", "About two minutes each", range(1, len(_ENTRIES) + 1))
        self._store, self._done = store, store.lessons_done()

    def on_mount(self) -> None:
        self.on_resize()
        to_do = (index for index, lesson in enumerate(LESSONS) if lesson.key not in self._done)
        self.picker.highlighted = next(to_do, _PRACTICE)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.about.update(_ENTRIES[event.option_index][1])

    def choose(self, number: int) -> None:
        index = number - 1
        if index == _PRACTICE:
            self.post_message(Practise())
        elif index == _CLASSIC:
            self.post_message(Deal(PRESETS["classic"]))
        else:
            self.app.push_screen(self._lesson(index))

    def _lesson(self, index: int) -> ExerciseScreen:
        key, title, _, exercises = LESSONS[index]

        def tick() -> None:
            if drill.finished and key not in self._done:
                self._done.add(key)
                self._store.remember_lesson(key)
                self.on_mount()

        def go_on() -> None:
            if following:
                self.app.switch_screen(self._lesson(following[0]))
            else:
                self.choose(_CLASSIC + 1)

        skipped = [n for n in range(index) if LESSONS[n].key not in self._done]
        following = [*range(index + 1, len(LESSONS)), *skipped]
        drill = Drill(title, exercises(), "That ends the lesson." if following else _COURSE_OVER)
        drill.play.subscribe(tick)
        return ExerciseScreen(drill, go_on, legend=True)

    def on_resize(self) -> None:
        ticks = [lesson.key in self._done for lesson in LESSONS]
        lines = (self._entry(index, done=done) for index, done in enumerate([*ticks, False, False]))
        self.picker.show(lines, divided=window_of(self).tall)
        self.status.update(f"{sum(ticks)} of {len(LESSONS)} done")

    def _entry(self, index: int, *, done: bool) -> Content:
        title, about = _ENTRIES[index]
        number, tick = (str(index + 1), "bold $primary"), (" ✓" * done, "$success")
        line = Content.assemble(number, (f" {title}", "bold"), tick)
        window = window_of(self)
        if window.wide and window.tall:
            line += Content.styled(" " * (_TITLES - len(line)) + about, "$muted")
        return Content("\n") + line + "\n" if window.widest and window.tallest else line
