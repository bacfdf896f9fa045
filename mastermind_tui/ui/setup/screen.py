"""The screen on which a game is chosen."""

from itertools import cycle

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.screen import Screen

from mastermind_tui.game import clock
from mastermind_tui.game.challenge import pasted_game
from mastermind_tui.game.daily import daily_game
from mastermind_tui.game.ladder import LEVELS, standing_after
from mastermind_tui.game.model.setup import SetupModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording
from mastermind_tui.storage.statistics import daily_status
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.keys import FOCUS_BY_ARROWS, HELP, LEARN, QUIT, STATS, THEME
from mastermind_tui.ui.messages import Deal, LetComputerBreak, Play
from mastermind_tui.ui.setup.controls import ModeButton, Presets, Stepper, Toggle
from mastermind_tui.ui.setup.friend import FriendDialog
from mastermind_tui.ui.widgets.buttons import KeyBar, KeyButton
from mastermind_tui.ui.widgets.following import Follower, LiveText
from mastermind_tui.ui.widgets.frames import card
from mastermind_tui.ui.widgets.pieces import Banner
from mastermind_tui.ui.window import window_of

_START = Binding("n", "start", "Start")
_CONTINUE = Binding("escape", "continue", "Continue", key_display="Esc")
_OTHER = Binding("pagedown", "other", "Other", key_display="PgDn")
_DAILY = Binding("d", "daily", "Daily")
_PUZZLE = Binding("p", "app.ladder", "Puzzle")
_FRIEND = Binding("f", "friend", "Friend")
_BREAKER = Binding("b", "breaker", "Computer breaks")
_CLOCK_SECONDS = 5  # A timer set for midnight would be late after the computer has slept.
_KEY_BAR = (STATS, THEME, HELP, QUIT)
_SETTING_HELP = {
    "length": "How many numbers the code has.",
    "guesses": "How many guesses you get.",
    "symbols": "Each number is from 1 to this.",
    "repeats": "Whether the code may repeat a number. A guess always may.",
    "hard": "In hard mode each guess must fit all the counts so far.",
}


