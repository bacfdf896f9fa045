"""A board with the coach at hand: the thread of hints, the check of a row, and the coach panel."""

from collections.abc import Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from mastermind_tui.coach.hints import Hinter
from mastermind_tui.game.model import GameModel
from mastermind_tui.ui.screens.noting import END_NOTES, MORE, PEN, NotingScreen
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.coach import CoachPanel
from mastermind_tui.ui.widgets.thread import ThreadPanel

HINT = Binding("h", "hint", "Hint")
COACH = Binding("c", "coach", "Coach")
CLOSE = Binding("escape", "close")  # the notes, or else the hint, or else the coach panel
_NEXT_STEP = Binding("h", "next_step", "Next")
_USE_IT = Binding("u", "use_it", "Use it")
_NOTE_IT = Binding("x", "note_conclusion", "Note it")
_TAKE_BACK = Binding("x", "take_back", "Take back")
_NOTHING_TO_NOTE = Binding("x", "nothing_to_note")
_BEST_GUESS = Binding("g", "best_guess", "Best guess")
_CLOSE_HINT = Binding("escape", "close_hint", "Close", key_display="Esc")
_ON_A_STEP = (_NEXT_STEP, _USE_IT, _NOTE_IT, _TAKE_BACK, _BEST_GUESS)


class PlayScreen(NotingScreen):
    DEFAULT_CSS = """
    PlayScreen {
        CoachPanel #check { min-height: 2; }
        &.-high CoachPanel NumberGrid { margin: 1 0; }
        &.-coached #notes-card, &.-noting CoachPanel { display: none; }
        &.-noting #notes-card { display: block; }
        &.-huge.-tall #notes-card, &.-huge.-tall CoachPanel { display: block; }
        &.-narrow.-coached #side { display: block; }
        &.-narrow.-short.-coached #words { max-height: 3; }
        ThreadPanel { display: none; }
        &.-huge.-high.-threaded {
            ThreadPanel { display: block; }
            #notes-card, NotesGrid { height: auto; }
        }
    }
    """
    BINDINGS = [HINT, COACH, CLOSE, _USE_IT, _NOTE_IT, _TAKE_BACK, _NOTHING_TO_NOTE, _BEST_GUESS]
    OFFERS: Sequence[Binding] = (MORE, *_ON_A_STEP, *PEN, END_NOTES, _CLOSE_HINT)

    coached = var(False, toggle_class="-coached")  # the coach panel is open
    threaded = var(False, toggle_class="-threaded")  # a hint has had a step since the last guess

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self.hinter = Hinter(model, partial(think, self))

    def panels(self) -> ComposeResult:
        yield ThreadPanel(self.model, self.hinter)

    def model_changed(self) -> None:
        super().model_changed()
        self.threaded = bool(self.hinter.told)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        model = self.model
        arguing = model.argued_from is not None
        reading = arguing and not self.noting
        match action:
            case "hint" | "coach":
                return not model.game.over
            case "note_conclusion":
                return not model.conclusion <= model.notes
            case "take_back":
                return bool(model.doubted & model.notes)
            case "nothing_to_note":
                return arguing
            case "best_guess":
                return reading and self.hinter.knows_best_guess
            case "next_step":
                return reading and not model.proposal
            case "use_it":
                return reading and model.proposal not in (None, model.draft.cells)
            case "close_hint":
                return reading
            case "close":
                return arguing or self.noting or self.coached
        return super().check_action(action, parameters)

    @on(events.Key)
    async def _wait_for_step(self, event: events.Key) -> None:
        """A key that acts on a step may be typed ahead of it."""
        if self.hinter.finding_step and event.key in (binding.key for binding in _ON_A_STEP):
            await thought_through(self)

    def typed(self, character: str) -> None:
        """A key of the coach's is no typing error, even where it has nothing to do."""
        if character in (_USE_IT.key, _NOTE_IT.key, _BEST_GUESS.key):
            self.model.refuse(f"{character} works only where a hint offers it. Press h for one.")
        elif character == PEN[0].key:
            self.model.refuse(f"{character} changes the pen of your notes. Press m to go there.")
        else:
            super().typed(character)

    def action_hint(self) -> None:
        self.hinter.hint()

    def action_next_step(self) -> None:
        self.action_hint()

    def action_use_it(self) -> None:
        self.model.use_proposal()

    def action_best_guess(self) -> None:
        self.hinter.best_guess()

    def action_note_conclusion(self) -> None:
        self.model.note_conclusion()

    def action_nothing_to_note(self) -> None:
        self.model.refuse("This hint has nothing new for your notes.")

    def action_take_back(self) -> None:
        self.model.take_back_doubted()

    async def action_close(self) -> None:
        if self.noting:
            self.noting = False
        elif self.check_action(_CLOSE_HINT.action, ()):
            self.model.close_notice()
        else:
            await self.close_panels()

    action_close_hint = action_close

    async def action_coach(self) -> None:
        if self.coached and not self.noting:
            await self.close_panels()
            return
        self.noting = False  # the notes may be covering it
        if not self.coached:
            self.coached = True
            self.model.accept_help()
            await self._side.mount(CoachPanel(self.model))

    async def close_panels(self) -> None:
        """Close the notes, and the coach panel, which would help in the next game unasked."""
        self.noting = False
        self.coached = False
        await self.query(CoachPanel).remove()
