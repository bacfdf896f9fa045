"""Defines the command-line flags, and turns them into a request for what to play.

A "ready-made" game comes with its own rules and code: a daily, a friend's challenge or a puzzle.
The "ladder" is a series of ever harder puzzles. A "share text" is what a player copies to send a
game to a friend.
"""

import argparse
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import NamedTuple, NoReturn

from mastermind_tui import __version__
from mastermind_tui.cli.output import BAD_USAGE, PROGRAM, Failure
from mastermind_tui.game.daily import daily_game, read_day
from mastermind_tui.game.ladder import GRADES, classic_level
from mastermind_tui.game.launch import Launch
from mastermind_tui.game.refusal import Refusal, SettingRefusal
from mastermind_tui.game.rules import LIMITS, PRESETS, Code, has_repeats
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text.reading import plain_forms, read_numbers, read_setting

_USAGE = f"""{PROGRAM} [RULES] [--code DIGITS] [--plain]
       {PROGRAM} (--daily | --daily-puzzle) [YYYY-MM-DD] [--plain]
       {PROGRAM} (--challenge ID | --puzzle [GRADE] | --ladder | --learn) [--plain]
       {PROGRAM} play [RULES] ROWS [--plain]
       {PROGRAM} solve [RULES] [--strategy best|knuth] [--all | ROWS]
       {PROGRAM} (explain | review) [RULES] [ROWS]
       {PROGRAM} stats [--json | --plain]

ROWS:  FILE | - | GUESS=CORRECT,IN_POSITION ..."""
_COMMANDS = {
    "play": "a puzzle from elsewhere, such as a lock, on the board",
    "solve": "the best next guess for a game on a real board",
    "explain": "the steps to a guess that fits, for a game on a real board",
    "review": "what each guess was worth, in your last game or on a real board",
    "stats": "your results so far",
}
_SETTING_HELP = {
    "length": "numbers in the code (1 to 6)",
    "guesses": "guesses allowed (1 to 99)",
    "symbols": "each number is from 1 to N (2 to 9), or with 10, from 0 to 9",
}
# This matches a flag that can appear in a share text, with any number of dashes before it.
_SHARED_FLAG = re.compile(
    r"-+(?P<flag>(?:challenge|daily|daily-puzzle|hard|symbols|no-repeats)(?:=.*)?)"
)


class PlayRequest(NamedTuple):
    launch: Launch
    plain: bool  # It is true if `--plain` was given.


