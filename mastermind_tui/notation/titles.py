"""Checks the titles and comments of a text, so that skipping them loses nothing of the game.

A "row" is a guess with its feedback. A "title" is a line of prose above the rows, and a "comment"
starts with `#`.
"""

import re
from collections.abc import Iterator, Sequence

from mastermind_tui.game.text.wording import quoted
from mastermind_tui.notation.grammar import FoundRow, Grammar
from mastermind_tui.notation.patterns import LETTER
from mastermind_tui.notation.written import SourceLine, WrittenRow

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"20\d\d"
_TIME = r"(?:,?[\sT]\d\d?:\d\d(?::\d\d)?)?"
_DATE_FORMS = (
    rf"{_DAY}\s{_MONTH},?\s{_YEAR}",  # 3 March 2026
    rf"{_MONTH}\s(?:{_DAY},?\s)?{_YEAR}",  # March 3, 2026
    rf"{_YEAR}[-/.]\d\d?[-/.]\d\d?",  # 2026-03-03, 2026-3-3
    rf"\d\d?[-/.]\d\d?[-/.]{_YEAR}",  # 3/3/2026
)
_DATE = re.compile(rf"\b(?:{'|'.join(_DATE_FORMS)}){_TIME}\b", re.IGNORECASE)
_YEAR_AND_MONTH = re.compile(rf"\b(?:{_YEAR}[-/.]\d\d?|\d\d?[-/.]{_YEAR})\b")  # 2026-03, 3/2026
_LONE_YEAR = re.compile(rf"\b{_YEAR}\b")

_STARTS_WITH_NUMBER = re.compile(r"\W*(?:(?:guess|turn|row|try)\W*)?\d", re.IGNORECASE)
# This matches an `=` between two values. It does not match `== Game ==` or Excel's `sep=;`.
_EQUALS_SIGN = re.compile(r"[^=\s]\s?=\s?[^=\s;,]")
# A line with this many symbols is suspected of holding a guess, perhaps a mistyped one.
_SYMBOLS_IN_A_GUESS = 3
# Only this many words at the end of a line are tested for feedback. Longer feedback is still
# noticed, because its last few words are valid feedback by themselves.
_MOST_WORDS_IN_FEEDBACK = 4

# Words are looked up without a final `s`. That turns `misses` into `misse`, so `misse` is listed.
_WORDS_FOR_PEGS = {
    *("black", "white", "bull", "cow", "exact", "partial", "hit", "wrong"),
    *("miss", "misse", "misplaced", "near", "b", "w"),
}
_WORDS_FOR_COLUMNS = {"correct", "position", "place", "colour", "color", "right", "close", "red"}
_SHAPE_OF_HEADER = re.compile(
    rf"""
      ^\W*guess\s(?!the)                 # Guess X O
    | {LETTER}(,|\s?[;|/\t]\s?){LETTER}  # Versuch;Schwarz
    | {LETTER},\D+,\s{LETTER}            # Versuch, Schwarz, Weiß
    | [●○⚫⚪]
    """,
    re.IGNORECASE | re.VERBOSE,
)


def may_be_title(line: str, grammar: Grammar) -> bool:
    """Whether a cleaned line may be a title, because nothing in it looks like a row.

    A line looks like a row if it starts with a number or with a valid row, has an `=`, or ends in
    feedback. The numbers in a date do not count.
    """
    text = _DATE.sub("", line)
    text = _YEAR_AND_MONTH.sub("", text)
    if _STARTS_WITH_NUMBER.match(text) or _EQUALS_SIGN.search(text):
        return False
    # The dates are kept for this test, because what looks like a date may be part of a row.
    if any(grammar.rows_at(SourceLine(line), 0)):
        return False
    return not _ends_in_feedback(text, grammar)


def _ends_in_feedback(text: str, grammar: Grammar) -> bool:
    """Whether the text has a gap after which all the rest can be read as feedback."""
    gaps = list(re.finditer(r"[\s,;|:>→)\]]+", text))
    endings = [text[gap.end() :] for gap in gaps[-_MOST_WORDS_IN_FEEDBACK:]]
    return any(grammar.feedback_in(ending) for ending in endings)


