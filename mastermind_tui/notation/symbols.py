"""The symbols of a guess: numbers, the six colours, or those that `--alphabet` gives."""

import re
from contextlib import suppress
from itertools import pairwise

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import Alphabet
from mastermind_tui.game.text.reading import tidy

COLOUR_NAMES = Alphabet(("red", "orange", "yellow", "green", "blue", "purple"))
COLOUR_INITIALS = Alphabet("ROYGBP")

_RANGE = re.compile(r"(?P<first>\w)(?:-|\.\.)(?P<last>\w)")  # 0-9, A..F
_DASHED_LIST = re.compile(r"\w(-\w){2,}")  # R-G-B
_UNCLEAR_RANGE = re.compile(
    r"""
      \b\w-\w\b     # 9-0  a-c,x-z
    | \d-\d         # 1-10
    | \w\.\.\w      # 1..10
    | ^\w+-[\w-]+$  # red-blue
    """,
    re.VERBOSE,
)
_STRAY_CHARACTER = re.compile(
    r"""
      [^\w-] | _  # A name has only letters, digits and hyphens.
    | \B- | -\B   # A hyphen needs a word on each side.
    """,
    re.VERBOSE,
)


def as_initial(symbol: str) -> str:
    """`R` for `red`, and so on for the six colours. Any other symbol stays as it is."""
    number = COLOUR_NAMES.number(symbol)
    return COLOUR_INITIALS.spell((number,)) if number else symbol


def read_symbol(symbol: str, position: int, alphabet: Alphabet) -> int:
    """The number that a symbol stands for. The position is only for the error."""
    if number := alphabet.number(symbol):
        return number
    is_too_high = alphabet.is_numbers and symbol in set("123456789")
    if is_too_high:
        fault = wording.out_of_range(symbol, position, len(alphabet.names))
        raise Refusal(f"{fault} If the game has more, give --symbols or --alphabet.")
    raise Refusal(unknown_symbol(symbol, position, alphabet.symbols))


def unknown_symbol(symbol: str, position: int, valid_symbols: str) -> str:
    """The error for a symbol that is not in the game. `valid_symbols` is text for the player."""
    return (
        f"{wording.quoted(symbol)} in position {position} is not one of {valid_symbols}: "
        "give all of the game's symbols with --alphabet."
    )


def read_alphabet(text: str, rows: str = "") -> Alphabet:
    """Reads the value of `--alphabet`: `RGBYKW`, `r,g,b`, `0-9` or `red,dark-blue,black`.

    A value such as `up,down` could be two names or six letters. Letters are preferred, unless
    `rows`, the text of the game, uses the names, or the letters make no valid alphabet.
    """
    text = _written_out(tidy(text))
    items = tuple(re.findall(r"[^\s,;]+", text))
    as_letters = Alphabet("".join(items))
    as_names = Alphabet(items)
    could_be_names = len(items) >= 2 and as_names.is_words
    if not could_be_names:
        return _checked(as_letters)
    rows_use_names = _are_used_in(as_names, rows)
    if not rows_use_names:
        with suppress(Refusal):  # If the letters are refused, the names are tried below.
            return _checked(as_letters)
    _check_names_are_single_words(text)
    return _checked(as_names)


def _check_names_are_single_words(text: str) -> None:
    """Refuses a name of two words, such as `dark blue` in `red, dark blue, black`.

    A list with no commas or semicolons is accepted, because its spaces separate its names.
    """
    two_words = re.search(r"\b\w+\s+\w+", text)
    if two_words and re.search("[,;]", text):
        raise Refusal(f"{wording.quoted(two_words[0])} is two words: join them with a hyphen.")


def _written_out(text: str) -> str:
    """Expands a range such as `A-C`, or a dashed list such as `A-B-C`, to `ABC`.

    Refuses an unclear range, such as `9-0` or `1-10`. Any other text is returned unchanged.
    """
    ends = _RANGE.fullmatch(text)
    if ends and ends["first"] < ends["last"]:
        code_points = range(ord(ends["first"]), ord(ends["last"]) + 1)
        return "".join(map(chr, code_points))
    if _DASHED_LIST.fullmatch(text):
        return text.replace("-", "")
    if _UNCLEAR_RANGE.search(text):
        raise Refusal("Give one rising range, as in 0-9, or write every symbol out, with commas.")
    return text


def _are_used_in(names: Alphabet, rows: str) -> bool:
    """Whether two of the names stand side by side in the rows, as they would in a guess.

    Names with `=` or `:` between them do not count, because the second may be feedback.
    """
    words_and_signs = re.findall(r"\w+|[=:]", rows)
    return any(
        names.number(one) and names.number(other) for one, other in pairwise(words_and_signs)
    )


def _checked(alphabet: Alphabet) -> Alphabet:
    """Returns the alphabet, unless it has a wrong size, a stray character or a symbol twice."""
    sizes = LIMITS["symbols"]
    if len(alphabet.names) not in sizes:
        size_text = wording.count(len(alphabet.names), "symbol")
        raise Refusal(f"{size_text} given: use {sizes[0]} to {sizes[-1]} letters, digits or names.")
    for number, name in enumerate(alphabet.names, 1):
        if stray := _STRAY_CHARACTER.search(name):
            raise Refusal(f"{wording.quoted(stray[0])} is not a letter or a digit.")
        # If a name occurs twice, looking it up gives the wrong number for one of its two copies.
        if alphabet.number(name) != number:
            raise Refusal(f"{wording.quoted(name)} is given twice: each symbol needs its own.")
    return alphabet
