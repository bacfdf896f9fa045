"""What the parts of a thread's sentences mean. Words that mean nothing known fail."""

import re

from mastermind_tui.game.marks.facts import Fact

COUNTS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
COUNTS += ["eleven", "twelve"]
ORDINALS = {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6}
_NTH, _COUNT = "|".join(ORDINALS), "|".join(COUNTS)
_ITEM = rf"(?:(?:an?|the) )?(?:(?:{_NTH}|{_COUNT}) )?\ds?\b(?! cannot)"
_COUNTED = rf"(?:{_COUNT}) \ds?\b"
_PARTS = {
    "ROWS": r"[Gg]uess(?: \d+|es \d+(?:, \d+)* and \d+)",
    "PLACES": r"positions? \d(?:(?:, \d)* (?:and|or) \d\b)?",
    "ORDERED": r"\ds|\d(?:(?:, \d)* and \d\b)?",
    "ITEMS": rf"{_ITEM}(?:(?:,|,? and) {_ITEM})*",
    "CODES": r"\d+(?:(?:, \d+)* (?:and|or) \d+)?",
    "ANY": r"\d(?:(?:, \d)* or \d)?",
    "AMOUNTS": rf"{_COUNTED}(?:(?:,| and) {_COUNTED})*",
    "COUNT": _COUNT,
    "NTH": _NTH,
}


def pattern(words):
    """The words as a regular expression, in which each name in capitals stands for its part."""
    return re.compile(re.sub("|".join(_PARTS), lambda name: f"(?:{_PARTS[name[0]]})", words))


def as_number(text):
    """The tenth number is written 0. No guess or position is."""
    return int(text) or 10


def digits(text):
    return [as_number(found) for found in re.findall(r"\d+", text)]


def codes_in(text):
    return [tuple(map(as_number, found)) for found in re.findall(r"\d+", text)]


def rows_named(text):
    return {row for found in pattern("ROWS").findall(text) for row in digits(found)}


def items(text):
    """The facts that make each of `a 3, two 4s and a second 5` correct."""
    facts = []
    for word, number in re.findall(rf"(?:({_NTH}|{_COUNT}) )?(\d)", text):
        copies = [ORDINALS[word]] if word in ORDINALS else range(1, COUNTS.index(word or "one") + 1)
        facts += [Fact(as_number(number), copies=copy) for copy in copies]
    return facts


def cells(numbers, places):
    """The facts of `5 and 3` in `positions 1 and 4`, or of `4s` in any number of positions."""
    numbers = digits(numbers) * (len(digits(places)) if numbers.endswith("s") else 1)
    return [Fact(n, place - 1) for n, place in zip(numbers, digits(places), strict=True)]


def chips(text):
    """The facts of either `the 3 and 5` or `the 3 in position 1`."""
    placed = pattern("the (ORDERED) in (PLACES)").fullmatch(text)
    assert placed or pattern("ITEMS").fullmatch(text), f"cannot read {text!r}"
    return cells(*placed.groups()) if placed else items(text)


def _bars(numbers, places):
    return [
        Fact(n, place - 1, is_positive=False) for n in digits(numbers) for place in digits(places)
    ]


def _lacks(numbers):
    return [Fact(n, is_positive=False) for n in digits(numbers)]


def _at_most(amounts):
    most = {fact.number: fact.copies for fact in items(amounts)}
    return [Fact(number, copies=copies + 1, is_positive=False) for number, copies in most.items()]


def _exactly(amounts):
    return items(amounts) + _at_most(amounts)


_CLAIMS = {
    pattern(r"(PLACES) is not (ANY)"): lambda places, numbers: _bars(numbers, places),
    pattern(r"an? (\d) cannot be in (PLACES)"): _bars,
    pattern(r"(PLACES) (?:is|are) (ORDERED)"): lambda places, numbers: cells(numbers, places),
    pattern(r"(?:there is |the code has )?no (ANY)"): _lacks,
    pattern(r"(?:there is |the code has )?at most (AMOUNTS)"): _at_most,
    pattern(r"(?:there is |the code has )?exactly (AMOUNTS)"): _exactly,
    pattern(r"(?:there is|the code has) (ITEMS)"): items,
}


def claimed(text):
    """The facts of a statement, such as `there is a 4 but no 3, and position 1 is 1`."""
    facts = []
    while text := re.sub(r"^,? ?(and |but )?", "", text):
        found = next(filter(None, (claim.match(text) for claim in _CLAIMS)), None)
        assert found, f"cannot read {text!r}"
        facts += _CLAIMS[found.re](*found.groups())
        text = text[found.end() :]
    return facts


def check_chips(words):
    """A digit that is not marked as a number of the code must belong to a row or a position."""
    assert not digits(pattern(r"<.*?>|ROWS|(?i:PLACES)").sub("", words)), words
    assert not re.search(r"\b[Aa] <8>|\b[Aa]n <(?!8>)", words), f"a wrong article: {words}"