class SetupScreen(Screen[None], Follower):
    DEFAULT_CSS = """
    SetupScreen {
        align: center middle;
        .page { max-width: 78; }
        #unfinished { align-horizontal: center; }
        #offer { width: auto; max-width: 44; height: 1; margin: 0 1; text-overflow: ellipsis; }
        #about, #sentence { min-height: 2; text-align: center; }
        #about, #symbols { color: $muted; }
        #start { width: 100%; }
        #modes { width: 32; height: 10; padding-left: 1; }
        &.-short #new-game { border: none; padding: 0 1; }
        &.-tall {
            Banner { height: 1fr; max-height: 3; }
            #new-game { padding: 1 2 0 2; }
            #unfinished, #about, #length, #guesses { margin-bottom: 1; }
            #sentence { margin: 1 0; }
            #modes { height: 14; margin-top: 2; grid-gutter: 1; }
        }
        &.-widest.-tallest {
            .page { max-width: 118; }
            Banner { max-height: 4; margin-bottom: 1; }
            #new-game { padding: 2 6; }
            Presets, #start { height: 3; }
            #about, #symbols { margin: 1 0; }
            #modes { width: 46; height: 24; margin: 1 0 0 2; }
            ModeButton { padding: 0 3; }
        }
        &.-narrow {
            .page { max-width: 50; }
            #unfinished { padding-left: 1; }
            #offer { width: 1fr; margin: 0 0 0 1; }
            #choices { layout: vertical; }
            #new-game { border: none; padding: 0 1; }
            #modes { width: 1fr; height: 2; padding: 0 1; grid-size: 4; grid-gutter: 0 1; }
            #modes { grid-columns: 7fr 7fr 7fr 8fr; }
            ModeButton { padding: 0; text-align: center; content-align: center middle; }
            #daily { column-span: 3; }
            #computer-breaks { column-span: 2; }
        }
        &.-narrow.-tall #modes { margin-top: 1; }
        &.-shortest Banner, &.-shortest #about { display: none; }
    }
    """
    BINDINGS = [
        *(_START, _CONTINUE, _OTHER, _DAILY, _PUZZLE, LEARN, _FRIEND, _BREAKER, *_KEY_BAR),
        Binding("enter", "default"),
        *FOCUS_BY_ARROWS,
        Binding("backspace,delete", "erase"),
    ]
    AUTO_FOCUS = "Presets"

    model: SetupModel

    def __init__(self, model: SetupModel, store: Store) -> None:
        super().__init__()
        self.model, self._store = model, store
        self._daily, self._puzzle, self._learn = map(ModeButton, (_DAILY, _PUZZLE, LEARN))
        self._look_up()
        self._start, self._continue = KeyButton(_START), KeyButton(_CONTINUE)

    def compose(self) -> ComposeResult:
        model = self.model
        yield Banner(zip("MASTERMIND", cycle(range(1, 7))), gap=0).add_class("page")
        if model.unfinished:
            with HorizontalGroup(id="unfinished", classes="page"):
                yield self._continue
                yield LiveText(model, self._offer, "offer")
                if len(model.unfinished) > 1:
                    yield KeyButton(_OTHER, quiet=True)
        with HorizontalGroup(id="choices", classes="page"):
            with card("New game", VerticalGroup(id="new-game")):
                yield Presets(model)
                yield LiveText(model, self._about, "about")
                yield Stepper(model, "length")
                yield Stepper(model, "guesses")
                yield Stepper(model, "symbols", quiet=True)
                with HorizontalGroup():
                    yield Toggle(model, "repeats", "Repeats")
                    yield Toggle(model, "hard", "Hard mode")
                yield LiveText(model, self._sentence, "sentence")
                yield self._start
            yield Grid(*self._modes(), id="modes")
        yield KeyBar(*_KEY_BAR)

    def model_changed(self) -> None:
        model = self.model
        if model.setting and self.focused and self.focused.id != model.setting:
            self.set_focus(self.query_one(f"#{model.setting}"))
        enter_is_free = not isinstance(self.focused, KeyButton)
        self._continue.default = enter_is_free and model.continues
        self._start.default = enter_is_free and not (model.continues or model.problem)

    def on_mount(self) -> None:
        self.set_interval(_CLOCK_SECONDS, self._notice_midnight)

    def on_screen_resume(self) -> None:
        self._look_up()  # A lesson may have been done meanwhile.
        self.query_one("#about", LiveText).model_changed()

    def on_descendant_focus(self) -> None:
        name = self.focused.id if self.focused else None
        self.model.visit(name if name in _SETTING_HELP else None)
        self.model_changed()

    def on_key(self, event: events.Key) -> None:
        if event.character and event.is_printable and event.key not in self.active_bindings:
            self.model.type(event.character)

    def on_paste(self, event: events.Paste) -> None:
        if event.text.strip().isdecimal():
            self.model.paste(event.text)
            return
        try:
            self.post_message(Play(pasted_game(event.text)))
        except Refusal as refusal:
            self.model.refuse(str(refusal))

    def action_erase(self) -> None:
        self.model.erase()

    def action_other(self) -> None:
        self.model.offer_another()

    def action_default(self) -> None:
        if self.model.continues:
            self.action_continue()
        else:
            self.action_start()

    def action_continue(self) -> None:
        if self.model.offered:
            self.post_message(Play(self.model.offered, begun=True))

    def action_start(self) -> None:
        if not self.model.problem:
            self.post_message(Deal(self.model.rules(), self.model.code))

    def action_daily(self) -> None:
        self.post_message(Play(daily_game(hard=self.model.settings.hard)))

    def action_friend(self) -> None:
        def play(game: Game | None) -> None:
            if game:
                taken = game.kind is not GameKind.FRIEND
                self.post_message(Play(game) if taken else Deal(game.rules, game.code))

        if not self.model.problem:
            self.app.push_screen(FriendDialog(self.model.rules()), play)

    def action_breaker(self) -> None:
        if not self.model.problem:
            self.post_message(LetComputerBreak(self.model.rules()))

    def _notice_midnight(self) -> None:
        if clock.now().date() != self._today:
            self._look_up()

    def _look_up(self) -> None:
        """Reads how the daily and the ladder stand, and whether the player is still new."""
        self._today, daily = clock.now().date(), daily_status(self._store.database)
        about = f"{daily.today or 'to do'}, streak {daily.streak}"
        self._daily.describe(f"Today: {about}", f": {about}")
        level = standing_after(self._store.puzzle_results()).number
        self._puzzle.describe(f"You are on level {level} of {len(LEVELS)}.", f" {level}")
        self._is_new = not (self._store.lessons_done() or self._store.has_finished_classic())
        about = "New here? Start with this." if self._is_new else "Lessons and practice."
        self._learn.describe(about)
        self._learn.set_class(self._is_new, "-suggested")

    def _modes(self) -> ComposeResult:
        yield self._daily
        yield self._puzzle
        yield self._learn
        yield ModeButton(_FRIEND, "Set a code, or take one.")
        yield ModeButton(_BREAKER, "You hide, it guesses.")

    def _offer(self) -> Content:
        game = self.model.offered
        assert game
        return Content.assemble(game.caption(), (f": {game.progress}", "$muted"))

    def _about(self) -> Content | str:
        model = self.model
        if model.setting:
            return _SETTING_HELP[model.setting]
        if model.code:
            return "A friend has set the code."
        if self._is_new and window_of(self).narrow and model.preset == "quick":
            return "New here? Learn, below, has five short lessons."
        return wording.PRESET_DESCRIPTIONS[model.preset] if model.preset else "Your own settings."

    def _sentence(self) -> Content | str:
        if problem := self.model.refusal or self.model.problem:
            return Content.styled(str(problem), "bold $error")
        return wording.settings(self.model.rules())
