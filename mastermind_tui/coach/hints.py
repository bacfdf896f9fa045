"""Which hint comes next: the one policy, for the screens and for plain mode."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from mastermind_tui.coach import ask
from mastermind_tui.game.kind import Kind
from mastermind_tui.game.model import GameModel
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.reasoning.hints import Argument, next_step, reasoned_hint

T = TypeVar("T")

ASK_AGAIN = "Ask again for the best guess."


class Runner(Protocol):
    """Does slow work, on this thread or another, and delivers its result on this one."""

    def __call__(self, work: Callable[[], T], deliver: Callable[[T], object], /) -> None: ...


def at_once(work: Callable[[], T], deliver: Callable[[T], object], /) -> None:
    deliver(work())


def first_hint(rules: Rules, turns: tuple[Turn, ...]) -> str:
    return reasoned_hint(rules, turns).text


def give_hint(model: GameModel, run: Runner = at_once) -> None:
    """Put the next hint in the model, unless the game moves on meanwhile."""
    turns, again = model.game.turns, model.ask_hint()
    game, cells = model.game, model.draft.cells
    if game.turns != turns or game.over:  # another window had moved
        return
    notes, known = model.notes, model.notes | model.concluded

    def advise(advice: tuple[str, Code]) -> None:
        text, guess = advice
        if model.game == game:
            # Whatever was typed meanwhile stays in the row.
            model.tell(text, guess if model.draft.cells == cells else None)

    def argue(argument: Argument) -> None:
        if model.game == game:
            model.argue(argument.text, argument.rows, argument.crossed)

    if game.kind is Kind.PUZZLE:
        run(lambda: next_step(game.rules, turns, known), argue)
    elif again:
        model.tell("Thinking…")
        run(lambda: ask.best_guess(game.rules, turns), advise)
    else:
        run(lambda: reasoned_hint(game.rules, turns, notes), argue)
