"""Reads an argument as a sceptic would: from its words alone, against a list of all codes."""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import product

from mastermind_tui.coach.hints.thread import as_text
from mastermind_tui.game.scoring import score
from mastermind_tui.game.text.wording import spelled

COUNT_WORDS = [spelled(amount) for amount in range(7)]
TIMES = {"once": 1, "twice": 2} | {f"{COUNT_WORDS[n]} times": n for n in range(3, 7)}
ORDINALS = {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6}
_ITEM = rf"(?:(?:a|the) (?:{'|'.join(ORDINALS)}) )?\d\b"
PARTS = {
    "ROWS": r"guess(?: \d+|es \d+(?:, \d+)* and \d+)",
    "PLACES": r"position(?: \d|s \d(?:, \d)* (?:and|or) \d)",
    "ANY": r"\d(?:(?:, \d)* or \d)?",
    "ITEMS": rf"{_ITEM}(?:(?:, {_ITEM})* (?:and|or) {_ITEM}(?! exactly| once| twice| \w+ times))?",
    "COUNT": "|".join(COUNT_WORDS),
    "TIMES": "|".join(TIMES),
    "NTH": "|".join(ORDINALS),
}


@cache
def all_codes(rules):
    return frozenset(filter(rules.allows, product(rules.numbers, repeat=rules.length)))


@lru_cache(maxsize=64)
def _fitting(rules, turn):
    return frozenset(code for code in all_codes(rules) if score(code, turn.guess) == turn.feedback)


def fitting(rules, turns):
    return all_codes(rules).intersection(*(_fitting(rules, turn) for turn in turns))


@cache
def digits(text):
    return [int(found) for found in re.findall(r"\d+", text)]


def rows_named(text):
    return {row for found in re.findall(PARTS["ROWS"], text, re.I) for row in digits(found)}


def at(code, places):
    return [code[place - 1] for place in digits(places)]


def having(code, items):
    """Of each item in `3, 4, 4 and a second 5`, whether the code has it."""
    seen = Counter()
    for nth, number in re.findall(rf"(?:({PARTS['NTH']}) )?(\d)", items):
        seen[number] = ORDINALS.get(nth, seen[number] + 1)
        yield code.count(int(number)) >= seen[number]


# What each form of words claims of a code `c`, given the turns `t` that its step names.
MEANINGS = {
    r"the code is (\d+)": lambda c, t, code: c == tuple(map(int, code)),
    r"(PLACES) (?:is|are) not (ANY)": lambda c, t, p, n: not set(at(c, p)) & set(digits(n)),
    r"(PLACES) (?:is|are) (\d)": lambda c, t, p, n: set(at(c, p)) == {int(n)},
    r"(\d) is not in (PLACES)": lambda c, t, n, p: int(n) not in at(c, p),
    r"(ITEMS) can only stand where guess \d+ has them": (
        lambda c, t, n: all(t[0].guess[p] == x for p, x in enumerate(c) if x in digits(n))
    ),
    r"leaves only (\d) for (PLACES)": lambda c, t, n, p: set(at(c, p)) == {int(n)},
    r"leaves only (PLACES) for the (?:copies of )?(\d)": (
        lambda c, t, p, n: set(at(c, p)) == {int(n)}
    ),
    r"each of its numbers is wrong where it stands": (
        lambda c, t: not any(score(c, turn.guess).in_position for turn in t)
    ),
    r"(?:there is )?no (ANY)": lambda c, t, n: not set(c) & set(digits(n)),
    r"(?:there is )?no (NTH) (ANY)": (
        lambda c, t, nth, n: all(c.count(x) < ORDINALS[nth] for x in digits(n))
    ),
    r"(?:the code has )?just one (\d)": lambda c, t, n: c.count(int(n)) == 1,
    r"(?:the code has )?(\d) exactly (TIMES)": lambda c, t, n, k: c.count(int(n)) == TIMES[k],
    r"(?:the code has )?(\d) (TIMES) or (TIMES)": (
        lambda c, t, n, k, m: c.count(int(n)) in (TIMES[k], TIMES[m])
    ),
    r"the code has (\d) at least (TIMES)": lambda c, t, n, k: c.count(int(n)) >= TIMES[k],
    r"the code has (?:an? )?(ITEMS)": lambda c, t, n: all(having(c, n)),
}
_MEANINGS = {
    re.compile(re.sub("|".join(PARTS), lambda part: PARTS[part[0]], pattern)): meaning
    for pattern, meaning in MEANINGS.items()
}


