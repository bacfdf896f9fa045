"""Turns written feedback into its two counts.

What the name of a peg means depends on the other names that the game's rows use:

    `1B` is a black peg, but means the wrong position in a game that has an `A`, as in `1A2B`.
    `W` is the wrong position, but no match in a game that has a gray `G`, as in `BGGW`.

A peg is of one of three kinds: right position, wrong position, or "no match", which stands for a
symbol of the guess that earned neither.
"""

from collections.abc import Sequence

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.scoring import Feedback
from mastermind_tui.game.text.reading import checked_feedback, read_count
from mastermind_tui.notation.peg_names import (
    BLACK_NAMES,
    CORRECT,
    IN_POSITION,
    NO_MATCH,
    PEG_KINDS,
    RIGHT_POSITION,
    WHITE_NAMES,
    WRONG_POSITION,
)
from mastermind_tui.notation.written import WrittenFeedback

# This maps each way of writing white (word, letter or shape) to the same way of writing gray.
_GRAY_FOR_WHITE = {"white": "gray", "w": "g", "○": "◐"}
_WHITES_THAT_HAVE_A_GRAY = set(_GRAY_FOR_WHITE)
_GRAY_NAMES = set(_GRAY_FOR_WHITE.values())


class KeyPegs:
    """Interprets the names of pegs in one game.

    It takes the feedback of every row, because a name in one row can change the meaning of a name
    in another. `length` is the length of the code.
    """

    def __init__(self, all_feedback: Sequence[WrittenFeedback], length: int) -> None:
        self._all_feedback = all_feedback
        self._length = length
        self._names_in_game: set[str] = set()
        for feedback in all_feedback:
            self._names_in_game |= feedback.names

    def read(self, written: WrittenFeedback) -> Feedback:
        """The two counts of one row. Any bare counts, such as `3,1`, must have been named first.

        A row may give pegs, or the counts `correct` and `in position`, or both if they agree.
        """
        amounts = self._amounts_by_meaning(written)
        peg_amounts = {kind: amount for kind, amount in amounts.items() if kind in PEG_KINDS}
        other_meanings = amounts.keys() - peg_amounts.keys()
        if not other_meanings:
            return self._from_pegs(peg_amounts, written.names)
        if other_meanings != {CORRECT, IN_POSITION}:
            raise Refusal("Give both counts, as in 3 correct, 1 in position, or pegs, as in 1b2w.")
        # `read_count` refuses a count that is too high for the length of the code.
        feedback = Feedback(
            correct=read_count(str(amounts[CORRECT]), self._length),
            in_position=read_count(str(amounts[IN_POSITION]), self._length),
        )
        if peg_amounts and self._from_pegs(peg_amounts, written.names) != feedback:
            raise Refusal("The counts and the pegs disagree: correct is all of the key pegs.")
        return checked_feedback(feedback)

    @property
    def doubt(self) -> str:
        """A warning that white pegs may have been misread, or "" if their meaning is clear.

        White means the wrong position in some notations, and no match in others.
        """
        has_gray = bool(self._names_in_game & _GRAY_NAMES)
        if "○" in self._names_in_game and not has_gray:
            return "○ was read as no match. If it is a white peg (wrong position), add --pegs ●○."
        # In a row with a gray peg, white was read as no match. In a row that is written in another
        # notation, white may have been read as the wrong position.
        if has_gray and any(map(self._could_have_white_for_no_match, self._all_feedback)):
            return "White is no match only in some rows. If it is in all, write all the rows alike."
        return ""

    def _amounts_by_meaning(self, written: WrittenFeedback) -> dict[str, int]:
        """The amounts of a row by what they count: `1b` gives `{RIGHT_POSITION: 1}`."""
        amounts = {self._meaning(name, written.names): amount for name, amount in written.counts}
        counts_a_peg_twice = len(amounts) < len(written.counts)
        # The grammar names each peg of `--pegs` by its kind, such as `right position`. A row that
        # has such a name together with an ordinary one, such as `b`, mixes two notations.
        names_from_flag = written.names & set(PEG_KINDS)
        mixes_notations = bool(names_from_flag) and names_from_flag != written.names
        if counts_a_peg_twice or mixes_notations:
            raise Refusal("A peg is counted twice or has no meaning: name your marks with --pegs.")
        return amounts

    def _meaning(self, name: str, names_in_row: set[str]) -> str:
        """The kind of peg that a name stands for. A name such as `correct` is returned as it is."""
        is_like_1a2b = "a" in self._names_in_game and names_in_row <= {"a", "b"}
        if is_like_1a2b:
            return self._meaning_in_1a2b(name, names_in_row)
        if name in BLACK_NAMES:
            return RIGHT_POSITION
        if name in WHITE_NAMES:
            return NO_MATCH if self._white_means_no_match(names_in_row) else WRONG_POSITION
        # In the bulls and cows notation `1B2C`, the C counts the wrong positions.
        is_cow = name == "c" and bool(self._names_in_game & BLACK_NAMES)
        if name in _GRAY_NAMES or is_cow:
            return WRONG_POSITION
        return name

    def _meaning_in_1a2b(self, name: str, names_in_row: set[str]) -> str:
        """In the notation `1A2B`, A is the right position and B is the wrong position."""
        # If another row is written as `1B2W` or `1B2C`, B means the right position there. A row
        # with only a B could then belong to either notation.
        b_is_also_black = bool(self._names_in_game & {"w", "c"})
        if names_in_row == {"b"} and b_is_also_black:
            raise Refusal("B has two meanings in these rows: give both counts, as in 0A1B.")
        return RIGHT_POSITION if name == "a" else WRONG_POSITION

    def _white_means_no_match(self, names_in_row: set[str]) -> bool:
        """Whether white means no match in this row, rather than the wrong position.

        White means no match if the row has `●`, `○` or a gray peg. It also means no match if any
        row of the game has gray written in the same way as this white: `g` for `w`, or `gray` for
        `white`.
        """
        if names_in_row & {"●", "○", *_GRAY_NAMES}:
            return True
        return any(
            white in names_in_row and gray in self._names_in_game
            for white, gray in _GRAY_FOR_WHITE.items()
        )

    def _could_have_white_for_no_match(self, written: WrittenFeedback) -> bool:
        """Whether a row's white is read as the wrong position, but could also be no match.

        A notation that shows no match has a peg for every position, so the row must be full.
        """
        is_full = sum(count.amount for count in written.counts) == self._length
        names_with_pegs = {name for name, amount in written.counts if amount > 0}
        has_white = bool(names_with_pegs & _WHITES_THAT_HAVE_A_GRAY)
        return is_full and has_white and not self._white_means_no_match(written.names)

    def _from_pegs(self, peg_amounts: dict[str, int], names_in_row: set[str]) -> Feedback:
        """Turns the amount of each kind of peg into the two counts. Refuses an impossible total."""
        in_position = peg_amounts.get(RIGHT_POSITION, 0)
        correct = in_position + peg_amounts.get(WRONG_POSITION, 0)
        if correct > self._length:
            raise Refusal(f"{correct} pegs are too many for a code of length {self._length}.")
        if NO_MATCH in peg_amounts:
            self._check_no_peg_is_lost(peg_amounts, names_in_row)
        return Feedback(correct, in_position)

    def _check_no_peg_is_lost(self, peg_amounts: dict[str, int], names_in_row: set[str]) -> None:
        """Checks a row that names the peg for no match, and so should have a peg for each position.

        Another total is accepted if all of the pegs are for no match, or none of them is. That
        does not go for a row with white in it, because its white may mean the wrong position.
        """
        peg_count = sum(peg_amounts.values())
        if peg_count == self._length:
            return
        if names_in_row & WHITE_NAMES:
            raise _refusal_of_unclear_white(names_in_row)
        if 0 < peg_amounts[NO_MATCH] < peg_count:
            raise Refusal(
                f"{peg_count} marks do not fit a code of length {self._length}: give every peg."
            )


def _refusal_of_unclear_white(names_in_row: set[str]) -> Refusal:
    white = "○" if "○" in names_in_row else "white"
    own_pegs = "●○" if "○" in names_in_row else "BW"
    return Refusal(
        f"Here {white} is no match: give every peg. "
        f"If it is the wrong position, write 1b2w or add --pegs {own_pegs}."
    )
