"""The application: it holds the store, and moves between screens.

The *ladder* is the series of puzzle levels. A *level* is a size of board and a *grade*, which is a
difficulty. A *challenge* is a game that one player sends to another. A *daily* is the game or the
puzzle that everyone gets on the same day.
"""

from dataclasses import asdict

from textual import events
from textual.screen import Screen

from mastermind_tui.game.ladder import standing_after
from mastermind_tui.game.launch import Launch
from mastermind_tui.game.model.notice import News
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.model.setup import SetupModel
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.settings import Settings
from mastermind_tui.game.state import Game
from mastermind_tui.storage.outcome import claim_worked_example
from mastermind_tui.storage.saver import Saver, open_game
from mastermind_tui.storage.store import Store
from mastermind_tui.ui import messages
from mastermind_tui.ui.sizes import accepts_input, fit_window
from mastermind_tui.ui.theme import DARK, LIGHT, looks_for
from mastermind_tui.ui.workarounds.app import PatchedApp

_NEWS_SECONDS = 12


class MastermindApp(PatchedApp):
    """The full-screen game.

    Each screen's module is imported when that screen first opens, which keeps the launch fast.
    """

    TITLE = "Mastermind"
    CSS = """
    Screen { background: $background; color: $foreground; layers: base cover; }
    ModalScreen { background: $backdrop; align: center middle; }
    ModalScreen.-opaque { background: $background; }
    ModalScreen.-clear { background: transparent; }
    /* In a tiny window, a scrollbar can take the last column from its text. The scrollbar would
       then vanish and reappear for ever, so a covered screen has no scrollbars. */
    .-covered, .-covered Widget { scrollbar-size-vertical: 0; }
    ToastRack { dock: top; align: right top; }
    Toast { max-width: 100%; padding: 0 1; border: round $primary; background: $surface; }
    """
    DEFAULT_CSS = """
    .card {
        border: round $faint;
        border-title-color: $foreground;
        border-title-style: bold;
        border-subtitle-color: $muted;
    }
    Screen, VerticalScroll { scrollbar-size-vertical: 1; }
    """
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, launch: Launch, store: Store) -> None:
        super().__init__()
        self.shared: list[str] = []  # The texts that the player has shared, to be printed on exit.
        self._launch = launch
        self._store = store
        # The database calls its `announce` function to show a line before a long wait. `on_mount`
        # replaces that function with the app's own, and `on_unmount` restores the original.
        self._original_announce = store.database.announce
        self._saver: Saver | None = None
        self._setup_model: SetupModel | None = None  # It is set while the setup screen is open.
        self._last_rules = store.last_rules()
        color_system = None if self.no_color else self.console.color_system
        for name, look in looks_for(color_system).items():
            self.register_theme(look.theme(name))
        self.theme = LIGHT if store.setting("theme") == LIGHT else DARK

    def takes(self, event: events.Event) -> bool:
        """Whether to handle this input. In too small a window, the player can only leave."""
        return accepts_input(event, self.screen)

    def on_mount(self) -> None:
        self._store.database.announce = self.show_at_once
        # Textual discards anything that is painted during the mount, so the screen opens later.
        self.call_later(self._open_first_screen)

    async def _open_first_screen(self) -> None:
        """Opens what the command line asks for: the course, the ladder or a game."""
        launch = self._launch
        if launch.opens:  # It names the course or the ladder.
            # The setup screen goes underneath, so that Escape has somewhere to lead.
            await self._open_setup(Settings.of(self._last_rules), wants_new=False)
            if launch.opens == "course":
                await self.action_learn()
            else:
                await self.action_ladder()
        elif launch.ready_made:
            await self.on_play(messages.Play(launch.ready_made))
        elif launch.missing:  # The command line has left some settings out.
            await self._ask_for_missing_settings(launch)
        else:
            await self.on_deal(messages.Deal(launch.settings.rules(), launch.code))

    async def _ask_for_missing_settings(self, launch: Launch) -> None:
        """Opens the setup screen, filled in with whatever the command line has given."""
        if launch.code:  # A friend has set the code, and the settings have been made to suit it.
            await self._open_setup(launch.settings, launch.code, wants_new=True)
        else:
            last_rules_with_flags = launch.settings_over(self._last_rules)
            has_flags = bool(launch.given)
            await self._open_setup(last_rules_with_flags, wants_new=has_flags)

    def on_ready(self) -> None:
        self.screen_change_signal.subscribe(self, self._screen_changed)
        self._fit_screens_to_window()

    def _screen_changed(self, _: Screen[object]) -> None:
        self._fit_screens_to_window()
        # A half-typed row must be saved when the player leaves the board. Every way of leaving
        # the board changes the screen, so saving here covers them all.
        if self._saver:
            self._saver.save_row()

    def on_resize(self) -> None:
        self._fit_screens_to_window()

    def _fit_screens_to_window(self) -> None:
        for screen in self.screen_stack[1:]:  # Textual's default screen is never seen.
            screen.call_later(fit_window, screen)

    def on_unmount(self) -> None:
        self._store.database.announce = self._original_announce
        self._store_unsaved()

    async def on_event(self, event: events.Event) -> None:
        """Handles the event, and then shows any warnings that the database has for the player."""
        await super().on_event(event)
        is_exiting = self.return_code is not None
        if not is_exiting:  # On exit the warnings stay in the database, to be printed afterwards.
            for news in self._store.database.take_news():
                self.notify(news, severity="warning", timeout=_NEWS_SECONDS, markup=False)

    async def on_deal(self, message: messages.Deal) -> None:
        """Starts a new game, and remembers its rules for next time."""
        self._remember_rules(message.rules)
        await self._play(GameModel(Game.deal(message.rules, message.code)))

    async def on_play(self, message: messages.Play) -> None:
        """Opens a ready-made or unfinished game, with whatever was saved of it."""
        self._store_unsaved()
        self._remember_setup_choices()
        requested = message.game
        if not message.begun:
            # If the same challenge or level of puzzle is under way, that game is taken instead.
            requested = self._store.game_to_open(requested)
        model = open_game(self._store, requested)
        opened = model.game
        # The rules differ only if the player has switched hard mode since beginning a daily.
        if opened.rules != requested.rules and not opened.over:
            in_or_without = "in" if opened.rules.hard else "without"
            model.show(News(f"You began this daily {in_or_without} hard mode."))
        await self._play(model)

    async def on_play_puzzle(self, message: messages.PlayPuzzle) -> None:
        """Opens a puzzle of this level.

        Before the player's first puzzle of each grade, a worked example is shown over the puzzle.
        """
        from mastermind_tui.coach.ask import new_puzzle
        from mastermind_tui.coach.exercises.replays import example
        from mastermind_tui.ui.learn.exercise import ExerciseScreen

        with self.batch_update():
            await self.on_play(messages.Play(new_puzzle(message.level)))
            # Claiming records the example as shown, so it returns True only once for each grade.
            is_example_due = claim_worked_example(self._store, message.level)
            if is_example_due:
                await self.push_screen(ExerciseScreen(example(message.level.grade)))

    async def action_ladder(self) -> None:
        from mastermind_tui.ui.screens.ladder import LadderScreen

        await self.push_screen(LadderScreen(standing_after(self._store.puzzle_results())))

    async def on_let_computer_break(self, message: messages.LetComputerBreak) -> None:
        from mastermind_tui.game.model.breaker import BreakerModel
        from mastermind_tui.ui.screens.breaker import BreakerScreen

        self._remember_rules(message.rules)
        await self._show_alone(BreakerScreen(BreakerModel(message.rules)))

    async def action_learn(self) -> None:
        """Opens the course, or goes back to it if it is open under other screens."""
        from mastermind_tui.ui.learn.course import CourseScreen

        for screen in self.screen_stack:
            if isinstance(screen, CourseScreen):
                screen.pop_until_active()
                return
        await self.push_screen(CourseScreen(self._store))

    async def on_practise(self, message: messages.Practise) -> None:
        from mastermind_tui.coach.exercises.practice import GAMES_TO_PRACTISE
        from mastermind_tui.ui.learn.exercise import PracticeScreen

        games = list(message.games) or self._store.latest_finished(most=GAMES_TO_PRACTISE)
        await self.push_screen(PracticeScreen(games, message.habit, self._store))

    async def on_review(self, message: messages.Review) -> None:
        from mastermind_tui.ui.review.screen import ReviewScreen

        await self.push_screen(ReviewScreen(message.game))

    async def on_share(self, message: messages.Share) -> None:
        from mastermind_tui.ui.screens.share import ShareDialog

        self.copy_to_clipboard(message.text)
        if message.text not in self.shared:
            self.shared.append(message.text)
        await self.push_screen(ShareDialog(message.text))

    async def on_challenge(self, message: messages.Challenge) -> None:
        """Shares a challenge whose code the player has set.

        The player knows the code, so a win of theirs must not count if they later open the
        challenge themselves. The game is therefore stored as already given up.
        """
        from mastermind_tui.game.share import challenge_text

        self._store.save(message.game.resign())
        await self.on_share(messages.Share(challenge_text(message.game)))

    async def action_setup(self) -> None:
        self._store_unsaved()
        self._remember_setup_choices()
        await self._open_setup(Settings.of(self._last_rules), wants_new=True)

    async def action_help(self) -> None:
        from mastermind_tui.ui.play.help import help_for_game

        await self.push_screen(help_for_game())

    async def action_statistics(self) -> None:
        from mastermind_tui.ui.statistics.screen import StatisticsScreen

        await self.push_screen(StatisticsScreen(self._store))

    def action_toggle_theme(self) -> None:
        self.theme = LIGHT if self.theme == DARK else DARK
        self._store.remember({"theme": self.theme})

    async def _open_setup(
        self, settings: Settings, code: Code | None = None, *, wants_new: bool
    ) -> None:
        """With `wants_new`, Enter starts a new game even if there is one to continue."""
        from mastermind_tui.ui.setup.screen import SetupScreen

        store = self._store
        model = SetupModel(settings, code, store.unfinished(), wants_new=wants_new)
        await self._show_alone(SetupScreen(model, store))
        self._setup_model = model

    async def _play(self, model: GameModel) -> None:
        from mastermind_tui.ui.play.game import BoardScreen

        self._store_unsaved()
        self._saver = Saver(model, self._store)
        await self._show_alone(BoardScreen(model, self._store))

    async def _show_alone(self, screen: Screen[None]) -> None:
        """Closes every open screen, and opens this one."""
        self._setup_model = None
        with self.batch_update():
            while len(self.screen_stack) > 1:  # Textual's default screen stays at the bottom.
                await self.pop_screen()
        await self.push_screen(screen)

    def _remember_rules(self, rules: Rules) -> None:
        self._last_rules = rules
        self._store.remember(asdict(rules))

    def _remember_setup_choices(self) -> None:
        """Saves the settings chosen on the setup screen, if that screen is open and they are valid.

        Dealing a game saves its settings. But a ready-made game, such as a daily, has rules of its
        own, so opening one would otherwise lose the player's choices.
        """
        if self._setup_model is None or self._setup_model.problem:
            return
        chosen = self._setup_model.rules()
        if chosen != self._last_rules:
            self._remember_rules(chosen)

    def _store_unsaved(self) -> None:
        """Writes any changes to the latest game that are still waiting to be saved."""
        if self._saver:
            self._saver.flush()
