"""The grammar of a row.

    row        [label] guess divider feedback end
    label      1.   1)   (1)   [1]   #1   Try 2:   1st guess:   Guess #1 was   Guess =
    guess      1122   1 1 2 2   [1, 1, 2, 2]   RROO   red, red, blue
    divider    =   :   ->   ,   ;   |   a dash between spaces   a space
    feedback   0   none   no pegs   -              nothing matches
               3,1   3/1   3 1                     bare counts
               BWW   B W W   ●◐◐○                  peg by peg
               1b2w   B: 1, W: 2   3 correct, ...  named counts
    end        the end of the line, or any of , ; | . and space before the next row

The patterns expect text from `Grammar.cleaned`, in which every gap is one space or one tab.
A character that `--pegs` has claimed is only a peg, so punctuation is matched by `any_unclaimed`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mastermind_tui.game.rules import DIGITS
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.notation.patterns import (
    LETTER,
    Captured,
    Maybe,
    OneOf,
    Parse,
    Pattern,
    Repeat,
    Series,
    Token,
)
from mastermind_tui.notation.peg_names import PegNames
from mastermind_tui.notation.symbols import COLOUR_INITIALS, COLOUR_NAMES, as_initial
from mastermind_tui.notation.written import (
    FIRST_BARE,
    SECOND_BARE,
    NamedCount,
    SourceLine,
    WrittenFeedback,
    WrittenRow,
)

# A "sign" is `=`, `:` or an arrow. Unlike a comma or a space, it never occurs inside a guess, so it
# shows for certain where the guess ends.
SIGN = r"\s?(?:=>|-{1,3}>|[=:→])\s?"
_QUOTES_AND_EMPHASIS = "\"'“”‘’`*"
# This is the most symbols or pegs in a list. It exceeds the length of any code, so that a guess
# that is too long can still be parsed, and then refused with a message about its length.
_MOST_LISTED = 10
_MOST_COUNTS = 4  # These are correct, in position, black and white.

_WIDE_GAP = re.compile(r"\s{2,}")
_WHITESPACE_BUT_TAB = re.compile(r"[^\S\t]")

_WORD_END = Token(r"(?!\w)")
_OPENING_BRACKET = Token(r"[(\[{]\s?")
_CLOSING_BRACKET = Token(r"\s?[)\]}]")


def _label(symbol_regex: str) -> Pattern:
    """The pattern of a row's label, such as `1.` or `Try 2:`.

    `symbol_regex` matches one symbol of a guess.
    """
    turn = Token(r"[1-9][0-9]?", role="turn")
    usual_word = r"(?:guess|turn|row|try)[\s#]*"
    # Any other word will do, as in `Round 2:`, unless it may be a guess, as `RGBY` may.
    three_or_more_symbols = rf"(?:{symbol_regex}){{3,}}\b"
    two_or_more_letters = LETTER + "{2,}"
    other_word = rf"(?!{three_or_more_symbols}){two_or_more_letters}[\s#]+"
    word = Token(f"{usual_word}|{other_word}")
    ordinal = Token(rf"(?:st|nd|rd|th)(?:\s{LETTER}+)?")  # This is the `st guess` of `1st guess`.
    stop = Token(r"\swas\s|\s?[:)]\s?|\.\s")  # This is ` was `, `:`, `)` or `. `.
    return OneOf(
        Series(Maybe(word), turn, stop),  # 1.  Try 2:
        Series(turn, ordinal, stop),  # 1st guess:
        Series(_OPENING_BRACKET, turn, _CLOSING_BRACKET, Token(r"[:.]?\s?")),  # (1)
        Series(Token("#"), turn, Token(r"[:.)]?\s")),  # #1
        Token(r"guess\s?[:=]\s?"),  # Guess =
    )


def _guess(symbols: list[str]) -> Pattern:
    """The pattern of a guess: one symbol (`red`), several run together (`1122`), or a list."""
    symbol = Token(_any_of(symbols), role="symbol")
    character = Token(_any_of([each for each in symbols if len(each) == 1]), role="symbol")
    separators = [" ", r"\t", r"\s?,\s?", r"\s?;\s?", r"\s?-\s?", r"\s?/\s?", r"\s?\|\s?", r"\."]
    run_together = _listed(character, separators=[""])
    guess = OneOf(symbol, run_together, _listed(symbol, separators))
    return _perhaps_in_brackets(Series(guess, _WORD_END))


def _feedback(peg_names: PegNames) -> Pattern:
    """The pattern of a feedback, in any of its notations."""
    nothing = Token(rf"none|nothing|no\spegs?|{peg_names.any_unclaimed('0')}")
    dashes = Token(f"{peg_names.any_unclaimed('-')}+")
    choices = OneOf(
        nothing, dashes, _bare_counts(peg_names), _peg_by_peg(peg_names), _named_counts(peg_names)
    )
    return _perhaps_in_brackets(Captured(choices, role="feedback"))


def _bare_counts(peg_names: PegNames) -> Pattern:
    """The pattern of two digits with no names, such as `3,1` or `3 1`."""
    count = Token(peg_names.any_unclaimed("0123456789"), role="bare count")
    separator = Token(rf"\s?{peg_names.any_unclaimed(',;/|.-')}\s?|\s")
    return Series(count, separator, count)


def _peg_by_peg(peg_names: PegNames) -> Pattern:
    """The pattern of feedback with a character for each peg, such as `BWW` or `● ◐ ◐ ○`.

    Characters for empty holes may follow, as in `BWW-`.
    """
    single_peg = Token(peg_names.any_peg, role="peg")
    # Letters must all have the same gap between them. Otherwise `B BB` could be read as three pegs,
    # although its `BB` may be the next guess.
    evenly_spaced = _listed(
        Token(peg_names.any_letter_or_own_peg, role="peg"),
        separators=["", r"\s", r",\s?", peg_names.any_unclaimed("-")],
    )
    # Shapes cannot be mistaken for a guess, so each gap may have a comma, a space, both or neither.
    freely_spaced = _listed(Token(peg_names.any_shape, role="peg"), separators=[r",?\s?"])
    empty_hole = peg_names.any_unclaimed("-._")
    empty_holes = Token(rf"(?:\s?{empty_hole})+")
    return Series(OneOf(single_peg, evenly_spaced, freely_spaced), Maybe(empty_holes))


def _named_counts(peg_names: PegNames) -> Pattern:
    """The pattern of counts with names, such as `1b2w` or `B: 1, W: 2`.

    The counts may be said again in brackets: `3 correct, 1 in position (1 black, 2 white)`.
    """
    amount = Token("[0-9][0-9]?", role="amount")
    name = Token(peg_names.any_name, role="name")
    punctuation = peg_names.any_unclaimed(",;/|+&")
    joiner = rf"\s?(?:{punctuation}|and)?\s?"
    amount_first = Series(amount, Token(" ?"), name)
    name_first = Series(name, Token(r"\s?[:=]?\s?"), amount)
    counts = OneOf(
        amount_first,  # 1b
        # A single count with its name first allows no sign between the two. Otherwise the end of
        # `R G B=0` would be read as no black pegs, although its B is a colour of the guess.
        Series(name, amount),  # B1
        _listed(amount_first, [joiner], most=_MOST_COUNTS),  # 1b2w
        _listed(name_first, [joiner], most=_MOST_COUNTS),  # B: 1, W: 2
    )
    said_again = Series(Token(r"\s?"), _OPENING_BRACKET, counts, _CLOSING_BRACKET)
    return Series(counts, Maybe(said_again))


def _listed(item: Pattern, separators: list[str], most: int = _MOST_LISTED) -> Pattern:
    """The pattern of a list of two to `most` items.

    Each of the `separators` is a regular expression. A list may use any one of them, but must use
    the same one between all its items.
    """
    tails = [Repeat(Series(Token(separator), item), most - 1) for separator in separators]
    return Series(item, OneOf(*tails))


def _perhaps_in_brackets(pattern: Pattern) -> Pattern:
    return OneOf(pattern, Series(_OPENING_BRACKET, pattern, _CLOSING_BRACKET))


def _any_of(words: list[str]) -> str:
    """A regular expression that matches any of the words, and prefers the longest."""
    if not words:
        return "(?!)"  # This never matches.
    longest_first = sorted(words, key=len, reverse=True)
    return "|".join(map(re.escape, longest_first))


class FoundRow(NamedTuple):
    """A row that a line may hold."""

    row: WrittenRow
    end: int  # This is the index at which the next row would start.
    has_label: bool
    # This is true if the text shows where the guess ends. It is false for `1 1 2 2`, which can be
    # read as the guess 11 with the counts 2 and 2, or as a whole guess whose counts were left out.
    shows_end_of_guess: bool


class Grammar:
    """The grammar of the rows of one game.

    If no alphabet is given, a guess may be all digits or all colours.
    """

    def __init__(self, peg_names: PegNames, alphabet: Alphabet | None) -> None:
        self.peg_names = peg_names
        self.alphabet = alphabet
        if alphabet:
            symbols = list(alphabet.names)
            self.guess = _guess(symbols)
        else:
            colours = [*COLOUR_INITIALS.names, *COLOUR_NAMES.names]
            symbols = [*DIGITS, *colours]
            self.guess = OneOf(_guess(list(DIGITS)), _guess(colours))
        self.any_symbol = _any_of(symbols)  # This is a regular expression.
        self.label = _label(self.any_symbol)
        self.divider = OneOf(Token(SIGN, role="sign"), Token(r"\s?[,;|]\s?|\s-\s"), Token(r"\s"))
        self.feedback = _feedback(peg_names)
        self.end = Token(rf"(?:\s|{peg_names.any_unclaimed(',;|.')})+|$")
        body = Captured(Series(self.guess, self.divider, self.feedback), role="body")
        self._row = Series(Captured(Maybe(self.label), role="label"), body, self.end)

    def cleaned(self, text: str) -> str:
        """The text without quotation marks, backticks or asterisks, and with its gaps simplified.

        A run of two or more whitespace characters becomes one tab, so a tab stands for a wide gap.
        Any other whitespace character but a tab becomes a space.
        """
        text = re.sub(self.peg_names.any_unclaimed(_QUOTES_AND_EMPHASIS), "", text).strip()
        text = _WIDE_GAP.sub("\t", text)
        return _WHITESPACE_BUT_TAB.sub(" ", text)

    def rows_at(self, line: SourceLine, start: int) -> Iterator[FoundRow]:
        """Every row that could start at this index of a cleaned line."""
        for parse in self._row.parses(line.text, start):
            [label] = parse.texts("label")
            [body] = parse.texts("body")  # This is the guess, the divider and the feedback.
            turn_numbers = parse.texts("turn")  # The list is empty if no label has a number.
            row = WrittenRow(
                self._symbols_of(parse),
                self._feedback_of(parse),
                line._replace(text=label + body),
                turn=int(turn_numbers[0]) if turn_numbers else None,
                is_set_apart=bool(parse.texts("sign")),
            )
            symbols = parse.texts("symbol")
            shows_end = row.is_set_apart or not _may_be_all_guess(body, symbols)
            yield FoundRow(row, parse.end, has_label=bool(label), shows_end_of_guess=shows_end)

    def guesses_in(self, cell: str) -> set[tuple[str, ...]]:
        """Every way of reading the whole of a cell as a guess."""
        return set(map(self._symbols_of, self.guess.whole_parses(self.cleaned(cell))))

    def feedback_in(self, cell: str) -> set[WrittenFeedback]:
        """Every way of reading the whole of a cell as feedback."""
        parses = Series(self.feedback, self.end).whole_parses(self.cleaned(cell))
        return set(map(self._feedback_of, parses))

    def _symbols_of(self, parse: Parse) -> tuple[str, ...]:
        """The symbols of the guess. If no alphabet was given, `red` becomes `R`, and so on."""
        symbols = parse.texts("symbol")
        return tuple(symbols if self.alphabet else map(as_initial, symbols))

    def _feedback_of(self, parse: Parse) -> WrittenFeedback:
        """The feedback that a parse has captured, as a list of counts that each have a name.

        Single pegs, as in `BWW`, are counted by name. Bare counts get placeholder names. Feedback
        such as `none` has no counts at all.
        """
        [text] = parse.texts("feedback")
        if pegs := parse.texts("peg"):
            amount_by_name = Counter(map(self.peg_names.standard_name, pegs))
            counts = tuple(NamedCount(name, amount) for name, amount in amount_by_name.items())
            return WrittenFeedback(counts, text, is_peg_by_peg=True)
        if amounts := parse.texts("bare count"):
            count_names = [FIRST_BARE, SECOND_BARE]
        else:
            amounts = parse.texts("amount")
            count_names = [
                self.peg_names.standard_name(spelling) for spelling in parse.texts("name")
            ]
        pairs = zip(count_names, amounts, strict=True)
        counts = tuple(NamedCount(name, int(amount)) for name, amount in pairs)
        return WrittenFeedback(counts, text)


def _may_be_all_guess(body: str, symbols: list[str]) -> bool:
    """Whether the feedback of a row that has no sign may really be more of its guess.

    `body` is the text of the guess and the feedback, and `symbols` is the guess as it was read.
    There is doubt if the guess is one character, as in `3 0,0`, or if the whole body is an evenly
    spaced list of digits or of letters, as in `R G Y B`.
    """
    if len("".join(symbols)) == 1:
        return True
    items = re.findall(r"\w+", body)
    is_list_of_characters = all(len(item) == 1 for item in items)
    if not is_list_of_characters:
        return False
    characters = "".join(items)
    is_of_one_kind = characters.isdecimal() or characters.isalpha()
    return is_of_one_kind and _is_evenly_spaced(body)


def _is_evenly_spaced(text: str) -> bool:
    """Whether all the gaps in a list are like its first gap.

    In `1,1,2,2 3,1` they are not: the space differs from the commas, and so ends the guess.
    """
    gaps = re.findall(r"\W+", text)
    # A comma counts as the same gap with or without a space after it.
    first_gap, *other_gaps = [gap.replace(", ", ",") for gap in gaps]
    if first_gap == "\t":
        # The symbols have wide gaps between them, so a narrower gap does not end the guess.
        return all(gap in ("\t", " ") for gap in other_gaps)
    return all(gap == first_gap for gap in other_gaps)
