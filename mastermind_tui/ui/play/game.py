"""The screen on which a game that counts is played."""

from textual.binding import Binding

from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.state import Game, Kind
from mastermind_tui.game.text import wording
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.keys import HELP, NEW, QUIT, RESTART, STATS
from mastermind_tui.ui.messages import Deal, PlayPuzzle
from mastermind_tui.ui.play.end import EndDialog, Next
from mastermind_tui.ui.play.screen import COACH, HINT, NOTES, PlayScreen
from mastermind_tui.ui.screens.question import ask_to_give_up

_RESULT = Binding("enter", "result", "Result", key_display="Enter")


class BoardScreen(PlayScreen):
    DEFAULT_CSS = """
    BoardScreen.-ended {
        #side, #below, KeyBar { visibility: hidden; }
    }
    """
    BINDINGS = [_RESULT, Binding("enter", "submit"), RESTART, NEW, STATS, QUIT]
    KEY_BAR = (_RESULT, HINT, NOTES, COACH, RESTART, NEW, STATS, HELP, QUIT)

    def __init__(self, model: GameModel, store: Store) -> None:
        super().__init__(model)
        self._store = store

    def on_mount(self) -> None:
        if self.model.game.over:
            self.call_later(self.action_result)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "result":
            return self.model.game.over
        return super().check_action(action, parameters)

    async def play_row(self) -> None:
        self.model.submit()
        if self.model.game.over:
            await self.action_result()

    async def action_result(self) -> None:
        async def go_on(choice: Next | None) -> None:
            self._make_way(False)
            if choice is Next.AGAIN:
                await self._restart()
            elif choice is Next.CLASSIC:
                self.post_message(Deal(PRESETS["classic"]))

        await self.close_panels()
        game, board = self.model.game, self.board
        dialog = EndDialog(
            game, self._store, after=board.motion_left, on_shown=lambda: self._make_way(True)
        )
        self.app.push_screen(dialog, go_on)

    async def action_restart(self) -> None:
        game = self.model.game
        if game.over or game.interchangeable:
            await self._restart()
        else:
            ask_to_give_up(self, _consequence(game), then=self._restart)

    async def _restart(self) -> None:
        game, notice = self.model.game, "A new code is hidden."
        if game.kind is not Kind.RANDOM:
            notice = "A random code is hidden, under the same rules."
        if game.turns and not game.over:
            self.model.resign()
            notice = f"The code was {wording.digits(game.code)}. {notice}"
        elif not game.over:
            self.model.discard()
        if game.kind is not Kind.PUZZLE:
            await self.close_panels()
            as_expected = game.over and game.kind is Kind.RANDOM
            self.model.start(Game.deal(game.rules), notice="" if as_expected else notice)
        elif game.over:
            self.post_message(PlayPuzzle(str(game.grade)))
        else:
            await self.action_result()

    def _make_way(self, for_dialog: bool) -> None:
        """Hide all but the rows while the end dialog is open."""
        self.set_class(for_dialog, "-ended")
        self.board.skip_motion()
        self.board.labelled = not for_dialog


def _consequence(game: Game) -> str:
    if game.kind is Kind.PUZZLE:
        return "Giving up shows the code, and the puzzle counts as missed."
    if not game.turns:
        return "Restarting swaps this code for a random one."
    made = wording.count(len(game.turns), "guess")
    cost = " and counts as a loss" if game.counted else ""
    warning = f"You have made {made}. Giving up shows the code{cost}."
    return f"{warning} The daily has no second try." if game.kind is Kind.DAILY else warning
