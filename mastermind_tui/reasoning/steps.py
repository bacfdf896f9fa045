"""Tells deductions as steps. A step recalls whatever it rests on that its reader cannot see."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mastermind_tui.game.marks.facts import Fact, closure, placings, strongest
from mastermind_tui.game.marks.signs import Findings, on_show
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Cells
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.reasoning.deduction import UNSAID, Argument, Deduction, Row
from mastermind_tui.reasoning.lists import tested, without_ruled_out
from mastermind_tui.reasoning.wording import Words
from mastermind_tui.reasoning.wording.deductions import worded
from mastermind_tui.reasoning.wording.remarks import recall

_MOST_WORDS = 30  # A point joins the step that leads to it, if together they have no more.
_CHOICES = {Argument.SUPPOSE, Argument.SAY, Argument.MOVE}

Grounds = Sequence[Fact | Row]  # A row is a ground if it can have no more in position.


class Point(NamedTuple):
    """A deduction or a remark, in words. A step makes one point, or a few."""

    words: Words
    facts: frozenset[Fact]
    is_sure: bool
    grounds: Mapping[Fact, Grounds]  # This is what to recall for each premise, if it is unseen.
    rows: frozenset[int]
    findings: Findings


@dataclass(frozen=True)
class Step:
    """One step of a thread. Its words mark the game's pieces, as `game.text.markup` describes."""

    question: str  # It is empty if there is nothing to ask.
    words: str  # This is the answer, for a reader who sees the board.
    rows: frozenset[int]  # These are the guesses to light, from 1.
    findings: Findings  # This is all that the board shows after the step.
    points: tuple[Point, ...] = ()
    proposal: Cells | None = None  # The last step has the row to take.
    candidates: tuple[Code, ...] = ()  # These are all the codes that fit, if it names them.


class Teller:
    """Gathers the points of an argument, and keeps track of what the board shows."""

    def __init__(self, rules: Rules, rows: Sequence[Row], start: Findings) -> None:
        self._rules, self._rows = rules, sorted(rows, key=lambda row: row.in_position)
        self._start, (self._sure, self.assumed) = start, start
        self._unsaid: dict[Fact, Grounds] = {}
        self._points: list[Point] = []
        self._depth = 0
        self.leaned_on: set[Fact] = set()

    def tell(self, chain: Iterable[Deduction]) -> None:
        for deduction in chain:
            if deduction.kind in (Argument.TEST_CODES, Argument.TEST_SETS) and deduction.inside:
                deduction = self._with_shorter_list(deduction)
                if not deduction.cases:
                    self.tell(deduction.inside)
                    continue
            assumed = self.assumed
            is_supposition = deduction.kind is Argument.TAKE_BACK
            self._depth += is_supposition
            self.tell(deduction.inside)
            self._depth -= is_supposition
            self.assumed = assumed
            kind, premises, facts = deduction.kind, deduction.premises, deduction.facts
            if kind in UNSAID and facts:
                self.leaned_on.update(premises)
                self._unsaid |= dict.fromkeys(closure(self._rules, facts), premises)
            else:
                words = worded(self._rules, deduction)
                self.say(words, facts, premises, deduction.rows, is_sure=kind not in _CHOICES)

    def _with_shorter_list(self, test: Deduction) -> Deduction:
        known = self._sure | self.assumed
        [listing] = test.inside
        while True:
            grounds = [each for fact in listing.premises for each in self._grounds(fact, known)]
            bars = [_barred(row, known) for row in grounds if isinstance(row, Row)]
            shorter = without_ruled_out(listing, known.union(*bars))
            if shorter.cases == listing.cases:
                break
            listing = shorter
        if listing.cases == test.cases:
            return test
        retest = tested(self._rules, sorted(self._rows), listing)
        return replace(retest, facts=test.facts)

    def say(
        self,
        words: Words,
        facts: Iterable[Fact] = (),
        premises: Sequence[Fact] = (),
        rows: Sequence[Row] = (),
        *,
        is_sure: bool = False,
    ) -> None:
        """Makes a point. Even a sure one is only assumed, if one of its premises is."""
        self.leaned_on.update(premises)
        is_sure = (
            is_sure
            and not self._depth
            and all(self._grounds(fact, self._sure) for fact in premises)
        )
        known = self._sure if is_sure else self._sure | self.assumed
        grounds = {fact: self._grounds(fact, known) for fact in premises if fact not in words.named}
        lit = {*rows, *(row for each in grounds.values() for row in each if isinstance(row, Row))}
        facts = closure(self._rules, facts)
        if is_sure:
            self._sure |= facts
        else:
            self.assumed |= facts
        self._sure = self._sure.union(*(_barred(row, self._sure) for row in lit))
        numbers, findings = frozenset(row.number for row in lit), Findings(self._sure, self.assumed)
        self._points.append(Point(words, facts, is_sure, grounds, numbers, findings))

    def steps(self, proposal: Cells, candidates: Sequence[Code] = ()) -> list[Step]:
        """The points so far, as a thread that ends by proposing this row."""
        rules, board, waiting, steps = self._rules, self._start, list(self._points), []
        while waiting:
            made = [waiting.pop(0)]
            standing = board.facts & made[0].findings.facts  # A step may begin by taking back.
            seen = on_show(rules, (row.guess for row in self._rows), standing)
            while waiting and _goes_with(rules, made, waiting[0], seen):
                made.append(waiting.pop(0))
            board, lit = made[-1].findings, frozenset(row for each in made for row in each.rows)
            question, words = _asked(rules, made, seen), _told(rules, made, seen)
            steps.append(Step(question, words, lit, board, tuple(made)))
        return [*steps[:-1], replace(steps[-1], proposal=proposal, candidates=tuple(candidates))]

    def _grounds(self, fact: Fact, known: frozenset[Fact]) -> Grounds:
        """The plainest reason to believe the fact, or nothing if these facts give none."""
        if fact.place is not None and not fact.holds:
            rivals = (Fact(n, fact.place) for n in self._rules.numbers if n != fact.number)
            for stronger in Fact(fact.number, holds=False), *rivals:
                if stronger in known:
                    return [stronger]
            for row in self._rows:
                if fact in _barred(row, known):
                    return [row, *(each for each in placings(row.guess) if each in known)]
        grounds = [fact] if fact in known else self._unsaid.get(fact, ())
        return grounds if grounds and known.issuperset(grounds) else ()


