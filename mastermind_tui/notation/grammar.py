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

It reads text that is `cleaned`, in which every gap is one space or one tab.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mastermind_tui.game.rules import DIGITS
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.notation.patterns import (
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

SIGN = r"\s?(?:=>|-{1,3}>|[=:→])\s?"  # A sign is a divider that can only end a guess.
_QUOTES_AND_EMPHASIS = "\"'“”‘’`*"
_MOST_LISTED = 10  # This is more than a code has, so that a list can be refused as too long.
_MOST_COUNTS = 4  # These are correct, in position, black and white.

_WORD_END = Token(r"(?!\w)")
_OPENING_BRACKET = Token(r"[(\[{]\s?")
_CLOSING_BRACKET = Token(r"\s?[)\]}]")


def _label(symbol: str) -> Pattern:
    """The pattern of a row's label, such as `1.` or `Try 2:`.

    `symbol` is a regular expression for one symbol of a guess.
    """
    turn = Token(r"[1-9][0-9]?", role="turn")
    # A word of three symbols or more may be a guess, and so is no label.
    other_word = rf"(?!(?:{symbol}){{3,}}\b)[^\W\d]{{2,}}[\s#]+"
    word = Token(rf"(?:guess|turn|row|try)[\s#]*|{other_word}")
    ordinal = Token(r"(?:st|nd|rd|th)(?:\s[^\W\d]+)?")
    stop = Token(r"\swas\s|\s?[:)]\s?|\.\s")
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


def _feedback(names: PegNames) -> Pattern:
    """The pattern of a feedback, in any of its notations."""
    nothing = Token(rf"none|nothing|no\spegs?|{names.any_but_own_pegs('0')}")
    dashes = Token(f"{names.any_but_own_pegs('-')}+")
    choices = OneOf(nothing, dashes, _bare_counts(names), _peg_by_peg(names), _named_counts(names))
    return _perhaps_in_brackets(Captured(choices, role="feedback"))


def _bare_counts(names: PegNames) -> Pattern:
    """The pattern of two digits with no names, such as `3,1` or `3 1`."""
    count = Token(names.any_but_own_pegs("0123456789"), role="bare count")
    separator = Token(rf"\s?{names.any_but_own_pegs(',;/|.-')}\s?|\s")
    return Series(count, separator, count)


def _peg_by_peg(names: PegNames) -> Pattern:
    """The pattern of feedback with a character for each peg, such as `BWW` or `● ◐ ◐ ○`.

    Characters for empty holes may follow, as in `BWW-`.
    """
    single_peg = Token(names.any_peg, role="peg")
    # Letters must all have the same gap between them, since the `BB` of `B BB` may be a guess.
    letter = Token(rf"(?!{names.any_but_own_pegs('●◐○')}){names.any_peg}", role="peg")
    letters = _listed(letter, separators=["", r"\s", r",\s?", names.any_but_own_pegs("-")])
    # Shapes are never part of a guess, so their gaps may vary.
    shape = Token(rf"(?!\w){names.any_peg}", role="peg")
    shapes = _listed(shape, separators=[r",?\s?"])
    empty_holes = Token(rf"(?:\s?{names.any_but_own_pegs('-._')})+")
    return Series(OneOf(single_peg, letters, shapes), Maybe(empty_holes))


def _named_counts(names: PegNames) -> Pattern:
    """The pattern of counts with names, such as `1b2w` or `B: 1, W: 2`.

    The counts may be said again in brackets: `3 correct, 1 in position (1 black, 2 white)`.
    """
    amount = Token("[0-9][0-9]?", role="amount")
    name = Token(names.any_name, role="name")
    joiner = [rf"\s?(?:{names.any_but_own_pegs(',;/|+&')}|and)?\s?"]
    amount_first = Series(amount, Token(" ?"), name)
    name_first = Series(name, Token(r"\s?[:=]?\s?"), amount)
    counts = OneOf(
        amount_first,
        # A lone name must touch its amount, as in `B1`. In `R G B=0`, the B is a colour.
        Series(name, amount),
        _listed(amount_first, joiner, most=_MOST_COUNTS),
        _listed(name_first, joiner, most=_MOST_COUNTS),
    )
    said_again = Series(Token(r"\s?"), _OPENING_BRACKET, counts, _CLOSING_BRACKET)
    return Series(counts, Maybe(said_again))


def _listed(item: Pattern, separators: list[str], most: int = _MOST_LISTED) -> Pattern:
    """The pattern of two items or more. Any separator will do, but a list keeps to one."""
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
    # Whether the text shows where the guess ends. `1 1 2 2` does not: it can be read as the guess
    # 11 with the counts 2 and 2, but may be a whole guess whose counts were left out.
    shows_end_of_guess: bool


class Grammar:
    """The grammar for one game, whose alphabet may be given or left to the rows."""

    def __init__(self, names: PegNames, alphabet: Alphabet | None) -> None:
        self.names = names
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
        self.feedback = _feedback(names)
        self.end = Token(rf"(?:\s|{names.any_but_own_pegs(',;|.')})+|$")
        body = Captured(Series(self.guess, self.divider, self.feedback), role="body")
        self._row = Series(Captured(Maybe(self.label), role="label"), body, self.end)

    def cleaned(self, text: str) -> str:
        """The text with no quotes or emphasis, and with a tab for each gap wider than a space."""
        text = re.sub(self.names.any_but_own_pegs(_QUOTES_AND_EMPHASIS), "", text).strip()
        text = re.sub(r"\s{2,}", "\t", text)
        return re.sub(r"[^\S\t]", " ", text)

    def rows_at(self, line: SourceLine, start: int) -> Iterator[FoundRow]:
        """Every row that could start at this index of a cleaned line."""
        for parse in self._row.parses(line.text, start):
            [label] = parse.texts("label")
            [body] = parse.texts("body")  # This is the guess, the divider and the feedback.
            turns = parse.texts("turn")
            row = WrittenRow(
                self._symbols_of(parse),
                self._feedback_of(parse),
                line._replace(text=label + body),
                turn=int(turns[0]) if turns else None,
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
        """The feedback that a parse has captured, as counts with names."""
        [text] = parse.texts("feedback")
        if pegs := parse.texts("peg"):
            tally = Counter(map(self.names.name, pegs))
            counts = tuple(NamedCount(name, amount) for name, amount in tally.items())
            return WrittenFeedback(counts, text, is_peg_by_peg=True)
        if amounts := parse.texts("bare count"):
            names = [FIRST_BARE, SECOND_BARE]
        else:
            amounts = parse.texts("amount")
            names = [self.names.name(spelling) for spelling in parse.texts("name")]
        pairs = zip(names, amounts, strict=True)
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
    if any(len(item) > 1 for item in items):
        return False
    characters = "".join(items)
    is_of_one_kind = characters.isdecimal() or characters.isalpha()
    return is_of_one_kind and _is_evenly_spaced(body)


def _is_evenly_spaced(text: str) -> bool:
    """Whether no later gap in a list stands out from the first, as the end of a guess would."""
    first_gap, *other_gaps = [gap.replace(", ", ",") for gap in re.findall(r"\W+", text)]
    # A tab stands for a wide gap. A narrow gap does not end a guess that has wide ones.
    gaps_within_guess = ("\t", " ") if first_gap == "\t" else (first_gap,)
    return all(gap in gaps_within_guess for gap in other_gaps)
