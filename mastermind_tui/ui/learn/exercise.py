"""The screen that shows every kind of exercise: lessons, Practice, Try again and solutions.

A *drill* is a series of exercises. An *explanation* is an exercise that only shows a hint, step by
step. A *verdict* is the coach's assessment of the player's answer. An exercise is *passed* once
the row holds a right answer. A *position* is a moment of a game, set as an exercise.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from textual.content import Content

from mastermind_tui.coach.exercises.drill import Aid, Drill, Exercise
from mastermind_tui.coach.exercises.practice import SCORE, PracticeRecord, practice
from mastermind_tui.coach.method import Habit
from mastermind_tui.game.model.notice import Checked
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.state import Game
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.actions import bindings
from mastermind_tui.ui.learn.steps import StepsScreen
from mastermind_tui.ui.messages import Deal
from mastermind_tui.ui.play.actions import EXERCISE_ACTIONS, EXERCISE_KEY_BAR, Mode
from mastermind_tui.ui.play.help import help_for_exercise
from mastermind_tui.ui.play.screen import PlayScreen
from mastermind_tui.ui.room import Under
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.widgets.following import LiveText
from mastermind_tui.ui.widgets.pieces import illustrated
from mastermind_tui.ui.window import window_of

# The board asks for this many lines, however few rows it has. If its height followed the number of
# rows, the words under the board would move from one exercise to the next.
_BOARD_HEIGHT = 24


class ExerciseScreen(PlayScreen):
    """Shows the exercises of a drill, one at a time.

    The player can leave early with Escape. After the last exercise, Enter calls `then`, or closes
    the screen if `then` is None.
    """

    DEFAULT_CSS = """
    ExerciseScreen {
        MessageArea #message { text-align: left; }
        &.-wide #message { padding: 0 2; }
        &.-wide #instruction { padding: 0 1; border-left: outer $primary; }
        &.-short MessageArea { max-height: 56vh; }
        &.-shortest MessageArea { max-height: 5; }
    }
    """
    ACTIONS = EXERCISE_ACTIONS
    BINDINGS = bindings(ACTIONS)
    KEY_BAR = EXERCISE_KEY_BAR
    UNDER = Under.INSTRUCTION

    def __init__(
        self, drill: Drill, then: Callable[[], object] | None = None, *, legend: bool = False
    ) -> None:
        self.drill = drill
        self._then = then
        self._shows_legend = legend
        # `model_changed` compares this with the drill's exercise, to notice when a new one begins.
        self._exercise_shown: Exercise | None = None
        self._instruction = LiveText(drill.play, self._instruction_text, "instruction")
        super().__init__(
            drill.play, self._instruction, hints_have_questions=not self.is_an_explanation
        )

    @property
    def mode(self) -> Mode:
        """The mode as on any play screen, except that an exercise has PASSED and never CHECKED.

        In the CHECKED mode, Escape would close the verdict. Here it should leave the exercise.
        """
        mode = super().mode
        if mode in (Mode.CHECKED, Mode.ROW):
            return Mode.PASSED if self.drill.passed else Mode.ROW
        return mode

    @property
    def offers_hints(self) -> bool:
        has_exercises = not self.drill.waiting
        return has_exercises and self.drill.exercise.offers_hints

    @property
    def offers_check(self) -> bool:
        return self.drill.exercise.offers_check

    @property
    def offers_best_guess(self) -> bool:
        return False

    @property
    def is_an_explanation(self) -> bool:
        """Whether the exercise opens with a *thread*, which is a whole hint with all its steps."""
        return self.drill.exercise.aid is Aid.THREAD

    def scene(self) -> Scene:
        """What the board shows.

        An exercise takes only one guess, so the board has no empty rows for later guesses. Once the
        exercise is passed, the board's button says "Go on".
        """
        scene = super().scene()
        scene = scene._replace(
            rules=replace(scene.rules, guesses=scene.rows_in_play),
            prompt="",
            legend=self._shows_legend,
            least_height=_BOARD_HEIGHT,
        )
        # While a hint is open, the button continues the hint, so it must not say "Go on".
        if self.drill.passed and not scene.has_open_hint:
            return scene._replace(button="Go on", ready=True)
        return scene

    def caption(self) -> str:
        return self.drill.title

    def status(self) -> str:
        return self.drill.progress

    def default_message(self) -> str:
        if self.is_an_explanation and self.model.draft.full:
            return "Press Enter to try this row against every guess."
        return ""

    def model_changed(self) -> None:
        super().model_changed()
        self._instruction.display = bool(self._instruction_text())
        if self._exercise_shown is not self.drill.exercise:
            self._exercise_shown = self.drill.exercise
            self._open_exercise()

    def _open_exercise(self) -> None:
        """Closes any grid of marks that was left open. In an explanation, shows the first step."""
        self.action_close_grid()
        if self.is_an_explanation:
            self.hinter.go_on()

    async def play_row(self) -> None:
        """Answers Enter: hands in the row, goes on to the next exercise, or leaves after the last.

        In an explanation, Enter on an empty row shows the next step instead.
        """
        if self.is_an_explanation and not any(self.model.draft.cells):
            self.hinter.go_on()
        elif not self.drill.finished:
            # The coach assesses the row in a background job. Each widget can own only one job, and
            # a new job cancels the old. The screen owns the jobs for hints, so the board owns this
            # job. Otherwise, asking for a hint would cancel the assessment.
            self.drill.enter(partial(think, self.board))
            await thought_through(self.board)  # No further key is handled until the verdict is in.
        elif self._then is not None:
            self._then()
        else:
            self.dismiss()

    def action_help(self) -> None:
        self.app.push_screen(help_for_exercise(is_an_explanation=self.is_an_explanation))

    def action_read_whole(self) -> None:
        """Opens a page that lists every step of the explanation."""
        self.app.push_screen(StepsScreen(self.drill.title, self.model.game, self.hinter.steps))

    def _instruction_text(self) -> Content:
        """The exercise's instruction, or nothing if a hint or a verdict needs its lines.

        A short window hides the instruction after the first step of a hint. The shortest window
        also hides it while a verdict is showing.
        """
        window = window_of(self)
        hint = self.model.work.hint
        is_past_first_step = hint is not None and hint.number > 1
        if window.short and is_past_first_step:
            return Content()
        is_assessed = self.drill.exercise.assess is not None
        has_verdict = is_assessed and isinstance(self.model.notice, Checked)
        if window.shortest and has_verdict:
            return Content()
        return illustrated(self.drill.exercise.instruction, rounded=window.wide)


class PracticeScreen(ExerciseScreen):
    """Practice. The screen opens at once, and waits while the coach finds the positions."""

    def __init__(self, games: Sequence[Game], habit: Habit | None, store: Store) -> None:
        record = PracticeRecord(store.to_practise(), store.practised())
        self._find_positions = partial(practice, games, record, habit)
        self._rules_of_next_game = games[0].rules if games else PRESETS["classic"]
        super().__init__(Drill("Practice", remember=store.remember_practice))

    def on_mount(self) -> None:
        """Decides what follows Practice, and starts the search for its positions.

        Practice leads back to the game under way if there is one, and otherwise to a new game. The
        *farewell* is shown after the last exercise, as in "You had 3 of 5 right at the first try,
        without help. Next is a game."
        """
        game_screen = self._screen_of_game_under_way()
        if game_screen is not None:
            self.drill.farewell = f"{SCORE} Next is your game."
            self._then = game_screen.pop_until_active
        else:
            self.drill.farewell = f"{SCORE} Next is a game."
            self._then = partial(self.post_message, Deal(self._rules_of_next_game))
        think(self, self._find_positions, self.drill.deal, on_failure=self.app.pop_screen)

    def _screen_of_game_under_way(self) -> PlayScreen | None:
        """The open screen that holds an unfinished game, if any. An exercise does not count."""
        for screen in self.app.screen_stack:
            if isinstance(screen, ExerciseScreen):
                continue
            if isinstance(screen, PlayScreen) and not screen.model.game.over:
                return screen
        return None
