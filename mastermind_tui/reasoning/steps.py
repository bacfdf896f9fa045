"""Tells deductions as the steps of a thread, and keeps track of what the board then shows.

A *thread* is one whole hint, which the player reads a step at a time.

A *bar* is a fact that a number is not in some position. Most bars get no step of their own. They
are recalled where they are needed: "Guess 3 has none in position, so position 4 is not 6."

A *point* is one deduction or remark in words, and a step is made of one point or a few. The
*grounds* of a premise are the facts, or the guess, that a point cites to remind the reader why the
premise is true. A guess is *lit*, or highlighted, on the board while a step uses the guess.

A *clue* is a played guess with its counts. *Findings* are the facts that the board shows. Each is
either *sure*, or only *assumed* for the sake of argument. A *list* names the few *cases* (codes, or
sets of numbers) that one clue leaves, and its *test* strikes off those that fail other clues.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from mastermind_tui.game.marks.facts import Fact, placings, with_implied
from mastermind_tui.game.marks.signs import Findings, on_show
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Cells
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.reasoning.deduction import UNSAID, Argument, Clue, Deduction
from mastermind_tui.reasoning.lists import make_test, without_ruled_out
from mastermind_tui.reasoning.points import Grounds, Point, answer_of, question_of
from mastermind_tui.reasoning.wording import Wording
from mastermind_tui.reasoning.wording.deductions import worded

# A deduction is added to an existing step only if the step then has at most this many words.
_MOST_WORDS = 30
_CHOICES = {Argument.SUPPOSE, Argument.SAY, Argument.MOVE}  # These only assume their results.


@dataclass(frozen=True)
class Step:
    """One step of a thread. Its words mark the game's pieces, as `game.text.markup` describes."""

    question: str  # The question is empty if there is nothing to ask.
    words: str  # This is the answer, for a reader who sees the board.
    rows: frozenset[int]  # These are the guesses to light, counted from 1.
    findings: Findings  # This is all that the board shows after the step.
    points: tuple[Point, ...] = ()
    proposal: Cells | None = None  # This is the row that the hint proposes, on the last step only.
    candidates: tuple[Code, ...] = ()  # These are all the codes that fit, if the step lists them.


def as_text(
    rules: Rules, steps: Sequence[Step], alphabet: Alphabet = NUMBERS, *, spaced: bool = False
) -> Iterator[str]:
    """Yields the text of each step, for a reader who has no board.

    The reader is assumed to remember only what the previous step concluded, so the text recalls any
    other fact that a step needs. `spaced` puts spaces between a code's numbers, to be read aloud.
    """
    in_mind: set[Fact] = set()
    for step in steps:
        yield in_words(answer_of(rules, step.points, in_mind), alphabet, spaced=spaced)
        in_mind = set()
        # A step whose last point concludes nothing, such as a dead end, leaves nothing in mind. The
        # next step then recalls all that it needs.
        if step.points[-1].facts:
            for point in step.points:
                in_mind |= point.facts


