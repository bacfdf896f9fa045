"""Feedback as people write it: `3,1`, `1b2w`, `BWW`, `1 bull 2 cows`, `●◐◐○`."""

import re
from collections import Counter

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.scoring import Feedback, Peg
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import checked_feedback, read_count

# Each name for a count, and the ways in which it is spelled.
_NAMES = {
    "black": r"blacks?|reds?|bulls?|b|r|●",
    "white": r"whites?|cows?|w|○",
    "gray": r"gr[ae]ys?|◐",
    "in position": r"(?:numbers? )?in (?:correct )?position",
    "correct": r"(?:numbers? )?correct",
    "a": "a",
    "c": "c",
}
_NAME = rf"(?:{'|'.join(_NAMES.values())})(?: pegs?)?(?![^\W\d])"
_GLYPHS = "".join(peg.value for peg in Peg)
_AND = r" ?(?:[,;/+&]|and)? ?"
_TWO_COUNTS = r"([0-9]+) ?[,;/|.\- ] ?([0-9]+)"
_COUNT_FIRST = rf"([0-9]+) ?({_NAME})"
_NAME_FIRST = rf"({_NAME}) ?[:=]? ?([0-9]+)"
_ONE_BY_ONE = rf"[bw][bw.\-_]*|[{_GLYPHS}](?: ?[{_GLYPHS}])*"
_NOTHING = r"0|none|nothing|-+"

# For finding feedback in a text whose spaces are single, ignoring case.
FEEDBACK = "|".join(
    [
        rf"{_COUNT_FIRST}(?:{_AND}{_COUNT_FIRST})*",
        rf"{_NAME_FIRST}(?:{_AND}{_NAME_FIRST})*",
        _TWO_COUNTS,
        _ONE_BY_ONE,
        _NOTHING,
    ]
)


def bare_counts_as_pegs(text: str) -> str:
    """`1b2w` for `1,2`. Feedback that says what it counts stays as it is."""
    return re.sub(f"^{_TWO_COUNTS}$", r"\1b\2w", text)


def read_feedback(text: str, length: int) -> Feedback:
    """Reads what `FEEDBACK` found."""
    if bare := re.fullmatch(_TWO_COUNTS, text):
        return checked_feedback(Feedback(*(read_count(count, length) for count in bare.groups())))
    counts = _named_counts(text.lower(), length)
    if counts.keys() == {"correct", "in position"}:
        return checked_feedback(Feedback(counts["correct"], counts["in position"]))
    right, wrong = _places(counts, drawn=any(glyph in text for glyph in _GLYPHS), length=length)
    if right + wrong > length:
        raise Refusal(f"{right + wrong} pegs are too many for a code of length {length}.")
    return Feedback(right + wrong, right)


def as_pegs(feedback: Feedback) -> str:
    """`1b2w`."""
    return f"{feedback.in_position}b{feedback.correct - feedback.in_position}w"


def in_both_forms(feedback: Feedback) -> str:
    white = feedback.correct - feedback.in_position
    return f"{wording.counts(feedback)} ({feedback.in_position} black, {white} white)"


def _named_counts(text: str, length: int) -> dict[str, int]:
    if re.fullmatch(_NOTHING, text):
        return {}
    if re.fullmatch(_ONE_BY_ONE, text):
        return Counter(map(_name, re.findall(f"[bw{_GLYPHS}]", text)))
    if text[0].isdigit():
        pairs = [(name, count) for count, name in re.findall(_COUNT_FIRST, text)]
    else:
        pairs = re.findall(_NAME_FIRST, text)
    counts = {_name(name): read_count(count, length) for name, count in pairs}
    if len(counts) < len(pairs):
        raise Refusal("One kind of peg is counted twice: write each once, as in 1b2w.")
    return counts


def _name(spelling: str) -> str:
    return next(
        name for name, ways in _NAMES.items() if re.fullmatch(f"(?:{ways})(?: pegs?)?", spelling)
    )


def _places(counts: dict[str, int], *, drawn: bool, length: int) -> tuple[int, int]:
    """The pegs for a right place and for a wrong one."""
    black = counts.get("black", 0)
    if (drawn or "gray" in counts) and counts.keys() <= {"black", "gray", "white"}:
        # This game's own pegs, of which the white one means no match.
        if "white" in counts and sum(counts.values()) != length:
            raise Refusal(f"Here {Peg.WHITE.value} is no match: give every peg, or write 1b2w.")
        return black, counts.get("gray", 0)
    if counts.keys() <= {"black", "white"}:
        return black, counts.get("white", 0)
    if counts.keys() == {"black", "c"}:  # bulls and cows: 1B2C
        return black, counts["c"]
    if counts.keys() == {"a", "black"}:  # the same game as it is written in East Asia: 1A2B
        return counts["a"], black
    raise Refusal("Give both counts, as in 3 correct, 1 in position, or pegs, as in 1b2w.")
