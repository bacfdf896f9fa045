"""Reads guesses, counts and settings as players type, paste or pipe them in."""

import re
import unicodedata

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import DIGITS, LIMITS, Code, Rules, out_of_limits
from mastermind_tui.game.scoring import Cells, Feedback
from mastermind_tui.game.text import wording

LONGEST_LINE = 1000

# Unicode has a wide form of each printable ASCII character, at this fixed offset.
_TO_FULL_WIDTH = ord("！") - ord("!")
_FULL_WIDTH = {code + _TO_FULL_WIDTH: code for code in range(ord("!"), ord("~") + 1)}
_DASHES = "‐‑‒–—―⁃−⸺⸻﹘﹣ー"
_INVISIBLE = "\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"
# This table is used instead of Unicode's NFKC normalisation, which would also turn ² into 2.
_PLAIN_FORMS = {
    **_FULL_WIDTH,
    **str.maketrans(dict.fromkeys(_DASHES, "-")),
    **str.maketrans(dict.fromkeys(_INVISIBLE, None)),
    **str.maketrans("、。", ",."),
}
_SEPARATORS = ",;:.-_/\\|+*·•・<>'\"`"
_BRACKETS_AND_QUOTES = ("Ps", "Pe", "Pi", "Pf")  # These are names of Unicode categories.
# A dash is a minus sign unless it follows a digit or another dash, as in `1-2` or `1--2`.
_NEGATIVE = re.compile(r"(?<![\d-])-\d+")
_MOST_DIGITS_SHOWN = 9  # A message quotes a longer number, and may cut it short.
# Decoding with "surrogateescape" turns each invalid byte into a character in this range.
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")


def plain_forms(text: str) -> str:
    """The text with wide characters and dashes made ASCII, and invisible characters removed."""
    return text.translate(_PLAIN_FORMS)


def tidy(text: str, longest: int = LONGEST_LINE) -> str:
    """The line as `plain_forms` gives it, without outer spaces.

    Raises a `Refusal` if the line is too long, or has a byte that is not UTF-8.
    """
    if len(text) > longest:
        raise Refusal(f"Too long: the line has over {longest:,} characters.")
    if undecoded := _UNDECODED_BYTE.search(text):
        [byte] = undecoded[0].encode("utf-8", "surrogateescape")
        raise Refusal(
            f"Byte 0x{byte:02X} at character {undecoded.start() + 1} is not UTF-8: "
            "send the line as UTF-8 text."
        )
    return plain_forms(text).strip()


def is_separator(character: str) -> bool:
    """Whether people put this character between numbers or around them, as in `[1, 2]`."""
    plain = plain_forms(character)
    if len(plain) != 1:  # The plain form of an invisible character is the empty string.
        return False
    return (
        plain.isspace()
        or plain in _SEPARATORS
        or unicodedata.category(plain) in _BRACKETS_AND_QUOTES
    )


def is_gap(character: str) -> bool:
    """Whether this key leaves a cell empty, in a row that is typed cell by cell."""
    return plain_forms(character) in (".", "_", "·")


def words(text: str) -> list[str]:
    """The parts between the separators, in plain forms: `[12, 3]` gives `12` and `3`."""
    spaced = "".join(" " if is_separator(each) else each for each in plain_forms(text))
    return spaced.split()


def read_number(text: str, position: int, symbols: int) -> int:
    """Reads one number of a guess, in a game that has `symbols` different numbers.

    `position` is used only in the message of the `Refusal`, if the text is not a valid number.
    """
    text = plain_forms(text)
    if not text.isdecimal():
        raise Refusal(wording.not_a_number(text, position, symbols))
    allowed_digits = list(DIGITS[:symbols])
    numeral = str(int(text))  # This drops leading zeros, and turns any script's digits into ASCII.
    if numeral not in allowed_digits:
        shown = text if len(text) <= _MOST_DIGITS_SHOWN else wording.quoted(text)
        raise Refusal(wording.out_of_range(shown, position, symbols))
    return allowed_digits.index(numeral) + 1


