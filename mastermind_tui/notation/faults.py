"""Words the error for a text that could not be read as a row.

Each error describes the first part of the text that does not fit the grammar. A "label"
numbers a row, as `Try 2:` does, and a "sign" is the `=`, `:` or arrow after a guess.
"""

import re

from mastermind_tui.game.text.reading import words
from mastermind_tui.game.text.wording import quoted
from mastermind_tui.notation.grammar import SIGN, FoundRow, Grammar
from mastermind_tui.notation.patterns import OneOf, Pattern, Series, Token
from mastermind_tui.notation.symbols import COLOUR_INITIALS, unknown_symbol
from mastermind_tui.notation.written import SourceLine

HOW_TO_WRITE = "Write GUESS=CORRECT,IN_POSITION, as in 1122=3,1, or with pegs, as in 1122=1b2w."

_SMALL_NUMBER = re.compile(r"(?P<number>\d\d?)[\s,;|]+")
_EMPTY_COUNT = re.compile(r"[,;]\d[,;]$|[,;]{2}\d$")  # `1122,3,` or `1122,,1`
_DIVIDERS = r"\s,;|"  # These are the characters that may follow a guess that has no sign.
# Only this many characters are examined when looking for a fault.
_LONGEST_ROW = 200


def fault_in(text: str, grammar: Grammar) -> str:
    """The error for a cleaned text that should start with a row but does not."""
    text = text[:_LONGEST_ROW]
    if stray_number := _number_before_row(text, grammar):
        return _stray_number_error(text, stray_number)
    row = _without_later_rows(text, grammar)
    # If the grammar can read the whole row, its only fault is that the guess has no clear end.
    if any(found.end == len(row) for found in _rows_at(row, 0, grammar)):
        return f"{quoted(row)} does not show where the guess ends. {HOW_TO_WRITE}"
    guess, feedback = _guess_and_feedback(_without_label(row, grammar), grammar)
    if not grammar.guesses_in(guess):
        return _fault_in_guess(row, guess, grammar)
    if not feedback:
        return f"{quoted(row)} has no counts. {HOW_TO_WRITE}"
    if _EMPTY_COUNT.search(row):
        return f"{quoted(row)} has an empty count: write 0 for none."
    return f"{quoted(row)}: {fault_in_feedback(feedback, grammar)}"


def fault_in_numbered_row(text: str, grammar: Grammar) -> str:
    """The error for a number followed by one whole row, as in `1 1122=0`.

    Returns "" if the text does not have that form.
    """
    leading = _SMALL_NUMBER.match(text)
    if leading is None:
        return ""
    for found in _rows_at(text, leading.end(), grammar):
        if found.shows_end_of_guess and found.end == len(text):
            return _stray_number_error(text, leading["number"])
    return ""


def fault_in_feedback(text: str, grammar: Grammar) -> str:
    """What is wrong with a text that should be feedback."""
    if advice_on_pegs_flag := grammar.peg_names.doubt_about_peg(text):
        return advice_on_pegs_flag
    return f"{quoted(text)} is not counts or pegs. {HOW_TO_WRITE} --pegs names other marks."


def fault_in_symbols(guess: str, grammar: Grammar) -> str:
    """What is wrong with the symbols of a guess, such as one that the game does not have.

    Returns "" if nothing is wrong. It also returns "" if most of the text is not symbols, since
    such a text was not meant as a guess.
    """
    pieces = words(guess)
    symbols_are_words = grammar.alphabet is not None and grammar.alphabet.is_words
    if len(pieces) == 1 and not symbols_are_words:
        pieces = list(pieces[0])  # The symbols are run together, as in `1122`.
    known_pieces = [
        piece for piece in pieces if re.fullmatch(grammar.any_symbol, piece, re.IGNORECASE)
    ]
    unknown_pieces = [piece for piece in pieces if piece not in known_pieces]
    if not unknown_pieces:
        return ""
    # In `11 22`, neither piece is a single symbol, but each piece is a run of valid symbols.
    if not symbols_are_words and all(map(grammar.guesses_in, unknown_pieces)):
        return f"{quoted(guess)} has symbols in groups: write them together, or one by one."
    is_mostly_unknown = len(unknown_pieces) > len(known_pieces)
    if is_mostly_unknown:
        return ""
    position = pieces.index(unknown_pieces[0]) + 1
    return unknown_symbol(unknown_pieces[0], position, _symbols_like(known_pieces[0], grammar))