def true_of(codes, claims, turns):
    """The codes of which all these claims are true. Words that mean nothing known fail."""
    while claims := re.sub(r"^,? ?(and |but )?", "", claims):
        found = next(filter(None, (pattern.match(claims) for pattern in _MEANINGS)), None)
        assert found, f"cannot read {claims!r}"
        meaning = _MEANINGS[found.re]
        codes = {code for code in codes if meaning(code, turns, *found.groups())}
        claims = claims[found.end() :]
    return codes


def places_named(row, words):
    """The places, from 0, of `the 3 and 5`, `the second 4` or `those in positions 1 and 2`."""
    if words.startswith("those"):
        return [place - 1 for place in digits(words)]
    nth = ORDINALS.get(words.split()[1], 1)
    return [[p for p, n in enumerate(row) if n == number][nth - 1] for number in digits(words)]


class Reader:
    """Follows a thread, believing only what its words have shown."""

    def __init__(self, rules, turns):
        self.rules, self.turns = rules, turns
        self.left = all_codes(rules)  # By all that has been proved.
        self.assumed = None  # By that, and by all that has been said since.

    @property
    def current(self):
        return self.left if self.assumed is None else self.assumed

    def read(self, steps):
        """Each conclusion must follow from the rows that it names, and from what was just said."""
        before = ()  # What the last step gave, which need not be recalled.
        for step, text in zip(steps, as_text(self.rules, steps), strict=True):
            before = before if step.assumed or self.assumed is None else ()
            self._codes = {c for c in all_codes(self.rules) if all(holds(f, c) for f in before)}
            self._reason, self._step = "", step
            for most, count in re.findall(r"could have only (\w+) [^)]*\), not (\w+)", text):
                assert COUNT_WORDS.index(most) < COUNT_WORDS.index(count), text
            for count, most in re.findall(r"has (\w+) correct, and [^.]* makes? only (\w+)", text):
                assert COUNT_WORDS.index(most) < COUNT_WORDS.index(count), text
            for row, count, kind in re.findall(_COUNT_OF_A_ROW, text):
                assert self.turns[int(row) - 1].feedback[kind != "correct"] == COUNT_WORDS.index(
                    count
                )
            for sentence in text.removesuffix(".").split(". "):
                self._sentence(sentence)
            assert not self._reason, f"it concludes nothing from: {self._reason}"
            assert rows_named(text) <= step.rows
            assert step.assumed == (self.assumed is not None), text
            assert all(holds(fact, code) for fact in step.facts for code in self.current), text
            before = step.facts

    def _sentence(self, sentence):
        for pattern, name in _SENTENCES.items():
            if found := re.fullmatch(pattern, sentence):
                return getattr(self, name)(*found.groups())
        because, *conclusion = re.split("^So |, so ", sentence)
        self._reason += because and f" {because}"
        return self._conclude(conclusion[0]) if conclusion else None

    def _recall(self, claims):
        assert self.current <= true_of(self.current, claims, []), claims
        self._codes = true_of(self._codes, claims, [])

    def _conclude(self, claims):
        reason, self._reason = self._reason, ""
        named = [self.turns[n - 1] for n in sorted(rows_named(reason))]
        possible = self._codes & fitting(self.rules, named)
        self._codes = true_of(self._codes, claims, named)
        assert possible <= self._codes, f"{reason}: {claims}"
        if self.assumed is None:
            self.left &= self._codes
        else:
            self.assumed &= self._codes

    def _only_these(self, reason, items):
        self._reason += reason
        self._conclude(f"the code has {re.sub(r'^the (?=[0-9])', '', items)}")

    def _assume(self, is_so):
        self._codes, self.assumed = (
            set(filter(is_so, each)) for each in (self._codes, self.current)
        )
        self._reason = ""

    def _suppose(self, claims):
        self._supposed = true_of(self.left, claims, [])
        self._assume(true_of(all_codes(self.rules), claims, []).__contains__)

    def _object(self, objection):
        named = [self.turns[n - 1] for n in rows_named(objection)]
        assert not self._codes & fitting(self.rules, named), objection

    def _take_back(self, claims):
        assert self.left - self._supposed <= true_of(self.left, claims, []), claims
        self.left, self.assumed = true_of(self.left, claims, []), None
        self._codes = true_of(self._codes, claims, [])

    def _say(self, names):
        [row] = rows_named(self._reason)
        guess, counts = self.turns[row - 1]
        kinds = [
            kind for kind, name in enumerate(("correct", "in position")) if name in self._reason
        ]
        if held := re.search("counting (.*)", self._reason):
            assert all(self._earns(code, guess, held[1], kinds) for code in self.current), held[0]
        self._assume(
            lambda code: (
                self._earns(code, guess, names, kinds)
                and all(score(code, guess)[kind] == counts[kind] for kind in kinds)
            )
        )

    @staticmethod
    def _earns(code, guess, names, kinds):
        if kinds == [0]:
            return all(having(code, names))
        return all(code[place] == guess[place] for place in places_named(guess, names))

    def _must_move(self, numbers):
        self._counts_are_met()
        self._moving = digits(numbers)

    def _move(self, places):
        cells = [(place - 1, n) for place, n in zip(digits(places), self._moving, strict=True)]
        assert all(turn.guess[place] != n for place, n in cells for turn in self.turns)
        self._assume(lambda code: all(code[place] == n for place, n in cells))

    def _fill(self, numbers):
        self._counts_are_met()
        gaps = self._step.facts[-len(digits(numbers)) :]  # The words give them from left to right.
        assert [fact.number for fact in sorted(gaps, key=lambda fact: fact.place)] == digits(
            numbers
        )
        self._assume(lambda code: all(holds(fact, code) for fact in gaps))

    def _counts_are_met(self):
        for code, (guess, counts) in product(self.current, self.turns):
            assert all(got >= had for got, had in zip(score(code, guess), counts, strict=True))

    def _end(self, code):
        assert self.current == {tuple(map(int, code))}, code


_COUNT_OF_A_ROW = rf"uess (\d+) has (?:only )?({PARTS['COUNT']}) (correct|in position)"
_SENTENCES = {
    "(?:You know that|So far,) (.*)": "_recall",
    "That (leaves only .*)": "_conclude",
    "(.* correct, which can now only be )(.*)": "_only_these",
    "Say (?:it is|they are|the others? (?:is|are)) (.*)": "_say",
    rf"Say ({PARTS['PLACES']})": "_move",
    "Say (.*)": "_suppose",
    "But (.*)": "_object",
    "Take it back: (.*)": "_take_back",
    "The (.*) must go where no guess has had (?:it|them)": "_must_move",
    "(?:Try new numbers:|The counts need nothing more, so) fill up with (.*)": "_fill",
    r"(?:Try|The code is) (\d+)": "_end",
}


def holds(fact, code):
    number, place, copies, affirmed = fact
    return (code.count(number) >= copies if place is None else code[place] == number) == affirmed


def check_chips(words):
    """A digit that is not marked as a number of the code must belong to a row or a position."""
    rest = re.sub(rf"<.*?>|{PARTS['ROWS']}|{PARTS['PLACES']}", "", words, flags=re.I)
    assert not digits(rest), words
