"""Puts points into sentences, with reminders of the premises that the reader cannot see.

A hint is shown one *step* at a time. A step makes one or a few *points*, each of which is a
deduction or a remark. A point is worded as a *question* to the player, and the *answer* to it.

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
    """The facts, and perhaps the guess, that a hint cites to remind the reader of a premise.

    Often the grounds are just the premise itself. But the premise "position 2 is not 4" may be
    explained by the fact "position 2 is 5". It may also be explained by a `clue`: a guess that has
    a 4 in position 2, and whose count in position is already used up by the `facts`.
    """

    facts: Sequence[Fact]
    clue: Clue | None = None


class Point(NamedTuple):
    """A deduction or a remark, in words. A step makes one point, or a few."""

    wording: Wording
    facts: frozenset[Fact]  # These are its conclusions, and all that they imply.
    is_sure: bool  # A point is not sure if it rests on something that is only assumed.
    grounds: Mapping[Fact, Grounds]  # This explains each premise that the wording does not name.
    rows: frozenset[int]  # These are the guesses to highlight, counted from 1.
    findings: Findings  # This is all that the board shows after the point.

    def rests_on(self) -> set[Fact]:
        """All the point's premises, whether named or not, and the facts that explain them."""
        facts = {*self.wording.named, *self.grounds.keys()}
        for grounds in self.grounds.values():
            facts.update(grounds.facts)
        return facts


def answer_of(rules: Rules, points: Sequence[Point], in_sight: Set[Fact]) -> str:
    """Joins the answers of the points into one text.

    Before each answer come reminders of those premises that are not in sight. Whatever one point
    concludes or recalls counts as in sight for the later points.
    """
    seen = set(in_sight)
    sentences = []
    for point in points:
        reminders = _reminders_for(point, seen)
        if reminders.facts:
            facts = strongest(rules, reminders.facts)  # This drops any that the others imply.
            sentences.append(remarks.recalled_facts(facts, is_sure=point.is_sure))
        if reminders.bars:
            sentences.append(remarks.recalled_bars(reminders.bars))
        sentences.append(point.wording.answer)
        seen.update(point.facts, reminders.facts, reminders.bars)
    return " ".join(sentences)


def question_of(rules: Rules, points: Sequence[Point], in_sight: Set[Fact]) -> str:
    """The first question among the points, after the answers of the points before it.

    Returns an empty string if no point has a question.
    """
    for index, point in enumerate(points):
        if point.wording.question:
            # `answer_of` puts the reminders before a point's answer. The question needs the same
            # reminders, so it is passed in as if it were the answer.
            point_as_question = point._replace(wording=Wording(answer=point.wording.question))
            return answer_of(rules, [*points[:index], point_as_question], in_sight)
    return ""


class _Reminders(NamedTuple):
    """What the reader must be reminded of before a point."""

    facts: list[Fact]
    bars: dict[Fact, Clue]  # This maps each bar to the clue that proves the bar.


def _reminders_for(point: Point, seen: Set[Fact]) -> _Reminders:
    """Collects the grounds for those of the point's premises that the reader has not seen."""
    reminders = _Reminders(facts=[], bars={})
    for premise, grounds in point.grounds.items():
        if premise not in seen:
            reminders.facts.extend(fact for fact in grounds.facts if fact not in seen)
            if grounds.clue is not None:
                reminders.bars[premise] = grounds.clue
    return reminders
