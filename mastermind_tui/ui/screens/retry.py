"""A position from a finished game, played again. Nothing of it is stored."""

from dataclasses import replace

from textual.content import Content

from mastermind_tui.coach.ask import judge
from mastermind_tui.coach.report import Judgement
from mastermind_tui.game.model import GameModel
from mastermind_tui.game.state import Game
from mastermind_tui.ui.keys import BACK, HELP, QUIT, RESTART
from mastermind_tui.ui.screens.play import CLOSE, COACH, HINT, NOTES, PlayScreen
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.frames import heading
from mastermind_tui.ui.window import window_of


class RetryScreen(PlayScreen):
    BINDINGS = [CLOSE, BACK, RESTART, QUIT]  # Escape leaves once there is nothing to close
    KEY_BAR = (HINT, NOTES, COACH, RESTART, BACK, HELP, QUIT)
    DEFAULT_CSS = """
    RetryScreen.-narrow KeyBar #help { display: none; }
    """

    def __init__(self, game: Game, guess: int) -> None:
        """Replays the game from just before the guess with this number."""
        self._start = replace(game, turns=game.turns[: guess - 1], resigned=False)
        self._invitation = f"Find a better guess {guess}. This changes nothing in your record."
        super().__init__(GameModel(self._start))
        self.model.tell(self._invitation)

    def heading(self) -> Content:
        return heading("Try again", "" if window_of(self).narrow else self._start.caption())

    def action_restart(self) -> None:
        self.model.start(self._start, notice=self._invitation)

    async def action_submit(self) -> None:
        before = self.model.game
        if before.over:
            return
        self.model.submit()
        if (game := self.model.game) != before:
            # The board owns this job, so that a hint does not cancel it.
            think(
                self.board,
                lambda: judge(game.rules, game.turns),
                lambda judgement: self._tell(game, judgement),
            )
        if game.over:
            await self.close_panels()

    def _tell(self, game: Game, judgement: Judgement) -> None:
        if self.model.game.turns == game.turns:
            verdict = f"{judgement.verdict.capitalize()}. {judgement.reason}"
            self.model.tell(f"{verdict} {game.result}" if game.over else verdict)
