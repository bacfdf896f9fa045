"""The screen on which a game that counts is played."""

from textual.binding import Binding
from textual.geometry import Size

from mastermind_tui.game.model.notice import News
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.keys import HELP, NEW, QUIT, RESTART, STATS
from mastermind_tui.ui.messages import PlayPuzzle
from mastermind_tui.ui.play.message import state_of_play
from mastermind_tui.ui.play.screen import CHECK, HINT, NOTES, PlayScreen
from mastermind_tui.ui.screens.question import ask_to_give_up
from mastermind_tui.ui.widgets.board.scene import Scene
from mastermind_tui.ui.window import window_of

_RESULT = Binding("enter", "result", "Result", key_display="Enter")
_GAMES_WITH_A_LEGEND = 3
_DIALOG, _DIALOG_OVERHANG = 28, 9  # The end dialog needs these columns beside or over the counts.


class BoardScreen(PlayScreen):
    DEFAULT_CSS = """
    BoardScreen {
        #message { min-height: 2; }
        &.-ended #below, &.-ended KeyBar, &.-ended TitleBar { visibility: hidden; }
        &.-ended.-widest TitleBar { visibility: visible; }
    }
    """
    BINDINGS = [_RESULT, *PlayScreen.BINDINGS, RESTART, NEW, STATS, QUIT]
    KEY_BAR = (_RESULT, HINT, CHECK, NOTES, RESTART, NEW, HELP, QUIT)

    def __init__(self, model: GameModel, store: Store) -> None:
        self._store, self._has_dialog = store, False
        self._prepare(model)
        super().__init__(model)

    def on_mount(self) -> None:
        if self.model.game.over:
            self.call_later(self.action_result)

    def scene(self) -> Scene:
        return super().scene()._replace(legend=self._is_newcomer and not self.model.game.over)

    def room(self) -> Size:
        """If it has no room beside them, the end dialog covers the counts, but never the pegs."""
        room, is_beside = super().room(), self._has_dialog and window_of(self).wide
        spare = room.width - self.board.geometry(room).size.width if is_beside else 0
        return room - ((_DIALOG if spare >= _DIALOG else _DIALOG_OVERHANG) * is_beside, 0)

    def caption(self) -> str:
        return self.model.game.caption(brief=True)

    def status(self) -> str:
        game = self.model.game
        if game.over:
            return game.progress.capitalize()
        if game.helped:
            return f"{game.guesses_left} left, with help"
        return f"{wording.count(game.guesses_left, 'guess')} left"

    def routine(self) -> str:
        return state_of_play(self.model.game)

    async def play_row(self) -> None:
        self.model.submit()
        if self.model.game.over:
            self.action_result()

    def action_check(self) -> None:
        super().action_check()
        self._store.remember({"check": self.model.checking})

    def action_result(self) -> None:
        from mastermind_tui.ui.play.end import EndDialog  # Launch does not need it.

        def make_way() -> range:
            self._set_ended(True)
            left, geometry = self.query_one("#table").styles.margin.left, self.board.geometry()
            return range(left + geometry.counts_start, left + geometry.size.width)

        def go_on(again: bool | None) -> None:
            self._set_ended(False)
            if again:
                self._restart()

        dialog = EndDialog(self.model, self._store, self.board.motion_left, make_way)
        self.app.push_screen(dialog, go_on)

    def action_restart(self) -> None:
        game = self.model.game
        if game.over or game.interchangeable:
            self._restart()
        else:
            ask_to_give_up(self, _consequence(game), then=self._restart)

    def _restart(self) -> None:
        game, news = self.model.game, "A new code is hidden."
        if game.kind is not GameKind.RANDOM:
            news = "A random code is hidden, under the same rules."
        if game.turns and not game.over:
            self.model.give_up()
            news = f"The code was {wording.digits(game.code)}. {news}"
        elif not game.over:
            self.model.give_up()
        if not game.is_puzzle:
            self.action_end_notes()
            as_expected = game.over and game.kind is GameKind.RANDOM
            self.model.start(Game.deal(game.rules), notice=None if as_expected else News(news))
            self._prepare(self.model)
            self.model.refresh()
        elif game.over:
            self.post_message(PlayPuzzle(game.level))
        else:
            self.action_result()

    def _set_ended(self, has_dialog: bool) -> None:
        """The words and the keys are hidden while the end dialog is open."""
        self._has_dialog = has_dialog
        self.set_class(has_dialog, "-ended")
        self.board.skip_motion()
        self.model.refresh()

    def _prepare(self, model: GameModel) -> None:
        """Check stays on from the last game, but never spoils one that was begun without help."""
        game = model.game
        may_stay_on = game.kind in (GameKind.RANDOM, GameKind.FRIEND) and (
            game.helped or not game.turns
        )
        model.checking = may_stay_on and bool(self._store.setting("check"))
        self._is_newcomer = self._store.has_ended_fewer_than(_GAMES_WITH_A_LEGEND)


def _consequence(game: Game) -> str:
    if game.is_puzzle:
        return "Giving up shows the code, and the puzzle counts as missed."
    if not game.turns:
        return "Restarting swaps this code for a random one."
    made = wording.count(len(game.turns), "guess")
    cost = " and counts as a loss" if game.counted else ""
    warning = f"You have made {made}. Giving up shows the code{cost}."
    return f"{warning} The daily has no second try." if game.kind is GameKind.DAILY else warning
