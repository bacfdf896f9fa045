"""The flags, and what they ask for."""

import argparse
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import NoReturn

from mastermind_tui import __version__
from mastermind_tui.cli.output import BAD_USAGE, PROGRAM, Failure
from mastermind_tui.game.challenge import pasted_game
from mastermind_tui.game.daily import daily_game, read_day
from mastermind_tui.game.ladder import GRADES, classic_level
from mastermind_tui.game.launch import Launch
from mastermind_tui.game.refusal import Refusal, SettingRefusal
from mastermind_tui.game.rules import LIMITS, PRESETS, has_repeats
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.reading import plain_forms, read_numbers, read_setting

_MEANINGS = {
    "length": "numbers in the code",
    "guesses": "guesses allowed",
    "symbols": "each number is from 1 to N",
}
_USAGE = f"""{PROGRAM} [RULES] [--code DIGITS] [--plain]
       {PROGRAM} (--daily [YYYY-MM-DD] | --challenge ID | --puzzle [GRADE]) [--plain]
       {PROGRAM} solve [RULES] [--strategy best|knuth] [--all | ROWS]
       {PROGRAM} (explain | review) [RULES] [ROWS]
       {PROGRAM} stats [--json | --plain]

ROWS:  FILE | - | GUESS=CORRECT,IN_POSITION ..."""
_READY_MADE = ("daily", "challenge", "puzzle")
_COMMANDS = {
    "solve": "the best next guess for a game on a real board",
    "explain": "the steps to a guess that fits, for a game on a real board",
    "review": "what each guess was worth, in your last game or on a real board",
    "stats": "your results so far",
}


class Parser(argparse.ArgumentParser):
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
        rules = self.add_argument_group("RULES", f"Flags override the preset ({default_preset}).")
        rules.add_argument("--preset", type=_word, choices=list(PRESETS))
        for setting, limits in LIMITS.items():
            meaning = f"{_MEANINGS[setting]} ({limits[0]} to {limits[-1]})"
            rules.add_argument(f"--{setting}", metavar="N", help=meaning)
        repeats = rules.add_mutually_exclusive_group()
        for flag, allowed, verb in (("--repeats", True, "may"), ("--no-repeats", False, "may not")):
            meaning = f"the code {verb} repeat a number"
            repeats.add_argument(
                flag, dest="repeats", action="store_const", const=allowed, help=meaning
            )
        meaning = "each guess must fit all the counts so far"
        rules.add_argument("--hard", action="store_const", const=True, help=meaning)


@contextmanager
def as_bad_usage(culprit: str | None = None) -> Iterator[None]:
    """Turns a refusal into bad usage that names the flag, by default that of the setting."""
    try:
        yield
    except Refusal as refusal:
        if culprit is None and isinstance(refusal, SettingRefusal):
            culprit = f"--{refusal.setting}"
        raise Failure(f"{culprit}: {refusal}" if culprit else str(refusal), BAD_USAGE) from None


def given_settings(options: argparse.Namespace) -> dict[str, int]:
    """The settings that the flags give, those of a named preset included."""
    return (asdict(PRESETS[options.preset]) if options.preset else {}) | _flags(options)


def read_launch(arguments: Sequence[str]) -> tuple[Launch, bool]:
    """What to play, and whether `--plain` was asked for."""
    if command := next((word for word in arguments if word in _COMMANDS), None):
        raise Failure(f"{command}: put it first, as in `{PROGRAM} {command} --help`.", BAD_USAGE)
    options = _play_parser().parse_args([_with_plain_dashes(word) for word in arguments])
    if options.opens:
        if given_settings(options):
            flag = "--learn" if options.opens == "course" else "--ladder"
            raise Failure(f"{flag}: it has its own rules; leave the others out.", BAD_USAGE)
        return Launch(opens=options.opens), options.plain
    if source := next((name for name in _READY_MADE if getattr(options, name) is not None), None):
        return Launch(ready_made=_ready_made(source, options)), options.plain
    launch = Launch(given_settings(options)) if options.code is None else _with_code(options)
    if "length" not in launch.missing:  # Otherwise a length that suits may yet be chosen.
        with as_bad_usage():
            launch.settings.rules()
    return launch, options.plain


