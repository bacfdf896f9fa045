"""The coach's hints, for programs that were written against a release. The game asks `coach`."""

from typing import NamedTuple

from mastermind_tui.coach.analysis.best_guess import best_guess
from mastermind_tui.coach.hints import ASK_AGAIN
from mastermind_tui.coach.thread import next_step
from mastermind_tui.game.notes import NO_NOTES
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.solver.position import Position


class Hint(NamedTuple):
    text: str
    guess: Code | None = None


class Survey(NamedTuple):
    codes: int
    numbers_by_place: list[list[int]]


def survey(rules: Rules, turns: tuple[Turn, ...]) -> Survey:
    position = Position.of(rules, turns)
    return Survey(len(position.codes), position.space.numbers_by_place(position.codes))


def fitting_codes(rules: Rules, turns: tuple[Turn, ...], most: int) -> list[Code]:
    """The codes that fit, lowest first; none if there are more than `most`."""
    return Position.of(rules, turns).listed(most)


def hint(rules: Rules, turns: tuple[Turn, ...], *, again: bool) -> Hint:
    """The first hint in a position or, `again`, the best guess."""
    if again:
        return Hint(*best_guess(rules, turns))
    return Hint(f"{next_step(rules, turns, NO_NOTES, ()).text} {ASK_AGAIN}")
