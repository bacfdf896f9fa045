"""The dialogs that open over the board."""

from collections.abc import Awaitable, Callable

from textual.binding import Binding

from mastermind_tui.game import wording
from mastermind_tui.game.share import share_text
from mastermind_tui.game.state import Game
from mastermind_tui.ui.drawing.pieces import chips
from mastermind_tui.ui.drawing.spans import (
    Line,
    centred,
    centred_text,
    space,
    stacked,
    thick,
    width_of,
    wrapped,
)
from mastermind_tui.ui.screens.base import QUIT
from mastermind_tui.ui.screens.overlays import Dialog
from mastermind_tui.ui.screens.review import ReviewPage

_SHARE_FRAME = 11  # the most lines that the dialog adds to its text


class GameDialog(Dialog):
    """A dialog about a game, with one action that closes it and carries on."""

    def __init__(self, game: Game, proceed: Callable[[], Awaitable[None]]) -> None:
        super().__init__()
        self._game, self._proceed = game, proceed

    async def action_proceed(self) -> None:
        await self.action_close()
        await self._proceed()


class EndDialog(GameDialog):
    BINDINGS = [
        Binding("r", "proceed", "Play again"),
        Binding("v", "review", "Review"),
        Binding("c", "share", "Share"),
        Binding("n", "app.setup", "Change settings"),
        Binding("escape", "close", "View the board"),
        Binding("s", "app.statistics", show=False),
        Binding("question_mark", "app.help", show=False),
        QUIT,
    ]

    def body(self, width: int) -> list[Line]:
        game = self._game
        sentence = centred_text(game.result, width, "good" if game.won else "strong")
        if self.has_class("-wide") and self.has_class("-tall"):
            return stacked([sentence, thick(centred(chips(game.code, 7), width))])
        return stacked([sentence, [centred(chips(game.code), width)]])

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewPage(self._game))

    async def action_share(self) -> None:
        text = share_text(self._game)
        self.app.share(text)
        await self.app.push_screen(ShareDialog(text))


class ShareDialog(Dialog):
    """Shows what was copied, since some terminals ignore a request to copy."""

    BINDINGS = [
        Binding("escape", "close", "Back"),
        Binding("m", "more", "More"),
        Binding("q", "app.quit", show=False),
    ]

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "more" or self.app.size.height < self._text.count("\n") + _SHARE_FRAME

    def action_more(self) -> None:
        self.action_page(1)

    def body(self, width: int) -> list[Line]:
        lines = [part for line in self._text.splitlines() for part in wrapped(line, width)]
        indent = space((width - max(map(width_of, lines))) // 2)
        note = centred_text("Copied, and printed again when you quit.", width, "accent")
        return stacked([note, [[indent, *line] for line in lines]])


class RestartDialog(GameDialog):
    BINDINGS = [
        Binding("y", "proceed", "Restart"),
        Binding("n,escape", "close", "Keep playing"),
        Binding("q", "app.quit", show=False),
    ]

    def body(self, width: int) -> list[Line]:
        made = wording.count(len(self._game.turns), "guess")
        warning = f"You have made {made}. Restarting shows the code and counts as a loss."
        if self._game.day:
            warning += " The daily has no second try."
        return stacked(
            [centred_text("Give up this game?", width, "strong"), centred_text(warning, width)]
        )
