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

SIGN = r"\s?(?:=>|-{1,3}>|[=:→])\s?"
_QUOTES_AND_EMPHASIS = "\"'“”‘’`*"
_MOST_LISTED = 10  # This is more than a code has, so that a list can be refused as too long.
_MOST_COUNTS = 4  # These are correct, in position, black and white.

_WORD_END = Token(r"(?!\w)")
_OPENING_BRACKET = Token(r"[(\[{]\s?")
_CLOSING_BRACKET = Token(r"\s?[)\]}]")


def _label(symbol: str) -> Pattern:
    """`1.`, `Try 2:` and the like. `symbol` is a regular expression for one symbol of a guess."""
    turn = Token(r"[1-9][0-9]?", role="turn")
    # A word of three symbols or more may be a guess, and so is no label.
    word = Token(rf"(?:guess|turn|row|try)[\s#]*|(?!(?:{symbol}){{3,}}\b)[^\W\d]{{2,}}[\s#]+")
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
    """One symbol, several run together, or a list of them: `red`, `1122`, `[1, 1, 2, 2]`."""
    symbol = Token(_any_of(symbols), role="symbol")
    character = Token(_any_of([each for each in symbols if len(each) == 1]), role="symbol")
    separators = [" ", r"\t", r"\s?,\s?", r"\s?;\s?", r"\s?-\s?", r"\s?/\s?", r"\s?\|\s?", r"\."]
    guess = OneOf(symbol, _listed(character, [""]), _listed(symbol, separators))
    return _perhaps_in_brackets(Series(guess, _WORD_END))


def _feedback(names: PegNames) -> Pattern:
    nothing = Token(rf"none|nothing|no\spegs?|{names.any_but_own_pegs('0')}")
    dashes = Token(f"{names.any_but_own_pegs('-')}+")
    choices = OneOf(nothing, dashes, _bare_counts(names), _peg_by_peg(names), _named_counts(names))
    return _perhaps_in_brackets(Captured(choices, role="feedback"))


def _bare_counts(names: PegNames) -> Pattern:
    """Two digits with no names: `3,1`, `3 1`."""
    count = Token(names.any_but_own_pegs("0123456789"), role="bare count")
    return Series(count, Token(rf"\s?{names.any_but_own_pegs(',;/|.-')}\s?|\s"), count)


def _peg_by_peg(names: PegNames) -> Pattern:
    """A character for each peg, and perhaps one for each empty hole: `BWW-`, `● ◐ ◐ ○`."""
    peg = Token(names.any_peg, role="peg")
    letter = Token(rf"(?!{names.any_but_own_pegs('●◐○')}){names.any_peg}", role="peg")
    # Letters need even gaps, since the `BB` of `B BB` may be a guess. Shapes can have any gaps.
    shape = Token(rf"(?!\w){names.any_peg}", role="peg")
    letters = _listed(letter, ["", r"\s", r",\s?", names.any_but_own_pegs("-")])
    shapes = _listed(shape, [r",?\s?"])
    empty_holes = Token(rf"(?:\s?{names.any_but_own_pegs('-._')})+")
    return Series(OneOf(peg, letters, shapes), Maybe(empty_holes))


def _named_counts(names: PegNames) -> Pattern:
    """`1b2w`, `B: 1, W: 2` or `3 correct, 1 in position (1 black, 2 white)`."""
    amount = Token("[0-9][0-9]?", role="amount")
    name = Token(names.any_name, role="name")
    joiner = [rf"\s?(?:{names.any_but_own_pegs(',;/|+&')}|and)?\s?"]
    amount_first = Series(amount, Token(" ?"), name)
    name_first = Series(name, Token(r"\s?[:=]?\s?"), amount)
    counts = OneOf(
        amount_first,
        Series(name, amount),  # It has no gap, since `R G B=0` ends in a colour and not a count.
        _listed(amount_first, joiner, most=_MOST_COUNTS),
        _listed(name_first, joiner, most=_MOST_COUNTS),
    )
    said_again = Series(Token(r"\s?"), _OPENING_BRACKET, counts, _CLOSING_BRACKET)
    return Series(counts, Maybe(said_again))


def _listed(item: Pattern, separators: list[str], most: int = _MOST_LISTED) -> Pattern:
    """Two items or more, with the same one of the separators between them all."""
    tails = [Repeat(Series(Token(separator), item), most - 1) for separator in separators]
    return Series(item, OneOf(*tails))


def _perhaps_in_brackets(pattern: Pattern) -> Pattern:
    return OneOf(pattern, Series(_OPENING_BRACKET, pattern, _CLOSING_BRACKET))


def _any_of(words: list[str]) -> str:
    """A regular expression for the longest of the words that matches. Of no words, none does."""
    longest_first = sorted(words, key=len, reverse=True)
    return "|".join(map(re.escape, longest_first)) or "(?!)"


class FoundRow(NamedTuple):
    """A row that a line may hold."""

    row: WrittenRow
    end: int  # This is the index at which the next row would start.
    has_label: bool
    # It is false of `1 1 2 2` as 11 with the counts 2 and 2, which may be a guess with no counts.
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
            [body] = parse.texts("body")
            turns = parse.texts("turn")
            row = WrittenRow(
                self._symbols_of(parse),
                self._feedback_of(parse),
                line._replace(text=label + body),
                turn=int(turns[0]) if turns else None,
                is_set_apart=bool(parse.texts("sign")),
            )
            shows_end = row.is_set_apart or not _may_be_all_guess(body, parse.texts("symbol"))
            yield FoundRow(row, parse.end, has_label=bool(label), shows_end_of_guess=shows_end)

    def guesses_in(self, cell: str) -> set[tuple[str, ...]]:
        """Every way of reading the whole of a cell as a guess."""
        return set(map(self._symbols_of, self.guess.whole_parses(self.cleaned(cell))))

    def feedback_in(self, cell: str) -> set[WrittenFeedback]:
        """Every way of reading the whole of a cell as feedback."""
        parses = Series(self.feedback, self.end).whole_parses(self.cleaned(cell))
        return set(map(self._feedback_of, parses))

    def _symbols_of(self, parse: Parse) -> tuple[str, ...]:
        symbols = parse.texts("symbol")
        return tuple(symbols if self.alphabet else map(as_initial, symbols))

    def _feedback_of(self, parse: Parse) -> WrittenFeedback:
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
        return WrittenFeedback(tuple(map(NamedCount, names, map(int, amounts))), text)


def _may_be_all_guess(body: str, symbols: list[str]) -> bool:
    """Whether the feedback of a row that has no sign may be more of its guess.

    That is so after a single character, as in `3 0,0`, and in an even list, such as `R G Y B`.
    """
    if len("".join(symbols)) == 1:
        return True
    items = re.findall(r"\w+", body)
    characters = "".join(items)
    is_of_one_kind = characters.isdecimal() or characters.isalpha()
    if len(items) < len(characters) or not is_of_one_kind:
        return False
    first_gap, *other_gaps = [gap.replace(", ", ",") for gap in re.findall(r"\W+", body)]
    # A narrow gap does not end a guess that has wide ones.
    gaps_within_guess = ("\t", " ") if first_gap == "\t" else (first_gap,)
    return all(gap in gaps_within_guess for gap in other_gaps)
