"""Each kind of deduction, as a question and as its answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from mastermind_tui.game.marks.facts import (
    Fact,
    contents,
    places_in,
    places_of,
    placings,
    strongest,
)
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import score
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import so_many, spelled
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.deduction import Argument, Deduction, Row
from mastermind_tui.reasoning.lists import passing
from mastermind_tui.reasoning.phrases import amounts, codes, further, placed, positions, sentences
from mastermind_tui.reasoning.tallies import apart, outside, shared
from mastermind_tui.reasoning.wording import Words


def worded(rules: Rules, deduction: Deduction) -> Words:
    words: Words = getattr(_Wording(rules, deduction), deduction.kind.name.lower())()
    return words


class _Wording:
    """It has a method for each `Argument`. A deduction with no facts is worded as a dead end."""

    def __init__(self, rules: Rules, deduction: Deduction) -> None:
        self.rules, self.kind, self.cases = rules, deduction.kind, deduction.cases
        self.rows, self.premises = deduction.rows, deduction.premises
        self.facts = strongest(rules, deduction.facts)
        self.guesses = phrases.guesses([row.number for row in self.rows]) if self.rows else ""
        self.counts = "their counts" if self.rows[1:] else "its counts"
        self.correct = sum(row.correct for row in self.rows)
        self.found = [fact for fact in self.premises if fact.holds]
        self.gained = [fact for fact in deduction.facts if fact.holds]

    def correct_met(self) -> Words:
        has = _correct(self.rows[0], "has only" if self.correct else "has")
        if not self.facts:
            return self._too_many(has)
        lead = has + self._you_have()
        return Words(self._so(lead), _asking(lead, "What does that rule out?"), self.found)

    def correct_needed(self) -> Words:
        numbers, has = contents(self.rules, self.rows[0].guess), _correct(self.rows[0])
        left = self._left(numbers)
        if len(numbers) < self.rules.length:
            has = f"with no repeats in the code, {has}"
        if len(left) > self.correct and len({fact.number for fact in left}) > 1:
            answer = sentences(f"{has}, which must include {amounts(self.facts)}")
            return Words(answer, _asking(has, "What must be among them?"))
        return self._only(has, left[: self.correct])

    def placed_met(self) -> Words:
        """This goes without saying, unless it breaks."""
        [row] = self.rows
        return self._too_many(_in_position(row, "has only" if row.in_position else "has"))

    def placed_needed(self) -> Words:
        return self._only(_in_position(self.rows[0]), self._left(placings(self.rows[0].guess)))

    def last_number(self) -> Words:
        position = positions(places_in(self.premises))
        left = f"Only {chips(self.facts[0].number)}" if self.facts else "But no number"
        return Words(f"{left} is left for {position}.", f"What is left for {position}?")

    def last_position(self) -> Words:
        number = self.premises[0].number
        places = places_in(self._left(places_of(self.rules, number)))
        spare = phrases.nth(Fact(number, copies=len(places) + 1))
        if not self.facts:
            return Words(f"But the {spare} has nowhere to go.", f"Where can the {spare} go?")
        if not self.gained:
            answer = self._so(f"a {spare} would have nowhere to go")
            return Words(answer, f"Where could a {spare} go?")
        which = f"the {phrases.in_order([number] * len(places))}"
        no_more = "" if all(fact.holds for fact in self.facts) else f", so there is no {spare}"
        answer = sentences(f"{which} can now only go in {positions(places)}{no_more}")
        return Words(answer, f"Where can {which} go?")

    def copies(self) -> Words:
        """This goes without saying, unless it breaks."""
        number = chips(self.premises[0].number)
        rule = "" if self.rules.repeats else "the code has no repeats, so "
        answer = f"But {rule}{placed(self.found)} would be too many."
        return Words(answer, f"How many {number}s can the code have?", self.found)

    def rest_met(self) -> Words:
        lead = self._between_them() if self.rows else f"you have {amounts(self.found)}"
        taken = self.correct + len(self.found)
        if not self.facts:
            return self._but(f"{lead}. That makes {so_many(taken, 'number')}")
        room = self.rules.length - taken
        result = f"leaves room for only {so_many(room, 'other number')}"
        answer = self._so(f"{lead}. That {result if room else 'fills the code'}")
        return Words(answer, _asking(lead, "How much room does that leave?"), self.found)

    def rest_needed(self) -> Words:
        lead, left = self._between_them(), self._left(outside(self.rules, self.rows))
        more = so_many(self.rules.length - self.correct, "more number")
        needs = f"{lead}, so the code needs {more}"
        if not self.facts:
            return self._but(f"{needs}. {'Too few are' if left else 'None is'} left")
        answer = self._so(f"{needs}. Nothing is left but {phrases.supply(left)}")
        return Words(answer, _asking(lead, "Where can the rest of the code come from?"))

    def none_misplaced(self) -> Words:
        number, lead = chips(self.premises[0].number), self._all_in_position() + self._you_have()
        if not self.facts:
            fault = f"{self.guesses} has none in the wrong position, and a {number} would be"
            return self._but(fault)._replace(named=())
        if self.found:
            return Words(self._so(lead), _asking(lead, "What does that settle?"), self.found)
        wrong = f"{placed(self.premises)} {'are' if self.premises[1:] else 'is'} not"
        return Words(self._so(f"{lead}, and {wrong}"), _asking(lead, f"Can a {number} count?"))

    def clash(self) -> Words:
        (exact, wrong), number = self.rows, self.facts[0].number
        places = [place for place, each in enumerate(exact.guess) if each == number]
        lead = f"{self._all_in_position()}, and nothing in guess {wrong.number} is"
        answer = self._so(f"{lead}. Both have {chips(number)} in {positions(places)}")
        return Words(answer, _asking(lead, "What do they have in the same position?"))

    def overlap(self) -> Words:
        lead = f"in a code of {spelled(self.rules.length)}, {self._between_them()}"
        left = self._left(shared(self.rules, *self.rows))
        both, has = amounts(left, "the"), amounts(left)
        answer = f"{sentences(lead)} They can share only {both}. So the code has {has}"
        if not all(fact.holds for fact in self.facts):
            answer += f", and nothing {'else ' if self.found else ''}from outside them"
        return Words(f"{answer}.", _asking(lead, "How can that be?"), self.found)

    def other_numbers(self) -> Words:
        better, worse = self.rows
        ours, theirs = contents(self.rules, better.guess), contents(self.rules, worse.guess)
        gained, lost = further(apart(ours, theirs)), further(apart(theirs, ours))
        lead = better.correct - worse.correct
        margin = f"{spelled(lead)} more correct than" if lead else "as many correct as"
        reason = f"with {gained} instead of {lost}, guess {better.number} has {margin} "
        reason += f"guess {worse.number}{': both count, or neither' if self.premises else ''}"
        alike = f"{self.guesses} have nearly the same numbers"
        return Words(self._so(reason), _asking(alike, "What do their counts tell you?"))

    def other_positions(self) -> Words:
        better, worse = self.rows
        places = places_in(apart(placings(better.guess), placings(worse.guess)))
        alike = f"{self.guesses} differ only in {positions(places)}"
        if lead := better.in_position - worse.in_position:
            reason = f"{alike}, and guess {better.number} has {spelled(lead)} more in position"
        else:
            reason = f"{alike}, and both have {spelled(better.in_position)} in position"
        if right := places_in(self.found):
            reason += f", though only guess {worse.number} is right in {positions(right)}"
        elif wrong := places_in(self.premises):
            reason += f", though guess {better.number} is wrong in {positions(wrong)}"
        return Words(self._so(reason), _asking(alike, "What do their counts tell you?"))

    def list_codes(self) -> Words:
        fit = f"can {'now ' if self.premises else ''}give {self.guesses} its counts"
        if not self.cases:
            return self._but(f"no code {fit}")._replace(named=())
        which = "Which are they?" if self.cases[1:] else "Which is it?"
        question = f"Only {so_many(len(self.cases), 'code')} {fit}. {which}"
        return Words(f"Only {codes(self.cases)} {fit}.", question)

    def list_sets(self) -> Words:
        has = _correct(self.rows[0])
        if not self.cases:
            return self._but(f"{has}, and no set of numbers is left for that")._replace(named=())
        answer = sentences(f"{has}, so the numbers are {codes(self.cases, 'or')}, in some order")
        return Words(answer, _asking(has, "Which sets of numbers does that leave?"))

    def test_codes(self) -> Words:
        cases, clauses = list(self.cases), list[str]()
        if not self.rows:
            result = f"the code is {codes(cases)}"
            if self.kind is Argument.TEST_SETS:
                result = phrases.statement(self.facts)
            return Words(f"So {result}.", named=self.premises, is_brief=True)
        for row in self.rows:
            passed = passing(self.kind, cases, row)
            clauses += _strikes(row, [case for case in cases if case not in passed])
            cases = passed
        if cases and self.kind is Argument.TEST_CODES:
            clauses.append(f"so the code is {codes(cases)}")
        elif cases:
            clauses.append(f"that leaves {codes(cases, 'or')}, so {phrases.statement(self.facts)}")
        elif self.cases[1:]:
            clauses.append("that leaves none")
        which = f"{'Which of ' if self.cases[1:] else 'Would '}{codes(self.cases)}"
        question = f"{which} {'would ' if self.cases[1:] else ''}give {self.guesses} {self.counts}?"
        return Words(sentences(*clauses), question, self.premises)

    test_sets = test_codes

    def suppose(self) -> Words:
        return Words(f"Say {phrases.statement(self.facts)}.")

    def take_back(self) -> Words:
        question = "That is a dead end. What does it prove?"
        return Words(f"Take it back: {phrases.statement(self.facts)}.", question, self.premises)

    def say(self) -> Words:
        has = _in_position(self.rows[0]) if places_in(self.gained) else _correct(self.rows[0])
        choice = self._chips(self.gained)
        one, many = ("the other", "the others") if self.found else ("it", "they")
        subject, verb = (many, "are") if self.gained[1:] else (one, "is")
        if others := [fact for fact in self.facts if not fact.holds]:
            choice += f", so {phrases.statement(others)}"
        lead = has + self._you_have()
        answer = sentences(lead, f"say {subject} {verb} {choice}")
        return Words(answer, _asking(lead, f"Which could {subject} be?"), self.found)

    def move(self) -> Words:
        them = "them" if self.facts[1:] else "it"
        other = "other " if places_in(self.premises) and not self.facts[1:] else ""
        which = f"the {other}{phrases.in_order([fact.number for fact in self.facts])}"
        must = f"{which} must go where no guess has had {them}"
        answer = sentences("every count is met", f"{must}: say {positions(places_in(self.facts))}")
        return Words(answer, f"Every count is met. Where could {which} go?", self.premises)

    def _so(self, reason: str) -> str:
        """The reason and its conclusion, in one sentence unless that has had a pause already."""
        conclusion = f"so {phrases.statement(self.facts)}"
        if "," in reason.rpartition(". ")[2]:
            return sentences(reason, conclusion)
        return sentences(f"{reason}, {conclusion}")

    def _but(self, objection: str) -> Words:
        question = f"Can {self.guesses} still get {self.counts}?" if self.rows else "Is there room?"
        return Words(f"But {objection}.", question, self.found)

    def _too_many(self, has: str) -> Words:
        amount = spelled(len(self.found))
        return self._but(f"{has}, and {self._chips(self.found)} would make {amount}")

    def _only(self, has: str, left: Sequence[Fact]) -> Words:
        """For a count that needs all that is left, or more."""
        if not self.facts:
            could = f"only {self._chips(left)}" if left else "none of its numbers"
            return self._but(f"{has}, and {could} can now be")
        if not self.premises:
            return Words(self._so(has), _asking(has, "What does that tell you?"))
        question = _asking(has, f"Which can {'they' if left[1:] else 'it'} be?")
        return Words(sentences(f"{has}, which can now only be {self._chips(left)}"), question)

    def _chips(self, facts: Sequence[Fact]) -> str:
        """Some chips of the row: `the 3`, or `a 3` if it has two, or `the 3 in position 1`."""
        has_twin = any(self.rows[0].guess.count(fact.number) > 1 for fact in facts)
        return placed(facts) if places_in(facts) else further(facts, "a" if has_twin else "the")

    def _left(self, facts: Sequence[Fact]) -> list[Fact]:
        return [fact for fact in facts if fact.opposite not in self.premises]

    def _you_have(self) -> str:
        named = placed if places_in(self.found) else amounts
        return f", and you have {named(self.found)}" if self.found else ""

    def _between_them(self) -> str:
        has = f"{self.guesses} have {spelled(self.correct)} correct between them"
        if not self.rows[1:]:
            has = _correct(self.rows[0])
        elif self.kind is not Argument.OVERLAP:
            has = f"with no number in common, {has}"
        return f"{has}, and you have {further(self.found)} besides" if self.found else has

    def _all_in_position(self) -> str:
        return f"whatever is correct in guess {self.rows[0].number} is in position"


def _asking(lead: str, question: str) -> str:
    return f"{sentences(lead)} {question}"


def _correct(row: Row, verb: str = "has") -> str:
    every = "all " if row.correct == len(row.guess) > 2 else ""
    return f"guess {row.number} {verb} {every}{spelled(row.correct)} correct"


def _in_position(row: Row, verb: str = "has") -> str:
    return f"guess {row.number} {verb} {spelled(row.in_position)} in position"


def _strikes(row: Row, cases: Sequence[Code]) -> Iterator[str]:
    """For each count of the row that these cases get wrong, what they would give it."""
    faults: dict[str, dict[int, list[Code]]] = defaultdict(lambda: defaultdict(list))
    for case in cases:
        correct, in_position = score(case, row.guess)
        if correct != row.correct:
            faults[_correct(row)][correct].append(case)
        else:
            faults[_in_position(row)][in_position].append(case)
    for has, gets in faults.items():
        each = [f"{spelled(amount)} from {codes(these, 'or')}" for amount, these in gets.items()]
        yield f"{has}, but would get {phrases.joined(each)}"
