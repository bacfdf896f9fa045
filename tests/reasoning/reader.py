"""Reads an argument as a sceptic would: from its words alone, against a list of all codes.

The sceptic checks each thing that is said of a row, and then uses just that, not the whole row.
A conclusion must follow from it and from what is in sight: the board or, with no board, the last
step's conclusions. Anything older must be recalled, and must have been shown before.
"""

import re
from copy import copy

from mastermind_tui.coach.hints.thread import as_text, thread
from mastermind_tui.game.marks.facts import Fact, placings, with_implied
from mastermind_tui.game.marks.signs import Findings, on_show
from mastermind_tui.game.text.markup import in_words
from tests.reasoning.codes import IN_POSITION, all_codes, fitting, holds, universe, within
from tests.reasoning.grammar import (
    check_chips,
    digits,
    rows_named,
)
from tests.reasoning.meanings import PHRASES, Meanings

__all__ = ["Reader", "all_codes", "fitting", "holds", "read", "texts"]

_OBJECTION = r"(^|\. )But (?!remember)"


class Reader(Meanings):
    """Follows one thread, believing only what its words have shown."""

    def __init__(self, rules, turns, known=frozenset(), row=(), told=()):
        self.rules, self.turns, self.all = rules, turns, universe(rules)
        self._typed = [Fact(number, place) for place, number in enumerate(row) if number]
        self._start = Findings(known, with_implied(rules, self._typed))
        self._true = self.all.giving(turns)  # It is used only where a thread just asserts.
        self._told = set(told)  # These are the codes that an earlier hint named.
        # The codes that are left: by what is proved, and then under each assumption in turn.
        self._beliefs = [self.all.having(known)]
        self._beliefs += [self._beliefs[0] & self.all.having(self._typed)] * bool(self._typed)
        self._ideas, self._conclusions, self._is_dead_end, self.proposal = [], 0, False, None
        self.has_given_up = False  # The thread has said that it found no proof.
        self.suspects = []  # These are the typed numbers that a dead end has blamed.
        self._cases, self._struck, self._are_sets = [], [], False  # These are of the last list.

    @property
    def proved(self):
        return self.all.listed(self._beliefs[0])

    def watch(self, steps):
        """Reads the steps as the screen shows them: a question, its answer, and the board."""
        board, lit = self._start, self.all.all
        for step in steps:
            check_chips(step.question + step.words)
            words = in_words(step.words)
            assert rows_named(in_words(step.question) + words) <= step.rows, words
            # The board changes with the answer, so a premise must be on show both before and after.
            seen = self._on_show(board)
            if words.startswith("Take it back"):
                seen &= self._on_show(step.findings)
            copy(self)._ask(in_words(step.question), self.all.having(seen))
            self.read(words, self.all.having(seen))
            lit = lit & self.all.giving([self.turns[n - 1] for n in step.rows], [IN_POSITION])
            self._check_board(board, step.findings, lit)
            board = step.findings

    def listen(self, lines):
        """Reads the steps as text, with no board."""
        self._said = self.all.all
        for line in lines:
            self.read(line, self.all.all if self._is_dead_end else self._said)

    def read(self, text, in_sight):
        self._view, self._said, self._reason, self._named = in_sight, self.all.all, None, []
        self._scan(text)
        # A step that objects, or that ends without a conclusion, must have left no code at all.
        self._is_dead_end = self._reason is not None or bool(re.search(_OBJECTION, text))
        assert not (self._is_dead_end and self._left.any()), f"it concludes nothing: {text}"

    def _ask(self, question, in_sight):
        """What leads up to a question must be true, and must conclude nothing."""
        if question:
            lead, asked = re.fullmatch(r"(.*\. |)([^.]*\?)", question).groups()
            before, self._view, self._said = self._conclusions, in_sight, self.all.all
            self._reason, self._named = None, []
            self._scan(lead)
            assert self._conclusions == before, question
            assert not re.search(r"\b(so|only)\b(?! [^ ]+ correct)", asked), question

    def _scan(self, text):
        while text := re.sub(r"^[.,:]? ?(and |though |but |But |which )?", "", text):
            text = text[0].lower() + text[1:]
            found = next(filter(None, (phrase.match(text) for phrase in PHRASES)), None)
            assert found, f"cannot read {text!r}"
            try:
                PHRASES[found.re](self, *found.groups())
            except AssertionError as error:
                raise AssertionError(f"not shown: {text!r}") from error
            text = text[found.end() :]

    def _on_show(self, findings):
        return on_show(self.rules, [turn.guess for turn in self.turns], findings.facts)

    def _check_board(self, before, after, lit):
        """It shows only what was said, and the wrong positions that a lit row makes plain."""
        assert before.sure <= after.sure
        assert all(with_implied(self.rules, facts) == facts for facts in after)
        assert within(self._true, self.all.having(after.sure))
        assert bool(after.assumed) <= (len(self._beliefs) > 1)
        bars = {fact for fact in after.facts if fact.place is not None and not fact.is_positive}
        assert within(self._beliefs[-1], self.all.having(after.facts - before.sure - bars))
        assert within(self._beliefs[-1] & lit, self.all.having(bars - before.sure))

    # What the reader does with a claim.

    @property
    def _left(self):
        return self._view if self._reason is None else self._view & self._reason

    def _rows(self, words):
        self._named = [self.turns[number - 1] for number in digits(words)]
        return self._named

    def _observe(self, codes):
        assert within(self.all.giving(self._named), codes)
        self._reason = codes if self._reason is None else self._reason & codes

    def _recall(self, facts):
        assert within(self._beliefs[-1], self.all.having(facts))
        self._view = self._view & self.all.having(facts)

    def _accept(self, codes):
        self._view, self._said, self._reason = self._view & codes, self._said & codes, None
        self._beliefs = [*self._beliefs[:-1], self._beliefs[-1] & codes]

    def _conclude(self, codes):
        assert within(self._left, codes)
        self._conclusions += 1
        self._accept(codes)

    def _choose(self, codes):
        self._beliefs = self._beliefs * (2 if len(self._beliefs) == 1 else 1)
        self._accept(codes)
        assert (self._beliefs[-1] & self._true).any()

    def _possible(self, facts):
        return {fact for fact in facts if (self._view & self.all.having([fact])).any()}

    def _claims(self):
        """The facts that would each add one to the count that was just named."""
        [(guess, _)] = self._named
        if self._kind == IN_POSITION:
            return [Fact(number, place) for place, number in enumerate(guess)]
        return [Fact(n, copies=guess[: place + 1].count(n)) for place, n in enumerate(guess)]


