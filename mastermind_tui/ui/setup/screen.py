"""The screen on which a game is chosen.

A *preset* is a named set of settings, such as Classic. The *modes* are the other ways to play. The
*offered* game is the unfinished one that Continue would open. The model's `problem` is the reason,
if there is one, why no game can start with the settings.
"""

from textual import events
from textual.app import ComposeResult
from textual.containers import Grid, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.screen import Screen

from mastermind_tui.game import clock
from mastermind_tui.game.ladder import LEVELS, standing_after
from mastermind_tui.game.model.setup import SetupModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import DIGITS
from mastermind_tui.game.text import wording
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.actions import (
    FOCUS_BY_ARROWS,
    HELP,
    LEARN,
    QUIT,
    STATS,
    THEME,
    Action,
    HasActions,
    bindings,
)
from mastermind_tui.ui.messages import Deal, LetComputerBreak, Play
from mastermind_tui.ui.setup.controls import ModeButton, Presets, Stepper, Toggle
from mastermind_tui.ui.setup.dailies import Dailies
from mastermind_tui.ui.widgets.buttons import KeyBar, KeyButton
from mastermind_tui.ui.widgets.following import Follower, LiveText
from mastermind_tui.ui.widgets.frames import card
from mastermind_tui.ui.widgets.pieces import Banner
from mastermind_tui.ui.window import window_of

_START = Action[object]("start", "n", "Start")
_CONTINUE = Action[object]("continue", "escape", "Continue")
_OTHER = Action[object]("other", "pagedown", "Other")
_DAILY = Action[object]("daily", "d", "Daily")
_PUZZLE = Action[object]("puzzle", "p", "Puzzle", runs="app.ladder")
_FRIEND = Action[object]("friend", "f", "Friend")
_BREAKER = Action[object]("breaker", "b", "Computer breaks")
_KEY_BAR = (STATS, THEME, HELP, QUIT)

# The screen checks for a new day at this interval. A single timer set for midnight would fire late
# if the computer had been asleep.
_CLOCK_SECONDS = 5
_SETTING_HELP = {
    "length": "How many numbers the code has.",
    "guesses": "How many guesses you get.",
    "symbols": "Each number is from 1 to this. One step past 9 gives 0 to 9.",
    "repeats": "Whether the code may repeat a number. A guess always may.",
    "hard": "In hard mode each guess must fit all the counts so far.",
}
_TEN_DIGITS_HELP = "Each number is from 0 to 9, as on a lock."


