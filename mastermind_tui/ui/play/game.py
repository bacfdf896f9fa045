"""The screen on which a game or a puzzle is played.

*Check* is the aid that tries the row against the played rows as it is typed. A game is *helped*
once the player has used Check or a hint. The *ladder* is the series of puzzle levels.
"""

from collections.abc import Callable

from textual.content import Content

from mastermind_tui.game.ladder import standing_after
from mastermind_tui.game.model import policy
from mastermind_tui.game.model.notice import Thinking
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.text import wording
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.actions import bindings
from mastermind_tui.ui.messages import PlayPuzzle
from mastermind_tui.ui.play.actions import GAME_ACTIONS, GAME_KEY_BAR
from mastermind_tui.ui.play.message import state_of_play
from mastermind_tui.ui.play.screen import PlayScreen
from mastermind_tui.ui.room import Beside
from mastermind_tui.ui.screens.question import Question, ask_to_give_up
from mastermind_tui.ui.widgets.board.scene import Scene

_GAMES_WITH_A_LEGEND = 3  # The board explains its pegs during the player's first few games.


class BoardScreen(PlayScreen):
    DEFAULT_CSS = """
    BoardScreen {
        #message { min-height: 2; }
        &.-ended #below, &.-ended KeyBar, &.-ended TitleBar { visibility: hidden; }
        &.-ended.-widest TitleBar { visibility: visible; }
    }
    """
    ACTIONS = GAME_ACTIONS
    BINDINGS = bindings(ACTIONS)
    KEY_BAR = GAME_KEY_BAR

    def __init__(self, model: GameModel, store: Store) -> None:
        self._store = store
        self._has_dialog = False
        self._is_newcomer = store.has_played_fewer_than(_GAMES_WITH_A_LEGEND)
        model.checking = policy.check_stays_on(model.game, wanted=self._wants_check)
        super().__init__(model)

    def on_mount(self) -> None:
        if self.model.game.over:
            self.call_later(self.action_result)

    @property
    def beside(self) -> Beside:
        return Beside.END_DIALOG if self._has_dialog else super().beside

    def scene(self) -> Scene:
        shows_legend = self._is_newcomer and not self.model.game.over
        return super().scene()._replace(legend=shows_legend)

    def caption(self) -> str:
        return self.model.game.caption(brief=True)

    def status(self) -> str:
        """The words on the right of the title bar, such as "7 guesses left", or the outcome."""
        game = self.model.game
        if game.over:
            return game.progress.capitalize()
        if game.helped:
            return f"{game.guesses_left} left, with help"
        return f"{wording.count(game.guesses_left, 'guess')} left"

    def default_message(self) -> str:
        return state_of_play(self.model.game)

    def message(self) -> Content:
        """The words under the board, plus a warning if the player has just had the first help."""
        words = super().message()
        if self.model.newly_helped and not isinstance(self.model.notice, Thinking):
            return words + Content.styled(" This counts as help.", "$warning")
        return words

    async def play_row(self) -> None:
        self.model.submit()
        if self.model.game.over:
            self.action_result()

    def action_hint(self) -> None:
        self._once_help_is_agreed(super().action_hint, yes="Give a hint")

    def action_check(self) -> None:
        if self.model.checking:
            self._switch_check()
        else:
            self._once_help_is_agreed(self._switch_check, yes="Use Check")

    def action_help(self) -> None:
        from mastermind_tui.ui.play.help import help_for_game  # A late import speeds the launch.

        self.app.push_screen(help_for_game(self.model.game))

    def action_result(self) -> None:
        """Opens the end dialog."""
        from mastermind_tui.ui.play.end import EndDialog  # A late import speeds the launch.

        dialog = EndDialog(
            self.model,
            self._store,
            delay=self.board.motion_left,
            move_board_aside=lambda: self._set_has_dialog(True),
            left_column=lambda: self.room.dialog_left,
        )
        self.app.push_screen(dialog, self._dialog_closed)

    def action_restart(self) -> None:
        warning = policy.warning_before_restart(self.model.game)
        if warning:
            noun = "puzzle" if self.model.game.is_puzzle else "game"
            ask_to_give_up(self, warning, then=self._restart, what=noun)
        else:
            self._restart()

    @property
    def _wants_check(self) -> bool:
        """Whether the player's saved setting has Check on."""
        return bool(self._store.setting("check"))

    def _switch_check(self) -> None:
        super().action_check()
        self._store.remember({"check": self.model.checking})

    def _once_help_is_agreed(self, give_help: Callable[[], None], *, yes: str) -> None:
        """Calls `give_help`. If help has a cost in this game, the player must first agree to it.

        `yes` is the label of the button with which the player agrees.
        """
        warning = policy.warning_before_help(self.model.game)
        if warning:
            Question("This counts as help", warning, no="Not now", yes=yes).ask(self, give_help)
        else:
            give_help()

    def _restart(self) -> None:
        """Gives up the game if it is under way, and shows whatever comes next."""
        self.action_close_grid()
        match policy.restart(self.model, wants_check=self._wants_check):
            case policy.AfterRestart.NEW_GAME:
                self._is_newcomer = self._store.has_played_fewer_than(_GAMES_WITH_A_LEGEND)
                self.model.refresh()
            case policy.AfterRestart.RESULT:
                self.action_result()
            case policy.AfterRestart.NEXT_PUZZLE:
                standing = standing_after(self._store.puzzle_results())
                self.post_message(PlayPuzzle(standing.level))
            case policy.AfterRestart.LADDER:
                self.app.call_later(self.app.run_action, "ladder")

    def _dialog_closed(self, plays_again: bool | None) -> None:
        self._set_has_dialog(False)
        if plays_again:
            self._restart()

    def _set_has_dialog(self, has_dialog: bool) -> None:
        """Lays the screen out with or without room for the end dialog, and ends any animation.

        While the dialog is open, the board stands aside, and the words and the keys are hidden.
        """
        self._has_dialog = has_dialog
        self.set_class(has_dialog, "-ended")
        self.board.skip_motion()
        self.model.refresh()
