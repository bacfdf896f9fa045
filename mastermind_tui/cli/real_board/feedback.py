"""Reads feedback as people write it: `3,1`, `1b2w`, `BWW`, `1 bull 2 cows`, `●◐◐○`, or own marks.

`Spellings` counts what one row says: `BWW` is one `b` and two `w`. `KeyPegs` then decides what a
`b` or a `w` means, which depends on the other rows.
"""

import re
from collections import Counter

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.scoring import Feedback
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import checked_feedback, read_count, tidy

Counts = list[tuple[str, int]]  # each name in a row's feedback, with its count

BARE = ("first", "second")  # the names of counts such as `3,1`, which do not say what they count
BOTH_COUNTS = ("correct", "in position")
PEGS = RIGHT, WRONG, BLANK = ("right", "wrong", "blank")  # in the order of `--pegs`
_COUNT = r"(?:numbers? )?(?:correct|in[ _-](?:correct )?position)"
_NAME = rf"(?:(?:black|red|white|gr[ae]y|bull|cow)s?|{_COUNT}|[abcgrw●◐○])(?:[ _]pegs?)?(?![^\W\d])"
_AND = r"\s?(?:[,;/|+&(]|and)?\s?"
_ONE_BY_ONE = re.compile(r"[^\s,]+|.(\s[^,])+|.(,\s?.)+|[●◐○,\s]+")  # not `B WW`: WW may be a guess
_FILLERS = " \t,.-_"  # These stand between pegs, or for an empty hole.
_FLAGS = re.IGNORECASE | re.ASCII

_BLACK, _WHITE = {"black", "red", "bull", *"br●■⚫⬛🔴🟥"}, {"white", "cow", *"w○□⚪⬜"}
_GRAY_FOR = {"white": "gray", "w": "g", "○": "◐"}  # each white, and the gray that is spelled alike
_GRAY = set(_GRAY_FOR.values())


class Spellings:
    """The ways to write feedback. The marks of `--pegs`, if any, win over the usual ways."""

    def __init__(self, pegs: str | None) -> None:
        self.marks = "" if pegs is None else _read_marks(pegs)
        named = dict(zip(self.marks, PEGS, strict=False))
        self._marks = {mark.swapcase(): name for mark, name in named.items()} | named
        self.any_name = "|".join([_NAME, *(re.escape(m) for m in self._marks if not m.isdecimal())])

    def counts(self, text: str) -> Counts | None:
        """What the text counts, or None if it is not feedback."""
        text = re.sub(r"^[(\[]|[)\]]$", "", text)
        pegs = "".join(each for each in text if each in self._marks or each not in _FILLERS)
        # With `--pegs FP`, a `B` may well be the player's mark for no match, so it is not black.
        is_usual = re.fullmatch("[bgrwBGRW]+|[●◐○]+", pegs) and not self.unnamed_mark(text)
        is_marks = pegs and set(pegs) <= self._marks.keys()
        if (is_usual or is_marks) and text[0] == pegs[0] and _ONE_BY_ONE.fullmatch(text):
            return list(Counter(map(self.name, pegs)).items())
        if bare := re.fullmatch(r"([0-9])\s?[,;/|.\-\s]\s?([0-9])", text):
            return list(zip(BARE, map(int, bare.groups()), strict=True))
        count, name = "([0-9][0-9]?)", f"({self.any_name})"
        for pair in (rf"{count}\s?{name}", rf"{name}\s?[:=]?\s?{count}"):
            if re.fullmatch(f"{pair}(?:{_AND}{pair}){{,3}}", text, _FLAGS):
                pairs = (sorted(each, key=str.isdecimal) for each in re.findall(pair, text, _FLAGS))
                return [(self.name(name), int(count)) for name, count in pairs]
        return [] if re.fullmatch("0|none|nothing|-+", text, _FLAGS) else None

    def name(self, spelling: str) -> str:
        """The one name for every spelling of a peg or a count, such as `gray` for `Grey pegs`."""
        spelling = re.sub("(?i)^numbers? |[ _]pegs?$", "", spelling)
        word = spelling.lower().removesuffix("s").replace("grey", "gray")
        return self._marks.get(spelling) or ("in position" if "position" in word else word)

    def unnamed_mark(self, text: str) -> str:
        """The one mark in the text that `--pegs` leaves out, or "" if there is not just one."""
        unnamed = {peg.upper(): peg for peg in text if peg not in (*self._marks, *_FILLERS)}
        return unnamed.popitem()[1] if self.marks and len(unnamed) == 1 else ""

    def check_colours(self, counts: Counts) -> None:
        """Refuses black and white if the marks give either a new meaning, as `WB` and `⚪⚫` do."""
        marks, names, colours = self.marks.lower(), set(dict(counts)), _BLACK | _WHITE
        swapped = (marks[:1] in _WHITE or marks[1:2] in _BLACK) and names & colours
        if swapped or (marks[2:] in colours and names & {"black", "red", "white"}):
            raise Refusal(f"--pegs {self.marks} gives a colour a new meaning: write its marks.")


