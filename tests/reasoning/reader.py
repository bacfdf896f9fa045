"""Reads an argument as a sceptic would: from its words alone, against a list of all codes."""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import product

from mastermind_tui.game.scoring import score
from mastermind_tui.game.text.wording import COUNT_WORDS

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


def rest_is(code, turns, supply):
    rest = Counter(code)
    for turn in turns:
        rest -= Counter(turn.guess)
    outside = len(code) - sum(turn.feedback.correct for turn in turns)
    correct = {number for turn in turns for number in turn.guess if number in code}
    allowed = correct if "another copy" in supply else set(digits(supply))
    return rest.total() == outside and set(rest) <= allowed


# What each form of words claims of a code `c`, given the turns `t` that its step names.
MEANINGS = {
    r"the code is (\d+)": lambda c, t, code: c == tuple(map(int, code)),
    r"either (PLACES) is (\d) or (PLACES) is (\d), but not both": (
        lambda c, t, p, m, q, n: (at(c, p) == [int(m)]) != (at(c, q) == [int(n)])
    ),
    r"exactly (COUNT) of (PLACES) (?:is|are) (\d)": (
        lambda c, t, k, p, n: at(c, p).count(int(n)) == COUNT_WORDS.index(k)
    ),
    r"(PLACES) (?:is|are) not (ANY)": lambda c, t, p, n: not set(at(c, p)) & set(digits(n)),
    r"(PLACES) (?:is|are) (\d)": lambda c, t, p, n: set(at(c, p)) == {int(n)},
    r"(\d) is not in (PLACES)": lambda c, t, n, p: int(n) not in at(c, p),
    r"(ITEMS) can only stand where guess \d+ has them": (
        lambda c, t, n: all(t[0].guess[p] == x for p, x in enumerate(c) if x in digits(n))
    ),
    r"each of their numbers can be crossed out where it stands": (
        lambda c, t: not any(score(c, turn.guess).in_position for turn in t)
    ),
    r"(?:there is )?no (ANY)": lambda c, t, n: not set(c) & set(digits(n)),
    r"(?:there is )?no (NTH) (ANY)": (
        lambda c, t, nth, n: all(c.count(x) < ORDINALS[nth] for x in digits(n))
    ),
    r"(?:each of those|that number) is (.*)": rest_is,
    r"(COUNT) of (ITEMS) (?:is|are) in the code": (
        lambda c, t, k, n: sum(having(c, n)) == COUNT_WORDS.index(k)
    ),
    r"the code has exactly (COUNT) of (ITEMS)": (
        lambda c, t, k, n: sum(having(c, n)) == COUNT_WORDS.index(k)
    ),
    r"the code has (ITEMS), but not both": lambda c, t, n: sum(having(c, n)) == 1,
    r"the code has (ITEMS), or both": lambda c, t, n: any(having(c, n)),
    r"the code has both (ITEMS), or neither": lambda c, t, n: len(set(having(c, n))) == 1,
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


def check(rules, turns, argument, earlier=None):
    """Each step must follow from the rows that it names and from what was said before it.

    A puzzle's step may recall what is true of the `earlier` codes. Returns the codes left.
    """
    codes, reason = all_codes(rules), ""
    *_, last = sentences = argument.text.removesuffix(".").split(". ")
    assert last.startswith("So ")
    for most, count in re.findall(r"could have only (\w+) [^)]*\), not (\w+)", argument.text):
        assert COUNT_WORDS.index(most) < COUNT_WORDS.index(count), argument.text
    for sentence in sentences:
        if recalled := re.fullmatch("You know that (.*)", sentence):
            codes = true_of(codes, recalled[1], [])
            assert earlier <= codes, sentence
            continue
        if supposed := re.fullmatch("Suppose (.*)", sentence):
            before_supposing, codes = codes, true_of(codes, supposed[1], [])
            otherwise = before_supposing - codes
            continue
        because, *conclusion = re.split("^So |, so ", sentence)
        reason += f" {because}"
        if not conclusion:
            continue
        named = [turns[row - 1] for row in sorted(rows_named(reason))]
        possible = codes & fitting(rules, named)
        if "But then" in reason:
            assert not possible, reason
            codes, possible = before_supposing, otherwise
        claims = re.split(", which leaves |, and the code is ", conclusion[0])[0]
        codes, reason = true_of(codes, claims, named), ""
        assert possible <= codes, sentence
    assert rows_named(argument.text) == argument.rows
    left = codes & (earlier or codes)
    assert not argument.crossed & {cell for code in left for cell in enumerate(code)}
    return left


def check_chips(rules, text):
    """Once rows and positions are set aside, every digit must be a number of the code."""
    assert not re.search(r"\b(guess|position) \d+(,| and| or) \d", text, re.I), text
    rest = re.sub(rf"{PARTS['ROWS']}|{PARTS['PLACES']}", "", text, flags=re.I)
    rest = re.sub(rf"the code is \d{{{rules.length}}}\.$", "", rest)
    assert not re.search(r"(guess|position)(es|s)? \d|\d\w|\d (correct|in position\b)", rest), text
    assert set(digits(rest)) <= set(rules.numbers), text
    assert not re.search(r"(^|\. )\d", text), text
