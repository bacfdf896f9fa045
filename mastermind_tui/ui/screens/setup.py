"""The screen on which a game is chosen."""

from textual.app import ComposeResult
from textual.binding import Binding

from mastermind_tui.game.setup import SetupModel
from mastermind_tui.ui.drawing.setup import setup_lines
from mastermind_tui.ui.drawing.spans import Line
from mastermind_tui.ui.screens.base import HELP, QUIT, STATS, THEME, BaseScreen
from mastermind_tui.ui.widgets.bars import KeyBar
from mastermind_tui.ui.widgets.canvas import Canvas


class SetupForm(Canvas):
    def __init__(self, model: SetupModel) -> None:
        super().__init__(model)
        self._model = model

    def draw(self, width: int) -> list[Line]:
        return setup_lines(self._model, width, self.size.height)


class SetupScreen(BaseScreen):
    BINDINGS = [
        Binding("enter", "default", show=False),
        Binding("n", "start", show=False),
        Binding("c,escape", "continue", show=False),
        Binding("o", "other", show=False),
        Binding("d", "daily", show=False),
        Binding("b", "breaker", show=False),
        Binding("down,tab", "move(1)", show=False),
        Binding("up,shift+tab", "move(-1)", show=False),
        Binding("right,plus", "adjust(1)", show=False),
        Binding("left,minus", "adjust(-1)", show=False),
        Binding("backspace,delete", "erase", show=False),
        STATS,
        THEME,
        HELP,
        QUIT,
    ]

    def __init__(self, model: SetupModel) -> None:
        super().__init__()
        self._model = model

    def content(self) -> ComposeResult:
        yield SetupForm(self._model)
        yield KeyBar()

    def action_type(self, character: str) -> None:
        self._model.type(character)

    def paste(self, text: str) -> None:
        self._model.paste(text)

    def action_erase(self) -> None:
        self._model.erase()

    def action_move(self, step: int) -> None:
        self._model.move(step)

    def action_visit(self, field: str) -> None:
        self._model.set(field, self._model.settings[field])

    def action_adjust(self, step: int, field: str | None = None) -> None:
        self._model.adjust(step, field)

    def action_set(self, setting: str, value: int) -> None:
        self._model.set(setting, value)

    def action_preset(self, name: str) -> None:
        self._model.choose_preset(name)

    def action_other(self) -> None:
        self._model.offer_another()

    async def action_default(self) -> None:
        await (self.action_continue() if self._model.continues else self.action_start())

    async def action_continue(self) -> None:
        if self._model.offered:
            await self.app.resume(self._model.offered)

    async def action_start(self) -> None:
        if not self._model.problem:
            await self.app.deal(self._model.rules(), self._model.code)

    async def action_daily(self) -> None:
        from mastermind_tui.game.daily import daily_game  # its hashlib would slow the launch

        await self.app.resume(daily_game(hard=bool(self._model.settings["hard"])))

    async def action_breaker(self) -> None:
        if not self._model.problem:
            await self.app.let_computer_break(self._model.rules())