def _word(text: str) -> str:
    return plain_forms(text).strip().lower()


def _with_plain_dashes(argument: str) -> str:
    """The argument with two dashes again, where a chat program has made one long dash of them."""
    flag = re.fullmatch(r"-+((?:challenge|daily|hard)(?:=.*)?)", plain_forms(argument))
    return f"--{flag[1]}" if flag else argument


def _play_parser() -> Parser:
    commands = [f"  {name:9}{meaning}" for name, meaning in _COMMANDS.items()]
    epilog = "\n".join(["commands, each with its own --help:", *commands])
    parser = Parser("", "Break the computer's hidden code of numbers.", _USAGE, epilog)
    parser.add_rules("quick")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--code", metavar="DIGITS", help="set the code for a friend to break")
    source.add_argument(
        "--daily",
        nargs="?",
        const="today",
        metavar="YYYY-MM-DD",
        help="today's code, or a past day's",
    )
    source.add_argument("--challenge", metavar="ID", help="a shared game: its ID or its whole text")
    source.add_argument(
        "--puzzle",
        nargs="?",
        const=GRADES[0],
        type=_word,
        choices=GRADES,
        metavar="GRADE",
        help="name the one code that fits a few guesses: easy (the default), medium or hard",
    )
    source.add_argument(
        "--ladder", dest="opens", action="store_const", const="ladder", help="climb the puzzles"
    )
    source.add_argument(
        "--learn", dest="opens", action="store_const", const="course", help="take the lessons"
    )
    parser.add_argument("--plain", action="store_true", help="prompts and lines, no full screen")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _flags(options: argparse.Namespace) -> dict[str, int]:
    with as_bad_usage():
        return {
            setting: read_setting(setting, value) if setting in LIMITS else value
            for setting in (*LIMITS, "repeats", "hard")
            if (value := getattr(options, setting)) is not None
        }


def _with_code(options: argparse.Namespace) -> Launch:
    given, longest = given_settings(options), LIMITS["length"][-1]
    with as_bad_usage("--code"):
        code = read_numbers(options.code, Launch(given).settings.symbols)
        if len(code) not in LIMITS["length"]:
            raise Refusal(f"{len(code)} numbers given: use 1 to {longest}.")
        if options.length is not None and given["length"] != len(code):
            raise Refusal(f"its length is {len(code)}, but --length is {given['length']}.")
        if options.repeats is False and has_repeats(code):
            raise Refusal("it repeats a number, which --no-repeats forbids.")
    return Launch(given, code)


def _ready_made(source: str, options: argparse.Namespace) -> Game:
    """The daily, challenge or puzzle. Flags for rules may only repeat its own."""
    with as_bad_usage(f"--{source}"):
        game = _game_from(source, options)
    # A puzzle's own number of guesses varies with its rows.
    rules = PRESETS["classic"] if game.is_puzzle else game.rules
    reason = f"--{source} has its own rules; leave it out."
    if options.preset and options.preset != rules.preset:
        raise Failure(f"--preset: {reason}", BAD_USAGE)
    for setting, value in _flags(options).items():
        if value != getattr(rules, setting):
            flag = f"--no-{setting}" if value is False else f"--{setting}"
            raise Failure(f"{flag}: {reason}", BAD_USAGE)
    return game


def _game_from(source: str, options: argparse.Namespace) -> Game:
    if source == "puzzle":
        from mastermind_tui.coach.ask import new_puzzle  # No other launch needs the coach.

        return new_puzzle(classic_level(options.puzzle))
    if source == "challenge":
        return pasted_game(options.challenge)
    return daily_game(read_day(options.daily), hard=bool(options.hard))
