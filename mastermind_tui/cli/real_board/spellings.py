"""Feedback as people write it: `3,1`, `1b2w`, `BWW`, `1 bull 2 cows`, `●◐◐○`, or their own marks.

This counts what is written. What a white peg or a B means is for `key_pegs` to settle.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Self

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import tidy

Counts = tuple[tuple[str, int], ...]  # each name that a row gives, with its count

MARKS = ("right mark", "wrong mark", "blank mark")  # the names of those that `--pegs` gives
# The names that have several spellings. Any other is one character, and is its own name.
_WORDS = {
    "black": r"blacks?|reds?|bulls?",
    "white": r"whites?",
    "cow": r"cows?",
    "gray": r"gr[ae]ys?",
    "in position": r"(?:numbers? )?in (?:correct )?position",
    "correct": r"(?:numbers? )?correct",
}
_NAME = rf"(?:{'|'.join(_WORDS.values())}|[abcgrw●◐○])(?: pegs?)?(?![^\W\d])"
_COUNT = "[0-9]{1,2}"
_MORE = "{,6}"  # pegs after the first: enough to see that there are too many
_AND = r" ?(?:[,;/+&]|and)? ?"
_TWO_COUNTS = re.compile(rf"({_COUNT}) ?[,;/|.\- ] ?({_COUNT})")
_NOTHING = r"0|none|nothing|-+"
_FILLERS = ".-_"  # stand for empty holes
_NOT_MARKS = "=:→>,;()[]"  # they frame a row
_FLAGS = re.IGNORECASE | re.ASCII


class Spellings:
    """The usual ways to write feedback, and before them the marks of `--pegs`, if any."""

    def __init__(self, marks: str = "") -> None:
        named = dict(zip(marks, MARKS, strict=False))
        self._marks = {mark.swapcase(): name for mark, name in named.items()} | named
        mark = _any_of(self._marks)
        name = f"{_NAME}|{_any_of(each for each in self._marks if not each.isdecimal())}"
        self._count_first = rf"(?P<count>{_COUNT}) ?(?P<name>{name})"
        self._name_first = rf"(?P<name>{name}) ?[:=]? ?(?P<count>{_COUNT})"
        self._marked = re.compile(_one_by_one(mark), _FLAGS)
        self._drawn = re.compile(rf"{_one_by_one('[bgrw]')}|[●◐○](?:,? ?[●◐○]){_MORE}", _FLAGS)
        counted = (_few(self._count_first), _few(self._name_first))
        forms = (self._marked.pattern, self._drawn.pattern, _TWO_COUNTS.pattern, _NOTHING)
        # Feedback may stand in brackets, and be told again in the other form, as `solve` tells it.
        self.pattern = re.compile(
            rf"[(\[]?(?P<feedback>{'|'.join([*counted, *forms])})[)\]]?"
            r"(?: \([0-9] black, [0-9] white\))?",
            _FLAGS,
        )

    @classmethod
    def with_marks(cls, text: str) -> Self:
        """From `XO`, `●,○` or `🟩🟨⬛`: right position, wrong position and perhaps no match."""
        marks = re.sub(r"[\s,]", "", without_styles(tidy(text)))
        if len(marks) not in (2, 3):
            raise Refusal(
                f"{wording.count(len(marks), 'mark')} given: give one for the right position, "
                "one for the wrong position and perhaps one for no match, as in XO."
            )
        for mark in marks:
            if mark in _NOT_MARKS or not mark.isprintable():
                raise Refusal(f"{wording.quoted(mark)} cannot be a mark: use another in the rows.")
            if marks.count(mark) > 1:
                raise Refusal(f"{wording.quoted(mark)} is given twice: each peg needs its own.")
        return cls(marks)

    def counts(self, text: str) -> Counts:
        """Of feedback that `pattern` found."""
        if self._marked.fullmatch(text) or self._drawn.fullmatch(text):
            pegs = (each for each in text if each in self._marks or each not in f" ,{_FILLERS}")
            return tuple(Counter(map(self._name, pegs)).items())
        if bare := _TWO_COUNTS.fullmatch(text):
            return ("correct", int(bare[1])), ("in position", int(bare[2]))
        pairs = re.finditer(
            self._count_first if text[0].isdigit() else self._name_first, text, _FLAGS
        )
        return tuple((self._name(pair["name"]), int(pair["count"])) for pair in pairs)

    def _name(self, spelling: str) -> str:
        spelling = re.sub(" pegs?$", "", spelling, flags=_FLAGS)
        words = (name for name, ways in _WORDS.items() if re.fullmatch(ways, spelling, _FLAGS))
        return self._marks.get(spelling) or next(words, spelling.lower())


def without_styles(text: str) -> str:
    """The text without the selectors that ask for ⚫ as an emoji or as a letter."""
    return re.sub("[\ufe0e\ufe0f]", "", text)


def are_bare(counts: Counts, text: str) -> bool:
    """Whether the feedback is two counts that do not say what they count."""
    return "correct" in dict(counts) and bool(_TWO_COUNTS.fullmatch(text))


def _any_of(characters: Iterable[str]) -> str:
    listed = re.escape("".join(characters))
    return f"(?-i:[{listed}])" if listed else "(?!)"


def _one_by_one(peg: str) -> str:
    """`BWW-`, `B W W` or `B,W,W`, but not `B WW`, where a guess may have begun."""
    hole = f"(?>{peg}|[{re.escape(_FILLERS)}])"
    return rf"{peg}(?:{hole}*|(?: {hole}){_MORE}|(?:, ?{hole}){_MORE})"


def _few(pair: str) -> str:
    """Up to four counts. With no limit, a mismatch would take exponential time."""
    unnamed = re.sub(r"\?P<\w+>", "?:", pair)
    return f"{unnamed}(?:{_AND}{unnamed}){{0,3}}"