class SetupScreen(Screen[None], Follower, HasActions):
    """Offers the settings of a new game, any unfinished games, and the other ways to play.

    To keep the launch quick, the dialogs and `game_from_paste` are imported only when needed.
    """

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
            #breaker { column-span: 2; }
        }
        &.-narrow.-tall #modes { margin-top: 1; }
        &.-shortest Banner, &.-shortest #about { display: none; }
    }
    """
    ACTIONS = (
        _START,
        _CONTINUE,
        _OTHER,
        _DAILY,
        _PUZZLE,
        LEARN,
        _FRIEND,
        _BREAKER,
        Action[object]("continue_or_start", "enter"),
        Action[object]("erase", "backspace,delete"),
        *FOCUS_BY_ARROWS,
        *_KEY_BAR,
    )
    BINDINGS = bindings(ACTIONS)
    AUTO_FOCUS = "Presets"

    model: SetupModel

    def __init__(self, model: SetupModel, store: Store) -> None:
        super().__init__()
        self.model = model
        self._store = store
        self._start_button = KeyButton(_START)
        self._continue_button = KeyButton(_CONTINUE)
        self._daily_button = ModeButton(_DAILY)
        self._puzzle_button = ModeButton(_PUZZLE)
        self._learn_button = ModeButton(LEARN)
        self._about_text = LiveText(model, self._about, id="about")
        self._today = clock.now().date()
        self._is_new_player = False
        self._describe_modes()

    def compose(self) -> ComposeResult:
        model = self.model
        yield Banner.of_word("MASTERMIND").add_class("page")
        if model.unfinished:
            with HorizontalGroup(id="unfinished", classes="page"):
                yield self._continue_button
                yield LiveText(model, self._offer_text, id="offer")
                if len(model.unfinished) > 1:
                    yield KeyButton(_OTHER, quiet=True)
        with HorizontalGroup(id="choices", classes="page"):
            with card("New game", VerticalGroup(id="new-game")):
                yield Presets(model)
                yield self._about_text
                yield Stepper(model, "length")
                yield Stepper(model, "guesses")
                yield Stepper(model, "symbols", quiet=True)
                with HorizontalGroup():
                    yield Toggle(model, "repeats", "Repeats")
                    yield Toggle(model, "hard", "Hard mode")
                yield LiveText(model, self._sentence, id="sentence")
                yield self._start_button
            with Grid(id="modes"):
                yield self._daily_button
                yield self._puzzle_button
                yield self._learn_button
                yield ModeButton(_FRIEND, "Set a code, or take one.")
                yield ModeButton(_BREAKER, "You hide, it guesses.")
        yield KeyBar(*_KEY_BAR)

    def model_changed(self) -> None:
        self._focus_current_setting()
        self._light_what_enter_presses()

    def _focus_current_setting(self) -> None:
        """Moves the focus to the setting that is being changed.

        A click or a typed digit can change a setting whose control does not have the focus yet.
        """
        setting = self.model.current_setting
        if setting and self.focused and self.focused.id != setting:
            self.set_focus(self.query_one(f"#{setting}"))

    def _light_what_enter_presses(self) -> None:
        """Highlights Continue or Start, whichever Enter would press, by making it the default."""
        if isinstance(self.focused, KeyButton):
            default_button = None  # Enter presses the button that has the focus.
        elif self.model.enter_continues:
            default_button = self._continue_button
        elif self.model.problem:
            default_button = None  # No game can start with these settings.
        else:
            default_button = self._start_button
        for button in self._continue_button, self._start_button:
            button.default = button is default_button

    def on_mount(self) -> None:
        self.set_interval(_CLOCK_SECONDS, self._update_if_new_day)

    def on_screen_resume(self) -> None:
        """Updates the texts that depend on progress, since a lesson may have been done."""
        self._describe_modes()
        self._about_text.model_changed()  # This text has a tip that is only for new players.

    def on_descendant_focus(self) -> None:
        """Tells the model which setting has the focus, if any has."""
        focused_id = self.focused.id if self.focused else None
        is_setting = focused_id in _SETTING_HELP  # The ID of a control is the name of its setting.
        self.model.visit(focused_id if is_setting else None)
        # Moving the focus can change which button Enter presses, even if the model is unchanged.
        self.model_changed()

    def on_key(self, event: events.Key) -> None:
        """Passes a typed character on to the model, unless it is the key of an action."""
        if event.character and event.is_printable and event.key not in self.active_bindings:
            self.model.type(event.character)

    def on_paste(self, event: events.Paste) -> None:
        """Takes a pasted number as the value of a setting, and any other text as a game to open."""
        if event.text.strip().isdecimal():
            self.model.paste(event.text)
        else:
            self._open_pasted(event.text)

    def _open_pasted(self, text: str) -> None:
        from mastermind_tui.coach.pasted import game_from_paste

        try:
            self.post_message(Play(game_from_paste(text)))
        except Refusal as refusal:
            self.model.refuse(str(refusal))

    def action_erase(self) -> None:
        self.model.erase()

    def action_other(self) -> None:
        """Offers the next unfinished game in place of the one that is offered now."""
        self.model.offer_another()

    def action_continue_or_start(self) -> None:
        if self.model.enter_continues:
            self.action_continue()
        else:
            self.action_start()

    def action_continue(self) -> None:
        if self.model.offered is not None:
            self.post_message(Play(self.model.offered, begun=True))

    def action_start(self) -> None:
        if not self.model.problem:
            self.post_message(Deal(self.model.rules(), self.model.code))

    def action_daily(self) -> None:
        from mastermind_tui.ui.setup.daily_choice import DailyChoice

        dailies = Dailies.look_up(self._store)
        self.app.push_screen(DailyChoice(dailies, hard=self.model.settings.hard))

    def action_friend(self) -> None:
        from mastermind_tui.ui.setup.friend import FriendDialog

        if not self.model.problem:
            self.app.push_screen(FriendDialog(self.model.rules()))

    def action_breaker(self) -> None:
        if not self.model.problem:
            self.post_message(LetComputerBreak(self.model.rules()))

    def _update_if_new_day(self) -> None:
        today = clock.now().date()
        if today != self._today:
            self._today = today
            self._describe_modes()

    def _describe_modes(self) -> None:
        """Writes the player's progress on the buttons for Daily, Puzzle and Learn.

        It also updates `_is_new_player`, and highlights Learn for a new player.
        """
        store = self._store
        dailies = Dailies.look_up(store)
        self._daily_button.describe(dailies.sentence, after_label=f": {dailies.in_short}")

        level_number = standing_after(store.puzzle_results()).number
        level_sentence = f"You are on level {level_number} of {len(LEVELS)}."
        self._puzzle_button.describe(level_sentence, after_label=f" {level_number}")

        self._is_new_player = not store.lessons_done() and not store.has_finished_classic()
        self._learn_button.set_class(self._is_new_player, "-suggested")
        if self._is_new_player:
            self._learn_button.describe("New here? Start with this.")
        else:
            self._learn_button.describe("Lessons and practice.")

    def _offer_text(self) -> Content:
        """The unfinished game that can be continued, and how far it has come."""
        game = self.model.offered
        assert game  # This text is on the screen only if there is an unfinished game.
        return Content.assemble(game.caption(), (f": {game.progress}", "$muted"))

    def _about(self) -> str:
        """The words under the presets. They explain the current setting, or else the preset."""
        model = self.model
        if model.current_setting == "symbols" and model.settings.symbols == len(DIGITS):
            return _TEN_DIGITS_HELP
        if model.current_setting:
            return _SETTING_HELP[model.current_setting]
        if model.code:
            return "A friend has set the code."
        if model.preset is None:
            return "Your own settings."
        # A narrow window has no room for the tip on the Learn button, so the tip is given here. It
        # replaces only the words on the quick preset, on which a new player starts.
        needs_tip = self._is_new_player and window_of(self).narrow
        if needs_tip and model.preset == "quick":
            return "New here? Learn, below, has five short lessons."
        return wording.PRESET_DESCRIPTIONS[model.preset]

    def _sentence(self) -> Content | str:
        """The words above Start: what has been chosen, or what is wrong."""
        # A `refusal` is about what was just typed or pasted, and a `problem` about the settings.
        error = self.model.refusal or self.model.problem
        if error:
            return Content.styled(str(error), "bold $error")
        return wording.settings(self.model.rules())
