"""Reads an argument as a sceptic would: from its words alone, against a list of all codes."""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import product

from mastermind_tui.game.scoring import score
from mastermind_tui.game.text.wording import spelled

COUNT_WORDS = [spelled(amount) for amount in range(7)]
TIMES = {"once": 1, "twice": 2} | {f"{COUNT_WORDS[n]} times": n for n in range(3, 7)}
ORDINALS = {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6}
_ITEM = rf"(?:a (?:{'|'.join(ORDINALS)}) )?\d\b"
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
    r"each of (?:its|their) numbers can be crossed out where it stands": (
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


class Reader:
    """Follows a thread, believing only what its words have shown."""

    def __init__(self, rules, turns):
        self.rules, self.turns = rules, turns
        self.left = all_codes(rules)  # by all that has been concluded
        self._if_so = None  # the codes that an unfinished supposition leaves

    def read(self, argument):
        """Each conclusion must follow from the rows that it names and from what its step says."""
        self._codes, self._reason, self._otherwise = all_codes(self.rules), "", None
        text = argument.text
        for most, count in re.findall(r"could have only (\w+) [^)]*\), not (\w+)", text):
            assert COUNT_WORDS.index(most) < COUNT_WORDS.index(count), text
        for sentence in text.removesuffix(".").split(". "):
            self._sentence(sentence)
        assert not self._reason, f"it concludes nothing from: {self._reason}"
        self._if_so = self._codes if self._otherwise is not None else None
        assert rows_named(text) <= argument.rows
        assert all(holds(fact, code) for fact in argument.facts for code in self.left), text

    def _sentence(self, sentence):
        if found := re.fullmatch("You know that (.*)", sentence):
            assert self.left <= true_of(self.left, found[1], []), sentence
            self._codes = true_of(self._codes, found[1], [])
        elif found := re.fullmatch("Suppose (.*)", sentence):
            self._suppose(found[1])
        elif found := re.fullmatch("You saw that if (.*?), (?!and )(.*)", sentence):
            assert self._if_so <= true_of(self._if_so, found[2], []), sentence
            self._suppose(found[1])
            self._codes = true_of(self._codes, found[2], [])
        elif found := re.fullmatch("That (leaves only .*)", sentence):
            self._conclude(found[1])
        else:
            because, *conclusion = re.split("^So |, so ", sentence)
            self._reason += because and f" {because}"
            if conclusion:
                self._conclude(conclusion[0])

    def _suppose(self, claims):
        supposed = true_of(self._codes, claims, [])
        self._before, self._otherwise, self._codes = self._codes, self._codes - supposed, supposed

    def _check_shortlist(self, count, rows, rest):
        named = [self.turns[row - 1] for row in rows_named(rows)]
        index = count == "in position"
        left = {
            code if index else tuple(sorted(code))
            for code in self._codes
            if all(score(code, guess)[index] == counts[index] for guess, counts in named)
        }
        listed = {tuple(map(int, each)) for each in re.findall(r"\d+", rest.partition("Only")[0])}
        assert listed == left or "several" in rest or (rows == "" and listed <= left), rest

    def _conclude(self, claims):
        reason, self._reason = self._reason, ""
        if by_trial := re.search(r"Going by what is (correct|in position)(.*?), the(.*)", reason):
            self._check_shortlist(*by_trial.groups())
        named = self.turns if by_trial else [self.turns[n - 1] for n in sorted(rows_named(reason))]
        possible = self._codes & fitting(self.rules, named)
        if "But then" in reason:
            assert not possible, reason
            self._codes, possible, self._otherwise = self._before, self._otherwise, None
        claims, code = re.fullmatch(r"(.*?)(?:(?:^|, and )the code is (\d+))?", claims).groups()
        self._codes = true_of(self._codes, claims, named)
        assert possible <= self._codes, f"{reason}: {claims}"
        if self._otherwise is None:
            self.left &= self._codes
        if code:
            self.left &= possible
            assert self.left == {tuple(map(int, code))}, claims


def holds(fact, code):
    number, place, copies, affirmed = fact
    return (code.count(number) >= copies if place is None else code[place] == number) == affirmed


def check_chips(rules, text):
    """Once rows and positions are set aside, every digit must be a number of the code."""
    assert not re.search(r"\b(guess|position) \d+(,| and| or) \d", text, re.I), text
    rest = re.sub(rf"{PARTS['ROWS']}|{PARTS['PLACES']}", "", text, flags=re.I)
    rest = re.sub(rf"\b\d{{{rules.length}}}\b", "a code", rest) if rules.length > 1 else rest
    assert not re.search(r"(guess|position)(es|s)? \d|\d\w|\d (correct|in position\b)", rest), text
    assert set(digits(rest)) <= set(rules.numbers), text
    assert not re.search(r"(^|\. )\d\b", text), text
