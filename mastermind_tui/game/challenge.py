"""Challenge IDs: a game's rules and code in a dozen characters that do not show them.

An ID is a salt, the rules and code masked by a hash of that salt, and a check. It hides the
code from a glance, not from a program. Shared IDs must keep working: never change the format.
"""

import math
import re
import textwrap
from contextlib import suppress

from mastermind_tui.game.daily import daily_game, digest, read_day
from mastermind_tui.game.refusal import Refusal, SettingRefusal
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import CHALLENGE, SALT_BITS, Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import plain_forms, words

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OIL", "011")
_SALT_WIDTH = SALT_BITS // 5
_CHECK_PRIME = 1021  # This catches any one wrong character, and any two neighbours swapped.
_WIDTHS = range(12, 15)
_LONGEST_PASTE = 10_000  # characters; the longest share text has about 1,300
_RULE_CHOICES = {
    "length": range(1, 7),
    "guesses": range(1, 100),
    "symbols": range(2, 10),
    "repeats": (False, True),
    "hard": (False, True),
}
# An ID of each width, as `challenge_id` groups it.
_SHAPES = (r"\w{4}-\w{4}-\w{4}", r"\w{5}-\w{5}-\w{3}", r"\w{5}-\w{5}-\w{4}")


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
    grouped = "-".join(words(identifier)).upper().translate(_LOOK_ALIKES)
    text, shown = grouped.replace("-", ""), wording.quoted(identifier)
    if stray := next((character for character in text if character not in _ALPHABET), None):
        raise Refusal(f"{shown} is mistyped: no ID has a {wording.quoted(stray)}.")
    if len(text) not in _WIDTHS:
        raise Refusal(
            f"{shown} has {wording.count(len(text), 'character')}: "
            f"an ID has {_WIDTHS[0]} to {_WIDTHS[-1]}, not counting dashes."
        )
    game = _decoded(text)
    if game is None or _is_off_by_zeros(grouped):
        raise Refusal(f"{shown} is mistyped: check each character against the shared text.")
    return game


def pasted_game(text: str) -> Game:
    """A new game from an ID, the command or the whole share text, a daily's included."""
    if len(text) > _LONGEST_PASTE:
        raise Refusal(f"The text has over {_LONGEST_PASTE:,} characters: give just the challenge.")
    # Chat programs break, join and quote lines anywhere, so spaces tell nothing.
    squeezed = re.sub("-+", "-", re.sub(r"[\s>]", "", plain_forms(text)))
    if not re.search("mastermind|challenge|daily", squeezed, re.IGNORECASE):
        return challenge_game(text)
    games = {game.id: game for game in [*_challenges_in(squeezed), *_dailies_in(squeezed)]}
    if len(games) > 1:
        raise Refusal(f"The text holds {len(games)} different games: give just one.")
    return games.popitem()[1] if games else _game_after_flag(squeezed)


def _decoded(text: str) -> Game | None:
    """The game of an ID that has no dashes, or None if the ID is not valid."""
    salt, masked = _decode(text[:_SALT_WIDTH]), text[_SALT_WIDTH:-2]
    value = _decode(masked) ^ _mask(salt, len(masked))
    settings = {}
    for setting, choices in reversed(_RULE_CHOICES.items()):
        value, choice = divmod(value, len(choices))
        settings[setting] = choices[choice]
    try:
        rules = Rules.of(settings)
    except SettingRefusal:
        return None
    if not rules.allows(code := rules.numbered_code(value)):
        return None
    game = Game(rules, code, salt=salt, id=f"{CHALLENGE} {text}")
    return game if challenge_id(game).replace("-", "") == text else None


def _is_off_by_zeros(grouped: str) -> bool:
    """Whether the dashes show this to be an ID that has gained or lost zeros at an end.

    The check cannot see that slip, and what it makes may be the ID of another game.
    """
    core, ends = grouped.strip("0-"), ["0" * zeros for zeros in range(_SALT_WIDTH)]
    others = (before + core + after for before in ends for after in ends)
    return not _is_as_shared(grouped) and any(map(_is_as_shared, others))


def _is_as_shared(grouped: str) -> bool:
    return bool(re.fullmatch("|".join(_SHAPES), grouped) and _decoded(grouped.replace("-", "")))


def _challenges_in(squeezed: str) -> list[Game]:
    # They are kept by where they start, since an ID that ends in 0 may hold a shorter one.
    games = {}
    for shape in _SHAPES:
        for found in re.finditer(f"(?=({shape}))", squeezed):
            with suppress(Refusal):
                games[found.start()] = challenge_game(found[1])
    return list(games.values())


def _dailies_in(squeezed: str) -> list[Game]:
    days = re.findall(r"daily=?(\d{4}-\d\d?-\d\d?)", squeezed, re.IGNORECASE)
    return [daily_game(read_day(day), hard=_says_hard(squeezed)) for day in days]


def _game_after_flag(squeezed: str) -> Game:
    """Reads a command that was typed or changed by hand, or says what is wrong with it."""
    if challenge := re.search("(?:^|-)challenge(.*)", squeezed, re.IGNORECASE):
        shaped = re.match("|".join(reversed(_SHAPES)), challenge[1])
        return challenge_game(shaped[0] if shaped else challenge[1].removeprefix("="))
    if daily := re.search("-daily=?(.*?)(?:-hard)?$", squeezed, re.IGNORECASE):
        day = read_day(daily[1]) if words(daily[1]) else None
        return daily_game(day, hard=_says_hard(squeezed))
    raise Refusal("The text holds no challenge: include its last line, the one with --challenge.")


def _says_hard(squeezed: str) -> bool:
    return "-hard" in squeezed or ",hard:" in squeezed


def _mask(salt: int, width: int) -> int:
    return digest(f"mastermind-tui challenge {salt}") % (1 << (5 * width))


def _check(body: str) -> str:
    """The two digits that make the whole ID a multiple of the prime."""
    return _encode(-_decode(body + "00") % _CHECK_PRIME, 2)


def _encode(value: int, width: int) -> str:
    """The lowest digits of the value in base 32."""
    return "".join(_ALPHABET[value // 32**place % 32] for place in reversed(range(width)))


def _decode(text: str) -> int:
    return sum(_ALPHABET.index(digit) * 32**place for place, digit in enumerate(reversed(text)))
