"""A point is one deduction or remark in words. It recalls what its reader cannot see.

A *bar* is a fact that a number is not in some position. A fact is *in sight* if the reader can see
it on the board, or has just been told it.
"""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, strongest
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.deduction import Clue
from mastermind_tui.reasoning.wording import Wording, remarks


class Grounds(NamedTuple):
    """The reason for a premise, in a form that a hint can recall. Often it is the premise itself.

    "Position 2 is not 4" may rest on the fact "position 2 is 5". Or it may rest on a `clue`: a
    guess with a 4 in position 2, whose count in position is already used up by the `facts`.
    """

    facts: Sequence[Fact]
    clue: Clue | None = None


class Point(NamedTuple):
    """A deduction or a remark, in words. A step makes one point, or a few."""

    wording: Wording
    facts: frozenset[Fact]  # These are its conclusions, and all that they imply.
    is_sure: bool  # A point is not sure if it rests on something that is only assumed.
    grounds: Mapping[Fact, Grounds]  # These are for each premise that its words do not name.
    rows: frozenset[int]  # These are the guesses to light, counted from 1.
    findings: Findings  # This is all that the board shows after it.

    def rests_on(self) -> set[Fact]:
        """The point's premises, and the facts that are their grounds."""
        facts = {*self.wording.named, *self.grounds}
        for grounds in self.grounds.values():
            facts.update(grounds.facts)
        return facts


def answer_of(rules: Rules, points: Sequence[Point], in_sight: Set[Fact]) -> str:
    """The words of the points. Each first recalls whatever it rests on that is not in sight."""
    seen = set(in_sight)
    sentences = []
    for point in points:
        recall = _to_recall(point, seen)
        if recall.facts:
            facts = strongest(rules, recall.facts)
            sentences.append(remarks.recalled_facts(facts, is_sure=point.is_sure))
        if recall.bars:
            sentences.append(remarks.recalled_bars(recall.bars))
        sentences.append(point.wording.answer)
        seen.update(point.facts, recall.facts, recall.bars)
    return " ".join(sentences)


def question_of(rules: Rules, points: Sequence[Point], in_sight: Set[Fact]) -> str:
    """The first question among the points, after the answers of the points before it.

    Returns an empty string if no point has a question.
    """
    for index, point in enumerate(points):
        if point.wording.question:
            # The question takes the place of the answer, so that the same facts are recalled.
            only_asked = point._replace(wording=Wording(answer=point.wording.question))
            return answer_of(rules, [*points[:index], only_asked], in_sight)
    return ""


class _Recall(NamedTuple):
    """What the reader must be reminded of before a point."""

    facts: list[Fact]
    bars: dict[Fact, Clue]  # Each says where a number is not, with the clue that shows it.


def _to_recall(point: Point, seen: Set[Fact]) -> _Recall:
    """Collects the grounds for those of the point's premises that the reader has not seen."""
    recall = _Recall(facts=[], bars={})
    for premise, grounds in point.grounds.items():
        if premise not in seen:
            recall.facts.extend(fact for fact in grounds.facts if fact not in seen)
            if grounds.clue:
                recall.bars[premise] = grounds.clue
    return recall
