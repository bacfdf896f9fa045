"""The one screen for what the coach sets: lessons, practice, Try again and solutions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size

from mastermind_tui.coach.exercises.drill import Aid, Drill, Exercise
from mastermind_tui.coach.exercises.replays import practice
from mastermind_tui.game.model.notice import Hint
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.state import Game
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.keys import BACK, HELP, QUIT
from mastermind_tui.ui.messages import Deal
from mastermind_tui.ui.play.modes import Mode
from mastermind_tui.ui.play.screen import CHECK, HINT, NOTES, PlayScreen
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.widgets.following import LiveText
from mastermind_tui.ui.widgets.pieces import illustrated
from mastermind_tui.ui.window import window_of

_GO_ON = Binding("enter", "result", "Go on", key_display="Enter")
_SCORE = "You had {right} of {tried} right at the first try, without help."
_BOARD_HEIGHT = 24  # If the board grew with its rows, the words under it would move.


class ExerciseScreen(PlayScreen):
    """Escape leaves at any time. After the last exercise, Enter calls `then` or else leaves."""

    DEFAULT_CSS = """
    ExerciseScreen {
        MessageArea #message { text-align: left; }
        &.-wide #message { padding: 0 2; }
        &.-wide #instruction { padding: 0 1; border-left: outer $primary; }
        &.-short MessageArea { max-height: 56vh; }
    }
    """
    BINDINGS = [_GO_ON, *PlayScreen.BINDINGS, BACK, QUIT]
    KEY_BAR = (_GO_ON, HINT, CHECK, NOTES, BACK, HELP, QUIT)

    def __init__(
        self, drill: Drill, then: Callable[[], object] | None = None, *, legend: bool = False
    ) -> None:
        self.drill, self._then, self._legend = drill, then, legend
        self._begun: Exercise | None = None
        self._instruction = LiveText(drill.play, self._task_text, "instruction")
        super().__init__(drill.play, self._instruction)

    @property
    def mode(self) -> Mode:
        """A verdict is no hint: it stays until the row changes, and Escape leaves."""
        mode = super().mode
        if mode is Mode.CHECKED or mode is Mode.ROW:
            return Mode.PASSED if self.drill.passed else Mode.ROW
        return mode

    def idle_actions(self) -> dict[str, bool]:
        """Escape first closes what is open, unless that is the thread which the exercise is for."""
        aid, mode = self.drill.exercise.aid, self.mode
        is_thread = aid is Aid.THREAD and mode is not Mode.NOTES
        return super().idle_actions() | {
            "best_guess": True,
            "close": is_thread,
            "dismiss": not is_thread and mode not in (Mode.ROW, Mode.PASSED, Mode.OVER),
            "hint": aid is Aid.NONE or self.drill.waiting,
            "check": aid in (Aid.NONE, Aid.HINTS),
        }

    def scene(self) -> Scene:
        """It has no rows to come, since one guess is all that is played."""
        scene = super().scene()._replace(prompt="", legend=self._legend, least_height=_BOARD_HEIGHT)
        rows = len(scene.turns) + bool(scene.draft)
        scene = scene._replace(rules=replace(scene.rules, guesses=rows))
        is_done = self.drill.passed and not scene.building
        return scene._replace(button=_GO_ON.description, ready=True) if is_done else scene

    def room(self) -> Size:
        window = window_of(self)
        return super().room() - (0, 4 if window.tall else 1 if window.shortest else 3)

    def caption(self) -> str:
        return self.drill.title

    def status(self) -> str:
        return self.drill.progress

    def model_changed(self) -> None:
        super().model_changed()
        self._instruction.display = bool(self._task_text())
        if self._begun is not self.drill.exercise:
            self._begun = self.drill.exercise
            self.action_end_notes()
            if self._begun.aid is Aid.THREAD:
                self.hinter.go_on()

    async def play_row(self) -> None:
        if self.drill.exercise.aid is Aid.THREAD and not any(self.model.draft.cells):
            self.hinter.go_on()
        elif not self.drill.finished:
            # The board owns this job, so that a hint does not cancel it.
            self.drill.enter(partial(think, self.board))
            await thought_through(self.board)  # The next keys must not overtake the verdict.
        elif self._then:
            self._then()
        else:
            self.dismiss()

    action_result = play_row

    def _task_text(self) -> Content:
        """In a short window, a hint that is under way needs all the lines."""
        window, notice = window_of(self), self.model.notice
        is_hidden = window.short and isinstance(notice, Hint) and notice.number > 1
        return illustrated(self.drill.exercise.instruction * (not is_hidden), rounded=window.wide)


class PracticeScreen(ExerciseScreen):
    """It opens at once, and has its positions when the coach has been through the games."""

    def __init__(self, games: list[Game], store: Store) -> None:
        self._deal = partial(practice, games, store.to_practise(), store.practised())
        deal = Deal(games[0].rules if games else PRESETS["classic"])
        drill = Drill("Practice", remember=store.remember_practice)
        super().__init__(drill, then=lambda: self.post_message(deal))

    def on_mount(self) -> None:
        """It ends in a new game, unless it was opened during one."""
        self.drill.farewell = f"{_SCORE} Next is a game."
        for screen in (each for each in self.app.screen_stack if isinstance(each, PlayScreen)):
            if not (isinstance(screen, ExerciseScreen) or screen.model.game.over):
                self.drill.farewell = f"{_SCORE} Next is your game."
                self._then = screen.pop_until_active
        think(self, self._deal, self.drill.deal)
