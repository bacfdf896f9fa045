"""On a 32-bit Python, NumPy's default integer is int32. Here the solver is made to see it so."""

import sys
from functools import partial

import numpy as np
import pytest

from mastermind_tui.game.rules import Rules
from mastermind_tui.solver.cost import least_costs
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.space import space_for
from mastermind_tui.solver.strategy import best_with, knuth
from tests.support.games import CLASSIC, QUICK, SUPER, clues

MAKERS_OF_DEFAULT_INTEGERS = {"arange", "array", "bincount", "flatnonzero", "full"}


class NarrowNumPy:
    intp = np.int32

    def __getattr__(self, name):
        found = getattr(np, name)
        return partial(narrowed, found) if name in MAKERS_OF_DEFAULT_INTEGERS else found


def narrowed(make, *arguments, **options):
    made = make(*arguments, **options)
    asked_for = any(given is np.int64 for given in (*arguments, *options.values()))
    return made.astype(np.int32) if made.dtype == np.int64 and not asked_for else made


def forget_arrays():
    least_costs.cache_clear()
    space_for.cache_clear()


def answers(rules, turns):
    position = Position.of(rules, clues(turns))
    answer = best_with({}, position)
    sizes = position.class_sizes(answer.guess)
    return answer, sizes @ sizes, len(position.codes) < 500 and knuth(position)


@pytest.mark.parametrize(
    ("rules", "turns"),
    [
        (QUICK, ""),
        (CLASSIC, "1122=2,1"),
        (SUPER, "11223=2,1 44556=3,0"),
        (Rules(6, 3, 9), ""),
        (Rules(6, 12, 9), ""),
    ],
)
def test_answers_are_the_same(rules, turns, monkeypatch, request):
    expected = answers(rules, turns)
    forget_arrays()
    request.addfinalizer(forget_arrays)
    for name, module in list(sys.modules.items()):
        if name.startswith("mastermind_tui.solver.") and hasattr(module, "np"):
            monkeypatch.setattr(module, "np", NarrowNumPy())
    assert Position.of(rules).guesses.dtype == np.int32
    assert answers(rules, turns) == expected