def may_hold_guess(line: str, rows: Sequence[WrittenRow], grammar: Grammar) -> bool:
    """Whether a line has enough symbols to hold a guess. Any date in the line is ignored.

    `rows` are the rows that were read. They show how short a guess can be in this game, and whether
    guesses are written in digits.
    """
    guess_lengths = [len(row.symbols) for row in rows]
    needed_symbol_count = min([_SYMBOLS_IN_A_GUESS, *guess_lengths])
    text = _without_dates(line, grammar)
    digit_and_any_gap = r"\d\W*"
    run_of_enough_digits = f"(?:{digit_and_any_gap}){{{needed_symbol_count}}}"
    if re.search(run_of_enough_digits, text):
        return True
    guesses_are_digits = bool(rows) and "".join(rows[0].symbols).isdecimal()
    if guesses_are_digits:
        # Letters cannot be a guess in this game, so `Bob` is not taken for blue, orange, blue.
        return False
    words = re.findall(r"\w+", text)
    return sum(_symbol_count(word, grammar) for word in words) >= needed_symbol_count


def _without_dates(line: str, grammar: Grammar) -> str:
    """The line without its dates.

    If 0 is a symbol, a year that is not part of a full date stays, since 2026 may be a guess.
    """
    text = _DATE.sub("", line)
    zero_is_a_symbol = grammar.alphabet is not None and bool(grammar.alphabet.number("0"))
    if zero_is_a_symbol:
        return text
    text = _YEAR_AND_MONTH.sub("", text)
    return _LONE_YEAR.sub("", text)


def _symbol_count(word: str, grammar: Grammar) -> int:
    """The number of symbols that a word would have if it were part of a guess.

    It is 1 for `red` and 4 for `rgby`. A word in capitals, such as `RGBX`, may be a mistyped guess,
    so all its letters count. It is 0 for a number, and for an ordinary word such as `game`.
    """
    if word.isdecimal():
        return 0
    if guesses := grammar.guesses_in(word):
        return max(map(len, guesses))
    may_be_mistyped_guess = word.isupper() and len(word) > 1
    return len(word) if may_be_mistyped_guess else 0


def check_comment(comment: SourceLine, rows: Sequence[WrittenRow], grammar: Grammar) -> None:
    """Refuses a comment that contains a row whose guess is long enough to belong to the game.

    The player may have meant the `#` as a label or a separator, and the row would then be dropped
    without warning.
    """
    shortest_length = min((len(row.symbols) for row in rows), default=1)
    for start in _starts_of_guesses(comment.text, grammar):
        for found in _rows_from(comment, start, grammar):
            is_long_enough = len(found.row.symbols) >= shortest_length
            # Loose digits such as `1 1 2 2` are no row, since nothing shows where a guess ends.
            if is_long_enough and found.shows_end_of_guess:
                shown = quoted(comment.text)
                raise comment.refusal(f"{shown} looks like a row: delete the #, or all after it.")


def _starts_of_guesses(text: str, grammar: Grammar) -> list[int]:
    """The indexes in the text at which a guess may start.

    A guess may start at a symbol that begins a word, or at an opening bracket just before such a
    symbol. To save time, a list such as `1, 1, 2, 2` gives only the index of its first symbol.
    """
    symbol = f"(?:{grammar.any_symbol})"
    opening_bracket = r"[(\[]"
    first_gap = r"(?P<gap>[^\w(\[]+)"  # It stops at a bracket, where another guess may start.
    same_gap = "(?P=gap)"
    evenly_listed = f"{symbol}{first_gap}(?:{symbol}{same_gap})*"
    start_of_guess = rf"{opening_bracket}?\b(?:{evenly_listed}|{symbol})"
    return [found.start() for found in re.finditer(start_of_guess, text, re.IGNORECASE)]


def _rows_from(line: SourceLine, start: int, grammar: Grammar) -> Iterator[FoundRow]:
    """The rows at an index. A bracket there may be around the guess, or around the whole row."""
    yield from grammar.rows_at(line, start)
    if line.text[start] in "([":
        yield from grammar.rows_at(line, start + 1)


def title_may_name_counts(title: str) -> bool:
    """Whether a title may be a header that is not understood, such as `Guess Hits Misses`."""
    heading_words = _singular_words(title) & (_WORDS_FOR_PEGS | _WORDS_FOR_COLUMNS)
    return bool(heading_words or _SHAPE_OF_HEADER.search(title))


def comment_may_name_counts(comment: str) -> bool:
    """Whether a comment gives an order of pegs, as `# black, white` and `# black first` do."""
    words = _singular_words(comment)
    peg_words = words & _WORDS_FOR_PEGS
    return len(peg_words) > 1 or (len(peg_words) == 1 and "first" in words)


def _singular_words(text: str) -> set[str]:
    """The words of the text in lower case, each with any final `s` removed.

    A word that is already in `_WORDS_FOR_PEGS`, such as `miss`, is left whole.
    """
    found = re.findall(r"[^\W\d_]+", text.lower())
    return {word if word in _WORDS_FOR_PEGS else word.removesuffix("s") for word in found}
