"""What the counts in a row of feedback mean, settled once for all the rows of a game."""

from collections.abc import Iterable

from mastermind_tui.cli.real_board.spellings import MARKS, Counts
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.scoring import Feedback
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import checked_feedback, read_count

_BLACK = {"black", "b", "r", "●"}
_WHITE = {"white", "cow", "w", "○"}
_GRAY_BESIDE = {"white": "gray", "w": "g", "○": "◐"}  # each white, and the gray spelled like it
_GRAY = set(_GRAY_BESIDE.values())
_OWN_PEGS = _GRAY | {"●", "○"}  # in a row with any of these, white is no match
_KINDS = (_BLACK, _GRAY, _WHITE)
_COUNTS = ("correct", "in position")


class KeyPegs:
    """The notation of one game.

    A `B` is black or a bull, but a cow where a row has an `A`. White is the wrong position, but no
    match where a row has gray, as in this game's own pegs.
    """

    def __init__(self, rows: Iterable[Counts], length: int) -> None:
        self._rows, self._length = [dict(counts) for counts in rows], length
        self._names = {name for row in self._rows for name in row}
        self._blanks = {white for white, gray in _GRAY_BESIDE.items() if gray in self._names}

    def read(self, counts: Counts) -> Feedback:
        row = dict(counts)
        if len(row) < len(counts) or any(len(row.keys() & kind) > 1 for kind in _KINDS):
            raise Refusal(
                "One kind of peg is counted twice: write each once, as in 1b2w, "
                "or name your marks with --pegs."
            )
        if row.keys() == set(_COUNTS):
            correct, placed = (read_count(str(row[name]), self._length) for name in _COUNTS)
            return checked_feedback(Feedback(correct, placed))
        right, wrong = self._places(row)
        if right + wrong > self._length:
            raise Refusal(f"{right + wrong} pegs are too many for a code of length {self._length}.")
        return Feedback(right + wrong, right)

    @property
    def doubt(self) -> str:
        """The other reading of the white pegs, if no row rules it out, and how to ask for it."""
        if "○" in self._names and not self._names & _GRAY:
            return "○ was read as no match. If it is a white peg (wrong position), add --pegs ●○."
        if self._names & _GRAY and any(map(self._could_be_own, self._rows)):
            return (
                "White was read as the wrong position in the rows that are not written like those "
                "with gray. If it is no match there too, write all the rows alike."
            )
        return ""

    def _places(self, row: dict[str, int]) -> tuple[int, int]:
        """The pegs for a right position and for a wrong one."""
        names, black = row.keys(), _total(row, _BLACK)
        if names & set(MARKS):
            return self._marked(row)
        if self._is_own(row):
            if names & _WHITE and sum(row.values()) != self._length:
                white, marks = ("○", "●○") if "○" in row else ("white", "BW")
                raise Refusal(
                    f"Here {white} is no match: give every peg. "
                    f"If it is the wrong position, write 1b2w or add --pegs {marks}."
                )
            return black, _total(row, _GRAY)
        if "a" in row and names <= _BLACK | {"a"}:  # bulls and cows as written in East Asia: 1A2B
            return row["a"], black
        if names == {"b"} and "a" in self._names:
            if self._names & {"w", "c"}:
                raise Refusal("B has two meanings in these rows: give both counts, as in 0A1B.")
            return 0, black
        if names <= _BLACK | _WHITE:
            return black, _total(row, _WHITE)
        if names <= _BLACK | {"c"} and self._names & _BLACK:  # 1B2C
            return black, row["c"]
        raise Refusal("Give both counts, as in 3 correct, 1 in position, or pegs, as in 1b2w.")

    def _marked(self, row: dict[str, int]) -> tuple[int, int]:
        if not row.keys() <= set(MARKS):
            raise Refusal("Some of these marks are not in --pegs: name them all there.")
        right, wrong, blank = (row.get(name, 0) for name in MARKS)
        if blank and right + wrong and right + wrong + blank != self._length:
            raise Refusal(
                f"{right + wrong + blank} marks do not fit a code of length {self._length}: "
                "give every peg, or leave out those for no match."
            )
        return right, wrong

    def _is_own(self, row: dict[str, int]) -> bool:
        """Whether the row is in this game's own pegs."""
        return row.keys() <= _BLACK | _GRAY | _WHITE and bool(
            row.keys() & (_OWN_PEGS | self._blanks)
        )

    def _could_be_own(self, row: dict[str, int]) -> bool:
        whites = _total(row, set(_GRAY_BESIDE))
        return whites > 0 and sum(row.values()) == self._length and not self._is_own(row)


def as_pegs(feedback: Feedback) -> str:
    """`1b2w`."""
    return f"{feedback.in_position}b{feedback.correct - feedback.in_position}w"


def in_both_forms(feedback: Feedback) -> str:
    white = feedback.correct - feedback.in_position
    return f"{wording.counts(feedback)} ({feedback.in_position} black, {white} white)"


def _total(row: dict[str, int], names: set[str]) -> int:
    return sum(row.get(name, 0) for name in names)
