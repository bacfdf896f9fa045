"""Finds the rows and flags of a `mastermind-tui play` command in a pasted text.

The share text of a puzzle ends in such a command, which is all of it that needs to be read.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS, PRESETS
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import plain_forms, read_setting
from mastermind_tui.notation.reader import RowFlags, check_size

# Chat programs break, join and quote lines anywhere, so a shared command is read with no spaces.
_SQUEEZED_COMMAND = re.compile("mastermind-tuiplay", re.IGNORECASE)
_SHARED_ROW = r"[0-9]{1,6}=[0-9]b[0-9]w"
_SHARED_ARGUMENTS = re.compile(
    rf"""
    (?:-symbols(?P<symbols>10|[2-9]))?
    (?P<no_repeats>-no-repeats)?
    (?P<rows>(?:{_SHARED_ROW})+)
    (?![0-9]{{3}}|.*=)  # The chat may go on, but not with more rows.
    """,
    re.VERBOSE,
)

_TYPED_COMMAND = re.compile(r"mastermind-tui\s+play\b", re.IGNORECASE)
_TYPED_FLAG = re.compile(
    r"""
    (?<!\S)-+(?:
        (?P<name>length|guesses|symbols|preset|alphabet|pegs)(?:=|\s+)(?P<value>\S+)
      | (?P<switch>repeats|no-repeats|hard|plain)(?!\S)
    )
    """,
    re.VERBOSE,
)


class PlayCommand(NamedTuple):
    rows: str
    flags: RowFlags


def find_play_command(text: str, flags: RowFlags) -> PlayCommand | None:
    """The command in the text, with its own flags over those given, or None if there is none."""
    check_size(text)
    text = plain_forms(text)
    squeezed = re.sub("-+", "-", re.sub(r"[\s>]", "", text))
    _, *after_commands = _SQUEEZED_COMMAND.split(squeezed)
    shared = [found for after in after_commands if (found := _SHARED_ARGUMENTS.match(after))]
    different = {found[0] for found in shared}
    if len(different) > 1:
        raise Refusal(f"The text holds {len(different)} different puzzles: give just one.")
    if shared:
        return _shared_command(shared[0], flags)
    _, *arguments = _TYPED_COMMAND.split(text, maxsplit=1)
    return _typed_command(arguments[0], flags) if arguments else None


def _shared_command(arguments: re.Match[str], flags: RowFlags) -> PlayCommand:
    if arguments["symbols"]:
        flags = _with_flag(flags, "symbols", arguments["symbols"])
    if arguments["no_repeats"]:
        flags = _with_setting(flags, "repeats", False)
    return PlayCommand(" ".join(re.findall(_SHARED_ROW, arguments["rows"])), flags)


def _typed_command(arguments: str, flags: RowFlags) -> PlayCommand:
    """A command that was typed by hand, and so may have any flag and any notation."""
    for flag in _TYPED_FLAG.finditer(arguments):
        if flag["name"]:
            flags = _with_flag(flags, flag["name"], flag["value"].strip("'\"`"))
        elif flag["switch"].endswith("repeats"):
            flags = _with_setting(flags, "repeats", flag["switch"] == "repeats")
    return PlayCommand(" ".join(_TYPED_FLAG.sub("", arguments).split()), flags)


def _with_flag(flags: RowFlags, name: str, value: str) -> RowFlags:
    if name in LIMITS:
        return _with_setting(flags, name, read_setting(name, value))
    if name == "alphabet":
        return replace(flags, alphabet=value)
    if name == "pegs":
        return replace(flags, pegs=value)
    if value.lower() not in PRESETS:
        raise Refusal(
            f"{wording.quoted(value)} is no preset: use {wording.listing(PRESETS, 'or')}."
        )
    return replace(flags, preset=value.lower())


def _with_setting(flags: RowFlags, setting: str, value: int) -> RowFlags:
    return replace(flags, settings={**flags.settings, setting: value})
