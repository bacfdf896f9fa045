"""Challenge IDs, and finding a shared game in a pasted text.

An ID holds a game's rules and code without showing them. It is written in base 32, and has three
parts. In `15NM-71YY-18FZ` they are:

    15NM7   the salt, a random number that each game has
    1YY18   the rules and the code, packed into one number and masked by a hash of the salt
    FZ      the check, which catches a mistyped ID

The mask stops a person from reading the code, but a program can easily undo it. An ID that has been
shared must always open the same game, so the format may be extended but never changed.

A *bare* ID has no dashes. *Squeezed* text is a paste that has been through `_squeezed`, which takes
out its whitespace.
"""

import math
import re
import textwrap
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date

from mastermind_tui.game.daily import daily_game, digest, read_day
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.refusal import Refusal, SettingRefusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import CHALLENGE, SALT_BITS, Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import plain_forms, words

# These patterns match an ID of each length, shortest first, with its dashes as they are shared.
_ID_SHAPES = (r"\w{4}-\w{4}-\w{4}", r"\w{5}-\w{5}-\w{3}", r"\w{5}-\w{5}-\w{4}")
_ID_LENGTHS = range(12, 15)
_GROUP_COUNT = 3
_MOST_ZEROS_AT_AN_END = 4  # A group has at most five characters, and one of them is not 0.
_LONGEST_PASTE = 10_000  # The longest share text has about 1,300 characters.

# These match a flag in squeezed text, where it has one dash and no space before its value. The
# value is the rest of the text, except for a final `--hard` after a daily's date.
_CHALLENGE_FLAG = re.compile("(?:^|-)challenge=?(?P<value>.*)", re.IGNORECASE)
_DAILY_PUZZLE_FLAG = re.compile("-daily-?puzzle=?(?P<value>.*)", re.IGNORECASE)
_DAILY_FLAG = re.compile("-daily=?(?P<value>.*?)(?:-hard)?$", re.IGNORECASE)

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # This is Crockford's base 32.
_LOOK_ALIKES = str.maketrans("OIL", "011")
_BASE = len(_ALPHABET)
_BITS_PER_CHARACTER = 5

# A width is a number of characters.
_SALT_WIDTH = SALT_BITS // _BITS_PER_CHARACTER
_LEAST_PACKED_WIDTH = 5
_CHECK_WIDTH = 2
_CHECK_PRIME = 1021  # This catches any one wrong character, and any two neighbours swapped.

_RULE_CHOICES = {
    "length": range(1, 7),
    "guesses": range(1, 100),
    "symbols": range(2, 10),
    "repeats": (False, True),
    "hard": (False, True),
}
# The choices for `symbols` stop at nine, and adding a tenth would change existing IDs. So a game
# with ten symbols is packed as if it had nine. To tell the two apart, the index of a ten-symbol
# code is raised by an offset, which puts it past the last nine-symbol code.
_NINE = 9
_TEN = 10


def challenge_id(game: Game) -> str:
    """The ID of a game, with its dashes."""
    bare = _bare_id(game)
    group_width = math.ceil(len(bare) / _GROUP_COUNT)
    return "-".join(textwrap.wrap(bare, group_width))


def challenge_game(identifier: str) -> Game:
    """A new game with the rules and code of an ID. Raises a `Refusal` if the ID is mistyped.

    The ID may be in upper or lower case, and with or without its dashes.
    """
    dashed = "-".join(words(identifier)).upper().translate(_LOOK_ALIKES)
    bare = dashed.replace("-", "")
    shown = wording.quoted(identifier)
    for character in bare:
        if character not in _ALPHABET:
            raise Refusal(f"{shown} is mistyped: no ID has a {wording.quoted(character)}.")
    if len(bare) not in _ID_LENGTHS:
        raise Refusal(
            f"{shown} has {wording.count(len(bare), 'character')}: "
            f"an ID has {_ID_LENGTHS[0]} to {_ID_LENGTHS[-1]}, not counting dashes."
        )
    game = _game_of(bare)
    if game is None or _is_off_by_zeros(dashed):
        raise Refusal(f"{shown} is mistyped: check each character against the shared text.")
    return game


