"""Reads feedback as people write it: `3,1`, `1b2w`, `BWW`, `1 bull 2 cows`, `●◐◐○`, or own marks.

`Spellings` counts what one row says: `BWW` is one `b` and two `w`. `KeyPegs` then decides what a
`b` or a `w` means, which depends on the other rows.
"""

import re
from collections import Counter
from collections.abc import Iterable

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.scoring import Feedback
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import checked_feedback, read_count, tidy

Counts = list[tuple[str, int]]  # each name in a row's feedback, with its count

_BARE_COUNTS = re.compile(r"([0-9])\s?[,;/|.\-\s]\s?([0-9])")
_BOTH_COUNTS = ("correct", "in position")  # what bare counts are, unless a header says otherwise
_MARK_NAMES = ("right mark", "wrong mark", "blank mark")  # in the order of `--pegs`
_WORDS = {
    "black": r"blacks?|reds?|bulls?",
    "white": r"whites?",
    "cow": r"cows?",
    "gray": r"gr[ae]ys?",
    "in position": r"(?:numbers? )?in[ _-](?:correct )?position",
    "correct": r"(?:numbers? )?correct",
}
_NAME = rf"(?:{'|'.join(_WORDS.values())}|[abcgrw●◐○])(?:[ _]pegs?)?(?![^\W\d])"
_AND = r"\s?(?:[,;/|+&]|and)?\s?"
# Feedback may stand in brackets, and may be followed by its pegs, as `solve` itself prints it.
_FRAME = re.compile(r"^[(\[]|[)\]]$| \([0-9] black, [0-9] white\)$")
_FLAGS = re.IGNORECASE | re.ASCII

_BLACK, _WHITE = {"black", "b", "r", "●"}, {"white", "cow", "w", "○"}
_GRAY_FOR = {"white": "gray", "w": "g", "○": "◐"}  # each white, and the gray that is spelled alike
_GRAY = set(_GRAY_FOR.values())


class Spellings:
    """The ways to write feedback. The marks of `--pegs`, if any, win over the usual ways."""

    def __init__(self, pegs: str | None = None) -> None:
        self.marks = "" if pegs is None else _read_marks(pegs)
        named = dict(zip(self.marks, _MARK_NAMES, strict=False))
        self._names = {mark.swapcase(): name for mark, name in named.items()} | named
        self._marked = _one_by_one(_any_of(self._names))
        name = f"({_NAME}|{_any_of(mark for mark in self._names if not mark.isdecimal())})"
        self._pairs = (rf"([0-9]{{1,2}})\s?{name}", rf"{name}\s?[:=]?\s?([0-9]{{1,2}})")
        self._header = rf"\W*(?:guess|guesses|code)\W+{name}\W+{name}\W*"

    def counts(self, text: str) -> Counts | None:
        """What the text counts, or None if it is not feedback."""
        text = _FRAME.sub("", text)
        if re.fullmatch(self._marked, text, _FLAGS) or self._is_in_usual_pegs(text):
            return list(Counter(map(self._name, self._pegs(text))).items())
        if bare := _BARE_COUNTS.fullmatch(text):
            return list(zip(_BOTH_COUNTS, map(int, bare.groups()), strict=True))
        for pair in self._pairs:
            if re.fullmatch(f"{pair}(?:{_AND}{pair}){{,3}}", text, _FLAGS):
                pairs = (sorted(each, key=str.isdecimal) for each in re.findall(pair, text, _FLAGS))
                return [(self._name(name), int(count)) for name, count in pairs]
        return [] if re.fullmatch("0|none|nothing|-+", text, _FLAGS) else None

    def columns(self, line: str) -> tuple[str, ...] | None:
        """The names of the two counts, if the line is a header such as `guess,black,white`."""
        header = re.fullmatch(self._header, line, _FLAGS)
        return tuple(map(self._name, header.groups())) if header else None

    def unnamed_mark(self, text: str) -> str:
        """The one mark in the text that `--pegs` leaves out, or "" if there is not just one."""
        unnamed = {peg.upper(): peg for peg in self._pegs(text) if peg not in self._names}
        return unnamed.popitem()[1] if self.marks and len(unnamed) == 1 else ""

    def _is_in_usual_pegs(self, text: str) -> bool:
        # With `--pegs FP`, a `B` may well be the player's mark for no match, so it is not black.
        usual = re.fullmatch(rf"{_one_by_one('[bgrw]')}|[●◐○](?:,?\s?[●◐○])*", text, _FLAGS)
        return bool(usual) and not self.unnamed_mark(text)

    def _pegs(self, text: str) -> list[str]:
        return [each for each in text if each in self._names or each not in " \t,.-_"]

    def _name(self, spelling: str) -> str:
        spelling = re.sub("[ _]pegs?$", "", spelling, flags=_FLAGS)
        words = (name for name, ways in _WORDS.items() if re.fullmatch(ways, spelling, _FLAGS))
        return self._names.get(spelling) or next(words, spelling.lower())


