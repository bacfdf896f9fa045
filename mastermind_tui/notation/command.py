"""Finds the rows and flags of a `mastermind-tui play` command in a pasted text.

The "share text" that a player copies to send a puzzle to a friend ends in such a command. The rest
of that text is ignored.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS, PRESETS
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import plain_forms, read_setting
from mastermind_tui.notation.reader import RowFlags, check_size

# Chat programs may add or remove spaces and line breaks anywhere in a shared command. So all
# whitespace is removed from the text before these patterns are matched, and each run of dashes is
# reduced to one dash.
_SQUEEZED_COMMAND = re.compile("mastermind-tuiplay", re.IGNORECASE)
_SHARED_ROW = r"[0-9]{1,6}=[0-9]b[0-9]w"
_SHARED_ARGUMENTS = re.compile(
    rf"""
    (?:-symbols(?P<symbols>10|[2-9]))?
    (?P<no_repeats>-no-repeats)?
    (?P<rows>(?:{_SHARED_ROW})+)
    (?![0-9]{{3}}|.*=)  # Other text may follow, unless it looks like more rows.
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
    """The `play` command in the text, or None if there is none.

    The command's own flags override those in `flags`.
    """
    check_size(text)
    text = plain_forms(text)
    if shared_arguments := _find_shared_arguments(text):
        return _shared_command(shared_arguments, flags)
    if command_name := _TYPED_COMMAND.search(text):
        return _typed_command(text[command_name.end() :], flags)
    return None


def _find_shared_arguments(text: str) -> re.Match[str] | None:
    """Finds the command of a share text, and returns the match of its arguments, or None.

    The same command may appear several times, as in a quoted reply. A text that holds different
    commands is refused.
    """
    unspaced = re.sub(r"[\s>]", "", text)  # A chat program starts a quoted line with `>`.
    squeezed = re.sub("-+", "-", unspaced)
    after_each_command = _SQUEEZED_COMMAND.split(squeezed)[1:]
    matches = [found for after in after_each_command if (found := _SHARED_ARGUMENTS.match(after))]
    distinct_puzzles = {found[0] for found in matches}
    if len(distinct_puzzles) > 1:
        raise Refusal(f"The text holds {len(distinct_puzzles)} different puzzles: give just one.")
    return matches[0] if matches else None


def _shared_command(arguments: re.Match[str], flags: RowFlags) -> PlayCommand:
    """Reads the command of a share text, from a match of `_SHARED_ARGUMENTS`."""
    if arguments["symbols"]:
        flags = _with_flag(flags, "symbols", arguments["symbols"])
    if arguments["no_repeats"]:
        flags = _with_setting(flags, "repeats", False)
    rows = re.findall(_SHARED_ROW, arguments["rows"])
    return PlayCommand(" ".join(rows), flags)


def _typed_command(arguments: str, flags: RowFlags) -> PlayCommand:
    """Reads a command that was typed by hand, and so may have any flag and any notation.

    `--hard` and `--plain` say nothing about the rows, and are dropped.
    """
    for flag in _TYPED_FLAG.finditer(arguments):
        if flag["name"]:
            flags = _with_flag(flags, flag["name"], flag["value"].strip("'\"`"))
        elif flag["switch"] in ("repeats", "no-repeats"):
            flags = _with_setting(flags, "repeats", flag["switch"] == "repeats")
    rows = _TYPED_FLAG.sub("", arguments)
    return PlayCommand(" ".join(rows.split()), flags)


def _with_flag(flags: RowFlags, name: str, value: str) -> RowFlags:
    """A copy of `flags` in which the flag called `name` has the given value.

    `name` is a numeric setting such as `length`, or else `alphabet`, `pegs` or `preset`.
    """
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