def pasted_game(text: str) -> Game:
    """A new game from pasted text: a challenge ID, a command line or a whole share text.

    The text may describe a challenge, a daily game or a daily puzzle. Raises a `Refusal` unless it
    describes exactly one game.
    """
    if len(text) > _LONGEST_PASTE:
        raise Refusal(f"The text has over {_LONGEST_PASTE:,} characters: give just the challenge.")
    squeezed = _squeezed(text)
    keyword = re.search("mastermind|challenge|daily", squeezed, re.IGNORECASE)
    if keyword is None:  # The text can only be an ID by itself.
        return challenge_game(text)
    games = [*_challenges_in(squeezed), *_dailies_in(squeezed), *_daily_puzzles_in(squeezed)]
    game_count = len({game.id for game in games})  # A share text may name its game twice.
    if game_count > 1:
        raise Refusal(f"The text holds {game_count} different games: give just one.")
    return games[0] if games else _game_after_flag(squeezed)


def _squeezed(text: str) -> str:
    """The text without whitespace or `>` signs, and with each run of dashes reduced to one.

    Chat programs may break or join lines anywhere, and put `>` before quoted lines, so neither
    whitespace nor `>` can be relied on.
    """
    unspaced = re.sub(r"[\s>]", "", plain_forms(text))
    return re.sub("-+", "-", unspaced)


def _challenges_in(squeezed: str) -> list[Game]:
    """The game of each valid ID in the text.

    The check characters do not notice an extra 0 at the end of an ID, so two valid IDs may start at
    the same place. The longer one is taken, unless it ends in the letter O. An ID reads that letter
    as 0, but here it probably begins a word like "ok".
    """
    games_by_start: dict[int, Game] = {}
    for shape in _ID_SHAPES:  # The shortest comes first, so a longer ID replaces a shorter one.
        # The shape is put in a lookahead so that overlapping matches are all found.
        for found in re.finditer(f"(?=(?P<id>{shape}))", squeezed):
            identifier = found["id"]
            has_shorter_id = found.start() in games_by_start
            if has_shorter_id and identifier.endswith(("O", "o")):
                continue
            with suppress(Refusal):
                games_by_start[found.start()] = challenge_game(identifier)
    return list(games_by_start.values())


def _dailies_in(squeezed: str) -> list[Game]:
    hard = _says_hard(squeezed)
    return [daily_game(day, hard=hard) for day in _days_after("daily", squeezed)]


def _daily_puzzles_in(squeezed: str) -> list[Game]:
    return [daily_puzzle(day) for day in _days_after("daily-?puzzle", squeezed)]


def _days_after(pattern: str, squeezed: str) -> list[date]:
    """Each date, written as YYYY-MM-DD, that directly follows the pattern."""
    date_texts = re.findall(pattern + r"=?(\d{4}-\d\d?-\d\d?)", squeezed, re.IGNORECASE)
    return [read_day(each) for each in date_texts]


def _game_after_flag(squeezed: str) -> Game:
    """The game named by a `--challenge`, `--daily-puzzle` or `--daily` flag in the text.

    This is the fallback for a text with no exact ID or date, such as a command typed by hand.
    Raises a `Refusal` that says what is wrong if no game can be read.
    """
    if challenge_flag := _CHALLENGE_FLAG.search(squeezed):
        return challenge_game(_leading_id(challenge_flag["value"]))
    if puzzle_flag := _DAILY_PUZZLE_FLAG.search(squeezed):
        return daily_puzzle(_day_if_given(puzzle_flag["value"]))
    if daily_flag := _DAILY_FLAG.search(squeezed):
        return daily_game(_day_if_given(daily_flag["value"]), hard=_says_hard(squeezed))
    raise Refusal("The text holds no challenge: include its last line, the one with --challenge.")


def _leading_id(text: str) -> str:
    """The longest start of the text that has the shape of an ID, or else the whole text."""
    for shape in reversed(_ID_SHAPES):
        if shaped := re.match(shape, text):
            return shaped[0]
    return text


def _day_if_given(text: str) -> date | None:
    return read_day(text) if words(text) else None


def _says_hard(squeezed: str) -> bool:
    """Whether the text has the flag `--hard`, or a first line such as `Daily …, hard: 4/10`."""
    # Squeezing has taken out the flag's second dash, and the space after the comma.
    return "-hard" in squeezed or ",hard:" in squeezed


def _bare_id(game: Game) -> str:
    """The ID of a game, without dashes."""
    width = _packed_width(game.rules)
    masked = _pack(game.rules, game.code) ^ _mask(game.salt, width)
    body = _encode(game.salt, _SALT_WIDTH) + _encode(masked, width)
    return body + _check_characters(body)


