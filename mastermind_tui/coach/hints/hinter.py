"""Which hint comes next: the one policy, for the screens and for plain mode."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Protocol, TypeVar

from mastermind_tui.coach import ask
from mastermind_tui.coach.check import check
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.facts import closure, placings
from mastermind_tui.game.marks.marking import Marks, noted
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.model.notice import Checked, Doubt, Hint, News, Thinking
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells
from mastermind_tui.game.state import Game

if TYPE_CHECKING:
    from mastermind_tui.reasoning.steps import Step

T = TypeVar("T")


class Runner(Protocol):
    """Does slow work, on this thread or another, and delivers its result on this one."""

    def __call__(self, work: Callable[[], T], deliver: Callable[[T], object], /) -> None: ...


def at_once(work: Callable[[], T], deliver: Callable[[T], object], /) -> None:
    deliver(work())


@dataclass
class _Plan:
    """A thread, what it started from, and the player's place in it."""

    game: Game
    row: Cells = ()
    notes: Marks = ()
    earlier: list[Step] = field(default_factory=list)  # Those that other threads have told.
    doubt: Doubt | None = None
    steps: list[Step] = field(default_factory=list)
    pages: list[tuple[Hint, int]] = field(default_factory=list)  # With the steps answered.
    page: int = -1
    told: int = 0  # The most steps that have been told, whatever the player went back to.


class Hinter:
    """Puts hints into a model, and keeps the player's place in the thread."""

    def __init__(self, model: GameModel, run: Runner = at_once, *, on_board: bool = True) -> None:
        """With no board, it asks no questions, and there is no row to start from."""
        self._model, self._run, self._on_board = model, run, on_board
        self._plan = _Plan(model.game)

    @property
    def told(self) -> list[Step]:
        return self._plan.steps[: self._plan.told]

    @property
    def knows_best_guess(self) -> bool:
        """In a puzzle, the best guess would be the solution."""
        return not self._model.game.is_puzzle

    def hint(self) -> None:
        """Checks a full row, unless the coach has just spoken of it. Otherwise it goes on."""
        draft, notice = self._model.draft, self._model.notice
        if draft.full and not (isinstance(notice, Checked | Doubt | Hint) or self._is_current):
            self.check(draft.guess())
        else:
            self.go_on()

    def check(self, row: Code) -> None:
        if self._may_help():
            grade = check(self._model.rules, self._model.game.turns, row)
            self._model.show(Checked(grade.reason, row))

    def go_on(self) -> None:
        """Shows the next page of the thread, or of a new one if the board has changed."""
        if not self._may_help():
            return
        model, last = self._model, self._plan
        if self._is_current:
            self._turn_to(last.page + 1)
            return

        def begin(plan: _Plan) -> None:
            self._plan = plan
            if plan.doubt and not (last.game.id == game.id and last.doubt == plan.doubt):
                model.show(plan.doubt)
            else:
                self._turn_to(0)

        game = model.game
        goes_on = game.id == last.game.id and game.turns[: len(last.game.turns)] == last.game.turns
        plan = _Plan(game, self._row, model.notes, (last.earlier + self.told) * goes_on)
        self._think(partial(_worked_out, plan, asks=self._on_board), begin)

    def go_back(self) -> None:
        self._turn_to(self._plan.page - 1)

    def best_guess(self) -> None:
        def advise(advice: tuple[str, Code]) -> None:
            self._model.show(News(advice[0]), Draft.of(advice[1]))

        if self._may_help():
            self._think(partial(ask.best_guess, self._model.rules, self._model.game.turns), advise)

    def _think(self, work: Callable[[], T], deliver: Callable[[T], None]) -> None:
        """The result is dropped if the player has done anything meanwhile."""

        def deliver_if_awaited(result: T) -> None:
            if self._model.notice is thinking:
                deliver(result)

        self._model.show(thinking := Thinking())
        self._run(work, deliver_if_awaited)

    def _turn_to(self, page: int) -> None:
        plan = self._plan
        plan.page = min(max(page, 0), len(plan.pages) - 1)
        hint, told = plan.pages[plan.page]
        self._model.show(hint)
        plan.notes, plan.told = self._model.notes, max(plan.told, told)

    @property
    def _row(self) -> Cells:
        return self._model.draft.cells if self._on_board else ()

    @property
    def _is_current(self) -> bool:
        """Whether the board is as the thread left it."""
        plan, game = self._plan, self._model.game
        board = game.id, game.turns, self._row, self._model.notes
        return bool(plan.pages) and board == (plan.game.id, plan.game.turns, plan.row, plan.notes)

    def _may_help(self) -> bool:
        """Marks the game as helped. Saving that may show that another window has moved it on."""
        turns = self._model.game.turns
        self._model.accept_help()
        return self._model.game.turns == turns and not self._model.game.over


def _worked_out(plan: _Plan, *, asks: bool) -> _Plan:
    """The slow part: it fills in the thread, and any warning about the marks."""
    from mastermind_tui.coach.hints.thread import thread, warning, warranted  # Launch needs none.

    rules, turns, grade = plan.game.rules, plan.game.turns, plan.game.grade
    known = warranted(rules, turns, noted(rules, plan.notes))
    typed = closure(rules, placings(plan.row))
    plan.doubt = warning(rules, turns, plan.notes)
    plan.steps = thread(rules, turns, known, plan.row, plan.earlier, prove=bool(grade), grade=grade)
    plan.pages = list(_pages(plan.steps, Findings(known, typed - known), asks=asks))
    return plan


def _pages(steps: Sequence[Step], before: Findings, *, asks: bool) -> Iterator[tuple[Hint, int]]:
    """A question shows the board as it was before its step, so that it gives nothing away."""
    for number, step in enumerate(steps, 1):
        if asks and step.question:
            yield Hint(step.question, step.rows, before, number, len(steps)), number - 1
        yield Hint(step.words, step.rows, step.findings, number, len(steps), step.proposal), number
        before = step.findings
