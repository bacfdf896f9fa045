"""Mends how Textual parses what the terminal sends, on Unix, on Windows and in a browser."""

import re
import sys
from collections.abc import Iterable
from typing import TypeGuard

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

_MODULES_THAT_READ_INPUT = (
    "textual.drivers.linux_driver",
    "textual.drivers.win32",
    "textual.drivers.web_driver",
)

_ESCAPE = "\x1b"
_SEQUENCE_OPENERS = ("[", "O")  # After an Escape, these begin a sequence, such as an arrow key's.
_AFTER_AN_ESCAPE = r"(?<=\x1b)"
_BEFORE_AN_ORDINARY_KEY = r"(?=[^\[O\x1b])"  # That is anything but an opener or another Escape.
_GAP_AFTER_LONE_ESCAPE = re.compile(_AFTER_AN_ESCAPE + _BEFORE_AN_ORDINARY_KEY)
# Textual reads this and ignores it, since it reports on a terminal mode that does not exist.
_IGNORED_SEQUENCE = "\x1b[?0;0$y"

_MOUSE_BUTTON = re.compile(r"\x1b\[<(?P<number>\d+);")
_FIRST_SIDE_BUTTON = 128  # This is the number of Back. Forward and the rest follow it.


def mend_parser() -> None:
    """Replace the parser class in each of Textual's driver modules that has been imported."""
    for name in _MODULES_THAT_READ_INPUT:
        if module := sys.modules.get(name):
            vars(module).update(XTermParser=_MendedParser)


class EscapeAndKey(events.InputEvent):
    """Escape and a key that arrived together. A terminal sends the same bytes for an Alt key."""

    def __init__(self, escape: events.Key, key: events.Key) -> None:
        super().__init__()
        self.escape = escape
        self.key = key

    def keys_on(self, screen: Screen[object]) -> list[events.Key]:
        """The keys that the player most likely meant on this screen.

        The game uses Alt keys only in text fields. So a screen with a text field gets a single Alt
        key, and any other screen gets Escape followed by the other key.
        """
        if screen.query(Input):
            return [events.Key(f"alt+{self.key.key}", None)]
        return [self.escape, self.key]


class _MendedParser(XTermParser):
    _last_read_ended_in_escape = False

    def feed(self, data: str) -> Iterable[Message]:
        """Parse one read from the terminal, and yield its messages.

        Textual would merge a lone Escape with the key that follows, so a sequence that it ignores
        is put between the two. There are two cases:

        - The Escape ended the previous read. It is yielded first, as a key of its own.
        - The Escape and the key are both in this read. They may be an Alt key after all, so they
          are yielded together as an `EscapeAndKey`.
        """
        continues_a_sequence = data.startswith(_SEQUENCE_OPENERS)
        follows_lone_escape = self._last_read_ended_in_escape and not continues_a_sequence
        if follows_lone_escape:
            yield from super().feed(_IGNORED_SEQUENCE)  # This makes Textual release the Escape.
        self._last_read_ended_in_escape = data.endswith(_ESCAPE)
        separated_data = _GAP_AFTER_LONE_ESCAPE.sub(_IGNORED_SEQUENCE, data)
        messages = super().feed(separated_data)
        yield from _with_escapes_joined(messages)

    def parse_mouse_code(self, code: str) -> Message | None:
        """Parse a mouse report with its position in cells. A side button gives no message."""
        # Textual would take the mouse's Back button for the left button, and Forward for the
        # middle.
        if _is_from_side_button(code):
            return None
        # Once the terminal has reported a resize, Textual assumes that mouse positions are in
        # pixels, although the game gets them in cells. Textual would then divide by the window's
        # size in pixels, which may be 0.
        self.mouse_pixels = False
        return super().parse_mouse_code(code)


def _is_from_side_button(mouse_code: str) -> bool:
    button = _MOUSE_BUTTON.match(mouse_code)
    return button is not None and int(button["number"]) >= _FIRST_SIDE_BUTTON


def _with_escapes_joined(messages: Iterable[Message]) -> list[Message]:
    """The messages of one read, with an `EscapeAndKey` in place of each Escape and the next key.

    Two Escapes in a row are not joined.
    """
    joined: list[Message] = []
    for message in messages:
        previous = joined[-1] if joined else None
        if _is_escape(previous) and _is_another_key(message):
            joined[-1] = EscapeAndKey(previous, message)
        else:
            joined.append(message)
    return joined


def _is_escape(message: Message | None) -> TypeGuard[events.Key]:
    return isinstance(message, events.Key) and message.key == "escape"


def _is_another_key(message: Message) -> TypeGuard[events.Key]:
    return isinstance(message, events.Key) and message.key != "escape"
