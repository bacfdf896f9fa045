"""The first lesson, on the real board."""

from textual.binding import Binding
from textual.content import Content

from mastermind_tui.coach.lesson import LessonModel
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.ui.keys import QUIT
from mastermind_tui.ui.messages import Deal
from mastermind_tui.ui.screens.play import CLOSE, END_NOTES, HINT, NOTES, PlayScreen
from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.widgets.frames import heading
from mastermind_tui.ui.widgets.pieces import illustrated
from mastermind_tui.ui.window import window_of

_LEAVE = Binding("escape", "dismiss", "Leave", key_display="Esc")
_CLASSIC = Binding("p", "classic", "Play classic")


class LessonScreen(PlayScreen):
    BINDINGS = [CLOSE, _LEAVE, _CLASSIC, QUIT]  # Escape leaves once the notes are closed
    KEY_BAR = (_CLASSIC, HINT, NOTES, _LEAVE, QUIT)
    OFFERS = (END_NOTES,)

    model: LessonModel

    def __init__(self) -> None:
        super().__init__(LessonModel())
        self._task_shown = self.model.task

    def scene(self) -> Scene:
        return super().scene()._replace(prompt="")

    def heading(self) -> Content:
        return heading("Learn", "" if window_of(self).narrow else "A guided game")

    def status(self) -> str:
        return self.model.progress

    def message(self) -> Content:
        """A slip does not hide what to do."""
        words = super().message()
        if self.model.refusal and self.model.notice:
            return words + " " + illustrated(self.model.notice, rounded=False)
        return words

    def model_changed(self) -> None:
        super().model_changed()
        if self.model.task != self._task_shown:  # the keys go back to the row for the next guess
            self._task_shown = self.model.task
            self.call_next(self.close_panels)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "coach" | "best_guess":
                return False
            case "classic":
                return self.model.game.over
            case "close":
                return self.noting
        return super().check_action(action, parameters)

    async def action_submit(self) -> None:
        self.model.submit()

    def action_notes(self) -> None:
        """The notes close by themselves, so the `m` that would end them must not reopen them."""
        if self.noting or (self.model.task and self.model.task.marks):
            super().action_notes()

    def action_hint(self) -> None:
        self.model.give_hint()

    def action_classic(self) -> None:
        self.post_message(Deal(PRESETS["classic"]))
