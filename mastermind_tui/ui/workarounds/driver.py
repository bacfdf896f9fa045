"""Mends how Textual reads and writes a Unix terminal. It has no settings for any of this."""

import codecs
import io
import sys
from functools import partial
from typing import Any

from textual.drivers import linux_driver


def mend_driver() -> None:
    vars(linux_driver).update(
        # The input thread would die on a byte that is not UTF-8.
        getincrementaldecoder=lambda encoding: partial(
            codecs.getincrementaldecoder(encoding), errors="replace"
        ),
        # Under the kitty protocol, Ctrl+C on another layout arrives as that layout's letter.
        KITTY_DISAMBIGUATE_ESCAPE_CODES=0,
        KITTY_REPORT_ALL_KEYS=0,
        KITTY_REPORT_ASSOCIATED_TEXT=0,
    )
    # The writer thread would die when the window closes, and the app wait for it forever.
    if stream := sys.__stderr__:
        forgiving = io.BufferedWriter(_ForgivingFile(stream.fileno(), "w", closefd=False))
        text = io.TextIOWrapper(forgiving, stream.encoding, stream.errors)
        sys.__stderr__ = text  # type: ignore[misc]


class _ForgivingFile(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return memoryview(data).nbytes
