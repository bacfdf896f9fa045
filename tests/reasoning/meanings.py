"""What the sceptic makes of each phrase of a thread: what it checks, and what it then believes."""

from collections import Counter
from itertools import combinations

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.signs import Findings
from tests.reasoning.codes import CORRECT, IN_POSITION, within
from tests.reasoning.grammar import (
    COUNTS,
    ORDINALS,
    as_number,
    cells,
    chips,
    claimed,
    codes_in,
    digits,
    items,
    pattern,
)

PHRASES = {}
_NO_MORE = "has none|have none|can have no more"
_NOT_ENOUGH = r"(\. That alone will not be enough)?"


def reads(words):
    """Makes a method the meaning of these words. The first that matches is taken."""
    return lambda method: PHRASES.setdefault(pattern(words), method)


class Meanings:
    """The phrases that a `Reader` understands."""

    # Recalls.

    @reads(r"(you know that|so far,) ([^.]*)")
    def _remember(self, opening, claims):
        self._recall(claimed(claims))
        assert opening == "so far," or within(self._true, self.all.having(claimed(claims)))

    @reads(r"you have (ITEMS)(?=\. That)")
    def _you_have_with_no_guess(self, which):
        self._named = []
        self._you_have(which)

    @reads(r"you have (the ORDERED in PLACES|ITEMS)(?: besides)?")
    def _you_have(self, which):
        self._held = chips(which)
        self._recall(self._held)

    @reads(r"(?:as )?(PLACES (?:is|are) ORDERED|(?:there is|the code has) (?!no rep)[^.]*)(?=\.)")
    def _names_a_premise(self, claims):
        self._recall(claimed(claims))

    @reads(rf"(?:remember that )?(ROWS) ({_NO_MORE}) in position(?=\.|, so)(?:, so ([^.]*))?")
    def _bars(self, rows, none, claims):
        for guess, counts in self._rows(rows):
            assert "none" not in none or not counts.in_position
            assert (self.all.counts(guess, IN_POSITION)[self._view] >= counts.in_position).all()
        self._view = self._view & self.all.giving(self._named, [IN_POSITION])
        assert within(self._view, self.all.having(claimed(claims or "")))

    # What is said of the rows.

    @reads(r"(ROWS) has (?:only |all )?(COUNT) (correct|in position)")
    def _count(self, row, count, kind):
        [(guess, _)], self._kind, self._held = self._rows(row), int(kind != "correct"), []
        self._observe(self.all.counts(guess, self._kind) == COUNTS.index(count))

    @reads(r"(with no number in common, )?(ROWS) have (COUNT) correct between them")
    def _sum(self, are_apart, rows, count):
        assert sum(turn.feedback.correct for turn in self._rows(rows)) == COUNTS.index(count)
        numbers = [number for turn in self._named for number in set(turn.guess)]
        assert not are_apart or len(numbers) == len(set(numbers))
        self._observe(self.all.giving(self._named, [CORRECT]))
        self._held = []

    @reads(r"whatever is correct in (ROWS) is in position|(ROWS) has none in the wrong position")
    def _none_misplaced(self, row, same_row):
        [(guess, _)] = self._rows(row or same_row)
        self._observe(self.all.counts(guess, CORRECT) == self.all.counts(guess, IN_POSITION))

    @reads(r"nothing in (ROWS) is(?:\. Both have (?:an? )?(\d)s? in (PLACES))?")
    def _clash(self, row, number, places):
        both = [*self._named, *self._rows(row)]
        self._observe(self.all.counts(self._named[0].guess, IN_POSITION) == 0)
        assert all(
            turn.guess[p - 1] == as_number(number) for turn in both for p in digits(places or "")
        )

    @reads(r"with (ITEMS) instead of (ITEMS), (ROWS) has (as many|COUNT) .*?correct \w+ (ROWS)")
    def _other_numbers(self, gained, lost, row, lead, other):
        claims, self._kind = [], CORRECT
        for each in row, other:
            self._rows(each)
            claims.append({f for f in self._claims() if self.all.having([f]).any()})
        ours, theirs = claims
        assert (ours - theirs, theirs - ours) == (set(items(gained)), set(items(lost)))
        self._leads(row, other, CORRECT, 0 if lead == "as many" else COUNTS.index(lead))

    @reads(r"(ROWS) differ only in (PLACES)(?:, and (both|ROWS) (?:have|has) (COUNT) .*?position)?")
    def _other_positions(self, rows, places, better, count):
        first, second = self._rows(rows)
        differing = [p + 1 for p, n in enumerate(first.guess) if n != second.guess[p]]
        assert differing == digits(places)
        if better == "both":
            assert first.feedback.in_position == COUNTS.index(count)
            self._leads(*map(str, digits(rows)), IN_POSITION, 0)
        elif better:
            [worse] = set(digits(rows)) - set(digits(better))
            self._it = better
            self._leads(better, str(worse), IN_POSITION, COUNTS.index(count))

    def _leads(self, row, other, kind, lead):
        ours, theirs = (self.all.counts(turn.guess, kind) for turn in self._rows(f"{row} {other}"))
        self._observe(ours - theirs == lead)

    @reads(r"(?:only )?(ROWS|it) is (right|wrong) in (PLACES)")
    def _is_right(self, row, right, places):
        guess = self.turns[digits(self._it if row == "it" else row)[0] - 1].guess
        facts = [Fact(guess[p - 1], p - 1, is_positive=right == "right") for p in digits(places)]
        assert within(self._view, self.all.having(facts))

    @reads(r"(ROWS) have nearly the same numbers")
    def _alike(self, rows):
        first, second = (set(turn.guess) for turn in self._rows(rows))
        assert first & second
        assert len(first - second) <= 2

    @reads(r"(?:with no repeats in the code|the code has no repeats)(?:, so)?")
    def _no_repeats(self):
        assert not self.rules.repeats

    @reads(r"in a code of (COUNT)")
    def _length(self, length):
        assert self.rules.length == COUNTS.index(length)

    # The middle of an argument.

    @reads(r"that leaves no (more )?room outside those guesses")
    def _no_room_outside(self, besides):
        assert within(self._left, self.all.having(self._nothing_outside(besides)))

    @reads(r"that (?:fills the code|leaves room for only (COUNT) other numbers?|makes (COUNT) \w+)")
    def _room(self, room, total):
        taken = sum(turn.feedback.correct for turn in self._named) + len(self._held)
        assert taken == (COUNTS.index(total) if total else self.rules.length - _amount(room))

    @reads(r"so the code needs (COUNT) more numbers?")
    def _needs(self, more):
        found = sum(turn.feedback.correct for turn in self._named)
        assert found + COUNTS.index(more) == self.rules.length

    @reads(r"nothing is left but ([^.]*?)(?=\.|, so)|(?:too few are|nothing is) left for that")
    def _supply(self, supply):
        tried = {number for turn in self._named for number in turn.guess}
        others = set(self.rules.numbers) - tried - set(digits(supply or ""))
        assert within(self._left, self.all.having(Fact(n, is_positive=False) for n in others))

    @reads(r"they can share only (ITEMS)")
    def _share(self, which):
        first, second = (Counter(turn.guess) for turn in self._named)
        both = [Fact(n, copies=c + 1) for n, most in (first & second).items() for c in range(most)]
        assert self._possible(both) <= set(items(which)) <= set(both)

    @reads(r"(the ORDERED in PLACES|ITEMS) would make (COUNT)")
    def _too_many(self, which, count):
        self._recall(chips(which))
        assert len(chips(which)) == COUNTS.index(count)
        assert set(chips(which)) <= set(self._claims())

    @reads(r"only (the ORDERED in PLACES|(?!\d is left for)ITEMS) (?:is|are) left")
    @reads(r"()(?:all its numbers are out|each of its numbers is now out of place)")
    def _too_few(self, which):
        left = chips(which) if which else []
        assert self._possible(self._claims()) <= set(left) <= set(self._claims())
        assert len(left) < self._named[0].feedback[self._kind]

    @reads(r"the (ORDERED) in (PLACES) (?:is|are) not")
    def _is_not(self, numbers, places):
        assert not self._possible(cells(numbers, places))

    @reads(r"an? (\d) would be one")
    def _misplaced(self, number):
        self._recall([Fact(as_number(number))])
        assert as_number(number) in self._named[0].guess

    @reads(r"(an?|the) (?:(NTH) )?(\d) (?:would have|has) nowhere to go")
    def _homeless(self, article, nth, number):
        copy_ = Fact(as_number(number), copies=ORDINALS.get(nth, 1))
        assert not self._possible([copy_])
        if article == "the":
            self._recall([copy_])

    @reads(r"the (\ds) in (PLACES) would be too many")
    def _too_many_copies(self, numbers, places):
        self._recall(cells(numbers, places))
        assert not self._possible([Fact(digits(numbers)[0], copies=len(digits(places)))])

    @reads(r"no number is left for PLACES")
    def _nothing_left(self):
        assert not self._view.any()

    # Conclusions.

    @reads(r"(?:(?:the others? )?can now only be|must include) (the ORDERED in PLACES|ITEMS)")
    def _only_these(self, which):
        assert set(chips(which)) <= set(self._claims())
        self._conclude(self.all.having(chips(which)))

    @reads(r"only (\d) is left for (PLACES)|the (?:other )?(\ds?) can now only go in (PLACES)")
    def _placed(self, *groups):
        self._conclude(self.all.having(cells(*filter(None, groups))))

    @reads(r"so the code has (?:(ITEMS), and )?nothing (else )?from outside those guesses")
    def _overlap(self, which, besides):
        limits = self._nothing_outside(besides)
        self._conclude(self.all.having([*items(which or ""), *limits]))

    def _nothing_outside(self, besides):
        """The facts that keep the code to the two named guesses, and to what you have besides."""
        allowed = Counter(self._named[0].guess) | Counter(self._named[1].guess)
        for fact in self._held:
            allowed[fact.number] = max(allowed[fact.number], fact.copies)
        assert bool(besides) == bool(self._held)
        return [Fact(n, copies=allowed[n] + 1, is_positive=False) for n in self.rules.numbers]

    @reads(r"no code can now give (ROWS) its counts")
    def _list_no_code(self, row):
        self._observe(self.all.giving(self._rows(row)))

    @reads(r"no set of numbers is left for that")
    def _list_no_set(self):
        assert not self._left.any()

    @reads(r"only (CODES|COUNT codes?) can (?:now )?give (ROWS) its counts")
    def _list_codes(self, codes, row):
        self._rows(row)
        self._observe(self.all.giving(self._named))
        if "code" in codes:
            assert self._left.sum() <= COUNTS.index(codes.split()[0]) <= 4
        else:
            assert within(self.all.among(codes_in(codes)), self._reason)
            self._list(codes_in(codes), in_any_order=False)

    @reads(r"so the numbers are (CODES), in some order")
    def _list_sets(self, sets):
        self._list(codes_in(sets), in_any_order=True)

    def _list(self, cases, in_any_order):
        assert 1 <= len(cases) <= 4
        for case in cases:  # It lists nothing that is plainly out already.
            assert (self._view & self.all.among([case], in_any_order=in_any_order)).any()
        self._conclude(self.all.among(cases, in_any_order=in_any_order))
        self._cases, self._are_sets, self._struck = cases, in_any_order, []

    @reads(r"would get ((?:COUNT from \d+(?:(?:, \d+)* or \d+)?(?:,? and |, )?)+)")
    def _strike(self, gets):
        if not self._cases:  # It tests the player's own row.
            self._recall(self._typed)
        else:
            self._view = self._view & self.all.among(self._cases, in_any_order=self._are_sets)
        counts = self.all.counts(self._named[0].guess, self._kind)
        for count, cases in pattern(r"(COUNT) from (CODES)").findall(gets):
            assert COUNTS.index(count) != self._named[0].feedback[self._kind]
            assert (counts[self.all.among(codes_in(cases))] == COUNTS.index(count)).all()
            self._struck = [*self._struck, *codes_in(cases)]

    @reads(r"that leaves none")
    def _no_survivors(self):
        assert set(self._cases) == set(self._struck)

    @reads(r"(?:so the code is|that leaves) (CODES)")
    def _survivors(self, cases):
        assert set(self._cases) <= {*self._struck, *codes_in(cases)}
        self._conclude(self.all.among(codes_in(cases), in_any_order=self._are_sets))
        self.proposal = None if self._are_sets else codes_in(cases)[0]

    @reads(r"so try (\d+)|try (\d+)")
    def _try(self, *code):
        [self.proposal] = codes_in("".join(filter(None, code)))
        self._choose(self.all.among([self.proposal]))

    @reads(r"so (?!fill up)([^.]*)")
    def _so(self, claims):
        self._conclude(self.all.having(claimed(claims)))

    # Supposing, and building.

    @reads(r"say (it is|they are|the others? (?:is|are)) (.*?)(?:, so ([^.]*))?(?=\.)")
    def _say(self, subject, which, claims):
        said = [*self._held, *chips(which)]
        assert len(set(said)) == self._named[0].feedback[self._kind]
        assert set(said) <= set(self._claims())
        assert ("other" in subject, "is" in subject) == (bool(self._held), len(chips(which)) == 1)
        others = self.all.having(claimed(claims or ""))
        assert within(self._left & self.all.having(said), others)
        self._choose(self.all.having(said) & others)

    @reads(r"say your row is right|your row can still fit(?=\.)")
    def _your_row(self):
        assert self._typed

    @reads(r"say (also that )?([^.]*)")
    def _suppose(self, also, claims):
        assert bool(also) == bool(self._ideas)
        [*_, idea] = facts = claimed(claims)
        assert idea.is_positive
        assert len({fact.number for fact in facts}) == 1
        self._beliefs, self._ideas = [*self._beliefs, self._beliefs[-1]], [*self._ideas, idea]
        self._accept(self.all.having(facts))

    @reads(r"that is a dead end")
    def _dead_end(self):
        assert self._is_dead_end

    @reads(r"take it back: ([^.]*)")
    def _take_back(self, claims):
        assert self._is_dead_end
        assert claimed(claims) == [self._ideas[-1].opposite]
        self._beliefs, self._ideas = self._beliefs[:-1], self._ideas[:-1]
        self._accept(self.all.having(claimed(claims)))

    @reads(r"every count is met|nothing more is needed")
    def _counts_are_met(self):
        for guess, counts in self.turns:
            for kind in CORRECT, IN_POSITION:
                assert (self.all.counts(guess, kind)[self._beliefs[-1]] >= counts[kind]).all()

    @reads(r"the (?:other )?(ORDERED) must go where no guess has had \w+: say (PLACES)")
    def _move(self, numbers, places):
        moves = cells(numbers, places)
        self._recall(Fact(fact.number) for fact in moves)
        assert all(turn.guess[fact.place] != fact.number for fact in moves for turn in self.turns)
        self._choose(self.all.having(moves))

    @reads(r"(try new numbers:|so) fill up with (?:an? )?(ORDERED)")
    def _fill(self, rule, numbers):
        self._counts_are_met()
        left = self.all.codes[self._beliefs[-1]]
        unknown = {place + 1 for place, column in enumerate(left.T) if len(set(column)) > 1}
        # The row may also have a gap whose number the reader could have worked out.
        size = len(unknown) if numbers.endswith("s") else len(digits(numbers))
        ways = ~self.all.all
        for gaps in combinations(range(1, self.rules.length + 1), size):
            if unknown.issubset(gaps):
                ways = ways | self.all.having(cells(numbers, str(gaps)))
        self._choose(ways)

    # Endings.

    @reads(r"(no other row gives every guess its counts\. The|the) code is (\d+)")
    def _the_code(self, opening, code):
        [self.proposal] = codes_in(code)
        assert self.all.listed(self._beliefs[-1]) == {self.proposal}
        assert self.all.listed(self._true) == {self.proposal}

    @reads(r"your (\d+) gives every guess its counts(?:\. But remember .*(?=\. Try))?")
    def _fits(self, row):
        assert within(self.all.among(codes_in(row)), self._true & self.all.having(self._typed))
        self._beliefs, self._view = self._beliefs[:1], self.all.all

    @reads(r"no code that fits can be made from your row, though that is slow to show")
    def _far_dead_end(self):
        self._view = self._true & self.all.having(self._typed)

    @reads(r"only one code fits, but no short proof was found\. Build it instead")
    def _no_proof(self):
        assert self._true.sum() == 1
        self.has_given_up = True

    @reads(r"every position is settled")
    def _settled(self):
        assert self._beliefs[-1].sum() == 1

    @reads(r"only (CODES) fit\. (Each is as likely|Either is as good)")
    def _few(self, codes, equal):
        assert self.all.listed(self._true) == set(codes_in(codes))
        assert ("Either" in equal) == (len(codes_in(codes)) == 2)

    @reads(r"tell them apart: (COUNT) other codes fit, and (\d+) would get (.*)\. None .* more")
    def _apart(self, count, guess, gets):
        [guess], others = codes_in(guess), []
        for answer in gets.split("; "):
            counts = [int(word) for word in answer.split() if word.isdecimal()][:2]
            others.append(codes_in(answer)[-1])
            assert self.all.giving([(guess, counts)])[self.all.among(others[-1:])].all()
        assert self.all.listed(self._true) == {guess, *others}
        assert len(others) == COUNTS.index(count)

    @reads(r"only (CODES) were left")
    def _were_left(self, codes):
        assert set(codes_in(codes)) == self._told

    @reads(r"(?:by (ROWS), )?it was not (CODES), so it is (CODES)")
    def _narrowed(self, rows, out, left):
        played = {turn.guess for turn in self.turns}
        struck = played if not rows else self.all.listed(~self.all.giving(self._rows(rows)))
        assert struck >= set(codes_in(out))
        assert self._told == {*codes_in(out), *codes_in(left)}
        assert self.all.listed(self._true) == set(codes_in(left))
        self._accept(self.all.among(codes_in(left)))
        self.proposal = codes_in(left)[0]

    # Taking back a number of the player's row.

    @reads(r"(?:(the ORDERED in PLACES)|your numbers) cannot (both|all) stay")
    def _cannot_stay(self, which, amount):
        self.suspects = chips(which) if which else self._typed
        assert (amount == "both") == (len(self.suspects) == 2)

    @reads(rf"take back (the \d in PLACES){_NOT_ENOUGH}")
    def _only_number(self, which, not_enough):
        self.suspects = chips(which)
        assert self.suspects == self._typed
        self._take_out(which, not_enough)

    @reads(rf"that comes from (the \d in PLACES), so take it back{_NOT_ENOUGH}")
    def _only_suspect(self, which, not_enough):
        self.suspects = chips(which)
        self._take_out(which, not_enough)

    @reads(r"your row can still fit without (the \d in PLACES), so take that back")
    def _fits_without(self, which):
        self._take_out(which, not_enough=False)

    @reads(rf"the nearest code that fits does without (.*?), so take that back{_NOT_ENOUGH}")
    def _nearest_does_without(self, which, not_enough):
        shared = sum(self.all.having([fact]).astype(int) for fact in self._typed)
        nearest = self._true & (shared == shared[self._true].max())
        assert not within(nearest, self.all.having(chips(which)))
        self._take_out(which, not_enough)

    def _take_out(self, which, not_enough):
        assert self._is_dead_end or not self._view.any()
        [out] = chips(which)
        assert out in self.suspects
        assert set(self.suspects) <= set(self._typed)
        assert not (self._true & self.all.having(self.suspects)).any()
        kept = [fact for fact in self._typed if fact != out]
        assert len(kept) < len(self._typed)
        assert (self._true & self.all.having(kept)).any() != bool(not_enough)
        self._beliefs = [self._beliefs[0], self._beliefs[0] & self.all.having(kept)]
        self._view = self.all.all
        self.proposal = Findings(frozenset(kept)).row(self.rules.length)


def _amount(count):
    return COUNTS.index(count) if count else 0
