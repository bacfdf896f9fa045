"""Decides which hint comes next. The screens and plain mode both use this module.

A whole hint is a *thread* of *steps*, each of which is one piece of reasoning. It is shown in
*pages*: a step's question, and then its answer. A step is *told* once its answer has been shown.
A *mark* is a note on the board, such as a number that is crossed out.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from mastermind_tui.coach import ask
from mastermind_tui.coach.check import check, on_part
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.facts import placings, with_implied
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
    """Runs `work`, perhaps in the background, and then calls `deliver` with the result.

    `deliver` is always called on the operating-system thread that called the runner.
    """

    def __call__(self, work: Callable[[], T], deliver: Callable[[T], object], /) -> None: ...


def at_once(work: Callable[[], T], deliver: Callable[[T], object], /) -> None:
    """A runner that does the work immediately, in the foreground."""
    deliver(work())


class _HintPage(NamedTuple):
    hint: Hint
    told_count: int  # This counts the steps whose answers are on this page or an earlier one.


@dataclass
class _HintPlan:
    """A thread that has been worked out, and the player's place in it."""

    game: Game
    row: Cells
    marks: Marks  # These are the player's marks, and any that the thread has added so far.
    earlier: Sequence[Step]  # These are the steps that other threads have told in this game.
    doubt: Doubt | None  # This warning about the marks comes before the first page.
    steps: Sequence[Step]
    pages: Sequence[_HintPage]
    page_index: int = -1  # This is the index of the page shown last, or -1 before the first page.
    told_count: int = 0  # This counts the steps answered so far. Going back does not lower it.


class Hinter:
    """Puts hints into a model, and keeps the player's place in the thread."""

    def __init__(
        self,
        model: GameModel,
        run: Runner = at_once,
        *,
        on_board: bool = True,
        with_questions: bool = True,
    ) -> None:
        """Makes a hinter for the model. `run` does the slow work of finding a hint.

        `on_board` says that the player sees a board, so a hint starts from the row typed there.
        `with_questions` puts a question before each step's answer, and is ignored without a board.
        """
        self._model = model
        self._run = run
        self._on_board = on_board
        self._with_questions = with_questions and on_board
        self._plan: _HintPlan | None = None

    @property
    def told(self) -> Sequence[Step]:
        """The steps of the latest thread that have been told so far."""
        return self._plan.steps[: self._plan.told_count] if self._plan is not None else []

    @property
    def steps(self) -> Sequence[Step]:
        """All the steps of the latest thread."""
        return self._plan.steps if self._plan is not None else []

    @property
    def knows_best_guess(self) -> bool:
        """Whether the player may ask for a best guess. In a puzzle, that would be the solution."""
        return not self._model.game.is_puzzle

    def hint(self) -> None:
        """Answers a request for a hint, by checking a full row or by showing the next page.

        A full row is checked, unless the coach is already in the middle of helping.
        """
        draft = self._model.draft
        is_coach_notice_showing = isinstance(self._model.notice, Checked | Doubt | Hint)
        is_already_helping = is_coach_notice_showing or self._current_plan() is not None
        if draft.full and not is_already_helping:
            self.check(draft.guess())
        else:
            self.go_on()

    def check(self, row: Code) -> None:
        """Shows whether the full row fits the played guesses, and marks the game as helped."""
        if self._try_to_count_as_help():
            assessment = check(self._model.rules, self._model.game.turns, row)
            self._model.show(Checked(assessment.reason, row))

    def check_part(self, cells: Cells) -> None:
        """Says how a row with gaps compares with each guess's counts.

        This is for a player who has no board, since a board shows the comparison by itself.
        """
        if self._try_to_count_as_help():
            comparison_text = on_part(self._model.rules, self._model.game.turns, cells)
            self._model.show(News(comparison_text))

    def go_on(self) -> None:
        """Shows the next page of the thread.

        If there is no thread yet, or the board has changed since the thread began, a new thread is
        worked out and opened.
        """
        if not self._try_to_count_as_help():
            return
        plan = self._current_plan()
        if plan is not None:
            self._turn_to(plan, plan.page_index + 1)
            return
        model = self._model
        earlier = self._told_in_this_game()
        work = partial(
            _work_out,
            model.game,
            self._row,
            model.marks,
            earlier,
            with_questions=self._with_questions,
        )
        self._think(work, self._open)

    def go_back(self) -> None:
        """Shows the previous page of the thread.

        The board may no longer match the plan, for example when Undo has brought back an old hint.
        There is then no page to go back to, so a new thread begins instead.
        """
        plan = self._current_plan()
        if plan is not None and self._try_to_count_as_help():
            self._turn_to(plan, plan.page_index - 1)
        else:
            self.go_on()

    def best_guess(self) -> None:
        """Puts the best guess into the row, with the reason for it."""
        if self._try_to_count_as_help():
            work = partial(ask.best_guess, self._model.rules, self._model.game.turns)
            self._think(work, self._advise)

    def _advise(self, advice: tuple[str, Code]) -> None:
        words, guess = advice
        self._model.put_row(Draft.of(guess), News(words))

    def _think(self, work: Callable[[], T], deliver: Callable[[T], None]) -> None:
        """Shows the notice "Thinking", runs the work, and passes the result to `deliver`.

        If the player does anything meanwhile, another notice replaces "Thinking". The result is
        then out of date, and is dropped.
        """
        thinking = Thinking()

        def deliver_if_awaited(result: T) -> None:
            if self._model.notice is thinking:
                deliver(result)

        self._model.show(thinking)
        self._run(work, deliver_if_awaited)

    def _open(self, plan: _HintPlan) -> None:
        """Begins a new thread, by showing its warning about the marks or else its first page.

        The warning is skipped if the previous thread of this game had the same warning.
        """
        last_plan = self._plan
        was_warned = (
            last_plan is not None
            and last_plan.game.id == plan.game.id
            and last_plan.doubt == plan.doubt
        )
        self._plan = plan
        if plan.doubt is not None and not was_warned:
            self._model.show(plan.doubt)
        else:
            self._turn_to(plan, 0)

    def _turn_to(self, plan: _HintPlan, index: int) -> None:
        """Shows the page with this index, or the nearest page that exists."""
        last_index = len(plan.pages) - 1
        plan.page_index = min(max(index, 0), last_index)
        page = plan.pages[plan.page_index]
        self._model.show(page.hint)
        # Showing a page adds the facts that the page proves to the model's marks. The plan must
        # record the new marks. Otherwise `_current_plan` would think that the player had changed
        # the marks, and would abandon the thread.
        plan.marks = self._model.marks
        plan.told_count = max(plan.told_count, page.told_count)

    @property
    def _row(self) -> Cells:
        """The typed row from which a hint starts. It is empty if the player has no board."""
        return self._model.draft.cells if self._on_board else ()

    def _current_plan(self) -> _HintPlan | None:
        """The latest plan, or None if the game, the row or the marks have changed since."""
        plan = self._plan
        model = self._model
        if plan is None or plan.game.id != model.game.id or plan.game.turns != model.game.turns:
            return None
        return plan if plan.row == self._row and plan.marks == model.marks else None

    def _told_in_this_game(self) -> list[Step]:
        """The steps that earlier threads have told in this game.

        An exercise can rewind a game to an earlier turn. The old steps may then rest on guesses
        that are no longer on the board, so the result is empty.
        """
        last_plan = self._plan
        game = self._model.game
        if last_plan is None or last_plan.game.id != game.id:
            return []
        has_same_start = game.turns[: len(last_plan.game.turns)] == last_plan.game.turns
        return [*last_plan.earlier, *self.told] if has_same_start else []

    def _try_to_count_as_help(self) -> bool:
        """Marks the game as helped, and returns whether the help should still be given.

        Marking the game also saves it, and saving loads any guesses that were made in another
        window. If new guesses arrive, or the game is over, the request for help is out of date.
        """
        turns_before = self._model.game.turns
        self._model.accept_help()
        return self._model.game.turns == turns_before and not self._model.game.over


