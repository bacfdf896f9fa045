"""Challenge IDs: a game's rules and code in a dozen characters that do not show them.

An ID is a salt, the rules and code masked by a hash of that salt, and a check. It hides the
code from a glance, not from a program. Shared IDs must keep working: never change the format.
"""

import hashlib
import math
import re
import textwrap

from mastermind_tui.game import wording
from mastermind_tui.game.refusal import Refusal, SettingRefusal
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import SALT_BITS, Game

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OIL", "011")
_SALT_WIDTH = SALT_BITS // 5
_CHECK_PRIME = 1021  # catches any one wrong character, and any two neighbours swapped
_WIDTHS = range(12, 15)
_RULE_CHOICES = {
    "length": range(1, 7),
    "guesses": range(1, 100),
    "symbols": range(2, 10),
    "repeats": (False, True),
    "hard": (False, True),
}


def challenge_id(game: Game) -> str:
    rules = game.rules
    value = rules.number_of(game.code)
    for setting, choices in _RULE_CHOICES.items():
        value = value * len(choices) + choices.index(getattr(rules, setting))
    possible = rules.symbols**rules.length * math.prod(map(len, _RULE_CHOICES.values()))
    width = max(5, math.ceil(possible.bit_length() / 5))
    body = _encode(game.salt, _SALT_WIDTH) + _encode(value ^ _mask(game.salt, width), width)
    text = body + _check(body)
    return "-".join(textwrap.wrap(text, math.ceil(len(text) / 3)))


def challenge_game(identifier: str) -> Game:
    """A new game with the rules and code of an ID."""
    text = re.sub(r"[\s-]", "", identifier).upper().translate(_LOOK_ALIKES)
    shown = wording.quoted(identifier)
    if stray := next((character for character in text if character not in _ALPHABET), None):
        raise Refusal(f"{shown} is mistyped: no ID has a {wording.quoted(stray)}.")
    if len(text) not in _WIDTHS:
        raise Refusal(
            f"{shown} has {wording.count(len(text), 'character')}: "
            f"an ID has {_WIDTHS[0]} to {_WIDTHS[-1]}, not counting dashes."
        )
    mistyped = Refusal(f"{shown} is mistyped: check each character against the shared text.")
    body, check = text[:-2], text[-2:]
    if check != _check(body):
        raise mistyped
    salt, masked = _decode(body[:_SALT_WIDTH]), body[_SALT_WIDTH:]
    value = _decode(masked) ^ _mask(salt, len(masked))
    settings = {}
    for setting, choices in reversed(_RULE_CHOICES.items()):
        value, choice = divmod(value, len(choices))
        settings[setting] = choices[choice]
    try:
        rules = Rules.of(settings)
    except SettingRefusal:
        raise mistyped from None
    code = rules.numbered_code(value)
    if not rules.allows(code) or rules.number_of(code) != value:
        raise mistyped
    return Game(rules, code, salt=salt, id=f"challenge {text}")


def _mask(salt: int, width: int) -> int:
    digest = hashlib.sha256(f"mastermind-tui challenge {salt}".encode()).digest()
    return int.from_bytes(digest) % (1 << 5 * width)


def _check(body: str) -> str:
    return _encode(-_decode(body + "00") % _CHECK_PRIME, 2)


def _encode(value: int, width: int) -> str:
    return "".join(_ALPHABET[value >> 5 * place & 31] for place in reversed(range(width)))


def _decode(text: str) -> int:
    return sum(_ALPHABET.index(digit) << 5 * place for place, digit in enumerate(text[::-1]))