class Teller:
    """Gathers the points of an argument, and then groups them into steps."""

    def __init__(self, rules: Rules, clues: Sequence[Clue], start: Findings) -> None:
        self._rules = rules
        self._clues = clues
        # A guess with none in position is the plainest reason for a bar, so it is tried first.
        self._plainest_clues_first = sorted(clues, key=lambda clue: clue.in_position)
        self._start = start
        self._sure_facts = start.sure
        self.assumed = start.assumed
        self.premises: set[Fact] = set()  # These are all the facts that any point has rested on.
        # Some deductions get no point of their own. This maps each conclusion of such a deduction
        # to the deduction's premises.
        self._premises_of_unsaid: dict[Fact, Sequence[Fact]] = {}
        self._open_supposition_count = 0
        self._points: list[Point] = []

    def tell(self, chain: Iterable[Deduction]) -> None:
        """Adds the points for the deductions, and for any deductions nested inside them."""
        for deduction in chain:
            if deduction.argument is Argument.TAKE_BACK:
                self._tell_supposition(deduction)
            elif deduction.inside:  # This is a test, and the list that it tests is inside it.
                self._tell_list_and_test(deduction)
            elif deduction.argument in UNSAID and not deduction.is_dead_end:
                self._keep_unsaid(deduction)
            else:
                self._say_deduction(deduction)

    def say(
        self,
        wording: Wording,
        facts: Iterable[Fact] = (),
        *,
        premises: Sequence[Fact] = (),
        clues: Sequence[Clue] = (),
        is_proof: bool = False,
    ) -> None:
        """Adds a point that concludes these facts, and puts the facts on the board.

        The facts count as sure if `is_proof` is true, the premises are sure, and no supposition is
        open. Otherwise the facts are only assumed. The point lights the `clues`, and also any guess
        that it cites as the grounds of a premise.
        """
        is_sure = is_proof and self._open_supposition_count == 0 and self._are_sure(premises)
        # A sure point must not cite an assumed fact as its grounds.
        citable_facts = self._sure_facts if is_sure else self._sure_facts | self.assumed
        # A premise that the wording itself names needs no reminder, and so no grounds.
        unnamed_premises = [fact for fact in premises if fact not in wording.named]
        grounds = self._grounds_of_each(unnamed_premises, citable_facts)
        lit_clues = {*clues, *_clues_among(grounds.values())}
        concluded_facts = with_implied(self._rules, facts)
        self._put_on_board(concluded_facts, lit_clues, is_sure=is_sure)
        point = Point(
            wording,
            facts=concluded_facts,
            is_sure=is_sure,
            grounds=grounds,
            rows=frozenset(clue.ordinal for clue in lit_clues),
            findings=Findings(self._sure_facts, self.assumed),
        )
        self._points.append(point)
        self.premises.update(premises, point.rests_on())

    def steps(self, proposal: Cells, candidates: Sequence[Code] = ()) -> list[Step]:
        """Groups the points told so far into steps.

        The last step carries `proposal`, the row to offer to the player, and `candidates`, the
        codes that the thread has named as the only ones that fit.
        """
        waiting_points = list(self._points)
        board = self._start
        steps = []
        while waiting_points:
            points = [waiting_points.pop(0)]
            in_sight = self._in_sight(before=board, after=points[0].findings)
            while waiting_points and _joins(self._rules, waiting_points[0], points, in_sight):
                points.append(waiting_points.pop(0))
            steps.append(_step_of(self._rules, points, in_sight))
            board = points[-1].findings
        steps[-1] = replace(steps[-1], proposal=proposal, candidates=tuple(candidates))
        return steps

    def _in_sight(self, *, before: Findings, after: Findings) -> frozenset[Fact]:
        """The facts that can be read off the board during both a step's question and its answer.

        `before` is what the board shows with the question, and `after` is what it shows after the
        step's first point. Usually the answer only adds facts. But if the first point takes a
        supposition back, some facts leave the board, and those facts do not count as in sight.
        """
        guesses = [clue.guess for clue in self._clues]
        shown_with_question = on_show(self._rules, guesses, before.facts)
        keeps_every_fact = before.facts <= after.facts
        if keeps_every_fact:
            return shown_with_question
        staying_facts = before.facts & after.facts
        shown_by_staying_facts = on_show(self._rules, guesses, staying_facts)
        # A chip has only one sign. With fewer facts, it may show one that another fact was hiding.
        return shown_with_question & shown_by_staying_facts

    def _put_on_board(
        self, facts: frozenset[Fact], lit_clues: Iterable[Clue], *, is_sure: bool
    ) -> None:
        """Adds the facts to the board, and also every bar that a lit guess now shows."""
        if is_sure:
            self._sure_facts |= facts
        else:
            self.assumed |= facts
        for clue in lit_clues:
            self._sure_facts |= _bars_from(clue, self._sure_facts)

    def _tell_supposition(self, taking_back: Deduction) -> None:
        """Tells a supposition as far as its dead end, and then tells that it was false.

        Whatever was assumed during the supposition is removed from the board in between.
        """
        assumed_before = self.assumed
        self._open_supposition_count += 1
        self.tell(taking_back.inside)
        self._open_supposition_count -= 1
        self.assumed = assumed_before
        self._say_deduction(taking_back)

    def _tell_list_and_test(self, test: Deduction) -> None:
        """Tells a list and then its test. Cases that the reader can see are wrong are left out."""
        [planned_listing] = test.inside
        listing = self._shortened(planned_listing)
        self._say_deduction(listing)
        if listing.is_dead_end:
            return
        if listing.cases != planned_listing.cases:
            # Fewer cases may need fewer clues, so the test is worked out again. It keeps the
            # planned conclusions, because later deductions rest on them.
            shorter_test = make_test(self._rules, self._clues, listing)
            test = replace(shorter_test, conclusions=test.conclusions)
        self._say_deduction(test)

    def _shortened(self, listing: Deduction) -> Deduction:
        """The list without the cases that the reader can see are wrong.

        The reader knows the facts on the board, and the bars of each guess that is cited as grounds
        for a premise of the list.
        """
        known = self._sure_facts | self.assumed
        while True:
            grounds = self._grounds_of_each(listing.premises, known)
            bars_of_each_clue = [_bars_from(clue, known) for clue in _clues_among(grounds.values())]
            shorter = without_ruled_out(listing, known.union(*bars_of_each_clue))
            if shorter.cases == listing.cases:
                return listing
            listing = shorter  # It has new premises, whose grounds may cite further guesses.

    def _keep_unsaid(self, deduction: Deduction) -> None:
        """Records a deduction that gets no point of its own.

        If a later point needs a conclusion of this deduction, the later point reminds the reader of
        this deduction's premises instead.
        """
        self.premises.update(deduction.premises)
        for fact in with_implied(self._rules, deduction.conclusions):
            self._premises_of_unsaid[fact] = deduction.premises

    def _say_deduction(self, deduction: Deduction) -> None:
        known = self._known_for(deduction)
        # A supposition is already counted as open when it is told, so a nested one makes two.
        is_nested = self._open_supposition_count > 1
        self.say(
            worded(self._rules, deduction, known, is_nested=is_nested),
            deduction.conclusions,
            premises=deduction.premises,
            clues=deduction.clues,
            is_proof=deduction.argument not in _CHOICES,
        )

    def _known_for(self, deduction: Deduction) -> set[Fact]:
        """The facts that the wording of a deduction may treat as already known.

        These are the sure facts, the facts that the thread itself has assumed, and the grounds of
        the deduction's premises.
        """
        # What was assumed at the start comes from the player's typed row, not from the thread.
        assumed_by_thread = self.assumed - self._start.assumed
        known = set(self._sure_facts | assumed_by_thread)
        on_the_board = self._sure_facts | self.assumed
        for grounds in self._grounds_of_each(deduction.premises, on_the_board).values():
            known.update(grounds.facts)
        return known

    def _are_sure(self, premises: Iterable[Fact]) -> bool:
        """Whether every premise has grounds among the sure facts."""
        return all(self._grounds(fact, self._sure_facts) is not None for fact in premises)

    def _grounds_of_each(
        self, premises: Iterable[Fact], known: frozenset[Fact]
    ) -> dict[Fact, Grounds]:
        """Maps each premise to its grounds, which are empty if the known facts give no reason."""
        return {fact: self._grounds(fact, known) or Grounds(facts=[]) for fact in premises}

    def _grounds(self, fact: Fact, known: frozenset[Fact]) -> Grounds | None:
        """The plainest reason to believe the fact, or None if the known facts give none."""
        is_bar = fact.place is not None and not fact.is_positive
        if is_bar and (grounds := self._grounds_of_bar(fact, known)) is not None:
            return grounds
        if fact in known:
            return Grounds([fact])
        # The fact may come from a deduction that got no point, whose premises then explain it.
        premises = self._premises_of_unsaid.get(fact)
        if premises and known.issuperset(premises):
            return Grounds(premises)
        return None

    def _grounds_of_bar(self, bar: Fact, known: frozenset[Fact]) -> Grounds | None:
        """Why a number is not in a position, or None if the known facts give no reason.

        Three reasons are tried, plainest first. The number may be out of the code. Another number
        may be known to stand in the position. Or a guess may have the number in that position,
        while the guess's count in position is already used up by its other numbers.
        """
        absence_fact = Fact(bar.number, is_positive=False)
        if absence_fact in known:
            return Grounds([absence_fact])
        for number in self._rules.numbers:
            rival_fact = Fact(number, bar.place)
            if number != bar.number and rival_fact in known:
                return Grounds([rival_fact])
        for clue in self._plainest_clues_first:
            if bar in _bars_from(clue, known):
                known_in_position = [fact for fact in placings(clue.guess) if fact in known]
                return Grounds(known_in_position, clue)
        return None


