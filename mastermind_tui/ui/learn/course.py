"""Learn: the five lessons, ticked as they are done, and Practice."""

from collections.abc import Callable, Collection

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from mastermind_tui.coach.exercises.course import LESSONS
from mastermind_tui.coach.exercises.drill import Drill
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.ui.keys import BACK, QUIT
from mastermind_tui.ui.learn.exercise import ExerciseScreen
from mastermind_tui.ui.messages import Deal, Practise
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.frames import TitleBar, card
from mastermind_tui.ui.widgets.picker import Picker
from mastermind_tui.ui.window import window_of

_OPEN = Binding("enter", "open", "Start", key_display="Enter")
_TITLES = 21  # columns
_PRACTICE, _CLASSIC = len(LESSONS), len(LESSONS) + 1
_COURSE_OVER = "That ends the course: next is a real game."
_ENTRIES = (
    *((lesson.title, lesson.about) for lesson in LESSONS),
    ("Practice", "Five positions from your own slips."),
    ("Play classic", "A real game. Its review says what to practise."),
)


class CourseScreen(Screen[None]):
    DEFAULT_CSS = """
    CourseScreen {
        align: center middle;
        #course { width: 76; max-width: 100%; max-height: 100%; }
        Picker { height: auto; max-height: 100%; }
        #about { min-height: 3; margin-top: 1; padding: 0 1; color: $muted; }
        &.-wide.-high #about { display: none; }
        &.-wide.-high #course { width: 78; padding: 1 0; }
        &.-huge.-tall #course { width: 116; padding: 2 6; }
        &.-cramped #course { border: none; }
        &.-cramped #about { min-height: 2; }
        &.-narrow #quit { display: none; }
    }
    """
    BINDINGS = [*(Binding(str(n + 1), f"go_to({n})") for n in range(len(_ENTRIES))), BACK, QUIT]

    def __init__(self, done: Collection[str], remember: Callable[[str], None]) -> None:
        """`done` has the keys of the finished lessons, and `remember` stores one more."""
        super().__init__()
        self._done, self._remember = set(done), remember

    def compose(self) -> ComposeResult:
        yield TitleBar("Learn", Static(id="status"))
        yield card(
            "About two minutes each", VerticalGroup(Picker(), Static(id="about"), id="course")
        )
        yield KeyBar(_OPEN, BACK, QUIT)

    def on_mount(self) -> None:
        self._show()
        self._offer_next()

    def on_resize(self) -> None:
        self._show()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one("#about", Static).update(_ENTRIES[event.option_index][1])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_go_to(event.option_index)

    def action_open(self) -> None:
        self.query_one(Picker).action_select()

    def action_go_to(self, index: int) -> None:
        self.query_one(Picker).highlighted = index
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
                self._remember(key)
                self._show()
                self._offer_next()

        def go_on() -> None:
            if following:
                self.app.switch_screen(self._lesson(following[0]))
            else:
                self.action_go_to(_CLASSIC)

        skipped = [n for n in range(index) if LESSONS[n].key not in self._done]
        following = [*range(index + 1, len(LESSONS)), *skipped]
        drill = Drill(title, exercises(), "That ends the lesson." if following else _COURSE_OVER)
        drill.play.subscribe(tick)
        return ExerciseScreen(drill, go_on, legend=True)

    def _offer_next(self) -> None:
        to_do = (index for index, lesson in enumerate(LESSONS) if lesson.key not in self._done)
        self.query_one(Picker).highlighted = next(to_do, _PRACTICE)

    def _show(self) -> None:
        ticks = [lesson.key in self._done for lesson in LESSONS]
        lines = (self._entry(index, done=done) for index, done in enumerate([*ticks, False, False]))
        self.query_one(Picker).show(lines, dividers=_CLASSIC * window_of(self).high)
        self.query_one("#status", Static).update(f"{sum(ticks)} of {len(LESSONS)} done")

    def _entry(self, index: int, *, done: bool) -> Content:
        title, about = _ENTRIES[index]
        line = Content.assemble(
            (str(index + 1), "bold $primary"), (f" {title}", "bold"), (" ✓" * done, "$success")
        )
        window = window_of(self)
        if window.wide and window.high:
            line += Content.styled(" " * (_TITLES - len(line)) + about, "$muted")
        return Content("\n") + line + "\n" if window.huge and window.tall else line