def _symbols_like(symbol: str, grammar: Grammar) -> str:
    """Describes the valid symbols, for use in an error.

    If no alphabet was given, `symbol` decides whether the digits or the colours are described.
    """
    if grammar.alphabet:
        return grammar.alphabet.symbols
    return "the digits" if symbol.isdecimal() else COLOUR_INITIALS.symbols


def _stray_number_error(text: str, number: str) -> str:
    return (
        f"{quoted(text)} starts with a stray {number}. If that numbers the row, "
        "put a full stop after it, or add a header. Write a guess in one piece."
    )


def _number_before_row(text: str, grammar: Grammar) -> str | None:
    """The small number that starts the text, if a good row follows it: the 1 of `1 1122=0`."""
    leading = _SMALL_NUMBER.match(text)
    if leading is None:
        return None
    rows_after = _rows_at(text, leading.end(), grammar)
    return leading["number"] if any(found.shows_end_of_guess for found in rows_after) else None


def _without_label(row: str, grammar: Grammar) -> str:
    """The row without a label such as `Try 2:`, unless the label is all that the row has."""
    label_end = _end_of_longest_match(grammar.label, row)
    return row[label_end:] or row


def _guess_and_feedback(row: str, grammar: Grammar) -> tuple[str, str]:
    """Splits a faulty row into the parts that were likely meant as its guess and its feedback.

    It splits at a sign such as `=`. With no sign, it splits after the longest guess or the first
    word, whichever is longer.
    """
    if sign := re.search(SIGN, row):
        return row[: sign.start()], row[sign.end() :]
    before_divider_or_end = Token(rf"(?=[{_DIVIDERS}]|$)")
    whole_guess = Series(grammar.guess, before_divider_or_end)
    first_word = Token(rf"[^{_DIVIDERS}]+")
    guess_end = _end_of_longest_match(OneOf(whole_guess, first_word), row)
    rest = row[guess_end:]
    divider_end = _end_of_longest_match(grammar.divider, rest)
    return row[:guess_end], rest[divider_end:]


def _fault_in_guess(row: str, guess: str, grammar: Grammar) -> str:
    if fault := fault_in_symbols(guess, grammar):
        return f"{quoted(row)}: {fault}"
    advice = f"{HOW_TO_WRITE} --alphabet names other symbols."
    if guess in ("", row):  # Quoting the guess as well as the row would add nothing.
        return f"{quoted(row)} is not a guess with its counts. {advice}"
    return f"{quoted(row)}: {quoted(guess)} is not a guess. {advice}"


def _without_later_rows(text: str, grammar: Grammar) -> str:
    """Cuts the text off where a later row clearly starts: `1122=x 3344=0` becomes `1122=x`."""
    label_end = _end_of_longest_match(grammar.label, text)
    gap_before_word_and_sign = rf"\s(?=\w\w+{SIGN})"
    for gap in re.finditer(gap_before_word_and_sign, text):
        # A gap within the label, or just after it, comes before this row's own guess.
        is_past_label = gap.end() > label_end
        if is_past_label and _rows_at(text, gap.end(), grammar):
            return text[: gap.start()]
    return text


def _rows_at(text: str, start: int, grammar: Grammar) -> list[FoundRow]:
    return list(grammar.rows_at(SourceLine(text), start))


def _end_of_longest_match(pattern: Pattern, text: str) -> int:
    """The index after the pattern's longest match at the start of the text, or 0 if none."""
    return max((parse.end for parse in pattern.parses(text)), default=0)
