"""The one place that makes a thread's sentences, from the parts in `reasoning.phrases`.

A *thread* is one whole hint. It is made of *points*, each of which is a deduction or a remark.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact


class Wording(NamedTuple):
    """How one point of a thread is asked, and how it is answered."""

    answer: str
    question: str = ""
    named: Sequence[Fact] = ()  # The words mention these premises, so they need no reminder.
    is_brief: bool = False  # A brief point, such as "Try 1234.", joins the step before it.
