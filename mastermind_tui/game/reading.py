"""The one reader of what players type, paste or pipe in."""

import re

from mastermind_tui.game import wording
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS, Code, Rules, out_of_limits
from mastermind_tui.game.scoring import Feedback, Turn

LONGEST_LINE = 1000

# Not NFKC, which would also read ² as 2.
_PLAIN_FORMS = str.maketrans("０１２３４５６７８９，、；", "0123456789,,;", "\ufeff")
_SEPARATORS = re.compile(r"[\s,;]+")
_DIGITS = re.compile(r"[0-9]+")
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")  # as "surrogateescape" leaves it


def tidy(text: str) -> str:
    """The text without byte-order marks and outer spaces, and with plain digits."""
    if len(text) > LONGEST_LINE:
        raise Refusal(f"Too long: the line has over {LONGEST_LINE:,} characters.")
    if byte := _UNDECODED_BYTE.search(text):
        raise Refusal(
            f"Byte 0x{ord(byte[0]) & 0xFF:02X} at character {byte.start() + 1} is not UTF-8: "
            "send the line as UTF-8 text."
        )
    return text.translate(_PLAIN_FORMS).strip()


def is_separator(character: str) -> bool:
    return bool(_SEPARATORS.fullmatch(character.translate(_PLAIN_FORMS)))


def read_number(text: str, position: int, symbols: int) -> int:
    """The number for one place of a row."""
    text = text.translate(_PLAIN_FORMS)
    if not _DIGITS.fullmatch(text):
        raise Refusal(wording.not_a_number(text, position, symbols))
    if not 1 <= int(text) <= symbols:
        shown = text if len(text) < 10 else wording.quoted(text)
        raise Refusal(wording.out_of_range(shown, position, symbols))
    return int(text)


def read_numbers(text: str, symbols: int, length: int | None = None) -> Code:
    """However many numbers the text holds; `length` only helps to split it."""
    text = tidy(text)
    items = [item for item in _SEPARATORS.split(text) if item]
    # In a list, 12 is twelve. Anywhere else, spaces are stray and 12 is two numbers.
    is_list = len(items) > 1 and (len(items) == length or "," in text or ";" in text)
    parts = items if is_list else "".join(items)
    return tuple(read_number(part, position, symbols) for position, part in enumerate(parts, 1))


def read_guess(text: str, rules: Rules) -> Code:
    guess = read_numbers(text, rules.symbols, rules.length)
    if len(guess) != rules.length:
        raise Refusal(wording.wrong_length(len(guess), rules.length))
    return guess


def read_setting(setting: str, text: str) -> int:
    """The value for length, guesses or symbols."""
    text = tidy(text)
    if not re.fullmatch(r"-?[0-9]{1,9}", text):
        raise out_of_limits(setting, wording.quoted(text))
    if int(text) not in LIMITS[setting]:
        raise out_of_limits(setting, text)
    return int(text)


def read_count(text: str, length: int) -> int:
    """One of the two counts of feedback."""
    text = tidy(text)
    if not re.fullmatch(r"[0-9]", text) or int(text) > length:
        raise Refusal(f"{wording.quoted(text)} is not a count here: use 0 to {length}.")
    return int(text)


def checked_feedback(feedback: Feedback) -> Feedback:
    if feedback.in_position > feedback.correct:
        raise Refusal(
            f"{wording.counts(feedback)} cannot be: correct includes the numbers in position."
        )
    return feedback


def read_turn(text: str, rules: Rules) -> Turn:
    """A guess with its feedback, as in `1122=3,1`."""
    match = re.fullmatch(r"([^=]*)=([^=,]+),([^=,]+)", tidy(text))
    if not match:
        raise Refusal("Write GUESS=CORRECT,IN_POSITION, as in 1122=3,1.")
    guess, *counts = match.groups()
    feedback = Feedback(*(read_count(count, rules.length) for count in counts))
    return Turn(read_guess(guess, rules), checked_feedback(feedback))
