"""Titles and comments, which are passed over only if nothing of the game is lost with them."""

import re
from collections.abc import Iterator, Sequence

from mastermind_tui.game.text.wording import quoted
from mastermind_tui.notation.grammar import FoundRow, Grammar
from mastermind_tui.notation.written import SourceLine, WrittenRow

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"20\d\d"
_TIME = r"(?:,?[\sT]\d\d?:\d\d(?::\d\d)?)?"
_DATE_FORMS = (
    rf"{_DAY}\s{_MONTH},?\s{_YEAR}",  # 3 March 2026
    rf"{_MONTH}\s(?:{_DAY},?\s)?{_YEAR}",  # March 3, 2026
    rf"{_YEAR}[-/.]\d\d[-/.]\d\d",  # 2026-03-03
    rf"\d\d?[-/.]\d\d?[-/.]{_YEAR}",  # 3/3/2026
)
_DATE = re.compile(rf"\b(?:{'|'.join(_DATE_FORMS)}){_TIME}\b", re.IGNORECASE)
_LONE_YEAR = re.compile(rf"\b{_YEAR}\b")

_STARTS_WITH_NUMBER = re.compile(r"\W*(?:(?:guess|turn|row|try)\W*)?\d", re.IGNORECASE)
_EQUALS_SIGN = re.compile(r"[^=\s]\s?=\s?[^=\s;,]")  # `== Game ==` and Excel's `sep=;` have none.
_SYMBOLS_IN_A_GUESS = 3  # So many symbols side by side may be a guess, however long the code is.
_MOST_WORDS_IN_FEEDBACK = 4  # Longer feedback ends in shorter feedback.

_WORDS_FOR_PEGS = {
    *("black", "white", "bull", "cow", "exact", "partial", "hit", "wrong"),
    *("miss", "misse", "misplaced", "near", "b", "w"),
}
_WORDS_FOR_COLUMNS = {"correct", "position", "place", "colour", "color", "right", "close", "red"}
_SHAPE_OF_HEADER = re.compile(
    r"""
      ^\W*guess\s(?!the)               # Guess X O
    | [^\W\d](,|\s?[;|/\t]\s?)[^\W\d]  # Versuch;Schwarz
    | [^\W\d],\D+,\s[^\W\d]            # Versuch, Schwarz, Weiß
    | [●○⚫⚪]
    """,
    re.IGNORECASE | re.VERBOSE,
)


def may_be_title(line: str, grammar: Grammar) -> bool:
    """Whether a cleaned line neither starts nor ends as a row does, and has no `=` in between."""
    text = _DATE.sub("", line)
    if _STARTS_WITH_NUMBER.match(text) or _EQUALS_SIGN.search(text):
        return False
    if any(grammar.rows_at(SourceLine(line), 0)):
        return False
    word_starts = [gap.end() for gap in re.finditer(r"[\s,;|:>→)\]]+", text)]
    last_words = [text[start:] for start in word_starts[-_MOST_WORDS_IN_FEEDBACK:]]
    return not any(map(grammar.feedback_in, last_words))


def may_hold_guess(line: str, rows: Sequence[WrittenRow], grammar: Grammar) -> bool:
    """Whether a line has enough symbols, beside any date, to be a guess like those of the rows."""
    enough = min([_SYMBOLS_IN_A_GUESS, *(len(row.symbols) for row in rows)])
    text = _DATE.sub("", line)
    if not (grammar.alphabet and grammar.alphabet.number("0")):
        text = _LONE_YEAR.sub("", text)
    if re.search(rf"(?:\d\W*){{{enough}}}", text):
        return True
    if rows and "".join(rows[0].symbols).isdecimal():
        return False  # Where guesses are digits, `Bob` is none.
    symbols = 0
    for word in re.findall(r"\w+", text):
        symbols += _symbols_in(word, grammar)
    return symbols >= enough


def _symbols_in(word: str, grammar: Grammar) -> int:
    """How many symbols a word may be: 1 for `red`, 4 for `rgby` and for `RGBX`, 0 for `game`."""
    if word.isdecimal():
        return 0
    if guesses := grammar.guesses_in(word):
        return max(map(len, guesses))
    return len(word) if word.isupper() and len(word) > 1 else 0


def check_comment(comment: SourceLine, rows: Sequence[WrittenRow], grammar: Grammar) -> None:
    """Refuses a comment that holds a row like the others, since its `#` may only number it."""
    length = min((len(row.symbols) for row in rows), default=1)
    symbol = f"(?:{grammar.any_symbol})"
    evenly_listed = rf"{symbol}(?P<gap>[^\w(\[]+)(?:{symbol}(?P=gap))*"
    start_of_guess = rf"[(\[]?\b(?:{evenly_listed}|{symbol})"
    # To be quick, this looks for no row in the middle of a list of symbols.
    for symbols in re.finditer(start_of_guess, comment.text, re.IGNORECASE):
        for found in _rows_from(comment, symbols.start(), grammar):
            if found.shows_end_of_guess and len(found.row.symbols) >= length:
                shown = quoted(comment.text)
                raise comment.refusal(f"{shown} looks like a row: delete the #, or all after it.")


def _rows_from(line: SourceLine, start: int, grammar: Grammar) -> Iterator[FoundRow]:
    """The rows at an index. A bracket there may be around the guess, or around the whole row."""
    yield from grammar.rows_at(line, start)
    if line.text[start] in "([":
        yield from grammar.rows_at(line, start + 1)


def title_may_name_counts(title: str) -> bool:
    """Whether a title may be a header that is not understood, such as `Guess Hits Misses`."""
    has_word = _singular_words(title) & (_WORDS_FOR_PEGS | _WORDS_FOR_COLUMNS)
    return bool(has_word or _SHAPE_OF_HEADER.search(title))


def comment_may_name_counts(comment: str) -> bool:
    """Whether a comment gives an order of pegs, as `# black, white` and `# black first` do."""
    words = _singular_words(comment)
    pegs = words & _WORDS_FOR_PEGS
    return len(pegs) > 1 or (len(pegs) == 1 and "first" in words)


def _singular_words(text: str) -> set[str]:
    """The words in lower case, each without a last `s`."""
    found = re.findall(r"[^\W\d_]+", text.lower())
    return {word if word in _WORDS_FOR_PEGS else word.removesuffix("s") for word in found}