class Parser(argparse.ArgumentParser):
    """The parser of one command. Its errors are one line, and it takes no abbreviations."""

    def __init__(
        self, command: str, description: str, usage: str | None = None, epilog: str = ""
    ) -> None:
        super().__init__(
            prog=f"{PROGRAM} {command}".strip(),
            usage=usage,
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def error(self, message: str) -> NoReturn:
        raise Failure(message.removeprefix("argument "), BAD_USAGE)

    def add_rules(self, default_preset: str) -> None:
        """Adds the flags for rules. A flag that the player leaves out gets the value None."""
        rules = self.add_argument_group("RULES", f"Flags override the preset ({default_preset}).")
        rules.add_argument("--preset", type=_plain_word, choices=list(PRESETS))
        for setting, meaning in _SETTING_HELP.items():
            rules.add_argument(f"--{setting}", metavar="N", help=meaning)
        repeats = rules.add_mutually_exclusive_group()
        repeats.add_argument(
            "--repeats", action="store_true", default=None, help="the code may repeat a number"
        )
        repeats.add_argument(
            "--no-repeats",
            dest="repeats",
            action="store_false",
            default=None,
            help="the code may not repeat a number",
        )
        rules.add_argument(
            "--hard",
            action="store_true",
            default=None,
            help="each guess must fit all the counts so far",
        )

    def add_plain(self) -> None:
        self.add_argument("--plain", action="store_true", help="prompts and lines, no full screen")


@contextmanager
def as_bad_usage(flag: str | None = None) -> Iterator[None]:
    """Turns a `Refusal` raised in the block into a `Failure` with the status for bad usage.

    The message starts with the flag that is at fault. That is `flag` if it is given, or otherwise
    the flag of the setting that a `SettingRefusal` names.
    """
    try:
        yield
    except Refusal as refusal:
        if flag is None and isinstance(refusal, SettingRefusal):
            flag = f"--{refusal.setting}"
        raise Failure(f"{flag}: {refusal}" if flag else str(refusal), BAD_USAGE) from None


def refuse_dashes_as_value(arguments: Sequence[str]) -> None:
    """Refuses `--code=--` and the like, since argparse would turn that value into an empty list."""
    for argument in arguments:
        if found := re.fullmatch(r"(?P<flag>--[\w-]+)=--", with_plain_dashes(argument)):
            raise Failure(f"{found['flag']}: '--' cannot be its value.", BAD_USAGE)


def with_plain_dashes(argument: str) -> str:
    """Restores the two dashes of a flag from a share text: `—daily` becomes `--daily`.

    Chat programs turn two dashes into one long one. Any other argument is returned as it is.
    """
    found = _SHARED_FLAG.fullmatch(plain_forms(argument))
    return f"--{found['flag']}" if found else argument


def settings_from_flags(options: argparse.Namespace) -> dict[str, int]:
    """The settings given by individual flags such as `--length`, without those of `--preset`."""
    values = vars(options)
    settings = {}
    for setting in LIMITS:
        if values[setting] is not None:
            with as_bad_usage():
                settings[setting] = read_setting(setting, values[setting])
    for setting in ("repeats", "hard"):
        if values[setting] is not None:
            settings[setting] = values[setting]
    return settings


def given_settings(options: argparse.Namespace) -> dict[str, int]:
    """The settings of any `--preset`, overridden by individual flags such as `--length`."""
    preset_settings = asdict(PRESETS[options.preset]) if options.preset else {}
    return preset_settings | settings_from_flags(options)


def read_launch(arguments: Sequence[str]) -> PlayRequest:
    """Reads a command line that names no command, such as `--daily --plain`."""
    for word in arguments:
        if word in _COMMANDS:
            raise Failure(f"{word}: put it first, as in `{PROGRAM} {word} --help`.", BAD_USAGE)
    options = _launch_parser().parse_args([with_plain_dashes(word) for word in arguments])
    return PlayRequest(_requested_launch(options), options.plain)


def _plain_word(text: str) -> str:
    return plain_forms(text).strip().lower()


def _launch_parser() -> Parser:
    commands = [f"  {name:9}{meaning}" for name, meaning in _COMMANDS.items()]
    epilog = "\n".join(["commands, each with its own --help:", *commands])
    parser = Parser("", "Break the computer's hidden code of numbers.", _USAGE, epilog)
    parser.add_rules("quick")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--code", metavar="DIGITS", help="set the code for a friend to break")
    for flag, thing in (("--daily", "code"), ("--daily-puzzle", "puzzle")):
        meaning = f"today's {thing}, or a past day's"
        source.add_argument(flag, nargs="?", const="today", metavar="YYYY-MM-DD", help=meaning)
    source.add_argument("--challenge", metavar="ID", help="a shared game: its ID or its whole text")
    source.add_argument(
        "--puzzle",
        nargs="?",
        const=GRADES[0],
        type=_plain_word,
        choices=GRADES,
        metavar="GRADE",
        help="name the one code that fits a few guesses: easy (the default), medium or hard",
    )
    source.add_argument("--ladder", action="store_true", help="the ladder of puzzles")
    source.add_argument("--learn", action="store_true", help="the lessons and Practice")
    parser.add_plain()
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _requested_launch(options: argparse.Namespace) -> Launch:
    """What the flags ask to open: the lessons, the ladder, a ready-made game or a new game."""
    if options.learn:
        _refuse_any_rules("--learn", options)
        return Launch(opens="course")
    if options.ladder:
        _refuse_any_rules("--ladder", options)
        return Launch(opens="ladder")
    if flag := _flag_for_ready_made(options):
        return _launch_of_ready_made(flag, options)
    return _launch_of_new_game(options)


def _launch_of_ready_made(flag: str, options: argparse.Namespace) -> Launch:
    with as_bad_usage(flag):
        game = _ready_made_game(options)
    _refuse_conflicting_rules(flag, options, game)
    return Launch(ready_made=game)


def _launch_of_new_game(options: argparse.Namespace) -> Launch:
    """A new game under the rules that the flags give, with a random code or a friend's."""
    settings = given_settings(options)
    code = None if options.code is None else _friends_code(options, settings)
    launch = Launch(settings, code)
    # Whether the rules are playable depends on the length of the code. If the player has yet to be
    # asked for the length, the rules cannot be checked here.
    length_is_decided = "length" not in launch.missing
    if length_is_decided:
        _refuse_unplayable_rules(launch)
    return launch


def _refuse_unplayable_rules(launch: Launch) -> None:
    """Refuses settings that conflict, such as no repeats with fewer numbers than positions."""
    with as_bad_usage():
        launch.settings.rules()  # Making the rules raises a refusal if the settings conflict.


def _friends_code(options: argparse.Namespace, settings: dict[str, int]) -> Code:
    """Reads the code that `--code` sets. Refuses a code that the other flags forbid.

    `settings` are what those other flags give.
    """
    with as_bad_usage("--code"):
        highest_number = Launch(settings).settings.symbols
        code = read_numbers(options.code, highest_number)
        if len(code) not in LIMITS["length"]:
            raise Refusal(f"{len(code)} numbers given: use 1 to {max(LIMITS['length'])}.")
        # A code may overrule the length and repeats of a preset, but not a flag for either.
        if options.length is not None and settings["length"] != len(code):
            raise Refusal(f"its length is {len(code)}, but --length is {settings['length']}.")
        if options.repeats is False and has_repeats(code):
            raise Refusal("it repeats a number, which --no-repeats forbids.")
    return code


def _flag_for_ready_made(options: argparse.Namespace) -> str | None:
    """The flag, if any, that asks for a ready-made game: one with its own rules and code."""
    values = {
        "--daily": options.daily,
        "--daily-puzzle": options.daily_puzzle,
        "--challenge": options.challenge,
        "--puzzle": options.puzzle,
    }
    return next((flag for flag, value in values.items() if value is not None), None)


def _ready_made_game(options: argparse.Namespace) -> Game:
    """The daily, the challenge or the puzzle that the flags ask for.

    The imports are in the branches that need them, so that other launches stay quick.
    """
    if options.daily is not None:
        return daily_game(read_day(options.daily), hard=bool(options.hard))
    if options.daily_puzzle is not None:
        from mastermind_tui.game.daily_puzzle import daily_puzzle

        return daily_puzzle(read_day(options.daily_puzzle))
    if options.challenge is not None:
        return _shared_game(options.challenge)
    from mastermind_tui.coach.ask import new_puzzle

    return new_puzzle(classic_level(options.puzzle))


def _shared_game(text: str) -> Game:
    """The game of a challenge ID or of any share text.

    `pasted_game` reads challenges and dailies. `game_from_paste` also reads the rows of a puzzle,
    but is slow to import, so it is only tried second.
    """
    from mastermind_tui.game.challenge import pasted_game

    try:
        return pasted_game(text)
    except Refusal:
        from mastermind_tui.coach.pasted import game_from_paste

        return game_from_paste(text)


def _refuse_any_rules(flag: str, options: argparse.Namespace) -> None:
    """Refuses flags such as `--length` when they are combined with `flag`.

    `flag` is `--learn` or `--ladder`, each of which sets its own rules.
    """
    if given_settings(options):
        raise Failure(f"{flag}: it has its own rules; leave the other flags out.", BAD_USAGE)


def _refuse_conflicting_rules(flag: str, options: argparse.Namespace, game: Game) -> None:
    """Refuses any flag for rules that disagrees with the ready-made game's own rules."""
    # A ladder puzzle is played on the classic board, but its rules differ from the preset in the
    # number of guesses. The flags are compared with the preset, so that `--puzzle --preset classic`
    # is accepted.
    rules = PRESETS["classic"] if game.kind is GameKind.LADDER_PUZZLE else game.rules
    reason = f"{flag} has its own rules; leave it out."
    if options.preset and options.preset != rules.preset:
        raise Failure(f"--preset: {reason}", BAD_USAGE)
    own_settings = asdict(rules)
    for setting, value in settings_from_flags(options).items():
        if value != own_settings[setting]:
            culprit = f"--no-{setting}" if value is False else f"--{setting}"
            raise Failure(f"{culprit}: {reason}", BAD_USAGE)
