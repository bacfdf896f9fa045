"""The markup for numbers, codes and pegs in the coach's sentences.

`<4>` is a number of the code, `<1,4,5,6>` is a whole code, and `<●◐○○>` is the pegs of a guess.
Each front end draws these in its own way. Only the game's own sentences are parsed as markup, and
never text that a player typed.
"""

import re
from collections.abc import Iterator

from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Feedback, Peg
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.wording import counts

# A symbol takes "an" if it is spoken with a vowel sound first: an 8, an R, an orange.
_CHARACTER_SAID_WITH_A_VOWEL = "[8aefhilmnorsx]"
_WORD_WITH_A_FIRST_VOWEL = "[aeiou].+"
_TAKES_AN = re.compile(f"{_CHARACTER_SAID_WITH_A_VOWEL}|{_WORD_WITH_A_FIRST_VOWEL}", re.IGNORECASE)
_FINAL_ARTICLE = re.compile(r"\b[Aa]n?(?= $)")

# This matches the word "number" where it means a symbol of the code.
_THE_WORD_NUMBER = re.compile(
    r"(?<!Try new )"  # "Try new numbers" is the fixed name of a rule.
    r"\b[Nn]umber"
    r"(?! of )"  # "Number of" means an amount.
    r"(?=s?\b)"  # The "s" of a plural is left out of the match.
)

_END_OF_A_CODE = r",\d+>"
_COMMA_BETWEEN_CODES = re.compile(rf"(?P<end>{_END_OF_A_CODE}), (?=<)")
_A_CODE = r"<\d+(?:,\d+)+>"
_REST_OF_LIST = rf"(?:{_A_CODE}, )*{_A_CODE} (?P<conjunction>and|or) <"
_COMMA_IN_LIST_OF_CODES = re.compile(rf"(?P<code>{_A_CODE}), (?={_REST_OF_LIST})")


def chips(*numbers: int) -> str:
    """The markup for one number, or for a code: `<4>`, `<1,4,5,6>`."""
    return f"<{','.join(map(str, numbers))}>"


def a_chip(number: int) -> str:
    """The markup for one number, after its article: `a <4>`, `an <8>`."""
    symbol = NUMBERS.spell((number,))
    return f"{_article_for(symbol)} {chips(number)}"


def pegs(feedback: Feedback, length: int) -> str:
    """The markup for the pegs of a guess: `<●◐○○>`."""
    glyphs = "".join(peg.value for peg in feedback.pegs(length))
    return f"<{glyphs}>"


def parts(text: str) -> Iterator[str | Code | list[Peg]]:
    """Splits marked-up text into its parts, in order.

    Plain words come as a string, a number or a code as a tuple, and pegs as a list.
    """
    for index, part in enumerate(re.split("[<>]", text)):
        is_inside_brackets = index % 2 == 1
        if not is_inside_brackets:
            yield part
        elif part[0].isdecimal():
            yield tuple(int(number) for number in part.split(","))
        else:
            yield [Peg(glyph) for glyph in part]


def in_words(text: str, alphabet: Alphabet = NUMBERS, *, spaced: bool = False) -> str:
    """Turns marked-up text into plain text in the player's symbols, for a screen reader or a file.

    The word "number" is replaced by the alphabet's own noun, such as "colour". With `spaced`, a
    code is written as `1 2 1 5`, because a screen reader would say `1215` as "twelve hundred and
    fifteen".
    """
    if alphabet.is_words:  # A code such as `red,blue` has commas, so semicolons separate codes.
        text = _COMMA_BETWEEN_CODES.sub(r"\g<end>; ", text)
    if spaced:
        text = _with_words_between_codes(text)
    written = ""
    for part in parts(text):
        if isinstance(part, str):
            written += _with_noun(alphabet.noun, part)
        elif isinstance(part, list):  # The part is a row of pegs.
            written += counts(_feedback_of(part))  # For example, "2 correct, 1 in position".
        else:  # The part is a number or a code.
            spelling = _spelled_apart(part, alphabet) if spaced else alphabet.spell(part)
            written = _with_article_for(spelling, written)  # "a <4>" may become "an R".
            written += spelling
    return written


def _with_words_between_codes(text: str) -> str:
    """Turns a list of codes such as `A, B or C` into `A or B or C`.

    A screen reader does not say the commas, so the listener could not otherwise tell where one code
    ends and the next begins.
    """
    return _COMMA_IN_LIST_OF_CODES.sub(r"\g<code> \g<conjunction> ", text)


def _spelled_apart(code: Code, alphabet: Alphabet) -> str:
    """The code with a space between its symbols: `1 2 1 5`."""
    return " ".join(alphabet.spell((number,)) for number in code)


def _article_for(symbol: str) -> str:
    return "an" if _TAKES_AN.fullmatch(symbol) else "a"


def _with_article_for(symbol: str, text: str) -> str:
    """The text, with any "a" or "an" at its end changed to suit the symbol that comes next."""
    return _replaced(_FINAL_ARTICLE, _article_for(symbol), text)


def _with_noun(noun: str, text: str) -> str:
    """The text, with this noun in place of the word "number"."""
    return _replaced(_THE_WORD_NUMBER, noun, text)


def _replaced(old_word: re.Pattern[str], new_word: str, text: str) -> str:
    """The text with the new word in place of each old one, with a capital if that had one."""

    def in_same_case(found: re.Match[str]) -> str:
        return new_word if found.group().islower() else new_word.capitalize()

    return old_word.sub(in_same_case, text)


def _feedback_of(row_of_pegs: list[Peg]) -> Feedback:
    """The counts that the pegs show. A black peg is in position, and a gray one only correct."""
    in_position = row_of_pegs.count(Peg.BLACK)
    return Feedback(in_position + row_of_pegs.count(Peg.GRAY), in_position)
