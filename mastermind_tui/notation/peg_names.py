"""What pegs and counts are called: `b`, `Black pegs`, `●`, `in position`, or what `--pegs` says."""

import re
import shlex

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import tidy
from mastermind_tui.notation.written import WrittenFeedback

# The three things that a peg can say, in the order in which `--pegs` names them.
RIGHT_POSITION = "right position"
WRONG_POSITION = "wrong position"
NO_MATCH = "no match"
PEG_KINDS = (RIGHT_POSITION, WRONG_POSITION, NO_MATCH)

CORRECT = "correct"
IN_POSITION = "in position"

BLACK_NAMES = {"black", "red", "bull", *"br●■⚫⬛🔴🟥"}
WHITE_NAMES = {"white", "cow", *"w○□⚪⬜"}

_USUAL_PEGS = "bgrw●◐○"
_PEG_WORDS = r"(?:black|red|white|gr[ae]y|bull|cow)s?|[abcgrw●◐○]"
_COUNT_WORDS = r"(?:numbers?\s)?(?:correct|in[\s_-](?:correct\s)?position)"
_USUAL_NAME = rf"(?a:(?:{_PEG_WORDS}|{_COUNT_WORDS})(?:[\s_]pegs?)?)(?![^\W\d])"
_NEVER_PEGS = "=:→>;()[]"
_FILLERS = " \t,.-_"  # These stand between pegs, or for an empty hole.


class PegNames:
    """The names of pegs and counts in one game.

    The game's "own pegs" are the characters that `--pegs` gives. They lose any usual meaning.
    """

    def __init__(self, pegs_flag: str | None = None) -> None:
        self.own_pegs = "" if pegs_flag is None else _read_own_pegs(pegs_flag)
        as_given = dict(zip(self.own_pegs, PEG_KINDS, strict=False))
        in_other_case = {peg.swapcase(): kind for peg, kind in as_given.items()}
        # A peg is recognised in either case. If `--pegs` gives both cases of a letter, as in `Xx`,
        # each case keeps the meaning that it was given.
        self._kind_of_own_peg = in_other_case | as_given

    @property
    def any_peg(self) -> str:
        """A regular expression for one peg, as in `BWW`."""
        return f"[{re.escape(_USUAL_PEGS + self.own_pegs)}]"

    @property
    def any_name(self) -> str:
        """A regular expression for the name of a count, such as the `b` of `1b`, or `correct`.

        A digit from `--pegs` is not accepted as a name, because it would run into the amount.
        """
        own = [re.escape(peg) for peg in self.own_pegs if not peg.isdecimal()]
        return "|".join([_USUAL_NAME, *own])

    def any_but_own_pegs(self, characters: str) -> str:
        """A regular expression that matches one of `characters`, excluding the game's own pegs.

        For example, `-` normally separates pegs, but must not match as a separator if the player
        gave `--pegs +-`.
        """
        unless_own = f"(?![{re.escape(self.own_pegs)}])" if self.own_pegs else ""
        return f"(?:{unless_own}[{re.escape(characters)}])"

    def is_name(self, text: str) -> bool:
        return bool(re.fullmatch(self.any_name, text, re.IGNORECASE))

    def name(self, spelling: str) -> str:
        """The standard name for any spelling of a peg or a count: `gray` for `Grey pegs`.

        A peg of `--pegs` is named by its kind, such as `right position`.
        """
        # This removes the optional words in `numbers correct` and `black pegs`.
        spelling = re.sub(r"(?i)^numbers?\s|[\s_]pegs?$", "", spelling)
        if spelling in self._kind_of_own_peg:
            return self._kind_of_own_peg[spelling]
        word = spelling.lower().removesuffix("s").replace("grey", "gray")
        return IN_POSITION if "position" in word else word

    def doubt_about_peg(self, text: str) -> str:
        """Advice for feedback that has exactly one kind of character missing from `--pegs`.

        The missing character is probably the peg for no match, so the advice is to add it to
        `--pegs`. Even a usual peg is doubted: with `--pegs FP`, a `B` need not mean black. Returns
        "" if `--pegs` was not given, or if no character or several are missing.
        """
        known = {*self._kind_of_own_peg, *_FILLERS}
        unknown = {peg.upper() for peg in text if peg not in known and peg.isprintable()}
        if not self.own_pegs or len(unknown) != 1:
            return ""
        peg = unknown.pop()
        all_three = shlex.quote(self.own_pegs[:2] + peg)
        return (
            f"{wording.quoted(peg)} is not in --pegs. If it is no match, give --pegs {all_three}."
        )

    def check(self, feedback: WrittenFeedback) -> None:
        """Refuses feedback whose meaning is unclear because of `--pegs`.

        The feedback is unclear if it has a peg that `--pegs` leaves out, or if it uses a name such
        as `black` to which `--pegs` may have given a different meaning.
        """
        if feedback.is_peg_by_peg and (doubt := self.doubt_about_peg(feedback.text)):
            raise Refusal(doubt)
        if feedback.names & self._redefined_colours():
            raise Refusal(f"--pegs {self.own_pegs} gives a colour a new meaning: write its marks.")

    def _redefined_colours(self) -> set[str]:
        """The usual names of pegs that cannot be trusted, because `--pegs` contradicts them."""
        peg_for = dict(zip(PEG_KINDS, self.own_pegs.lower(), strict=False))
        colours = BLACK_NAMES | WHITE_NAMES
        white_is_right = peg_for.get(RIGHT_POSITION) in WHITE_NAMES
        black_is_wrong = peg_for.get(WRONG_POSITION) in BLACK_NAMES
        if white_is_right or black_is_wrong:  # `--pegs WB` swaps the colours.
            return colours
        # With `--pegs 🟩🟨⬛`, the peg for no match is black, so the word `black` could mean either
        # that peg or the right position. The same goes for a red or a white peg.
        if peg_for.get(NO_MATCH) in colours:
            return {"black", "red", "white"}
        return set()


def _read_own_pegs(text: str) -> str:
    """Reads the value of `--pegs`, such as `XO`, `●,○` or `🟩🟨⬛`."""
    pegs = re.sub(r"[\s,]", "", tidy(text))
    if len(pegs) not in (2, 3):
        raise Refusal(
            f"{wording.count(len(pegs), 'mark')} given: give one each for the right position, "
            "the wrong position and perhaps no match, as in XO."
        )
    for peg in pegs:
        if peg in _NEVER_PEGS or not peg.isprintable():
            raise Refusal(f"{wording.quoted(peg)} cannot be a mark: use another in the rows.")
        if pegs.count(peg) > 1:
            raise Refusal(f"{wording.quoted(peg)} is given twice: each peg needs its own.")
    return pegs
