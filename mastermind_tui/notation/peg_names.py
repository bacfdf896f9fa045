"""What pegs and counts are called: `b`, `Black pegs`, `●`, `in position`, or what `--pegs` says."""

import re
import shlex

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import tidy
from mastermind_tui.notation.patterns import LETTER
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

_USUAL_LETTERS = "bgrw"
_USUAL_SHAPES = "●◐○"
_PEG_WORDS = r"(?:black|red|white|gr[ae]y|bull|cow)s?|[abcgrw●◐○]"
_COUNT_WORDS = r"(?:numbers?\s)?(?:correct|in[\s_-](?:correct\s)?position)"
_PERHAPS_WORD_PEGS = r"(?:[\s_]pegs?)?"
# A usual name may not run on into another letter. `(?a:` keeps look-alikes, such as the long s,
# from matching when case is ignored.
_USUAL_NAME = rf"(?a:(?:{_PEG_WORDS}|{_COUNT_WORDS}){_PERHAPS_WORD_PEGS})(?!{LETTER})"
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
        return f"[{re.escape(_USUAL_LETTERS + _USUAL_SHAPES + self.own_pegs)}]"

    @property
    def any_letter_or_own_peg(self) -> str:
        """A regular expression for one of the usual letters, such as `B`, or a peg of `--pegs`."""
        return f"[{re.escape(_USUAL_LETTERS + self.own_pegs)}]"

    @property
    def any_shape(self) -> str:
        """A regular expression for a peg that is no letter or digit, such as `●` or `+`."""
        return rf"(?!\w){self.any_peg}"

    @property
    def any_name(self) -> str:
        """A regular expression for the name of a count, such as the `b` of `1b`, or `correct`.

        A digit from `--pegs` is not accepted as a name, because it would run into the amount.
        """
        own_names = [re.escape(peg) for peg in self.own_pegs if not peg.isdecimal()]
        return "|".join([_USUAL_NAME, *own_names])

    def any_unclaimed(self, characters: str) -> str:
        """A regular expression for any one of `characters` that `--pegs` has not claimed.

        For example, `-` normally separates pegs, but with `--pegs +-` it is a peg itself.
        """
        unless_own = f"(?![{re.escape(self.own_pegs)}])" if self.own_pegs else ""
        return f"(?:{unless_own}[{re.escape(characters)}])"

    def is_name(self, text: str) -> bool:
        return bool(re.fullmatch(self.any_name, text, re.IGNORECASE))

    def standard_name(self, spelling: str) -> str:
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
        """Advice to add a character of this feedback to `--pegs`, as the peg for no match.

        It is "" unless `--pegs` was given, and exactly one character of the feedback is new to it.
        Even a usual peg counts as new: with `--pegs FP`, a `B` need not mean black.
        An example is "'B' is not in --pegs. If it is no match, give --pegs FPB."
        """
        if not self.own_pegs:
            return ""
        known_characters = {*self._kind_of_own_peg, *_FILLERS}
        new_pegs = {
            peg.upper() for peg in text if peg not in known_characters and peg.isprintable()
        }
        if len(new_pegs) != 1:
            return ""
        peg = new_pegs.pop()
        first_two_pegs = self.own_pegs[:2]
        flag_value = shlex.quote(first_two_pegs + peg)
        return (
            f"{wording.quoted(peg)} is not in --pegs. If it is no match, give --pegs {flag_value}."
        )

    def check(self, feedback: WrittenFeedback) -> None:
        """Refuses feedback whose meaning is unclear because of `--pegs`.

        There are two cases. Feedback with a character for each peg may have one character that
        `--pegs` lacks, as `FPB` has with `--pegs FP`. Or the feedback may use a name such as
        `black`, which `--pegs WB` contradicts.
        """
        if feedback.is_peg_by_peg and (doubt := self.doubt_about_peg(feedback.text)):
            raise Refusal(doubt)
        if feedback.names & self._redefined_colours():
            raise Refusal(
                f"--pegs {self.own_pegs} gives a colour a new meaning: write those marks."
            )

    def _redefined_colours(self) -> set[str]:
        """The usual names of pegs that cannot be trusted, because `--pegs` contradicts them."""
        peg_of_kind = dict(zip(PEG_KINDS, self.own_pegs.lower(), strict=False))
        black_and_white_names = BLACK_NAMES | WHITE_NAMES
        white_is_right = peg_of_kind.get(RIGHT_POSITION) in WHITE_NAMES
        black_is_wrong = peg_of_kind.get(WRONG_POSITION) in BLACK_NAMES
        if white_is_right or black_is_wrong:  # `--pegs WB` swaps the colours.
            return black_and_white_names
        # With `--pegs 🟩🟨⬛`, the peg for no match is black, so the word `black` could mean either
        # that peg or the right position. The same goes for a red or a white peg.
        if peg_of_kind.get(NO_MATCH) in black_and_white_names:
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
