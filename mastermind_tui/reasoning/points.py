"""A point is one deduction or remark in words. It recalls what its reader cannot see."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, strongest
from mastermind_tui.game.marks.signs import Findings
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.deduction import Clue
from mastermind_tui.reasoning.wording import Wording, remarks


class Grounds(NamedTuple):
    """Why a premise is true, in terms that can be recalled. Often that is just the premise.

    "Position 2 is not 4" may rest on the fact "position 2 is 5". Or it may rest on a clue: a
    guess with a 4 there, which can have no more in position than the facts give it.
    """

    facts: Sequence[Fact]
    clue: Clue | None = None


class Point(NamedTuple):
    """A deduction or a remark, in words. A step makes one point, or a few."""

    wording: Wording
    facts: frozenset[Fact]  # This is what it concludes, with all that that implies.
    is_sure: bool  # If it is not, it rests on something that is only assumed.
    grounds: Mapping[Fact, Grounds]  # These are for each premise that its words do not name.
    rows: frozenset[int]  # These are the guesses to light, counted from 1.
    findings: Findings  # This is all that the board shows after it.

    def rests_on(self) -> set[Fact]:
        """Its premises, and the facts behind them."""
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
    """The first question among the points, after whatever leads up to it. It may be empty."""
    for index, point in enumerate(points):
        if point.wording.question:
            only_asked = point._replace(wording=Wording(point.wording.question))
            return answer_of(rules, [*points[:index], only_asked], in_sight)
    return ""


class _Recall(NamedTuple):
    facts: list[Fact]
    bars: dict[Fact, Clue]  # Each says where a number is not, with the clue that shows it.


def _to_recall(point: Point, seen: Set[Fact]) -> _Recall:
    """The grounds of each premise of the point that the reader has not seen."""
    recall = _Recall(facts=[], bars={})
    for premise, grounds in point.grounds.items():
        if premise not in seen:
            recall.facts.extend(fact for fact in grounds.facts if fact not in seen)
            if grounds.clue:
                recall.bars[premise] = grounds.clue
    return recall
