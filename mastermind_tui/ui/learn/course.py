"""Learn: the five lessons, ticked as they are done, then Practice and a real game."""

from functools import partial
from typing import NamedTuple

from textual.content import Content
from textual.widgets import OptionList

from mastermind_tui.coach.exercises.course import (
    LESSONS,
    PRACTICE_ABOUT,
    Lesson,
    drill_of,
    first_to_do,
    lesson_after,
)
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.learn.exercise import ExerciseScreen
from mastermind_tui.ui.messages import Deal, Practise
from mastermind_tui.ui.screens.menu import Menu
from mastermind_tui.ui.window import window_of

_TITLE_COLUMNS = 21


class _MenuItem(NamedTuple):
    title: str
    about: str
    lesson: Lesson | None = None


_PRACTICE = _MenuItem("Practice", PRACTICE_ABOUT)
_CLASSIC = _MenuItem("Play classic", "A real game. Its review says what to practise.")
_ITEMS = (
    *(_MenuItem(lesson.title, lesson.about, lesson) for lesson in LESSONS),
    _PRACTICE,
    _CLASSIC,
)


class CourseScreen(Menu):
    DEFAULT_CSS = """
    CourseScreen.-wide.-tall #about { display: none; }
    CourseScreen.-widest.-tallest #menu { width: 116; padding: 2 6; }
    """

    def __init__(self, store: Store) -> None:
        super().__init__("Learn", "About two minutes each", range(1, len(_ITEMS) + 1))
        self._store = store
        self._done_keys = store.lessons_done()

    def on_mount(self) -> None:
        self._show_progress()

    def on_resize(self) -> None:
        self._list_items()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.about.update(_ITEMS[event.option_index].about)

    def choose(self, number: int) -> None:
        item = _ITEMS[number - 1]
        if item.lesson is not None:
            self.app.push_screen(self._screen_of(item.lesson))
        elif item is _PRACTICE:
            self.post_message(Practise())
        else:
            self._play_classic()

    def _screen_of(self, lesson: Lesson) -> ExerciseScreen:
        """The screen for the lesson's *drill*, which is its series of exercises."""
        drill = drill_of(lesson, self._done_keys, tick=self._tick)
        return ExerciseScreen(drill, then=partial(self._go_on_from, lesson), legend=True)

    def _go_on_from(self, lesson: Lesson) -> None:
        """Opens the lesson that follows this one, or a classic game if the course is over."""
        next_lesson = lesson_after(lesson, self._done_keys)
        if next_lesson is not None:
            self.app.switch_screen(self._screen_of(next_lesson))
        else:
            self._play_classic()

    def _play_classic(self) -> None:
        """Asks the app to start a new classic game."""
        self.post_message(Deal(PRESETS["classic"]))

    def _tick(self, key: str) -> None:
        """Records that the lesson with this key is done."""
        self._done_keys.add(key)
        self._store.remember_lesson(key)
        self._show_progress()

    def _show_progress(self) -> None:
        """Ticks and counts the finished lessons, and highlights the next lesson to do.

        If every lesson is done, Practice is highlighted.
        """
        self._list_items()
        done_count = sum(lesson.key in self._done_keys for lesson in LESSONS)
        self.status.update(f"{done_count} of {len(LESSONS)} done")
        next_lesson = first_to_do(self._done_keys)
        if next_lesson is None:
            self.picker.highlighted = _ITEMS.index(_PRACTICE)
        else:
            self.picker.highlighted = LESSONS.index(next_lesson)

    def _list_items(self) -> None:
        lines = [self._line_of(number, item) for number, item in enumerate(_ITEMS, 1)]
        self.picker.show(lines, divided=window_of(self).tall)

    def _line_of(self, number: int, item: _MenuItem) -> Content:
        """An item's line in the menu: its number, its title, and a tick if it is done.

        A large window adds the item's description. The largest adds a blank line above and below.
        """
        line = Content.assemble((str(number), "bold $primary"), (f" {item.title}", "bold"))
        if item.lesson is not None and item.lesson.key in self._done_keys:
            line += Content.styled(" ✓", "$success")
        window = window_of(self)
        if window.wide and window.tall:
            line = line.pad_right(_TITLE_COLUMNS - len(line))
            line += Content.styled(item.about, "$muted")
        if window.widest and window.tallest:
            line = Content("\n") + line + "\n"
        return line