class KeyPegs:
    """What the names of the pegs mean in one game.

    A `B` is black, but it is a cow if any row has an `A`, as in `1A2B`. White is the wrong
    position, but it is no match if any row has gray, as in this game's own pegs.
    """

    def __init__(self, rows: Iterable[Counts], length: int) -> None:
        self._rows, self._length = [dict(counts) for counts in rows], length
        self._names = {name for row in self._rows for name in row}
        blanks = {white for white, gray in _GRAY_FOR.items() if gray in self._names}
        self._signs_of_own_pegs = _GRAY | blanks | {"●", "○"}

    def read(self, counts: Counts) -> Feedback:
        row = dict(counts)
        if len(row) < len(counts) or any(len(row.keys() & k) > 1 for k in (_BLACK, _GRAY, _WHITE)):
            raise Refusal(
                "One kind of peg is counted twice: write each once, as in 1b2w, "
                "or name your marks with --pegs."
            )
        if row.keys() == set(_BOTH_COUNTS):
            correct, placed = (read_count(str(row[name]), self._length) for name in _BOTH_COUNTS)
            return checked_feedback(Feedback(correct, placed))
        right, wrong = self._right_and_wrong(row)
        if right + wrong > self._length:
            raise Refusal(f"{right + wrong} pegs are too many for a code of length {self._length}.")
        return Feedback(right + wrong, right)

    @property
    def doubt(self) -> str:
        """A warning, if the white pegs could mean something else and no row rules that out."""
        if not self._names & _GRAY:
            advice = "If it is a white peg (wrong position), add --pegs ●○."
            return f"○ was read as no match. {advice}" if "○" in self._names else ""
        full_rows = (row for row in self._rows if sum(row.values()) == self._length)
        if any(_total(row, _GRAY_FOR) and not self._is_in_own_pegs(row) for row in full_rows):
            return (
                "White was read as the wrong position in the rows that are not written like those "
                "with gray. If it is no match there too, write all the rows alike."
            )
        return ""

    def _right_and_wrong(self, row: dict[str, int]) -> tuple[int, int]:
        """How many pegs say "right position", and how many say "wrong position"."""
        names, black, is_full = row.keys(), _total(row, _BLACK), sum(row.values()) == self._length
        if names & set(_MARK_NAMES):
            right, wrong, blank = (row.get(name, 0) for name in _MARK_NAMES)
            if names - set(_MARK_NAMES):
                raise Refusal("Some of these marks are not in --pegs: name them all there.")
            if blank and right + wrong and not is_full:
                raise Refusal(
                    f"{right + wrong + blank} marks do not fit a code of length {self._length}: "
                    "give every peg, or leave out those for no match."
                )
            return right, wrong
        if self._is_in_own_pegs(row):
            if names & _WHITE and not is_full:
                white, marks = ("○", "●○") if "○" in row else ("white", "BW")
                raise Refusal(
                    f"Here {white} is no match: give every peg. "
                    f"If it is the wrong position, write 1b2w or add --pegs {marks}."
                )
            return black, _total(row, _GRAY)
        if "a" in row and names <= _BLACK | {"a"}:  # East Asia writes bulls and cows as 1A2B.
            return row["a"], black
        if names == {"b"} and "a" in self._names:
            if self._names & {"w", "c"}:
                raise Refusal("B has two meanings in these rows: give both counts, as in 0A1B.")
            return 0, black
        if names <= _BLACK | _WHITE:
            return black, _total(row, _WHITE)
        if names <= _BLACK | {"c"} and self._names & _BLACK:  # The C of 1B2C is a cow.
            return black, row["c"]
        raise Refusal("Give both counts, as in 3 correct, 1 in position, or pegs, as in 1b2w.")

    def _is_in_own_pegs(self, row: dict[str, int]) -> bool:
        return row.keys() <= _BLACK | _GRAY | _WHITE and bool(row.keys() & self._signs_of_own_pegs)


def _read_marks(text: str) -> str:
    """Reads the value of `--pegs`, such as `XO`, `●,○` or `🟩🟨⬛`."""
    marks = re.sub(r"[\s,]", "", tidy(text))
    if len(marks) not in (2, 3):
        raise Refusal(
            f"{wording.count(len(marks), 'mark')} given: give one for the right position, "
            "one for the wrong position and perhaps one for no match, as in XO."
        )
    for mark in marks:
        if mark in "=:→>;()[]" or not mark.isprintable():
            raise Refusal(f"{wording.quoted(mark)} cannot be a mark: use another in the rows.")
        if marks.count(mark) > 1:
            raise Refusal(f"{wording.quoted(mark)} is given twice: each peg needs its own.")
    return marks


def _any_of(characters: Iterable[str]) -> str:
    listed = re.escape("".join(characters))
    return f"(?-i:[{listed}])" if listed else "(?!)"


def _one_by_one(peg: str) -> str:
    """A pattern for `BWW-`, `B W W` or `B,W,W`, but not for `B WW`, whose `WW` may be a guess."""
    hole = f"(?>{peg}|[._-])"
    return rf"{peg}(?:{hole}*|(?:\s{hole})*|(?:,\s?{hole})*)"


def _total(row: dict[str, int], names: Iterable[str]) -> int:
    return sum(row.get(name, 0) for name in names)
