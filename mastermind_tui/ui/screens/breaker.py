"""The screen on which the computer breaks the player's code."""

from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.worker import Worker, WorkerCancelled

from mastermind_tui.game import wording
from mastermind_tui.game.breaker import BreakerModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.ui.drawing.spans import Line, Span
from mastermind_tui.ui.screens.base import HELP, QUIT, THEME, BaseScreen
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.bars import KeyBar, TitleBar
from mastermind_tui.ui.widgets.breaker import BreakerBoard

_Move = tuple[tuple[Turn, ...], Code | None, str]  # the arguments of `BreakerModel.advance`


class BreakerScreen(BaseScreen):
    BINDINGS = [
        Binding("enter", "answer", show=False),
        Binding("backspace,delete", "erase", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("u", "undo", "Undo"),
        Binding("r", "restart", "Restart"),
        Binding("n", "app.setup", "New"),
        THEME,
        HELP,
        QUIT,
    ]

    def __init__(self, model: BreakerModel) -> None:
        super().__init__()
        self._model = model
        self._thinking: Worker[None] | None = None

    def content(self) -> ComposeResult:
        yield TitleBar(self._titles, self._model)
        yield BreakerBoard(self._model)
        yield KeyBar()

    def on_mount(self) -> None:
        self.action_restart()

    def action_type(self, character: str) -> None:
        self._model.type(character)

    def paste(self, text: str) -> None:
        self._model.type(text)

    def action_count(self, question: int, count: int) -> None:
        self._model.set(question, count)

    def action_erase(self) -> None:
        self._model.erase()

    def action_page(self, pages: int) -> None:
        self.query_one(BreakerBoard).page(pages)

    def action_restart(self) -> None:
        self._model.reset()
        self._move_after(())

    async def action_answer(self) -> None:
        typed_ahead = await self._caught_up()
        if typed_ahead and self._model.refusal:  # the guess that it was meant for never came
            self._model.erase_counts(self._model.refusal)
        elif turns := self._model.answer():
            self._move_after(turns)

    async def action_undo(self) -> None:
        await self._caught_up()
        self._model.take_back()

    async def _caught_up(self) -> bool:
        """Wait for the guess that is being worked out. False if there is none."""
        if self._thinking is None or self._thinking.is_finished:
            return False
        with suppress(WorkerCancelled):
            await self._thinking.wait()
        return True

    def _move_after(self, turns: tuple[Turn, ...]) -> None:
        self._thinking = think(self, partial(_next_move, self._model.rules, turns), self._show)

    def _show(self, move: _Move | Refusal) -> None:
        if isinstance(move, Refusal):
            self._model.refuse(f"{move} Answer again, or undo.")
        else:
            self._model.advance(*move)

    def _titles(self) -> tuple[list[Line], str]:
        rules = self._model.rules
        name, shape = (
            Span("Computer breaks", "strong"),
            Span(f"  {wording.code_shape(rules)}", "muted"),
        )
        left = wording.count(rules.guesses - len(self._model.turns), "guess")
        return [[name, shape], [name]], "" if self._model.over else f"{left} left"


def _next_move(rules: Rules, turns: tuple[Turn, ...]) -> _Move | Refusal:
    from mastermind_tui.solver.conflicts import checked_position
    from mastermind_tui.solver.strategy import best

    try:
        position = checked_position(rules, turns)
    except Refusal as refusal:
        return refusal
    if position.over:
        return turns, None, ""
    answer = best(position)
    return (
        turns,
        answer.guess,
        f"{wording.codes_fit(len(position.codes))}. This guess is {answer.label} best.",
    )
