"""Which hint comes next: the one policy, for the screens and for plain mode."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol, TypeVar

from mastermind_tui.coach import ask
from mastermind_tui.coach.check import check
from mastermind_tui.coach.hints.thread import sure_of, thread, warning
from mastermind_tui.game.facts import Fact, closure
from mastermind_tui.game.model.notice import Findings, Notice
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.notes import Notes
from mastermind_tui.game.rules import Code
from mastermind_tui.game.state import Game, Kind
from mastermind_tui.reasoning.links import Step

T = TypeVar("T")

_THINKING = "Thinking…"


class Runner(Protocol):
    """Does slow work, on this thread or another, and delivers its result on this one."""

    def __call__(self, work: Callable[[], T], deliver: Callable[[T], object], /) -> None: ...


def at_once(work: Callable[[], T], deliver: Callable[[T], object], /) -> None:
    deliver(work())


@dataclass
class _Place:
    """Where the player is in the thread for one guess."""

    game: Game
    earlier: list[Step] = field(default_factory=list)  # told before earlier guesses
    start: frozenset[Fact] = frozenset()  # what was sure before the first step
    steps: list[Step] = field(default_factory=list)  # planned at the first hint
    shown: int = 0  # the number of the step that was shown last
    furthest: int = 0
    doubted: set[Fact] = field(default_factory=set)
    asked_in_plain_mode: bool = False


class Hinter:
    """Puts hints into a model, and keeps the player's place in the thread."""

    def __init__(self, model: GameModel, run: Runner = at_once) -> None:
        self._model, self._run = model, run
        self.finding_step = False
        self._row_when_asked = model.draft
        self._last_place = _Place(model.game)

    @property
    def typed_since_asking(self) -> bool:
        return self._model.draft != self._row_when_asked

    @property
    def told(self) -> list[Step]:
        """The steps of this thread, up to the one that was shown last."""
        return self._place.steps[: self._place.shown]

    @property
    def knows_best_guess(self) -> bool:
        """Not in a puzzle, where that would be the answer."""
        return self._model.game.kind is not Kind.PUZZLE

    def hint(self) -> None:
        """The check of a full row or, if the coach has just spoken of that row, the next step."""
        draft, notice = self._model.draft, self._model.notice
        if draft.full and not (notice.fresh and notice.rows is not None):
            self.check(draft.guess())
        else:
            self.next_step()

    def step_then_best_guess(self) -> None:
        """The next step or, if asked a second time, the best guess. Plain mode has no `g` key."""
        again, self._place.asked_in_plain_mode = self._place.asked_in_plain_mode, True
        if again and self.knows_best_guess:
            self.best_guess()
        else:
            self.next_step()

    def check(self, row: Code) -> None:
        if self._may_help():
            found = check(self._model.rules, self._model.game.turns, row)
            self._model.show(Notice(found.text, found.broken, checked=row))

    def next_step(self) -> None:
        """Show the next step. Marks that go too far are warned of first, and once."""
        if not self._may_help():
            return
        place, notes = self._place, self._model.notes

        def tell(doubt: Step | None) -> None:
            self.finding_step = False
            if place is not self._place or self._model.game.over:
                return
            if doubt and not place.doubted.issuperset(doubt.doubts):
                place.doubted.update(doubt.doubts)
                self._model.show(Notice(doubt.words, frozenset(), doubted=doubt.doubts))
            else:
                # A row that was typed meanwhile must not be hidden behind the step's own.
                self._show(
                    min(place.shown + 1, len(place.steps)), fresh=not self.typed_since_asking
                )

        self.finding_step, self._row_when_asked = True, self._model.draft
        self._run(partial(_prepare, place, notes), tell)

    def step_back(self) -> None:
        self._show(max(self._place.shown - 1, 1))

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

    def _show(self, number: int, *, fresh: bool = True) -> None:
        place, rules = self._place, self._model.rules
        place.shown, place.furthest = number, max(place.furthest, number)
        sure, assumed = place.start, frozenset[Fact]()
        for step in self.told:
            facts = closure(rules, step.facts)
            sure, assumed = (sure, assumed | facts) if step.assumed else (sure | facts, frozenset())
        findings = Findings(sure, assumed)
        self._model.show(Notice(step.words, step.rows, findings, proposal=step.guess, fresh=fresh))

    def _may_help(self) -> bool:
        """Mark the game as helped. Saving that may show that another window has moved it on."""
        turns = self._model.game.turns
        self._model.accept_help()
        return self._model.game.turns == turns and not self._model.game.over

    @property
    def _place(self) -> _Place:
        """A guess starts a new thread. What was told carries over, but never to another game."""
        last, game = self._last_place, self._model.game
        if (game.id, game.turns) != (last.game.id, last.game.turns):
            goes_on = (
                game.id == last.game.id and game.turns[: len(last.game.turns)] == last.game.turns
            )
            self._last_place = _Place(
                game, last.earlier + last.steps[: last.furthest] if goes_on else []
            )
        return self._last_place


def _prepare(place: _Place, notes: Notes) -> Step | None:
    """The slow part: plans the thread if that is still to do, and returns any warning."""
    rules, turns = place.game.rules, place.game.turns
    if not place.steps:
        place.start = sure_of(rules, turns, notes, place.earlier)
        place.steps = thread(rules, turns, notes, place.earlier)
    return warning(rules, turns, notes)