def read_numbers(text: str, symbols: int, length: int | None = None) -> Code:
    """Reads all the numbers in the text, however many there are.

    `length` is how many are expected. It only decides how the text is split: `01 02` is two numbers
    if `length` is 2, but four if `length` is 4.
    """
    text = tidy(text)
    if negative := _NEGATIVE.search(text):
        range_text = wording.number_range(symbols)
        shown = wording.quoted(negative[0])
        raise Refusal(f"{shown} reads as a negative number: use {range_text}.")
    parts = _split_for_length(text, length) if length else _split_for_any_length(text)
    return tuple(read_number(part, position, symbols) for position, part in enumerate(parts, 1))


def _split_for_length(text: str, length: int) -> list[str]:
    """Splits a guess into one piece of text for each position.

    A list of exactly `length` items keeps its items whole, so that a refusal can name the 12 in
    `1 2 12 4`, or the 2.5 in `1, 2.5, 3, 4`. Any other text, such as `12 34`, is split into
    characters.
    """
    between_separators = words(text)
    between_commas = [item.strip() for item in re.split("[,;]", text) if words(item)]
    for items in (between_separators, between_commas):
        is_list = len(items) > 1
        if is_list and len(items) == length:
            return items
    return _characters(text)


def _split_for_any_length(text: str) -> list[str]:
    """The items of a list of numbers below 10, such as `01,02`. Other text gives characters."""
    items = words(text)
    is_list = len(items) > 1
    if is_list and all(item.isdecimal() and int(item) < 10 for item in items):
        return items
    return _characters(text)


def _characters(text: str) -> list[str]:
    """Each character of the text, except the separators."""
    return list("".join(words(text)))


def read_guess(text: str, rules: Rules) -> Code:
    """Reads a guess of the right length. A guess may repeat a number even if the code may not."""
    guess = read_numbers(text, rules.symbols, rules.length)
    if len(guess) != rules.length:
        raise Refusal(wording.wrong_length(len(guess), rules.length))
    return guess


def read_cells(text: str, rules: Rules) -> Cells:
    """Reads a row that may have gaps, as `1..5` has. In `1.2.1.5` the dots are only separators."""
    try:
        return read_guess(text, rules)
    except Refusal:
        if not any(map(is_gap, text)):
            raise
    # The text is not a whole guess, but it has gaps. So each number or gap now fills one cell.
    keys = [key for key in tidy(text) if is_gap(key) or not is_separator(key)]
    if len(keys) != rules.length:
        raise Refusal(f"Numbers and gaps must come to {rules.length}, not {len(keys)}.")
    return tuple(
        None if is_gap(key) else read_number(key, position, rules.symbols)
        for position, key in enumerate(keys, 1)
    )


def read_code(text: str, rules: Rules) -> Code:
    """Reads a code. Unlike a guess, it may repeat a number only if the rules allow that."""
    code = read_guess(text, rules)
    if not rules.allows(code):
        raise Refusal("These rules allow no repeats: use different numbers.")
    return code


def read_setting(setting: str, text: str) -> int:
    """Reads the value of one setting: `length`, `guesses` or `symbols`."""
    text = tidy(text)
    is_whole_number = re.fullmatch(r"-?[0-9]+", text) is not None
    is_too_long_to_show = len(text.lstrip("-")) > _MOST_DIGITS_SHOWN
    if not is_whole_number or is_too_long_to_show:
        raise out_of_limits(setting, wording.quoted(text))
    if int(text) not in LIMITS[setting]:
        raise out_of_limits(setting, text)
    return int(text)


def read_count(text: str, length: int) -> int:
    """Reads how many numbers of a guess are correct, or how many are in position."""
    text = tidy(text)
    if not re.fullmatch(r"[0-9]", text) or int(text) > length:
        raise Refusal(f"{wording.quoted(text)} is not a count here: use 0 to {length}.")
    return int(text)


def checked_feedback(feedback: Feedback) -> Feedback:
    """Returns the feedback unchanged, or raises a `Refusal` if in position exceeds correct."""
    if feedback.in_position > feedback.correct:
        raise Refusal(
            f"{wording.counts(feedback)} cannot be: correct includes the numbers in position."
        )
    return feedback