class KeyPegs:
    """What the names of the pegs mean in one game. `bare` is what bare counts are taken for."""

    def __init__(self, rows: list[Counts], length: int, bare: tuple[str, str]) -> None:
        self._rows, self._length = [dict(counts) for counts in rows], length
        self._names = {name for row in self._rows for name in row}
        self._bare = dict(zip(BARE, bare, strict=True))

    def read(self, counts: Counts) -> Feedback:
        names = set(dict(counts))
        row = {self._meaning(name, names): count for name, count in counts}
        if len(row) < len(counts) or (names & set(PEGS) and names - set(PEGS)):
            raise Refusal("A peg is counted twice or has no meaning: name your marks with --pegs.")
        if row.keys() <= set(PEGS):
            return self._from_pegs(row, names)
        if row.keys() - set(PEGS) != set(BOTH_COUNTS):
            raise Refusal("Give both counts, as in 3 correct, 1 in position, or pegs, as in 1b2w.")
        correct, placed = (read_count(str(row.pop(name)), self._length) for name in BOTH_COUNTS)
        if row and self._from_pegs(row, names) != (correct, placed):
            raise Refusal("The counts and the pegs disagree: correct is all of the key pegs.")
        return checked_feedback(Feedback(correct, placed))

    @property
    def doubt(self) -> str:
        """A warning, if the white pegs could mean something else and no row rules that out."""
        if "○" in self._names and not self._names & _GRAY:
            return "○ was read as no match. If it is a white peg (wrong position), add --pegs ●○."
        full = (row for row in self._rows if sum(row.values()) == self._length)
        with_white = (set(row) for row in full if any(map(row.get, _GRAY_FOR)))
        if self._names & _GRAY and not all(map(self._is_in_own_pegs, with_white)):
            return "White is no match only in some rows. If it is in all, write all the rows alike."
        return ""

    def _from_pegs(self, row: dict[str, int], names: set[str]) -> Feedback:
        right, wrong, blank = (row.get(peg, 0) for peg in PEGS)
        pegs, length = right + wrong + blank, self._length
        if right + wrong > length:
            raise Refusal(f"{right + wrong} pegs are too many for a code of length {length}.")
        if BLANK in row and names & _WHITE and pegs != length:
            white, marks = ("○", "●○") if "○" in names else ("white", "BW")
            advice = f"If it is the wrong position, write 1b2w or add --pegs {marks}."
            raise Refusal(f"Here {white} is no match: give every peg. {advice}")
        if blank and right + wrong and pegs != length:
            raise Refusal(f"{pegs} marks do not fit a code of length {length}: give every peg.")
        return Feedback(right + wrong, right)

    def _meaning(self, name: str, row: set[str]) -> str:
        if "a" in self._names and row <= {"a", "b"}:  # East Asia writes bulls and cows as 1A2B.
            if row == {"b"} and self._names & {"w", "c"}:
                raise Refusal("B has two meanings in these rows: give both counts, as in 0A1B.")
            return RIGHT if name == "a" else WRONG
        if name in _WHITE:
            return BLANK if self._is_in_own_pegs(row) else WRONG
        if name in _GRAY or (name == "c" and self._names & _BLACK):  # The C of 1B2C is a cow.
            return WRONG
        return RIGHT if name in _BLACK else self._bare.get(name, name)

    def _is_in_own_pegs(self, row: set[str]) -> bool:
        """In this game's own pegs, gray is the wrong position and white is no match."""
        blanks = {white for white, gray in _GRAY_FOR.items() if gray in self._names}
        return bool(row & (_GRAY | blanks | {"●", "○"}))


def _read_marks(text: str) -> str:
    """Reads the value of `--pegs`, such as `XO`, `●,○` or `🟩🟨⬛`."""
    marks = re.sub(r"[\s,]", "", tidy(text))
    if len(marks) not in (2, 3):
        kinds = "the right position, the wrong position and perhaps no match, as in XO"
        raise Refusal(f"{wording.count(len(marks), 'mark')} given: give one each for {kinds}.")
    for mark in marks:
        if mark in "=:→>;()[]" or not mark.isprintable():
            raise Refusal(f"{wording.quoted(mark)} cannot be a mark: use another in the rows.")
        if marks.count(mark) > 1:
            raise Refusal(f"{wording.quoted(mark)} is given twice: each peg needs its own.")
    return marks
