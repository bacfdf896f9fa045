"""Says why a text is no row, by its first token that does not fit. Nothing here reads a row."""

import re

from mastermind_tui.game.text.reading import words
from mastermind_tui.game.text.wording import quoted
from mastermind_tui.notation.grammar import SIGN, FoundRow, Grammar
from mastermind_tui.notation.patterns import OneOf, Pattern, Series, Token
from mastermind_tui.notation.symbols import COLOUR_INITIALS, unknown_symbol
from mastermind_tui.notation.written import SourceLine

HOW_TO_WRITE = "Write GUESS=CORRECT,IN_POSITION, as in 1122=3,1, or with pegs, as in 1122=1b2w."

_SMALL_NUMBER = re.compile(r"(?P<number>\d\d?)[\s,;|]+")
_EMPTY_COUNT = re.compile(r"[,;]\d[,;]$|[,;]{2}\d$")
_LONGEST_ROW = 200  # An error looks at no more characters than this.


def fault_in(text: str, grammar: Grammar) -> str:
    """What is wrong with a cleaned text that should start with a row, and does not."""
    text = text[:_LONGEST_ROW]
    small = _SMALL_NUMBER.match(text)
    if small and any(found.shows_end_of_guess for found in _rows_at(text, small.end(), grammar)):
        return (
            f"{quoted(text)} starts with a stray {small['number']}. If that numbers the row, "
            "put a full stop after it, or add a header. Write a guess in one piece."
        )
    row = _without_later_rows(text, grammar)
    if any(found.end == len(row) for found in _rows_at(row, 0, grammar)):
        return f"{quoted(row)} does not show where the guess ends. {HOW_TO_WRITE}"
    after_label = row[_longest_match(grammar.label, row) :] or row
    guess, feedback = _guess_and_feedback(after_label, grammar)
    if not grammar.guesses_in(guess):
        return _fault_in_guess(row, guess, grammar)
    if not feedback:
        return f"{quoted(row)} has no counts. {HOW_TO_WRITE}"
    if _EMPTY_COUNT.search(row):
        return f"{quoted(row)} has an empty count: write 0 for none."
    return f"{quoted(row)}: {fault_in_feedback(feedback, grammar)}"


def fault_in_feedback(text: str, grammar: Grammar) -> str:
    """What is wrong with a text that should be feedback."""
    if doubt := grammar.names.doubt_about_peg(text):
        return doubt
    return f"{quoted(text)} is not counts or pegs. {HOW_TO_WRITE} --pegs names other marks."


def fault_in_symbols(guess: str, grammar: Grammar) -> str:
    """What is wrong with the symbols of a guess, such as one that the game does not have.

    It is "" if nothing is, or if the text has so few symbols that it was not meant as a guess.
    """
    pieces = words(guess)
    has_names = grammar.alphabet is not None and grammar.alphabet.is_words
    if len(pieces) == 1 and not has_names:
        pieces = list(pieces[0])
    known = [piece for piece in pieces if re.fullmatch(grammar.any_symbol, piece, re.IGNORECASE)]
    unknown = [piece for piece in pieces if piece not in known]
    if unknown and not has_names and all(map(grammar.guesses_in, unknown)):
        return f"{quoted(guess)} has symbols in groups: write them together, or one by one."
    if not unknown or len(unknown) > len(known):
        return ""
    if grammar.alphabet:
        symbols = grammar.alphabet.symbols
    elif known[0].isdecimal():
        symbols = "the digits"
    else:
        symbols = COLOUR_INITIALS.symbols
    return unknown_symbol(unknown[0], pieces.index(unknown[0]) + 1, symbols)


def _guess_and_feedback(row: str, grammar: Grammar) -> tuple[str, str]:
    """The two parts that were likely meant: around the sign, or else after the longest guess."""
    if sign := re.search(SIGN, row):
        return row[: sign.start()], row[sign.end() :]
    whole_guess = Series(grammar.guess, Token(r"(?=[\s,;|]|$)"))
    end = _longest_match(OneOf(whole_guess, Token(r"[^\s,;|]+")), row)
    rest = row[end:]
    return row[:end], rest[_longest_match(grammar.divider, rest) :]


def _fault_in_guess(row: str, guess: str, grammar: Grammar) -> str:
    if fault := fault_in_symbols(guess, grammar):
        return f"{quoted(row)}: {fault}"
    advice = f"{HOW_TO_WRITE} --alphabet names other symbols."
    if guess in ("", row):
        return f"{quoted(row)} is not a guess with its counts. {advice}"
    return f"{quoted(row)}: {quoted(guess)} is not a guess. {advice}"


def _without_later_rows(text: str, grammar: Grammar) -> str:
    """The text up to a later row that is plain to see, as `3344=0` is in `1122=x 3344=0`."""
    label_end = _longest_match(grammar.label, text)
    for gap in re.finditer(rf"\s(?=\w\w+{SIGN})", text):
        if gap.end() > label_end and _rows_at(text, gap.end(), grammar):
            return text[: gap.start()]
    return text


def _rows_at(text: str, start: int, grammar: Grammar) -> list[FoundRow]:
    return list(grammar.rows_at(SourceLine(text), start))


def _longest_match(pattern: Pattern, text: str) -> int:
    """The length of the longest start of the text that matches, which is 0 if none does."""
    return max((parse.end for parse in pattern.parses(text)), default=0)