def _bars_from(clue: Clue, known: frozenset[Fact]) -> set[Fact]:
    """The bars that a guess proves, given the known facts.

    Once all the numbers that the guess has in position are known, each of its other numbers cannot
    stand where the guess has it. Until then, the result is empty.
    """
    position_facts = placings(clue.guess)  # These say "position 1 is 4" and so on.
    known_in_position = [fact for fact in position_facts if fact in known]
    if len(known_in_position) < clue.in_position:
        return set()
    return {fact.opposite for fact in position_facts if fact not in known}


def _clues_among(grounds: Iterable[Grounds]) -> set[Clue]:
    return {each.clue for each in grounds if each.clue is not None}


def _joins(
    rules: Rules, point: Point, step_points: Sequence[Point], in_sight: frozenset[Fact]
) -> bool:
    """Whether the point should be added to the current step, rather than begin a new step.

    The point always joins if it is brief, such as "Try 1234.", or if the step has no question yet.
    Otherwise the point must follow from the step, and the combined answer must be short. Two more
    cases, marked below, always begin a new step.
    """
    step_has_question = any(earlier.wording.question for earlier in step_points)
    if not step_has_question or point.wording.is_brief:
        return True
    previous = step_points[-1]
    if not previous.facts:
        return False  # A list or a dead end concludes nothing, and closes its step.
    if point.rows and point.rows == previous.rows:
        return False  # The step would name the count of the same guess twice.
    premises = point.rests_on()
    follows_from_step = any(earlier.facts & premises for earlier in step_points)
    if not follows_from_step:
        return False
    joined_answer = answer_of(rules, [*step_points, point], in_sight)
    return len(joined_answer.split()) <= _MOST_WORDS


def _step_of(rules: Rules, points: Sequence[Point], in_sight: frozenset[Fact]) -> Step:
    return Step(
        question=question_of(rules, points, in_sight),
        words=answer_of(rules, points, in_sight),
        rows=frozenset(row for point in points for row in point.rows),
        findings=points[-1].findings,
        points=tuple(points),
    )