def _work_out(
    game: Game, row: Cells, marks: Marks, earlier: Sequence[Step], *, with_questions: bool
) -> _HintPlan:
    """Finds the thread of a hint, and any warning about the marks. This is the slow part."""
    # The reasoning is imported only when a hint is wanted, so that the program starts faster.
    from mastermind_tui.coach.hints.thread import thread, warranted

    rules = game.rules
    # The hint builds only on those marks that the played rows prove.
    proved = warranted(rules, game.turns, known_from(rules, marks))
    # A puzzle's hint must prove the code, by arguments within the puzzle's *grade* of difficulty.
    steps = thread(rules, game.turns, proved, row, earlier, prove=game.is_puzzle, grade=game.grade)
    implied_by_row = with_implied(rules, placings(row))
    # The proved marks are sure. What follows from the typed row is only assumed.
    shown_before_first_step = Findings(sure=proved, assumed=implied_by_row - proved)
    pages = _pages(steps, shown_before_first_step, with_questions=with_questions)
    return _HintPlan(game, row, marks, earlier, _warning_about_marks(game, marks), steps, pages)


def _warning_about_marks(game: Game, marks: Marks) -> Doubt | None:
    """A warning if the marks claim more than the played rows prove, or else None.

    A mark is *in force* unless a later mark contradicts it. The warning's text mentions only the
    marks that are in force.
    """
    from mastermind_tui.coach.hints.thread import doubt_about, warranted

    facts_in_force = [mark.fact for mark in in_force(game.rules, marks)]
    doubt = doubt_about(game.rules, game.turns, facts_in_force)
    if doubt is None:
        return None
    # The warning offers to remove every unproved mark, even a mark that is not in force. If such a
    # mark stayed, removing the later mark that contradicts it would bring it back into force.
    all_facts = [mark.fact for mark in marks]
    proved = warranted(game.rules, game.turns, frozenset(all_facts))
    unproved = tuple(fact for fact in all_facts if fact not in proved)
    return Doubt(doubt.text, unproved, doubt.rows)


def _pages(steps: Sequence[Step], start: Findings, *, with_questions: bool) -> list[_HintPage]:
    """The pages for these steps: each step's question, if wanted, and then its answer.

    A question shows the board as it was before its step, so that it gives nothing away. `start` is
    what the board shows before the first step, and a step's `findings` are what it shows after.
    """
    pages = []
    facts_before = start
    for number, step in enumerate(steps, 1):
        if with_questions and step.question:
            question = Hint(step.question, step.rows, facts_before, number, len(steps))
            pages.append(_HintPage(question, told_count=number - 1))
        answer = Hint(step.words, step.rows, step.findings, number, len(steps), step.proposal)
        pages.append(_HintPage(answer, told_count=number))
        facts_before = step.findings
    return pages
