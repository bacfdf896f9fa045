"""Which hint comes next: the one policy, for the screens and for plain mode.

A whole hint is a thread of steps. It is shown in pages: a step's question, and then its answer.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from mastermind_tui.coach import ask
from mastermind_tui.coach.check import check, on_part
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.facts import closure, placings
from mastermind_tui.game.marks.marking import Marks, in_force, known_from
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


class _HintPage(NamedTuple):
    hint: Hint
    steps_told: int  # How many steps have been answered, once this page has shown.


@dataclass
class _HintPlan:
    """A thread that has been worked out, and the player's place in it."""

    game: Game
    row: Cells
    marks: Marks  # As the thread has left them.
    earlier: Sequence[Step]  # The steps that other threads have told in this game.
    doubt: Doubt | None  # A warning about the marks, which comes before the first page.
    steps: Sequence[Step]
    pages: Sequence[_HintPage]
    page: int = -1  # The index of the page that was shown last.
    steps_told: int = 0  # Going back does not lower this.


class Hinter:
    """Puts hints into a model, and keeps the player's place in the thread."""

    def __init__(
        self, model: GameModel, run: Runner = at_once, *, on_board: bool = True, asks: bool = True
    ) -> None:
        """A hint `on_board` starts from the player's row. One that `asks` does so at each step."""
        self._model = model
        self._run = run
        self._on_board = on_board
        self._asks = asks and on_board
        self._plan: _HintPlan | None = None

    @property
    def told(self) -> Sequence[Step]:
        """The steps of the latest thread that have been told so far."""
        return self._plan.steps[: self._plan.steps_told] if self._plan else []

    @property
    def steps(self) -> Sequence[Step]:
        """All the steps of the latest thread."""
        return self._plan.steps if self._plan else []

    @property
    def knows_best_guess(self) -> bool:
        """In a puzzle, the best guess would be the solution."""
        return not self._model.game.is_puzzle

    def hint(self) -> None:
        """Checks a full row, unless the coach has just spoken of it. Otherwise it goes on."""
        draft = self._model.draft
        has_spoken = isinstance(self._model.notice, Checked | Doubt | Hint)
        if draft.full and not has_spoken and not self._current_plan():
            self.check(draft.guess())
        else:
            self.go_on()

    def check(self, row: Code) -> None:
        if self._begin_helping():
            assessment = check(self._model.rules, self._model.game.turns, row)
            self._model.show(Checked(assessment.reason, row))

    def check_part(self, cells: Cells) -> None:
        """Tells each guess's tally for a row with gaps, where there is no board to show it."""
        if self._begin_helping():
            self._model.show(News(on_part(self._model.rules, self._model.game.turns, cells)))

    def go_on(self) -> None:
        """Shows the next page of the thread, or the first of a new one if the board has changed."""
        if not self._begin_helping():
            return
        plan = self._current_plan()
        if plan:
            self._turn_to(plan, plan.page + 1)
            return
        model = self._model
        earlier = self._told_in_this_game()
        work = partial(_work_out, model.game, self._row, model.marks, earlier, asks=self._asks)
        self._think(work, self._open)

    def go_back(self) -> None:
        """Shows the page before. A hint that Undo has brought back starts afresh instead."""
        plan = self._current_plan()
        if plan and self._begin_helping():
            self._turn_to(plan, plan.page - 1)
        else:
            self.go_on()

    def best_guess(self) -> None:
        if self._begin_helping():
            work = partial(ask.best_guess, self._model.rules, self._model.game.turns)
            self._think(work, self._advise)

    def _advise(self, advice: tuple[str, Code]) -> None:
        words, guess = advice
        self._model.put_row(Draft.of(guess), News(words))

    def _think(self, work: Callable[[], T], deliver: Callable[[T], None]) -> None:
        """Does the work. Its result is dropped if the player has done anything meanwhile."""
        thinking = Thinking()

        def deliver_if_awaited(result: T) -> None:
            if self._model.notice is thinking:
                deliver(result)

        self._model.show(thinking)
        self._run(work, deliver_if_awaited)

    def _open(self, plan: _HintPlan) -> None:
        """Begins a new thread. A warning about the marks comes first, but is not repeated."""
        last = self._plan
        was_warned = last is not None and last.game.id == plan.game.id and last.doubt == plan.doubt
        self._plan = plan
        if plan.doubt and not was_warned:
            self._model.show(plan.doubt)
        else:
            self._turn_to(plan, 0)

    def _turn_to(self, plan: _HintPlan, index: int) -> None:
        plan.page = min(max(index, 0), len(plan.pages) - 1)
        page = plan.pages[plan.page]
        self._model.show(page.hint)
        plan.marks = self._model.marks
        plan.steps_told = max(plan.steps_told, page.steps_told)

    @property
    def _row(self) -> Cells:
        return self._model.draft.cells if self._on_board else ()

    def _current_plan(self) -> _HintPlan | None:
        """The latest plan, if the board is still as its thread left it."""
        plan = self._plan
        model = self._model
        if plan is None or plan.game.id != model.game.id or plan.game.turns != model.game.turns:
            return None
        return plan if plan.row == self._row and plan.marks == model.marks else None

    def _told_in_this_game(self) -> list[Step]:
        last = self._plan
        game = self._model.game
        if last is None or last.game.id != game.id:
            return []
        has_same_start = game.turns[: len(last.game.turns)] == last.game.turns
        return [*last.earlier, *self.told] if has_same_start else []

    def _begin_helping(self) -> bool:
        """Marks the game as helped. It is False if saving that shows the game to have moved on."""
        turns = self._model.game.turns
        self._model.accept_help()
        return self._model.game.turns == turns and not self._model.game.over


def _work_out(
    game: Game, row: Cells, marks: Marks, earlier: Sequence[Step], *, asks: bool
) -> _HintPlan:
    """The slow part of a hint: its thread, and any warning about the marks."""
    from mastermind_tui.coach.hints.thread import thread, warranted  # Launch needs none of it.

    rules = game.rules
    proved = warranted(rules, game.turns, known_from(rules, marks))
    typed = closure(rules, placings(row))
    steps = thread(rules, game.turns, proved, row, earlier, prove=game.is_puzzle, grade=game.grade)
    pages = _pages(steps, Findings(sure=proved, assumed=typed - proved), asks=asks)
    return _HintPlan(game, row, marks, earlier, _doubt(game, marks), steps, pages)


def _doubt(game: Game, marks: Marks) -> Doubt | None:
    """The warning about the marks in force that go further than the rows do, if any does."""
    from mastermind_tui.coach.hints.thread import doubt_about, warranted

    facts_in_force = [mark.fact for mark in in_force(game.rules, marks)]
    doubt = doubt_about(game.rules, game.turns, facts_in_force)
    if doubt is None:
        return None
    # Taking those back must not uncover a hidden mark that goes too far as well.
    facts = [mark.fact for mark in marks]
    proved = warranted(game.rules, game.turns, frozenset(facts))
    return Doubt(doubt.text, tuple(fact for fact in facts if fact not in proved), doubt.rows)


def _pages(steps: Sequence[Step], start: Findings, *, asks: bool) -> list[_HintPage]:
    """A question shows the board as it was before its step, so that it gives nothing away."""
    pages = []
    before = start
    for number, step in enumerate(steps, 1):
        if asks and step.question:
            question = Hint(step.question, step.rows, before, number, len(steps))
            pages.append(_HintPage(question, steps_told=number - 1))
        answer = Hint(step.words, step.rows, step.findings, number, len(steps), step.proposal)
        pages.append(_HintPage(answer, steps_told=number))
        before = step.findings
    return pages
