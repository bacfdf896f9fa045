"""The screen on which the game is played."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Offset

from mastermind_tui.game import wording
from mastermind_tui.game.model import GameModel
from mastermind_tui.game.state import Game
from mastermind_tui.ui.drawing.spans import Line, Span
from mastermind_tui.ui.screens.base import HELP, QUIT, STATS, THEME, BaseScreen
from mastermind_tui.ui.widgets.bars import KeyBar, TitleBar
from mastermind_tui.ui.widgets.board import Board

if TYPE_CHECKING:
    from mastermind_tui.solver.hints import Hint

_ROOM_FOR_A_HINT = 9  # lines, with the few rows that must stay in view


class BoardScreen(BaseScreen):
    """Dialogs and the coach are imported on first use, so that launch does not wait for them."""

    # The help page lists these, by their tooltips.
    BINDINGS = [
        Binding("enter", "submit", show=False, tooltip="submit the row"),
        Binding("enter", "result", "Result"),
        Binding("backspace", "erase", show=False, tooltip="erase the number before the cursor"),
        Binding("delete", "delete", show=False, tooltip="erase the number at the cursor"),
        Binding("left", "move(-1)", show=False, key_display="← →", tooltip="move the cursor"),
        Binding("right", "move(1)", show=False),
        Binding("up", "recall", show=False, tooltip="copy the previous guess"),
        Binding("pageup", "page(-1)", show=False, key_display="PgUp PgDn", tooltip="scroll"),
        Binding("pagedown", "page(1)", show=False),
        Binding("r", "restart", "Restart", tooltip="a new code, same rules"),
        Binding("n", "app.setup", "New", tooltip="the setup screen"),
        Binding("h", "hint", "Hint", tooltip="a deduction; again, the best guess"),
        Binding("c", "coach", "Coach", tooltip="show or hide what is still possible"),
        STATS,
        THEME,
        HELP,
        QUIT,
    ]

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model

    def content(self) -> ComposeResult:
        yield TitleBar(self._titles, self._model)
        yield Board(self._model)
        yield KeyBar(self._model)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "result":
            return self._model.game.over
        return not (self._model.game.over and action in ("submit", "hint", "coach"))

    def action_type(self, character: str) -> None:
        self._model.type(character)

    def paste(self, text: str) -> None:
        self._model.paste(text)

    def carry(self, number: int | None, position: Offset) -> None:
        self.query_one(Board).carry(number, position)

    def action_paint(self, place: int, number: int) -> None:
        self._model.paint(place, number)

    def action_cycle(self, place: int, step: int) -> None:
        self._model.cycle(place, step)

    def action_erase(self) -> None:
        self._model.erase()

    def action_delete(self) -> None:
        self._model.delete()

    def action_move(self, step: int) -> None:
        self._model.move(step)

    def action_recall(self) -> None:
        self._model.recall()

    def action_page(self, pages: int) -> None:
        self.query_one(Board).page(pages)

    async def action_hint(self) -> None:
        from mastermind_tui.ui.thinking import think

        if self.query_one(Board).size.height < _ROOM_FOR_A_HINT:
            await self._close_coach()
        model = self._model
        turns, again = model.game.turns, model.ask_hint()
        game, cells = model.game, model.draft.cells

        def work() -> "Hint":
            from mastermind_tui.solver.hints import hint

            return hint(game.rules, game.turns, again=again)

        def show(hint: "Hint") -> None:
            if model.game == game:
                # Whatever was typed meanwhile stays in the row.
                model.tell(hint.text, hint.guess if model.draft.cells == cells else None)

        if game.turns == turns and not game.over:  # unless another window has moved meanwhile
            model.tell("Thinking…")
            think(self, work, show)

    async def action_coach(self) -> None:
        from mastermind_tui.ui.widgets.coach import CoachPanel

        if panels := self.query(CoachPanel):
            await panels.remove()
        else:
            self._model.accept_help()
            await self.mount(CoachPanel(self._model))

    async def action_submit(self) -> None:
        self._model.submit()
        if self._model.game.over:
            await self.action_result()

    async def action_result(self) -> None:
        from mastermind_tui.ui.screens.dialogs import EndDialog

        await self._close_coach()
        await self.app.push_screen(EndDialog(self._model.game, self._deal_again))

    async def action_restart(self) -> None:
        from mastermind_tui.ui.screens.dialogs import RestartDialog

        game = self._model.game
        if game.turns and not game.over:
            await self.app.push_screen(RestartDialog(game, self._give_up))
        else:
            self._model.discard()
            await self._deal_again("A new code is hidden.")

    async def _give_up(self) -> None:
        self._model.resign()
        code = wording.digits(self._model.game.code)
        await self._deal_again(f"The code was {code}. A new code is hidden.")

    async def _deal_again(self, notice: str | None = None) -> None:
        await self._close_coach()
        self._model.start(Game.deal(self._model.game.rules), notice=notice)

    async def _close_coach(self) -> None:
        """The panel belongs to one game: left open, it would help in the next unasked."""
        await self.query("CoachPanel").remove()

    def _titles(self) -> tuple[list[Line], str]:
        game = self._model.game
        name, title = Span("Mastermind  ", "strong"), Span(game.title, "text")
        shape = wording.code_shape(game.rules)
        if not (game.day or game.rules.preset):
            title = Span("Custom, hard" if game.rules.hard else "Custom")
        status = game.progress if game.over else f"{wording.count(game.guesses_left, 'guess')} left"
        names = [[name, title, Span(f": {shape}", "muted")], [name, title], [title], [name]]
        return names, status.capitalize()
