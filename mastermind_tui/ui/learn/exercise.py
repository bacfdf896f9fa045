"""The one screen for what the coach sets: lessons, practice, Try again and solutions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from mastermind_tui.coach.exercises.drill import Drill, Guided, Practice
from mastermind_tui.coach.exercises.pegs import PegsLesson
from mastermind_tui.coach.exercises.replays import practice, solution
from mastermind_tui.game.model.notice import Tone
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.ui.keys import BACK, HELP, QUIT
from mastermind_tui.ui.messages import Deal
from mastermind_tui.ui.play.screen import CLOSE, COACH, END_NOTES, HINT, MORE, NOTES, PlayScreen
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.following import LiveText
from mastermind_tui.ui.widgets.frames import heading
from mastermind_tui.ui.widgets.pieces import illustrated
from mastermind_tui.ui.window import window_of

_GO_ON = Binding("enter", "go_on", "Go on", key_display="Enter")


class ExerciseScreen(PlayScreen):
    """Escape leaves at any time. After the last exercise, Enter calls `then` or else leaves."""

    DEFAULT_CSS = """
    ExerciseScreen {
        #instruction { max-width: 170; padding: 0 1; border-left: outer $primary; }
        &.-high #instruction { margin-top: 1; }
        &.-tall #instruction { padding: 1 2; background: $surface; }
        &.-narrow #offers #go-on { padding: 0 2; }
        &.-narrow #instruction { margin: 0; border: none; }
        &.-short.-instructed #words { max-height: 38vh; }
        &.-narrow.-short.-noting #words, &.-narrow.-short.-coached #words { max-height: 2; }
        /* The palette must stay put while one question follows another. */
        &.-choosing #instruction { min-height: 2; }
        &.-choosing.-narrow #instruction { min-height: 5; }
        #instruction { display: none; }
        &.-instructed #instruction { display: block; }
        &.-cramped.-narrow.-instructed #instruction { display: none; }
    }
    """
    BINDINGS = [_GO_ON, Binding("enter", "submit"), CLOSE, BACK, QUIT]
    KEY_BAR = (HINT, NOTES, COACH, BACK, HELP, QUIT)
    OFFERS = (_GO_ON, *PlayScreen.OFFERS)

    model: Guided

    def __init__(self, model: Guided, then: Callable[[], object] | None = None) -> None:
        super().__init__(model)
        self._then, self._task_shown = then, self._task_set

    def compose(self) -> ComposeResult:
        yield LiveText(self.model, self._instruction, "instruction")
        yield from super().compose()

    def on_mount(self) -> None:
        self.query_one("#go-on", KeyButton).default = True
        if self._is_explained:
            self.hinter.next_step()

    def scene(self) -> Scene:
        """Without the rows to come, since one guess is all that is played."""
        scene = super().scene()._replace(prompt="", editable=self.model.editable)
        if isinstance(self.model, Drill):
            rows = len(scene.turns) + bool(scene.draft)
            building = scene.building or self._is_choosing
            scene = scene._replace(rules=replace(scene.rules, guesses=rows), building=building)
        return scene._replace(button=_GO_ON.description) if self.model.passed else scene

    def heading(self) -> Content:
        shape = "" if window_of(self).narrow else wording.code_shape(self.model.rules)
        return heading(self.model.title, shape)

    def status(self) -> str:
        return self.model.progress

    def message(self) -> Content:
        """The instruction takes the place of routine messages. A tiny window has it down here."""
        routine, window = self.model.shown.tone in (Tone.ROUTINE, Tone.WIN), window_of(self)
        message = Content() if routine else super().message()
        if window.cramped and window.narrow and (routine or not self.model.editable):
            return Content(" ").join([self._instruction(), message])
        return message

    def model_changed(self) -> None:
        super().model_changed()
        self.set_class(bool(self.model.instruction), "-instructed")
        self.set_class(self._is_choosing, "-choosing")
        if self._task_set != self._task_shown:  # The keys go back to the row.
            self._task_shown = self._task_set
            self.call_next(self.close_panels)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        model = self.model
        match action:
            case "go_on":
                return model.game.over  # Otherwise the row has the button.
            case "hint" | "notes" | "coach" if not model.editable:
                return False
            case "hint" | "notes" | "coach" if self._is_choosing:
                return False
            case "best_guess":
                return False
            case "next_step" | "close_hint" if model.notice.checked:
                return False  # A verdict stays until the row changes.
            case "close" if model.notice.checked:
                return self.noting or self.coached
        return super().check_action(action, parameters)

    async def play_row(self) -> None:
        if self._is_explained and not any(self.model.draft.cells):
            self.hinter.next_step()
        elif not self.model.finished:
            # The board owns this job, so that a hint does not cancel it.
            self.model.enter(partial(think, self.board))
        elif self._then:
            self._then()
        else:
            self.dismiss()

    action_go_on = play_row

    @property
    def _is_choosing(self) -> bool:
        return isinstance(self.model, Drill) and self.model.prompt is not None

    @property
    def _is_explained(self) -> bool:
        model = self.model
        return isinstance(model, Drill) and model.exercise is not None and model.exercise.explained

    @property
    def _task_set(self) -> tuple[str, str]:
        return self.model.game.id, self.model.instruction

    def _instruction(self) -> Content:
        return illustrated(self.model.instruction, rounded=window_of(self).wide)


class PracticeScreen(ExerciseScreen):
    """It opens at once, and has its positions when the coach has been through the games."""

    def __init__(self, games: list[Game], missed_puzzles: list[Game]) -> None:
        self._drill, self._deal = Practice("Practice"), partial(practice, games, missed_puzzles)
        rules = games[0].rules if games else PRESETS["classic"]
        super().__init__(self._drill, then=lambda: self.post_message(Deal(rules)))

    def on_mount(self) -> None:
        think(self, self._deal, self._drill.deal)


class SolutionScreen(ExerciseScreen):
    def __init__(self, puzzle: Game) -> None:
        super().__init__(solution(puzzle))


class PegsScreen(ExerciseScreen):
    """The first lesson, which has hints of its own."""

    OFFERS = (_GO_ON, MORE, END_NOTES)

    model: PegsLesson
    _notes_closed_themselves = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "close":
            return self.noting
        return action not in ("coach", "tick") and super().check_action(action, parameters)

    def model_changed(self) -> None:
        self._notes_closed_themselves |= self.noting and self._task_set != self._task_shown
        super().model_changed()

    @on(events.Key)
    def _drop_needless_m(self, event: events.Key) -> None:
        """When a task closes the notes, the `m` that was to end them must not reopen them."""
        if self._notes_closed_themselves and event.key == NOTES.key:
            event.stop()
            event.prevent_default()
        self._notes_closed_themselves = False

    def action_hint(self) -> None:
        self.model.give_hint()