def as_text(
    rules: Rules, steps: Sequence[Step], alphabet: Alphabet = NUMBERS, *, spaced: bool = False
) -> Iterator[str]:
    """The steps for a reader with no board, who has in mind only what the last step said."""
    seen = frozenset[Fact]()
    for step in steps:
        yield in_words(_told(rules, step.points, seen), alphabet, spaced=spaced)
        standing = step.points if step.points[-1].facts else ()  # A dead end leaves nothing.
        seen = frozenset(fact for point in standing for fact in point.facts)


def _goes_with(rules: Rules, made: Sequence[Point], point: Point, seen: frozenset[Fact]) -> bool:
    """Whether the point belongs in the same step as those just made."""
    only_lead_up = not any(each.words.question for each in made)
    if only_lead_up or point.words.is_brief:
        return True
    uses = {fact for premise, grounds in point.grounds.items() for fact in (premise, *grounds)}
    follows_on = any(each.facts & uses.union(point.words.named) for each in made)
    is_short = len(_told(rules, [*made, point], seen).split()) <= _MOST_WORDS
    is_same_row = point.rows and point.rows == made[-1].rows  # It would name the count twice.
    return bool(made[-1].facts) and follows_on and is_short and not is_same_row


def _asked(rules: Rules, points: Sequence[Point], seen: frozenset[Fact]) -> str:
    """The first question among the points, after whatever leads up to it."""
    for index, point in enumerate(points):
        if question := point.words.question:
            return _told(rules, [*points[:index], point._replace(words=Words(question))], seen)
    return ""


def _told(rules: Rules, points: Sequence[Point], seen: frozenset[Fact]) -> str:
    sentences: list[str] = []
    for point in points:
        unseen = [(p, each) for p, of in point.grounds.items() if p not in seen for each in of]
        facts = [each for _, each in unseen if isinstance(each, Fact) and each not in seen]
        bars = {premise: each for premise, each in unseen if isinstance(each, Row)}
        sentences += recall(strongest(rules, facts), bars, is_sure=point.is_sure)
        sentences.append(point.words.answer)
        seen = (seen | point.facts).union(facts, bars)
    return " ".join(sentences)


def _barred(row: Row, known: frozenset[Fact]) -> set[Fact]:
    """If a row has all its numbers in position already, the others are wrong where they stand."""
    others = [fact.opposite for fact in placings(row.guess) if fact not in known]
    return set(others) if len(row.guess) - len(others) >= row.in_position else set()
