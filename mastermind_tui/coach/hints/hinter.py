"""Which hint comes next: the one policy, for the screens and for plain mode."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from mastermind_tui.coach import ask
from mastermind_tui.coach.check import check
from mastermind_tui.coach.hints.thread import next_step
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Cells
from mastermind_tui.game.state import Kind
from mastermind_tui.reasoning.facts import Fact, marks
from mastermind_tui.reasoning.telling import Argument

T = TypeVar("T")

_THINKING = "Thinking…"


class Runner(Protocol):
    """Does slow work, on this thread or another, and delivers its result on this one."""

    def __call__(self, work: Callable[[], T], deliver: Callable[[T], object], /) -> None: ...


def at_once(work: Callable[[], T], deliver: Callable[[T], object], /) -> None:
    deliver(work())


class Hinter:
    """Puts hints into a model, and keeps the player's place in the thread."""

    def __init__(self, model: GameModel, run: Runner = at_once) -> None:
        self._model, self._run = model, run
        self.finding_step = False
        self._game = model.game
        self._told: list[Argument] = []
        self._earlier: set[Fact] = set()  # what the threads of earlier guesses proved
        self._checked: Cells = ()
        self._asked = False  # for a hint in plain mode, since the last guess

    @property
    def told(self) -> list[Argument]:
        """The steps so far, since the last guess."""
        self._follow_game()
        return self._told

    @property
    def knows_best_guess(self) -> bool:
        """Not in a puzzle, where that would be the answer."""
        return self._model.game.kind is not Kind.PUZZLE

    def hint(self) -> None:
        """The check of a full row, once, or else the next step."""
        self._follow_game()
        draft = self._model.draft
        if draft.full and draft.cells != self._checked:
            self.check(draft.guess())
        else:
            self.next_step()

    def step_then_best_guess(self) -> None:
        """The next step or, if asked a second time, the best guess. Plain mode has no `g` key."""
        self._follow_game()
        again, self._asked = self._asked, True
        if again and self.knows_best_guess:
            self.best_guess()
        else:
            self.next_step()

    def check(self, row: Code) -> None:
        if self._may_help():
            self._checked, game = row, self._model.game
            found = check(game.rules, game.turns, row)
            self._model.show_check(found.text, found.broken, row)

    def next_step(self) -> None:
        if not self._may_help():
            return
        model, game, told = self._model, self._model.game, self.told

        def tell(step: Argument) -> None:
            self.finding_step = False
            if model.game == game:
                if not (step.guess and any(each.guess for each in told)):
                    told.append(step)
                conclusion = marks(game.rules, step.facts)
                model.argue(step.text, step.rows, conclusion, step.guess, step.doubts)

        self.finding_step = True
        known = model.notes, tuple(told), frozenset(self._earlier)
        self._run(partial(next_step, game.rules, game.turns, *known), tell)

    def best_guess(self) -> None:
        if not self._may_help():
            return
        model, game, cells = self._model, self._model.game, self._model.draft.cells

        def advise(advice: tuple[str, Code]) -> None:
            text, guess = advice
            if model.game == game and model.notice.text == _THINKING:
                # Whatever was typed meanwhile stays in the row.
                model.tell(text, guess if model.draft.cells == cells else None)

        self.finding_step = False
        model.tell(_THINKING)
        self._run(partial(ask.best_guess, game.rules, game.turns), advise)

    def _may_help(self) -> bool:
        """Mark the game as helped. Saving that may show that another window has moved it on."""
        turns = self._model.game.turns
        self._model.accept_help()
        self._follow_game()
        return self._model.game.turns == turns and not self._model.game.over

    def _follow_game(self) -> None:
        before, game = self._game, self._model.game
        if (game.id, game.turns) == (before.id, before.turns):
            return
        goes_on = game.id == before.id and game.turns[: len(before.turns)] == before.turns
        proved = self._earlier.union(*(step.facts for step in self._told))
        self._game, self._told, self._checked, self._asked = game, [], (), False
        self._earlier = proved if goes_on else set()