def _game_of(bare: str) -> Game | None:
    """The game of an ID that has no dashes, or None if no game has that ID."""
    salt_part = bare[:_SALT_WIDTH]
    masked_part = bare[_SALT_WIDTH:-_CHECK_WIDTH]
    salt = _decode(salt_part)
    packed = _decode(masked_part) ^ _mask(salt, len(masked_part))  # A second XOR undoes the mask.
    try:
        rules, code = _unpack(packed)
    except SettingRefusal:
        return None
    if not rules.allows(code):
        return None
    game = Game(rules, code, salt=salt, id=f"{CHALLENGE} {bare}")
    # Making the ID again tests its check characters, its length and the range of its code's index.
    return game if _bare_id(game) == bare else None


def _is_off_by_zeros(dashed: str) -> bool:
    """Whether this looks like a shared ID that has gained or lost zeros at either end.

    A valid ID is a multiple of a prime, and it stays one when zeros are added or dropped at an end.
    So the check characters miss that mistake, and only the lengths of the groups show it. For
    example, `0ABC-DEFG-HJK0` may arrive as `ABC-DEFG-HJK0`. This pads the ends with every number of
    zeros, to see whether a properly grouped ID results.
    """
    if _is_as_shared(dashed):
        return False
    core = dashed.strip("0-")
    paddings = ["0" * zero_count for zero_count in range(_MOST_ZEROS_AT_AN_END + 1)]
    return any(_is_as_shared(before + core + after) for before in paddings for after in paddings)


def _is_as_shared(dashed: str) -> bool:
    """Whether this is the ID of a game, with its dashes where `challenge_id` puts them."""
    if not any(re.fullmatch(shape, dashed) for shape in _ID_SHAPES):
        return False
    return _game_of(dashed.replace("-", "")) is not None


def _pack(rules: Rules, code: Code) -> int:
    """The code and the rules as one number.

    The number starts as the code's index. Each setting is then appended like a further digit, whose
    base is the number of choices that the setting has.
    """
    packed = _index_offset(rules) + rules.index_of(code)
    settings = asdict(rules)
    settings["symbols"] = min(rules.symbols, _NINE)  # The offset is what tells ten from nine.
    for setting, choices in _RULE_CHOICES.items():
        packed = packed * len(choices) + choices.index(settings[setting])
    return packed


def _unpack(packed: int) -> tuple[Rules, Code]:
    """Undoes `_pack`. Raises a `SettingRefusal` if the settings cannot be played."""
    settings = {}
    for setting, choices in reversed(_RULE_CHOICES.items()):
        packed, choice_index = divmod(packed, len(choices))
        settings[setting] = choices[choice_index]
    index = packed  # This is what is left once every setting is taken off.
    rules = Rules.of(settings)
    if rules.symbols == _NINE and index >= _nine_symbol_code_count(rules):
        rules = replace(rules, symbols=_TEN)
    return rules, rules.code_at(index - _index_offset(rules))


def _index_offset(rules: Rules) -> int:
    """What an ID adds to a code's index, to tell a game of ten symbols from a game of nine."""
    return _nine_symbol_code_count(rules) if rules.symbols == _TEN else 0


def _nine_symbol_code_count(rules: Rules) -> int:
    """How many codes of this length there are with nine symbols."""
    return int(_NINE**rules.length)


def _packed_width(rules: Rules) -> int:
    """How many characters it takes to pack any game with these rules' length and symbols."""
    index_count: int = _index_offset(rules) + rules.symbols**rules.length
    rule_set_count = math.prod(len(choices) for choices in _RULE_CHOICES.values())
    bit_count = (index_count * rule_set_count).bit_length()
    return max(_LEAST_PACKED_WIDTH, math.ceil(bit_count / _BITS_PER_CHARACTER))


def _mask(salt: int, width: int) -> int:
    """A number that looks random and fills `width` characters. Only the salt decides it."""
    return digest(f"mastermind-tui challenge {salt}") % int(_BASE**width)


def _check_characters(body: str) -> str:
    """The check characters to append to `body`, so that the whole ID is a multiple of the prime."""
    unchecked = _decode(body + "0" * _CHECK_WIDTH)
    shortfall = -unchecked % _CHECK_PRIME  # This is the distance up to the next multiple.
    return _encode(shortfall, _CHECK_WIDTH)


def _encode(value: int, width: int) -> str:
    """The value in base 32, with zeros in front to fill the width."""
    text = ""
    for _ in range(width):
        value, digit = divmod(value, _BASE)
        text = _ALPHABET[digit] + text
    return text


def _decode(text: str) -> int:
    value = 0
    for character in text:
        value = value * _BASE + _ALPHABET.index(character)
    return value
