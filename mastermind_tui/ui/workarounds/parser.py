"""Mends how Textual parses what the terminal sends, on Unix, on Windows and in a browser."""

import re
import sys
from collections.abc import Callable, Iterable
from typing import Any

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

_ESCAPE = "\x1b"
_AFTER_LONE_ESCAPE = re.compile(r"(?<=\x1b)(?=[^\[O\x1b])")
_IGNORED_SEQUENCE = "\x1b[?0;0$y"  # a report on a mode that does not exist
_READERS = ("linux_driver", "win32", "web_driver")


def mend_parser() -> None:
    """Give the mended parser to whichever driver Textual has loaded."""
    for name in _READERS:
        if reader := sys.modules.get(f"textual.drivers.{name}"):
            vars(reader).update(XTermParser=_Parser)
            if thread := getattr(reader, "EventMonitor", None):
                thread.run = _ending_the_app_if_it_dies(thread.run)


def _ending_the_app_if_it_dies(read_input: Callable[[Any], None]) -> Callable[[Any], None]:
    """On Windows, Textual only logs the death of its input thread, and the game would hang."""

    def run(thread: Any) -> None:
        read_input(thread)
        if not thread.exit_event.is_set():
            thread.app.call_later(thread.app.panic)

    return run


class EscapeAndKey(events.InputEvent):
    """Escape and a key that arrived together. A terminal sends the same bytes for an Alt key."""

    def __init__(self, escape: events.Key, key: events.Key) -> None:
        super().__init__()
        self.escape, self.key = escape, key

    def keys_on(self, screen: Screen[object]) -> list[events.Key]:
        """One Alt key on a screen with a text field. Elsewhere Alt has no use, so two keys."""
        if screen.query(Input):
            return [events.Key(f"alt+{self.key.key}", None)]
        return [self.escape, self.key]


class _Parser(XTermParser):
    _ended_in_escape = False

    def feed(self, data: str) -> Iterable[Message]:
        """Close a lone Escape with a sequence, or it would merge with the key that follows."""
        if self._ended_in_escape and not data.startswith(("[", "O")):
            yield from super().feed(_IGNORED_SEQUENCE)
        self._ended_in_escape = data.endswith(_ESCAPE)
        yield from _paired(super().feed(_AFTER_LONE_ESCAPE.sub(lambda _: _IGNORED_SEQUENCE, data)))

    def parse_mouse_code(self, code: str) -> Message | None:
        # After a resize report Textual would divide by a size in pixels, which may be 0.
        self.mouse_pixels = False
        return super().parse_mouse_code(code)


def _paired(messages: Iterable[Message]) -> list[Message]:
    """The messages of one read, with each Escape joined to the key that came with it."""
    paired: list[Message] = []
    for message in messages:
        match paired[-1:], message:
            case [events.Key(key="escape") as escape], events.Key() as key if key.key != "escape":
                paired[-1] = EscapeAndKey(escape, key)
            case _:
                paired.append(message)
    return paired