def texts(steps):
    return [in_words(step.words) for step in steps]


def read(rules, turns, known=frozenset(), row=(), earlier=(), **options):
    """The thread, once a sceptic has followed it both on the screen and as text."""
    steps = thread(rules, turns, known, row, earlier, **options)
    *before, last = steps
    told = earlier[-1].candidates if earlier else ()
    watching, listening = (Reader(rules, turns, known, row, told) for _ in range(2))
    watching.watch(steps)
    listening.listen(as_text(rules, steps))
    assert watching.proposal == listening.proposal == last.proposal
    if listening.suspects and None in row and "slow to show" not in steps[0].words:
        # The argument must reach its dead end from the numbers that it blames, with no others.
        blamed = Findings(frozenset(listening.suspects)).row(rules.length)
        Reader(rules, turns, known, blamed).listen(as_text(rules, before))
    assert not any(step.proposal for step in before)
    assert last.findings.row(rules.length) == last.proposal or None in last.proposal
    assert set(last.candidates) in (set(), fitting(rules, turns))
    is_proof = options.get("prove") and len(fitting(rules, turns)) == 1 and not any(row)
    if is_proof and not listening.has_given_up:
        assert watching.proved == listening.proved == {last.proposal}
        assert last.findings.sure >= set(placings(last.proposal))
    return steps
