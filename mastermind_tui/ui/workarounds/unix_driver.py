"""Mends how Textual reads and writes a Unix terminal, by patching its driver module."""

import codecs
import io
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from textual.drivers import linux_driver


def mend_unix_driver() -> None:
    _survive_bytes_that_are_not_text()
    _ask_for_no_kitty_keys()
    _survive_a_closed_window()


def _survive_bytes_that_are_not_text() -> None:
    """Replace any byte that is not UTF-8, which would otherwise kill Textual's input thread."""
    vars(linux_driver).update(getincrementaldecoder=_forgiving_decoder)


def _forgiving_decoder(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
    return partial(codecs.getincrementaldecoder(encoding), errors="replace")


def _ask_for_no_kitty_keys() -> None:
    """Stop Textual from turning on the kitty keyboard protocol.

    Under that protocol, Ctrl+C on a Greek layout would arrive as Ctrl+Psi.
    """
    vars(linux_driver).update(
        KITTY_DISAMBIGUATE_ESCAPE_CODES=0,
        KITTY_REPORT_ALL_KEYS=0,
        KITTY_REPORT_ASSOCIATED_TEXT=0,
    )


def _survive_a_closed_window() -> None:
    """Make writes to the terminal fail silently once the terminal's window has closed.

    Textual paints from a thread that writes to `sys.__stderr__`. A failed write would kill that
    thread, and the app would then wait for ever for the thread to finish its output.
    """
    stream = sys.__stderr__
    if stream is None:
        return
    file = _ForgivingFile(stream.fileno(), "w", closefd=False)
    forgiving = io.TextIOWrapper(io.BufferedWriter(file), stream.encoding, stream.errors)
    sys.__stderr__ = forgiving  # type: ignore[misc]


class _ForgivingFile(io.FileIO):
    """A file that ignores a failed write, and reports that all of the data was written."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return memoryview(data).nbytes
